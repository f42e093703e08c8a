import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Mark } from "../../rules/bird.ts";
import { charactersOf, lettersOf } from "../../rules/letters.ts";
import { Icon } from "../../../../ui/Icon.tsx";
import type { Typist } from "./Entry.tsx";
import { focusGuess } from "./focus.ts";
import { MARK_CLASS } from "./Tiles.tsx";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => [...row]);

export const MARK_NAME: Record<Mark, string> = {
  O: "right place",
  X: "elsewhere in the word",
  "-": "not in the word",
};

/** Even rows. The last holds Enter and Delete as well, which take the room of three keys. */
export function inRows(letters: string[]): string[][] {
  const width = Math.ceil((letters.length + 3) / Math.ceil((letters.length + 3) / 10));
  const count = Math.ceil((letters.length + 3) / width);
  return Array.from({ length: count }, (_, i) => letters.slice(i * width, (i + 1) * width));
}

/** See `WordGame.alphabet`. */
export function keysOf(alphabet: string): string[][] {
  if (alphabet === "") return QWERTY;
  if (!alphabet.startsWith("a")) return inRows(lettersOf(alphabet));
  const extra = lettersOf(alphabet).slice(1);
  const rows = Array.from({ length: Math.ceil(extra.length / 10) }, (_, i) => i * 10);
  return [...rows.map((from) => extra.slice(from, from + 10)), ...QWERTY];
}

interface Props {
  keys: string[][];
  marks?: Map<string, Mark>;
  typist: Typist;
  draft: Signal<string>;
}

/** Out of the tab order: whoever can press Tab can type the letters too. */
export function Keyboard({ keys, marks, typist, draft }: Props): JSX.Element {
  const erase = () => typist.type(charactersOf(draft.value).slice(0, -1).join(""));
  return (
    <div
      class="game-keyboard"
      role="group"
      aria-label="Keyboard"
      onPointerDown={(event) => {
        if (event.pointerType === "mouse") focusGuess(event.target, { preventScroll: true });
      }}
      onMouseDown={(event) => event.preventDefault()}
    >
      {keys.map((row, i) => (
        <div class="game-keys" key={i}>
          {i === keys.length - 1 && (
            <button
              type="button"
              class="game-key game-command"
              tabIndex={-1}
              data-present="forward"
              onClick={typist.submit}
            >
              Enter
            </button>
          )}
          {row.map((letter) => {
            const mark = marks?.get(letter);
            return (
              <button
                type="button"
                key={letter}
                class={`game-key ${mark ? MARK_CLASS[mark] : ""}`}
                tabIndex={-1}
                aria-label={mark && `${letter}, ${MARK_NAME[mark]}`}
                data-mark={mark}
                onClick={() => typist.type(draft.value + letter)}
              >
                {letter}
              </button>
            );
          })}
          {i === keys.length - 1 && (
            <button
              type="button"
              class="game-key game-command"
              tabIndex={-1}
              aria-label="Delete"
              onClick={erase}
            >
              <Icon name="backspace" />
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
