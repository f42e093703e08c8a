// There is one locale, "C", as on a Linux that has no others installed.
#pragma once
#include <cctype>
#include <clocale>
#include <stdexcept>
#include <string>

_LIBCPP_BEGIN_NAMESPACE_STD

class locale {
public:
  locale() {}
  explicit locale(const char* __name) {
    if (!::setlocale(LC_ALL, __name))
      __throw_runtime_error("locale::facet::_S_create_c_locale name not valid");
  }
  explicit locale(const string& __name) : locale(__name.c_str()) {}
  string name() const { return "C"; }
  static locale classic() { return locale(); }
  static locale global(const locale&) { return locale(); }
};

#define _STEPBOOK_IN_LOCALE(result, name)  \
  template <class _CharT>                  \
  result name(_CharT __c, const locale&) { \
    return ::name(__c);                    \
  }
_STEPBOOK_IN_LOCALE(bool, isalnum)
_STEPBOOK_IN_LOCALE(bool, isalpha)
_STEPBOOK_IN_LOCALE(bool, isdigit)
_STEPBOOK_IN_LOCALE(bool, islower)
_STEPBOOK_IN_LOCALE(bool, ispunct)
_STEPBOOK_IN_LOCALE(bool, isspace)
_STEPBOOK_IN_LOCALE(bool, isupper)
_STEPBOOK_IN_LOCALE(_CharT, tolower)
_STEPBOOK_IN_LOCALE(_CharT, toupper)

_LIBCPP_END_NAMESPACE_STD
