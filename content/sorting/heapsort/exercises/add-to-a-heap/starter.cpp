#include <iostream>
#include <vector>
using namespace std;

void add(vector<int>& heap, int value) {
  heap.push_back(value);
  // Now mend the heap.
}

int main() {
  vector<int> waiting = {9, 5, 8, 1, 4, 7};
  add(waiting, 12);
  for (int urgency : waiting) {
    cout << urgency << " ";
  }
  cout << endl;
}
