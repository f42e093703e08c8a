runs:
  - input: [ABCG, ABC, ABCDE, FEDA]
