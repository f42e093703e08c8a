import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { breakpointsIn, toggleBreakpoint } from "../rules/breakpoints.ts";
import { problemInCells } from "../rules/cell-run.ts";
import { changeCell, setText } from "../rules/edits.ts";
import { needsArrows } from "../rules/fitting-view.ts";
import { cellName, type Cell } from "../rules/notebook.ts";
import { modulesIn, sourceAbove } from "../rules/program.ts";
import { nextBreakpoint } from "../../../trace/stepping.ts";
import { LazyPlayer } from "../../../player/LazyPlayer.tsx";
import { Editor } from "../../../player/editor/Editor.tsx";
import type { Caret } from "../../../player/editor/props.ts";
import type { Breakpoints } from "../../../player/breakpoints.ts";
import { presentItem } from "../../../player/share/menu-items.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { isViewName } from "../../../player/views/registry.ts";
import { CellOutput } from "./CellOutput.tsx";
import { CellTools, type CellProps } from "./CellTools.tsx";
import type { OpenNotebook } from "./open-notebook.ts";
import { shareNotebook } from "./share-notebook.ts";
import { useCellFocus } from "./use-cell-focus.ts";

/** Milliseconds without typing before the editors below check their types again. */
const SETTLE = 400;

/** For the player of a run that was made when the cells were as in `ran`. */
function breakpointsOf(opened: OpenNotebook, ran: Cell[]): Breakpoints {
  return {
    all: computed(() => breakpointsIn(opened.notebook.value, ran)),
    toggle: (position) => opened.change(toggleBreakpoint(opened.notebook.value, ran, position)),
  };
}

export function CodeCell(props: CellProps): JSX.Element {
  const { opened, cell, index } = props;
  const { runs, cells } = opened;
  const { id } = cell;
  const name = cellName(index);
  const [caret, setCaret] = useState<Caret>();
  const root = useCellFocus(opened, id, () => {
    runs.stopStepping(id);
    setCaret({ line: 1, column: 1 });
  });
  const [above, setAbove] = useState(() => sourceAbove(cells, index));
  useEffect(() => {
    const timer = setTimeout(() => setAbove(sourceAbove(cells, index)), SETTLE);
    return () => clearTimeout(timer);
  }, [cells, index]);
  const modules = useMemo(() => modulesIn(opened.files.value), [opened.files.value]);

  const result = runs.results.value.get(id);
  const current = runs.currentProgram(id);
  const stepping = result?.stepping;
  const running = runs.isRunning(id);
  const problems =
    result?.outcome.problems.map((one) => problemInCells((current ?? result.program).parts, one)) ??
    [];
  const breakpoints = useMemo(() => stepping && breakpointsOf(opened, stepping.cells), [stepping]);
  const firstStep = useMemo(
    () =>
      stepping &&
      (stepping.step || (nextBreakpoint(stepping.trace, 0, breakpoints?.all.peek() ?? []) ?? 0)),
    [stepping],
  );
  const fittingView = useMemo(
    () => (stepping && needsArrows(stepping.trace) ? "memory" : undefined),
    [stepping],
  );
  const stepButton = useRef<HTMLButtonElement>(null);
  const step = useRef(0);
  // The link holds the code as it is now, in which a stale run's step numbers mean nothing.
  const hasStep = stepping && current;
  const share = {
    label: hasStep ? "Share this step" : "Share",
    onSelect: () =>
      shareNotebook(
        opened,
        { cell: id, step: hasStep ? step.current : 0 },
        hasStep && stepping.cells,
      ),
  };
  const present = presentItem(() => root.current?.querySelector(".player") ?? root.current);
  const run = (): void => void runs.run(id);

  return (
    <section ref={root} class="cell notebook-cell" role="group" aria-label={name} tabIndex={-1}>
      {cell.title && <p class="notebook-cell-title">{cell.title}</p>}
      <div class="cell-code" hidden={stepping !== undefined}>
        <Editor
          dormant
          label={`Code of ${name}`}
          value={cell.text}
          onChange={(text) => opened.setCells(setText(opened.cells, id, text))}
          onRun={run}
          onRunAndAdvance={() => {
            run();
            opened.advance(index);
          }}
          focusAt={caret}
          above={above}
          modules={modules}
          minLines={2}
          breakpoints={cell.breakpoints}
          onToggleBreakpoint={(line) =>
            breakpointsOf(opened, opened.cells).toggle({ file: name, line })
          }
          problem={current && problems.find(({ file }) => file === name)}
        />
      </div>
      {stepping && (
        <LazyPlayer
          trace={stepping.trace}
          step={firstStep}
          scrollsIntoView={opened.focus.value?.cell === id}
          breakpoints={breakpoints}
          label={`Step through ${name}`}
          view={cell.view && isViewName(cell.view) ? cell.view : fittingView}
          onView={(view) => opened.setCells(changeCell(opened.cells, id, { view }))}
          onStep={(at) => {
            step.current = at;
            // The player opens above the button that asked for it, and can push that off the screen.
            const button = stepButton.current;
            if (button === document.activeElement) button?.scrollIntoView({ block: "nearest" });
          }}
          menu={[share]}
        />
      )}
      <div class="toolbar cell-actions no-print">
        <button
          type="button"
          class="button cell-run"
          data-present={stepping ? undefined : "forward"}
          title={running ? undefined : "Ctrl+Enter, or Shift+Enter to run and move on"}
          onClick={running ? () => runs.stop() : run}
        >
          <Icon name={running ? "stop" : "play"} />
          {running ? "Stop" : "Run"}
        </button>
        <button
          type="button"
          class="button quiet"
          ref={stepButton}
          aria-pressed={stepping !== undefined}
          onClick={() => (stepping ? runs.stopStepping(id) : runs.replay(id, 0))}
        >
          Step through
        </button>
        <CellTools {...props} menu={[share, present, "divider"]} />
      </div>
      <CellOutput opened={opened} id={id} result={result} problems={problems} isStale={!current} />
    </section>
  );
}
