export const MAX_NAME_LENGTH = 100;

/** One line that cannot move a terminal's cursor or reverse the text after it. */
export function oneLine(text: string): string {
  return text
    .replace(/[\p{Bidi_Control}\u200b]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

export function tidyName(name: string): string {
  return [...oneLine(name).normalize()].slice(0, MAX_NAME_LENGTH).join("");
}

export const compareNames = new Intl.Collator("en", { numeric: true, sensitivity: "accent" })
  .compare;

/** Only the letters and digits, in lower case: what is left of a name in an LMS's file names. */
export const lettersOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");

/** As `lettersOf`, and without accents. */
export const fold = (text: string): string =>
  lettersOf(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
