import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { upload } from "../api/client";
import { refresh, useAction, useGet } from "../api/hooks";
import type { Schemas } from "../api/types";
import { Spinner } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Field, Tags } from "../kit/Field";
import { count, label, plural, randomKey, sentence } from "../kit/format";
import { Failure, Notice } from "../kit/states";
import { useSettled } from "../kit/store";
import type { Entity } from "./entity";
import s from "./Records.module.css";

type Report = Schemas["Import"];

/** A file is checked as soon as it is chosen, and again whenever an option changes. */
export function ImportDialog({ entity, onClose }: { entity: Entity; onClose: () => void }) {
  const [chosen, setChosen] = useState<{ file: File; id: string }>();
  const [options, setOptions] = useState({ key: "", dates: "", decimal: "", sheet: "", encoding: "" });
  const [columns, setColumns] = useState<string[]>([]);
  const typed = String(
    new URLSearchParams([...Object.entries(options).filter(([, value]) => value), ...columns.map((c) => ["column", c])]),
  );
  const query = useSettled(typed, 300);
  const send = (dryRun: boolean, signal?: AbortSignal) =>
    upload<Report>("POST", `/records/${entity.name}/imports?dry_run=${dryRun}&${query}`, chosen?.file ?? new Blob(), { signal });
  const check = useQuery({
    queryKey: ["import check", chosen?.id, query],
    queryFn: ({ signal }) => send(true, signal),
    enabled: !!chosen,
    staleTime: "static",
    gcTime: 0,
    retry: false,
  });
  const start = useAction(() => send(false), { inline: true, touches: ["/records"] });
  if (start.data)
    return (
      <Dialog title={`Import into ${entity.name}`} onClose={onClose} extra={<span />}>
        <Progress started={start.data} />
      </Dialog>
    );

  const option = (name: keyof typeof options) => ({
    value: options[name],
    onChange: (e: { target: { value: string } }) => setOptions({ ...options, [name]: e.target.value }),
  });
  return (
    <Dialog
      wide
      title={`Import into ${entity.name}`}
      submit="Import"
      disabled={!check.data || typed !== query}
      action={start}
      onSubmit={() => start.mutate()}
      onClose={onClose}
    >
      <div className="columns">
        <Field label="File" hint="CSV or Excel, with the fields’ names as headings.">
          <input
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            onChange={({ target: { files } }) => setChosen(files?.[0] && { file: files[0], id: randomKey() })}
          />
        </Field>
        <Field label="Existing records">
          <select {...option("key")}>
            <option value="">Leave them, and add every row</option>
            {[...entity.fields.filter((f) => f.unique).map((f) => f.name), "id"].map((name) => (
              <option key={name} value={name}>
                Update those with the same {label(name)}
              </option>
            ))}
          </select>
        </Field>
      </div>
      {check.isFetching && (
        <p className="row muted">
          <Spinner /> Checking every row…
        </p>
      )}
      <Failure error={check.error} />
      {check.data && <Outcome report={check.data} />}
      <details className={s.more} open={check.isError || undefined}>
        <summary>How to read the file</summary>
        <div className="columns">
          <Field label="Dates">
            <select {...option("dates")}>
              <option value="">As the file shows</option>
              <option value="day-first">Day first</option>
              <option value="month-first">Month first</option>
            </select>
          </Field>
          <Field label="Decimal mark">
            <select {...option("decimal")}>
              <option value="">As the file shows</option>
              <option value="point">Point</option>
              <option value="comma">Comma</option>
            </select>
          </Field>
          <Field label="Sheet">
            <input placeholder="The one that fits" {...option("sheet")} />
          </Field>
          <Field label="Encoding" hint="Such as windows-1252.">
            <input placeholder="Unicode" {...option("encoding")} />
          </Field>
          <Field label="Columns" hint="HEADING=FIELD, or HEADING= to ignore one.">
            <Tags value={columns} onChange={setColumns} />
          </Field>
        </div>
      </details>
    </Dialog>
  );
}

function Progress({ started }: { started: Report }) {
  const progress = useGet(
    "/imports/{id}",
    { path: { id: started.id ?? "" } },
    { refetchInterval: ({ state }) => (!state.data || state.data.status === "running") && 300 },
  );
  const report = progress.data ?? started;
  const running = report.status === "running";
  useEffect(() => void refresh("/records"), [running]);
  if (!running) return <Outcome report={report} />;
  return (
    <>
      <progress aria-label="Rows imported" max={report.rows} value={report.created + report.updated + report.unchanged + report.skipped} />
      <p className="muted">Importing {plural(report.rows, "row")}. This goes on if you close the page.</p>
      <Failure error={progress.error} />
    </>
  );
}

const verdicts = {
  checked: ["accent", "Ready to import"],
  running: ["accent", "Importing"],
  succeeded: ["good", "Imported"],
  partial_success: ["warn", "Partly imported"],
  failed: ["bad", "The import failed"],
} as const;

function Outcome({ report }: { report: Report }) {
  const [tone, verdict] = verdicts[report.status];
  const counts = Object.entries({
    new: report.created,
    updated: report.updated,
    unchanged: report.unchanged,
    skipped: report.skipped,
  }).filter(([, n]) => n);
  const lines = [...(report.problems ?? []), ...(report.notes ?? [])];
  return (
    <Notice tone={tone}>
      <b>{verdict}:</b> {counts.map(([what, n]) => `${count(n)} ${what}`).join(", ") || "no rows"}.
      {lines.length > 0 && (
        <ul>
          {lines.map((line, i) => (
            <li key={i}>{sentence(line)}</li>
          ))}
        </ul>
      )}
    </Notice>
  );
}
