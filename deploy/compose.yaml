# VEGAS_DOMAIN=vegas.example.org docker compose up -d
name: vegas
services:
  vegas:
    build: ..
    command: ["--public-url", "https://${VEGAS_DOMAIN:?name the domain that leads to this machine}/"]
    environment:
      # It publishes no port, so only Caddy can reach it.
      FORWARDED_ALLOW_IPS: "*"
    volumes: ["data:/data"]
    restart: unless-stopped
  caddy:
    image: caddy:2
    environment:
      VEGAS_DOMAIN: ${VEGAS_DOMAIN}
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    depends_on: [vegas]
    restart: unless-stopped
volumes:
  data:
  certificates:
