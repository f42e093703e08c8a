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
  for (Player* player : team.players) {
    Player* twin = new Player;
    twin = player;
    copy.players.push_back(twin);
  }
  return copy;
}
