import type { JSX } from "preact";
import type { BarCrowd } from "./bar-crowds.ts";
import type { BoxCrowd } from "./box-crowds.ts";
import type { Look } from "./crowds.ts";
import type { Lettering } from "./lettering.ts";
import { rem, units } from "./measures.ts";
import "./crowds.css";

interface Props {
  bars: BarCrowd[];
  boxes: BoxCrowd[];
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

export function CrowdDrawing({ bars, boxes, width, height }: Props): JSX.Element {
  return (
    <svg
      class="crowd"
      viewBox={`0 0 ${units(width)} ${units(height)}`}
      preserveAspectRatio="none"
      style={`height:${rem(height)}`}
      aria-hidden="true"
    >
      <g>
        {bars.map(({ look, path }, index) => (
          <path key={index} class="crowd-bars" {...attributes(look)} d={path} />
        ))}
      </g>
      <g>
        {boxes.map((crowd, index) => (
          <g key={index} {...attributes(crowd.look)}>
            {line("crowd-boxes", crowd.path)}
            {letters("crowd-labels", crowd.labels)}
            {letters("crowd-tags", crowd.tags)}
            {letters("crowd-digits", crowd.digits)}
            {line("crowd-underlines", crowd.underlines)}
            {line("crowd-marks", crowd.marks)}
          </g>
        ))}
      </g>
    </svg>
  );
}
