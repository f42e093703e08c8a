/** The letters of `text`, each with its combining marks: what goes on one tile. */
export function lettersOf(text: string): string[] {
  return text.match(/\p{L}\p{M}*/gu) ?? [];
}

/** As `lettersOf`, but anything else that was typed takes a tile too. */
export function charactersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

export function isWord(text: string): boolean {
  return /^\p{L}[\p{L}\p{M}]*$/u.test(text);
}

/** The one spelling under which words are stored and compared. */
export function normalise(word: string): string {
  return word.toLowerCase().normalize("NFC");
}

/** "1 word", "5,666 words". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
