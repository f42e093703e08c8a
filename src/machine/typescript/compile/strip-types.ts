import { transform } from "sucrase";

/** Sucrase cannot read a `yield` with nothing after it, as in `[yield]`, so it is shown a name. */
const BARE_YIELD = /\byield(?=\s*[\]),:])/g;
const STAND_IN = "y\u1d62eld";

function strip(source: string): string {
  const readable = source.replace(BARE_YIELD, STAND_IN);
  const { code } = transform(readable, { transforms: ["typescript"], disableESTransforms: true });
  return readable === source ? code : code.replaceAll(STAND_IN, "yield");
}

/** The source with the head of the arrow function at `offset` as a bare `_ =>`, if there is one. */
function withBareArrow(source: string, offset: number): string | undefined {
  const arrow = /^\s*(:[^=\n]*)?=>/.exec(source.slice(offset));
  let open = source.slice(0, offset).trimEnd().length - 1;
  if (!arrow || source[open] !== ")") return undefined;
  for (let depth = 1; depth > 0 && open > 0;) {
    open--;
    depth += Number(source[open] === ")") - Number(source[open] === "(");
  }
  const end = offset + arrow[0].length;
  const lineEnds = source.slice(open, end).replace(/[^\n]/g, "");
  return `${source.slice(0, open)} _ =>${lineEnds}${source.slice(end)}`;
}

const MOST_ARROWS = 10;

/**
 * When it cannot read the body of `(x) => …`, Sucrase backs out and blames the arrow. It does not
 * back out of `_ => …`, so the same text with that head gives the true place.
 */
function errorInside(source: string, error: unknown, arrows = 0): unknown {
  const { pos } = error as { pos?: number };
  const bare = pos !== undefined && arrows < MOST_ARROWS && withBareArrow(source, pos);
  if (!bare) return error;
  try {
    strip(bare);
    return error;
  } catch (inner) {
    return errorInside(bare, inner, arrows + 1);
  }
}

export function stripTypes(source: string): string {
  try {
    return strip(source);
  } catch (error) {
    throw errorInside(source, error);
  }
}
