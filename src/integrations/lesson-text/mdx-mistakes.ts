import { existsSync } from "node:fs";
import { parseExpressionAt } from "acorn";
import type { AstroConfig } from "astro";
import { maskCode } from "../../course/mask-code.ts";
import { checkSpelling } from "./known-components.ts";
import { mistakeAt, mistakeIn, type Source } from "./place.ts";

const AS_CODE = "If it is text or code, put it between backticks.";

/** By the parser's message. The first that matches is used. */
const FIXES: [RegExp, string][] = [
  [/create a comment/, "Write a comment as {/* this */}."],
  [/parse esm/, 'A paragraph cannot begin with "import" or "export". Put the word in backticks.'],
  [
    /closing tag/,
    `${AS_CODE} Otherwise end the tag with />, or close it. Tags round several paragraphs need lines of their own.`,
  ],
  [/expression/, `MDX reads { as the start of a value. ${AS_CODE} Otherwise match its brackets.`],
  [
    /./,
    `MDX reads < as the start of a tag. ${AS_CODE} In a tag, write name="text" with straight quotes, or name={[1, 2]}. Write a link as [text](address).`,
  ],
];

function explained(error: unknown, path: string, text: string): unknown {
  const [, line, message] = /^(\d+):\d+: ([^]*)/.exec((error as Error).message) ?? [];
  if (!line) return error;
  const fix = FIXES.find(([pattern]) => pattern.test(message))?.[1] ?? AS_CODE;
  const problem = message.replace(/ \((note:|mdx)[^]*| with oxc| \(\d+:\d+\)/g, "");
  return mistakeAt(path, text, Number(line), `${problem}.`, fix);
}

/** Why what is between braces is not what it seems, though it compiles. */
function faultIn(code: string, declaresNames: boolean): string | undefined {
  let first;
  try {
    first = parseExpressionAt(code, 0, { ecmaVersion: "latest" });
  } catch {
    // A comment, or JSX.
    return undefined;
  }
  if (first.type === "SequenceExpression") return "would give only its last value";
  for (;;) {
    if (first.type === "BinaryExpression") first = first.left;
    else if (first.type === "MemberExpression") first = first.object;
    else if (first.type === "CallExpression") first = first.callee;
    else if (first.type === "ArrayExpression" && first.elements[0]) first = first.elements[0];
    else break;
  }
  if (first.type !== "Identifier" || declaresNames) return undefined;
  const isKnown = first.name in globalThis || ["frontmatter", "props"].includes(first.name);
  return isKnown ? undefined : `names a variable, "${first.name}", that the lesson does not have`;
}

function checkBraces({ value }: { value: string }, lesson: Source): void {
  const fault = faultIn(value, /^(import|export)\s/m.test(maskCode(lesson.source)));
  if (!fault) return;
  const fix = `MDX works out what is between braces. ${AS_CODE} In a tag, write text as name="text" and a list as name={[1, 2]}.`;
  throw mistakeIn(lesson, `{${value}}`, `{${value}} ${fault}.`, fix);
}

interface Tag {
  name: string | null;
  attributes: { name?: string; value?: string | { value: string } | null }[];
}

function checkTag({ name, attributes }: Tag, lesson: Source): void {
  checkSpelling(
    name ?? "",
    attributes.flatMap((each) => each.name ?? []),
    lesson,
  );
  for (const { value } of attributes) {
    if (value && typeof value === "object") checkBraces(value, lesson);
  }
}

function checkPicture({ url }: { url: string }, lesson: Source): void {
  if (URL.canParse(url) || url.startsWith("/") || existsSync(new URL(url, lesson.fileURL))) return;
  const fix = "Put the file in the lesson's folder, or correct its name.";
  throw mistakeIn(lesson, url, `There is no picture "${url}".`, fix);
}

/** Makes the processor name the file, the line and the fix for a mistake in a lesson's MDX. */
export function explainMistakes(processor: AstroConfig["markdown"]["processor"]): void {
  const create = processor.createMdxRenderer?.bind(processor);
  if (!create) throw new Error(`The processor ${processor.name} cannot read MDX.`);
  (processor.options as { mdastPlugins: object[] }).mdastPlugins.push({
    name: "stepbook:mistakes",
    image: checkPicture,
    mdxTextExpression: checkBraces,
    mdxFlowExpression: checkBraces,
    mdxJsxTextElement: checkTag,
    mdxJsxFlowElement: checkTag,
  });
  processor.createMdxRenderer = async (...settings) => {
    const renderer = await create(...settings);
    return {
      process: (text, path, frontmatter) =>
        renderer.process(text, path, frontmatter).catch((error: unknown) => {
          throw explained(error, path, text);
        }),
    };
  };
}
