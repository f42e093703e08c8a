import type { Size } from "../view.ts";

/** Turns a horizontal measure into a share of the pane, so the built HTML fits any screen. */
export type Across = (rem: number) => string;

export const round = (value: number): number => Math.round(value * 1000) / 1000;
/** For paths. Whole numbers are several times quicker to write out than fractions. */
export const units = (rem: number): number => Math.round(rem * 1000);
export const rem = (value: number): string => `${round(value)}rem`;

export function measuresOf({ width }: Size) {
  const across: Across = (value) => `${round((100 * value) / width)}cqw`;
  const at = ({ x, y }: { x: number; y: number }): string => `translate:${across(x)} ${rem(y)}`;
  return { across, at };
}
