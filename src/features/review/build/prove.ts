import type { Lesson } from "../../../course/lesson.ts";
import type { Settings } from "../../../course/settings.ts";
import { publishProgram } from "../../../machine/cpp/delivery/publish.ts";
import type { LanguageName } from "../../../machine/request.ts";
import type { Runner } from "../../../machine/runner.ts";
import { generate, NoQuestion, stepAt } from "../rules/generate.ts";
import { drawValues } from "../rules/draw.ts";
import { FEWEST_CHOICES } from "../rules/offer.ts";
import { requestOf, type Template } from "../rules/template.ts";
import { seededRandom } from "../../../trace/random.ts";
import { ideasOf } from "./ideas.ts";
import { kindsOf, type WrittenKind } from "./review-file.ts";
import { templateOf } from "./templates.ts";

const SEEDS = [1, 2, 3];

/** A mistake may go wrong as it runs, but it must start. */
async function checkPrograms(
  template: Template,
  { fail }: WrittenKind,
  run: Runner,
): Promise<void> {
  const values = drawValues(template.draw, seededRandom(SEEDS[0]));
  for (const [index, method] of [template.right, ...template.mistakes].entries()) {
    const request = requestOf(method, values);
    const { outcome } = await run(request);
    const fault = outcome.problems.find(({ kind, isUncallable }) =>
      index === 0 ? kind !== "leak" : kind === "syntax" || isUncallable,
    );
    if (fault) {
      const whose = index === 0 ? "its program" : `mistake ${index}`;
      const problem = `${whose} fails at line ${fault.line} of ${fault.file}. ${fault.message}`;
      throw fail(problem, "Correct the program, the call or the edit.");
    }
    publishProgram(request);
  }
}

async function checkQuestions(
  template: Template,
  { fail }: WrittenKind,
  run: Runner,
): Promise<void> {
  for (const seed of SEEDS) {
    const { trace, values } = await generate(template, seed, run).catch((error: unknown) => {
      if (!(error instanceof NoQuestion)) throw error;
      throw fail(
        `no input that was tried gave ${FEWEST_CHOICES} different choices.`,
        "Check `ask` and `at`, add mistakes, or draw input on which they show.",
      );
    });
    for (const { decidedAt } of [template.right, ...template.mistakes]) {
      if (decidedAt && stepAt(trace, decidedAt, values) === undefined)
        throw fail(`its run has no "${decidedAt}".`, "Correct `decidedAt`.");
    }
  }
}

/** A lesson's templates, each tried, and with its programs published for the browser to run. */
export async function provenTemplates(
  lesson: Lesson,
  language: LanguageName,
  settings: Settings,
  run: Runner,
): Promise<Template[]> {
  // Listing the ideas checks their topics and anchors.
  ideasOf(lesson, language, settings);
  const templates: Template[] = [];
  for (const kind of kindsOf(lesson, language, settings)) {
    const template = templateOf(kind);
    await checkPrograms(template, kind, run);
    await checkQuestions(template, kind, run);
    templates.push(template);
  }
  return templates;
}
