import { check, type Mistakes, type Program } from "stepbook/checks";
import { freesNoBlock } from "../../../block-checks.ts";
import { holding, onList, trying, WRONG } from "../../list-checks.ts";

const create = (t: Program, capacity: number) =>
  t.drive<{ size: number }>(`
    import { free } from "stepbook";
    const list = createList(${capacity});
    const seen = { size: list.size, capacity: list.capacity, slots: list.data.length };
    free(list.data);
    return seen;`);

/** Slot 2 is spare, but holds an old value. */
const tryGet = (t: Program, index: number) =>
  onList(t, [10, 20], 4, `list.data[2] = 30;\n${trying(`get(list, ${index})`)}`);

export const checks = [
  check("createList makes an empty list with room", async (t) => {
    for (const capacity of [3, 0, 8]) {
      t.equal((await create(t, capacity)).returned, { size: 0, capacity, slots: capacity }, WRONG);
    }
  }),
  check("get returns each value", async (t) => {
    const code = "const result = [get(list, 0), get(list, 1), get(list, 2)];";
    const { returned } = await onList(t, [7, 4, 9], 4, code);
    t.equal(returned.result, [7, 4, 9], "`get` returns the wrong values.");
    t.equal(returned, { ...holding([7, 4, 9], 4), result: [7, 4, 9] }, WRONG);
  }),
  check("get refuses an index outside the list", async (t) => {
    for (const index of [2, -1, 3, 4]) {
      const { result } = (await tryGet(t, index)).returned;
      t.equal(result, "refused", `The list has no index ${index}, so \`get\` should throw.`);
    }
  }),
  check("dispose leaves nothing allocated", async (t) => {
    await t.drive("dispose(createList(4));");
  }),
];

export const mistakes: Mistakes = {
  "frees-the-list": (_t, failure) => freesNoBlock(failure),
  "starts-full": async (t) => (await create(t, 3)).returned.size === 3,
  "checks-capacity": async (t) =>
    (await tryGet(t, 2)).returned.result === "allowed" &&
    (await tryGet(t, 4)).returned.result === "refused",
};
