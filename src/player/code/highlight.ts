import type { GrammarState, ThemedToken } from "shiki/core";
import { escapeHtml, splitLines } from "./escape.ts";
import { createHighlighter } from "./highlighter.ts";
import type { Language } from "./language.ts";
import { codeTheme } from "./theme.ts";

/** A long program is coloured a little at a time, so that the page keeps answering. */
const SLICE_MILLISECONDS = 8;

// A token's "colour" is the name of its role, so one piece of HTML serves light and dark.
const theme = codeTheme("light", (role) => role);
const highlighter = createHighlighter([theme]);

/** Escaped HTML for each line of `code`, coloured by code.css. */
export async function highlightLines(code: string, language: Language): Promise<string[]> {
  const lines: string[] = [];
  let grammarState: GrammarState | undefined;
  let restedAt = performance.now();
  for (const line of splitLines(code)) {
    const tokens = highlighter.codeToTokensBase(line, {
      lang: language,
      theme: theme.name,
      grammarState,
      // A time limit would make the colours depend on how busy the machine is.
      tokenizeTimeLimit: 0,
      tokenizeMaxLineLength: 1000,
    });
    grammarState = highlighter.getLastGrammarState(tokens) ?? grammarState;
    lines.push(tokens.flat().map(tokenHtml).join(""));
    if (import.meta.env.SSR || performance.now() - restedAt < SLICE_MILLISECONDS) continue;
    await new Promise((resume) => setTimeout(resume));
    restedAt = performance.now();
  }
  return lines;
}

function tokenHtml({ content, color }: ThemedToken): string {
  const text = escapeHtml(content);
  return !color || color === "plain" ? text : `<span class="t${color[0]}">${text}</span>`;
}
