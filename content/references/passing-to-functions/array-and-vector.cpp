#include <iostream>
#include <vector>
using namespace std;

void clearFirst(int a[], vector<int> v) {
  a[0] = 0;
  v[0] = 0;
}

int main() {
  int plain[3] = {5, 6, 7};
  vector<int> marks = {5, 6, 7};
  clearFirst(plain, marks);
  cout << plain[0] << " " << marks[0] << endl;
}
