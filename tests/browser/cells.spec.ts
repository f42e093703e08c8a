import { expect, expectAccessible, test } from "./fixtures.ts";
import { openCell } from "./player.ts";

const PAGE = "fixtures/cells/";

test.use({ hasTouch: true, isMobile: true });

test("a program takes typed input by replay, and its output stays text", async ({ page }) => {
  const cell = await openCell(page, PAGE, "greet");
  const log = cell.root.getByRole("log");
  await cell.button("Run").click();
  await expect(cell.root.getByLabel("Program input")).toBeFocused();
  const prompt = await log.textContent();
  await cell.type("Program input", "<img src=x onerror=alert(1)>");
  await expect(log).toContainText("Hello, <img src=x onerror=alert(1)>\nOne step at a time.");
  await expect(log).toContainText(String(prompt));
  await expect(log.locator(".ansi-green")).toHaveText("Hello");
  await expect(cell.root.locator("img")).toHaveCount(0);

  await cell.button("motto.txt").click();
  await expect(cell.root.getByRole("group", { name: "motto.txt" })).toHaveText(
    "One step at a time.",
  );
  await expectAccessible(page, "#cell-greet");
  await cell.button("Step through").click();
  await expect(cell.sentence).toBeVisible();
  await expect(cell.button("Stop")).toBeHidden();
  await cell.toEnd();
  await expect(log).toContainText(`${prompt}<img`);
});

test("each runaway ends with its own message, and the next run works", async ({ page }) => {
  const cell = await openCell(page, PAGE, "greet");
  const status = cell.root.locator(".cell-status");
  const runaways: [string, RegExp][] = [
    ["function f() { f(); }\nf();", /Line 1\..*nested/],
    ['\nfor (;;) console.log("x".repeat(999));', /Line 2\..*(print|output)/],
    ["const all = [];\n\nfor (;;) all.push(new Array(1e6).fill(0));", /Line 3\..*memory/],
  ];
  for (const [source, message] of runaways) {
    await cell.run(source);
    await expect(status).toContainText(message, { timeout: 30_000 });
  }
  await cell.run('/(a+)+$/.test("a".repeat(50) + "!");');
  await cell.button("Stop").click();
  await expect(status).toHaveText("Stopped before it finished.");

  const hosts = ["document", "localStorage", "indexedDB", "fetch", "XMLHttpRequest", "postMessage"];
  await cell.run(`console.log(${hosts.map((name) => `typeof ${name}`).join(", ")});`);
  await expect(cell.root.getByRole("log")).toHaveText(hosts.map(() => "undefined").join(" "));
});

test("a prediction answers each choice, then offers its run", async ({ page }) => {
  const cell = await openCell(page, PAGE, "first-pass");
  const reply = cell.root.getByRole("status");
  await expect(cell.button("Step through it")).toBeHidden();
  await cell.button("[1, 2, 3, 4]").click();
  await expect(reply).toHaveText("Not quite. One pass is not enough: the 1 moves only one place.");
  await cell.button("[3, 2, 1, 4]").click();
  await expect(reply).toContainText("Yes, that is what happens. The 4 is carried");
  await cell.button("Step through it").click();
  await cell.root.locator(".player-code").getByText("if (!swapped)").click();
  await expect(cell.picture).toHaveAccessibleName(/^a: 3, 2, 1, 4\./);
  await expectAccessible(page, "#cell-first-pass");
});
