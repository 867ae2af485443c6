import { ArrowDown, ArrowUp, Columns3, Database, Download, Plus, SearchX, Upload } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { useMe } from "../account/me";
import { apiURL } from "../api/client";
import { usePages } from "../api/hooks";
import { Button, download } from "../kit/Button";
import { SearchBox } from "../kit/Field";
import { label, plural } from "../kit/format";
import { Menu, MenuItem } from "../kit/Menu";
import { Page } from "../kit/Page";
import { Badge, Empty, Load, More } from "../kit/states";
import { useParam, useSettled } from "../kit/store";
import { Table, type Column } from "../kit/Table";
import { Time } from "../kit/Time";
import { display, trail, valuesOf, type Entity, type Labels, type Row } from "./entity";
import { Filters, useConditions } from "./Filters";
import { ImportDialog } from "./ImportDialog";
import { RecordDialog } from "./RecordDialog";
import s from "./Records.module.css";

export function RecordTable({ entity }: { entity: Entity }) {
  const [, navigate] = useLocation();
  const builds = useMe().is("builder");
  const [typed, setTyped] = useParam("search");
  const [sort, setSort] = useParam("sort", "-created_at");
  const [where] = useConditions();
  const [open, setOpen] = useState<Row | "new" | "import">();
  const search = useSettled(typed);
  const records = usePages("/records/{entity}", {
    path: { entity: entity.name },
    query: { search, where, sort: [sort], labels: true, limit: 100 },
  });
  const labels: Labels = Object.assign({}, ...(records.pages ?? []).map((page) => page.labels));

  const heading = (name: string, title = label(name)): Pick<Column<Row>, "title" | "sort"> => ({
    sort: sort === name ? "ascending" : sort === `-${name}` ? "descending" : undefined,
    title: (
      <button className={s.sorter} onClick={() => setSort(sort === name ? `-${name}` : name)}>
        {title}
        {sort === name ? <ArrowUp /> : sort === `-${name}` && <ArrowDown />}
      </button>
    ),
  });
  const columns = entity.fields.map((field, i): Column<Row> => ({
    ...heading(field.name),
    number: field.type === "money" || (field.type === "number" && !field.unique),
    cell: (row) => {
      const text = display(field, valuesOf(row)[field.name], labels);
      return field.type === "choice" && text ? <Badge>{text}</Badge> : <span className={s.cell}>{text || (i ? "" : "–")}</span>;
    },
  }));
  const exportAs = (format: string) => {
    const query = new URLSearchParams([...Object.entries({ format, search, sort }), ...where.map((w) => ["where", w])]);
    download(apiURL(`/records/${entity.name}/export?${query}`));
  };

  const add = entity.may_write && (
    <Button variant="primary" icon={Plus} onClick={() => setOpen("new")}>
      New record
    </Button>
  );
  const empty =
    search || where.length ? (
      <Empty icon={SearchX} title="No record matches">
        Try other words, or remove a filter.
      </Empty>
    ) : (
      <Empty
        icon={Database}
        title="No records yet"
        action={
          entity.may_write && (
            <Button icon={Upload} onClick={() => setOpen("import")}>
              Import a file
            </Button>
          )
        }
      >
        {entity.may_write
          ? "Add one by hand, import a CSV or Excel file, or let an agent fill the table."
          : "Records that others add appear here."}
      </Empty>
    );
  return (
    <Page
      title={entity.name}
      trail={trail}
      layout="full"
      actions={
        <>
          <Menu label="More actions">
            {entity.may_write && (
              <MenuItem icon={Upload} onClick={() => setOpen("import")}>
                Import a file…
              </MenuItem>
            )}
            <MenuItem icon={Download} onClick={() => exportAs("xlsx")}>
              Export to Excel
            </MenuItem>
            <MenuItem icon={Download} onClick={() => exportAs("csv")}>
              Export as CSV
            </MenuItem>
            {builds && (
              <>
                <hr />
                <MenuItem icon={Columns3} onClick={() => navigate(`/records/${entity.name}/fields`)}>
                  Fields and rights
                </MenuItem>
              </>
            )}
          </Menu>
          {add}
        </>
      }
      bar={
        <>
          <SearchBox label="Search records" value={typed} onChange={setTyped} />
          <Filters entity={entity} labels={labels} />
          <small role="status" className={s.total}>
            {records.first && plural(records.first.total, "record")}
          </small>
        </>
      }
    >
      <Load query={records} empty={empty}>
        {(rows) => (
          <>
            <Table
              flush
              label={entity.name}
              rows={rows}
              id={(row) => row.id}
              onOpen={setOpen}
              columns={[
                ...columns,
                {
                  ...heading("updated_at", "Changed"),
                  number: true,
                  cell: (row) => (
                    <span className="muted">
                      <Time at={row.updated_at} />
                    </span>
                  ),
                },
              ]}
            />
            <More query={records} />
          </>
        )}
      </Load>
      {open === "import" ? (
        <ImportDialog entity={entity} onClose={() => setOpen(undefined)} />
      ) : (
        open && <RecordDialog entity={entity} row={open === "new" ? undefined : open} labels={labels} onClose={() => setOpen(undefined)} />
      )}
    </Page>
  );
}
