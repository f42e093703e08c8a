export { WeakTopics } from "./WeakTopics.tsx";
