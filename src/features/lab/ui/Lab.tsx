import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import type { Growth } from "../rules/growth.ts";
import { OWN_SORT_ID, STARTERS } from "../rules/own-sort.ts";
import {
  MOST_SORTS,
  openingChoices,
  type LabChoices,
  type LabSettings,
  type Part,
} from "../rules/settings.ts";
import { bookSort, ownSort, type Program } from "../rules/sorts.ts";
import { labChoices } from "../records.ts";
import { useDraft } from "../../../player/editor/use-draft.ts";
import { workId } from "../../../storage/code.ts";
import { useLanguageAmong } from "../../../ui/use-language.ts";
import { useSaved } from "../../../ui/use-saved.ts";
import { GrowthPanel } from "./GrowthPanel.tsx";
import "./lab.css";
import { OwnSortPanel } from "./OwnSortPanel.tsx";
import { RacePanel } from "./RacePanel.tsx";
import { SortPicker } from "./SortPicker.tsx";

/** The settings, and what the build worked out so that the first frame needs no script. */
export interface LabProps extends LabSettings {
  /** Course-wide. The reader's choices are saved under it. */
  id: string;
  languages: LanguageName[];
  raceLength: number;
  /** For each of `sorts`, on `shape`. Empty if there is no chart. */
  growths: Growth[];
  /** The starter of each language, highlighted. Empty if there is no report. */
  starterLines: Partial<Record<LanguageName, string[]>>;
}

const HEADINGS: Record<Part, [title: string, introduction: string]> = {
  race: [
    "The race",
    "Every sort gets the same input and the same clock. Each tick is one comparison or one write to an array.",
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
  const { parts, languages } = props;
  const language = useLanguageAmong(languages);
  const drafts = {
    typescript: useDraft(workId(OWN_SORT_ID, "typescript"), STARTERS.typescript),
    cpp: useDraft(workId(OWN_SORT_ID, "cpp"), STARTERS.cpp),
  };
  const draft = drafts[language];
  const [saved, save] = useSaved(labChoices, props.id);
  const choices = { ...openingChoices(props), ...saved };
  const choose = (change: Partial<LabChoices>): void => save({ ...saved, ...change });
  const { sorts: chosen } = choices;
  const racesOwn = chosen.includes("own");

  // What races is the code as it was last tested, ticked or loaded, never a half-typed edit.
  const [entered, setEntered] = useState<Program>();
  const inEditor = ownSort(draft.code, choices.entry, language);
  const latest = entered?.language === language ? entered : inEditor;
  const own = racesOwn ? latest : undefined;
  useLayoutEffect(() => setEntered(own), [racesOwn, language]);
  const sorts = useMemo(
    () => chosen.flatMap((id) => (id === "own" ? (own ?? []) : bookSort(id))),
    [JSON.stringify([chosen, own])],
  );
  const compares = parts.some((part) => part !== "report");

  /** Whatever the test finds, older code must not go on racing under the same name. */
  function onTest(program: Program): void {
    if (racesOwn) setEntered(program);
    if (program.entry !== choices.entry) choose({ entry: program.entry });
  }

  /** Says what became of it, where there are other sorts to join. */
  function enter(tested: Program): string | undefined {
    if (!compares) return undefined;
    if (!racesOwn) {
      if (chosen.length === MOST_SORTS) {
        return "All six places are taken. To race it, untick a sort and tick “Your sort”.";
      }
      setEntered(tested);
      choose({ sorts: [...chosen, "own"] });
    }
    return "It has joined the other sorts, as “Your sort”.";
  }

  const shared = { sorts, choices, onChoose: choose };
  const panels: Record<Part, ComponentChildren> = {
    race: <RacePanel {...shared} usualSize={props.size} length={props.raceLength} />,
    chart: <GrowthPanel {...shared} built={props.growths} />,
    // Each is in the page, so that the right one shows before any script has loaded.
    report: languages.map((each) => (
      <div key={each} data-only={languages.length > 1 ? each : undefined}>
        <OwnSortPanel
          language={each}
          draft={drafts[each]}
          entry={choices.entry}
          starterLines={props.starterLines[each]}
          onTest={onTest}
          onEnter={enter}
        />
      </div>
    )),
  };
  const picker = (
    <SortPicker
      chosen={chosen}
      onChange={(next) => choose({ sorts: next })}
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
            {part !== "report" && own && own.source !== draft.code && (
              <p class="notice lab-notice">
                “Your sort” here is the code as it was before your latest edit. Test it to bring it
                up to date.
              </p>
            )}
          </div>
        </section>
      ))}
    </>
  );
}
