export { briefOf, loadExercises, shownIn, type Exercise } from "./exercises.ts";
export { exerciseData } from "./files.ts";
