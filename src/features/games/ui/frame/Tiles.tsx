import type { JSX } from "preact";
import type { Mark } from "../../rules/bird.ts";

export const MARK_CLASS: Record<Mark, string> = {
  O: "game-placed",
  X: "game-elsewhere",
  "-": "game-absent",
};

interface Props {
  length: number;
  letters?: string[];
  marks?: Mark[];
  /** Writes each mark beneath its letter. */
  spellMarks?: boolean;
  /** The tile that the next letter will land on. */
  caret?: number;
}

/** A row of tiles, for the eye only: its owner supplies the words for a screen reader. */
export function Tiles({ length, letters = [], marks, spellMarks, caret }: Props): JSX.Element {
  return (
    <span class="game-tiles" style={`--length:${length}`} data-long={length > 8} aria-hidden="true">
      {Array.from({ length }, (_, i) => (
        <span
          key={i}
          class={`game-tile ${marks ? MARK_CLASS[marks[i]] : letters[i] ? "game-filled" : ""}`}
          style={marks && `--place:${i}`}
          data-caret={i === caret || undefined}
        >
          {letters[i]}
          {spellMarks && <small>{marks?.[i]}</small>}
        </span>
      ))}
    </span>
  );
}
