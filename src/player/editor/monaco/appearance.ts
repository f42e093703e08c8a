import { shikiToMonaco, textmateThemeToMonacoTheme } from "@shikijs/monaco";
import * as monaco from "monaco-editor/editor";
import { normalizeTheme, type ThemeRegistration } from "shiki/core";
import { createHighlighter } from "../../code/highlighter.ts";
import { codeTheme } from "../../code/theme.ts";

const THEME = "stepbook";

/** Monaco's colours, each with the token that it takes and perhaps an opacity. */
const CHROME: Record<string, [token: string, opacity?: string]> = {
  "editor.background": ["surface"],
  "editor.foreground": ["code-plain"],
  "editor.selectionBackground": ["accent", "40"],
  "editor.inactiveSelectionBackground": ["accent", "20"],
  "editorCursor.foreground": ["ink"],
  "editorLineNumber.foreground": ["code-comment"],
  "editorLineNumber.activeForeground": ["ink"],
  "editorBracketMatch.background": ["accent-wash"],
  "editorBracketMatch.border": ["accent", "00"],
  "editorError.foreground": ["error"],
  "editorInfo.foreground": ["accent"],
  "editorWidget.background": ["surface-sunken"],
  "editorWidget.foreground": ["ink"],
  "editorWidget.border": ["rule-strong"],
  "editorSuggestWidget.selectedBackground": ["accent-wash"],
  "editorSuggestWidget.selectedForeground": ["ink"],
  "editorSuggestWidget.selectedIconForeground": ["ink"],
  "editorSuggestWidget.focusHighlightForeground": ["accent"],
  "list.highlightForeground": ["accent"],
  focusBorder: ["accent", "00"],
};

const FORCED = "(forced-colors: active)";

/** Monaco opts out of forced colours, so it is given the reader's palette by hand. */
function systemColour(token: string): string {
  if (/^surface|-wash$/.test(token)) return "Canvas";
  return token === "accent" ? "Highlight" : "CanvasText";
}

/** What the browser makes of `property: value`. */
function resolve(property: string, value: string): string {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.cssText = `position:fixed;forced-color-adjust:none;${property}:${value}`;
  const resolved = getComputedStyle(probe).getPropertyValue(property);
  probe.remove();
  return resolved;
}

function channels(token: string): number[] {
  const colour = matchMedia(FORCED).matches ? systemColour(token) : `var(--${token})`;
  return (resolve("color", colour).match(/\d+/g) ?? []).slice(0, 3).map(Number);
}

function hex(token: string, opacity = ""): string {
  const digits = channels(token).map((channel) => channel.toString(16).padStart(2, "0"));
  return `#${digits.join("")}${opacity}`;
}

function currentTheme(): ThemeRegistration {
  const type = channels("surface")[1] < 128 ? "dark" : "light";
  const colors = Object.entries(CHROME).map(([name, colour]) => [name, hex(...colour)] as const);
  return {
    ...codeTheme(type, (role) => hex(`code-${role}`)),
    name: THEME,
    colors: Object.fromEntries(colors),
  };
}

/** Gives Monaco the page's colours, now and whenever they change. */
export function followPageTheme(): void {
  shikiToMonaco(createHighlighter([currentTheme()]), monaco);
  // Tokens are named by scope, so new colours need no new tokens.
  const repaint = (): void => {
    const theme = textmateThemeToMonacoTheme(normalizeTheme(currentTheme()));
    monaco.editor.defineTheme(THEME, theme as monaco.editor.IStandaloneThemeData);
  };
  for (const query of ["(prefers-color-scheme: dark)", FORCED]) {
    matchMedia(query).addEventListener("change", repaint);
  }
  new MutationObserver(repaint).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
}

/** Monaco measures its font once, so the font has to be there first. */
export async function loadFont(): Promise<void> {
  await document.fonts
    .load(`1em ${resolve("font-family", "var(--font-mono)")}`)
    .catch(() => undefined);
}

/** Sets the measures of the static code that `editor` replaces, which can differ from the page's. */
export function matchMeasures(editor: monaco.editor.ICodeEditor, area: HTMLElement): void {
  const rem = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize);
  const style = getComputedStyle(area);
  const { fontFamily } = style;
  const inRem = [style.fontSize, style.lineHeight, style.paddingTop, style.left].map(
    (length) => parseFloat(length) / rem(),
  );
  let applied = 0;
  function apply(): void {
    if (applied === rem()) return;
    applied = rem();
    const [fontSize, lineHeight, padding, gutter] = inRem.map((length) => length * applied);
    editor.updateOptions({
      fontFamily,
      fontSize,
      lineHeight,
      padding: { top: padding, bottom: padding },
      lineNumbersMinChars: 4,
      lineDecorationsWidth: 0,
    });
    const gap = gutter - editor.getLayoutInfo().contentLeft;
    editor.updateOptions({ lineDecorationsWidth: Math.max(gap, 4) });
  }
  apply();
  // Presenting changes the size of a rem.
  editor.onDidLayoutChange(() => queueMicrotask(apply));
}
