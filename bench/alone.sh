# The tests of Errand alone. bench/run reads this file.

vast() {
  [ "$NAME" = errand ] || return 0
  body='{"message":"Look up {{tag}}","wait_seconds":400}' at_once vast "${VAST:-10000}"
}
test_vast() { start_mock 10s; each vast; }

converse() { # converse KEY TURNS [DRIVE OPTION...]
  url=${url/bench/bench-memory} body="{\"message\":\"Look up {{tag}}\",\"memory_key\":\"$1\"}" drive -c 1 -n "${@:2}"
}
turns() { # batches of 10 turns around the 20th of many conversations alternate with those around the 1,000th of one
  [ "$NAME" = errand ] || return 0
  say "$NAME: long and short conversations"
  start_fresh
  converse long 850 >/dev/null
  for key in $(seq 30); do
    converse "$key" 15 >/dev/null
    converse "$key" 10 -pid "${pids[$NAME]}" -settle 0s | record turn-20
    converse long 10 -pid "${pids[$NAME]}" -settle 0s | record turn-1000
  done
}
test_turns() { start_mock 0s; each turns; }

leave_waiting() { # leave_waiting TEST RUNS
  say "$NAME: leaving $2 more runs waiting"
  local result
  result=$(url=${url/bench/bench-approval} drive -waiting -n "$2" -c 32 -timeout 30m)
  sleep "$SETTLE"
  local before
  before=$(usage)
  sleep "$IDLE"
  { echo "$result"; usage | jq --argjson before "$before" "{rss_mib, idle_cpu: ((.cpu_ms - \$before.cpu_ms) / $IDLE)}"; } | record "$1"
}
waiting() {
  [ "$NAME" = errand ] || return 0
  start_fresh
  leave_waiting few-waiting 1000
  leave_waiting many-waiting "${WAITING:-100000}"
}
test_waiting() { start_mock 0s; each waiting; }

PG_URL=postgres://postgres@127.0.0.1:9099/postgres
pg_sql() { psql -XAtq "$PG_URL" -c "$1"; }
pg_totals() {
  pg_sql "SELECT json_build_object('bytes', pg_database_size(datname), 'wal', pg_current_wal_lsn() - '0/0', 'commits', txid_current())
    FROM pg_database WHERE datname = 'postgres'"
  "$LOADKIT" usage -pid "${pids[postgres]}"
}
start_postgres() { # on its default settings
  local as=() dir
  PATH=$PATH:$(compgen -G '/usr/lib/postgresql/*/bin' | sort -V | tail -1 || true)
  need initdb postgres psql
  dir=$(mktemp -d)
  scratch+=("$dir")
  ((EUID)) || { chown nobody "$dir" && as=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups); }
  (cd / && "${as[@]}" initdb -D "$dir" -U postgres -A trust -E UTF8 >/dev/null)
  spawn postgres env -C / "${as[@]}" postgres -D "$dir" -p 9099 -k '' 2>"$WORK/postgres.log"
  await 30 pg_sql 'SELECT 1' >/dev/null 2>&1 || die "PostgreSQL did not start; see $WORK/postgres.log"
}
on_postgres() {
  [ "$NAME" = errand ] || return 0
  start_postgres
  local before runs=${N32:-3000} DATABASE_URL=$PG_URL
  start_fresh
  measure postgres-warm-up "$runs" 32
  measure postgres-c1 "${N1:-$n1}" 1
  for _ in $(seq "$ROUNDS"); do
    before=$(pg_totals | jq -s add)
    measure postgres "$runs" 32
    pg_totals | jq -s --argjson before "$before" "add | with_entries(.value = (.value - \$before[.key]) / $runs)" | record postgres-server
  done
}
test_postgres() { start_mock 0s; each on_postgres; }
