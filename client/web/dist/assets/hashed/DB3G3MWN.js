import{d as o}from"./MG3ISGGY.js";import"./LBUTRWET.js";export{o as SignInForms};
