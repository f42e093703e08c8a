#include <fstream>
#include <iostream>
#include <string>
using namespace std;

int main() {
  ifstream file("Three.txt");
  string name;
  while (!file.eof()) {
    file >> name;
    cout << name << " ";
  }
}
