import type { JSX } from "preact";
import { callText } from "../rules/calling.ts";
import type { EntryChoice, Sort } from "../rules/sorts.ts";
import { Choose } from "./Choose.tsx";

interface Props {
  sort: Sort;
  onChoose: (entry: EntryChoice) => void;
}

/** The call that a report is about, and the program's other sorts, if it has any. */
export function CallMade({ sort, onChoose }: Props): JSX.Element | null {
  const { entry } = sort;
  const hasOthers = entry !== undefined && entry.among.length > 1;
  if (!sort.call && !hasOthers) return null;
  return (
    <div class="lab-call">
      {sort.call && (
        <p>
          Called as <code>{callText(sort.call)}</code>
        </p>
      )}
      {hasOthers && (
        <Choose
          label="Function"
          options={Object.fromEntries(entry.among.map((name) => [name, name]))}
          value={entry.name}
          onChange={(name) => onChoose({ ...entry, name })}
        />
      )}
    </div>
  );
}
