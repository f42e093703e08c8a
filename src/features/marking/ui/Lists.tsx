import type { ComponentChildren, JSX } from "preact";
import { Prose } from "../../../player/console/Prose.tsx";
import type { CommonFailure } from "../rules/failures.ts";
import { count } from "./MarkingStatus.tsx";

export interface Item {
  head: ComponentChildren;
  detail?: string;
  body: ComponentChildren;
}

/** Nothing at all if there are no items. */
export function List({ title, items }: { title: string; items: Item[] }): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul class="marks-list">
        {items.map(({ head, detail, body }, index) => (
          <li key={index}>
            <p>
              <b>{head}</b>
              {detail && <span>{detail}</span>}
            </p>
            <p>{body}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

export function CommonFailures({ failures }: { failures: CommonFailure[] }): JSX.Element {
  const items = failures.map(({ exercise, reason, rows, attempts }) => ({
    head: exercise.title,
    detail: `${rows.length} of ${count(attempts, "answer")}`,
    body: <Prose text={reason} />,
  }));
  return <List title="Most common failures" items={items} />;
}
