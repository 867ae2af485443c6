import { useState } from "react";
import { parseJSON, show } from "../api/json";
import { Suggesting, Switch, Tags, type Labelled } from "../kit/Field";
import { label } from "../kit/format";
import { HalfTyped } from "./halfTyped";
import { pathText, toPath, valueAt, type Path } from "./path";
import { useSchemaAt, type Schema } from "./schema";
import s from "./Setting.module.css";
import { useCurrentDraft } from "./useDraft";

export interface ControlProps extends Labelled {
  at: Path | string;
  "aria-label"?: string;
  placeholder?: string;
  /** Suggestions for a text, or for each of a list's. */
  options?: readonly string[];
  /** The least height of a text, in lines. */
  rows?: number;
  /** Hides what is typed. */
  secret?: boolean;
  disabled?: boolean;
  /** The type of a value that the schema leaves free. */
  as?: Schema["type"];
  /** Emptying the last key of its mapping removes that too. */
  sparse?: boolean;
  /** Emptying it leaves its key in place. */
  keep?: boolean;
  /** Shows text in the font of code. */
  code?: boolean;
}

/** The bare input for a scalar, a list of texts or free JSON in the draft. An empty one leaves its key out. */
export function Control({ at, options, rows, secret, as, sparse, keep, code, ...input }: ControlProps) {
  const draft = useCurrentDraft();
  const schemaAt = useSchemaAt();
  const path = toPath(at);
  const schema = schemaAt(path);
  const value = valueAt(draft.def, path);
  const set = (next: unknown) => (sparse && next === undefined ? draft.unset(path) : draft.set(path, next));
  // A name or a list's item that is emptied stays, to be typed again.
  const kept = keep || typeof path.at(-1) === "number" || !schemaAt(path.slice(0, -1)).properties || pathText(path) === "name";
  const text = {
    placeholder: schema.default?.toString() ?? schema.examples?.join(", "),
    value: show(value ?? ""),
    className: code ? s.code : undefined,
    spellCheck: code ? false : undefined,
    onChange: (e: { target: { value: string } }) => set(e.target.value || (kept ? "" : undefined)),
    ...input,
  };

  switch (as ?? schema.type) {
    case "boolean":
      return (
        <Switch {...input} value={Boolean(value ?? schema.default)} onChange={(on) => set(on || (schema.default ? false : undefined))} />
      );
    case "array":
      return (
        <Tags
          {...input}
          options={options ?? schemaAt([...path, 0]).enum}
          value={(value ?? []) as string[]}
          onChange={(tags) => set(tags.length || kept ? tags : undefined)}
        />
      );
    case "integer":
    case "number":
      return (
        <input
          {...text}
          // Given as text, the 0 of a half-typed 0.05 would replace what was typed.
          value={typeof value === "number" ? value : text.value}
          type="number"
          step={schema.type === "number" ? "any" : 1}
          min={schema.minimum}
          max={schema.maximum}
          onChange={(e) => set(e.target.value ? e.target.valueAsNumber : undefined)}
        />
      );
    case "string":
      if (schema.enum) {
        return (
          <select {...text} value={String(value ?? schema.default ?? "")}>
            {schema.default === undefined && <option value="">Not set</option>}
            {schema.enum.map((choice) => (
              <option key={choice} value={choice}>
                {label(choice)}
              </option>
            ))}
          </select>
        );
      }
      // A definition is stored under its name, so that cannot change.
      if (pathText(path) === "name") return <Suggesting disabled={!!draft.entry} {...text} />;
      // Typing replaces the word that stands for a stored secret, rather than adding to it.
      if (secret) return <input type="password" autoComplete="new-password" onFocus={(e) => e.target.select()} {...text} />;
      if (schema.pattern || options) return <Suggesting options={options} {...text} />;
      return <textarea rows={rows ?? 1} style={rows ? { minHeight: `calc(${rows}lh + 10px)` } : undefined} {...text} />;
    default:
      return <FreeValue path={path} kept={kept} {...input} />;
  }
}

/** Text that would be read as JSON keeps its quotes, so that "42" and 42 stay apart. */
function write(value: unknown) {
  if (value instanceof HalfTyped) return value.text;
  return value === undefined ? "" : typeof value === "string" && value && read(value) === value ? value : JSON.stringify(value, null, 2);
}

function read(text: string): unknown {
  if (!text.trim()) return undefined;
  try {
    return parseJSON(text);
  } catch (error) {
    // Text may begin with an expression's two braces.
    if (!/^\s*(\[|\{(?!\{))/.test(text)) return text;
    return new HalfTyped(text, `This is not valid JSON; for text, put it in quotes. ${(error as Error).message}.`);
  }
}

/** Takes JSON, or else plain text. */
function FreeValue({ path, kept, ...input }: { path: Path; kept: boolean } & Labelled) {
  const { def, set } = useCurrentDraft();
  const stored = write(valueAt(def, path));
  // What is being typed stands for as long as the draft holds what it led to.
  const [typed, setTyped] = useState<{ text: string; gave: string }>();
  const current = typed?.gave === stored ? typed : undefined;
  const onChange = (text: string) => {
    const value = text.trim() || !kept ? read(text) : "";
    setTyped({ text, gave: write(value) });
    set(path, value);
  };
  return (
    <textarea
      rows={1}
      spellCheck={false}
      placeholder="Text or JSON"
      {...input}
      className={s.code}
      value={current?.text ?? (stored === '""' ? "" : stored)}
      onChange={(e) => onChange(e.target.value)}
    />
  );
}
