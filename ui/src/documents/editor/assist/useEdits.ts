import type { Editor } from "@tiptap/core";
import { Plugin, PluginKey, type EditorState } from "@tiptap/pm/state";
import { useEffect } from "react";
import { ApiError } from "../../../api/client";
import { get } from "../../../api/hooks";
import { followRun } from "../../../api/stream";
import type { Run } from "../../../api/types";
import { toast } from "../../../kit/toast";
import s from "../Editor.module.css";
import { awaited, forgetEdits, type Awaited } from "../open";
import type { Sources } from "../toMarkdown";
import { blocksOf, place, type Placed } from "./blocks";
import { commit, preview } from "./draw";
import { Edits, type Edit } from "./edits";

/** Shows the edits of the next run that works on this file as they are written, and makes them once it has succeeded. */
export function useEdits(editor: Editor, file: string, sources: Sources) {
  const next = awaited.useValue().find((run) => run.file === file);
  useEffect(() => {
    if (!next) return;
    const edits = new Edits();
    const placed = (list: Edit[], state: EditorState) => (list.length ? place(list, next.blocks, blocksOf(state.doc, sources)) : []);
    const key = new PluginKey("edits");
    editor.registerPlugin(new Plugin({ key, props: { decorations: (state) => preview(state, placed(edits.list(), state)) } }));
    const began = editor.state.doc;
    let shown = false;

    const stop = followRun(
      next.run,
      (events) => {
        events.forEach((event) => edits.see(event));
        const run = events.at(-1)?.run;
        if (run) {
          // Forgotten first, so that nothing can make them again.
          forgetEdits(next.run);
          editor.unregisterPlugin(key);
          return finish(editor, next, run, placed(edits.list(true), editor.state));
        }
        editor.view.dispatch(editor.state.tr);
        const first = shown || editor.state.doc !== began ? null : editor.view.dom.querySelector(`.${s.coming}`);
        first?.scrollIntoView({ block: "nearest" });
        shown ||= !!first;
      },
      { withArguments: true },
    );
    // A stream does not say why it failed.
    get("/runs/{id}", { path: { id: next.run } }).catch(
      (error) => error instanceof ApiError && [404, 410].includes(error.status) && forgetEdits(next.run),
    );
    return () => {
      stop();
      editor.unregisterPlugin(key);
    };
  }, [editor, next, sources]);
  return next;
}

function finish(editor: Editor, { agent }: Awaited, run: Run, placed: Placed[]) {
  const to = `/runs/${run.id}`;
  if (run.status === "cancelled") return toast("Stopped. Nothing was changed.", { tone: "neutral" });
  if (run.status !== "succeeded" && run.status !== "partial_success")
    return toast(`${agent} did not finish. Nothing was changed.`, { tone: "bad", detail: run.error ?? undefined, to });
  if (!placed.length) return toast(`${agent} made no edit here`, { tone: "neutral", detail: run.output?.slice(0, 200), to });
  commit(editor.view, placed);
  const crossed = placed.some(({ edit, replaced }) => replaced.length <= edit.last - edit.first);
  toast(`${agent} has made its edits`, {
    tone: crossed ? "warn" : "good",
    detail: crossed ? "Text that you changed meanwhile is kept beside its new version." : "One undo takes them all back.",
  });
}
