export { predictions } from "./records.ts";
