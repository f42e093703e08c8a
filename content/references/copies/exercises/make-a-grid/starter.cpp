#include <iostream>
#include <vector>
using namespace std;

vector<vector<int>> makeGrid(int rows, int columns) {
  vector<vector<int>> grid;
  // Your code goes here.
  return grid;
}

int main() {
  for (const vector<int>& row : makeGrid(2, 3)) {
    for (int square : row) {
      cout << square << " ";
    }
    cout << endl;
  }
}
