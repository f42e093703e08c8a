import type { JSX } from "preact";
import type { LanguageName } from "../../../machine/request.ts";
import { Icon } from "../../../ui/Icon.tsx";
import "./checklist.css";
import type { Titled } from "./types.ts";
import { usePasses } from "./use-passes.ts";

type Item = Titled & { optional: boolean; only?: LanguageName };

function Line({ id, title, optional, only }: Item): JSX.Element {
  const pass = Object.values(usePasses(id)).some(Boolean);
  return (
    <li class={pass ? "passed" : undefined} data-only={only}>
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
          <Line key={`${item.id} ${item.only}`} {...item} />
        ))}
      </ol>
    </nav>
  );
}
