import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { drafts, passes } from "../records.ts";
import { workId } from "../../../storage/code.ts";
import { keyOf, parseRecord } from "../../../storage/record.ts";
import { Prose } from "../../../player/console/Prose.tsx";
import { pageStore } from "../../../ui/page-store.ts";
import type { PanelProps } from "./types.ts";

/** The answer that passed, and the draft unless it is older. */
function workOn(id: string): { pass?: string; draft?: string } {
  const store = pageStore();
  const [passedAt, draftedAt] = [passes, drafts].map(
    (kind) => parseRecord(store.text(keyOf(kind, id)))?.savedAt ?? 0,
  );
  const pass = store.get(passes, id)?.code;
  const isOlder = pass !== undefined && draftedAt < passedAt;
  return { pass, draft: isOlder ? undefined : store.get(drafts, id)?.code };
}

/** Copies the functions of the student's earlier answers over those in this exercise. */
export function BringIn({
  data: { language },
  buildsOn,
  starter,
  action,
  onReplace,
  onReport,
}: PanelProps): JSX.Element {
  const [notes, setNotes] = useState(["Loading…"]);

  async function bringAll(): Promise<string[]> {
    const { bringIn } = await import("../rules/earlier-answers.ts");
    // An embed has no sight of the work done anywhere else.
    if (document.body.dataset.embed) {
      const ask =
        "Your other answers cannot be reached from this page. Paste in the functions from:";
      return [`${ask} ${buildsOn.map(({ title }) => title).join("; ")}.`];
    }
    const earlier = buildsOn.map((each) => ({ ...each, ...workOn(workId(each.id, language)) }));
    const { source, notes } = bringIn(action.code, starter.source, earlier, language);
    if (source !== action.code) onReplace(source);
    return notes;
  }

  useEffect(() => {
    void bringAll()
      .catch(() => ["This part of the book did not load. Your code has not changed."])
      .then((outcomes) => {
        setNotes(outcomes);
        onReport({ announcement: outcomes.join(" ").replaceAll("`", "") });
      });
  }, []);

  return (
    <ul class="exercise-note">
      {notes.map((note) => (
        <li key={note}>
          <Prose text={note} />
        </li>
      ))}
    </ul>
  );
}
