import type { JSX } from "preact";
import { link } from "../../../ui/link.ts";
import type { AssignmentLink } from "../../assignment/index.ts";

export function Assignments({ links }: { links: AssignmentLink[] }): JSX.Element {
  return (
    <section class="progress-assignments">
      <h2>Assignments</h2>
      <p>Each is handed in by itself, from its own page.</p>
      <ul>
        {links.map(({ path, title, terms }) => (
          <li key={path}>
            <a href={link(path)}>{title}</a> <span class="label">{terms}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
