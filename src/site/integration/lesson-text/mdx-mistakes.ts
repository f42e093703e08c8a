import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseExpressionAt } from "acorn";
import type { AstroConfig } from "astro";
import {
  AS_CODE,
  attributesOf,
  blocksOf,
  explained,
  isTag,
  mistakeAt,
  nodesIn,
  type Page,
  type Tag,
} from "../../../course/lesson-tree.ts";
import { checkMaths, mdxWithMaths } from "../../../course/maths/set-maths.ts";
import { checkSpelling, type Fail } from "./known-components.ts";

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

function checkBraces(code: string, declaresNames: boolean, fail: Fail): void {
  const fault = faultIn(code, declaresNames);
  if (!fault) return;
  const fix = `MDX works out what is between braces. ${AS_CODE} In a tag, write text as name="text" and a list as name={[1, 2]}.`;
  throw fail(`{${code}}`, `{${code}} ${fault}.`, fix);
}

function checkPicture(url: string, { path }: Page, fail: Fail): void {
  if (URL.canParse(url) || url.startsWith("/") || existsSync(new URL(url, pathToFileURL(path))))
    return;
  const fix = "Put the file in the lesson's folder, or correct its name.";
  throw fail(url, `There is no picture "${url}".`, fix);
}

/** The label in `label={"…"}` or in `cpp={{ label: "…" }}`. */
function labelIn(code: string): unknown {
  const node = parseExpressionAt(code, 0, { ecmaVersion: "latest" });
  const property =
    node.type === "ObjectExpression" &&
    node.properties.find(
      (each) => "key" in each && "name" in each.key && each.key.name === "label",
    );
  const value = property && "value" in property ? property.value : node;
  return value.type === "Literal" && value.value;
}

/** A choice's labels may hold maths, whether they are written as text or between braces. */
function checkLabels({ attributes }: Tag, page: Page): void {
  for (const attribute of attributes) {
    if (!("name" in attribute) || !attribute.value) continue;
    const { name, value } = attribute;
    const written = typeof value === "string" ? value : value.value;
    if (!["label", "cpp"].includes(name) || !written.includes("$$")) continue;
    const label = typeof value === "string" ? value : labelIn(written);
    if (typeof label === "string") checkMaths(label, page);
  }
}

/** Refuses what MDX would compile, though its author cannot have meant it. */
function checkPage(page: Page): void {
  const nodes = nodesIn(blocksOf(page));
  const declaresNames = nodes.some(({ type }) => type === "mdxjsEsm");
  for (const node of nodes) {
    const fail: Fail = (written, problem, fix) => {
      const start = node.position?.start.offset ?? 0;
      const at = Math.max(page.text.indexOf(written.split("\n")[0], start), start);
      return mistakeAt(page, page.text.slice(0, at).split("\n").length, problem, fix);
    };
    if (node.type === "image") checkPicture(node.url, page, fail);
    else if (node.type === "mdxTextExpression" || node.type === "mdxFlowExpression")
      checkBraces(node.value, declaresNames, fail);
    else if (isTag(node)) {
      checkSpelling(node.name ?? "", [...attributesOf(node).keys()], fail);
      if (node.name === "Choice") checkLabels(node, page);
      for (const { value } of node.attributes) {
        if (value && typeof value === "object") checkBraces(value.value, declaresNames, fail);
      }
    }
  }
}

/** Makes the processor set maths, and name the file, the line and the fix for a mistake in a lesson's MDX. */
export function explainMistakes(processor: AstroConfig["markdown"]["processor"]): void {
  const create = processor.createMdxRenderer?.bind(processor);
  if (!create) throw new Error(`The processor ${processor.name} cannot read MDX.`);
  processor.createMdxRenderer = async (...settings) => {
    const renderer = await create(...settings);
    return {
      async process(text, path, frontmatter) {
        // First, or the braces of a formula that is not closed would be blamed in its place.
        const withMaths = mdxWithMaths({ path, text });
        checkPage({ path, text });
        return renderer.process(withMaths, path, frontmatter).catch((error: unknown) => {
          throw explained(error, { path, text });
        });
      },
    };
  };
}
