import { expect, expectAccessible, test } from "./fixtures.ts";
import { BASE } from "./site.ts";

test("search finds a lesson by keyboard alone", async ({ page }) => {
  await page.goto("fixtures/prose/");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("bubble sort");
  const dialog = page.getByRole("dialog", { name: "Search" });
  const first = dialog.getByRole("link").first();
  await expect(first.locator("strong")).toHaveText("Bubble sort");
  await expect(dialog.locator("mark", { hasText: /sort/i }).first()).toBeVisible();
  await expectAccessible(page, "#search-dialog");
  await page.keyboard.press("ArrowDown");
  await expect(first).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("sorting/bubble-sort/");
});

test("Enter straight after typing opens the best match for all that was typed", async ({
  page,
}) => {
  await page.goto("fixtures/prose/");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("bubble sort\n");
  await expect(page).toHaveURL("sorting/bubble-sort/");
});

test("a search with no match says so, as text, and Escape closes it", async ({ page }) => {
  await page.goto("fixtures/prose/");
  const opener = page.getByRole("button", { name: "Search", exact: true });
  const dialog = page.getByRole("dialog", { name: "Search" });
  await opener.click();
  await dialog.getByRole("searchbox").fill('"<zq>zzqx"');
  await expect(dialog.getByRole("status")).toHaveText('Nothing matches “"<zq>zzqx"”.');
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await expect(opener).toBeFocused();
});

const TEACHERS = {
  segfault: "dynamic-arrays/when-it-crashes/#a-segmentation-fault",
  "Why does my program segfault?": "dynamic-arrays/when-it-crashes/",
  "2d array": "arrays/call-records/",
  "big o": "sorting/cost/",
  "pass by reference": "references/passing-to-functions/",
  dereference: "references/",
  ifstream: "projects/primes/",
  "quicksort worst case": "sorting/quicksort/",
  "delete[]": "dynamic-arrays/allocate-and-free/",
};

for (const language of ["typescript", "cpp"]) {
  test(`what students type leads a ${language} reader to where it is taught`, async ({ page }) => {
    await page.goto(`fixtures/prose/?language=${language}`);
    await page.keyboard.press("Control+k");
    const dialog = page.getByRole("dialog", { name: "Search" });
    const search = async (query: string) => {
      await dialog.getByRole("searchbox").fill("");
      await expect(dialog.getByRole("status")).toContainText("Type a word");
      await dialog.getByRole("searchbox").fill(query);
      await expect(dialog.getByRole("status")).not.toContainText("Type a word");
      const links = await dialog.locator("li > a:first-child").all();
      return Promise.all(links.map((link) => link.getAttribute("href")));
    };

    for (const [query, address] of Object.entries(TEACHERS))
      expect((await search(query))[0], query).toContain(BASE + address);
    // Pagefind alone takes these for "d" and "if".
    expect((await search("dereference")).join()).not.toContain("counting-and-radix");
    expect((await search("ifstream")).filter((href) => !href?.includes("/projects/"))).toEqual([]);
    for (const query of ["polymorphism", "dijkstra", "iffy", "sort zzqx", "((("])
      expect(await search(query), query).toEqual([]);
  });
}

test("a word of the other language opens its lesson in that language", async ({ page }) => {
  await page.goto("fixtures/prose/");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("getline");
  const found = page.getByRole("dialog").getByRole("link", { name: "modWordle" });
  await expect(found).toContainText("in C++");
  await found.click();
  await expect(page).toHaveURL("projects/modwordle/?language=cpp#reading-a-whole-line");
  await expect(page.getByRole("heading", { name: "Reading a whole line" })).toBeInViewport();
});

test("a misspelt term finds nothing, and offers the right one", async ({ page }) => {
  await page.goto("fixtures/prose/");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("buble sort");
  const dialog = page.getByRole("dialog", { name: "Search" });
  await expect(dialog.getByRole("status")).toHaveText("Nothing matches “buble sort”.");
  await page.keyboard.press("ArrowDown");
  await expect(dialog.getByRole("button", { name: "Search for “bubble sort”" })).toBeFocused();
  await expectAccessible(page, "#search-dialog");
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("searchbox")).toHaveValue("bubble sort");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("sorting/bubble-sort/");
});

test.describe("with a connection that drops", () => {
  test.use({ expectedErrors: /pagefind\.js/ });

  test("search says so, and works once it is back", async ({ page }) => {
    await page.route("**/pagefind.js", (route) => route.abort(), { times: 1 });
    await page.goto("fixtures/prose/");
    await page.getByRole("button", { name: "Search", exact: true }).click();
    const dialog = page.getByRole("dialog", { name: "Search" });
    await dialog.getByRole("searchbox").fill("bubbl");
    await expect(dialog.getByRole("status")).toContainText("could not be loaded");
    await dialog.getByRole("searchbox").fill("bubble");
    await expect(dialog.getByRole("link").first()).toBeVisible();
  });
});
