# Errand as built from this checkout, on default settings. It always streams from
# the model. In the sse variant the client also takes the run as a stream of events,
# and in the memory variant each run starts a conversation and is redacted.
variants='sse memory' crash_wait=60
token=benchmark-only-administrator-token
url=$BASE/api/v1/agents/bench/runs
headers=(-H "Authorization: Bearer $token")
[ "$VARIANT" != sse ] || headers+=(-H 'Accept: text/event-stream')
if [ "$VARIANT" = memory ]; then
  url=${url/bench/bench-memory}
  body='{"message":"Look up {{tag}}","memory_key":"{{tag}}"}'
fi

peer_build() { CGO_ENABLED=0 go build -C "$BENCH/.." -o "$APP/errand" ./cmd/errand; }
peer_exec() {
  unset "${!ERRAND_@}"
  [ -z "$DATABASE_URL" ] || export ERRAND_DATABASE_URL=$DATABASE_URL ERRAND_SECRET_KEY=YmVuY2htYXJrLW9ubHkta2V5LW9mLTMyLWJ5dGVzISE=
  ERRAND_ADMIN_TOKEN=$token exec ./errand serve --data "$DATA" --listen "127.0.0.1:$PORT" --apply "$SOURCE/agent.yaml"
}
peer_history() {
  curl -fsS -m 10 -H "Authorization: Bearer $token" "$BASE/api/v1/runs?status=&limit=200" |
    jq -c 'reduce .items[].status as $status ({}; .[$status] += 1)'
}
