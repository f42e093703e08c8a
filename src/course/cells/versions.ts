/** A cell is written once, and built in each language that its readers may choose. */
import { languageOf, type LanguageName } from "../../machine/request.ts";
import { workId } from "../../storage/code.ts";
import { AuthoringError } from "../authoring-error.ts";
import { currentCourse } from "../course.ts";
import { LANGUAGES, languagesOf, placedTags } from "../languages.ts";
import { lessonPage } from "../lesson-tree.ts";
import { currentLesson } from "../lesson.ts";
import { hasFile, twinName } from "../program.ts";
import { claimCellId } from "./cell-id.ts";

export interface LanguageProps<Props> {
  /** The attributes that differ in C++. False for a cell that has no C++. */
  cpp?: Partial<Props> | false;
  /** The one language whose readers see it. A language block sets this. */
  only?: LanguageName;
}

export interface Version<Built> {
  language: LanguageName;
  built: Built;
  /** For `data-only`. */
  only?: LanguageName;
  /** Whether C++ readers are shown this TypeScript, for want of any C++. */
  standsIn: boolean;
}

type Page = { locals: App.Locals };
type Build<Props, Built> = (props: Props, language: LanguageName) => Promise<Built>;

/** The languages whose readers see a cell. */
export function readersOf(page: Page, only?: LanguageName): LanguageName[] {
  const lesson = currentLesson(page);
  if (only === undefined) return languagesOf(lesson, currentCourse(page).settings);
  if (LANGUAGES.includes(only)) return [only];
  const fix = 'Write only="cpp" or only="typescript".';
  throw new AuthoringError(lesson.id, `A cell cannot be only for "${only}".`, fix);
}

export async function buildVersions<Props extends { file: string }, Built>(
  page: Page,
  { cpp, only, ...rest }: Props & LanguageProps<Props>,
  build: Build<Props, Built>,
): Promise<Version<Built>[]> {
  const props = rest as unknown as Props;
  const lesson = currentLesson(page);
  const readers = readersOf(page, only);
  if (cpp !== undefined && cpp !== false && typeof cpp !== "object") {
    const problem = `The cell of ${props.file} has a \`cpp\` that holds no attributes.`;
    throw new AuthoringError(lesson.id, problem, 'Write it like cpp={{ file: "other.cpp" }}.');
  }
  const offered = languagesOf(lesson, currentCourse(page).settings);
  const alone = async (given: Props, standsIn = false): Promise<Version<Built>[]> => {
    const language = languageOf(given);
    return [{ language, built: await build(given, language), standsIn, only: forReaders }];
  };
  const forReaders = offered.length > 1 ? only : undefined;

  const isTypeScript = typeof props.file === "string" && props.file.endsWith(".ts");
  if (!isTypeScript) return alone({ ...props, ...cpp });
  if (!readers.includes("cpp")) return alone(props);
  if (cpp === false) return alone(props, offered.length > 1);
  const inCpp = { ...props, file: twinName(props.file), ...cpp };
  if (!readers.includes("typescript")) return alone(inCpp);

  // A lesson that promises no languages takes whatever C++ happens to work for it.
  const isPromised = lesson.languages !== undefined || cpp !== undefined;
  if (!isPromised && !hasFile(lesson, inCpp.file)) return alone(props, true);
  const [typescript] = await alone(props);
  try {
    return [typescript, ...(await alone(inCpp))].map((each) => ({ ...each, only: each.language }));
  } catch (error) {
    if (!(error instanceof AuthoringError)) throw error;
    if (!isPromised) return [{ ...typescript, standsIn: true }];
    throw new AuthoringError(error.where, `In C++: ${error.problem}`, error.fix);
  }
}

interface Placed {
  /** Under which a reader's edits are saved. */
  workId: string;
  /** The course-wide id, which its versions share. */
  cellId: string;
  /** For its outermost element. Of two versions, the one on show has the `id`. */
  attributes: Record<string, string | undefined>;
}

export type CellVersion<Built> = Version<Built> & Placed;

/** Gives each of a cell's versions its anchor, its readers and the id of its saved work. */
export function placeVersions<Each extends { language: LanguageName }>(
  page: Page,
  cell: { id: string; cellId: string; only?: LanguageName },
  versions: Each[],
): (Each & Placed)[] {
  const { id, cellId } = cell;
  const lesson = currentLesson(page);
  const { settings } = currentCourse(page);
  const anchor = `cell-${id}`;
  const hasNamesake = placedTags(lessonPage(lesson)).some(
    ({ given, only }) => given.get("id") === id && only && only !== cell.only,
  );
  const block = languagesOf(lesson, settings).length > 1 ? cell.only : undefined;
  return versions.map((version) => {
    const only = versions.length > 1 ? version.language : block;
    const isPaired = only !== undefined && (versions.length > 1 || hasNamesake);
    const attributes = {
      id: isPaired && only !== settings.language ? undefined : anchor,
      "data-anchor": isPaired ? anchor : undefined,
      "data-cell": cellId,
      "data-only": only,
    };
    return { ...version, cellId, workId: workId(cellId, version.language), attributes };
  });
}

/** `buildVersions`, for a cell that has an id, an anchor and an embed. */
export async function buildCell<Props extends { id: string; file: string }, Built>(
  page: Page,
  kind: string,
  props: Props & LanguageProps<Props>,
  build: Build<Props, Built>,
): Promise<CellVersion<Built>[]> {
  const { id, only } = props;
  const cellId = claimCellId(page.locals, currentLesson(page), kind, id, only);
  return placeVersions(page, { id, cellId, only }, await buildVersions(page, props, build));
}
