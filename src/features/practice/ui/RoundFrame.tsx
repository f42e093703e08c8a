import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Prose } from "../../../player/console/Prose.tsx";
import { LazyPlayer } from "../../../player/LazyPlayer.tsx";
import { EmbedButton } from "../../../player/share/CellButtons.tsx";
import type { ViewName } from "../../../player/views/registry.ts";
import { count } from "../../../trace/narration-words.ts";
import type { Trace } from "../../../trace/trace.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { Tally } from "./use-tally.ts";

interface Props {
  tally: Tally<unknown>;
  prompt: ComponentChildren;
  target?: number;
  /** The board. */
  children: ComponentChildren;
  /** A button that makes a move. */
  action?: ComponentChildren;
  trace: Trace;
  view?: ViewName;
  onShow: () => void;
  onAgain: () => void;
}

/** What stands round every task's board: the prompt, the reply, the buttons and the run. */
export function RoundFrame(props: Props): JSX.Element {
  const { turn, mistakes, isOver, reply, ending } = props.tally;
  const [stepping, setStepping] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  // The button that began the round, or that ended it, has gone and taken the focus with it.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    const next = isOver ? ".primary" : "button[tabindex='0']";
    root.current?.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }, [isOver]);

  return (
    <div ref={root}>
      <div class="practice-status">
        <span>{isOver ? "The round is over." : props.prompt}</span>
        {props.target !== undefined && (
          <span class="practice-target">
            target <b>{props.target}</b>
          </span>
        )}
      </div>
      {props.children}
      <div class="practice-reply" role="status">
        {reply && (
          <p key={turn + mistakes} class={reply.refused ? "notice warning" : "notice success"}>
            <b>{reply.lead}</b> <Prose text={reply.text} /> {isOver && <b>{ending}</b>}
          </p>
        )}
      </div>
      <div class="practice-actions no-print">
        {!isOver && props.action}
        {!isOver && (
          <button type="button" class="button quiet" onClick={props.onShow}>
            Show me
          </button>
        )}
        <button
          type="button"
          class={isOver ? "button primary" : "button quiet"}
          onClick={props.onAgain}
        >
          <Icon name="restart" /> New round
        </button>
        {isOver && (
          <button
            type="button"
            class="button quiet"
            aria-expanded={stepping}
            onClick={() => setStepping(!stepping)}
          >
            Step through it
          </button>
        )}
        <span class="practice-tally">
          {count(turn, "move")}, {count(mistakes, "mistake")}
        </span>
        <EmbedButton />
      </div>
      {stepping && (
        <div class="practice-run">
          <LazyPlayer trace={props.trace} view={props.view} />
        </div>
      )}
    </div>
  );
}
