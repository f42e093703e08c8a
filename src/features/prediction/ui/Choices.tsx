import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Prose } from "../../../player/console/Prose.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import type { Answer } from "../rules/answers.ts";
import { ShowAnswer } from "./ShowAnswer.tsx";
import { isPresented } from "./use-answers.ts";
import { useTried } from "./use-tried.ts";

export interface Choice {
  text: string;
  /** Whether `text` is a value, to be set as code, rather than the author's words. */
  isValue: boolean;
  /** Words that hold maths, as HTML. */
  html?: string;
  isRight: boolean;
  /** The author's HTML. */
  reply: string;
  /** In a prediction, the step of its run that decides it. */
  step?: number;
}

export function ChoiceText({ text, isValue, html }: Choice): JSX.Element {
  if (html) return <span dangerouslySetInnerHTML={{ __html: html }} />;
  return isValue ? (
    <code>{text}</code>
  ) : (
    <span>
      <Prose text={text} />
    </span>
  );
}

export function FirstAnswer({ first }: { first?: Answer }): JSX.Element | null {
  return first ? <span>Your first answer was {first.isRight ? "right" : "wrong"}.</span> : null;
}

interface Props {
  /** Under which the answers are saved. */
  id: string;
  choices: Choice[];
  /** What the right choice is told, before its reply. */
  praise: string;
  /** More to do, once there is an answer. */
  children?: ComponentChildren;
  /** Whether that has been opened, so that a clicker closes it before it hides the answer. */
  isStepping?: boolean;
  onTryAgain?: () => void;
}

/** Choices of which one is right. Each is judged as it is pressed. */
export function Choices({
  id,
  choices,
  praise,
  children,
  isStepping,
  onTryAgain,
}: Props): JSX.Element {
  const { tried, chosen, first, choose, tryAgain } = useTried(id, choices);
  const right = choices.find(({ isRight }) => isRight);
  const list = useRef<HTMLDivElement>(null);
  return (
    <>
      <div ref={list} class="predict-choices" role="group" aria-label="Choices">
        {choices.map((choice, index) => {
          const verdict = tried.includes(choice) && (choice.isRight ? "right" : "wrong");
          return (
            <button
              key={index}
              type="button"
              class="predict-choice"
              aria-pressed={choice === chosen}
              data-verdict={verdict || undefined}
              onClick={() => choose(choice)}
            >
              <span class="predict-mark">
                {verdict && <Icon name={choice.isRight ? "check" : "close"} />}
              </span>
              <ChoiceText {...choice} />
              {verdict && <span class="visually-hidden">({verdict})</span>}
            </button>
          );
        })}
      </div>
      <div role="status">
        {chosen && (
          <div
            class={chosen.isRight ? "notice predict-reply success" : "notice predict-reply warning"}
          >
            <b>{chosen.isRight ? praise : "Not quite."}</b>{" "}
            <div dangerouslySetInnerHTML={{ __html: chosen.reply }} />
          </div>
        )}
      </div>
      {chosen && (
        <div class="predict-onward no-print">
          {children}
          <button
            type="button"
            class="button quiet"
            data-reveal={isPresented(id) && !isStepping ? "back" : undefined}
            onClick={() => {
              onTryAgain?.();
              tryAgain();
              list.current?.querySelector("button")?.focus();
            }}
          >
            Try again
          </button>
          {!isPresented(id) && <FirstAnswer first={first} />}
        </div>
      )}
      {right && !chosen?.isRight && isPresented(id) && (
        <div class="predict-onward">
          <ShowAnswer onShow={() => choose(right)} />
        </div>
      )}
    </>
  );
}
