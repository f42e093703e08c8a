#include <iostream>
using namespace std;

struct Hero {
  int health;
};

void healNumber(int health) {
  health += 20;
}

void healHero(Hero who) {
  who.health += 20;
}

int main() {
  Hero hero = {50};
  healNumber(hero.health);
  cout << hero.health << endl;
  healHero(hero);
  cout << hero.health << endl;
}
