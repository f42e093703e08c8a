import { useEffect, useState } from "preact/hooks";
import { canCoach, type Advice } from "../../rules/mastermind/coach.ts";
import type { Shape, Turn } from "../../rules/mastermind/rules.ts";
import { messageOf, Remote } from "../../../../machine/remote.ts";
import { gameWorker } from "../frame/worker.ts";
import type { CoachApi } from "./coach.worker.ts";

const coach = new Remote<CoachApi>(
  gameWorker(() => new Worker(new URL("./coach.worker.ts", import.meta.url), { type: "module" })),
);

/** The coach's answer for this very position. It is empty until that arrives, and over the limit. */
export function useAdvice(shape: Shape, turns: Turn[]): { advice?: Advice; problem?: string } {
  const { size, letters } = shape;
  const position = JSON.stringify([size, letters, turns]);
  const [answer, setAnswer] = useState<{ position: string; advice?: Advice; problem?: string }>();
  useEffect(() => {
    if (!canCoach(shape)) return;
    coach.call("advise", { size, letters }, turns).then(
      (advice) => setAnswer({ position, advice }),
      (error) => setAnswer({ position, problem: messageOf(error) }),
    );
  }, [position]);
  return answer?.position === position ? answer : {};
}
