import { check, type Mistakes } from "stepbook/checks";

export const checks = [
  check("Adds up the first days, reading only slots that it has written", async (t) => {
    const costs = t.array(() => t.int(1, 20), {
      max: 6,
    });
    const days = t.int(0, costs.length);
    const total = costs.slice(0, days).reduce((sum, cost) => sum + cost, 0);
    t.returns(await t.call("spentBy", [costs, days]), total);
  }),
];

export const mistakes: Mistakes = {
  "drops-the-free": (_t, { problem }) => problem?.kind === "leak",
  "starts-with-day-one": async (t) => (await t.call("spentBy", [[4, 10], 2])).returned === 18,
};
