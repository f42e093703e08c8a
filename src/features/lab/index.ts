export { labChoices } from "./records.ts";
export { SORT_IDS, SORTS } from "./rules/sorts.ts";
