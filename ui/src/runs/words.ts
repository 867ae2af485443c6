import type { Run } from "../api/types";

/** What a run's agent or workflow is called. An agent that a step defines has both names. */
export const nameOf = ({ workflow, agent }: { workflow?: string; agent?: string }) => [workflow, agent].filter(Boolean).join(" / ");

export const endings: Partial<Record<Run["status"], string>> = {
  succeeded: "finished",
  partial_success: "partly succeeded",
  limited: "reached a limit",
  failed: "failed",
};

/** A run's preview without JSON's punctuation. It may have been cut anywhere, so it cannot be parsed. */
export const gist = (preview: string) =>
  preview.startsWith('{"')
    ? preview.replace(/"((?:[^"\\]|\\.)*)"?|[{}]|([:,])/g, (_, text?: string, sign?: string) =>
        sign ? `${sign} ` : (text ?? "").replace(/\\[nrt]|\\(["\\])/g, (_, escaped = " ") => escaped),
      )
    : preview;
