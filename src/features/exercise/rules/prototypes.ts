const HEADER = /^([A-Za-z_][\w:<>,*& ]*?[\s*&](\w+)\s*\([^;{}()]*\))\s*\{/gm;

/** The header of each function that a C++ starter defines at its left margin, by name. */
export function prototypesIn(starter: string): Record<string, string> {
  const headers = [...starter.matchAll(HEADER)].filter(([, , name]) => name !== "main");
  return Object.fromEntries(
    headers.map(([, header, name]) => [
      name,
      header.replace(/\s+/g, " ").replace(/(?<=\() | (?=\))/g, ""),
    ]),
  );
}
