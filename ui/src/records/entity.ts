import type { Schemas } from "../api/types";

export type Entity = Schemas["Entity"];
export type EntityField = Entity["fields"][number];
export type Row = Schemas["Record"];
export type Values = Record<string, string | number | boolean | null | undefined>;
export type Labels = Record<string, string>;

export const valuesOf = (row: Row) => row.fields as Values;

export const trail = [{ label: "Records", to: "/records" }];

// A date has no zone, so it must not be moved into the viewer's.
const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
const exact = new Intl.NumberFormat(undefined, { maximumFractionDigits: 20, useGrouping: "min2" });

/** A value as people read it. Money is formatted from its text, so it stays exact. */
export function display(field: EntityField, value: Values[string], labels: Labels = {}) {
  if (value == null) return "";
  const text = String(value);
  switch (field.type) {
    case "boolean":
      return value ? "Yes" : "No";
    case "date":
      return day.format(new Date(text));
    case "number":
      return field.unique ? text : exact.format(text as `${number}`);
    case "money": {
      const digits = text.split(".")[1]?.length ?? 0;
      const amount = { minimumFractionDigits: digits, maximumFractionDigits: digits };
      const currency = field.currency?.trim() ?? "";
      if (!/^[a-z]{3}$/i.test(currency)) return `${new Intl.NumberFormat(undefined, amount).format(text as `${number}`)} ${currency}`;
      return new Intl.NumberFormat(undefined, { ...amount, style: "currency", currency }).format(text as `${number}`);
    }
    default:
      return (field.type === "reference" && labels[text]) || text;
  }
}
