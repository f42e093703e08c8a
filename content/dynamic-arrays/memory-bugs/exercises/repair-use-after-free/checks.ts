import { check, type Mistakes } from "stepbook/checks";

const RACES: [name: string, ann: number, ben: number][] = [
  ["Works when Ann is ahead", 210, 150],
  ["Works when Ben is ahead", 120, 180],
  ["Works for a dead heat", 160, 160],
];

export const checks = RACES.map(([name, ann, ben]) =>
  check(name, async (t) => {
    t.returns(await t.call("leader", [ann, ben]), 2 * Math.max(ann, ben));
  }),
);

export const mistakes: Mistakes = {
  "drops-a-free": (_t, { problem }) => problem?.kind === "leak",
  "reads-last": (_t, { problem, case: failed }) =>
    problem?.kind === "use-after-free" &&
    /\breturn\b/.test(failed?.request.source.split("\n")[problem.line - 1] ?? ""),
};
