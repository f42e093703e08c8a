import type { JSX } from "preact";
import { SIZES } from "../rules/growth.ts";
import { SeriesKey } from "../../../ui/chart/SeriesKey.tsx";
import { figure } from "./words.ts";

interface Props {
  caption: string;
  rows: { name: string; counts: number[] }[];
}

/** A chart's figures, and its legend too. */
export function GrowthTable({ caption, rows }: Props): JSX.Element {
  return (
    <div class="lab-scroll" role="group" aria-label={caption} tabIndex={0}>
      <table class="table lab-table lab-growth-table">
        <caption class="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            <th scope="col">n</th>
            {SIZES.map((n) => (
              <th key={n} scope="col">
                {n}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, counts }, index) => (
            <tr key={name}>
              <th scope="row">
                <SeriesKey index={index} />
                {name}
              </th>
              {SIZES.map((n, column) => (
                <td key={n}>{column < counts.length ? figure(counts[column]) : "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
