import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Containers } from "../../src/trace/containers.ts";
import { IntList } from "../../src/trace/int-list.ts";
import { Kind } from "../../src/trace/log.ts";
import { traceOf } from "./traces.ts";

const IDS = [-2, -1, 1, 5000];
const SLOTS = [-3, -1, 0, 1, 7];

test("a slot's stores are found, whether its container has few or many", () => {
  const store = fc.tuple(fc.constantFrom(...IDS), fc.constantFrom(...SLOTS));
  const agrees = fc.property(
    fc.array(store, { maxLength: 90, size: "max" }),
    fc.nat(450),
    (stores, end) => {
      const log = new IntList();
      const containers = new Containers(log);
      for (const [id, slot] of stores) {
        log.append(Int32Array.of(Kind.Store, id, slot, 0, 0));
        containers.addStore(log.length - 5);
      }
      for (const id of IDS) {
        for (const slot of SLOTS) {
          const offsets = stores.flatMap((one, index) =>
            one[0] === id && one[1] === slot ? [5 * index] : [],
          );
          expect(containers.firstStore(id, slot)).toBe(offsets[0]);
          expect(containers.lastStore(id, slot, end)).toBe(offsets.findLast((at) => at < end));
        }
      }
    },
  );
  fc.assert(agrees, { seed: 7, numRuns: 60 });
});

test("a check can spread a slot or a frame, and lose nothing", async () => {
  const trace = await traceOf("function f(a) {\n  const n = 7;\n  a[0] = n;\n}", [1]);
  const step = trace.find(0, 1, "write");
  const state = trace.at(step);
  expect({ ...state.object(trace.input).items()[0] }).toMatchObject({ value: 7, changedAt: step });
  expect({ ...state.stack[1] }.variables.map(({ name }) => name)).toEqual(["a", "n"]);
});
