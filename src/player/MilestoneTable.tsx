import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { describeMilestone } from "../trace/milestones/describe.ts";
import { nameOf, type Milestone } from "../trace/milestones/milestone.ts";
import { arrayTable, MAX_COLUMNS } from "../trace/milestones/table.ts";
import type { Trace } from "../trace/trace.ts";
import { Prose } from "./console/Prose.tsx";
import type { Playback } from "./playback.ts";

interface Props {
  playback: Playback;
  trace: Trace;
  milestones: Milestone[];
}

interface Row {
  name: string;
  step: number;
  cells: JSX.Element | JSX.Element[];
}

const MAX_ROWS = 64;

function tableOf(trace: Trace, all: Milestone[]) {
  const milestones = all.slice(0, MAX_ROWS);
  const table = arrayTable(trace, milestones);
  const notes = [
    table && `The array after each ${all[0].kind}. Shaded values have moved.`,
    all.length > MAX_ROWS && `These are the first ${MAX_ROWS}.`,
    table?.isCut && `Only the first ${MAX_COLUMNS} values are shown.`,
  ];
  const rows: Row[] =
    table?.rows.map((row) => ({
      ...row,
      cells: row.cells.map(({ text, isChanged }) => (
        <td>{isChanged ? <mark>{text}</mark> : text}</td>
      )),
    })) ??
    milestones.map((one) => ({
      name: nameOf(one),
      step: one.to,
      cells: (
        <td>
          <Prose text={withoutName(describeMilestone(trace, one), nameOf(one))} />
        </td>
      ),
    }));
  const indexes = table?.rows[0].cells.map((_, index) => index);
  return { rows, indexes, note: notes.filter(Boolean).join(" ") };
}

const withoutName = (sentence: string, name: string): string =>
  sentence.replace(new RegExp(`^${name}:? `), "");

/** The array after each milestone or, where none is rearranged, what each came to. */
export function MilestoneTable({ playback, trace, milestones }: Props): JSX.Element {
  const { rows, indexes, note } = useMemo(() => tableOf(trace, milestones), [trace, milestones]);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.scrollIntoView({ block: "nearest" }), []);
  const here = playback.step.value;
  return (
    <div ref={root} class="milestone-table">
      <div class="milestone-rows">
        <table aria-label="Milestones" data-array={indexes && ""}>
          {indexes && (
            <thead>
              <tr>
                <th scope="col">Index</th>
                {indexes.map((index) => (
                  <th scope="col">{index}</th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.map(({ name, step, cells }) => (
              <tr
                key={name}
                data-here={step === here || undefined}
                onClick={() => playback.goTo(step, true)}
              >
                <th scope="row">
                  <button type="button" class="link-button" aria-current={step === here}>
                    {name}
                  </button>
                </th>
                {cells}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {note && <p>{note}</p>}
    </div>
  );
}
