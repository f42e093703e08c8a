import type { JSX } from "preact";
import type { LanguageName } from "../../../machine/request.ts";
import { standingOf, tasksFor, type Standing } from "../rules/standing.ts";
import { useLanguage } from "../../../ui/use-language.ts";
import { useStore } from "../../../ui/use-store.ts";
import type { AssignmentLink } from "../../assignment/index.ts";
import type { ReviewChapter } from "../../review/index.ts";
import { WeakTopics } from "../../review/ui/index.ts";
import { Assignments } from "./Assignments.tsx";
import { ChapterProgress } from "./ChapterProgress.tsx";
import { tasksOf, type LessonTask, type OutlineChapter } from "../rules/outline.ts";
import { MovedWork } from "./MovedWork.tsx";
import { SetAside } from "./SetAside.tsx";
import { Summary } from "./Summary.tsx";
import { YourWork } from "./YourWork.tsx";
import "./progress.css";

const NEW: Standing = { status: "new" };

interface Props {
  outline: OutlineChapter<LessonTask, Record<LanguageName, string>>[];
  assignments: AssignmentLink[];
  review: ReviewChapter[];
  /** The book's starting language, in which the page is built. */
  built: LanguageName;
}

export function Progress({ outline, assignments, review, built }: Props): JSX.Element {
  const store = useStore();
  const language = useLanguage(built);
  const chapters = outline.map((chapter) => ({
    ...chapter,
    lessons: chapter.lessons.map((lesson) => ({
      ...lesson,
      title: lesson.title[language],
      tasks: tasksFor(lesson.tasks, language).map((task) => ({
        ...task,
        ...(store ? standingOf(store, task) : NEW),
      })),
    })),
  }));
  return (
    <div class="progress">
      <MovedWork />
      <Summary chapters={chapters} />
      {assignments.length > 0 && <Assignments links={assignments} />}
      {review.length > 0 && <WeakTopics chapters={review} language={language} />}
      <div class="progress-chapters">
        {chapters.map((chapter) => (
          <ChapterProgress key={chapter.number} chapter={chapter} />
        ))}
      </div>
      <YourWork />
      <SetAside tasks={tasksOf(outline)} />
    </div>
  );
}
