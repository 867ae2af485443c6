import { Copy, Download, FileOutput, FolderInput, MessageSquare, PenLine, Trash2, UserPlus, X } from "lucide-react";
import { useLocation } from "wouter";
import { api } from "../api/client";
import { useAction } from "../api/hooks";
import { Button, download } from "../kit/Button";
import { confirm } from "../kit/Dialog";
import { count } from "../kit/format";
import { Menu, MenuItem } from "../kit/Menu";
import { leave } from "../kit/useLeaveWarning";
import { openChat } from "../shell/panels";
import { conversions } from "./ConvertDialog";
import { ask } from "./Dialogs";
import { byId, contentURL, formatOf, inTurn, named, touches, viewedAs, type Doc } from "./file";

function useTrash(then?: () => void) {
  const trash = useAction((docs: Doc[]) => inTurn(docs, (doc) => api.DELETE("/files/{id}", byId(doc))), {
    done: "Moved to the trash",
    then,
    touches,
  });
  return async (docs: Doc[]) => {
    const question = { title: `Move ${named(docs)} to the trash?`, detail: "The trash keeps it for 30 days.", submit: "Move to trash" };
    if (await confirm(question)) trash.mutate(docs);
  };
}

/** The menu of a file or a folder. On its own page, `parent` is where to go once it is in the trash. */
export function Actions({ doc, parent }: { doc: Doc; parent?: string }) {
  return (
    <Menu small={!parent} label={parent ? "More actions" : `Actions for ${doc.name}`}>
      <Items doc={doc} parent={parent} />
    </Menu>
  );
}

function Items({ doc, parent }: { doc: Doc; parent?: string }) {
  const [, navigate] = useLocation();
  const trash = useTrash(() => parent && leave(() => navigate(parent)));
  const [edit, take] = [doc.permission === "edit", doc.permission !== "view"];
  const items = [
    [true, MessageSquare, "Chat about this", () => openChat({ about: viewedAs(doc) })],
    [edit, UserPlus, "Share", () => ask({ to: "share", doc })],
    [take && doc.kind === "file", Download, "Download", () => download(contentURL(doc), doc.name)],
    [edit, PenLine, "Rename", () => ask({ to: "rename", doc })],
    [edit, FolderInput, "Move to…", () => ask({ to: "move", docs: [doc] })],
    [take, Copy, "Copy to…", () => ask({ to: "copy", docs: [doc] })],
    [take && formatOf(doc) in conversions, FileOutput, "Convert…", () => ask({ to: "convert", doc })],
    [edit, Trash2, "Move to trash", () => trash([doc])],
  ] as const;
  return items.map(
    ([offered, icon, name, act]) =>
      offered && (
        <MenuItem key={name} icon={icon} danger={icon === Trash2} onClick={act}>
          {name}
        </MenuItem>
      ),
  );
}

export function SelectionActions({ docs, onClear }: { docs: Doc[]; onClear: () => void }) {
  const trash = useTrash();
  return (
    <>
      <Button icon={X} label="Clear the selection" onClick={onClear} />
      <span className="grow clip">{count(docs.length)} selected</span>
      <Button icon={FolderInput} onClick={() => ask({ to: "move", docs })}>
        Move
      </Button>
      <Button icon={Copy} onClick={() => ask({ to: "copy", docs })}>
        Copy
      </Button>
      <Button variant="danger" icon={Trash2} aria-label="Move to trash" onClick={() => trash(docs)}>
        <span className="roomy">Move to trash</span>
      </Button>
    </>
  );
}
