#include <iostream>
using namespace std;

struct Hero {
  int health;
  int lives;
};

void respawn(Hero* who) {
  who->lives--;
  Hero fresh = {100, 3};
  who = &fresh;
}

int main() {
  Hero hero = {0, 3};
  respawn(&hero);
  cout << hero.health << " " << hero.lives << endl;
}
