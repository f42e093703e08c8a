#include <iostream>
using namespace std;

struct Hero {
  int health;
};

void healHero(Hero& who) {
  who.health += 20;
}

int main() {
  Hero hero = {50};
  healHero(hero);
  cout << hero.health << endl;
}
