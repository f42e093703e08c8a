import type { JSX } from "preact";
import type { Trace } from "../../../trace/trace.ts";
import { analysisOf } from "../arrays/analysis.ts";
import { ArrayDrawing } from "../arrays/ArrayPicture.tsx";
import { comfortableHeight, leastHeight, type Layout } from "../arrays/layout.ts";
import { rem } from "../arrays/measures.ts";
import type { Reach } from "../arrays/rows.ts";
import { sceneOf } from "../arrays/scene.ts";
import type { Size, ViewProps } from "../view.ts";
import { annotate, styleBesideFigure } from "./annotate.tsx";
import "./trees.css";

interface Props extends ViewProps {
  /** The least height that the figure can do with. */
  least: number;
  reach?: Reach;
  figure: (layout: Layout, size: Size) => JSX.Element | undefined;
}

export function arrayHeight(trace: Trace, width: number, reach?: Reach): number {
  const style = styleBesideFigure(trace);
  if (reach === "innermost") return Math.ceil(leastHeight(trace, style, width, reach));
  return style === "boxes"
    ? comfortableHeight(trace, style, width) - 1
    : leastHeight(trace, style, width);
}

/** A figure, with the array under it. The figure gets whatever height is left. */
export function Stacked({ figure, least, reach, ...props }: Props): JSX.Element {
  const { width } = props.size;
  const size = { width, height: 0 };
  const { trace, state } = props;
  const [scene, analysis] = [sceneOf(trace, state, reach), analysisOf(trace, reach)];
  const laid = annotate({ ...props, size }, styleBesideFigure(trace), scene, analysis);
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
