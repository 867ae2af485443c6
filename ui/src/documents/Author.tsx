import { Link } from "wouter";
import { useUserName } from "../account/me";
import type { Schemas } from "../api/types";

/** Who made a change: a person, or an agent with a link to its run. */
export function Author({ by }: { by: Schemas["By"] }) {
  const user = useUserName()(by.user_id);
  if (!by.agent) return user;
  const name = by.agent.replace(/^workflow:/, "");
  return (
    <span>
      {by.run_id ? <Link to={`/runs/${by.run_id}`}>{name}</Link> : name} for {user}
    </span>
  );
}
