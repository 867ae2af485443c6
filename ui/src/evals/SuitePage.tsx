import { GitCompareArrows, ListChecks, Play, Trash2, Upload } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { upload } from "../api/client";
import { useAction, useAll } from "../api/hooks";
import { useDefinition, useDelete, type Entry } from "../definitions/kinds";
import { SaveBar } from "../definitions/SaveBar";
import { useTypedDraft } from "../definitions/useTypedDraft";
import { Versions } from "../definitions/Versions";
import { Button } from "../kit/Button";
import { CodeEditor } from "../kit/CodeEditor";
import { Dialog } from "../kit/Dialog";
import { Field } from "../kit/Field";
import { Menu, MenuItem } from "../kit/Menu";
import { Page, PendingPage, Tabs } from "../kit/Page";
import { Empty, Load } from "../kit/states";
import { useParam } from "../kit/store";
import { Table } from "../kit/Table";
import { Time } from "../kit/Time";
import { RunDialog } from "./RunDialog";
import { pathTo, score, subject, trail, Verdict, whileRunning } from "./words";

const starter = (kind: string, name: string) => `kind: eval
name: ${name || "my"}-checks
${kind}: ${name || "NAME"}
mode: dry # reads are real, and writes only listed
cases:
  - name: A first case
${
  kind === "agent"
    ? "    message: Hello, what can you do?\n    expect:\n      max_turns: 3\n      judge: It says what it can help with."
    : "    input: {}\n    expect:\n      status: succeeded"
}
`;

/** A saved suite, or with + a new one. */
export function SuitePage({ name }: { name: string }) {
  const [[agent], [workflow]] = [useParam("agent"), useParam("workflow")];
  const query = useDefinition("eval", name, name !== "+");
  if (name === "+") return <Editor blank={workflow ? starter("workflow", workflow) : starter("agent", agent)} />;
  if (query.data) return <Editor entry={query.data} />;
  return <PendingPage title={name} trail={trail} query={query} />;
}

function Editor({ entry, blank = "" }: { entry?: Entry<"eval">; blank?: string }) {
  const [, navigate] = useLocation();
  const { draft, text, commented, onChange } = useTypedDraft("eval", entry, blank, "this is not valid YAML; check its indents and quotes");
  const [asked, setTab] = useParam("tab", "results");
  const [dialog, setDialog] = useState<"run" | "compare" | "import">();
  const remove = useDelete("eval", () => navigate("/evals"));
  const tab = entry ? asked : "cases";
  const close = () => setDialog(undefined);
  const run = (
    <Button variant="primary" icon={Play} disabled={draft.dirty} onClick={() => setDialog("run")}>
      Run
    </Button>
  );
  const actions = entry && (
    <>
      <Button icon={GitCompareArrows} aria-label="Compare" disabled={draft.dirty} onClick={() => setDialog("compare")}>
        <span className="roomy">Compare</span>
      </Button>
      {run}
      {!draft.readOnly && (
        <Menu label="More actions">
          <MenuItem icon={Upload} onClick={() => setDialog("import")}>
            Import cases…
          </MenuItem>
          <MenuItem danger icon={Trash2} onClick={() => remove(entry.name)}>
            Delete
          </MenuItem>
        </Menu>
      )}
    </>
  );
  return (
    <Page
      title={entry?.name ?? "New suite"}
      trail={trail}
      actions={actions}
      layout={tab === "cases" ? "fill" : "wide"}
      bar={entry && <Tabs tabs={{ results: "Results", cases: "Cases", versions: "Versions" }} value={tab} onChange={setTab} />}
      footer={
        (tab === "cases" || draft.dirty) && (
          <SaveBar draft={draft} text={text} onSaved={(name) => entry || navigate(`/evals/${name}`, { replace: true })}>
            {() => commented && <small>Comments are not saved.</small>}
          </SaveBar>
        )
      }
    >
      {tab === "cases" && <CodeEditor fill label="The suite as YAML" language="yaml" value={text} onChange={onChange} />}
      {entry && tab === "results" && <Evaluations name={entry.name} />}
      {entry && tab === "versions" && <Versions kind="eval" name={entry.name} draft={draft} />}
      {entry && dialog === "import" && <ImportDialog name={entry.name} onClose={close} />}
      {entry && dialog && dialog !== "import" && <RunDialog suite={entry.definition} compare={dialog === "compare"} onClose={close} />}
    </Page>
  );
}

function Evaluations({ name }: { name: string }) {
  const query = useAll("/evals/{name}/evaluations", { path: { name } }, { refetchInterval: ({ state }) => whileRunning(state.data) });
  const empty = (
    <Empty icon={ListChecks} title="Not run yet">
      Run the suite to see which cases pass, or compare two versions or models on it.
    </Empty>
  );
  return (
    <Load query={query} empty={empty}>
      {(rows) => (
        <Table
          label="Evaluations"
          rows={rows}
          id={({ id }) => id}
          to={pathTo}
          columns={[
            { title: "Tested", grow: true, cell: subject },
            { title: "Result", cell: (e) => <Verdict status={e.status} /> },
            { title: "Cases", cell: score },
            { title: "Started", minor: true, cell: (e) => <Time at={e.created_at} /> },
          ]}
        />
      )}
    </Load>
  );
}

function ImportDialog({ name, onClose }: { name: string; onClose: () => void }) {
  const [file, setFile] = useState<File>();
  const send = useAction((file: File) => upload("PUT", `/evals/${name}/sheet`, file, { headers: { "Content-Type": "text/csv" } }), {
    inline: true,
    done: "The cases were replaced",
    then: onClose,
  });
  return (
    <Dialog
      title="Import cases"
      submit="Replace the cases"
      disabled={!file}
      action={send}
      onClose={onClose}
      onSubmit={() => file && send.mutate(file)}
    >
      <Field label="CSV or Excel file" hint="One row for each case, under headings such as name, message, contains, calls and judge.">
        <input type="file" accept=".csv,.tsv,.xlsx" onChange={(e) => setFile(e.target.files?.[0])} />
      </Field>
    </Dialog>
  );
}
