import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CONTENT, shownPath } from "../../../src/course/paths.ts";
import { run } from "../../../src/machine/run.ts";
import { temporaryFolder } from "../../temporary-folder.ts";
import { checkTwin } from "../../../src/features/twins/build/check.ts";
import { compiler, isDetectable, NO_COMPILER } from "../../../src/features/twins/build/cpp.ts";
import { findFiles } from "../../../src/features/twins/build/twin.ts";
import { verifyCpp } from "../../../src/features/twins/build/verify.ts";

if (!compiler) process.stderr.write(`${NO_COMPILER}, so the C++ twins are not checked.\n`);

test.runIf(process.env.CI)("CI has a C++ compiler", () => {
  expect(compiler, NO_COMPILER).toBeDefined();
});

test("every twin's plan has its C++", () => {
  const plans = findFiles(CONTENT, "*.twin.yaml");
  expect(plans.filter((plan) => !existsSync(plan.replace(/twin\.yaml$/, "cpp")))).toEqual([]);
});

describe.runIf(compiler)("C++ twins", () => {
  const examples = join(import.meta.dirname, "examples");
  for (const path of [CONTENT, examples].flatMap((folder) => findFiles(folder, "*.cpp"))) {
    test.concurrent(`${shownPath(path)} does here what it does when compiled`, () =>
      verifyCpp(path, run),
    );
  }

  test("a twin with no main is told so", async () => {
    const folder = temporaryFolder({ "a.cpp": "int twice(int n) { return 2 * n; }\n", "a.ts": "" });
    await expect(checkTwin(join(folder, "a.cpp"), run)).rejects.toThrow("This C++ has no main");
  });

  const WARNS = "int f() { int unused; return 1; }";
  // g++ works out arguments from the right, and Clang from the left.
  const UNORDERED = `#include <stdio.h>
int say(int n) { return printf("%d", n); }
void both(int, int) {}
int main() { both(say(1), say(2)); }`;
  const isGnu = compiler?.version?.includes("Free Software Foundation") && process.arch === "x64";
  test.for([
    ["int f() { return 1; }", '<Stepper file="a.ts" />', undefined],
    [WARNS, '<Stepper file="a.ts" />', "has warnings"],
    [WARNS, '<Predict file="a.ts" />', undefined],
    ["int f() { return x; }", '<Stepper file="a.ts" />', "does not compile"],
    ["int f() { return x; }", '<Runnable file="a.ts" cpp={{ expect: "syntax" }} />', undefined],
    ...(isGnu ? [[UNORDERED, "", "another when compiled"]] : []),
  ])("a lesson's C++ needs no plan: %s in %s", async ([cpp = "", cell, message]) => {
    const folder = temporaryFolder({
      "a.cpp": cpp,
      "a.ts": "",
      "index.mdx": `---\ntitle: A\ndescription: B\nlanguages: [typescript, cpp]\n---\n\n${cell}\n`,
    });
    const verified = verifyCpp(join(folder, "a.cpp"), run);
    if (message) await expect(verified).rejects.toThrow(message);
    else await expect(verified).resolves.toBeUndefined();
  });

  const LEAK = "int* p = new int[1]; p[0] = 1; p = nullptr;";
  const FREED_TWICE =
    'import { alloc, free } from "stepbook"; const p = alloc(1); free(p); free(p);';
  test.for([
    ['puts("2");', "console.log(1);", "", "what the C++ printed"],
    ['int unused; puts("1");', "console.log(1);", "", "unused"],
    ['puts("1");', "console.log(1);", "runs: [{ transcript: one }]", "the transcript"],
    ["", "", "", "nothing is checked"],
    [
      'printf("%d\\n", rand());',
      "console.log(1);",
      "",
      "more often than the twin's plan has draws",
    ],
    [
      "int* p = new int[1]; delete[] p; return p[0];",
      FREED_TWICE,
      "fault: double-free",
      "AddressSanitizer found",
    ],
    ...(isDetectable("leak")
      ? [[`${LEAK} puts("1");`, "console.log(1);", "", "AddressSanitizer found"]]
      : []),
  ])("a twin that does not is caught: %s", async ([body, typescript, plan, message]) => {
    const folder = temporaryFolder({
      "a.cpp": `#include <stdio.h>\n#include <stdlib.h>\nint main() { ${body} }\n`,
      "a.ts": typescript,
      "a.twin.yaml": plan,
    });
    await expect(checkTwin(join(folder, "a.cpp"), run)).rejects.toThrow(message);
  });
});
