import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { link } from "../../../ui/link.ts";
import { pageStore } from "../../../ui/page-store.ts";
import { useStore } from "../../../ui/use-store.ts";
import { askedAgain, predictions } from "../../prediction/index.ts";
import type { Quiz, QuizItem } from "../records.ts";
import { historyIn, pathOf, type PlacedIdea } from "../rules/ideas.ts";
import { NOT_LOADED } from "./load.ts";
import { useMade } from "./use-made.ts";

interface Props {
  quiz: Quiz;
  ideas: PlacedIdea[];
  language: LanguageName;
  onChange: (quiz: Quiz) => void;
  onMove: (quiz: Quiz) => void;
}

/** The question's own cell saves each answer. The quiz only notes the first after it has asked. */
export function QuizQuestion({ quiz, ideas, language, onChange, onMove }: Props): JSX.Element {
  const { items, position } = quiz;
  const item = items[position];
  const idea = ideas.find(({ id }) => id === item.id);
  useStore();
  const answers = idea ? historyIn(pageStore())(idea) : [];
  const answer = answers.find(({ at }) => at > (item.since ?? Infinity));
  const note = (facts: Partial<QuizItem>): void =>
    onChange({ ...quiz, items: items.with(position, { ...item, ...facts }) });
  useLayoutEffect(() => {
    if (item.since === undefined) {
      const record = pageStore().get(predictions, item.id);
      if (record) pageStore().set(predictions, item.id, askedAgain(record));
      note({ since: answers.at(-1)?.at ?? 0 });
    } else if (answer && item.isRight === undefined) note({ isRight: answer.isRight });
  }, [item, answer?.at]);

  const key = `${language} ${position} ${item.id} ${item.seed}`;
  const {
    value: cell,
    failure,
    retry,
  } = useMade(key, async (signal) => {
    const { loadCell } = await import("./load-cell.tsx").catch((cause: unknown) => {
      throw new Error(`${NOT_LOADED} Then reload the page.`, { cause });
    });
    return loadCell(idea, item.seed, language, signal);
  });
  const isAnswered = item.isRight !== undefined;
  const onward = position + 1 < items.length ? "Next question" : "Finish";
  const controls = (
    <div class="review-controls">
      <button
        type="button"
        class={isAnswered ? "button primary" : "button quiet"}
        onClick={() => onMove({ ...quiz, position: position + 1 })}
      >
        {isAnswered ? onward : "Skip"} <Icon name="arrow-right" />
      </button>
      {isAnswered && idea?.isGenerated && (
        <span>
          Taught in <a href={link(pathOf(idea))}>{idea.lesson.title}</a>
        </span>
      )}
    </div>
  );
  return (
    <>
      <div class="review-place">
        <h2 tabIndex={-1}>
          Question {position + 1} of {items.length}
        </h2>
        <button
          type="button"
          class="button quiet"
          onClick={() => onMove({ ...quiz, position: items.length })}
        >
          End the quiz
        </button>
      </div>
      {idea && !idea.isGenerated && (
        <p class="review-source">
          You missed this one in <a href={link(pathOf(idea))}>{idea.lesson.title}</a>.
        </p>
      )}
      <div key={key}>
        {cell?.(controls) ?? (
          <>
            <p class={failure ? "notice warning" : "review-waiting"} role="status">
              {failure ?? "Making the question…"}{" "}
              {failure && (
                <button type="button" class="link-button" onClick={retry}>
                  Try again
                </button>
              )}
            </p>
            {controls}
          </>
        )}
      </div>
    </>
  );
}
