// `to_string`, `stoi` and their relatives.
#pragma once
#include <__stepbook/host.h>
#include <cerrno>
#include <cstdlib>
#include <stdexcept>
#include <string>

_LIBCPP_BEGIN_NAMESPACE_STD

#define _STEPBOOK_TO_STRING(type, format) \
  inline string to_string(type __value) { return std::__from_text<string>(__format_text(format, __value)); }

_STEPBOOK_TO_STRING(int, "%d")
_STEPBOOK_TO_STRING(unsigned, "%u")
_STEPBOOK_TO_STRING(long, "%ld")
_STEPBOOK_TO_STRING(unsigned long, "%lu")
_STEPBOOK_TO_STRING(long long, "%lld")
_STEPBOOK_TO_STRING(unsigned long long, "%llu")
_STEPBOOK_TO_STRING(float, "%f")
_STEPBOOK_TO_STRING(double, "%f")
_STEPBOOK_TO_STRING(long double, "%Lf")

template <class _Result, class _Parsed, class... _Base>
_Result __parse(const char* __name, _Parsed (*__read)(const char*, char**, _Base...), const string& __text,
                size_t* __used, _Base... __base) {
  const char* __begin = __text.c_str();
  char* __end;
  int& __error = errno;
  int __before = __error;
  __error = 0;
  _Parsed __value = __read(__begin, &__end, __base...);
  if (__end == __begin) throw invalid_argument(__name);
  if (__error || (sizeof(_Result) < sizeof(_Parsed) && _Result(__value) != __value)) throw out_of_range(__name);
  __error = __before;
  if (__used) *__used = __end - __begin;
  return __value;
}

#define _STEPBOOK_TO_INTEGER(type, name, read)                        \
  inline type name(const string& __text, size_t* __used, int __base) { \
    return std::__parse<type>(#name, read, __text, __used, __base);    \
  }
#define _STEPBOOK_TO_FLOAT(type, name, read) \
  inline type name(const string& __text, size_t* __used) { return std::__parse<type>(#name, read, __text, __used); }

_STEPBOOK_TO_INTEGER(int, stoi, strtol)
_STEPBOOK_TO_INTEGER(long, stol, strtol)
_STEPBOOK_TO_INTEGER(long long, stoll, strtoll)
_STEPBOOK_TO_INTEGER(unsigned long, stoul, strtoul)
_STEPBOOK_TO_INTEGER(unsigned long long, stoull, strtoull)
_STEPBOOK_TO_FLOAT(float, stof, strtof)
_STEPBOOK_TO_FLOAT(double, stod, strtod)
_STEPBOOK_TO_FLOAT(long double, stold, strtold)

_LIBCPP_END_NAMESPACE_STD
