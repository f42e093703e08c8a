const first = [1, 2];
const second = [1, 2];
const arrays = first === second;
const kind = typeof null;
