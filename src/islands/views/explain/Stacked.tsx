import type { JSX } from "preact";
import type { Trace } from "../../../trace/trace.ts";
import { ArrayDrawing } from "../arrays/ArrayPicture.tsx";
import { comfortableHeight, type Layout } from "../arrays/layout.ts";
import { rem } from "../arrays/measures.ts";
import type { Size, ViewProps } from "../view.ts";
import { annotate } from "./annotate.tsx";
import "./trees.css";

interface Props extends ViewProps {
  /** The least height that the figure can do with. */
  least: number;
  figure: (layout: Layout, size: Size) => JSX.Element | undefined;
}

export function arrayHeight(trace: Trace, width: number): number {
  return comfortableHeight(trace, "boxes", width) - 1;
}

/** A figure, with the array in boxes under it. The figure gets whatever height is left. */
export function Stacked({ figure, least, ...props }: Props): JSX.Element {
  const { width } = props.size;
  const size = { width, height: 0 };
  const laid = annotate({ ...props, size }, "boxes");
  const height = Math.max(least, props.size.height - laid.layout.height);
  return (
    <>
      <div class="tree" style={`height:${rem(height)}`}>
        {laid.layout.rows.length > 0 && figure(laid.layout, { width, height })}
      </div>
      <ArrayDrawing {...laid} state={props.state} size={size} />
    </>
  );
}
