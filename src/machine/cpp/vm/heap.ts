import { roundUp } from "../ir/types.ts";
import type { Origin } from "./blocks.ts";
import type { Pointer } from "./host.ts";
import { Byte, type Memory } from "./memory.ts";

/** As in glibc: a block is preceded by its size, and takes a multiple of 16 bytes, at least 32. */
function chunkSize(size: number): number {
  if (size <= 1024) return Math.max(32, roundUp(size + 8, 16));
  // Few sizes, so that an array which grows a little at a time finds old chunks to reuse.
  return roundUp(size + 8, 2 ** (Math.floor(Math.log2(size)) - 3));
}

/** Hands out addresses. The chunk freed last is reused first, as a real allocator's would be. */
export class Heap {
  private readonly memory: Memory;
  private readonly freeChunks = new Map<number, number[]>();
  private top: number;

  constructor(memory: Memory) {
    this.memory = memory;
    this.top = memory.heapStart + 16;
  }

  allocate(size: number, origin: Origin): Pointer {
    const { memory } = this;
    const chunk = chunkSize(size);
    let address = this.freeChunks.get(chunk)?.pop();
    if (address === undefined) {
      memory.reserve(this.top + chunk);
      address = this.top;
      this.top += chunk;
    } else memory.shadow.fill(Byte.Unset, address, address + size);
    const block = memory.blocks.begin(address, address + size, origin);
    memory.observer?.began(block);
    return { block, address };
  }

  free(block: number): void {
    const { blocks, observer } = this.memory;
    observer?.ending(block);
    const chunk = chunkSize(blocks.sizeOf(block));
    const free = this.freeChunks.get(chunk) ?? [];
    free.push(blocks.startOf(block));
    this.freeChunks.set(chunk, free);
    blocks.end(block);
  }
}
