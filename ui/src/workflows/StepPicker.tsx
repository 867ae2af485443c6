import { Command } from "cmdk";
import { X, type LucideIcon } from "lucide-react";
import { useState } from "react";
import { Button } from "../kit/Button";
import { Modal } from "../kit/Dialog";
import { label } from "../kit/format";
import { Load } from "../kit/states";
import { byCategory, headingOf, listed, useToolCatalogue, type CatalogueTool } from "../tools/catalogue";
import { begins, gist, iconOf } from "../tools/describe";
import s from "../tools/ToolPicker.module.css";
import { kinds } from "./kinds";
import type { Step } from "./tree";

interface Choice {
  group: string;
  icon: LucideIcon;
  title: string;
  does?: string;
  /** More words that find it. */
  also?: string;
  step: Step;
}

const ofTool = (tool: CatalogueTool): Choice => ({
  group: tool.category,
  icon: iconOf(tool),
  title: tool.name,
  does: gist(tool.description),
  also: tool.name.replaceAll("_", " "),
  step: {
    name: label(tool.name.replace(/[-/]/g, " ")),
    [tool.source === "agent" || tool.source === "workflow" ? tool.source : "tool"]: tool.name,
  },
});

const ofKinds = Object.entries(kinds)
  .filter(([kind]) => kind !== "tool")
  .map(([kind, { icon, title, does, blank }]): Choice => ({
    group: "Steps",
    icon,
    title,
    does,
    also: `${kind} ${{ router: "if switch", delay: "wait", set: "edit fields", ai: "llm prompt" }[kind] ?? ""}`,
    step: { name: title, ...blank },
  }));

/** A dialog to choose a new step among the kinds, the tools, and the saved agents and workflows. */
export function StepPicker({ onPick, onClose }: { onPick: (step: Step) => void; onClose: () => void }) {
  const catalogue = useToolCatalogue();
  const [typed, setTyped] = useState("");
  const has = (text: string) =>
    typed
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.toLowerCase().includes(word));
  const rank = (c: Choice) => (begins(`${c.title} ${c.also}`, typed) ? 2 : Number(has(`${c.title} ${c.also} ${c.group} ${c.does}`)));
  const tools = byCategory(catalogue.data ?? []).flatMap(([, own]) => own.map(ofTool));
  const ranked = Map.groupBy([...ofKinds, ...tools], rank);
  const found = [2, 1].flatMap((n) => ranked.get(n) ?? []);
  return (
    <Modal aria-label="Add a step" className={s.picker} closedby="any" onClose={onClose}>
      <Command label="Search steps" loop shouldFilter={false}>
        <div className={s.head}>
          <Command.Input placeholder="Search steps, tools and agents…" value={typed} onValueChange={setTyped} />
          <Button small icon={X} label="Close" onClick={onClose} onKeyDown={(e) => e.stopPropagation()} />
        </div>
        <Command.List label="Steps">
          {[...Map.groupBy(found, ({ group }) => group)].map(([group, choices]) => (
            <Command.Group key={group} heading={headingOf(group, choices.length)}>
              {choices.slice(0, listed).map(({ icon: Icon, title, does, step }) => (
                <Command.Item
                  key={title}
                  value={`${group} ${title}`}
                  onSelect={() => {
                    onClose();
                    onPick(step);
                  }}
                >
                  <Icon />
                  <b className="clip">{title}</b>
                  <small className="grow clip">{does}</small>
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
        <Load query={catalogue}>{() => !found.length && <p className={s.none}>Nothing matches.</p>}</Load>
      </Command>
    </Modal>
  );
}
