import { check, type Mistakes } from "stepbook/checks";
import { firstFault } from "../../../block-checks.ts";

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
