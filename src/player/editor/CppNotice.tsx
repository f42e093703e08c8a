import type { JSX } from "preact";

export function CppNotice(): JSX.Element {
  const primer = document.getElementById("cpp-primer")?.getAttribute("href");
  return (
    <p class="editor-notice">
      This looks like C++, and the book runs TypeScript.
      {primer && (
        <>
          {" "}
          They are close: see{" "}
          <a href={primer} target="_blank">
            From C++ to TypeScript
          </a>
          .
        </>
      )}
    </p>
  );
}
