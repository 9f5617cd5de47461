# dicelink behind Traefik. Copy both files of this folder to /etc/traefik. If Traefik already runs,
# it needs only dicelink.yaml, with the names of its own entry points.
# Leave accessLog off: it would record game links.
global:
  checkNewVersion: false

entryPoints:
  web:
    address: ":80"
  websecure:
    address: ":443"

providers:
  file:
    filename: /etc/traefik/dicelink.yaml
