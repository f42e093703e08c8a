import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ANSWER_FILES } from "../rules/exercise.ts";
import type { RunRequest } from "../../../machine/request.ts";
import type { Outcome } from "../../../trace/outcome.ts";
import { CompilerProgress, compilerStatus } from "../../../player/console/CompilerProgress.tsx";
import { Console } from "../../../player/console/Console.tsx";
import { Problems } from "../../../player/console/Problems.tsx";
import { Remarks } from "../../../player/console/Remarks.tsx";
import { WrittenFiles } from "../../../player/console/WrittenFiles.tsx";
import { freshChance, useCellRunner } from "../../../player/runner.ts";
import { FileButton } from "../../../ui/FileButton.tsx";
import { handOnFocus } from "../../../ui/hand-on-focus.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { addOwnFile, ownFiles } from "./own-files.ts";
import { Stepping } from "./Stepping.tsx";
import type { PanelProps } from "./types.ts";

const ENDINGS: Record<Outcome["status"], string> = {
  finished: "Finished.",
  waiting: "Waiting for input.",
  stopped: "Stopped.",
  error: "Ended with an error.",
  limit: "Cut short.",
};

/** Plays the student's program without recording. Any turn can then be replayed and stepped. */
export function RunPanel({ data, action, view, onReport, onLocate }: PanelProps): JSX.Element {
  const files = useMemo(() => ({ ...data.files, ...ownFiles.value }), [ownFiles.value]);
  const [chance] = useState(freshChance);
  const [input, setInput] = useState<string[]>([]);
  const [inputEnds, setInputEnds] = useState<true>();
  const [outcome, setOutcome] = useState<Outcome>();
  const runner = useCellRunner();
  const running = runner.running.value;
  const box = useRef<HTMLDivElement>(null);
  const [stepped, setStepped] = useState<RunRequest>();
  const [turn, setTurn] = useState(0);
  const [note, setNote] = useState<string>();
  const file = ANSWER_FILES[data.language];
  const isCpp = data.language === "cpp";
  const request = useMemo(
    () => ({
      source: action.code,
      file,
      modules: data.modules,
      files,
      input,
      inputEnds,
      ...chance,
    }),
    [files, input, inputEnds],
  );

  useEffect(() => {
    void runner.run({ ...request, trace: false }).then((ended) => {
      if (!ended) return;
      setOutcome(ended);
      onReport({ announcement: ENDINGS[ended.status], found: ended });
    });
  }, [request]);

  // The field for input comes and goes with the run, and the focus should follow it.
  useEffect(() => {
    const waiting = outcome?.status === "waiting";
    if (!waiting && (input.length === 0 || document.activeElement !== document.body)) return;
    box.current?.querySelector<HTMLElement>(waiting ? ".console-field" : ".console")?.focus();
  }, [outcome?.status]);

  // What was typed so far answered a game with other words, so the program starts again.
  async function addFile(own: File): Promise<void> {
    try {
      await addOwnFile(own);
    } catch (error) {
      return setNote((error as Error).message);
    }
    setInput([]);
    setInputEnds(undefined);
    setTurn(0);
    setStepped(undefined);
    setNote(`Your program can now read ${own.name}, and has started again.`);
    box.current?.querySelector<HTMLElement>(".console-field")?.focus();
  }

  function type(line: string): void {
    setNote(undefined);
    setInput((before) => [...before, line]);
  }

  const silent = outcome?.status === "finished" && !outcome.output;
  const ending = silent ? "Finished, and printed nothing." : ENDINGS[outcome?.status ?? "stopped"];
  const step = (inputs: number): void =>
    setStepped({ ...request, recordFrom: inputs > 0 ? { inputs } : undefined });
  const phase = running && isCpp ? compilerStatus.value?.phase : undefined;
  if (phase && phase !== "compiling") return <CompilerProgress onCancel={() => runner.stop()} />;
  const isCompiled = outcome?.problems[0]?.kind !== "syntax";
  // The compiler's warnings are remarks on the code. TypeScript's tell of this run.
  const problems = [...(outcome?.problems ?? []), ...(isCpp ? [] : (outcome?.warnings ?? []))];
  const told = {
    mainFile: file,
    onLocate: isCpp && Object.keys(data.modules).length === 0 ? onLocate : undefined,
  };
  return (
    <div ref={box}>
      {isCompiled && (
        <Console
          output={outcome?.output ?? ""}
          typed={outcome?.typed}
          rows={input.length > 0 || outcome?.status === "waiting" ? 14 : 5}
          onInput={outcome?.status === "waiting" ? type : undefined}
          onEndInput={isCpp ? () => setInputEnds(true) : undefined}
        />
      )}
      {outcome && <Problems {...told} problems={problems} source={request.source} />}
      {outcome && isCpp && <Remarks {...told} outcome={outcome} />}
      <WrittenFiles outcome={outcome} />
      {(note ?? runner.failure.value) && (
        <p class="exercise-note" role="alert">
          {note ?? runner.failure.value}
        </p>
      )}
      <div class="toolbar">
        {(running || isCompiled) && (
          <button
            class="button"
            ref={handOnFocus}
            onClick={() => (running ? runner.stop() : step(turn))}
          >
            <Icon name={running ? "stop" : "forward"} />{" "}
            {running ? "Stop" : "Step through this run"}
          </button>
        )}
        {input.length > 0 && (
          <select
            class="select"
            aria-label="Where to start stepping"
            value={turn}
            onChange={({ currentTarget }) => {
              setTurn(currentTarget.selectedIndex);
              if (stepped) step(currentTarget.selectedIndex);
            }}
          >
            <option value={0}>from the start</option>
            {input.map((line, at) => (
              <option key={at} value={at + 1}>
                from input {at + 1}: {line.slice(0, 20) || "(an empty line)"}
              </option>
            ))}
          </select>
        )}
        <span class="label">{phase ? "Compiling…" : running ? "Running…" : ending}</span>
        {Object.keys(data.files).length > 0 && (
          <span class="exercise-extras">
            <span class="label">Files: {Object.keys(files).join(", ")}</span>
            <FileButton class="button quiet" onFiles={([own]) => void addFile(own)}>
              Add your own
            </FileButton>
          </span>
        )}
      </div>
      {stepped && <Stepping request={stepped} view={view} label="Your run" />}
    </div>
  );
}
