#include <vector>
using namespace std;

vector<vector<int>> makeGrid(int rows, int columns) {
  vector<vector<int>> grid;
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < columns; c++) {
      grid[r][c] = 0;
    }
  }
  return grid;
}
