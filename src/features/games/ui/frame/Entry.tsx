import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { charactersOf, counted } from "../../rules/letters.ts";
import { Tiles } from "./Tiles.tsx";

export interface Typist {
  /** Takes the whole text of the guess so far, and gives back what it kept. */
  type(text: string): string;
  submit(): void;
}

interface Props {
  typist: Typist;
  draft: string;
  length: number;
  isOver: boolean;
  /** Calls up a phone's own keyboard, for lists with more letters than the game has keys. */
  needsDeviceKeys?: boolean;
}

/**
 * The row being typed. A real, transparent text field lies over its tiles, so focus, shortcuts,
 * pasting, dead keys and input methods are all the browser's own.
 */
export function Entry({ typist, draft, length, isOver, needsDeviceKeys }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const isComposing = useRef(false);
  const letters = charactersOf(draft);

  // Writing to the field in the middle of a composition would cancel it.
  function show(text: string): void {
    const field = input.current;
    if (field && !isComposing.current && field.value !== text) field.value = text;
  }
  useLayoutEffect(() => show(draft), [draft]);

  return (
    <form
      class={isOver ? "game-entry visually-hidden" : "game-entry game-row"}
      onSubmit={(event) => {
        event.preventDefault();
        typist.submit();
      }}
    >
      <Tiles length={length} letters={letters} caret={Math.min(letters.length, length - 1)} />
      {letters.length > length && (
        <span class="game-surplus" style={`--length:${length}`} aria-hidden="true">
          +{letters.length - length}
        </span>
      )}
      <input
        class="game-input"
        ref={input}
        aria-label={`Your guess, ${counted(length, "letter")}`}
        readOnly={isOver}
        tabIndex={isOver ? -1 : undefined}
        inputMode={needsDeviceKeys ? "text" : "none"}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        onInput={(event) => {
          isComposing.current = event instanceof InputEvent && event.isComposing;
          show(typist.type(event.currentTarget.value));
        }}
        onCompositionEnd={(event) => {
          isComposing.current = false;
          show(typist.type(event.currentTarget.value));
        }}
        onClick={({ currentTarget: field }) => (field.selectionStart = field.value.length)}
        onFocus={({ currentTarget: field }) => (field.selectionStart = field.value.length)}
        onKeyDown={(event) => {
          // The caret cannot be seen, so it stays at the end.
          const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey && !event.isComposing;
          if (isPlain && /^(ArrowLeft|ArrowUp|Home)$/.test(event.key)) event.preventDefault();
          if (event.key === "Enter" && event.repeat) event.preventDefault();
        }}
      />
    </form>
  );
}
