import {
  check,
  range,
  same,
  shares,
  type Mistakes,
  type Program,
  type Tester,
} from "stepbook/checks";

const zeros = (rows: number, columns: number) =>
  range(0, rows).map(() => range(0, columns).map(() => 0));
const gridOf = (t: Program, rows: number, columns: number) =>
  t.call<number[][]>("makeGrid", [rows, columns]);

async function expectGrid(t: Tester, rows: number, columns: number): Promise<void> {
  const run = await gridOf(t, rows, columns);
  t.returns(run, zeros(rows, columns));
  t.ok(
    new Set(run.returned).size === rows,
    "The grid looks right, but writing to one of its rows would change another.",
  );
}

export const checks = [
  check("Makes separate rows of zeros", (t) => expectGrid(t, t.int(1, 5), t.int(1, 5))),
  check("Makes a large grid, and one with no squares", async (t) => {
    await expectGrid(t, 23, 31);
    await expectGrid(t, 0, 3);
    await expectGrid(t, 1, 0);
  }),
  check("Makes a new grid every time", async (t) => {
    const run = await t.drive<number[][][]>({
      typescript: `
        const first = makeGrid(2, 2);
        first[0][0] = 5;
        return [first, makeGrid(2, 2)];`,
      cpp: `
        std::vector<std::vector<std::vector<int>>> drive() {
          auto first = makeGrid(2, 2);
          first[0][0] = 5;
          return {first, makeGrid(2, 2)};
        }`,
    });
    t.returns(run, [
      [
        [5, 0],
        [0, 0],
      ],
      zeros(2, 2),
    ]);
    t.ok(!shares(run.returned[0], run.returned[1]), "The two grids share a row.");
  }),
];

export const mistakes: Mistakes = {
  "no-squares-yet": (_t, { problem }) => ["out-of-bounds", "null"].includes(problem?.kind ?? ""),
  "fills-a-copy": async (t) => same((await gridOf(t, 2, 3)).returned, zeros(2, 0)),
  async "one-row"(t) {
    const { returned } = await gridOf(t, 3, 3);
    return returned.length === 3 && Array.isArray(returned[0]) && new Set(returned).size === 1;
  },
  sideways: async (t) => same((await gridOf(t, 2, 3)).returned, zeros(3, 2)),
};
