- reason: The task accepts `1 attempts`.
  changes:
    - from: 'const noun = attempt === 1 ? "attempt" : "attempts";'
      to: 'const noun = attempt === 0 ? "attempt" : "attempts";'
