import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Tiles } from "./Tiles.tsx";

export interface Row {
  /** The row in words, for a screen reader. */
  spoken: string;
  picture: ComponentChildren;
}

interface Props {
  length: number;
  rows: Row[];
  /** How many rows show at once. Further ones scroll, so that the keys below never move. */
  height: number;
  isOver: boolean;
  /** The row that is being played. */
  children: ComponentChildren;
}

export function Board({ length, rows, height, isOver, children }: Props): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const used = rows.length + (isOver ? 0 : 1);
  const blanks = Math.max(0, height - used);
  useLayoutEffect(() => {
    board.current?.scrollTo({ top: used > height ? board.current.scrollHeight : 0 });
  }, [used, height]);

  return (
    <div
      class="game-board"
      style={`--rows:${height}`}
      ref={board}
      role="group"
      aria-label="Board"
      tabIndex={used > height ? 0 : undefined}
    >
      <ol aria-label="Guesses">
        {rows.map((row, i) => (
          <li class="game-row" key={i}>
            <span class="visually-hidden">{row.spoken}</span>
            {row.picture}
          </li>
        ))}
      </ol>
      {children}
      {Array.from({ length: blanks }, (_, i) => (
        <div class="game-row" key={`blank ${i}`}>
          <Tiles length={length} />
        </div>
      ))}
    </div>
  );
}
