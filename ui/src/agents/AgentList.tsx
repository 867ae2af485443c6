import { Bot, MessageSquare } from "lucide-react";
import { useMe } from "../account/me";
import { DefinitionList } from "../definitions/DefinitionList";
import { Avatar, displayName } from "../kit/Avatar";
import { Button } from "../kit/Button";
import { Badge } from "../kit/states";
import { Time } from "../kit/Time";
import { openChat } from "../shell/panels";

export function AgentList() {
  const builds = useMe().is("builder");
  return (
    <DefinitionList
      kind="agent"
      icon={Bot}
      alias={({ name, definition }) => displayName(name, definition.identity)}
      columns={[
        {
          title: "Name",
          grow: true,
          cell: ({ name, built_in, definition: { identity, active, description } }) => (
            <span className="row">
              <Avatar name={name} identity={identity} size={22} />
              <span className="clip">{displayName(name, identity)}</span>
              {!active && <Badge>Off</Badge>}
              {built_in && <Badge>Built in</Badge>}
              <small className="grow clip">{description}</small>
            </span>
          ),
        },
        builds && {
          title: "Model",
          minor: true,
          cell: ({ definition }) => <span className="muted">{definition.model ?? "Default"}</span>,
        },
        builds && { title: "Tools", minor: true, number: true, cell: ({ definition }) => definition.tools?.length ?? 0 },
        builds && { title: "Changed", minor: true, cell: ({ created_at }) => <Time at={created_at} /> },
        {
          title: "Chat",
          untitled: true,
          cell: ({ name, definition }) => (
            <Button
              small
              icon={MessageSquare}
              label={`Chat with ${name}`}
              disabled={!definition.active}
              onClick={() => openChat({ agent: name })}
            />
          ),
        },
      ]}
    >
      {builds
        ? "An agent has instructions, a model and tools. Start from a blank one or a template."
        : "The agents that you may use will be listed here."}
    </DefinitionList>
  );
}
