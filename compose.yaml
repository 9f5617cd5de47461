# Works unedited. Settings come from the shell or from a .env file beside this one: see docs/hosting.md.
services:
  dicelink:
    build: .
    restart: unless-stopped
    ports:
      - "${DICELINK_PUBLISH:-8080}:8080"
    environment:
      DICELINK_PUBLIC_URL: "${DICELINK_PUBLIC_URL:-}"
      DICELINK_TIMEZONE: "${DICELINK_TIMEZONE:-}"
      DICELINK_LANGUAGE: "${DICELINK_LANGUAGE:-}"
      DICELINK_SECRET: "${DICELINK_SECRET:-}"
      DICELINK_OLD_SECRETS: "${DICELINK_OLD_SECRETS:-}"
    volumes:
      # Holds the secret and nothing else. Without it no earlier link opens.
      - data:/data
    # Many times what it needs. A crowd that uses it up restarts dicelink and spares the machine.
    mem_limit: 256m
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
