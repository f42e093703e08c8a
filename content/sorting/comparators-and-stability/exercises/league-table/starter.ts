type Team = {
  name: string;
  points: number;
  conceded: number;
};

function byRank(x: Team, y: Team): number {
  // Your code goes here.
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
