import type { Node, NodeProps } from "@xyflow/react";
import { Flag, Play, Plus } from "lucide-react";
import { createContext, use } from "react";
import { classes } from "../kit/format";
import { statusTones } from "../kit/states";
import { lookOf, titleOf, useLiveTriggers } from "../triggers/kinds";
import s from "./Canvas.module.css";
import type { Piece } from "./layout";
import { Face, StepCard } from "./StepCard";
import { canMove, triggersOf } from "./tree";
import { useCurrentEditor } from "./useEditor";
import { useCurrentRun } from "./useShownRun";

export type PieceNode = Node<Piece>;
type Props<T extends Piece["type"]> = NodeProps<Node<Piece & { type: T }>>;

/** The id of the place that a dragged step is over. */
export const DropContext = createContext<string | undefined>(undefined);

function Start() {
  const { draft, selection, actions } = useCurrentEditor();
  const { input, input_schema } = draft.def;
  const fields = input?.map(({ name }) => name).join(", ") || (input_schema ? "a JSON Schema" : "");
  const mistake = draft.mistakeIn("name") ?? draft.mistakeIn("input") ?? draft.mistakeIn("input_schema");
  return (
    <div className={classes(s.card, s.start)} data-selected={selection === "start"} data-tone={mistake && "bad"}>
      <Face
        icon={Play}
        tone="good"
        title="Start"
        detail={fields ? `With ${fields}` : "On request"}
        mistake={mistake}
        onClick={() => actions.select("start")}
      />
    </div>
  );
}

function Trigger({ data }: Props<"trigger">) {
  const { draft, actions } = useCurrentEditor();
  const started = useCurrentRun().run?.trigger_name;
  const trigger = triggersOf(draft.def)[data.index];
  const saved = useLiveTriggers("workflow", draft.entry?.name).find(({ name }) => name === trigger?.name);
  if (!trigger) return null;
  const cron = draft.def.triggers?.[data.index]?.schedule?.cron;
  const times = cron && cron === saved?.schedule?.cron ? saved.schedule.description : cron;
  const mistake = draft.mistakeIn(["triggers", data.index]);
  return (
    <div className={classes(s.card, s.start)} data-tone={mistake ? "bad" : started === trigger.name ? "good" : undefined}>
      <Face
        icon={lookOf(trigger.kind).icon}
        tone={trigger.active ? "good" : "neutral"}
        title={trigger.name}
        detail={!trigger.active ? "Off" : (times ?? `${titleOf(trigger.kind)} trigger`)}
        mistake={mistake}
        onClick={() => actions.openTab("triggers")}
      />
    </div>
  );
}

function End() {
  const { actions } = useCurrentEditor();
  const { run } = useCurrentRun();
  return (
    <button
      type="button"
      className={s.end}
      disabled={!run}
      data-tone={run?.ended_at ? statusTones[run.status] : "neutral"}
      onClick={() => actions.select("end")}
    >
      <Flag />
      {run?.ended_at ? "Result" : "End"}
    </button>
  );
}

function StepPiece({ data }: Props<"step">) {
  const { draft, named, selection, mistakes, actions } = useCurrentEditor();
  const { progress } = useCurrentRun();
  const [placed, seen] = [named.get(data.of), progress?.steps.get(data.of)];
  if (!placed) return null;
  const state = progress?.stateOf(data.of);
  return (
    <StepCard
      step={placed.step}
      actions={actions}
      readOnly={draft.readOnly}
      selected={typeof selection === "object" && selection.step === data.of}
      mistake={mistakes.find(({ step }) => step === data.of)?.message}
      state={state}
      passed={!!progress?.ended && !state && !draft.dirty}
      error={seen?.passes.find((pass) => pass.state === "failed")?.error}
      times={seen?.total}
      ms={seen?.last.ms}
    />
  );
}

function Place({ id, data }: Props<"slot">) {
  const { draft, named, moving, actions } = useCurrentEditor();
  const over = use(DropContext) === id;
  const moved = named.get(moving ?? "");
  if (draft.readOnly || (moved && !canMove(moved.path, data.slot))) return null;
  const label = moved ? `Move ${moving} ${data.label}` : `Add a step ${data.label}`;
  return (
    <button
      type="button"
      className={classes(s.plus, data.empty && s.empty, moved && s.target, over && s.over)}
      aria-label={label}
      title={label}
      onClick={() => (moved ? actions.move(moved.step.name, data.slot) : actions.setAdding(data.slot))}
    >
      <Plus />
      {data.empty && (moved ? "Move here" : "Add a step")}
    </button>
  );
}

function Route({ data }: Props<"route">) {
  const { named, actions } = useCurrentEditor();
  const taken = useCurrentRun().progress?.steps.get(data.of)?.routes.has(data.index);
  const when = named.get(data.of)?.step.router?.[data.index]?.when;
  return (
    <button
      type="button"
      className={classes("clip", s.route)}
      data-tone={taken ? "good" : "neutral"}
      title={when ?? "When no route before it is taken"}
      aria-label={`Route ${data.label}${taken ? ", taken" : ""}`}
      onClick={() => actions.select({ step: data.of, part: "step" })}
    >
      {data.label}
    </button>
  );
}

function AddRoute({ data }: Props<"add-route">) {
  const { draft, named, moving, actions } = useCurrentEditor();
  const [router, label] = [named.get(data.of), `Add a route to ${data.of}`];
  if (draft.readOnly || moving || !router) return null;
  return (
    <button type="button" className={s.plus} aria-label={label} title={label} onClick={() => actions.addRoute(router)}>
      <Plus />
    </button>
  );
}

export const nodeTypes = { start: Start, trigger: Trigger, end: End, step: StepPiece, slot: Place, route: Route, "add-route": AddRoute };
