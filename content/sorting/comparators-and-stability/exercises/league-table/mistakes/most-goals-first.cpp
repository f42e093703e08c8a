#include <string>
using namespace std;

struct Team {
  string name;
  int points;
  int conceded;
};

bool byRank(const Team& x, const Team& y) {
  if (x.points != y.points) {
    return x.points > y.points;
  }
  if (x.conceded != y.conceded) {
    return x.conceded > y.conceded;
  }
  return x.name < y.name;
}
