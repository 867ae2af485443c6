import { CircleStop, Download, RotateCcw, Undo2, Workflow } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { useMe } from "../account/me";
import { api, apiURL, body } from "../api/client";
import { useAction, useGet } from "../api/hooks";
import type { Run } from "../api/types";
import { useReplayItems } from "../evals/RunActions";
import { displayName } from "../kit/Avatar";
import { Button, download } from "../kit/Button";
import { Menu, MenuItem } from "../kit/Menu";
import { Page, Tabs } from "../kit/Page";
import { Load, RunStatus } from "../kit/states";
import { useParam } from "../kit/store";
import { Conversation } from "./Conversation";
import { Overview } from "./Overview";
import { TraceList } from "./TraceList";
import { UndoDialog } from "./UndoDialog";
import { useTerminate } from "./useTerminate";
import { nameOf } from "./words";

export function RunPage({ id }: { id: string }) {
  const query = useGet("/runs/{id}", { path: { id } }, { refetchInterval: ({ state }) => !!state.data && !state.data.ended_at && 2000 });
  const [tab, setTab] = useParam("tab", "trace");
  const run = query.data;
  const talking = tab === "conversation";
  return (
    <Page
      title={run ? displayName(nameOf(run), run.identity) : "Run"}
      trail={[{ label: "Runs", to: "/runs" }]}
      badge={run && <RunStatus status={run.status} />}
      actions={run && <Actions run={run} />}
      bar={run && <Tabs tabs={{ trace: "Trace", conversation: "Conversation" }} value={tab} onChange={setTab} />}
      layout={talking ? "narrow" : "fill"}
    >
      <Load query={query}>{(run) => (talking ? <Conversation run={run} /> : <TraceList run={run} head={<Overview run={run} />} />)}</Load>
    </Page>
  );
}

function Actions({ run }: { run: Run }) {
  const [, navigate] = useLocation();
  const builds = useMe().is("builder");
  const [undoing, setUndoing] = useState(false);
  const replay = useReplayItems(run);
  const terminate = useTerminate(run.id, nameOf(run));
  const retry = useAction(() => body(api.POST("/runs/{id}/retry", { params: { path: { id: run.id } }, body: { wait: false } })), {
    then: (next) => navigate(`/runs/${(next as Run).id}`),
  });
  const retriable = run.workflow && !run.agent && !run.parent_id && run.ended_at && run.status !== "succeeded" && !run.erased;
  return (
    <>
      {retriable && (
        <Button icon={RotateCcw} busy={retry.isPending} onClick={() => retry.mutate()} title="Keeps the finished steps, and does the rest">
          Retry
        </Button>
      )}
      {!run.ended_at && (
        <Button icon={CircleStop} {...terminate}>
          Terminate
        </Button>
      )}
      <Menu label="More actions">
        {builds && run.workflow && !run.agent && (
          <MenuItem icon={Workflow} onClick={() => navigate(`/workflows/${run.workflow}?run=${run.id}`)}>
            Show on the canvas
          </MenuItem>
        )}
        {replay.items}
        <MenuItem icon={Download} onClick={() => download(apiURL(`/runs/${run.id}/download`))}>
          Download as JSON
        </MenuItem>
        {run.ended_at && (
          <MenuItem icon={Undo2} onClick={() => setUndoing(true)}>
            Undo this run
          </MenuItem>
        )}
      </Menu>
      {undoing && <UndoDialog id={run.id} onClose={() => setUndoing(false)} />}
      {replay.dialog}
    </>
  );
}
