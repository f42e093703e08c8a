import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Menu } from "../Menu.tsx";
import { embedItems, presentItem, shareItems } from "./menu-items.ts";
import type { RunToShare } from "./share-run.ts";

export interface RunMenuProps {
  run: () => Omit<RunToShare, "step">;
}

/** The menu of a cell that has no player of its own. */
export function RunMenu({ run }: RunMenuProps): JSX.Element {
  const [inside, setInside] = useState<HTMLElement | null>(null);
  const cell = () =>
    inside?.closest<HTMLElement>("[data-cell]") ?? inside?.closest<HTMLElement>(".cell");
  return (
    <div ref={setInside}>
      <Menu
        items={[
          presentItem(cell),
          ...shareItems(() => ({ ...run(), step: 0 }), cell),
          ...embedItems(cell),
        ]}
      />
    </div>
  );
}
