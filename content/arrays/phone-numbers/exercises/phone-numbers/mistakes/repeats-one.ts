const phoneNumbers = [101, 102, 103, 102, 105];
