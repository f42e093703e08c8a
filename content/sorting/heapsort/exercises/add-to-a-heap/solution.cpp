#include <iostream>
#include <utility>
#include <vector>
using namespace std;

void add(vector<int>& heap, int value) {
  heap.push_back(value);
  int i = heap.size() - 1;
  while (i > 0) {
    int parent = (i - 1) / 2;
    if (heap[parent] >= heap[i]) return;
    swap(heap[parent], heap[i]);
    i = parent;
  }
}

int main() {
  vector<int> waiting = {9, 5, 8, 1, 4, 7};
  add(waiting, 12);
  for (int urgency : waiting) {
    cout << urgency << " ";
  }
  cout << endl;
}
