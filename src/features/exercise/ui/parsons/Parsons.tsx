import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Prose } from "../../../../player/console/Prose.tsx";
import { Icon, type IconName } from "../../../../ui/Icon.tsx";
import { useLazy } from "../../../../ui/use-lazy.ts";
import { assemble, shapeProblem } from "../../rules/parsons/puzzle.ts";
import { Board } from "./Board.tsx";
import type { PuzzleProps } from "./types.ts";
import { useOrder } from "./use-order.ts";
import "../exercise.css";
import "./parsons.css";

interface Props extends PuzzleProps {
  onVerdict?: (passed: boolean, lines: string[]) => void;
  /** The end of the row of buttons. */
  menu?: ComponentChildren;
  /** What to offer under the verdict on a program that passes. */
  onward?: (code: string) => ComponentChildren;
}

/** A press of Check, with the program as it then stood. */
interface Attempt {
  number: number;
  lines: string[];
  code: string;
}

const NOT_LOADED = "The checks did not load. Your lines are kept: reload to try again.";

/** The lines are judged by the exercise's checks, so any order that works passes. */
export function Parsons({ id, data, puzzle, view, onVerdict, menu, onward }: Props): JSX.Element {
  const order = useOrder(id, puzzle);
  const { lines, selected } = order;
  const code = assemble(puzzle, lines);
  const [attempt, setAttempt] = useState<Attempt>();
  const [hasPassed, setHasPassed] = useState(false);
  const [verdict, setVerdict] = useState("");
  const problem = attempt && shapeProblem(attempt.lines);
  const { module, failed } = useLazy(() => import("../CheckPanel.tsx"), !!attempt && !problem);
  const note = problem ?? (failed ? NOT_LOADED : undefined);

  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), [attempt, verdict]);

  function check(): void {
    setAttempt({ number: (attempt?.number ?? 0) + 1, lines, code });
    setHasPassed(false);
    setVerdict("");
  }

  const tool = (label: string, icon: IconName, isOff: boolean, act: () => void): JSX.Element => (
    <button
      type="button"
      class="button icon-only"
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={act}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="puzzle-work">
      <Board puzzle={puzzle} order={order} />
      <div class="toolbar no-print needs-script">
        <button type="button" class="button primary" onClick={check}>
          Check
        </button>
        <span class="puzzle-tools">
          {tool("Move the line up", "chevron-up", selected <= 0, () =>
            order.put(selected, selected - 1),
          )}
          {tool("Move the line down", "chevron-down", selected === lines.length - 1, () =>
            order.put(selected, selected + 1),
          )}
          {tool("Take the line out", "close", selected < 0, () => order.remove(selected))}
        </span>
        <button
          type="button"
          class="button quiet"
          aria-disabled={!order.undo && lines.length === 0}
          onClick={order.undo ?? order.clear}
        >
          {order.undo ? "Undo" : "Reset"}
        </button>
        {menu}
      </div>
      <p class="visually-hidden" role="status">
        {order.announcement}
      </p>
      <p class="visually-hidden" role="status">
        <span key={attempt?.number}>{note?.replaceAll("`", "") ?? verdict}</span>
      </p>
      {attempt && (!problem || attempt.code === code) && (
        <div class="exercise-panel no-print" ref={panel}>
          {note || !module ? (
            <p class="exercise-note">
              <Prose text={note ?? "Loading…"} />
            </p>
          ) : (
            <module.CheckPanel
              key={attempt.number}
              data={data}
              view={view}
              action={attempt}
              code={code}
              onReport={({ announcement }) => setVerdict(announcement)}
              onVerdict={(passed) => {
                setHasPassed(passed);
                onVerdict?.(passed, attempt.lines);
              }}
            />
          )}
          {hasPassed && onward?.(attempt.code)}
        </div>
      )}
    </div>
  );
}
