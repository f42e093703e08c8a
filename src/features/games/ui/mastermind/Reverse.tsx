import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../rules/letters.ts";
import {
  checkScore,
  fits,
  isCode,
  score,
  type ReverseGame,
  type Score,
} from "../../rules/mastermind/rules.ts";
import { Board } from "../frame/Board.tsx";
import { Status } from "../frame/Status.tsx";
import { Tiles } from "../frame/Tiles.tsx";
import { CoachPanel, explain } from "./CoachPanel.tsx";
import { letterRange, type CodeController } from "./code-controller.ts";
import { COUNT_NAMES, Heads, rowOf } from "./Scores.tsx";
import { useAdvice } from "./use-advice.ts";

const NO_SCORE: Score = { rightLetters: 0, rightPlace: 0 };

/** After a contradiction: given the code, names the first score that it did not earn. */
function FindSlip({ game }: { game: ReverseGame }): JSX.Element {
  const [code, setCode] = useState("");
  const at = isCode(code, game) ? game.turns.findIndex((turn) => !fits(code, turn)) : -1;
  const earned = at < 0 ? undefined : score(code, game.turns[at].guess);
  return (
    <div class="notice warning game-slip">
      <label class="game-setting">
        Type your code to find the slip
        <input
          class="field mono"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setCode(event.currentTarget.value.trim().toUpperCase())}
        />
      </label>
      <p aria-live="polite">
        {earned
          ? `Guess ${at + 1}, ${game.turns[at].guess}, should have scored ${counted(earned.rightLetters, "right letter")} and ${earned.rightPlace} in the right place.`
          : `A code has ${counted(game.size, "letter")} from ${letterRange(game.letters)}.`}
      </p>
    </div>
  );
}

/** The computer breaks the player's code. `children` follow the coach. */
export function Reverse(props: {
  controller: CodeController;
  children: ComponentChildren;
}): JSX.Element {
  const { controller } = props;
  const game = controller.reverse.value;
  const { size, letters, turns } = game;
  const { advice = controller.opening, problem } = useAdvice(game, turns);
  const [given, setGiven] = useState(NO_SCORE);
  const [refusal, setRefusal] = useState<string>();
  const isContradicted = advice?.possible.at(-1) === 0;
  const isSolved = !isContradicted && turns.at(-1)?.rightPlace === size;
  const isOver = isSolved || isContradicted;
  const guess = isOver ? undefined : advice?.suggestion?.guess;

  function submit(event: Event): void {
    event.preventDefault();
    if (!guess) return;
    const fault = checkScore(given, size);
    setRefusal(fault);
    if (fault) return;
    controller.setTurns([...turns, { guess, ...given }]);
    setGiven(NO_SCORE);
  }

  const think = `Think of ${counted(size, "letter")} from ${letterRange(letters)}, and write them down.`;
  let status = guess ? `My guess is ${guess}. How does it score?` : "Thinking…";
  if (turns.length === 0) status = guess ? `${think} My guess is ${guess}.` : think;
  if (isSolved) status = `I broke your code in ${counted(turns.length, "guess", "guesses")}.`;
  const complaint = isContradicted
    ? "No code fits these scores: they contradict each other."
    : (refusal ?? problem);

  return (
    <div class="game-body">
      <div class="game-play game-codes">
        <div class="game-screen">
          <Heads secret={[...(isSolved ? turns[turns.length - 1].guess : "?".repeat(size))]} />
          <Board length={size} rows={turns.map(rowOf)} height={5} isOver={isOver}>
            {!isOver && (
              <div class="game-row">
                <Tiles length={size} letters={[...(guess ?? "")]} />
              </div>
            )}
          </Board>
          <Status
            standing={isSolved ? "won" : "playing"}
            text={status}
            message={complaint ? { text: complaint, isProblem: true } : undefined}
          />
          <form class="game-scoring" onSubmit={submit}>
            {(["rightLetters", "rightPlace"] as const).map((count) => (
              <fieldset key={count}>
                <legend>{COUNT_NAMES[count]}</legend>
                {Array.from({ length: size + 1 }, (_, n) => (
                  <label class="game-key game-number" key={n}>
                    <input
                      type="radio"
                      name={count}
                      checked={given[count] === n}
                      onChange={() => {
                        setGiven((old) => ({ ...old, [count]: n }));
                        setRefusal(undefined);
                      }}
                    />
                    {n}
                  </label>
                ))}
              </fieldset>
            ))}
            <div class="game-controls">
              <button class="button primary" data-present="forward" aria-disabled={isOver}>
                Give this score
              </button>
              <button
                type="button"
                class="button"
                data-present="back"
                aria-disabled={turns.length === 0}
                onClick={() => controller.setTurns(turns.slice(0, -1))}
              >
                Take one back
              </button>
            </div>
          </form>
        </div>
        {isContradicted && <FindSlip game={game} />}
      </div>
      <div class="game-side">
        <CoachPanel shape={game} played={turns.length} advice={advice} problem={problem}>
          <p class="game-small game-hint">
            {!isOver && advice?.suggestion && explain(advice.suggestion)}
          </p>
        </CoachPanel>
        {props.children}
      </div>
    </div>
  );
}
