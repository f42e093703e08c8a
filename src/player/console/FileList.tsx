import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import "./console.css";
import "../cells.css";

const PREVIEW_LINES = 200;
const PREVIEW_CHARACTERS = 20_000;

interface Props {
  files?: Record<string, string>;
  label?: string;
  /** Buttons for the file that is open. */
  actions?: (name: string) => ComponentChildren;
}

/** By default, the only files that a cell's program can read. Each opens to show its text. */
export function FileList(props: Props): JSX.Element | null {
  const { files = {}, label = "Files it can read", actions } = props;
  const [chosen, setChosen] = useState<string>();
  const names = Object.keys(files);
  if (names.length === 0) return null;
  const open = names.find((name) => name === chosen);
  const text = open === undefined ? "" : files[open];
  const lines = text.split("\n");
  const shown = text.slice(0, PREVIEW_CHARACTERS).split("\n").slice(0, PREVIEW_LINES);
  const rest = lines.length - shown.length;
  const preview = shown.join("\n");
  return (
    <div class="cell-files">
      <div class="toolbar">
        <span class="label">{label}</span>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            class="button quiet"
            aria-expanded={name === open}
            onClick={() => setChosen(name === open ? undefined : name)}
          >
            {name}
          </button>
        ))}
        {open !== undefined && actions && <span class="cell-file-actions">{actions(open)}</span>}
      </div>
      {open !== undefined && (
        <pre key={open} class="console" role="group" aria-label={open} tabIndex={0}>
          {preview}
          {text === "" && <span class="console-note">It is empty.</span>}
          {preview !== text && (
            <span class="console-note">{rest > 0 ? `\nand ${rest} more lines` : "\nand more"}</span>
          )}
        </pre>
      )}
    </div>
  );
}
