// How a header names a host function: one that is written in TypeScript, in the folder above.
#pragma once
#include <__config>
#include <__cstddef/size_t.h>

// Calls go straight to the host, so a program compiles and interprets no wrapper.
#define _STEPBOOK_HOST(name) __asm__("__stepbook_" #name)

// Hides a constant from Clang. See compiler/source/undefined-constants.ts.
template <class _Tp>
_Tp __stepbook_unfolded(_Tp __value) noexcept {
  return __value;
}

_LIBCPP_BEGIN_NAMESPACE_STD

// The length of the text that a host function last returned. The next such call overwrites it.
size_t __text_size() noexcept _STEPBOOK_HOST(text_size);
// As `sprintf`.
const char* __format_text(const char*, ...) noexcept _STEPBOOK_HOST(format);

template <class _String>
_String __from_text(const char* __text) {
  return _String(__text, __text_size());
}

_LIBCPP_END_NAMESPACE_STD
