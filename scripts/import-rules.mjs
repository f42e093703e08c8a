import { dirname, join, relative, resolve, sep } from "node:path";

const SOURCE = join(import.meta.dirname, "..", "src");

const FEATURES = [
  "embed",
  "progress",
  "review",
  "gradescope",
  "marking",
  "similarity",
  "assignment",
  "twins",
  "call-table",
  "exercise",
  "notebook",
  "search",
  "summary",
  // None of the rest uses another.
  "dynamic-array",
  "games",
  "glossary",
  "growth",
  "lab",
  "lecture",
  "listing",
  "offline",
  "practice",
  "prediction",
  "prose",
  "runnable",
  "stepper",
];

/** The folders of src/. Each may import only from those after it. */
const ORDER = [
  "cli",
  "site",
  ...FEATURES.map((name) => `features/${name}`),
  "course",
  "player",
  "ui",
  "storage",
  "machine",
  "trace",
  "algorithms",
  "library",
];

/** A file's folder in `ORDER`, and its path within that. */
function placeOf(path) {
  const parts = relative(SOURCE, path).split(sep);
  const depth = parts[0] === "features" ? 2 : 1;
  return { folder: parts.slice(0, depth).join("/"), rest: parts.slice(depth).join("/") };
}

const isFeature = ({ folder }) => folder.startsWith("features/");
const isRule = (place) => isFeature(place) && /^(rules\/|records\.ts$|index\.ts$)/.test(place.rest);
const needsPage = (place) =>
  isFeature(place)
    ? !isRule(place) && !place.rest.startsWith("programs/")
    : /^(course|player|ui)$/.test(place.folder);

/** The language whose folder of src/machine/ holds a file, if any does. */
const languageOf = ({ folder, rest }) =>
  folder === "machine" ? /^(typescript|cpp)\//.exec(rest)?.[1] : undefined;

/** `index.ts` makes the language. The others run it in a page's workers, Node's, or this thread. */
const LANGUAGE_FACE = /^\w+\/(index|browser|node|local)\.ts$/;

function faultOf(from, to) {
  if (!ORDER.includes(from.folder)) return "unknown";
  if (ORDER.includes(to.folder) && ORDER.indexOf(to.folder) < ORDER.indexOf(from.folder))
    return "upwards";
  const [own, other] = [languageOf(from), languageOf(to)];
  if (from.folder === "machine" && other && other !== own && (own || !LANGUAGE_FACE.test(to.rest)))
    return "language";
  const isAcross = isFeature(from) && isFeature(to) && from.folder !== to.folder;
  if (isAcross && !/^((ui|build)\/)?index\.ts$/.test(to.rest)) return "inside";
  return isRule(from) && needsPage(to) ? "rules" : undefined;
}

/** An ESLint rule. It resolves paths, as features repeat the names of folders such as ui/. */
export const importRules = {
  meta: {
    type: "problem",
    messages: {
      upwards: "src/{{from}} may not import from src/{{to}}, which stands above it.",
      inside: "Another feature is used only through an index.ts of src/{{to}}.",
      language:
        "The machine uses a language only through its index.ts and the like, and no language uses another.",
      rules: "A feature's rules and records must work with no page and no build.",
      unknown: "src/{{from}} has no place in the order of folders in scripts/import-rules.mjs.",
    },
  },
  create(context) {
    const from = placeOf(context.physicalFilename);
    const check = ({ source }) => {
      if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;
      const to = placeOf(resolve(dirname(context.physicalFilename), source.value));
      const messageId = faultOf(from, to);
      if (messageId)
        context.report({ node: source, messageId, data: { from: from.folder, to: to.folder } });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      TSImportType: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
