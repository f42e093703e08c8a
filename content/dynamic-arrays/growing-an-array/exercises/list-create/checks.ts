import { check, type Mistakes, type Program } from "stepbook/checks";
import { freesNoBlock, isWrongDelete } from "../../../block-checks.ts";
import { holding, onList, trying, WRONG, type CppList } from "../../list-checks.ts";

async function create(
  t: Program,
  capacity: number,
): Promise<{ size?: number; capacity: number; slots: number }> {
  if (t.language === "cpp") {
    const { data, ...lengths } = (await t.call<CppList>("createList", [capacity])).returned;
    // A null pointer will do for no slots.
    return { ...lengths, slots: Array.isArray(data) ? data.length : 0 };
  }
  const run = await t.drive<{ size: number; capacity: number; slots: number }>(`
    import { free } from "stepbook";
    const list = createList(${capacity});
    const seen = { size: list.size, capacity: list.capacity, slots: list.data.length };
    free(list.data);
    return seen;`);
  return run.returned;
}

/** Slot 2 is spare, but holds an old value. */
function tryGet(t: Program, index: number) {
  const get = trying("get", { index });
  return onList(t, [10, 20], 4, {
    ...get,
    typescript: `list.data[2] = 30;\n${get.typescript}`,
    cpp: get.cpp.replace(/( *)try/, "$1list.data[2] = 30;\n$&"),
  });
}

const GET_EACH = {
  typescript: "const result = [];\nfor (let i = 0; i < list.size; i++) result.push(get(list, i));",
  cpp: `
    #include <vector>
    std::vector<int> drive(List& list) {
      std::vector<int> result;
      for (int i = 0; i < list.size; i++) result.push_back(get(list, i));
      return result;
    }`,
};

const DISPOSE_OF_TWO = `
  void drive(int capacity) {
    List first = createList(1);
    List second = createList(capacity);
    first.data[0] = 10;
    first.size = 1;
    dispose(first);
    dispose(second);
  }`;

export const checks = [
  check("createList makes an empty list with room", async (t) => {
    for (const capacity of [3, 0, 8]) {
      t.equal(await create(t, capacity), { size: 0, capacity, slots: capacity }, WRONG);
    }
  }),
  check(
    "createList makes a new list every time",
    async (t) => {
      const run = await t.drive(`
      import { free } from "stepbook";
      const first = createList(2);
      const second = createList(5);
      const capacities = [first.capacity, second.capacity];
      free(first.data);
      free(second.data);
      return capacities;`);
      t.returns(run, [2, 5]);
    },
    { only: "typescript" },
  ),
  check(
    "get returns each value",
    async (t) => {
      const values = [7, 0, ...t.numbers({ max: 6 })];
      const capacity = values.length + t.int(0, 2);
      const { returned } = await onList(t, values, capacity, GET_EACH);
      t.equal(returned.result, values, "`get` returns the wrong values.");
      t.equal(returned, { ...holding(values, capacity), result: values }, WRONG);
    },
    { cases: 6 },
  ),
  check("get refuses an index outside the list", async (t) => {
    for (const index of [2, -1, 3, 4, -2, 1000]) {
      const { returned } = await tryGet(t, index);
      t.equal(
        returned.result,
        "refused",
        `The list has no index ${index}, so \`get\` should throw.`,
      );
      t.equal(returned, { ...holding([10, 20], 4), result: "refused" }, WRONG);
    }
    const { result } = (await onList(t, [], 1, trying("get", { index: 0 }))).returned;
    t.equal(result, "refused", "An empty list has no index 0, so `get` should throw.");
  }),
  check(
    "get says why it refuses",
    async (t) => {
      const typescript =
        "let result;\ntry { get(list, 1); } catch (error) { result = error.message ?? error; }";
      const { result } = (await onList(t, [10], 1, { typescript })).returned;
      t.ok(String(result).trim(), 'Give the error a message, such as "No such index".');
    },
    { only: "typescript" },
  ),
  check("dispose leaves nothing allocated", async (t) => {
    if (t.language === "cpp") {
      for (const capacity of [4, 0]) await t.drive({ cpp: DISPOSE_OF_TWO }, { capacity });
      return;
    }
    await t.drive("dispose(createList(4));");
    await t.drive("dispose(createList(0));");
    await t.drive(`
      const first = createList(1);
      const second = createList(3);
      first.data[0] = 10;
      first.size = 1;
      dispose(first);
      dispose(second);`);
  }),
];

export const mistakes: Mistakes = {
  "frees-the-list": (_t, failure) => freesNoBlock(failure),
  "starts-full": async (t) => (await create(t, 3)).size === 3,
  "unset-size": async (t, { problem }) =>
    t.language === "cpp" && !problem && (await create(t, 3)).size === undefined,
  "wrong-delete": (_t, failure) => isWrongDelete(failure),
  "checks-capacity": async (t) =>
    (await tryGet(t, 2)).returned.result === "allowed" &&
    (await tryGet(t, 4)).returned.result === "refused",
};
