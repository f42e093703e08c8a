import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ANSWER_FILE } from "../../exercises/exercise.ts";
import { checkFileSize, decodeText } from "../../library/decode-text.ts";
import { startRun } from "../../machine/browser.ts";
import type { RunRequest } from "../../machine/request.ts";
import type { Outcome } from "../../trace/outcome.ts";
import { Console } from "../console/Console.tsx";
import { Problems } from "../console/Problems.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Stepping } from "./Stepping.tsx";
import type { PanelProps } from "./types.ts";

type Files = Record<string, string>;

const ENDINGS: Record<Outcome["status"], string> = {
  finished: "Finished.",
  waiting: "Waiting for input.",
  stopped: "Stopped.",
  error: "Ended with an error.",
  limit: "Cut short.",
};

/** Plays the student's program without recording. Any turn can then be replayed and stepped. */
export function RunPanel(
  props: PanelProps & { files: Files; onFiles: (files: Files) => void },
): JSX.Element {
  const { data, action, files, view, onReport } = props;
  const [chance] = useState({ seed: Math.floor(Math.random() * 2 ** 31), now: Date.now() });
  const [input, setInput] = useState<string[]>([]);
  const [outcome, setOutcome] = useState<Outcome>();
  const [running, setRunning] = useState<{ stop(): void }>();
  const [stepped, setStepped] = useState<RunRequest>();
  const [turn, setTurn] = useState(0);
  const [error, setError] = useState<string>();
  const request = useMemo(
    () => ({
      source: action.code,
      file: ANSWER_FILE,
      modules: data.modules,
      files,
      input,
      ...chance,
    }),
    [files, input],
  );

  useEffect(() => {
    let shown = true;
    const run = startRun({ ...request, trace: false });
    setRunning(run);
    run.done
      .then((ended) => {
        if (!shown) return;
        setOutcome(ended);
        onReport({ announcement: ENDINGS[ended.status], problem: ended.problems[0] });
      })
      .catch(({ message }: Error) => setError(`The program could not be run. ${message}`))
      .finally(() => shown && setRunning(undefined));
    return () => {
      shown = false;
      run.stop();
    };
  }, [request]);

  async function addFile(file: File): Promise<void> {
    try {
      checkFileSize(file.size);
      props.onFiles({
        ...files,
        [file.name]: decodeText(new Uint8Array(await file.arrayBuffer())),
      });
      setError(undefined);
    } catch (cause) {
      setError(`Cannot read ${file.name}: ${(cause as Error).message}.`);
    }
  }

  const silent = outcome?.status === "finished" && !outcome.output;
  const ending = silent ? "Finished, and printed nothing." : outcome && ENDINGS[outcome.status];
  const step = (inputs: number): void =>
    setStepped({ ...request, recordFrom: inputs > 0 ? { inputs } : undefined });
  return (
    <>
      <Console
        output={outcome?.output ?? ""}
        typed={outcome?.typed}
        rows={input.length > 0 || outcome?.status === "waiting" ? 12 : 5}
        onInput={outcome?.status === "waiting" ? (line) => setInput([...input, line]) : undefined}
      />
      {outcome && <Problems problems={outcome.problems} mainFile={ANSWER_FILE} />}
      {error && (
        <p class="exercise-note" role="alert">
          {error}
        </p>
      )}
      <div class="toolbar">
        <button class="button" onClick={() => (running ? running.stop() : step(turn))}>
          <Icon name={running ? "stop" : "forward"} /> {running ? "Stop" : "Step through this run"}
        </button>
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
                from input {at + 1}: {line.slice(0, 20)}
              </option>
            ))}
          </select>
        )}
        <span class="label">{running ? "Running…" : ending}</span>
        {Object.keys(files).length > 0 && (
          <span class="exercise-extras">
            <span class="label">Files: {Object.keys(files).join(", ")}</span>
            <FileButton class="button quiet" onFiles={([file]) => void addFile(file)}>
              Add your own
            </FileButton>
          </span>
        )}
      </div>
      {stepped && <Stepping request={stepped} view={view} label="Your run" />}
    </>
  );
}
