import type { JSX } from "preact";
import type { Trace } from "../../../trace/trace.ts";
import type { ViewProps } from "../view.ts";
import { ArrayPicture } from "./ArrayPicture.tsx";
import { comfortableHeight } from "./layout.ts";

export default function BarsView(props: ViewProps): JSX.Element {
  return <ArrayPicture {...props} style="bars" />;
}

export function heightFor(trace: Trace, width: number): number {
  return comfortableHeight(trace, "bars", width);
}
