import { ListChecks, Plus } from "lucide-react";
import { useGet } from "../api/hooks";
import { useDefinitions } from "../definitions/kinds";
import { LinkButton } from "../kit/Button";
import { count } from "../kit/format";
import { Empty, Load } from "../kit/states";
import { Table } from "../kit/Table";
import { score, Verdict, whileRunning, type Target } from "./words";

export const NewSuite = ({ agent, workflow }: Target) => (
  <LinkButton variant="primary" icon={Plus} to={`/evals/+${agent ? `?agent=${agent}` : workflow ? `?workflow=${workflow}` : ""}`}>
    New suite
  </LinkButton>
);

/** Every suite, or those of one agent or workflow. */
export function SuiteList(target: Target) {
  const query = useDefinitions("eval");
  const all = !target.agent && !target.workflow;
  const data = query.data?.filter(({ definition: d }) => all || (d.agent === target.agent && d.workflow === target.workflow));
  const empty = (
    <Empty icon={ListChecks} title="No suites yet" action={<NewSuite {...target} />}>
      A suite tries cases and checks the answers, so you can change a prompt or a model without fear. Write one, or open a run and save it
      as a case.
    </Empty>
  );
  return (
    <Load query={{ ...query, data }} empty={empty}>
      {(suites) => (
        <div className="stack">
          <Table
            flush={all}
            label="Suites"
            rows={suites}
            id={({ name }) => name}
            to={({ name }) => `/evals/${name}`}
            columns={[
              { title: "Name", grow: true, cell: ({ name }) => name },
              all && { title: "For", minor: true, cell: ({ definition: d }) => d.agent ?? d.workflow },
              { title: "Cases", number: true, minor: true, cell: ({ definition: d }) => count(d.cases.length) },
              { title: "Latest result", cell: ({ name }) => <Latest name={name} /> },
            ]}
          />
          {!all && (
            <div className="row">
              <NewSuite {...target} />
            </div>
          )}
        </div>
      )}
    </Load>
  );
}

function Latest({ name }: { name: string }) {
  const { data } = useGet(
    "/evals/{name}/evaluations",
    { path: { name }, query: { limit: 1 } },
    { refetchInterval: ({ state }) => whileRunning(state.data?.items) },
  );
  const latest = data?.items?.[0];
  if (!latest) return <span className="muted">{data && "Not run yet"}</span>;
  return (
    <span className="row">
      <Verdict status={latest.status} />
      <span className="muted">{score(latest)}</span>
    </span>
  );
}
