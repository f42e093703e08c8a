export { reportOn, type Report, type Student } from "./rules/report.ts";
