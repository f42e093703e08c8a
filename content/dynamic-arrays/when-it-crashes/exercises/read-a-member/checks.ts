import { check, type Mistakes, type Program, type Tester } from "stepbook/checks";

const read = async (t: Program, ...stdin: string[]) =>
  (await t.call("readMember", [0, ""], { stdin })).args;

async function reads(t: Tester, age: string, name: string): Promise<void> {
  const message = "`age` and `name` should hold what was typed.";
  t.equal(await read(t, age, name), [Number(age), name], message);
}

export const checks = [
  check("Reads the age and the whole name", (t) => reads(t, "19", "Ada King")),
  check("Allows spaces after the age", (t) => reads(t, "104  ", "Bo")),
  check("Works for any member", (t) =>
    reads(t, String(t.int(1, 120)), t.array(() => t.word(), { min: 1, max: 4 }).join(" ")),
  ),
];

export const mistakes: Mistakes = {
  "first-word-only": async (t) => (await read(t, "19", "Ada King"))[1] === "Ada",
  "ignores-one-character": async (t) =>
    (await read(t, "19", "Bo"))[1] === "Bo" && (await read(t, "19 ", "Bo"))[1] === "",
};
