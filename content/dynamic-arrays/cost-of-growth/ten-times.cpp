#include <cmath>
#include <iostream>
#include "adding.h"
using namespace std;

int main() {
  int few = copiesAdding(100, 1000);
  int many = copiesAdding(100, 10000);
  int times = many / few;

  // To the nearest power of ten.
  cout << pow(10, round(log10(times))) << endl;
}
