import type { JSX } from "preact";
import { callTree } from "../../../trace/insight/call-tree.ts";
import type { Trace } from "../../../trace/trace.ts";
import type { Reach } from "../arrays/rows.ts";
import type { ViewOptions, ViewProps } from "../view.ts";
import { CallTree, callTreeHeight } from "./CallTree.tsx";
import { arrayHeight, Stacked } from "./Stacked.tsx";

const LEAST = 6;

/** A tree of copies already shows the arrays of the calls that are waiting. */
function reachOf(trace: Trace, options: ViewOptions): Reach {
  const [root] = (trace.outcome && callTree(trace, options).result) ?? [];
  return root?.copy === undefined ? "all" : "innermost";
}

export default function CallsView(props: ViewProps): JSX.Element {
  return (
    <Stacked
      {...props}
      least={LEAST}
      reach={reachOf(props.trace, props.options)}
      figure={(layout, size) => <CallTree {...props} layout={layout} size={size} />}
    />
  );
}

export function heightFor(trace: Trace, width: number, options: ViewOptions): number {
  const tree = callTreeHeight(trace, options);
  return arrayHeight(trace, width, reachOf(trace, options)) + Math.max(LEAST + 1, tree);
}
