import { useState } from "react";
import { useMe } from "../account/me";
import { api } from "../api/client";
import { applyDefinitions } from "../definitions/apply";
import type { Definitions } from "../definitions/kinds";
import { setAt } from "../definitions/path";
import { ForBuilders, SecretField, useSecretMaker } from "../definitions/SecretField";
import { Dialog } from "../kit/Dialog";
import { Field, Segments } from "../kit/Field";
import { toast } from "../kit/toast";
import { useConnect, useFreeName, type Fields, type Shipped } from "./connector";
import { Callback } from "./Standing";

interface Closing {
  onClose: () => void;
}

export const NameField = ({ proposed }: { proposed: string }) => (
  <Field label="Name" hint="Its tools are named after it. It cannot be changed later.">
    <input name="name" defaultValue={useFreeName(proposed)} required autoComplete="off" spellCheck={false} />
  </Field>
);

/** The server says what to ask for, and where in the definitions each answer goes. */
export function ConnectShipped({ shipped, onClose }: { shipped: Shipped } & Closing) {
  const makeSecret = useSecretMaker();
  const admin = useMe().is("admin");
  const asked = shipped.inputs.filter((input) => !input.confidential);
  const connect = useConnect(async (fields: Fields) => {
    const definitions = structuredClone(shipped.definitions) as [Definitions["secret"], Definitions["connector"]];
    for (const { name, pointers } of asked) for (const at of pointers) setAt(definitions, at.split("/").slice(1), fields[name]?.trim());
    const [proposed, connector] = definitions;
    const secret = makeSecret(fields, "secret", proposed.name, proposed);
    const name = fields.name?.trim() ?? "";
    await applyDefinitions([secret.made, { ...connector, name, auth: { ...connector.auth, secret: secret.name } }]);
    const value = fields.secret?.trim();
    if (secret.made?.per_user && value) {
      // The connector is saved by now, and its page asks for the credential again.
      await api
        .PUT("/credentials/{name}", { params: { path: { name: secret.made.name } }, body: { value } })
        .catch((error: Error) => toast(error.message, { tone: "bad" }));
    }
    return { name };
  });
  return (
    <Dialog title={`Connect ${shipped.title}`} submit="Connect" action={connect} onSubmit={connect.mutate} onClose={onClose}>
      <p className="muted">{shipped.credential_help}</p>
      {shipped.callback_url && <Callback url={shipped.callback_url} />}
      {asked.map(({ name, label, example }) => (
        <Field key={name} label={label}>
          <input name={name} placeholder={example} required autoComplete="off" spellCheck={false} />
        </Field>
      ))}
      <SecretField
        name="secret"
        label={shipped.credential}
        required={!shipped.per_user || !admin}
        hint={shipped.per_user ? "Only your runs use it. Everyone else adds their own." : "It is stored encrypted, and no model sees it."}
      />
      <NameField proposed={shipped.name} />
      {!shipped.per_user && !shipped.callback_url && <ForBuilders />}
    </Dialog>
  );
}

export function ConnectServer({ onClose }: Closing) {
  const makeSecret = useSecretMaker();
  const admin = useMe().is("admin");
  const [by, setBy] = useState<"url" | "command">("url");
  const connect = useConnect(async (fields: Fields) => {
    const [name, url] = [fields.name?.trim() ?? "", fields.url?.trim() ?? ""];
    const secret = makeSecret(fields, "secret", `${name}_token`, { hosts: [URL.parse(url)?.host ?? url] });
    const command = fields.command?.split("\n").flatMap((line) => line.trim() || []);
    const usable_by = command && fields.builders && ["builders"];
    await applyDefinitions([secret.made, { kind: "connector", name, mcp: command ? { command } : { url }, auth: secret.name, usable_by }]);
    return { name, tab: "discover" };
  });
  return (
    <Dialog title="Connect an MCP server" submit="Connect" action={connect} onSubmit={connect.mutate} onClose={onClose}>
      {admin && <Segments label="Reach it by" options={{ url: "By address", command: "As a command" }} value={by} onChange={setBy} />}
      {by === "url" ? (
        <>
          <Field label="Address" hint="The server’s streamable HTTP endpoint.">
            <input name="url" type="url" placeholder="https://wiki.example.com/mcp" required />
          </Field>
          <SecretField name="secret" label="Token" hint="Leave it empty if the server takes none, or has you sign in." />
        </>
      ) : (
        <Field
          label="Command"
          hint="The program and each argument on a line of its own. It runs on Errand’s machine, with Errand’s rights."
        >
          <textarea name="command" placeholder={"node\n/opt/tracker/server.js"} required spellCheck={false} />
        </Field>
      )}
      <NameField proposed="mcp" />
      <ForBuilders hint={by === "url" ? "Otherwise only administrators can give an agent its token." : undefined} />
    </Dialog>
  );
}

export function ConnectDatabase({ onClose }: Closing) {
  const makeSecret = useSecretMaker();
  const connect = useConnect(async (fields: Fields) => {
    const [name, typed] = [fields.name?.trim() ?? "", fields.url?.trim() ?? ""];
    // Hosting services hand out addresses with the password in them.
    const url = URL.parse(typed);
    const password = fields.secret || decodeURIComponent(url?.password ?? "");
    if (url) url.password = "";
    const secret = makeSecret({ ...fields, secret: password }, "secret", `${name}_password`, {
      hosts: [url?.hostname ? `${url.hostname}:${url.port || 5432}` : "localhost"],
    });
    const postgres = { url: url?.href ?? typed, password: secret.name };
    await applyDefinitions([secret.made, { kind: "connector", name, postgres, usable_by: fields.builders && ["builders"] }]);
    return { name };
  });
  return (
    <Dialog title="Connect PostgreSQL" submit="Connect" action={connect} onSubmit={connect.mutate} onClose={onClose}>
      <Field label="Address" hint="Use a role that may do no more than your agents should.">
        <input name="url" placeholder="postgres://errand@db.example.com:5432/shop" required autoComplete="off" spellCheck={false} />
      </Field>
      <SecretField name="secret" label="Password" hint="It is stored encrypted, and no model sees it." />
      <NameField proposed="database" />
      <ForBuilders />
    </Dialog>
  );
}
