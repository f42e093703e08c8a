import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PracticeResult } from "../records.ts";
import { deal, judgingRun, LEAST_MOVES, MAX_DEALS } from "../rules/deal.ts";
import { roundOf, type Round } from "../rules/round.ts";
import type { Trace } from "../../../trace/trace.ts";
import { freshChance, useCellRunner } from "../../../player/runner.ts";
import { readerLanguage } from "../../../ui/language.ts";
import { useLanguage } from "../../../ui/use-language.ts";
import { Attempt } from "./Attempt.tsx";
import type { AlgorithmProps } from "./types.ts";

type Props = AlgorithmProps & { onFinish: (result: PracticeResult) => void };

/** Deals rounds, by running the algorithm on new values. */
export function Rounds({ task, size, programs, onFinish }: Props): JSX.Element {
  const runner = useCellRunner();
  const [dealt, setDealt] = useState<{ seed: number; round: Round; trace: Trace }>();
  const [problem, setProblem] = useState("");

  const language = useLanguage(readerLanguage());
  const program = programs[language] ?? Object.values(programs)[0];

  const dealAgain = async (kept?: number): Promise<void> => {
    for (let tries = 0; tries < MAX_DEALS; tries++) {
      const seed = kept ?? freshChance().seed ?? 1;
      const request = judgingRun(task, program, deal(task, size, seed));
      let trace: Trace | undefined;
      const outcome = await runner.run(request, (grown) => (trace = grown));
      if (!outcome || !trace) return;
      if (outcome.status !== "finished") break;
      const round = roundOf(task, trace);
      if (round.moves.length < LEAST_MOVES) continue;
      setProblem("");
      return setDealt({ seed, round, trace });
    }
    setProblem("The round could not start. Reload the page to try again.");
  };
  // The moves are the same in both languages, so a switch keeps the round and changes only its code.
  useEffect(() => void dealAgain(dealt?.seed), [program]);

  const failure = runner.failure.value || problem;
  if (!dealt || failure) {
    return (
      <div class="practice-start">
        <p role="status">{failure || "Starting…"}</p>
      </div>
    );
  }
  const again = (): void => void dealAgain();
  return <Attempt key={dealt.seed} {...dealt} task={task} onFinish={onFinish} onAgain={again} />;
}
