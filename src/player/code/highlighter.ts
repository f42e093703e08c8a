import { createHighlighterCoreSync } from "shiki/core";
import type { HighlighterCore, ThemeRegistration } from "shiki/core";
import { createJavaScriptRegexEngine } from "shiki/engine/javascript";
import typescript from "shiki/langs/typescript.mjs";
import { cppGrammar } from "./cpp-grammar.ts";

// Shared, because it keeps the patterns that it has compiled.
const engine = createJavaScriptRegexEngine();

export function createHighlighter(themes: ThemeRegistration[]): HighlighterCore {
  return createHighlighterCoreSync({ engine, themes, langs: [typescript, cppGrammar] });
}
