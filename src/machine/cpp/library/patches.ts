/** An edit to one of the toolchain's own headers, made while they are precompiled. */
export interface Patch {
  /** Its path within the toolchain's `include` folder. */
  file: string;
  find: string | RegExp;
  /** As for `String.replace`. */
  replace: string;
}

export const PATCHES: Patch[] = [
  {
    file: "c++/v1/__config_site",
    find: /(_LIBCPP_HAS_(?:THREADS|WIDE_CHARACTERS|UNICODE|LOCALIZATION|FILESYSTEM)) 1/g,
    replace: "$1 0",
  },
  // No compiled library is linked, so every template is instantiated in the program.
  {
    file: "c++/v1/string",
    find: /(define _LIBCPP_DECLARE\(\.\.\.\)) extern template.*/,
    replace: "$1",
  },
  { file: "c++/v1/string", find: /^extern template [^;]*;/m, replace: "" },
  { file: "c++/v1/__algorithm/sort.h", find: /^extern template [^;]*;/gm, replace: "" },
  {
    file: "c++/v1/__algorithm/sort.h",
    find: /(using __sort_is_specialized_in_library _LIBCPP_NODEBUG =) [^;]*;/,
    replace: "$1 __is_any_of<_Type, void>;",
  },
  // The C headers were made for 32-bit addresses.
  {
    file: "wasm32-wasip1/bits/stdint.h",
    find: /(define (?:U?INTPTR|PTRDIFF|SIZE)_M\w+ +U?INT)32/g,
    replace: "$164",
  },
];

/** The text of each patched file, by path. */
export function patchedFiles(read: (file: string) => string): Map<string, string> {
  const patched = new Map<string, string>();
  for (const { file, find, replace } of PATCHES) {
    const before = patched.get(file) ?? read(file);
    const after = before.replace(find, replace);
    if (after === before) throw new Error(`The patch ${String(find)} does not match ${file}.`);
    patched.set(file, after);
  }
  return patched;
}
