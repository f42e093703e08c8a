import type { JSX } from "preact";
import type { LanguageName } from "../../../machine/request.ts";
import { parseRecord } from "../../../storage/record.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { LANGUAGE_NAMES } from "../../../ui/language.ts";
import { link } from "../../../ui/link.ts";
import { useLanguage } from "../../../ui/use-language.ts";
import { useStore } from "../../../ui/use-store.ts";
import { pointsInWords, sumOfPoints, type Assignment } from "../rules/assignment.ts";
import { lateRuleInWords } from "../rules/late.ts";
import { keysOf, standingOf, type PartOutline, type Standing } from "../rules/standing.ts";
import { DueTime, type DueInWords } from "./DueTime.tsx";
import { HandIn } from "./HandIn.tsx";
import "./assignment.css";

type Titles = Record<LanguageName, string>;

interface Props extends Omit<Assignment, "parts" | "due"> {
  parts: (PartOutline & { titles: Titles; lessonTitles?: Titles })[];
  due?: DueInWords;
  /** The book's starting language, in which the page is built. */
  built: LanguageName;
  /** Whether the book has a language that the assignment does not take. */
  isNarrowed: boolean;
}

const STANDINGS: Record<Standing, string> = {
  passed: "Passed",
  started: "Started",
  missed: "Wrong",
  elsewhere: "In the wrong language",
  new: "Not started",
};

export function AssignmentView(props: Props): JSX.Element {
  const { id, outOf, languages, due, late, forms } = props;
  const store = useStore();
  const reader = useLanguage(props.built);
  const language = languages.includes(reader) ? reader : languages[0];
  const records = new Map(
    props.parts.flatMap(keysOf).flatMap((key) => {
      const record = parseRecord(store?.text(key));
      return record ? [[key, record] as const] : [];
    }),
  );
  const parts = props.parts.map((part) => ({
    ...part,
    title: part.titles[language],
    standing: standingOf(part, records),
  }));
  const passed = parts.filter(({ standing }) => standing === "passed");
  const hasHidden = parts.some(({ hasHiddenChecks }) => hasHiddenChecks);
  const files = parts.flatMap((part) => part.files[language] ?? Object.values(part.files));
  const address = (path: string) =>
    link(language === reader ? path : path.replace(/#|$/, `?language=${language}$&`));

  return (
    <div class="assignment">
      <dl>
        {due && (
          <div>
            <dt>Due</dt>
            <dd>
              <DueTime {...due} />
            </dd>
          </div>
        )}
        {late && (
          <div>
            <dt>If it is late</dt>
            <dd>{lateRuleInWords(late, outOf)}</dd>
          </div>
        )}
        {props.isNarrowed && (
          <div>
            <dt>Language</dt>
            <dd>Only answers in {LANGUAGE_NAMES[language]} count.</dd>
          </div>
        )}
        <div>
          <dt>So far</dt>
          <dd>
            You have passed {passed.length} of{" "}
            {parts.length === 1 ? "1 part" : `${parts.length} parts`}, worth {sumOfPoints(passed)}{" "}
            of {pointsInWords(outOf)}.
          </dd>
        </div>
      </dl>
      <table>
        <thead>
          <tr>
            <th scope="col">Part</th>
            <th scope="col">Points</th>
            <th scope="col">Your answer</th>
          </tr>
        </thead>
        <tbody>
          {parts.map((part) => (
            <tr key={part.id} class={part.standing}>
              <th scope="row">
                <a href={address(part.path)}>{part.title}</a>
                <span class="label">
                  {[part.lessonTitles?.[language], part.hasHiddenChecks && "Has hidden checks"]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </th>
              <td>{part.points}</td>
              <td>
                {part.standing === "passed" && <Icon name="check" />} {STANDINGS[part.standing]}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        An unfinished part earns points for the checks that it passes, so hand in whatever you have.
        {parts.some(({ kind }) => kind === "question") &&
          " For a question, only your first answer counts."}
        {hasHidden &&
          " When your work is marked, more checks will be run than you can run here. Passing here does not promise full points, so try cases of your own too."}
      </p>
      <HandIn
        id={id}
        forms={forms}
        files={[...new Set(files)]}
        unanswered={parts.flatMap(({ standing, title }) =>
          standing === "new" || standing === "elsewhere" ? `“${title}”` : [],
        )}
      />
    </div>
  );
}
