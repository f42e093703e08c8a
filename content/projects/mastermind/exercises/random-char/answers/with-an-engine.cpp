#include <random>

#define LETTERS 6

char randomChar() {
  static std::mt19937 engine(std::random_device{}());
  std::uniform_int_distribution<int> offset(0, LETTERS - 1);
  return static_cast<char>('A' + offset(engine));
}
