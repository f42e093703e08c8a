type Team = {
  name: string;
  points: number;
  conceded: number;
};

function byRank(x: Team, y: Team): number {
  if (x.points !== y.points) return y.points - x.points;
  if (x.conceded !== y.conceded)
    return x.conceded - y.conceded;
  // @ts-expect-error A boolean is the mistake.
  return x.name > y.name;
}
