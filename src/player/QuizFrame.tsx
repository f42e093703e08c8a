import type { ComponentChildren, JSX, Ref } from "preact";
import { Prose } from "./console/Prose.tsx";
import "./quiz.css";

interface Props {
  root?: Ref<HTMLDivElement>;
  /** The choices will be indexes, which need more room. */
  hasIndexes: boolean;
  score?: string;
  verdict?: "right" | "wrong";
  text?: string;
  action: string;
  onAction: () => void;
  /** The choices. */
  children?: ComponentChildren;
}

const INVITATION = "Play or step forward, and the player will stop to ask you what happens next.";

/** Predict mode's panel, which is on the page before the questions have loaded. */
export function QuizFrame(props: Props): JSX.Element {
  const { root, score, verdict, text = INVITATION } = props;
  return (
    <div
      ref={root}
      class="quiz no-print"
      role="group"
      aria-label="Predict mode"
      data-indexes={props.hasIndexes || undefined}
    >
      <p class="quiz-title">
        Predict <span>{score}</span>
      </p>
      <p class="quiz-text" aria-live="polite" aria-atomic="true">
        {verdict && <b data-verdict={verdict}>{verdict === "right" ? "Yes. " : "Not quite. "}</b>}
        <Prose text={text} />
      </p>
      <div class="quiz-choices">{props.children}</div>
      <button
        type="button"
        class={props.action === "Skip" ? "button quiz-next quiet" : "button quiz-next"}
        onClick={props.onAction}
      >
        {props.action}
      </button>
    </div>
  );
}
