#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

bool shorter(string x, string y) {
  return x.length() < y.length();
}

int main() {
  string birds[] = {"wren", "owl", "kite", "jay", "crow"};
  // With no comparator: alphabetical order.
  sort(birds, birds + 5);
  stable_sort(birds, birds + 5, shorter);
  for (string bird : birds) {
    cout << bird << " ";
  }
  cout << endl;
}
