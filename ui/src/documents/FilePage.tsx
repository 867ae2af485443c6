import type { UseQueryResult } from "@tanstack/react-query";
import { Download, MessageSquare, UserPlus } from "lucide-react";
import { lazy, Suspense } from "react";
import { Button, LinkButton } from "../kit/Button";
import { Page, Tabs } from "../kit/Page";
import { Load, Loading } from "../kit/states";
import { useParam } from "../kit/store";
import { openChat } from "../shell/panels";
import { Actions } from "./Actions";
import { Details } from "./Details";
import { ask } from "./Dialogs";
import { EditBar } from "./editor/EditBar";
import { useSource } from "./editor/useSource";
import { contentURL, formatOf, hasSource, viewedAs, type Doc, type Trail } from "./file";
import { Preview } from "./preview/Preview";
import { Extracted, SourceText } from "./preview/Text";
import { Versions } from "./Versions";

const MarkdownEditor = lazy(() => import("./editor/MarkdownEditor"));

export function FilePage({ file, query, trail }: { file: Doc; query: UseQueryResult<Doc>; trail: Trail }) {
  const source = useSource(file);
  const [edit, take, format] = [file.permission === "edit", file.permission !== "view", formatOf(file)];
  const written = hasSource(file) && source.query.data !== null;
  const tabs = {
    preview: "Preview",
    text: (format === "pdf" && take && "Text") || (written && !edit && format !== "text" && "Source"),
    edit: (source.dirty || (written && edit)) && "Edit",
    versions: edit && "Versions",
    details: "Details",
  };
  const [asked, setTab] = useParam("tab", "preview");
  const tab = tabs[asked as keyof typeof tabs] ? (asked as keyof typeof tabs) : "preview";

  const editor = () =>
    format === "markdown" ? (
      <Suspense fallback={<Loading />}>
        <MarkdownEditor id={file.id} text={source.text} onChange={source.change} />
      </Suspense>
    ) : (
      <SourceText file={file} text={source.text} onChange={source.change} />
    );
  const whenRead = (show: typeof editor) => <Load query={source.query}>{show}</Load>;
  const content = {
    preview: () => (written ? whenRead(() => <Preview file={file} text={source.text} />) : <Preview file={file} />),
    text: () => (written ? whenRead(() => <SourceText file={file} text={source.text} />) : <Extracted file={file} />),
    edit: () => whenRead(editor),
    versions: () => <Versions file={file} />,
    details: () => <Details file={file} />,
  }[tab];

  return (
    <Page
      title={file.name}
      trail={trail}
      layout={tab === "versions" ? "full" : tab === "details" ? "narrow" : "fill"}
      actions={
        <>
          <Actions doc={file} parent={trail.at(-1)?.to} />
          {take && <LinkButton className="roomy" icon={Download} label="Download" href={contentURL(file)} download />}
          {edit && (
            <Button className="roomy" icon={UserPlus} onClick={() => ask({ to: "share", doc: file })}>
              Share
            </Button>
          )}
        </>
      }
      bar={
        <>
          <div className="grow">
            <Tabs tabs={tabs} value={tab} onChange={setTab} />
          </div>
          <Button small variant="ghost" className="roomy" icon={MessageSquare} onClick={() => openChat({ about: viewedAs(file) })}>
            Chat about this
          </Button>
        </>
      }
      footer={(tab === "edit" || source.dirty) && <EditBar file={file} source={source} />}
    >
      {/* Edits stay in sight even if the file is deleted under them. */}
      <Load query={{ data: file, refetch: query.refetch, error: source.dirty ? null : query.error }}>{content}</Load>
    </Page>
  );
}
