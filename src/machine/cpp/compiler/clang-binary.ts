/** Edits to Clang's WebAssembly module, whose version is pinned. */

const PAGE_BYTES = 2 ** 16;
/** Clang's memory holds its stack, then its globals up to here, and then its heap. */
export const GLOBALS_END = 278 * PAGE_BYTES;

/** LEB128, padded to a fixed length. */
const numberOf = (value: number, length: number): number[] =>
  Array.from({ length }, (_, at) => ((value >> (7 * at)) & 0x7f) | (at < length - 1 ? 0x80 : 0));

function replaced(wasm: Buffer, old: number[], fresh: number[], times = 1): Buffer<ArrayBuffer> {
  const parts: Buffer[] = [];
  let from = 0;
  for (let at; (at = wasm.indexOf(Buffer.from(old), from)) >= 0; from = at + old.length)
    parts.push(wasm.subarray(from, at), Buffer.from(fresh));
  if (parts.length !== 2 * times) throw new Error("This Clang is not the one that we expect.");
  return Buffer.concat([...parts, wasm.subarray(from)]);
}

const section = (id: number, ...content: number[]): number[] => [id, content.length, ...content];
const nameOf = (name: string): number[] => [name.length, ...Buffer.from(name)];

/** The stack pointer is all of an instance's state that is not in its memory. */
export function withStackPointer(wasm: Buffer): Buffer<ArrayBuffer> {
  const [EXPORTS, GLOBAL, BYTES, COUNT] = [7, 3, 19, 2];
  const first = nameOf("memory");
  const added = [...nameOf("stackPointer"), GLOBAL, 0];
  return replaced(
    wasm,
    [EXPORTS, BYTES, COUNT, ...first],
    [EXPORTS, BYTES + added.length, COUNT + 1, ...added, ...first],
  );
}

/**
 * All of it is `malloc`'s from the start, so that every run in an instance has the same room. Pages
 * that are never touched cost nothing.
 */
export function withFixedMemory(wasm: Buffer, bytes: number): Buffer<ArrayBuffer> {
  const [MEMORIES, I32_CONST] = [5, 0x41];
  const memory = (least: number, most: number) =>
    section(MEMORIES, 1, 1, ...numberOf(least / PAGE_BYTES, 2), ...numberOf(most / PAGE_BYTES, 3));
  const heapEnd = (address: number) => [I32_CONST, ...numberOf(address, 5)];
  const fixed = replaced(wasm, memory(GLOBALS_END, 2 ** 32), memory(bytes, bytes));
  // `__heap_end`, which wasi-libc's `try_init_allocator` uses four times.
  return replaced(fixed, heapEnd(GLOBALS_END), heapEnd(bytes), 4);
}
