#include <string>
using namespace std;

struct Team {
  string name;
  int points;
  int conceded;
};

bool byRank(Team a, Team b) {
  if (a.points > b.points) return true;
  if (a.points < b.points) return false;
  if (a.conceded < b.conceded) return true;
  if (a.conceded > b.conceded) return false;
  return a.name.compare(b.name) < 0;
}
