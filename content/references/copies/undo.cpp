#include <iostream>
using namespace std;

struct Board {
  char squares[2][2];
  int moves;
};

int main() {
  Board board = {{{'-', '-'}, {'-', 'O'}}, 1};
  Board saved = board;
  board.squares[0][0] = 'X';
  board.moves++;
  cout << saved.squares[0][0] << endl;
}
