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
    environment: # each is taken from a file named .env beside this one, if it is set there
      - SHEEPDOG_PUBLIC_ADDRESS
      - SHEEPDOG_PASSWORD_FILE
      - SHEEPDOG_LEVEL
      - SHEEPDOG_BOTS
      - SHEEPDOG_NAME
      - SHEEPDOG_MAX_PLAYERS
      - SHEEPDOG_MAX_PER_ADDRESS
      - SHEEPDOG_MAX_ROOMS
      - SHEEPDOG_MAX_SHEEP
    volumes:
      - data:/data
    logging: # Docker would otherwise keep the log for ever
      driver: local
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
