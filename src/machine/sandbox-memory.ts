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

/** The allocator marks the end of its heap, so all beyond the last word set is unused. */
export function copyUsedPart({ buffer }: WebAssembly.Memory): Uint32Array {
  const words = new Uint32Array(buffer);
  let used = words.length;
  while (words[used - 1] === 0) used--;
  return words.slice(0, used);
}
