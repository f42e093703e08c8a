import type { JSX } from "preact";
import { passes } from "../records.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useSaved } from "../../../ui/use-saved.ts";
import "./checklist.css";
import type { Titled } from "./types.ts";

type Item = Titled & { optional: boolean };

function Line({ id, title, optional }: Item): JSX.Element {
  const [pass] = useSaved(passes, id);
  return (
    <li class={pass ? "passed" : undefined}>
      <span class="checklist-box">{pass && <Icon name="check" />}</span>
      <span>
        <a href={`#exercise-${id}`}>{title}</a>
        {optional && <span class="label"> (optional)</span>}
        <span class="visually-hidden">{pass ? ": passed" : ": not passed yet"}</span>
      </span>
    </li>
  );
}

/** A project's exercises, each ticked once it has passed. */
export function Checklist({ items }: { items: Item[] }): JSX.Element {
  return (
    <nav class="cell narrow checklist" aria-label="Checklist">
      <p class="label">Checklist: a box is ticked when its exercise passes</p>
      <ol>
        {items.map((item) => (
          <Line key={item.id} {...item} />
        ))}
      </ol>
    </nav>
  );
}
