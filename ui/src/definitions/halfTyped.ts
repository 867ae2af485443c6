import { isObject } from "../api/json";
import type { Mistake } from "../api/client";
import { pathText, type Path } from "./path";

/**
 * Text that is not JSON yet. It stands in the draft in its value's place, so that it outlasts its field, moves with its step
 * and can be undone. It holds back the save.
 */
export class HalfTyped {
  constructor(
    readonly text: string,
    readonly mistake: string,
  ) {}
  toJSON() {
    return this.text;
  }
}

export function halfTypedIn(value: unknown, path: Path = []): Mistake[] {
  if (value instanceof HalfTyped) return [{ path: pathText(path), message: value.mistake }];
  if (Array.isArray(value)) return value.flatMap((item, i) => halfTypedIn(item, [...path, i]));
  return isObject(value) ? Object.entries(value).flatMap(([key, item]) => halfTypedIn(item, [...path, key])) : [];
}
