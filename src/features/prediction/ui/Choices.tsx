import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Prose } from "../../../player/console/Prose.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import type { Answer } from "../rules/answers.ts";
import { useTried } from "./use-tried.ts";

export interface Choice {
  text: string;
  /** Whether `text` is a value, to be set as code, rather than the author's words. */
  isValue: boolean;
  isRight: boolean;
  /** The author's HTML. */
  reply: string;
}

export function ChoiceText({ text, isValue }: Choice): JSX.Element {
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
  onTryAgain?: () => void;
}

/** Choices of which one is right. Each is judged as it is pressed. */
export function Choices({ id, choices, praise, children, onTryAgain }: Props): JSX.Element {
  const { tried, chosen, first, choose, tryAgain } = useTried(id, choices);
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
            onClick={() => {
              onTryAgain?.();
              tryAgain();
              list.current?.querySelector("button")?.focus();
            }}
          >
            Try again
          </button>
          <FirstAnswer first={first} />
        </div>
      )}
    </>
  );
}
