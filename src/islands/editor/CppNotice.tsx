import type { JSX } from "preact";
import { link } from "../../course/link.ts";

export { looksLikeCpp } from "./looks-like-cpp.ts";

const CPP_TABLE = "/start/how-to-use/#from-c-to-typescript";

export function CppNotice(): JSX.Element {
  return (
    <p class="editor-notice">
      This looks like C++, and the book runs TypeScript.
      {!import.meta.env.LACKS_PRIMER && (
        <>
          {" "}
          They are close: see{" "}
          <a href={link(CPP_TABLE)} target="_blank">
            From C++ to TypeScript
          </a>
          .
        </>
      )}
    </p>
  );
}
