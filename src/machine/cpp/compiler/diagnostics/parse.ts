import { PROGRAM_FOLDER } from "../compiler.ts";
import { normalPath } from "../source/text.ts";

/** Columns are in bytes. */
export interface Place {
  file: string;
  line: number;
  column: number;
  /** What Clang would underline on this line. `to` is not included. */
  ranges: { from: number; to: number }[];
}

export interface Note {
  text: string;
  /** Absent unless it is in the program's own files. */
  place?: Place;
  /** The library's file, if it is in one. */
  libraryFile?: string;
}

export interface Diagnostic extends Note {
  isError: boolean;
  notes: Note[];
}

const LINE =
  /^(?:(?<path>[/<].*?):(?<line>\d+):(?<column>\d+):(?<ranges>\{\S*\})?:? )?(?<level>fatal error|error|warning|note): (?<text>.*?)(?: \[(?:-Werror,)?-[Wf][^\] ]+\])?$/;

function placeOf(path: string, line: number, column: number, spans = ""): Place {
  const ranges = [...spans.matchAll(/\{(\d+):(\d+)-(\d+):(\d+)\}/g)]
    .map((span) => span.slice(1).map(Number) as [number, number, number, number])
    .filter(([first, , last]) => first === line && last === line)
    .map(([, from, , to]) => ({ from, to }));
  return { file: normalPath(path.slice(PROGRAM_FOLDER.length)), line, column, ranges };
}

/** Reads what Clang printed. */
export function parseDiagnostics(messages: string): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const printed of messages.split("\n")) {
    const { path, line, column, ranges, level, text } = LINE.exec(printed)?.groups ?? {};
    if (text === undefined) continue;
    const note: Note = path?.startsWith(PROGRAM_FOLDER)
      ? { text, place: placeOf(path, Number(line), Number(column), ranges) }
      : { text, libraryFile: path };
    if (level === "note") diagnostics.at(-1)?.notes.push(note);
    else diagnostics.push({ ...note, isError: level !== "warning", notes: [] });
  }
  return diagnostics.filter(({ text }) => !text.startsWith("too many errors emitted"));
}
