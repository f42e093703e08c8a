/** Finds the answers among one student's files. Only those are inflated, and nothing is written. */
import { decodeText, MAX_FILE_BYTES } from "../../../../library/decode-text.ts";
import { SOURCE_BYTES } from "../../../../machine/limits.ts";
import { readWorkFile } from "../../../../storage/work-file.ts";
import type { Assignment, HandedIn } from "../../../assignment/index.ts";
import { asOneFile } from "../../../exercise/index.ts";
import { oneLine } from "../names.ts";
import { causeOf, MEGABYTE, nameOf, sizeInWords } from "./input-file.ts";
import { ONLINE_TEXT } from "./lms-names.ts";
import { latestFirst, readName, stemMeantBy, stemsOf, type NamedFile } from "./source-names.ts";
import type { UploadedFile } from "./uploads.ts";
import { filesInZip, isZipName } from "./zip.ts";

// Each limit is on one student's files.
const MOST = { filesInZip: 20_000, zips: 5, workFiles: 20, misnamed: 4, included: 20 };
const ZIP_DEPTH = 2;
const SUSPECT_BYTES = 1024 * MEGABYTE;

export interface Contents {
  work?: HandedIn["work"];
  /** By the assignment's names for them. */
  files: Map<string, string>;
  /** Programs whose names do not say which part they answer. */
  misnamed: { path: string; extension: string; text: string }[];
  /** What was chosen or left out, as sentences. */
  notes: string[];
  /** What could not be read, as sentences. */
  problems: string[];
}

export const fileNamesOf = ({ parts }: Assignment): string[] => [
  ...new Set(parts.flatMap(({ files }) => Object.values(files))),
];

/** A path that a student chose, fit for a message. */
export const shown = (path: string): string =>
  oneLine(path).replace(/^(.{40}).+(.{59})$/u, "$1…$2");

function listOf(files: UploadedFile[]): string {
  const first = files.slice(0, 3).map(({ path }) => shown(path));
  return first.join(", ") + (files.length > 3 ? ` and ${files.length - 3} more` : "");
}

const LEAVES_FOLDER = /(^|\/)\.\.(\/|$)|(^|\.zip\/)(\/|[a-z]:\/)/i;
const LOCAL_INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"(?:[^"]*\/)?([^"]+)"/gm;
const MAIN = /\bmain\s*\(/;

class Reader {
  readonly notes: string[] = [];
  readonly problems: string[] = [];
  /** Those that are part of some answer, or were tried. */
  readonly used = new Set<NamedFile>();
  private zips = 0;

  async attempt<T>({ path }: UploadedFile, read: () => Promise<T>): Promise<T | undefined> {
    try {
      return await read();
    } catch (error) {
      const problem = `Cannot read ${shown(path)}: ${causeOf(error)}.`;
      if (!this.problems.includes(problem)) this.problems.push(problem);
      return undefined;
    }
  }

  async unpack(files: UploadedFile[], depth = 0): Promise<UploadedFile[]> {
    const outside = files.filter(({ path }) => LEAVES_FOLDER.test(path));
    if (outside.length > 0)
      this.problems.push(`Not read, as the path leads out of its folder: ${listOf(outside)}.`);
    const lists: UploadedFile[][] = [];
    for (const file of files.filter(({ path }) => !LEAVES_FOLDER.test(path))) {
      if (!isZipName(file.path)) lists.push([file]);
      else if (++this.zips <= MOST.zips) lists.push(await this.unzip(file, depth));
      else if (this.zips === MOST.zips + 1)
        this.problems.push(`Only the first ${MOST.zips} zip files were opened.`);
    }
    return lists.flat();
  }

  private async unzip(zip: UploadedFile, depth: number): Promise<UploadedFile[]> {
    const inside = await this.attempt(zip, async () => {
      if (depth >= ZIP_DEPTH) throw new Error(`zips are nested more than ${ZIP_DEPTH} deep`);
      return filesInZip(zip, MOST.filesInZip);
    });
    const size = inside?.reduce((sum, file) => sum + file.size, 0) ?? 0;
    if (size >= SUSPECT_BYTES)
      this.notes.push(`${shown(zip.path)} unpacks to ${sizeInWords(size)}, and was left packed.`);
    return this.unpack(inside?.map((file) => ({ ...file, upload: zip.upload })) ?? [], depth + 1);
  }

  text(file: NamedFile): Promise<string | undefined> {
    this.used.add(file);
    return this.attempt(file, async () => decodeText(await file.read(SOURCE_BYTES)));
  }

  /** A C++ answer is checked as one file, so the student's own headers are written into it. */
  async program(main: NamedFile, others: NamedFile[]): Promise<string | undefined> {
    const source = await this.text(main);
    if (source === undefined || main.extension !== "cpp") return source;
    const folder = main.path.slice(0, -nameOf(main.path).length);
    const find = (stem: string, extension: string) => {
      const fits = (file: NamedFile) =>
        file !== main && file.extension === extension && stemsOf(file.stem).includes(stem);
      const found = latestFirst(others.filter(fits));
      return found.find(({ path }) => path === folder + nameOf(path)) ?? found.at(0);
    };
    const modules = new Map<string, string>();
    const texts = [source];
    const add = (name: string, text: string) => texts.push(modules.set(name, text).get(name)!);
    let tries = 0;
    for (const text of texts) {
      for (const [, name] of text.matchAll(LOCAL_INCLUDE)) {
        const wanted = modules.has(name) || ++tries > MOST.included ? undefined : readName(name);
        const file = wanted && find(wanted.stem, wanted.extension);
        const included = file && (await this.text(file));
        if (!wanted || included === undefined) continue;
        add(name, included);
        const beside = wanted.extension === "h" ? find(wanted.stem, "cpp") : undefined;
        const definitions = beside && (await this.text(beside));
        if (definitions && !MAIN.test(definitions)) add(name.replace(/\w+$/, "cpp"), definitions);
        else if (beside) this.used.delete(beside);
      }
    }
    if (modules.size === 0) return source;
    const names = [...modules.keys()].map(shown).join(", ");
    this.notes.push(`${shown(main.path)} was joined with ${names}, which shifts its line numbers.`);
    return asOneFile(source, Object.fromEntries(modules));
  }

  /** Embeds make a file each, so all count. Where two hold one answer, the later does. */
  async work(files: NamedFile[]): Promise<HandedIn["work"]> {
    let all: HandedIn["work"];
    const isAnswer = ([key]: [string, unknown]) => /^(pass|draft)\//.test(key);
    for (const file of latestFirst(files).slice(0, MOST.workFiles).reverse()) {
      const work = await this.attempt(file, async () => {
        const text = decodeText(await file.read(MAX_FILE_BYTES));
        // A project has JSON files of its own.
        return text.trim() && !text.includes("stepbook-work") ? undefined : readWorkFile(text);
      });
      if (!work) continue;
      all = {
        records: new Map([...(all?.records ?? []), ...work.records].filter(isAnswer)),
        damaged: new Map([...(all?.damaged ?? []), ...work.damaged].filter(isAnswer)),
      };
    }
    return all;
  }
}

/** The assignment's name for each stem and extension. An exercise's own download is named by its id. */
function namesByStem({ parts }: Assignment, extension: string): Map<string, string> {
  const names = parts.flatMap(({ id, files }) =>
    Object.values(files).flatMap((name) => (name.endsWith(`.${extension}`) ? { id, name } : [])),
  );
  return new Map([
    ...names.map(({ id, name }) => [id, name] as const),
    ...names.map(({ name }) => [name.replace(/\.\w+$/, "").toLowerCase(), name] as const),
  ]);
}

function nothingIn(files: UploadedFile[], assignment: Assignment): string {
  if (files.length === 0) return "There is no file in it.";
  if (files.every(({ path }) => path === ONLINE_TEXT))
    return "It is text or a link that was typed into the LMS, not a file.";
  const kinds = new Set(fileNamesOf(assignment).map((name) => name.replace(/.*\./, ".")));
  return `There is no work file or ${[...kinds].join(" or ")} file in it, only ${listOf(files)}.`;
}

/** Never throws: whatever cannot be read is one of the `problems`. */
export async function readContents(
  given: UploadedFile[],
  assignment: Assignment,
): Promise<Contents> {
  const reader = new Reader();
  const { notes, problems } = reader;
  const all = await reader.unpack(given);
  const supplied = assignment.parts
    .flatMap(({ versions }) => versions.flatMap(({ data }) => Object.keys(data.modules)))
    .map((path) => nameOf(path).toLowerCase());
  // The exercise's own helper files count, not the student's copies of them.
  const named = all.flatMap((file): NamedFile[] => {
    const name = readName(file.path);
    const isSupplied = (stem: string) => supplied.includes(`${stem}.${name?.extension}`);
    return name && !stemsOf(name.stem).some(isSupplied) ? [{ ...file, ...name }] : [];
  });
  const work = await reader.work(named.filter(({ extension }) => extension === "json"));

  const files = new Map<string, string>();
  const misnamed: Contents["misnamed"] = [];
  for (const extension of ["cpp", "ts"]) {
    const names = namesByStem(assignment, extension);
    if (names.size === 0) continue;
    const sources = latestFirst(named.filter((file) => file.extension === extension));
    const stems = [...names.keys()];
    const byName = Map.groupBy(sources, (file) => names.get(stemMeantBy(file, stems) ?? ""));
    for (const [name, copies] of byName) {
      if (name === undefined) continue;
      // hw3A.cpp is the answer, and hw3A_test.cpp is not.
      const isCopy = ({ stem }: NamedFile) => stemsOf(stem).some((each) => names.has(each));
      const chosen = copies.find(isCopy) ?? copies[0];
      const text = await reader.program(chosen, named);
      if (text !== undefined) files.set(name, text);
      const rest = copies.filter((file) => !reader.used.has(file));
      if (rest.length > 0) notes.push(`Marked ${shown(chosen.path)}, and not ${listOf(rest)}.`);
    }
    const unnamed = () => byName.get(undefined)?.filter((file) => !reader.used.has(file)) ?? [];
    const programs = new Map<NamedFile, string | undefined>();
    for (const file of unnamed().slice(0, MOST.misnamed))
      if (!reader.used.has(file)) programs.set(file, await reader.program(file, named));
    for (const [{ path }, text] of programs)
      if (text !== undefined) misnamed.push({ path: shown(path), extension, text });
    if (unnamed().length > 0) notes.push(`Not marked: ${listOf(unnamed())}.`);
  }
  if (!work && files.size + misnamed.length + problems.length === 0)
    problems.push(nothingIn(all, assignment));
  return { work, files, misnamed, notes, problems };
}
