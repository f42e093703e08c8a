import { check, type Mistakes, type Program, type Tester } from "stepbook/checks";

const INDEX = `
  // The index of the element pointed to: -1 for
  // nullptr, and -2 for anywhere else.
  int drive(int a[], int n) {
    const int* p = largest(a, n);
    for (int i = 0; i < n; i++) {
      if (p == &a[i]) return i;
    }
    return p == nullptr ? -1 : -2;
  }`;

const find = (t: Program, a: number[]) => t.drive<number>({ cpp: INDEX }, { a });

async function finds(t: Tester, a: number[]): Promise<void> {
  const run = await find(t, a);
  t.unchanged(run);
  t.equal(run.returned, a.indexOf(Math.max(...a)), "The pointer is not to the right element.");
}

export const checks = [
  check("Points to the largest element", (t) => finds(t, [62, 48, 104, 75])),
  check("Works wherever the largest is", async (t) => {
    for (const a of [[9, 1, 2], [1, 9, 2], [1, 2, 9], [7], [-5, -2, -8]]) await finds(t, a);
  }),
  check("Points to the first of equals", (t) => finds(t, [3, 8, 8, 1, 8])),
  check("Gives nullptr for an empty array", (t) => finds(t, [])),
  check("Works for any array", (t) =>
    finds(
      t,
      t.array(() => t.int(-99, 99), { min: 1, max: 20 }),
    ),
  ),
];

export const mistakes: Mistakes = {
  "points-to-a-copy": async (t) => (await find(t, [1, 2, 3])).returned === -2,
  "overwrites-the-first": async (t) => ((await find(t, [1, 2, 3])).args[0] as number[])[0] === 3,
  "uses-sizeof": async (t) => (await find(t, [1, 2, 3, 4, 5])).returned === 1,
};
