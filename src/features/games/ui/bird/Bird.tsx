import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bestMarks, markGuess, notInWord, placedLetters, repeatNote } from "../../rules/bird.ts";
import { counted, lettersOf } from "../../rules/letters.ts";
import type { Row } from "../frame/Board.tsx";
import { Frame } from "../frame/Frame.tsx";
import { NewGameForm } from "../frame/NewGameForm.tsx";
import { MARK_NAME } from "../frame/Keyboard.tsx";
import { Tiles } from "../frame/Tiles.tsx";
import { useGame } from "../frame/use-game.ts";
import { WordSoFar } from "../words/WordSoFar.tsx";
import { ListPicker } from "../words/ListPicker.tsx";
import type { ListProps } from "../words/word-lists.ts";
import { WordController } from "../words/word-controller.ts";
import { WordPlay } from "../words/WordPlay.tsx";
import { HowChosen, SetUpSteps } from "./HowChosen.tsx";
import { BirdRules } from "./BirdRules.tsx";

export interface BirdProps extends ListProps {
  length: number;
  /** Whether the game may be stepped through, which shows the answer to its project. */
  showsCode: boolean;
}

function rowOf(secret: string, guess: string): Row {
  const letters = lettersOf(guess);
  const marks = markGuess(secret, guess);
  const named = letters.map((letter, i) => {
    const isSpare = marks[i] === "-" && lettersOf(secret).includes(letter);
    return `${letter} ${isSpare ? "a spare copy" : MARK_NAME[marks[i]]}`;
  });
  return {
    spoken: `${guess}: ${named.join(", ")}.`,
    picture: <Tiles length={letters.length} letters={letters} marks={marks} spellMarks />,
  };
}

function LengthForm({ controller }: { controller: WordController }): JSX.Element {
  const problem = controller.lengthProblem.value;
  return (
    <NewGameForm onStart={controller.newGame} problem={problem}>
      <div class="game-controls">
        <label class="game-setting">
          Word length
          <input
            class="field"
            inputMode="numeric"
            autocomplete="off"
            aria-invalid={problem !== ""}
            value={controller.wanted.value}
            onInput={(event) => (controller.wanted.value = event.currentTarget.value)}
          />
        </label>
        <button class="button">Start</button>
      </div>
    </NewGameForm>
  );
}

export function Bird(props: BirdProps): JSX.Element {
  const controller = useGame(() => new WordController("bird", props, props.length));
  const [isStepping, setStepping] = useState(false);
  const { length, standing } = controller;
  const { secret = "", guesses = [] } = controller.game.value ?? {};
  const last = guesses.at(-1);
  const status = {
    playing: last
      ? `Round ${guesses.length + 1}.`
      : `Type any ${counted(length, "letter")}, then Enter.`,
    won: `You found “${secret}” in ${counted(guesses.length, "guess", "guesses")}!`,
    lost: "",
    "gave-up": `You gave up. The word was “${secret}”.`,
  }[standing];

  return (
    <Frame
      id={props.id}
      title="Bird"
      rules={<BirdRules />}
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
          height={6}
          marks={bestMarks(secret, guesses)}
          status={status}
          note={last && repeatNote(secret, last)}
        >
          <WordSoFar
            length={length}
            placed={placedLetters(secret, guesses)}
            revealed={standing === "gave-up" ? secret : undefined}
          />
          <p class="game-facts">
            <span>
              Rounds played: <b>{guesses.length}</b>
            </span>{" "}
            <span>
              Not in the word: <b>{notInWord(secret, guesses).join(" ") || "none"}</b>
            </span>
          </p>
        </WordPlay>
        <div class="game-side">
          <ListPicker wordLists={controller.wordLists} onChoose={controller.choose} />
          <LengthForm controller={controller} />
          <HowChosen
            controller={controller}
            isStepping={isStepping}
            onStep={props.showsCode ? () => setStepping(!isStepping) : undefined}
          />
        </div>
      </div>
      {isStepping && controller.figures.value && (
        <SetUpSteps figures={controller.figures.value} length={length} />
      )}
    </Frame>
  );
}
