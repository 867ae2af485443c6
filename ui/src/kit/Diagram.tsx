import { useQuery } from "@tanstack/react-query";
import { ZoomIn, ZoomOut } from "lucide-react";
import { useState } from "react";
import { useDark } from "../shell/theme";
import { Button } from "./Button";
import { Load } from "./states";

/** Draws a Mermaid flowchart. It is shown as an image, in which nothing can run or load. */
export function Diagram({ source, label }: { source: string; label: string }) {
  const dark = useDark();
  const [zoomed, setZoomed] = useState(false);
  const drawing = useQuery({
    queryKey: ["diagram", source, dark],
    queryFn: async () => (await import("./mermaid")).draw(source, dark),
    staleTime: "static",
  });
  return (
    <Load query={drawing}>
      {({ url, width }) => (
        <div className="stack tight">
          <div>
            <Button small icon={zoomed ? ZoomOut : ZoomIn} onClick={() => setZoomed(!zoomed)}>
              {zoomed ? "Show all" : "Full size"}
            </Button>
          </div>
          <img src={url} alt={label} width={width} style={{ maxWidth: zoomed ? undefined : "100%", margin: "0 auto" }} />
        </div>
      )}
    </Load>
  );
}
