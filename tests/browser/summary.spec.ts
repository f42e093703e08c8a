import { loadCourse } from "../../src/course/course.ts";
import { expect, test } from "./fixtures.ts";

const { chapters } = loadCourse();

for (const language of ["typescript", "cpp"]) {
  test(`each summary prints on a page or two in ${language}`, async ({ page }) => {
    for (const { id, lessons } of chapters) {
      await page.goto(`chapters/${id}/summary/?language=${language}`);
      await expect(page.locator(".boxes > section")).toHaveCount(lessons.length);
      // Letter is shorter than A4.
      const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
      expect([1, 2], id).toContain(pdf.match(/\/Type \/Page\b/g)?.length);
    }
  });

  test(`a summary says what the lesson's own box says in ${language}`, async ({ page }) => {
    await page.goto(`references/passing-to-functions/?language=${language}`);
    const points = await page.locator(".remember li:visible").allInnerTexts();
    expect(points.length).toBeGreaterThan(1);
    await page.goto("chapters/references/summary/");
    const box = page.locator(".boxes > section:has(h2 a[href$='/passing-to-functions/'])");
    await expect(box.locator("li:visible")).toHaveText(points, { useInnerText: true });
  });
}
