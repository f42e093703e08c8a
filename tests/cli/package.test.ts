import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { checkDestination, writePackage } from "../../src/cli/package-file.ts";
import { temporaryFolder } from "../temporary-folder.ts";

const SECRET = "export default [secret];\n";
const HIDDEN = new Map([["bird.checks.ts", SECRET]]);

test("a package holds the whole site, and replaces an earlier one", () => {
  const folder = temporaryFolder({});
  const file = join(folder, "site.zip");
  writePackage(file, temporaryFolder({ "old.html": "" }), HIDDEN);
  writePackage(file, temporaryFolder({ ".nojekyll": "", "é/a.ts": "a" }), HIDDEN);
  const names = Object.keys(unzipSync(readFileSync(file)));
  expect(names).toEqual(["stepbook-package.txt", ".nojekyll", "é/a.ts"]);
  expect(readdirSync(folder)).toEqual(["site.zip"]);
});

test("it replaces nothing else", () => {
  const folder = temporaryFolder({ "notes.zip": "mine", "empty.zip": "", "folder.zip/a": "" });
  writeFileSync(join(folder, "class.zip"), zipSync({ "index.html": new Uint8Array(1) }));
  symlinkSync(join(folder, "nowhere"), join(folder, "link.zip"));
  for (const name of readdirSync(folder))
    expect(() => checkDestination(join(folder, name))).toThrow("is not a Stepbook package");
  expect(() => checkDestination("content/course.yaml")).toThrow("does not end in .zip");
  expect(() => checkDestination(join(folder, "no/a.zip"))).toThrow("There is no folder");
  expect(() => checkDestination("public/a.zip")).toThrow("is in public/");
});

test.each([
  ["hidden-checks/notes.txt", ""],
  ["files/copy.ts", `\ufeff${SECRET.replace("\n", "\r\n")}`],
])("hidden checks that were put in public/ as %s stop it", (path, text) => {
  const folder = temporaryFolder({});
  const site = temporaryFolder({ [path]: text });
  expect(() => writePackage(join(folder, "a.zip"), site, HIDDEN)).toThrow("publish hidden checks");
  expect(readdirSync(folder)).toEqual([]);
});
