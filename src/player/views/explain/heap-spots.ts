import type { Size } from "../view.ts";

export const levelsIn = (count: number): number => 32 - Math.clz32(count);

/** The middle of each node of a binary heap drawn in `size`. */
export function heapSpots(count: number, { width, height }: Size): { x: number; y: number }[] {
  const levels = levelsIn(count);
  const span = Math.min(width - 1, 2 ** (levels - 1) * 4.5);
  return Array.from({ length: count }, (_, index) => {
    const level = levelsIn(index + 1) - 1;
    const share = (index + 1.5) / 2 ** level - 1;
    return { x: (width - span) / 2 + span * share, y: (height * (level + 0.5)) / levels };
  });
}
