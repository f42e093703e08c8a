// The player runs the text of the very files that the games import.
import type { RunRequest } from "../../../machine/request.ts";
import chooseWord from "../programs/choose-word.ts?raw";
import sieve from "../programs/sieve.ts?raw";
import { numbersUpTo, wordValue } from "./word-value.ts";

export function birdRequest(list: string[], length: number): RunRequest {
  return {
    source: chooseWord,
    file: "choose-word.ts",
    seed: Math.floor(Math.random() * 2 ** 31),
    // As text, because an array would keep a row of the picture long after it has been loaded.
    call: { name: "bird", args: [list.join("\n"), "_".repeat(length)], target: 1 },
  };
}

export function primesRequest(word: string): RunRequest {
  return {
    source: sieve,
    file: "sieve.ts",
    call: { name: "sieve", args: [numbersUpTo(wordValue(word))], input: 0 },
  };
}
