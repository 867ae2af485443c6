import { Activity, CornerDownRight } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "../account/me";
import { usePages } from "../api/hooks";
import type { Params } from "../api/types";
import { duration, label, money } from "../kit/format";
import { Empty, Load, More, RunStatus } from "../kit/states";
import { Table } from "../kit/Table";
import { Time } from "../kit/Time";
import s from "./Runs.module.css";
import { useKnownAs } from "./useKnownAs";
import { gist } from "./words";

export type Filter = NonNullable<Params<"/history">["query"]>;

/** The runs of one agent or workflow, newest first. */
export const RunList = ({ agent, workflow, to }: { agent?: string; workflow?: string; to?: (id: string) => string }) => (
  <RunTable
    filter={{ agent, workflow }}
    to={to}
    empty={
      <Empty icon={Activity} title="No runs yet">
        Each run will be listed here, with a trace of all that it did.
      </Empty>
    }
  />
);

export function RunTable({ filter, empty, flush, to }: { filter: Filter; empty: ReactNode; flush?: boolean; to?: (id: string) => string }) {
  const runs = usePages("/history", { query: filter }, { refetchInterval: 4000 });
  const everyones = useMe().is("admin");
  const knownAs = useKnownAs();
  const named = flush || !(filter.agent || filter.workflow);
  return (
    <Load query={runs} empty={empty}>
      {(rows) => (
        <div>
          <Table
            label="Runs"
            flush={flush}
            rows={rows}
            id={(run) => run.id}
            to={(run) => to?.(run.id) ?? `/runs/${run.id}`}
            columns={[
              {
                title: "Run",
                grow: true,
                cell: (run) => (
                  <>
                    {run.parent_id && <CornerDownRight className={s.child} role="img" aria-label="Started by another run" />}
                    {named && `${knownAs(run)} `}
                    <span className={named ? s.preview : undefined}>
                      {run.erased ? "Erased" : gist(run.preview ?? "") || run.trigger_name || label(run.trigger)}
                    </span>
                  </>
                ),
              },
              { title: "Status", cell: (run) => <RunStatus status={run.status} /> },
              everyones && { title: "User", minor: true, cell: (run) => <div className={s.user}>{run.user_name}</div> },
              { title: "Took", number: true, minor: true, cell: (run) => duration(run.duration_ms) },
              { title: "Cost", number: true, minor: true, cell: (run) => money(run.usage.cost_usd) },
              { title: "Started", number: true, cell: (run) => <Time at={run.created_at} /> },
            ]}
          />
          <More query={runs} />
        </div>
      )}
    </Load>
  );
}
