import type { ThemedToken } from "shiki/core";
import { escapeHtml, splitLines } from "./escape.ts";
import { createHighlighter } from "./highlighter.ts";
import { codeTheme } from "./theme.ts";

export type Language = "ts" | "cpp";

// A token's "colour" is the name of its role, so one piece of HTML serves light and dark.
const theme = codeTheme("light", (role) => role);
const highlighter = createHighlighter([theme]);

/** Escaped HTML for each line of `code`, coloured by code.css. C++ is for build time only. */
export async function highlightLines(code: string, language: Language): Promise<string[]> {
  if (language === "cpp") await loadCpp();
  const lines = highlighter.codeToTokensBase(splitLines(code).join("\n"), {
    lang: language,
    theme: theme.name,
    // A time limit would make the colours depend on how busy the machine is.
    tokenizeTimeLimit: 0,
    tokenizeMaxLineLength: 1000,
  });
  return lines.map((tokens) => tokens.map(tokenHtml).join(""));
}

async function loadCpp(): Promise<void> {
  // The test is settled when bundling, which keeps the large grammar out of the site.
  if (!import.meta.env.SSR) throw new Error("C++ is highlighted only when the book is built.");
  if (highlighter.getLoadedLanguages().includes("cpp")) return;
  await highlighter.loadLanguage(import("shiki/langs/cpp.mjs"));
}

function tokenHtml({ content, color }: ThemedToken): string {
  const text = escapeHtml(content);
  return !color || color === "plain" ? text : `<span class="t${color[0]}">${text}</span>`;
}
