#include <iostream>
using namespace std;

// #region show
struct Game {
  int level;
  int* bag;
};

void show(int x, int y) {
  Game game = {x, &y};
  Game copy = game;
  copy.level += 10;
  *copy.bag += 10;
  cout << game.level << " " << *game.bag << endl;
}
// #endregion
