import { FilePlus, FolderOpen, FolderPlus, Plus, Trash2, Upload } from "lucide-react";
import { useRef, useState } from "react";
import { usePages } from "../api/hooks";
import { Button, LinkButton } from "../kit/Button";
import { SearchBox } from "../kit/Field";
import { Menu, MenuItem } from "../kit/Menu";
import { Page } from "../kit/Page";
import { Empty, Load, More } from "../kit/states";
import { useParam } from "../kit/store";
import { Actions, SelectionActions } from "./Actions";
import { ask } from "./Dialogs";
import { DropZone } from "./DropZone";
import { within, type Doc, type Trail } from "./file";
import { Listing } from "./Listing";
import { Results, searchTypes } from "./Results";
import { send } from "./uploads";

/** A folder's items or, while something is typed, the matches below it. Without a folder, the top one. */
export function FolderPage({ folder, trail }: { folder?: Doc; trail?: Trail }) {
  const [q, setQ] = useParam("q");
  const [type, setType] = useParam("type");
  const searching = !!(q.trim() || type);
  const query = usePages("/documents", { query: { folder: folder?.id, limit: 100 } }, { enabled: !searching });
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const selected = searching ? [] : (query.data ?? []).filter((doc) => ticked.has(doc.id));
  const chooser = useRef<HTMLInputElement>(null);
  const writable = !folder || folder.permission === "edit";
  const upload = (name: string, file: File) => send(within(folder, name), file);
  const uploadButton = (
    <Button variant="primary" icon={Upload} onClick={() => chooser.current?.click()}>
      Upload
    </Button>
  );

  return (
    <Page
      title={folder?.name ?? "Documents"}
      trail={trail}
      layout="full"
      actions={
        <>
          {folder ? <Actions doc={folder} parent={trail?.at(-1)?.to} /> : <LinkButton to="/documents/trash" icon={Trash2} label="Trash" />}
          {writable && (
            <Menu icon={Plus} trigger={<span className="roomy">New</span>} aria-label="New">
              <MenuItem icon={FilePlus} onClick={() => ask({ to: "write", folder })}>
                Document
              </MenuItem>
              <MenuItem icon={FolderPlus} onClick={() => ask({ to: "make a folder", folder })}>
                Folder
              </MenuItem>
            </Menu>
          )}
          {writable && uploadButton}
        </>
      }
      bar={
        selected.length ? (
          <SelectionActions docs={selected} onClear={() => setTicked(new Set())} />
        ) : (
          <>
            <div className="grow">
              <SearchBox label={folder ? "Search this folder" : "Search documents"} value={q} onChange={setQ} />
            </div>
            <select aria-label="Type" value={type} onChange={(e) => setType(e.target.value)}>
              {Object.entries(searchTypes).map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </>
        )
      }
    >
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={(e) => {
          for (const file of e.target.files ?? []) upload(file.name, file);
          e.target.value = "";
        }}
      />
      <DropZone into={folder?.name ?? "Documents"} onFile={writable ? upload : undefined}>
        {searching ? (
          <Results q={q} type={type} folder={folder} />
        ) : (
          <Load
            query={query}
            empty={
              <Empty icon={FolderOpen} title={folder ? "This folder is empty" : "No documents yet"} action={writable && uploadButton}>
                {writable && "Drop files or folders here. Agents that work for you can search, read and write them."}
              </Empty>
            }
          >
            {(docs) => (
              <>
                <Listing docs={docs} top={!folder} ticked={ticked} onTick={setTicked} />
                <More query={query} />
              </>
            )}
          </Load>
        )}
      </DropZone>
    </Page>
  );
}
