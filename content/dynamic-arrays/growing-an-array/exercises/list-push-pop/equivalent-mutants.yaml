- reason: The task asks `pop` for an error, and not for a message.
  changes:
    - from: throw new Error("The list is empty");
      to: throw new Error("");
