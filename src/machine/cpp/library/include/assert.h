#pragma once

extern "C" [[noreturn]] void __stepbook_assert_failed(const char* __condition) noexcept;

// This header is precompiled, so `NDEBUG` is looked for where `assert` is used.
#define _STEPBOOK_SPELLING(name) #name
#define _STEPBOOK_EXPANSION(name) _STEPBOOK_SPELLING(name)
#define assert(...)                                                                         \
  (sizeof _STEPBOOK_EXPANSION(NDEBUG) != sizeof "NDEBUG" || static_cast<bool>(__VA_ARGS__) \
       ? (void)0                                                                            \
       : ::__stepbook_assert_failed(#__VA_ARGS__))
