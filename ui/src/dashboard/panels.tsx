import type { ReactNode } from "react";
import { Link } from "wouter";
import { pathOf } from "../definitions/kinds";
import { count, money, sentence } from "../kit/format";
import { Badge, type Tone } from "../kit/states";
import { Time } from "../kit/Time";
import { useKnownAs } from "../runs/useKnownAs";
import { nameOf } from "../runs/words";
import type { Board } from "./Dashboard";
import s from "./Dashboard.module.css";

export const Panel = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className={`card ${s.panel}`} aria-label={title}>
    <h2>{title}</h2>
    {children}
  </section>
);

/** A name and a figure over a bar. The bar only repeats the figure. */
const Measure = ({ name, figure, share, tone }: { name: ReactNode; figure: string; share: number; tone: Tone }) => (
  <li className={s.measure} data-tone={tone}>
    <span className="clip">{name}</span>
    <small>{figure}</small>
    <svg aria-hidden>
      <rect width="100%" />
      <rect width={`${Math.min(share, 1) * 100}%`} />
    </svg>
  </li>
);

const KnownAs = (of: { workflow?: string; agent?: string }) => useKnownAs()(of);

export const TopAgents = ({ agents }: { agents: Board["top_agents"] }) => (
  <Panel title="Top agents">
    {agents.length ? (
      <ol>
        {agents.map(({ agent = "", workflow, sessions }) => {
          const to = `/runs?${new URLSearchParams(workflow ? { workflow } : { agent })}`;
          const share = sessions / (agents[0]?.sessions || 1);
          return (
            <Measure
              key={to}
              name={
                <Link to={to}>
                  <KnownAs {...(workflow ? { workflow } : { agent })} />
                </Link>
              }
              figure={count(sessions)}
              share={share}
              tone="accent"
            />
          );
        })}
      </ol>
    ) : (
      <p className="muted">The agents and workflows with the most sessions will be listed here.</p>
    )}
  </Panel>
);

export const Spending = ({ spend }: { spend: Board["spend"] }) => (
  <Panel title="Spend">
    <dl className={s.spend}>
      <div>
        <dt>Today</dt>
        <dd>{money(spend.today_usd)}</dd>
      </div>
      <div>
        <dt>This month</dt>
        <dd>{money(spend.this_month_usd)}</dd>
      </div>
    </dl>
    {spend.budgets.length ? (
      <ul>
        {spend.budgets.map(({ name, period, spent_usd, cap_usd }, i) => {
          const share = spent_usd / cap_usd;
          const figure = `${money(spent_usd)} of ${money(cap_usd)} a ${period}`;
          return (
            <Measure key={i} name={name} figure={figure} share={share} tone={share >= 0.95 ? "bad" : share >= 0.75 ? "warn" : "good"} />
          );
        })}
      </ul>
    ) : (
      <p className="muted">No budget is set.</p>
    )}
  </Panel>
);

export function TriggerHealth({ triggers: { healthy, failing, paused, problems } }: { triggers: Board["triggers"] }) {
  return (
    <Panel title="Triggers">
      <div className="row wrap">
        {failing > 0 && <Badge tone="bad">{count(failing)} failing</Badge>}
        {healthy > 0 && <Badge tone="good">{count(healthy)} active</Badge>}
        {paused > 0 && <Badge>{count(paused)} paused</Badge>}
        {failing + healthy + paused === 0 && <p className="muted">Nothing starts by itself yet.</p>}
      </div>
      {problems.length > 0 && (
        <ul>
          {problems.map((trigger) => (
            <li key={trigger.id}>
              <Link to={pathOf(trigger.workflow ? "workflow" : "agent", nameOf(trigger))}>
                <KnownAs agent={trigger.agent} workflow={trigger.workflow} />: {trigger.name}
              </Link>{" "}
              {trigger.since && (
                <small>
                  · <Time at={trigger.since} />
                </small>
              )}
              <p className="muted">{sentence(trigger.problem)}</p>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
