import { CircleAlert, CircleCheck, Info, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { Button } from "./Button";
import type { Tone } from "./states";
import { createStore } from "./store";
import s from "./toast.module.css";

interface Options {
  tone?: Tone;
  detail?: string;
  /** A page that the toast links to. */
  to?: string;
  action?: { label: string; onClick: () => void };
}

type Toast = Options & { id: number; title: string };

const shown = createStore<Toast[]>([]);
const dismiss = (id: number) => shown.set(shown.get().filter((t) => t.id !== id));
let lastId = 0;

/** It takes the place of one that says the same. */
export function toast(title: string, options: Options = {}) {
  const others = shown.get().filter((t) => t.title !== title || t.detail !== options.detail || t.to !== options.to);
  shown.set([...others.slice(-3), { tone: "good", ...options, title, id: ++lastId }]);
}

export function Toasts() {
  const toasts = shown.useValue();
  const region = useRef<HTMLElement>(null);
  // Showing it again puts it above any dialog that has opened since.
  useEffect(() => {
    region.current?.hidePopover();
    region.current?.showPopover();
  }, [toasts]);
  return (
    <section ref={region} popover="manual" aria-label="Messages" aria-live="polite" className={s.toasts}>
      {toasts.map((t) => (
        <Shown key={t.id} {...t} />
      ))}
    </section>
  );
}

function Shown({ id, title, detail, tone, to, action }: Toast) {
  const [held, setHeld] = useState(false);
  const ms = tone === "good" && !to && !action ? 3000 : 8000;
  useEffect(() => {
    if (held) return;
    const timer = setTimeout(() => dismiss(id), ms);
    return () => clearTimeout(timer);
  }, [id, ms, held]);
  const Icon = tone === "good" ? CircleCheck : tone === "bad" || tone === "warn" ? CircleAlert : Info;
  return (
    <div
      className={s.toast}
      data-tone={tone}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onClick={() => dismiss(id)}
    >
      <Icon />
      <div className="grow">
        {to ? <Link to={to}>{title}</Link> : title}
        {detail && <small>{detail}</small>}
      </div>
      {action && (
        <Button small onClick={action.onClick}>
          {action.label}
        </Button>
      )}
      <Button small icon={X} label="Dismiss" />
    </div>
  );
}
