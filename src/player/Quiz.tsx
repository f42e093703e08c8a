import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { asksForIndexes, nextQuestion } from "../trace/questions/next-question.ts";
import type { Question } from "../trace/questions/question.ts";
import type { Trace } from "../trace/trace.ts";
import { Prose } from "./console/Prose.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { Playback } from "./playback.ts";
import "./quiz.css";

interface Props {
  playback: Playback;
  trace: Trace;
}

/** Predict mode: holds the playback at each question until the reader has answered or skipped it. */
export function Quiz({ playback, trace }: Props): JSX.Element {
  const step = playback.step.value;
  const outcome = playback.outcome.value;
  /** Whether each question was answered rightly, by its step. A second try is not scored. */
  const [marks, setMarks] = useState(new Map<number, boolean>());
  const [reply, setReply] = useState<{ question: Question; choice: number }>();
  const shown = reply?.question.revealAt === step ? reply : undefined;
  const next = useMemo(() => nextQuestion(trace, step), [trace, step, outcome]);
  const asked = shown?.question ?? (next?.askAt === step ? next : undefined);
  const root = useRef<HTMLDivElement>(null);
  const hasFocus = useRef(false);
  // The controls can be in the window when the question is not, and the player would look frozen.
  const bringIntoView = (): void => root.current?.scrollIntoView({ block: "nearest" });
  const playing = playback.playing.value;
  const wasPlaying = useRef(false);
  useLayoutEffect(() => {
    if (wasPlaying.current && asked) bringIntoView();
    wasPlaying.current = playing;
  }, [playing]);

  useLayoutEffect(() => {
    const onHeld = (): void => {
      // A reply can be on the very step of the next question. Stepping on then brings that up.
      setReply(undefined);
      bringIntoView();
    };
    playback.barrier = next && { step: next.askAt, onHeld };
    return () => void (playback.barrier = undefined);
  }, [next]);
  useEffect(() => {
    if (step === 0) setMarks(new Map());
    if (!shown) setReply(undefined);
  }, [step]);
  useLayoutEffect(() => {
    if (!hasFocus.current) return;
    hasFocus.current = false;
    const wanted = shown || !asked ? ".quiz-next" : ".quiz-choice";
    root.current?.querySelector<HTMLElement>(wanted)?.focus({ preventScroll: true });
  });

  const goTo = (question: Question | undefined): void => {
    hasFocus.current = true;
    setReply(undefined);
    playback.seek(question?.askAt ?? "end");
  };
  const answer = (question: Question, choice: number): void => {
    hasFocus.current = true;
    const { askAt } = question;
    if (!marks.has(askAt)) setMarks(new Map(marks).set(askAt, choice === question.answer));
    setReply({ question, choice });
    playback.seek(question.revealAt);
  };

  const isEnd = outcome !== undefined && step === trace.steps;
  const right = [...marks.values()].filter(Boolean).length;
  const [action, act] = isEnd
    ? ["Start again", () => (setMarks(new Map()), goTo(nextQuestion(trace, 0)))]
    : asked && !shown
      ? ["Skip", () => goTo(nextQuestion(trace, step + 1))]
      : [next ? "Next question" : "Go to the end", () => goTo(next)];
  const isRight = shown?.choice === shown?.question.answer;
  const text = shown?.question.explanation ?? asked?.prompt ?? "";
  const score = marks.size > 0 && `${right} of ${marks.size} right`;
  return (
    <div
      ref={root}
      class="quiz no-print"
      role="group"
      aria-label="Predict mode"
      data-asking={asked ? "" : undefined}
      data-indexes={asksForIndexes(trace) || undefined}
    >
      <p class="quiz-title">
        Predict{" "}
        <span>
          {score || (!asked && (next || !outcome ? "Play stops to ask" : "No more questions"))}
        </span>
      </p>
      <div class="quiz-question">
        <p class="quiz-text" aria-live="polite" aria-atomic="true">
          {shown && (
            <b data-verdict={isRight ? "right" : "wrong"}>{isRight ? "Yes. " : "Not quite. "}</b>
          )}
          <Prose text={text} />
        </p>
        <div class="quiz-choices">
          {asked?.choices.map((choice, index) => {
            const isAnswer = index === asked.answer;
            const verdict =
              shown && (isAnswer ? "right" : index === shown.choice ? "wrong" : undefined);
            return (
              <button
                key={index}
                type="button"
                class="button quiz-choice"
                data-verdict={verdict}
                disabled={shown !== undefined}
                onClick={() => answer(asked, index)}
              >
                {verdict && <Icon name={isAnswer ? "check" : "close"} />}
                <span>
                  <Prose text={choice} />
                </span>
                {verdict && <span class="visually-hidden">({verdict})</span>}
              </button>
            );
          })}
        </div>
      </div>
      <button
        type="button"
        class={action === "Skip" ? "button quiz-next quiet" : "button quiz-next"}
        onClick={act}
      >
        {action}
      </button>
    </div>
  );
}
