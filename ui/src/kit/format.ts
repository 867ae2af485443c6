/** Makes a sentence of one of the server's messages. A first word that may be a key, such as max_turns, keeps its case. */
export const sentence = (text: string) => text.replace(/^[a-z]+(?=[ ,:]|$)/, capital).replace(/([^.!?…\s])$/, "$1.");

const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Makes a label of a key or a value: max_turns gives "Max turns". */
export const label = (key: string) =>
  capital(key.replaceAll("_", " ")).replace(/\b(url|http|api|id|pdf|html|json|smtp|imap|tls|usd|mcp|sql|csv|xlsx|uri)(?=s?\b)/gi, (word) =>
    word.toUpperCase(),
  );

export const count = new Intl.NumberFormat().format;
export const compact = new Intl.NumberFormat(undefined, { notation: "compact", maximumFractionDigits: 1 }).format;
export const plural = (n: number, one: string, many = `${one}s`) => `${count(n)} ${n === 1 ? one : many}`;

const usd = { style: "currency", currency: "USD" } as const;
const [dollars, cents] = [new Intl.NumberFormat(undefined, usd), new Intl.NumberFormat(undefined, { ...usd, maximumSignificantDigits: 2 })];

/** A cost in US dollars, or a dash where the price is unknown. */
export const money = (amount: number | null | undefined) =>
  amount == null ? "–" : (amount && amount < 0.1 ? cents : dollars).format(amount);

export function duration(ms: number | null | undefined) {
  if (ms == null) return "–";
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(ms < 10_000 ? 1 : 0)} s`;
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 60) return `${minutes} min ${Math.floor(ms / 1000) % 60} s`;
  return minutes < 2880 ? `${Math.floor(minutes / 60)} h ${minutes % 60} min` : `${Math.floor(minutes / 1440)} days`;
}

export function bytes(size: number) {
  const power = Math.min(3, Math.floor(Math.log10(size || 1) / 3));
  return `${Number((size / 1000 ** power).toFixed(1))} ${["B", "kB", "MB", "GB"][power]}`;
}

const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
export const dateTime = (at: string | number) => moment.format(new Date(at));

export const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A random key. crypto.randomUUID is missing on a page that came over plain HTTP. */
export const randomKey = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");

export const classes = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(" ");
