import{A as Jo,B as jo,C as Z,E as Vo,F as Wo,G as St,a as P,b as Lo,c as je,d as Io,e as Ao,f as T,g as ne,h as qn,i as Oo,j as Ce,k as Do,l as Tn,m as No,n as zo,o as Ee,p as Uo,q as A,r as wt,s as Ve,t as Fo,u as z,v as $o,w as Bo,x as fe,y as de,z as ge}from"./SLLXZUJH.js";var M,Xo,In,ve,Gn,Et,Yo,kt,Zo,An,Ln,v0,ot=Symbol.for("pv"),Pt={},qt=[],h0=/^m(i|n|o|s|text|space)$/,Qo=Array.isArray,On=qt.slice,qe=Object.assign;function Pe(e){e&&e.parentNode&&e.remove()}function er(e,t,n){var o,r,s,a={},u=arguments.length;for(s in t)s=="key"?o=t[s]:s=="ref"&&typeof e!="function"?r=t[s]:a[s]=t[s];return u>2&&(a.children=u>3?On.call(arguments,2):n),nt(e,a,o,r,null)}function nt(e,t,n,o,r){var s={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ot,__v:r||++Xo,__i:-1,__u:0};return!r&&M.vnode&&M.vnode(s),s}function B(e){return e.children}function We(e,t){this.props=e,this.context=t,this.__g=0}function Te(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Te(e.__,e.__i+1)}function Ho(e){(8&e.__g||(e.__g|=8,ve.push(e),Et++))&&Gn==M.debounceRendering||((Gn=M.debounceRendering)||queueMicrotask)(tr)}function tr(){try{for(var e,t,n,o,r,s,a,u=1;ve.length;)if(M.__k&&M.__k(),ve.length>u&&ve.sort(Yo),e=ve.shift(),u=ve.length,e&&8&e.__g&&(r=e.__P)&&(o=(t=e.__v).__e,s=[],a=[],(n=qe({constructor:ot},t)).__v=t.__v+1,M.vnode&&M.vnode(n),Dn(r,n,t,e.__n,r.namespaceURI,32&t.__u?[o]:null,s,o||Te(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,sr(s,n,a),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(l){return l&&(n.__e=l.__e)})}finally{(Et=ve.length)&&(Gn||queueMicrotask)(tr)}}function nr(e,t,n,o,r,s,a,u,l,m,p){var d,v,i,f,y,h,_,R=o.__k||qt;for(Qo(t)||(t=[t]),l=y0(n,t,R,l,h=t.length),d=0;d<h;d++)(i=n.__k[d])!=null&&(v=~i.__i&&R[i.__i]||Pt,i.__i=d,_=Dn(e,i,v,r,s,a,u,l,m,p),f=i.__e,(v.ref!=i.ref||8&v.__u)&&(v.ref&&Nn(v.ref,null,i,v),i.ref&&p.push(i.ref,i.__c||f,i)),y=y||f,!(4&i.__u)||i.__v&&l&&l==v.__e&&typeof i.type=="function"?typeof i.type=="function"&&_!==void 0?l=_:f&&(l=f.nextSibling):l=or(i,l,e,!v.__v),v.__&&(v.__=v.__e=null),i.__u&=-21);return n.__e=y,l}function y0(e,t,n,o,r){var s,a,u,l,m,p,d,v,i,f=n.length,y=f,h=0,_=0,R=e.__k=Array(r);for(s=0;s<r;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=R[s]=nt(null,a):Qo(a)?a=R[s]=nt(B,{children:a}):a.constructor===ot&&a.__b?a=R[s]=nt(a.type,a.props,a.key,a.ref,a.__v):R[s]=a,l=s+h,a.__=e,a.__b=e.__b+1,u=null,~(m=a.__i=b0(a,n,l,y))&&(y--,(u=n[m])&&(u.__u|=2)),u&&u.__v?(a.__u|=16,m==l-1?h--:m==l+1?h++:m!=l&&(m>l?h--:h++,_=1)):(~m||(r>f?h--:r<f&&h++),typeof a.type!="function"&&(a.__u|=4))):R[s]=null;if(_){for(p=[],d=[],s=0;s<r;s++)if((a=R[s])&&16&a.__u){for(h=0,v=p.length;h<v;)p[i=h+v>>1]<a.__i?h=i+1:v=i;p[h]=a.__i,d[s]=h+1}for(h=p.length;s--;)d[s]&&(d[s]==h?h--:R[s].__u|=4)}if(y)for(s=0;s<f;s++)!(u=n[s])||2&u.__u||(u.__e==o&&(o=Te(u)),zn(u,u));return o}function or(e,t,n,o){var r,s,a,u,l;if(typeof e.type=="function"){if(e.props.__P)return t;if(r=e.__k)for(s=0;s<r.length;s++)(a=r[s])&&(a.__=e,t=or(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=Te(e))&&!t.parentNode&&(t=null),u=e.__e,l=t;l&&l.nodeType==8;)l=l.nextSibling;for(u!=l&&(!o&&n.moveBefore&&u.parentNode?n.moveBefore(u,t):n.insertBefore(u,t||null)),t=u;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function b0(e,t,n,o){var r,s=e.key,a=e.type,u=t[n],l=u&&!(2&u.__u);if(u===null&&s==null||l&&s==u.key&&a==u.type)return n;if(o>(l?1:0)){for(r=n-1;r>=0;r--)if((u=t[r])&&!(2&u.__u)&&s==u.key&&a==u.type)return r;for(r=n+1;r<t.length;r++)if((u=t[r])&&!(2&u.__u)&&s==u.key&&a==u.type)return r}return-1}function Ko(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Mt(e,t,n,o,r){var s,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||Ko(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||Ko(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(a=Ln[t]||(Ln[t]=_0(t)),(e.__a||(e.__a={}))[t]=An,s=t!=(t=t.replace(Zo,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,s):e.removeEventListener(t,a,s));else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function _0(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[kt]==null)t[kt]=An++;else if(t[kt]<this.__a[e])return;return n(M.event?M.event(t):t)}}}function Dn(e,t,n,o,r,s,a,u,l,m){var p,d,v,i,f,y,h,_,R,E,k,W,Y,ee,I,H,D,te,j=t.type;if(t.constructor!==ot)return null;128&n.__u&&(l=32&n.__u,p=n.__c.__z)&&(t.__u|=l,d=s=[],p.nodeType==8?u=Ct(p,s):s.push(p),u=s[0]||u),(p=M.__b)&&p(t);e:if(typeof j=="function"){v=a.length;try{if(_=t.props,R=(p=j.prototype)&&p.render,E=(p=j.contextType)&&o[p.__c],k=p?E?E.props.value:p.__:o,(i=n.__c)?(t.__c=i,2&i.__g&&(i.__g|=1)):(R?t.__c=i=new j(_,k):(t.__c=i=new We(_,k),i.constructor=j,i.render=x0),E&&E.sub(i),i.state||(i.state={}),i.__n=o,i.__g|=8,i.__h=[],i.__k=[]),R&&(i.__s||(i.__s=i.state),j.getDerivedStateFromProps&&(i.__s==i.state&&(i.__s=qe({},i.__s)),qe(i.__s,j.getDerivedStateFromProps(_,i.__s)))),f=i.props,y=i.state,i.__v=t,n.__c){if(_!==f&&R&&!j.getDerivedStateFromProps&&i.componentWillReceiveProps&&i.componentWillReceiveProps(_,k),t.__v==n.__v&&!(8&i.__g)||!(4&i.__g)&&i.shouldComponentUpdate&&i.shouldComponentUpdate(_,i.__s,k)===!1){t.__v!=n.__v&&(i.props=_,i.state=i.__s,i.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(b){b&&(b.__=t)}),qt.push.apply(i.__h,i.__k),i.__k=[],i.__h.length&&a.push(i),u=Te(n);break e}i.componentWillUpdate&&i.componentWillUpdate(_,i.__s,k),R&&i.componentDidUpdate&&i.__h.push(function(){i.componentDidUpdate(f,y,h)})}else R&&!j.getDerivedStateFromProps&&i.componentWillMount&&i.componentWillMount(),R&&i.componentDidMount&&i.__h.push(i.componentDidMount);i.context=k,i.props=_,i.__P=e,i.__g&=-5,W=M.__r,Y=R?1:25;do i.__g&=-9,W&&W(t),p=i.render(i.props,i.state=i.__s,i.context);while(8&i.__g&&--Y);R&&(qt.push.apply(i.__h,i.__k),i.__k=[]),i.state=i.__s,i.getChildContext&&(o=qe({},o,i.getChildContext())),R&&n.__c&&i.getSnapshotBeforeUpdate&&(h=i.getSnapshotBeforeUpdate(f,y)),ee=p&&p.type===B&&p.key==null?p.props.children:p,_.__P&&(p=u,r=(e=_.__P).namespaceURI,l=s=null,n.props&&n.props.__P!=e&&(n.__k.some(function(b){b&&zn(b,b)}),n.__k=null),u=n.__k&&Te(n,0)),u=nr(e,ee,t,n,o,r,s,a,u,l,m),_.__P&&(t.__e=null,u=p),t.__u&=-161,d&&d.some(Pe),i.__h.length&&a.push(i),1&i.__g&&(i.__g&=-4)}catch(b){if(a.length=v,t.__v=null,l||s)if(b&&b.then){if(t.__u|=128|l,s){for(~(D=s.indexOf(u||void 0))||(D=s.length);(te=s[D-1])&&te.nodeType==8;)D--;for(;D<s.length;D++)if(te=s[D])if(s[D]=null,I){if(te==H)break}else{if(te.nodeType!=8)break;te.data.startsWith("$s")&&(H=Ct(I=te))}}if(!I){for(;u&&u.nodeType==8&&u.nextSibling;)u=u.nextSibling;I=u}(p=Ct(I=t.__c.__z||(t.__c.__z=I)))?(t.__e=I,u=p):t.__e=u,u=u&&u.nextSibling}else s&&s.some(Pe);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(w){w&&(w.__=t)}),b&&b.then||rr(t),(p=n.__c)&&p.__v!=t&&((t.__c=p).__v=t),M.__e(b,t,n)}}else u=t.__e=R0(n.__e,t,n,o,r,s,a,l,m,e);return(p=M.diffed)&&p(t),u}function Ct(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function rr(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(rr))}function sr(e,t,n){for(var o=0;o<n.length;)Nn(n[o++],n[o++],n[o++]);M.__c&&M.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){M.__e(s,r.__v)}})}function R0(e,t,n,o,r,s,a,u,l,m){var p,d,v,i,f,y,h,_,R=n.props||Pt,E=t.props,k=t.type;if(k=="svg"?r="http://www.w3.org/2000/svg":k=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),s){for(p=0;p<s.length;p++)if((f=s[p])&&(k?f.localName==k:f.nodeType==3)){e=f,s[p]=null;break}}if(!e){if(_=m.ownerDocument||document,!k)return _.createTextNode(E);e=_.createElementNS(r,k,E.is?E:m),u&&(M.__m&&M.__m(t,s),u=!1),s=null}if(k){if(m=k=="template"&&e.content||e,s=k=="textarea"&&E.defaultValue!=null?null:s&&On.call(m.childNodes),!u&&s)for(R={},p=0;p<e.attributes.length;p++)R[(f=e.attributes[p]).name]=f.value;for(p in R)f=R[p],p=="dangerouslySetInnerHTML"?v=f:p=="children"||p in E||p=="value"&&"defaultValue"in E||p=="checked"&&"defaultChecked"in E||Mt(e,p,null,f,r);for(p in E)f=E[p],p=="children"?i=f:p=="dangerouslySetInnerHTML"?d=f:p=="value"?y=f:p=="checked"?h=f:u&&typeof f!="function"||R[p]===f||Mt(e,p,f,R[p],r);d?(u||v&&(d.__html==v.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(v&&(e.textContent=""),(k=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&h0.test(k))&&(r="http://www.w3.org/1999/xhtml"),nr(m,i,t,n,o,r,s,a,s?s[0]:n.__k&&Te(n,0),u,l),s&&s.some(Pe)),u&&k!="textarea"||(p="value",k=="progress"&&y==null?e.removeAttribute(p):y==null||y===e[p]&&(k!="progress"||y)||Mt(e,p,y,R[p],r),p="checked",h!=null&&h!=e[p]&&Mt(e,p,h,R[p],r))}else R===E||u&&e.data==E||(e.data=E);return e}function Nn(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(r){M.__e(r,n)}}function zn(e,t,n){var o,r,s,a;if(M.unmount&&M.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||Nn(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(u){M.__e(u,t)}o.__P=o.__n=null}if(o=e.__k)for(a=0;a<o.length;a++)o[a]&&zn(o[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(r=Ct(o,s=[]))&&(o==e.__e&&s.some(Pe),Pe(r),Pe(o)),Pe(e.__e)),e.__e=e.__c=e.__=null}function x0(e,t,n){return this.constructor(e,n)}function vu(e,t){var n,o,r,s;M.__&&M.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=nt(B,{children:[e]}),r=[],s=[],Dn(t,t.__k,o||Pt,Pt,t.namespaceURI,o?null:t.firstChild?On.call(t.childNodes):null,r,o?o.__e:t.firstChild,n,s),sr(r,t.__k,s),t.__k.props.children=null}M={__e:function(e,t,n,o){for(var r,s,a;t=t.__;)if((r=t.__c)&&(t=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((a=(s=r.constructor)&&s.getDerivedStateFromError)&&r.setState(s.getDerivedStateFromError(e)),r.componentDidCatch&&(r.componentDidCatch(e,o||{}),a=1),a&&8&r.__g)return void(r.__g|=2)}catch(u){e=u}}throw Et=0,e}},Xo=0,In=function(e){return e!=null&&e.constructor===ot},We.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=qe({},this.state)),typeof e=="function"&&(e=e(qe({},n),this.props)),e&&(qe(n,e),this.__v&&(t&&this.__k.push(t),Ho(this)))},We.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Ho(this))},We.prototype.render=B,ve=[],Et=0,Yo=function(e,t){return e.__v.__b-t.__v.__b},kt=Symbol(),Zo=/(PointerCapture)$|Capture$/i,An=0,Ln={},v0=0;var fr,K,ar,Un=Object.is,Tt=0,dr=[],Gt=[],U=M,ur=U.__r,ir=U.diffed,cr=U.__c,lr=U.unmount;function st(e){var t=fr++;U.__h&&U.__h(K,t,Tt||e),Tt=0;var n=K.__H||(K.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function O(e){return Tt=1,w0(vr,e)}function w0(e,t,n){var o,r=st(2);return r.t=e,r.__c||(r.__=[n?n(t):vr(void 0,t),function(s){var a=(r.__N||r.__)[0],u=r.t(a,s);Un(a,u)||(r.__N=[u,r.__[1]],r.__c.setState({}))}],r.__c=K,K.__f||(K.__f=!0,K.shouldComponentUpdate=(o=K.shouldComponentUpdate,function(s,a,u){var l=this.__H;if(!l)return!0;var m=!1,p=this.props!=s;if(l.__.some(function(v){v.__N&&(m=!0,Un(v.__[0],v.__N[0])||(p=!0))}),o){var d=o.call(this,s,a,u);return m?d||p:d}return!m||p}))),r.__}function X(e,t){var n=st(3);!U.__s&&$n(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,K.__H.__h.push(n))}function he(e,t){var n=st(4);!U.__s&&$n(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,K.__h.push(n))}function G(e){return Tt=5,He(function(){return{current:e}},[])}function He(e,t){var n=st(7);return $n(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Lt(){for(var e=st(11),t=K.__v;!e.__;){var n=t.__c||t,o=n.__m||!t.__&&(n.__m=["P0",0]);o&&(e.__=o[0]+"-"+o[1]++),t=t.__}return e.__}function gr(e){for(var t,n=[],o=function(){try{rt(t)}catch(r){e?U.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=Gt.shift();)o();Gt=n}function S0(){var e;do for(gr(1);e=dr.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(rt),t.__h.some(Fn),t.__h=[]}catch(n){t.__h=[],U.__e(n,e.__v)}}while(Gt.length)}U.__k=gr,U.__r=function(e){ur&&ur(e);var t=e.__c,n=t.__H;n&&(K==t?t.__h=[]:(n.__h.some(rt),n.__h.some(Fn)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),K=t,fr=0},U.diffed=function(e){ir&&ir(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&mr(dr.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),K=null},U.__c=function(e,t){t.some(function(n){try{n.__h.some(rt),n.__h=n.__h.filter(function(o){return!o.__||Fn(o)})}catch(o){n.__h=[function(){throw o}]}}),cr&&cr(e,t)},U.unmount=function(e){lr&&lr(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}r.__P=n,mr(Gt.push(r))}else rt(r)}catch(s){t=s}}),o.__H=void 0,t&&U.__e(t,o.__v))};var pr=typeof requestAnimationFrame=="function";function M0(e){var t=function(){clearTimeout(n),pr&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=pr&&requestAnimationFrame(t)}function mr(e){e!=1&&ar==U.requestAnimationFrame||((ar=U.requestAnimationFrame)||M0)(S0)}function rt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Fn(e){e.__c=e.__()}function $n(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!Un(n,e[o])})}function vr(e,t){return typeof t=="function"?t(e):t}var x;(function(e){e[e.Canceled=1]="Canceled",e[e.Unknown=2]="Unknown",e[e.InvalidArgument=3]="InvalidArgument",e[e.DeadlineExceeded=4]="DeadlineExceeded",e[e.NotFound=5]="NotFound",e[e.AlreadyExists=6]="AlreadyExists",e[e.PermissionDenied=7]="PermissionDenied",e[e.ResourceExhausted=8]="ResourceExhausted",e[e.FailedPrecondition=9]="FailedPrecondition",e[e.Aborted=10]="Aborted",e[e.OutOfRange=11]="OutOfRange",e[e.Unimplemented=12]="Unimplemented",e[e.Internal=13]="Internal",e[e.Unavailable=14]="Unavailable",e[e.DataLoss=15]="DataLoss",e[e.Unauthenticated=16]="Unauthenticated"})(x||(x={}));function Su(e){let t=e<0?-1:1,n=Math.abs(e),o=Math.floor(n/1e3),r=(n-o*1e3)*1e6;return T(Fo,{seconds:Lo.parse(o*t),nanos:r===0?0:r*t})}function hr(e){return Number(e.seconds)*1e3+Math.round(e.nanos/1e6)}var k0=3,yr={writeUnknownFields:!0};function C0(e){return e?Object.assign(Object.assign({},yr),e):yr}function Bn(e,t,n){return It(new qn,C0(n),Ce(e,t)).finish()}function It(e,t,n){var o;for(let r of n.sortedFields){if(!n.isSet(r)){if(r.presence==k0)throw new Error(`cannot encode ${r} to binary: required field not set`);continue}E0(e,t,n,r)}if(t.writeUnknownFields)for(let{no:r,wireType:s,data:a}of(o=n.getUnknown())!==null&&o!==void 0?o:[])e.tag(r,s).raw(a);return e}function E0(e,t,n,o){var r;switch(o.fieldKind){case"scalar":case"enum":At(e,n.desc.typeName,o.name,(r=o.scalar)!==null&&r!==void 0?r:P.INT32,o.number,n.get(o));break;case"list":P0(e,t,o,n.get(o));break;case"message":br(e,t,o,n.get(o));break;case"map":for(let[s,a]of n.get(o))q0(e,t,o,s,a);break}}function At(e,t,n,o,r,s){_r(e.tag(r,T0(o)),t,n,o,s)}function br(e,t,n,o){n.delimitedEncoding?It(e.tag(n.number,ne.StartGroup),t,o).tag(n.number,ne.EndGroup):It(e.tag(n.number,ne.LengthDelimited).fork(),t,o).join()}function P0(e,t,n,o){var r;if(n.listKind=="message"){for(let a of o)br(e,t,n,a);return}let s=(r=n.scalar)!==null&&r!==void 0?r:P.INT32;if(n.packed){if(!o.size)return;e.tag(n.number,ne.LengthDelimited).fork();for(let a of o)_r(e,n.parent.typeName,n.name,s,a);e.join();return}for(let a of o)At(e,n.parent.typeName,n.name,s,n.number,a)}function q0(e,t,n,o,r){var s;switch(e.tag(n.number,ne.LengthDelimited).fork(),At(e,n.parent.typeName,n.name,n.mapKey,1,o),n.mapKind){case"scalar":case"enum":At(e,n.parent.typeName,n.name,(s=n.scalar)!==null&&s!==void 0?s:P.INT32,2,r);break;case"message":It(e.tag(2,ne.LengthDelimited).fork(),t,r).join();break}e.join()}function _r(e,t,n,o,r){try{switch(o){case P.STRING:e.string(r);break;case P.BOOL:e.bool(r);break;case P.DOUBLE:e.double(r);break;case P.FLOAT:e.float(r);break;case P.INT32:e.int32(r);break;case P.INT64:e.int64(r);break;case P.UINT64:e.uint64(r);break;case P.FIXED64:e.fixed64(r);break;case P.BYTES:e.bytes(r);break;case P.FIXED32:e.fixed32(r);break;case P.SFIXED32:e.sfixed32(r);break;case P.SFIXED64:e.sfixed64(r);break;case P.SINT64:e.sint64(r);break;case P.UINT32:e.uint32(r);break;case P.SINT32:e.sint32(r);break}}catch(s){throw s instanceof Error?new Error(`cannot encode field ${t}.${n} to binary: ${s.message}`):s}}function T0(e){switch(e){case P.BYTES:case P.STRING:return ne.LengthDelimited;case P.DOUBLE:case P.FIXED64:case P.SFIXED64:return ne.Bit64;case P.FIXED32:case P.SFIXED32:case P.FLOAT:return ne.Bit32;default:return ne.Varint}}function L0(e,t){if(e.typeUrl==="")return!1;let n=typeof t=="string"?t:t.typeName,o=Rr(e.typeUrl);return n===o}function Jn(e,t){if(e.typeUrl==="")return;let n=t.kind=="message"?t:t.getMessage(Rr(e.typeUrl));if(!(!n||!L0(e,n)))return Ee(n,e.value)}function Rr(e){let t=e.lastIndexOf("/"),n=t>=0?e.substring(t+1):e;if(!n.length)throw new Error(`invalid type url: ${e}`);return n}function jn(e,t,n){A0(t,e);let o=I0(e.$unknown,t),[r,s,a]=Ot(t),u=zo(n);for(let l of o)Uo(r,new Oo(l.data),s,l.wireType,u);return a()}function I0(e,t){if(e===void 0)return[];if(t.fieldKind==="enum"||t.fieldKind==="scalar"){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}return e.filter(n=>n.no===t.number)}function Ot(e,t){let n=e.typeName,o=Object.assign(Object.assign({},e),{kind:"field",parent:e.extendee,localName:n}),r=Object.assign(Object.assign({},e.extendee),{fields:[o],members:[o],oneofs:[]}),s=T(r,t!==void 0?{[n]:t}:void 0);return[Ce(r,s),o,()=>{let a=s[n];if(a===void 0){let u=e.message;return Ao(u)?Io(u.fields[0].scalar,u.fields[0].longAsString):T(u)}return a}]}function A0(e,t){if(e.extendee.typeName!=t.$typeName)throw new Error(`extension ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}function Vn(e,t,n,o){return t.$typeName!=e.typeName||n.$typeName!=e.typeName?!1:t===n?!0:Dt(Ce(e,t),Ce(e,n),o)}function Dt(e,t,n){if(e.desc.typeName==="google.protobuf.Any"&&n?.unpackAny==!0)return O0(e.message,t.message,n);for(let o of e.fields)if(!xr(o,e,t,n))return!1;return!(n?.unknown==!0&&!D0(e,t,n.registry)||n?.extensions==!0&&!N0(e,t,n))}function xr(e,t,n,o){if(!t.isSet(e)&&!n.isSet(e))return!0;if(!t.isSet(e)||!n.isSet(e))return!1;switch(e.fieldKind){case"scalar":return je(e.scalar,t.get(e),n.get(e));case"enum":return t.get(e)===n.get(e);case"message":return Dt(t.get(e),n.get(e),o);case"map":{let r=t.get(e),s=n.get(e),a=[];for(let u of r.keys()){if(!s.has(u))return!1;a.push(u)}for(let u of s.keys())if(!r.has(u))return!1;for(let u of a){let l=r.get(u),m=s.get(u);if(l!==m)switch(e.mapKind){case"enum":return!1;case"message":if(!Dt(l,m,o))return!1;break;case"scalar":if(!je(e.scalar,l,m))return!1;break}}break}case"list":{let r=t.get(e),s=n.get(e);if(r.size!=s.size)return!1;for(let a=0;a<r.size;a++){let u=r.get(a),l=s.get(a);if(u!==l)switch(e.listKind){case"enum":return!1;case"message":if(!Dt(u,l,o))return!1;break;case"scalar":if(!je(e.scalar,u,l))return!1;break}}break}}return!0}function O0(e,t,n){if(e.typeUrl!==t.typeUrl)return!1;let o=Jn(e,n.registry),r=Jn(t,n.registry);if(o&&r){let s=n.registry.getMessage(o.$typeName);if(s)return Vn(s,o,r,n)}return je(P.BYTES,e.value,t.value)}function D0(e,t,n){function o(a,u){var l;let m=(l=a.getUnknown())!==null&&l!==void 0?l:[];return u?m.filter(p=>!u.getExtensionFor(a.desc,p.no)):m}let r=o(e,n),s=o(t,n);if(r.length!=s.length)return!1;for(let a=0;a<r.length;a++){let u=r[a],l=s[a];if(u.no!=l.no||u.wireType!=l.wireType||!je(P.BYTES,u.data,l.data))return!1}return!0}function N0(e,t,n){function o(a,u){var l;return((l=a.getUnknown())!==null&&l!==void 0?l:[]).map(m=>u.getExtensionFor(a.desc,m.no)).filter(m=>m!=null).filter((m,p,d)=>d.indexOf(m)===p)}let r=o(e,n.registry),s=o(t,n.registry);if(r.length!=s.length||r.some(a=>!s.includes(a)))return!1;for(let a of r){let[u,l]=Ot(a,jn(e.message,a)),[m]=Ot(a,jn(t.message,a));if(!xr(l,u,m,n))return!1}return!0}var wr;var Sr,Mr;function at(e){let t=x[e];return typeof t!="string"?e.toString():t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,n=>"_"+n.toLowerCase())}var Nt;function kr(e){if(!Nt){Nt={};for(let t of Object.values(x))typeof t!="string"&&(Nt[at(t)]=t)}return Nt[e]}var C=class e extends Error{constructor(t,n=x.Unknown,o,r,s){super(z0(t,n)),this.name="ConnectError",Object.setPrototypeOf(this,new.target.prototype),this.rawMessage=t,this.code=n,this.metadata=new Headers(o??{}),this.details=r??[],this.cause=s}static from(t,n=x.Unknown){return t instanceof e?t:t instanceof Error?t.name=="AbortError"||t.name=="TimeoutError"?new e(t.message,x.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){return t instanceof Error?Object.getPrototypeOf(t)===e.prototype?!0:t.name==="ConnectError"&&"code"in t&&typeof t.code=="number"&&"metadata"in t&&"details"in t&&Array.isArray(t.details)&&"rawMessage"in t&&typeof t.rawMessage=="string"&&"cause"in t:!1}findDetails(t){let n=t.kind==="message"?{getMessage:r=>r===t.typeName?t:void 0}:t,o=[];for(let r of this.details){if("desc"in r){n.getMessage(r.desc.typeName)&&o.push(T(r.desc,r.value));continue}let s=n.getMessage(r.type);if(s)try{o.push(Ee(s,r.value))}catch{}}return o}};function z0(e,t){return e.length?`[${at(t)}] ${e}`:`[${at(t)}]`}function Wn(...e){let t=new Headers;for(let n of e)n.forEach((o,r)=>{t.append(r,o)});return t}function Cr(e,t){let n={};for(let o of e.methods){let r=t(o);r!=null&&(n[o.localName]=r)}return n}var zt=1;function Er(e,t,n=!1){if(t>e){let o=`message size is larger than configured readMaxBytes ${e}`;throw n&&(o=`message size ${t} is larger than configured readMaxBytes ${e}`),new C(o,x.ResourceExhausted)}}function U0(e){return new Hn(e)}var Hn=class{constructor(t){this.readMaxBytes=t,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.buf=[]}get byteLength(){return this.buf.reduce((t,n)=>t+n.byteLength,0)}decode(t){this.buf.push(t);let n=[];for(;;){let o=this.pop();if(!o)break;n.push(o)}return n}pop(){if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let t=this.env;return this.env=void 0,t}}head(){if(!this.cons(this.header))return;let t=this.headerView.getUint8(0),n=this.headerView.getUint32(1);return Er(this.readMaxBytes,n,!0),{flags:t,data:new Uint8Array(n)}}cons(t){let n=t.byteLength;if(this.byteLength<n)return!1;let o=0;for(;o<n;){let r=this.buf.shift();r.byteLength>n-o?(t.set(r.subarray(0,n-o),o),this.buf.unshift(r.subarray(n-o)),o+=n-o):(t.set(r,o),o+=r.byteLength)}return!0}};function Kn(e){let t,n=U0(4294967295);return new ReadableStream({start(){t=e.getReader()},async pull(o){let r=!1;for(;!r;){let s=await t.read();if(s.done)n.byteLength>0&&o.error(new C("protocol error: incomplete envelope",x.InvalidArgument)),o.close();else for(let a of n.decode(s.value))o.enqueue(a),r=!0}}})}function Xn(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let o=new DataView(n.buffer,n.byteOffset,n.byteLength);return o.setUint8(0,e),o.setUint32(1,t.length),n}var F0=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(s){n[s]=e[s]&&function(a){return new Promise(function(u,l){a=e[s](a),r(u,l,a.done,a.value)})}}function r(s,a,u,l){Promise.resolve(l).then(function(m){s({value:m,done:u})},a)}},ut=function(e){return this instanceof ut?(this.v=e,this):new ut(e)},$0=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),u("next"),u("throw"),u("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(i){return function(f){return Promise.resolve(f).then(i,d)}}function u(i,f){o[i]&&(r[i]=function(y){return new Promise(function(h,_){s.push([i,y,h,_])>1||l(i,y)})},f&&(r[i]=f(r[i])))}function l(i,f){try{m(o[i](f))}catch(y){v(s[0][3],y)}}function m(i){i.value instanceof ut?Promise.resolve(i.value.v).then(p,d):v(s[0][2],i)}function p(i){l("next",i)}function d(i){l("throw",i)}function v(i,f){i(f),s.shift(),s.length&&l(s[0][0],s[0][1])}},B0=function(e){var t,n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=function(){return this},t;function o(r,s){t[r]=e[r]?function(a){return(n=!n)?{value:ut(e[r](a)),done:!1}:s?s(a):a}:s}};function Pr(e){return $0(this,arguments,function*(){yield ut(yield*B0(F0(e)))})}var qr=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(s){n[s]=e[s]&&function(a){return new Promise(function(u,l){a=e[s](a),r(u,l,a.done,a.value)})}}function r(s,a,u,l){Promise.resolve(l).then(function(m){s({value:m,done:u})},a)}},Ke=function(e){return this instanceof Ke?(this.v=e,this):new Ke(e)},J0=function(e){var t,n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=function(){return this},t;function o(r,s){t[r]=e[r]?function(a){return(n=!n)?{value:Ke(e[r](a)),done:!1}:s?s(a):a}:s}},j0=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),u("next"),u("throw"),u("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(i){return function(f){return Promise.resolve(f).then(i,d)}}function u(i,f){o[i]&&(r[i]=function(y){return new Promise(function(h,_){s.push([i,y,h,_])>1||l(i,y)})},f&&(r[i]=f(r[i])))}function l(i,f){try{m(o[i](f))}catch(y){v(s[0][3],y)}}function m(i){i.value instanceof Ke?Promise.resolve(i.value.v).then(p,d):v(s[0][2],i)}function p(i){l("next",i)}function d(i){l("throw",i)}function v(i,f){i(f),s.shift(),s.length&&l(s[0][0],s[0][1])}};function Q(e,t){return Cr(e,n=>{switch(n.methodKind){case"unary":return V0(t,n);case"server_streaming":return W0(t,n);case"client_streaming":return H0(t,n);case"bidi_streaming":return K0(t,n);default:return null}})}function V0(e,t){return async(n,o)=>{var r,s;let a=await e.unary(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);return(r=o?.onHeader)===null||r===void 0||r.call(o,a.header),(s=o?.onTrailer)===null||s===void 0||s.call(o,a.trailer),a.message}}function W0(e,t){return(n,o)=>Tr(e.stream(t,o?.signal,o?.timeoutMs,o?.headers,Pr([n]),o?.contextValues),o)}function H0(e,t){return async(n,o)=>{var r,s,a,u,l,m;let p=await e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);(l=o?.onHeader)===null||l===void 0||l.call(o,p.header);let d,v=0;try{for(var i=!0,f=qr(p.message),y;y=await f.next(),r=y.done,!r;i=!0)u=y.value,i=!1,d=u,v++}catch(h){s={error:h}}finally{try{!i&&!r&&(a=f.return)&&await a.call(f)}finally{if(s)throw s.error}}if(!d)throw new C("protocol error: missing response message",x.Unimplemented);if(v>1)throw new C("protocol error: received extra messages for client streaming method",x.Unimplemented);return(m=o?.onTrailer)===null||m===void 0||m.call(o,p.trailer),d}}function K0(e,t){return(n,o)=>Tr(e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues),o)}function Tr(e,t){let n=(function(){return j0(this,arguments,function*(){var o,r;let s=yield Ke(e);(o=t?.onHeader)===null||o===void 0||o.call(t,s.header),yield Ke(yield*J0(qr(s.message))),(r=t?.onTrailer)===null||r===void 0||r.call(t,s.trailer)})})()[Symbol.asyncIterator]();return{[Symbol.asyncIterator]:()=>({next:()=>n.next()})}}function Gr(...e){let t=new AbortController,n=e.filter(r=>r!==void 0).concat(t.signal);for(let r of n){if(r.aborted){o.apply(r);break}r.addEventListener("abort",o)}function o(){t.signal.aborted||t.abort(Yn(this));for(let r of n)r.removeEventListener("abort",o)}return t}function Lr(e){let t=new AbortController,n=()=>{t.abort(new C("the operation timed out",x.DeadlineExceeded))},o;return e!==void 0&&(e<=0?n():o=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(o)}}function Yn(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=new Error("This operation was aborted");return t.name="AbortError",t}function Ut(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function Ft(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function Zn(e,t){return T(e,t)}function Ir(e,t){function n(o){return o.done===!0?o:{done:o.done,value:Zn(e,o.value)}}return{[Symbol.asyncIterator](){let o=t[Symbol.asyncIterator](),r={next:()=>o.next().then(n)};return o.throw!==void 0&&(r.throw=s=>o.throw(s).then(n)),o.return!==void 0&&(r.return=s=>o.return(s).then(n)),r}}}function Qn(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function $t(e){var t;let n=Object.assign({},e);return(t=n.ignoreUnknownFields)!==null&&t!==void 0||(n.ignoreUnknownFields=!0),n}function Bt(e,t,n,o){let r=t?Ar(e.input,o):Or(e.input,n);return{parse:(t?Ar(e.output,o):Or(e.output,n)).parse,serialize:r.serialize}}function Ar(e,t){return{parse(n){try{return Ee(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new C(`parse binary: ${r}`,x.Internal)}},serialize(n){try{return Bn(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new C(`serialize binary: ${r}`,x.Internal)}}}}function Or(e,t){var n,o;let r=(n=t?.textEncoder)!==null&&n!==void 0?n:new TextEncoder,s=(o=t?.textDecoder)!==null&&o!==void 0?o:new TextDecoder,a=$t(t);return{parse(u){try{let l=s.decode(u);return Mr(e,l,a)}catch(l){throw C.from(l,x.InvalidArgument)}},serialize(u){try{let l=wr(e,u,a);return r.encode(l)}catch(l){throw C.from(l,x.Internal)}}}}var X0=/^application\/(connect\+)?(?:(json)(?:; ?charset=utf-?8)?|(proto))$/i;var Dr="application/proto",Nr="application/json",zr="application/connect+proto",Ur="application/connect+json";function Fr(e){let t=e?.match(X0);if(!t)return;let n=!!t[1],o=!!t[3];return{stream:n,binary:o}}function it(e,t,n){var o;if(t&&new Headers(t).forEach((u,l)=>n.metadata.append(l,u)),typeof e!="object"||e==null||Array.isArray(e))throw n;let r=n.code;"code"in e&&typeof e.code=="string"&&(r=(o=kr(e.code))!==null&&o!==void 0?o:r);let s=e.message;if(s!=null&&typeof s!="string")throw n;let a=new C(s??"",r,t);if("details"in e&&Array.isArray(e.details))for(let u of e.details){if(u===null||typeof u!="object"||Array.isArray(u)||typeof u.type!="string"||typeof u.value!="string")throw n;try{a.details.push({type:u.type,value:Do(u.value),debug:u.debug})}catch{throw n}}return a}var Jt=2;function eo(e){let t=new C("invalid end stream",x.Unknown),n;try{n=JSON.parse(typeof e=="string"?e:new TextDecoder().decode(e))}catch{throw t}if(typeof n!="object"||n==null||Array.isArray(n))throw t;let o=new Headers;if("metadata"in n){if(typeof n.metadata!="object"||n.metadata==null||Array.isArray(n.metadata))throw t;for(let[s,a]of Object.entries(n.metadata)){if(!Array.isArray(a)||a.some(u=>typeof u!="string"))throw t;for(let u of a)o.append(s,u)}}let r="error"in n&&n.error!=null?it(n.error,o,t):void 0;return{metadata:o,error:r}}var Ge="Content-Type",$r="Content-Length",ct="Content-Encoding";var to="Accept-Encoding";var Br="Connect-Timeout-Ms",jt="Connect-Protocol-Version",no="User-Agent";function Jr(e){switch(e){case 400:return x.Internal;case 401:return x.Unauthenticated;case 403:return x.PermissionDenied;case 404:return x.Unimplemented;case 429:return x.Unavailable;case 502:return x.Unavailable;case 503:return x.Unavailable;case 504:return x.Unavailable;default:return x.Unknown}}function Vt(e){let t=new Headers,n=new Headers;return e.forEach((o,r)=>{r.toLowerCase().startsWith("trailer-")?n.append(r.substring(8),o):t.append(r,o)}),[t,n]}var Wt="1";function Ht(e,t,n,o,r){let s=new Headers(o??{});return n!==void 0&&s.set(Br,`${n}`),s.set(Ge,e=="unary"?t?Dr:Nr:t?zr:Ur),s.set(jt,Wt),!s.has(no)&&r&&s.set(no,"connect-es/2.1.2"),s}function Kt(e,t,n,o){let r=o.get(Ge),s=Fr(r);if(n!==200){let u=new C(`HTTP ${n}`,Jr(n),o);if(e=="unary"&&s&&!s.binary)return{isUnaryError:!0,unaryError:u};throw u}let a={binary:t,stream:e!=="unary"};if(s?.binary!==a.binary||s.stream!==a.stream)throw new C(`unsupported content type ${r}`,s===void 0?x.Unknown:x.Internal,o);return{isUnaryError:!1}}var jr="application/";function Q0(e,t){return t?Tn(e,"url"):encodeURIComponent(new TextDecoder().decode(e))}function oo(e,t,n){let o=`?connect=v${Wt}`,r="",s=e.header.get(ct);s!==null&&s!=="identity"&&(r="&compression="+encodeURIComponent(s),n=!0),n&&(o+="&base64=1"),o+=r;let a=e.header.get(Ge);a?.indexOf(jr)===0&&(o+="&encoding="+encodeURIComponent(a.slice(jr.length))),o+="&message="+Q0(t,n);let u=e.url+o,l=new Headers(e.header);for(let m of[jt,Ge,$r,ct,to])l.delete(m);return Object.assign(Object.assign({},e),{requestMethod:"GET",url:u,header:l})}function ro(e){let t=Qn(e.next,e.interceptors),[n,o,r]=Vr(e),s=Object.assign(Object.assign({},e.req),{message:Zn(e.req.method.input,e.req.message),signal:n});return t(s).then(a=>(r(),a),o)}function so(e){let t=Qn(e.next,e.interceptors),[n,o,r]=Vr(e),s=Object.assign(Object.assign({},e.req),{message:Ir(e.req.method.input,e.req.message),signal:n}),a=!1;return n.addEventListener("abort",function(){var u,l;let m=e.req.message[Symbol.asyncIterator]();a||(u=m.throw)===null||u===void 0||u.call(m,this.reason).catch(()=>{}),(l=m.return)===null||l===void 0||l.call(m).catch(()=>{})}),t(s).then(u=>Object.assign(Object.assign({},u),{message:{[Symbol.asyncIterator](){let l=u.message[Symbol.asyncIterator]();return{next(){return l.next().then(m=>(m.done==!0&&(a=!0,r()),m),o)}}}}}),o)}function Vr(e){let{signal:t,cleanup:n}=Lr(e.timeoutMs),o=Gr(e.signal,t);return[o.signal,function(s){let a=o.signal.aborted?C.from(Yn(o.signal),x.Canceled):C.from(s);return o.abort(a),n(),Promise.reject(a)},function(){n(),o.abort()}]}function Wr(){try{new Headers}catch{throw new Error("connect-web requires the fetch API. Are you running on an old version of Node.js? Node.js is not supported in Connect for Web - please stay tuned for Connect for Node.")}}var lt=function(e){return this instanceof lt?(this.v=e,this):new lt(e)},ea=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),u("next"),u("throw"),u("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(i){return function(f){return Promise.resolve(f).then(i,d)}}function u(i,f){o[i]&&(r[i]=function(y){return new Promise(function(h,_){s.push([i,y,h,_])>1||l(i,y)})},f&&(r[i]=f(r[i])))}function l(i,f){try{m(o[i](f))}catch(y){v(s[0][3],y)}}function m(i){i.value instanceof lt?Promise.resolve(i.value.v).then(p,d):v(s[0][2],i)}function p(i){l("next",i)}function d(i){l("throw",i)}function v(i,f){i(f),s.shift(),s.length&&l(s[0][0],s[0][1])}},Hr={redirect:"error"};function ao(e){var t;Wr();let n=(t=e.useBinaryFormat)!==null&&t!==void 0?t:!1;return{async unary(o,r,s,a,u,l){let{serialize:m,parse:p}=Bt(o,n,e.jsonOptions,e.binaryOptions);return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await ro({interceptors:e.interceptors,signal:r,timeoutMs:s,req:{stream:!1,service:o.parent,method:o,requestMethod:"POST",url:Ft(e.baseUrl,o),header:Ht(o.methodKind,n,s,a,!1),contextValues:l??Ut(),message:u},next:async d=>{var v;let i=e.useHttpGet===!0&&o.idempotency===No.NO_SIDE_EFFECTS,f=null;i?d=oo(d,m(d.message),n):f=m(d.message);let h=await((v=e.fetch)!==null&&v!==void 0?v:globalThis.fetch)(d.url,Object.assign(Object.assign({},Hr),{method:d.requestMethod,headers:d.header,signal:d.signal,body:f})),{isUnaryError:_,unaryError:R}=Kt(o.methodKind,n,h.status,h.headers);if(_)throw it(await h.json(),Wn(...Vt(h.headers)),R);let[E,k]=Vt(h.headers);return{stream:!1,service:o.parent,method:o,header:E,message:n?p(new Uint8Array(await h.arrayBuffer())):Sr(o.output,await h.json(),$t(e.jsonOptions)),trailer:k}}})},async stream(o,r,s,a,u,l){let{serialize:m,parse:p}=Bt(o,n,e.jsonOptions,e.binaryOptions);function d(i,f,y,h){return ea(this,arguments,function*(){let R=Kn(i).getReader(),E=!1;for(;;){let k=yield lt(R.read());if(k.done)break;let{flags:W,data:Y}=k.value;if((W&zt)===zt)throw new C("protocol error: received unsupported compressed output",x.Internal);if((W&Jt)===Jt){E=!0;let ee=eo(Y);if(ee.error){let I=ee.error;throw y.forEach((H,D)=>{I.metadata.append(D,H)}),I}ee.metadata.forEach((I,H)=>f.set(H,I));continue}yield yield lt(p(Y))}if("throwIfAborted"in h&&h.throwIfAborted(),!E)throw"missing EndStreamResponse"})}async function v(i){if(o.methodKind!="server_streaming")throw"The fetch API does not support streaming request bodies";let f=await i[Symbol.asyncIterator]().next();if(f.done==!0)throw"missing request message";return Xn(0,m(f.value))}return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await so({interceptors:e.interceptors,timeoutMs:s,signal:r,req:{stream:!0,service:o.parent,method:o,requestMethod:"POST",url:Ft(e.baseUrl,o),header:Ht(o.methodKind,n,s,a,!1),contextValues:l??Ut(),message:u},next:async i=>{var f;let h=await((f=e.fetch)!==null&&f!==void 0?f:globalThis.fetch)(i.url,Object.assign(Object.assign({},Hr),{method:i.requestMethod,headers:i.header,signal:i.signal,body:await v(i.message)}));if(Kt(o.methodKind,n,h.status,h.headers),h.body===null)throw"missing response body";let _=new Headers;return Object.assign(Object.assign({},i),{header:h.headers,trailer:_,message:d(h.body,_,h.headers,i.signal)})}})}}}var Kr=A(btoa(`
games/v1/judge.proto\bgames.v1"Z
\x07Judging#
\bprograms (\v2.games.v1.Program
seed (H\0
run_id (	B\x07
_seed"d
\x07Program
player (	\f
name (	

id (	
\x07program (	
fault (\v2.games.v1.Fault"4
Fault\f
kind (	\f
note (	
\x07note_es (	"#
Deal\r
start (	\f
seed (\f"9
\x07Pairing
number (\f
deal (
\bentrants ("

JudgedGame
\x07pairing (\r
moves (	
fault (\v2.games.v1.Fault
	timed_out (\b
turn_microseconds (
	turn_logs (	
\bmatch_id\x07 (	Bd
com.gamesd.games.v1B
JudgeProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`));var ta=A(btoa(`
games/v1/contest_service.proto\bgames.v1"«
CreateContestRequest\f
game (	&
\x07options (\v2.games.v1.GameOptions\r
title (	\r
deals ((
clock (\v2.google.protobuf.Duration 
bank (\v2.games.v1.TimeBank
levels\x07 (	
\bparallel\b (
	is_public	 (\bRpublic

request_id
 (	"
\x07judging\v (\v2.games.v1.Judging";
CreateContestResponse"
\x07contest (\v2.games.v1.Contest"F
JoinContestRequest

contest_id (	
acknowledges_results (\b"9
JoinContestResponse"
\x07contest (\v2.games.v1.Contest"@
AcknowledgeResultRequest

contest_id (	
\bmatch_id (	"\x1B
AcknowledgeResultResponse")
LeaveContestRequest

contest_id (	":
LeaveContestResponse"
\x07contest (\v2.games.v1.Contest"8
RemoveEntrantRequest

contest_id (	\f
name (	";
RemoveEntrantResponse"
\x07contest (\v2.games.v1.Contest")
StartContestRequest

contest_id (	":
StartContestResponse"
\x07contest (\v2.games.v1.Contest"(
StopContestRequest

contest_id (	"9
StopContestResponse"
\x07contest (\v2.games.v1.Contest"'
GetContestRequest

contest_id (	"8
GetContestResponse"
\x07contest (\v2.games.v1.Contest"e
WatchContestRequest

contest_id (	!
max_crosstable_cells (H\0B
_max_crosstable_cells":
WatchContestResponse"
\x07contest (\v2.games.v1.Contest"K
ListContestsRequest\r
lobby (\b
	page_size (

page_token (	"T
ListContestsResponse#
\bcontests (\v2.games.v1.Contest
next_page_token (	"o
ListContestMatchesRequest

contest_id (	
	page_size (

page_token (	
unfinished_only (\b"^
ListContestMatchesResponse'
\x07matches (\v2.games.v1.ContestMatch
next_page_token (	"(
GetScheduleRequest

contest_id (	"
GetScheduleResponse
run_id (	
\bentrants (	
deals (\v2.games.v1.Deal#
\bpairings (\v2.games.v1.Pairing
	max_moves ("M
ReportGamesRequest

contest_id (	#
games (\v2.games.v1.JudgedGame"M
ReportGamesResponse
\rdecided_count (
	withdrawn (\f
over (\b"c
ExportContestRequest

contest_id (	%
format (2.games.v1.SheetFormat
\blanguage (	"&
ExportContestResponse\r
sheet (\f*X
\vSheetFormat
SHEET_FORMAT_UNSPECIFIED\0
SHEET_FORMAT_CSV
SHEET_FORMAT_XLSX2½	
ContestServiceP
\rCreateContest.games.v1.CreateContestRequest.games.v1.CreateContestResponseO
\vJoinContest.games.v1.JoinContestRequest.games.v1.JoinContestResponse"a
AcknowledgeResult".games.v1.AcknowledgeResultRequest#.games.v1.AcknowledgeResultResponse"R
\fLeaveContest.games.v1.LeaveContestRequest.games.v1.LeaveContestResponse"U
\rRemoveEntrant.games.v1.RemoveEntrantRequest.games.v1.RemoveEntrantResponse"R
\fStartContest.games.v1.StartContestRequest.games.v1.StartContestResponse"O
\vStopContest.games.v1.StopContestRequest.games.v1.StopContestResponse"L

GetContest\x1B.games.v1.GetContestRequest.games.v1.GetContestResponse"T
\fWatchContest.games.v1.WatchContestRequest.games.v1.WatchContestResponse"0R
\fListContests.games.v1.ListContestsRequest.games.v1.ListContestsResponse"d
ListContestMatches#.games.v1.ListContestMatchesRequest$.games.v1.ListContestMatchesResponse"O
\vGetSchedule.games.v1.GetScheduleRequest.games.v1.GetScheduleResponse"O
\vReportGames.games.v1.ReportGamesRequest.games.v1.ReportGamesResponse"U
\rExportContest.games.v1.ExportContestRequest.games.v1.ExportContestResponse"Bm
com.gamesd.games.v1BContestServiceProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[Vo,Kr,Z,fe,Ve]);var Yr=z(ta,0);var na=A(btoa(`
games/v1/learning_service.proto\bgames.v1"d
ListPositionsRequest
\bmatch_id (	\r
first (
	page_size (
include_previews (\b"W
ListPositionsResponse*
	positions (\v2.games.v1.MatchPosition

move_count ("¬
\rMatchPosition
number ($
\bposition (\v2.games.v1.Position"
	last_move (\v2.games.v1.Moved
turn (\v2.games.v1.Turn#
\vfailed_turn (\v2.games.v1.Turn"#
ViewRecordRequest
record (	"&
ViewRecordResponse
\bmatch_id (	"k
RetryMatchRequest
\bmatch_id (	
\vmove_number (

request_id (	\x1B
include_legal_moves (\b"4
RetryMatchResponse
match (\v2.games.v1.Match"Y
ContinueMatchRequest
\bmatch_id (	

request_id (	\x1B
include_legal_moves (\b"7
ContinueMatchResponse
match (\v2.games.v1.Match"v
Puzzle\f
game (	\r
level (	\f
seed ($
\bposition (\v2.games.v1.Position\r
depth (\f
date (	"K
GetPuzzleRequest\f
game (	\r
level (	
seed (H\0B\x07
_seed"5
GetPuzzleResponse 
puzzle (\v2.games.v1.Puzzle"~
StartPuzzleRequest\f
game (	\r
level (	
seed (H\0

request_id (	\x1B
include_legal_moves (\bB\x07
_seed"W
StartPuzzleResponse 
puzzle (\v2.games.v1.Puzzle
match (\v2.games.v1.Match2è
LearningServiceU
\rListPositions.games.v1.ListPositionsRequest.games.v1.ListPositionsResponse"L

ViewRecord\x1B.games.v1.ViewRecordRequest.games.v1.ViewRecordResponse"G

RetryMatch\x1B.games.v1.RetryMatchRequest.games.v1.RetryMatchResponseP
\rContinueMatch.games.v1.ContinueMatchRequest.games.v1.ContinueMatchResponseI
	GetPuzzle.games.v1.GetPuzzleRequest\x1B.games.v1.GetPuzzleResponse"J
\vStartPuzzle.games.v1.StartPuzzleRequest.games.v1.StartPuzzleResponseBn
com.gamesd.games.v1BLearningServiceProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[Z,fe,Jo]);var Zr=z(na,0);var oa=A(btoa(`
games/v1/match_service.proto\bgames.v1"¿
CreateMatchRequest\f
game (	
\bopponent (	\f
seat (&
\x07options (\v2.games.v1.GameOptions
\bposition (	
seed (H\0(
clock\x07 (\v2.google.protobuf.Duration
	is_public\b (\bRpublic

request_id	 (	\x1B
include_legal_moves
 (\b 
bank\v (\v2.games.v1.TimeBank\r
rated\f (\bB\x07
_seed"5
CreateMatchResponse
match (\v2.games.v1.Match"A
JoinMatchRequest
\bmatch_id (	\x1B
include_legal_moves (\b"3
JoinMatchResponse
match (\v2.games.v1.Match"W
GetMatchRequest
\bmatch_id (	
\rwait_for_turn (\b\x1B
include_legal_moves (\b"2
GetMatchResponse
match (\v2.games.v1.Match"
ListMatchesRequest\r
lobby (\b
unfinished_only (\b
	page_size (

page_token (	\x1B
without_invitations (\b"
ListMatchesResponse 
\x07matches (\v2.games.v1.Match
next_page_token (	!
interrupted_match_id (	H\0B
_interrupted_match_id"

ActRequest
\bmatch_id (	 
action (\v2.games.v1.Action
\rwait_for_turn (\b\x1B
include_legal_moves (\b#
\vlater_moves (\v2.games.v1.Move"-
\vActResponse
match (\v2.games.v1.Match"]
\vPlayRequest"
attach (\v2.games.v1.AttachH\0"
action (\v2.games.v1.ActionH\0B
kind"
Attach
\bmatch_id (	\x1B
after_sequence (H\0\x1B
include_legal_moves (\b
include_previews (\b
\rinclude_match (\bB
_after_sequence"­
\fPlayResponse 
match (\v2.games.v1.MatchH\0%
event (\v2.games.v1.MatchEventH\0&
\baccepted (\v2.games.v1.AcceptedH\0$
\x07refused (\v2.games.v1.RefusedH\0B
kind"
\bAccepted
\bsequence ("O
\x07Refused%
reason (2.games.v1.ErrorReason
\x07message (	\f
code ("£
WatchMatchRequest
\bmatch_id (	\x1B
after_sequence (H\0\x1B
include_legal_moves (\b
include_previews (\b
\rinclude_match (\bB
_after_sequence"e
WatchMatchResponse 
match (\v2.games.v1.MatchH\0%
event (\v2.games.v1.MatchEventH\0B
kind"$
SaveMatchRequest
\bmatch_id (	"A
SaveMatchResponse
match (\v2.games.v1.Match\f
path (	"Q
LoadMatchRequest\f
game (	

request_id (	\x1B
include_legal_moves (\b"3
LoadMatchResponse
match (\v2.games.v1.Match"&
ExportMatchRequest
\bmatch_id (	"%
ExportMatchResponse
record (	"U
ImportMatchRequest
record (	

request_id (	\x1B
include_legal_moves (\b"5
ImportMatchResponse
match (\v2.games.v1.Match2«
\fMatchServiceJ
\vCreateMatch.games.v1.CreateMatchRequest.games.v1.CreateMatchResponseI
	JoinMatch.games.v1.JoinMatchRequest\x1B.games.v1.JoinMatchResponse"F
\bGetMatch.games.v1.GetMatchRequest.games.v1.GetMatchResponse"O
\vListMatches.games.v1.ListMatchesRequest.games.v1.ListMatchesResponse"2
Act.games.v1.ActRequest.games.v1.ActResponse9
Play.games.v1.PlayRequest.games.v1.PlayResponse(0N

WatchMatch\x1B.games.v1.WatchMatchRequest.games.v1.WatchMatchResponse"0I
	SaveMatch.games.v1.SaveMatchRequest\x1B.games.v1.SaveMatchResponse"D
	LoadMatch.games.v1.LoadMatchRequest\x1B.games.v1.LoadMatchResponseO
\vExportMatch.games.v1.ExportMatchRequest.games.v1.ExportMatchResponse"J
\vImportMatch.games.v1.ImportMatchRequest.games.v1.ImportMatchResponseBk
com.gamesd.games.v1BMatchServiceProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[Wo,Z,fe,Ve]);var Qr=z(oa,0);var ra=A(btoa(`
#games/v1/notification_service.proto\bgames.v1"\x1B
WatchNotificationsRequest"f
WatchNotificationsResponse(
kind (2.games.v1.NotificationKind
match (\v2.games.v1.Match*Î
NotificationKind!
NOTIFICATION_KIND_UNSPECIFIED\0\x1B
NOTIFICATION_KIND_READY
NOTIFICATION_KIND_INVITED
NOTIFICATION_KIND_STARTED
\x1BNOTIFICATION_KIND_YOUR_TURN\x1B
NOTIFICATION_KIND_ENDED2}
NotificationServicef
WatchNotifications#.games.v1.WatchNotificationsRequest$.games.v1.WatchNotificationsResponse"0Br
com.gamesd.games.v1BNotificationServiceProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[Z]);var es=z(ra,0);var sa=A(btoa(`
games/v1/pairing_service.proto\bgames.v1"
FindMatchRequest\f
game (	(
clock (\v2.google.protobuf.Duration 
bank (\v2.games.v1.TimeBank

request_id (	\x1B
include_legal_moves (\b"3
FindMatchResponse
match (\v2.games.v1.Match"g
RematchRequest
\bmatch_id (	

same_start (\b

request_id (	\x1B
include_legal_moves (\b"1
RematchResponse
match (\v2.games.v1.Match2
PairingServiceD
	FindMatch.games.v1.FindMatchRequest\x1B.games.v1.FindMatchResponse>
\x07Rematch.games.v1.RematchRequest.games.v1.RematchResponseBm
com.gamesd.games.v1BPairingServiceProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[Z,Ve]);var ts=z(sa,0);var uo=A(btoa(`
games/v1/player_service.proto\bgames.v1"I
Player\f
name (	1
\rregister_time (\v2.google.protobuf.Timestamp"u
Score\f
game (	
role (2.games.v1.Role\f
wins (
losses (\r
draws (
\vbest_points ("C
RegisterRequest\f
name (	\r
token (	
\vinvite_code (	"^
RegisterResponse 
player (\v2.games.v1.Player\r
token (	
single_use_invite (\b" 
GetPlayerRequest\f
name (	"5
GetPlayerResponse 
player (\v2.games.v1.Player"'
RotateTokenRequest
	new_token (	"$
RotateTokenResponse\r
token (	".
GetScoresRequest\f
name (	\f
game (	"4
GetScoresResponse
scores (\v2.games.v1.Score*L
Role
ROLE_UNSPECIFIED\0\r
	ROLE_SOLO

ROLE_FIRST
\vROLE_SECOND2´
\rPlayerServiceA
\bRegister.games.v1.RegisterRequest.games.v1.RegisterResponseI
	GetPlayer.games.v1.GetPlayerRequest\x1B.games.v1.GetPlayerResponse"J
\vRotateToken.games.v1.RotateTokenRequest.games.v1.RotateTokenResponseI
	GetScores.games.v1.GetScoresRequest\x1B.games.v1.GetScoresResponse"Bl
com.gamesd.games.v1BPlayerServiceProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[wt]);var ns=z(uo,0);var aa=A(btoa(`
games/v1/rating_service.proto\bgames.v1"I
ListLeadersRequest\f
game (	
	page_size (

page_token (	"Q
ListLeadersResponse!
\x07leaders (\v2.games.v1.Leader
next_page_token (	"
Leader\f
rank (
player (	\r
level (	
rating (
	deviation (
\vprovisional (\b
\x07matches\x07 (
\vbest_points\b ("!
GetProfileRequest\f
name (	"
GetProfileResponse 
player (\v2.games.v1.Player!
\x07ratings (\v2.games.v1.Rating'
recent_matches (\v2.games.v1.Match"
Rating\f
game (	
rating (
	deviation (
\vprovisional (\b
\x07matches (
\vbest_points ( 
\x07results\x07 (\v2.games.v1.Tally&
\x07history\b (\v2.games.v1.RatingPoint,
against_levels	 (\v2.games.v1.LevelTally$
\vagainst_you
 (\v2.games.v1.Tally"G
\vRatingPoint(
time (\v2.google.protobuf.Timestamp
rating ("4
Tally\f
wins (\r
draws (
losses ("=

LevelTally\r
level (	 
\x07results (\v2.games.v1.Tally2®
\rRatingServiceO
\vListLeaders.games.v1.ListLeadersRequest.games.v1.ListLeadersResponse"L

GetProfile\x1B.games.v1.GetProfileRequest.games.v1.GetProfileResponse"Bl
com.gamesd.games.v1BRatingServiceProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[Z,uo,wt]);var os=z(aa,0);var ua=A(btoa(`
games/v1/rules_service.proto\bgames.v1"á
Game

id (	
\x07summary (	\r
rules (	

seat_count (%
\x07options (\v2.games.v1.OptionInfo
levels (	
\vuses_chance\x07 (\b

value_unit\b (	"
\x07example	 (\v2.games.v1.Example
\rpuzzle_levels
 (	"
\x07Example"
before (\v2.games.v1.Position
move (\v2.games.v1.Moved!
after (\v2.games.v1.Position
\vexplanation (	"

OptionInfo\f
name (	
\vdescription (	
\rdefault_value (
	min_value (
	max_value (
standard_value (" 
ListGamesRequest\f
game (	"2
ListGamesResponse
games (\v2.games.v1.Game"f
NewPositionRequest\f
game (	&
\x07options (\v2.games.v1.GameOptions
seed (H\0B\x07
_seed";
NewPositionResponse$
\bposition (\v2.games.v1.Position"2
ListMovesRequest\f
game (	
\bposition (	"2
ListMovesResponse
moves (\v2.games.v1.Move"
ApplyMovesRequest\f
game (	
\bposition (	
moves (\v2.games.v1.Move
seed (H\0
include_previews (\bB\x07
_seed"^
ApplyMovesResponse$
\bposition (\v2.games.v1.Position"
	last_move (\v2.games.v1.Moved2Ã
\fRulesServiceI
	ListGames.games.v1.ListGamesRequest\x1B.games.v1.ListGamesResponse"O
\vNewPosition.games.v1.NewPositionRequest.games.v1.NewPositionResponse"I
	ListMoves.games.v1.ListMovesRequest\x1B.games.v1.ListMovesResponse"L

ApplyMoves\x1B.games.v1.ApplyMovesRequest.games.v1.ApplyMovesResponse"Bk
com.gamesd.games.v1BRulesServiceProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[fe]);var rs=z(ua,0);var ia=A(btoa(`
games/v1/server_service.proto\bgames.v1"
GetServerRequest"A
GetServerResponse
\vserves_page (\b
invite_required (\b2Z
\rServerServiceI
	GetServer.games.v1.GetServerRequest\x1B.games.v1.GetServerResponse"Bl
com.gamesd.games.v1BServerServiceProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`));var ss=z(ia,0);function ye(e){if(!(e instanceof C))return 0;let t=e.metadata.get("gamesd-reason");return t===null?27:t in St?St[t]:0}function pt(e){return[27,23,35].includes(ye(e))}function Xt(e){return[20,28].includes(ye(e))}var ca=Symbol.for("preact-signals");function en(){if(ce>1)ce--;else{var e,t=!1;for((function(){var r=Zt;for(Zt=void 0;r!==void 0;){var s=r.S;if(s.v===r.v)for(var a=s.t;a!==void 0;a=a.x)a.i===r.i&&(a.i=s.i);r=r.o}})();ft!==void 0;){var n=ft;for(ft=void 0,Yt++;n!==void 0;){var o=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&us(n))try{n.c()}catch(r){t||(e=r,t=!0)}n=o}}if(Yt=0,ce--,t)throw e}}function dt(e){if(ce>0)return e();io=++la,ce++;try{return e()}finally{en()}}var mt,L=void 0;function Le(e){var t=L,n=mt;L=void 0,mt=void 0;try{return e()}finally{L=t,mt=n}}var ft=void 0,ce=0,Yt=0,la=0,io=0,Zt=void 0,Qt=0;function as(e){if(L!==void 0){var t=e.n;if(t===void 0||t.t!==L)return t={i:0,S:e,p:L.s,n:void 0,t:L,e:void 0,x:void 0,r:t},L.s!==void 0&&(L.s.n=t),L.s=t,e.n=t,32&L.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=L.s,t.n=void 0,L.s.n=t,L.s=t),t}}function N(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}N.prototype.brand=ca;N.prototype.h=function(){return!0};N.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n!==void 0?n.e=e:Le(function(){var o;(o=t.W)==null||o.call(t)}))};N.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,o=e.x;n!==void 0&&(n.x=o,e.e=void 0),o!==void 0&&(o.e=n,e.x=void 0),e===this.t&&(this.t=o,o===void 0&&Le(function(){var r;(r=t.Z)==null||r.call(t)}))}};N.prototype.subscribe=function(e){var t=this;return le(function(){var n=t.value;Le(function(){return e(n)})},{name:"sub"})};N.prototype.valueOf=function(){return this.value};N.prototype.toString=function(){return this.value+""};N.prototype.toJSON=function(){return this.value};N.prototype.peek=function(){var e=this;return Le(function(){return e.value})};Object.defineProperty(N.prototype,"value",{get:function(){var e=as(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(Yt>100)throw new Error("Cycle detected");(function(n){ce!==0&&Yt===0&&n.l!==io&&(n.l=io,Zt={S:n,v:n.v,i:n.i,o:Zt})})(this),this.v=e,this.i++,Qt++,ce++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{en()}}}});function q(e,t){return new N(e,t)}function us(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function is(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function cs(e){for(var t=e.s,n=void 0;t!==void 0;){var o=t.p;t.i===-1?(t.S.U(t),o!==void 0&&(o.n=t.n),t.n!==void 0&&(t.n.p=o)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=o}e.s=n}function Ie(e,t){N.call(this,void 0,t),this.x=e,this.s=void 0,this.g=Qt-1,this.f=4}Ie.prototype=new N;Ie.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===Qt))return!0;if(this.g=Qt,this.f|=1,this.i>0&&!us(this))return this.f&=-2,!0;var e=L;try{is(this),L=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return L=e,cs(this),this.f&=-2,!0};Ie.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}N.prototype.S.call(this,e)};Ie.prototype.U=function(e){if(this.t!==void 0&&(N.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}};Ie.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}};Object.defineProperty(Ie.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var e=as(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function V(e,t){return new Ie(e,t)}function ls(e){var t=e.j;if(e.j=void 0,typeof t=="function"){ce++;var n=L;L=void 0;try{t()}catch(o){throw e.x=void 0,e.f&=-2,e.f|=8,co(e),o}finally{L=n,en()}}}function co(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,ls(e)}function pa(e){if(L!==this)throw new Error("Out-of-order effect");cs(this),L=e,this.f&=-2;try{8&this.f&&co(this)}finally{en()}}function Xe(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,mt&&mt.push(this)}Xe.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t=="function"&&(this.j=t)}finally{e()}};Xe.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,ls(this),is(this),ce++;var e=L;return L=this,pa.bind(this,e)};Xe.prototype.N=function(){2&this.f||(this.f|=2,this.u=ft,ft=this)};Xe.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||co(this)};Xe.prototype.dispose=function(){this.d()};function le(e,t){var n=new Xe(e,t);try{n.c()}catch(r){throw n.d(),r}var o=n.d.bind(n);return o[Symbol.dispose]=o,o}var ps,nn,tn,fa=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var ms=[];le(function(){ps=this.N})();function Ae(e,t){M[e]=t.bind(null,M[e]||function(){})}function gt(e){if(tn){var t=tn;tn=void 0,t()}tn=e&&e.S()}function fs(e){var t=this,n=e.data,o=ga(n);o.name="ReactiveDom",o.value=n;var r=He(function(){for(var u=t,l=t.__v;l=l.__;)if(l.__c){l.__c.__$f|=4;break}var m=V(function(){var i=o.value.value;return i===0?0:i===!0?"":i||""}),p=V(function(){return!Array.isArray(m.value)&&!In(m.value)}),d=le(function(){if(this.N=ds,p.value){var i=m.value;u.__v&&u.__v.__e&&u.__v.__e.nodeType===3&&(u.__v.__e.data=i)}}),v=t.__$u.d;return t.__$u.d=function(){d(),v.call(this)},[p,m]},[]),s=r[0],a=r[1];return s.value?a.peek():a.value}fs.displayName="ReactiveTextNode";Object.defineProperties(N.prototype,{constructor:{configurable:!0,value:er(B,null).constructor},type:{configurable:!0,value:fs},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}});Ae("__b",function(e,t){if(gt(),nn=void 0,typeof t.type=="string"){var n,o=t.props;for(var r in o)if(r!=="children"){var s=o[r];s instanceof N&&(n||(t.__np=n={}),n[r]=s,o[r]=s.peek())}}e(t)});Ae("__r",function(e,t){if(e(t),t.type!==B){gt();var n,o=t.__c;o&&(o.__$f&=-2,(n=o.__$u)===void 0&&(o.__$u=n=(function(r,s){var a;return le(function(){a=this},{name:s}),a.c=r,a})((function(r){return function(){var s;fa&&((s=this.y)==null||s.call(this)),r.__$f|=1,r.setState({})}})(o),typeof t.type=="function"?t.type.displayName||t.type.name:""))),nn=o,gt(n)}});Ae("__e",function(e,t,n,o){gt(),nn=void 0,e(t,n,o)});Ae("diffed",function(e,t){gt(),nn=void 0;var n;if(typeof t.type=="string"&&(n=t.__e)){var o=t.__np,r=t.props,s=n.U;if(s)for(var a in s){var u=s[a];u===void 0||o&&a in o||(u.d(),s[a]=void 0)}if(o){s||(s={},n.U=s);for(var l in o){var m=s[l],p=o[l];m===void 0?(m=da(n,l,p,r),s[l]=m):m.o(p,r)}}}e(t)});function da(e,t,n,o){var r=t in e&&e.ownerSVGElement===void 0,s=q(n);return{o:function(a,u){s.value=a,o=u},d:le(function(){this.N=ds;var a=s.value.value;o[t]!==a&&(o[t]=a,r?e[t]=a:a!=null&&(a!==!1||t[4]==="-")?e.setAttribute(t,a):e.removeAttribute(t))})}}Ae("unmount",function(e,t){if(typeof t.type=="string"){var n=t.__e;if(n){var o=n.U;if(o){n.U=void 0;for(var r in o){var s=o[r];s&&s.d()}}}var a=t.__np;if(a){var u=t.props;for(var l in a)u[l]=a[l]}t.__np=void 0}else{var m=t.__c;if(m){m.__$f|=8;var p=m.__$u;p&&(m.__$u=void 0,p.d());var d=m.__$m;if(d){m.__$m=void 0;for(var v;v=d.pop();)v[Symbol.dispose]&&v[Symbol.dispose]()}}}e(t)});Ae("__k",function(e){return Le(e)});Ae("__h",function(e,t,n,o){o<3&&(t.__$f|=2),e(t,n,o)});We.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,o=n&&n.s!==void 0;for(var r in t)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var s=2&this.__$f;if(!(o||s||4&this.__$f)||1&this.__$f)return!0}else if(!(o||4&this.__$f)||3&this.__$f)return!0;for(var a in e)if(a!=="__source"&&e[a]!==this.props[a])return!0;for(var u in this.props)if(!(u in e))return!0;return!1};function ga(e,t){return He(function(){return q(e,t)},[])}var va=function(e){queueMicrotask(function(){queueMicrotask(e)})};function ha(){dt(function(){for(var e;e=ms.shift();)ps.call(e)})}function ds(){ms.push(this)===1&&(M.requestAnimationFrame||va)(ha)}function se(e){let t=q(gs(n=>n.getItem(e))??"");return addEventListener("storage",n=>{(n.key===e||n.key===null)&&(t.value=n.newValue??"")}),{get value(){return t.value},set value(n){gs(o=>n?o.setItem(e,n):o.removeItem(e)),t.value=n}}}function gs(e){try{return e(localStorage)}catch{return}}var on=se("token"),rn=se("name"),vt=q(),F=V(()=>on.value===vt.value?.token?"":on.value),sn=F,hp=V(()=>F.value&&rn.value);function an(){return Array.from(crypto.getRandomValues(new Uint8Array(20)),e=>e.toString(16).padStart(2,"0")).join("")}var ya=e=>async t=>{let n=F.peek();if(!n||t.header.has("authorization"))return e(t);t.header.set("authorization",`Bearer ${n}`);let o=a=>{throw Xt(a)&&(vt.value={token:n,reason:ye(a)}),a};async function*r(a){try{yield*a}catch(u){o(u)}}let s=await e(t).catch(o);return s.stream?{...s,message:r(s.message)}:s},ae=ao({baseUrl:location.origin,useBinaryFormat:!0,interceptors:[ya]}),J={analysis:Q(jo,ae),contests:Q(Yr,ae),learning:Q(Zr,ae),matches:Q(Qr,ae),notifications:Q(es,ae),pairing:Q(ts,ae),players:Q(ns,ae),ratings:Q(os,ae),rules:Q(rs,ae),server:Q(ss,ae)};var vs={en:()=>import("./4RUWHAJZ.js"),es:()=>import("./QODGSMUG.js")},hs=se("language"),ba=navigator.languages.map(e=>e.slice(0,2)).find(e=>e in vs),lo=V(()=>(hs.value||ba)==="es"?"es":"en"),po=async e=>({code:e,words:(await vs[e]()).dictionary}),un=q(await po(lo.value));lo.subscribe(e=>{po(e).then(t=>e===lo.peek()&&(un.value=t),()=>{})});var Oe=V(()=>un.value.code);Oe.subscribe(e=>document.documentElement.lang=e);async function Dp(){let e=Oe.value==="en"?"es":"en";un.value=await po(e),hs.value=e}function g(){return un.value.words}function be(e){return g().errors.reasons[ye(e)]}var _a=Symbol.for("pv"),Ra=0;function c(e,t,n,o,r,s){t||(t={});var a,u,l=t;if("ref"in l&&typeof e!="function")for(u in l={},t)u=="ref"?a=t[u]:l[u]=t[u];var m={type:e,props:l,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:_a,__v:--Ra,__i:-1,__u:0};return(r||s)&&(m.__source=r,m.__self=s),M.vnode&&M.vnode(m),m}var xa={up:"M12 19V5M6 11l6-6 6 6",down:"M12 5v14M6 13l6 6 6-6",left:"M19 12H5M11 6l-6 6 6 6",right:"M5 12h14M13 6l6 6-6 6",first:"M6 5v14M18 6l-7 6 7 6",previous:"M15 6l-7 6 7 6",next:"M9 6l7 6-7 6",last:"M18 5v14M6 6l7 6-7 6",close:"M6 6l12 12M18 6L6 18",copy:"M9 9h11v11H9zM5 15H4V4h11v1",share:"M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",person:"M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c0-4 3-6 8-6s8 2 8 6",machine:"M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",sun:"M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",moon:"M20 14A8.5 8.5 0 0 1 10 4a8.3 8.3 0 1 0 10 10z",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",hint:"M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",draw:"M5 9h14M5 15h14",flag:"M5 21V4h13l-3 4.5 3 4.5H5",save:"M12 3v12M8 11l4 4 4-4M4 17v3h16v-3",load:"M3 19V5h6l2 3h10v11z",help:"M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 17v.1",expand:"M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5"};function De({name:e}){return c("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":!0,children:c("path",{d:xa[e]})})}var cn=1e4,mo=q(!1);function Ne(e){return new Promise(t=>setTimeout(t,e))}var ys;function wa(){return ys??=Sa().finally(()=>ys=void 0)}async function Sa(){mo.value=!0;for(let e=200;mo.peek();e=Math.min(2*e,1500))await Ne(e),mo.value=await J.server.getServer({},{timeoutMs:cn/2}).then(()=>!1,pt)}async function _e(e,t,n=cn){for(;;){t?.throwIfAborted();try{return await e({signal:t,timeoutMs:n})}catch(o){if(t?.aborted||!pt(o))throw o;await wa()}}}var fo={match:e=>`/m/${e}`,contest:e=>`/c/${e}`,profile:e=>`/p/${encodeURIComponent(e)}`,newMatch:e=>`/new/${e}`,leaders:e=>`/leaders?game=${e}`},Re=q(new URL(location.href));function Ma(e){e!==location.pathname+location.search&&history.pushState(null,"",e),Re.value=new URL(location.href),scrollTo(0,0)}addEventListener("popstate",()=>Re.value=new URL(location.href));addEventListener("click",e=>{let t=e.target instanceof Element?e.target.closest("a[href^='/']:not([target])"):null;!t||e.defaultPrevented||e.metaKey||e.ctrlKey||e.shiftKey||e.altKey||(e.preventDefault(),Ma(t.getAttribute("href")??"/"))});var xe=q(),ka=0;function ht(e,t){return xe.peek()?.finish(!1),new Promise(n=>{let o=ka++,r=s=>{xe.peek()?.id===o&&(xe.value=void 0),n(s)};xe.value={id:o,title:e,finish:r,content:t(()=>r(!0),()=>r(!1))}})}function _s(e,t,n){return ht(e,(o,r)=>c(B,{children:[c("p",{children:t}),c("div",{class:"row",children:[c("button",{onClick:r,children:g().common.cancel}),c("button",{class:"danger",onClick:o,children:n})]})]}))}var bs=location.pathname;Re.subscribe(({pathname:e})=>{e!==bs&&xe.peek()?.finish(!1),bs=e});function tm(){return xe.value?c(Ca,{...xe.value},xe.value.id):null}function Ca({title:e,content:t,finish:n}){let o=G(null);return he(()=>{let r=document.activeElement,s=o.current;return s?.showModal(),()=>{s?.close(),r instanceof HTMLElement&&r.focus({preventScroll:!0})}},[]),c("dialog",{ref:o,"aria-labelledby":"dialog-title",onClose:()=>n(!1),children:[c("h2",{id:"dialog-title",children:e}),t,c("button",{class:"plain close","aria-label":g().common.close,onClick:()=>n(!1),children:c(De,{name:"close"})})]})}var ze=q([]),Ea=3,Pa=7e3;function Ye(e,t){let n={key:t??e,text:e,path:t};ze.value=[...ze.peek().filter(({key:o})=>o!==n.key),n].slice(-Ea),t||setTimeout(()=>ze.value=ze.value.filter(o=>o!==n),Pa)}function ln(e){Ye(be(e))}function pn(e){ze.value=ze.peek().filter(t=>t.key!==e)}Re.subscribe(({pathname:e})=>pn(e));function pm(){return c("aside",{class:"toasts","aria-live":"polite","aria-label":g().shell.messages,children:ze.value.map(({key:e,text:t,path:n})=>c("div",{class:"toast",children:[n?c("a",{href:n,children:t}):c("span",{children:t}),c("button",{class:"plain","aria-label":g().common.close,onClick:()=>pn(e),children:c(De,{name:"close"})})]},e))})}var go=se("pendingToken"),pe=se("invite"),Rs=q(!1);function mn(e,t){dt(()=>{rn.value=t,on.value=e,go.value="",vt.value=void 0})}async function ws(e,t){let n={authorization:`Bearer ${e.replace(/[^!-~]/g,"?")}`};return(await _e(o=>J.players.getPlayer({},{...o,headers:n}),t)).player?.name??""}async function Ss(e){try{return e&&await ws(e)}catch(t){if(Xt(t))return"";throw t}}async function Ms(){let e=go.value,t=await Ss(e);return t&&mn(e,t),t!==""}async function ks(e,t,n){if(F.peek()||await Ms())return;let o=go.value||=an(),r=await _e(s=>J.players.register({name:e,token:o,inviteCode:t},s),n);pe.value=r.singleUseInvite?"":t,mn(o,r.player?.name??e)}async function qa(e,t){let n=await ws(e,t),o=e===F.peek()?n:await Ss(F.peek());o&&o!==n&&!await _s(g().account.switchTitle(n),g().account.loseName(o),g().account.switchTo(n))||(e!==F.peek()&&Ye(g().account.signedInAs(n)),mn(e,n))}function wm(){mn("","")}function Sm(){return`${location.origin}/#${new URLSearchParams({token:F.value,...pe.value&&{invite:pe.value}})}`}function Mm(e){return location.origin+e+(pe.value&&`#${new URLSearchParams({invite:pe.value})}`)}function xs(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("token"),e.get("invite")];t===null&&n===null||(history.replaceState(null,"",location.pathname+location.search),n&&(t||!F.peek())&&(pe.value=n),t&&(Rs.value=!0,qa(t).catch(ln).finally(()=>Rs.value=!1)))}async function Ta(){let e=F.peek(),{player:t}=await _e(n=>J.players.getPlayer({},n));t&&F.peek()===e&&(rn.value=t.name)}function km(){xs(),addEventListener("hashchange",xs),(F.peek()?Ta():Ms()).catch(()=>{})}function vo(){return c("p",{class:"loading",role:"status",children:g().common.loading})}function ho({error:e,reload:t}){return c("div",{class:"failed",children:[c("p",{class:"error",role:"alert",children:be(e)}),c("button",{onClick:t,children:g().common.retry})]})}function Ue({data:e,children:t}){return e.value!==void 0?c(B,{children:t(e.value)}):e.error===void 0?c(vo,{}):c(ho,{error:e.error,reload:e.reload})}function Pm({data:e,empty:t,children:n}){return c(Ue,{data:e,children:o=>c(B,{children:[o.length>0?n(o):c("p",{class:"empty",children:t}),e.more&&c("button",{onClick:e.more,children:g().common.more})]})})}function Es(e){X(()=>{document.title=`${e} · gamesd`},[e])}function Ga({title:e,narrow:t,children:n}){return Es(e),c("div",{class:t?"stack narrow":"stack",children:[c("h1",{dir:"auto",children:e}),n]})}function Dm({title:e,class:t="",children:n}){let o=Lt();return c("section",{class:`card ${t}`,"aria-labelledby":o,children:[c("h2",{id:o,children:e}),n]})}function Cs({text:e}){return Es(g().errors.notFound),c("div",{class:"stack not-found",children:[c("div",{class:"digits","aria-hidden":!0,children:[c("span",{children:"4"}),c("span",{}),c("span",{children:"4"})]}),c("h1",{children:g().errors.notFound}),c("p",{children:e}),c("a",{class:"button primary",href:"/",children:g().errors.goHome})]})}var La=[7,30,19,2];function Nm({title:e,error:t,reload:n}){let o=ye(t);return La.includes(o)?c(Cs,{text:be(t)}):o===1||o===17?c(Cs,{text:g().errors.noPage}):c(Ga,{title:e,children:t===void 0?c(vo,{}):c(ho,{error:t,reload:n})})}function yo(e=ln){let[t,n]=O(!1),o=G(void 0);X(()=>()=>o.current?.abort(),[]);let r=s=>{o.current===s&&(o.current=void 0,n(!1))};return{busy:t,run(s){if(o.current)return;let a=o.current=new AbortController;n(!0),s(a.signal).catch(u=>a.signal.aborted||e(u)).finally(()=>r(a))},cancel(){o.current?.abort(),r(o.current)}}}function Bm({task:e,class:t,label:n,unavailable:o,children:r}){let{busy:s,run:a}=yo();return c("button",{type:"button",class:t,"aria-label":n,"aria-busy":s,"aria-disabled":o,onClick:()=>o||a(e),children:r})}function fn(e){return Object.keys(e).filter(t=>e[t]).join(" ")}function Fe(e,t){return T(ge,{typed:{case:"alak",value:{fromSlot:e,toSlot:t}}})}function we(e){return e?.typed.case==="alak"?{from:e.typed.value.fromSlot??0,to:e.typed.value.toSlot??0}:void 0}function yt({board:e}){return e.case==="alak"?e.value:T($o)}function bo(e,t){return yt(e).previews.flatMap(({move:n,effect:o})=>t!==void 0&&n?.fromSlot===t?{from:t,to:n.toSlot??0,removed:o?.removed??[]}:[])}function dn(e,t){let n=e.filter(({seat:o})=>o===t).length;return{captured:e.length-n,lost:n}}function bt({seat:e}){return c("svg",{class:`piece seat-${e}`,viewBox:"0 0 20 20","aria-hidden":!0,children:[c("circle",{cx:"10",cy:"10",r:"9.3"}),c("path",{d:e===1?"M7 7l6 6M13 7l-6 6":"M6.4 10a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0"})]})}function Ps({position:e}){let{slots:t}=yt(e);return c("div",{class:"alak-thumbnail",children:t.map(n=>c("span",{children:n>0&&c(bt,{seat:n})}))})}function qs({position:e,moveCount:t,lastMove:n,animate:o,pending:r,hint:s,playable:a,onMove:u}){let{slots:l}=yt(e),m=G(null),[p,d]=O(void 0),[v,i]=O(0),[f,y]=O(void 0),h=G(-1);r&&(h.current=t+1);let _=u&&p?.moveCount===t?p.slot:void 0,R=bo(e,_),E=w=>u!==void 0&&bo(e,w).length>0,k=w=>d(E(w)?{slot:w,moveCount:t}:void 0),W=w=>{let S=R.find(({to:$})=>$===w);S&&u?.(Fe(S.from,S.to)),k(w)},Y=w=>{let S=[...m.current?.children??[]].findIndex($=>w.clientX<$.getBoundingClientRect().right);f&&R.some(({to:$})=>$===S)&&W(S),y(void 0)},ee=w=>{let S={ArrowLeft:v-1,ArrowRight:v+1,Home:0,End:l.length-1}[w.key];if(w.key==="Escape"&&_!==void 0)d(void 0);else{if(S===void 0||w.altKey||w.metaKey)return;m.current?.children[S]?.focus()}w.preventDefault()},[I,H,D]=[we(n?.move),we(s),we(r)],te=o&&n?.effect.case==="alak"?n.effect.value.removed:[],j=D??(o&&h.current!==t?I:void 0),b=w=>(w===D?.from?0:l[w===D?.to?D.from:w])??0;return c("div",{class:"alak",style:{"--slots":l.length},children:[c("div",{class:"track",children:[c("svg",{class:"arcs",viewBox:`0 0 ${l.length} 1`,preserveAspectRatio:"none","aria-hidden":!0,children:[I&&!D&&R.length===0&&c(_o,{...I,kind:"last"}),R.map(w=>c(_o,{...w,kind:"option"})),H&&c(_o,{...H,kind:"hint"})]}),c("div",{ref:m,class:"slots",role:"toolbar","aria-label":g().match.board,onKeyDown:ee,onPointerMove:w=>f&&y({...f,by:w.clientX-f.start}),onPointerUp:Y,onPointerCancel:()=>y(void 0),children:l.map((w,S)=>{let $=R.find(({to:ue})=>ue===S),{captured:re,lost:xt}=dn($?.removed??[],e.seatToMove),To=te.find(ue=>ue.slot===S),Go=b(S)||(To?.seat??0),Pn={movable:E(S),destination:$,threatened:b(S)&&R.some(ue=>ue.removed.some(g0=>g0.slot===S)),hinted:S===(_===H?.from?H?.to:H?.from),last:S===I?.from||S===I?.to,jumps:S===j?.to,removed:To&&!b(S)};return c("button",{class:fn(Pn),style:{"--jump":j?j.from-S:0,"--drag":`${S===_&&f?.by||0}px`},tabIndex:S===v?0:-1,"aria-label":$?g().alak.destination(S,re,xt):g().alak.slot(S,b(S)),"aria-pressed":Pn.movable?S===_:void 0,onFocus:()=>i(S),onClick:()=>W(S),onPointerDown:ue=>{Pn.movable&&(k(S),ue.currentTarget.setPointerCapture(ue.pointerId),y({start:ue.clientX,by:0}))},children:[c("span",{class:"hole",children:[Go>0&&c(bt,{seat:Go}),re+xt>0&&c("b",{children:[re&&`+${re}`,xt&&`−${xt}`].filter(Boolean).join(" ")})]}),c("small",{children:S})]},S)})})]}),a&&c("p",{class:"caption",children:u&&(_===void 0?g().alak.choosePiece:g().alak.chooseSlot)})]})}function _o({from:e,to:t,kind:n}){let o=1-Math.min(1.2,.3+.2*Math.abs(t-e));return c("path",{class:n,d:`M${e+.5} 1C${e+.5} ${o} ${t+.5} ${o} ${t+.5} 1`})}var Ts={Board:qs,Thumbnail:Ps,SeatMark:bt,cover:T(de,{board:{case:"alak",value:{slots:[1,1,2,0,2]}}}),lesson:[{position:"xxxx___oooo",move:Fe(0,4)},{position:"_xxoo__oo_x",move:Fe(1,5)},{position:"x_xo_o__xoo",move:Fe(2,4)},{position:"__xxoo__o__",move:Fe(2,6)}],moveTime:450,nameMove:e=>`${we(e)?.from}→${we(e)?.to}`,describeMove(e,{seat:t,move:n,effect:o}){let{from:r=0,to:s=0}=we(n)??{},{captured:a,lost:u}=dn(o.case==="alak"?o.value.removed:[],t);return g().alak.moved(e,r,s,a,u)},describeValue({verdict:e,plies:t,value:n=0}){return e===1?g().alak.wins(t):e===2?g().alak.loses(t):e===3?g().alak.draws:g().alak.estimate(Ze(n))},describeConsequence:({gain:e,loss:t})=>g().alak.consequence(e,t),describeEnd:(e,t)=>g().alak.short(t)};function Qe({row:e,column:t}){return T(ge,{typed:{case:"diamantes",value:{row:e,column:t}}})}function Se(e){return e?.typed.case==="diamantes"?e.typed.value:void 0}function gn({board:e}){return e.case==="diamantes"?e.value.rows:[]}function et(e,t){return e.row===t?.row&&e.column===t.column}function vn(e,t){if(!t)return[];let n=e[t.row-1]?.previews[t.column-1]??0;return Array.from({length:9},(r,s)=>({row:t.row+Math.floor(s/3)-1,column:t.column+s%3-1})).filter((r,s)=>n>>s&1)}function Gs(e,t){return t.filter(({column:o})=>o===e.column).map(({row:o})=>o).sort((o,r)=>r-o).reduce((o,r)=>r>=e.row-o?o+1:o,0)}var Ia=["0.76 0.14 22","0.8 0.11 245","0.78 0.14 145","0.88 0.14 95","0.76 0.13 305","0.8 0.02 240","0.78 0.14 58","0.86 0.09 350"];function hn({value:e,class:t="",drop:n=0}){let o=Ia[e-1]??`${e%2?.76:.86} 0.11 ${e*47}`;return c("span",{class:`gem ${t}`,style:{"--color":o,"--drop":n},children:e})}function Ls({position:e}){let t=gn(e);return c("div",{class:"gems",style:{"--size":t.length},children:t.flatMap(({cells:n})=>n.map(o=>c("div",{class:"cell",children:o>0&&c(hn,{value:o})})))})}var yn=22,Aa=25,Is=40;function As(e){let t=G(null),[n,o]=O({width:0,left:0,top:0});he(()=>{let m=t.current;if(!m)return;let p=()=>o({width:m.offsetWidth,left:m.scrollLeft,top:m.scrollTop}),d=new ResizeObserver(p);return d.observe(m),m.addEventListener("scroll",p),p(),()=>d.disconnect()},[]);let r=(n.width-yn-6)/e,s=n.width>0&&r<Aa,a=s?Is:Math.max(r,1);he(()=>t.current?.scrollTo(0,s?e*Is:0),[s,e]);let u=m=>{let p=Math.max(1,Math.floor(m/a)-1),d=Math.min(e,Math.ceil((m+n.width)/a)+2);return Array.from({length:d-p+1},(v,i)=>p+i)},l=({row:m,column:p},d=!1)=>{let v=t.current;if(!v||!s)return;let i=(f,y,h)=>{let[_,R]=[yn+f*a-h,(f-1)*a];return d?(_+R)/2:Math.min(R,Math.max(_,y))};v.scrollTo(i(p,v.scrollLeft,v.clientWidth),i(m,v.scrollTop,v.clientHeight))};return{ref:t,cellSize:a,scrolls:s,rows:u(n.top),columns:u(n.left),reveal:l}}var Oa={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1],PageUp:[-10,0],PageDown:[10,0],Home:[0,-1/0],End:[0,1/0]};function Os({position:e,moveCount:t,lastMove:n,animate:o,pending:r,hint:s,playable:a,onMove:u}){let l=gn(e),m=l.length,p=Lt(),d=As(m),[v,i]=O({row:m,column:1}),[f,y]=O(void 0),h=G(!1),_=u&&(f?.by!=="touch"||f.moveCount===t)?f:void 0,R=Se(s),E=vn(l,Se(r)??_),k=n?.effect.case==="diamantes"?n.effect.value.removed:[],W=Se(n?.move),Y=R??(a?void 0:W);X(()=>Y&&d.reveal(Y,!0),[Y?.row,Y?.column,d.scrolls]);let ee=b=>vn(l,b).length>0&&u?.(Qe(b)),I=(b,w)=>{i(b),h.current&&!et(b,_)?y({...b,by:"touch",moveCount:t}):(h.current||w.detail<2)&&ee(b)},H=b=>{let w=Oa[b.key],S=$=>Math.min(m,Math.max(1,$));if(!(b.altKey||b.metaKey)){if(w){let $={row:S(v.row+w[0]),column:S(v.column+w[1])};i($),y({...$,by:"keyboard",moveCount:t}),d.reveal($)}else if(b.key==="Enter"||b.key===" ")ee(v);else return;b.preventDefault()}},D=({row:b,column:w})=>`${p}-${b}-${w}`,te=b=>{let w=l[b.row-1]?.cells[b.column-1]??0,S=o&&w?Gs(b,k):0,$={cursor:et(b,v)&&f?.by!=="mouse",taken:E.some(re=>et(re,b)),hinted:et(b,R),last:et(b,W)};return c("div",{id:D(b),role:"gridcell",class:`cell ${fn($)}`,style:{"--column":b.column-1},"aria-colindex":b.column,"aria-label":g().diamantes.cell(b.row,b.column,w,vn(l,b).length),onClick:re=>I(b,re),onPointerEnter:re=>re.pointerType==="mouse"&&y({...b,by:"mouse",moveCount:t}),children:w>0&&c(hn,{value:w,drop:S,class:S?"falls":""},S&&t)},b.column)},j=d.rows.includes(v.row)&&d.columns.includes(v.column);return c("div",{class:"diamantes",style:{"--cell":`${d.cellSize}px`,"--size":m,"--margin":`${yn}px`},children:[c("div",{ref:d.ref,class:d.scrolls?"viewport scrolls":"viewport",children:[c("div",{class:"labels across","aria-hidden":!0,children:d.columns.map(b=>c("span",{style:{"--index":b-1},children:b},b))}),c("div",{class:"labels down","aria-hidden":!0,children:d.rows.map(b=>c("span",{style:{"--index":b-1},children:b},b))}),c("div",{role:"grid",tabIndex:0,class:r?"pending":u?"movable":void 0,"aria-label":g().match.board,"aria-rowcount":m,"aria-colcount":m,"aria-activedescendant":j?D(v):void 0,onKeyDown:H,onPointerDown:b=>h.current=b.pointerType!=="mouse",onPointerLeave:()=>f?.by==="mouse"&&y(void 0),onKeyUp:b=>b.key==="Tab"&&y({...v,by:"keyboard",moveCount:t}),onBlur:()=>y(void 0),children:[d.rows.map(b=>c("div",{role:"row","aria-rowindex":b,style:{"--row":b-1},children:d.columns.map(w=>te({row:b,column:w}))},b)),o&&c("div",{"aria-hidden":!0,children:k.map(({row:b,column:w,value:S})=>c("div",{class:"cell removed",style:{"--row":b-1,"--column":w-1},children:c(hn,{value:S})}))},`removed ${t}`)]})]}),a&&c("p",{class:"caption",children:[_&&E.length>0&&c("span",{children:g().diamantes.wouldTake(E.length,_.by==="touch")}),d.scrolls&&W&&c("button",{class:"link",onClick:()=>d.reveal(W,!0),children:g().diamantes.showLastMove})]})]})}var Da=[[0,0,3,0,0],[2,0,3,0,1],[4,1,5,2,1],[4,4,2,2,3],[1,4,5,3,5]],Ds={Board:Os,Thumbnail:Ls,cover:T(de,{board:{case:"diamantes",value:{rows:Da.map(e=>({cells:e}))}}}),lesson:[{position:"1,3,4,1/4,1,3,4/3,2,2,1/1,4,2,3",move:Qe({row:3,column:2})},{position:"4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3",move:Qe({row:2,column:2})},{position:"0,0,0,0/0,0,0,0/0,3,0,0/3,3,3,0:1:5:7",move:Qe({row:4,column:2})}],moveTime:450,nameMove:e=>`${Se(e)?.row},${Se(e)?.column}`,describeMove(e,{move:t,effect:n}){let o=n.case==="diamantes"?n.value.removed:[],{row:r=0,column:s=0}=Se(t)??{};return g().diamantes.took(e,o.length,o[0]?.value??0,r,s)},describeValue:({value:e=0,verdict:t})=>g().diamantes.margin(Math.round(e),t!==0),describeConsequence:({gain:e,replyGain:t})=>g().diamantes.consequence(e,t),describeEnd:({points:e},t,n=0)=>g().diamantes.finalScore(Math.max(...e),Math.min(...e),n)};var bn="button, a, input, select";var Ns=new WeakMap;function zs(e,t=350){clearTimeout(Ns.get(e)),e.toggleAttribute("data-held",!0),Ns.set(e,setTimeout(()=>e.removeAttribute("data-held"),t))}var Me;function Na(e){for(let o of e.flatMap(({addedNodes:r})=>[...r]))if(o instanceof Element)for(let r of o.matches(bn)?[o]:o.querySelectorAll(bn))zs(r);let t=Me?Me.time+500-performance.now():0;if(!Me||t<=0)return;let n=document.elementFromPoint(Me.x,Me.y)?.closest(bn);n&&(n!==Me.control||n.textContent!==Me.text)&&zs(n,t)}function za({target:e,detail:t,clientX:n,clientY:o}){if(!t||!(e instanceof Element))return;let r=e.closest(bn)??e;Me={x:n,y:o,time:performance.now(),control:r,text:r.textContent},ke=void 0}var ke;function Ua(e){let[t,n]=[e.key==="Enter"||e.key===" ",performance.now()];ke?.presses===t&&(e.repeat||n-ke.last<500)?ke.last=n:ke={presses:t,start:n,last:n,target:e.target},!(!t||ke.target===e.target)&&(e.preventDefault(),e.stopImmediatePropagation())}function Us(e){return ke!==void 0&&ke.start<e}function jf(){new MutationObserver(Na).observe(document.body,{childList:!0,characterData:!0,subtree:!0}),addEventListener("click",za,!0),addEventListener("keydown",Ua,!0)}function Fs(e,t){let n=G(t);n.current=t,he(()=>{let o=performance.now(),r=s=>{let a=s.target instanceof Element&&s.target.closest("input, select"),u=document.querySelector("dialog[open]")?.contains(e.current)===!1;s.defaultPrevented||s.altKey||s.ctrlKey||s.metaKey||a||u||(Us(o)?s.key.startsWith("Arrow"):n.current(s.key))&&s.preventDefault()};return addEventListener("keydown",r),()=>removeEventListener("keydown",r)},[e])}var _n=[{direction:3,name:"left",keys:["arrowleft","a","h"]},{direction:1,name:"up",keys:["arrowup","w","k"]},{direction:2,name:"down",keys:["arrowdown","s","j"]},{direction:4,name:"right",keys:["arrowright","d","l"]}];function $e(e){return T(ge,{typed:{case:"g2048",value:{direction:e}}})}function _t(e){return e?.typed.case==="g2048"?e.typed.value.direction:0}function xn(e){return g().g2048.directions[_n.find(t=>t.direction===e)?.name??"up"]}function Rt({board:e}){return e.case==="g2048"?e.value:T(Bo)}function xo(e,t){return Rt(e).previews.find(({direction:n})=>n===_t(t))}function $s({position:e,moveCount:t,lastMove:n,animate:o,pending:r,hint:s,playable:a,onMove:u}){let l=G(null);Fs(l,y=>{let h=_n.find(({keys:_})=>_.some(R=>R===y.toLowerCase()));return h&&u?.($e(h.direction)),a&&h!==void 0});let m=Ja(y=>u?.($e(y))),{rows:p}=Rt(e),d=o&&n?.effect.case==="g2048"?n.effect.value:void 0,v=xo(e,r),i=v?.slides??d?.slides??[],f=_n.find(({direction:y})=>y===_t(s));return c("div",{ref:l,class:a?"g2048 playable":"g2048",...a&&m,children:[c("div",{class:"tiles","aria-hidden":!0,children:[c(Js,{}),i.length>0?c("div",{children:[c($a,{slides:i}),!v&&d?.appeared&&c(Rn,{...d.appeared,motion:"appears"})]},v?t+1:t):c(js,{position:e}),f&&c("span",{class:`pointer ${f.name}`,children:c(De,{name:f.name})})]}),c("table",{class:"visually-hidden","aria-label":g().match.board,children:c("tbody",{children:p.map(({cells:y})=>c("tr",{children:y.map(h=>c("td",{children:h||g().match.emptyCell}))}))})}),a&&c("div",{class:"pad",children:_n.map(({direction:y,name:h})=>c("button",{"aria-label":g().g2048.push(xn(y)),onClick:()=>u?.($e(y)),children:c(De,{name:h})}))})]})}function Bs({position:e}){return c("div",{class:"tiles",children:[c(Js,{}),c(js,{position:e})]})}function Js(){return Array.from({length:16},()=>c("i",{}))}function js({position:e}){return Rt(e).rows.flatMap(({cells:t},n)=>t.map((o,r)=>o>0&&c(Rn,{row:n+1,column:r+1,value:o})))}function $a({slides:e}){let t=new Map;return[...e.map(({source:o,destination:r})=>{if(!o||!r)return null;let s=o.value!==r.value;return s&&t.set(`${r.row},${r.column}`,c(Rn,{...r,motion:"merges"})),c(Rn,{...r,value:o.value,from:o,motion:s?"slides absorbed":"slides"})}),...t.values()]}function Rn({row:e,column:t,value:n,from:o={row:e,column:t},motion:r=""}){return c("div",{class:`tile ${r}`,"data-value":n,"data-digits":String(n).length,style:{"--row":e-1,"--column":t-1,"--from-row":o.row-1,"--from-column":o.column-1},children:n})}var Ba=16;function Ja(e){let t=G(void 0);return{onPointerDown(n){let o=n.target instanceof Element&&n.target.closest("button");t.current=n.isPrimary&&!o?n:void 0},onPointerMove(n){if(t.current?.pointerId!==n.pointerId||!n.buttons)return;let[o,r]=[n.clientX-t.current.clientX,n.clientY-t.current.clientY];Math.hypot(o,r)<Ba||(t.current=void 0,Math.abs(o)>Math.abs(r)?e(o>0?4:3):e(r>0?2:1))}}}function Vs(e){return T(de,{board:{case:"g2048",value:{rows:e.map(t=>({cells:t}))}}})}function Ws({kind:e,amount:t}){let n=g().g2048.drawbacks;return{1:n.risk,2:()=>n.win,3:n.corner,4:n.room,5:n.merge,6:n.pair,7:n.trap,8:n.order}[e]?.(t)??n.fills}var wn={Board:$s,Thumbnail:Bs,cover:Vs([[0,0,2,0],[4,0,0,2],[8,16,32,4],[2048,512,128,64]]),lesson:[{position:"0,0,0,0/0,0,2,0/0,0,0,0/0,0,0,4",move:$e(3)},{position:"0,2,0,0/0,0,0,0/0,2,0,4/0,8,0,4",move:$e(2)},{position:"0,0,0,0/0,0,0,2/4,8,2,0/1024,1024,16,4",move:$e(3)}],moveTime:0,allows:(e,t)=>xo(e,t)!==void 0,nameMove:e=>xn(_t(e)),describeMove(e,{move:t,effect:n}){let{slides:o=[],appeared:r}=n.case==="g2048"?n.value:{},a=o.filter(({source:l,destination:m})=>l?.value!==m?.value).filter((l,m)=>m%2===0).map(({destination:l})=>l?.value??0),u=g().g2048;return[u.pushed(xn(_t(t))),a.length>0&&u.made(a.join(", ")),r&&u.appeared(r.value,r.row,r.column)].filter(Boolean).join(" ")},describeValue:({value:e=0})=>g().g2048.survival(Math.round(e)),describeDrawback:Ws,describeConsequence:({gain:e})=>e?g().g2048.scores(e):"",describeEnd:(e,t)=>t?g().g2048.full:g().g2048.reached(Rt(e).target)},Hs={...wn,describeDrawback:e=>e.kind===1?g().g2048.drawbacks.noRoom:Ws(e),describeEnd:(e,t)=>t?g().g2048.noRoom:wn.describeEnd(e,t),cover:Vs([[256,128,64,32],[0,4,8,16],[0,0,0,2],[0,0,0,2]])};var ja=400;function me(e,t,n){let[o,r]=O({key:e}),s=G({load:t,reload:()=>{}});s.current.load=t,X(()=>{let u=new AbortController,{signal:l}=u,m=!1,p=!1,d=async i=>{p=!1;try{let f=await s.current.load(i);l.aborted||r({key:e,value:f})}catch(f){if(l.aborted)return;throw r(y=>({key:e,error:f,value:y.key===e&&pt(f)?y.value:void 0})),f}},v=async()=>{if(p=!0,!m){for(m=!0;p&&!l.aborted;await Ne(ja))await _e(d,l).catch(()=>{});m=!1}};return s.current.reload=()=>{v()},()=>u.abort()},[e]);let a=sn.value;return X(()=>s.current.reload(),[e,n,a]),{...o.key===e?o:{},reload:()=>s.current.reload()}}function _d(e,t,n){let[o,r]=O({key:e,pages:1}),s=o.key===e?o.pages:1,a=async d=>{let[v,i]=await t("",d);for(let f=1;f<s&&i;f++){let[y,h]=await t(i,d);[v,i]=[v.concat(y),h]}return{items:v,next:i}},u=He(()=>[n,s],[n,s]),{value:l,error:m,reload:p}=me(e,a,u);return{value:l?.items,error:m,reload:p,more:l?.next?()=>r({key:e,pages:s+1}):void 0}}function Ks({game:e,position:t,hint:n,playable:o,onMove:r}){let s=G(null),a=u=>{s.current?.focus({preventScroll:!0}),r?.(u)};return c("div",{class:"notation",ref:s,role:"group","aria-label":g().notation.board,tabIndex:o?0:void 0,children:[c("code",{children:t.notation}),o&&c("div",{class:"row",children:r&&c(Va,{game:e,position:t.notation,hint:n,onMove:a})})]})}function Va({game:e,position:t,hint:n,onMove:o}){let r=me(t,s=>J.rules.listMoves({game:e,position:t},s));return c(Ue,{data:r,children:({moves:s})=>s.map(a=>c("button",{class:a.notation===n?.notation?"primary":"",onClick:()=>o(a),children:a.notation},a.notation))})}function Xs(){return c("svg",{class:"notation-cover",viewBox:"0 0 10 10",children:c("path",{d:"M2 3h6M2 5h6M2 7h3"})})}var Ys={Board:Ks,Thumbnail:Xs,cover:T(de),lesson:[],moveTime:450,nameMove:e=>e.notation,describeMove:(e,{move:t})=>g().notation.moved(e,t?.notation??""),describeValue({verdict:e,value:t=0}){let{wins:n,loses:o,draws:r,worth:s}=g().notation,a={1:n,2:o,3:r};return e===0?s(Ze(t)):a[e]},describeConsequence:()=>"",describeEnd:()=>g().notation.playedOut};var Zs={"2048-random":wn,diamantes:Ds,alak:Ts,2048:Hs},Qs=["2048-random","diamantes","alak","2048"];function wo(e){return Object.hasOwn(Zs,e)}function oe(e){return wo(e)?Zs[e]:Ys}function Mn(e){return wo(e)?g().games[e]:{name:Ha(e),howToMove:g().notation.howToMove}}function Ha(e){return e.charAt(0).toUpperCase()+e.slice(1)}function e0(e){return Mn(e).name}function t0(e){return g().levels[e]??e}function Ka(e){return g().common.machine(t0(e))}function Xa({player:e,level:t}){return e||Ka(t)}function Be({seats:e},t){let n=e[t-1];return!n||n.kind===3?g().common.openSeat:e.length>1&&e.every(({player:r})=>r&&r===n.player)?g().common.player(t):Xa(n)}function So(e){let t=e.seats.find(({number:n,kind:o})=>!e.yourSeats.includes(n)&&o!==4);return t?Be(e,t.number):""}function Wd(e){let t=g().terms;return[e.rated&&t.rated,e.puzzle&&t.puzzle(t0(e.puzzle.level)),e.retryOf&&t.retry,e.komi&&t.komiOf(e.komi),Ya(e)].filter(Boolean).join(" · ")}var n0={day:86400,hour:3600,minute:60,second:1},Sn=e=>e?hr(e)/1e3:0;function Ya({clock:e,bank:t}){if(t)return`${Ze(Sn(t.initial)/60)}+${Ze(Sn(t.increment))}`;if(!e)return"";let[n,o]=Object.entries(n0).find(([,r])=>Sn(e)%r===0)??["second",1];return g().terms.perMove((Sn(e)/o).toLocaleString(Oe.value,{style:"unit",unit:n}))}function Hd(e){let t=Math.ceil(e/1e3),[n,o,r]=[Math.floor(t/3600),Math.floor(t/60)%60,t%60],s=a=>String(a).padStart(2,"0");return n>=48?`${Math.floor(n/24)} d`:n?`${n}:${s(o)}:${s(r)}`:`${o}:${s(r)}`}function Kd({rating:e,provisional:t}){return`${Math.round(e)}${t?"?":""}`}function Ze(e){return e.toLocaleString(Oe.value,{maximumFractionDigits:2})}function Xd(e){return new Date(e).toLocaleDateString(Oe.value,{dateStyle:"long"})}function Yd(e){let t=(Date.now()-e)/1e3,[n,o]=Object.entries(n0).find(([,r])=>t>=r&&r>1)??["second",1/0];return new Intl.RelativeTimeFormat(Oe.value,{numeric:"auto"}).format(-Math.floor(t/o),n)}function a1(e){let t=g().match,o=e.yourTurn&&e.yourSeats.length===1?t.yourTurn:t.turnOf(Be(e,e.seatToMove));return e.seatToMove?e.yourTurn&&e.drawOfferSeat===e.seatToMove?`${o}. ${t.moveToOffer}`:e.drawOfferSeat?`${o}. ${t.drawOffered(Be(e,e.drawOfferSeat))}`:o:g().result.over}function u1(e,t){return t?oe(e.game).describeMove(Be(e,t.seat),t):""}function o0(e){let{results:t=[],reason:n=0}=e.outcome??{},o=g().result,r=p=>t.includes(p)?Be(e,t.indexOf(p)+1):"",[s,a]=[r(1),r(2)],u=e.yourSeats.length===1?t[(e.yourSeats[0]??0)-1]:void 0,l=s?o.winner(s):o.over;t.length===0?l=n===7?o.cancelled:o.abandoned:t.includes(3)?l=o.draw:u&&e.puzzle?l=u===1?o.solved:o.notSolved:u===1?l=o.won:u===2&&s&&(l=o.lost);let m=n===1&&e.position;return{headline:l,detail:m?oe(e.game).describeEnd(m,a,e.komi):o.reasons[n](a)}}function Za(e,t){let n=oe(e);return[t.consequence&&n.describeConsequence(t.consequence),n.describeValue(t)].filter(Boolean).join("; ")}function Qa({mistake:e}){return{0:"",1:"?",2:"??"}[e]}function i1(e,t){let{played:n,best:o}=t;if(!n?.move||!o?.move)return"";let r=g().replay,{nameMove:s,describeValue:a}=oe(e.game),u=`${s(n.move)} ${Qa(t)}`.trim(),l=t.mistake?r.better(s(o.move),Za(e.game,o)):"";return[r.thenPlayed(Be(e,t.seat),u,a(n)),eu(e,t),l].filter(Boolean).join(" ")}function eu(e,{mistake:t,played:n}){return t&&n?.drawback&&oe(e.game).describeDrawback?.(n.drawback)||""}var tu=900;function r0(e){let t=G({moveCount:e.moveCount,animate:!1}),[,n]=O({});e.moveCount!==t.current.moveCount&&(t.current={moveCount:e.moveCount,animate:e.moveCount>t.current.moveCount}),X(()=>{let r=t.current,s=setTimeout(()=>{r.animate=!1,n({})},tu);return()=>clearTimeout(s)},[e.moveCount]);let o=oe(e.game);return c(o.Board,{...e,animate:t.current.animate})}var nu=3,s0=new BroadcastChannel("tabs"),tt={tab:an(),time:0},kn=new Set,Cn=q(1/0),Mo=V(()=>Cn.value<nu),ko=V(()=>Cn.value===0);function a0(e){tt.time=e,kn.clear(),Cn.value=e?0:1/0,s0.postMessage(tt)}function u0(){!document.hidden&&!ko.peek()&&a0(Date.now())}s0.onmessage=({data:e})=>{tt.time&&(e.time>tt.time||e.time===tt.time&&e.tab>tt.tab?kn.add(e.tab):kn.delete(e.tab),Cn.value=kn.size)};for(let e of["pageshow","focus","visibilitychange","pointerdown","keydown"])addEventListener(e,u0,!0);addEventListener("pagehide",()=>a0(0));u0();var ou=25e3,ru=2e3,Co=new Set;function En(){for(let e of[...Co])e()}Mo.subscribe(En);addEventListener("online",En);addEventListener("offline",En);addEventListener("visibilitychange",()=>document.hidden||En());async function i0(e,t,n){let o=()=>{},r=()=>o();Co.add(r),n.addEventListener("abort",r);let s=()=>{let a=new AbortController;return o=()=>a.abort(),su(e,t,a)};try{for(let a;(a=await _e(s,n))!=="ended";)a==="polled"&&await Promise.race([Ne(ru),new Promise(u=>o=u)])}catch(a){if(!n.aborted)throw a}finally{Co.delete(r)}}async function su(e,t,n){let{signal:o}=n,r=new C("the stream did not open",x.DeadlineExceeded),s=setTimeout(()=>n.abort(r),cn);try{for await(let a of e({signal:o})){if(o.throwIfAborted(),clearTimeout(s),s=setTimeout(()=>n.abort(),ou),t(a))return"ended";if(!Mo.peek())return"polled"}return o.throwIfAborted(),"ended"}catch(a){if(!o.aborted)throw a;if(o.reason===r)throw r;return"interrupted"}finally{clearTimeout(s),n.abort()}}var au=q(0),A1=q(0),Je=q([]),O1=V(()=>Je.value.filter(({invited:e})=>e)),uu=1e4;function D1(){le(()=>{if(Je.value=[],!sn.value||!ko.value)return;let e=new AbortController;return iu(e.signal),()=>e.abort()})}async function iu(e){let t=!1,n=[],o=s=>(n=Je.peek(),J.notifications.watchNotifications({},s)),r=({kind:s,match:a})=>(au.value++,s===1?(t=!0,Je.value=Je.value.filter(u=>!n.includes(u))):a&&(Je.value=Je.value.filter(({id:u})=>u!==a.id).concat(s===5?[]:a),t&&!n.some(u=>cu(s,a,u))&&lu(s,a)),!1);for(;!e.aborted;)await i0(o,r,e).catch(()=>Ne(uu))}function cu(e,t,n){return n.id!==t.id||n.state!==t.state?!1:e!==4||n.sequence===t.sequence}function lu(e,t){let n=fo.match(t.id),o=t.seats.some(d=>d.kind===1&&!t.yourSeats.includes(d.number)),r=d=>Re.peek().pathname.toLowerCase()===fo.match(d);if(e===5)return t.contestId&&Ye(g().notifications.ended(o0(t).headline,So(t))),pn(n);if(r(t.id)||t.invited&&r(t.rematchOf)||!(o||t.contestId))return;let{invited:s,started:a,yourTurn:u,contest:l}=g().notifications,m=e===2?s:e===3?a:u,p=t.contestId?l:m;Ye(p(e0(t.game),So(t)),n)}function c0({label:e,submit:t,explainError:n,children:o}){let[r,s]=O(void 0),{busy:a,run:u}=yo(s);return c("form",{onSubmit:l=>{l.preventDefault();let m=new FormData(l.currentTarget);s(void 0),u(p=>t(m,p))},children:[o,r!==void 0&&c("p",{role:"alert",class:"error",children:n?.(r)??be(r)}),c("button",{class:"primary","aria-busy":a,children:e})]})}function Eo(e,t){let n=e.get(t);return typeof n=="string"?n.trim():""}function Po({label:e,help:t,children:n}){return c("label",{class:"field",children:[c("span",{children:e}),n,t&&c("small",{children:t})]})}function $1({legend:e,name:t,options:n,value:o,onChange:r,hideLegend:s}){return c("fieldset",{class:"choice",children:[c("legend",{class:s?"visually-hidden":void 0,children:e}),n.map(([a,u])=>c("label",{children:[c("input",{type:"radio",name:t,value:a,checked:a===o,onChange:()=>r(a)}),c("span",{children:u})]},a))]})}function B1({name:e,label:t,value:n="on",help:o,onChange:r}){return c("label",{class:"checkbox",children:[c("input",{type:"checkbox",name:e,value:n,onChange:s=>r?.(s.currentTarget.checked)}),c("span",{children:[t,o&&c("small",{children:o})]})]})}function pu({label:e,then:t}){let n=me("server",r=>J.server.getServer({},r)).value?.inviteRequired;return c(c0,{label:e,submit:async(r,s)=>{await ks(Eo(r,"name"),Eo(r,"code")||pe.value,s),await t?.(s)},children:[!F.value&&c(Po,{label:g().account.name,help:g().account.nameHelp,children:c("input",{name:"name",required:!0,autocomplete:"nickname",autocapitalize:"none",spellcheck:!1})}),!F.value&&n&&c(Po,{label:g().account.inviteCode,children:c("input",{name:"code",required:!0,defaultValue:pe.value,autocomplete:"off",autocapitalize:"none",spellcheck:!1})})]})}async function Q1(){return F.peek()?!0:ht(g().account.chooseName,e=>c(B,{children:[c(pu,{label:g().common.continue,then:e}),c("p",{class:"muted small",children:c("a",{href:"/account",children:g().account.haveName})})]}))}var l0;function p0({id:e}){return[...Qs,e].indexOf(e)}function m0(){return{...me("games",async t=>{l0??=(await J.rules.listGames({},t)).games.sort((n,o)=>p0(n)-p0(o))}),value:l0}}function f0({game:e,onEnd:t}){return c("div",{class:"lesson",children:[c(Ue,{data:m0(),children:n=>n.find(({id:o})=>o===e)?.rules.split(`

`).map(o=>c("p",{lang:"en",children:o}))}),c("div",{class:"row",children:c("button",{class:"primary",onClick:t,children:g().lesson.done})})]})}var qo=se("learnt");function d0(e){return qo.value.split(" ").includes(e)}function mu(e){d0(e)||(qo.value=`${qo.value} ${e}`.trim())}function fu(e){return ht(g().lesson.title(Mn(e).name),t=>c(du,{game:e,onEnd:t}))}async function Cg(e){return d0(e)||fu(e)}function du({game:e,onEnd:t}){let n=()=>{mu(e),t?.()};return oe(e).lesson.length>0?c(gu,{game:e,onEnd:n}):c(f0,{game:e,onEnd:n})}function gu({game:e,onEnd:t}){let n=oe(e).lesson,o=me(e,y=>{let h=(_,R)=>J.rules.applyMoves({game:e,position:_,moves:R,seed:1n,includePreviews:!0},y);return Promise.all(n.map(({position:_,move:R})=>Promise.all([h(_,[]),h(_,[R])])))}),[{index:r,stage:s},a]=O({index:0,stage:"ask"}),u=s==="made",[l,m]=Mn(e).lesson?.[r]??[],p=n[r]?.move,d=G(null),v=o.value!==void 0;X(()=>{if(r===0&&!u&&!d.current?.closest("dialog"))return;(d.current?.querySelector(u?".primary":"[tabindex='0']")??d.current)?.focus({preventScroll:!0})},[r,u,v]);let i=r===n.length-1,f=y=>a({index:r,stage:p&&Vn(ge,y,p)?"made":"wrong"});return c("div",{class:"lesson",ref:d,tabIndex:-1,children:[c("p",{role:"status",class:"instruction",children:[u?m:l," ",s==="wrong"&&c("b",{children:g().lesson.wrong})]}),c(Ue,{data:o,children:y=>{let{position:h,lastMove:_}=y[r]?.[+u]??{},R=u?{}:{hint:p,onMove:f};return h&&c(r0,{game:e,position:h,lastMove:_,moveCount:+u,playable:!0,...R},r)}}),c("div",{class:"row spread",children:[c("span",{class:"muted small",children:g().lesson.step(r+1,n.length)}),c("div",{class:"row",children:[!(u&&i)&&c("button",{class:"plain",onClick:t,children:g().lesson.skip}),u&&c("button",{class:"primary",onClick:i?t:()=>a({index:r+1,stage:"ask"}),children:i?g().lesson.done:g().lesson.next})]})]})]})}export{B as a,vu as b,O as c,X as d,G as e,He as f,q as g,V as h,Su as i,hr as j,ye as k,se as l,on as m,vt as n,sn as o,hp as p,an as q,J as r,mo as s,_e as t,Oe as u,Dp as v,g as w,fo as x,Re as y,Ma as z,c as A,De as B,_s as C,tm as D,Ye as E,ln as F,pm as G,Rs as H,qa as I,wm as J,Sm as K,Mm as L,km as M,vo as N,ho as O,Ue as P,Pm as Q,Es as R,Ga as S,Dm as T,Cs as U,Nm as V,me as W,_d as X,yo as Y,Bm as Z,c0 as _,Eo as $,Po as aa,$1 as ba,B1 as ca,pu as da,Q1 as ea,Mn as fa,Ha as ga,e0 as ha,t0 as ia,Ka as ja,Xa as ka,Be as la,So as ma,Wd as na,Ya as oa,Hd as pa,Kd as qa,Ze as ra,Xd as sa,Yd as ta,jf as ua,Fs as va,wo as wa,oe as xa,m0 as ya,a1 as za,u1 as Aa,o0 as Ba,Za as Ca,Qa as Da,i1 as Ea,eu as Fa,r0 as Ga,d0 as Ha,fu as Ia,Cg as Ja,du as Ka,Mo as La,En as Ma,i0 as Na,au as Oa,Je as Pa,O1 as Qa,D1 as Ra};
