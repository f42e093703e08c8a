import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../../ui/Icon.tsx";
import { formatList } from "../../../ui/words.ts";
import type { Form } from "../rules/assignment.ts";
import type { Downloaded } from "./hand-in.ts";

interface Props {
  id: string;
  forms: Form[];
  /** The names of its source files, in the reader's language. */
  files: string[];
  /** The titles of the parts that have no answer. */
  unanswered: string[];
}

export function HandIn({ id, forms, files, unanswered }: Props): JSX.Element {
  const [form, setForm] = useState(forms[0]);
  const [outcome, setOutcome] = useState<Downloaded | Error>();
  const named = files.length > 3 ? "One for each part" : formatList(files);
  const choices = {
    work: ["A work file", "One file with your answers to this assignment, and nothing else."],
    source: [
      files.length > 1 ? "Source files" : "A source file",
      `${named}${files.length > 1 ? ", in a zip" : ""}. Where your code has passed, you hand in the code that passed.`,
    ],
  };

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setOutcome(undefined);
    try {
      const { handIn } = await import("./hand-in.ts");
      setOutcome(await handIn(id, form));
    } catch (error) {
      setOutcome(error as Error);
    }
  }

  return (
    <form class="assignment-hand-in" id="hand-in" onSubmit={submit}>
      <h2>Hand in</h2>
      <p>
        The button downloads a file, and sends nothing.{" "}
        <strong>You must still upload that file</strong> where your instructor collects work.
      </p>
      {forms.length === 1 ? (
        <p class="label">{choices[form].join(". ")}</p>
      ) : (
        <fieldset>
          <legend class="label">Choose the form that your instructor asks for</legend>
          {forms.map((each) => (
            <label key={each}>
              <input
                type="radio"
                name="form"
                checked={each === form}
                onChange={() => setForm(each)}
              />
              <span>
                {choices[each][0]} <span class="label">{choices[each][1]}</span>
              </span>
            </label>
          ))}
        </fieldset>
      )}
      <button class="button primary needs-script">
        <Icon name="download" /> Download to hand in
      </button>
      <div role="status">
        {outcome instanceof Error ? (
          <p class="notice error">Nothing was downloaded. {outcome.message}</p>
        ) : (
          outcome && (
            <div class="notice warning">
              <p>
                <strong>You have not handed it in yet.</strong> Upload <code>{outcome.file}</code>{" "}
                from your downloads.{outcome.inside && ` It holds ${formatList(outcome.inside)}.`}
              </p>
              {unanswered.length > 0 && <p>There is no answer to {formatList(unanswered)}.</p>}
            </div>
          )
        )}
      </div>
    </form>
  );
}
