import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { StaticCode } from "../../../player/code/StaticCode.tsx";
import type { PlayerProps } from "../../../player/Player.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { CellMenu } from "../../../player/share/CellMenu.tsx";
import { LazyPlayer } from "../../../player/LazyPlayer.tsx";
import { useTried } from "./use-tried.ts";
import "../../../player/cells.css";
import "./predict.css";

export interface Choice {
  text: string;
  /** Whether `text` is a value, to be set as code, rather than the author's words. */
  isValue: boolean;
  isRight: boolean;
  /** The author's HTML. */
  reply: string;
}

interface Props {
  /** Its `workId`. */
  id: string;
  /** The question. */
  children: ComponentChildren;
  /** The code that it is about, if that is to be shown. */
  lines?: string[];
  firstLine?: number;
  choices: Choice[];
  /** The run that settles it. */
  player: PlayerProps & Required<Pick<PlayerProps, "request">>;
}

export function Predict({ id, children, lines, firstLine, choices, player }: Props): JSX.Element {
  const { tried, chosen, first, choose, tryAgain } = useTried(id, choices);
  const list = useRef<HTMLDivElement>(null);
  const [stepping, setStepping] = useState(false);
  const { request, view, options } = player;
  return (
    <>
      <div class="cell narrow predict" role="group" aria-label="Prediction">
        <div class="predict-question">
          <p class="predict-title">Predict</p>
          <CellMenu run={() => ({ request, view, options })} />
          {children}
        </div>
        {lines && (
          <StaticCode lines={lines} firstLine={firstLine} label="The code in question" wraps />
        )}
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
                {choice.isValue ? <code>{choice.text}</code> : <span>{choice.text}</span>}
                {verdict && <span class="visually-hidden">({verdict})</span>}
              </button>
            );
          })}
        </div>
        <div role="status">
          {chosen && (
            <div
              class={
                chosen.isRight ? "notice predict-reply success" : "notice predict-reply warning"
              }
            >
              <b>{chosen.isRight ? "Yes, that is what happens." : "Not quite."}</b>{" "}
              <div dangerouslySetInnerHTML={{ __html: chosen.reply }} />
            </div>
          )}
        </div>
        {chosen && (
          <div class="predict-onward no-print">
            <button
              type="button"
              class="button"
              aria-expanded={stepping}
              data-present={stepping ? undefined : "forward"}
              onClick={() => setStepping(!stepping)}
            >
              Step through it
              <Icon name={stepping ? "chevron-up" : "chevron-down"} />
            </button>
            <button
              type="button"
              class="button quiet"
              onClick={() => {
                setStepping(false);
                tryAgain();
                list.current?.querySelector("button")?.focus();
              }}
            >
              Try again
            </button>
            {first && <span>Your first answer was {first.isRight ? "right" : "wrong"}.</span>}
          </div>
        )}
      </div>
      {stepping && (
        <div class="cell predict-run">
          <LazyPlayer {...player} shareable />
        </div>
      )}
    </>
  );
}
