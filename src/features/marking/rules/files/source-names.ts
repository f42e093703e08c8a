/** Sees through what browsers, editors and an LMS do to a file's name. */
import { nameOf } from "./input-file.ts";
import type { UploadedFile } from "./uploads.ts";

export type Extension = "cpp" | "ts" | "h" | "json";

export interface NamedFile extends UploadedFile {
  /** In lower case. */
  stem: string;
  extension: Extension;
}

const EXTENSIONS: Record<string, Extension> = {
  ...{ cpp: "cpp", cc: "cpp", cxx: "cpp", "c++": "cpp" },
  ...{ h: "h", hpp: "h", hh: "h", ts: "ts", json: "json" },
};

/** As in hw3A-1, hw3A (1), hw3A - Copy and hw3A copy 2. */
const COPY = /(?:-(\d{1,3})| ?\((\d{1,3})\)|(?: -)? copy(?: (\d{1,3}))?)$/;
/** Notepad adds `.txt`, and Windows hides an extension so that it gets typed again. */
const NAME = /^(.*?)\.(cpp|cc|cxx|c\+\+|hpp|hh|h|ts|json)(?:\.\2|(-\d+| ?\(\d+\))?\.txt)?$/s;
/** Folders that tools fill with sources of their own. */
const GENERATED = /(^|\/)(node_modules|CMakeFiles|cmake-build-[^/]*)\/|\.d\.ts$/i;

export function readName(path: string): Pick<NamedFile, "stem" | "extension"> | undefined {
  const [, stem, extension, copy = ""] = NAME.exec(nameOf(path).toLowerCase().trim()) ?? [];
  if (stem === undefined || GENERATED.test(path)) return undefined;
  return { stem: stem.trim() + copy, extension: EXTENSIONS[extension] };
}

/** The stem, then what is left as each sign of a copy comes off its end. */
export function stemsOf(stem: string): string[] {
  return COPY.test(stem) ? [stem, ...stemsOf(stem.replace(COPY, ""))] : [stem];
}

function copyNumber({ stem }: NamedFile): number {
  const match = COPY.exec(stem);
  return match ? Number(match[1] ?? match[2] ?? match[3] ?? 1) : 0;
}

const depthOf = ({ path }: NamedFile): number => path.split("/").length;

/** The latest upload, then the nearest the top, the latest copy, and the last to be listed. */
export const latestFirst = (files: NamedFile[]): NamedFile[] =>
  files
    .toReversed()
    .sort(
      (a, b) =>
        (b.upload ?? 0) - (a.upload ?? 0) ||
        depthOf(a) - depthOf(b) ||
        copyNumber(b) - copyNumber(a),
    );

const bare = (text: string): string => text.replace(/[\s_-]+/g, "");

/** Which of `stems` a file is a copy of, or else the only one that is among the words of its name. */
export function stemMeantBy({ stem }: NamedFile, stems: string[]): string | undefined {
  for (const own of stemsOf(stem)) {
    const same = stems.find((each) => bare(each) === bare(own));
    if (same) return same;
  }
  const words = (text: string) => ` ${text.replace(/[^\p{L}\p{N}]+/gu, " ")} `;
  const within = stems.filter((each) => words(stem).includes(words(each)));
  const longest = within.filter((each) => !within.some((o) => o !== each && o.includes(each)));
  return longest.length === 1 ? longest[0] : undefined;
}
