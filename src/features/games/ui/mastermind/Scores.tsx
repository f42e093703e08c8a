import type { JSX } from "preact";
import type { Turn } from "../../rules/mastermind/rules.ts";
import type { Row } from "../frame/Board.tsx";
import { Tiles } from "../frame/Tiles.tsx";

export const COUNT_NAMES = { rightLetters: "Right letters", rightPlace: "In the right place" };

export function rowOf({ guess, rightLetters, rightPlace }: Turn): Row {
  const counts = `${COUNT_NAMES.rightLetters}: ${rightLetters}. ${COUNT_NAMES.rightPlace}: ${rightPlace}.`;
  const isSolved = rightPlace === guess.length;
  return {
    spoken: `${[...guess].join(" ")}. ${counts}`,
    picture: (
      <>
        <Tiles
          length={guess.length}
          letters={[...guess]}
          marks={isSolved ? [...guess].map(() => "O") : undefined}
        />
        <span class="game-count game-elsewhere" data-zero={rightLetters === 0} aria-hidden="true">
          {rightLetters}
        </span>
        <span class="game-count game-placed" data-zero={rightPlace === 0} aria-hidden="true">
          {rightPlace}
        </span>
      </>
    ),
  };
}

/** The heads of the board's columns. `secret` is what may be seen of the code. */
export function Heads({ secret }: { secret: string[] }): JSX.Element {
  return (
    <div class="game-row game-heads" aria-hidden="true">
      <Tiles length={secret.length} letters={secret} />
      <span>{COUNT_NAMES.rightLetters}</span>
      <span>{COUNT_NAMES.rightPlace}</span>
    </div>
  );
}
