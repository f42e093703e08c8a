#include <iostream>
using namespace std;

int main() {
  // Declare record here.
}
