import type { ComponentChildren, JSX, Ref } from "preact";
import { useId, useImperativeHandle, useLayoutEffect, useRef, useState } from "preact/hooks";
import { textsOf, type CellInput, type InputFault, type InputTexts } from "./input.ts";

interface Props {
  /** The last good input. */
  input: CellInput;
  /** Takes what was typed, or says why not. */
  onCommit: (texts: InputTexts) => InputFault | undefined;
  onFocus: () => void;
  /** Commits on demand, since a tap on a button does not always take the focus from a field. */
  commitRef: Ref<() => void>;
  /** A remark on the input in use. */
  children: ComponentChildren;
}

/** A reader's own values, taken on Enter or on leaving the field. */
export function InputBar({ input, onCommit, onFocus, commitRef, children }: Props): JSX.Element {
  const id = useId();
  const [texts, setTexts] = useState(textsOf(input));
  const [error, setError] = useState<InputFault>();
  const committed = useRef(texts);
  const given = useRef(input);
  useLayoutEffect(() => {
    if (given.current === input) return;
    given.current = input;
    // The fields show how the input was read, unless the reader has gone on typing.
    const isTyping = texts !== committed.current;
    committed.current = textsOf(input);
    if (!isTyping) setTexts(committed.current);
    setError(undefined);
  }, [input]);

  const commit = (): void => {
    if (texts === committed.current) return;
    committed.current = texts;
    setError(onCommit(texts));
  };
  useImperativeHandle(commitRef, () => commit);
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    // Input that was refused is tried again, as the code may have been edited to take it.
    if (key === "Enter" && error) committed.current = { ...texts };
    if (key === "Enter") commit();
  };

  const field = (name: keyof InputTexts, label: string): JSX.Element => (
    <>
      <label class="label" for={`${id}-${name}`}>
        {label}
      </label>
      <input
        id={`${id}-${name}`}
        class={`field mono stepper-${name}`}
        value={texts[name]}
        aria-invalid={error?.field === name}
        aria-describedby={id}
        autocomplete="off"
        autocapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onFocus={onFocus}
        onInput={({ currentTarget: { value } }) => setTexts((old) => ({ ...old, [name]: value }))}
        onBlur={commit}
        onKeyDown={onKeyDown}
      />
    </>
  );
  return (
    <>
      <div class="player-bar">
        {field("values", "Input")}
        {input.target !== undefined && field("target", "Target")}
      </div>
      <div id={id} class="stepper-remark" role="status">
        {error ? (
          <p class="notice error">{error.error} The last good input is still in use.</p>
        ) : (
          children
        )}
      </div>
    </>
  );
}
