import type { JSX } from "preact";
import { link } from "../../../ui/link.ts";
import { tasksOf, type LessonTask, type OutlineChapter } from "../rules/outline.ts";
import { nextTask, type Standing } from "../rules/standing.ts";
import { Icon } from "../../../ui/Icon.tsx";

interface Props {
  chapters: OutlineChapter<LessonTask & Standing>[];
}

/** The whole course as a row of bars that settle, as those of a sort do. */
export function Summary({ chapters }: Props): JSX.Element {
  const tasks = tasksOf(chapters).filter(({ optional }) => !optional);
  const done = tasks.filter(({ status }) => status === "done").length;
  const next = nextTask(tasks);
  // Titles such as "The whole game" mean little without their lesson's.
  const lesson = chapters
    .flatMap(({ lessons }) => lessons)
    .find((it) => next && it.tasks.includes(next));
  const begun = tasks.some(({ status }) => status !== "new");
  return (
    <section class="progress-summary" aria-label="Summary">
      <p class="progress-total">
        <strong>{done}</strong> of {tasks.length} done
      </p>
      <div class="progress-bars" aria-hidden="true">
        {tasks.map(({ kind, id, title, status }, index) => (
          <span
            key={`${kind}/${id}`}
            class={status}
            title={title}
            style={{ "--rank": (index + 1) / tasks.length }}
          />
        ))}
      </div>
      <p class="progress-next">
        {next ? (
          <a class="button primary" href={link(next.path)}>
            {begun ? "Carry on" : "Begin"}: {next.title} <Icon name="arrow-right" />
          </a>
        ) : (
          tasks.length > 0 && "That is everything in the book. Well done."
        )}
        {lesson && (
          <span>
            in <a href={link(`/${lesson.id}/`)}>{lesson.title}</a>
          </span>
        )}
      </p>
    </section>
  );
}
