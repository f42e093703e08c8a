import type { Settings } from "../../../course/settings.ts";
import { isWithheld } from "../../../course/withheld.ts";

/** Each program in programs/, and the exercises that it would answer. */
const ANSWERS: Record<string, string[]> = {
  "choose-word": ["bird-load", "bird-sort", "bird-search"],
  sieve: ["word-primes"],
};

/** Whether readers may see the text of one of the games' programs. */
export const isProgramShown = (name: string, settings: Settings): boolean =>
  settings.solutions && !ANSWERS[name]?.some((id) => isWithheld(id, settings));
