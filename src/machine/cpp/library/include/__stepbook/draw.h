// Whole numbers and shuffles that use a generator just as libstdc++ does, so a seed gives the same.
#pragma once
#include <__algorithm/iter_swap.h>

_LIBCPP_BEGIN_NAMESPACE_STD

typedef unsigned long __word;

// The upper 64 bits of the product.
inline __word __high_product(__word __a, __word __b) {
  __word __a0 = unsigned(__a), __a1 = __a >> 32, __b0 = unsigned(__b), __b1 = __b >> 32;
  __word __middle = __a1 * __b0 + (__a0 * __b0 >> 32);
  return __a1 * __b1 + (__middle >> 32) + ((unsigned(__middle) + __a0 * __b1) >> 32);
}

// From 0 to `__most`, inclusive.
template <class _Generator>
__word __draw(_Generator& __next, __word __most) {
  constexpr __word __least = _Generator::min(), __span = _Generator::max() - __least;
  const __word __count = __most + 1;
  if (__most == __span) return __next() - __least;
  for (;;) {
    if (__most > __span) {
      if constexpr (__span != ~0ul) {
        __word __high = (__span + 1) * std::__draw(__next, __most / (__span + 1));
        __word __drawn = __high + (__next() - __least);
        if (__drawn <= __most && __drawn >= __high) return __drawn;
      }
    } else if constexpr (__span == ~0ul) {
      // Lemire's method, "Fast Random Integer Generation in an Interval".
      __word __bits = __next();
      if (__bits * __count >= -__count % __count) return __high_product(__bits, __count);
    } else if constexpr (__span == ~0u) {
      __word __product = __next() * __count;
      if (unsigned(__product) >= (1ul << 32) % __count) return __product >> 32;
    } else {
      __word __drawn = (__next() - __least) / (__span / __count);
      if (__drawn < __count) return __drawn;
    }
  }
}

// Where the generator's range allows, one draw places two elements.
template <class _Iterator, class _Generator>
void __shuffle_by_draws(_Iterator __first, __word __size, _Generator& __next) {
  if (__size == 0) return;
  const bool __in_pairs = __word(_Generator::max() - _Generator::min()) / __size >= __size;
  for (__word __i = 1; __i < __size; ++__i) {
    if (!__in_pairs || (__i == 1 && __size % 2 == 0)) {
      std::iter_swap(__first + __i, __first + std::__draw(__next, __i));
      continue;
    }
    __word __choices = __i + 2, __both = std::__draw(__next, (__i + 1) * __choices - 1);
    std::iter_swap(__first + __i, __first + __both / __choices);
    std::iter_swap(__first + ++__i, __first + __both % __choices);
  }
}

_LIBCPP_END_NAMESPACE_STD
