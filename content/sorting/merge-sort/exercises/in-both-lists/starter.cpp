#include <iostream>
#include <vector>
using namespace std;

vector<int> inBoth(const int a[], int n,
                   const int b[], int m) {
  vector<int> both;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < m; j++) {
      if (a[i] == b[j]) both.push_back(a[i]);
    }
  }
  return both;
}

int main() {
  int maths[] = {2, 5, 7, 9};
  int music[] = {1, 2, 3, 7, 8};
  vector<int> both = inBoth(maths, 4, music, 5);
  for (int student : both) {
    cout << student << " ";
  }
  cout << endl;
}
