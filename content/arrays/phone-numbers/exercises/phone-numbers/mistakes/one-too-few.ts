const phoneNumbers = [101, 102, 103, 104];
