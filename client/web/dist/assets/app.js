import"./hashed/SK4EHJCY.js";
