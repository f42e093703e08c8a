// What the measurements share.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { chromium, type Page } from "@playwright/test";
import { findBrowser } from "../../scripts/setup/browser.mjs";
import { staticServer } from "../../scripts/static-server.ts";
import { CHROMIUM_FLAGS } from "../browser/chromium-flags.ts";

export const SITE = ".cache/bench-site";

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints a figure against its target, if it has one. A miss makes the benchmark exit with 1. */
export function report(
  what: string,
  value: number,
  unit: string,
  target: { atMost?: number; atLeast?: number } = {},
): void {
  const { atMost = Infinity, atLeast = -Infinity } = target;
  const shown = (figure: number) => `${Number(figure.toPrecision(3))}${unit}`;
  const isMet = value <= atMost && value >= atLeast;
  const goal = "atMost" in target ? `at most ${shown(atMost)}` : `at least ${shown(atLeast)}`;
  const verdict = Object.keys(target).length > 0 ? ` (${goal}: ${isMet ? "met" : "MISSED"})` : "";
  console.log(`${what}: ${shown(value)}${verdict}`);
  if (!isMet) process.exitCode = 1;
}

/** Serves the built book to Chromium for as long as `measure` takes. */
export async function withBook(
  measure: (newPage: () => Promise<Page>) => Promise<void>,
): Promise<void> {
  const server = staticServer(SITE, "/").listen(0, "127.0.0.1");
  await once(server, "listening");
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const executablePath = findBrowser({ whole: true });
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  try {
    await measure(() => browser.newPage({ baseURL, viewport: { width: 1280, height: 1000 } }));
  } finally {
    await browser.close();
    server.close();
  }
}

/** Starts a clock of the page's main-thread work. The function returned reads it, in milliseconds. */
export async function busyClock(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
}
