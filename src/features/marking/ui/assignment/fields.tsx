import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readAmount } from "../../rules/class/changes.ts";
import type { Student } from "../../rules/gradebook/gradebook.ts";

interface AmountProps {
  label: string;
  /** The instructor's figure. */
  value?: number;
  /** What counts while the field is empty. */
  otherwise?: number;
  after?: string;
  onChange: (value: number | undefined) => void;
}

/** Saves as it is typed in. Emptying it takes the change back. */
export function AmountField({
  label,
  value,
  otherwise,
  after,
  onChange,
}: AmountProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const isWrong = !!typed?.trim() && readAmount(typed) === undefined;
  function type(text: string): void {
    setTyped(text);
    if (!text.trim() || readAmount(text) !== undefined) onChange(readAmount(text));
  }
  return (
    <label class="marks-amount">
      <span>{label}</span>
      <input
        class="field"
        inputMode="decimal"
        autocomplete="off"
        value={typed ?? value ?? ""}
        placeholder={String(otherwise ?? "")}
        aria-invalid={isWrong}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => isWrong || setTyped(undefined)}
      />
      <span role={isWrong ? "alert" : undefined}>
        {isWrong ? "Type a number, such as 7.5" : after}
      </span>
    </label>
  );
}

interface ChooserProps {
  label: string;
  /** The likeliest first. */
  students: Student[];
  onChoose: (id: string) => void;
}

/** With a button, as a closed list changes its value at each arrow key. */
export function StudentChooser({ label, students, onChoose }: ChooserProps): JSX.Element {
  const [id, setId] = useState("");
  const chosen = students.some((student) => student.id === id) ? id : "";
  return (
    <span class="marks-chooser no-print">
      <select
        class="select"
        aria-label={label}
        value={chosen}
        onChange={(event) => setId(event.currentTarget.value)}
      >
        <option value="">Choose a student</option>
        {students.map((student) => (
          <option key={student.id} value={student.id}>
            {student.name} ({student.id})
          </option>
        ))}
      </select>
      <button
        type="button"
        class="button"
        aria-disabled={!chosen}
        onClick={() => chosen && onChoose(chosen)}
      >
        Give them the mark
      </button>
    </span>
  );
}
