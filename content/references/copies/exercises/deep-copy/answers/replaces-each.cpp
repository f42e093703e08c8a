#include <string>
#include <vector>
using namespace std;

struct Player {
  string name;
  vector<int> scores;
};

struct Team {
  string name;
  vector<Player*> players;
};

Team copyTeam(Team team) {
  for (Player*& p : team.players) p = new Player(*p);
  return team;
}
