export { lessonPractice } from "./practice.ts";
