import { CircleAlert, CircleCheck, CloudOff, Info, Lock, SearchX, type LucideIcon } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { ApiError } from "../api/client";
import { queries } from "../api/hooks";
import type { Run } from "../api/types";
import { Button, Spinner } from "./Button";
import { label } from "./format";
import s from "./states.module.css";

export type Tone = "neutral" | "accent" | "good" | "warn" | "bad";

export const Badge = ({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) => (
  <span className={s.badge} data-tone={tone}>
    {children}
  </span>
);

export const statusTones: Record<Run["status"], Tone> = {
  queued: "neutral",
  running: "accent",
  waiting: "warn",
  succeeded: "good",
  partial_success: "warn",
  limited: "warn",
  failed: "bad",
  cancelled: "neutral",
};

export const RunStatus = ({ status }: { status: Run["status"] }) => (
  <Badge tone={statusTones[status]}>
    <i className={status === "running" ? s.pulse : undefined} />
    {label(status)}
  </Badge>
);

export function Notice({ tone = "accent", action, children }: { tone?: Tone; action?: ReactNode; children: ReactNode }) {
  return (
    <div className={s.notice} data-tone={tone} role={tone === "bad" ? "alert" : undefined}>
      {tone === "bad" || tone === "warn" ? <CircleAlert /> : tone === "good" ? <CircleCheck /> : <Info />}
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}

/** An error with the mistakes that it lists, or nothing. */
export function Failure({ error }: { error: Error | null | undefined }) {
  if (!error) return null;
  const mistakes = error instanceof ApiError ? error.mistakes.filter((m) => !error.message.includes(m.message)) : [];
  return (
    <Notice tone="bad">
      {error.message}
      {mistakes.length > 0 && (
        <ul>
          {mistakes.map((m, i) => (
            <li key={i}>
              {m.path && !m.path.startsWith("rows[") && <code>{m.path}</code>} {m.message}
            </li>
          ))}
        </ul>
      )}
    </Notice>
  );
}

/** Fills a place where there is nothing to show. Its text says what would be here, and its action how to get there. */
export const Empty = ({
  icon: Icon,
  title,
  action,
  children,
}: {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}) => (
  <div className={s.empty}>
    <span>
      <Icon />
    </span>
    <h2>{title}</h2>
    {children && <p>{children}</p>}
    {action && <div className="row wrap">{action}</div>}
  </div>
);

/** It appears only after a moment, so a quick answer shows no flash. */
export const Loading = () => (
  <div role="status" aria-label="Loading" className={s.loading}>
    <Spinner />
  </div>
);

export interface Loadable<T> {
  data: T | undefined;
  error: Error | null;
  refetch: () => unknown;
}

/** Shows a query's data, or why there is none. With `empty`, that stands in for a list with no items. */
export function Load<T>({ query, empty, children }: { query: Loadable<T>; empty?: ReactNode; children: (data: T) => ReactNode }) {
  const { data, error, refetch } = query;
  const status = error instanceof ApiError ? error.status : 0;
  if (status === 404 || status === 410)
    return (
      <Empty icon={SearchX} title={status === 410 ? "No longer kept" : "Not found"}>
        {error?.message}
      </Empty>
    );
  if (status === 403)
    return (
      <Empty icon={Lock} title="You don’t have access">
        {error?.message}
      </Empty>
    );
  // What was read earlier stays on screen through a passing fault, since it may be under edit.
  if (data !== undefined && (status < 400 || status >= 500)) return empty && Array.isArray(data) && !data.length ? empty : children(data);
  if (!error) return <Loading />;
  const again = () => {
    refetch();
    // Whatever broke this has probably broken the other panels too.
    void queries.refetchQueries({ type: "active", predicate: ({ state }) => state.status === "error" }, { cancelRefetch: false });
  };
  return (
    <Empty icon={CloudOff} title="This could not be loaded" action={<Button onClick={again}>Try again</Button>}>
      {error.message}
    </Empty>
  );
}

/** Ends a list from usePages, and fetches the next page as it comes into view. */
export function More({
  query,
}: {
  query: { hasNextPage: boolean; isFetching: boolean; error: Error | null; fetchNextPage: () => unknown };
}) {
  const { hasNextPage, isFetching, error, fetchNextPage } = query;
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!end.current || isFetching || error) return;
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && fetchNextPage());
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [hasNextPage, isFetching, error, fetchNextPage]);
  return (
    hasNextPage && (
      <div ref={end} className={s.more}>
        <Button small variant="ghost" busy={isFetching} onClick={() => fetchNextPage()}>
          Show more
        </Button>
      </div>
    )
  );
}
