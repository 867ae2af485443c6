import { Upload } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { Button } from "../kit/Button";

const ImportDialog = lazy(() => import("./ImportDialog"));

/** Returns a button, and the dialog that it opens. Render that where it outlasts a list that stops being empty. */
export function useImport() {
  const [open, setOpen] = useState(false);
  return {
    button: (
      <Button icon={Upload} aria-label="Import" onClick={() => setOpen(true)}>
        <span className="roomy">Import</span>
      </Button>
    ),
    dialog: <Suspense>{open && <ImportDialog onClose={() => setOpen(false)} />}</Suspense>,
  };
}
