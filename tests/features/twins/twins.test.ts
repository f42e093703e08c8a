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
