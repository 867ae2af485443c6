import { useQuery } from "@tanstack/react-query";
import { useDark } from "../shell/theme";
import { Load } from "./states";

/** A wider diagram scrolls, since its text would be too small to read. */
const leastScale = 0.55;

/** Draws a Mermaid flowchart. It is shown as an image, in which nothing can run or load. */
export function Diagram({ source, label }: { source: string; label: string }) {
  const dark = useDark();
  const drawing = useQuery({
    queryKey: ["diagram", source, dark],
    queryFn: async () => (await import("./mermaid")).draw(source, dark),
    staleTime: "static",
  });
  return (
    <Load query={drawing}>
      {({ url, width }) => (
        <img
          src={url}
          alt={label}
          width={width}
          style={{ maxWidth: `max(100%, ${Number(width ?? 0) * leastScale}px)`, margin: "0 auto" }}
        />
      )}
    </Load>
  );
}
