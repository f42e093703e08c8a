import type { JSX } from "preact";
import { useState } from "preact/hooks";
import "./console.css";
import "../cells.css";

const PREVIEW_LINES = 200;

/** The only files that a cell's program can read. Each opens to show its text. */
export function FileList({ files = {} }: { files?: Record<string, string> }): JSX.Element | null {
  const [open, setOpen] = useState<string>();
  const names = Object.keys(files);
  if (names.length === 0) return null;
  const lines = open === undefined ? [] : files[open].split("\n");
  const rest = lines.length - PREVIEW_LINES;
  return (
    <div class="cell-files">
      <div class="toolbar">
        <span class="label">Files it can read</span>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            class="button quiet"
            aria-expanded={name === open}
            onClick={() => setOpen(name === open ? undefined : name)}
          >
            {name}
          </button>
        ))}
      </div>
      {open !== undefined && (
        <pre key={open} class="console" role="group" aria-label={open} tabIndex={0}>
          {lines.slice(0, PREVIEW_LINES).join("\n")}
          {rest > 0 && <span class="console-note">{`\nand ${rest} more lines`}</span>}
        </pre>
      )}
    </div>
  );
}
