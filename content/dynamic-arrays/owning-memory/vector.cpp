#include <iostream>
#include <vector>
using namespace std;

class Scores {
 public:
  vector<int> data;
};

int main() {
  Scores quiz;
  quiz.data = {70, 85};
  Scores backup = quiz;
  quiz.data[0] = 0;
  cout << backup.data[0] << endl;
}
