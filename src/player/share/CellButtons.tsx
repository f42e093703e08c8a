import type { JSX } from "preact";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { togglePresenting } from "../present/start.ts";
import { copyEmbedCode } from "./EmbedDialog.tsx";
import "./present-button.css";

function toolButton(
  label: string,
  icon: IconName,
  act: (button: Element) => void,
  style = "",
): JSX.Element {
  return (
    <button
      type="button"
      class={`button quiet icon-only present-button no-print ${style}`}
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
  return toolButton("Copy embed code", "embed", copyEmbedCode, "for-instructors");
}

/** Present and Copy embed code, for a cell that has no menu. */
export function CellButtons(): JSX.Element {
  function present(button: Element): void {
    const cell = button.closest<HTMLElement>(".cell");
    if (cell) togglePresenting(cell);
  }
  return (
    <span class="present-buttons">
      {toolButton("Present", "expand", present)}
      <EmbedButton />
    </span>
  );
}
