import { Plus } from "lucide-react";
import { useState } from "react";
import { useAction } from "../api/hooks";
import { useDefinitions } from "../definitions/kinds";
import { valueAt, type Path } from "../definitions/path";
import { Setting } from "../definitions/Setting";
import { saveDefinition, useCurrentDraft } from "../definitions/useDraft";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Field, type Labelled } from "../kit/Field";

const reference = (name: string) => `{{ $env.${name} }}`;

/** A key that names a secret, which can be made on the spot. */
export const SecretSetting = ({ at, label }: { at: Path; label: string }) => (
  <Setting at={at} label={label} hint="">
    <Picker at={at} />
  </Setting>
);

function Picker({ at, ...input }: { at: Path } & Labelled) {
  const draft = useCurrentDraft();
  const [making, setMaking] = useState(false);
  const names = useDefinitions("secret").data?.flatMap(({ name, definition }) => (definition.per_user ? [] : name)) ?? [];
  const value = valueAt(draft.def, at) as string | undefined;
  const make = useAction(({ name = "", value }: Record<string, string>) => saveDefinition("secret", { kind: "secret", name, value }, 0), {
    inline: true,
    then: ({ entry }) => {
      draft.set(at, reference(entry.name));
      setMaking(false);
    },
  });
  return (
    <div className="row">
      <select {...input} value={value ?? ""} onChange={(e) => draft.set(at, e.target.value || undefined)}>
        <option value="">None</option>
        {value && !names.map(reference).includes(value) && <option>{value}</option>}
        {names.map((name) => (
          <option key={name} value={reference(name)}>
            {name}
          </option>
        ))}
      </select>
      <Button icon={Plus} onClick={() => setMaking(true)}>
        New secret
      </Button>
      {making && (
        <Dialog title="New secret" submit="Save" action={make} onSubmit={make.mutate} onClose={() => setMaking(false)}>
          <Field label="Value" hint="It is stored encrypted, and never shown again.">
            <input name="value" type="password" autoComplete="new-password" required />
          </Field>
          <Field label="Name">
            <input name="name" defaultValue={`${draft.def.name || "mail"}_${at.at(-1)}`.replace(/\W/g, "_").toUpperCase()} required />
          </Field>
        </Dialog>
      )}
    </div>
  );
}
