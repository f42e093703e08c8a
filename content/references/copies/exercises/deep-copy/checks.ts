import { check, shares, type Mistakes, type Program, type Tester } from "stepbook/checks";

interface Team {
  name: string;
  players: { name: string; scores: number[] }[];
}

const copyOf = (t: Program, team: Team) => t.call<Team, [Team]>("copyTeam", [team]);

/** The highest level at which a copy is still the original. */
async function sharedLevel(t: Program): Promise<number> {
  const run = await copyOf(t, {
    name: "Owls",
    players: [{ name: "Ann", scores: [7] }],
  });
  const levels = (team: Team) => [team, team.players, team.players[0], team.players[0].scores];
  const original = levels(run.args[0]);
  return levels(run.returned).findIndex((part, level) => part === original[level]);
}

async function expectCopied(t: Tester, team: Team): Promise<void> {
  const run = await copyOf(t, team);
  t.returns(run, team);
  t.unchanged(run);
  t.ok(
    !shares(run.returned, run.args[0]),
    "The contents are right, but some object can be reached from both teams.",
  );
}

export const checks = [
  check("The copy has the same contents, and shares nothing", async (t) => {
    const player = () => ({ name: t.word(), scores: t.numbers({ max: 6 }) });
    await expectCopied(t, { name: t.word(), players: t.array(player, { max: 6 }) });
  }),
  check("Copies zeros, namesakes and a player with no scores", (t) =>
    expectCopied(t, {
      name: "Foxes",
      players: [
        { name: "Ben", scores: [4, 0, 4, -1] },
        { name: "Cal", scores: [] },
        { name: "Ben", scores: [0] },
      ],
    }),
  ),
  check("Makes a new copy every time", async (t) => {
    const team = { name: "Owls", players: [{ name: "Ann", scores: [7] }] };
    const run = await t.drive<Team[]>("return [copyTeam(team), copyTeam(team)];", { team });
    t.returns(run, [team, team]);
    t.ok(!shares(run.returned[0], run.returned[1]), "Some object can be reached from both copies.");
  }),
];

export const mistakes: Mistakes = {
  "shares-the-list": async (t) => (await sharedLevel(t)) === 1,
  "shares-the-players": async (t) => (await sharedLevel(t)) === 2,
  "shares-the-scores": async (t) => (await sharedLevel(t)) === 3,
};
