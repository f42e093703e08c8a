import type { Growth } from "./measure.ts";

/** How things stand after one push. */
export interface Cost {
  push: number;
  copies: number;
  total: number;
  average: number;
  wasted: number;
}

export function costsOf({ pushes, resizes }: Growth): Cost[] {
  const byPush = new Map(resizes.map((resize) => [resize.push, resize]));
  let capacity = resizes[0].capacity;
  let total = 0;
  return Array.from({ length: pushes }, (_, index) => {
    const push = index + 1;
    const copies = byPush.get(push)?.copies ?? 0;
    capacity = byPush.get(push)?.capacity ?? capacity;
    total += copies;
    return { push, copies, total, average: total / push, wasted: capacity - push };
  });
}
