import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Trace } from "../trace/trace.ts";
import { useLazy } from "../ui/use-lazy.ts";
import type { Playback } from "./playback.ts";
import { QuizFrame } from "./QuizFrame.tsx";

const keys = new WeakMap<Trace, number>();

/** Each run has its own questions and its own score. */
function keyOf(trace: Trace): number | undefined {
  if (!keys.has(trace)) keys.set(trace, Math.random());
  return keys.get(trace);
}

export function LazyQuiz(props: {
  playback: Playback;
  trace: Trace;
  resting: boolean;
  /** For the panel that stands in until the questions have loaded. */
  hasIndexes: boolean;
}): JSX.Element {
  const { playback, trace, resting } = props;
  const [wanted, setWanted] = useState<Trace>();
  const { module, failed } = useLazy(() => import("./Quiz.tsx"), !resting || wanted !== undefined);
  if (module) {
    return (
      <module.Quiz
        key={keyOf(trace)}
        playback={playback}
        trace={trace}
        isWanted={wanted === trace}
      />
    );
  }
  const text = failed && "The questions did not load. Check your connection, then reload.";
  return (
    <QuizFrame
      hasIndexes={props.hasIndexes}
      text={text}
      action="Next question"
      onAction={() => setWanted(trace)}
    />
  );
}
