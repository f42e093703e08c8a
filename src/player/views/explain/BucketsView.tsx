import type { JSX } from "preact";
import type { Trace } from "../../../trace/trace.ts";
import { ArrayDrawing } from "../arrays/ArrayPicture.tsx";
import { comfortableHeight } from "../arrays/layout.ts";
import type { ViewProps } from "../view.ts";
import { bucketsHeight, withBuckets } from "./buckets.tsx";

export default function BucketsView(props: ViewProps): JSX.Element {
  return <ArrayDrawing {...props} {...withBuckets(props)} />;
}

export function heightFor(trace: Trace, width: number): number {
  return bucketsHeight(trace, width) ?? comfortableHeight(trace, "boxes", width);
}
