#include <fstream>
#include <iostream>
#include <string>

int main() {
  std::ifstream file("Names.txt");
  std::string name;
  while (file >> name) {
    int code = name[0];
    std::cout << name[0] << " " << code << "\n";
  }
}
