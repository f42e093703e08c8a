import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useHighlighted } from "../../../../player/code/use-highlighted.ts";
import type { Trace } from "../../../../trace/trace.ts";
import type { PracticeResult } from "../../records.ts";
import { arrowObjection, changedBoxes, type Arrows, type Line } from "../../rules/pointers.ts";
import { bodyOf } from "../../rules/program-body.ts";
import { RoundFrame } from "../RoundFrame.tsx";
import { useTally } from "../use-tally.ts";
import { ArrowBoard } from "./ArrowBoard.tsx";
import "../../../../player/code/code.css";
import "./pointers.css";

interface Props {
  source: string;
  trace: Trace;
  lines: Line[];
  onFinish: (result: PracticeResult) => void;
  onAgain: () => void;
}

/** One program, from its first pointer to its last line. */
export function PointerAttempt({ source, trace, lines, onFinish, onAgain }: Props): JSX.Element {
  const tally = useTally<string>(lines.length, onFinish);
  const { turn, isOver, reply } = tally;
  const [drawn, setDrawn] = useState<Arrows>({});
  const body = bodyOf(source);
  const html = useHighlighted(body.lines.join("\n"), undefined, "cpp");
  const last = lines[lines.length - 1];
  const line = lines[turn] ?? last;
  const picture = isOver ? line.after : line.before;
  const arrows = { ...picture.arrows, ...drawn };
  const textOf = ({ number }: Line): string => body.lines[number - body.firstLine];

  function advance(isShown: boolean): void {
    const next = lines[turn + 1];
    tally.advance(isShown, line.sentence + (next ? ` Next: \`${textOf(next)}\`` : ""));
    setDrawn({});
  }

  function check(): void {
    const objection = arrowObjection(line, arrows);
    if (objection) tally.refuse(objection.pointer, objection.text);
    else advance(false);
  }

  return (
    <RoundFrame
      tally={tally}
      prompt="Draw the arrows as they are after the marked line, then press Check."
      action={
        <button type="button" class="button primary" onClick={check}>
          Check
        </button>
      }
      trace={trace}
      view="memory"
      onShow={() => advance(true)}
      onAgain={onAgain}
    >
      <div class="pointer-round">
        <pre class="code" tabIndex={0} role="group" aria-label="The program">
          <code style={`counter-set:line ${body.firstLine - 1}`}>
            {html.map((text, at) => (
              <span
                key={at}
                class="code-line"
                aria-current={!isOver && body.firstLine + at === line.number ? "step" : undefined}
                dangerouslySetInnerHTML={{ __html: text }}
              />
            ))}
          </code>
        </pre>
        <ArrowBoard
          label={isOver ? "The pointers" : `The pointers after ${textOf(line)}`}
          pointers={Object.keys(line.after.arrows)}
          room={Object.keys(last.after.arrows).length}
          boxes={picture.boxes}
          arrows={arrows}
          redrawn={Object.keys(drawn).filter((name) => drawn[name] !== picture.arrows[name])}
          changed={turn > 0 ? changedBoxes(lines[turn - 1]).map(({ name }) => name) : []}
          refused={reply?.refused}
          onDraw={isOver ? undefined : (pointer, box) => setDrawn({ ...drawn, [pointer]: box })}
        />
      </div>
    </RoundFrame>
  );
}
