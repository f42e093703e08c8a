import type { JSX } from "preact";
import { doublingOf, SIZES } from "../rules/growth.ts";
import { REPORT_SHAPES, type Report } from "../rules/report.ts";
import { SHAPES } from "../../../trace/inputs.ts";
import { counted, figure } from "./words.ts";

const SHOWN_SIZES = SIZES.slice(-3);

interface MemoryProps {
  uses: NonNullable<Report["memory"]>;
  /** The built-in sort did some of the work. */
  hidden: boolean;
}

export function MemoryFinding({ uses, hidden }: MemoryProps): JSX.Element {
  if (uses.length < 2) return <>It did not sort the inputs used for this.</>;
  const [small, large] = uses;
  const slots =
    large.slots === small.slots
      ? `${counted(large.slots, "slot")}, at n = ${small.n} and at n = ${large.n}.`
      : `${counted(small.slots, "slot")} at n = ${small.n}, and ${figure(large.slots)} at n = ${large.n}.`;
  return (
    <>
      {large.slots === 0 ? (
        <>
          <strong>{hidden ? "None of its own." : "Only its variables."}</strong> It makes no other
          array.
        </>
      ) : (
        <>
          <strong>{slots}</strong> That is the most held at once in arrays and objects of its own.
        </>
      )}
      {large.depth > small.depth &&
        ` Its calls nest ${small.depth} deep at n = ${small.n} and ${large.depth} deep at n = ${large.n}, which takes memory too.`}
      {hidden && " It calls the built-in sort, whose own memory is not counted."}
    </>
  );
}

export function DoublingFinding({ growth }: Required<Pick<Report, "growth">>): JSX.Element {
  const rows = REPORT_SHAPES.map((shape) => {
    const measured = growth[shape] ?? { points: [] };
    return { shape, ...measured, doubling: doublingOf(measured) };
  });
  const [{ doubling, points }] = rows;
  const failed = rows.find(({ failure }) => failure);
  return (
    <>
      {doubling && (
        <>
          <strong>It makes {doubling.factor.toFixed(1)} times the comparisons</strong> on random
          input
          {doubling.resembles
            ? `, so they grow roughly as ${doubling.resembles}.`
            : ". No sort can do that for larger inputs, so these sizes are too small to show how they grow."}
        </>
      )}
      {!doubling &&
        points.length > 1 &&
        "The lab sees too few comparisons to account for the sorting, so they do not show how its work grows."}
      <table class="table lab-table">
        <caption class="visually-hidden">Comparisons as n doubles</caption>
        <thead>
          <tr>
            <th scope="col">n</th>
            {[...SHOWN_SIZES, "Factor"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.shape}>
              <th scope="row">{SHAPES[row.shape]}</th>
              {SHOWN_SIZES.map((n) => {
                const point = row.points.find((candidate) => candidate.n === n);
                return <td key={n}>{point ? figure(point.comparisons) : "–"}</td>;
              })}
              <td>{row.doubling ? `×${row.doubling.factor.toFixed(1)}` : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {failed &&
        `On ${failed.shape} input it ${failed.failure?.kind === "limit" ? "ran into a limit" : "went wrong"} at n = ${SIZES[failed.points.length]}.`}
    </>
  );
}
