import type { JSX } from "preact";
import { heapAt, parentOf } from "../../../trace/insight/heap.ts";
import type { Trace } from "../../../trace/trace.ts";
import { DENSE } from "../arrays/batches.ts";
import type { Layout } from "../arrays/layout.ts";
import { measuresOf, rem } from "../arrays/measures.ts";
import { analysisOf } from "../arrays/analysis.ts";
import type { ViewProps } from "../view.ts";
import { edgePath, Edges } from "./Edges.tsx";
import { heapSpots, levelsIn } from "./heap-spots.ts";
import { arrayHeight, Stacked } from "./Stacked.tsx";

const MAX_NODES = 31;
const TOP = 0.5;

const levelsOf = (trace: Trace): number =>
  levelsIn(Math.min(MAX_NODES, analysisOf(trace).lanes[0]?.columns ?? 0));

export default function HeapView(props: ViewProps): JSX.Element {
  return (
    <Stacked
      {...props}
      least={TOP + 2 * levelsOf(props.trace)}
      figure={(layout, size) => <HeapTree {...props} layout={layout} size={size} />}
    />
  );
}

export function heightFor(trace: Trace, width: number): number {
  return arrayHeight(trace, width) + 1 + 3 * levelsOf(trace);
}

function HeapTree({ trace, state, options, layout, size }: ViewProps & { layout: Layout }) {
  const [row] = layout.rows;
  const { across, at } = measuresOf(size);
  const nodes = Math.min(MAX_NODES, row.length);
  const spots = heapSpots(nodes, { ...size, height: size.height - TOP });
  for (const spot of spots) spot.y += TOP;
  const { tags } = analysisOf(trace);
  const heap = heapAt(trace, state, options);
  const items = row.items.slice(0, nodes);
  const slides = row.length <= DENSE;
  const isOver = row.isSorted && state.counts.writes > 0;
  const kept = isOver || items.every(({ tone }) => tone === "settled") ? 0 : heap.size;
  const broken = heap.misplaced.filter((index) => index < kept);
  const edges = (areBroken: boolean): string =>
    spots
      .map((to, index) =>
        index > 0 && index < kept && broken.includes(index) === areBroken
          ? edgePath(spots[parentOf(index)], to)
          : "",
      )
      .join("");
  const pitch = (size.width - 1) / 2 ** (levelsIn(nodes) - 1);
  const width = Math.min(2.125, pitch);
  // Between close leaves, 8 on the right of one and 9 on the left of the next would read as 89.
  const hasRoomOnRight = (index: number): boolean =>
    pitch >= 3.5 || levelsIn(index + 1) < levelsIn(nodes);
  const faults = broken.slice(0, 8).map((index) => `${index} outranks ${parentOf(index)}`);
  return (
    <div
      role="img"
      aria-label={`A heap of ${kept} values. ${faults.length > 0 ? `Index ${faults.join(", ")}.` : "No child outranks its parent."}`}
      style={`--w:${rem(width)};--letters:${row.track.letters}`}
    >
      {row.length > nodes && (
        <div class="arrays-caption" style={`top:0.5rem;--inset:${across(1)}`}>
          first {nodes} of {row.length}
        </div>
      )}
      <Edges size={size}>
        <path d={edges(false)} />
        <path data-kind="broken" d={edges(true)} />
      </Edges>
      <div>
        {spots.slice(0, nodes <= 15 ? nodes : 7).map((spot, index) => (
          <span
            key={index}
            class="tree-index"
            data-right={(index % 2 === 0 && hasRoomOnRight(index)) || undefined}
            style={at(spot)}
          >
            {`${index}`}
          </span>
        ))}
      </div>
      <div>
        {(slides ? items.toSorted((a, b) => a.identity - b.identity) : items).map(
          ({ key, column, tone, form, label, identity }) => (
            <span
              key={slides ? key : column}
              class="tree-node"
              data-tone={tone}
              data-out={column >= kept || form === "ghost" || undefined}
              style={at(spots[column])}
            >
              {label}
              {tags.has(identity) && <sub>{tags.get(identity)}</sub>}
            </span>
          ),
        )}
      </div>
    </div>
  );
}
