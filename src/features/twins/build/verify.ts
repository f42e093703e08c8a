/** Holds each C++ file of a course to a real compiler, and our machine to what that builds. */
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { attributesOf, blocksOf, isTag, lessonPage, nodesIn } from "../../../course/lesson-tree.ts";
import { readLesson } from "../../../course/lesson.ts";
import { shownPath } from "../../../course/paths.ts";
import { hasMain, readProgram, type Program } from "../../../course/program.ts";
import type { Runner } from "../../../machine/runner.ts";
import { checkTwin } from "./check.ts";
import { buildProgram, runCpp } from "./cpp.ts";

/** What a program that uses these prints may rightly differ from one machine to the next. */
const VARIES = /\b(rand|random_device|time|clock|chrono|sizeof|capacity|unordered_\w+)\b/;

const holds = (folder: string, name: string): boolean => existsSync(join(folder, name));

/** The nearest folder above `path` that holds a file of this name. */
function folderWith(name: string, path: string): string | undefined {
  const folder = dirname(path);
  if (holds(folder, name)) return folder;
  return folder === path || basename(folder) === "content" ? undefined : folderWith(name, folder);
}

/** Whether it must print just what its TypeScript does, as in a lesson that names no languages. */
function isWholeTwin({ path, file, source }: Program): boolean {
  const beside = (ending: string): boolean => holds(dirname(path), file.replace(/cpp$/, ending));
  if (folderWith("starter.cpp", path)) return false;
  if (beside("twin.yaml")) return true;
  const lesson = folderWith("index.mdx", path);
  return hasMain(source) && beside("ts") && !(lesson && readLesson("", lesson).languages);
}

/** A prediction, a cell that expects a problem, and an answer other than the solution may be. */
function mayBeWrong({ path, file }: Program): boolean {
  if (folderWith("checks.ts", path)) return file !== "solution.cpp";
  const folder = folderWith("index.mdx", path);
  const tags = folder ? nodesIn(blocksOf(lessonPage({ folder }))).filter(isTag) : [];
  return tags.some((tag) => {
    const written = [...attributesOf(tag)].flat().join(" ");
    const namesIt = written.includes(file) || written.includes(file.replace(/cpp$/, "ts"));
    return namesIt && (tag.name === "Predict" || /\bexpect\b/.test(written));
  });
}

/** Throws unless the C++ at `path` builds cleanly, and prints there what it prints here. */
export async function verifyCpp(path: string, run: Runner): Promise<void> {
  const place = { id: shownPath(path), folder: dirname(path) };
  const program = readProgram(place, basename(path));
  if (isWholeTwin(program)) return checkTwin(path, run);

  const { file, source, modules } = program;
  const isWhole = hasMain(source);
  const ours = async () => (await run({ file, source, modules, trace: false })).outcome;
  const include = folderWith("checks.ts", path) ?? place.folder;
  const { executable, errors, warnings } = await buildProgram(program, include, isWhole);
  if (errors) {
    if (mayBeWrong(program) && (await ours()).problems[0]?.kind === "syntax") return;
    const problem = `This C++ does not compile.\n${errors}`;
    throw new AuthoringError(place.id, problem, "Correct the first of the errors.");
  }
  if (warnings && !mayBeWrong(program) && !(await ours()).warnings?.length) {
    const fix = "Correct it. Only a program that is wrong on purpose may have warnings.";
    throw new AuthoringError(place.id, `This C++ has warnings.\n${warnings}`, fix);
  }
  if (!executable || warnings || VARIES.test(source)) return;

  const { status, problems, output } = await ours();
  if (status !== "finished" || problems.length > 0 || /0x[\da-f]/.test(output)) return;
  const real = await runCpp(executable, { input: [], files: {}, draws: [] });
  if (!real.crash && real.output === output) return;
  const [here, there] = [output, real.crash ?? real.output].map((text) => JSON.stringify(text));
  throw new AuthoringError(
    place.id,
    `This C++ prints one thing in the book, and another when compiled.\n  Book:     ${here}\n  Compiled: ${there}`,
    "Look for something that C++ leaves open, such as the order in which arguments are worked out.",
  );
}
