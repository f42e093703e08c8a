import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { ownConsole } from "../rules/cell-run.ts";
import type { Cell } from "../rules/notebook.ts";
import type { Outcome } from "../../../trace/outcome.ts";
import { CompilerProgress, compilerStatus } from "../../../player/console/CompilerProgress.tsx";
import { Console } from "../../../player/console/Console.tsx";
import { Problems, type ProblemsProps } from "../../../player/console/Problems.tsx";
import { Remarks } from "../../../player/console/Remarks.tsx";
import type { OpenNotebook } from "./open-notebook.ts";

interface Props extends ProblemsProps {
  opened: OpenNotebook;
  cell: Cell;
}

const ENDINGS: Partial<Record<Outcome["status"], string>> = {
  stopped: "Stopped before it finished.",
  waiting: "Waiting for input.",
};

export function CellOutput({ opened: { runs }, cell, ...told }: Props): JSX.Element {
  const { id } = cell;
  const root = useRef<HTMLDivElement>(null);
  const result = runs.results.value.get(id);
  const isStale = !runs.currentProgram(id);
  const outcome = result?.outcome;
  const own = useMemo(
    () => result && ownConsole(result.outcome, result.program.linesAbove),
    [outcome],
  );
  const running = runs.isRunning(id);
  const isLatest = runs.latest.value === id;
  const failure = isLatest && runs.runner.failure.value;
  const isCpp = cell.kind === "cpp";
  const phase = running && isLatest && isCpp ? compilerStatus.value?.phase : undefined;
  const waits = outcome?.status === "waiting" && (!isStale || running);
  const stepping = result?.stepping !== undefined;
  const hasText = Boolean(own?.output || own?.typed.length);
  const hasProblems = told.problems.length > 0 && !stepping;

  // The field for input comes and goes with the run, and the focus should not be left nowhere.
  useEffect(() => {
    const lost = document.activeElement === document.body && own?.typed.length;
    const wanted = waits && !stepping ? ".console-field" : lost && ".console";
    if (wanted) root.current?.querySelector<HTMLElement>(wanted)?.focus();
  }, [outcome]);

  let status = outcome && ENDINGS[outcome.status];
  if (phase) status = phase === "compiling" ? "Compiling…" : undefined;
  else if (running) status = "Running…";
  else if (result && isStale) status = "Out of date: something has changed since this run.";
  else if (outcome?.status === "finished" && !stepping) {
    status = hasText ? "Finished." : "Finished, with nothing printed.";
  }
  return (
    <div
      ref={root}
      class="cell-result notebook-output"
      data-empty={(!status && !phase && !failure && !hasProblems) || undefined}
      data-stale={(result && isStale && !running) || undefined}
    >
      {phase && <CompilerProgress onCancel={() => runs.stop()} />}
      {own && (waits || (hasText && !stepping)) && (
        <Console
          {...own}
          onInput={waits ? (line) => void runs.answer(id, line) : undefined}
          onEndInput={isCpp ? () => void runs.answer(id, undefined) : undefined}
        />
      )}
      <div class="cell-status" role="status">
        {failure && <p class="notice error">{failure}</p>}
        {hasProblems && <Problems {...told} />}
        {outcome && !stepping && (
          <Remarks outcome={outcome} mainFile={told.mainFile} onLocate={told.onLocate} />
        )}
        {status && <span>{status}</span>}
      </div>
    </div>
  );
}
