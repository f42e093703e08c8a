import type { JSX, RefObject } from "preact";
import { applyEdit, indent, typed } from "./text-edits.ts";

const SYMBOLS = [...'()[]{};=<>+-*/!&|:."'];

/** The keys that a phone's keyboard hides. The style sheet shows them on touch screens only. */
export function SymbolRow({ area }: { area: RefObject<HTMLTextAreaElement> }): JSX.Element {
  function press(symbol?: string): void {
    const field = area.current;
    if (field) applyEdit(field, symbol ? typed(field, symbol) : indent(field, 1));
  }

  return (
    // Taking the focus would close the keyboard.
    <div
      class="editor-symbols"
      role="group"
      aria-label="Symbols"
      onMouseDown={(event) => event.preventDefault()}
    >
      <button type="button" onClick={() => press()}>
        Tab
      </button>
      {SYMBOLS.map((symbol) => (
        <button key={symbol} type="button" onClick={() => press(symbol)}>
          {symbol}
        </button>
      ))}
    </div>
  );
}
