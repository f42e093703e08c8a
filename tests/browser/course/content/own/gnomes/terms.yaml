gnome:
  means: One who sorts flower pots.
  search: [kabouter]
