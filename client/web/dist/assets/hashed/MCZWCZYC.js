import{d as o}from"./POO4S4IN.js";import"./SK4EHJCY.js";export{o as WaysIn};
