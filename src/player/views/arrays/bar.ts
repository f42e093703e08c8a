import type { Value } from "../../../trace/state.ts";
import { countBelow } from "../../../trace/int-list.ts";
import type { Track } from "./lanes.ts";
import type { Analysis } from "./analysis.ts";

/** In rem, measured upwards from the top of the labels. */
export interface Bar {
  bottom: number;
  height: number;
}

export function hasBar(value: Value): boolean {
  return typeof value === "number"
    ? !Number.isNaN(value)
    : typeof value === "string" || typeof value === "boolean";
}

export function barOf(
  value: Value,
  { barHeight, low, high }: Track,
  { words }: Analysis,
): Bar | undefined {
  if (barHeight === 0 || !hasBar(value)) return undefined;
  if (typeof value === "string") {
    const before = countBelow(words.length, (index) => words[index] < value);
    const rank = before + (words[before] === value ? 1 : 0.5);
    return { bottom: 0, height: barHeight * Math.min(1, rank / Math.max(1, words.length)) };
  }
  if (typeof value !== "number") return { bottom: 0, height: value ? barHeight : 0 };
  const scale = barHeight / (high - low || 1);
  const bounded = Math.max(low, Math.min(high, value));
  return { bottom: (Math.min(0, bounded) - low) * scale, height: Math.abs(bounded) * scale };
}
