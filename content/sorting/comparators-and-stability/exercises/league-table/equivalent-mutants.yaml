- reason: Only the sign of the result matters.
  changes:
    - from: if (x.name < y.name) return -1;
      to: if (x.name < y.name) return -2;
    - from: if (x.name > y.name) return 1;
      to: if (x.name > y.name) return 2;
- reason: The two are known to differ here.
  changes:
    - from: return x.points > y.points;
      to: return x.points >= y.points;
    - from: return x.conceded < y.conceded;
      to: return x.conceded <= y.conceded;
