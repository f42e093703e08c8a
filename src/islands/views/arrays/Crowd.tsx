import type { JSX } from "preact";
import type { PlacedItem } from "./layout.ts";
import { rem, round } from "./measures.ts";

/** Beyond this many values a bar is a hairline, and laying out an element for each costs a frame. */
const CROWD = 150;

/** So few bars of one look are what the step is about, and keep their own elements. */
const FEW = 20;
const SHORTEST = 0.125;

export type Crowds = Map<string, PlacedItem[]>;

/** Among many values, the bare bars that look like many others, by that look. */
export function crowdsIn(items: PlacedItem[]): Crowds {
  const crowds: Crowds = new Map();
  for (const item of items.length > CROWD ? items : []) {
    const { bar, lettering, tone, form, part } = item;
    if (!bar || lettering !== "none" || form === "held" || part === "pivot") continue;
    const look = part || (form !== "solid" && tone === "plain") ? "faint" : tone;
    if (!crowds.get(look)?.push(item)) crowds.set(look, [item]);
  }
  for (const [look, { length }] of crowds) if (length <= FEW) crowds.delete(look);
  return crowds;
}

function outline({ x, y, width, bar }: PlacedItem): string {
  const [drawn, height] = [width * 0.86, Math.max(bar?.height ?? 0, SHORTEST)];
  const foot = `${round(x - drawn / 2)} ${round(y - (bar?.bottom ?? 0))}`;
  return `M${foot}v${round(-height)}h${round(drawn)}v${round(height)}z`;
}

/** Many bars, as one path for each look. Sizes are in rem. */
export function Crowd(props: { crowds: Crowds; width: number; height: number }): JSX.Element {
  const { crowds, width, height } = props;
  return (
    <svg
      class="arrays-crowd"
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="none"
      style={`height:${rem(height)}`}
      aria-hidden="true"
    >
      {[...crowds].map(([look, items]) => (
        <path key={look} data-tone={look} d={items.map(outline).join("")} />
      ))}
    </svg>
  );
}
