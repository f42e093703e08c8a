import { Linter } from "eslint";
import { expect, test } from "vitest";
import { noCircles } from "../../scripts/import-circles.mjs";
import { importRules } from "../../scripts/import-rules.mjs";
import { dependenciesAreCurrent } from "../../scripts/setup/dependencies.mjs";
import { isSuitable } from "../../src/node-version.js";
import { temporaryFolder } from "../temporary-folder.ts";

test("Node is fetched only when it is too old", () => {
  const versions = ["", "20.20.2", "22.23.3", "v22.23.4", "22.24.0", "23.1.0", "24.0.0", "26.1.0"];
  expect(versions.filter(isSuitable)).toEqual(["v22.23.4", "22.24.0", "24.0.0", "26.1.0"]);
});

test("dependencies are stale when a version differs or a package is missing", () => {
  const a = { "node_modules/a": { version: "1.0.0" } };
  const isCurrent = (wanted: object) =>
    dependenciesAreCurrent(
      temporaryFolder({
        "package-lock.json": JSON.stringify({ packages: { "": {}, ...wanted } }),
        "node_modules/.package-lock.json": JSON.stringify({ packages: a }),
        "node_modules/a/package.json": "{}",
      }),
    );
  const foreign = { version: "1.0.0", optional: true, os: ["aix"], cpu: ["ppc64"] };
  expect(isCurrent({ ...a, "node_modules/b": foreign })).toBe(true);
  expect(isCurrent({ "node_modules/a": { version: "1.0.1" } })).toBe(false);
  expect(isCurrent({ ...a, "node_modules/b": { version: "1.0.0" } })).toBe(false);
  expect(dependenciesAreCurrent(temporaryFolder({ "package-lock.json": "{}" }))).toBe(false);
});

test.each([
  ["src/machine/a.js", 'import "../trace/b.js";', []],
  ["src/trace/a.js", 'import "../machine/b.js";', ["upwards"]],
  ["src/trace/a.js", 'import("../player/b.js");', ["upwards"]],
  ["src/features/lab/ui/a.js", 'export * from "../rules/b.js";', []],
  ["src/features/lab/rules/a.js", 'export * from "../ui/b.js";', ["rules"]],
  ["src/features/lab/rules/a.js", 'import "../../../player/b.js";', ["rules"]],
  ["src/features/marking/ui/a.js", 'import "../../exercise/ui/index.ts";', []],
  ["src/features/marking/ui/a.js", 'import "../../exercise/ui/b.js";', ["inside"]],
  ["src/features/exercise/ui/a.js", 'import "../../marking/index.ts";', ["upwards"]],
  ["src/features/misc/a.js", 'import "../../trace/b.js";', ["unknown"]],
  ["src/machine/a.js", 'import "./typescript/index.ts";', []],
  ["src/machine/a.js", 'import "./typescript/execute.ts";', ["language"]],
  ["src/machine/cpp/a.js", 'import "../typescript/index.ts";', ["language"]],
  ["src/misc/a.js", 'import "../trace/b.js";', ["unknown"]],
])("the order of folders, for %s: %s", (file, code, expected) => {
  const config = {
    plugins: { stepbook: { rules: { order: importRules } } },
    rules: { "stepbook/order": "error" },
  } as Linter.Config;
  const messages = new Linter().verify(code, config, `${process.cwd()}/${file}`);
  expect(messages.map(({ messageId }) => messageId)).toEqual(expected);
});

test.each([
  ["c.ts", 'import "./a.js";', true],
  ["c.ts", 'import type { A } from "./a.js";', true],
  ["c.ts", 'export type A = import("./a.js").A;', true],
  ["c.ts", 'export * from "./a.js";', true],
  ["c.tsx", 'const C = () => <b onClick={() => import("./a.js")} />;', true],
  ["c.astro", '---\nimport A from "./a.js";\n---\n<A />', true],
  ["c.ts", 'import text from "./a.js?raw";', false],
  ["c.ts", '// import "./a.js";\nimport "./b.ts";', false],
])("a circle of imports, through %s: %s", (name, code, isCircle) => {
  const first = 'import "./b.ts";';
  const folder = temporaryFolder({ "a.js": first, "b.ts": `import "./${name}";`, [name]: code });
  const config = {
    plugins: { stepbook: { rules: { circles: noCircles } } },
    rules: { "stepbook/circles": "error" },
  } as Linter.Config;
  const messages = new Linter({ cwd: folder }).verify(first, config, `${folder}/a.js`);
  expect(messages.map(({ message }) => message)).toEqual(
    isCircle ? [`This import closes a circle: a.js → b.ts → ${name} → a.js.`] : [],
  );
});
