import type { JSX } from "preact";
import { markGuess } from "../../rules/bird.ts";
import { Tiles } from "../frame/Tiles.tsx";

export function BirdRules(): JSX.Element {
  return (
    <>
      <p>
        Find the secret word. A guess can be any letters, real word or not, as long as there are as
        many as the word has. Take as many rounds as you like.
      </p>
      <p>
        If the secret is <i>plant</i>, the guess <i>slate</i> is marked like this:
      </p>
      <Tiles length={5} letters={[..."slate"]} marks={markGuess("plant", "slate")} spellMarks />
      <ul>
        <li>
          <b>O</b> is a letter in the right place.
        </li>
        <li>
          <b>X</b> is in the word, but elsewhere.
        </li>
        <li>
          <b>-</b> is neither.
        </li>
      </ul>
      <p>
        A letter is marked only as often as the word has it. Copies in the right place come first,
        then the others from the left.
      </p>
    </>
  );
}
