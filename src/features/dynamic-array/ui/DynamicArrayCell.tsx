import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import { LazyPlayer } from "../../../player/LazyPlayer.tsx";
import { Prose } from "../../../player/console/Prose.tsx";
import { CellButtons } from "../../../player/share/CellButtons.tsx";
import { InLanguage } from "../../../ui/InLanguage.tsx";
import { useLanguageAmong } from "../../../ui/use-language.ts";
import { BlockRows } from "./BlockRows.tsx";
import type { Moment } from "../rules/moments.ts";
import { pressOf, MOST_SLOTS, type Field, type Operation } from "../rules/presses.ts";
import { usePresses } from "./use-presses.ts";
import "./dynamic-array.css";

interface DynamicArrayCellProps {
  label: string;
  languages: LanguageName[];
  /** The program that made the array as it first stands, and the result of running it. */
  opening: string[];
  first: Moment;
  nextValue: number;
  operations: Operation[];
}

const CLICKER: Record<string, string | undefined> = { push: "forward", pop: "back" };

/** Each field stands before the buttons that first need it. */
const GROUPS: { field?: Field; operations: Operation[]; neededBy?: Operation[] }[] = [
  { field: "value", operations: ["push", "pop"], neededBy: ["push", "insert", "set"] },
  { field: "index", operations: ["insert", "remove", "get", "set"] },
  { field: "capacity", operations: ["reserve"] },
  { operations: ["shrink", "copy", "dispose"] },
];

export function DynamicArrayCell({
  label,
  languages,
  opening,
  first,
  nextValue,
  operations,
}: DynamicArrayCellProps): JSX.Element {
  // More than it has, or the first press of `reserve` would do nothing.
  const roomier = Math.min(MOST_SLOTS, Math.max(8, 2 * first.capacity));
  const start = { value: String(nextValue), index: "0", capacity: String(roomier) };
  const [fields, setFields] = useState(start);
  const [invalid, setInvalid] = useState<Field>();
  const [showsCode, setShowsCode] = useState(false);
  const language = useLanguageAmong(languages);
  const presses = usePresses(opening, first, language);
  const { moment, trace, error } = presses;
  const offered = (list: Operation[]): Operation[] =>
    list.filter((each) => operations.includes(each));

  function press(operation: Operation): void {
    const result = pressOf(operation, fields, language);
    setInvalid("field" in result ? result.field : undefined);
    if ("error" in result) return presses.refuse(result.error);
    presses.press(result);
    // Different values can be told apart as they are copied.
    if (GROUPS[0].neededBy?.includes(operation)) {
      setFields({ ...fields, value: String((Number(fields.value) + 1) % 1000) });
    }
  }

  function reset(): void {
    presses.reset();
    setFields(start);
    setInvalid(undefined);
    setShowsCode(false);
  }
  // The presses so far were lines of the other language.
  useLayoutEffect(() => reset, [language]);

  return (
    <section class="cell vector" aria-label={label}>
      <div class="toolbar vector-controls">
        {GROUPS.map(({ field, operations: group, neededBy = group }) => (
          <div key={field} class="vector-group">
            {field && offered(neededBy).length > 0 && (
              <label class="label">
                {field}{" "}
                <input
                  class="field mono"
                  inputMode="numeric"
                  autocomplete="off"
                  value={fields[field]}
                  aria-invalid={invalid === field}
                  onInput={({ currentTarget }) =>
                    setFields({ ...fields, [field]: currentTarget.value })
                  }
                />
              </label>
            )}
            {offered(group).map((operation) => (
              <button
                key={operation}
                type="button"
                class={operation === "push" ? "button primary" : "button"}
                data-present={CLICKER[operation]}
                onClick={() => press(operation)}
              >
                {operation === "dispose" ? (
                  <InLanguage offered={languages} typescript="dispose" cpp="delete" />
                ) : (
                  operation
                )}
              </button>
            ))}
          </div>
        ))}
      </div>
      <BlockRows moment={moment} />
      <div class="toolbar vector-foot">
        <p class={error ? "vector-caption notice error" : "vector-caption"} aria-hidden="true">
          <Prose text={error ?? moment.caption} />
        </p>
        <p class="visually-hidden" role="status">
          {error ??
            (presses.settled &&
              `${moment.caption} Size ${moment.size}, capacity ${moment.capacity}.`.replaceAll(
                "`",
                "",
              ))}
        </p>
        <button
          type="button"
          class="button"
          disabled={!trace}
          aria-expanded={Boolean(showsCode && trace)}
          onClick={() => setShowsCode(!showsCode)}
        >
          {showsCode && trace ? "Hide the code" : "Step through the code"}
        </button>
        <button type="button" class="button quiet" onClick={reset}>
          Start again
        </button>
        <CellButtons />
      </div>
      {showsCode && trace && (
        <div class="vector-player">
          <LazyPlayer
            trace={trace}
            view="memory"
            height={26}
            label="The code behind the last press"
          />
        </div>
      )}
    </section>
  );
}
