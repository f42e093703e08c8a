import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";
import {
  ABCD,
  button,
  FOUR,
  keyboard,
  linkTo,
  open,
  openOwn,
  PLANT,
  rows,
  status,
  touch,
} from "./game-controls.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const [name, hands] of Object.entries({ keyboard, touch })) {
  test.describe(`by ${name} alone`, () => {
    if (hands === touch) test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

    test("Bird is won, then given up", async ({ page }) => {
      await open(page, PLANT);
      await hands.guess(page, "salad");
      await expect(status(page)).toContainText(
        "a elsewhere in the word, l elsewhere in the word, a a spare copy",
      );
      await expect(page.getByText("You used “a” twice")).toBeVisible();
      await expect(page.getByText("Not in the word: d s")).toBeVisible();
      await expect(page.getByText("14 blocks allocated, 13 freed")).toBeVisible();
      await hands.guess(page, "plant");
      await expect(status(page)).toContainText("You found “plant” in 2 guesses");
      await expect(page.getByText("14 blocks allocated, 14 freed")).toBeVisible();
      await hands.press(page, "New game");
      await expect(page.getByText("14 blocks allocated, 13 freed")).toBeVisible();
      await hands.press(page, "Give up");
      await expect(status(page)).toContainText(/You gave up. The word was “[a-z]{5}”/);
      await expect(page.getByText("Every block is freed")).toBeVisible();
    });

    test("modWordle is won, then lost", async ({ page }) => {
      await open(page, FOUR);
      await hands.guess(page, "fear", "four");
      await expect(rows(page).first()).toContainText("fear: f star star r");
      await expect(status(page)).toContainText("You win!! You guessed the word in 2 attempts.");
      await hands.press(page, "New game");
      await hands.guess(page, "qqqq", "qqqq", "qqqq", "qqqq", "qqqq");
      await expect(status(page)).toContainText(/You lose. The word was “[a-z]{4}”/);
    });

    test("Mastermind is won, and lost", async ({ page }) => {
      await open(page, ABCD);
      await hands.guess(page, "BACD", "ABCD");
      await expect(rows(page).first()).toContainText("Right letters: 4. In the right place: 2.");
      await expect(status(page)).toContainText("You broke the code in 2 guesses");
      await page.goto("about:blank");
      await open(page, linkTo("mastermind", "FFFF", 6, 1));
      await hands.guess(page, "ABCD");
      await expect(status(page)).toContainText("You are out of guesses. The code was FFFF.");
    });
  });
}

test("a guess of another length costs nothing, and other keys behave", async ({ page }) => {
  await open(page, PLANT);
  const field = page.getByRole("textbox", { name: "Your guess" });
  await keyboard.guess(page, "plants");
  await expect(status(page)).toContainText("A guess needs 5 letters, and that has 6");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("ca4f");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "é" });
  await expect(field).toHaveValue("café");
  await expect(rows(page)).toHaveCount(0);
});

test("a class link shares the secret, and leaves one's own game alone", async ({ page }) => {
  await open(page, "play/modwordle/");
  await page.getByRole("switch", { name: "Show word" }).check();
  const shown = page.getByText(/^Word: [a-z]{4}$/);
  const secret = (await shown.innerText()).slice(-4);
  await expect(button(page, "Class link")).toBeHidden();
  await page.getByRole("switch", { name: "Class link" }).check();
  await button(page, "Class link").click();
  const address = await page.getByRole("textbox", { name: "Class link" }).inputValue();
  await keyboard.guess(page, "qqqq");
  await expect(rows(page)).toHaveCount(1);

  await page.goto(address);
  await expect(rows(page)).toHaveCount(0);
  await keyboard.guess(page, secret);
  await expect(status(page)).toContainText("You win");
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await button(page, "New game").click();
  await asked;
  await page.goto(address.slice(0, -3));
  await expect(status(page)).toContainText("cut off or damaged");
  await expect(rows(page)).toHaveText([/^qqqq/]);
});

test("a game goes on past a choice of list and a second class link", async ({ page }) => {
  await open(page, PLANT);
  await keyboard.guess(page, "salad");
  await button(page, "Common.txt").click();
  await expect(status(page)).toContainText("That list is in use");
  await openOwn(page, "Common.txt", "wrens");
  await expect(status(page)).toContainText("This game goes on");
  await expect(button(page, "Common.txt (yours)")).toHaveAttribute("aria-pressed", "true");
  await expect(rows(page)).toHaveText([/^salad/]);

  await page.goto(linkTo("bird", "house", "Common.txt", true, ""));
  await expect(rows(page)).toHaveCount(0);
  await page.getByRole("textbox", { name: "Your guess" }).click();
  await keyboard.guess(page, "mouse");
  await expect(rows(page)).toHaveText([/^mouse/]);
  await page.goto(PLANT);
  await expect(rows(page)).toHaveText([/^salad/]);

  // As version 0.1 saved it, in one slot for all links.
  await page.evaluate(() => {
    const keys = Object.keys(localStorage).filter((key) => key.includes("/link/"));
    const key = keys.find((it) => localStorage[it].includes("salad")) ?? "";
    localStorage[key.replace(/link\/.*/, "link")] = localStorage[key];
    localStorage.removeItem(key);
  });
  await page.reload();
  await expect(rows(page)).toHaveText([/^salad/]);
});

test("Mastermind charges nothing for a stray letter, and shows a bad setting", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, ABCD);
  await keyboard.guess(page, "ABGCD");
  await expect(status(page)).toContainText("G is not in this game. Use A to F. It did not count.");
  await expect(rows(page)).toHaveCount(0);
  await page.getByLabel("LETTERS", { exact: true }).fill("40");
  await button(page, "New game").click();
  await expect(page.getByLabel("LETTERS", { exact: true })).toBeFocused();
  await expect(page.getByText("LETTERS must be a whole number from 1 to 26.")).toBeInViewport();
});

test("Bird plays one's own list, keeps it, and refuses bad ones", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open(page, "play/bird/");
  await openOwn(page, "week3.txt", "Week three words\nblåbærgrøden\nabcdefghijklmn\n");
  await expect(page.getByText("2 words. Skipped 1 entry: “Week three words”")).toBeVisible();
  await openOwn(page, "essay.rtf", "{\\rtf1 owl}");
  await expect(page.getByText("Cannot use essay.rtf: it is rich text")).toBeVisible();
  await page.getByLabel("Name of a list").fill("Nope.txt");
  await button(page, "Open").click();
  await expect(page.getByText("Unable to open Nope.txt file.")).toBeVisible();
  await page.getByLabel("Word length").fill("13");
  await button(page, "Start").click();
  await expect(page.getByText("This list has words of length 12 and 14.")).toBeVisible();
  await keyboard.guess(page, "aaaaaaaaaaab");
  await expect(rows(page)).toHaveCount(1);
  await expectNoSidewaysScroll(page);
  await expect(rows(page).locator(".game-tile").last()).toBeInViewport({ ratio: 1 });

  await page.reload();
  await expect(button(page, "week3.txt")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "b, elsewhere in the word")).toBeVisible();
  for (const key of "blåbærgrøden")
    await page.locator(".game-key").getByText(key, { exact: true }).click();
  await button(page, "Enter").click();
  await expect(status(page)).toContainText("in 2 guesses");
  await expectAccessible(page, ".game");
});

test("modWordle takes dropped and pasted lists, if they have four-letter words", async ({
  page,
}) => {
  await open(page, "play/modwordle/");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["wren\nowl"], "birds.txt"));
    return transfer;
  });
  await page.locator(".game").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("birds.txt: 2 words.")).toBeVisible();
  await button(page, "Paste words").click();
  await page.getByLabel("Your words").fill("owl, plant");
  await button(page, "Use these words").click();
  await expect(page.getByText("it has no four-letter word")).toBeVisible();
  await button(page, "New game").click();
  await keyboard.guess(page, "wren");
  await expect(status(page)).toContainText("You win");
});

test("the coach counts and suggests, up to its limit", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, ABCD);
  await button(page, "Suggest a guess").click();
  await button(page, "Play AABB").click();
  await expect(page.getByText("208 codes are still possible")).toBeVisible();
  await expectAccessible(page, ".game");
  await page.getByLabel("SIZE").fill("12");
  await button(page, "Start").click();
  await expect(
    page.getByText("2,176,782,336 codes, and the coach handles up to 10,000"),
  ).toBeVisible();
});

test("the computer breaks a code, and notices a contradiction", async ({ page }) => {
  await open(page, "play/mastermind/");
  await button(page, "The computer guesses").click();
  for (const guess of ["AABB", "CCDE", "FFFF"]) {
    await expect(status(page)).toContainText(`My guess is ${guess}`);
    await button(page, "Give this score").click();
  }
  await expect(status(page)).toContainText("they contradict each other");
  await page.getByLabel("Type your code").fill("dddd");
  await expect(page.getByText("Guess 2, CCDE, should have scored 1 right letter")).toBeVisible();
  await expectAccessible(page, ".game");
  await page.reload();
  await button(page, "Take one back").click();
  await expect(status(page)).toContainText("My guess is FFFF");
  for (const four of await page.getByRole("radio", { name: "4" }).all()) await four.check();
  await button(page, "Give this score").click();
  await expect(status(page)).toContainText("I broke your code in 3 guesses");
});

test("in a lesson a game loads on first use, misses no key, and keeps its own", async ({
  page,
}) => {
  const loading = Promise.withResolvers<void>();
  await page.route(/\/Bird\.[^/]*\.js$/, (route) => loading.promise.then(() => route.continue()));
  await page.goto("fixtures/games/");
  const bird = page.getByRole("group", { name: "Bird", exact: true });
  const wordle = page.getByRole("group", { name: "modWordle" });
  await page.keyboard.type("zzzzz\n");
  await bird.locator(".game-row").last().click();
  await page.keyboard.type("qqqqq\nxx");
  loading.resolve();
  await expect(rows(bird)).toHaveText([/^qqqqq/]);
  await expect(bird.getByRole("textbox", { name: "Your guess" })).toHaveValue("xx");
  await expect(page.locator("astro-island:not([ssr]) > .game")).toHaveCount(1);

  await button(wordle, "q").click();
  await keyboard.guess(page, "qqq");
  await expect(rows(wordle)).toHaveCount(1);
  await expect(rows(bird)).toHaveCount(1);
  await page.reload();
  await bird.scrollIntoViewIfNeeded();
  await expect(rows(bird)).toHaveText([/^qqqqq/]);
});

test("Bird's set-up opens in the player", async ({ page }) => {
  await open(page, PLANT);
  await button(page, "Step through the set-up").click();
  await expect(page.getByText("a sample of 7 of its words")).toBeVisible();
  await button(page, "Step forward").click();
  await expect(page.locator(".game-stepper")).toContainText(
    "mergeSort(data, 0, size - 1, comesBefore)",
  );
});

test("Primes works a word out, draws one, and steps", async ({ page }) => {
  await page.goto("fixtures/games/");
  const primes = page.getByRole("group", { name: "Primes from a word" });
  await primes.getByLabel("Word", { exact: true }).fill("Ab");
  await expect(primes).toContainText("There are no primes up to 1");
  await button(primes, "Draw from Names.txt").click();
  await expect(primes.getByLabel("Word", { exact: true })).toHaveValue(/^[a-z]{3,}$/);
  await button(primes, "Step through it").click();
  await button(primes, "Step forward").click();
  await expect(primes.locator(".game-stepper")).toContainText("primes.push(n)");
});
