# Tableside on a small server, with Caddy for HTTPS: DOMAIN=games.example.org docker compose up -d
services:
  tableside:
    build: .
    restart: unless-stopped
    environment:
      # It publishes no port, so only Caddy can reach it.
      TABLESIDE_TRUSTED_PROXIES: "*"
    volumes:
      - rooms:/data
  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?Set DOMAIN to the name that points at this server}
      UPSTREAM: tableside:8000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./docs/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  rooms:
  certificates:
