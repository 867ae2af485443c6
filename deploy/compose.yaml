# One node on SQLite. Providers' keys and other settings go into .env, beside this file.
name: errand

services:
  errand:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      target: ${ERRAND_IMAGE_TARGET:-errand}
    restart: unless-stopped
    # A write under way gets 30 seconds. Docker's usual 10 would leave its outcome unknown.
    stop_grace_period: 60s
    env_file: [{path: .env, required: false}]
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["data:/data"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
