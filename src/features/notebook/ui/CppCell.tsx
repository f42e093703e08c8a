import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { breakpointsInSources, toggleInSources } from "../rules/breakpoints.ts";
import { changeCell } from "../rules/edits.ts";
import { cellName, type SourceFile } from "../rules/notebook.ts";
import { withSources, withText } from "../rules/sources.ts";
import type { Problem } from "../../../trace/outcome.ts";
import type { Breakpoints } from "../../../player/breakpoints.ts";
import { WrittenFiles } from "../../../player/console/WrittenFiles.tsx";
import { Editor } from "../../../player/editor/Editor.tsx";
import type { Caret } from "../../../player/editor/props.ts";
import { underlinesIn } from "../../../player/editor/underlines.ts";
import { CellOutput } from "./CellOutput.tsx";
import type { CellProps } from "./CellTools.tsx";
import { FileTabs } from "./FileTabs.tsx";
import { RunnableCell } from "./RunnableCell.tsx";
import { useCellFocus } from "./use-cell-focus.ts";
import { useFileActions } from "./use-file-actions.tsx";

/** A whole C++ program, with a tab for each of its files. */
export function CppCell(props: CellProps): JSX.Element {
  const { opened, cell, index } = props;
  const { runs } = opened;
  const { id, sources = [] } = cell;
  const [place, setPlace] = useState<{ file: string; caret?: Caret }>();
  const shown = sources.find(({ name }) => name === place?.file) ?? sources[0];
  const root = useCellFocus(opened, id, () => {
    runs.stopStepping(id);
    setPlace({ file: shown.name, caret: { line: 1, column: 1 } });
  });

  const latest = (): SourceFile[] => opened.cells.find((one) => one.id === id)?.sources ?? [];
  const setSources = (next: SourceFile[]): void =>
    opened.setCells(opened.cells.map((one) => (one.id === id ? withSources(one, next) : one)));
  const breakpoints: Breakpoints = {
    all: computed(() => breakpointsInSources(latest())),
    toggle: (at) =>
      opened.setCells(changeCell(opened.cells, id, { sources: toggleInSources(latest(), at) })),
  };
  const actions = useFileActions({
    sources,
    shown,
    onChange(next, file) {
      runs.stopStepping(id);
      setSources(next);
      setPlace({ file });
    },
  });

  const outcome = runs.results.value.get(id)?.outcome;
  const problems = outcome?.problems ?? [];
  const current = runs.currentProgram(id) && outcome;
  useLayoutEffect(() => problems[0] && setPlace({ file: problems[0].file }), [outcome]);
  const locate = ({ file, line, columns }: Problem): void =>
    setPlace({ file, caret: { line, column: columns?.from ?? 1 } });
  const run = (): void => void runs.run(id);

  // Each file keeps its editor, and so its caret and what can be undone.
  const editors = sources.map(({ name, text, breakpoints: lines }) => (
    <div key={name} hidden={name !== shown.name}>
      <Editor
        dormant
        language="cpp"
        label={`Code of ${name} in ${cellName(index)}`}
        value={text}
        onChange={(changed) => setSources(withText(latest(), name, changed))}
        onRun={run}
        // Each cell is a whole program, so there is nothing to move on to.
        onRunAndAdvance={run}
        focusAt={place?.file === name ? place.caret : undefined}
        minLines={6}
        breakpoints={lines}
        onToggleBreakpoint={(line) => breakpoints.toggle({ file: name, line })}
        problem={current?.problems.find(({ file }) => file === name)}
        underlines={current && underlinesIn(current, name)}
      />
    </div>
  ));
  const editor = (
    <>
      <FileTabs
        names={sources.map(({ name }) => name)}
        shown={shown.name}
        faulty={current?.problems.map(({ file }) => file) ?? []}
        onShow={(file) => setPlace({ file })}
        onAdd={actions.add}
        onRename={actions.rename}
      />
      {actions.notice}
      {editors}
    </>
  );
  const attach = (name: string, text: string): JSX.Element => {
    const files = opened.files.value;
    const isAttached = files[name] === text;
    const label = Object.hasOwn(files, name) ? "Replace the attached file" : "Attach";
    return (
      <button
        type="button"
        class="link-button"
        title="An attached file is there for later runs to open."
        aria-disabled={isAttached}
        onClick={() => isAttached || opened.change({}, { ...files, [name]: text })}
      >
        {isAttached ? "Attached" : label}
      </button>
    );
  };
  return (
    <RunnableCell
      {...props}
      root={root}
      editor={editor}
      menu={actions.menu}
      breakpointsOf={() => breakpoints}
    >
      <CellOutput
        opened={opened}
        cell={cell}
        problems={problems}
        mainFile={sources.length === 1 ? shown.name : ""}
        onLocate={locate}
      />
      <WrittenFiles outcome={outcome} actions={attach} />
      {actions.dialog}
    </RunnableCell>
  );
}
