import { test as base, expect, type Page } from "@playwright/test";
import { findViolations } from "./axe.ts";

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

/** Runs axe, in both themes, on the page, or on the part of it that `selector` names. */
export async function expectAccessible(page: Page, selector?: string): Promise<void> {
  expect(await findViolations(page, selector), "accessibility violations").toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const overflow = () =>
    page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
  await expect.poll(overflow, { message: "pixels of sideways scroll" }).toBe(0);
}

/** Islands that hydrate as the page loads, and have yet to. */
export const HYDRATING =
  "astro-island[ssr]:not([opts*=when], [data-language=typescript] [data-only=cpp] *, [data-language=cpp] [data-only=typescript] *)";
