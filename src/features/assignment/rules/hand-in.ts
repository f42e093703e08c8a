/** What a student hands in for one assignment. */
import type { LanguageName } from "../../../machine/request.ts";
import type { Work } from "../../../storage/work-file.ts";
import { bringIn, isUnwritten } from "../../exercise/index.ts";
import type { Assignment, Part } from "./assignment.ts";
import { keysOf, savedAnswer, type PartOutline } from "./standing.ts";

/** The assignment's own records, and no others. */
export function workFor(parts: PartOutline[], { course, records, damaged }: Work): Work {
  const keys = new Set(parts.flatMap(keysOf));
  const own = <T>(all: Map<string, T>) => new Map([...all].filter(([key]) => keys.has(key)));
  return { course, records: own(records), damaged: own(damaged) };
}

/** A file that parts share is the whole program, with the answers that it still lacks brought in. */
function withSharers(
  whole: Part,
  language: LanguageName,
  code: string | undefined,
  { parts }: Assignment,
  { records }: Work,
): string | undefined {
  const sharers = parts.flatMap(({ id, title, files, versions }) => {
    const version = versions.find(({ data }) => data.language === language);
    const answer = savedAnswer(id, [language], records);
    if (!version?.whole || !answer || files[language] !== whole.files[language]) return [];
    const { functions, starter: base } = version.whole;
    if (id === whole.id || !isUnwritten(functions, code ?? base, base, language)) return [];
    return { base, earlier: { title, starter: version.starter, functions, draft: answer.code } };
  });
  if (sharers.length === 0) return code;
  const [{ base }] = sharers;
  const earlier = sharers.map((each) => each.earlier);
  return bringIn(code ?? base, base, earlier, language).source;
}

/** The text of each source file, by its name. A part with no answer has none. */
export function sourcesFor(assignment: Assignment, work: Work): Map<string, string> {
  const sources = new Map<string, string>();
  for (const part of assignment.parts) {
    const answer = savedAnswer(part.id, part.languages, work.records);
    for (const { data, whole } of part.versions) {
      const name = part.files[data.language];
      if (!name || name === whole?.file) continue;
      const own = answer?.language === data.language ? answer.code : undefined;
      const code = withSharers(part, data.language, own, assignment, work);
      if (code !== undefined) sources.set(name, code);
    }
  }
  return sources;
}
