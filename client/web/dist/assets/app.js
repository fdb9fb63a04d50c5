import"./hashed/FE4FIVQT.js";
