import { Command } from "cmdk";
import { Database, FileText, MessageSquare, Plus, Workflow } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { useMe } from "../account/me";
import { useAll } from "../api/hooks";
import { pathOf, useDefinitions } from "../definitions/kinds";
import { Avatar, displayName } from "../kit/Avatar";
import { Modal } from "../kit/Dialog";
import s from "./Palette.module.css";
import { openChat, paletteOpen } from "./panels";
import { sections } from "./sections";

const close = () => paletteOpen.set(false);

/** Reaches any page, agent, workflow or entity from the keyboard. */
export default function Palette() {
  const me = useMe();
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  const agents = useDefinitions("agent").data ?? [];
  const workflows = useDefinitions("workflow").data ?? [];
  const entities = useAll("/records").data ?? [];
  const item = (icon: ReactNode, title: string, note: string, act: string | (() => void), { name = "", always = false } = {}) => (
    <Command.Item
      key={title + note + name}
      value={always ? "search" : `${title} ${note} ${name}`}
      forceMount={always}
      onSelect={() => {
        close();
        if (typeof act === "string") navigate(act);
        else act();
      }}
    >
      {icon}
      <span className="grow clip">{title}</span>
      <small>{note}</small>
    </Command.Item>
  );
  return (
    <Modal aria-label="Go to" className={s.palette} closedby="any" onClose={close}>
      <Command label="Go to" loop>
        <Command.Input placeholder="Go to a page, an agent, a workflow…" value={typed} onValueChange={setTyped} />
        <Command.List>
          {sections.filter((section) => me.is(section.role)).map(({ icon: Icon, title, path }) => item(<Icon />, title, "", path))}
          {me.is("builder") && ["agent", "workflow"].map((kind) => item(<Plus />, `New ${kind}`, "", `/${kind}s/+`))}
          {agents.map(({ name, definition: { identity } }) =>
            item(<Avatar name={name} identity={identity} size={18} />, displayName(name, identity), "Agent", pathOf("agent", name), {
              name,
            }),
          )}
          {workflows.map(({ name }) => item(<Workflow />, name, "Workflow", pathOf("workflow", name)))}
          {entities.map(({ name }) => item(<Database />, name, "Records", `/records/${name}`))}
          {typed &&
            agents.map(({ name, definition }) =>
              item(<MessageSquare />, `Chat with ${displayName(name, definition.identity)}`, "", () => openChat({ agent: name }), { name }),
            )}
          {typed &&
            item(<FileText />, `Search documents for “${typed}”`, "", `/documents?q=${encodeURIComponent(typed)}`, { always: true })}
        </Command.List>
      </Command>
    </Modal>
  );
}
