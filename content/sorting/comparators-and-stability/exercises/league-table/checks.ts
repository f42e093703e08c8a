import { check, show, type Tester, type Mistakes, type Program } from "stepbook/checks";

const team = (name: string, points: number, conceded: number) => ({ name, points, conceded });
type Team = ReturnType<typeof team>;

const rank = async (t: Program, x: Team, y: Team) =>
  (await t.call<number>("byRank", [x, y])).returned;

/** A C++ comparator's result, as `std::sort` takes it. */
const isFirst = async (t: Program, x: Team, y: Team) => Boolean(await rank(t, x, y));

const isSecond = async (t: Program, x: Team, y: Team) =>
  t.language === "cpp" ? isFirst(t, y, x) : (await rank(t, x, y)) > 0;

async function comesFirst(t: Tester, first: Team, second: Team): Promise<void> {
  const message = `The ${first.name} should come before the ${second.name}.`;
  if (t.language === "cpp") {
    t.equal(await isFirst(t, first, second), true, message);
    t.equal(await isFirst(t, second, first), false, message);
    return;
  }
  const ahead = await rank(t, first, second);
  t.ok(ahead < 0, message, {
    expected: "a negative number",
    actual: show(ahead),
  });
  const behind = await rank(t, second, first);
  t.ok(behind > 0, message, {
    expected: "a positive number",
    actual: show(behind),
  });
}

export const checks = [
  check("More points come first", async (t) => {
    await comesFirst(t, team("Wrens", 12, 9), team("Owls", 7, 4));
    await comesFirst(t, team("Herons", 1, 150), team("Swifts", 0, 0));
    await comesFirst(t, team("Wrens", 0, 2e9), team("Owls", -3, 0));
    await comesFirst(t, team("Owls", 100, 2), team("Wrens", 99, 5));
  }),
  check("Then fewer goals conceded", async (t) => {
    await comesFirst(t, team("Wrens", 7, 4), team("Owls", 7, 10));
    await comesFirst(t, team("Herons", 0, 0), team("Swifts", 0, 1));
    await comesFirst(t, team("Wrens", 7, 0), team("Avocets", 7, 1));
  }),
  check("Then the name", async (t) => {
    await comesFirst(t, team("Herons", 7, 4), team("Owls", 7, 4));
    await comesFirst(t, team("Swans", 7, 4), team("Swifts", 7, 4));
    await comesFirst(t, team("Avocets", 0, 0), team("Owls", 0, 0));
    await comesFirst(t, team("Owls", 3, 9), team("Owls United", 3, 9));
    await comesFirst(t, team("Owls Athletic", 3, 9), team("Owls City", 3, 9));
  }),
  check("In a tie, neither comes first", async (t) => {
    for (const one of [team("Owls", 7, 4), team("Wrens", 0, 0)])
      t.equal(
        await rank(t, one, { ...one }),
        t.language === "cpp" ? false : 0,
        "Neither of these teams comes first.",
      );
  }),
];

export const mistakes: Mistakes = {
  subtracts: async (t) =>
    (await isFirst(t, team("Owls", 9, 4), team("Owls", 7, 4))) &&
    isFirst(t, team("Owls", 7, 4), team("Owls", 9, 4)),
  "goes-on-too-soon": async (t) =>
    (await isFirst(t, team("Wrens", 9, 4), team("Owls", 7, 1))) &&
    isFirst(t, team("Owls", 7, 1), team("Wrens", 9, 4)),
  "true-for-a-tie": (t) => isFirst(t, team("Owls", 7, 4), team("Owls", 7, 4)),
  "true-or-false": async (t) =>
    typeof (await rank(t, team("Owls", 9, 4), team("Wrens", 7, 4))) === "boolean" ||
    typeof (await rank(t, team("Owls", 7, 4), team("Wrens", 7, 4))) === "boolean",
  "fewest-points-first": (t) => isSecond(t, team("Owls", 9, 4), team("Owls", 7, 4)),
  "most-goals-first": (t) => isSecond(t, team("Owls", 7, 1), team("Owls", 7, 4)),
  "subtracts-names": async (t) =>
    Number.isNaN(await rank(t, team("Owls", 7, 4), team("Wrens", 7, 4))),
};
