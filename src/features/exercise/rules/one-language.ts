import type { LanguageName } from "../../../machine/request.ts";

const TAGGED = /( ?)<(Cpp|TypeScript)>([^]*?)<\/\2>(?=(<(?:Cpp|TypeScript)>)?)/g;

/** A task, a hint or an explanation as one language's readers see it. */
export function inLanguage(text: string, language: LanguageName): string {
  // A part that goes takes the space before it, unless its counterpart follows at once.
  const kept = (_: string, space: string, tag: string, inside: string, next?: string): string =>
    tag.toLowerCase() === language ? space + inside : next ? space : "";
  return text.replace(TAGGED, kept).trim();
}
