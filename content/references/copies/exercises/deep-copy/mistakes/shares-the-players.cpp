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

Team copyTeam(const Team& team) {
  Team copy;
  copy.name = team.name;
  copy.players = team.players;
  return copy;
}
