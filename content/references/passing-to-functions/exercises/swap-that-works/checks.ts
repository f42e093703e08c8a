import { check, same, type Mistakes, type Program, type Tester } from "stepbook/checks";

async function swapTwo(t: Program, first: number, second: number) {
  if (t.language === "cpp") {
    // A driver's own call would fall back on `std::swap` if the student had no `swap`.
    const run = await t.call("swap", [first, second]);
    return { returned: run.args, steps: run.steps };
  }
  return t.drive<number[]>(`
    import { ref } from "stepbook";
    const x = ref(${first});
    const y = ref(${second});
    swap(x, y);
    return [x.value, y.value];`);
}

const swapOne = (t: Program) =>
  t.drive({
    typescript: `
      import { ref } from "stepbook";
      const x = ref(7);
      swap(x, x);
      return x.value;`,
    cpp: `
      int drive() {
        int x = 7;
        swap(x, x);
        return x;
      }`,
  });

async function expectTraded(t: Tester, first: number, second: number): Promise<void> {
  const { returned } = await swapTwo(t, first, second);
  t.equal(returned, [second, first], "The caller's numbers have not traded places.");
}

export const checks = [
  check("The caller's numbers trade places", (t) => expectTraded(t, t.int(1, 99), t.int(1, 99)), {
    cases: 6,
  }),
  check("Copes with zero, negative, equal and huge numbers", async (t) => {
    await expectTraded(t, 0, 8);
    await expectTraded(t, -6, 0);
    await expectTraded(t, 5, 5);
    await expectTraded(t, 2_000_000_000, -1_999_999_999);
  }),
  check("Swapping x with itself leaves it unchanged", async (t) => {
    t.equal((await swapOne(t)).returned, 7, "`x` has lost its number.");
  }),
];

const BY_VALUE = /\bvoid\s+swap\s*\(([^)]*,)?\s*int\s+\w/;

export const mistakes: Mistakes = {
  "missing-ampersand": (_t, failure) => BY_VALUE.test(failure.case?.request.source ?? ""),
  async "swaps-the-arrows"(t) {
    const { returned, steps } = await swapTwo(t, 1, 2);
    const idle = await t.drive(`
      import { ref } from "stepbook";
      const x = ref(1);
      const y = ref(2);
      (() => {})();
      return [x.value, y.value];`);
    // An empty `swap` changes nothing either, but has made no mistake yet.
    return same(returned, [1, 2]) && steps > idle.steps;
  },
  "holds-the-arrow": async (t) => new Set((await swapTwo(t, 1, 2)).returned).size === 1,
  "sum-trick": async (t) =>
    same((await swapTwo(t, 1, 2)).returned, [2, 1]) && (await swapOne(t)).returned === 0,
};
