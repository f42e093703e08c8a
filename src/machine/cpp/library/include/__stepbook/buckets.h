// Hash tables that grow as libstdc++'s do, so that a loop meets their elements in the same order.
#pragma once
#include <__stepbook/host.h>

_LIBCPP_BEGIN_NAMESPACE_STD

size_t __more_buckets(size_t __count) noexcept _STEPBOOK_HOST(more_buckets);

// Puts each node at the front of its bucket, and each new bucket at the front of the list. A bucket
// points to the node before its first.
template <class _Node>
void __refill_buckets(_Node* __head, _Node** __buckets, size_t __count) {
  _Node* __node = __head->__next_;
  __head->__next_ = nullptr;
  for (_Node* __rest; __node; __node = __rest) {
    __rest = __node->__next_;
    _Node*& __before = __buckets[__node->__hash() % __count];
    if (!__before) {
      __before = __head;
      if (__head->__next_) __buckets[__head->__next_->__hash() % __count] = __node;
    }
    __node->__next_ = __before->__next_;
    __before->__next_ = __node;
  }
}

_LIBCPP_END_NAMESPACE_STD
