// Fetched when a quiz first needs a generated question.
import type { APIRoute, GetStaticPaths } from "astro";
import { loadCourse } from "../../../course/course.ts";
import { languagesOf } from "../../../course/languages.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { run } from "../../../machine/run.ts";
import { highlightLines } from "../../../player/code/highlight.ts";
import { languageOfFile } from "../../../player/code/language.ts";
import { provenTemplates } from "../build/prove.ts";
import type { Template } from "../rules/template.ts";

export const getStaticPaths: GetStaticPaths = () =>
  languagesOf({}, loadCourse().settings).map((language) => ({
    params: { language },
    props: { language },
  }));

export const GET: APIRoute<{ language: LanguageName }> = async ({ props }) => {
  const { lessons, settings } = loadCourse();
  const templates: Template[] = [];
  for (const lesson of lessons) {
    for (const template of await provenTemplates(lesson, props.language, settings, run)) {
      const { file, source } = template.right.program;
      const highlighted = await highlightLines(source.trimEnd(), languageOfFile(file));
      templates.push({ ...template, highlighted });
    }
  }
  return Response.json(templates);
};
