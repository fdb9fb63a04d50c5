import"./hashed/OCPUIGAU.js";
