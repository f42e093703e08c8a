import { expect, test } from "vitest";
import { LayoutWriter } from "../../src/machine/record/layout.ts";
import { Tape } from "../../src/machine/record/tape.ts";
import { UNSET, objectCode } from "../../src/trace/codes.ts";
import { formatValue } from "../../src/trace/format.ts";
import { ledgerOf } from "../../src/trace/ledger.ts";
import { Kind, ROOT_FRAME, WHOLE, valueSlot } from "../../src/trace/log.ts";
import { Trace } from "../../src/trace/trace.ts";
import { objectOf, pointerIn } from "../../src/trace/values.ts";

const STACK = 0x7ffc_8000_0000;
const NAMES = ["a", "b", "c"];

/** One step of a program with three variables. `set` stores to one, by its slot. */
function record(
  write: (writer: LayoutWriter, set: (slot: number, code: number) => void, tape: Tape) => void,
): Trace {
  const tape = new Tape();
  const root = tape.record(Kind.Call, 0, ROOT_FRAME, 0, -1);
  tape.closeStep(root);
  tape.openStep(0, 0);
  write(
    new LayoutWriter(tape),
    (slot, code) => tape.record(Kind.Store, 0, ROOT_FRAME, slot, code),
    tape,
  );
  tape.closeStep(root);
  const trace = new Trace();
  trace.append({
    ...tape.takeChunk(),
    program: {
      files: [{ name: "main.cpp", source: "" }],
      sites: [{ file: 0, line: 1 }],
      functions: [{ name: "", site: 0, slots: [0, 1, 2] }],
      variables: NAMES.map((name) => ({ name, file: 0, owner: 0, type: "T", size: 4 })),
      words: { null: "nullptr" },
    },
  });
  return trace;
}

test("a pointer to an array's first item gives the array, and any other gives its place", () => {
  const trace = record((writer, set, tape) => {
    const shape = { type: "int[100000]", size: 400000, item: { type: "int", size: 4 } };
    const owner = { container: ROOT_FRAME, slot: 0 };
    const id = writer.create({ type: "array", shape, address: STACK, length: 100000, owner });
    tape.record(Kind.Store, 0, id, 1, writer.number(7));
    set(0, objectCode(id));
    set(1, writer.pointer(id, 0, STACK));
    set(2, writer.pointer(id, 1, STACK + 4));
  });
  const state = trace.at(1);
  const [array, first, second] = state.stack[0].variables.map(({ value }) => value);
  expect(array).toEqual({ kind: "reference", id: 1, inline: true });
  expect(formatValue(state, first, 9)).toBe("[?, 7, ?, …]");
  expect(objectOf(state, first)?.layout).toMatchObject({ address: STACK, owner: { name: "a" } });
  expect(objectOf(state, second)).toBeUndefined();
  expect(pointerIn(second)).toMatchObject({ address: STACK + 4, place: { object: 1, index: 1 } });
  expect(trace.byteLength).toBeLessThan(600);
});

test("a second name has the value of its place, and an unset variable is in scope", () => {
  const [a, b, c] = record((writer, set) => {
    writer.placeVariable(ROOT_FRAME, 0, STACK);
    set(1, writer.pointer(ROOT_FRAME, 0, STACK, "alias"));
    set(0, writer.number(2.5));
    set(2, UNSET);
  }).at(1).stack[0].variables;
  expect(a).toMatchObject({ address: STACK, size: 4, type: "T" });
  expect(b).toMatchObject({ value: 2.5, alias: { place: { name: "a", frame: 1 } } });
  expect(c.value).toEqual({ kind: "empty", unset: true });
});

test("scalars print as themselves, and can be compared", () => {
  const state = record((writer, set) => {
    set(0, writer.scalar(32, "' '"));
    set(1, writer.scalar(32, "' '"));
    set(2, writer.number(2n ** 63n - 1n));
  }).at(1);
  const [a, b, c] = state.stack[0].variables.map(({ value }) => value);
  expect([a, c, null].map((value) => formatValue(state, value))).toEqual([
    "' '",
    "9223372036854775807",
    "nullptr",
  ]);
  expect(a).toBe(b);
  expect(Number(a)).toBe(32);
});

test("an allocated struct has fields, and is in the ledger", () => {
  const trace = record((writer, set, tape) => {
    const fields = ["value", "next"].map((name, at) => ({
      name,
      type: "T",
      offset: 8 * at,
      size: 8,
    }));
    const shape = { type: "Node", size: 16, fields, allocator: { make: "new", release: "delete" } };
    const id = writer.create({ type: "object", name: "Node", shape, address: 4096 });
    tape.record(Kind.Write, 0, id, valueSlot(0), writer.number(3));
    set(0, writer.pointer(id, WHOLE, 4096));
  });
  const state = trace.at(1);
  expect(formatValue(state, state.stack[0].variables[0].value)).toBe(
    "→ Node { value: 3, next: ? }",
  );
  expect(state.events).toMatchObject([
    { kind: "alloc" },
    { place: { key: "value" }, previous: { unset: true } },
  ]);
  expect(ledgerOf(trace).live.at(1)).toEqual({ blocks: 1, slots: 1 });
});
