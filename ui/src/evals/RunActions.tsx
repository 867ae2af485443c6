import { GitFork, ListPlus } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { useMe } from "../account/me";
import { api, body } from "../api/client";
import { useAction, useGet } from "../api/hooks";
import type { Run } from "../api/types";
import { useDefinition, useDefinitions } from "../definitions/kinds";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Field, Suggesting } from "../kit/Field";
import { MenuItem } from "../kit/Menu";
import { toast } from "../kit/toast";
import { ModelField } from "./ModelField";

const useMayReplay = (run?: Run): run is Run =>
  useMe().is("builder") && !!run?.ended_at && !run.erased && !(run.workflow && run.agent) && !run.agent?.includes(" ");

/** Gives items for the menu of a run's page, and the dialog that they open. */
export function useReplayItems(run: Run) {
  const [dialog, setDialog] = useState<"case" | "fork">();
  const close = () => setDialog(undefined);
  return {
    items: useMayReplay(run) && (
      <>
        <MenuItem icon={ListPlus} onClick={() => setDialog("case")}>
          Save as a case
        </MenuItem>
        <MenuItem icon={GitFork} onClick={() => setDialog("fork")}>
          Fork
        </MenuItem>
      </>
    ),
    dialog: dialog === "case" ? <CaseDialog run={run} onClose={close} /> : dialog && <ForkDialog run={run} onClose={close} />,
  };
}

/** The button on one step of a trace. */
export function ForkHere({ runId, step }: { runId: string; step: string }) {
  const run = useGet("/runs/{id}", { path: { id: runId } }).data;
  const [open, setOpen] = useState(false);
  if (!useMayReplay(run)) return null;
  return (
    <div className="row">
      <Button small icon={GitFork} onClick={() => setOpen(true)}>
        Fork from here
      </Button>
      {open && <ForkDialog run={run} step={step} onClose={() => setOpen(false)} />}
    </div>
  );
}

function CaseDialog({ run, onClose }: { run: Run; onClose: () => void }) {
  const [, navigate] = useLocation();
  const suites = useDefinitions("eval").data?.filter(
    (s) => s.may_change && s.definition.agent === run.agent && s.definition.workflow === run.workflow,
  );
  const [suite, setSuite] = useState("");
  const save = useAction(
    (form: Record<string, string>) =>
      body(
        api.POST("/runs/{id}/case", {
          params: { path: { id: run.id } },
          body: { suite: suite.trim(), with_model: !!form.with_model, share: !!form.share },
        }),
      ),
    {
      inline: true,
      done: "The case was saved",
      then: (made) => {
        for (const note of made.notes ?? []) toast(note, { tone: "warn" });
        navigate(`/evals/${made.suite}`);
      },
    },
  );
  return (
    <Dialog title="Save as a case" submit="Save the case" action={save} onClose={onClose} onSubmit={save.mutate}>
      <p className="muted">Tools answer from this run, so the case touches nothing real. A call that this run did not make fails it.</p>
      <Field label="Suite" hint="Only you and administrators can read a new suite.">
        <Suggesting
          placeholder={`${run.agent ?? run.workflow}-replays`}
          options={suites?.map(({ name }) => name)}
          value={suite}
          onChange={(e) => setSuite(e.target.value)}
        />
      </Field>
      <Field inline label="Replay the model’s turns too" hint="The case then needs no key and costs nothing, but does not test the prompt.">
        <input type="checkbox" name="with_model" />
      </Field>
      {suites?.some(({ name }) => name === suite.trim()) && (
        <Field inline label="Let everyone who can read that suite see this run’s content">
          <input type="checkbox" name="share" />
        </Field>
      )}
    </Dialog>
  );
}

function ForkDialog({ run, step, onClose }: { run: Run; step?: string; onClose: () => void }) {
  const [, navigate] = useLocation();
  const agent = useDefinition("agent", run.agent ?? "", !!run.agent).data;
  const [edited, setEdited] = useState<string>();
  const [message, setMessage] = useState(run.message);
  const fork = useAction(
    (form: Record<string, string>) =>
      body(
        api.POST("/runs/{id}/fork", {
          params: { path: { id: run.id } },
          body: {
            step,
            instructions: edited,
            message: message === run.message ? undefined : message,
            model: form.model?.trim(),
            live: !!form.live,
            wait: false,
          },
        }),
      ),
    { inline: true, then: (next) => navigate(`/runs/${(next as Run).id}`) },
  );
  return (
    <Dialog
      wide
      title={step ? "Fork from this step" : "Fork this run"}
      submit="Start the fork"
      action={fork}
      unsaved={edited !== undefined || message !== run.message}
      onClose={onClose}
      onSubmit={fork.mutate}
    >
      <p className="muted">
        {step && "Earlier steps come from the recording. "}The fork uses the current version, and repeats no write that this run made.
      </p>
      {agent?.may_change && (
        <Field label="Prompt" hint="For this fork only. The agent stays as it is.">
          <textarea rows={6} value={edited ?? agent.definition.instructions} onChange={(e) => setEdited(e.target.value)} />
        </Field>
      )}
      {run.agent && (
        <Field label="Message">
          <textarea rows={2} value={message} onChange={(e) => setMessage(e.target.value)} />
        </Field>
      )}
      <ModelField name="model" />
      <Field inline label="Make new writes for real" hint="Otherwise they are only listed.">
        <input type="checkbox" name="live" />
      </Field>
    </Dialog>
  );
}
