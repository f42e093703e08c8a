import type { JSX } from "preact";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import "./present-button.css";

function toolButton(label: string, icon: IconName, act: (button: Element) => void): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet icon-only present-button no-print"
      aria-label={label}
      title={label}
      onClick={(event) => act(event.currentTarget)}
    >
      <Icon name={icon} />
    </button>
  );
}

/** Copies the embed code of the cell that it is in. */
export function EmbedButton(): JSX.Element {
  return toolButton("Copy embed code", "embed", async (button) =>
    (await import("./EmbedDialog.tsx")).copyEmbedCode(button),
  );
}

/** Present and Copy embed code, for a cell that has no menu. */
export function CellButtons(): JSX.Element {
  async function present(button: Element): Promise<void> {
    const cell = button.closest<HTMLElement>(".cell");
    if (cell) (await import("./present.ts")).togglePresenting(cell);
  }
  return (
    <span class="present-buttons">
      {toolButton("Present", "expand", present)}
      <EmbedButton />
    </span>
  );
}
