import type { ComponentChildren, JSX } from "preact";
import { counted } from "../../rules/letters.ts";
import { canCoach, countCodes, type Advice } from "../../rules/mastermind/coach.ts";
import type { Shape } from "../../rules/mastermind/rules.ts";
import { overLimit } from "./code-controller.ts";

interface Props {
  shape: Shape;
  played: number;
  advice?: Advice;
  problem?: string;
  children?: ComponentChildren;
}

export function explain({ guess, worstCase, couldWin }: NonNullable<Advice["suggestion"]>): string {
  const left = `Whatever it scores, at most ${counted(worstCase, "code")} will be left.`;
  return `The safest guess is ${guess}. ${left}${couldWin ? "" : " It cannot be the code, but it tells more than any that could."}`;
}

export function CoachPanel({ shape, played, advice, problem, children }: Props): JSX.Element {
  const possible = advice?.possible ?? (played === 0 ? [Number(countCodes(shape))] : []);
  const left = possible.at(-1);
  return (
    <div class="game-panel game-coach" role="group" aria-label="Coach">
      <p class="eyebrow">Coach</p>
      {canCoach(shape) ? (
        <>
          <p class="game-possible" aria-live="polite">
            <b>{left?.toLocaleString("en") ?? "…"}</b> {left === 1 ? "code is" : "codes are"} still
            possible
          </p>
          <p class="game-small game-trail">
            {problem ??
              (played === 0
                ? "Each score rules some out."
                : possible.map((count) => count.toLocaleString("en")).join(" → "))}
          </p>
          {children}
        </>
      ) : (
        <p class="game-small">{overLimit(shape)} You are on your own.</p>
      )}
    </div>
  );
}
