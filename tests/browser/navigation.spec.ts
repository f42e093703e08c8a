import { loadCourse } from "../../src/course/course.ts";
import { expect, expectAccessible, HYDRATING, test } from "./fixtures.ts";
import { BASE } from "./site.ts";

const { chapters, lessons } = loadCourse();

test("the home page maps the course in order, and starts it", async ({ page }) => {
  await page.goto("");
  const map = page.getByRole("region", { name: "The course" });
  await expect(map.getByRole("link")).toHaveText(
    chapters.flatMap((chapter) => [...chapter.lessons.map(({ title }) => title), "Summary"]),
    { useInnerText: true },
  );
  await page.getByRole("link", { name: "Start reading" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(lessons[0].title);
});

test("the home page's cell is live, and has room beside its code", async ({ page }) => {
  await page.goto("");
  const cell = page.locator(".cell").first();
  expect((await cell.boundingBox())?.width).toBeGreaterThanOrEqual(1000);
  await expect(page.locator(HYDRATING)).toHaveCount(0);
  await cell.getByRole("button", { name: "Step forward" }).click();
  await expect(cell.getByRole("slider", { name: "Step" })).toHaveValue("1");
});

test("previous and next join the lessons in order", async ({ page, request }) => {
  const address = (index: number) => lessons[index] && `${BASE}${lessons[index].id}/`;
  for (const [index, { id }] of lessons.entries()) {
    const html = await (await request.get(`${id}/`)).text();
    const target = (rel: string) => new RegExp(`<a rel="${rel}" href="(.*?)"`).exec(html)?.[1];
    expect([target("prev"), target("next")], id).toEqual([address(index - 1), address(index + 1)]);
  }
  await page.goto(`${lessons[0].id}/`);
  await expect(page.getByRole("link", { name: /^Previous/ })).toHaveCount(0);
});

test("the contents mark the lesson, and lead to its sections", async ({ page }) => {
  await page.goto("sorting/bubble-sort/");
  const opener = page.getByRole("button", { name: "Contents", exact: true });
  const contents = page.getByRole("navigation", { name: "Contents" });
  await opener.press("Enter");
  await expect(contents.locator("[aria-current=page]")).toHaveText("Bubble sort");
  await expect(contents.locator("[aria-current=page]")).toBeInViewport();
  await expectAccessible(page, "#site-contents");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await expect(contents).toBeHidden();
  await expect(opener).toBeFocused();

  await opener.click();
  const section = contents.locator("a[href^='#']").last();
  const name = await section.innerText();
  await section.click();
  await expect(contents).toBeHidden();
  await expect(page.getByRole("heading", { name, exact: true })).toBeInViewport();
});

test("the theme follows the system, then the reader, from the first paint", async ({ page }) => {
  const paper = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("fixtures/prose/");
  const dark = await paper();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Use light theme" }).click();
  const light = await paper();
  expect(light).not.toBe(dark);

  await page.addInitScript(() => {
    new MutationObserver((_changes, observer) => {
      if (!document.body) return;
      document.body.dataset.firstTheme = document.documentElement.dataset.theme;
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-first-theme", "light");
  expect(await paper()).toBe(light);

  await page.getByRole("button", { name: "Use dark theme" }).click();
  expect(await paper()).toBe(dark);
  await page.emulateMedia({ colorScheme: "light" });
  expect(await paper()).toBe(light);
});

test("the theme still switches with storage blocked", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await page.goto("fixtures/prose/");
  await page.getByRole("button", { name: "Use dark theme" }).click();
  await expect(page.getByRole("button", { name: "Use light theme" })).toBeVisible();
});

test.describe("a wrong address", () => {
  test.use({ expectedErrors: /404.*no\/such\/page/ });

  test("gets a page that leads back into the book", async ({ page }) => {
    expect((await page.goto("no/such/page/"))?.status()).toBe(404);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Page not found");
    await expectAccessible(page);
    await page.getByRole("main").getByRole("link", { name: "Bubble sort", exact: true }).click();
    await expect(page).toHaveURL("sorting/bubble-sort/");
  });
});
