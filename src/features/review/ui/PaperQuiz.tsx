import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import { workerRunner } from "../../../player/runner.ts";
import { inLanguage, LANGUAGE_NAMES } from "../../../ui/language.ts";
import { useLanguage } from "../../../ui/use-language.ts";
import { ideasFor, type ReviewChapter } from "../rules/ideas.ts";
import { LONGEST_SEED, makePaper, MOST_QUESTIONS } from "../rules/paper.ts";
import { readOptions, writeOptions, type PaperOptions } from "../rules/paper.ts";
import { ChapterPicker } from "./ChapterPicker.tsx";
import { loadTemplates } from "./load.ts";
import { PaperKey, PaperSheet } from "./PaperSheet.tsx";
import { useMade } from "./use-made.ts";
import "./review.css";
import "./paper.css";

interface Props {
  chapters: ReviewChapter[];
  /** The book's starting language, in which the page is built. */
  built: LanguageName;
  /** Its title. */
  course: string;
}

const freshSeed = (): string => Math.random().toString(36).slice(2, 8);

export function PaperQuiz({ chapters, built, course }: Props): JSX.Element {
  const language = useLanguage(built);
  const ideas = useMemo(() => ideasFor(chapters, language), [language]);
  const offered = chapters.filter(({ lessons }) => lessons.some(({ ideas }) => ideas.length > 0));
  const ids = offered.map(({ id }) => id);
  const [{ options, problems }, setAsked] = useState(() => readOptions("", ids));
  useLayoutEffect(() => setAsked(readOptions(location.search, ids)), []);
  useEffect(() => {
    if (options.seed) history.replaceState(history.state, "", inLanguage(writeOptions(options)));
  }, [options, language]);
  const [typed, setTyped] = useState<string>();
  const change = (part: Partial<PaperOptions>): void =>
    setAsked({ options: { ...options, ...part }, problems: [] });

  const key = `${language} ${writeOptions({ ...options, hasKey: true })}`;
  const {
    value: paper,
    failure,
    retry,
  } = useMade(key, async (signal) => {
    if (!options.seed) return undefined;
    return makePaper(options, ideas, await loadTemplates(language), workerRunner(signal));
  });
  const count = paper?.questions.length ?? 0;
  const titles = offered.filter(({ id }) => options.chapters.includes(id)).map((it) => it.title);
  const about = `${titles.length < offered.length ? titles.join(", ") : "All chapters"}, in ${LANGUAGE_NAMES[language]}`;

  function status(): string {
    if (!options.seed) return "";
    if (!paper) return failure ?? "Making the questions…";
    if (options.chapters.length === 0) return "Pick a chapter.";
    return count < options.length ? `These chapters gave only ${count} different questions.` : "";
  }

  return (
    <>
      <div class="no-print">
        {problems.length > 0 && (
          <p class="notice warning" role="alert">
            Part of this address could not be used. {problems.join(" ")}
          </p>
        )}
        <ChapterPicker
          chapters={offered}
          picked={options.chapters}
          onPick={(picked) => change({ chapters: picked })}
        />
        <div class="paper-options">
          <label>
            Questions
            <select
              class="select"
              value={options.length}
              onChange={({ currentTarget }) => change({ length: Number(currentTarget.value) })}
            >
              {Array.from({ length: MOST_QUESTIONS }, (_, at) => (
                <option key={at}>{at + 1}</option>
              ))}
            </select>
          </label>
          <label>
            Seed
            <input
              class="field mono"
              size={10}
              maxLength={LONGEST_SEED}
              autocomplete="off"
              value={typed ?? options.seed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              onChange={({ currentTarget }) => {
                setTyped(undefined);
                change({ seed: currentTarget.value.trim() || freshSeed() });
              }}
            />
          </label>
          <label>
            <input
              type="checkbox"
              checked={options.hasKey}
              onChange={() => change({ hasKey: !options.hasKey })}
            />
            Include the key
          </label>
        </div>
        <div class="review-controls">
          <button
            type="button"
            class={options.seed ? "button" : "button primary"}
            onClick={() => change({ seed: freshSeed() })}
          >
            Make a new quiz
          </button>
          <button
            type="button"
            class={options.seed ? "button primary" : "button"}
            aria-disabled={count === 0}
            onClick={() => count > 0 && print()}
          >
            Print
          </button>
          <span role="status">{status()}</span>
          {failure && (
            <button type="button" class="link-button" onClick={retry}>
              Try again
            </button>
          )}
        </div>
      </div>
      {paper && count > 0 && <PaperSheet paper={paper} course={course} about={about} />}
      {paper && count > 0 && options.hasKey && <PaperKey paper={paper} seed={options.seed} />}
    </>
  );
}
