import type { JSX } from "preact";
import { lettersOf } from "../../rules/letters.ts";

interface Props {
  length: number;
  /** "" for a blank. */
  placed: string[];
  /** The whole word, to fill the blanks in a quieter colour. */
  revealed?: string;
}

/** The state of the word: a blank a letter, and each letter that has been placed. */
export function WordSoFar({ length, placed, revealed = "" }: Props): JSX.Element {
  const secret = lettersOf(revealed);
  const letters = Array.from({ length }, (_, i) => placed[i] || secret[i] || "");
  return (
    <div
      class="game-word"
      style={`--length:${length}`}
      role="img"
      aria-label={`The word: ${letters.map((letter) => letter || "blank").join(" ")}`}
    >
      {letters.map((letter, i) => (
        <span key={i} data-placed={Boolean(placed[i])}>
          {letter}
        </span>
      ))}
    </div>
  );
}
