import { expect, test } from "vitest";
import { run } from "../../../src/machine/run.ts";
import type { State } from "../../../src/trace/state.ts";
import { referenceIn } from "../../../src/trace/values.ts";
import { record, statesOf, variablesOf } from "./recorded.ts";

/** Valid in both languages, but for the words in capitals. */
const ALGORITHMS: Record<string, string> = {
  insertion: `for (LET i = 1; i < n; i++) {
    LET key = a[i]; LET j = i - 1;
    while (j >= 0 && a[j] > key) { a[j + 1] = a[j]; j--; }
    a[j + 1] = key;
  }`,
  selection: `for (LET i = 0; i < n - 1; i++) {
    LET least = i;
    for (LET j = i + 1; j < n; j++) if (a[j] < a[least]) least = j;
    SWAP(i, least);
  }`,
  bubble: `for (LET end = n - 1; end > 0; end--)
    for (LET j = 0; j < end; j++)
      if (a[j] - a[j + 1] > 0) { LET held = a[j]; a[j] = a[j + 1]; a[j + 1] = held; }`,
  quick: `if (lo >= hi) return;
    LET pivot = a[hi]; LET at = lo;
    for (LET j = lo; j < hi; j++) if (a[j] <= pivot) { SWAP(at, j); at++; }
    SWAP(at, hi);
    quick(a, n, lo, at - 1); quick(a, n, at + 1, hi);`,
  merging: `if (lo >= hi) return;
    LET mid = (lo + hi) >> 1;
    merging(a, n, lo, mid); merging(a, n, mid + 1, hi);
    LIST; LET i = lo; LET j = mid + 1;
    while (i <= mid && j <= hi) both.PUSH(a[i] <= a[j] ? a[i++] : a[j++]);
    while (i <= mid) both.PUSH(a[i++]);
    while (j <= hi) both.PUSH(a[j++]);
    for (LET k = 0; k <= hi - lo; k++) a[lo + k] = both[k];`,
  linear: `LET wanted = a[n - 3];
    for (LET i = 0; i < n; i++) if (a[i] == wanted) return;`,
  binary: `LET wanted = a[2];
    while (lo <= hi) {
      LET mid = (lo + hi) >> 1;
      if (a[mid] == wanted) return;
      if (a[mid] < wanted) lo = mid + 1; else hi = mid - 1;
    }`,
  largest: `LET best = a[0];
    for (LET i = 1; i < n; i++) { best = MAX(best, a[i]); if (a[i] > 0) lo++; }`,
};
const NAMES = Object.keys(ALGORITHMS);
const INPUT = "5, 2, 9, 2, 7, 1, 8, 5, 3, 6";

const inCpp = (parameter: string, declaration: string): string => `
#define LET int
#define LIST vector<int> both
#define PUSH push_back
#define MAX max
${NAMES.map((name) => `void ${name}(${parameter}, int n, int lo, int hi) { ${ALGORITHMS[name].replace(/SWAP\((\w+), (\w+)\)/g, "swap(a[$1], a[$2])")} }`).join("\n")}
int main() {
  string name;
  cin >> name;
  ${declaration} = {${INPUT}};
  ${NAMES.map((name) => `if (name == "${name}") ${name}(a, 10, 0, 9);`).join("\n")}
}`;

const inTypeScript = (name: string): string =>
  `function ${name}(a, n, lo, hi) { ${ALGORITHMS[name]} }\nconst a = [${INPUT}];\n${name}(a, 10, 0, 9);`
    .replace(/SWAP\((\w+), (\w+)\)/g, "[a[$1], a[$2]] = [a[$2], a[$1]]")
    .replaceAll("LET", "let")
    .replace("LIST", "const both = []")
    .replaceAll("PUSH", "push")
    .replace("MAX", "Math.max");

/** What a reader would compare: where each bar has got to, and which variables were markers. */
function summary(states: State[]) {
  const inside = states.filter((state) => variablesOf(state).some(({ name }) => name === "lo"));
  const identities = (state: State): number[] =>
    state
      .object(referenceIn(variablesOf(state)[0].value) ?? 0)
      .items()
      .map(({ identity }) => identity);
  const first = identities(inside[0]);
  const markers = inside.flatMap((state) =>
    variablesOf(state).flatMap(({ name, indexes }) => (indexes.length > 0 ? name : [])),
  );
  return {
    counts: states.at(-1)?.counts,
    order: identities(inside[inside.length - 1]).map((identity) => first.indexOf(identity)),
    markers: [...new Set(markers)].sort(),
    steps: inside.length,
  };
}

test.each([
  ["int a[]", "int a[]"],
  ["vector<int>& a", "vector<int> a"],
])("sorts and searches of %s are recorded as TypeScript's are", async (parameter, declaration) => {
  for (const name of NAMES) {
    const { trace } = await record(inCpp(parameter, declaration), { input: [name] });
    const expected = summary(statesOf((await run({ source: inTypeScript(name) })).trace));
    expect(expected.counts?.comparisons).toBeGreaterThan(0);
    expect.soft(summary(statesOf(trace)), name).toEqual(expected);
  }
});
