import"./hashed/3277WJ7M.js";
