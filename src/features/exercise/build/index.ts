export { briefOf, loadExercises, type Exercise } from "./exercises.ts";
export { exerciseData } from "./files.ts";
export { shownIn, titlesOf, type Shown } from "./shown.ts";
