import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Milestone } from "../trace/milestones/milestone.ts";
import { authoredSentence, type Sentences } from "../trace/narration-authored.ts";
import { narrate } from "../trace/narration.ts";
import { count } from "../trace/narration-words.ts";
import type { Outcome } from "../trace/outcome.ts";
import type { State } from "../trace/state.ts";
import type { Trace } from "../trace/trace.ts";
import { useLazy } from "../ui/use-lazy.ts";
import { Problems } from "./console/Problems.tsx";
import { Prose } from "./console/Prose.tsx";
import { useHasInteracted } from "./use-has-interacted.ts";

const ENDINGS: Record<Outcome["status"], string> = {
  finished: "The run is over.",
  error: "The run ends here, with an error.",
  limit: "The run was cut short here.",
  waiting: "The program is waiting for input.",
  stopped: "You stopped the run here.",
};

interface Props {
  trace: Trace;
  state: State;
  playing: boolean;
  /** The run's problems are part of the lesson, to be told when the reader gets to them. */
  tellsProblems: boolean;
  /** The author's own, for the lines of the trace's main file. */
  sentences?: Sentences;
  /** The step is told as the end of this. */
  milestone?: Milestone;
  /** Said instead of the step's sentence. */
  aside?: string;
}

/** The sentence for a milestone, or the author's for this line. */
function useGivenSentence({ trace, state, sentences, milestone }: Props): string | undefined {
  const isWanted = useHasInteracted() || milestone !== undefined;
  const { module } = useLazy(() => import("../trace/milestones/describe.ts"), isWanted);
  if (milestone && module) return module.describeMilestone(trace, milestone);
  const isMain = sentences && state.file === trace.files[0].name;
  return isMain ? authoredSentence(state, sentences) : undefined;
}

export function Narration(props: Props): JSX.Element {
  const { trace, state, playing, tellsProblems, aside } = props;
  const given = useGivenSentence(props);
  const sentence = aside ?? narrate(trace, state.step, given);
  // Every cell on the page takes over its built sentence at once, and none of that is news.
  const [isReady, setReady] = useState(false);
  useEffect(() => setReady(true), []);
  const { outcome } = trace;
  const isEnd = outcome !== undefined && state.step === trace.steps;
  const problems = (tellsProblems && outcome?.problems) || [];
  const totals = trace.countsAt(trace.steps);
  const hasCounts = totals.comparisons > 0 || trace.input !== undefined;
  const ending = isEnd && problems.length > 0;
  return (
    <div class="player-narration">
      {/* Silent during play. The new key on pausing has the sentence of that step read out. */}
      <div
        class="player-told"
        aria-live={playing || !isReady ? "off" : "polite"}
        aria-atomic="true"
      >
        <p key={`playing ${playing}`} class="player-sentence" hidden={ending}>
          <Prose text={sentence} />
          {isEnd && !aside && <i> {ENDINGS[outcome.status]}</i>}
        </p>
        {problems.length > 0 && (
          <div key={`ending ${ending}`} style={ending ? undefined : "visibility:hidden"}>
            <Problems problems={problems} mainFile={trace.files[0].name} />
          </div>
        )}
      </div>
      {hasCounts && (
        <p class="player-counts">
          <span data-count="compared">{count(state.counts.comparisons, "comparison")}</span>{" "}
          {(totals.writes > 0 || !trace.target) && (
            <span data-count="written">{count(state.counts.writes, "write")}</span>
          )}
        </p>
      )}
    </div>
  );
}
