import { check, range, same, type Mistakes } from "stepbook/checks";

export const checks = [
  check("Lowers the marks in the caller's array", async (t) => {
    const marks = t.array(() => t.int(0, 100), {
      max: 6,
    });
    const limit = t.int(30, 60);
    const { args } = await t.call("cap", [marks, limit]);
    const capped = marks.map((mark) => Math.min(mark, limit));
    t.equal(args[0], capped, "The caller's array is not as it should be afterwards.");
  }),
];

export const mistakes: Mistakes = {
  "assigns-the-copy": async (t) => {
    const { trace, steps } = await t.call("cap", [[72], 40]);
    return range(1, steps + 1)
      .flatMap((step) => trace.at(step).events)
      .some(
        (event) =>
          event.kind === "write" &&
          event.place.kind === "variable" &&
          !event.declares &&
          event.previous === 72 &&
          event.value === 40,
      );
  },
  async "returns-a-copy"(t) {
    const { args, returned } = await t.call("cap", [[72, 35], 40]);
    return same(args[0], [72, 35]) && same(returned, [40, 35]);
  },
  "caps-everything": async (t) => same((await t.call("cap", [[72, 35], 40])).args[0], [40, 40]),
};
