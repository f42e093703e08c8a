import type { Block, Ref } from "./types.ts";

/** What the `stepbook` module needs from wherever it runs. The machine supplies its own. */
export interface Host {
  alloc<T>(length: number): Block<T>;
  free(block: Block<unknown>): void;
  ref<T>(value: T): Ref<T>;
  print(values: unknown[]): void;
  readLine(prompt?: string): string;
  readFile(name: string): string | undefined;
  exit(): never;
}

/** Outside the sandbox a block is a plain array, and this is the only account of it. */
export const ledger = { allocated: 0, freed: 0, liveSlots: 0 };

const live = new WeakSet<Block<unknown>>();

function needsSandbox(name: string): never {
  throw new Error(`${name} works only in a program that Stepbook runs.`);
}

export const host: Host = {
  alloc<T>(length: number): Block<T> {
    const block = new Array<T>(length);
    live.add(block);
    ledger.allocated++;
    ledger.liveSlots += length;
    return block;
  },
  free(block) {
    if (!live.delete(block)) throw new Error("free needs a block that is still allocated.");
    ledger.freed++;
    ledger.liveSlots -= block.length;
  },
  ref: (value) => ({ value }),
  print: () => needsSandbox("print"),
  readLine: () => needsSandbox("readLine"),
  readFile: () => needsSandbox("readFile"),
  exit: () => needsSandbox("exit"),
};
