import { expect, test } from "vitest";
import { questionVersions } from "../../../src/features/prediction/build/question.ts";
import { judgeTicks } from "../../../src/features/prediction/rules/several.ts";

const fail = (problem: string) => new Error(problem);
const [YES, NO] = [
  { label: "Yes", right: true, reply: "It is." },
  { label: "No", reply: "It is not." },
];
const versionsOf = (choices) =>
  questionVersions({ question: "Is it?", choices }, ["typescript", "cpp"], fail);

test.each([
  [[YES], "fewer than two choices"],
  [[NO, { ...NO, label: "Never" }], "no choice is right"],
  [[YES, { ...NO, reply: "" }], '"No" has no reply'],
  [[YES, { ...NO, label: "`Yes`" }], "two choices say"],
  [[{ ...YES, right: "false" }, NO], 'has right="false"'],
])("a question with the choices %j is refused", (choices, cause) => {
  expect(() => versionsOf(choices)).toThrow(cause);
});

test("a question has two versions only if its choices differ", () => {
  expect(versionsOf([YES, NO])).toHaveLength(1);
  const versions = versionsOf([{ ...YES, cpp: { label: "Yes, in C++", right: true } }, NO]);
  expect(versions.map(({ choices }) => choices[0].text)).toEqual(["Yes", "Yes, in C++"]);
});

test("of several choices, only the exact set is right", () => {
  const choices = ["a", "b", "c"].map((text) => ({ text, isRight: text !== "c" }));
  const answers = [["a", "b"], ["a"], ["a", "b", "c"], ["c"]];
  expect(answers.map((ticked) => judgeTicks(choices, ticked).isRight)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
