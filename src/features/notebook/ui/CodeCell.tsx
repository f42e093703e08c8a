import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { breakpointsIn, toggleBreakpoint } from "../rules/breakpoints.ts";
import { problemInCells } from "../rules/cell-run.ts";
import { setText } from "../rules/edits.ts";
import { cellName, type Cell } from "../rules/notebook.ts";
import { modulesIn, sourceAbove } from "../rules/program.ts";
import { Editor } from "../../../player/editor/Editor.tsx";
import type { Caret } from "../../../player/editor/props.ts";
import type { Breakpoints } from "../../../player/breakpoints.ts";
import { CellOutput } from "./CellOutput.tsx";
import type { CellProps } from "./CellTools.tsx";
import type { OpenNotebook } from "./open-notebook.ts";
import { RunnableCell } from "./RunnableCell.tsx";
import { useCellFocus } from "./use-cell-focus.ts";

/** Milliseconds without typing before the editors below check their types again. */
const SETTLE = 400;

function breakpointsOf(opened: OpenNotebook, ran: Cell[]): Breakpoints {
  return {
    all: computed(() => breakpointsIn(opened.notebook.value, ran)),
    toggle: (position) => opened.change(toggleBreakpoint(opened.notebook.value, ran, position)),
  };
}

/** A cell of TypeScript, which goes on from those above it. */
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
  const problems =
    result?.outcome.problems.map((one) => problemInCells((current ?? result.program).parts, one)) ??
    [];
  const run = (): void => void runs.run(id);

  const editor = (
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
  );
  return (
    <RunnableCell
      {...props}
      root={root}
      editor={editor}
      breakpointsOf={(ran) => breakpointsOf(opened, ran)}
    >
      <CellOutput opened={opened} cell={cell} problems={problems} mainFile="" source={cell.text} />
    </RunnableCell>
  );
}
