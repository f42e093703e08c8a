import type { ComponentChildren, JSX } from "preact";
import { focusGuess } from "./focus.ts";

interface Props {
  /** Says whether the settings would do. */
  onStart(): boolean;
  /** Why they would not, or "". */
  problem: string;
  children: ComponentChildren;
}

/** A side panel of settings for the next game. */
export function NewGameForm({ onStart, problem, children }: Props): JSX.Element {
  return (
    <form
      class="game-panel"
      onSubmit={(event) => {
        event.preventDefault();
        if (onStart()) focusGuess(event.target);
      }}
    >
      {children}
      <div role="alert" class="game-alert">
        {problem && <p class="notice error">{problem}</p>}
      </div>
    </form>
  );
}
