import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../rules/letters.ts";
import { alphabetOf, score } from "../../rules/mastermind/rules.ts";
import { Board } from "../frame/Board.tsx";
import { Entry } from "../frame/Entry.tsx";
import { focusGuess, focusOnClick } from "../frame/focus.ts";
import { inRows, Keyboard } from "../frame/Keyboard.tsx";
import { Status } from "../frame/Status.tsx";
import { CoachPanel, explain } from "./CoachPanel.tsx";
import { letterRange, type CodeController } from "./code-controller.ts";
import { Heads, rowOf } from "./Scores.tsx";
import { useAdvice } from "./use-advice.ts";

/** The player breaks the computer's code. `children` follow the coach. */
export function Breaker(props: {
  controller: CodeController;
  children: ComponentChildren;
}): JSX.Element {
  const { controller } = props;
  const { settings, standing } = controller;
  const { size, letters, limit } = settings;
  const { secret = "", guesses = [] } = controller.game.value ?? {};
  const turns = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
  const rows = turns.map(rowOf);
  const { advice, problem } = useAdvice(settings, turns);
  const position = [secret, ...guesses].join();
  const [askedAt, setAskedAt] = useState<string>();
  const isOver = standing !== "playing";
  const hint = askedAt === position && !isOver ? advice?.suggestion : undefined;
  const round = `Guess ${guesses.length + 1}${limit ? ` of ${limit}` : ""}.`;
  const status = {
    playing: `${round} Type ${counted(size, "letter")} from ${letterRange(letters)}.`,
    won: `You broke the code in ${counted(guesses.length, "guess", "guesses")}!`,
    lost: `You are out of guesses. The code was ${secret}.`,
    "gave-up": `You gave up. The code was ${secret}.`,
  }[standing];
  // With nothing typed, a presenter's clicker asks for the coach's guess and then plays it.
  const coachLeads = controller.draft.value ? undefined : "forward";

  return (
    <div class="game-body">
      <div class="game-play game-codes" onClick={focusOnClick}>
        <div class="game-screen">
          <Heads secret={[...(isOver ? secret : "?".repeat(size))]} />
          <Board length={size} rows={rows} height={Math.min(7, limit ?? 7)} isOver={isOver}>
            <Entry
              typist={controller}
              draft={controller.draft.value}
              length={size}
              isOver={isOver}
            />
          </Board>
          <Status
            standing={standing}
            text={status}
            message={controller.message.value}
            spoken={rows.at(-1)?.spoken}
          />
          <Keyboard
            keys={inRows(alphabetOf(letters))}
            typist={controller}
            draft={controller.draft}
          />
        </div>
      </div>
      <div class="game-side">
        <CoachPanel shape={settings} played={turns.length} advice={advice} problem={problem}>
          <div class="game-controls">
            <button
              type="button"
              class="button"
              aria-disabled={isOver}
              data-present={coachLeads}
              onClick={() => setAskedAt(position)}
            >
              Suggest a guess
            </button>
            {hint && (
              <button
                type="button"
                class="button"
                data-present={coachLeads}
                onClick={(event) => {
                  focusGuess(event.target);
                  controller.type(hint.guess);
                  controller.submit();
                }}
              >
                Play {hint.guess}
              </button>
            )}
          </div>
          <p class="game-small game-hint" aria-live="polite">
            {hint && explain(hint)}
          </p>
        </CoachPanel>
        {props.children}
      </div>
    </div>
  );
}
