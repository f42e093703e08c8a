export { practiceResults } from "./records.ts";
