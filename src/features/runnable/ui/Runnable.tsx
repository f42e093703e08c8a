import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { languageOf, type RunRequest } from "../../../machine/request.ts";
import type { Outcome } from "../../../trace/outcome.ts";
import { languageOfFile } from "../../../player/code/language.ts";
import type { Highlighted } from "../../../player/code/use-highlighted.ts";
import { CompilerProgress } from "../../../player/console/CompilerProgress.tsx";
import { Console } from "../../../player/console/Console.tsx";
import { Problems } from "../../../player/console/Problems.tsx";
import { Remarks } from "../../../player/console/Remarks.tsx";
import { WrittenFiles } from "../../../player/console/WrittenFiles.tsx";
import { Editor } from "../../../player/editor/Editor.tsx";
import type { Caret } from "../../../player/editor/props.ts";
import type { PlayerProps } from "../../../player/Player.tsx";
import { freshChance, useCellRunner } from "../../../player/runner.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { CellMenu } from "../../../player/share/CellMenu.tsx";
import { FileList } from "../../../player/console/FileList.tsx";
import { LazyPlayer } from "../../../player/LazyPlayer.tsx";
import { ResetButton } from "../../../player/editor/ResetButton.tsx";
import { underlinesIn } from "../../../player/editor/underlines.ts";
import { useDraft } from "../../../player/editor/use-draft.ts";
import "../../../player/cells.css";

interface Props extends Pick<PlayerProps, "view" | "options" | "height"> {
  /** Course-wide, and for ever: edits are saved under it. */
  id: string;
  label: string;
  request: RunRequest & { file: string };
  highlighted: Highlighted;
  /** The height of the console, in lines. */
  rows: number;
}

const ENDINGS: Partial<Record<Outcome["status"], string>> = {
  finished: "Finished.",
  stopped: "Stopped before it finished.",
  waiting: "Waiting for input.",
};

/** A program to run and change, with a console. Input is taken by replaying with one more line. */
export function Runnable({ id, label, request, highlighted, rows, ...player }: Props): JSX.Element {
  const draft = useDraft(id, request.source);
  const runner = useCellRunner();
  const root = useRef<HTMLDivElement>(null);
  const asked = useRef<RunRequest>();
  const [outcome, setOutcome] = useState<Outcome>();
  const [stepped, setStepped] = useState<RunRequest>();
  const [caret, setCaret] = useState<Caret>();
  const running = runner.running.value;
  const isCurrent = asked.current?.source === draft.code;

  const run = async (next: RunRequest): Promise<void> => {
    asked.current = next;
    const result = await runner.run({ ...next, trace: false });
    if (!result) return;
    const hadFocus = root.current?.contains(document.activeElement);
    setOutcome(result);
    // The field for input comes and goes with the run, and the focus should not be left nowhere.
    const wanted =
      result.status === "waiting" ? ".console-field" : next.input?.length && ".console";
    if (hadFocus && wanted) {
      setTimeout(() => root.current?.querySelector<HTMLElement>(wanted)?.focus());
    }
  };
  const freshRequest = (): RunRequest => ({ ...request, ...freshChance(), source: draft.code });
  const start = (): void => {
    setStepped(undefined);
    setOutcome(undefined);
    void run(freshRequest());
  };
  const answer = (line: string): void => {
    const last = asked.current;
    if (last) void run({ ...last, input: [...(last.input ?? []), line] });
  };
  const clear = (): void => {
    runner.cancel();
    setOutcome(undefined);
    setStepped(undefined);
  };
  const shownRequest = (): RunRequest => (isCurrent && asked.current) || freshRequest();
  const toggleStepping = (): void => setStepped(stepped ? undefined : shownRequest());
  const edit = (): void => {
    setStepped(undefined);
    setCaret({ line: 1, column: 1 });
  };

  const problems = [...(outcome?.problems ?? []), ...(outcome?.warnings ?? [])];
  const status = running
    ? "Running…"
    : outcome && !isCurrent
      ? "The code has changed since this run."
      : outcome && ENDINGS[outcome.status];
  return (
    <div ref={root} class={stepped ? "cell" : "cell narrow"} role="group" aria-label={label}>
      <div class="cell-code" hidden={stepped !== undefined}>
        <Editor
          dormant
          language={languageOfFile(request.file)}
          label={`Code of ${request.file}`}
          value={draft.code}
          onChange={draft.change}
          onRun={start}
          focusAt={caret}
          modules={request.modules}
          highlighted={highlighted}
          problem={isCurrent ? problems.find(({ file }) => file === request.file) : undefined}
          underlines={outcome && isCurrent ? underlinesIn(outcome, request.file) : undefined}
        />
      </div>
      {stepped && (
        <LazyPlayer
          {...player}
          shareable
          request={stepped}
          highlighted={{ [request.file]: highlighted }}
        />
      )}
      <div class="toolbar cell-actions no-print needs-script">
        <button
          type="button"
          class="button primary cell-run"
          data-present={stepped ? undefined : "forward"}
          data-reveal={stepped || isCurrent ? undefined : "forward"}
          onClick={running ? () => runner.stop() : start}
        >
          <Icon name={running ? "stop" : "play"} />
          {running ? "Stop" : "Run"}
        </button>
        <button type="button" class="button quiet" onClick={edit}>
          Edit
        </button>
        <button
          type="button"
          class="button quiet"
          aria-pressed={stepped !== undefined}
          onClick={toggleStepping}
        >
          Step through
        </button>
        <ResetButton draft={draft} onReset={clear} />
        {!stepped && (
          <CellMenu
            run={() => ({ view: player.view, options: player.options, request: shownRequest() })}
          />
        )}
      </div>
      <div class="cell-result" hidden={stepped !== undefined}>
        <Console
          output={outcome?.output ?? ""}
          typed={outcome?.typed}
          onInput={outcome?.status === "waiting" ? answer : undefined}
          rows={rows}
          placeholder={
            outcome ? "Nothing was printed." : running ? "" : "Press Run to see the output."
          }
        />
        <div class="cell-status" role="status">
          {running && languageOf(request) === "cpp" && (
            <CompilerProgress onCancel={() => runner.stop()} />
          )}
          {runner.failure.value && <p class="notice error">{runner.failure.value}</p>}
          {problems.length > 0 && (
            <Problems problems={problems} mainFile={request.file} source={draft.code} />
          )}
          {outcome && <Remarks outcome={outcome} mainFile={request.file} />}
          <WrittenFiles outcome={outcome} />
          <span>{status}</span>
        </div>
      </div>
      <FileList files={request.files} />
    </div>
  );
}
