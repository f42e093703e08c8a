import type { JSX } from "preact";
import type { Standing } from "../../rules/words/word-game.ts";
import type { Message } from "./controller.ts";

interface Props {
  standing: Standing;
  /** Where the game stands, in a line. */
  text: string;
  /** Takes the line's place while the game is on. */
  message?: Message;
  /** Said first to a screen reader: how the last guess was marked. */
  spoken?: string;
}

export function Status({ standing, text, message, spoken }: Props): JSX.Element {
  const shown = standing === "playing" || message?.isProblem ? message : undefined;
  return (
    <p class="game-status" role="status" data-tone={shown?.isProblem ? "problem" : standing}>
      <span class="visually-hidden">{shown ? "" : spoken} </span>
      <span>{shown?.text ?? text}</span>
    </p>
  );
}
