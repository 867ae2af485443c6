import { autocompletion, closeBrackets, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { markdownLanguage } from "@codemirror/lang-markdown";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, MatchDecorator, placeholder, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useEffect, useEffectEvent, useRef } from "react";
import s from "./CodeMirror.module.css";

export interface CodeEditorProps {
  label: string;
  language: keyof typeof languages;
  value: string;
  /** Without it, the text is read-only. */
  onChange?: (value: string) => void;
  /** Fills its parent, a flex column, and numbers its lines. Otherwise it grows with its text. */
  fill?: boolean;
  hint?: string;
  /** Offered after a $, such as $env.SHOP_URL. */
  variables?: readonly string[];
  /** Each new object selects its line, counted from 1, and brings it into view. */
  reveal?: { line: number };
}

const languages = { markdown: () => markdownLanguage, yaml, json: () => [json(), closeBrackets(), bracketMatching()], text: () => [] };

const colours = HighlightStyle.define([
  { tag: [tags.propertyName, tags.link, tags.definition(tags.propertyName)], color: "var(--accent)" },
  { tag: [tags.string, tags.monospace], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null, tags.keyword], color: "var(--warn)" },
  { tag: [tags.comment, tags.processingInstruction, tags.meta], color: "var(--muted)" },
  { tag: [tags.heading, tags.strong], fontWeight: "700" },
  { tag: tags.emphasis, fontStyle: "italic" },
]);

const expression = new MatchDecorator({ regexp: /\{\{.*?\}\}/g, decoration: Decoration.mark({ class: s.expression }) });
const expressions = ViewPlugin.define(
  (view) => ({
    marks: expression.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = expression.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

/** Left to type over a selection, the browser carries its colours on in a style attribute, which the content security policy refuses. */
const typingOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { from, to } = view.state.selection.main;
    if (inputType !== "insertText" || !data || from === to || view.state.readOnly) return false;
    const insert = () => view.state.update(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    if (!view.state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, insert))) view.dispatch(insert());
    return true;
  },
});

const fromOutside = Annotation.define<true>();
const nonce = document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.content ?? "";

export default function CodeMirror({ label, language, value, onChange, fill, hint = "", variables = [], reveal }: CodeEditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const readOnly = !onChange;
  const current = useEffectEvent(() => value);
  const changed = useEffectEvent((update: ViewUpdate) => {
    if (update.docChanged && !update.transactions[0]?.annotation(fromOutside)) onChange?.(update.state.doc.toString());
  });
  const complete = useEffectEvent<CompletionSource>((context) => {
    const word = context.matchBefore(/\$[\w.]*/);
    return word && { from: word.from, options: variables.map((label) => ({ label })) };
  });

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: current(),
      extensions: [
        EditorView.cspNonce.of(nonce),
        typingOver,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        // Wrapped lines would hide the indentation that a page of YAML is read by.
        fill && language === "yaml" ? [] : EditorView.lineWrapping,
        EditorView.updateListener.of((update) => changed(update)),
        EditorState.readOnly.of(readOnly),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
        autocompletion({ override: [(context) => complete(context)], icons: false }),
        [history(), placeholder(hint), syntaxHighlighting(colours), expressions, languages[language](), fill ? lineNumbers() : []],
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label, language, readOnly, fill, hint]);

  useEffect(() => {
    const editor = view.current;
    const old = editor?.state.doc.toString() ?? value;
    if (!editor || old === value) return;
    // Only what differs is replaced, which keeps the cursor and the scroll position.
    let [from, tail] = [0, 0];
    while (old[from] === value[from]) from++;
    while (from + tail < Math.min(old.length, value.length) && old.at(-1 - tail) === value.at(-1 - tail)) tail++;
    editor.dispatch({
      changes: { from, to: old.length - tail, insert: value.slice(from, value.length - tail) },
      annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
    });
  }, [value]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || !reveal) return;
    const { from, to } = editor.state.doc.line(Math.min(reveal.line, editor.state.doc.lines));
    editor.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    editor.focus();
  }, [reveal]);

  return <div ref={parent} className={`${s.editor} ${fill ? s.fill : s.boxed}`} />;
}
