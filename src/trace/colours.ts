/** Text as a console shows it, less its ANSI colours. */
export function withoutColours(text: string): string {
  // eslint-disable-next-line no-control-regex -- ANSI codes begin with the escape character
  return text.replace(/\x1b\[[\d;?]*[a-z]/gi, "");
}
