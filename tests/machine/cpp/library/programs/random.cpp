#include <algorithm>
#include <climits>
#include <iostream>
#include <numeric>
#include <random>
using namespace std;

template <class Engine>
void draw(Engine engine) {
  cout << engine();
  for (int i = 0; i < 4; i++) cout << ' ' << uniform_int_distribution<int>(-3, 6)(engine);
  cout << ' ' << uniform_int_distribution<int>(INT_MIN, INT_MAX)(engine);
  cout << ' ' << uniform_int_distribution<long>(0, 1L << 50)(engine);
  cout << ' ' << uniform_real_distribution<double>(1, 2)(engine) << ' ' << bernoulli_distribution(0.5)(engine);
  normal_distribution<double> normal(10, 2);
  for (int i = 0; i < 3; i++) cout << ' ' << normal(engine);
  for (int size : {0, 7, 8}) {
    int deck[8];
    iota(deck, deck + size, 0);
    shuffle(deck, deck + size, engine);
    cout << ' ';
    for (int i = 0; i < size; i++) cout << deck[i];
  }
  cout << '\n';
}

int main() {
  draw(default_random_engine());
  draw(mt19937(42));
  draw(mt19937_64(42));
  int deck[] = {1, 2, 3, 4, 5, 6};
  random_shuffle(deck, deck + 6);
  for (int card : deck) cout << card;
  cout << '\n';
}
