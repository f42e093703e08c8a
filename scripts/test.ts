// `npm test` runs every check. With --browser it builds the site and runs Playwright alone, passing
// on any further arguments. With --firefox it builds the site and runs the main story in Firefox.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { BASE, DIST } from "../tests/browser/site.ts";
import { ensureBrowser } from "./setup/browser.mjs";

const failed: string[] = [];

/** A stage that shares the terminal with another is `quiet`: it shows its output only on failure. */
async function stage(name: string, args: string[], { quiet = false, env = {} } = {}) {
  const started = Date.now();
  const child = spawn(process.execPath, args, {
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
  stage("build", ["scripts/astro.mjs", "build", "--base", BASE, "--outDir", DIST], {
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

async function lint(): Promise<void> {
  const quiet = { quiet: true };
  await stage("ESLint", ["node_modules/eslint/bin/eslint.js", "--max-warnings=0", "."], quiet);
  await stage("Prettier", ["node_modules/prettier/bin/prettier.cjs", "--check", "."], quiet);
}

async function checkAndBuild(): Promise<boolean> {
  // One after the other, because both write .astro/.
  await stage("astro check", ["scripts/astro.mjs", "check"], { quiet: true });
  return build();
}

const [mode, ...rest] = process.argv.slice(2);
if (mode === "--browser") {
  if (await build()) await browserTests(rest);
} else if (mode === "--firefox") {
  if (await build()) await stage("Firefox", ["tests/firefox/story.ts"]);
} else {
  console.log("Linting, checking types and building.");
  const [built] = await Promise.all([checkAndBuild(), lint()]);
  await stage("Vitest", ["node_modules/vitest/vitest.mjs", "run"]);
  if (built) await browserTests([]);
}

console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}.` : "\nEverything passed.");
process.exitCode = failed.length > 0 ? 1 : 0;
