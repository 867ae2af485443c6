import { Fold } from "../definitions/Fold";
import { useDefinitions } from "../definitions/kinds";
import { valueAt, type Path } from "../definitions/path";
import { useSchemaAt } from "../definitions/schema";
import { Mistake, Setting } from "../definitions/Setting";
import { useAudiences } from "../definitions/suggestions";
import { useCurrentDraft } from "../definitions/useDraft";
import { Notice } from "../kit/states";
import { SecretSetting } from "../settings/SecretSetting";
import { channels, sendersHint } from "./channels";
import { lookOf, partsOf, type LiveTrigger, type Trigger } from "./kinds";
import { ScheduleSetting } from "./ScheduleSetting";
import { Standing } from "./Standing";

const labels: Record<string, string> = {
  senders: "Answer only",
  wait: "Wait for the answer",
  verify: "Signature",
  actions: "Changes",
  include: "Also start for",
  per_minute: "Runs a minute",
  per_hour: "Messages an hour",
  max_mb: "Largest request, in MB",
};

const renaming = "Under another name it is a new trigger: any URL that it has changes, and its unfinished runs send no reply.";

/** The form of one trigger, of any kind in the schema. `at` is its place in the list. */
export function TriggerSettings({ at, live }: { at: Path; live?: LiveTrigger }) {
  const draft = useCurrentDraft();
  const { kind } = partsOf(valueAt(draft.def, at) as Trigger);
  const path = [...at, kind];
  const { properties = {}, required = [] } = useSchemaAt()(path);
  const names = (list: { name: string }[] = []) => list.map(({ name }) => name);
  const secrets = names(useDefinitions("secret").data).map((name) => `{{ $env.${name} }}`);
  const options: Record<string, string[]> = {
    entity: names(useDefinitions("entity", "entity" in properties).data),
    mailbox: names(useDefinitions("mailbox", "mailbox" in properties).data),
    approvers: useAudiences(),
  };
  const setting = (key: string) => {
    const secret = channels[kind]?.secrets[key];
    if (secret) return <SecretSetting key={key} at={[...path, key]} label={secret} />;
    return (
      <Setting
        key={key}
        at={[...path, key]}
        label={labels[key]}
        hint={key === "name" && draft.entry ? renaming : key === "senders" && channels[kind] ? sendersHint(kind) : undefined}
        options={/token|secret/.test(key) ? secrets : options[key]}
      />
    );
  };
  const timed = kind === "schedule" ? ["cron", "timezone"] : [];
  const keys = Object.keys(properties)
    .filter((key) => !timed.includes(key))
    .filter((key) => key !== "paused_by_import");
  const common = [...new Set([...required, ...lookOf(kind).common, "active"])].filter((key) => keys.includes(key));
  const rare = [...new Set(["name", ...keys])].filter((key) => !common.includes(key));
  return (
    <>
      <Mistake at={at} />
      <Mistake at={path} />
      {kind in channels && !live?.last_run_id && <p>{live ? channels[kind]?.after : `Save the ${draft.kind} to finish connecting.`}</p>}
      {kind in channels && live?.url?.startsWith("http:") && (
        <Notice tone="warn">
          The service calls only a public https address. Start Errand with that as its{" "}
          <code style={{ whiteSpace: "nowrap" }}>--public-url</code>.
        </Notice>
      )}
      {live && <Standing trigger={live} unsaved={draft.dirty} />}
      {!live && kind === "webhook" && <small>Its URL is shown once it is saved, to the user it acts as and to administrators.</small>}
      {kind === "schedule" && <ScheduleSetting at={path} />}
      {common.map(setting)}
      <Fold plain title="More settings" holds={rare.map((key) => [...path, key])}>
        {rare.map(setting)}
      </Fold>
    </>
  );
}
