import { check, shares, type Mistakes, type Program } from "stepbook/checks";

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

export const checks = [
  check("The copy has the same contents, and shares nothing", async (t) => {
    const player = () => ({
      name: t.pick(["Ann", "Ben", "Cal"]),
      scores: t.array(() => t.int(0, 10), { max: 3 }),
    });
    const team = {
      name: t.pick(["Owls", "Foxes"]),
      players: t.array(player, { max: 3 }),
    };
    const run = await copyOf(t, team);
    t.returns(run, team);
    t.unchanged(run);
    t.ok(
      !shares(run.returned, run.args[0]),
      "The contents are right, but some object can be reached from both teams.",
    );
  }),
];

export const mistakes: Mistakes = {
  "shares-the-list": async (t) => (await sharedLevel(t)) === 1,
  "shares-the-players": async (t) => (await sharedLevel(t)) === 2,
  "shares-the-scores": async (t) => (await sharedLevel(t)) === 3,
};
