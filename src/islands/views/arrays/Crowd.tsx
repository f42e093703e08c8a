import type { JSX } from "preact";
import type { PlacedItem } from "./layout.ts";
import { rem, round } from "./measures.ts";

/** Beyond this many values a bar is a hairline, and laying out an element for each costs a frame. */
export const CROWD = 150;

const TONES = ["plain", "settled"] as const;
const SHORTEST = 0.125;

/** A bar with nothing to say in this step. */
export function isQuiet({ bar, lettering, tone, form, part }: PlacedItem): boolean {
  const isBare = bar !== undefined && lettering === "none" && form === "solid" && !part;
  return isBare && TONES.some((quiet) => quiet === tone);
}

function outline({ x, y, width, bar }: PlacedItem): string {
  const [drawn, height] = [width * 0.86, Math.max(bar?.height ?? 0, SHORTEST)];
  const foot = `${round(x - drawn / 2)} ${round(y - (bar?.bottom ?? 0))}`;
  return `M${foot}v${round(-height)}h${round(drawn)}v${round(height)}z`;
}

/** Many quiet bars, as one path for each colour. Sizes are in rem. */
export function Crowd(props: { items: PlacedItem[]; width: number; height: number }): JSX.Element {
  const { items, width, height } = props;
  return (
    <svg
      class="arrays-crowd"
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="none"
      style={`height:${rem(height)}`}
      aria-hidden="true"
    >
      {TONES.map((tone) => (
        <path
          key={tone}
          data-tone={tone}
          d={items
            .filter((item) => item.tone === tone)
            .map(outline)
            .join("")}
        />
      ))}
    </svg>
  );
}
