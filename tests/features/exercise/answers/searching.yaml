- exercise: collect-the-coats
  name: takes coat 0 for no coat
  passes: false
  source: |
    function allThere(coats, tickets) {
      for (const ticket of tickets) {
        let found;
        for (const coat of coats) if (coat === ticket) found = coat;
        if (!found) return false;
      }
      return true;
    }
- exercise: collect-the-coats
  name: refuses more tickets than coats
  passes: false
  source: |
    function allThere(
      coats: number[],
      tickets: number[],
    ): boolean {
      if (tickets.length > coats.length) return false;
      for (let t = 0; t < tickets.length; t++) {
        let found = false;
        for (let c = 0; c < coats.length; c++) {
          if (coats[c] === tickets[t]) {
            found = true;
          }
        }
        if (!found) {
          return false;
        }
      }
      return true;
    }
- exercise: latest-visit
  name: stops at member 0
  passes: false
  source: |
    function latestVisit(log, member) {
      for (let i = log.length - 1; log[i]; i--) if (log[i] === member) return i;
      return -1;
    }
- exercise: latest-visit
  name: reverses a copy of the whole log
  passes: false
  source: |
    function latestVisit(log, member) {
      const newest = log.toReversed();
      for (let i = 0; i < log.length; i++) if (newest[i] === member) return log.length - 1 - i;
      return -1;
    }
- exercise: latest-visit
  name: starts one past the end
  passes: false
  source: |
    function latestVisit(
      log: number[],
      member: number,
    ): number {
      for (let i = log.length; i >= 0; i--) {
        if (log[i] === member) {
          return i;
        }
      }
      return -1;
    }
- exercise: latest-visit
  name: compares every entry with switch
  passes: false
  source: |
    function latestVisit(log, member) {
      let found = -1;
      for (let i = 0; i < log.length; i++) {
        switch (log[i]) {
          case member:
            found = i;
        }
      }
      return found;
    }
- exercise: binary-search-budget
  name: halves a reversed copy
  passes: false
  source: |
    function findScore(scores, target) {
      const a = scores.toReversed();
      let [lo, hi] = [0, a.length - 1];
      while (lo <= hi) {
        const mid = (lo + hi) >> 1;
        if (a[mid] === target) return a.length - 1 - mid;
        if (a[mid] < target) lo = mid + 1;
        else hi = mid - 1;
      }
      return -1;
    }
- exercise: binary-search-budget
  name: probes past the end
  passes: false
  source: |
    function findScore(
      scores: number[],
      target: number,
    ): number {
      let lo = 0;
      let hi = scores.length;
      while (lo <= hi) {
        const mid = Math.floor((lo + hi) / 2);
        if (scores[mid] === target) {
          return mid;
        } else if (scores[mid] > target) {
          lo = mid + 1;
        } else {
          hi = mid - 1;
        }
      }
      return -1;
    }
- exercise: binary-search-budget
  name: gives up on a target of zero
  passes: false
  source: |
    function findScore(
      scores: number[],
      target: number,
    ): number {
      if (!target) return -1;
      let lo = 0;
      let hi = scores.length - 1;
      while (lo <= hi) {
        const mid = Math.floor((lo + hi) / 2);
        if (scores[mid] === target) {
          return mid;
        } else if (scores[mid] > target) {
          lo = mid + 1;
        } else {
          hi = mid - 1;
        }
      }
      return -1;
    }
- exercise: binary-search-budget
  name: a banned method, in brackets
  passes: false
  source: |
    function findScore(scores, target) {
      return scores["indexOf"](target);
    }
- exercise: binary-search-budget
  name: relies on the shape of the test data
  passes: false
  source: |
    function findScore(scores, target) {
      return target % 10 === 0 && target <= 10 * scores.length ? scores.length - target / 10 : -1;
    }
- exercise: binary-search-bug
  name: relies on the shape of the test data
  passes: false
  source: |
    function binarySearch(a, target) {
      return target % 10 === 0 && target <= 10 * a.length ? target / 10 - 1 : -1;
    }
- exercise: binary-search-bug
  name: widens the range as well
  passes: false
  source: |
    function binarySearch(
      a: number[],
      target: number,
    ): number {
      let lo = 0;
      let hi = a.length;
      while (lo <= hi) {
        const mid = Math.floor((lo + hi) / 2);
        if (a[mid] === target) {
          return mid;
        } else if (a[mid] < target) {
          lo = mid + 1;
        } else {
          hi = mid - 1;
        }
      }
      return -1;
    }
- exercise: count-of-length
  name: looks only at lengths up to 9
  passes: false
  source: |
    // The index of the first word that is at least this long.
    function firstOfLength(
      words: string[],
      length: number,
    ): number {
      let lo = 0;
      let hi = words.length;
      while (lo < hi) {
        const mid = Math.floor((lo + hi) / 2);
        if (words[mid].length < length) {
          lo = mid + 1;
        } else {
          hi = mid;
        }
      }
      return lo;
    }

    function countOfLength(
      words: string[],
      length: number,
    ): number {
      if (length > 9) return 0;
      const lower = firstOfLength(words, length);
      const upper = firstOfLength(words, length + 1);
      return upper - lower;
    }
- exercise: count-of-length
  name: counts in the joined text
  passes: false
  source: |
    function countOfLength(words, length) {
      const shapes = words.join(" ").replace(/\w/g, "x").split(" ");
      const text = ` ${shapes.join("  ")} `;
      return text.split(` ${"x".repeat(length)} `).length - 1;
    }
- exercise: last-match-bug
  name: takes a match of zero for none
  passes: false
  source: |
    function lastMatch(a: number[], target: number): number {
      let lo = 0;
      let hi = a.length - 1;
      while (lo < hi) {
        const mid = Math.ceil((lo + hi) / 2);
        if (a[mid] > target) {
          hi = mid - 1;
        } else {
          // This could be the last match, so keep it.
          lo = mid;
        }
      }
      if (a[lo] && a[lo] === target) {
        return lo;
      }
      return -1;
    }
- exercise: count-the-pages
  name: tries the three sizes in the task
  passes: false
  source: |
    function countPages(hasPage) {
      for (const n of [5, 1000, 1e8]) if (hasPage(n) && !hasPage(n + 1)) return n;
      let pages = 0;
      while (hasPage(pages + 1)) pages++;
      return pages;
    }
- exercise: count-the-pages
  name: stops doubling at a limit
  passes: false
  source: |
    function countPages(
      hasPage: (page: number) => boolean,
    ): number {
      // Page lo exists, or lo is 0. Page hi may not.
      let lo = 0;
      let hi = 1;
      while (hi < 1e8 && hasPage(hi)) {
        lo = hi;
        hi *= 2;
      }
      // Now page hi does not. Close the gap.
      while (hi - lo > 1) {
        const mid = Math.floor((lo + hi) / 2);
        if (hasPage(mid)) {
          lo = mid;
        } else {
          hi = mid;
        }
      }
      return lo;
    }

    function testSite(page: number): boolean {
      return page >= 1 && page <= 37;
    }
- exercise: jump-search-bug
  name: a binary search
  passes: false
  source: |
    function jumpSearch(a, target) {
      let [lo, hi] = [0, a.length - 1];
      while (lo <= hi) {
        const mid = (lo + hi) >> 1;
        if (a[mid] === target) return mid;
        if (a[mid] < target) lo = mid + 1;
        else hi = mid - 1;
      }
      return -1;
    }
- exercise: jump-search-bug
  name: relies on the shape of the test data
  passes: false
  source: |
    function jumpSearch(a, target) {
      return a[target / 10 - 1] === target ? target / 10 - 1 : -1;
    }
- exercise: jump-search-bug
  name: walks what is left over
  passes: true
  source: |
    function jumpSearch(a: number[], target: number): number {
      const n = a.length;
      const jump = Math.max(1, Math.floor(Math.sqrt(n)));
      for (let lo = 0; lo + jump <= n; lo += jump) {
        const hi = lo + jump - 1;
        if (a[hi] >= target) {
          for (let i = lo; i <= hi; i++) {
            if (a[i] === target) {
              return i;
            }
          }
          return -1;
        }
      }
      for (let i = n - (n % jump); i < n; i++) if (a[i] === target) return i;
      return -1;
    }
- exercise: count-the-pages
  name: takes page 0 to exist
  passes: false
  source: |
    function countPages(hasPage) {
      let [lo, hi] = [0, 1];
      while (hasPage(hi)) hi *= 2;
      while (lo <= hi) {
        const mid = Math.floor((lo + hi) / 2);
        if (hasPage(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return hi;
    }
