import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Parsons } from "./Parsons.tsx";
import type { ColouredPuzzle, PuzzleProps } from "./types.ts";

interface Props extends Omit<PuzzleProps, "puzzle"> {
  url: string;
  /** Puts code in the editor, in a way that the student can undo. */
  onUse: (code: string) => void;
}

/** An exercise's last hint. Solving it passes nothing: the student takes the code to the editor. */
export function HintPuzzle({ url, onUse, ...props }: Props): JSX.Element {
  const [puzzle, setPuzzle] = useState<ColouredPuzzle | "missing">();
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    fetch(url)
      .then((response) => (response.ok ? response.json() : "missing"))
      .then(setPuzzle, () => setPuzzle("missing"));
  }, []);
  useEffect(() => root.current?.scrollIntoView({ block: "nearest" }), [puzzle]);

  const onward = (code: string): JSX.Element => (
    <div class="toolbar puzzle-onward">
      <button type="button" class="button" onClick={() => onUse(code)}>
        Put it in the editor
      </button>
      <span class="label">
        The exercise is passed only when you press Check there. Undo brings back your own code.
      </span>
    </div>
  );
  return (
    <div ref={root} role="group" aria-label="Puzzle">
      {typeof puzzle === "object" ? (
        <Parsons {...props} puzzle={puzzle} onward={onward} />
      ) : (
        <p class="exercise-note" role="status">
          {puzzle ? "The puzzle did not load. Close the hint, and open it again." : "Loading…"}
        </p>
      )}
    </div>
  );
}
