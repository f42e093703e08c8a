#include <vector>
using namespace std;

vector<vector<int>> makeGrid(int rows, int columns) {
  vector<int> row(rows, 0);
  vector<vector<int>> grid(columns, row);
  return grid;
}
