import { useState, type ReactNode } from "react";
import { api, body } from "../api/client";
import { useAction, useGet } from "../api/hooks";
import type { Schemas } from "../api/types";
import { Dialog } from "../kit/Dialog";
import { plural, sentence } from "../kit/format";
import { Badge, Load, Notice } from "../kit/states";
import { Time } from "../kit/Time";
import s from "./Undo.module.css";

export function UndoDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const params = { path: { id } };
  const preview = useGet("/runs/{id}/undo", params, { staleTime: 0 });
  const [fire, setFire] = useState(false);
  const undo = useAction(() => body(api.POST("/runs/{id}/undo", { params, body: { fire_triggers: fire } })), {
    inline: true,
    done: "The run has been undone",
    then: onClose,
  });
  const { changes = [], conflicts = [], trigger_runs: runs = 0 } = preview.data ?? {};
  const possible = changes.length > 0 && !conflicts.length;
  return (
    <Dialog
      title="Undo this run"
      submit={`Undo ${possible ? plural(changes.length, "change") : "changes"}`}
      danger
      disabled={!possible}
      action={undo}
      onSubmit={() => undo.mutate()}
      onClose={onClose}
    >
      <Load query={preview}>{(undoing) => <Preview {...undoing} />}</Load>
      {possible && runs > 0 && (
        <label className="row">
          <input type="checkbox" checked={fire} onChange={(e) => setFire(e.target.checked)} />
          Tell triggers of this, which starts up to {plural(runs, "run")}
        </label>
      )}
    </Dialog>
  );
}

const shownAtMost = 200;

function Preview({ undone_at, changes, conflicts, lasting, more_lasting, erased }: Schemas["Undoing"]) {
  return (
    <>
      {undone_at && (
        <Notice>
          This run has been undone: <Time at={undone_at} />
        </Notice>
      )}
      {!undone_at && !changes.length && !conflicts.length && <p className="muted">This run left no change to a record or a document.</p>}
      {conflicts.length > 0 && (
        <Notice tone="warn">A run is undone as a whole, so nothing can be undone while these are in the way.</Notice>
      )}
      <List title="In the way" items={conflicts.map(({ name, reason }) => [name, sentence(reason)])} />
      <List title="What would be undone" items={changes.map(({ name, result }) => [name, sentence(result)])} />
      <List
        title="What cannot be undone"
        more={more_lasting}
        items={lasting.map(({ tool, arguments: text, in_doubt }) => [
          <>
            {tool} {in_doubt && <Badge tone="warn">In doubt</Badge>}
          </>,
          text,
        ])}
      />
      {erased && <Notice tone="warn">This run’s content has been erased, so what else it did is not known.</Notice>}
    </>
  );
}

function List({ title, items, more = 0 }: { title: string; items: [ReactNode, ReactNode][]; more?: number }) {
  const hidden = more + Math.max(0, items.length - shownAtMost);
  if (!items.length) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul className={s.list} aria-label={title} tabIndex={0}>
        {items.slice(0, shownAtMost).map(([name, detail], i) => (
          <li key={i}>
            <b>{name}</b> <span className="muted">{detail}</span>
          </li>
        ))}
        {hidden > 0 && <li className="muted">and {plural(hidden, "other")}</li>}
      </ul>
    </section>
  );
}
