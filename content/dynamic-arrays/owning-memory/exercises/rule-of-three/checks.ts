import { check, type Mistakes, type Tester } from "stepbook/checks";

const COPY = `
  #include <vector>
  // how is 0 to copy, 1 to assign, and 2 for a = a.
  std::vector<int> drive(int values[], int n, int how) {
    Route a(n);
    for (int i = 0; i < n; i++) a.stops[i] = values[i];
    Route b = how == 0 ? Route(a) : Route(2);
    if (how == 1) b = a;
    Route& same = a;
    if (how == 2) a = same;
    if (how < 2 && n > 0) a.stops[0] = -1;
    Route& copy = how == 2 ? a : b;
    return {copy.stops, copy.stops + copy.length};
  }`;

const copies = (how: number) => async (t: Tester) => {
  const values = t.array(() => t.int(1, 99), { min: 1, max: 6 });
  const run = await t.drive({ cpp: COPY }, { values, how });
  t.equal(
    run.returned,
    values,
    "The route should hold the stops that it was given, and keep them.",
  );
};

const ASSIGNS = "Assignment replaces a route's stops with a copy";
const SELF = "Assigning a route to itself is safe";

export const checks = [
  check("A copy has its own stops", copies(0), { cases: 4 }),
  check(ASSIGNS, copies(1), { cases: 4 }),
  check(SELF, copies(2), { cases: 2 }),
];

export const mistakes: Mistakes = {
  "no-assignment": (_t, { check: name, problem }) =>
    name === ASSIGNS && problem?.kind === "double-free",
  "keeps-the-old-block": (_t, { check: name, problem }) =>
    name === ASSIGNS && problem?.kind === "leak",
  "frees-first": (_t, { check: name }) => name === SELF,
};
