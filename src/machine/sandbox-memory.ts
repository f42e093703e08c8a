import { MEMORY_BYTES } from "./limits.ts";

const PAGE_BYTES = 65_536;
const FIRST_PAGES = 256;
/** Room to wind up in, once the limit has been reached. */
const RESERVE_BYTES = 32 * 2 ** 20;
/** Emscripten asks for a fifth more than it needs, and then for less, this many times in all. */
const GROWTH_ATTEMPTS = 3;

/** QuickJS's own memory limit does not hold, so the limit is kept where the memory grows. */
export function cappedMemory(onOutOfMemory: () => void): WebAssembly.Memory {
  const maximum = (MEMORY_BYTES + RESERVE_BYTES) / PAGE_BYTES;
  const memory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum });
  const grow = memory.grow.bind(memory);
  let refusals = 0;
  memory.grow = (pages) => {
    const isOver = memory.buffer.byteLength + pages * PAGE_BYTES > MEMORY_BYTES;
    refusals = isOver ? refusals + 1 : 0;
    if (refusals >= GROWTH_ATTEMPTS) onOutOfMemory();
    else if (isOver) throw new RangeError("Ask for less.");
    return grow(pages);
  };
  return memory;
}

export const hasGrown = ({ buffer }: WebAssembly.Memory): boolean =>
  buffer.byteLength > FIRST_PAGES * PAGE_BYTES;

/** How much of each end of the untouched stretch is restored all the same, in words. */
const MARGIN = 1 << 14;

/**
 * Copies the memory, and returns a function that puts it back.
 *
 * Two stretches of zeros are left out. All beyond the last word set is unused, as the allocator marks
 * the end of its heap. And the longest within is the 5 MB stack, which holds nothing between runs.
 */
export function snapshot(memory: WebAssembly.Memory): () => void {
  const words = new Uint32Array(memory.buffer);
  let [used, gapStart, gapEnd] = [0, 0, 0];
  for (let at = 0; at < words.length; at++) {
    if (words[at] === 0) continue;
    if (at - used > gapEnd - gapStart) [gapStart, gapEnd] = [used, at];
    used = at + 1;
  }
  const below = words.slice(0, gapStart + MARGIN);
  const aboveStart = Math.max(gapEnd - MARGIN, 0);
  const above = words.slice(aboveStart, used);
  return () => {
    words.set(below);
    words.set(above, aboveStart);
  };
}
