import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { CellButtons } from "../../../player/share/CellButtons.tsx";
import type { GrowthResultsProps } from "./GrowthResults.tsx";
import { LARGEST_STEP, MOST_PUSHES } from "../rules/growth-rules.ts";
import "./growth.css";

/** `children` are the charts as built, which stand in until a control is used. */
type GrowthCellProps = GrowthResultsProps & { children?: ComponentChildren };

const TABS = ["+1", "+k", "×1.5", "×2", "Your rule"];
const FIELDS = [
  { name: "step", label: "k", most: LARGEST_STEP },
  { name: "pushes", label: "Pushes", most: MOST_PUSHES },
] as const;

export function GrowthCell({ children, ...start }: GrowthCellProps): JSX.Element {
  const [settings, setSettings] = useState(start);
  const [texts, setTexts] = useState({ step: String(start.step), pushes: String(start.pushes) });
  const [loaded, setLoaded] = useState<typeof import("./GrowthResults.tsx")>();
  const [error, setError] = useState<{ message: string; name?: string }>();

  function change(changes: Partial<GrowthResultsProps>): void {
    setSettings((now) => ({ ...now, ...changes }));
    import("./GrowthResults.tsx").then(setLoaded, () =>
      setError({
        message: "The charts could not be loaded. Check your connection and reload the page.",
      }),
    );
  }

  function commit({ name, label, most }: (typeof FIELDS)[number], text: string): void {
    const number = Number(text);
    const isValid = Number.isInteger(number) && number >= 2 && number <= most;
    setError(
      isValid ? undefined : { name, message: `${label} must be a whole number from 2 to ${most}.` },
    );
    if (isValid) change({ [name]: number });
  }

  const tab = (label: string, chosen?: number): JSX.Element => (
    <button
      key={label}
      type="button"
      class="tab"
      aria-pressed={settings.chosen === chosen}
      onClick={() => change({ chosen })}
    >
      {label}
    </button>
  );
  return (
    <section class="cell growth" aria-label="The cost of growth">
      <div class="growth-controls">
        <div class="tabs" role="group" aria-label="Rule for growing">
          {tab("All")}
          {TABS.map(tab)}
        </div>
        <div class="toolbar">
          {FIELDS.map((field) => (
            <label key={field.name} class="label">
              {field.label}{" "}
              <input
                class="field mono"
                inputMode="numeric"
                autocomplete="off"
                value={texts[field.name]}
                aria-invalid={error?.name === field.name}
                onInput={({ currentTarget }) =>
                  setTexts({ ...texts, [field.name]: currentTarget.value })
                }
                onChange={({ currentTarget }) => commit(field, currentTarget.value)}
              />
            </label>
          ))}
          <CellButtons />
        </div>
      </div>
      {error && (
        <p class="notice error growth-notice" role="alert">
          {error.message}
        </p>
      )}
      {loaded ? (
        <loaded.GrowthResults {...settings} />
      ) : (
        <div class="growth-results">{children}</div>
      )}
    </section>
  );
}
