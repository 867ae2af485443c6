import { Document, Lexer, type ScalarTag } from "yaml";
import { Exact } from "../api/json";

/** Writes the numbers that parseJSON has kept exact. */
const exact: ScalarTag = {
  tag: "tag:yaml.org,2002:float",
  default: true,
  identify: (value) => value instanceof Exact,
  resolve: Number,
  stringify: ({ value }) => JSON.stringify(value),
};

export const toDocument = (definition: unknown) =>
  new Document(definition, { customTags: [exact], compat: "yaml-1.1", aliasDuplicateObjects: false });

/** A definition as a file. */
export const toYAML = (definition: unknown) => toDocument(definition).toString({ lineWidth: 0 });

export const hasComments = (text: string) => [...new Lexer().lex(text)].some((token) => token.startsWith("#"));
