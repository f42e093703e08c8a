/** An autograder: a copy of the package that holds one assignment in place of the book. */
import { readdirSync, readFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { join, relative, sep } from "node:path";
import { strToU8, zipSync, type Zippable } from "fflate";
import { PACKAGE } from "../../../course/paths.ts";
import { hiddenFilesIn } from "../../assignment/build/index.ts";
import { hiddenFilesOf, type Assignment } from "../../assignment/index.ts";
import { CHECKS_FOLDER, HOMEWORK_FILE, type Homework } from "../rules/contents.ts";
import { bundleChecks } from "./bundle-checks.ts";

/** Those that marking needs. The site's would take minutes to install. */
const DEPENDENCIES = [
  "@bjorn3/browser_wasi_shim",
  "@jitl/quickjs-wasmfile-release-asyncify",
  "@jitl/quickjs-wasmfile-release-sync",
  "@yowasp/clang",
  "acorn",
  "fflate",
  "papaparse",
  "quickjs-emscripten-core",
  "sucrase",
  "yaml",
];

const SCRIPTS = join(PACKAGE, "src", "cli", "templates", "gradescope");
/** Unix's mode for a file that anyone may run, where a zip keeps it. */
const EXECUTABLE = { os: 3, attrs: 0o100755 * 2 ** 16 };

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const asJson = (value: unknown) => strToU8(JSON.stringify(value, null, 2));

/** With the versions that are installed here, so that the points are the same as here. */
function manifest(): object {
  const own = join(PACKAGE, "package.json");
  const { name, version, type, exports } = readJson(own);
  const pinned = DEPENDENCIES.map((each) => [each, readJson(findPackageJSON(each, own)!).version]);
  return { name, version, private: true, type, exports, dependencies: Object.fromEntries(pinned) };
}

function engineFiles(): Zippable {
  const paths = readdirSync(join(PACKAGE, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(astro|css|tsx)$/.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    paths.map((path) => [relative(PACKAGE, path).replaceAll(sep, "/"), readFileSync(path)]),
  );
}

/** Other assignments' hidden checks stay at home. A file that another imports goes too. */
function homeworkOf(assignment: Assignment): Homework {
  const wanted = hiddenFilesOf(assignment);
  const all = wanted.length > 0 ? [...hiddenFilesIn()] : [];
  const isUsed = (name: string) =>
    wanted.includes(name) ||
    all.some(([, text]) => text.includes(`./${name.replace(/\.ts$/, "")}`));
  return { assignment, hidden: Object.fromEntries(all.filter(([name]) => isUsed(name))) };
}

export async function autograderZip(assignment: Assignment): Promise<Uint8Array> {
  const files = engineFiles();
  for (const name of readdirSync(SCRIPTS))
    files[name] = [readFileSync(join(SCRIPTS, name)), EXECUTABLE];
  for (const [name, code] of await bundleChecks(assignment))
    files[`${CHECKS_FOLDER}/${name}`] = strToU8(code);
  return zipSync({
    ...files,
    LICENSE: readFileSync(join(PACKAGE, "LICENSE")),
    "package.json": asJson(manifest()),
    [HOMEWORK_FILE]: asJson(homeworkOf(assignment)),
  });
}
