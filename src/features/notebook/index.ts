export { notebookFiles, notebooks, readNotebook } from "./records.ts";
export { writeNotebookFile } from "./rules/notebook-file.ts";
