#include <iostream>
#include <vector>
using namespace std;

vector<int> inBoth(const int a[], int n,
                   const int b[], int m) {
  vector<int> both;
  int i = 0;
  int j = 0;
  while (i < n && j < m) {
    if (a[i] < b[j]) {
      i++;
    } else if (b[j] < a[i]) {
      j++;
    } else {
      both.push_back(a[i]);
      i++;
      j++;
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
