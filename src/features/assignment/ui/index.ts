export { fetchAssignment, loadPartChecks } from "./load.ts";
