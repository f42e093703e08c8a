import type { JSX } from "preact";
import { languageOf } from "../machine/request.ts";
import type { Outcome } from "../trace/outcome.ts";
import { CompilerProgress } from "./console/CompilerProgress.tsx";
import { Console } from "./console/Console.tsx";
import { Problems } from "./console/Problems.tsx";
import { Remarks } from "./console/Remarks.tsx";
import { WrittenFiles } from "./console/WrittenFiles.tsx";
import { handOnFocus } from "../ui/hand-on-focus.ts";
import type { Session } from "./session.ts";

/** What went wrong with the latest run, and what the reader can do about it. */
export function Report({ session }: { session: Session }): JSX.Element {
  const { playback, runner } = session;
  const outcome = session.outcome.value;
  const unrecorded = session.unrecorded.value;
  const strays = outcome?.warnings?.filter(({ step }) => step !== undefined) ?? [];
  // A stray index is the likely cause of a run that never ends, but an error has a place of its own.
  const problems =
    outcome?.status === "limit"
      ? [...strays, ...outcome.problems]
      : [...(outcome?.problems ?? []), ...strays];
  const isOnShow = outcome !== undefined && outcome === playback.outcome.value;
  const canRunOn = !unrecorded && problems.some((problem) => problem.canRunUntraced);
  const mainFile = session.request?.file;
  const mayCompile = runner.running.value && languageOf({ file: mainFile }) === "cpp";
  return (
    <div class="player-report" role="status">
      {mayCompile && <CompilerProgress onCancel={() => runner.stop()} />}
      {runner.failure.value && <p class="notice error">{runner.failure.value}</p>}
      {outcome?.status === "stopped" && (
        <p class="notice">You stopped the run before it finished.</p>
      )}
      {problems.length > 0 && (
        <Problems problems={problems} mainFile={mainFile} source={session.request?.source} />
      )}
      {problems.length > 0 && (isOnShow || canRunOn) && (
        <div class="player-offers">
          {isOnShow && (
            <button
              type="button"
              class="button"
              onClick={() => playback.seek(problems[0].step ?? "end")}
            >
              Show me where
            </button>
          )}
          {canRunOn && (
            <button
              type="button"
              class="button"
              ref={handOnFocus}
              aria-disabled={runner.running.value}
              onClick={() => runner.running.value || session.runUnrecorded()}
            >
              Carry on without recording
            </button>
          )}
        </div>
      )}
      {outcome && <Remarks outcome={outcome} mainFile={mainFile} />}
      <WrittenFiles outcome={outcome} />
      {unrecorded && <Unrecorded outcome={unrecorded} mainFile={mainFile} />}
    </div>
  );
}

const VERDICTS: Record<Outcome["status"], string> = {
  finished: "it finished.",
  error: "it ended with an error.",
  limit: "it still did not finish.",
  waiting: "it stopped to wait for input.",
  stopped: "it ran until you stopped it.",
};

function Unrecorded({ outcome, mainFile }: { outcome: Outcome; mainFile?: string }): JSX.Element {
  const { call, status, problems } = outcome;
  const result = call && brief(call.returned === undefined ? call.args[0] : call.returned);
  const lead = call?.returned === undefined ? "The input ended up as" : "It returned";
  return (
    <>
      <p class="notice">
        Without recording, {VERDICTS[status]} {result && `${lead} ${result}.`}
      </p>
      {problems.length > 0 && <Problems problems={problems} mainFile={mainFile} />}
      {outcome.output && (
        <Console output={outcome.output} typed={outcome.typed} label="Output without recording" />
      )}
    </>
  );
}

function brief(value: unknown): string {
  if (!Array.isArray(value))
    return typeof value === "object" || value === undefined ? "" : String(value);
  const items = value.slice(0, 20).map((item) => brief(item) || "…");
  return `[${items.join(", ")}${value.length > 20 ? ", …" : ""}]`;
}
