import { Download, FileWarning } from "lucide-react";
import { useState } from "react";
import { ApiError, apiURL, request } from "../api/client";
import { useAction } from "../api/hooks";
import { PdfPages, usePdfPage, type Pdf } from "../documents/preview/PdfPages";
import { Button, download, Spinner } from "../kit/Button";
import { CodeEditor } from "../kit/CodeEditor";
import { sentence } from "../kit/format";
import { Empty, Loading, Notice } from "../kit/states";
import { useSettled } from "../kit/store";
import s from "./Workbench.module.css";

const variables = ["$data", "$item", "$index", "$now", "$page", "$pages"];

const post = (route: string, body: string, signal?: AbortSignal) =>
  request(apiURL(route), { method: "POST", headers: { "Content-Type": "application/yaml" }, body, signal });

const sampleOf = (text: string): Pdf => ({
  key: text,
  draw: (page, width, signal) => post(`/pdf-preview/pages/${page}?width=${width}`, text, signal),
});

/** A template's YAML beside the PDF of its sample. While the YAML has mistakes, the last good PDF stays. */
export function Workbench({ text, onChange }: { text: string; onChange?: (text: string) => void }) {
  const settled = useSettled(text, 400);
  const first = usePdfPage(sampleOf(settled), 1);
  const [good, setGood] = useState<string>();
  if (first.isSuccess && !first.isPlaceholderData && good !== settled) setGood(settled);
  const [reveal, setReveal] = useState<{ line: number }>();
  const { error } = first;
  const mistakes =
    error instanceof ApiError && error.mistakes.length ? error.mistakes : error && [{ message: error.message, line: undefined }];
  const save = useAction(
    async () => {
      const url = URL.createObjectURL(await (await post("/pdf-preview", text)).blob());
      download(url, "sample.pdf");
      setTimeout(() => URL.revokeObjectURL(url), 60_000);
    },
    { touches: ["/pdf-preview"] },
  );

  return (
    <div className={s.bench}>
      <div className={s.pane}>
        <CodeEditor fill label="Template" language="yaml" value={text} onChange={onChange} variables={variables} reveal={reveal} />
      </div>
      <section aria-label="Preview" className={s.pane}>
        <div className={s.head}>
          <small className="grow">{error && good ? "The last preview that worked" : "Preview of the sample"}</small>
          {first.isFetching && <Spinner />}
          <Button
            small
            icon={Download}
            label="Download the sample"
            busy={save.isPending}
            disabled={!!error}
            onClick={() => save.mutate()}
          />
        </div>
        <div className={s.notices}>
          {mistakes?.map(({ line, message }, i) => (
            <Notice
              key={i}
              tone="bad"
              action={
                line && (
                  <Button small onClick={() => setReveal({ line })}>
                    Line {line}
                  </Button>
                )
              }
            >
              {message}
            </Notice>
          ))}
          {first.data?.warning && <Notice tone="warn">{sentence(first.data.warning)}</Notice>}
        </div>
        {good ? <PdfPages pdf={sampleOf(good)} /> : error ? <Empty icon={FileWarning} title="No preview yet" /> : <Loading />}
      </section>
    </div>
  );
}
