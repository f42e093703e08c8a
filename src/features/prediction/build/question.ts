/** Checks a plain question, whose author marks the right choices. */
import type { Fail } from "../../../course/cells/answer.ts";
import { placedNodes } from "../../../course/languages.ts";
import { attributesOf, isTag, lessonPage, nodesIn, textOf } from "../../../course/lesson-tree.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { labelWithMaths } from "../../../course/maths/set-maths.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { LANGUAGE_NAMES } from "../../../ui/language.ts";
import type { Choice } from "../ui/Choices.tsx";
import { choicesIn, type WrittenChoice } from "./choices.ts";

function readChoice({ value, label, right = false, reply }: WrittenChoice, fail: Fail): Choice {
  const text = String(label ?? value ?? "").trim();
  if (text === "")
    throw fail("a choice says nothing.", "Give it words as `label`, or code as `value`.");
  if (typeof right !== "boolean")
    throw fail(
      `the choice "${text}" has right=${JSON.stringify(right)}.`,
      "Write just `right` on a right choice, and leave it off a wrong one.",
    );
  if (reply === "")
    throw fail(
      `the choice "${text}" has no reply.`,
      `Say why it is ${right ? "right" : "wrong"} between <Choice> and </Choice>.`,
    );
  return { text, isValue: label === undefined, html: labelWithMaths(label), isRight: right, reply };
}

function readQuestionChoices(written: WrittenChoice[], fail: Fail): Choice[] {
  if (written.length < 2)
    throw fail("it has fewer than two choices.", "Put a <Choice> inside it for each.");
  const choices = written.map((choice) => readChoice(choice, fail));
  const texts = choices.map(({ text }) => text.replaceAll("`", "").replace(/[ \t]+/g, " "));
  const repeat = choices.find((_, at) => texts.indexOf(texts[at]) < at);
  if (repeat) throw fail(`two choices say "${repeat.text}".`, "Reword or remove one of them.");
  if (!choices.some(({ isRight }) => isRight))
    throw fail("no choice is right.", 'Mark each right one: <Choice right label="…">.');
  return choices;
}

/** One version, unless the readers of the two languages are offered different choices. */
export function questionVersions(
  { question, choices }: { question: string; choices: WrittenChoice[] },
  readers: LanguageName[],
  fail: Fail,
): { language: LanguageName; choices: Choice[] }[] {
  if (!question) throw fail("it asks nothing.", "Write the question before the choices.");
  const differs = choices.some(({ only, cpp }) => only !== undefined || cpp !== undefined);
  const languages = differs ? readers : readers.slice(0, 1);
  return languages.map((language) => {
    const where = languages.length > 1 ? `in ${LANGUAGE_NAMES[language]}, ` : "";
    const failHere: Fail = (problem, fix) => fail(where + problem, fix);
    return { language, choices: readQuestionChoices(choicesIn(language, choices, fail), failHere) };
  });
}

export interface QuestionTag {
  id: string;
  /** The one language whose readers see it, if they do not all. */
  only?: LanguageName;
  /** Its first paragraph as plain text. */
  text: string;
}

/** A lesson's questions, worded for one language's readers, without drawing the lesson. */
export function questionsIn(lesson: Pick<Lesson, "folder">, language: LanguageName): QuestionTag[] {
  const placed = placedNodes(lessonPage(lesson));
  return placed.flatMap(({ node, only }) => {
    if (!isTag(node) || node.name !== "Question") return [];
    const opening = new Set(nodesIn(node.children.slice(0, 1)));
    const words = placed.filter(
      (each) =>
        opening.has(each.node) &&
        !("children" in each.node) &&
        [undefined, only ?? language].includes(each.only),
    );
    const text = words.map((each) => textOf(each.node)).join("");
    return { id: attributesOf(node).get("id") ?? "", only, text: text.replace(/\s+/g, " ").trim() };
  });
}
