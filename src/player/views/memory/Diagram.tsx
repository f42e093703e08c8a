import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ArrowFigure } from "./ArrowFigure.tsx";
import { BoxFigure } from "./BoxFigure.tsx";
import type { SceneBox } from "./layout/arrows.ts";
import type { SceneCell } from "./layout/cell-layout.ts";
import type { Point } from "./layout/metrics.ts";
import type { NodeLabel } from "./layout/node-labels.ts";
import type { Scene } from "./layout/scene.ts";
import { describe } from "./model/describe.ts";
import type { Box } from "./model/snapshot.ts";
import "./diagram.css";

interface DiagramProps {
  scene: Scene;
  /** The id of the block that a fault is about. */
  faulty?: number;
}

const MANY_BOXES = 12;

function LabelFigure({ label, node }: { label: NodeLabel; node?: Box }): JSX.Element {
  const { cell, frame, x, y, width, height, points } = label;
  return (
    <g
      class="memory-node-label"
      data-variable={cell.label}
      style={`translate: ${x}px ${y}px`}
      data-target={cell.target}
      data-new={cell.mark === "written" ? "" : undefined}
      data-faded={frame.status === undefined ? "" : undefined}
      data-dangling={node?.status === "freed" ? "" : undefined}
    >
      <path
        d={
          points === "down"
            ? `M${width / 2 - 4} ${height - 1}h8l-4 6z`
            : `M${width - 1} ${height / 2 - 4}v8l6 -4z`
        }
      />
      <rect x="1" y="0.5" width={width - 2} height={height - 1} rx="3" />
      <text x={width / 2} y={height / 2}>
        {cell.label}
      </text>
    </g>
  );
}

/** The object under the pointer, or the one that the reference under it refers to. */
function objectUnder(event: Event): number | undefined {
  const found = (event.target as Element).closest("[data-target], [data-object]");
  const id = found?.getAttribute("data-target") ?? found?.getAttribute("data-object");
  return id ? Number(id) : undefined;
}

/** Left and right belong to the player, so up and down move from box to box. */
function moveFocus(event: KeyboardEvent): void {
  const box = (event.target as Element).closest(".memory-box");
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  const next = event.key === "ArrowDown" ? box?.nextElementSibling : box?.previousElementSibling;
  event.preventDefault();
  if (next instanceof SVGElement) next.focus();
}

export function Diagram({ scene, faulty }: DiagramProps): JSX.Element {
  const { width, height, heading, boxes, labels, arrows, snapshot } = scene;
  const [hovered, setHovered] = useState<number>();
  const [focused, setFocused] = useState<number>();
  const words = useMemo(() => describe(snapshot), [snapshot]);
  // Filling in an element again is far cheaper than replacing it, but it fades from what it was.
  const reuses = boxes.length > MANY_BOXES;
  const lit = hovered ?? focused;

  function travel(figure: SceneBox, to: SceneCell): Point | undefined {
    if (!to.cell.copiedFrom) return undefined;
    for (const { x, y, cells } of boxes) {
      const from = cells.find(({ cell }) => cell.key === to.cell.copiedFrom)?.well;
      if (from)
        return { x: x + from.x - figure.x - to.well.x, y: y + from.y - figure.y - to.well.y };
    }
    return undefined;
  }

  return (
    <svg
      class="memory-diagram"
      role="group"
      aria-label="Stack and heap. The up and down arrow keys move from box to box."
      viewBox={`0 0 ${width} ${height}`}
      style={`--width: ${width}; --height: ${height}`}
      onPointerOver={(event) => setHovered(objectUnder(event))}
      onPointerLeave={() => setHovered(undefined)}
      onKeyDown={moveFocus}
    >
      <g class="memory-headings" aria-hidden="true">
        <text y="12">Stack</text>
        {heading && (
          <text x={heading.x} y={heading.y + 12}>
            Heap
          </text>
        )}
      </g>
      <g>
        {boxes.map((figure, index) => {
          const { box, x, y } = figure;
          const id = box.kind === "frame" ? undefined : box.id;
          return (
            <g
              key={reuses || id === undefined ? index : box.key}
              class="memory-box"
              role="img"
              aria-label={words.get(box.key)}
              tabindex={index === 0 ? 0 : -1}
              style={`translate: ${x}px ${y}px`}
              data-slides={!reuses && id !== undefined ? "" : undefined}
              data-kind={box.kind}
              data-status={box.status}
              data-object={id}
              data-lit={id !== undefined && id === lit ? "" : undefined}
              data-faulty={id !== undefined && id === faulty ? "" : undefined}
              onFocus={() => setFocused(id)}
              onBlur={() => setFocused(undefined)}
            >
              <BoxFigure figure={figure} step={snapshot.step} lit={lit} travel={travel} />
            </g>
          );
        })}
      </g>
      <g aria-hidden="true">
        {arrows.map((arrow, index) => (
          <ArrowFigure
            key={reuses ? index : arrow.key}
            arrow={arrow}
            step={reuses ? 0 : snapshot.step}
            lit={lit}
          />
        ))}
      </g>
      <g aria-hidden="true">
        {labels
          .toSorted((a, b) => (a.cell.key < b.cell.key ? -1 : 1))
          .map((label) => (
            <LabelFigure
              key={label.cell.key}
              label={label}
              node={snapshot.objects.find(({ id }) => id === label.cell.target)}
            />
          ))}
      </g>
    </svg>
  );
}
