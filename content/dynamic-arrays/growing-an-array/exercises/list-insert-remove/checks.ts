import { check, range, same, type Mistakes } from "stepbook/checks";
import { calling, holding, onList, resultOf, WRONG } from "../../list-checks.ts";

const tens = (count: number) => range(1, count + 1).map((n) => n * 10);
const insert = (index: number, value: number) => calling("insert", { index, value });
const remove = (index: number) => resultOf("remove", { index });

const GROWS = "insert grows a full list";
const REMOVES = "remove closes the gap, and returns the value";

export const checks = [
  check("resize is here, from part 2", async (t) => {
    const { returned } = await onList(t, [10], 1, calling("resize", { to: 2 }));
    t.equal(returned, holding([10], 2), "`resize` does not work yet. Press Bring in my answers.");
  }),
  check("insert opens a gap anywhere", async (t) => {
    for (const index of [1, 0, 2, 3]) {
      const values = tens(3);
      const { returned } = await onList(t, values, 4, insert(index, 99));
      values.splice(index, 0, 99);
      t.equal(returned, holding(values, 4), WRONG);
    }
  }),
  check(GROWS, async (t) => {
    const full = await onList(t, tens(3), 3, insert(1, 99));
    t.equal(full.returned, holding([10, 99, 20, 30], 6), WRONG);
    t.equal((await onList(t, [], 0, insert(0, 99))).returned, holding([99], 1), WRONG);
  }),
  check(REMOVES, async (t) => {
    for (const [size, capacity, index] of [
      [4, 6, 1],
      [3, 3, 0],
      [3, 3, 2],
      [1, 1, 0],
    ]) {
      const values = tens(size);
      const { returned } = await onList(t, values, capacity, remove(index));
      const [result] = values.splice(index, 1);
      t.equal(returned, { ...holding(values, capacity), result }, WRONG);
    }
  }),
  check(
    "Inserts and removes any value, anywhere in any list",
    async (t) => {
      const [value, ...values] = t.numbers({ min: 2 });
      const { length } = values;
      const capacity = length + t.pick([0, 1, 3]);
      const [gap, gone] = [t.int(0, length), t.int(0, length - 1)];
      const inserted = await onList(t, values, capacity, insert(gap, value));
      const after = capacity === length ? 2 * capacity : capacity;
      t.equal(inserted.returned, holding(values.toSpliced(gap, 0, value), after), WRONG);
      const removed = await onList(t, values, capacity, remove(gone));
      const left = holding(values.toSpliced(gone, 1), capacity);
      t.equal(removed.returned, { ...left, result: values[gone] }, WRONG);
    },
    { cases: 6 },
  ),
  check("Copes with zeros and repeats, and with the end of a full list", async (t) => {
    const code = {
      typescript: "insert(list, 5, 0);\ninsert(list, 1, 0);\nconst result = remove(list, 3);",
      cpp: `
        int drive(List& list) {
          insert(list, 5, 0);
          insert(list, 1, 0);
          return remove(list, 3);
        }`,
    };
    const { returned } = await onList(t, [4, 0, 4, 7, 0], 5, code);
    t.equal(returned, { ...holding([4, 0, 0, 7, 0, 0], 10), result: 4 }, WRONG);
  }),
];

export const mistakes: Mistakes = {
  "no-room": (_t, { check: name, problem }) => name === GROWS && problem?.kind === "out-of-bounds",
  "shifts-one-too-many": (_t, { check: name, problem }) =>
    name === REMOVES && (problem?.kind === "uninitialized" || problem?.kind === "out-of-bounds"),
  smears: async (t) =>
    same((await onList(t, tens(3), 4, insert(0, 99))).returned.values, [99, 10, 10, 10]),
};
