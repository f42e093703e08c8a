import { AuthoringError } from "../../../course/authoring-error.ts";
import { currentCourse, type Course } from "../../../course/course.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { startingList, wordListNames, type WordGame } from "../../../course/word-lists.ts";
import type { HydrationOptions } from "../../../ui/hydration/options.ts";
import { loadWordList } from "./load-word-list.ts";
import { lengthOf } from "../programs/choose-word.ts";
import { checkLength } from "../rules/words/word-game.ts";
import type { GameProps } from "../ui/frame/controller.ts";
import type { ListProps } from "../ui/words/word-lists.ts";

interface Page {
  locals: { lesson?: Lesson; course?: Course };
}

/** Outside a lesson, a game is on its own page under /play/. */
export function place({ locals: { lesson } }: Page, id: string): GameProps {
  return { id: `${lesson?.id ?? "play"}/${id}`, ownPage: !lesson };
}

/** A game starts a worker, so in a lesson it waits for a player. */
export function hydrationOf({ id, ownPage }: GameProps): HydrationOptions {
  return ownPage ? {} : { when: "interaction", savedAs: [id] };
}

interface Wish {
  id: string;
  list?: string;
  /** Of the words, if the game cannot do with another. */
  length?: number;
}

/** As `place`, for a game that starts on a word list. `lengths` are those of the list's words. */
export function placeWithList(
  page: Page,
  game: WordGame,
  { id, list: asked, length }: Wish,
): { props: ListProps; lengths: number[] } {
  const props = place(page, id);
  const { settings } = currentCourse(page);
  const { list, chosenBy } = startingList(settings, game, asked, props.id);
  const lengths = [...new Set(loadWordList(list, chosenBy).map(lengthOf))].sort((a, b) => a - b);
  const problem = length === undefined ? undefined : checkLength(String(length), lengths);
  if (problem) {
    const fix =
      list === asked ? "Give another list or length." : `Set words.${game} to another list.`;
    throw new AuthoringError(chosenBy, `${list}: ${problem}`, fix);
  }
  return { props: { ...props, list, lists: wordListNames(settings) }, lengths };
}
