import type { Blocks } from "./blocks.ts";
import { Byte, type Memory } from "./memory.ts";

/** Adds to `reached` all that these blocks lead to. */
function spread({ blocks, data, shadow }: Memory, from: number[], reached: Set<number>): void {
  const pending = [...from];
  for (let block; (block = pending.pop());) {
    const end = blocks.startOf(block) + blocks.sizeOf(block);
    for (let at = Math.ceil(blocks.startOf(block) / 8) * 8; at + 8 <= end; at += 8) {
      const target = data.getInt32(at + 4, true);
      if (shadow[at] !== Byte.Set || !blocks.isAlive(target) || reached.has(target)) continue;
      const offset = data.getInt32(at, true) - blocks.startOf(target);
      if (offset < 0 || offset > blocks.sizeOf(target) || !isHeap(blocks, target)) continue;
      reached.add(target);
      pending.push(target);
    }
  }
}

const isHeap = (blocks: Blocks, block: number): boolean => blocks.originOf(block)?.kind === "heap";

/**
 * The blocks that the program can no longer reach. One that a global still points to is no leak, as
 * for LeakSanitizer. Nor is the library's block inside a leaked object a second one.
 */
export function findLeaks(memory: Memory): number[] {
  const { blocks } = memory;
  const alive = [...blocks.alive()];
  const heap = alive.filter((block) => isHeap(blocks, block));
  if (heap.length === 0) return [];
  const reached = new Set<number>();
  const roots = alive.filter((block) => !isHeap(blocks, block));
  spread(memory, roots, reached);
  const isOwn = (block: number): boolean => {
    const origin = blocks.originOf(block);
    return origin?.kind === "heap" && origin.isOwn;
  };
  const leaks = heap.filter((block) => !reached.has(block) && isOwn(block));
  spread(memory, leaks, reached);
  for (const block of heap) {
    if (reached.has(block) || isOwn(block)) continue;
    leaks.push(block);
    spread(memory, [block], reached);
  }
  return leaks;
}
