import"./hashed/JTM3ID73.js";
