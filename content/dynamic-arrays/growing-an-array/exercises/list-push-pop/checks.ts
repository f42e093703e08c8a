import { check, range, type Mistakes, type RunOptions } from "stepbook/checks";
import { calling, holding, onList, resultOf, trying, WRONG } from "../../list-checks.ts";

const PUSHES: [name: string, values: number[], from: number, to: number][] = [
  ["push fills a spare slot", [10], 2, 2],
  ["push doubles a full list", [10, 20, 30], 3, 6],
  ["push gives a list with no slots its first", [], 0, 1],
];

export const checks = [
  check("resize is here, from part 2", async (t) => {
    const { returned } = await onList(t, [10], 1, calling("resize", { to: 2 }));
    t.equal(returned, holding([10], 2), "`resize` does not work yet. Press Bring in my answers.");
  }),
  ...PUSHES.map(([name, values, from, to]) =>
    check(name, async (t) => {
      const { returned } = await onList(t, values, from, calling("push", { value: 99 }));
      t.equal(returned, holding([...values, 99], to), WRONG);
    }),
  ),
  check("pop returns the last value, and keeps the block", async (t) => {
    const { returned } = await onList(t, [7, 4, 9], 4, {
      typescript: "const result = [pop(list), pop(list)];",
      cpp: `
        #include <vector>
        std::vector<int> drive(List& list) {
          return {pop(list), pop(list)};
        }`,
    });
    t.equal(returned, { ...holding([7], 4), result: [9, 4] }, WRONG);
  }),
  check(
    "Pushes and pops any value, on any list",
    async (t) => {
      const [value, ...values] = t.numbers({ min: 2 });
      const capacity = values.length + t.pick([0, 1, 3]);
      const after = capacity === values.length ? 2 * capacity : capacity;
      const pushed = await onList(t, values, capacity, calling("push", { value }));
      t.equal(pushed.returned, holding([...values, value], after), WRONG);
      const popped = await onList(t, values, capacity, resultOf("pop"));
      const result = values.pop();
      t.equal(popped.returned, { ...holding(values, capacity), result }, WRONG);
    },
    { cases: 6 },
  ),
  check("Pushes and pops a zero", async (t) => {
    const code = {
      typescript: "push(list, 0);\npush(list, 0);\nconst result = pop(list);",
      cpp: `
        int drive(List& list) {
          push(list, 0);
          push(list, 0);
          return pop(list);
        }`,
    };
    const { returned } = await onList(t, [0, 6], 4, code);
    t.equal(returned, { ...holding([0, 6, 0], 4), result: 0 }, WRONG);
  }),
  check("pop refuses an empty list", async (t) => {
    const { returned } = await onList(t, [], 2, trying("pop"));
    t.equal(returned.result, "refused", "The list is empty, so `pop` should throw.");
    t.equal(returned, { ...holding([], 2), result: "refused" }, WRONG);
  }),
  check("A refused pop leaves the size at 0", async (t) => {
    const code = {
      typescript: "try { pop(list); } catch {}\nconst result = list.size;",
      cpp: `
        int drive(List& list) {
          try { pop(list); } catch (...) {}
          return list.size;
        }`,
    };
    const { returned } = await onList(t, [], 2, code);
    t.equal(returned.result, 0, "The size has changed, though nothing was taken off.");
  }),
  check("Many pushes and pops leak nothing", async (t) => {
    const lines = [
      "for (let n = 1; n <= 9; n++) push(list, n);",
      "for (let n = 1; n <= 9; n++) pop(list);",
      "push(list, 5);",
    ];
    const cpp = `void drive(List& list) {\n  ${lines.join("\n  ").replaceAll("let", "int")}\n}`;
    const code = { typescript: lines.join("\n"), cpp };
    t.equal((await onList(t, [], 1, code)).returned, holding([5], 16), WRONG);
  }),
];

const POP_BEFORE_A_LEFTOVER = {
  typescript: "list.data[1] = 77; const result = pop(list);",
  cpp: "int drive(List& list) { list.data[1] = 77; return pop(list); }",
};

export const mistakes: Mistakes = {
  async "no-resize"(t) {
    const options: RunOptions = { allow: ["out-of-bounds"] };
    const { problems, trace } = await (t.language === "cpp"
      ? onList(t, [10], 1, calling("push", { value: 20 }), options)
      : t.run(options));
    const callsResize = range(1, trace.steps).some(
      (step) => trace.at(step).stack.at(-1)?.name === "resize",
    );
    return problems.length > 0 && callsResize && trace.blocks.length === 1;
  },
  "shrinks-then-refuses": (_t, { actual }) => actual === "-1",
  "doubles-zero": (_t, { check: name, problem }) =>
    name === PUSHES[2][0] && problem?.kind === "out-of-bounds",
  "grows-too-soon": async (t) =>
    (await onList(t, [10], 2, calling("push", { value: 20 }))).returned.slots > 2,
  "pops-a-spare-slot": async (t) =>
    (await onList(t, [10], 2, POP_BEFORE_A_LEFTOVER)).returned.result === 77,
};
