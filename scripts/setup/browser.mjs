import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findOnPath, isExecutable, ROOT, succeeds } from "./commands.mjs";

const WHOLE = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
/** Chromium without its window and toolbars, which are a sixth of the browser tests' work. */
const SHELL = "chromium-headless-shell";

/**
 * A Chromium that is already here: the one in STEPBOOK_BROWSER, on PATH, or Playwright's own.
 * `whole` asks for the browser that readers have, and passes over the shell.
 */
export function findBrowser({ whole = false } = {}) {
  const setting = process.env.STEPBOOK_BROWSER;
  const names = whole ? WHOLE : [SHELL, ...WHOLE];
  if (!setting) return findOnPath(...names) ?? [chromium.executablePath()].find(isExecutable);
  const path = isExecutable(setting) ? setting : findOnPath(setting);
  if (!path) throw new Error(`STEPBOOK_BROWSER is "${setting}", which is not a program.`);
  return path;
}

function installWithApt(name) {
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) return;
  console.error(`Installing ${name} with apt.`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  succeeds("apt-get", ["update", "-qq"], { env });
  succeeds("apt-get", ["install", "-y", "-qq", "--no-install-recommends", name], { env });
}

/** The Firefox in STEPBOOK_FIREFOX or on PATH, installed by apt when root. */
export function ensureFirefox() {
  const find = () => process.env.STEPBOOK_FIREFOX ?? findOnPath("firefox-esr", "firefox");
  if (!find()) installWithApt("firefox-esr");
  if (!find())
    throw new Error("This test needs Firefox. Install it, or name it in STEPBOOK_FIREFOX.");
  return find();
}

/** WebKitGTK's driver and a display for it, installed by apt when root. */
export function ensureWebKit() {
  const packages = { WebKitWebDriver: "webkit2gtk-driver", "xvfb-run": "xvfb", xauth: "xauth" };
  for (const [command, name] of Object.entries(packages)) {
    if (!findOnPath(command)) installWithApt(name);
    if (!findOnPath(command)) throw new Error(`This test needs ${command}. Install ${name}.`);
  }
}

/** Installs Chromium if there is none: by Playwright's download, or else by apt when root. */
export function ensureBrowser({ whole = false } = {}) {
  if (findBrowser({ whole })) return;
  console.error("No Chromium found. Trying Playwright's download.");
  const playwright = join(ROOT, "node_modules", "@playwright", "test", "cli.js");
  succeeds(process.execPath, [playwright, "install", "--no-shell", "chromium"], {
    timeout: 300_000,
  });
  if (findBrowser({ whole })) return;

  for (const name of whole ? ["chromium"] : [SHELL, "chromium"]) {
    installWithApt(name);
    if (findBrowser({ whole })) return;
  }
  throw new Error("The browser tests need Chromium. Install it, or name it in STEPBOOK_BROWSER.");
}
