export { loadGlossary } from "./terms.ts";
