import { check, show, type Mistakes, type Program, type Tester } from "stepbook/checks";

const CAPACITIES = [1, 2, 3, 0, 7, 10, 101, 1000, 65_537, 900_001, 123_456_789];
const MOST_COPIES = 10;

const grow = (t: Program, capacity: number) => t.call<number>("grow", [capacity]);

function expectAllowed(t: Tester, capacity: number, next: number): void {
  const most = Math.floor(capacity * 1.25) + 4;
  t.ok(
    Number.isInteger(next) && next > capacity && next <= most,
    `\`grow(${capacity})\` is not a capacity that the task allows.`,
    { expected: `a whole number from ${capacity + 1} to ${most}`, actual: show(next) },
  );
}

export const checks = [
  check("Always grows, by a whole number of slots, and not too many", async (t) => {
    for (const capacity of CAPACITIES) {
      expectAllowed(t, capacity, (await grow(t, capacity)).returned);
    }
    const { returned } = await t.drive<number[]>({
      typescript: "return Array.from({ length: 300 }, (_, capacity) => grow(capacity));",
      cpp: `
      #include <vector>
      std::vector<int> drive() {
        std::vector<int> results;
        for (int capacity = 0; capacity < 300; capacity++) results.push_back(grow(capacity));
        return results;
      }`,
    });
    returned.forEach((next, capacity) => expectAllowed(t, capacity, next));
  }),
  check("Averages at most 10 copies a push", async (t) => {
    // The average is highest just after a resize. Stopping there also keeps a slow rule's run short.
    const { returned } = await t.drive<{ capacities: number[]; pushes: number; copies: number }>({
      typescript: `
      const capacities = [1];
      let copies = 0;
      let pushes = 1;
      for (let full = 1; full < 1000000; ) {
        copies += full;
        pushes = full + 1;
        if (copies > ${MOST_COPIES} * pushes) break;
        full = grow(full);
        capacities.push(full);
      }
      return { capacities, pushes, copies };`,
      cpp: `
      #include <vector>
      struct Tally { std::vector<int> capacities; int pushes; int copies; };
      Tally drive() {
        Tally tally = {{1}, 1, 0};
        for (int full = 1; full < 1000000; ) {
          tally.copies += full;
          tally.pushes = full + 1;
          if (tally.copies > ${MOST_COPIES} * tally.pushes) break;
          full = grow(full);
          tally.capacities.push_back(full);
        }
        return tally;
      }`,
    });
    const { capacities, pushes, copies } = returned;
    capacities.slice(1).forEach((next, at) => expectAllowed(t, capacities[at], next));
    t.ok(copies <= MOST_COPIES * pushes, `After ${pushes} pushes, your rule has copied too much.`, {
      expected: `at most ${MOST_COPIES * pushes} copies`,
      actual: `${copies} copies`,
    });
  }),
];

export const mistakes: Mistakes = {
  overflows: (_t, { problem }) =>
    problem?.kind === "arithmetic" && /overflow/i.test(problem.message),
  fractions: async (t) => (await grow(t, 101)).returned % 1 > 0,
  "stuck-when-small": async (t) =>
    (await grow(t, 1)).returned === 1 ||
    ((await grow(t, 0)).returned === 0 && (await grow(t, 1000)).returned <= 1254),
  "fixed-step": async (t) =>
    (await grow(t, 1000)).returned - 1000 === (await grow(t, 9000)).returned - 9000,
};
