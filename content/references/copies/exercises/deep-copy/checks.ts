import { check, shares, type Mistakes, type Program, type Tester } from "stepbook/checks";

interface Team {
  name: string;
  players: { name: string; scores: number[] }[];
}

/** The driver keeps the original in sight, even if `copyTeam` takes it by value. */
const COPY_IN_CPP = `
  Team drive(Team& team) {
    return copyTeam(team);
  }`;

const copyOf = (t: Program, team: Team) =>
  t.language === "cpp"
    ? t.drive<Team>({ cpp: COPY_IN_CPP }, { team })
    : t.call<Team>("copyTeam", [team]);

const OWLS = { name: "Owls", players: [{ name: "Ann", scores: [7] }] };

/** The highest level at which a copy is still the original. */
async function sharedLevel(t: Program): Promise<number> {
  const run = await copyOf(t, OWLS);
  const levels = (team: Team) => [team, team.players, team.players[0], team.players[0].scores];
  const original = levels(run.args[0] as Team);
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
  check("Copies zeros, equal names and a player with no scores", (t) =>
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
    const twice = {
      typescript: "return [copyTeam(team), copyTeam(team)];",
      cpp: `
        std::vector<Team> drive(Team& team) {
          return {copyTeam(team), copyTeam(team)};
        }`,
    };
    const run = await t.drive<Team[]>(twice, { team: OWLS });
    t.returns(run, [OWLS, OWLS]);
    t.ok(!shares(run.returned[0], run.returned[1]), "Some object can be reached from both copies.");
  }),
];

export const mistakes: Mistakes = {
  "copies-the-address": async (t) => {
    const run = await t.drive({ cpp: COPY_IN_CPP }, { team: OWLS }, { allow: ["leak"] });
    return run.problems.length > 0 && shares(run.returned, run.args[0]);
  },
  // A pointer to an object that has ended comes back as a description of itself.
  "points-to-a-local": async (t) => typeof (await copyOf(t, OWLS)).returned.players[0] === "string",
  "shares-the-list": async (t) => (await sharedLevel(t)) === 1,
  "shares-the-players": async (t) => (await sharedLevel(t)) === 2,
  "shares-the-scores": async (t) => (await sharedLevel(t)) === 3,
};
