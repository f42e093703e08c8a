/** Checks beyond libc++'s hardening. The words of each assertion are explained in ../checks.ts. */
import { inLibcxx } from "./patch.ts";

const INDEX_CHECK =
  /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(((\w+) <=? (?:size\(\)|_Size)), "[^"]*(?:index out|access in)[^"]*"\)/g;

const indexed = (file: string, name = file) =>
  inLibcxx(file, [INDEX_CHECK, `_STEPBOOK_CHECK_INDEX($1, "${name}", $2)`]);

const check = (condition: string, words: string) => `$& _LIBCPP_ASSERT(${condition}, "${words}");`;
const DEREFERENCE = /operator(?:\*|->)\(\) const[^{;]*\{/g;

/** The end of a tree or a list is a node with no value, which is given a flag to say so. */
const IS_END = "bool __is_end_ = true;";
const NOT_AT_END = check("!__ptr_->__is_end_", "dereference of end()");

export const CHECKS = [
  ...inLibcxx("__assert", [
    /(define _LIBCPP_ASSERT\(expression, message\))(?:.*\\\n)*.*/,
    "$1 (static_cast<bool>(expression) ? (void)0 : _LIBCPP_ASSERTION_HANDLER(message))",
  ]),
  // This check is made at every subscript, so it calls nothing.
  ...inLibcxx("__vector/vector.h", [
    INDEX_CHECK,
    '_STEPBOOK_CHECK_INDEX(__n < size_type(__end_ - __begin_), "vector", __n)',
  ]),
  ...indexed("__vector/vector_bool.h", "vector"),
  // `s[s.size()]` is the '\0' after the text, which may be read but not changed.
  ...inLibcxx("string", [
    INDEX_CHECK,
    '_STEPBOOK_CHECK_INDEX($2 < size() || ($2 == size() && !::__stepbook_will_write_non_zero()), "string", $2)',
  ]),
  ...["string_view", "array", "deque", "bitset"].flatMap((name) => indexed(name)),

  // A vector's spare room is marked at the points where libc++ would tell AddressSanitizer.
  ...inLibcxx(
    "__vector/vector.h",
    [
      /__annotate_contiguous_container\(data\(\) \+ capacity.*/,
      "::__stepbook_mark_spare(__begin_ + __current_size, __cap_);",
    ],
    [
      /__annotate_contiguous_container\(data\(\) \+ __old_size.*/,
      "::__stepbook_mark_spare(__end_, __begin_ + __old_size);",
    ],
    [
      /__annotate_contiguous_container\(.*size\(\) \+ __n\);/,
      "::__stepbook_mark_unset(__end_, __n * sizeof(_Tp));",
    ],
    // An allocator of the program's own may hand the room out again.
    [
      /__annotate_contiguous_container\(data\(\) \+ size.*/,
      "::__stepbook_mark_unset(__end_, (__cap_ - __end_) * sizeof(_Tp));",
    ],
  ),

  ...inLibcxx(
    "__tree",
    [/^ *pointer __left_;/m, `$& ${IS_END}`],
    [/__tree_node_base\(\) += default;/, "__tree_node_base() { this->__is_end_ = false; }"],
    [DEREFERENCE, NOT_AT_END],
  ),
  ...inLibcxx(
    "list",
    [/^ *__base_pointer __next_;/m, `$& ${IS_END}`],
    [": __prev_(__prev), __next_(__next)", "$&, __is_end_(false)"],
    [DEREFERENCE, NOT_AT_END],
  ),
  ...["unique_ptr", "shared_ptr"].flatMap((name) =>
    inLibcxx(`__memory/${name}.h`, [DEREFERENCE, check("__ptr_ != nullptr", `null ${name}`)]),
  ),

  // An adaptor is named as the program knows it, and not as the container inside it.
  ...inLibcxx("stack", [
    / (top|pop)\(\)(?: const)? \{/g,
    check("!c.empty()", "stack::$1 on empty"),
  ]),
  ...inLibcxx(
    "queue",
    [/ (front|back|pop)\(\)(?: const)? \{/g, check("!c.empty()", "queue::$1 on empty")],
    [/[ :](top|pop)\(\)(?: const)? \{(?=\n)/g, check("!c.empty()", "priority_queue::$1 on empty")],
  ),
];
