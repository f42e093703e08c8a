#include <iostream>

int main() {
  std::cout << static_cast<int>('A') << "\n";
  std::cout << static_cast<int>('F') << "\n";

  for (int offset = 0; offset < 6; offset++) {
    char letter = static_cast<char>(65 + offset);
    std::cout << offset << " " << letter << "\n";
  }
}
