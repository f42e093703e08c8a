import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Menu, type MenuAction } from "../Menu.tsx";
import { embedItems, lessonItems, presentItem, shareItems } from "./menu-items.ts";
import type { RunToShare } from "./share-run.ts";
import "../cells.css";

interface Props {
  /** What there is to share, if the cell has a program. */
  run?: () => Omit<RunToShare, "step">;
  /** The cell's own, after those of every cell. */
  items?: MenuAction[];
}

/** The menu of a cell that has no player of its own. */
export function CellMenu({ run, items = [] }: Props): JSX.Element {
  const [inside, setInside] = useState<HTMLElement | null>(null);
  const cell = () =>
    inside?.closest<HTMLElement>("[data-cell]") ?? inside?.closest<HTMLElement>(".cell");
  return (
    <div ref={setInside} class="cell-menu no-print">
      <Menu
        items={[
          presentItem(cell),
          ...lessonItems(cell),
          ...(run ? shareItems(() => ({ ...run(), step: 0 }), cell) : []),
          ...embedItems(cell),
          ...items,
        ]}
      />
    </div>
  );
}
