// Importing the editor's own file lazily would put the bundler's runtime on every lesson.
export { Editor } from "../../../player/editor/Editor.tsx";
