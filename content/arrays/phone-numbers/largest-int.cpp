#include <iostream>
#include <limits>

int main() {
  std::cout << std::numeric_limits<int>::max() << "\n";
}
