import type { JSX } from "preact";
import type { Trace } from "../../../trace/trace.ts";
import type { ViewProps } from "../view.ts";
import { Frames } from "./Frames.tsx";

export default function VariablesView({ trace, state }: ViewProps): JSX.Element {
  return (
    <div class="frames-view">
      <Frames trace={trace} state={state} valueLength={120} showsTypes />
    </div>
  );
}

export function heightFor(trace: Trace): number {
  let lines = 0;
  for (let step = 0; step <= Math.min(trace.steps, 200); step++) {
    const { stack } = trace.at(step);
    lines = Math.max(
      lines,
      stack.reduce((sum, frame) => sum + frame.variables.length + 1.5, 0),
    );
  }
  return Math.min(18, Math.ceil(2 + lines * 1.5));
}
