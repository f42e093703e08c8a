// `npm run bench` takes every measurement, or those named: `npm run bench -- recording words`.
// A number among them is the size of the class for marking-cpp.
import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";
import { ensureBrowser } from "../../scripts/setup/browser.mjs";
import { SITE } from "./book.ts";

const IN_BROWSER = ["cpp-tab", "seeking", "words"];

const all = globSync("tests/bench/*.bench.ts")
  .map((path) => basename(path, ".bench.ts"))
  .sort();
const { names, numbers = [] } = Object.groupBy(process.argv.slice(2), (word) =>
  /^\d+$/.test(word) ? "numbers" : "names",
);
const wanted = names ?? all;
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no measurement "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

if (wanted.some((name) => IN_BROWSER.includes(name))) {
  ensureBrowser({ whole: true });
  const build = spawnSync(process.execPath, ["src/cli/stepbook.js", "build", "--outDir", SITE]);
  if (build.status !== 0) throw new Error(`The build failed:\n${build.stdout}${build.stderr}`);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of wanted) {
  console.log(`\n${name}`);
  const args = ["--expose-gc", "--import", "./src/node-loader.js", `tests/bench/${name}.bench.ts`];
  if (spawnSync(process.execPath, [...args, ...numbers], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
