#include <iostream>
#include <vector>

// #region main
struct Student {
  int* marks;
};

int main() {
  std::vector<std::vector<int>> board = {{0, 0}, {0, 0}};
  auto saved = board;  // deep
  board[0][0] = 1;
  std::cout << saved[0][0] << "\n";

  int marks[] = {62, 48};
  Student ann = {&marks[0]};
  Student copy = ann;  // shallow: copies the pointer
  ann.marks[1] = 90;
  std::cout << copy.marks[1] << "\n";
}
// #endregion
