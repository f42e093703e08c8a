import { expect, it } from "vitest";
import { planRow, type Row } from "../../../../src/player/views/memory/row/row.ts";
import { firstFit } from "../../../../src/trace/first-fit.ts";
import { traceOf } from "./scenes.ts";

const allocating = (body: string) => traceOf(`import { alloc, free } from "stepbook";\n${body}`);

async function lastRow(body: string): Promise<Row> {
  const trace = await allocating(body);
  return planRow(trace)(trace.at(trace.steps));
}

it("puts each block in the lowest gap that it fits", async () => {
  const trace = await allocating(`const a = alloc(2), b = alloc(2), c = alloc(1);
    free(a); const d = alloc(3); free(b); const e = alloc(3), f = alloc(1);`);
  expect([...firstFit(trace, 9).values()]).toEqual([100, 102, 104, 105, 100, 103]);
});

it("lands an index past the end on the neighbour", async () => {
  const row = await lastRow("const a = alloc(3), b = alloc(2); b[1] = 500; a[4] = 1;");
  expect(row.places.filter(({ isHit }) => isHit).map(({ number }) => number)).toEqual(["104"]);
  expect(row.landing).toBe(
    "The run stopped before it reached place 104, which is `b[1]` and holds 500.",
  );
});

it("hands a freed block out again under an old pointer", async () => {
  const row = await lastRow(
    "const a = alloc(1); a[0] = 7; free(a); const b = alloc(1); b[0] = 9; a[0];",
  );
  expect(row.places[0]).toMatchObject({
    text: "9",
    isHit: true,
    pointers: [
      { name: "a", dangles: true },
      { name: "b", dangles: false },
    ],
  });
});

it("keeps every place from the first step to the last, and says when it leaves some out", async () => {
  const trace = await allocating("for (let i = 0; i < 100; i++) alloc(1000);");
  const rowAt = planRow(trace);
  const [first, last] = [0, trace.steps].map((step) => rowAt(trace.at(step)));
  expect(first.places.map(({ number }) => number)).toEqual(last.places.map(({ number }) => number));
  expect(last.isCut).toBe(true);
});
