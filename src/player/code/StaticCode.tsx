import type { JSX } from "preact";
import "./code.css";

interface Props {
  /** From `highlightLines` or `plainLines`. */
  lines: string[];
  label: string;
  /** Wrap long lines. Not for code that an editor will take the place of. */
  wraps?: boolean;
  /** The number of the first line, if this is an excerpt. */
  firstLine?: number;
}

const indentOf = (html: string): number => Math.max(0, html.replace(/<[^>]*>/g, "").search(/\S/));

export function StaticCode({ lines, label, wraps, firstLine }: Props): JSX.Element {
  return (
    <pre class={wraps ? "code wraps" : "code"} tabIndex={0} role="group" aria-label={label}>
      <code style={firstLine ? `counter-set:line ${firstLine - 1}` : undefined}>
        {lines.map((html, index) => (
          <span
            key={index}
            class="code-line"
            style={wraps ? `--indent:${indentOf(html)}` : undefined}
            dangerouslySetInnerHTML={{ __html: html }}
          />
        ))}
      </code>
    </pre>
  );
}
