#include <iostream>
#include <string>
using namespace std;

int main() {
  string shown;
  shown[3] = 'r';
  cout << shown << endl;
}
