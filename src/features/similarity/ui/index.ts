export { SimilarAnswers } from "./SimilarAnswers.tsx";
