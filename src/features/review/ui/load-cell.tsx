import type { ComponentProps, JSX } from "preact";
import type { LanguageName } from "../../../machine/request.ts";
import { escapeHtml } from "../../../player/code/escape.ts";
import { workerRunner } from "../../../player/runner.ts";
import { isViewName } from "../../../player/views/registry.ts";
import { Predict, Question } from "../../prediction/ui/index.ts";
import { generate, type Generated } from "../rules/generate.ts";
import type { PlacedIdea } from "../rules/ideas.ts";
import { GONE, loadTemplates, loadWritten } from "./load.ts";
import { Prompt, shownCode } from "./Prompt.tsx";

/** Draws a question, with the quiz's own controls below it. */
type Cell = (controls: JSX.Element) => JSX.Element;

function generatedCell(question: Generated): Cell {
  const { template, request, trace } = question;
  const { view = "", highlighted: lines } = template;
  const { file, source } = template.right.program;
  const player = {
    request: { ...request, limits: undefined },
    trace,
    view: isViewName(view) ? view : undefined,
    highlighted: lines && { [file]: { source: source.trimEnd(), lines } },
  };
  const choices = question.choices.map((choice) => ({
    ...choice,
    isValue: true,
    reply: escapeHtml(choice.reply).replace(/`([^`]+)`/g, "<code>$1</code>"),
  }));
  const props = { id: template.id, choices, player, ...shownCode(question) };
  return (controls) => (
    <Predict {...props} quizControls={controls}>
      <Prompt question={question} />
    </Predict>
  );
}

async function writtenCell(idea: PlacedIdea): Promise<Cell> {
  const { props, html } = await loadWritten<
    ComponentProps<typeof Predict> | ComponentProps<typeof Question>
  >(idea);
  const words = <div dangerouslySetInnerHTML={{ __html: html }} />;
  return (controls) =>
    "player" in props ? (
      <Predict {...props} quizControls={controls}>
        {words}
      </Predict>
    ) : (
      <>
        <Question {...props}>{words}</Question>
        {controls}
      </>
    );
}

/** Throws an Error with a sentence for the reader. */
export async function loadCell(
  idea: PlacedIdea | undefined,
  seed: number,
  language: LanguageName,
  signal: AbortSignal,
): Promise<Cell> {
  if (idea && !idea.isGenerated) return writtenCell(idea);
  const template = idea && (await loadTemplates(language)).find(({ id }) => id === idea.id);
  if (!template) throw new Error(GONE);
  return generatedCell(await generate(template, seed, workerRunner(signal)));
}
