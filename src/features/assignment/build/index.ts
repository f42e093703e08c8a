export { loadAssignments } from "./assignments.ts";
export { HIDDEN, hiddenFilesIn, importPartChecks } from "./checks.ts";
