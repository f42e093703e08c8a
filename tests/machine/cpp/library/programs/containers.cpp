#include <algorithm>
#include <functional>
#include <iostream>
#include <list>
#include <memory>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

struct Padded {
  double wide;
  char narrow;
  Padded(char c) : wide(1), narrow(c) {}
};

int main() {
  vector<int> v;
  for (int i = 0; i < 5; i++) v.push_back(i), cout << v.capacity() << ' ';
  v.resize(9), cout << v.capacity() << ' ';
  v.insert(v.begin(), 20, 0), cout << v.capacity() << ' ';
  v.assign(30, 1), cout << v.capacity() << '\n';

  string s;
  for (size_t last = 0; s.size() < 70; s += 'x')
    if (s.capacity() != last) cout << (last = s.capacity()) << ' ';
  cout << string(20, 'x').capacity() << ' ' << sizeof s << ' ' << s.compare("xx") << ' ' << string("a").compare("d") << '\n';

  s.reserve(130);
  cout << s.capacity() << ' ' << s.max_size() << ' ' << v.max_size() << '\n';

  vector<Padded> padded;
  padded.reserve(4);
  padded.emplace_back('a'), padded.emplace_back('b'), padded.pop_back(), padded.emplace_back('c');
  vector<Padded> copy = padded;
  cout << copy[0].narrow << copy[1].narrow << '\n';

  unordered_map<string, int> counts;
  for (int i = 0; i < 40; i++) counts[string(i % 19, 'w') + to_string(i % 38)]++;
  counts.erase("w1");
  for (auto& [word, count] : counts) cout << word << ':' << count << ' ';
  cout << counts.bucket_count() << '\n';
  set<int> a = {3, 1, 2}, b = {9};
  a.swap(b), b.erase(2), a = b;
  list<int> l = {3, 1, 2};
  l.sort(), l.reverse();
  priority_queue<int> heap(l.begin(), l.end());
  stack<int> pile;
  pile.push(4);
  cout << counts.size() << counts["0"] << *a.rbegin() << *l.begin() << *--l.end() << heap.top() << pile.top() << '\n';

  auto owner = make_shared<int>(7), second = owner;
  weak_ptr<int> watcher = owner;
  cout << owner.use_count();
  cout << *watcher.lock();
  owner.reset(), second.reset();
  cout << watcher.expired() << bind(minus<int>(), placeholders::_1, 1)(3) << '\n';
}
