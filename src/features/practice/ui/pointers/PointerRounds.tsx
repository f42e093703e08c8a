import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useCellRunner } from "../../../../player/runner.ts";
import type { Trace } from "../../../../trace/trace.ts";
import type { PracticeResult } from "../../records.ts";
import { linesOf, type Line } from "../../rules/pointers.ts";
import type { PointerProps } from "../types.ts";
import { PointerAttempt } from "./PointerAttempt.tsx";

type Props = PointerProps & { onFinish: (result: PracticeResult) => void };

/** Runs the programs in turn, one for each round. */
export function PointerRounds({ programs, onFinish }: Props): JSX.Element {
  const runner = useCellRunner();
  const [round, setRound] = useState(0);
  const [dealt, setDealt] = useState<{
    key: number;
    source: string;
    trace: Trace;
    lines: Line[];
  }>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const program = programs[round % programs.length];
    let trace: Trace | undefined;
    void runner
      .run(program, (grown) => (trace = grown))
      .then((outcome) => {
        if (!outcome || !trace) return;
        if (outcome.status === "finished")
          setDealt({ key: round, source: program.source, trace, lines: linesOf(trace) });
        else setProblem("The round could not start. Reload the page to try again.");
      });
  }, [round]);

  const failure = runner.failure.value || problem;
  if (!dealt || failure) {
    return (
      <div class="practice-start">
        <p role="status">{failure || "Starting…"}</p>
      </div>
    );
  }
  return <PointerAttempt {...dealt} onFinish={onFinish} onAgain={() => setRound(round + 1)} />;
}
