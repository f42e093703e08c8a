export { hasOneSense, namesOf, pathOf, type Glossary, type Term } from "./rules/term.ts";
