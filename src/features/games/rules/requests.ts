// The player runs the text of the very files that the games import, or of their C++ twins.
import { DYNAMIC_ARRAY } from "../../../machine/cpp/dynamic-array-source.ts";
import type { LanguageName, RunRequest } from "../../../machine/request.ts";
import chooseWordCpp from "../programs/choose-word.cpp?raw";
import { lengthOf } from "../programs/choose-word.ts";
import chooseWord from "../programs/choose-word.ts?raw";
import sieveCpp from "../programs/sieve.cpp?raw";
import sieve from "../programs/sieve.ts?raw";
import { numbersUpTo, wordValue } from "./word-value.ts";

export const BIRD_CPP = { file: "choose-word.cpp", source: chooseWordCpp, modules: DYNAMIC_ARRAY };
export const SIEVE_CPP = { file: "sieve.cpp", source: sieveCpp };

/** `list` has a word of that many letters. */
export function birdRequest(list: string[], length: number, language: LanguageName): RunRequest {
  const seed = Math.floor(Math.random() * 2 ** 31);
  // As text, because an array would keep a row of the picture long after it has been loaded.
  const file = list.join("\n");
  if (language === "cpp") {
    // The length of a `string` is in bytes, and a letter may take several.
    const bytes = new TextEncoder().encode(list.find((word) => lengthOf(word) === length)).length;
    return { ...BIRD_CPP, call: { name: "bird", args: [file, bytes], seed } };
  }
  const call = { name: "bird", args: [file, "_".repeat(length)], target: 1 };
  return { source: chooseWord, file: "choose-word.ts", seed, call };
}

export function primesRequest(word: string, language: LanguageName): RunRequest {
  return {
    ...(language === "cpp" ? SIEVE_CPP : { file: "sieve.ts", source: sieve }),
    call: { name: "sieve", args: [numbersUpTo(wordValue(word))], input: 0 },
  };
}
