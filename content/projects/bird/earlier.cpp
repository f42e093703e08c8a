#include <iostream>
using namespace std;

struct Time {
  int hour;
  int minute;
};

bool earlier(Time x, Time y) {
  return x.hour < y.hour || x.minute < y.minute;
}

int main() {
  Time breakfast = {7, 45};
  Time lunch = {13, 15};
  cout << boolalpha;  // Print true and false as words.
  cout << earlier(breakfast, lunch) << " ";
  cout << earlier(lunch, breakfast) << endl;
}
