import { useEffect } from "react";
import { apiURL } from "../api/client";
import { refresh } from "../api/hooks";
import type { Schemas } from "../api/types";
import { plural } from "../kit/format";

/** A file or a folder. */
export type Doc = Schemas["Info"];

/** What `refresh` reads again after a change to documents. */
export const touches = ["/documents", "/files"];

export const pageOf = (doc?: Pick<Doc, "id">) => (doc ? `/documents/${doc.id}` : "/documents");
export const contentURL = (doc: Doc, version?: number) => apiURL(`/files/${doc.id}/${version ? `versions/${version}` : "content"}`);
export const byId = (doc: Pick<Doc, "id">) => ({ params: { path: { id: doc.id } } });
export const viewedAs = (doc: Doc) => ({ id: doc.id, name: doc.name, folder: doc.kind === "folder" });

/** The route that stores a path. Its slashes are escaped too, so that the browser does not resolve a `..` that the server refuses. */
export const putRoute = (path: string) => `/documents/${encodeURIComponent(path)}`;
export const within = (folder: Doc | undefined, name: string) => (folder ? `${folder.path}/${name}` : name);
export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** The address of whoever owns a path in someone else's tree. */
export const ownerOf = (path: string) => /^~([^/]+)/.exec(path)?.[1];

export type Format = "folder" | "image" | "audio" | "video" | "pdf" | "markdown" | "html" | "csv" | "text" | "word" | "excel" | "other";

const formats: [RegExp, Format][] = [
  [/^image\//, "image"],
  [/^audio\/|^application\/ogg/, "audio"],
  [/^video\//, "video"],
  [/^application\/pdf/, "pdf"],
  [/^text\/markdown/, "markdown"],
  [/^text\/html/, "html"],
  [/^text\/(csv|tab-sep)/, "csv"],
  [/^text\/|^application\/(json|yaml|xml)/, "text"],
  [/wordprocessingml/, "word"],
  [/spreadsheetml/, "excel"],
];

export const formatOf = (doc: Pick<Doc, "kind" | "type">): Format =>
  doc.kind === "folder" ? "folder" : (formats.find(([pattern]) => pattern.test(doc.type ?? ""))?.[1] ?? "other");

/** Whether the file is written as text, and is small enough for an editor. */
export const hasSource = (doc: Doc) =>
  ["markdown", "html", "csv", "text"].includes(formatOf(doc)) && doc.permission !== "view" && doc.size <= 8 << 20;

/** The pages above a document's, outermost first. */
export type Trail = { label: string; to: string }[];

export const named = (docs: Doc[]) => (docs.length === 1 ? `“${docs[0]?.name}”` : plural(docs.length, "item"));

/** Changes documents one by one. If one fails, the screen still shows those that were changed. */
export async function inTurn(docs: Doc[], change: (doc: Doc) => Promise<unknown>) {
  try {
    for (const doc of docs) await change(doc);
  } catch (error) {
    refresh(...touches);
    throw error;
  }
}

/** Reads a query again when the file gets a new version. */
export function useFollowing({ version }: Doc, refetch: (options: { cancelRefetch: boolean }) => unknown) {
  useEffect(() => void refetch({ cancelRefetch: false }), [version, refetch]);
}
