export { fetchAssignment } from "./fetch-assignment.ts";
export { loadPartChecks } from "./load.ts";
