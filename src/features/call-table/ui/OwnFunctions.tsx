import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import { DAYS, type CallRow } from "../records.ts";
import { drafts, passes } from "../../exercise/index.ts";
import { InLanguage } from "../../../ui/InLanguage.tsx";
import { workId } from "../../../storage/code.ts";
import { useLanguageAmong } from "../../../ui/use-language.ts";
import { useLazy } from "../../../ui/use-lazy.ts";
import { pageStore } from "../../../ui/page-store.ts";
import { CallsField, callsFault } from "./CallsField.tsx";
import { countOf, whyUnusable } from "../rules/entries.ts";
import {
  EXERCISES,
  type ExerciseLinks,
  type FunctionName,
  type Press,
} from "../rules/functions.ts";

interface Props {
  rows: CallRow[];
  languages: LanguageName[];
  links: ExerciseLinks;
  onRows: (rows: CallRow[], what: string) => void;
}

const NOT_LOADED = "The part of the book that runs code did not load. Your table is kept: reload.";

/** What is in the exercise's editor now or, if that has been reset, what last passed. */
function savedAnswer(name: FunctionName, language: LanguageName): string | undefined {
  const store = pageStore();
  const id = workId(EXERCISES[name], language);
  return (store.get(drafts, id) ?? store.get(passes, id))?.code;
}

/** Runs the student's answers to the exercises on the table. */
export function OwnFunctions({ rows, languages, links, onRows }: Props): JSX.Element {
  const [calls, setCalls] = useState("300");
  const [day, setDay] = useState(2);
  const [latest, setLatest] = useState<{ turn: number; press?: Press; note?: ComponentChildren }>();
  const { module, failed } = useLazy(() => import("./OwnRun.tsx"), latest?.press !== undefined);
  const language = useLanguageAmong(languages);
  useLayoutEffect(() => setLatest(undefined), [language]);

  function start(name: FunctionName, steps: boolean): void {
    const turn = (latest?.turn ?? 0) + 1;
    const source = savedAnswer(name, language);
    const fault = whyUnusable(rows) ?? (name === "randomizeList" ? callsFault(calls) : undefined);
    if (!source?.trim()) {
      const note = (
        <>
          You have not written <code>{name}</code> yet. Write it in the exercise{" "}
          <a href={links[name].href}>{links[name].title}</a>, then come back and try it here.
        </>
      );
      setLatest({ turn, note });
    } else if (fault) {
      setLatest({ turn, note: fault });
    } else {
      const argument = { printArray: undefined, randomizeList: countOf(calls), countCalls: day };
      setLatest({ turn, press: { name, steps, language, source, rows, argument: argument[name] } });
    }
  }

  const line = (name: FunctionName, argument?: JSX.Element): JSX.Element => (
    <div class="calls-function" role="group" aria-label={name}>
      <span class="calls-call">
        {name}(record
        <InLanguage offered={languages} cpp=", rows" />
        {argument && ", "}
        {argument})
      </span>
      <span class="calls-group">
        <button class="button" onClick={() => start(name, false)}>
          Run
        </button>
        <button class="button" onClick={() => start(name, true)}>
          Step through
        </button>
      </span>
    </div>
  );

  const waiting = latest?.press && !module && (failed ? NOT_LOADED : "Loading…");
  const note = latest?.note ?? waiting;
  return (
    <div class="calls-own no-print needs-script">
      <p class="calls-heading">Your functions, on this table</p>
      {line("printArray")}
      {line(
        "countCalls",
        <select
          class="select"
          aria-label="Day"
          value={day}
          onChange={({ currentTarget }) => setDay(currentTarget.selectedIndex)}
        >
          {DAYS.map((name, index) => (
            <option key={name} value={index}>
              {index} ({name.slice(0, 3)})
            </option>
          ))}
        </select>,
      )}
      {line("randomizeList", <CallsField label="Calls to add" value={calls} onChange={setCalls} />)}
      <div role="status">{note && <p class="notice calls-note">{note}</p>}</div>
      {latest?.press && module && (
        <module.OwnRun
          key={latest.turn}
          press={latest.press}
          exercise={links[latest.press.name]}
          rows={rows}
          onRows={onRows}
        />
      )}
    </div>
  );
}
