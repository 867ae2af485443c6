import { isNumber, isObject, parseJSON, show } from "../api/json";
import { Field } from "../kit/Field";
import { label } from "../kit/format";
import s from "./Inbox.module.css";

/** What has been typed, by argument. */
export type Edits = Record<string, string>;
type Values = Record<string, unknown>;

/** The arguments with what was typed, or undefined if nothing differs. Text stays text, and all else is read as JSON. */
export function withEdits(values: Values, edits: Edits): Values | undefined {
  const changed = Object.entries(edits).filter(([name, text]) => text !== show(values[name]));
  const read = ([name, text]: [string, string]) => {
    try {
      return [name, typeof values[name] === "string" ? text : parseJSON(text)];
    } catch {
      throw new Error(`${label(name)} must be ${isNumber(values[name]) ? "a number, such as 12.5" : "valid JSON"}.`);
    }
  };
  return changed.length ? { ...values, ...Object.fromEntries(changed.map(read)) } : undefined;
}

interface Props {
  values: unknown;
  /** Those that the model wrote. With `edits`, they are fields. */
  editable?: Values;
  edits?: Edits;
  onChange: (edits: Edits) => void;
}

export function Arguments({ values, editable = {}, edits, onChange }: Props) {
  if (!isObject(values)) return <pre className="code">{show(values)}</pre>;
  const fixed = Object.entries(values).filter(([name]) => !edits || !Object.hasOwn(editable, name));
  return (
    <>
      {fixed.length > 0 && (
        <dl className={s.arguments}>
          {fixed.map(([name, value]) => (
            <div key={name}>
              <dt>{label(name)}</dt>
              <dd>{typeof value === "object" && !isNumber(value) ? <pre>{show(value)}</pre> : show(value)}</dd>
            </div>
          ))}
        </dl>
      )}
      {edits &&
        Object.entries(editable).map(([name, value]) => (
          <Field key={name} label={label(name)}>
            <textarea
              rows={1}
              spellCheck={typeof value === "string"}
              value={Object.hasOwn(edits, name) ? edits[name] : show(value)}
              onChange={(e) => onChange({ ...edits, [name]: e.target.value })}
            />
          </Field>
        ))}
    </>
  );
}
