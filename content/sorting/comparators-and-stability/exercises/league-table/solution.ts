type Team = {
  name: string;
  points: number;
  conceded: number;
};

function byRank(x: Team, y: Team): number {
  if (x.points !== y.points) return y.points - x.points;
  if (x.conceded !== y.conceded)
    return x.conceded - y.conceded;
  if (x.name < y.name) return -1;
  if (x.name > y.name) return 1;
  return 0;
}

const teams: Team[] = [
  { name: "Wrens", points: 7, conceded: 4 },
  { name: "Herons", points: 7, conceded: 6 },
  { name: "Swifts", points: 12, conceded: 9 },
  { name: "Owls", points: 7, conceded: 4 },
];
teams.sort(byRank);
for (const team of teams) console.log(team.name);
