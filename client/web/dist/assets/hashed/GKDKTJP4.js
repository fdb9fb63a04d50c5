import{d as o}from"./GTBGZYZU.js";import"./FE4FIVQT.js";export{o as SignInForms};
