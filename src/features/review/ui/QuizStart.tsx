import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStore } from "../../../ui/use-store.ts";
import type { Quiz } from "../records.ts";
import { historyIn, type PlacedIdea, type ReviewChapter } from "../rules/ideas.ts";
import { planQuiz, QUIZ_LENGTH, returning } from "../rules/plan.ts";
import { ChapterPicker } from "./ChapterPicker.tsx";

interface Props {
  chapters: ReviewChapter[];
  ideas: PlacedIdea[];
  /** The chapter that the address names. */
  linked?: string;
  /** The chapters of the last quiz. */
  before?: string[];
  onMove: (quiz: Quiz) => void;
}

export function QuizStart({ chapters, ideas, linked, before, onMove }: Props): JSX.Element {
  const history = historyIn(useStore());
  const [chosen, setChosen] = useState<string[]>();
  const [isRefused, setRefused] = useState(false);
  const back = returning(ideas, history, Date.now());
  const offered = chapters.flatMap(({ id, title }) => {
    const own = ideas.filter(({ chapter }) => chapter === id);
    const count = back.filter(({ chapter }) => chapter === id).length;
    if (count === 0 && !own.some(({ isGenerated }) => isGenerated)) return [];
    const isBegun = own.some((idea) => history(idea).length > 0);
    return { id, title, isBegun, count, note: count > 0 ? `${count} to ask again` : undefined };
  });
  const usual = offered.filter(({ id, count, isBegun }) =>
    linked ? id === linked : count > 0 || (before?.includes(id) ?? isBegun),
  );
  const picked = chosen ?? (usual.length > 0 ? usual : offered).map(({ id }) => id);

  function start(event: Event): void {
    event.preventDefault();
    const among = ideas.filter(({ chapter }) => picked.includes(chapter));
    const items = planQuiz(among, history, Date.now(), Math.random);
    setRefused(items.length === 0);
    if (items.length > 0) onMove({ chapters: picked, items, position: 0 });
  }

  if (offered.length === 0) {
    return <p tabIndex={-1}>Questions that you miss in the lessons will come back here.</p>;
  }
  return (
    <form onSubmit={start}>
      <p class="lede" tabIndex={-1}>
        A quiz of up to {QUIZ_LENGTH} questions. It brings back what you have missed, and makes new
        questions from real runs.
      </p>
      <ChapterPicker chapters={offered} picked={picked} onPick={setChosen} />
      <div class="review-controls">
        <button type="submit" class="button primary">
          Start the quiz
        </button>
        <span role="status">{isRefused && picked.length === 0 && "Pick a chapter first."}</span>
      </div>
    </form>
  );
}
