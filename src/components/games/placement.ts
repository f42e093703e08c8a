import { AuthoringError } from "../../course/authoring-error.ts";
import type { Lesson } from "../../course/lesson.ts";
import { loadWordList, wordListNames } from "../../course/word-lists.ts";
import { lengthOf } from "../../games/programs/choose-word.ts";
import { checkLength } from "../../games/words/word-game.ts";
import type { GameProps } from "../../islands/games/frame/table.ts";
import type { ListProps } from "../../islands/games/words/shelf.ts";

interface Page {
  locals: { lesson?: Lesson };
}

/** Outside a lesson, a game is on its own page under /play/. */
export function place({ locals: { lesson } }: Page, id: string): GameProps {
  return { id: `${lesson?.id ?? "play"}/${id}`, ownPage: !lesson };
}

/** As `place`, for a game that starts on `list` and, if given, with words of `length` letters. */
export function placeWithList(page: Page, id: string, list: string, length?: number): ListProps {
  const props = place(page, id);
  const lengths = [...new Set(loadWordList(list, props.id).map(lengthOf))].sort((a, b) => a - b);
  const problem = length === undefined ? undefined : checkLength(String(length), lengths);
  if (problem) {
    throw new AuthoringError(props.id, `${list}: ${problem}`, "Give another list or length.");
  }
  return { ...props, list, lists: wordListNames() };
}
