export { notebookFiles, notebooks, readNotebook } from "./records.ts";
export { writeNotebookFile } from "./rules/ts-file.ts";
