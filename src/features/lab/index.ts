export { labChoices } from "./records.ts";
