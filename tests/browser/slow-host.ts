import type { Page } from "@playwright/test";

/**
 * Opens a page, or reloads it, and holds back every script until the function that this gives is
 * called. It waits for the first paint: before that, the styles may not yet hide the other language.
 */
export async function openWithoutScripts(page: Page, path?: string): Promise<() => void> {
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  const options = { waitUntil: "commit" } as const;
  await (path === undefined ? page.reload(options) : page.goto(path, options));
  await page.waitForFunction(() => performance.getEntriesByType("paint").length > 0);
  return release;
}
