import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RunRequest } from "../../../machine/request.ts";
import { DAYS, type CallRow } from "../records.ts";
import type { Outcome } from "../../../trace/outcome.ts";
import { CompilerProgress } from "../../../player/console/CompilerProgress.tsx";
import { Console } from "../../../player/console/Console.tsx";
import { Problems } from "../../../player/console/Problems.tsx";
import { Prose } from "../../../player/console/Prose.tsx";
import { Player } from "../../../player/Player.tsx";
import { freshChance, useCellRunner } from "../../../player/runner.ts";
import { handOnFocus } from "../../../ui/hand-on-focus.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { Press } from "../rules/functions.ts";
import { findingOf, requestOf, type Finding } from "./own-run.ts";

interface Props {
  press: Press;
  exercise: { title: string; href: string };
  /** As they are now, which may not be as they were at the press. */
  rows: CallRow[];
  onRows: (rows: CallRow[], what: string) => void;
}

const OPTIONS = { columns: DAYS.map((name) => name.slice(0, 3)) };
const EDITED = "The table was changed while your code ran, so it has been left alone.";

/** What came of one press. Stepping works on a copy, and only Run changes the table. */
export function OwnRun(props: Props): JSX.Element {
  const { press, exercise } = props;
  const runner = useCellRunner();
  const [stepped, setStepped] = useState<RunRequest>();
  const [ended, setEnded] = useState<{ outcome: Outcome; finding?: Finding }>();
  const now = useRef(props);
  now.current = props;

  async function run(): Promise<void> {
    const chance = freshChance();
    const { source } = press;
    let ownNumbers: unknown;
    if (press.language === "typescript") {
      const top = await runner.run({ source, ...chance, trace: false, read: ["phoneNumbers"] });
      if (!top) return;
      if (top.status !== "finished")
        return setEnded({ outcome: top, finding: findingOf(press, top) });
      ownNumbers = top.variables.phoneNumbers;
    }
    const request = { ...requestOf(press, ownNumbers), ...chance };
    // In C++, `main` would have seeded `rand`, and it is not run.
    if (press.language === "cpp" && request.call) request.call.seed = chance.seed;
    if (press.steps) return setStepped(request);
    const outcome = await runner.run({ ...request, trace: false });
    if (!outcome) return;
    let finding = findingOf(press, outcome);
    if (finding?.rows) {
      const isEdited = JSON.stringify(now.current.rows) !== JSON.stringify(press.rows);
      if (isEdited) finding = { message: EDITED, isAmiss: true };
      else now.current.onRows(finding.rows, "Your code changed the counts.");
    }
    setEnded({ outcome, finding });
  }
  useEffect(() => void run(), []);

  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.scrollIntoView({ block: "nearest" }), [stepped, ended]);

  const { outcome, finding } = ended ?? {};
  const output = outcome?.output.slice(outcome.outputBefore);
  const hasProblems = outcome !== undefined && outcome.problems.length > 0;
  return (
    <div class="calls-run" ref={root}>
      {stepped && (
        <Player request={stepped} view="grid" options={OPTIONS} label={`Your ${press.name}`} />
      )}
      {output && <Console output={output} />}
      <div role="status">
        {hasProblems && <Problems problems={outcome.problems} />}
        {finding && (
          <p class={`notice calls-note ${finding.isAmiss ? "warning" : "success"}`}>
            <Prose text={finding.message} />
          </p>
        )}
        {(hasProblems || finding?.isAmiss) && (
          <p class="calls-note">
            This is your code from <a href={exercise.href}>{exercise.title}</a>. You can change it
            there.
          </p>
        )}
        {runner.failure.value && <p class="notice error calls-note">{runner.failure.value}</p>}
      </div>
      {runner.running.value && <CompilerProgress onCancel={() => runner.stop()} />}
      {runner.running.value && (
        <div class="toolbar">
          <button class="button" ref={handOnFocus} onClick={() => runner.stop()}>
            <Icon name="stop" /> Stop
          </button>
          <span class="label">Running…</span>
        </div>
      )}
    </div>
  );
}
