import { Plus, Trash2 } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { Fold, Folds } from "../definitions/Fold";
import { valueAt } from "../definitions/path";
import { useSchemaAt } from "../definitions/schema";
import { useCurrentDraft } from "../definitions/useDraft";
import { freeName, useList } from "../definitions/useList";
import { Button } from "../kit/Button";
import { timeZone } from "../kit/format";
import { Menu, MenuItem } from "../kit/Menu";
import { Section } from "../kit/Page";
import { Badge } from "../kit/states";
import { ChannelDialog } from "./ChannelDialog";
import { channels } from "./channels";
import { Clients } from "./Clients";
import { lookOf, partsOf, titleOf, useLiveTriggers, type Trigger } from "./kinds";
import { TriggerSettings } from "./TriggerSettings";

/** What starts the draft's agent or workflow: one list, shown as the sections Triggers and Channels. */
export function Triggers({ hint }: { hint: string }) {
  const draft = useCurrentDraft();
  const { rows, add, remove } = useList<Trigger>("triggers");
  const kinds = Object.keys(useSchemaAt()(["triggers", 0]).properties ?? {});
  const [connecting, setConnecting] = useState<string>();
  const [newest, setNewest] = useState<{ name: string; saves: boolean }>();
  const saved = useLiveTriggers(draft.kind, draft.entry?.name, newest?.name);

  const addKind = (kind: string, settings?: object) => {
    const name = freeName(
      titleOf(kind),
      rows.map(({ value }) => partsOf(value).name),
      " ",
    );
    const times = kind === "schedule" && { cron: "0 9 * * *", timezone: valueAt(draft.def, ["timezone"]) ? undefined : timeZone };
    add({ [kind]: { name, ...times, ...settings } });
    // A channel is saved at once, unless that would save other changes with it.
    if (kind in channels) setNewest({ name, saves: !!draft.entry && !draft.dirty });
  };
  const save = useEffectEvent(() => void draft.save());
  useEffect(() => {
    if (newest?.saves) save();
  }, [newest]);

  const folds = (ofChannels: boolean) =>
    rows.map(({ key, path, value, added }, i) => {
      const { kind, name, active } = partsOf(value);
      if (kind in channels !== ofChannels) return null;
      const live = saved.find((trigger) => trigger.kind === kind && trigger.name === name);
      return (
        <Fold
          key={key}
          title={name}
          icon={lookOf(kind).icon}
          summary={live?.schedule?.description ?? live?.watches}
          badge={
            !active ? (
              <Badge>Off</Badge>
            ) : live?.problem ? (
              <Badge tone="bad">Failing</Badge>
            ) : (
              live?.active && (live.last_run_id ? <Badge tone="good">Healthy</Badge> : <Badge>No run yet</Badge>)
            )
          }
          holds={[path]}
          startOpen={added}
          action={<Button small icon={Trash2} label={`Remove ${name}`} onClick={() => remove(i)} />}
        >
          <TriggerSettings at={path} live={live} />
        </Fold>
      );
    });
  return (
    <>
      <Section title="Triggers" hint={hint}>
        <div className="stack tight">
          <Folds>{folds(false)}</Folds>
          <div>
            <Menu icon={Plus} trigger="Add a trigger">
              {kinds
                .filter((kind) => !(kind in channels))
                .map((kind) => (
                  <MenuItem key={kind} icon={lookOf(kind).icon} onClick={() => addKind(kind)}>
                    {titleOf(kind)}
                  </MenuItem>
                ))}
            </Menu>
          </div>
        </div>
      </Section>
      <Section title="Channels" hint="Where people and other programs reach it.">
        <div className="stack tight">
          <Folds>
            {folds(true)}
            {draft.entry && <Clients kind={draft.kind} name={draft.entry.name} />}
          </Folds>
          <div className="row wrap">
            {Object.keys(channels).map((kind) => (
              <Button key={kind} icon={Plus} aria-label={`Connect ${titleOf(kind)}`} onClick={() => setConnecting(kind)}>
                {titleOf(kind)}
              </Button>
            ))}
          </div>
        </div>
        {connecting && (
          <ChannelDialog kind={connecting} onAdd={(settings) => addKind(connecting, settings)} onClose={() => setConnecting(undefined)} />
        )}
      </Section>
    </>
  );
}
