import { useState } from "preact/hooks";
import { count } from "../../../trace/narration-words.ts";
import type { PracticeResult } from "../records.ts";

export interface Tally<Refused> {
  turn: number;
  mistakes: number;
  isOver: boolean;
  reply?: { lead: string; text: string; refused?: Refused };
  /** What to say once the round is over. */
  ending: string;
  /** A move that is shown to the reader counts as a mistake. */
  advance(isShown: boolean, text: string): void;
  refuse(refused: Refused, text: string): void;
}

/** How far a round of so many moves has got, and the reply to the latest. */
export function useTally<Refused>(
  moves: number,
  onFinish: (result: PracticeResult) => void,
): Tally<Refused> {
  const [turn, setTurn] = useState(0);
  const [mistakes, setMistakes] = useState(0);
  /** Whether the reader has made any move unaided. Watching a round is not doing it. */
  const [hasMoved, setHasMoved] = useState(false);
  const [reply, setReply] = useState<Tally<Refused>["reply"]>();
  return {
    turn,
    mistakes,
    isOver: turn === moves,
    reply,
    ending: hasMoved
      ? `Finished in ${count(moves, "move")}, with ${mistakes === 0 ? "no mistakes" : count(mistakes, "mistake")}.`
      : "That is the whole round. Start a new round, and make the moves yourself.",
    advance(isShown, text) {
      const total = mistakes + Number(isShown);
      setMistakes(total);
      setHasMoved(hasMoved || !isShown);
      setTurn(turn + 1);
      setReply({ lead: isShown ? "Like this." : "Yes.", text });
      if (turn + 1 === moves && (hasMoved || !isShown)) onFinish({ moves, mistakes: total });
    },
    refuse(refused, text) {
      setMistakes(mistakes + 1);
      setReply({ lead: "Not that.", text, refused });
    },
  };
}
