import { MEMORY_BYTES } from "../limits.ts";

const PAGE_BYTES = 65_536;
const FIRST_BYTES = 16 * 2 ** 20;
/** Room to wind up in, once the limit has been reached. */
const RESERVE_BYTES = 32 * 2 ** 20;
/** Emscripten asks for a fifth more than it needs, and then for less, this many times in all. */
const GROWTH_ATTEMPTS = 3;

/** QuickJS's own memory limit does not hold, so the limit is kept where the memory grows. */
export function cappedMemory(extraBytes: number, onOutOfMemory: () => void): WebAssembly.Memory {
  const most = MEMORY_BYTES + extraBytes;
  const memory = new WebAssembly.Memory({
    initial: (FIRST_BYTES + extraBytes) / PAGE_BYTES,
    maximum: (most + RESERVE_BYTES) / PAGE_BYTES,
  });
  const grow = memory.grow.bind(memory);
  let refusals = 0;
  memory.grow = (pages) => {
    const isOver = memory.buffer.byteLength + pages * PAGE_BYTES > most;
    refusals = isOver ? refusals + 1 : 0;
    if (refusals >= GROWTH_ATTEMPTS) onOutOfMemory();
    else if (isOver) throw new RangeError("Ask for less.");
    return grow(pages);
  };
  return memory;
}

/** How much of each end of the untouched stretch is restored all the same, in words. */
const MARGIN = 1 << 14;

/** Reading a program takes less memory than this for each of its characters, in words. */
const WORDS_A_CHARACTER = 4;
const SPARE_WORDS = 1 << 15;

/**
 * Copies of the memory, to put back: one of how it is now, and one made after a program is read.
 *
 * Two stretches of zeros are left out. All beyond the last word set is unused, as the allocator marks
 * the end of its heap. And the longest within is the stack, which holds nothing between runs.
 */
export class Snapshots {
  private readonly words: Uint32Array;
  private readonly belowEnd: number;
  private readonly aboveStart: number;
  private readonly firstEnd: number;
  /** Used again for each program, as a megabyte a time would keep the collector busy. */
  private second = new Uint32Array(0);
  readonly restoreFirst: () => void;

  constructor(memory: WebAssembly.Memory) {
    const words = (this.words = new Uint32Array(memory.buffer));
    let [used, gapStart, gapEnd] = [0, 0, 0];
    for (let at = 0; at < words.length; at++) {
      if (words[at] === 0) continue;
      if (at - used > gapEnd - gapStart) [gapStart, gapEnd] = [used, at];
      used = at + 1;
    }
    this.belowEnd = gapStart + MARGIN;
    this.aboveStart = Math.max(gapEnd - MARGIN, 0);
    this.firstEnd = used;
    this.restoreFirst = this.copy(used, new Uint32Array(this.belowEnd + used - this.aboveStart));
  }

  /** Growing empties every view of the memory. Nothing can then be put back. */
  get hasGrown(): boolean {
    return this.words.length === 0;
  }

  private copy(end: number, into: Uint32Array): () => void {
    const { words, belowEnd, aboveStart } = this;
    const below = into.subarray(0, belowEnd);
    const above = into.subarray(belowEnd, belowEnd + end - aboveStart);
    below.set(words.subarray(0, belowEnd));
    above.set(words.subarray(aboveStart, end));
    return () => {
      words.set(below);
      words.set(above, aboveStart);
    };
  }

  /**
   * Calls `read`, which must follow `restoreFirst`, and returns what puts its work back. There is
   * nothing if the end of the heap is then in doubt.
   */
  after(read: () => void, characters: number): (() => void) | undefined {
    const { words, firstEnd } = this;
    const room = SPARE_WORDS + WORDS_A_CHARACTER * characters;
    let end = firstEnd + 2 * room;
    const fits = end <= words.length;
    // Earlier runs left their litter here, which would hide the heap's end.
    if (fits) words.fill(0, firstEnd, end);
    read();
    if (!fits || this.hasGrown) return undefined;
    while (words[end - 1] === 0) end--;
    if (end > firstEnd + room) return undefined;
    const length = this.belowEnd + end - this.aboveStart;
    if (this.second.length < length) this.second = new Uint32Array(length + SPARE_WORDS);
    return this.copy(end, this.second);
  }
}
