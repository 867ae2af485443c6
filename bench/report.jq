# Turns the lines of results.jsonl into Markdown. A figure that was not measured is null.

def median: sort | if length == 0 then null else (.[(length - 1) / 2 | floor] + .[length / 2 | floor]) / 2 end;
def known(f): if . == null then null else f end;
def show: if type == "number" then (if . >= 100 then round else (. * 100 | round) / 100 end | tostring) else . // "-" end;
def row: "| " + (map(show) | join(" | ")) + " |";
def table($head; rows): ($head | row), ($head | map("---") | row), (rows | row), "";
def ratio($a; $b): if $a and $b and $b > 0 then $a / $b else null end;

# One contender's lines, as one object.
def summary:
  def of(tests): map(select(.test == tests));
  def mid($test; f): of($test) | map(f // empty) | median;
  def failed(tests): of(tests) | map(.n - .ok) | add;
  def mean($test): of($test) | map(.cpu_ms_per_run // 0) | if . == [] then null else add / length end;
  of("warm-up", "c1", "c32") as $speed
  | {
      version: of("setup")[0].version,
      streams: ($speed | map(.model_calls_streamed) | add | known(if . > 0 then "yes" else "no" end)),
      cpu: mid("c32"; .cpu_ms_per_run),
      cpu_range: (of("c32") | map(.cpu_ms_per_run // empty) | if . == [] then null else "\(min | show) to \(max | show)" end),
      rate: mid("c32"; .runs_per_s),
      p50: mid("c1"; .p50_ms),
      p99: mid("c1"; .p99_ms),
      failed: failed("warm-up", "c1", "c32"),
      stored: ratio(of("stored")[0].data_kib; $speed | map(.n) | add),
      wide: of("wide")[0],
      wide_failed: failed("wide"),
      vast: of("vast")[0],
      vast_failed: failed("vast"),
      postgres: (of("postgres")[0] as $any | if $any then {
        node: mid("postgres"; .cpu_ms_per_run), rate: mid("postgres"; .runs_per_s), p50: mid("postgres-c1"; .p50_ms),
        server: mid("postgres-server"; .cpu_ms), commits: mid("postgres-server"; .commits),
        wal: mid("postgres-server"; .wal / 1024), stored: mid("postgres-server"; .bytes / 1024),
        failed: failed("postgres-warm-up", "postgres-c1", "postgres")
      } else null end),
      idle: mid("idle"; .rss_mib),
      first_start: mid("first-start"; .ready_ms),
      restart: mid("restart"; .ready_ms),
      turn_20: mean("turn-20"),
      turn_1000: mean("turn-1000"),
      turns_failed: failed("turn-20", "turn-1000"),
      few: of("few-waiting")[0],
      many: of("many-waiting")[0],
      crash: of("crash")[0],
      resumed: of("crash-resumed")[0]
    };

# target(text; value; limit; sound): a figure passes only if the runs behind it were sound.
def target($text; $value; $limit; $sound):
  [$text, $value, $limit,
   if $sound == false then "**miss**" elif $value == null then "not measured" elif $value <= $limit then "pass" else "**miss**" end];

. as $lines
| map(select(.test == "setup").peer) as $names
| (group_by(.peer) | map({key: .[0].peer, value: summary}) | from_entries) as $by
| $by.errand as $errand

# A figure for each contender; `compared` adds its multiple of Errand's.
| def plain($text; f): [$text, ($by[$names[]] | f)] | select(.[1:] | any(. != null));
  def compared($text; f):
    plain($text; ratio(f; $errand | f) as $times | if $times and . != $errand then "\(f | show) (\($times | show)×)" else f end);

  "Measured on \($machine). Load average while measuring: \(map(.load_avg // empty) | "\(min | show) to \(max | show)").",
  (select($errand) | "In brackets: the multiple of Errand's figure."),
  "",
  table([""] + $names;
    plain("Streams from the model"; .streams),
    compared("CPU per run, 32 clients, ms"; .cpu),
    plain("Range of the batches, ms"; .cpu_range),
    compared("Runs per second, 32 clients"; .rate),
    compared("Latency p50, one client, ms"; .p50),
    compared("Latency p99, one client, ms"; .p99),
    plain("Failed runs"; .failed),
    plain("Data on disk per run, KiB"; .stored),
    plain("1 s model: runs at once"; .wide.n),
    compared("1 s model: peak memory, MiB"; .wide.peak_rss_mib),
    compared("1 s model: latency p99, ms"; .wide.p99_ms),
    plain("1 s model: failed runs"; .wide_failed),
    plain("10 s model: runs at once"; .vast.n),
    plain("10 s model: peak memory, MiB"; .vast.peak_rss_mib),
    plain("10 s model: latency p99, ms"; .vast.p99_ms),
    plain("10 s model: failed runs"; .vast_failed),
    plain("PostgreSQL: Errand's CPU per run, ms"; .postgres.node),
    plain("PostgreSQL: its own CPU per run, ms"; .postgres.server),
    plain("PostgreSQL: writing transactions per run"; .postgres.commits),
    plain("PostgreSQL: log per run, KiB"; .postgres.wal),
    plain("PostgreSQL: data per run, KiB"; .postgres.stored),
    plain("PostgreSQL: runs per second"; .postgres.rate),
    plain("PostgreSQL: latency p50, one client, ms"; .postgres.p50),
    plain("PostgreSQL: failed runs"; .postgres.failed),
    compared("Idle memory, MiB"; .idle),
    compared("Ready, first start, ms"; .first_start),
    compared("Ready, restart, ms"; .restart),
    plain("CPU of a conversation's 20th turn, ms"; .turn_20),
    plain("CPU of its 1,000th turn, ms"; .turn_1000),
    plain("Runs left waiting, then more"; .many.ok as $more | .few | known("\(.ok), then \($more)")),
    plain("Memory with those waiting, MiB"; .many.rss_mib as $more | .few | known("\(.rss_mib), then \($more)")),
    plain("Idle CPU with those waiting, ms a second"; .many.idle_cpu as $more | .few | known("\(.idle_cpu), then \($more)")),
    plain("Crash: runs finished unaided, of 50"; .crash.runs_finished),
    plain("Crash: runs finished with our resume code"; .resumed.runs_finished),
    plain("Crash: finished calls repeated"; (.resumed // .crash).finished_calls_repeated),
    plain("Crash: calls in flight repeated"; .resumed // .crash | known(.api_calls_repeated - .finished_calls_repeated)),
    plain("Crash: its own history"; .crash.history | known(to_entries | map("\(.value) \(.key)") | join(", ")))),

  ($errand // empty
   | ((.failed // 0) == 0) as $sound
   | table(["Errand's target", "Measured", "At most", "Result"];
      target("CPU per run, as a share of the streaming AI SDK's";
        ratio(.cpu; $by["aisdk+stream"].cpu); 0.25; $sound and ($by["aisdk+stream"].failed // 0) == 0),
      target("CPU per run, as a share of the AI SDK's when that does not stream (the goal is 0.5)";
        ratio(.cpu; $by.aisdk.cpu); 0.75; $sound and ($by.aisdk.failed // 0) == 0),
      target("Data on disk per run, KB"; .stored | known(. * 1.024); 8; $sound),
      target("Added latency p50, one client, ms"; .p50 | known(. - ($by.gofloor.p50 // 0)); 10; $sound),
      target("Memory with 1,000 runs at once, as a share of the AI SDK's";
        if .wide.n >= 1000 then ratio(.wide.peak_rss_mib; $by.aisdk.wide.peak_rss_mib) else null end; 1 / 3; (.wide_failed // 0) == 0),
      target("Latency p99 with those, ms"; if .wide.n >= 1000 then .wide.p99_ms else null end; 5500; (.wide_failed // 0) == 0),
      target("Memory with 10,000 runs at once, MiB";
        if .vast.n >= 10000 then .vast.peak_rss_mib else null end; 1024; (.vast_failed // 0) == 0),
      target("Idle memory, MiB"; .idle; 60; true),
      target("Ready, the slower of first start and restart, ms"; [.first_start, .restart] | max; 300; true),
      target("Crash: runs of 50 left unfinished"; .crash | known(50 - ([.runs_finished, .history.succeeded // 0] | min)); 0; true),
      target("Crash: finished calls repeated"; .crash.finished_calls_repeated; 0; true),
      target("CPU with memory and redaction, as a multiple"; ratio($by["errand+memory"].cpu; .cpu); 1.25; ($by["errand+memory"].failed // 0) == 0),
      target("CPU of the 1,000th turn, as a multiple of the 20th"; ratio(.turn_1000; .turn_20); 1.5; (.turns_failed // 0) == 0),
      target("Memory added by 100,000 waiting runs, MiB";
        if .many.n >= 100000 then .many.rss_mib - .few.rss_mib else null end; 20; .many.ok == .many.n),
      target("Idle CPU added by them, ms a second";
        if .many.n >= 100000 then .many.idle_cpu - .few.idle_cpu else null end; 1; true))),

  ($names[] | "- \(.): \($by[.].version)"),
  ($lines[] | select(.first_error) | "- First error of \(.peer) in \(.test): \(.first_error | @json)")
