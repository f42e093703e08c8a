import { highlightLines } from "../../../player/code/highlight.ts";
import { languageOfFile } from "../../../player/code/language.ts";
import { publishProgram } from "../../../machine/cpp/delivery/publish.ts";
import type { LanguageName } from "../../../machine/request.ts";
import type { LabProps } from "../ui/Lab.tsx";
import { FILES, STARTERS } from "../rules/own-sort.ts";
import { measureGrowth, type Growth } from "../rules/growth.ts";
import { labInput } from "../rules/inputs.ts";
import { runRace } from "../rules/race.ts";
import type { LabSettings } from "../rules/settings.ts";
import { bookSort } from "../rules/sorts.ts";
import { run } from "../../../machine/run.ts";

/** Many lessons chart the same sorts, and the figures never differ within a build. */
const measured = new Map<string, Growth>();

/** Does the runs that a lab's opening picture needs. */
export async function firstFrame(
  id: string,
  settings: LabSettings,
  languages: LanguageName[],
): Promise<LabProps> {
  const { parts, shape, size } = settings;
  const props: LabProps = {
    ...settings,
    id,
    languages,
    raceLength: 0,
    growths: [],
    starterLines: {},
  };
  if (parts.includes("race")) {
    const race = await runRace(run, settings.sorts.map(bookSort), labInput(shape, size));
    props.raceLength = race.length;
  }
  for (const sort of parts.includes("chart") ? settings.sorts : []) {
    const key = `${sort} ${shape}`;
    const growth = measured.get(key) ?? (await measureGrowth(run, bookSort(sort), shape));
    measured.set(key, growth);
    props.growths.push(growth);
  }
  for (const language of parts.includes("report") ? languages : []) {
    const lines = await highlightLines(STARTERS[language], languageOfFile(FILES[language]));
    props.starterLines[language] = lines;
    publishProgram({ file: FILES[language], source: STARTERS[language] });
  }
  return props;
}
