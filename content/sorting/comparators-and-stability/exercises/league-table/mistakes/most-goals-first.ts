type Team = {
  name: string;
  points: number;
  conceded: number;
};

function byRank(x: Team, y: Team): number {
  if (x.points !== y.points) return y.points - x.points;
  if (x.conceded !== y.conceded)
    return y.conceded - x.conceded;
  if (x.name < y.name) return -1;
  if (x.name > y.name) return 1;
  return 0;
}
