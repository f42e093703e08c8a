#include <iostream>
#include <string>
using namespace std;

int main() {
  string typed = "07700900123";
  long long mobile = stoll(typed);
  cout << mobile << endl;
}
