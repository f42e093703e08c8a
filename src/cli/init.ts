import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { CALL, UsageError, type Command } from "./command.ts";
import { TEMPLATES } from "./scaffold.ts";

/** Each file of a new course, and its template. npm would leave a .gitignore out of the package. */
const FILES = {
  "astro.config.mjs": "astro.config.mjs",
  "content/course.yaml": "course.yaml",
  ".github/workflows/pages.yml": "pages.yml",
  ".gitignore": "gitignore",
};

export default {
  usage: "",
  summary: "Make this folder a course of your own. Nothing is overwritten.",
  async run(rest) {
    if (rest.length > 0) throw new UsageError("It takes no name: run it in the course's folder.");
    for (const [file, template] of Object.entries(FILES)) {
      const isThere = existsSync(file);
      if (!isThere) cpSync(join(TEMPLATES, "course", template), file);
      console.log(isThere ? `Kept  ${file}, which was there already` : `Wrote ${file}`);
    }
    console.log(`\nTo see the course: ${CALL} dev\nTo change it: edit content/course.yaml`);
    return 0;
  },
} satisfies Command;
