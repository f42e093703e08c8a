import type { JSX } from "preact";
import { link } from "../../../ui/link.ts";
import { tasksOf, type LessonTask, type OutlineChapter } from "../rules/outline.ts";
import type { Standing } from "../rules/standing.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { formatDay } from "../../../ui/words.ts";

interface Props {
  chapter: OutlineChapter<LessonTask & Standing>;
}

export function ChapterProgress({ chapter }: Props): JSX.Element {
  const tasks = tasksOf([chapter]).filter(({ optional }) => !optional);
  const done = tasks.filter(({ status }) => status === "done").length;
  return (
    <section class="progress-chapter">
      <header>
        <h2>
          <span class="progress-number">{chapter.number}</span> {chapter.title}
        </h2>
        {tasks.length > 0 && <p>{`${done} of ${tasks.length}`}</p>}
      </header>
      {chapter.lessons.map(({ id, title, tasks }) => (
        <div key={id} class="progress-lesson">
          <h3>
            <a href={link(`/${id}/`)}>{title}</a>
          </h3>
          <ul>
            {tasks.map((task) => (
              <TaskRow key={`${task.kind}/${task.id}`} task={task} />
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

function TaskRow({ task }: { task: LessonTask & Standing }): JSX.Element {
  const { kind, title, path, optional, status, at } = task;
  const verb = status === "started" ? "Started" : kind === "exercise" ? "Passed" : "Done";
  return (
    <li class={`progress-task ${status}`}>
      <span class="progress-mark">{status === "done" && <Icon name="check" />}</span>
      <a href={link(path)}>
        {kind === "practice" && <em>Practice: </em>}
        {title}
        {optional && <em> (optional)</em>}
      </a>
      {at === undefined ? (
        <span class="visually-hidden">Not started</span>
      ) : (
        <span class="progress-when">{status === "done" ? `${verb} ${formatDay(at)}` : verb}</span>
      )}
    </li>
  );
}
