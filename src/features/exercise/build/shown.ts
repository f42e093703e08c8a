/** Which exercises an edition shows, to whom, and in which languages. */
import { languagesOf, placedTags } from "../../../course/languages.ts";
import { lessonPage } from "../../../course/lesson-tree.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { loadSettings, type Settings } from "../../../course/settings.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { briefOf, lessonExercises, type Exercise } from "./exercises.ts";

/** Its `languages` are those in which the lesson offers it. */
export interface Shown extends Exercise {
  /** The one language whose readers see it, if it stands in that language's block. */
  only?: LanguageName;
}

type Place = Pick<Lesson, "id" | "folder" | "languages">;
type Edition = Pick<Settings, "cpp">;

/** Undefined if no reader of this edition can do it there. */
export function asShown(exercise: Exercise, lesson: Place, edition: Edition): Shown | undefined {
  const offered = languagesOf(lesson, edition);
  const tags = placedTags(lessonPage(lesson), "Exercise").filter(
    ({ given }) => given.get("id") === exercise.id,
  );
  const readers = offered.filter((each) => tags.some(({ only = each }) => only === each));
  const runnable = languagesOf(exercise, edition);
  if (readers.length === 0 || runnable.length === 0) return undefined;
  const wanted = runnable.filter((each) => readers.includes(each));
  return {
    ...exercise,
    languages: wanted.length > 0 ? wanted : runnable,
    only: readers.length < offered.length ? readers[0] : undefined,
  };
}

/** Those of its own that a lesson shows, in its order. A reader can do no others. */
export function shownIn(lesson: Place, edition: Edition = loadSettings()): Shown[] {
  const own = lessonExercises(lesson);
  const ids = placedTags(lessonPage(lesson), "Exercise").map(({ given }) => given.get("id"));
  return [...new Set(ids)].flatMap((id) => {
    const exercise = own.find((each) => each.id === id);
    return (exercise && asShown(exercise, lesson, edition)) ?? [];
  });
}

/** For a list of exercises: one entry, or one for each language if their titles differ. */
export function titlesOf(shown: Shown): { title: string; only?: LanguageName }[] {
  const titles = shown.languages.map((only) => ({ title: briefOf(shown, only).title, only }));
  const differ = titles.some(({ title }) => title !== titles[0].title);
  return differ ? titles : [{ title: titles[0].title, only: shown.only }];
}
