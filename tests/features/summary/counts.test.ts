import { expect, test } from "vitest";
import { loadCourse } from "../../../src/course/course.ts";
import { countTables } from "../../../src/features/summary/build/counts.ts";

const { lessons } = loadCourse();

async function rowsOf(id: string) {
  const tables = await countTables(
    lessons.filter((lesson) => lesson.id === id),
    "typescript",
  );
  return tables.flatMap(({ rows }) => rows);
}

test("selection sort's comparisons are n(n - 1) / 2 in any order", async () => {
  const [{ counts }] = await rowsOf("sorting/selection-sort");
  expect(counts.slice(0, 3)).toEqual([4950, 4950, 4950]);
});

test("linear search's comparisons follow the target's place", async () => {
  expect(await rowsOf("searching/linear-search")).toEqual([
    { name: "Linear", counts: [1, 500, 1000, 1000] },
  ]);
});

test("doubling copies 1 + 2 + 4 + … values", async () => {
  const rows = await rowsOf("dynamic-arrays/cost-of-growth");
  expect(rows.map(({ counts }) => counts)).toContainEqual([63, 127, 255, 14, 28, 56]);
});

test("lessons that step through none of the book's algorithms give no table", async () => {
  expect(await rowsOf("references/copies")).toEqual([]);
});
