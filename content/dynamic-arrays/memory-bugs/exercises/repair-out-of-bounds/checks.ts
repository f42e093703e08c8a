import { check, type Mistakes, type Program } from "stepbook/checks";

async function lengthForTwo(t: Program) {
  const code = "return backwards([10, 20]).length;";
  return (await t.drive(code, {}, { allow: ["leak"] })).returned;
}

export const checks = [
  check("Fills the block in reverse, and stays inside it", async (t) => {
    const values = t.array(() => t.int(1, 99), {
      max: 6,
    });
    const code = `
      import { free } from "stepbook";
      const result = backwards(values);
      const seen = [...result];
      free(result);
      return seen;`;
    t.returns(await t.drive(code, { values }), [...values].reverse());
  }),
];

export const mistakes: Mistakes = {
  "bigger-block": async (t) => (await lengthForTwo(t)) === 3,
  "skips-the-first": (_t, { problem }) => problem?.kind === "uninitialized",
};
