import type { LanguageRegistration } from "shiki/core";

const KEYWORDS = `alignas alignof and auto break case catch class const const_cast constexpr continue
  decltype default delete do dynamic_cast else enum explicit extern final for friend goto if inline
  mutable namespace new noexcept not operator or override private protected public register
  reinterpret_cast return sizeof static static_assert static_cast struct switch template this throw
  try typedef typeid typename union using virtual volatile while xor`;
const TYPES = `bool char double float int long short signed unsigned void size_t time_t u?int\\d+_t
  string [io]?(?:f|string)?stream`;
/** These are common names for variables too. */
const TEMPLATES = `array deque list map multimap multiset optional pair priority_queue queue set
  shared_ptr stack tuple unique_ptr unordered_map unordered_set vector weak_ptr`;

const oneOf = (words: string): string => String.raw`\b(?:${words.split(/\s+/).join("|")})\b`;

/**
 * Enough to give C++ the theme's few roles. Shiki's own grammar is 840 KB, and takes over a second
 * and 100 MB to colour its first lines.
 */
export const cppGrammar: LanguageRegistration = {
  name: "cpp",
  scopeName: "source.cpp",
  repository: {},
  patterns: [
    { name: "comment", match: "//.*" },
    { name: "comment", begin: String.raw`/\*`, end: String.raw`\*/` },
    { name: "string", begin: String.raw`\bR"([^\s()\\]{0,16})\(`, end: String.raw`\)\1"` },
    { name: "string", match: String.raw`"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'` },
    {
      match: String.raw`^\s*(#\s*\w+)(?:\s*(<[^>]*>))?`,
      captures: { 1: { name: "keyword" }, 2: { name: "string" } },
    },
    { name: "constant", match: String.raw`(?:\b|\.)\d(?:[eE][+-]|'?\w|\.)*` },
    { name: "constant", match: oneOf("true false nullptr NULL") },
    { name: "storage.type.built-in", match: `${oneOf(TYPES)}|${oneOf(TEMPLATES)}(?=<)` },
    { name: "keyword", match: oneOf(KEYWORDS) },
    { name: "entity.name.function", match: String.raw`\b[A-Za-z_]\w*(?=\s*\()` },
    { name: "entity.name.type", match: String.raw`\b[A-Z]\w*?[a-z]\w*` },
  ],
};
