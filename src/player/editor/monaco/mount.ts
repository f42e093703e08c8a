import * as monaco from "monaco-editor/editor";
// The TypeScript service loads every feature anyway, and some fail if they arrive late.
import "monaco-editor/features/register.all";
import type { EditorProps, Surface, TypeWarning } from "../props.ts";
import type { Underline } from "../underlines.ts";
import { followPageTheme, loadFont, matchMeasures } from "./appearance.ts";
import { setUpLanguages, visibleFiles } from "./language.ts";
import { OPTIONS } from "./options.ts";
import { nameSuggestionsByText } from "./suggestion-names.ts";

export interface MountedEditor extends Surface {
  /** Catches up with the props. */
  update(): void;
  explain(warning: TypeWarning): void;
  dispose(): void;
}

type CodeEditor = monaco.editor.IStandaloneCodeEditor;

const LANGUAGE_IDS = { ts: "typescript", cpp: "cpp" };

let ready: Promise<void> | undefined;
let editorsMade = 0;

export function whenReady(): Promise<void> {
  return (ready ??= loadFont().then(() => {
    setUpLanguages();
    followPageTheme();
  }));
}

/** Takes over from `area` in one go, so that no keystroke can fall between the two. */
export function mountEditor(
  host: HTMLElement,
  area: HTMLTextAreaElement,
  props: () => EditorProps,
  onWarnings: (warnings: TypeWarning[]) => void,
): MountedEditor {
  // As deep as an exercise lies in the course, so that `../../helper` stays in this editor's tree.
  const folder = `file:///editor-${++editorsMade}/chapter/lesson/exercises/exercise`;
  const { language = "ts" } = props();
  const uri = monaco.Uri.parse(`${folder}/program.${language}`);
  const model = monaco.editor.createModel(area.value, LANGUAGE_IDS[language], uri);
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  model.updateOptions({
    tabSize: 2,
    indentSize: 2,
    insertSpaces: true,
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  const ariaLabel = `${props().label}. To leave the editor, press Escape and then Tab.`;
  const editor = monaco.editor.create(host, { ...OPTIONS, model, ariaLabel });
  matchMeasures(editor, area);
  takeOver(editor, model, area);
  const names = nameSuggestionsByText(host);

  let updating = false;
  model.onDidChangeContent(() => updating || props().onChange(model.getValue()));
  editor.onMouseDown(({ target }) => {
    if (target.type !== monaco.editor.MouseTargetType.GUTTER_LINE_NUMBERS) return;
    props().onToggleBreakpoint?.(target.position.lineNumber);
  });
  const markers = monaco.editor.onDidChangeMarkers((changed) => {
    if (changed.some((each) => each.path === uri.path)) onWarnings(warningsOf(uri));
  });

  const marks = editor.createDecorationsCollection();
  let underlined = "[]";
  const setFiles = visibleFiles();
  let filesTimer: ReturnType<typeof setTimeout> | undefined;
  function updateFiles(): void {
    const { modules = {}, above } = props();
    const files = Object.entries({ ...modules, ...(above ? { "program.ts.above": above } : {}) });
    setFiles(
      Object.fromEntries(files.map(([name, text]) => [new URL(name, `${folder}/`).href, text])),
    );
  }
  updateFiles();

  const focusAt: Surface["focusAt"] = ({ line, column }) => {
    editor.setPosition({ lineNumber: line, column });
    editor.revealLineInCenterIfOutsideViewport(line);
    editor.focus();
  };

  return {
    focusAt,
    caretLine: () => editor.getPosition()?.lineNumber ?? 1,
    explain(warning) {
      focusAt(warning);
      editor.trigger("warning", "editor.action.showHover", {});
    },
    update() {
      const text = props().value.replace(/\r\n?/g, "\n");
      if (text !== model.getValue()) {
        updating = true;
        const position = editor.getPosition();
        editor.pushUndoStop();
        editor.executeEdits("outside", [{ range: model.getFullModelRange(), text }]);
        editor.pushUndoStop();
        if (position) editor.setPosition(position);
        updating = false;
      }
      marks.set(decorationsOf(props(), model.getLineCount()));
      const { underlines = [] } = props();
      if (JSON.stringify(underlines) !== underlined)
        monaco.editor.setModelMarkers(model, "compiler", underlines.map(markerOf));
      underlined = JSON.stringify(underlines);
      // New files make every editor check itself again: too much for each keystroke.
      clearTimeout(filesTimer);
      filesTimer = setTimeout(updateFiles, 400);
    },
    dispose() {
      clearTimeout(filesTimer);
      setFiles({});
      for (const part of [names, markers, editor, model]) part.dispose();
    },
  };
}

function takeOver(
  editor: CodeEditor,
  model: monaco.editor.ITextModel,
  area: HTMLTextAreaElement,
): void {
  const ends = [area.selectionStart, area.selectionEnd].map((at) => model.getPositionAt(at));
  if (area.selectionDirection === "backward") ends.reverse();
  editor.setSelection(monaco.Selection.fromPositions(ends[0], ends[1]));
  const { scrollLeft = 0, scrollTop = 0 } = area.closest(".editor-stand-in") ?? {};
  editor.render(true);
  editor.setScrollPosition({ scrollLeft, scrollTop });
  if (document.activeElement === area) editor.focus();
}

function warningsOf(resource: monaco.Uri): TypeWarning[] {
  return monaco.editor
    .getModelMarkers({ resource, owner: "typescript" })
    .map((each) => ({
      line: each.startLineNumber,
      column: each.startColumn,
      message: each.message,
    }))
    .sort((a, b) => a.line - b.line || a.column - b.column);
}

function markerOf({ line, from, to, message, isWarning }: Underline): monaco.editor.IMarkerData {
  const severity = isWarning ? monaco.MarkerSeverity.Info : monaco.MarkerSeverity.Error;
  const range = { startLineNumber: line, startColumn: from, endLineNumber: line, endColumn: to };
  return { ...range, message, severity };
}

function decorationsOf(
  { problem, breakpoints = [] }: EditorProps,
  lineCount: number,
): monaco.editor.IModelDeltaDecoration[] {
  const on = (line: number, options: monaco.editor.IModelDecorationOptions) =>
    line >= 1 && line <= lineCount ? [{ range: new monaco.Range(line, 1, line, 1), options }] : [];
  return [
    ...breakpoints.flatMap((line) => on(line, { lineNumberClassName: "editor-breakpoint-number" })),
    ...on(problem?.line ?? 0, {
      isWholeLine: true,
      className: "editor-problem",
      marginClassName: "editor-problem",
      lineNumberClassName: "editor-problem-number",
    }),
  ];
}
