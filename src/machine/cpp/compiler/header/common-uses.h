// Never called. It has the templates that most programs use instantiated once, as the header is
// precompiled, and not in every compile.

template <class _Element>
void __use_vector(_Element __element) {
  std::vector<_Element> __a, __b(1), __c(1, __element), __d{__element}, __e(__d), __f(std::move(__e));
  __a = __b;
  __a = std::move(__c);
  __a.push_back(__element);
  __a.push_back(_Element());
  __a.insert(__a.begin(), __a.at(0));
  __a.erase(__a.begin());
  __a.resize(1);
  __a.reserve(1);
  __a.pop_back();
  __a.clear();
  std::sort(__a.begin(), __a.end());
  std::reverse(__a.begin(), __a.end());
  std::sort(&__element, &__element + 1);
  std::swap(__a[0], __a.back());
}

template <class _Key, class _Value>
void __use_map(_Key __key) {
  std::map<_Key, _Value> __map;
  __map[__key] = __map[_Key()];
  __map.insert({__key, __map.at(__key)});
  __map.erase(__key);
  if (__map.count(__key) && __map.find(__key) != __map.end())
    for (auto& __entry : __map) __key = __entry.first;
}

inline void __use_common_templates(std::string __a, const char* __text) {
  std::string __b, __c(__text), __d(__a), __e(1, 'a'), __f(std::move(__e));
  __b = __a, __b = __text, __b = 'a', __b = __a.substr(0, 1);
  __b += __a, __b += __text, __b += 'a';
  __b = __a + __c, __b = __a + __text, __b = __text + __a, __b = __a + 'a', __b = 'a' + __a;
  __b = __a + __text + __c + __text + 'a' + (__text + (__a + __c)) + (__a + (__a + __c));
  (void)(__a == __b || __a == __text || __a != __b || __a != __text || __a < __b || __a > __b);
  (void)(__a.find(__b) + __a.find(__text) + __a.find('a') + __a.at(0) + __a[0] + __a.length());
  __b.insert(0, __a).insert(0, __text).erase(0, 1).replace(0, 1, __a).push_back('a');

  __use_vector(0);
  __use_vector(0.0);
  __use_vector(__a);
  __use_map<int, int>(0);
  __use_map<char, int>('a');
  __use_map<std::string, int>(__a);
  std::vector<std::vector<int>> __grid(1, std::vector<int>(1));
  __grid.push_back(__grid[0]);
}
