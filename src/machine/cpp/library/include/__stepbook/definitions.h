// What libc++ and the C library declare, and would have in a compiled library. It is all inline, so
// a program holds only what it uses.
#pragma once
#include <__stepbook/conversions.h>
#include <__stepbook/exceptions.h>
#include <chrono>
#include <cstring>
#include <random>
#include <unordered_map>

_LIBCPP_BEGIN_NAMESPACE_STD

inline __shared_count::~__shared_count() {}
inline __shared_weak_count::~__shared_weak_count() {}
inline const void* __shared_weak_count::__get_deleter(const type_info&) const noexcept { return nullptr; }
inline void __shared_weak_count::__release_weak() noexcept {
  if (__shared_weak_owners_-- == 0) __on_zero_shared_weak();
}
inline __shared_weak_count* __shared_weak_count::lock() noexcept {
  if (__shared_owners_ == -1) return nullptr;
  ++__shared_owners_;
  return this;
}

unsigned __random_bits() noexcept _STEPBOOK_HOST(random_device);
inline random_device::random_device(const string&) {}
inline random_device::~random_device() {}
inline unsigned random_device::operator()() { return __random_bits(); }
inline double random_device::entropy() const noexcept { return 32; }

namespace chrono {
long long __now() noexcept _STEPBOOK_HOST(now);
inline steady_clock::time_point steady_clock::now() noexcept { return time_point(duration(__now())); }
inline system_clock::time_point system_clock::now() noexcept { return time_point(duration(__now())); }
inline time_t system_clock::to_time_t(const time_point& __time) noexcept {
  return duration_cast<seconds>(__time.time_since_epoch()).count();
}
inline system_clock::time_point system_clock::from_time_t(time_t __time) noexcept {
  return time_point(seconds(__time));
}
} // namespace chrono

// libstdc++'s own, which contest programs use.
template <class _Number>
_Number __gcd(_Number __a, _Number __b) {
  return __b == 0 ? __a : std::__gcd<_Number>(__b, __a % __b);
}

// g++ still has these in C++17.
template <class _Iterator, class _Generator>
void random_shuffle(_Iterator __first, _Iterator __last, _Generator&& __below) {
  for (ptrdiff_t __i = 1; __i < __last - __first; ++__i) {
    ptrdiff_t __j = __below(__i + 1);
    if (__i != __j) std::iter_swap(__first + __i, __first + __j);
  }
}
template <class _Iterator>
void random_shuffle(_Iterator __first, _Iterator __last) {
  std::random_shuffle(__first, __last, [](ptrdiff_t __bound) { return ::rand() % __bound; });
}

// A merge sort, as glibc's is, so equal elements keep their order.
inline void __merge_sort(char* __items, size_t __count, size_t __size, int (*__compare)(const void*, const void*),
                         char* __spare) {
  if (__count < 2) return;
  char *__left = __items, *__middle = __items + __count / 2 * __size, *__right = __middle, *__to = __spare;
  __merge_sort(__left, __count / 2, __size, __compare, __spare);
  __merge_sort(__right, __count - __count / 2, __size, __compare, __spare);
  for (char* __end = __items + __count * __size; __left < __middle; __to += __size) {
    char*& __from = __right == __end || __compare(__left, __right) <= 0 ? __left : __right;
    ::memcpy(__to, __from, __size);
    __from += __size;
  }
  ::memcpy(__items, __spare, __to - __spare);
}

_LIBCPP_END_NAMESPACE_STD

extern "C" {

inline void qsort(void* __items, size_t __count, size_t __size, int (*__compare)(const void*, const void*)) {
  char* __spare = static_cast<char*>(malloc(__count * __size));
  std::__merge_sort(static_cast<char*>(__items), __count, __size, __compare, __spare);
  free(__spare);
}

inline void* bsearch(const void* __key, const void* __items, size_t __count, size_t __size,
                     int (*__compare)(const void*, const void*)) {
  for (size_t __low = 0, __high = __count; __low < __high;) {
    size_t __middle = (__low + __high) / 2;
    char* __item = (char*)__items + __middle * __size;
    int __order = __compare(__key, __item);
    if (__order == 0) return __item;
    if (__order < 0) __high = __middle;
    else __low = __middle + 1;
  }
  return nullptr;
}

}
