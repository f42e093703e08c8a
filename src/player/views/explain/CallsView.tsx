import type { JSX } from "preact";
import type { Trace } from "../../../trace/trace.ts";
import type { ViewOptions, ViewProps } from "../view.ts";
import { CallTree, callTreeHeight } from "./CallTree.tsx";
import { arrayHeight, Stacked } from "./Stacked.tsx";

const LEAST = 6;

export default function CallsView(props: ViewProps): JSX.Element {
  return (
    <Stacked
      {...props}
      least={LEAST}
      figure={(layout, size) => <CallTree {...props} layout={layout} size={size} />}
    />
  );
}

export function heightFor(trace: Trace, width: number, options: ViewOptions): number {
  const tree = callTreeHeight(trace, options);
  return arrayHeight(trace, width) + Math.max(LEAST + 1, tree);
}
