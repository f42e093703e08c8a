/** The eight ANSI colours, by the last digit of their code. */
const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const EFFECTS: Record<number, [keyof Pen, string]> = {
  1: ["weight", "bold"],
  2: ["weight", "dim"],
  3: ["slant", "italic"],
  4: ["line", "underline"],
  7: ["inverse", "inverse"],
  22: ["weight", ""],
  23: ["slant", ""],
  24: ["line", ""],
  27: ["inverse", ""],
  39: ["ink", ""],
  49: ["paper", ""],
};

// eslint-disable-next-line no-control-regex -- the codes begin with the escape character
const ESCAPE = /\x1b\[([\d;?]*)([a-z])/gi;

export const RESET = "\x1b[0m";

type Pen = Partial<Record<"ink" | "paper" | "weight" | "slant" | "line" | "inverse", string>>;

export interface Span {
  text: string;
  /** Class names from console.css. A program's text never becomes one. */
  classes: string;
}

/** Output cut into spans of one style, with the lines that were typed put back in their places. */
export function spansOf(
  output: string,
  typed: { at: number; text: string }[] = [],
  start = 0,
): Span[] {
  const spans: Span[] = [];
  let pen: Pen = {};
  const write = (text: string): void => {
    const classes = Object.values(pen).flatMap((name) => (name ? `ansi-${name}` : []));
    if (text) spans.push({ text, classes: classes.join(" ") });
  };
  const draw = (text: string): void => {
    let from = 0;
    for (const match of text.matchAll(ESCAPE)) {
      write(text.slice(from, match.index));
      if (match[2] === "m") pen = restyle(pen, match[1].split(";").map(Number));
      from = match.index + match[0].length;
    }
    write(text.slice(from));
  };
  let drawn = start;
  for (const { at, text } of typed.filter((line) => line.at >= start)) {
    draw(output.slice(drawn, at));
    spans.push({ text: `${text}\n`, classes: "console-typed" });
    drawn = at;
  }
  draw(output.slice(drawn));
  return spans;
}

function restyle(before: Pen, codes: number[]): Pen {
  let pen = { ...before };
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at];
    const [tens, digit] = [Math.floor(code / 10), code % 10];
    if (code === 0) pen = {};
    else if (code in EFFECTS) pen[EFFECTS[code][0]] = EFFECTS[code][1];
    // Extended colours are left out, since no theme could keep them all legible.
    else if (code === 38 || code === 48) at += codes[at + 1] === 5 ? 2 : 4;
    else if (digit < 8 && (tens === 3 || tens === 9)) pen.ink = COLOURS[digit];
    else if (digit < 8 && (tens === 4 || tens === 10)) pen.paper = `on-${COLOURS[digit]}`;
  }
  return pen;
}
