import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { checkAnswer, type Verdict } from "../rules/checker.ts";
import { CompilerProgress, compilerStatus } from "../../../player/console/CompilerProgress.tsx";
import { workerRunner } from "../../../player/runner.ts";
import { SaveStatus } from "../../../ui/backup/SaveStatus.tsx";
import { handOnFocus } from "../../../ui/hand-on-focus.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { FailureView } from "./FailureView.tsx";
import { loadChecks } from "./load-checks.ts";
import type { PanelProps } from "./types.ts";

const STATUS = { passed: "Passed", failed: "Failed", skipped: "Not tried yet" };

interface Props extends Pick<PanelProps, "data" | "code" | "view" | "onReport"> {
  /** The code to check. */
  action: { code: string };
  onVerdict: (passed: boolean) => void;
}

export function CheckPanel({ data, action, code, view, onReport, onVerdict }: Props): JSX.Element {
  // A string says why there is no verdict.
  const [verdict, setVerdict] = useState<Verdict | string>();
  const stopper = useRef(new AbortController()).current;

  useEffect(() => {
    let shown = true;
    const runner = workerRunner(stopper.signal);
    async function judge(): Promise<Verdict> {
      const checks = await loadChecks(data.id);
      const result = await checkAnswer(data, checks, action.code, runner);
      onVerdict(result.passed);
      return result;
    }
    void judge()
      .catch((error: Error) =>
        stopper.signal.aborted
          ? "Stopped before the end."
          : `Your answer could not be checked. ${error.message}`,
      )
      .then((result) => {
        if (!shown) return;
        setVerdict(result);
        if (typeof result === "string") return onReport({ announcement: result });
        const { failure } = result;
        if (!failure) return onReport({ announcement: "Every check passes." });
        const { problem, place, warnings = [], mistake } = failure;
        const why = [failure, ...warnings, mistake].map((each) => each?.message).join(" ");
        onReport({
          announcement: `Not yet. ${why.replaceAll("`", "")}`,
          found: { problems: problem && !place ? [problem] : [], warnings },
        });
      });
    return () => {
      shown = false;
      stopper.abort();
    };
  }, []);

  if (typeof verdict === "string") return <p class="exercise-note">{verdict}</p>;
  if (!verdict) {
    const phase = data.language === "cpp" ? compilerStatus.value?.phase : undefined;
    if (phase && phase !== "compiling")
      return <CompilerProgress onCancel={() => stopper.abort()} />;
    return (
      <div class="toolbar">
        <span class="label">{phase ? "Compiling…" : "Checking…"}</span>
        <button class="button" ref={handOnFocus} onClick={() => stopper.abort()}>
          <Icon name="stop" /> Stop
        </button>
      </div>
    );
  }
  return (
    <div class={verdict.passed ? "exercise-verdict passed" : "exercise-verdict"}>
      <div class="exercise-summary">
        <p class="exercise-headline">{verdict.passed ? "Every check passes." : "Not yet."}</p>
        <ul class="exercise-checks">
          {verdict.checks.map(({ name, status }) => (
            <li key={name} class={status}>
              {status !== "skipped" && <Icon name={status === "passed" ? "check" : "close"} />}
              <span class="visually-hidden">{STATUS[status]}: </span>
              {name}
            </li>
          ))}
        </ul>
        {code !== action.code && <p class="label">You have changed the code since this check.</p>}
        <p class="exercise-save-status">
          <SaveStatus />
        </p>
      </div>
      {verdict.failure && <FailureView failure={verdict.failure} view={view} />}
    </div>
  );
}
