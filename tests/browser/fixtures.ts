import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

interface Fixtures {
  /** Console errors that a test provokes on purpose: `test.use({ expectedErrors: /404/ })`. */
  expectedErrors: RegExp | undefined;
  goodBehaviour: void;
}

/** Playwright's `test`, which here also fails on a console error or a request to another host. */
export const test = base.extend<Fixtures>({
  expectedErrors: [undefined, { option: true }],
  goodBehaviour: [
    async ({ context, baseURL, expectedErrors }, use) => {
      const errors: string[] = [];
      const foreign: string[] = [];
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on("request", (request) => {
        const { hostname } = new URL(request.url());
        if (hostname && hostname !== new URL(baseURL ?? "").hostname) foreign.push(request.url());
      });
      await use();
      const unexpected = errors.filter((error) => !expectedErrors?.test(error));
      expect(unexpected, "errors in the console").toEqual([]);
      expect(foreign, "requests to another host").toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

/** Runs axe on the page, or on the part of it that `selector` names. */
export async function expectAccessible(page: Page, selector?: string): Promise<void> {
  // Legacy mode spares a second page for each run; it matters only for frames from other origins.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await (selector ? axe.include(selector) : axe).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(" ")}: ${failureSummary}`),
  );
  expect(found, "accessibility violations").toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const overflow = () =>
    page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
  await expect.poll(overflow, { message: "pixels of sideways scroll" }).toBe(0);
}
