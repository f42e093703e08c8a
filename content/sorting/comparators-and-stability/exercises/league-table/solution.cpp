#include <algorithm>
#include <iostream>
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
    return x.conceded < y.conceded;
  }
  return x.name < y.name;
}

int main() {
  Team teams[] = {
    {"Wrens", 7, 4},
    {"Herons", 7, 6},
    {"Swifts", 12, 9},
    {"Owls", 7, 4},
  };
  sort(teams, teams + 4, byRank);
  for (const Team& team : teams) {
    cout << team.name << endl;
  }
}
