import { dirname, join, relative, resolve, sep } from "node:path";

const SOURCE = join(import.meta.dirname, "..", "src");

/** The folders of src/. Each may import only from those after it. */
const ORDER = [
  "routes",
  "layouts",
  "styles",
  "integrations",
  "cli",
  "twins",
  "components",
  "islands",
  "course",
  "marking",
  "storage",
  "exercises",
  "games",
  "lab",
  "notebook",
  "machine",
  "trace",
  "algorithms",
  "library",
];

const folderOf = (path) => relative(SOURCE, path).split(sep)[0];

/** An ESLint rule. It resolves paths, because islands/ repeats names such as lab/ and games/. */
export const folderOrder = {
  meta: {
    type: "problem",
    messages: {
      upwards: "src/{{from}} may not import from src/{{to}}, which stands above it.",
      unknown: "src/{{from}} has no place in the order of folders in scripts/folder-order.mjs.",
    },
  },
  create(context) {
    const from = folderOf(context.filename);
    const check = ({ source }) => {
      if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;
      const to = folderOf(resolve(dirname(context.filename), source.value));
      if (!ORDER.includes(from)) {
        context.report({ node: source, messageId: "unknown", data: { from } });
      } else if (ORDER.includes(to) && ORDER.indexOf(to) < ORDER.indexOf(from)) {
        context.report({ node: source, messageId: "upwards", data: { from, to } });
      }
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
