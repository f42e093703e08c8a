import type { JSX } from "preact";

interface Props<Key extends string> {
  label: string;
  /** The text of each option, by its value. */
  options: Record<Key, string>;
  value: Key;
  onChange: (value: Key) => void;
}

export function Choose<Key extends string>(props: Props<Key>): JSX.Element {
  return (
    <label class="lab-choose">
      <span class="label">{props.label}</span>
      <select
        class="select"
        autocomplete="off"
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Key)}
      >
        {Object.entries<string>(props.options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
