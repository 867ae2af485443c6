import { Link } from "wouter";
import { MemorySetting, remembers } from "../agents/MemorySetting";
import { ModelSetting } from "../agents/ModelSetting";
import { Fold } from "../definitions/Fold";
import { pathOf, useDefinitions } from "../definitions/kinds";
import { Setting, Settings } from "../definitions/Setting";
import { useCurrentDraft } from "../definitions/useDraft";
import { Field } from "../kit/Field";
import { Facts } from "../kit/Page";
import { Notice } from "../kit/states";
import { Bindings, nameOf } from "../tools/Bindings";
import { Mapped, MappedValue } from "./Mapped";
import { savedAgent, type Placed } from "./tree";

const ofModel = ["temperature", "max_tokens", "web_search"];
const elsewhere = ["use", "instructions", "model", "fallback_model", ...ofModel, "memory", "tools", "http_allowlist", "output"];

export function AgentStep({ step, path }: Placed) {
  const draft = useCurrentDraft();
  const [saved, at] = [savedAgent(step), [...path, "agent"]];
  const names = useDefinitions("agent").data?.map(({ name }) => name) ?? [];
  return (
    <>
      {!saved && <Mapped at={[...at, "instructions"]} rows={3} hint="What the agent is for, and how it should work." />}
      <Mapped at={[...path, "prompt"]} rows={2} hint="Its task in this step." />
      <Field label="Agent" hint={saved && <Link to={pathOf("agent", saved)}>Open {saved}</Link>} error={saved && draft.mistakeIn(at)}>
        <select value={saved ?? ""} onChange={(e) => draft.set(at, e.target.value || { instructions: "" })}>
          <option value="">Defined in this step</option>
          {[...new Set([...names, saved ?? []].flat())].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Field>
      <Fold
        plain
        title={saved ? "Input" : "Input, answer and more"}
        holds={[
          [...path, "input"],
          [...at, "output"],
          [...at, "limits"],
          [...at, "knowledge"],
        ]}
      >
        <MappedValue at={[...path, "input"]} label="Input" hint="Data that the model is shown after the prompt." />
        {!saved && <Setting at={[...at, "output"]} label="Answer format" />}
        {!saved && <Settings at={at} except={elsewhere} />}
      </Fold>
    </>
  );
}

/** The model, the memory or the tools of an agent step. Those of a saved agent are changed on its own page. */
export function AgentPart({ part, step, path }: Placed & { part: "model" | "memory" | "tools" }) {
  const [saved, at] = [savedAgent(step), [...path, "agent"]];
  const agent = useDefinitions("agent").data?.find(({ name }) => name === saved)?.definition;
  const key = part === "memory" && <Mapped at={[...path, "memory_key"]} label="Memory key of this step" />;
  if (saved) {
    const facts = {
      model: { Model: agent?.model ?? "Default", Fallback: agent?.fallback_model, Temperature: agent?.temperature },
      memory: { Memory: remembers(agent?.memory) ? `The last ${agent?.memory?.window} exchanges` : "Off" },
      tools: { Tools: agent?.tools?.map(nameOf).join(", ") || "None" },
    };
    return (
      <>
        {agent && <Facts facts={facts[part]} />}
        <Notice>
          <p>
            This belongs to the saved agent <Link to={pathOf("agent", saved)}>{saved}</Link>. Change it there.
          </p>
        </Notice>
        {key}
      </>
    );
  }
  return {
    model: (
      <>
        <ModelSetting at={[...at, "model"]} />
        <ModelSetting at={[...at, "fallback_model"]} />
        <Settings at={at} only={ofModel} />
      </>
    ),
    memory: (
      <>
        <MemorySetting at={[...at, "memory"]} />
        {key}
      </>
    ),
    tools: (
      <>
        <div data-as="value">
          <Bindings at={[...at, "tools"]} />
        </div>
        <Setting
          at={[...at, "http_allowlist"]}
          label="Allowed hosts"
          hint="Where the web tools may go. With none, the workflow’s hosts count."
        />
      </>
    ),
  }[part];
}
