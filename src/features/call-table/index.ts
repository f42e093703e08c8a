export { callTables } from "./records.ts";
