/** Decides whose each upload is. Where it could be either of two people's, it is nobody's until the instructor says. */
import type { Sender } from "../files/lms-names.ts";
import type { Gradebook, Student } from "../gradebook/gradebook.ts";
import { fold, lettersOf } from "../names.ts";
import type { MarkedUpload } from "./mark-class.ts";

export interface Unmatched {
  upload: MarkedUpload;
  cause: string;
  /** Those whose it may be. */
  candidates: Student[];
}

export interface Ownership {
  uploads: Map<Student, MarkedUpload>;
  unmatched: Unmatched[];
}

type Match = { students: Student[] } | { cause: string; candidates?: Student[] };

/** With the family name first, and last. */
function ordersOf(name: string): string[] {
  const words = name.split(/[\s,]+/);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
}

/** Whether a file's name could be this student's. A spreadsheet writes ? for a letter that it cannot save. */
export const bearsName = ({ name }: Sender, student: Student): boolean =>
  student.name.includes("?") ||
  student.name.split(/[\s,]+/).some((word) => fold(word) && fold(name).includes(fold(word)));

function index(students: Student[], keysOf: (student: Student) => (string | undefined)[]) {
  const found = new Map<string | undefined, Student[]>();
  for (const student of students)
    for (const key of new Set(keysOf(student)))
      if (key) found.set(key, [...(found.get(key) ?? []), student]);
  return found;
}

const aliasKey = (text: string): string => text.toLowerCase().replace(/^0+(?=\d+$)/, "");

function matcher({ kind, students }: Gradebook): (sender: Sender) => Match {
  const byNumber = index(students, ({ number }) => [number]);
  const byGroup = index(students, ({ group }) => [group && lettersOf(group)]);
  const byName = index(students, ({ name }) => ordersOf(name).map(fold));
  const byAlias = index(students, ({ aliases }) => aliases.map(aliasKey));

  function named(name: string): Match {
    const alike = byName.get(fold(name)) ?? [];
    // Wei Li is not Li Wei, nor José Jose, if the class has both.
    const same = alike.filter((student) => lettersOf(student.name) === lettersOf(name));
    const candidates = same.length > 0 ? same : alike;
    if (candidates.length === 1) return { students: candidates };
    if (candidates.length === 0) return { cause: "Nobody in the gradebook has this name." };
    return { cause: `${candidates.length} students in the gradebook have this name.`, candidates };
  }

  return (sender) => {
    const { source, name, number } = sender;
    const numbered = byNumber.get(number);
    const stranger = { cause: `Nobody in the gradebook has the id ${number}.` };
    if (source === "file") return { cause: "Its name is not one that Canvas or Moodle gave it." };
    if (source === "folder") {
      const known = byAlias.get(aliasKey(name));
      return known?.length === 1 ? { students: known } : named(name);
    }
    if (source === "canvas" && !number)
      return { cause: "Canvas hides whose it is. Turn off anonymous grading, and download again." };
    if (source === "canvas" && kind === "canvas")
      return numbered ? { students: numbered } : stranger;
    if (source !== "moodle" || kind !== "worksheet") return named(name);
    if (byGroup.size === 0) return numbered ? { students: numbered } : stranger;
    // The number is the group's, or in an older Moodle a member's, after the name of both.
    const members = byGroup.get(lettersOf(name));
    const isMember = numbered?.every(({ group = "" }) => fold(name).startsWith(fold(group)));
    const own = members ?? (isMember ? numbered : undefined);
    return own ? { students: own } : { cause: "No group in the worksheet has this name." };
  };
}

export function findOwners(
  uploads: MarkedUpload[],
  gradebook: Gradebook,
  chosen: ReadonlyMap<string, string[]>,
): Ownership {
  const match = matcher(gradebook);
  const byId = new Map(gradebook.students.map((student) => [student.id, student]));
  function matchOf({ sender }: MarkedUpload): Match {
    const ids = chosen.get(sender.id);
    if (!ids) return match(sender);
    const stranger = ids.find((id) => !byId.has(id));
    return stranger === undefined
      ? { students: ids.map((id) => byId.get(id)!) }
      : { cause: `It was given to ${stranger}, who is not in this gradebook.` };
  }
  const matches = uploads.map((upload) => ({ upload, ...matchOf(upload) }));
  const claims = Map.groupBy(
    matches.flatMap((each) =>
      ("students" in each ? each.students : []).map((student) => ({
        student,
        upload: each.upload,
      })),
    ),
    ({ student }) => student,
  );
  const owned = new Map<Student, MarkedUpload>();
  for (const [student, all] of claims) {
    const given = all.filter(({ upload }) => chosen.has(upload.sender.id));
    const [only, rival] = given.length > 0 ? given : all;
    if (!rival) owned.set(student, only.upload);
  }
  const placed = new Set(owned.values());
  const unmatched = matches.flatMap(({ upload, ...found }): Unmatched[] => {
    if ("cause" in found) return [{ upload, candidates: [], ...found }];
    const [first] = found.students;
    if (!first || placed.has(upload)) return [];
    return [{ upload, cause: `Other files match ${first.name} too.`, candidates: found.students }];
  });
  return { uploads: owned, unmatched };
}
