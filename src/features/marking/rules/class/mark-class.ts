/** The slow half of marking an assignment, which needs no gradebook: running each student's code. */
import type { Runner } from "../../../../machine/runner.ts";
import { scorePart, sumOfPoints } from "../../../assignment/index.ts";
import type { Assignment, Part, PartChecks, Score } from "../../../assignment/index.ts";
import { fileNamesOf, readContents, shown, type Contents } from "../files/contents.ts";
import type { InputFile } from "../files/input-file.ts";
import { gatherUploads, type Upload, type UploadedFile } from "../files/uploads.ts";
import { inLanes, type MarkOptions } from "../lanes.ts";

/** By part. */
export type Checks = ReadonlyMap<string, PartChecks>;

export interface MarkedFiles extends Pick<Contents, "notes" | "problems"> {
  /** One for each of the assignment's parts. */
  scores: Score[];
}

export interface MarkedUpload extends MarkedFiles, Omit<Upload, "files"> {
  paths: string[];
}

const isAnsweredIn = (name: string, { files, versions }: Part): boolean =>
  Object.values(files).includes(name) || versions.some(({ whole }) => whole?.file === name);

/** Marks one student's work files, source files and zips. A file that cannot be read is a problem of theirs. */
export async function markStudent(
  given: UploadedFile[],
  assignment: Assignment,
  checks: Checks,
  runner: Runner,
): Promise<MarkedFiles> {
  const { parts } = assignment;
  const { work, files, misnamed, notes, problems } = await readContents(given, assignment);
  /** With `known`, only the parts that the file `name` answers are scored again. */
  async function scoreAll(all: Contents["files"], known?: Score[], name = ""): Promise<Score[]> {
    const scores: Score[] = [];
    for (const [at, part] of parts.entries()) {
      const same = isAnsweredIn(name, part) ? undefined : known?.[at];
      scores.push(
        same ?? (await scorePart(part, { work, files: all }, checks.get(part.id)!, runner)),
      );
    }
    return scores;
  }
  let scores = await scoreAll(files);

  // A file of another name stands for just one that is missing, since two programs may share a check.
  const fits = [];
  for (const file of misnamed) {
    for (const name of fileNamesOf(assignment)) {
      const owners = [...parts.keys()].filter((at) =>
        Object.values(parts[at].files).includes(name),
      );
      if (!name.endsWith(`.${file.extension}`) || owners.some((at) => scores[at].code)) continue;
      const tried = await scoreAll(new Map([...files, [name, file.text]]), scores, name);
      fits.push({ file, name, tried, points: sumOfPoints(tried) });
    }
  }
  const unplaced = new Set(misnamed);
  const [filled, untouched] = [new Set<string>(), scores];
  for (const { file, name, tried } of fits.sort((a, b) => b.points - a.points)) {
    const stem = name.replace(/\.\w+$/, "");
    if (filled.has(stem) || !unplaced.delete(file)) continue;
    filled.add(stem);
    scores = scores.map((score, at) =>
      score === untouched[at] || tried[at].points > score.points ? tried[at] : score,
    );
    notes.push(`${file.path} was marked as ${name}.`);
  }
  for (const { path } of unplaced) notes.push(`Not marked: ${path}.`);
  return { scores, notes, problems };
}

/** `files` are an LMS's zips, or what was in them, or a folder or a file for each student. */
export async function markClass(
  files: InputFile[],
  assignment: Assignment,
  checks: Checks,
  options: MarkOptions,
): Promise<MarkedUpload[]> {
  const uploads = await gatherUploads(files, fileNamesOf(assignment));
  return inLanes(uploads, options, async ({ files: own, ...upload }, runner) => ({
    ...upload,
    paths: own.slice(0, 20).map(({ path }) => shown(path)),
    ...(await markStudent(own, assignment, checks, runner)),
  }));
}
