#include <utility>
#include <vector>
using namespace std;

void add(vector<int>& heap, int value) {
  heap.push_back(value);
  int i = heap.size() - 1;
  while (i > 0) {
    int parent = i - 1;
    if (heap[parent] >= heap[i]) return;
    swap(heap[parent], heap[i]);
    i = parent;
  }
}
