import { isCppHeader, isCppSource } from "../../machine/request.ts";

/** As the highlighter names them. */
export type Language = "ts" | "cpp";

export const languageOfFile = (name: string): Language =>
  isCppSource(name) || isCppHeader(name) ? "cpp" : "ts";
