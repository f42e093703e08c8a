import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { ownConsole } from "../rules/cell-run.ts";
import type { Outcome, Problem } from "../../../trace/outcome.ts";
import { Console } from "../../../player/console/Console.tsx";
import { Problems } from "../../../player/console/Problems.tsx";
import type { CellResult } from "./cell-runs.ts";
import type { OpenNotebook } from "./open-notebook.ts";

interface Props {
  opened: OpenNotebook;
  id: string;
  result: CellResult | undefined;
  problems: Problem[];
  isStale: boolean;
}

const ENDINGS: Partial<Record<Outcome["status"], string>> = {
  stopped: "Stopped before it finished.",
  waiting: "Waiting for input.",
};

export function CellOutput({
  opened: { runs },
  id,
  result,
  problems,
  isStale,
}: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const outcome = result?.outcome;
  const own = useMemo(
    () => result && ownConsole(result.outcome, result.program.linesAbove),
    [outcome],
  );
  const running = runs.isRunning(id);
  const failure = runs.latest.value === id && runs.runner.failure.value;
  const waits = outcome?.status === "waiting" && (!isStale || running);
  const stepping = result?.stepping !== undefined;
  const hasText = Boolean(own?.output || own?.typed.length);

  // The field for input comes and goes with the run, and the focus should not be left nowhere.
  useEffect(() => {
    const lost = document.activeElement === document.body && own?.typed.length;
    const wanted = waits && !stepping ? ".console-field" : lost && ".console";
    if (wanted) root.current?.querySelector<HTMLElement>(wanted)?.focus();
  }, [outcome]);

  let status = outcome && ENDINGS[outcome.status];
  if (running) status = "Running…";
  else if (result && isStale) status = "Out of date: something has changed since this run.";
  else if (outcome?.status === "finished" && !stepping) {
    status = hasText ? "Finished." : "Finished, with nothing printed.";
  }
  return (
    <div
      ref={root}
      class="cell-result notebook-output"
      data-empty={(!status && !failure && (stepping || problems.length === 0)) || undefined}
      data-stale={(result && isStale && !running) || undefined}
    >
      {own && (waits || (hasText && !stepping)) && (
        <Console {...own} onInput={waits ? (line) => void runs.answer(id, line) : undefined} />
      )}
      <div class="cell-status" role="status">
        {failure && <p class="notice error">{failure}</p>}
        {problems.length > 0 && !stepping && <Problems problems={problems} mainFile="" />}
        {status && <span>{status}</span>}
      </div>
    </div>
  );
}
