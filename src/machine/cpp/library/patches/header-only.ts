/** No compiled library is linked. What these leave undefined is in include/__stepbook/. */
import { inLibcxx, type Edit } from "./patch.ts";

function callingC(name: string, second?: string): Edit[] {
  const declare = (type: string, suffix: string) =>
    `extern "C" ${type} ${name}${suffix}(${type}, ${second ?? type}*);`;
  const all = declare("float", "f") + declare("double", "") + declare("long double", "l");
  return [
    ["#include <__config>", `$&\n${all}`],
    [new RegExp(`__builtin_(?=${name})`, "g"), "::"],
  ];
}

export const HEADER_ONLY = [
  ...inLibcxx(
    "__config_site",
    [/(_LIBCPP_HAS_(?:THREADS|WIDE_CHARACTERS|UNICODE|LOCALIZATION|FILESYSTEM)) 1/g, "$1 0"],
    [/^#define _LIBCPP___CONFIG_SITE/m, "$&\n#include <__stepbook/config.h>"],
  ),
  ...inLibcxx(
    "string",
    [/(define _LIBCPP_DECLARE\(\.\.\.\)) extern template.*/, "$1"],
    [/^extern template [^;]*;/m, ""],
  ),
  ...inLibcxx(
    "__algorithm/sort.h",
    [/^extern template [^;]*;/gm, ""],
    [
      /(using __sort_is_specialized_in_library _LIBCPP_NODEBUG =) [^;]*;/,
      "$1 __is_any_of<_Type, void>;",
    ],
  ),
  ...inLibcxx("__new/nothrow_t.h", [
    /extern \w+ const nothrow_t nothrow/,
    "inline constexpr nothrow_t nothrow{}",
  ]),
  ...inLibcxx("__functional/bind.h", [
    /^\w+ extern const (__ph<\d+> _\d+)/gm,
    "inline constexpr $1{}",
  ]),
  ...inLibcxx("__functional/hash.h", [
    /size_t __hash_memory\(.*\) _NOEXCEPT(?=;)/,
    '$& __asm__("__stepbook_hash")',
  ]),
  ...inLibcxx("__hash_table", [
    "size_t __next_prime(size_t __n)",
    '$& __asm__("__stepbook_next_prime")',
  ]),
  // These built-in functions return a pair, which a host function cannot.
  ...inLibcxx("__math/modulo.h", ...callingC("modf")),
  ...inLibcxx("__math/exponential_functions.h", ...callingC("frexp", "int")),
  // Its stream operators need no locale.
  ...inLibcxx("complex", [/if _LIBCPP_HAS_LOCALIZATION/g, "if 1"]),
];
