import type { JSX } from "preact";
import { hasCpp, RunAsCpp } from "../console/RunAsCpp.tsx";

interface Props {
  source: string;
  /** Given if the cell has a C++ version, to which the code can go. */
  onMove?: () => void;
}

export function CppNotice({ source, onMove }: Props): JSX.Element {
  if (onMove) {
    return (
      <p class="editor-notice">
        This looks like C++, and the book is set to TypeScript.{" "}
        <button type="button" class="link-button" onClick={onMove}>
          Switch to C++ with this code
        </button>
      </p>
    );
  }
  const primer = document.getElementById("cpp-primer")?.getAttribute("href");
  return (
    <p class="editor-notice">
      This looks like C++, and {hasCpp() ? "this cell" : "the book"} runs TypeScript.{" "}
      <RunAsCpp source={source} />
      {primer && (
        <>
          {" "}
          The two are close: see{" "}
          <a href={primer} target="_blank">
            From C++ to TypeScript
          </a>
          .
        </>
      )}
    </p>
  );
}
