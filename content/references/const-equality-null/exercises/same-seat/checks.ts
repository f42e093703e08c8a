import { check, type Mistakes, type Program } from "stepbook/checks";

const seat = (row: string, number: number) => ({
  row,
  number,
});
const clash = (t: Program, a: object | null, b: object | null) => t.call("clash", [a, b]);

export const checks = [
  check("Seats with the same row and number clash", async (t) => {
    const run = await clash(t, seat("C", 12), seat("C", 12));
    t.returns(run, true);
    t.returns(await clash(t, { row: "F", number: 7 }, { number: 7, row: "F" }), true);
    const shared = seat("A", 1);
    t.returns(await clash(t, shared, shared), true);
  }),
  check("Different seats do not, and are left as they were", async (t) => {
    const near = [seat("F", 8), seat("F", 6), seat("G", 7), seat("E", 7), seat("G", 6)];
    for (const other of [...near, seat("F", 77), seat("FF", 7), seat("A", 1)]) {
      const run = await clash(t, seat("F", 7), other);
      t.returns(run, false);
      t.unchanged(run);
    }
  }),
  check(
    "Works for any seat",
    async (t) => {
      const [row, number] = [t.word({ min: 1, max: 2 }).toUpperCase(), t.int(0, 500)];
      const run = await clash(t, seat(row, number), seat(row, number));
      t.returns(run, true);
      t.unchanged(run);
      t.returns(await clash(t, seat(row, number), seat(row, number + 1)), false);
    },
    { cases: 6 },
  ),
  check("A seat numbered 0 is still a seat", async (t) => {
    t.returns(await clash(t, seat("B", 0), seat("B", 0)), true);
  }),
  check("A customer with no seat clashes with nobody", async (t) => {
    t.returns(await clash(t, seat("F", 7), null), false);
    t.returns(await clash(t, null, seat("F", 7)), false);
    t.returns(await clash(t, null, null), false);
  }),
];

export const mistakes: Mistakes = {
  "follows-null": (_t, { problem }) =>
    problem?.kind === "null" || (problem?.kind === "exception" && problem.message.includes("null")),
  "half-a-seat": async (t) =>
    (await clash(t, seat("F", 7), seat("F", 8))).returned === true ||
    (await clash(t, seat("F", 7), seat("G", 7))).returned === true,
  "nulls-clash": async (t) =>
    (await clash(t, seat("F", 7), seat("F", 7))).returned === true &&
    (await clash(t, null, null)).returned === true,
};
