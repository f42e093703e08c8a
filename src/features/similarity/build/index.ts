export { reportFile } from "../ui/report-file.ts";
export { lessonCodeFor } from "./lesson-code.ts";
