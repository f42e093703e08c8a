import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PracticeResult } from "../records.ts";
import { count } from "../../../trace/narration-words.ts";
import { describeMove, objection } from "../rules/judge.ts";
import type { Round } from "../rules/round.ts";
import { TASKS, type TaskName } from "../rules/tasks.ts";
import type { Trace } from "../../../trace/trace.ts";
import { LazyPlayer } from "../../../player/LazyPlayer.tsx";
import { EmbedButton } from "../../../player/share/CellButtons.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Board } from "./Board.tsx";
import { cardsOf } from "./cards.ts";

interface Props {
  task: TaskName;
  round: Round;
  trace: Trace;
  onFinish: (result: PracticeResult) => void;
  onAgain: () => void;
}

const PROMPTS = {
  swap: "Pick the two values that swap next.",
  insert: "Pick the value that moves next, then the place where it goes.",
  probe: "Pick the card to turn over next.",
};

/** One round, from its first move to its last. */
export function Attempt({ task, round, trace, onFinish, onAgain }: Props): JSX.Element {
  const [turn, setTurn] = useState(0);
  const [mistakes, setMistakes] = useState(0);
  /** Whether the reader has made any move unaided. Watching a round is not doing it. */
  const [hasMoved, setHasMoved] = useState(false);
  const [reply, setReply] = useState<{ lead: string; text: string; refused?: number[] }>();
  const [stepping, setStepping] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const { move } = TASKS[task];
  const moves = round.moves.length;
  const isOver = turn === moves;

  // The button that began the round, or that ended it, has gone and taken the focus with it.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    const next = root.current?.querySelector<HTMLElement>(isOver ? ".primary" : "[tabindex='0']");
    next?.focus({ preventScroll: true });
  }, [isOver]);

  const advance = (isShown: boolean): void => {
    const total = mistakes + Number(isShown);
    setMistakes(total);
    setHasMoved(hasMoved || !isShown);
    setTurn(turn + 1);
    setReply({ lead: isShown ? "Like this." : "Yes.", text: describeMove(task, round, turn) });
    if (turn + 1 === moves && (hasMoved || !isShown)) onFinish({ moves, mistakes: total });
  };
  const play = (picks: number[]): void => {
    const text = objection(task, round, turn, picks);
    if (text === undefined) return advance(false);
    setMistakes(mistakes + 1);
    setReply({ lead: "Not that.", text, refused: picks });
  };
  const ending = hasMoved
    ? `Finished in ${count(moves, "move")}, with ${mistakes === 0 ? "no mistakes" : count(mistakes, "mistake")}.`
    : "That is the whole round. Deal again, and make the moves yourself.";
  return (
    <div ref={root}>
      <div class="practice-status">
        <span>{isOver ? "The round is over." : PROMPTS[move]}</span>
        {round.target !== undefined && (
          <span class="practice-target">
            target <b>{round.target}</b>
          </span>
        )}
      </div>
      <Board
        cards={cardsOf(task, round, turn, reply?.refused)}
        isTree={task === "heapify"}
        picksPerMove={isOver ? 0 : move === "probe" ? 1 : 2}
        onMove={play}
      />
      <div class="practice-reply" role="status">
        {reply && (
          <p key={turn + mistakes} class={reply.refused ? "notice warning" : "notice success"}>
            <b>{reply.lead}</b> {reply.text} {isOver && <b>{ending}</b>}
          </p>
        )}
      </div>
      <div class="practice-actions no-print">
        {!isOver && move === "probe" && (
          <button type="button" class="button" onClick={() => play([])}>
            It is not there
          </button>
        )}
        {!isOver && (
          <button type="button" class="button quiet" onClick={() => advance(true)}>
            Show me
          </button>
        )}
        <button type="button" class={isOver ? "button primary" : "button quiet"} onClick={onAgain}>
          <Icon name="restart" /> Deal again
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
          <LazyPlayer trace={trace} view={task === "heapify" ? "heap" : undefined} />
        </div>
      )}
    </div>
  );
}
