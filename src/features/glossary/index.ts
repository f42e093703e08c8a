export { namesOf, pathOf, type Glossary, type Term } from "./rules/term.ts";
