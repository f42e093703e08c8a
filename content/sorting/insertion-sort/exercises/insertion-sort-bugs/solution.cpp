#include <iostream>
#include <string>
using namespace std;

void sortByLength(string a[], int n) {
  for (int i = 1; i < n; i++) {
    string key = a[i];
    int j = i - 1;
    while (j >= 0 && a[j].length() > key.length()) {
      a[j + 1] = a[j];
      j--;
    }
    a[j + 1] = key;
  }
}

int main() {
  string birds[] = {"emu", "heron", "wren"};
  sortByLength(birds, 3);
  for (int i = 0; i < 3; i++) {
    cout << birds[i] << " ";
  }
  cout << endl;
}
