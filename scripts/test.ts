// `npm test` runs every check. With --browser it builds the site and runs Playwright alone, passing
// on any further arguments. With --firefox it builds the site and runs the main story in Firefox,
// and with --webkit the C++ story in WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { BASE, DIST } from "../tests/browser/site.ts";
import { ensureBrowser, ensureWebKit } from "./setup/browser.mjs";

const failed: string[] = [];

interface StageOptions {
  /** It shows its output only on failure. */
  quiet?: boolean;
  env?: Record<string, string>;
  /** A command that is to run Node, with its arguments. */
  under?: string[];
}

async function stage(name: string, args: string[], options: StageOptions = {}) {
  const { quiet, env, under = [] } = options;
  const started = Date.now();
  const [command, ...rest] = [...under, process.execPath, ...args];
  const child = spawn(command, rest, {
    stdio: quiet ? "pipe" : "inherit",
    env: { ...process.env, ...env },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (text) => (output += text));
  const passed = (await once(child, "close"))[0] === 0;
  if (!passed) {
    failed.push(name);
    console.log(output);
  }
  const seconds = Math.round((Date.now() - started) / 1000);
  console.log(`${passed ? "passed" : "FAILED"}  ${name} (${seconds} s)`);
  return passed;
}

const build = () =>
  stage("build", ["src/cli/stepbook.js", "build", "--base", BASE, "--outDir", DIST], {
    quiet: true,
    env: { STEPBOOK_FIXTURES: "1" },
  });

async function browserTests(args: string[]): Promise<void> {
  try {
    ensureBrowser();
  } catch (error) {
    console.log((error as Error).message);
    failed.push("Playwright");
    return;
  }
  await stage("Playwright", ["node_modules/@playwright/test/cli.js", "test", ...args]);
}

const vitest = (name: string, project: string) =>
  stage(name, ["node_modules/vitest/vitest.mjs", "run", "--project", project]);

const quiet = { quiet: true };

async function lint(): Promise<void> {
  await stage("ESLint", ["node_modules/eslint/bin/eslint.js", "--max-warnings=0", "."], quiet);
  await stage("Prettier", ["node_modules/prettier/bin/prettier.cjs", "--check", "."], quiet);
}

/** Starters leave things unused, and the hints about those would bury an error. */
const checkTypes = () =>
  stage("types", ["scripts/astro.mjs", "check", "--minimumSeverity", "warning"], quiet);

/** The quickest first. Types, the whole-book tests and the build never overlap: all write .astro/. */
async function everything(): Promise<void> {
  console.log("Checking lint and types.");
  await Promise.all([lint(), checkTypes()]);
  await vitest("unit tests", "unit");
  if (failed.length > 0) return console.log("The whole-book and browser tests were not run.");
  await vitest("whole-book tests", "book");
  if (await build()) await browserTests([]);
}

const [mode, ...rest] = process.argv.slice(2);
if (mode === "--browser") {
  if (await build()) await browserTests(rest);
} else if (mode === "--firefox") {
  if (await build()) await stage("Firefox", ["tests/firefox/story.ts"]);
} else if (mode === "--webkit") {
  ensureWebKit();
  const under = ["xvfb-run", "--auto-servernum"];
  if (await build()) await stage("WebKit", ["tests/webkit/story.ts"], { under });
} else {
  await everything();
}

console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}.` : "\nEverything passed.");
process.exitCode = failed.length > 0 ? 1 : 0;
