interface Player {
  name: string;
  scores: number[];
}

interface Team {
  name: string;
  players: Player[];
}

function copyTeam(team: Team): Team {
  const players: Player[] = [];
  for (const player of team.players) {
    const scores = player.scores;
    players.push({ name: player.name, scores: scores });
  }
  return { name: team.name, players: players };
}

const ann = { name: "Ann", scores: [7, 9] };
const owls = { name: "Owls", players: [ann] };
const copy = copyTeam(owls);
ann.scores[0] = 0;
console.log(copy.players[0].scores);
