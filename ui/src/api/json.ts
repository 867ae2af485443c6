declare global {
  interface JSON {
    rawJSON(text: string): object;
  }
}

/** A number that a float would alter, such as 1.0 or a 19-digit id. Being of a class, it is never copied or merged key by key. */
export class Exact {
  constructor(private text: string) {}
  toJSON() {
    return JSON.rawJSON(this.text);
  }
  toString() {
    return this.text;
  }
}

/** Finds what may be such a number: one of more digits than any float holds, with a final 0 after its point, or with an exponent. */
const suspect = /[\d.]{16}|(\.\d*0|\de[-+]?\d+|\.0{6}\d+)\s*([,}\]]|$)/i;

/** Like JSON.parse, but JSON.stringify writes each number back as it was. */
export function parseJSON(text: string): unknown {
  if (!suspect.test(text)) return JSON.parse(text);
  return JSON.parse(text, (_key, value: unknown, context?: { source?: string }) =>
    typeof value === "number" && context?.source && context.source !== String(value) ? new Exact(context.source) : value,
  );
}

export const isNumber = (value: unknown) => typeof value === "number" || value instanceof Exact;

/** Whether it is a mapping, rather than a list or a value that writes its own JSON. */
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Text as it is, and anything else as indented JSON. */
export const show = (value: unknown): string => (typeof value === "string" ? value : (JSON.stringify(value, null, 2) ?? ""));
