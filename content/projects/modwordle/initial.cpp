#include <iostream>
#include <string>

int main() {
  std::string name;
  std::cout << "Name: ";
  std::getline(std::cin, name);
  if (name.size() > 0) {
    name[0] = '*';
  }
  std::cout << name << "\n";
}
