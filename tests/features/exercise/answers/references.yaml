- exercise: record-the-walk
  name: keeps the place outside the function
  passes: false
  source: |
    let place = 0;
    const walk = (moves) => moves.map((move, i) => ({ time: i + 1, place: (place += move) }));
- exercise: record-the-walk
  name: uses up the moves
  passes: false
  source: |
    function walk(moves) {
      const trail = [];
      let place = 0;
      while (moves.length) trail.push({ time: trail.length + 1, place: (place += moves.shift()) });
      return trail;
    }
- exercise: same-seat
  name: tests the numbers one way only
  passes: false
  source: |
    const clash = (a, b) => a !== null && b !== null && a.row === b.row && a.number >= b.number;
- exercise: same-seat
  name: adds the row to the number
  passes: false
  source: |
    const clash = (a, b) => a !== null && b !== null && a.row.charCodeAt(0) + a.number === b.row.charCodeAt(0) + b.number;
- exercise: same-seat
  name: takes seat 0 for no seat
  passes: false
  source: |
    const clash = (a, b) => Boolean(a?.number) && a.row === b?.row && a.number === b.number;
- exercise: cap-the-marks
  name: ignores a limit of zero
  passes: false
  source: |
    function cap(marks, limit) {
      if (!limit) return;
      for (let i = 0; i < marks.length; i++) marks[i] = Math.min(marks[i], limit);
    }
- exercise: cap-the-marks
  name: counts each mark down
  passes: false
  source: |
    function cap(marks, limit) {
      for (let i = 0; i < marks.length; i++) while (marks[i] > limit) marks[i]--;
    }
- exercise: cap-the-marks
  name: starts before the array
  passes: false
  source: |
    function cap(marks, limit) {
      for (let i = -1; i < marks.length; i++) marks[i] = Math.min(marks[i], limit);
    }
- exercise: cap-the-marks
  name: stops at a zero
  passes: false
  source: |
    function cap(marks, limit) {
      for (let i = 0; marks[i]; i++) marks[i] = Math.min(marks[i], limit);
    }
- exercise: swap-that-works
  name: multiplies and divides
  passes: false
  source: |
    function swap(a, b) {
      if (a === b) return;
      a.value *= b.value;
      b.value = a.value / b.value;
      a.value /= b.value;
    }
- exercise: swap-that-works
  name: takes zero for an empty cell
  passes: false
  source: |
    function swap(a, b) {
      if (a.value && b.value) [a.value, b.value] = [b.value, a.value];
    }
- exercise: deep-copy
  name: copies three scores
  passes: false
  source: |
    const copyTeam = (team) => ({
      name: team.name,
      players: team.players.map((p) => ({ name: p.name, scores: p.scores.slice(0, 3) })),
    });
- exercise: deep-copy
  name: gathers the players outside the function
  passes: false
  source: |
    const players = [];
    function copyTeam(team) {
      for (const p of team.players) players.push({ name: p.name, scores: [...p.scores] });
      return { name: team.name, players };
    }
- exercise: make-a-grid
  name: always makes a first row
  passes: false
  source: |
    function makeGrid(rows, columns) {
      const grid = [];
      do grid.push(Array(columns).fill(0));
      while (grid.length < rows);
      return grid;
    }
- exercise: make-a-grid
  name: cuts each row from ten zeros
  passes: false
  source: |
    const makeGrid = (rows, columns) =>
      Array.from({ length: rows }, () => [0, 0, 0, 0, 0, 0, 0, 0, 0, 0].slice(0, columns));
- exercise: reverse-a-list
  name: sorts the nodes downwards
  passes: false
  source: |
    function reverse(head) {
      const nodes = [];
      for (let node = head; node; node = node.next) nodes.push(node);
      nodes.sort((a, b) => b.value - a.value);
      nodes.forEach((node, i) => (node.next = nodes[i + 1] ?? null));
      return nodes[0] ?? null;
    }
- exercise: reverse-a-list
  name: stops at a zero
  passes: false
  source: |
    function reverse(head) {
      let done = null;
      while (head?.value) [head.next, done, head] = [done, head, head.next];
      return done;
    }
- exercise: reverse-a-list
  name: leaves a field behind
  passes: false
  source: |
    function reverse(head) {
      const nodes = [];
      for (let node = head; node; node = node.next) nodes.push(node);
      nodes.reverse().forEach((node) => (node.seen = true));
      nodes.forEach((node, i) => (node.next = nodes[i + 1] ?? null));
      return nodes[0] ?? null;
    }
- exercise: unlink-a-node
  name: takes the list to be sorted
  passes: false
  source: |
    function remove(head, value) {
      if (!head) return null;
      if (head.value === value) return head.next;
      let node = head;
      while (node.next && node.next.value < value) node = node.next;
      if (node.next?.value === value) node.next = node.next.next;
      return head;
    }
- exercise: unlink-a-node
  name: removes a run of matches
  passes: false
  source: |
    function remove(head, value) {
      if (!head) return null;
      if (head.value === value) return head.next;
      let node = head;
      while (node.next && node.next.value !== value) node = node.next;
      while (node.next?.value === value) node.next = node.next.next;
      return head;
    }
- exercise: unlink-a-node
  name: copies the next node over the match
  passes: false
  source: |
    function remove(head, value) {
      if (!head) return null;
      if (head.value === value) return head.next;
      let node = head;
      while (node.next && node.next.value !== value) node = node.next;
      if (node.next?.next) Object.assign(node.next, node.next.next);
      else node.next = null;
      return head;
    }
- exercise: unlink-a-node
  name: copies the rest when the head goes
  passes: false
  source: |
    function remove(head, value) {
      if (!head) return null;
      if (head.value === value) return structuredClone(head.next);
      let node = head;
      while (node.next && node.next.value !== value) node = node.next;
      if (node.next) node.next = node.next.next;
      return head;
    }
