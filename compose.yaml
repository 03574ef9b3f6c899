services:
  sheepdog:
    build:
      context: .
      dockerfile: docker/Dockerfile
    image: sheepdog-server
    container_name: sheepdog
    restart: unless-stopped
    ports:
      - "7433:7433/udp"
    environment:
      SHEEPDOG_PUBLIC_ADDRESS: ${SHEEPDOG_PUBLIC_ADDRESS:-}
      SHEEPDOG_LEVEL: ${SHEEPDOG_LEVEL:-meadow}
      SHEEPDOG_PASSWORD_FILE: ${SHEEPDOG_PASSWORD_FILE:-}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
