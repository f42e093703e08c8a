import type { JSX } from "preact";
import { StaticCode } from "../../../player/code/StaticCode.tsx";
import { Prose } from "../../../player/console/Prose.tsx";
import type { Paper } from "../rules/paper.ts";
import { Prompt, shownCode } from "./Prompt.tsx";

const LETTERS = "ABCD";
/** Up to this many characters, all the choices fit on one line. */
const SHORT_CHOICE = 12;

interface SheetProps {
  paper: Paper;
  course: string;
  about: string;
}

export function PaperSheet({ paper, course, about }: SheetProps): JSX.Element {
  return (
    <section class="paper paper-sheet">
      <h2>
        {course}: quiz {paper.version}
      </h2>
      <p class="paper-about">{about}. Circle one answer to each question.</p>
      <p class="paper-name">
        <span>Name</span> <span>Date</span>
      </p>
      <ol>
        {paper.questions.map((question, at) => {
          const { lines, firstLine } = shownCode(question);
          const isShort = question.choices.every(({ text }) => text.length <= SHORT_CHOICE);
          const label = `The code of question ${at + 1}`;
          return (
            <li key={at}>
              <Prompt question={question} />
              {lines && <StaticCode lines={lines} firstLine={firstLine} label={label} wraps />}
              <ul class={isShort ? "paper-choices short" : "paper-choices"}>
                {question.choices.map(({ text }, index) => (
                  <li key={text}>
                    <b>{LETTERS[index]}</b> <code>{text}</code>
                  </li>
                ))}
              </ul>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function PaperKey({ paper, seed }: { paper: Paper; seed: string }): JSX.Element {
  const letters = paper.questions.map(({ choices }) => {
    return LETTERS[choices.findIndex(({ isRight }) => isRight)];
  });
  return (
    <section class="paper paper-key">
      <h2>Key to quiz {paper.version}</h2>
      <p class="paper-about">
        Its seed is <code>{seed}</code>. Each wrong choice is what a known mistake gives.
      </p>
      <p class="paper-letters">
        {letters.map((letter, at) => (
          <span key={at}>
            {at + 1} <b>{letter}</b>{" "}
          </span>
        ))}
      </p>
      <ol>
        {paper.questions.map(({ idea, choices }, at) => (
          <li key={at}>
            <p>
              <b>{letters[at]}.</b> {idea.topic}
            </p>
            <ul class="paper-replies">
              {choices.map(({ isRight, reply }, index) => (
                <li key={index}>
                  <b>{LETTERS[index]}</b>
                  <span>
                    {isRight && <b>Right. </b>}
                    <Prose text={reply} />
                  </span>
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </section>
  );
}
