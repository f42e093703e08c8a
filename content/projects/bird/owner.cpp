#include <iostream>
#include <string>

std::string* makePair() {
  std::string* pair = new std::string[2];
  pair[0] = "owl";
  pair[1] = "heron";
  return pair;
}

int main() {
  std::string* birds = makePair();
  std::cout << "\x1b[32m" << birds[1] << "\x1b[0m\n";
  delete[] birds;
}
