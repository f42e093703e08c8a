#include <vector>
using namespace std;

vector<vector<int>> makeGrid(int rows, int columns) {
  vector<vector<int>> grid(rows);
  for (vector<int> row : grid) {
    row.resize(columns);
  }
  return grid;
}
