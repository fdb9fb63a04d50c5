import"./hashed/LBUTRWET.js";
