import {
  lstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { unzipSync, zipSync, type Zippable } from "fflate";
import { AuthoringError } from "../course/authoring-error.ts";
import { COURSE } from "../course/paths.ts";
import { HIDDEN_FOLDER } from "../features/assignment/index.ts";
import { decodeText } from "../library/decode-text.ts";
import { siteFiles } from "../site/site-files.ts";
import { UsageError } from "./command.ts";

/** The file by which a package is known. */
const LABEL = "stepbook-package.txt";
const LABEL_TEXT =
  "This is a Stepbook site. Put all of these files in any folder of a web host.\n" +
  "To read the lessons with no host, unzip them all and open index.html.\n";

function isPackage(file: string): boolean {
  try {
    return LABEL in unzipSync(readFileSync(file), { filter: ({ name }) => name === LABEL });
  } catch {
    return false;
  }
}

/** Refuses a name under which a package would do harm, or could not be written. */
export function checkDestination(file: string): void {
  if (!/\.zip$/i.test(file))
    throw new UsageError(`${file} does not end in .zip. For a folder, use: build --base ./`);
  const folder = dirname(file);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`There is no folder ${folder}.`);
  if ((realpathSync(folder) + sep).startsWith(join(COURSE, "public", sep)))
    throw new UsageError(`${file} is in public/, so each package would hold the one before.`);
  const existing = lstatSync(file, { throwIfNoEntry: false });
  if (existing && !(existing.isFile() && isPackage(file)))
    throw new UsageError(`${file} exists, and is not a Stepbook package. Choose another name.`);
}

/** A build never reads hidden checks, but it copies whatever is in public/. */
function refuseHidden(path: string, bytes: Buffer, hidden: Map<string, string>): void {
  const isCopy = () => {
    const text = decodeText(bytes).trim();
    return text !== "" && [...hidden.values()].some((each) => each.trim() === text);
  };
  if (!path.split("/").includes(HIDDEN_FOLDER) && !(path.endsWith(".ts") && isCopy())) return;
  throw new AuthoringError(
    `public/${path}`,
    "This would publish hidden checks.",
    `Take it out of public/. They belong in ${HIDDEN_FOLDER}/ alone.`,
  );
}

/** Zips a built site, and gives the zip's size. A failure leaves an earlier package whole. */
export function writePackage(file: string, site: string, hidden: Map<string, string>): number {
  const entries: Zippable = { [LABEL]: Buffer.from(LABEL_TEXT) };
  for (const path of siteFiles(site)) {
    const bytes = readFileSync(join(site, path));
    refuseHidden(path, bytes, hidden);
    entries[path] = bytes;
  }
  const zip = zipSync(entries);
  // The build took a while.
  checkDestination(file);
  const partial = `${file}.${process.pid}.part`;
  try {
    writeFileSync(partial, zip);
    renameSync(partial, file);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new UsageError(`Cannot write ${file}: ${(error as Error).message}.`);
  }
  return zip.length;
}
