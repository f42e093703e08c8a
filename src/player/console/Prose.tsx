import type { JSX } from "preact";
import "./console.css";

/** A message in which code stands between backticks. All of it stays text. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.split(/`([^`]+)`/);
  return (
    <>{parts.map((part, index) => (index % 2 ? <code class="prose-code">{part}</code> : part))}</>
  );
}
