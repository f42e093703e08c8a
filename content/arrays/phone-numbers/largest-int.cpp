#include <climits>
#include <iostream>
using namespace std;

int main() {
  cout << INT_MAX << endl;
}
