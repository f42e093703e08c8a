import type { JSX } from "preact";
import type { ViewName } from "../../../player/views/registry.ts";
import type { Trace } from "../../../trace/trace.ts";
import type { PracticeResult } from "../records.ts";
import { describeMove, objection } from "../rules/judge.ts";
import type { Round } from "../rules/round.ts";
import { TASKS, type TaskName } from "../rules/tasks.ts";
import { Board } from "./Board.tsx";
import { cardsOf, mergeUnderWay } from "./cards.ts";
import { RoundFrame } from "./RoundFrame.tsx";
import { useTally } from "./use-tally.ts";

interface Props {
  task: TaskName;
  round: Round;
  trace: Trace;
  onFinish: (result: PracticeResult) => void;
  onAgain: () => void;
}

const MOVES = {
  swap: { picks: 2, prompt: "Pick the two values that swap next." },
  insert: { picks: 2, prompt: "Pick the value that moves next, then the place where it goes." },
  probe: { picks: 1, prompt: "Pick the card to turn over next." },
  take: { picks: 1, prompt: "Pick the value that goes into the buffer next." },
};

const VIEWS: Partial<Record<TaskName, ViewName>> = { heapify: "heap", merge: "calls" };

/** One round of an algorithm, from its first move to its last. */
export function Attempt({ task, round, trace, onFinish, onAgain }: Props): JSX.Element {
  const tally = useTally<number[]>(round.moves.length, onFinish);
  const { turn, isOver, reply } = tally;
  const { move } = TASKS[task];
  const advance = (isShown: boolean) => tally.advance(isShown, describeMove(task, round, turn));
  function play(picks: number[]): void {
    const text = objection(task, round, turn, picks);
    if (text === undefined) advance(false);
    else tally.refuse(picks, text);
  }
  const giveUp = move === "probe" && (
    <button type="button" class="button" onClick={() => play([])}>
      It is not there
    </button>
  );
  return (
    <RoundFrame
      tally={tally}
      prompt={MOVES[move].prompt}
      target={round.target}
      action={giveUp}
      trace={trace}
      view={VIEWS[task]}
      onShow={() => advance(true)}
      onAgain={onAgain}
    >
      <Board
        cards={cardsOf(task, round, turn, reply?.refused)}
        isTree={task === "heapify"}
        merge={mergeUnderWay(round, turn)}
        picksPerMove={isOver ? 0 : MOVES[move].picks}
        onMove={play}
      />
    </RoundFrame>
  );
}
