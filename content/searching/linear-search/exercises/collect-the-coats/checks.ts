import { check, SEARCHES, type Mistakes, type Program } from "stepbook/checks";

const ask = (t: Program, coats: number[], tickets: number[]) =>
  t.call("allThere", [coats, tickets], { ban: SEARCHES });

const RAIL = [14, 3, 27, 9];

export const checks = [
  check("Says true when every coat is there", async (t) => {
    for (const tickets of [[27, 14], [9, 3, 27], []]) t.returns(await ask(t, RAIL, tickets), true);
    t.returns(await ask(t, [0, 3, 3], [3, 0]), true);
    t.returns(await ask(t, [3], [3, 3]), true);
    t.returns(await ask(t, [], []), true);
  }),
  check("Says false, whichever ticket has no coat", async (t) => {
    for (const tickets of [
      [20, 3],
      [3, 20],
      [9, 20, 14],
    ])
      t.returns(await ask(t, RAIL, tickets), false);
    t.returns(await ask(t, RAIL, [3, 0]), false);
    t.returns(await ask(t, [], [3]), false);
    t.returns(await ask(t, [3, 3], [3, 20]), false);
  }),
  check("Works for any rail, and leaves it as it was", async (t) => {
    const coats = t.numbers({ min: 1 });
    // Now and then a ticket is one out, and so may have no coat.
    const tickets = t.array(() => t.pick(coats) + t.pick([0, 0, 0, 1]), { min: 1, max: 6 });
    const run = await ask(t, coats, tickets);
    t.returns(
      run,
      tickets.every((ticket) => coats.includes(ticket)),
    );
    t.unchanged(run);
  }),
  check("Reads nothing outside the arrays", async (t) => {
    for (const tickets of [[9, 14], [20]]) t.staysInside(await ask(t, RAIL, tickets));
  }),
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
