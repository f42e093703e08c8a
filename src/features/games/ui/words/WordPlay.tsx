import type { ComponentChildren, JSX } from "preact";
import type { Mark } from "../../rules/bird.ts";
import { lettersOf } from "../../rules/letters.ts";
import { MAX_KEYS } from "../../rules/words/word-game.ts";
import { Board, type Row } from "../frame/Board.tsx";
import { Entry } from "../frame/Entry.tsx";
import { focusOnClick } from "../frame/focus.ts";
import { Keyboard, keysOf } from "../frame/Keyboard.tsx";
import { Status } from "../frame/Status.tsx";
import type { WordController } from "./word-controller.ts";

interface Props {
  controller: WordController;
  rows: Row[];
  height: number;
  marks: Map<string, Mark>;
  status: string;
  /** Stands above the board. */
  children: ComponentChildren;
  note?: string;
}

/** The board, status line and keys of Bird and modWordle. */
export function WordPlay({
  controller,
  rows,
  height,
  marks,
  status,
  children,
  note,
}: Props): JSX.Element {
  const { length, standing } = controller;
  const alphabet = controller.game.value?.alphabet ?? "";
  const isOver = standing !== "playing";
  return (
    <div class="game-play" onClick={focusOnClick}>
      <div class="game-screen">
        {children}
        <Board length={length} rows={rows} height={height} isOver={isOver}>
          <Entry
            typist={controller}
            draft={controller.draft.value}
            length={length}
            isOver={isOver}
            needsDeviceKeys={lettersOf(alphabet).length >= MAX_KEYS}
          />
        </Board>
        <Status
          standing={standing}
          text={status}
          message={controller.message.value}
          spoken={rows.at(-1)?.spoken}
        />
        <Keyboard
          keys={keysOf(alphabet)}
          marks={marks}
          typist={controller}
          draft={controller.draft}
        />
      </div>
      <div class="game-note" aria-live="polite">
        {note && <p class="notice">{note}</p>}
      </div>
    </div>
  );
}
