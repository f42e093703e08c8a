#include <string>
using namespace std;

struct Team {
  string name;
  int points;
  int conceded;
};

bool byRank(const Team& x, const Team& y) {
  if (x.points > y.points) return true;
  if (x.conceded < y.conceded) return true;
  return x.name < y.name;
}
