import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { StaticCode } from "../../../player/code/StaticCode.tsx";
import type { PlayerProps } from "../../../player/Player.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { CellMenu } from "../../../player/share/CellMenu.tsx";
import { LazyPlayer } from "../../../player/LazyPlayer.tsx";
import { Choices, type Choice } from "./Choices.tsx";
import { isPresented, useAnswers } from "./use-answers.ts";
import "../../../player/cells.css";
import "./predict.css";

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
  /** In a quiz: its controls, which stand before the run. An answer then opens the run at once. */
  quizControls?: JSX.Element;
}

export function Predict(props: Props): JSX.Element {
  const { id, children, lines, firstLine, choices, player, quizControls } = props;
  const [record] = useAnswers(id);
  const answer = quizControls && choices.find(({ text }) => text === record?.tried[0]);
  const [stepping = answer !== undefined, setStepping] = useState<boolean>();
  useLayoutEffect(() => setStepping(undefined), [isPresented(id)]);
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
        <Choices
          id={id}
          choices={choices}
          praise="Yes, that is what happens."
          isStepping={stepping}
          onTryAgain={() => setStepping(undefined)}
        >
          <button
            type="button"
            class="button"
            aria-expanded={stepping}
            data-reveal={stepping ? "back" : "forward"}
            onClick={() => setStepping(!stepping)}
          >
            Step through it
            <Icon name={stepping ? "chevron-up" : "chevron-down"} />
          </button>
        </Choices>
      </div>
      {quizControls}
      {stepping && (
        <div class="cell predict-run">
          <LazyPlayer {...player} step={answer?.step} shareable />
        </div>
      )}
    </>
  );
}
