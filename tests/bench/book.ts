import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { chromium, type Page } from "@playwright/test";
import { findBrowser } from "../../scripts/setup/browser.mjs";
import { staticServer } from "../../scripts/static-server.ts";
import { CHROMIUM_FLAGS } from "../browser/chromium-flags.ts";

export const SITE = ".cache/bench-site";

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
