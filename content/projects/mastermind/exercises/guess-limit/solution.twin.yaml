runs:
  - draws: [2/6, 0/6, 5/6, 0/6]
    input: [AABB, AABB, AABB, AABB, AABB, AABB, AABB, AABB, AABB, CAFA]
  - draws: [2/6, 0/6, 5/6, 0/6]
    input: [AABB, AABB, AABB, AABB, AABB, AABB, AABB, AABB, AABB, FCAA]
