import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { placedLetters, type Mark } from "../rules/bird.ts";
import { counted, lettersOf } from "../rules/letters.ts";
import { ATTEMPTS, progress, WORD_LENGTH } from "../rules/modwordle.ts";
import type { Row } from "./frame/Board.tsx";
import { Frame } from "./frame/Frame.tsx";
import { Tiles } from "./frame/Tiles.tsx";
import { useGame } from "./frame/use-game.ts";
import { ListPicker } from "./words/ListPicker.tsx";
import type { ListProps } from "./words/word-lists.ts";
import { WordController } from "./words/word-controller.ts";
import { WordPlay } from "./words/WordPlay.tsx";
import { WordSoFar } from "./words/WordSoFar.tsx";

function rowOf(secret: string, guess: string): Row {
  const letters = lettersOf(guess);
  const shown = progress(secret, guess).match(/\*|\p{L}\p{M}*/gu) ?? [];
  return {
    spoken: `${guess}: ${shown.map((letter) => (letter === "*" ? "star" : letter)).join(" ")}.`,
    picture: (
      <>
        <span class="game-guessed" aria-hidden="true">
          {guess}
        </span>
        <Tiles
          length={letters.length}
          letters={[...shown]}
          marks={shown.map((letter) => (letter === "*" ? "-" : "O"))}
        />
      </>
    ),
  };
}

const RULES = (
  <>
    <p>
      Find the secret word of {WORD_LENGTH} letters in {ATTEMPTS} attempts. A guess can be any{" "}
      {WORD_LENGTH} letters. One of another length is refused, and costs no attempt.
    </p>
    <p>
      Letters in the right place are shown, and all the others become <code>*</code>. If the secret
      is <i>four</i>, the guess <i>fear</i> gives:
    </p>
    <div class="game-row">{rowOf("four", "fear").picture}</div>
    <p>Nothing is said of misplaced letters: one behind a star may still be in the word.</p>
  </>
);

export function ModWordle(props: ListProps): JSX.Element {
  const controller = useGame(() => new WordController("modwordle", props));
  const [showsWord, setShowsWord] = useState(false);
  const { standing, length } = controller;
  const { secret = "", guesses = [] } = controller.game.value ?? {};
  const placed = placedLetters(secret, guesses);
  const left = `${counted(ATTEMPTS - guesses.length, "attempt")} left.`;
  const status = {
    playing: guesses.length > 0 ? left : `Type any ${length} letters, then Enter.`,
    won: `You win!! You guessed the word in ${counted(guesses.length, "attempt")}.`,
    lost: `You lose. The word was “${secret}”.`,
    "gave-up": `You gave up. The word was “${secret}”.`,
  }[standing];

  return (
    <Frame
      id={props.id}
      title="modWordle"
      rules={RULES}
      secret={secret}
      isOver={standing !== "playing"}
      onNewGame={controller.newGame}
      onGiveUp={controller.giveUp}
      classLink={() => controller.classLink()}
      onDropFile={(file) => controller.choose({ name: file.name, file })}
    >
      <div class="game-body">
        <WordPlay
          controller={controller}
          rows={guesses.map((guess) => rowOf(secret, guess))}
          height={ATTEMPTS}
          marks={new Map(placed.map((letter): [string, Mark] => [letter, "O"]))}
          status={status}
        >
          <WordSoFar
            length={length}
            placed={placed}
            revealed={showsWord || standing !== "playing" ? secret : undefined}
          />
        </WordPlay>
        <div class="game-side">
          <ListPicker wordLists={controller.wordLists} onChoose={controller.choose} />
          <div class="game-panel">
            <p class="eyebrow">For testing</p>
            <label class="game-switch">
              <input
                type="checkbox"
                role="switch"
                checked={showsWord}
                onChange={(event) => {
                  setShowsWord(event.currentTarget.checked);
                  controller.wordLists.enqueue(() => controller.update());
                }}
              />
              Show word
            </label>
            <p class="game-small" aria-live="polite">
              {showsWord ? `Word: ${secret}` : "The assignment’s program prints the secret first."}
            </p>
          </div>
        </div>
      </div>
    </Frame>
  );
}
