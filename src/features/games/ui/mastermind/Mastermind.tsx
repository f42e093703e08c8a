import type { JSX } from "preact";
import { score } from "../../rules/mastermind/rules.ts";
import { Frame } from "../frame/Frame.tsx";
import { NewGameForm } from "../frame/NewGameForm.tsx";
import { useGame } from "../frame/use-game.ts";
import { Breaker } from "./Breaker.tsx";
import { CodeController, SETTING_NAMES, type MastermindProps } from "./code-controller.ts";
import { Reverse } from "./Reverse.tsx";
import { COUNT_NAMES } from "./Scores.tsx";

const EXAMPLE = score("ABCD", "BACF");

const RULES = (
  <>
    <p>
      Break a secret code of <code>SIZE</code> letters, taken from the first <code>LETTERS</code> of
      the alphabet. A letter may repeat. Each guess gets two counts:
    </p>
    <ul>
      <li>
        <b>{COUNT_NAMES.rightLetters}</b> counts the letters that the code has, wherever they stand,
        those in the right place included. A letter counts only as often as the code has it.
      </li>
      <li>
        <b>{COUNT_NAMES.rightPlace}</b> counts those that also stand where they should.
      </li>
    </ul>
    <p>
      If the code is <code>ABCD</code>, the guess <code>BACF</code> has {EXAMPLE.rightLetters} right
      letters, and {EXAMPLE.rightPlace} in the right place. You are never told which.
    </p>
    <p>
      The coach counts the codes that fit your scores so far, and can suggest a guess. When the
      computer guesses, you think of the code and give the counts.
    </p>
  </>
);

function SettingsForm({ controller }: { controller: CodeController }): JSX.Element {
  const isReverse = controller.reverse.value.shown;
  const names = (["size", "letters", "limit"] as const).slice(0, isReverse ? 2 : 3);
  const problem = controller.settingsProblem.value;
  return (
    <NewGameForm onStart={controller.newGame} problem={problem}>
      <p class="eyebrow">Settings</p>
      <div class="game-controls game-settings">
        {names.map((name) => (
          <label key={name}>
            {name === "limit" ? SETTING_NAMES.limit : <code>{SETTING_NAMES[name]}</code>}
            <input
              class="field"
              inputMode="numeric"
              autocomplete="off"
              placeholder={name === "limit" ? "none" : undefined}
              aria-invalid={problem.startsWith(SETTING_NAMES[name])}
              value={controller.typed.value[name]}
              onInput={({ currentTarget: { value } }) => {
                controller.typed.value = { ...controller.typed.value, [name]: value };
              }}
            />
          </label>
        ))}
        <button class="button">Start</button>
      </div>
    </NewGameForm>
  );
}

export function Mastermind(props: MastermindProps): JSX.Element {
  const controller = useGame(() => new CodeController(props));
  const { shown: isReverse, size, letters, turns } = controller.reverse.value;
  const Way = isReverse ? Reverse : Breaker;
  return (
    <Frame
      id={props.id}
      title="Mastermind"
      rules={RULES}
      secret={isReverse ? undefined : controller.game.value?.secret}
      isOver={isReverse ? turns.at(-1)?.rightPlace === size : controller.standing !== "playing"}
      onNewGame={controller.newGame}
      onGiveUp={isReverse ? undefined : controller.giveUp}
      classLink={isReverse ? undefined : () => controller.classLink()}
    >
      <div class="tabs">
        {["You guess", "The computer guesses"].map((label, i) => (
          <button
            type="button"
            class="tab"
            key={label}
            aria-pressed={isReverse === (i === 1)}
            onClick={() => controller.turnRound(i === 1)}
          >
            {label}
          </button>
        ))}
      </div>
      <Way controller={controller} key={`${size} ${letters}`}>
        <SettingsForm controller={controller} />
      </Way>
    </Frame>
  );
}
