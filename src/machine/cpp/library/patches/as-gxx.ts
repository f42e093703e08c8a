/** Where the standard leaves a result open and programs print it, these give libstdc++'s. */
import { inLibcxx, type Edit } from "./patch.ts";

const throwPosition = (text: string, position: string) =>
  `std::__throw_position("${text}", ${position}, size());`;
const notBelow = (name: string, size = " >= this->size()") =>
  `${name}: __n (which is %zu)${size} (which is %zu)`;
const pastEnd = (name: string) =>
  throwPosition(
    `basic_string::${name}: __pos (which is %zu) > this->size() (which is %zu)`,
    "__pos",
  );

/** The first throw after `start`. */
const throwAfter = (start: string) =>
  new RegExp(`(${start}[^]*?)this->__throw_out_of_range\\(\\);`, "g");

const EXCEPTION_TEXTS = [
  ...inLibcxx(
    "__vector/vector.h",
    [/this->__throw_out_of_range\(\);/g, throwPosition(notBelow("vector::_M_range_check"), "__n")],
    [
      '__throw_length_error("vector")',
      '__throw_length_error("cannot create std::vector larger than max_size()")',
    ],
  ),
  ...inLibcxx("__vector/vector_bool.h", [
    /this->__throw_out_of_range\(\);/g,
    throwPosition(notBelow("vector<bool>::_M_range_check"), "__n"),
  ]),
  ...inLibcxx("deque", [
    /std::__throw_out_of_range\("deque"\);/g,
    throwPosition(notBelow("deque::_M_range_check", ">= this->size()"), "__i"),
  ]),
  ...inLibcxx("array", [
    /std::__throw_out_of_range\("array::at"\);/g,
    throwPosition(notBelow("array::at", " >= _Nm"), "__n"),
  ]),
  ...inLibcxx(
    "string",
    [
      throwAfter(">::at\\(size_type __n\\)"),
      `$1${throwPosition(notBelow("basic_string::at"), "__n")}`,
    ],
    [throwAfter(">::erase\\(size_type __pos,"), `$1${pastEnd("erase")}`],
    [throwAfter(">::insert\\(size_type __pos, size_type"), `$1${pastEnd("insert")}`],
    [
      throwAfter(
        ">::(?:replace\\(\\s*size_type __pos,[^)]*__n2|insert\\(size_type __pos, const[^)]*__n\\))",
      ),
      `$1${pastEnd("replace")}`,
    ],
    [
      /substr\(size_type __pos = 0, size_type __n = npos\) const \{/,
      `$& if (__pos > size()) ${pastEnd("substr")}`,
    ],
    ['__throw_length_error("basic_string")', '__throw_length_error("basic_string::_M_create")'],
  ),
  ...["map", "unordered_map"].flatMap((name) => inLibcxx(name, [/: +key not found/g, ""])),
];

const SIZES = [
  ...inLibcxx(
    "__vector/vector.h",
    ["(2 * __cap, __new_size)", "(2 * size(), __new_size)"],
    [
      /return std::min<size_type>\(__alloc_traits::max_size.*/,
      "return __PTRDIFF_MAX__ / sizeof(_Tp);",
    ],
  ),
  // A string is 32 bytes, holds 15 characters in place, and allocates only what it is asked for.
  ...inLibcxx(
    "string",
    [
      /enum \{ __min_cap = (.*) \};/g,
      "enum { __short_room = $1, __min_cap = 16 / sizeof(value_type) };",
    ],
    [/(__data_\[|\(sizeof\(value_type\) \* \()__min_cap/g, "$1__short_room"],
    [
      "_LIBCPP_COMPRESSED_PAIR(__rep, __rep_, allocator_type, __alloc_);",
      "$& size_type __unused_;",
    ],
    [
      /if \(size_type __m = __alloc_traits::max_size[^]*?- 1;\n *\}\n(?= *\})/,
      "return __PTRDIFF_MAX__ / sizeof(_CharT) / 2;\n",
    ],
    [
      "(__alloc_, __requested_capacity)",
      "(__alloc_, std::max(__requested_capacity, 2 * capacity()))",
    ],
    [/const size_type __boundary = [^]*?return __guess;/, "return __size + 1;"],
    [/if \(__lhs_sz < __rhs_sz\)\s+return -1;[^]*?return 0;/, "return int(__lhs_sz - __rhs_sz);"],
    [/if \(__rlen < __n2\)\s+__r = -1;[^]*?__r = 1;/, "__r = int(__rlen - __n2);"],
  ),
  ...inLibcxx("__chrono/system_clock.h", ["typedef microseconds", "typedef nanoseconds"]),
  ...inLibcxx("__chrono/high_resolution_clock.h", ["typedef steady_clock", "typedef system_clock"]),
];

const include = (name: string): Edit => [
  "#include <__config>",
  `$&\n#include <__stepbook/${name}>`,
];

const ORDERS = [
  ...inLibcxx("__algorithm/sort.h", include("sort.h"), [
    /std::__sort_impl<_ClassicAlgPolicy>/,
    "std::__sort_as_gnu",
  ]),
  ...inLibcxx("__algorithm/make_heap.h", include("heap.h"), [
    /std::__make_heap<_ClassicAlgPolicy>.*/,
    "std::__build_heap(__first, __last - __first, __comp);",
  ]),
  ...inLibcxx("__algorithm/pop_heap.h", include("heap.h"), [
    /std::__pop_heap<_ClassicAlgPolicy>.*/,
    "std::__shrink_heap(__first, __len, __comp);",
  ]),
  ...inLibcxx(
    "__hash_table",
    include("buckets.h"),
    [/2 \* __bc \+ !std::__is_hash_power2\(__bc\)/g, "std::__more_buckets(__bc)"],
    [
      /if \(!__cp\)\s+return;/,
      "$& if (_UniqueKeys) return std::__refill_buckets(__pp, __bucket_list_.get(), __bucket_count);",
    ],
  ),
  // A vector's elements are destroyed from the first, and a tree's from the last.
  ...inLibcxx("__vector/vector.h", [
    /pointer __soon_to_be_end = this->__end_;[^]*?\(--__soon_to_be_end\)\);/,
    "for (pointer __p = __new_last; __p != __end_; ++__p) __alloc_traits::destroy(__alloc_, std::__to_address(__p));",
  ]),
  ...inLibcxx("__tree", [
    /(\(\*this\)\(static_cast<__node_pointer>\(__ptr->)__left_(\)\);\s+auto __right = __ptr->)__right_/,
    "$1__right_$2__left_",
  ]),
  // Among equal keys, `find` gives the first.
  ...["map", "set"].flatMap((name) =>
    inLibcxx(name, [
      new RegExp(`(?<=^class multi${name} \\{[^]*)return __tree_.find\\(__k\\);`, "gm"),
      "auto __equal = equal_range(__k); return __equal.first == __equal.second ? end() : __equal.first;",
    ]),
  ),
  ...inLibcxx("__random/default_random_engine.h", [
    "typedef minstd_rand ",
    "typedef minstd_rand0 ",
  ]),
  ...inLibcxx("__random/uniform_int_distribution.h", include("draw.h"), [
    /typedef __conditional_t<sizeof\(result_type\) <= sizeof\(uint32_t\)[^]*?\(__u \+ __p\.a\(\)\);/,
    "return result_type(__p.a() + std::__draw(__g, __word(__p.b()) - __word(__p.a())));",
  ]),
  ...inLibcxx("__algorithm/shuffle.h", [
    /\(void\)std::__shuffle<_ClassicAlgPolicy>\([^;]*;/,
    "std::__shuffle_by_draws(__first, __last - __first, __g);",
  ]),
  ...inLibcxx(
    "__random/normal_distribution.h",
    ["= __v * __fp;", "= __u * __fp;"],
    [/(__up += )__u \* __fp;/, "$1__v * __fp;"],
  ),
];

/** An algorithm may use an `operator<` or `operator==` that is not `const`. */
const COMPARISONS = inLibcxx("__algorithm/comp.h", [/const (_T\w|_Up)& /g, "$1&& "]);

export const AS_GXX = [...COMPARISONS, ...EXCEPTION_TEXTS, ...SIZES, ...ORDERS];
