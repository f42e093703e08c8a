type Team = {
  name: string;
  points: number;
  conceded: number;
};

function byRank(x: Team, y: Team): number {
  if (x.points !== y.points) return x.points - y.points;
  if (x.conceded !== y.conceded)
    return x.conceded - y.conceded;
  if (x.name < y.name) return -1;
  if (x.name > y.name) return 1;
  return 0;
}
