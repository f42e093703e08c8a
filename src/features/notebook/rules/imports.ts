const NAMED_IMPORT = /^(import\s*(?:type\s*)?\{)([^{}]*)(\}\s*from\s*["']([^"'\n]+)["'];?)/gm;

/**
 * Drops the names that an earlier text has already imported from the same module, so that each
 * cell may begin with the imports that it needs. Every line keeps its number.
 */
export function withoutRepeatedImports(texts: string[]): string[] {
  const seen = new Set<string>();
  return texts.map((text) =>
    text.replace(NAMED_IMPORT, (whole, open: string, list: string, close: string, from: string) => {
      const names = list.split(",").filter((name) => name.trim() !== "");
      const fresh = names.filter((name) => {
        const key = `${from.replace(/\.ts$/, "")} ${name.trim()}`;
        return !seen.has(key) && seen.add(key);
      });
      if (fresh.length === names.length) return whole;
      const kept = fresh.length > 0 ? `${open}${fresh.join(",").trimEnd()} ${close}` : "";
      return kept + "\n".repeat(countLines(whole) - countLines(kept));
    }),
  );
}

export function countLines(text: string): number {
  return text.split("\n").length;
}
