services:
  sheepdog:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: sheepdog-server
    container_name: sheepdog
    restart: unless-stopped
    ports:
      - "7433:7433/udp"
    environment:
      SHEEPDOG_LEVEL: meadow
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
