export { reviewChapters } from "./ideas.ts";
