import { check, same, type Mistakes, type Program } from "stepbook/checks";

const walk = (t: Program, moves: number[]) => t.call<{ place: number }[]>("walk", [moves]);

export const checks = [
  check("Gives the time and place after each move", async (t) => {
    const moves = t.array(() => t.int(-9, 9), {
      max: 6,
    });
    let place = 0;
    const trail = moves.map((move, index) => ({
      time: index + 1,
      place: (place += move),
    }));
    t.returns(await walk(t, moves), trail);
  }),
];

export const mistakes: Mistakes = {
  "another-alias": async (t) => new Set((await walk(t, [2, 3])).returned).size === 1,
  async "forgets-the-position"(t) {
    const places = (await walk(t, [2, 3])).returned.map(({ place }) => place);
    return same(places, [2, 3]);
  },
};
