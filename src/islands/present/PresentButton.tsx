import type { JSX } from "preact";
import { Icon } from "../ui/Icon.tsx";
import "./present-button.css";

/** Presents the cell that it is in, for a cell that has no menu. */
export function PresentButton(): JSX.Element {
  async function present({ target }: Event): Promise<void> {
    const cell = (target as Element).closest<HTMLElement>(".cell");
    if (cell) (await import("./present.ts")).togglePresenting(cell);
  }
  return (
    <button
      type="button"
      class="button quiet icon-only present-button no-print"
      aria-label="Present"
      title="Present"
      onClick={present}
    >
      <Icon name="expand" />
    </button>
  );
}
