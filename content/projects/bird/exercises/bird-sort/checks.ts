import { check, same, type Mistakes, type Program, type Tester } from "stepbook/checks";
import { inOrder, runSort, takesForArray } from "../../drivers.ts";

const BIRDS = `auk emu jay owl tit coot crow dove duck gull hawk kite lark rook swan tern wren crane
  eagle egret finch goose heron raven robin stork swift`.split(/\s+/);

async function sorts(t: Tester, list: string[]): Promise<void> {
  const after = await runSort(t, list);
  t.equal(after, inOrder(list), "This is not the order in which the words should end.");
}

export const checks = [
  check("Puts shorter words first", (t) => sorts(t, ["crane", "ox", "bee"])),
  check("Puts words of one length in alphabetical order", (t) => sorts(t, ["owl", "bee", "bat"])),
  check("Sorts any list, from an empty one up", (t) =>
    sorts(
      t,
      t.array(() => t.word({ min: 1, max: 4 }, "abcz"), {
        max: 16,
      }),
    ),
  ),
  check("Puts 9 letters before 10", (t) =>
    sorts(t, ["kingfisher", "woodpecker", "albatross", "jay"]),
  ),
  check("Looks at every letter", (t) => sorts(t, ["nightingales", "nightingaled"])),
  check("Turns a backward list round", async (t) => {
    const backward = inOrder(BIRDS).reverse();
    for (const size of [2, 6, backward.length]) await sorts(t, backward.slice(0, size));
  }),
];

const result = async (t: Program, text: string) => (await runSort(t, text.split(" "))).join(" ");

export const mistakes: Mistakes = {
  "not-an-array": (t) => takesForArray(t, "sortWords(words);"),
  "whole-block": (_t, { problem }) => problem?.kind === "uninitialized",
  "off-the-end": (_t, { problem }) => problem?.kind === "out-of-bounds",
  async "swaps-copies"(t) {
    const list = ["plant", "owl", "bee", "at"];
    const run = await t.call("sortWords", [list]);
    return run.comparisons > 0 && same(run.args[0], list);
  },
  "alphabet-only": async (t) =>
    (await result(t, "ox bee")) === "bee ox" &&
    (await result(t, "bee ox")) === "bee ox" &&
    (await result(t, "owl bee")) === "bee owl",
  "length-only": async (t) => (await result(t, "owl bee ox")) === "ox owl bee",
  "either-rule": async (t) =>
    (await result(t, "ox bee")) === "bee ox" && (await result(t, "bee ox")) === "ox bee",
};
