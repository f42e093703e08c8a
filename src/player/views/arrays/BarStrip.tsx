import type { JSX } from "preact";
import type { Strip } from "./strip.ts";
import "./strip.css";

interface Props extends Strip {
  settled?: boolean;
  label: string;
}

const HEIGHT = 100;
/** The band under the bars, in which a tick marks each one that is in use. */
const TICK_BAND = 7;

/** A few bars change at a time, and the browser repaints only the paths that hold them. */
const GROUPS = 6;

/** Bars with no labels, filling their parent. */
export function BarStrip(props: Props): JSX.Element {
  const { values, compared = [], written = [], settled, label } = props;
  const finite = values.map((value) => (Number.isFinite(value) ? value : 0));
  const high = Math.max(0, ...finite);
  const scale = HEIGHT / (high - Math.min(0, ...finite) || 1);
  const width = values.length > 150 ? 1 : 0.82;
  const box = (index: number, top: number, height: number): string =>
    `M${index} ${top.toFixed(1)}h${width}v${height.toFixed(1)}h-${width}z`;
  const bar = (index: number): string => {
    const height = Math.max(1, Math.abs(finite[index]) * scale);
    return box(index, high * scale - (finite[index] >= 0 ? height : 0), height);
  };
  const marked = (indexes: number[], tick: number): string =>
    indexes
      .filter((index) => index in values)
      .map((index) => bar(index) + box(index, HEIGHT + 2, tick))
      .join("");
  const groups: string[] = [];
  const groupSize = Math.ceil(values.length / GROUPS);
  values.forEach((_, index) => {
    const group = Math.floor(index / groupSize);
    groups[group] = (groups[group] ?? "") + bar(index);
  });
  return (
    <svg
      class="bar-strip"
      role="img"
      aria-label={label}
      viewBox={`0 -1 ${Math.max(1, values.length)} ${HEIGHT + TICK_BAND + 1}`}
      preserveAspectRatio="none"
    >
      <g class={settled ? "is-settled" : ""}>
        {groups.map((outline, index) => (
          <path key={index} d={outline} />
        ))}
      </g>
      <path class="is-compared" d={marked(compared, 2)} />
      <path class="is-written" d={marked(written, TICK_BAND - 2)} />
    </svg>
  );
}
