import { useState } from "react";
import { useMe } from "../account/me";
import { useAction } from "../api/hooks";
import { applyDefinitions } from "../definitions/apply";
import { ForBuilders, SecretField, useSecretMaker } from "../definitions/SecretField";
import { useCurrentDraft } from "../definitions/useDraft";
import { Dialog } from "../kit/Dialog";
import { Field, Tags } from "../kit/Field";
import { channels, sendersHint } from "./channels";
import { titleOf } from "./kinds";

interface Props {
  kind: string;
  /** Gets the trigger's keys, once its secrets are saved. */
  onAdd: (settings: object) => void;
  onClose: () => void;
}

export function ChannelDialog({ kind, onAdd, onClose }: Props) {
  const { before, plain = {}, secrets = {} } = channels[kind] ?? {};
  const draft = useCurrentDraft();
  const admin = useMe().is("admin");
  const makeSecret = useSecretMaker();
  const [senders, setSenders] = useState<string[]>([]);
  const connect = useAction(
    async (fields: Record<string, string>) => {
      const named = Object.keys(secrets).map((key) => ({
        key,
        ...makeSecret(fields, key, [draft.def.name, kind, key].filter(Boolean).join("_")),
      }));
      if (named.some(({ made }) => made)) await applyDefinitions(named.map(({ made }) => made));
      return Object.fromEntries([
        ...[...Object.keys(plain), "base_url"].map((key) => [key, fields[key]?.trim() || undefined]),
        ...named.map(({ key, name }) => [key, `{{ $env.${name} }}`]),
        ["senders", senders.length ? senders : undefined],
      ]) as object;
    },
    {
      inline: true,
      touches: ["/secrets"],
      then: (settings) => {
        onClose();
        onAdd(settings);
      },
    },
  );
  return (
    <Dialog title={`Connect ${titleOf(kind)}`} submit="Connect" action={connect} onSubmit={connect.mutate} onClose={onClose}>
      <p className="muted">{before}</p>
      {Object.entries(plain).map(([key, label]) => (
        <Field key={key} label={label}>
          <input name={key} required autoComplete="off" spellCheck={false} />
        </Field>
      ))}
      {Object.entries(secrets).map(([key, label]) => (
        <SecretField key={key} name={key} label={label} required shared />
      ))}
      <Field label="Answer only" hint={sendersHint(kind)}>
        <Tags value={senders} onChange={setSenders} />
      </Field>
      <ForBuilders hint={`Otherwise only administrators can save this ${draft.kind} from now on.`} />
      {admin && (
        <details>
          <summary className="muted" style={{ marginBottom: 8 }}>
            Through a proxy or a server of your own
          </summary>
          <Field label="API address">
            <input name="base_url" type="url" />
          </Field>
        </details>
      )}
    </Dialog>
  );
}
