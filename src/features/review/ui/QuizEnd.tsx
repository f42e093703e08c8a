import type { JSX } from "preact";
import { link } from "../../../ui/link.ts";
import type { Quiz } from "../records.ts";
import type { PlacedIdea } from "../rules/ideas.ts";
import { TopicLink } from "./WeakTopics.tsx";

interface Props {
  quiz: Quiz;
  ideas: PlacedIdea[];
  onMove: (quiz: Quiz) => void;
}

export function QuizEnd({ quiz, ideas, onMove }: Props): JSX.Element {
  const answered = quiz.items.filter(({ isRight }) => isRight !== undefined);
  const wrong = answered.filter(({ isRight }) => !isRight);
  const skipped = quiz.items.length - answered.length;
  const missed = ideas.filter((idea) => wrong.some(({ id }) => id === idea.id));
  const topics = Map.groupBy(missed, ({ lesson, topic }) => `${lesson.id} ${topic}`);
  return (
    <>
      <h2 tabIndex={-1}>That is the end of the quiz</h2>
      <p class="review-result">
        {answered.length > 0 &&
          `You got ${answered.length - wrong.length} of ${answered.length} right. `}
        {skipped > 0 && `You left ${skipped} unanswered. `}
        {topics.size > 0 && "Read about these topics again. Later quizzes will ask about them."}
      </p>
      {topics.size > 0 && (
        <ul class="review-topics">
          {Array.from(topics, ([key, [idea]]) => (
            <li key={key}>
              <TopicLink idea={idea} />
            </li>
          ))}
        </ul>
      )}
      <div class="review-controls">
        <button
          type="button"
          class="button primary"
          onClick={() => onMove({ ...quiz, items: [], position: 0 })}
        >
          Take another quiz
        </button>
        <a href={link("/progress/#weak-topics")}>See your weak topics</a>
      </div>
    </>
  );
}
