import type { JSX } from "preact";
import { Editor } from "./Editor.tsx";
import type { EditorProps } from "./props.ts";

/** Reads as static code and loads nothing until the reader clicks or types. */
export function EditableCode(props: EditorProps): JSX.Element {
  return <Editor {...props} dormant />;
}
