import type { JSX } from "preact";
import "./chart.css";

const MARKS = [
  "M-3.8 0a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0",
  "M-3.4-3.4h6.8v6.8h-6.8z",
  "M0-4.8 4.6 3.4h-9.2z",
  "M0-4.8 4.8 0 0 4.8-4.8 0z",
  "M0 4.8 4.6-3.4h-9.2z",
  "M-1.5-4.6h3v3.1h3.1v3h-3.1v3.1h-3v-3.1h-3.1v-3h3.1z",
];

/** Gives a series its colour and its dashes. */
export function seriesClass(index: number): string {
  return `chart-series chart-series-${(index % MARKS.length) + 1}`;
}

export function Mark({ index }: { index: number }): JSX.Element {
  return <path class="chart-mark" d={MARKS[index % MARKS.length]} />;
}

/** A sample of a series' line and mark, to stand before its name. */
export function SeriesKey({ index }: { index: number }): JSX.Element {
  return (
    <svg class={`chart-key ${seriesClass(index)}`} viewBox="-16 -6 32 12" aria-hidden="true">
      <path class="chart-line" d="M-16 0h32" />
      <Mark index={index} />
    </svg>
  );
}
