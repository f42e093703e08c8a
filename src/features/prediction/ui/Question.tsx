import type { ComponentChildren, JSX } from "preact";
import { CellMenu } from "../../../player/share/CellMenu.tsx";
import { Choices, type Choice } from "./Choices.tsx";
import { SeveralChoices } from "./SeveralChoices.tsx";
import "./predict.css";

interface Props {
  /** Under which the answers are saved. */
  id: string;
  /** The question. */
  children: ComponentChildren;
  choices: Choice[];
  takesSeveral: boolean;
}

export function Question({ id, children, choices, takesSeveral }: Props): JSX.Element {
  return (
    <div class="cell narrow predict" role="group" aria-label="Question">
      <div class="predict-question">
        <p class="predict-title">Question</p>
        <CellMenu />
        {children}
        {takesSeveral && <p class="predict-how">Tick every right choice.</p>}
      </div>
      {takesSeveral ? (
        <SeveralChoices id={id} choices={choices} />
      ) : (
        <Choices id={id} choices={choices} praise="Yes." />
      )}
    </div>
  );
}
