/** Names the characters that word processors, PDFs and phone keyboards put into code. */

export const INVISIBLE = /[\p{Cf}\p{Cc}\p{Default_Ignorable_Code_Point}]/u;

const SIGNS: Record<string, string> = {
  "×": "*",
  "·": "*",
  "∗": "*",
  "÷": "/",
  "≤": "<=",
  "≥": ">=",
  "←": "=",
};

export const codePointOf = (character: string): string =>
  `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

/** `before` is the text of its line up to it. `signs` are those that languages write differently. */
export function explainCharacter(character: string, before: string, signs: typeof SIGNS): string {
  if (INVISIBLE.test(character)) {
    const lead = /[^\s`]{1,20}(?=\s*$)/.exec(before.slice(-200))?.[0];
    const where = lead ? `after \`${lead}\`` : "at the start of this line";
    return `There is an invisible character (${codePointOf(character)}) ${where}, which pasting can bring along. Delete it, or type the line again.`;
  }
  if (/\p{Dash}/u.test(character))
    return `\`${character}\` is a dash, as word processors make. Type a plain \`-\` for each minus.`;
  if (/[“”„‟‘’‚‛´′″«»]/.test(character))
    return `\`${character}\` is a curly quote, as word processors make. Type a straight one.`;
  const plain = signs[character] ?? SIGNS[character] ?? character.normalize("NFKC");
  const advice = /^[ -~]+$/.test(plain) ? `Type \`${plain}\` in its place.` : "Take it out.";
  return `\`${character}\` (${codePointOf(character)}) means nothing outside a string or a comment. ${advice}`;
}
