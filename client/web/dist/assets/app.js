import"./hashed/VMYDZDRM.js";
