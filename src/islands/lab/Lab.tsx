import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Growth } from "../../lab/growth.ts";
import { MOST_SORTS, type LabSettings, type Part } from "../../lab/settings.ts";
import { bookSort, ownSort } from "../../lab/sorts.ts";
import { useDraft } from "../cells/use-draft.ts";
import type { EditorProps } from "../editor/props.ts";
import { GrowthPanel } from "./GrowthPanel.tsx";
import "./lab.css";
import { OWN_SORT_ID, STARTER } from "./own-sort.ts";
import { OwnSortPanel } from "./OwnSortPanel.tsx";
import { RacePanel } from "./RacePanel.tsx";
import { SortPicker, type Choice } from "./SortPicker.tsx";

/** The settings, and what the build worked out so that the first frame needs no script. */
export interface LabProps extends LabSettings {
  raceLength: number;
  /** For each of `sorts`, on `shape`. Empty if there is no chart. */
  growths: Growth[];
  starter?: EditorProps["highlighted"];
}

const HEADINGS: Record<Part, [title: string, introduction: string]> = {
  race: [
    "The race",
    "Every sort gets the same input and the same clock. Each tick pays for one comparison or one write to an array.",
  ],
  chart: [
    "How the cost grows",
    "One race says little about the next size up. Here each sort is run on longer and longer inputs, and its work is counted.",
  ],
  report: [
    "Your own sort",
    "Change this sort, or paste another. The lab tries to break it, measures it, and enters it beside the others.",
  ],
};

export function Lab(props: LabProps): JSX.Element {
  const { parts } = props;
  const draft = useDraft(OWN_SORT_ID, STARTER);
  const [chosen, setChosen] = useState<Choice[]>(props.sorts);
  // What races is the code as it was last tested or chosen, never a half-typed edit.
  const [entered, setEntered] = useState("");
  const racingSource = chosen.includes("own") ? entered : "";
  const sorts = useMemo(
    () => chosen.map((id) => (id === "own" ? ownSort(racingSource) : bookSort(id))),
    [chosen, racingSource],
  );
  const compares = parts.some((part) => part !== "report");

  function choose(next: Choice[]): void {
    if (!chosen.includes("own")) setEntered(draft.code);
    setChosen(next);
  }

  /** Says what became of it, where there are other sorts to join. */
  function enter(tested: string): string | undefined {
    if (!compares) return undefined;
    setEntered(tested);
    if (!chosen.includes("own")) {
      if (chosen.length === MOST_SORTS) {
        return "All six places are taken. To race it, untick a sort and tick “Your sort”.";
      }
      setChosen([...chosen, "own"]);
    }
    return "It has joined the other sorts, as “Your sort”.";
  }

  const panels: Record<Part, ComponentChildren> = {
    race: (
      <RacePanel sorts={sorts} shape={props.shape} size={props.size} length={props.raceLength} />
    ),
    chart: <GrowthPanel sorts={sorts} shape={props.shape} built={props.growths} />,
    report: <OwnSortPanel draft={draft} highlighted={props.starter} onEnter={enter} />,
  };
  const picker = (
    <SortPicker
      chosen={chosen}
      onChange={choose}
      offersOwn={parts.includes("report") || draft.isEdited}
      open={parts.length > 1}
    />
  );
  const pickerPart = parts.find((part) => part !== "report");

  return (
    <>
      {parts.map((part) => (
        <section key={part} class="lab-part">
          {parts.length > 1 && (
            <div class="prose lab-introduction">
              <h2>{HEADINGS[part][0]}</h2>
              <p>{HEADINGS[part][1]}</p>
            </div>
          )}
          <div class="cell">
            {part === pickerPart && picker}
            {panels[part]}
          </div>
        </section>
      ))}
    </>
  );
}
