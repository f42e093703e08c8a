export {
  briefOf,
  EXTENSIONS,
  loadExercises,
  writtenExercises,
  type Exercise,
} from "./exercises.ts";
export { earlierFor, exerciseData, importChecks, rightAnswers, starterOf } from "./files.ts";
export { shownIn, titlesOf, type Shown } from "./shown.ts";
export { puzzleOf } from "./parsons/read.ts";
