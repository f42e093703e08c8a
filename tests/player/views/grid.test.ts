import { expect, test } from "vitest";
import { describeGrid } from "../../../src/player/views/grid/describe.ts";
import { layoutOf } from "../../../src/player/views/grid/layout.ts";
import { sceneOf, type Grid } from "../../../src/player/views/grid/scene.ts";
import { analysisOf } from "../../../src/player/views/grid/analysis.ts";
import { statesOf, traceOf } from "../../trace/traces.ts";

/** The first grid of every step that has one. */
async function gridsOf(source: string, input?: unknown[]): Promise<Grid[]> {
  const trace = await traceOf(source, input);
  const { known } = analysisOf(trace);
  return statesOf(trace).flatMap((state) => sceneOf(trace, state, known).slice(0, 1));
}

const lit = (grids: Grid[]): string[] =>
  grids.flatMap(({ rows }) =>
    rows.flatMap(({ label, cells }) =>
      cells.flatMap(({ column, tone }) => (tone === "plain" ? [] : `${tone} ${label},${column}`)),
    ),
  );

const G = "const g = [[1, 2], [3, 4]];\n";

test.each([
  ["g[1][0] = g[0][1];", ["read 0,1", "written 1,0"]],
  ["g[1][1]++;", ["written 1,1"]],
  ["const row = g[1];\nrow.fill(0);", ["written 1,0", "written 1,1"]],
  ["if (g[0][0] < g[1][0]) {}", ["compared 0,0", "compared 1,0"]],
  ["let x = g[0][2];", ["error 0,2"]],
  [
    "let s = 0;\nfor (const row of g) for (const n of row) s += n;",
    ["read 0,0", "read 0,1", "read 1,0", "read 1,1"],
  ],
])("lights the cells that %j touches", async (code, expected) => {
  expect(lit((await gridsOf(G + code)).slice(1))).toEqual(expected);
});

test.each([
  "let r = 1, c = 0;\ng[r][c] = 9;",
  "const r = g[1];\nlet c = 0;\nr[c] = 9;",
  "function f(a, r, c) {\n  a[r][c] = 9;\n}\nf(g, 1, 0);",
])("marks the row and the column in %j", async (code) => {
  const grid = (await gridsOf(G + code)).findLast((each) => lit([each]).length > 0);
  expect(grid?.rowMarkers).toMatchObject([{ label: "r", place: 1 }]);
  expect(grid?.columnMarkers).toMatchObject([{ label: "c", place: 0 }]);
});

test("draws a shared row once", async () => {
  const grid = (await gridsOf("const g = new Array(3).fill([0, 0]);\ng[2][1] = 5;")).at(-1)!;
  expect(grid.rows.map(({ sameAs }) => sameAs)).toEqual([undefined, 0, 0]);
  expect(lit([grid])).toEqual(["written 0,1"]);
  expect(describeGrid(grid)).toContain("Row 0: 0, 5. Row 1 is the same array as row 0.");
});

test("shows a grid from when it is empty, and a row before it joins", async () => {
  const grids = await gridsOf("const g = [];\nconst row = [];\nrow.push(7);\ng.push(row);");
  expect(grids.map(({ rows }) => rows.map(({ label }) => label).join())).toEqual([
    "",
    "row",
    "row",
    "0",
  ]);
});

test("names a row that is not there", async () => {
  const grid = (await gridsOf(`${G}let r = g[2];`)).at(-1)!;
  expect(grid.rows.at(-1)).toMatchObject({ note: "there is no row 2" });
});

test("leaves out the test table of a called function", async () => {
  const grids = await gridsOf(`${G}function main(a) {\n  return a[0][0];\n}`, [[8]]);
  expect(new Set(grids.map(({ rows }) => rows[0].cells[0].text))).toEqual(new Set("8"));
});

test("cuts a large grid short, and keeps its real size", async () => {
  const grids = await gridsOf("const g = Array.from({ length: 50 }, () => Array(60).fill(0));");
  expect(grids.at(-1)).toMatchObject({ height: 50, width: 60, rows: { length: 40 } });
});

test("fits a week into a phone's pane", () => {
  const extent = { rows: 5, columns: 7, letters: 2, markerLetters: 3 };
  expect(layoutOf(extent, { width: 17.5, height: 19 }, true).width).toBeLessThanOrEqual(17.5);
});
