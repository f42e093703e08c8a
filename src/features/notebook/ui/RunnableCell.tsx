import type { ComponentChildren, JSX, RefObject } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { changeCell } from "../rules/edits.ts";
import { needsArrows } from "../rules/fitting-view.ts";
import { cellName, type Cell } from "../rules/notebook.ts";
import { nextBreakpoint } from "../../../trace/stepping.ts";
import { LazyPlayer } from "../../../player/LazyPlayer.tsx";
import type { Breakpoints } from "../../../player/breakpoints.ts";
import type { MenuItem } from "../../../player/Menu.tsx";
import { presentItem } from "../../../player/share/menu-items.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { isViewName } from "../../../player/views/registry.ts";
import { CellTools, type CellProps } from "./CellTools.tsx";
import { shareNotebook } from "./share-notebook.ts";

interface Props extends CellProps {
  root: RefObject<HTMLElement>;
  /** For the player of a run that was made when the cells were as in `ran`. */
  breakpointsOf: (ran: Cell[]) => Breakpoints;
  menu?: MenuItem[];
  editor: ComponentChildren;
  /** Its output. */
  children: ComponentChildren;
}

/** What a cell of code has in either language: its player, and its buttons. */
export function RunnableCell(props: Props): JSX.Element {
  const { opened, cell, index, root, menu = [] } = props;
  const { runs } = opened;
  const { id } = cell;
  const name = cellName(index);
  const stepping = runs.results.value.get(id)?.stepping;
  const running = runs.isRunning(id);
  const breakpoints = useMemo(() => stepping && props.breakpointsOf(stepping.cells), [stepping]);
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
  const hasStep = stepping && runs.currentProgram(id);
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

  return (
    <section ref={root} class="cell notebook-cell" role="group" aria-label={name} tabIndex={-1}>
      {cell.title && <p class="notebook-cell-title">{cell.title}</p>}
      <div class="cell-code" hidden={stepping !== undefined}>
        {props.editor}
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
          onClick={running ? () => runs.stop() : () => runs.run(id)}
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
        <CellTools {...{ opened, cell, index }} menu={[...menu, share, present, "divider"]} />
      </div>
      {props.children}
    </section>
  );
}
