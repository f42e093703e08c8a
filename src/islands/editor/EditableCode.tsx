import type { JSX } from "preact";
import { Editor } from "./Editor.tsx";
import type { EditorProps } from "./props.ts";

/** Reads as static code and loads nothing until the reader clicks or types, or `editing` is set. */
export function EditableCode(props: EditorProps & { editing?: boolean }): JSX.Element {
  return <Editor {...props} dormant={!props.editing} />;
}
