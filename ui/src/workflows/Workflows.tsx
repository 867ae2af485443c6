import { Workflow } from "lucide-react";
import { lazy, Suspense, useMemo } from "react";
import { Route, Switch } from "wouter";
import { useMe } from "../account/me";
import { DefinitionList } from "../definitions/DefinitionList";
import { duplicate } from "../definitions/duplicate";
import { useDefinition } from "../definitions/kinds";
import { PendingPage } from "../kit/Page";
import { Badge } from "../kit/states";
import { useParam } from "../kit/store";
import { Time } from "../kit/Time";
import { NoSuchPage } from "../shell/NoSuchPage";
import { titleOf } from "../triggers/kinds";
import { allSteps, triggersOf } from "./tree";

const WorkflowPage = lazy(() => import("./WorkflowPage"));
const RunPage = lazy(() => import("./RunPage"));

export default function Workflows() {
  return (
    <Switch>
      <Route path="/workflows" component={List} />
      <Route path="/workflows/:name">{({ name }) => <One key={name} name={name} />}</Route>
      <NoSuchPage />
    </Switch>
  );
}

const trail = [{ label: "Workflows", to: "/workflows" }];

function One({ name }: { name: string }) {
  const builds = useMe().is("builder");
  const [copied] = useParam("copy");
  const isNew = name === "+";
  const stored = isNew ? copied : name;
  const query = useDefinition("workflow", stored, !!stored);
  const copy = useMemo(() => (isNew && query.data ? duplicate(query.data.definition) : undefined), [isNew, query.data]);
  if (isNew && !builds) return <NoSuchPage />;
  const pending = <PendingPage title={isNew ? "New workflow" : name} trail={trail} query={{ ...query, data: undefined }} />;
  if (stored && !query.data) return pending;
  return (
    <Suspense fallback={pending}>
      {query.data && !builds ? (
        <RunPage entry={query.data} />
      ) : (
        <WorkflowPage key={stored} entry={isNew ? undefined : query.data} copy={copy} />
      )}
    </Suspense>
  );
}

function List() {
  const builds = useMe().is("builder");
  return (
    <DefinitionList
      kind="workflow"
      icon={Workflow}
      columns={[
        {
          title: "Name",
          grow: true,
          cell: (w) => (
            <span className="row">
              <span>{w.name}</span>
              <small className="grow clip">{w.definition.description}</small>
            </span>
          ),
        },
        builds && {
          title: "Starts on",
          minor: true,
          cell: (w) => [...new Set(triggersOf(w.definition).map(({ kind }) => titleOf(kind)))].join(", ") || "Request",
        },
        builds && { title: "Steps", number: true, minor: true, cell: (w) => allSteps(w.definition).length },
        { title: "Status", cell: (w) => (w.definition.active ? <Badge tone="good">Active</Badge> : <Badge>Off</Badge>) },
        { title: "Changed", number: true, minor: true, cell: (w) => <Time at={w.created_at} /> },
      ]}
    >
      A workflow runs agents, tools and approvals in an order that {builds ? "you set" : "a builder sets"}.
    </DefinitionList>
  );
}
