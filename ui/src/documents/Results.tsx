import { SearchX } from "lucide-react";
import { Link } from "wouter";
import { usePages } from "../api/hooks";
import { LinkButton } from "../kit/Button";
import { Empty, Load, More } from "../kit/states";
import { useSettled } from "../kit/store";
import { Time } from "../kit/Time";
import s from "./Documents.module.css";
import { folderOf, pageOf, type Doc } from "./file";
import { Name } from "./Name";

export const searchTypes = {
  "": "Any type",
  folder: "Folders",
  pdf: "PDF",
  word: "Word",
  excel: "Excel",
  text: "Text",
  image: "Images",
  audio: "Audio",
  video: "Video",
};

/** Most formats are searched as Markdown, whose rules, bars and stars only clutter a snippet. */
const markdownSigns = /(?<=^|\s)(\[[ x]\]|[#*|>:=-]+)(?=\s|$)(?<!\s[-=>:])|\*\*|__|(?<=\])\(\S+\)/g;

/** Picks out the words that begin as one of those searched for. */
function marked(text: string, q: string) {
  const word = /([\p{L}\p{N}]+)/gu;
  const sought = q.toLowerCase().match(word) ?? [];
  return text.split(word).map((part, i) => (sought.some((w) => part.toLowerCase().startsWith(w)) ? <mark key={i}>{part}</mark> : part));
}

export function Results({ q, type, folder }: { q: string; type: string; folder?: Doc }) {
  const query = usePages("/files", { query: { q: useSettled(q.trim()), type, folder: folder?.id, limit: 20 } });
  const everywhere = folder && <LinkButton to={`/documents?${new URLSearchParams({ q, type })}`}>Search all documents</LinkButton>;
  return (
    <Load
      query={query}
      empty={
        <Empty icon={SearchX} title="Nothing matches" action={everywhere}>
          A document is found if its name and text have every word.
        </Empty>
      }
    >
      {(docs) => (
        <>
          <ul aria-label="Results" className={s.results}>
            {docs.map((doc) => (
              <li key={doc.id}>
                <Link to={pageOf(doc)}>
                  <div className="row">
                    <Name doc={doc} />
                    <small className="grow clip">{folderOf(doc.path)}</small>
                    <small>
                      <Time at={doc.updated_at} />
                    </small>
                  </div>
                  {doc.snippet && <p>{marked(doc.snippet.replace(markdownSigns, ""), q)}</p>}
                </Link>
              </li>
            ))}
          </ul>
          <More query={query} />
        </>
      )}
    </Load>
  );
}
