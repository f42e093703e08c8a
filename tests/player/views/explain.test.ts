import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { withBuckets } from "../../../src/player/views/explain/buckets.tsx";
import { loadView } from "../../../src/player/views/registry.ts";
import { algorithm, traceOf } from "../../trace/traces.ts";

const SIZE = { width: 20, height: 22 };
const INPUTS = [
  [],
  [4],
  [2, 2, 2],
  [-3, 0.5, -7, 9],
  ["pear", "fig", "apple"],
  [...Array(40).keys()],
];

test.each(["quick-sort", "merge-sort", "heap-sort", "radix-sort"])(
  "every view draws %s on awkward input, with a number for every measure",
  async (name) => {
    for (const input of INPUTS) {
      const trace = await traceOf(algorithm(name), input);
      for (const view of ["bars", "calls", "heap", "buckets"] as const) {
        const View = (await loadView(view)).default;
        for (const share of [0, 0.5, 1]) {
          const state = trace.at(Math.round(trace.steps * share));
          const html = render(h(View, { trace, state, options: {}, size: SIZE }));
          expect(html).toContain('role="img"');
          expect(html, `${view} of ${input.join()}`).not.toMatch(/NaN|Infinity|undefined/);
        }
      }
    }
  },
);

test("a bucket too deep to draw shows its newest values over a count of the rest", async () => {
  const trace = await traceOf(algorithm("radix-sort"), [...Array(100).keys()]);
  let step = 0;
  for (let pushes = 0; pushes < 100; pushes += Number(trace.at(step).line === 11)) step++;
  const { layout } = withBuckets({ trace, state: trace.at(step), options: {}, size: SIZE });
  const boxes = layout.items.filter(({ bar }) => !bar);
  const first = boxes.filter(({ x }) => x === boxes[0].x).sort((a, b) => b.y - a.y);
  expect(first.map(({ label }) => label)).toEqual(["+7", "70", "80", "90"]);
});
