import type { JSX } from "preact";
import { notesAt, type Bracket, type Notes } from "../../../trace/insight/notes.ts";
import type { Trace } from "../../../trace/trace.ts";
import { CAPTION, locate, MANY_BOXES, type Style, type Track } from "../arrays/lanes.ts";
import { layOut, type Layout } from "../arrays/layout.ts";
import { measuresOf, rem } from "../arrays/measures.ts";
import { sceneOf, type Scene } from "../arrays/scene.ts";
import { analysisOf } from "../arrays/analysis.ts";
import type { Size, ViewProps } from "../view.ts";
import "./annotate.css";

export interface Laid {
  layout: Layout;
  /** Drawn under the values, and the same in words. */
  overlay?: JSX.Element;
  remarks?: string;
}

/** The advance of one character of a bracket's label. */
const LETTER = 0.4;

/** Many boxes would wrap onto so many lines that they left the figure no room. */
export function styleBesideFigure(trace: Trace): Style {
  return (analysisOf(trace).lanes[0]?.columns ?? 0) > MANY_BOXES ? "bars" : "boxes";
}

/** The array picture, with what the run shows about its input. */
export function annotate(
  { trace, state, options, size }: ViewProps,
  style: Style,
  scene = sceneOf(trace, state),
  analysis = analysisOf(trace),
): Laid {
  const notes = notesAt(trace, state, options);
  const layout = layOut(trace, state, style, size, marked(scene, notes), analysis);
  const row = layout.rows.find(({ id }) => id === notes.array);
  if (!row) return { layout };
  return {
    layout,
    overlay: <Overlay layout={layout} track={row.track} notes={notes} size={size} />,
    remarks: describe(notes),
  };
}

/** Marks the subject's items where they are: copies of hundreds would only be garbage. */
function marked(scene: Scene, notes: Notes): Scene {
  for (const item of notes.pivotElsewhere ? scene.rows.flatMap(({ items }) => items) : []) {
    if (item.key === notes.pivotElsewhere) item.part = "pivot";
  }
  const subject = scene.rows.find(({ id }) => id === notes.array);
  if (!subject || subject.isFreed) return scene;
  const placed = subject.items.filter(({ form }) => form !== "held" && form !== "outside");
  const isPlain = (index: number): boolean => placed[index]?.tone === "plain";
  // A search of an array that the program has just sorted.
  if (notes.range?.isSearch)
    for (const item of placed) if (item.tone === "settled" && subject.isSorted) item.tone = "plain";
  for (const index of notes.settled) if (isPlain(index)) placed[index].tone = "settled";
  for (const index of notes.idle) if (isPlain(index)) placed[index].part = "idle";
  for (const index of notes.ruledOut) if (isPlain(index)) placed[index].part = "ruled-out";
  const pivot = placed[notes.pivot ?? -1];
  if (pivot) pivot.part = "pivot";
  const { range } = notes;
  const [first, buffer] = scene.rows;
  const isBuffered =
    range &&
    first === subject &&
    scene.rows.length === 2 &&
    buffer.length <= range.to - range.from + 1;
  return isBuffered ? { ...scene, rows: [first, { ...buffer, offset: range.from }] } : scene;
}

function Overlay(props: { layout: Layout; track: Track; notes: Notes; size: Size }): JSX.Element {
  const { layout, track, notes, size } = props;
  const { across } = measuresOf(size);
  const bandOf = (column: number): number => locate(track, column).y - track.baseline + CAPTION;
  const span = (from: number, to: number): string =>
    `left:${across(locate(track, from).x - track.pitch / 2)};width:${across((to - from + 1) * track.pitch)}`;
  const pivot = notes.pivotElsewhere
    ? undefined
    : layout.items.find(({ part }) => part === "pivot");
  const { from = 0, to = track.columns - 1 } = notes.range ?? {};
  return (
    <>
      {notes.brackets
        .flatMap((bracket) => byLine(bracket, track))
        .map(({ from, to, labels }, index) => {
          const room = (to - from + 1) * track.pitch;
          const label = labels.find(({ length }) => length * LETTER + 0.8 <= room);
          const style = `${span(from, to)};top:${rem(bandOf(from))}`;
          return (
            <div key={index} class="explain-bracket" style={style}>
              {label && <span>{label}</span>}
            </div>
          );
        })}
      {pivot && (
        <span
          class="explain-pivot"
          style={`left:${across(pivot.x)};top:${rem(bandOf(pivot.column))}`}
        >
          pivot
        </span>
      )}
      {pivot?.bar && Number(pivot.value) > 0 && (
        <i
          class="arrays-line is-pivot"
          style={`${span(from, to)};top:${rem(pivot.y - pivot.bar.bottom - pivot.bar.height)}`}
        />
      )}
    </>
  );
}

/** Boxes may wrap, and then a bracket comes in pieces. The longest piece has the label. */
function byLine({ from, to, labels }: Bracket, { perLine, columns }: Track): Bracket[] {
  const pieces: Bracket[] = [];
  for (let start = from; start <= Math.min(to, columns - 1);) {
    const end = Math.min(to, (Math.floor(start / perLine) + 1) * perLine - 1);
    pieces.push({ from: start, to: end, labels: [] });
    start = end + 1;
  }
  const [longest] = pieces.toSorted((a, b) => b.to - b.from - (a.to - a.from));
  if (longest) longest.labels = labels;
  return pieces;
}

function describe({ brackets, pivot, ruledOut, settled }: Notes): string {
  const stretch = (from: number, to: number): string =>
    from === to ? `${from}` : `${from} to ${to}`;
  const stretches = (indexes: number[]): string => {
    const ends = indexes.filter((index, at) => indexes[at + 1] !== index + 1);
    const starts = indexes.filter((index, at) => indexes[at - 1] !== index - 1);
    return starts.map((start, run) => stretch(start, ends[run])).join(", ");
  };
  return [
    ...brackets.slice(0, 6).map(({ from, to, labels }) => `At ${stretch(from, to)}: ${labels[0]}.`),
    pivot !== undefined && `The pivot is at ${pivot}.`,
    ruledOut.length > 0 && `Ruled out: ${stretches(ruledOut)}.`,
    settled.length > 0 && `Settled: ${stretches(settled)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
