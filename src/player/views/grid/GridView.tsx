import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Trace } from "../../../trace/trace.ts";
import { follow } from "../follow.ts";
import type { ViewOptions, ViewProps } from "../view.ts";
import { GridFigure } from "./GridFigure.tsx";
import { layoutOf, paneHeight } from "./layout.ts";
import { sceneOf } from "./scene.ts";
import { extend, analysisOf } from "./analysis.ts";
import "./grid.css";

const BUSY = ["[data-tone=error]", "[data-tone=written]", "[data-tone]:not([data-tone=plain])"];

/** Arrays of arrays, as rows and columns. */
export default function GridView({ trace, state, options, size }: ViewProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const pane = root.current?.closest<HTMLElement>(".player-view");
    if (pane) follow(pane, BUSY);
  }, [state]);

  const { known, extents, inputName } = analysisOf(trace);
  const grids = sceneOf(trace, state, known);
  const headings = headingsOf(options);
  const room = { ...size, height: size.height / Math.max(extents.length, 1) };
  return (
    <div class="grid-view" ref={root}>
      {grids.length === 0 && (
        <p class="grid-none">
          {extents.length > 0 ? "No grid at this step" : "This run has no array of arrays"}
        </p>
      )}
      {grids.map((grid, at) => (
        <GridFigure
          key={grid.id}
          grid={grid.name === "input" ? { ...grid, name: inputName ?? grid.name } : grid}
          layout={layoutOf(extend(extents[at], grid), room, headings.length > 0)}
          headings={headings}
        />
      ))}
    </div>
  );
}

export function heightFor(trace: Trace, width: number, options: ViewOptions): number {
  const room = { width, height: Infinity };
  const hasHeadings = headingsOf(options).length > 0;
  return paneHeight(analysisOf(trace).extents.map((extent) => layoutOf(extent, room, hasHeadings)));
}

function headingsOf({ columns }: ViewOptions): string[] {
  return Array.isArray(columns) ? columns.map(String) : [];
}
