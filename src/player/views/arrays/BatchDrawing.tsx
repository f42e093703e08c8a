import type { JSX } from "preact";
import type { BarBatch } from "./bar-batches.ts";
import type { BoxBatch } from "./box-batches.ts";
import type { Look } from "./batches.ts";
import type { Lettering } from "./lettering.ts";
import { rem, units } from "./measures.ts";
import "./batches.css";

interface Props {
  bars: BarBatch[];
  boxes: BoxBatch[];
  width: number;
  height: number;
}

const attributes = ({ tone, form, part }: Look) => ({
  "data-tone": tone,
  "data-form": form,
  "data-part": part,
});

const line = (name: string, path: string): JSX.Element | undefined =>
  path ? <path class={name} d={path} /> : undefined;

const letters = (name: string, { text, x, y, size }: Lettering): JSX.Element | undefined =>
  text ? (
    <text class={name} font-size={units(size)} x={x} y={y}>
      {text}
    </text>
  ) : undefined;

export function BatchDrawing({ bars, boxes, width, height }: Props): JSX.Element {
  return (
    <svg
      class="batch"
      viewBox={`0 0 ${units(width)} ${units(height)}`}
      preserveAspectRatio="none"
      style={`height:${rem(height)}`}
      aria-hidden="true"
    >
      <g>
        {bars.map(({ look, path }, index) => (
          <path key={index} class="batch-bars" {...attributes(look)} d={path} />
        ))}
      </g>
      <g>
        {boxes.map((batch, index) => (
          <g key={index} {...attributes(batch.look)}>
            {line("batch-boxes", batch.path)}
            {letters("batch-labels", batch.labels)}
            {letters("batch-tags", batch.tags)}
            {letters("batch-digits", batch.digits)}
            {line("batch-underlines", batch.underlines)}
            {line("batch-marks", batch.marks)}
          </g>
        ))}
      </g>
    </svg>
  );
}
