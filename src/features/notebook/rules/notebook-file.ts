/**
 * A notebook as an ordinary TypeScript program. Cells are divided by `// %%` lines, as Jupytext
 * and many editors divide them. Notes and attached files are comments. A C++ notebook is laid out
 * in the same way, with a section for each file of each program.
 */
import { withoutRepeatedImports } from "./imports.ts";
import { MAX_CELLS, newCell, newCppCell, newNotebook } from "./notebook.ts";
import type { Cell, NotebookWithFiles } from "./notebook.ts";
import { isProgram, MAX_SOURCES } from "./sources.ts";

/** Format 2 added C++. TypeScript is written in format 1, which every edition opens. */
const FORMATS = { typescript: 1, cpp: 2 };
const HEADER = /^\/\/ Stepbook notebook, format (\d+): ?(.*)$/;
const MARKER = /^\/\/ ?%%(?:\s+(.*))?$/;
const NOTE = "[markdown]";
/** A C++ cell begins with its first file, and its other files follow. */
const SOURCE = /^\[(program|source)\] (.+)/;
const VIEW = /(?:^|\s)view=(\S+)$/;
/** A line that only looks like a marker gains a backslash, and loses it when read. */
const LOOKALIKE = /^(\/\/ ?)(\\*%%)/gm;
const ESCAPED = /^(\/\/ ?)\\(\\*%%)/gm;
/** Whatever ends a comment in TypeScript. */
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

export function writeNotebookFile({ notebook, files }: NotebookWithFiles): string {
  const { title, cells, language = "typescript" } = notebook;
  const code = withoutRepeatedImports(cells.map(({ kind, text }) => (kind === "code" ? text : "")));
  const sections = [
    ...cells.flatMap((cell, index) =>
      cell.kind === "cpp"
        ? sourceSections(cell)
        : section(labelOf(cell), cell.kind === "note" ? comment(cell.text) : (code[index] ?? "")),
    ),
    ...Object.entries(files).map(([name, text]) =>
      section(` [file] ${oneLine(name)}`, comment(text)),
    ),
  ];
  const header = `// Stepbook notebook, format ${FORMATS[language]}: ${oneLine(title)}\n`;
  return [header, ...sections].join("\n");
}

function sourceSections({ sources = [], view }: Cell): string[] {
  return sources.map(({ name, text }, index) => {
    const label = `[${index === 0 ? "program" : "source"}] ${oneLine(name)}`;
    return section(index === 0 && view ? ` ${label} view=${view}` : ` ${label}`, text);
  });
}

export const isNotebookFile = (text: string): boolean => HEADER.test(text.split("\n", 1)[0]);

/**
 * Any other program opens as one cell. Throws an Error whose message finishes the sentence
 * "Cannot open NAME: ...".
 */
export function readNotebookFile(text: string, fileName: string): NotebookWithFiles {
  const lines = text.split(/\r\n?|\n/);
  const header = HEADER.exec(lines[0] ?? "");
  const format = Number(header?.[1]);
  if (format > FORMATS.cpp) throw new Error("it comes from a later edition of this book");
  const isCpp = format === FORMATS.cpp;

  const sections: { label?: string; lines: string[] }[] = [{ lines: [] }];
  for (const line of lines.slice(header ? 1 : 0)) {
    const marker = MARKER.exec(line);
    if (marker) sections.push({ label: marker[1]?.trim() ?? "", lines: [] });
    else sections.at(-1)?.lines.push(line);
  }

  const codeCell = (code: string): Cell =>
    isCpp ? newCppCell([{ name: "main.cpp", text: code }]) : newCell("code", code);
  const cells: Cell[] = [];
  const files: [string, string][] = [];
  for (const { label, lines } of sections) {
    const body = lines.join("\n").replace(/\n$/, "").replace(ESCAPED, "$1$2");
    const file = /^\[file\] (.+)/.exec(label ?? "")?.[1];
    const details = readLabel(label ?? "");
    const [, part, name] = (isCpp && SOURCE.exec(details.title ?? "")) || [];
    if (part) {
      const program = part === "source" ? cells.at(-1)?.sources : undefined;
      if (program) program.push({ name, text: body });
      else cells.push({ ...newCppCell([{ name, text: body }]), view: details.view });
    } else if (file !== undefined || label?.includes(NOTE)) {
      // Code added under a note in another editor is still code.
      const end = body.search(/^(?!\/\/).*\S/m);
      const prose = uncomment(end < 0 ? body : body.slice(0, end).trimEnd());
      if (file === undefined) cells.push({ ...newCell("note", prose), ...details });
      else files.push([file, prose]);
      if (end >= 0) cells.push(codeCell(body.slice(end)));
    } else if (label !== undefined || body.trim() !== "") {
      cells.push({ ...codeCell(body), ...details });
    }
  }
  if (cells.length > MAX_CELLS) throw new Error(`it has more than ${MAX_CELLS} cells`);
  if (cells.some(({ sources }) => sources && !isProgram(sources)))
    throw new Error(
      `each program needs a .cpp file, and at most ${MAX_SOURCES} files with different names`,
    );
  const title = header ? (header[2] ?? "") : fileName.replace(/\.\w+$/, "");
  const notebook = newNotebook(title, cells.length > 0 ? cells : [codeCell("")]);
  if (isCpp) notebook.language = "cpp";
  return { notebook, files: Object.fromEntries(files) };
}

/** Jupytext's order: a title, the type of the cell, then `key=value` settings. */
function labelOf({ kind, title = "", view }: Cell): string {
  const at = title.search(/(^|\s)[\w.-]+=|$/);
  const parts = [title.slice(0, at), kind === "note" ? NOTE : "", title.slice(at)];
  if (view) parts.push(`view=${view}`);
  return parts.map((part) => part.trim() && ` ${oneLine(part.trim())}`).join("");
}

/** Another program's settings stay in the title, so that they are written out again. */
function readLabel(label: string): Pick<Cell, "title" | "view"> {
  const view = VIEW.exec(label)?.[1];
  const title = label
    .replace(VIEW, "")
    .split(NOTE)
    .map((part) => part.trim())
    .join(" ")
    .trim();
  return { ...(title && { title }), ...(view && { view }) };
}

function section(label: string, body: string): string {
  return `// %%${label}\n${body.replace(LOOKALIKE, "$1\\$2")}\n`;
}

function comment(text: string): string {
  return text
    .split(LINE_END)
    .map((line) => (line === "" ? "//" : `// ${line}`))
    .join("\n");
}

function uncomment(text: string): string {
  return text.replace(/^\/\/ ?/gm, "");
}

function oneLine(text: string): string {
  return text.split(LINE_END).join(" ");
}
