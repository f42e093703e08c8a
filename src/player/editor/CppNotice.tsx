import type { JSX } from "preact";
import { hasCpp, RunAsCpp } from "../console/RunAsCpp.tsx";

export function CppNotice({ source }: { source: string }): JSX.Element {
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
