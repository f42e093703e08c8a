import { useState } from "preact/hooks";
import { askedAgain, withAnswer, type Answer } from "../rules/answers.ts";
import { useAnswers } from "./use-answers.ts";

interface Tried<Choice> {
  tried: Choice[];
  /** The one whose reply is on show. */
  chosen?: Choice;
  /** The first answer of all, once the present try is a later one. */
  first?: Answer;
  choose: (choice: Choice) => void;
  tryAgain: () => void;
}

/** The choices made in the present try. One that the author has since removed counts for nothing. */
export function useTried<Choice extends { text: string; isRight: boolean }>(
  workId: string,
  choices: Choice[],
): Tried<Choice> {
  const [record, save] = useAnswers(workId);
  const [latest, setLatest] = useState<Choice>();
  const texts = record?.tried ?? [];
  const tried = texts.flatMap((text) => choices.find((choice) => choice.text === text) ?? []);
  return {
    tried,
    chosen: tried.find((choice) => choice === latest) ?? tried.at(-1),
    first: record?.later.length ? record.first : undefined,
    choose(choice) {
      setLatest(choice);
      if (!record || tried.length === 0) save(withAnswer(record, [choice.text], choice.isRight));
      else if (!tried.includes(choice)) save({ ...record, tried: [...texts, choice.text] });
    },
    tryAgain: () => record && save(askedAgain(record)),
  };
}
