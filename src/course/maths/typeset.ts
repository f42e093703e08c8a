/**
 * TeX as MathML, which browsers draw and screen readers speak. Its styles are inline, so that a page
 * with no maths carries none, and a formula looks the same in an embed or any page that borrows it.
 */
import temml from "temml";

/** What Temml leaves to its style sheet. */
const CLASS_STYLES: Record<string, string | undefined> = {
  "tml-left": "text-align:left;text-align:-webkit-left",
  "tml-right": "text-align:right;text-align:-webkit-right",
  "tml-overline": "padding-top:0.1em;border-top:0.065em solid",
  "tml-underline": "padding-bottom:0.1em;border-bottom:0.065em solid",
  "tml-sml-pad": "padding-left:0.05em",
  "tml-med-pad": "padding-left:0.1em",
  "tml-lrg-pad": "padding-left:0.15em",
};

/** Signs come from the reader's own maths font. Letters and figures match the text around them. */
const SIGNS = "font-family:'Cambria Math','STIX Two Math',math";
const UPRIGHT = "font-family:var(--font-text)";
const ITALIC = `${UPRIGHT};font-style:italic;text-transform:none`;

const SCROLLS = "max-width:100%;overflow:auto hidden;scrollbar-width:thin";
/** An inline formula of more characters than this may be wider than a phone. */
const SHORT = 16;

function stylesOf(tag: string, attributes: string, text: string): (string | undefined)[] {
  const classes = /class="([^"]*)"/.exec(attributes)?.[1].split(" ") ?? [];
  const isVariable = tag === "mi" && /^[A-Za-z]$/.test(text) && !attributes.includes("mathvariant");
  const isText = ["mi", "mn", "mtext"].includes(tag) && /^[ -~\u00a0]+$/.test(text);
  return [
    tag === "math" ? SIGNS : isVariable ? ITALIC : isText ? UPRIGHT : undefined,
    ...classes.map((name) => CLASS_STYLES[name]),
    /style="([^"]*)"/.exec(attributes)?.[1],
  ];
}

const withInlineStyles = (mathml: string): string =>
  mathml.replace(/<(\w+)([^>]*)>([^<]*)/g, (_, tag: string, attributes: string, text: string) => {
    const style = stylesOf(tag, attributes, text).filter(Boolean).join(";");
    const others = attributes.replace(/ (class|style)="[^"]*"/g, "");
    return `<${tag}${others}${style && ` style="${style}"`}>${text}`;
  });

/** Gives HTML, or the reason why the TeX cannot be set. */
export function typeset(tex: string, isDisplayed: boolean): { html: string } | { fault: string } {
  let mathml;
  try {
    mathml = temml.renderToString(tex, { displayMode: isDisplayed, throwOnError: true });
  } catch (error) {
    // Temml trips over a formula that ends in ^ or _.
    if (!(error instanceof temml.ParseError)) return { fault: "Something in it is unfinished" };
    return {
      fault: (error as Error).message.replace(/ at (position \d+|end of input):[^]*/, "").trim(),
    };
  }
  if (/<menclose(?![^>]*tml-(over|under)line)/.test(mathml))
    return { fault: "Not every browser can strike out or enclose a term" };

  const math = withInlineStyles(mathml);
  const frame = (style: string): string =>
    `<span class="formula" tabindex="0" role="group" aria-label="Formula" style="${style};${SCROLLS}">${math}</span>`;
  // A centred formula that overflowed would lose its left end.
  if (isDisplayed)
    return {
      html: frame(
        "display:grid;justify-content:safe center;margin-block:0.8em;padding-block:0.25em",
      ),
    };
  const isShort = mathml.replace(/<[^>]*>/g, "").length <= SHORT;
  return { html: isShort ? math : frame("display:inline-flex;padding:0.15em 0.1em") };
}
