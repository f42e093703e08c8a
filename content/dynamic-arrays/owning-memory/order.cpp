#include <iostream>
using namespace std;

struct Loud {
  char name;

  ~Loud() {
    cout << name << " ";
  }
};

int main() {
  Loud a = {'a'};
  {
    Loud b = {'b'};
  }
  Loud c = {'c'};
}
