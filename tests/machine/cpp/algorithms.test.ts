import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import type { CallRequest } from "../../../src/machine/request.ts";
import { run } from "../../../src/machine/run.ts";
import { seededRandom } from "../../../src/trace/random.ts";
import type { Trace } from "../../../src/trace/trace.ts";

const folder = new URL("../../../src/algorithms/", import.meta.url);
const names = readdirSync(folder)
  .filter((file) => /(sort|search|bound).*\.ts$/.test(file))
  .map((file) => file.slice(0, -".ts".length));

/** Each counted comparison, as the pair of elements, and each write to the input. */
function work(trace: Trace) {
  const events = Array.from({ length: trace.steps + 1 }, (_, step) => trace.at(step).events);
  return events.flatMap((ofStep) =>
    ofStep
      .flatMap((event) => {
        if (event.kind === "compare" && event.counted) return `compare ${event.elements}`;
        const isInput =
          event.kind === "write" && "index" in event.place && event.place.object === trace.input;
        return isInput
          ? `write ${(event.place as { index: number }).index} ${event.value} #${event.identity}`
          : [];
      })
      // The two writes of a swap may come in either order.
      .sort(),
  );
}

test.each(names)("%s does the same work in C++ as in TypeScript", async (name) => {
  const random = seededRandom(name.length);
  for (const length of [0, 1, 2, 7, 13, 24]) {
    const values = Array.from({ length }, () => Math.floor(random() * 40));
    const isSort = name.includes("sort");
    const call: CallRequest = {
      name: name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
      input: 0,
      ...(isSort
        ? { args: [values] }
        : { args: [values.toSorted((a, b) => a - b), values[3] ?? 20], target: 1 }),
    };
    const [typescript, cpp] = await Promise.all(
      [`${name}.ts`, `${name}.cpp`].map((file) =>
        run({ file, source: readFileSync(new URL(file, folder), "utf8"), call }),
      ),
    );
    const { call: result, comparisons, writes } = typescript.outcome;
    expect(cpp.outcome).toMatchObject({
      problems: [],
      warnings: [],
      call: result,
      comparisons,
      writes,
    });
    // `Math.max` counts its comparisons, and logs none.
    const shown = (trace: Trace) =>
      work(trace).filter((line) => !/^(counting|radix)/.test(name) || line[0] === "w");
    expect(shown(cpp.trace)).toEqual(shown(typescript.trace));
    expect(cpp.trace.at(cpp.trace.steps).result?.value).toBe(result?.returned);
  }
});
