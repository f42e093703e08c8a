- reason: The prompts are the student's own choice.
  changes:
    - from: cout << "Age? ";
      to: ""
    - from: cout << "Name? ";
      to: ""
