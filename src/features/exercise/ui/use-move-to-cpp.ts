import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { looksLikeCpp } from "../../../player/editor/looks-like-cpp.ts";
import { chooseLanguage } from "../../../ui/choose-language.ts";
import type { ExerciseData } from "../rules/exercise.ts";
import type { Answer } from "./use-answer.ts";

/** The C++ version of an exercise may not have started yet, so the code waits here for it. */
const moving = signal<{ id: string; code: string } | undefined>(undefined);

/**
 * Gives the function that takes C++ from an exercise's TypeScript editor to its C++ one. Each
 * editor's code is replaced in a way that can be undone.
 */
export function useMoveToCpp(
  { id, language }: ExerciseData,
  answer: Answer,
  starter: string,
  onArrive: () => void,
): () => void {
  const beforePaste = useRef(starter);
  useEffect(() => {
    if (language === "typescript" && !looksLikeCpp(answer.code)) beforePaste.current = answer.code;
  }, [answer.code]);

  const arrival = language === "cpp" && moving.value?.id === id ? moving.value : undefined;
  useEffect(() => {
    if (!arrival) return;
    moving.value = undefined;
    answer.replace(arrival.code);
    onArrive();
  }, [arrival]);

  return () => {
    moving.value = { id, code: answer.code };
    answer.replace(beforePaste.current);
    chooseLanguage("cpp");
  };
}
