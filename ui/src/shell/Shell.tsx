import { CloudOff, Lock } from "lucide-react";
import { lazy, Suspense, useEffect, useRef, type CSSProperties } from "react";
import { useLocation } from "wouter";
import { useMe } from "../account/me";
import { WayBack } from "../account/wayBack";
import { unreachable } from "../api/reach";
import { Announcer } from "../inbox/Announcer";
import { classes } from "../kit/format";
import { Page } from "../kit/Page";
import { Empty, Loading } from "../kit/states";
import { useShortcut } from "../kit/useShortcut";
import { Boundary } from "./Boundary";
import { NoSuchPage } from "./NoSuchPage";
import { chatOpen, chatWidth, focusComposer, narrow, paletteOpen, sidebarOpen } from "./panels";
import { isWithin, sections } from "./sections";
import s from "./Shell.module.css";
import { Sidebar } from "./Sidebar";

const ChatPanel = lazy(() => import("../chat/ChatPanel"));
const Palette = lazy(() => import("./Palette"));

export function Shell() {
  const [location] = useLocation();
  const [chatting, browsing, searching, width] = [
    chatOpen.useValue(),
    sidebarOpen.useValue(),
    paletteOpen.useValue(),
    chatWidth.useValue(),
  ];
  const shownFor = useRef(location);
  useShortcut("k", () => paletteOpen.set(!paletteOpen.get()));
  useShortcut("j", () => {
    chatOpen.set(!chatting);
    if (!chatting) focusComposer();
    else if (document.activeElement?.closest("aside")) requestAnimationFrame(() => document.querySelector("main")?.focus());
  });
  useEffect(() => {
    if (shownFor.current === location) return;
    shownFor.current = location;
    sidebarOpen.set(false);
    // A link in the chat leads to a page that the chat would cover.
    if (narrow.matches && document.activeElement?.closest("aside a")) chatOpen.set(false);
  }, [location]);

  return (
    <div className={classes(s.shell, chatting && s.chatting, browsing && s.browsing)} style={{ "--chat": `${width}px` } as CSSProperties}>
      <button className={s.skip} onClick={() => document.querySelector("main")?.focus()}>
        Skip to the page
      </button>
      <Unreachable />
      <div className={s.sidebar} onKeyDown={(e) => e.key === "Escape" && sidebarOpen.set(false)}>
        <Sidebar />
      </div>
      <div className={s.scrim} onClick={() => sidebarOpen.set(false)} />
      <main className={s.main} tabIndex={-1}>
        <Boundary resetKey={location}>
          <Suspense fallback={<Loading />}>
            <Centre location={location} />
          </Suspense>
        </Boundary>
      </main>
      <aside aria-label="Chat" className={s.chat} hidden={!chatting}>
        <Handle width={width} />
        <Boundary resetKey={location}>
          <Suspense fallback={<Loading />}>
            <ChatPanel />
          </Suspense>
        </Boundary>
      </aside>
      <Suspense>{searching && <Palette />}</Suspense>
      <Announcer />
    </div>
  );
}

function Unreachable() {
  return (
    unreachable.useValue() && (
      <p role="alert" className={s.unreachable}>
        <CloudOff /> Errand cannot be reached. Trying again…
      </p>
    )
  );
}

function Centre({ location }: { location: string }) {
  const me = useMe();
  const section = sections.find(({ path }) => isWithin(location, path));
  if (location === "/sign-in") return <WayBack />;
  if (!section) return <NoSuchPage />;
  if (me.is(section.role)) return <section.pages />;
  return (
    <Page title={section.title}>
      <Empty icon={Lock} title="You don’t have access">
        This takes the role {section.role}. An administrator can give it to you.
      </Empty>
    </Page>
  );
}

const [least, most] = [320, 720];
const resize = (width: number) => chatWidth.set(Math.round(Math.min(most, Math.max(least, width))));

const Handle = ({ width }: { width: number }) => (
  <div
    role="separator"
    aria-label="Width of the chat"
    aria-orientation="vertical"
    aria-valuenow={width}
    aria-valuemin={least}
    aria-valuemax={most}
    tabIndex={0}
    className={s.handle}
    onPointerDown={(e) => e.currentTarget.setPointerCapture(e.pointerId)}
    onPointerMove={(e) => e.currentTarget.hasPointerCapture(e.pointerId) && resize(innerWidth - e.clientX - 12)}
    onKeyDown={(e) => resize(width + ({ ArrowLeft: 20, ArrowRight: -20 }[e.key] ?? 0))}
  />
);
