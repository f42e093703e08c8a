import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readProgram } from "../../src/cli/program-files.ts";
import { temporaryFolder } from "../temporary-folder.ts";
import { stepbook } from "./stepbook.ts";

const FILES = {
  "lab/Main.CPP": `#include <fstream>\r\n#include <iostream>\r\n#include "twice.h"\r
int main() {\r\n  std::ifstream in("data.txt");\r\n  int n, sum = 0;\r\n  in >> sum;\r
  while (std::cin >> n) sum += twice(n);\r\n  if (n = sum) std::cout << sum;\r\n  return 3;\r\n}\r\n`,
  "lab/twice.h": "\uFEFFint twice(int n);",
  "lab/twice.cpp": "int twice(int n) { return 2 * n; }",
  "lab/data.txt": "100",
  "lab/a.out": "\0\0",
  "lab/build/probe.cpp": "int main() {}",
  "typed.txt": "1\n2\n",
  "wrong.cpp": "int main() {\n  int n = 1\n}",
};

test("a file brings its headers and their .cpp files, and nothing else", () => {
  const folder = temporaryFolder({
    "lab/a.cpp": '#include "b.h"\n#include "../c.h"\n// #include "d.h"\n#include "secret.txt"',
    "lab/b.h": "",
    "lab/B.cpp": "int b;",
    "c.h": "",
    "c.cpp": "int main() {}",
    "lab/d.h": "",
    "lab/secret.txt": "",
  });
  const { file, modules = {} } = readProgram(join(folder, "lab/a.cpp"));
  expect([file, ...Object.keys(modules)]).toEqual(["lab/a.cpp", "lab/b.h", "c.h", "lab/B.cpp"]);
});

test("a folder with two programs is refused, with their names", () => {
  const folder = temporaryFolder({ "a.cpp": "int main() {}", "b.cpp": "int main() {}" });
  expect(() => readProgram(folder)).toThrow("both a.cpp and b.cpp have a main");
});

test("runs a folder as Windows saves it, and reports warnings and compile errors", () => {
  const folder = temporaryFolder(FILES);
  const utf16 = Buffer.from(`\uFEFF${FILES["lab/twice.cpp"]}`, "utf16le");
  writeFileSync(join(folder, "lab/twice.cpp"), utf16);
  const [lab, wrong, typed] = ["lab", "wrong.cpp", "typed.txt"].map((name) => join(folder, name));
  const { stdout, status } = stepbook("run", lab, wrong, "--input", typed, "--json");
  const lines = stdout.trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    {
      file: lab,
      status: "finished",
      output: "106",
      problems: [],
      warnings: [{ file: "Main.CPP", line: 9 }],
      exitCode: 3,
    },
    { status: "error", problems: [{ kind: "syntax", file: "wrong.cpp", line: 2 }], warnings: [] },
  ]);
  expect(status).toBe(1);
});
