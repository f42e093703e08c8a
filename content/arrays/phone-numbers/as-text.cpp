#include <iostream>
#include <string>

int main() {
  // #region list
  std::string phones[] = {"07700 900123", "020 7946 0958"};
  std::cout << phones[0] << "\n";
  // #endregion
}
