/** What Canvas (content_zipper.rb) and Moodle (mod_assign\downloader) say in a download's file names. */

export interface Sender {
  /** A `folder` or a `file` is not from an LMS, and has only its own name to go by. */
  source: "canvas" | "moodle" | "folder" | "file";
  /** Tells one sender from another, and is the same in a later download. */
  id: string;
  /** A student's or a group's. Canvas runs the words together, in lower case. */
  name: string;
  /** Canvas's user id, or Moodle's participant or group id. Absent if Canvas hides it. */
  number?: string;
  /** How a file's name must begin for the LMS to take it back as feedback. */
  prefix: string;
}

export interface LmsFile {
  sender: Sender;
  /** As the student named it, within any folders of theirs. */
  path: string;
  isLate: boolean;
  /** Greater for a later upload. */
  upload: number;
}

/** What stands for an answer that was typed into the LMS, or is a link. */
export const ONLINE_TEXT = "onlinetext.html";

// Each is anchored, and takes the first numbers, so that what a student calls a file cannot change whose it is.
const MOODLE = /^(([^_]*)(?:_(\d+))?)_assignsubmission_([a-z]+)(?:_(.*))?$/s;
const CANVAS_ANONYMOUS = /^()(late_)?(anon_(?!\d+_)[a-z\d]+)_(?:(\d+)_(.+)|(?:text|link)\.html)$/is;
const CANVAS = /^([\p{L}\p{M}\p{N}_-]*?)([_-]late)?_(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$/isu;

function fromMoodle(part: string, inside: string[]): LmsFile | undefined {
  const [, id, name, number, plugin, file] = MOODLE.exec(part) ?? [];
  if (id === undefined) return undefined;
  const path = plugin === "onlinetext" ? ONLINE_TEXT : [file, ...inside].filter(Boolean).join("/");
  const prefix = `${id}_assignsubmission_file_`;
  return { sender: { source: "moodle", id, name, number, prefix }, path, isLate: false, upload: 0 };
}

function fromCanvas(part: string): LmsFile | undefined {
  const [, name, late, id, upload = "0", file = ONLINE_TEXT] =
    CANVAS_ANONYMOUS.exec(part) ?? CANVAS.exec(part) ?? [];
  if (id === undefined) return undefined;
  const number = /^\d+$/.test(id) ? id : undefined;
  const prefix = `${name && `${name}_`}${id}_${upload}_`;
  return {
    sender: { source: "canvas", id, name: name || id, number, prefix },
    path: file,
    isLate: late !== undefined,
    upload: Number(upload),
  };
}

/** The outermost name that an LMS gave decides. Those inside it are the student's own. */
export function readLmsPath(path: string): LmsFile | undefined {
  const parts = path.split("/");
  for (const [at, part] of parts.entries()) {
    const file = fromMoodle(part, parts.slice(at + 1));
    if (file) return file;
  }
  // Canvas makes no folders, and an instructor's may well be called cs_101_2027_spring.
  return fromCanvas(parts[parts.length - 1]);
}
