import type { IncomingMessage, ServerResponse } from "node:http";
import { loadCourse } from "../../../course/course.ts";
import { embedId } from "../../../ui/embed-id.ts";
import { loadExercises } from "../../exercise/build/index.ts";
import { lessonFolders } from "../../../course/lesson.ts";
import { cutEmbeds } from "./cut.ts";

/** The pages on which a cell with this id could be. */
function sourcesOf(id: string): string[] {
  const lessons = [
    ...[...lessonFolders().keys()].filter((lesson) => id.startsWith(`${embedId(lesson)}-`)),
    ...loadExercises(loadCourse().lessons).flatMap((each) => (each.id === id ? each.lesson : [])),
  ];
  return lessons.length > 0 ? lessons.map((lesson) => `${lesson}/`) : [`play/${id}/`, `${id}/`];
}

/** The dev server builds nothing ahead, so this asks it for the cell's page and cuts that. */
export function previewEmbeds(origin: () => string, base: string) {
  const page = async (path: string) => (await fetch(new URL(base + path, origin()))).text();

  async function find(id: string): Promise<string | undefined> {
    const frame = await page("embed/");
    for (const source of sourcesOf(id)) {
      const embed = cutEmbeds(await page(source), source, frame, base).find((e) => e.id === id);
      if (embed) return embed.html;
    }
    return undefined;
  }

  return (request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void) => {
    const id = /\/embed\/([a-z\d-]+)\/(\?|$)/.exec(request.url ?? "")?.[1];
    if (!id) return next();
    find(id).then(
      (html) =>
        html ? response.writeHead(200, { "Content-Type": "text/html" }).end(html) : next(),
      next,
    );
  };
}
