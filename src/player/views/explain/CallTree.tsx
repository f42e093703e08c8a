import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatValue } from "../../../trace/format.ts";
import { callTree, contentsOf, type CallNode } from "../../../trace/insight/call-tree.ts";
import { countBelow } from "../../../trace/int-list.ts";
import { count } from "../../../trace/narration-words.ts";
import type { Trace } from "../../../trace/trace.ts";
import { LETTER } from "../arrays/lanes.ts";
import type { Layout } from "../arrays/layout.ts";
import { measuresOf, rem } from "../arrays/measures.ts";
import { useCalculation } from "../use-calculation.ts";
import type { ViewOptions, ViewProps } from "../view.ts";
import { callGeometry, CALLS_IN_PART, LEVEL, levelsOf, TOP } from "./call-geometry.ts";
import { Edges } from "./Edges.tsx";

/** More calls than this are too small to label, and are drawn as paths. */
const CROWD = 64;

export function callTreeHeight(trace: Trace, options: ViewOptions): number {
  // A tree that takes more than a slice of work is tall enough to need all the room.
  const calls = callTree(trace, options).result;
  return Math.min(14, calls ? Math.ceil(TOP + LEVEL * levelsOf(calls)) : Infinity);
}

/** The calls so far, each over its part of the array. One that is over shows what it left there. */
export function CallTree(props: ViewProps & { layout: Layout }): JSX.Element {
  const { trace, state, options, layout, size } = props;
  const calls = useCalculation(trace.outcome && callTree(trace, options));
  const { track } = layout.rows[0];
  const { left, columns } = track;
  const pitch = (track.pitch * track.perLine) / Math.max(1, columns);
  const { height, top, middle, widthOf, pathsOf, parts } = useMemo(
    () => callGeometry(calls ?? [], { left, pitch, columns, height: size.height }),
    [calls, left, pitch, columns, size.height],
  );
  if (state.step === 0) return <p class="arrays-none">Each call will appear here</p>;
  if (!calls?.length) {
    return <p class="arrays-none">{calls && "No function calls itself on a range"}</p>;
  }

  const begun = calls.slice(
    0,
    countBelow(calls.length, (index) => calls[index].calledAt <= state.step),
  );
  const isOpen = ({ returnedAt }: CallNode): boolean => returnedAt >= state.step;
  const open = begun.filter(isOpen);
  const running = open.at(-1);
  const isCrowded = calls.length > CROWD;
  const whole = Math.floor(begun.length / CALLS_IN_PART);
  const [rest, active] = [begun.slice(whole * CALLS_IN_PART), open].map(pathsOf);
  const figures = [...parts, rest].map((part, index) => (
    <g key={index} visibility={index < whole || part === rest ? undefined : "hidden"}>
      <path d={part.edges} />
      {isCrowded && <path class="tree-crowd" d={part.outlines} />}
    </g>
  ));

  const { across } = measuresOf(size);
  const hasLabels = !isCrowded && height >= 0.8 && pitch >= track.letters * LETTER + 0.25;
  const labels = (call: CallNode): JSX.Element[] => {
    const { slots, pivot } = contentsOf(trace, state, call, options);
    return slots.map(({ value }, index) => (
      <span key={index} data-pivot={index === pivot || undefined}>
        {typeof value === "string" ? value : formatValue(state, value, 8)}
      </span>
    ));
  };
  const isCut = begun.at(-1)?.hidesMore;
  const tally = `${count(begun.length, "call")}${isCut ? " shown" : ""}, ${open.length.toLocaleString("en")} unfinished`;
  const place = running ? ` Now on ${running.from} to ${running.to}.` : "";
  return (
    <div role="img" aria-label={`Recursion tree of ${calls[0].name}: ${tally}.${place}`}>
      <div class="arrays-caption" style={`top:0.5rem;--inset:${across(left)}`}>
        <code>{calls[0].name}</code>
        <span>{tally}</span>
      </div>
      <Edges size={size}>
        <g>{figures}</g>
        <path data-kind="active" d={active.edges} />
        {isCrowded && <path class="tree-waiting" d={active.outlines} />}
      </Edges>
      {(isCrowded ? open.slice(-1) : begun).map((call, index) => {
        const box = `--w:${across(widthOf(call))};height:${rem(height)}`;
        return (
          <div
            key={index}
            class="tree-call"
            data-status={call === running ? "running" : isOpen(call) ? "waiting" : "done"}
            style={`left:${across(middle(call))};top:${rem(top(call))};${box}`}
          >
            {hasLabels && labels(call)}
          </div>
        );
      })}
    </div>
  );
}
