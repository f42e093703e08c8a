import { MOST_SORTS, RACE_SIZES, SCALES, SPEEDS, type LabChoices } from "./rules/settings.ts";
import { SORT_IDS } from "./rules/sorts.ts";
import { SHAPES } from "../../trace/inputs.ts";
import { isObject, type RecordKind } from "../../storage/record.ts";

const isKeyOf = (options: object) => (value: unknown) =>
  typeof value === "string" && Object.hasOwn(options, value);
const isWholeFrom = (least: number, most: number) => (value: unknown) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
const isText = (value: unknown): boolean => typeof value === "string";

const CHECKS: Record<keyof LabChoices, (value: unknown) => boolean> = {
  sorts: (ids) =>
    Array.isArray(ids) &&
    ids.length <= MOST_SORTS &&
    new Set(ids).size === ids.length &&
    ids.every((id) => id === "own" || SORT_IDS.includes(id)),
  raceShape: isKeyOf(SHAPES),
  size: isWholeFrom(RACE_SIZES.least, RACE_SIZES.most),
  seed: isWholeFrom(1, Number.MAX_SAFE_INTEGER),
  speed: isKeyOf(SPEEDS),
  chartShape: isKeyOf(SHAPES),
  scale: isKeyOf(SCALES),
  entry: (entry) =>
    isObject(entry) &&
    isText(entry.name) &&
    Array.isArray(entry.among) &&
    entry.among.every(isText),
};

/** What a reader has changed in a lab, by cell id. A choice that is no longer offered is dropped. */
export const labChoices: RecordKind<Partial<LabChoices>> = {
  name: "lab-choices",
  version: 1,
  read(data) {
    if (!isObject(data)) return undefined;
    const valid = Object.entries(CHECKS).filter(([name, check]) => check(data[name]));
    return Object.fromEntries(valid.map(([name]) => [name, data[name]]));
  },
};
