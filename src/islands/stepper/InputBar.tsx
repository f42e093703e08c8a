import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { isAscending, parseTarget, parseValues, writeValues } from "../../trace/parse-input.ts";
import { warmUpMachine } from "../player/runner.ts";
import type { CellInput, InputRules } from "./input.ts";

interface Props {
  /** The last good input. */
  input: CellInput;
  rules: InputRules;
  onChange: (input: CellInput) => void;
}

type Field = "values" | "target";

function textsOf({ values, target }: CellInput): Record<Field, string> {
  return { values: writeValues(values), target: writeValues(target === undefined ? [] : [target]) };
}

/** A reader's own values, taken on Enter or on leaving the field. */
export function InputBar({ input, rules, onChange }: Props): JSX.Element {
  const id = useId();
  const [texts, setTexts] = useState(textsOf(input));
  const [error, setError] = useState<{ field: Field; text: string }>();
  useLayoutEffect(() => {
    setTexts(textsOf(input));
    setError(undefined);
  }, [input]);

  const commit = (): void => {
    const values = parseValues(texts.values, rules.kind);
    if ("error" in values) return setError({ field: "values", text: values.error });
    const target = input.target === undefined ? undefined : parseTarget(texts.target, rules.kind);
    if (target && "error" in target) return setError({ field: "target", text: target.error });
    setError(undefined);
    const next = { values: values.values, target: target?.value };
    if (JSON.stringify(textsOf(next)) !== JSON.stringify(textsOf(input))) onChange(next);
  };
  const sort = (): void =>
    onChange({ ...input, values: input.values.toSorted((a, b) => (a < b ? -1 : Number(a > b))) });

  const field = (name: Field, label: string): JSX.Element => (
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
        onFocus={warmUpMachine}
        onInput={({ currentTarget: { value } }) => setTexts((old) => ({ ...old, [name]: value }))}
        onBlur={commit}
        onKeyDown={(event) => event.key === "Enter" && commit()}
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
          <p class="notice error">{error.text} The last good input is still in use.</p>
        ) : (
          rules.sorted &&
          !isAscending(input.values) && (
            <p class="notice warning">
              This input is not sorted, so the search may miss.{" "}
              <button type="button" class="link-button" onClick={sort}>
                Sort it
              </button>
            </p>
          )
        )}
      </div>
    </>
  );
}
