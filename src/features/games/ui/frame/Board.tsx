import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Tiles } from "./Tiles.tsx";

export interface Row {
  /** The row in words, for a screen reader. */
  spoken: string;
  picture: ComponentChildren;
}

interface Props {
  length: number;
  rows: Row[];
  /** How many rows show at once, given room. Further ones scroll, so that the keys below never move. */
  height: number;
  isOver: boolean;
  /** The row that is being played. */
  children: ComponentChildren;
}

export function Board({ length, rows, height, isOver, children }: Props): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const used = rows.length + (isOver ? 0 : 1);
  const blanks = Math.max(0, height - used);
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return;
    const showLastRow = (): void => {
      element.scrollTop = element.scrollHeight;
      setScrolls(element.scrollTop > 0);
    };
    showLastRow();
    const resizes = new ResizeObserver(showLastRow);
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [used, length]);

  return (
    <div
      class="game-board"
      style={`--rows:${height}`}
      ref={board}
      role="group"
      aria-label="Board"
      tabIndex={scrolls ? 0 : undefined}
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
      <div class="game-blanks">
        {Array.from({ length: blanks }, (_, i) => (
          <div class="game-row" key={`blank ${i}`}>
            <Tiles length={length} />
          </div>
        ))}
      </div>
    </div>
  );
}
