#include <iostream>
#include <vector>
using namespace std;

void cap(vector<int>& marks, int limit) {
  for (int mark : marks) {
    if (mark > limit) {
      mark = limit;
    }
  }
}

int main() {
  vector<int> late = {72, 35, 58};
  cap(late, 40);
  for (int mark : late) {
    cout << mark << " ";
  }
  cout << endl;
}
