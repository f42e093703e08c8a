import { check, same, type Mistakes, type Program } from "stepbook/checks";

const walk = (t: Program, moves: number[]) => t.call<{ place: number }[]>("walk", [moves]);

function trailOf(moves: number[]) {
  let place = 0;
  return moves.map((move, index) => ({ time: index + 1, place: (place += move) }));
}

export const checks = [
  check("Gives the time and place after each move", async (t) => {
    // The sum of huge moves would not fit in an `int`.
    const moves = t.language === "cpp" ? t.array(() => t.int(-99, 99)) : t.numbers();
    const run = await walk(t, moves);
    t.returns(run, trailOf(moves));
    t.unchanged(run);
  }),
  check("Records standing still, and coming back", async (t) => {
    const moves = [0, 4, 0, -4, -4, 4, 7];
    t.returns(await walk(t, moves), trailOf(moves));
  }),
  check("Starts each walk from 0", async (t) => {
    const run = await t.drive({
      typescript: "return [walk([5, 1]), walk([-2])];",
      cpp: `
        std::vector<std::vector<Position>> drive() {
          std::vector<int> first = {5, 1};
          std::vector<int> second = {-2};
          return {walk(first), walk(second)};
        }`,
    });
    t.returns(run, [trailOf([5, 1]), trailOf([-2])]);
  }),
];

export const mistakes: Mistakes = {
  async "another-alias"(t) {
    const { returned } = await walk(t, [2, 3]);
    return returned.length === 2 && returned[0] === returned[1];
  },
  async "forgets-the-position"(t) {
    const places = (await walk(t, [2, 3])).returned.map(({ place }) => place);
    return same(places, [2, 3]);
  },
  async "copies-too-soon"(t) {
    const places = (await walk(t, [2, 3])).returned.map(({ place }) => place);
    return same(places, [0, 2]);
  },
};
