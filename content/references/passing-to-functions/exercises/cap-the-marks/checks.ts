import { check, range, same, type Mistakes, type Tester } from "stepbook/checks";

async function expectCapped(t: Tester, marks: number[], limit: number): Promise<void> {
  const { args } = await t.call("cap", [marks, limit]);
  const capped = marks.map((mark) => Math.min(mark, limit));
  t.equal(args[0], capped, "The caller's marks are not as they should be afterwards.");
}

export const checks = [
  check("Lowers the caller's marks", (t) =>
    expectCapped(
      t,
      t.array(() => t.int(0, 100)),
      t.int(30, 60),
    ),
  ),
  check("Copes with any marks, and any limit", async (t) => {
    const fractions = t.language === "cpp" ? [] : [40.5, 39.5];
    await expectCapped(t, [41, 0, 40, 39, 41, ...fractions, -3, 41], 40);
    await expectCapped(t, [7, 0, -2, 1], 0);
    await expectCapped(t, [-1, -9, 4], -5);
    await expectCapped(t, [850, 2_000_000_000, 120, 9], 1000);
  }),
  check(
    "Writes nothing outside the array",
    async (t) => {
      const code = "cap(marks, 40);\nreturn Object.keys(marks);";
      const { returned } = await t.drive<string[]>(code, { marks: [72, 35] });
      const stray = returned.find((index) => index !== "0" && index !== "1");
      t.ok(!stray, `Your code writes to \`marks[${stray}]\`, which is outside the array.`);
    },
    { only: "typescript" },
  ),
];

const BY_VALUE = /\bvoid\s+cap\s*\(\s*(std::)?vector<int>\s*\w/;

export const mistakes: Mistakes = {
  "past-the-end": (_t, { problem }) => ["out-of-bounds", "null"].includes(problem?.kind ?? ""),
  "missing-ampersand": (_t, failure) => BY_VALUE.test(failure.case?.request.source ?? ""),
  "assigns-the-copy": async (t) => {
    const { trace, steps, args } = await t.call("cap", [[72], 40]);
    if (args[0][0] !== 72) return false;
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
