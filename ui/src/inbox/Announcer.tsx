import { useEffect, useRef } from "react";
import { useMe } from "../account/me";
import { refresh, useGet } from "../api/hooks";
import { checkReach, reached } from "../api/reach";
import { follow, watched } from "../api/stream";
import { statusTones } from "../kit/states";
import { toast } from "../kit/toast";
import { endings, gist, nameOf } from "../runs/words";
import { isNews, pathOf, type Notification } from "./waiting";

const announce = (n: Notification) => toast(n.title, { tone: "accent", detail: n.body.slice(0, 140), to: pathOf(n) });

/** The runs that Errand has itself sent word of, as it does at the end of a trigger's. */
const reported = new Set<string>();

function onEvent(n: Notification, type: string) {
  reached();
  if (type === "unread") return void refresh("/notifications", "/approvals");
  if (!n.from && n.link?.kind === "run") reported.add(n.link.id);
  if (isNews(n)) announce(n);
  // A request that appears on the page or in the chat needs no toast.
  else setTimeout(() => document.querySelector(`[data-request="${n.link?.id}"]`)?.checkVisibility() || announce(n), 1500);
}

/** Shows a toast for each new notification, and for each of the user's runs that ends out of sight. */
export function Announcer() {
  useEffect(() => follow("/notifications/events", ["notification", "unread"], onEvent, checkReach), []);

  const query = { user_id: useMe().id, top_level: true };
  const runs = useGet("/history", { query }, { refetchInterval: 10_000 }).data?.items;
  const told = useRef<Set<string>>(undefined);
  useEffect(() => {
    if (!runs) return;
    const ended = runs.filter((run) => run.ended_at);
    const fresh = ended.filter(
      (run) =>
        told.current?.has(run.id) === false &&
        !["chat", "demo"].includes(run.trigger) &&
        run.status !== "cancelled" &&
        !reported.has(run.id) &&
        !watched.has(run.id),
    );
    told.current = new Set(ended.map((run) => run.id));
    const failed = fresh.filter((run) => run.status !== "succeeded").length;
    if (fresh.length > 2) {
      const detail = failed ? `${failed} did not succeed` : undefined;
      return toast(`${fresh.length} runs finished`, { tone: failed ? "warn" : "good", detail, to: "/runs" });
    }
    for (const run of fresh)
      toast(`${nameOf(run)} ${endings[run.status]}`, { tone: statusTones[run.status], detail: gist(run.preview), to: `/runs/${run.id}` });
  }, [runs]);
  return null;
}
