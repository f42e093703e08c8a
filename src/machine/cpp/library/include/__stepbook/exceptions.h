// The members of the exception classes, with libstdc++'s words.
#pragma once
#include <__stepbook/host.h>
#include <any>
#include <exception>
#include <functional>
#include <memory>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <typeinfo>
#include <variant>

_LIBCPP_BEGIN_NAMESPACE_STD

// The host keeps a message for the whole run, so it is neither a leak nor a block to draw.
const char* __keep(const char*) noexcept _STEPBOOK_HOST(keep);
inline __libcpp_refstring::__libcpp_refstring(const char* __text) : __imp_(__keep(__text)) {}
inline __libcpp_refstring::__libcpp_refstring(const __libcpp_refstring&) noexcept = default;
inline __libcpp_refstring& __libcpp_refstring::operator=(const __libcpp_refstring&) noexcept = default;
inline __libcpp_refstring::~__libcpp_refstring() {}

inline void __throw_runtime_error(const char* __what) { throw runtime_error(__what); }
inline void __throw_position(const char* __format, size_t __position, size_t __size) {
  throw out_of_range(__format_text(__format, __position, __size));
}

_LIBCPP_END_NAMESPACE_STD

#define _STEPBOOK_DESTRUCTOR(name) inline std::name::~name() noexcept {}
#define _STEPBOOK_WHAT(name, text) inline const char* std::name::what() const noexcept { return text; }
#define _STEPBOOK_EXCEPTION(name, text) _STEPBOOK_DESTRUCTOR(name) _STEPBOOK_WHAT(name, text)
#define _STEPBOOK_PLAIN_EXCEPTION(name) \
  inline std::name::name() noexcept {}  \
  _STEPBOOK_EXCEPTION(name, "std::" #name)
#define _STEPBOOK_EXCEPTION_WITH_MESSAGE(name)                              \
  inline std::name::name(const char* __what) : __imp_(__what) {}            \
  inline std::name::name(const string& __what) : __imp_(__what.c_str()) {}  \
  inline std::name::name(const name&) noexcept = default;                   \
  inline std::name& std::name::operator=(const name&) noexcept = default;   \
  _STEPBOOK_EXCEPTION(name, __imp_.c_str())

_STEPBOOK_EXCEPTION(exception, "std::exception")
_STEPBOOK_EXCEPTION(bad_exception, "std::bad_exception")
_STEPBOOK_EXCEPTION(bad_function_call, "bad_function_call")
_STEPBOOK_EXCEPTION(bad_optional_access, "bad optional access")
_STEPBOOK_EXCEPTION(bad_weak_ptr, "bad_weak_ptr")
_STEPBOOK_WHAT(bad_variant_access, "std::get: wrong index for variant")
_STEPBOOK_WHAT(bad_any_cast, "bad any_cast")
_STEPBOOK_PLAIN_EXCEPTION(bad_alloc)
_STEPBOOK_PLAIN_EXCEPTION(bad_array_new_length)
_STEPBOOK_PLAIN_EXCEPTION(bad_cast)
_STEPBOOK_PLAIN_EXCEPTION(bad_typeid)
_STEPBOOK_EXCEPTION_WITH_MESSAGE(logic_error)
_STEPBOOK_EXCEPTION_WITH_MESSAGE(runtime_error)
_STEPBOOK_DESTRUCTOR(domain_error)
_STEPBOOK_DESTRUCTOR(invalid_argument)
_STEPBOOK_DESTRUCTOR(length_error)
_STEPBOOK_DESTRUCTOR(out_of_range)
_STEPBOOK_DESTRUCTOR(range_error)
_STEPBOOK_DESTRUCTOR(overflow_error)
_STEPBOOK_DESTRUCTOR(underflow_error)

inline void std::__throw_bad_alloc() { throw bad_alloc(); }
