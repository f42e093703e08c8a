type Team = {
  name: string;
  points: number;
  conceded: number;
};

const byRank = (x: Team, y: Team): number =>
  y.points - x.points ||
  x.conceded - y.conceded ||
  x.name.localeCompare(y.name);
