# The route to dicelink, for Traefik's file provider. Give it your host names and a certificate for them.
tls:
  certificates:
    - certFile: /etc/ssl/dicelink/fullchain.pem
      keyFile: /etc/ssl/dicelink/privkey.pem

http:
  routers:
    dicelink:
      # Under a path prefix: add && PathPrefix(`/dice`), and no stripPrefix.
      rule: Host(`dice.example.com`)
      entryPoints: [websecure]
      tls: {}
      middlewares: [dicelink-retry]
      service: dicelink

    # A player's cookies belong to one host name, and travel only over https.
    dicelink-http:
      rule: Host(`dice.example.com`) || Host(`www.dice.example.com`)
      entryPoints: [web]
      middlewares: [dicelink-public-address]
      service: noop@internal
    dicelink-other-names:
      rule: Host(`www.dice.example.com`)
      entryPoints: [websecure]
      tls: {}
      middlewares: [dicelink-public-address]
      service: noop@internal

  middlewares:
    dicelink-public-address:
      redirectRegex:
        regex: ^https?://[^/]*
        replacement: https://dice.example.com
        permanent: true

    dicelink-retry:
      # A move is safe to repeat: the same link and form give the same dice on any replica.
      # Each attempt may fall to the replica that is down, so there are many.
      retry:
        attempts: 40
        initialInterval: 50ms

  services:
    dicelink:
      loadBalancer:
        serversTransport: dicelink
        servers:
          - url: http://127.0.0.1:8080
          - url: http://127.0.0.1:8081 # a second replica, if you run one

  serversTransports:
    dicelink:
      forwardingTimeouts:
        dialTimeout: 2s
        idleConnTimeout: 60s # less than DICELINK_IDLE_SECONDS
