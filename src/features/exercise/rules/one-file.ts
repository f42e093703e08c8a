import { isCppSource } from "../../../machine/request.ts";

const LOCAL_INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"(?:[^"]*\/)?([^"]+)".*$/gm;

/** A C++ answer with the exercise's given files written into it, so that it builds by itself. */
export function asOneFile(source: string, modules: Record<string, string>): string {
  const given = new Map(
    Object.entries(modules).map(([path, text]) => [path.replace(/.*\//, ""), text]),
  );
  const written = new Set<string>();
  const whole = (text: string): string =>
    text.replace(LOCAL_INCLUDE, (line, name: string) => (given.has(name) ? once(name) : line));
  function once(name: string): string {
    if (written.has(name)) return "";
    written.add(name);
    return whole(given.get(name)!.replace(/^#pragma once\s*/m, "")).trimEnd();
  }
  const answer = whole(source);
  // What defines a header's functions is compiled beside the answer, and included by nothing.
  const rest = [...given.keys()].filter(isCppSource).map(once).filter(Boolean);
  return answer + rest.map((text) => `\n${text}\n`).join("");
}
