import type { JSX } from "preact";
import { formatValue } from "../../../trace/format.ts";
import { callTree, slotsOf, type CallNode } from "../../../trace/insight/call-tree.ts";
import { count } from "../../../trace/narration-words.ts";
import type { Trace } from "../../../trace/trace.ts";
import { LETTER } from "../arrays/lanes.ts";
import type { Layout } from "../arrays/layout.ts";
import { measuresOf, rem, units } from "../arrays/measures.ts";
import { useWork } from "../use-work.ts";
import type { ViewOptions, ViewProps } from "../view.ts";
import { Edges, type Edge } from "./Edges.tsx";

const TOP = 2;
const LEVEL = 2.125;
const CROWD = 64;
const levelsOf = (calls: CallNode[]): number => 1 + Math.max(0, ...calls.map(({ depth }) => depth));

export function callTreeHeight(trace: Trace, options: ViewOptions): number {
  // A tree that takes more than a slice of work is tall enough to need all the room.
  const calls = callTree(trace, options).result;
  return Math.min(14, calls ? Math.ceil(TOP + LEVEL * levelsOf(calls)) : Infinity);
}

/** The calls so far, each over its part of the array. One that is over shows what it left there. */
export function CallTree(props: ViewProps & { layout: Layout }): JSX.Element {
  const { trace, state, options, layout, size } = props;
  const calls = useWork(trace.outcome && callTree(trace, options));
  if (!calls?.length) {
    return <p class="arrays-none">{calls && "No function calls itself on a range"}</p>;
  }
  const { across } = measuresOf(size);
  const { track } = layout.rows[0];
  const pitch = (track.pitch * track.perLine) / Math.max(1, track.columns);
  const level = Math.min(LEVEL + 0.5, (size.height - TOP) / levelsOf(calls));
  const height = Math.min(1.5, level * (level < 1.5 ? 0.85 : 0.68));
  const hasLabels =
    calls.length <= CROWD && height >= 0.8 && pitch >= track.letters * LETTER + 0.25;
  const top = ({ depth }: CallNode): number => TOP + depth * level;
  const middle = ({ from, to }: CallNode): number =>
    track.left + pitch * (to < from ? Math.min(from, track.columns) : (from + to + 1) / 2);
  const widthOf = ({ from, to }: CallNode): number => Math.max(0, to - from + 1) * pitch;
  const outline = (call: CallNode): string => {
    const width = widthOf(call) - Math.min(0.45, widthOf(call) * 0.2);
    const left = units(middle(call) - width / 2);
    return `M${left} ${units(top(call))}h${units(width)}v${units(height)}H${left}z`;
  };

  const begun = calls.filter(({ calledAt }) => calledAt <= state.step);
  const isOpen = ({ returnedAt }: CallNode): boolean => returnedAt >= state.step;
  const open = begun.filter(isOpen);
  // Blank boxes by the hundred cost more than a frame as elements, and next to nothing as a path.
  const isCrowded = calls.length > CROWD;
  const apart = isCrowded ? open.slice(-CROWD) : begun;
  const running = open.at(-1);
  const edges = begun.flatMap((call): Edge[] => {
    if (!call.parent) return [];
    const from = { x: middle(call.parent), y: top(call.parent) + height };
    const kind = isOpen(call) ? "active" : undefined;
    return [{ from, to: { x: middle(call), y: top(call) }, kind }];
  });
  const labels = (call: CallNode): string[] =>
    slotsOf(trace, state, call).map(({ value }) =>
      typeof value === "string" ? value : formatValue(state, value, 8),
    );
  const isCut = begun.at(-1)?.hidesMore;
  const tally = `${count(begun.length, "call")}${isCut ? " shown" : ""}, ${open.length} unfinished`;
  const place = running ? ` Now on ${running.from} to ${running.to}.` : "";
  return (
    <div role="img" aria-label={`Recursion tree of ${calls[0].name}: ${tally}.${place}`}>
      <div class="arrays-caption" style={`top:0.5rem;--inset:${across(track.left)}`}>
        <code>{calls[0].name}</code>
        <span>{tally}</span>
      </div>
      <Edges edges={edges} size={size}>
        {isCrowded && <path class="tree-crowd" d={begun.map(outline).join("")} />}
      </Edges>
      {apart.map((call, index) => {
        const box = `--w:${across(widthOf(call))};height:${rem(height)}`;
        return (
          <div
            key={isCrowded ? index : call.calledAt}
            class="tree-call"
            data-status={call === running ? "running" : isOpen(call) ? "waiting" : "done"}
            style={`left:${across(middle(call))};top:${rem(top(call))};${box}`}
          >
            {hasLabels && labels(call).map((label, index) => <span key={index}>{label}</span>)}
          </div>
        );
      })}
    </div>
  );
}
