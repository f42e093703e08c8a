import type { editor } from "monaco-editor/editor";

/** A page of a book rather than an IDE: nothing is drawn that static code does not have. */
export const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  // It would swap the page's theme for one of its own.
  autoDetectHighContrast: false,
  // A real textarea, which the page's own shortcuts know to leave alone.
  editContext: false,
  fixedOverflowWidgets: true,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  guides: { indentation: false },
  bracketPairColorization: { enabled: false },
  unicodeHighlight: { ambiguousCharacters: true, nonBasicASCII: false },
  scrollbar: {
    alwaysConsumeMouseWheel: false,
    useShadows: false,
    verticalScrollbarSize: 8,
    horizontalScrollbarSize: 8,
  },
  scrollBeyondLastLine: false,
  scrollBeyondLastColumn: 1,
  overviewRulerLanes: 0,
  overviewRulerBorder: false,
  renderFinalNewline: "on",
  renderLineHighlight: "none",
  occurrencesHighlight: "off",
  glyphMargin: false,
  folding: false,
  links: false,
  contextmenu: false,
  colorDecorators: false,
  fontLigatures: false,
  wordBasedSuggestions: "off",
  // A beginner who presses Enter wants a new line. Tab accepts a suggestion.
  acceptSuggestionOnEnter: "off",
  acceptSuggestionOnCommitCharacter: false,
};
