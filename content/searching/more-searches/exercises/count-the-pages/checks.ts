import { check, type Mistakes, type Program, type Tester } from "stepbook/checks";

const SITE = `
  let calls = 0;
  function hasPage(page) {
    calls++;
    return page <= pages;
  }
  const answer = countPages(hasPage);
  return { answer, calls };`;

async function count(t: Program, pages: number) {
  return (await t.drive<{ answer: unknown; calls: number }>(SITE, { pages })).returned;
}

async function isRight(t: Tester, pages: number, budget = Infinity): Promise<void> {
  const { answer, calls } = await count(t, pages);
  t.equal(answer, pages, "That is not the number of pages.");
  t.ok(
    calls <= budget,
    `Your code called \`hasPage\` ${calls} times, and this case allows ${budget}.`,
    {
      expected: `at most ${budget} calls`,
      actual: `${calls} calls`,
    },
  );
}

export const checks = [
  check("Counts the pages", async (t) => {
    for (const pages of [6, 11, 15, 16, 17, 3, 2, 1, 0]) await isRight(t, pages);
  }),
  check("Needs at most 10 calls for 5 pages", (t) => isRight(t, 5, 10)),
  check("Needs at most 25 for a thousand", (t) => isRight(t, 1000, 25)),
  check("Needs at most 60 for a hundred million", (t) => isRight(t, 100_000_000, 60)),
];

export const mistakes: Mistakes = {
  "first-missing": async (t) => (await count(t, 11)).answer === 12,
  async "only-doubles"(t) {
    const { answer } = await count(t, 11);
    return answer === 8 || answer === 16;
  },
  async "walks-the-rest"(t) {
    const { answer, calls } = await count(t, 200);
    return answer === 200 && calls > 50 && calls < 100;
  },
  async "guesses-a-limit"(t) {
    const { answer, calls } = await count(t, 1);
    return answer === 1 && calls >= 10;
  },
};
