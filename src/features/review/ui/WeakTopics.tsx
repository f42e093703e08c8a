import type { JSX } from "preact";
import type { LanguageName } from "../../../machine/request.ts";
import { link } from "../../../ui/link.ts";
import { useStore } from "../../../ui/use-store.ts";
import { formatDay } from "../../../ui/words.ts";
import { historyIn, ideasFor, pathOf } from "../rules/ideas.ts";
import type { PlacedIdea, ReviewChapter } from "../rules/ideas.ts";
import { dayAfter } from "../rules/schedule.ts";
import { weakTopics, type WeakTopic } from "../rules/weak-topics.ts";
import "./review.css";

const MOST_UNFOLDED = 6;

export function TopicLink({ idea }: { idea: PlacedIdea }): JSX.Element {
  return (
    <span>
      <a href={link(pathOf(idea))}>{idea.topic}</a>
      {idea.topic !== idea.lesson.title && <small> in {idea.lesson.title}</small>}
    </span>
  );
}

function whenBack({ isMissed, dueAt }: WeakTopic): string {
  const now = Date.now();
  if (isMissed) return "Missed last time";
  if (dueAt <= now) return "Due again now";
  return `Due again ${dueAt === dayAfter(now, 1) ? "tomorrow" : `on ${formatDay(dueAt)}`}`;
}

function TopicList({ topics }: { topics: WeakTopic[] }): JSX.Element {
  return (
    <ul class="review-topics">
      {topics.map((topic) => (
        <li key={topic.idea.id}>
          <TopicLink idea={topic.idea} /> <small>{whenBack(topic)}</small>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  chapters: ReviewChapter[];
  language: LanguageName;
}

export function WeakTopics({ chapters, language }: Props): JSX.Element {
  const topics = weakTopics(ideasFor(chapters, language), historyIn(useStore()));
  const folded = topics.slice(MOST_UNFOLDED);
  return (
    <section id="weak-topics" class="review-weak">
      <h2>Weak topics</h2>
      <p>
        {topics.length > 0
          ? "A topic leaves this list when you get it right on two of the days that it comes back. "
          : "None so far. When you miss a question, its topic is listed here. "}
        <a href={link("/review/")}>Take a review quiz</a>.
      </p>
      {topics.length > 0 && <TopicList topics={topics.slice(0, MOST_UNFOLDED)} />}
      {folded.length > 0 && (
        <details>
          <summary>{folded.length} more</summary>
          <TopicList topics={folded} />
        </details>
      )}
    </section>
  );
}
