import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../../ui/Icon.tsx";
import { askedAgain, withAnswer } from "../rules/answers.ts";
import { judgeTicks } from "../rules/several.ts";
import { ChoiceText, FirstAnswer, type Choice } from "./Choices.tsx";
import { ShowAnswer } from "./ShowAnswer.tsx";
import { isPresented, useAnswers } from "./use-answers.ts";

function leadOf({ isRight }: Choice, isTicked: boolean): string {
  if (isRight) return isTicked ? "Yes." : "You missed this one.";
  return isTicked ? "Not this one." : "Right to leave this out.";
}

/** Choices of which any number are right. They are judged together, and then each has its reply. */
export function SeveralChoices({ id, choices }: { id: string; choices: Choice[] }): JSX.Element {
  const [record, save] = useAnswers(id);
  const [draft, setDraft] = useState<string[]>([]);
  const [isEmptyAnswer, setIsEmptyAnswer] = useState(false);
  const texts = choices.map(({ text }) => text);
  const rightTexts = choices.filter((choice) => choice.isRight).map(({ text }) => text);
  const given = texts.filter((text) => record?.tried.includes(text));
  const isAnswered = given.length > 0;
  const ticked = isAnswered ? given : draft;
  const { isRight, summary } = judgeTicks(choices, ticked);

  function toggle(text: string): void {
    if (isAnswered) return;
    setIsEmptyAnswer(false);
    setDraft(texts.filter((each) => draft.includes(each) !== (each === text)));
  }

  function answer(): void {
    setIsEmptyAnswer(draft.length === 0);
    if (draft.length > 0) save(withAnswer(record, draft, isRight));
    setDraft([]);
  }

  return (
    <>
      <div class="predict-choices several" role="group" aria-label="Choices">
        {choices.map((choice, index) => {
          const isTicked = ticked.includes(choice.text);
          const verdict = isAnswered && isTicked && (choice.isRight ? "right" : "wrong");
          return (
            <div key={index}>
              <button
                type="button"
                role="checkbox"
                class="predict-choice"
                aria-checked={isTicked}
                aria-disabled={isAnswered}
                data-verdict={verdict || undefined}
                onClick={() => toggle(choice.text)}
              >
                <span class="predict-mark">
                  {isTicked && <Icon name={verdict === "wrong" ? "close" : "check"} />}
                </span>
                <ChoiceText {...choice} />
              </button>
              {isAnswered && (
                <div class="predict-reply" data-wrong={isTicked !== choice.isRight || undefined}>
                  <b>{leadOf(choice, isTicked)}</b>{" "}
                  <div dangerouslySetInnerHTML={{ __html: choice.reply }} />
                </div>
              )}
            </div>
          );
        })}
      </div>
      <div role="status">
        {(isAnswered || isEmptyAnswer) && (
          <p class={`notice predict-reply ${isRight ? "success" : "warning"}`}>
            {isAnswered ? summary : "Tick at least one choice first."}
          </p>
        )}
      </div>
      <div class="predict-onward no-print needs-script">
        <button
          type="button"
          class={isAnswered ? "button quiet" : "button"}
          data-reveal={isAnswered && isPresented(id) ? "back" : undefined}
          onClick={isAnswered && record ? () => save(askedAgain(record)) : answer}
        >
          {isAnswered ? "Try again" : "Check"}
        </button>
        {isPresented(id) ? (
          !isAnswered && <ShowAnswer onShow={() => save(withAnswer(record, rightTexts, true))} />
        ) : (
          <FirstAnswer first={isAnswered && record?.later.length ? record.first : undefined} />
        )}
      </div>
    </>
  );
}
