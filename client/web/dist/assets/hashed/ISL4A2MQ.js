import{d as o}from"./YY4FJPI4.js";import"./JTM3ID73.js";export{o as SignInForms};
