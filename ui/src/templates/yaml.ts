import { isCollection, isPair, isScalar, parseDocument, visit } from "yaml";
import { Exact, isObject, parseJSON } from "../api/json";
import type { Definitions } from "../definitions/kinds";
import { toDocument } from "../definitions/yaml";

type Template = Definitions["template"];

export const starter = `kind: template
name: letter
description: A short letter.
schema:
  type: object
  required: [to, message]
  properties:
    to: { type: string }
    message: { type: string }
sample:
  to: Sample Logistics
  message: Your order has left our warehouse.
footer: { text: "Page {{ $page }} of {{ $pages }}", align: right }
body:
  - "# Letter"
  - Dear **{{ $data.to }}**,
  - "{{ $data.message }}"
`;

/** Writes a definition as a person would, with each short list or mapping on one line. */
export function toYAML(definition: object) {
  const doc = toDocument(definition);
  visit(doc, (_key, node) => {
    if (!isCollection(node)) return;
    const values = node.items.map((item) => (isPair(item) ? item.value : item));
    node.flow = values.every((value) => isScalar(value) && !String(value.value).includes("\n")) && values.join().length < 40;
  });
  return doc.toString({ lineWidth: 0, flowCollectionPadding: false });
}

const jsonNumber = /^-?(0|[1-9]\d*)(\.\d+)?$/;

/** Gives undefined for a text that is no mapping in YAML. It tells what has changed; the server reads the text for itself. */
export function fromYAML<T = Template>(text: string): T | undefined {
  const doc = parseDocument(text, { merge: true });
  visit(doc, {
    Scalar(key, node) {
      if (key !== "key" && typeof node.value === "number" && jsonNumber.test(node.source ?? "")) node.value = new Exact(node.source ?? "");
    },
  });
  try {
    // By way of JSON, which refuses an alias that holds itself.
    const value = parseJSON(JSON.stringify(doc));
    return !doc.errors.length && isObject(value) ? (value as T) : undefined;
  } catch {
    return undefined;
  }
}
