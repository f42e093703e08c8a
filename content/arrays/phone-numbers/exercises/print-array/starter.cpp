#include <iostream>
using namespace std;

void printArray(int numbers[], int length) {
  // Your loop goes here.
}

int main() {
  int phoneNumbers[5] = {
    5550142, 5550117, 5550168, 5550103, 5550191,
  };
  // Call printArray here.
}
