import { SHAPES, type Shape } from "../../../trace/inputs.ts";
import { SORT_IDS, type EntryChoice, type SortId } from "./sorts.ts";

export const MOST_SORTS = 6;
export const RACE_SIZES = { least: 2, most: 200 };
const PARTS = ["race", "chart", "report"] as const;

export const SPEEDS = { slow: "Slow", normal: "Normal", fast: "Fast" };
export const SCALES = { log: "Logarithmic", linear: "Linear" };

export type Part = (typeof PARTS)[number];

/** How a lab opens. */
export interface LabSettings {
  sorts: SortId[];
  parts: Part[];
  shape: Shape;
  size: number;
}

export type Entrant = SortId | "own";

/** What a reader can change. */
export interface LabChoices {
  sorts: Entrant[];
  raceShape: Shape;
  size: number;
  seed: number;
  speed: keyof typeof SPEEDS;
  chartShape: Shape;
  scale: keyof typeof SCALES;
  entry?: EntryChoice;
}

export function openingChoices({ sorts, shape, size }: LabSettings): LabChoices {
  return {
    sorts,
    raceShape: shape,
    size,
    seed: 1,
    speed: "normal",
    chartShape: shape,
    scale: "log",
  };
}

/** What an author writes on `<Lab>`. MDX checks no types, so `readSettings` does. */
export interface LabOptions {
  sorts?: SortId[];
  show?: Part | Part[];
  shape?: Shape;
  size?: number;
}

export const DEFAULT_SETTINGS: LabSettings = {
  // One place is left for the student's own.
  sorts: ["bubble-sort", "selection-sort", "insertion-sort", "merge-sort", "quick-sort"],
  parts: [...PARTS],
  shape: "random",
  size: 40,
};

export function readSettings(
  options: LabOptions,
  fail: (problem: string, fix: string) => never,
): LabSettings {
  function expectOneOf(what: string, values: string[], known: readonly string[]): void {
    for (const value of values.filter((candidate) => !known.includes(candidate))) {
      fail(`<Lab> has no ${what} "${value}".`, `Use one of: ${known.join(", ")}.`);
    }
  }

  const { shape = DEFAULT_SETTINGS.shape, size = DEFAULT_SETTINGS.size } = options;
  const sorts = [...new Set([options.sorts ?? DEFAULT_SETTINGS.sorts].flat())];
  const parts = [...new Set([options.show ?? DEFAULT_SETTINGS.parts].flat())];
  expectOneOf("option", Object.keys(options), ["sorts", "show", "shape", "size"]);
  expectOneOf("sort", sorts, SORT_IDS);
  expectOneOf("part", parts, PARTS);
  expectOneOf("shape", [shape], Object.keys(SHAPES));
  if (parts.length === 0) fail("<Lab> shows nothing.", "Name a part, or leave out `show`.");
  if (sorts.length === 0 || sorts.length > MOST_SORTS) {
    fail(`<Lab> has ${sorts.length} sorts.`, `Give it from 1 to ${MOST_SORTS}.`);
  }
  const { least, most } = RACE_SIZES;
  if (!Number.isInteger(size) || size < least || size > most) {
    fail(`<Lab> has size ${JSON.stringify(size)}.`, `Use a whole number from ${least} to ${most}.`);
  }
  return { sorts, parts, shape, size };
}
