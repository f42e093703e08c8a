import type { JSX } from "preact";
import "./code.css";

interface Props {
  /** From `highlightLines` or `plainLines`. */
  lines: string[];
  label: string;
}

export function StaticCode({ lines, label }: Props): JSX.Element {
  return (
    <pre class="code" tabIndex={0} role="group" aria-label={label}>
      <code>
        {lines.map((html, index) => (
          <span key={index} class="code-line" dangerouslySetInnerHTML={{ __html: html }} />
        ))}
      </code>
    </pre>
  );
}
