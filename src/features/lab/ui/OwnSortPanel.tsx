import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FILES, STARTERS } from "../rules/own-sort.ts";
import { reportOn, type Report } from "../rules/report.ts";
import { ownSort, type EntryChoice, type Program } from "../rules/sorts.ts";
import { sortRequest } from "../rules/trial.ts";
import type { LanguageName, RunRequest } from "../../../machine/request.ts";
import type { Draft } from "../../../player/editor/use-draft.ts";
import { Editor } from "../../../player/editor/Editor.tsx";
import { languageOfFile } from "../../../player/code/language.ts";
import { CompilerProgress } from "../../../player/console/CompilerProgress.tsx";
import { EmbedButton } from "../../../player/share/CellButtons.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { CallMade } from "./CallMade.tsx";
import { Findings } from "./Findings.tsx";
import { Replay } from "./Replay.tsx";
import "./report.css";
import { startWork } from "./start-work.ts";

interface Props {
  language: LanguageName;
  draft: Draft;
  entry?: EntryChoice;
  starterLines?: string[];
  onTest: (program: Program) => void;
  /** Offers the code to the race and the chart, and says what came of that. */
  onEnter: (program: Program) => string | undefined;
}

interface Test {
  code: string;
  report: Report;
  status: "testing" | "stopped" | "done";
  note?: string;
}

export function OwnSortPanel(props: Props): JSX.Element {
  const { language, draft, starterLines, onEnter } = props;
  const { code } = draft;
  const [test, setTest] = useState<Test>();
  const [replay, setReplay] = useState<RunRequest>();
  const stopWork = useRef(() => {});
  useEffect(() => () => stopWork.current(), []);
  const update = (change: Partial<Test>): void => setTest((now) => now && { ...now, ...change });

  // The test outlives this render, and must see the sorts that are chosen when it ends.
  const enter = useRef(onEnter);
  enter.current = onEnter;

  function start(entry = props.entry): void {
    const program = ownSort(code, entry, language);
    props.onTest(program);
    stopWork.current();
    setReplay(undefined);
    // The choice of function stays on show, and keeps the focus, while its test begins.
    const sort = entry === props.entry ? undefined : test?.report.sort;
    setTest({ code, report: { progress: 0, sort }, status: "testing" });
    stopWork.current = startWork(
      async (run) => {
        const { correctness } = await reportOn(run, program, (report) => update({ report }));
        const canRun = correctness?.kind === "correct" || correctness?.failure.kind === "wrong";
        update({ status: "done", note: canRun ? enter.current(program) : undefined });
      },
      (note) => update({ status: "stopped", note }),
    );
  }

  function stop(): void {
    stopWork.current();
    update({ status: "stopped", note: "Stopped before the report was complete." });
  }

  const isTesting = test?.status === "testing";
  const isStale = test !== undefined && test.code !== code;
  const { sort, correctness } = test?.report ?? {};
  const failure = correctness?.kind === "broken" && !isStale ? correctness.failure : undefined;
  let note = isStale ? "The code has changed since this report. Test it again." : test?.note;
  if (isTesting) note = "Testing…";

  return (
    <div role="group" aria-label="Your own sort">
      <div class="lab-own">
        <div class="lab-own-code">
          <div class="lab-own-editor">
            <Editor
              dormant
              label="Your sort"
              value={code}
              language={languageOfFile(FILES[language])}
              highlighted={starterLines && { source: STARTERS[language], lines: starterLines }}
              onChange={draft.change}
              onRun={() => start()}
              problem={failure?.line ? { line: failure.line, message: failure.message } : undefined}
              fill
            />
          </div>
          <div class="toolbar">
            <button
              type="button"
              class="button primary lab-test"
              onClick={isTesting ? stop : () => start()}
            >
              <Icon name={isTesting ? "stop" : "play"} />
              {isTesting ? "Stop" : "Test my sort"}
            </button>
            <button
              type="button"
              class="button quiet"
              aria-disabled={!draft.isEdited && !draft.undoReset}
              onClick={draft.isEdited ? draft.reset : draft.undoReset}
            >
              {!draft.isEdited && draft.undoReset ? "Undo reset" : "Reset"}
            </button>
            {isTesting && <progress aria-label="Tested" value={test.report.progress} />}
            <EmbedButton />
          </div>
        </div>
        <div class="lab-own-report" aria-live="polite">
          <div>
            {isTesting && language === "cpp" && <CompilerProgress onCancel={stop} />}
            {sort && <CallMade sort={sort} onChoose={start} />}
            <Findings
              report={test?.report}
              isTesting={isTesting}
              onStep={(input) => setReplay(sort?.call && sortRequest(sort, sort.call, input))}
            />
          </div>
          {note && <p class="notice">{note}</p>}
        </div>
      </div>
      {replay && <Replay request={replay} />}
    </div>
  );
}
