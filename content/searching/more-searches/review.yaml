topics:
  hundred: Jump search
  longer: Exponential search
  lopsided: Interpolation search
