import { useLocation } from "wouter";
import { api, body } from "../api/client";
import { useAction, useAll } from "../api/hooks";
import { routeOf, type Definitions } from "../definitions/kinds";
import { Dialog } from "../kit/Dialog";
import { Field } from "../kit/Field";
import { Notice } from "../kit/states";
import { ModelField } from "./ModelField";
import { pathTo } from "./words";

/** Runs a suite, or with `compare` runs it twice and shows the two side by side. */
export function RunDialog({ suite, compare, onClose }: { suite: Definitions["eval"]; compare: boolean; onClose: () => void }) {
  const [, navigate] = useLocation();
  const path = { name: suite.agent ?? suite.workflow ?? "" };
  const saved = useAll(`${routeOf(suite.agent ? "agent" : "workflow")}/{name}/versions`, { path }).data;
  const versions = saved?.filter(({ definition }) => definition).map(({ version }) => version);
  const sides = compare ? ["Before", "After"] : [""];
  const start = useAction(
    async (form: Record<string, string>) => {
      const begin = (side: string) =>
        body(
          api.POST("/evals/{name}/evaluations", {
            params: { path: { name: suite.name } },
            body: {
              version: Number(form[`version${side}`]) || undefined,
              model: form[`model${side}`]?.trim(),
              repeat: Number(form.repeat),
            },
          }),
        );
      if (!compare) return pathTo(await begin(""));
      const before = await begin("Before");
      try {
        return `${pathTo(await begin("After"))}?against=${before.id}`;
      } catch (error) {
        await api.POST("/evaluations/{id}/cancel", { params: { path: { id: before.id } } });
        throw error;
      }
    },
    { inline: true, then: (to) => navigate(to) },
  );
  return (
    <Dialog
      title={compare ? "Compare two versions or models" : `Run ${suite.name}`}
      submit={compare ? "Run both" : "Run"}
      action={start}
      onClose={onClose}
      onSubmit={start.mutate}
    >
      {sides.map((side) => (
        <div key={side} className="columns" style={{ gridTemplateColumns: "2fr 3fr" }}>
          <Field label={side ? `${side}: version` : "Version"}>
            <select key={versions?.length} name={`version${side}`} defaultValue={versions?.[side === "Before" ? 1 : 0]}>
              {versions?.map((version, i) => (
                <option key={version} value={version}>
                  {i ? version : `${version} (latest)`}
                </option>
              ))}
            </select>
          </Field>
          <ModelField name={`model${side}`} label={side ? `${side}: model` : "Model"} />
        </div>
      ))}
      <Field label="Tries for each case" hint="A model varies. More tries give a pass rate.">
        <input type="number" name="repeat" required min={1} max={100} defaultValue={suite.repeat} />
      </Field>
      {suite.cases.some((c) => (c.mode ?? suite.mode) === "live") && <Notice tone="warn">This suite is live: its writes are real.</Notice>}
    </Dialog>
  );
}
