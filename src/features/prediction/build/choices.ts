/**
 * Astro hands a component its children only as HTML, so each <Choice> writes itself into a comment
 * there, and <Predict> or <Question> takes the comments out again.
 */
import type { Fail } from "../../../course/cells/answer.ts";
import { LANGUAGES } from "../../../course/languages.ts";
import { adviseOnUnknown } from "../../../library/nearest.ts";
import type { LanguageName } from "../../../machine/request.ts";

export interface WrittenChoice {
  /** As text: a string is taken as written, and any other value as a program would show it. */
  value?: string;
  label?: string;
  right?: boolean;
  /** HTML. */
  reply: string;
  only?: LanguageName;
  cpp?: Pick<WrittenChoice, "value" | "label" | "right">;
}

const CPP_KEYS = ["value", "label", "right"];

/** The choices as one language's readers are offered them. */
export function choicesIn(
  language: LanguageName,
  written: WrittenChoice[],
  fail: Fail,
): WrittenChoice[] {
  return written.flatMap(({ only = language, cpp, ...shared }) => {
    if (!LANGUAGES.includes(only))
      throw fail(`a choice cannot be only for "${only}".`, adviseOnUnknown(only, [...LANGUAGES]));
    const stray = Object.keys(cpp ?? {}).find((name) => !CPP_KEYS.includes(name));
    if (stray) throw fail(`a choice's cpp has no "${stray}".`, adviseOnUnknown(stray, CPP_KEYS));
    if (only !== language) return [];
    return language === "cpp" && cpp ? { ...cpp, reply: shared.reply } : shared;
  });
}

const COMMENT = /<!--choice:([\w+/=]*)-->/g;

export function showValue(value: unknown, isNested = false): string {
  if (typeof value === "string") return isNested ? JSON.stringify(value) : value;
  if (Array.isArray(value)) return `[${value.map((item) => showValue(item, true)).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${showValue(item, true)}`);
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

export function writeChoice(choice: WrittenChoice): string {
  return `<!--choice:${Buffer.from(JSON.stringify(choice)).toString("base64")}-->`;
}

export function readChoices(html: string): { question: string; choices: WrittenChoice[] } {
  const choices = [...html.matchAll(COMMENT)].map(
    ([, data]) => JSON.parse(Buffer.from(data, "base64").toString()) as WrittenChoice,
  );
  const question = html
    .replace(COMMENT, "")
    .replace(/<p>\s*<\/p>/g, "")
    .trim();
  return { question, choices };
}
