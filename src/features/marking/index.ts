export { partFeedback } from "./rules/class/feedback.ts";
export { markClass, markStudent } from "./rules/class/mark-class.ts";
export type { MarkedFiles, MarkedUpload } from "./rules/class/mark-class.ts";
export { latenessOf } from "./rules/class/student-row.ts";
export { fileOfBytes, type InputFile } from "./rules/files/input-file.ts";
