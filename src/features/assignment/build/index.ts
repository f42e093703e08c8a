export { loadAssignments } from "./assignments.ts";
export { assignmentLinks } from "./links.ts";
export { HIDDEN } from "../../../course/hidden-folder.ts";
export { hiddenFilesIn, importPartChecks } from "./checks.ts";
