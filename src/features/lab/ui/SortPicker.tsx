import type { JSX } from "preact";
import { MOST_SORTS, type Entrant } from "../rules/settings.ts";
import { OWN_NAME, SORT_IDS, SORTS } from "../rules/sorts.ts";

interface Props {
  chosen: Entrant[];
  onChange: (chosen: Entrant[]) => void;
  offersOwn: boolean;
  open: boolean;
}

export function SortPicker({ chosen, onChange, offersOwn, open }: Props): JSX.Element {
  const choices: Entrant[] = offersOwn || chosen.includes("own") ? [...SORT_IDS, "own"] : SORT_IDS;
  const isFull = chosen.length >= MOST_SORTS;
  return (
    <details class="lab-picker" open={open}>
      <summary>
        Choose sorts{" "}
        <span class="label">
          {chosen.length} chosen, up to {MOST_SORTS}
        </span>
      </summary>
      <div role="group" aria-label="Sorts">
        {choices.map((id) => {
          const isChosen = chosen.includes(id);
          return (
            <label key={id}>
              <input
                type="checkbox"
                autocomplete="off"
                checked={isChosen}
                disabled={isFull && !isChosen}
                onChange={() =>
                  onChange(isChosen ? chosen.filter((other) => other !== id) : [...chosen, id])
                }
              />
              {id === "own" ? OWN_NAME : SORTS[id].name}
            </label>
          );
        })}
      </div>
    </details>
  );
}
