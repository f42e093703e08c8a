// Heaps that leave equal elements where libstdc++'s do, so that ties leave a priority queue alike.
#pragma once
#include <__iterator/iterator_traits.h>
#include <__utility/move.h>

_LIBCPP_BEGIN_NAMESPACE_STD

// Takes the element at `__from`, whose place gets the one at `__top`, and settles it below `__top`:
// the hole goes down to a leaf, and the element then rises.
template <class _Iterator, class _Less>
void __settle(_Iterator __items, long __size, long __top, long __from, _Less& __before) {
  typename iterator_traits<_Iterator>::value_type __held = std::move(__items[__from]);
  if (__from != __top) __items[__from] = std::move(__items[__top]);
  long __hole = __top;
  for (long __child; (__child = 2 * __hole + 1) < __size; __hole = __child) {
    if (__child + 1 < __size && !bool(__before(__items[__child + 1], __items[__child]))) ++__child;
    __items[__hole] = std::move(__items[__child]);
  }
  for (; __hole > __top && bool(__before(__items[(__hole - 1) / 2], __held)); __hole = (__hole - 1) / 2)
    __items[__hole] = std::move(__items[(__hole - 1) / 2]);
  __items[__hole] = std::move(__held);
}

template <class _Iterator, class _Less>
void __build_heap(_Iterator __items, long __size, _Less& __before) {
  for (long __parent = __size / 2; __parent-- > 0;) std::__settle(__items, __size, __parent, __parent, __before);
}

template <class _Iterator, class _Less>
void __shrink_heap(_Iterator __items, long __size, _Less& __before) {
  if (__size > 1) std::__settle(__items, __size - 1, 0, __size - 1, __before);
}

_LIBCPP_END_NAMESPACE_STD
