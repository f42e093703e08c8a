import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Menu } from "../player/Menu.tsx";
import { presentItem, shareItems } from "./menu-items.ts";
import type { RunToShare } from "./share-run.ts";

export interface RunMenuProps {
  run: () => Omit<RunToShare, "step">;
}

/** The menu of a cell that has no player of its own. */
export function RunMenu({ run }: RunMenuProps): JSX.Element {
  const inside = useRef<HTMLDivElement>(null);
  const cell = () =>
    inside.current?.closest<HTMLElement>("[data-cell]") ??
    inside.current?.closest<HTMLElement>(".cell");
  return (
    <div ref={inside}>
      <Menu items={[presentItem(cell), ...shareItems(() => ({ ...run(), step: 0 }), cell)]} />
    </div>
  );
}
