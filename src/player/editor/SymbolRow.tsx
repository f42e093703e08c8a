import type { JSX, RefObject } from "preact";
import type { Language } from "../code/language.ts";
import { applyEdit, indent, typed } from "./text-edits.ts";

const SYMBOLS: Record<Language, string[]> = {
  ts: [...'()[]{};=<>+-*/!&|:."'],
  cpp: `; ( ) { } << >> " = [ ] < > * & -> :: + - / % ! | ' # \\ _`.split(" "),
};

interface Props {
  area: RefObject<HTMLTextAreaElement>;
  language: Language;
}

/** The keys that a phone's keyboard hides. The style sheet shows them on touch screens only. */
export function SymbolRow({ area, language }: Props): JSX.Element {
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
      {SYMBOLS[language].map((symbol) => (
        <button key={symbol} type="button" onClick={() => press(symbol)}>
          {symbol}
        </button>
      ))}
    </div>
  );
}
