import { check, type Mistakes, type Tester } from "stepbook/checks";
import { isWrongDelete } from "../../../block-checks.ts";

const APPEND_EACH = `
  #include <vector>
  std::vector<int> drive(int values[], int count) {
    int* a = nullptr;
    int n = 0;
    for (int i = 0; i < count; i++) append(a, n, values[i]);
    std::vector<int> held;
    for (int i = 0; i < n; i++) held.push_back(a[i]);
    delete[] a;
    return held;
  }`;

async function expectAppended(t: Tester, values: number[]): Promise<void> {
  t.returns(await t.drive({ cpp: APPEND_EACH }, { values }), values);
}

export const checks = [
  check("Points the caller's pointer at the new block", (t) => expectAppended(t, [70])),
  check("Keeps the old values, and frees the old block", (t) =>
    expectAppended(t, t.numbers({ min: 2 })),
  ),
];

export const mistakes: Mistakes = {
  "wrong-delete": (_t, failure) => isWrongDelete(failure),
  "never-frees": (_t, { problem }) => problem?.kind === "leak",
};
