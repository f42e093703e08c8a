import type { FunctionComponent, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ANSWER_FILES } from "../rules/exercise.ts";
import { languageOfFile } from "../../../player/code/language.ts";
import { CellMenu } from "../../../player/share/CellMenu.tsx";
import { Editor } from "../../../player/editor/Editor.tsx";
import type { Caret } from "../../../player/editor/props.ts";
import { underlinesIn } from "../../../player/editor/underlines.ts";
import { workId } from "../../../storage/code.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { LANGUAGE_NAMES } from "../../../ui/language.ts";
import { downloadsOf } from "./downloads.ts";
import "./exercise.css";
import { LastHint } from "./parsons/LastHint.tsx";
import type { Action, ExerciseProps, PanelProps, Report } from "./types.ts";
import { useAnswer } from "./use-answer.ts";
import { useMoveToCpp } from "./use-move-to-cpp.ts";
import { usePasses } from "./use-passes.ts";

const NOT_LOADED = "This part of the book did not load. Your code is kept: reload to try again.";

/** The editor and its buttons. All that they lead to is loaded on first use. */
export function Exercise(props: ExerciseProps): JSX.Element {
  const { data, title, starter, buildsOn, isPaired, solutionUrl, puzzleUrl } = props;
  const answer = useAnswer(workId(data.id, data.language), starter.source);
  const { code, replace, undo } = answer;
  const file = ANSWER_FILES[data.language];
  const passed = usePasses(data.id);
  const pass = passed[data.language];
  const other = data.language === "cpp" ? "typescript" : "cpp";
  const [caret, setCaret] = useState<Caret>();
  const moveToCpp = useMoveToCpp(data, answer, starter.source, () =>
    setCaret({ line: 1, column: 1 }),
  );
  const [action, setAction] = useState<Action>();
  const [report, setReport] = useState<Report>();
  const [Panel, setPanel] = useState<FunctionComponent<PanelProps>>();
  const [loadFailed, setLoadFailed] = useState(false);
  const checkButton = useRef<HTMLButtonElement>(null);
  const undoButton = useRef<HTMLButtonElement>(null);

  // With the buttons at the foot of the window, a verdict would arrive unseen.
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), [action, report]);

  function load(): void {
    import("./Panel.tsx").then(
      (module) => {
        module.prepare(data.language);
        setPanel(() => module.Panel);
      },
      () => setLoadFailed(true),
    );
  }

  function act(kind: Action["kind"]): void {
    load();
    setReport(undefined);
    setAction({ kind, code });
  }

  function edit(text: string): void {
    if (!Panel) load();
    answer.edit(text);
  }

  function bringBack(text: string): void {
    replace(text);
    // The button that was pressed is about to go.
    undoButton.current?.focus({ preventScroll: true });
  }

  const found = action?.code === code ? report?.found : undefined;
  const problem = found?.problems.at(0);
  const ownStanding = pass && (pass.code === code ? "Passed" : "Passed earlier");
  const standing = ownStanding ?? (passed[other] && `Passed in ${LANGUAGE_NAMES[other]}`);
  const showsSolution = action?.kind === "solution";
  const canReset = code !== starter.source;
  return (
    <>
      <div class="exercise-work">
        <Editor
          dormant
          language={languageOfFile(file)}
          label={`Your code for ${title}`}
          value={code}
          onChange={edit}
          onRun={() => act("check")}
          highlighted={starter}
          modules={data.modules}
          problem={problem?.file === file ? problem : undefined}
          underlines={found && underlinesIn(found, file)}
          focusAt={caret}
          onMoveToCpp={isPaired ? moveToCpp : undefined}
          minLines={Math.max(starter.lines.length, 10)}
        />
        {pass && pass.code !== code && (
          <p class="exercise-earlier no-print">
            This is not the code that passed.{" "}
            <button class="link-button" onClick={() => bringBack(pass.code)}>
              Bring that back
            </button>
          </p>
        )}
        <div class="toolbar no-print needs-script">
          <button
            ref={checkButton}
            class="button primary"
            title="Ctrl+Enter or Cmd+Enter"
            onClick={() => act("check")}
          >
            Check
          </button>
          <button class="button" onClick={() => act("run")}>
            Run
          </button>
          {buildsOn.length > 0 && (
            <button class="button" onClick={() => act("bring-in")}>
              Bring in my answers
            </button>
          )}
          <span class="exercise-extras">
            <button
              ref={undoButton}
              class="button quiet"
              aria-disabled={!undo && !canReset}
              onClick={() => (undo ? undo() : replace(starter.source))}
            >
              {undo ? "Undo" : "Reset"}
            </button>
            {solutionUrl && (
              <button
                class="button quiet"
                aria-pressed={showsSolution}
                onClick={() => (showsSolution ? setAction(undefined) : act("solution"))}
              >
                Solution
              </button>
            )}
            <CellMenu
              run={() => ({
                request: { source: code, file, modules: data.modules, files: data.files },
              })}
              items={downloadsOf(data, code)}
            />
          </span>
        </div>
      </div>
      {standing && (
        <p class="exercise-passed">
          <Icon name="check" /> {standing}
        </p>
      )}
      <p class="visually-hidden" role="status">
        {action && loadFailed ? NOT_LOADED : report?.announcement}
      </p>
      {action && (
        <div class="exercise-panel no-print" ref={panel}>
          {Panel ? (
            <Panel
              {...props}
              action={action}
              code={code}
              onReport={setReport}
              onReplace={replace}
              onLocate={({ line, columns }) => setCaret({ line, column: columns?.from ?? 1 })}
            />
          ) : (
            <p class="exercise-note">{loadFailed ? NOT_LOADED : "Loading…"}</p>
          )}
        </div>
      )}
      {puzzleUrl && (
        <LastHint
          id={workId(data.id, data.language)}
          data={data}
          view={props.view}
          url={puzzleUrl}
          onUse={(text) => {
            replace(text);
            checkButton.current?.focus();
          }}
        />
      )}
    </>
  );
}
