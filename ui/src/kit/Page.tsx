import { ChevronRight, Menu as MenuIcon, MessageSquare } from "lucide-react";
import { Fragment, type KeyboardEvent, type ReactNode } from "react";
import { Link } from "wouter";
import { chatOpen, sidebarOpen } from "../shell/panels";
import { Button } from "./Button";
import { classes } from "./format";
import s from "./Page.module.css";
import { Load, type Loadable } from "./states";

interface PageProps {
  title: string;
  /** The pages above this one. */
  trail?: { label: string; to: string }[];
  /** Follows the title, such as a status. */
  badge?: ReactNode;
  actions?: ReactNode;
  /** A bar under the title, for Tabs or filters. */
  bar?: ReactNode;
  /** Stays at the bottom, such as a SaveBar. */
  footer?: ReactNode;
  /** narrow suits forms. full has no padding, for tables. fill does not scroll either, for canvases, editors and virtual lists. */
  layout?: "narrow" | "wide" | "full" | "fill";
  children: ReactNode;
}

/** The centre panel. Its body is the container named "page". */
export function Page({ title, trail = [], badge, actions, bar, footer, layout = "wide", children }: PageProps) {
  const chatting = chatOpen.useValue();
  return (
    <>
      <title>{`${title} · Errand`}</title>
      <header className={s.head}>
        <Button className={s.opener} icon={MenuIcon} label="Open the sidebar" onClick={() => sidebarOpen.set(true)} />
        <div className={s.title}>
          {trail.map(({ label, to }) => (
            <Fragment key={to}>
              <Link to={to} className="clip">
                {label}
              </Link>
              <ChevronRight />
            </Fragment>
          ))}
          <div className={s.name}>
            <h1 className="clip">{title}</h1>
            {badge}
          </div>
        </div>
        {actions && <div className={s.actions}>{actions}</div>}
        {!chatting && <Button icon={MessageSquare} label="Open the chat" onClick={() => chatOpen.set(true)} />}
      </header>
      {bar && <div className={s.bar}>{bar}</div>}
      <div className={classes(s.body, s[layout])} tabIndex={layout === "fill" ? undefined : 0}>
        {children}
      </div>
      {footer}
    </>
  );
}

/** Stands in for a page whose subject is still loading, or could not be loaded. */
export const PendingPage = ({ query, ...page }: Pick<PageProps, "title" | "trail"> & { query: Loadable<unknown> }) => (
  <Page {...page}>
    <Load query={query}>{() => null}</Load>
  </Page>
);

export const Section = ({
  title,
  hint,
  actions,
  children,
}: {
  title: string;
  hint?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}) => (
  <section className="stack" aria-label={title}>
    <div className={s.heading}>
      <h2>{title}</h2>
      {hint && <p className="muted">{hint}</p>}
      {actions && <div className="row">{actions}</div>}
    </div>
    {children}
  </section>
);

// On a phone the chosen tab may lie past the edge.
function reveal(tab: HTMLButtonElement) {
  const list = tab.parentElement as HTMLElement;
  const observer = new ResizeObserver(() => list.scrollTo({ left: tab.offsetLeft - list.offsetLeft - 80 }));
  observer.observe(list);
  return () => observer.disconnect();
}

/** Keep the choice in the URL with useParam("tab", …). */
export function Tabs<T extends string>({
  tabs,
  value,
  onChange,
}: {
  tabs: Partial<Record<T, ReactNode>>;
  value: string;
  onChange: (tab: T) => void;
}) {
  const keys = (Object.keys(tabs) as T[]).filter((key) => tabs[key]);
  const step = (event: KeyboardEvent<HTMLElement>) => {
    const by = { ArrowRight: 1, ArrowLeft: keys.length - 1 }[event.key];
    const next = by && event.currentTarget.children[(keys.indexOf(value as T) + by) % keys.length];
    if (!(next instanceof HTMLElement)) return;
    next.focus();
    next.click();
  };
  return (
    <div role="tablist" className={s.tabs} onKeyDown={step}>
      {keys.map((key) => (
        <button
          key={key}
          type="button"
          ref={key === value ? reveal : undefined}
          role="tab"
          aria-selected={key === value}
          tabIndex={key === value ? 0 : -1}
          onClick={() => onChange(key)}
        >
          {tabs[key]}
        </button>
      ))}
    </div>
  );
}

/** Named values. Those that are null, undefined or false are left out. */
export const Facts = ({ facts }: { facts: Record<string, ReactNode> }) => (
  <dl className={s.facts}>
    {Object.entries(facts).map(
      ([name, value]) =>
        value != null &&
        value !== false && (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ),
    )}
  </dl>
);
