import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { drafts, passes } from "../../storage/kinds.ts";
import { Prose } from "../console/Prose.tsx";
import { pageStore } from "../ui/page-store.ts";
import type { PanelProps } from "./types.ts";

/** Copies the functions of the student's earlier answers over those in this exercise. */
export function BringIn({ buildsOn, action, onReplace, onReport }: PanelProps): JSX.Element {
  const [notes, setNotes] = useState(["Loading…"]);

  async function bringAll(): Promise<string[]> {
    const { bringIn } = await import("../../exercises/earlier-answers.ts");
    // An embed has no sight of the work done anywhere else.
    if (document.body.dataset.embed) {
      const ask =
        "Your other answers cannot be reached from this page. Paste in the functions from:";
      return [`${ask} ${buildsOn.map(({ title }) => title).join("; ")}.`];
    }
    let code = action.code;
    const outcomes = buildsOn.map(({ id, title }) => {
      const pass = pageStore().get(passes, id);
      const answer = pass ?? pageStore().get(drafts, id);
      if (!answer) return `${title}: you have no answer yet.`;
      try {
        const { source, names } = bringIn(code, answer.code);
        code = source;
        if (names.length === 0) return `${title}: none of its functions is declared here.`;
        const from = pass ? "" : ", from a draft that has not passed";
        return `${title}: brought in \`${names.join("`, `")}\`${from}.`;
      } catch {
        return `${title}: left out, because there is a syntax error in it or in the code here.`;
      }
    });
    if (code !== action.code) onReplace(code);
    return outcomes;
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
