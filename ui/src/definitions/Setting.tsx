import { ArrowDown, ArrowUp, Plus, Trash2 } from "lucide-react";
import { useState, type ReactElement, type ReactNode } from "react";
import { Button } from "../kit/Button";
import { Field, type Labelled } from "../kit/Field";
import { label as labelOf } from "../kit/format";
import { Control, type ControlProps } from "./Control";
import { pathText, toPath, valueAt, type Path } from "./path";
import { useSchemaAt } from "./schema";
import s from "./Setting.module.css";
import { useCurrentDraft } from "./useDraft";
import { useList } from "./useList";

interface SettingProps extends Omit<ControlProps, "at"> {
  at: Path | string;
  /** Without them, the key's name and its description in Go. */
  label?: string;
  hint?: ReactNode;
  /** A control of your own, in place of the one that the schema suggests. */
  children?: ReactElement<Labelled>;
}

/** Hints for the keys that every kind has, whose descriptions are written for files. */
const everyKinds: Record<string, string> = { name: "It cannot be changed once it is saved.", description: "" };

/** One key of the draft, however deep its value, with its label, help and mistake. */
export function Setting({ at, label, hint, children, ...control }: SettingProps) {
  const draft = useCurrentDraft();
  const schemaAt = useSchemaAt();
  const path = toPath(at);
  const schema = schemaAt(path);
  const words = { label: label ?? labelOf(String(path.at(-1))), hint: hint ?? everyKinds[pathText(path)] ?? schema.description };
  if (!children && schema.properties) return <Optional path={path} {...words} />;
  if (!children && schema.type === "object") return <Entries path={path} {...words} />;
  if (!children && schema.type === "array" && schemaAt([...path, 0]).type !== "string") {
    return (
      <Items at={path} {...words}>
        {(item) => (schemaAt(item).properties ? <Settings at={item} /> : <Setting at={item} label="Value" />)}
      </Items>
    );
  }
  const choices = schema.type === "array" && !children && schemaAt([...path, 0]).enum;
  if (choices) return <Choices path={path} {...words} choices={choices} />;
  return (
    <Field {...words} error={draft.mistakeIn(path)} inline={schema.type === "boolean"}>
      {children ?? <Control at={path} {...control} />}
    </Field>
  );
}

/** The keys of a mapping: all, some, or all but some. With `except`, a key that is added in Go shows up by itself. */
export function Settings({ at = [], only, except = [] }: { at?: Path | string; only?: string[]; except?: string[] }) {
  const path = toPath(at);
  const keys = Object.keys(useSchemaAt()(path).properties ?? {});
  return (only ?? keys)
    .filter((key) => !except.includes(key) && (path.length || key !== "kind"))
    .map((key) => <Setting key={key} at={[...path, key]} />);
}

interface GroupProps {
  path: Path;
  label: string;
  hint?: ReactNode;
}

/** Several controls under one label, with the mistake of the whole. */
export function Group({ path, label, hint, action, children }: GroupProps & { action?: ReactNode; children?: ReactNode }) {
  const mistake = useCurrentDraft().mistakeAt(path);
  return (
    <div role="group" aria-label={label} className={s.group}>
      <div className="row">
        <div className="grow">
          <div className={s.label}>{label}</div>
          {(mistake || hint) && <small className={mistake && s.mistake}>{mistake ?? hint}</small>}
        </div>
        {action}
      </div>
      {children}
    </div>
  );
}

function Choices({ choices, ...group }: GroupProps & { choices: string[] }) {
  const draft = useCurrentDraft();
  const chosen = (valueAt(draft.def, group.path) ?? []) as string[];
  const toggle = (choice: string) => {
    const next = chosen.includes(choice) ? chosen.filter((other) => other !== choice) : [...chosen, choice];
    draft.set(group.path, next.length ? next : undefined);
  };
  return (
    <Group {...group} hint={draft.mistakeIn(group.path) ?? group.hint}>
      <div className={s.choices}>
        {choices.map((choice) => (
          <label key={choice} className="row tight">
            <input type="checkbox" checked={chosen.includes(choice)} onChange={() => toggle(choice)} />
            {labelOf(choice)}
          </label>
        ))}
      </div>
    </Group>
  );
}

/** What the server has said against a place that no field of its own shows. */
export function Mistake({ at }: { at: Path | string }) {
  const mistake = useCurrentDraft().mistakeAt(at);
  return mistake && <small className={s.mistake}>{mistake}</small>;
}

function Optional(props: GroupProps) {
  const draft = useCurrentDraft();
  const { path, label } = props;
  if (valueAt(draft.def, path) == null) {
    return (
      <Group
        {...props}
        action={
          <Button small icon={Plus} aria-label={`Set ${label}`} onClick={() => draft.set(path, {})}>
            Set
          </Button>
        }
      />
    );
  }
  return (
    <Group {...props} action={<Button small icon={Trash2} label={`Remove ${label}`} onClick={() => draft.set(path, undefined)} />}>
      <div className={s.box}>
        <Settings at={path} />
      </div>
    </Group>
  );
}

interface ItemsProps {
  at: Path | string;
  label: string;
  hint?: ReactNode;
  /** The words on the button that adds one, and what it adds. */
  add?: string;
  blank?: unknown;
  children: (item: Path, index: number) => ReactNode;
}

/** A list whose items can be added, moved and removed. */
export function Items({ at, add = "Add", blank = {}, children, ...words }: ItemsProps) {
  const list = useList(at);
  return (
    <Group path={toPath(at)} {...words}>
      {list.rows.map(({ key, path }, i) => (
        <div key={key} role="group" aria-label={`${words.label} ${i + 1}`} className={s.item}>
          <div className="stack grow">
            {children(path, i)}
            <Mistake at={path} />
          </div>
          <div className={s.handles}>
            <Button small icon={Trash2} label="Remove" onClick={() => list.remove(i)} />
            {i > 0 && <Button small icon={ArrowUp} label="Move up" onClick={() => list.move(i, i - 1)} />}
            {i < list.rows.length - 1 && <Button small icon={ArrowDown} label="Move down" onClick={() => list.move(i, i + 1)} />}
          </div>
        </div>
      ))}
      <div>
        <Button small icon={Plus} onClick={() => list.add(blank)}>
          {add}
        </Button>
      </div>
    </Group>
  );
}

/** A mapping whose keys the user chooses. */
function Entries(props: GroupProps) {
  const draft = useCurrentDraft();
  const { path } = props;
  const entries = (valueAt(draft.def, path) ?? {}) as object;
  const blank = { object: {}, array: [], string: "" }[useSchemaAt()([...path, ""]).type as string] ?? "";
  return (
    <Group {...props}>
      {Object.keys(entries).map((name) => (
        <div key={name} className={s.item}>
          <div className="grow">
            <Setting at={[...path, name]} label={name} />
          </div>
          <Button small icon={Trash2} label={`Remove ${name}`} onClick={() => draft.set([...path, name], undefined)} />
        </div>
      ))}
      <NewKey at={path} label={`New key of ${props.label}`} blank={blank} />
    </Group>
  );
}

/** Adds a key of the user's choice to a mapping, unless it has that one. */
export function NewKey({ at, label, blank = "" }: { at: Path; label: string; blank?: unknown }) {
  const draft = useCurrentDraft();
  const [typed, setTyped] = useState("");
  const key = typed.trim();
  const add = () => {
    if (key && !Object.hasOwn(valueAt(draft.def, at) ?? {}, key)) draft.set([...at, key], blank);
    setTyped("");
  };
  return (
    <div className="row">
      <input
        aria-label={label}
        placeholder="A new name"
        value={typed}
        onChange={(e) => setTyped(e.target.value)}
        onKeyDown={(e) => {
          if (e.key !== "Enter") return;
          e.preventDefault();
          add();
        }}
      />
      <Button icon={Plus} disabled={!key} onClick={add}>
        Add
      </Button>
    </div>
  );
}
