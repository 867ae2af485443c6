import { Plus, SearchX, type LucideIcon } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useMe } from "../account/me";
import { useImport } from "../importing/useImport";
import { LinkButton } from "../kit/Button";
import { SearchBox } from "../kit/Field";
import { label } from "../kit/format";
import { Page } from "../kit/Page";
import { Empty, Load } from "../kit/states";
import { Table, type Column } from "../kit/Table";
import { pathOf, useDefinitions, type Entry } from "./kinds";

interface Props<K extends "agent" | "workflow"> {
  kind: K;
  icon: LucideIcon;
  columns: (Column<Entry<K>> | false)[];
  /** What an entry is found by, besides its name and description. */
  alias?: (entry: Entry<K>) => string;
  /** What the page says while there are none. */
  children: ReactNode;
}

/** The page that lists, searches, adds and imports the definitions of a kind. */
export function DefinitionList<K extends "agent" | "workflow">({ kind, icon, columns, alias, children }: Props<K>) {
  const all = useDefinitions(kind);
  const [typed, setTyped] = useState("");
  const importing = useImport();
  const add = useMe().is("builder") && (
    <>
      {importing.button}
      <LinkButton variant="primary" icon={Plus} to={pathOf(kind, "+")}>
        New {kind}
      </LinkButton>
    </>
  );
  const empty = (
    <Empty icon={icon} title={`No ${kind}s yet`} action={add}>
      {children}
    </Empty>
  );
  const [title, some] = [`${label(kind)}s`, !!all.data?.length];
  const found = (all.data ?? []).filter((entry) =>
    [entry.name, alias?.(entry), entry.definition.description].join(" ").toLowerCase().includes(typed.trim().toLowerCase()),
  );
  return (
    <Page
      title={title}
      layout="full"
      actions={some && add}
      bar={some && <SearchBox label={`Search ${kind}s`} value={typed} onChange={setTyped} />}
    >
      <Load query={all} empty={empty}>
        {() =>
          found.length ? (
            <Table flush label={title} rows={found} id={({ name }) => name} to={({ name }) => pathOf(kind, name)} columns={columns} />
          ) : (
            <Empty icon={SearchX} title={`No ${kind} matches`} />
          )
        }
      </Load>
      {importing.dialog}
    </Page>
  );
}
