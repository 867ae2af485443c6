import { Download } from "lucide-react";
import { apiURL, request } from "../api/client";
import { download } from "../kit/Button";
import { sentence } from "../kit/format";
import { MenuItem } from "../kit/Menu";
import { toast } from "../kit/toast";

/** It fetches rather than links, so that a refusal or a warning can be shown. */
async function save(kind: string, name: string) {
  const response = await request(apiURL(`/${kind}s/${encodeURIComponent(name)}/export`));
  const href = URL.createObjectURL(await response.blob());
  download(href, `${name}.zip`);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const warnings = response.headers.get("Errand-Warning");
  for (const warning of warnings ? decodeURIComponent(warnings).split("\n") : []) toast(sentence(warning), { tone: "bad" });
}

/** Downloads the saved version, with all that it refers to. */
export const ExportItem = ({ kind, name }: { kind: "agent" | "workflow"; name: string }) => (
  <MenuItem icon={Download} onClick={() => save(kind, name).catch((error: Error) => toast(error.message, { tone: "bad" }))}>
    Export
  </MenuItem>
);
