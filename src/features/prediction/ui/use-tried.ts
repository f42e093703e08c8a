import { useState } from "preact/hooks";
import { embedId } from "../../../ui/embed-id.ts";
import { isEmbed } from "../../../ui/is-embed.ts";
import { useSaved } from "../../../ui/use-saved.ts";
import { predictions, type Prediction } from "../records.ts";

interface Tried<Choice> {
  tried: Choice[];
  /** The one whose reply is on show. */
  chosen?: Choice;
  choose: (choice: Choice) => void;
}

/** The choices that a reader has made. An embed saves them, and a lesson asks afresh each time. */
export function useTried<Choice extends { text: string; isRight: boolean }>(
  id: string,
  choices: Choice[],
): Tried<Choice> {
  const saved = useSaved(predictions, embedId(id));
  const unsaved = useState<Prediction>();
  const [record, setRecord] = isEmbed() ? saved : unsaved;
  const [latest, setLatest] = useState<Choice>();
  const texts = record?.tried ?? [];
  const tried = texts.flatMap((text) => choices.find((choice) => choice.text === text) ?? []);
  return {
    tried,
    chosen: tried.find((choice) => choice === latest) ?? tried.at(-1),
    choose(choice) {
      setLatest(choice);
      if (texts.includes(choice.text)) return;
      const isRightFirst = record?.isRightFirst ?? choice.isRight;
      setRecord({ tried: [...texts, choice.text], isRightFirst });
    },
  };
}
