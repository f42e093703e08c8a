// `std::sort` as an introsort that leaves equal elements where libstdc++'s does. It is also far
// less to compile than libc++'s.
#pragma once
#include <__algorithm/iter_swap.h>
#include <__assert>
#include <__iterator/iterator_traits.h>
#include <__stepbook/heap.h>
#include <__utility/move.h>

_LIBCPP_BEGIN_NAMESPACE_STD

template <class _Iterator, class _Less>
struct __introsorter {
  // Indexes, not iterators, since stepping an iterator costs an interpreter several calls.
  _Iterator __items;
  _Less& __before;

  bool __less(long __i, long __j) { return bool(__before(__items[__i], __items[__j])); }
  void __swap(long __i, long __j) { std::iter_swap(__items + __i, __items + __j); }

  static void __check(bool __within) {
    if (!__within) ::__stepbook_assert("the comparator is not a strict-weak ordering");
  }

  long __median(long __a, long __b, long __c) {
    if (__less(__a, __b)) return __less(__b, __c) ? __b : __less(__a, __c) ? __c : __a;
    return __less(__a, __c) ? __a : __less(__b, __c) ? __c : __b;
  }

  long __partition(long __low, long __high, long __size) {
    __swap(__low, __median(__low + 1, __low + (__high - __low) / 2, __high - 1));
    for (long __i = __low + 1, __j = __high;; __swap(__i++, __j)) {
      while (__less(__i, __low)) __check(++__i < __size);
      do __check(--__j >= 0);
      while (__less(__low, __j));
      if (__i >= __j) return __i;
    }
  }

  void __heap_sort(long __low, long __count) {
    std::__build_heap(__items + __low, __count, __before);
    while (__count > 1) std::__shrink_heap(__items + __low, __count--, __before);
  }

  // Leaves runs of up to 16 for the insertion sort.
  void __divide(long __low, long __high, long __size, int __depth) {
    while (__high - __low > 16) {
      if (__depth-- == 0) return __heap_sort(__low, __high - __low);
      long __cut = __partition(__low, __high, __size);
      __divide(__cut, __high, __size, __depth);
      __high = __cut;
    }
  }

  void __sort(long __size) {
    int __depth = 0;
    for (long __n = __size; __n > 1; __n /= 2) __depth += 2;
    __divide(0, __size, __size, __depth);
    for (long __i = 1; __i < __size; ++__i) {
      const bool __least = __i < 16 && __less(__i, 0);
      typename iterator_traits<_Iterator>::value_type __held = std::move(__items[__i]);
      long __j = __i;
      for (; __least ? __j > 0 : (__check(__j > 0), bool(__before(__held, __items[__j - 1]))); --__j)
        __items[__j] = std::move(__items[__j - 1]);
      __items[__j] = std::move(__held);
    }
  }
};

template <class _Iterator, class _Less>
void __sort_as_gnu(_Iterator __first, _Iterator __last, _Less& __before) {
  if (__last < __first) ::__stepbook_assert("sort called with invalid range");
  __introsorter<_Iterator, _Less>{__first, __before}.__sort(__last - __first);
}

_LIBCPP_END_NAMESPACE_STD
