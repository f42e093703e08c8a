export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

export function splitLines(code: string): string[] {
  return code.split(/\r\n|\r|\n/);
}

/** What to show in place of `highlightLines` until the highlighter has loaded. */
export function plainLines(code: string): string[] {
  return splitLines(code).map(escapeHtml);
}
