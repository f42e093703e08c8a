// `npm test` runs every check. With --browser it builds the site and runs Playwright alone, passing
// on any further arguments. With --firefox it builds the site and runs the main story in Firefox.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { BASE, DIST } from "../tests/browser/site.ts";
import { ensureBrowser } from "./setup/browser.mjs";

const failed: string[] = [];

interface StageOptions {
  /** It shares the terminal with another, so it shows its output only on failure. */
  quiet?: boolean;
  /** It gives way to the other stages, so it fills their idle time without making them time out. */
  yields?: boolean;
  env?: Record<string, string>;
}

async function stage(name: string, args: string[], { quiet, yields, env }: StageOptions = {}) {
  const started = Date.now();
  const child = spawn(process.execPath, args, {
    stdio: quiet ? "pipe" : "inherit",
    env: { ...process.env, ...env },
  });
  if (yields && child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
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

async function lintAndCheckTypes(built: Promise<boolean>): Promise<void> {
  const aside = { quiet: true, yields: true };
  await stage("ESLint", ["node_modules/eslint/bin/eslint.js", "--max-warnings=0", "."], aside);
  await stage("Prettier", ["node_modules/prettier/bin/prettier.cjs", "--check", "."], aside);
  await built;
  await stage("astro check", ["scripts/astro.mjs", "check"], aside);
}

const [mode, ...rest] = process.argv.slice(2);
if (mode === "--browser") {
  if (await build()) await browserTests(rest);
} else if (mode === "--firefox") {
  if (await build()) await stage("Firefox", ["tests/firefox/story.ts"]);
} else {
  // The build, astro check and one of the unit tests all write .astro/, so they never overlap.
  console.log("Building. Lint and types are checked meanwhile, and during the browser tests.");
  const built = build();
  const browsed = built.then((passed) => (passed ? browserTests([]) : undefined));
  await Promise.all([browsed, lintAndCheckTypes(built)]);
  await stage("Vitest", ["node_modules/vitest/vitest.mjs", "run"]);
}

console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}.` : "\nEverything passed.");
process.exitCode = failed.length > 0 ? 1 : 0;
