import type { JSX } from "preact";
import { faultOf, MAX_CALLS, tidy } from "../rules/entries.ts";

export function callsFault(text: string): string | undefined {
  const fault = tidy(text) ? faultOf(text, MAX_CALLS) : "the box is empty";
  return fault && `Number of calls: ${fault}.`;
}

interface Props {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

export function CallsField({ label, value, onChange }: Props): JSX.Element {
  return (
    <input
      class="field mono calls-amount"
      aria-label={label}
      aria-invalid={callsFault(value) !== undefined}
      inputMode="numeric"
      autocomplete="off"
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
