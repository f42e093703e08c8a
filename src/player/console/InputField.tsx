import type { JSX, RefObject } from "preact";
import { handOnFocus } from "../../ui/hand-on-focus.ts";
import { splitLines } from "../code/escape.ts";

interface Props {
  field: RefObject<HTMLInputElement>;
  onInput: (line: string) => void;
  onEndInput?: () => void;
}

/** Where a waiting program is given its lines. */
export function InputField({ field, onInput, onEndInput }: Props): JSX.Element {
  function take(): string {
    const text = field.current?.value ?? "";
    if (field.current) field.current.value = "";
    return text;
  }

  function end(): void {
    const last = take();
    if (last !== "") onInput(last);
    onEndInput?.();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const ends = onEndInput && event.ctrlKey && event.key.toLowerCase() === "d";
    if (event.isComposing || (event.key !== "Enter" && !ends)) return;
    event.preventDefault();
    if (ends) end();
    else onInput(take());
  }

  // A field would run the lines together. A terminal enters each, and leaves the rest to finish.
  function onPaste(event: ClipboardEvent & { currentTarget: HTMLInputElement }): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const text = value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0);
    const lines = splitLines(text);
    event.currentTarget.value = lines.pop() ?? "";
    for (const line of lines) onInput(line);
  }

  return (
    <>
      <input
        ref={field}
        class="console-field"
        aria-label="Program input"
        placeholder="type, then Enter"
        autocomplete="off"
        autocapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      {onEndInput && (
        <button
          type="button"
          class="link-button console-end"
          title="Ctrl+D. The program then meets the end of the file."
          ref={handOnFocus}
          onClick={end}
        >
          End input
        </button>
      )}
    </>
  );
}
