import { check, same, sorted, type Mistakes, type Tester } from "stepbook/checks";
import { firstFault, writesToBlocks } from "../../../block-checks.ts";

const RACES: [name: string, ann: number, ben: number][] = [
  ["Works when Ann is ahead", 210, 150],
  ["Works when Ben is ahead", 120, 180],
  ["Works for a dead heat", 160, 160],
  ["Works when Ann stands still", 0, 90],
  ["Works when Ben stands still", 75, 0],
];

async function expectLeader(t: Tester, ann: number, ben: number) {
  const run = await t.call("leader", [ann, ben]);
  t.returns(run, 2 * Math.max(ann, ben));
  return run;
}

export const checks = [
  ...RACES.map(([name, ann, ben]) =>
    check(name, async (t) => {
      await expectLeader(t, ann, ben);
    }),
  ),
  check(
    "Still gives each runner a block of distances",
    async (t) => {
      const speeds = [t.int(1, 999), t.int(1, 999)];
      const blocks = writesToBlocks(await expectLeader(t, speeds[0], speeds[1]));
      const held = blocks.map((writes) => sorted(writes.map(({ value }) => Number(value))));
      t.ok(
        speeds.every((speed) => held.some((values) => same(values, [0, speed, 2 * speed]))),
        "The answer is right, but each runner should still have a block, filled in by `run`.",
      );
    },
    { cases: 6 },
  ),
];

export const mistakes: Mistakes = {
  "drops-a-free": (_t, { problem }) => problem?.kind === "leak",
  async "reads-last"(t) {
    const fault = await firstFault(
      t,
      RACES.map(
        ([, ann, ben]) =>
          (options) =>
            t.call("leader", [ann, ben], options),
      ),
    );
    return fault?.kind === "use-after-free" && fault.liveBlocks === 0;
  },
  "frees-the-alias": (_t, { problem }) => problem?.kind === "double-free",
};
