import { check, type Mistakes, type Tester } from "stepbook/checks";
import { DANGLING, firstFault, isWrongDelete } from "../../../block-checks.ts";
import { calling, holding, onList, WRONG } from "../../list-checks.ts";

const CASES: [name: string, values: number[], from: number, to: number][] = [
  ["Moves a full list to a bigger block", [10, 20], 2, 4],
  ["Moves a list that has spare slots", [7, 4, 9], 5, 6],
  ["Moves a list to a smaller block", [7, 4], 6, 2],
  ["Moves an empty list", [], 0, 1],
  ["Moves an empty list to a block with no slots", [], 3, 0],
  ["Moves zeros and repeats", [0, 5, 0, 5, -1], 5, 8],
];

async function expectMoved(t: Tester, values: number[], from: number, to: number): Promise<void> {
  const { returned } = await onList(t, values, from, calling("resize", { to }));
  t.equal(returned, holding(values, to), WRONG);
}

export const checks = [
  ...CASES.map(([name, ...move]) => check(name, (t) => expectMoved(t, ...move))),
  check(
    "Moves any list to any block that is big enough",
    async (t) => {
      const values = t.numbers();
      await expectMoved(t, values, values.length + t.int(0, 4), values.length + t.int(0, 9));
    },
    { cases: 6 },
  ),
];

export const mistakes: Mistakes = {
  "list-by-value": (_t, failure) =>
    /resize\s*\(\s*List\s+\w/.test(failure.case?.request.source ?? ""),
  "wrong-delete": (_t, failure) => isWrongDelete(failure),
  async "frees-the-wrong-block"(t, { problem }) {
    if (problem?.kind === "use-after-free") return true;
    if (t.language !== "cpp") return false;
    const run = await onList(t, [10], 1, calling("resize", { to: 3 }), { allow: ["leak"] });
    return String(run.returned.values) === DANGLING;
  },
  "keeps-the-old-block": (_t, { problem }) => problem?.kind === "leak",
  async "copies-spare-slots"(t) {
    const fault = await firstFault(
      t,
      CASES.map(
        ([, values, from, to]) =>
          (options) =>
            onList(t, values, from, calling("resize", { to }), options),
      ),
    );
    const isAboutSlots = fault?.kind === "uninitialized" || fault?.kind === "out-of-bounds";
    return isAboutSlots && fault.stoppedIn.includes("resize");
  },
  async "forgets-capacity"(t) {
    const { capacity, slots } = (await onList(t, [10], 1, calling("resize", { to: 3 }))).returned;
    return capacity === 1 && slots === 3;
  },
};
