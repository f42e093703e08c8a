#include <vector>
using namespace std;

void add(vector<int>& heap, int value) {
  size_t hole = heap.size();
  heap.push_back(value);
  while (hole != 0 && heap[(hole - 1) / 2] < value) {
    heap[hole] = heap[(hole - 1) / 2];
    hole = (hole - 1) / 2;
  }
  heap[hole] = value;
}
