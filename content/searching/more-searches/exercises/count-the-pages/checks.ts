import { check, type Mistakes, type Program, type Tester } from "stepbook/checks";

const typescript = `
  let calls = 0;
  function hasPage(page) {
    calls++;
    return page >= 1 && page <= pages;
  }
  const answer = countPages(hasPage);
  return { answer, calls };`;

const cpp = `
  struct Count { int answer, calls; };
  Count drive(int pages) {
    static int last = pages, calls = 0;
    int answer = countPages([](int page) {
      calls++;
      return page >= 1 && page <= last;
    });
    return {answer, calls};
  }`;

async function count(t: Program, pages: number) {
  return (await t.drive<{ answer: unknown; calls: number }>({ typescript, cpp }, { pages }))
    .returned;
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

/** Tries the most pages that a budget covers, and then smaller sites. */
const budget = (name: string, most: number, calls: number) =>
  check(
    name,
    async (t) => {
      for (const pages of [most, Math.floor(0.77 * most), t.int(0, most)])
        await isRight(t, pages, calls);
    },
    { cases: 1 },
  );

export const checks = [
  check("Counts the pages", async (t) => {
    for (const pages of [6, 11, 15, 16, 17, 3, 2, 1, 0]) await isRight(t, pages);
  }),
  budget("Needs at most 10 calls for 5 pages", 5, 10),
  budget("Needs at most 25 for a thousand", 1000, 25),
  budget("Needs at most 60 for a hundred million", 100_000_000, 60),
  check("Counts more pages than that", (t) => isRight(t, 345_678_901)),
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
