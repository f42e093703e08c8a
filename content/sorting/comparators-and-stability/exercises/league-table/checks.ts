import { check, show, type Tester, type Mistakes, type Program } from "stepbook/checks";

const team = (name: string, points: number, conceded: number) => ({ name, points, conceded });
type Team = ReturnType<typeof team>;

const rank = async (t: Program, x: Team, y: Team) =>
  (await t.call<number>("byRank", [x, y])).returned;

async function comesFirst(t: Tester, first: Team, second: Team): Promise<void> {
  const message = `The ${first.name} should come before the ${second.name}.`;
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
  check("A tie gives 0", async (t) => {
    for (const one of [team("Owls", 7, 4), team("Wrens", 0, 0)])
      t.equal(await rank(t, one, { ...one }), 0, "Neither of these teams comes first.");
  }),
];

export const mistakes: Mistakes = {
  "true-or-false": async (t) =>
    typeof (await rank(t, team("Owls", 9, 4), team("Wrens", 7, 4))) === "boolean" ||
    typeof (await rank(t, team("Owls", 7, 4), team("Wrens", 7, 4))) === "boolean",
  "fewest-points-first": async (t) => (await rank(t, team("Owls", 9, 4), team("Owls", 7, 4))) > 0,
  "most-goals-first": async (t) => (await rank(t, team("Owls", 7, 1), team("Owls", 7, 4))) > 0,
  "subtracts-names": async (t) =>
    Number.isNaN(await rank(t, team("Owls", 7, 4), team("Wrens", 7, 4))),
};
