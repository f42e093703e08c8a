import { Linter } from "eslint";
import { expect, test } from "vitest";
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
  ["src/misc/a.js", 'import "../trace/b.js";', ["unknown"]],
])("the order of folders, for %s: %s", (file, code, expected) => {
  const config = {
    plugins: { stepbook: { rules: { order: importRules } } },
    rules: { "stepbook/order": "error" },
  } as Linter.Config;
  const messages = new Linter().verify(code, config, `${process.cwd()}/${file}`);
  expect(messages.map(({ messageId }) => messageId)).toEqual(expected);
});
