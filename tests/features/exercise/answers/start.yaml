- exercise: find-largest
  name: takes zero for nothing
  passes: false
  source: |
    function largest(values) {
      let best;
      for (const value of values) if (!best || value > best) best = value;
      return best;
    }
- exercise: find-largest
  name: starts from a low guess
  passes: false
  source: |
    function largest(values) {
      let best = -999999999;
      for (const value of values) if (value > best) best = value;
      return best;
    }
- exercise: find-largest
  name: sorts a copy as text
  passes: false
  source: |
    const largest = (values) => [...values].sort().pop();
- exercise: find-largest
  name: starts from minus infinity
  passes: true
  source: |
    const largest = (values) => values.reduce((a, b) => (a < b ? b : a), -Infinity);
