import{d as o}from"./4TFBPPMY.js";import"./OCPUIGAU.js";export{o as SignInForms};
