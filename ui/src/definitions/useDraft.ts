import { hashKey } from "@tanstack/react-query";
import { produce } from "immer";
import { createContext, use, useCallback, useMemo, useState } from "react";
import { api, ApiError, body, type Mistake } from "../api/client";
import { get, queries, refresh, useAction } from "../api/hooks";
import { sentence } from "../kit/format";
import { toast } from "../kit/toast";
import { useLeaveWarning } from "../kit/useLeaveWarning";
import { halfTypedIn } from "./halfTyped";
import { routeOf, type Definitions, type Entry, type Kind } from "./kinds";
import { isBelow, parsePath, pathText, setAt, toPath, valueAt, type Path } from "./path";

/**
 * Saves a definition over the version that it was edited from: 0 for a new one, and -1 for whichever there is.
 * If it was typed as YAML, give that text, since only the server knows where 1.50 is a number and where it is text.
 */
export async function saveDefinition<K extends Kind>(
  kind: K,
  definition: Definitions[K],
  basedOn: number,
  text = JSON.stringify(definition),
) {
  if (!definition.name) throw new ApiError(422, { detail: "nothing was saved", errors: [{ location: "name", message: "give it a name" }] });
  const route = `${routeOf(kind)}/{name}` as const;
  const path = { name: definition.name };
  const applied = await body(api.PUT(route, { params: { path, query: { based_on: basedOn } }, body: text, bodySerializer: () => text }));
  // The server has filled in defaults, and hidden what is confidential.
  const entry = (await get(route, { path })) as Entry<K>;
  queries.setQueryData([route, { path }], entry);
  return { entry, warnings: (applied.warnings ?? []).map((w): Mistake => ({ path: w.path ?? "", message: sentence(w.message) })) };
}

/**
 * Edits to a definition, which the server checks when they are saved. Give it the stored entry, or a blank for a
 * new one, and give the component the definition's name as its key. Until the first edit it follows the entry.
 */
export function useDraft<K extends Kind>(kind: K, source: Entry<K> | Definitions[K]) {
  type Def = Definitions[K];
  // The caller hears of a save a moment later, and the version before it must not show meanwhile.
  const [saved, setSaved] = useState<Entry<K>>();
  const entry = "definition" in source ? (saved && saved.version > source.version ? saved : source) : undefined;
  const stored = entry?.definition ?? (source as Def);
  const version = entry?.version ?? 0;
  const [edited, setEdited] = useState<{ def: Def; basedOn: number }>();
  const [flagged, setFlagged] = useState<Record<string, string>>({});
  /** It changes when the draft is discarded, so that controls forget what was half typed. */
  const [generation, setGeneration] = useState(0);
  const def = edited?.def ?? stored;
  const unreadable = useMemo(
    () => [...Object.entries(flagged).map(([path, message]) => ({ path, message })), ...halfTypedIn(edited?.def)],
    [flagged, edited?.def],
  );

  const action = useAction(
    async ({ basedOn, sent, text }: { basedOn: number; sent: Def; text?: string }) => {
      const errors = unreadable.map(({ path, message }) => ({ location: path, message }));
      if (errors.length) throw new ApiError(422, { detail: "nothing was saved", errors });
      const result = await saveDefinition(kind, sent, basedOn, text);
      // The page of a new definition is about to be left, and its save bar with it.
      if (!basedOn) for (const { message } of result.warnings) toast(message, { tone: "warn" });
      return { ...result, sent };
    },
    // What was typed while the save was under way stays in the draft.
    {
      inline: true,
      then: ({ entry, sent }) => {
        setSaved(entry);
        setEdited((now) => (now && now.def !== sent ? { ...now, basedOn: entry.version } : undefined));
      },
    },
  );
  const changed = useMemo(() => def !== stored && hashKey([def]) !== hashKey([stored]), [def, stored]);
  const dirty = changed || unreadable.length > 0;
  useLeaveWarning(dirty);

  /** Change the copy in place, or return a whole new definition. */
  const edit = (recipe: (def: Def) => Def | void) =>
    setEdited((now) => ({ def: produce(now?.def ?? stored, recipe), basedOn: now?.basedOn ?? version }));
  // The server's word on a value stands until that is changed.
  const stands = ({ path }: Mistake) => valueAt(def, parsePath(path)) === valueAt(action.variables?.sent, parsePath(path));
  const mistakes = [
    ...unreadable,
    ...(action.error instanceof ApiError
      ? action.error.mistakes.filter((m) => stands(m) && !unreadable.some(({ path }) => path === m.path))
      : []),
  ];
  const save = (basedOn: number, text?: string) =>
    action.mutateAsync({ basedOn, sent: def, text }).then(
      ({ entry }) => entry,
      () => undefined,
    );

  return {
    kind: kind as Kind,
    def,
    entry,
    dirty,
    generation,
    edit,
    mistakes,
    readOnly: entry?.may_change === false,
    saving: action.isPending,
    error: action.error,
    warnings: action.data?.warnings ?? [],
    set: (at: Path | string, value: unknown) => edit((copy) => setAt(copy, toPath(at), value)),
    /** Removes a key, and with the last one its mapping. */
    unset: (path: Path) =>
      edit((copy) => {
        setAt(copy, path, undefined);
        if (!Object.keys(valueAt(copy, path.slice(0, -1)) as object).length) setAt(copy, path.slice(0, -1), undefined);
      }),
    mistakeAt: (at: Path | string) => mistakes.find((m) => m.path === pathText(toPath(at)))?.message,
    /** The first mistake at a place or anywhere below it. */
    mistakeIn: (at: Path | string) => mistakes.find((m) => isBelow(m.path, pathText(toPath(at))))?.message,
    /** A control whose text cannot become a value says so here, which holds back the save. */
    flag: useCallback((path: string, message: string | undefined) => {
      setFlagged((all) => (all[path] === message ? all : produce(all, (copy) => setAt(copy, [path], message))));
    }, []),
    /** Gives the saved entry, or undefined once the failure is on show. */
    save: (text?: string) => save(edited?.basedOn ?? version, text),
    /** Saves over whatever someone else has done meanwhile, even a deletion. */
    overwrite: (text?: string) => save(-1, text),
    discard: () => {
      setEdited(undefined);
      setFlagged({});
      setGeneration(generation + 1);
      action.reset();
      // Someone else may have saved meanwhile.
      refresh(routeOf(kind));
    },
  };
}

export type Draft<K extends Kind> = ReturnType<typeof useDraft<K>>;

/** What controls need of a draft of any kind. */
export type AnyDraft = Omit<Draft<Kind>, "edit">;

export const DraftContext = createContext<AnyDraft | null>(null);

/** The draft of the DraftForm around the caller. */
export const useCurrentDraft = () => use(DraftContext) as AnyDraft;
