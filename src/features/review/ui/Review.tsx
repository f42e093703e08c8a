import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import { useLanguage } from "../../../ui/use-language.ts";
import { useSaved } from "../../../ui/use-saved.ts";
import { quizzes, type Quiz } from "../records.ts";
import { ideasFor, type ReviewChapter } from "../rules/ideas.ts";
import { QuizEnd } from "./QuizEnd.tsx";
import { QuizQuestion } from "./QuizQuestion.tsx";
import { QuizStart } from "./QuizStart.tsx";
import "./review.css";

interface Props {
  chapters: ReviewChapter[];
  /** The book's starting language, in which the page is built. */
  built: LanguageName;
}

export function Review({ chapters, built }: Props): JSX.Element {
  const language = useLanguage(built);
  const [quiz, save] = useSaved(quizzes, language);
  const ideas = useMemo(() => ideasFor(chapters, language), [language]);
  const root = useRef<HTMLDivElement>(null);
  const hasMoved = useRef(false);
  // The button that was pressed has gone, so the focus goes to the head of what took its place.
  useLayoutEffect(() => {
    if (!hasMoved.current) return;
    hasMoved.current = false;
    root.current?.querySelector<HTMLElement>("[tabindex='-1']")?.focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: "instant" });
  }, [quiz]);

  // A link from the end of a chapter picks that chapter. Only an unfinished quiz comes first.
  const [linked, setLinked] = useState<string>();
  useLayoutEffect(() => {
    setLinked(new URLSearchParams(location.search).get("chapter") ?? undefined);
  }, []);

  function moveTo(next: Quiz): void {
    hasMoved.current = true;
    if (linked) history.replaceState(history.state, "", location.pathname);
    setLinked(undefined);
    save(next);
  }

  const shared = { ideas, onMove: moveTo };
  return (
    <div ref={root} class="review">
      {quiz && quiz.position < quiz.items.length ? (
        <QuizQuestion {...shared} quiz={quiz} language={language} onChange={save} />
      ) : quiz?.items.length && !linked ? (
        <QuizEnd {...shared} quiz={quiz} />
      ) : (
        <QuizStart
          key={language}
          {...shared}
          chapters={chapters}
          linked={linked}
          before={quiz?.chapters}
        />
      )}
    </div>
  );
}
