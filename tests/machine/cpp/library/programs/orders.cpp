#include <cstdio>
#include <list>
#include <map>
#include <set>
#include <vector>
using namespace std;

struct Noisy {
  int id;
  Noisy(int id = 0) : id(id) {}
  ~Noisy() { printf("%d ", id); }
};

template <class Sequence>
void destroy() {
  Sequence items;
  for (int id = 1; id <= 4; id++) items.emplace_back(id);
  puts("");
}

int main() {
  destroy<vector<Noisy>>();
  destroy<list<Noisy>>();
  {
    vector<Noisy> items(5);
    for (int id = 0; id < 5; id++) items[id].id = id;
    items.resize(2);
    items.clear();
    map<int, Noisy> byId;
    for (int id : {4, 2, 7, 1, 9, 3}) byId.emplace(id, id);
  }

  multimap<int, char> letters{{0, 'z'}, {1, 'a'}, {1, 'b'}, {1, 'c'}, {1, 'd'}};
  const multiset<int> twos{2, 2, 2, 2, 2};
  printf("\n%c %d", letters.find(1)->second, twos.find(2) == twos.begin());
  printf(" %d %d\n", letters.find(-1) == letters.end(), twos.find(1) == twos.end());
}
