var n=(t,r,s=`${r}s`)=>`${t} ${t===1?r:s}`;export{n as a};
