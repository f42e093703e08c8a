import { check, range, SEARCHES, type Mistakes, type Program } from "stepbook/checks";

const ask = (t: Program, coats: number[], tickets: number[]) =>
  t.call("allThere", [coats, tickets], { ban: SEARCHES });

const RAIL = [14, 3, 27, 9];

export const checks = [
  check("Says true when every coat is there", async (t) => {
    for (const tickets of [[27, 14], [9, 3, 27], []]) t.returns(await ask(t, RAIL, tickets), true);
  }),
  check("Says false, whichever ticket has no coat", async (t) => {
    for (const tickets of [
      [20, 3],
      [3, 20],
      [9, 20, 14],
    ])
      t.returns(await ask(t, RAIL, tickets), false);
    t.returns(await ask(t, [], [3]), false);
    t.returns(await ask(t, [3, 3], [3, 20]), false);
  }),
  check(
    "Works for any rail, and leaves it as it was",
    async (t) => {
      const coats = t.shuffle(range(1, t.int(2, 7)));
      const tickets = t.shuffle(range(1, 6)).slice(0, t.int(1, 3));
      const run = await ask(t, coats, tickets);
      t.returns(
        run,
        tickets.every((ticket) => coats.includes(ticket)),
      );
      t.unchanged(run);
    },
    { cases: 8 },
  ),
];

export const mistakes: Mistakes = {
  "forgets-a-match": async (t) =>
    (await ask(t, RAIL, [9])).returned === true && (await ask(t, RAIL, [3])).returned === false,
  "counts-matches": async (t) =>
    (await ask(t, RAIL, [3, 20])).returned === false &&
    (await ask(t, [3, 3], [3, 20])).returned === true,
  async "first-ticket-only"(t) {
    // The starter says true here as well, but only after it has searched for every ticket.
    const one = await ask(t, RAIL, [3]);
    const two = await ask(t, RAIL, [3, 20]);
    return two.returned === true && two.steps <= one.steps;
  },
};
