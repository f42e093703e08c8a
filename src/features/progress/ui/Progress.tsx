import type { JSX } from "preact";
import { standingOf, tasksFor, type Standing } from "../rules/standing.ts";
import { useLanguage } from "../../../ui/use-language.ts";
import { useStore } from "../../../ui/use-store.ts";
import { ChapterProgress } from "./ChapterProgress.tsx";
import { tasksOf, type OutlineChapter } from "../rules/outline.ts";
import { SetAside } from "./SetAside.tsx";
import { Summary } from "./Summary.tsx";
import { YourWork } from "./YourWork.tsx";
import "./progress.css";

const NEW: Standing = { status: "new" };

export function Progress({ outline }: { outline: OutlineChapter[] }): JSX.Element {
  const store = useStore();
  const language = useLanguage();
  const chapters = outline.map((chapter) => ({
    ...chapter,
    lessons: chapter.lessons.map((lesson) => ({
      ...lesson,
      tasks: tasksFor(lesson.tasks, language).map((task) => ({
        ...task,
        ...(store ? standingOf(store, task) : NEW),
      })),
    })),
  }));
  return (
    <div class="progress">
      <Summary chapters={chapters} />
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
