var P,fa,jr,ot,Jr,mo,da,co,ga,Xr,Hr,_m,wn=Symbol.for("pv"),po={},fo=[],wm=/^m(i|n|o|s|text|space)$/,ha=Array.isArray,Yr=fo.slice,St=Object.assign;function xt(e){e&&e.parentNode&&e.remove()}function va(e,t,n){var o,r,s,a={},i=arguments.length;for(s in t)s=="key"?o=t[s]:s=="ref"&&typeof e!="function"?r=t[s]:a[s]=t[s];return i>2&&(a.children=i>3?Yr.call(arguments,2):n),_n(e,a,o,r,null)}function _n(e,t,n,o,r){var s={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:wn,__v:r||++fa,__i:-1,__u:0};return!r&&P.vnode&&P.vnode(s),s}function V(e){return e.children}function $t(e,t){this.props=e,this.context=t,this.__g=0}function Rt(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Rt(e.__,e.__i+1)}function ma(e){(8&e.__g||(e.__g|=8,ot.push(e),mo++))&&Jr==P.debounceRendering||((Jr=P.debounceRendering)||queueMicrotask)(ba)}function ba(){try{for(var e,t,n,o,r,s,a,i=1;ot.length;)if(P.__k&&P.__k(),ot.length>i&&ot.sort(da),e=ot.shift(),i=ot.length,e&&8&e.__g&&(r=e.__P)&&(o=(t=e.__v).__e,s=[],a=[],(n=St({constructor:wn},t)).__v=t.__v+1,P.vnode&&P.vnode(n),Qr(r,n,t,e.__n,r.namespaceURI,32&t.__u?[o]:null,s,o||Rt(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,xa(s,n,a),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(mo=ot.length)&&(Jr||queueMicrotask)(ba)}}function ya(e,t,n,o,r,s,a,i,c,l,p){var g,v,m,h,b,y,w,S=o.__k||fo;for(ha(t)||(t=[t]),c=xm(n,t,S,c,y=t.length),g=0;g<y;g++)(m=n.__k[g])!=null&&(v=~m.__i&&S[m.__i]||po,m.__i=g,w=Qr(e,m,v,r,s,a,i,c,l,p),h=m.__e,(v.ref!=m.ref||8&v.__u)&&(v.ref&&Zr(v.ref,null,m,v),m.ref&&p.push(m.ref,m.__c||h,m)),b=b||h,!(4&m.__u)||m.__v&&c&&c==v.__e&&typeof m.type=="function"?typeof m.type=="function"&&w!==void 0?c=w:h&&(c=h.nextSibling):c=_a(m,c,e,!v.__v),v.__&&(v.__=v.__e=null),m.__u&=-21);return n.__e=b,c}function xm(e,t,n,o,r){var s,a,i,c,l,p,g,v,m,h=n.length,b=h,y=0,w=0,S=e.__k=Array(r);for(s=0;s<r;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=S[s]=_n(null,a):ha(a)?a=S[s]=_n(V,{children:a}):a.constructor===wn&&a.__b?a=S[s]=_n(a.type,a.props,a.key,a.ref,a.__v):S[s]=a,c=s+y,a.__=e,a.__b=e.__b+1,i=null,~(l=a.__i=Sm(a,n,c,b))&&(b--,(i=n[l])&&(i.__u|=2)),i&&i.__v?(a.__u|=16,l==c-1?y--:l==c+1?y++:l!=c&&(l>c?y--:y++,w=1)):(~l||(r>h?y--:r<h&&y++),typeof a.type!="function"&&(a.__u|=4))):S[s]=null;if(w){for(p=[],g=[],s=0;s<r;s++)if((a=S[s])&&16&a.__u){for(y=0,v=p.length;y<v;)p[m=y+v>>1]<a.__i?y=m+1:v=m;p[y]=a.__i,g[s]=y+1}for(y=p.length;s--;)g[s]&&(g[s]==y?y--:S[s].__u|=4)}if(b)for(s=0;s<h;s++)!(i=n[s])||2&i.__u||(i.__e==o&&(o=Rt(i)),e0(i,i));return o}function _a(e,t,n,o){var r,s,a,i,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(r=e.__k)for(s=0;s<r.length;s++)(a=r[s])&&(a.__=e,t=_a(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=Rt(e))&&!t.parentNode&&(t=null),i=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(i!=c&&(!o&&n.moveBefore&&i.parentNode?n.moveBefore(i,t):n.insertBefore(i,t||null)),t=i;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Sm(e,t,n,o){var r,s=e.key,a=e.type,i=t[n],c=i&&!(2&i.__u);if(i===null&&s==null||c&&s==i.key&&a==i.type)return n;if(o>(c?1:0)){for(r=n-1;r>=0;r--)if((i=t[r])&&!(2&i.__u)&&s==i.key&&a==i.type)return r;for(r=n+1;r<t.length;r++)if((i=t[r])&&!(2&i.__u)&&s==i.key&&a==i.type)return r}return-1}function pa(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function io(e,t,n,o,r){var s,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||pa(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||pa(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(a=Hr[t]||(Hr[t]=Rm(t)),(e.__a||(e.__a={}))[t]=Xr,s=t!=(t=t.replace(ga,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,s):e.removeEventListener(t,a,s));else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Rm(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[co]==null)t[co]=Xr++;else if(t[co]<this.__a[e])return;return n(P.event?P.event(t):t)}}}function Qr(e,t,n,o,r,s,a,i,c,l){var p,g,v,m,h,b,y,w,S,E,M,G,pe,ve,Q,fe,te,ke,x=t.type;if(t.constructor!==wn)return null;128&n.__u&&(c=32&n.__u,p=n.__c.__z)&&(t.__u|=c,g=s=[],p.nodeType==8?i=lo(p,s):s.push(p),i=s[0]||i),(p=P.__b)&&p(t);e:if(typeof x=="function"){v=a.length;try{if(w=t.props,S=(p=x.prototype)&&p.render,E=(p=x.contextType)&&o[p.__c],M=p?E?E.props.value:p.__:o,(m=n.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(S?t.__c=m=new x(w,M):(t.__c=m=new $t(w,M),m.constructor=x,m.render=Mm),E&&E.sub(m),m.state||(m.state={}),m.__n=o,m.__g|=8,m.__h=[],m.__k=[]),S&&(m.__s||(m.__s=m.state),x.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=St({},m.__s)),St(m.__s,x.getDerivedStateFromProps(w,m.__s)))),h=m.props,b=m.state,m.__v=t,n.__c){if(w!==h&&S&&!x.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(w,M),t.__v==n.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(w,m.__s,M)===!1){t.__v!=n.__v&&(m.props=w,m.state=m.__s,m.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(O){O&&(O.__=t)}),fo.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&a.push(m),i=Rt(n);break e}m.componentWillUpdate&&m.componentWillUpdate(w,m.__s,M),S&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(h,b,y)})}else S&&!x.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),S&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=M,m.props=w,m.__P=e,m.__g&=-5,G=P.__r,pe=S?1:25;do m.__g&=-9,G&&G(t),p=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--pe);S&&(fo.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(o=St({},o,m.getChildContext())),S&&n.__c&&m.getSnapshotBeforeUpdate&&(y=m.getSnapshotBeforeUpdate(h,b)),ve=p&&p.type===V&&p.key==null?p.props.children:p,w.__P&&(p=i,r=(e=w.__P).namespaceURI,c=s=null,n.props&&n.props.__P!=e&&(n.__k.some(function(O){O&&e0(O,O)}),n.__k=null),i=n.__k&&Rt(n,0)),i=ya(e,ve,t,n,o,r,s,a,i,c,l),w.__P&&(t.__e=null,i=p),t.__u&=-161,g&&g.some(xt),m.__h.length&&a.push(m),1&m.__g&&(m.__g&=-4)}catch(O){if(a.length=v,t.__v=null,c||s)if(O&&O.then){if(t.__u|=128|c,s){for(~(te=s.indexOf(i||void 0))||(te=s.length);(ke=s[te-1])&&ke.nodeType==8;)te--;for(;te<s.length;te++)if(ke=s[te])if(s[te]=null,Q){if(ke==fe)break}else{if(ke.nodeType!=8)break;ke.data.startsWith("$s")&&(fe=lo(Q=ke))}}if(!Q){for(;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;Q=i}(p=lo(Q=t.__c.__z||(t.__c.__z=Q)))?(t.__e=Q,i=p):t.__e=i,i=i&&i.nextSibling}else s&&s.some(xt);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(C){C&&(C.__=t)}),O&&O.then||wa(t),(p=n.__c)&&p.__v!=t&&((t.__c=p).__v=t),P.__e(O,t,n)}}else i=t.__e=Em(n.__e,t,n,o,r,s,a,c,l,e);return(p=P.diffed)&&p(t),i}function lo(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function wa(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(wa))}function xa(e,t,n){for(var o=0;o<n.length;)Zr(n[o++],n[o++],n[o++]);P.__c&&P.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){P.__e(s,r.__v)}})}function Em(e,t,n,o,r,s,a,i,c,l){var p,g,v,m,h,b,y,w,S=n.props||po,E=t.props,M=t.type;if(M=="svg"?r="http://www.w3.org/2000/svg":M=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),s){for(p=0;p<s.length;p++)if((h=s[p])&&(M?h.localName==M:h.nodeType==3)){e=h,s[p]=null;break}}if(!e){if(w=l.ownerDocument||document,!M)return w.createTextNode(E);e=w.createElementNS(r,M,E.is?E:l),i&&(P.__m&&P.__m(t,s),i=!1),s=null}if(M){if(l=M=="template"&&e.content||e,s=M=="textarea"&&E.defaultValue!=null?null:s&&Yr.call(l.childNodes),!i&&s)for(S={},p=0;p<e.attributes.length;p++)S[(h=e.attributes[p]).name]=h.value;for(p in S)h=S[p],p=="dangerouslySetInnerHTML"?v=h:p=="children"||p in E||p=="value"&&"defaultValue"in E||p=="checked"&&"defaultChecked"in E||io(e,p,null,h,r);for(p in E)h=E[p],p=="children"?m=h:p=="dangerouslySetInnerHTML"?g=h:p=="value"?b=h:p=="checked"?y=h:i&&typeof h!="function"||S[p]===h||io(e,p,h,S[p],r);g?(i||v&&(g.__html==v.__html||g.__html==e.innerHTML)||(e.innerHTML=g.__html),t.__k=[]):(v&&(e.textContent=""),(M=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&wm.test(M))&&(r="http://www.w3.org/1999/xhtml"),ya(l,m,t,n,o,r,s,a,s?s[0]:n.__k&&Rt(n,0),i,c),s&&s.some(xt)),i&&M!="textarea"||(p="value",M=="progress"&&b==null?e.removeAttribute(p):b==null||b===e[p]&&(M!="progress"||b)||io(e,p,b,S[p],r),p="checked",y!=null&&y!=e[p]&&io(e,p,y,S[p],r))}else S===E||i&&e.data==E||(e.data=E);return e}function Zr(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(r){P.__e(r,n)}}function e0(e,t,n){var o,r,s,a;if(P.unmount&&P.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||Zr(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(i){P.__e(i,t)}o.__P=o.__n=null}if(o=e.__k)for(a=0;a<o.length;a++)o[a]&&e0(o[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(r=lo(o,s=[]))&&(o==e.__e&&s.some(xt),xt(r),xt(o)),xt(e.__e)),e.__e=e.__c=e.__=null}function Mm(e,t,n){return this.constructor(e,n)}function Sa(e,t){var n,o,r,s;P.__&&P.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=_n(V,{children:[e]}),r=[],s=[],Qr(t,t.__k,o||po,po,t.namespaceURI,o?null:t.firstChild?Yr.call(t.childNodes):null,r,o?o.__e:t.firstChild,n,s),xa(r,t.__k,s),t.__k.props.children=null}P={__e:function(e,t,n,o){for(var r,s,a;t=t.__;)if((r=t.__c)&&(t=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((a=(s=r.constructor)&&s.getDerivedStateFromError)&&r.setState(s.getDerivedStateFromError(e)),r.componentDidCatch&&(r.componentDidCatch(e,o||{}),a=1),a&&8&r.__g)return void(r.__g|=2)}catch(i){e=i}}throw mo=0,e}},fa=0,jr=function(e){return e!=null&&e.constructor===wn},$t.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=St({},this.state)),typeof e=="function"&&(e=e(St({},n),this.props)),e&&(St(n,e),this.__v&&(t&&this.__k.push(t),ma(this)))},$t.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),ma(this))},$t.prototype.render=V,ot=[],mo=0,da=function(e,t){return e.__v.__b-t.__v.__b},co=Symbol(),ga=/(PointerCapture)$|Capture$/i,Xr=0,Hr={},_m=0;var Ca,be,Ra,t0=Object.is,go=0,Aa=[],ho=[],re=P,Ea=re.__r,Ma=re.diffed,ka=re.__c,Ta=re.unmount;function Sn(e){var t=Ca++;re.__h&&re.__h(be,t,go||e),go=0;var n=be.__H||(be.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function U(e){return go=1,km(Oa,e)}function km(e,t,n){var o,r=Sn(2);return r.t=e,r.__c||(r.__=[n?n(t):Oa(void 0,t),function(s){var a=(r.__N||r.__)[0],i=r.t(a,s);t0(a,i)||(r.__N=[i,r.__[1]],r.__c.setState({}))}],r.__c=be,be.__f||(be.__f=!0,be.shouldComponentUpdate=(o=be.shouldComponentUpdate,function(s,a,i){var c=this.__H;if(!c)return!0;var l=!1,p=this.props!=s;if(c.__.some(function(v){v.__N&&(l=!0,t0(v.__[0],v.__N[0])||(p=!0))}),o){var g=o.call(this,s,a,i);return l?g||p:g}return!l||p}))),r.__}function L(e,t){var n=Sn(3);!re.__s&&o0(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,be.__H.__h.push(n))}function rt(e,t){var n=Sn(4);!re.__s&&o0(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,be.__h.push(n))}function A(e){return go=5,st(function(){return{current:e}},[])}function st(e,t){var n=Sn(7);return o0(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function vo(){for(var e=Sn(11),t=be.__v;!e.__;){var n=t.__c||t,o=n.__m||!t.__&&(n.__m=["P0",0]);o&&(e.__=o[0]+"-"+o[1]++),t=t.__}return e.__}function Da(e){for(var t,n=[],o=function(){try{xn(t)}catch(r){e?re.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=ho.shift();)o();ho=n}function Tm(){var e;do for(Da(1);e=Aa.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(xn),t.__h.some(n0),t.__h=[]}catch(n){t.__h=[],re.__e(n,e.__v)}}while(ho.length)}re.__k=Da,re.__r=function(e){Ea&&Ea(e);var t=e.__c,n=t.__H;n&&(be==t?t.__h=[]:(n.__h.some(xn),n.__h.some(n0)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),be=t,Ca=0},re.diffed=function(e){Ma&&Ma(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Na(Aa.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),be=null},re.__c=function(e,t){t.some(function(n){try{n.__h.some(xn),n.__h=n.__h.filter(function(o){return!o.__||n0(o)})}catch(o){n.__h=[function(){throw o}]}}),ka&&ka(e,t)},re.unmount=function(e){Ta&&Ta(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}r.__P=n,Na(ho.push(r))}else xn(r)}catch(s){t=s}}),o.__H=void 0,t&&re.__e(t,o.__v))};var Ia=typeof requestAnimationFrame=="function";function Im(e){var t=function(){clearTimeout(n),Ia&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=Ia&&requestAnimationFrame(t)}function Na(e){e!=1&&Ra==re.requestAnimationFrame||((Ra=re.requestAnimationFrame)||Im)(Tm)}function xn(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function n0(e){e.__c=e.__()}function o0(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!t0(n,e[o])})}function Oa(e,t){return typeof t=="function"?t(e):t}var Nm=Symbol.for("preact-signals");function wo(){if(Be>1)Be--;else{var e,t=!1;for((function(){var r=yo;for(yo=void 0;r!==void 0;){var s=r.S;if(s.v===r.v)for(var a=s.t;a!==void 0;a=a.x)a.i===r.i&&(a.i=s.i);r=r.o}})();En!==void 0;){var n=En;for(En=void 0,bo++;n!==void 0;){var o=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&La(n))try{n.c()}catch(r){t||(e=r,t=!0)}n=o}}if(bo=0,Be--,t)throw e}}function Mn(e){if(Be>0)return e();r0=++Cm,Be++;try{return e()}finally{wo()}}var Rn,j=void 0;function Et(e){var t=j,n=Rn;j=void 0,Rn=void 0;try{return e()}finally{j=t,Rn=n}}var En=void 0,Be=0,bo=0,Cm=0,r0=0,yo=void 0,_o=0;function Pa(e){if(j!==void 0){var t=e.n;if(t===void 0||t.t!==j)return t={i:0,S:e,p:j.s,n:void 0,t:j,e:void 0,x:void 0,r:t},j.s!==void 0&&(j.s.n=t),j.s=t,e.n=t,32&j.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=j.s,t.n=void 0,j.s.n=t,j.s=t),t}}function ne(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}ne.prototype.brand=Nm;ne.prototype.h=function(){return!0};ne.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n!==void 0?n.e=e:Et(function(){var o;(o=t.W)==null||o.call(t)}))};ne.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,o=e.x;n!==void 0&&(n.x=o,e.e=void 0),o!==void 0&&(o.e=n,e.x=void 0),e===this.t&&(this.t=o,o===void 0&&Et(function(){var r;(r=t.Z)==null||r.call(t)}))}};ne.prototype.subscribe=function(e){var t=this;return ae(function(){var n=t.value;Et(function(){return e(n)})},{name:"sub"})};ne.prototype.valueOf=function(){return this.value};ne.prototype.toString=function(){return this.value+""};ne.prototype.toJSON=function(){return this.value};ne.prototype.peek=function(){var e=this;return Et(function(){return e.value})};Object.defineProperty(ne.prototype,"value",{get:function(){var e=Pa(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(bo>100)throw new Error("Cycle detected");(function(n){Be!==0&&bo===0&&n.l!==r0&&(n.l=r0,yo={S:n,v:n.v,i:n.i,o:yo})})(this),this.v=e,this.i++,_o++,Be++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{wo()}}}});function R(e,t){return new ne(e,t)}function La(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function Ga(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function qa(e){for(var t=e.s,n=void 0;t!==void 0;){var o=t.p;t.i===-1?(t.S.U(t),o!==void 0&&(o.n=t.n),t.n!==void 0&&(t.n.p=o)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=o}e.s=n}function Mt(e,t){ne.call(this,void 0,t),this.x=e,this.s=void 0,this.g=_o-1,this.f=4}Mt.prototype=new ne;Mt.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===_o))return!0;if(this.g=_o,this.f|=1,this.i>0&&!La(this))return this.f&=-2,!0;var e=j;try{Ga(this),j=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return j=e,qa(this),this.f&=-2,!0};Mt.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}ne.prototype.S.call(this,e)};Mt.prototype.U=function(e){if(this.t!==void 0&&(ne.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}};Mt.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}};Object.defineProperty(Mt.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var e=Pa(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function D(e,t){return new Mt(e,t)}function Ua(e){var t=e.j;if(e.j=void 0,typeof t=="function"){Be++;var n=j;j=void 0;try{t()}catch(o){throw e.x=void 0,e.f&=-2,e.f|=8,s0(e),o}finally{j=n,wo()}}}function s0(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,Ua(e)}function Am(e){if(j!==this)throw new Error("Out-of-order effect");qa(this),j=e,this.f&=-2;try{8&this.f&&s0(this)}finally{wo()}}function Vt(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,Rn&&Rn.push(this)}Vt.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t=="function"&&(this.j=t)}finally{e()}};Vt.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,Ua(this),Ga(this),Be++;var e=j;return j=this,Am.bind(this,e)};Vt.prototype.N=function(){2&this.f||(this.f|=2,this.u=En,En=this)};Vt.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||s0(this)};Vt.prototype.dispose=function(){this.d()};function ae(e,t){var n=new Vt(e,t);try{n.c()}catch(r){throw n.d(),r}var o=n.d.bind(n);return o[Symbol.dispose]=o,o}var Fa,So,xo,Om=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var Ba=[];ae(function(){Fa=this.N})();function kt(e,t){P[e]=t.bind(null,P[e]||function(){})}function kn(e){if(xo){var t=xo;xo=void 0,t()}xo=e&&e.S()}function za(e){var t=this,n=e.data,o=Lm(n);o.name="ReactiveDom",o.value=n;var r=st(function(){for(var i=t,c=t.__v;c=c.__;)if(c.__c){c.__c.__$f|=4;break}var l=D(function(){var m=o.value.value;return m===0?0:m===!0?"":m||""}),p=D(function(){return!Array.isArray(l.value)&&!jr(l.value)}),g=ae(function(){if(this.N=$a,p.value){var m=l.value;i.__v&&i.__v.__e&&i.__v.__e.nodeType===3&&(i.__v.__e.data=m)}}),v=t.__$u.d;return t.__$u.d=function(){g(),v.call(this)},[p,l]},[]),s=r[0],a=r[1];return s.value?a.peek():a.value}za.displayName="ReactiveTextNode";Object.defineProperties(ne.prototype,{constructor:{configurable:!0,value:va(V,null).constructor},type:{configurable:!0,value:za},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}});kt("__b",function(e,t){if(kn(),So=void 0,typeof t.type=="string"){var n,o=t.props;for(var r in o)if(r!=="children"){var s=o[r];s instanceof ne&&(n||(t.__np=n={}),n[r]=s,o[r]=s.peek())}}e(t)});kt("__r",function(e,t){if(e(t),t.type!==V){kn();var n,o=t.__c;o&&(o.__$f&=-2,(n=o.__$u)===void 0&&(o.__$u=n=(function(r,s){var a;return ae(function(){a=this},{name:s}),a.c=r,a})((function(r){return function(){var s;Om&&((s=this.y)==null||s.call(this)),r.__$f|=1,r.setState({})}})(o),typeof t.type=="function"?t.type.displayName||t.type.name:""))),So=o,kn(n)}});kt("__e",function(e,t,n,o){kn(),So=void 0,e(t,n,o)});kt("diffed",function(e,t){kn(),So=void 0;var n;if(typeof t.type=="string"&&(n=t.__e)){var o=t.__np,r=t.props,s=n.U;if(s)for(var a in s){var i=s[a];i===void 0||o&&a in o||(i.d(),s[a]=void 0)}if(o){s||(s={},n.U=s);for(var c in o){var l=s[c],p=o[c];l===void 0?(l=Pm(n,c,p,r),s[c]=l):l.o(p,r)}}}e(t)});function Pm(e,t,n,o){var r=t in e&&e.ownerSVGElement===void 0,s=R(n);return{o:function(a,i){s.value=a,o=i},d:ae(function(){this.N=$a;var a=s.value.value;o[t]!==a&&(o[t]=a,r?e[t]=a:a!=null&&(a!==!1||t[4]==="-")?e.setAttribute(t,a):e.removeAttribute(t))})}}kt("unmount",function(e,t){if(typeof t.type=="string"){var n=t.__e;if(n){var o=n.U;if(o){n.U=void 0;for(var r in o){var s=o[r];s&&s.d()}}}var a=t.__np;if(a){var i=t.props;for(var c in a)i[c]=a[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var p=l.__$u;p&&(l.__$u=void 0,p.d());var g=l.__$m;if(g){l.__$m=void 0;for(var v;v=g.pop();)v[Symbol.dispose]&&v[Symbol.dispose]()}}}e(t)});kt("__k",function(e){return Et(e)});kt("__h",function(e,t,n,o){o<3&&(t.__$f|=2),e(t,n,o)});$t.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,o=n&&n.s!==void 0;for(var r in t)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var s=2&this.__$f;if(!(o||s||4&this.__$f)||1&this.__$f)return!0}else if(!(o||4&this.__$f)||3&this.__$f)return!0;for(var a in e)if(a!=="__source"&&e[a]!==this.props[a])return!0;for(var i in this.props)if(!(i in e))return!0;return!1};function Lm(e,t){return st(function(){return R(e,t)},[])}var Gm=function(e){queueMicrotask(function(){queueMicrotask(e)})};function qm(){Mn(function(){for(var e;e=Ba.shift();)Fa.call(e)})}function $a(){Ba.push(this)===1&&(P.requestAnimationFrame||Gm)(qm)}function Kt(e){let t=!1,n=[];for(let o=0;o<e.length;o++){let r=e.charAt(o);switch(r){case"_":t=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":n.push(r),t=!1;break;default:t&&(t=!1,r=r.toUpperCase()),n.push(r);break}}return n.join("")}var Um=new Set(["constructor","toString","toJSON","valueOf"]);function Wt(e){return Um.has(e)?e+"$":e}function Ka(){let e=0,t=0;for(let o=0;o<28;o+=7){let r=this.buf[this.pos++];if(e|=(r&127)<<o,(r&128)==0)return this.assertBounds(),[e,t]}let n=this.buf[this.pos++];if(e|=(n&15)<<28,t=(n&112)>>4,(n&128)==0)return this.assertBounds(),[e,t];for(let o=3;o<=31;o+=7){let r=this.buf[this.pos++];if(t|=(r&127)<<o,(r&128)==0)return this.assertBounds(),[e,t]}throw new Error("invalid varint")}function Eo(e,t,n){for(let s=0;s<28;s=s+7){let a=e>>>s,i=!(!(a>>>7)&&t==0),c=(i?a|128:a)&255;if(n.push(c),!i)return}let o=e>>>28&15|(t&7)<<4,r=t>>3!=0;if(n.push((r?o|128:o)&255),!!r){for(let s=3;s<31;s=s+7){let a=t>>>s,i=!!(a>>>7),c=(i?a|128:a)&255;if(n.push(c),!i)return}n.push(t>>>31&1)}}var Ro=4294967296;function a0(e){let t=e[0]==="-";t&&(e=e.slice(1));let n=1e6,o=0,r=0;function s(a,i){let c=Number(e.slice(a,i));r*=n,o=o*n+c,o>=Ro&&(r=r+(o/Ro|0),o=o%Ro)}return s(-24,-18),s(-18,-12),s(-12,-6),s(-6),t?Ja(o,r):i0(o,r)}function Wa(e,t){let n=i0(e,t),o=n.hi&2147483648;o&&(n=Ja(n.lo,n.hi));let r=u0(n.lo,n.hi);return o?"-"+r:r}function u0(e,t){if({lo:e,hi:t}=Fm(e,t),t<=2097151)return String(Ro*t+e);let n=e&16777215,o=(e>>>24|t<<8)&16777215,r=t>>16&65535,s=n+o*6777216+r*6710656,a=o+r*8147497,i=r*2,c=1e7;return s>=c&&(a+=Math.floor(s/c),s%=c),a>=c&&(i+=Math.floor(a/c),a%=c),i.toString()+Va(a)+Va(s)}function Fm(e,t){return{lo:e>>>0,hi:t>>>0}}function i0(e,t){return{lo:e|0,hi:t|0}}function Ja(e,t){return t=~t,e?e=~e+1:t+=1,i0(e,t)}var Va=e=>{let t=String(e);return"0000000".slice(t.length)+t};function Tn(e,t){if(e>=0){for(;e>127;)t.push(e&127|128),e=e>>>7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e=e>>7;t.push(1)}}function Ha(){let e=this.buf[this.pos++],t=e&127;if((e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<7,(e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<14,(e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<21,(e&128)==0)return this.assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let n=5;(e&128)!==0&&n<10;n++)e=this.buf[this.pos++];if((e&128)!=0)throw new Error("invalid varint");return this.assertBounds(),t>>>0}var z=Bm();function Bm(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof e.getBigInt64=="function"&&typeof e.getBigUint64=="function"&&typeof e.setBigInt64=="function"&&typeof e.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let n=BigInt("-9223372036854775808"),o=BigInt("9223372036854775807"),r=BigInt("0"),s=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(a){let i=typeof a=="bigint"?a:BigInt(a);if(i>o||i<n)throw new Error(`invalid int64: ${a}`);return i},uParse(a){let i=typeof a=="bigint"?a:BigInt(a);if(i>s||i<r)throw new Error(`invalid uint64: ${a}`);return i},enc(a){return e.setBigInt64(0,this.parse(a),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(a){return e.setBigInt64(0,this.uParse(a),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(a,i){return e.setInt32(0,a,!0),e.setInt32(4,i,!0),e.getBigInt64(0,!0)},uDec(a,i){return e.setInt32(0,a,!0),e.setInt32(4,i,!0),e.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(n){return typeof n!="string"&&(n=n.toString()),ja(n),n},uParse(n){return typeof n!="string"&&(n=n.toString()),Xa(n),n},enc(n){return typeof n!="string"&&(n=n.toString()),ja(n),a0(n)},uEnc(n){return typeof n!="string"&&(n=n.toString()),Xa(n),a0(n)},dec(n,o){return Wa(n,o)},uDec(n,o){return u0(n,o)}}}function ja(e){if(!/^-?[0-9]+$/.test(e))throw new Error("invalid int64: "+e)}function Xa(e){if(!/^[0-9]+$/.test(e))throw new Error("invalid uint64: "+e)}var d;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(d||(d={}));function Jt(e,t,n){if(t===n)return!0;if(e==d.BYTES){if(!(t instanceof Uint8Array)||!(n instanceof Uint8Array)||t.length!==n.length)return!1;for(let o=0;o<t.length;o++)if(t[o]!==n[o])return!1;return!0}switch(e){case d.UINT64:case d.FIXED64:case d.INT64:case d.SFIXED64:case d.SINT64:return t==n}return!1}function Ie(e,t){switch(e){case d.STRING:return"";case d.BOOL:return!1;case d.DOUBLE:case d.FLOAT:return 0;case d.INT64:case d.UINT64:case d.SFIXED64:case d.FIXED64:case d.SINT64:return t?"0":z.zero;case d.BYTES:return new Uint8Array(0);default:return 0}}function Ya(e,t){switch(e){case d.BOOL:return t===!1;case d.STRING:return t==="";case d.BYTES:return t instanceof Uint8Array&&!t.byteLength;case d.DOUBLE:case d.FLOAT:return Object.is(t,0);default:return t==0}}var Qa=2,Ne=Symbol.for("reflect unsafe local");function Mo(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(o=>o.localName===n)}function Za(e,t){let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=Qa)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case"list":return e[n].length>0;case"map":return Object.keys(e[n]).length>0;case"scalar":return!Ya(t.scalar,e[n]);case"enum":return e[n]!==t.enum.values[0].number}throw new Error("message field with implicit presence")}function Tt(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function ko(e,t){if(t.oneof){let n=e[t.oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function To(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.localName]=n}function eu(e,t){let n=t.localName;if(t.oneof){let o=t.oneof.localName;e[o].case===n&&(e[o]={case:void 0})}else if(t.presence!=Qa)delete e[n];else switch(t.fieldKind){case"map":e[n]={};break;case"list":e[n]=[];break;case"enum":e[n]=t.enum.values[0].number;break;case"scalar":e[n]=Ie(t.scalar,t.longAsString);break}}function In(e){for(let t of e.field)Tt(t,"jsonName")||(t.jsonName=Kt(t.name));e.nestedType.forEach(In)}function tu(e,t){let n=e.values.find(o=>o.name===t);if(!n)throw new Error(`cannot parse ${e} default value: ${t}`);return n.number}function nu(e,t){switch(e){case d.STRING:return t;case d.BYTES:{let n=zm(t);if(n===!1)throw new Error(`cannot parse ${d[e]} default value: ${t}`);return n}case d.INT64:case d.SFIXED64:case d.SINT64:return z.parse(t);case d.UINT64:case d.FIXED64:return z.uParse(t);case d.DOUBLE:case d.FLOAT:switch(t){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(t)}case d.BOOL:return t==="true";case d.INT32:case d.UINT32:case d.SINT32:case d.FIXED32:case d.SFIXED32:return parseInt(t,10)}}function zm(e){let t=[],n={tail:e,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(o){if(this.tail.length>=o){let r=this.tail.substring(0,o);return this.tail=this.tail.substring(o),r}return!1}};for(;n.next();)switch(n.c){case"\\":if(n.next())switch(n.c){case"\\":t.push(n.c.charCodeAt(0));break;case"b":t.push(8);break;case"f":t.push(12);break;case"n":t.push(10);break;case"r":t.push(13);break;case"t":t.push(9);break;case"v":t.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let o=n.c,r=n.take(2);if(r===!1)return!1;let s=parseInt(o+r,8);if(Number.isNaN(s))return!1;t.push(s);break}case"x":{let o=n.c,r=n.take(2);if(r===!1)return!1;let s=parseInt(o+r,16);if(Number.isNaN(s))return!1;t.push(s);break}case"u":{let o=n.c,r=n.take(4);if(r===!1)return!1;let s=parseInt(o+r,16);if(Number.isNaN(s))return!1;let a=new Uint8Array(4);new DataView(a.buffer).setInt32(0,s,!0),t.push(a[0],a[1],a[2],a[3]);break}case"U":{let o=n.c,r=n.take(8);if(r===!1)return!1;let s=z.uEnc(o+r),a=new Uint8Array(8),i=new DataView(a.buffer);i.setInt32(0,s.lo,!0),i.setInt32(4,s.hi,!0),t.push(a[0],a[1],a[2],a[3],a[4],a[5],a[6],a[7]);break}}break;default:t.push(n.c.charCodeAt(0))}return new Uint8Array(t)}function*Io(e){switch(e.kind){case"file":for(let t of e.messages)yield t,yield*Io(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case"message":for(let t of e.nestedMessages)yield t,yield*Io(t);yield*e.nestedEnums,yield*e.nestedExtensions;break}}function No(...e){let t=$m();if(!e.length)return t;if("$typeName"in e[0]&&e[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let n of e[0].file)au(n,t);return t}if("$typeName"in e[0]){let s=function(a){let i=[];for(let c of a.dependency){if(t.getFile(c)!=null||r.has(c))continue;let l=o(c);if(!l)throw new Error(`Unable to resolve ${c}, imported by ${a.name}`);"kind"in l?t.addFile(l,!1,!0):(r.add(l.name),i.push(l))}return i.concat(...i.map(s))},n=e[0],o=e[1],r=new Set;for(let a of[n,...s(n)].reverse())au(a,t)}else for(let n of e)for(let o of n.files)t.addFile(o);return t}function $m(){let e=new Map,t=new Map,n=new Map;return{kind:"registry",types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},addFile(o,r,s){if(n.set(o.proto.name,o),!r)for(let a of Io(o))this.add(a);if(s)for(let a of o.dependencies)this.addFile(a,r,s)},add(o){if(o.kind=="extension"){let r=t.get(o.extendee.typeName);r||t.set(o.extendee.typeName,r=new Map),r.set(o.number,o)}e.set(o.typeName,o)},get(o){return e.get(o)},getFile(o){return n.get(o)},getMessage(o){let r=e.get(o);return r?.kind=="message"?r:void 0},getEnum(o){let r=e.get(o);return r?.kind=="enum"?r:void 0},getExtension(o){let r=e.get(o);return r?.kind=="extension"?r:void 0},getExtensionFor(o,r){var s;return(s=t.get(o.typeName))===null||s===void 0?void 0:s.get(r)},getService(o){let r=e.get(o);return r?.kind=="service"?r:void 0}}}var Vm=998,Km=999,Wm=9999,Jm=9,Cn=10,Nn=11,Hm=12,ou=14,f0=3,jm=2,ru=1,Xm=0,c0=1,su=2,Ym=3,Qm=1,Zm=2,ep=1,tp=2;var np=1001,iu={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2}};function au(e,t){var n,o;let r={kind:"file",proto:e,deprecated:(o=(n=e.options)===null||n===void 0?void 0:n.deprecated)!==null&&o!==void 0?o:!1,edition:ap(e),name:e.name.replace(/\.proto$/,""),dependencies:up(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},s=new Map,a={get(i){return s.get(i)},add(i){var c;Ce(((c=i.proto.options)===null||c===void 0?void 0:c.mapEntry)===!0),s.set(i.typeName,i)}};for(let i of e.enumType)cu(i,r,void 0,t);for(let i of e.messageType)lu(i,r,void 0,t,a);for(let i of e.service)op(i,r,t);l0(r,t);for(let i of s.values())m0(i,t,a);for(let i of r.messages)m0(i,t,a),l0(i,t);t.addFile(r,!0)}function l0(e,t){switch(e.kind){case"file":for(let n of e.proto.extension){let o=p0(n,e,t);e.extensions.push(o),t.add(o)}break;case"message":for(let n of e.proto.extension){let o=p0(n,e,t);e.nestedExtensions.push(o),t.add(o)}for(let n of e.nestedMessages)l0(n,t);break}}function m0(e,t,n){let o=e.proto.oneofDecl.map(s=>sp(s,e)),r=new Set;for(let s of e.proto.field){let a=lp(s,o),i=p0(s,e,t,a,n);e.fields.push(i),e.field[i.localName]=i,a===void 0?e.members.push(i):(a.fields.push(i),r.has(a)||(r.add(a),e.members.push(a)))}for(let s of o.filter(a=>r.has(a)))e.oneofs.push(s);for(let s of e.nestedMessages)m0(s,t,n)}function cu(e,t,n,o){var r,s,a,i,c;let l=ip(e.name,e.value),p={kind:"enum",proto:e,deprecated:(s=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&s!==void 0?s:!1,file:t,parent:n,open:!0,name:e.name,typeName:Co(e,n,t),value:{},values:[],sharedPrefix:l,toString(){return`enum ${this.typeName}`}};p.open=dp(p),o.add(p);for(let g of e.value){let v=g.name;p.values.push(p.value[g.number]={kind:"enum_value",proto:g,deprecated:(i=(a=g.options)===null||a===void 0?void 0:a.deprecated)!==null&&i!==void 0?i:!1,parent:p,name:v,localName:Wt(l==null?v:v.substring(l.length)),number:g.number,toString(){return`enum value ${p.typeName}.${v}`}})}((c=n?.nestedEnums)!==null&&c!==void 0?c:t.enums).push(p)}function lu(e,t,n,o,r){var s,a,i,c;let l={kind:"message",proto:e,deprecated:(a=(s=e.options)===null||s===void 0?void 0:s.deprecated)!==null&&a!==void 0?a:!1,file:t,parent:n,name:e.name,typeName:Co(e,n,t),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((i=e.options)===null||i===void 0?void 0:i.mapEntry)===!0?r.add(l):(((c=n?.nestedMessages)!==null&&c!==void 0?c:t.messages).push(l),o.add(l));for(let p of e.enumType)cu(p,t,l,o);for(let p of e.nestedType)lu(p,t,l,o,r)}function op(e,t,n){var o,r;let s={kind:"service",proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:!1,file:t,name:e.name,typeName:Co(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(s),n.add(s);for(let a of e.method){let i=rp(a,s,n);s.methods.push(i),s.method[i.localName]=i}}function rp(e,t,n){var o,r,s,a;let i;e.clientStreaming&&e.serverStreaming?i="bidi_streaming":e.clientStreaming?i="client_streaming":e.serverStreaming?i="server_streaming":i="unary";let c=n.getMessage(ze(e.inputType)),l=n.getMessage(ze(e.outputType));Ce(c,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),Ce(l,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let p=e.name;return{kind:"rpc",proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:!1,parent:t,name:p,localName:Wt(p.length?Wt(p[0].toLowerCase()+p.substring(1)):p),methodKind:i,input:c,output:l,idempotency:(a=(s=e.options)===null||s===void 0?void 0:s.idempotencyLevel)!==null&&a!==void 0?a:Xm,toString(){return`rpc ${t.typeName}.${p}`}}}function sp(e,t){return{kind:"oneof",proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:Wt(Kt(e.name)),toString(){return`oneof ${t.typeName}.${this.name}`}}}function p0(e,t,n,o,r){var s,a,i;let c=r===void 0,l={kind:"field",proto:e,deprecated:(a=(s=e.options)===null||s===void 0?void 0:s.deprecated)!==null&&a!==void 0?a:!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:mp(e,o,c,t),utf8Validation:gp(e,t),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0};if(c){let m=t.kind=="file"?t:t.file,h=t.kind=="file"?void 0:t,b=Co(e,h,m);l.kind="extension",l.file=m,l.parent=h,l.oneof=void 0,l.typeName=b,l.jsonName=`[${b}]`,l.toString=()=>`extension ${b}`;let y=n.getMessage(ze(e.extendee));Ce(y,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),l.extendee=y}else{let m=t;Ce(m.kind=="message"),l.parent=m,l.oneof=o,l.localName=o?Kt(e.name):Wt(Kt(e.name)),l.jsonName=e.jsonName,l.toString=()=>`field ${m.typeName}.${e.name}`}let p=e.label,g=e.type,v=(i=e.options)===null||i===void 0?void 0:i.jstype;if(p===f0){let m=g==Nn?r?.get(ze(e.typeName)):void 0;if(m){l.fieldKind="map";let{key:h,value:b}=fp(m);return l.mapKey=h.scalar,l.mapKind=b.fieldKind,l.message=b.message,l.delimitedEncoding=!1,l.enum=b.enum,l.scalar=b.scalar,l}switch(l.fieldKind="list",g){case Nn:case Cn:l.listKind="message",l.message=n.getMessage(ze(e.typeName)),Ce(l.message),l.delimitedEncoding=uu(e,t);break;case ou:l.listKind="enum",l.enum=n.getEnum(ze(e.typeName)),Ce(l.enum);break;default:l.listKind="scalar",l.scalar=g,l.longAsString=v==ru;break}return l.packed=pp(e,t),l}switch(g){case Nn:case Cn:l.fieldKind="message",l.message=n.getMessage(ze(e.typeName)),Ce(l.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),l.delimitedEncoding=uu(e,t),l.getDefaultValue=()=>{};break;case ou:{let m=n.getEnum(ze(e.typeName));Ce(m!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),l.fieldKind="enum",l.enum=n.getEnum(ze(e.typeName)),l.getDefaultValue=()=>Tt(e,"defaultValue")?tu(m,e.defaultValue):void 0;break}default:{l.fieldKind="scalar",l.scalar=g,l.longAsString=v==ru,l.getDefaultValue=()=>Tt(e,"defaultValue")?nu(g,e.defaultValue):void 0;break}}return l}function ap(e){switch(e.syntax){case"":case"proto2":return Vm;case"proto3":return Km;case"editions":if(e.edition===Wm)return np;if(e.edition in iu)return e.edition;throw new Error(`${e.name}: unsupported edition`);default:throw new Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function up(e,t){return e.dependency.map(n=>{let o=t.getFile(n);if(!o)throw new Error(`Cannot find ${n}, imported by ${e.name}`);return o})}function ip(e,t){let n=cp(e)+"_";for(let o of t){if(!o.name.toLowerCase().startsWith(n))return;let r=o.name.substring(n.length);if(r.length==0||/^\d/.test(r))return}return n}function cp(e){return(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,t=>"_"+t)).toLowerCase()}function Co(e,t,n){let o;return t?o=`${t.typeName}.${e.name}`:n.proto.package.length>0?o=`${n.proto.package}.${e.name}`:o=`${e.name}`,o}function ze(e){return e.startsWith(".")?e.substring(1):e}function lp(e,t){if(!Tt(e,"oneofIndex")||e.proto3Optional)return;let n=t[e.oneofIndex];return Ce(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),n}function mp(e,t,n,o){if(e.label==jm)return Ym;if(e.label==f0)return su;if(t||e.proto3Optional||n)return c0;let r=It("fieldPresence",{proto:e,parent:o});return r==su&&(e.type==Nn||e.type==Cn)?c0:r}function pp(e,t){if(e.label!=f0)return!1;switch(e.type){case Jm:case Hm:case Cn:case Nn:return!1}let n=e.options;return n&&Tt(n,"packed")?n.packed:Qm==It("repeatedFieldEncoding",{proto:e,parent:t})}function fp(e){let t=e.fields.find(o=>o.number===1),n=e.fields.find(o=>o.number===2);return Ce(t&&t.fieldKind=="scalar"&&t.scalar!=d.BYTES&&t.scalar!=d.FLOAT&&t.scalar!=d.DOUBLE&&n&&n.fieldKind!="list"&&n.fieldKind!="map"),{key:t,value:n}}function dp(e){var t;return ep==It("enumType",{proto:e.proto,parent:(t=e.parent)!==null&&t!==void 0?t:e.file})}function uu(e,t){return e.type==Cn?!0:Zm==It("messageEncoding",{proto:e,parent:t})}function gp(e,t){return tp==It("utf8Validation",{proto:e,parent:t})}function It(e,t){var n,o;let r=(n=t.proto.options)===null||n===void 0?void 0:n.features;if(r){let s=r[e];if(s!=0)return s}if("kind"in t){if(t.kind=="message")return It(e,(o=t.parent)!==null&&o!==void 0?o:t.file);let s=iu[t.edition];if(!s)throw new Error(`feature default for edition ${t.edition} not found`);return s[e]}return It(e,t.parent)}function Ce(e,t){if(!e)throw new Error(t)}function mu(e){let t=hp(e);return t.messageType.forEach(In),No(t,()=>{}).getFile(t.name)}function hp(e){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(pu),enumType:e.enumType.map(fu)}))}function pu(e){var t,n,o,r,s,a,i,c;return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.DescriptorProto",name:e.name,field:(n=(t=e.field)===null||t===void 0?void 0:t.map(vp))!==null&&n!==void 0?n:[],extension:[],nestedType:(r=(o=e.nestedType)===null||o===void 0?void 0:o.map(pu))!==null&&r!==void 0?r:[],enumType:(a=(s=e.enumType)===null||s===void 0?void 0:s.map(fu))!==null&&a!==void 0?a:[],extensionRange:(c=(i=e.extensionRange)===null||i===void 0?void 0:i.map(p=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},p)))!==null&&c!==void 0?c:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function vp(e){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},e),{options:e.options?bp(e.options):void 0}))}function bp(e){var t,n,o;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},e),{targets:(t=e.targets)!==null&&t!==void 0?t:[],editionDefaults:(o=(n=e.editionDefaults)===null||n===void 0?void 0:n.map(s=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},s)))!==null&&o!==void 0?o:[],uninterpretedOption:[]}))}function fu(e){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:e.name,reservedName:[],reservedRange:[],value:e.value.map(n=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},n))})}function Do(e){let t=yp(),n=e.length*3/4;e[e.length-2]=="="?n-=2:e[e.length-1]=="="&&(n-=1);let o=new Uint8Array(n),r=0,s=0,a,i=0;for(let c=0;c<e.length;c++){if(a=t[e.charCodeAt(c)],a===void 0)switch(e[c]){case"=":s=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(s){case 0:i=a,s=1;break;case 1:o[r++]=i<<2|(a&48)>>4,i=a,s=2;break;case 2:o[r++]=(i&15)<<4|(a&60)>>2,i=a,s=3;break;case 3:o[r++]=(i&3)<<6|a,s=0;break}}if(s==1)throw Error("invalid base64 string");return o.subarray(0,r)}function d0(e,t="std"){let n=gu(t),o=t=="std",r="",s=0,a,i=0;for(let c=0;c<e.length;c++)switch(a=e[c],s){case 0:r+=n[a>>2],i=(a&3)<<4,s=1;break;case 1:r+=n[i|a>>4],i=(a&15)<<2,s=2;break;case 2:r+=n[i|a>>6],r+=n[a&63],s=0;break}return s&&(r+=n[i],o&&(r+="=",s==1&&(r+="="))),r}var Ao,du,Ht;function gu(e){return Ao||(Ao="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),du=Ao.slice(0,-2).concat("-","_")),e=="url"?du:Ao}function yp(){if(!Ht){Ht=[];let e=gu("std");for(let t=0;t<e.length;t++)Ht[e[t].charCodeAt(0)]=t;Ht[45]=e.indexOf("+"),Ht[95]=e.indexOf("/")}return Ht}function An(e,t){return e!==null&&typeof e=="object"&&"$typeName"in e&&typeof e.$typeName=="string"?t===void 0?!0:t.typeName===e.$typeName:!1}var Le=class extends Error{constructor(t,n,o="FieldValueInvalidError"){super(n),this.name=o,this.field=()=>t}};function Ge(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)}function Dn(e,t){var n,o,r,s;if(Ge(e)&&Ne in e&&"add"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let a=t,i=e.field();return a.listKind==i.listKind&&a.scalar===i.scalar&&((n=a.message)===null||n===void 0?void 0:n.typeName)===((o=i.message)===null||o===void 0?void 0:o.typeName)&&((r=a.enum)===null||r===void 0?void 0:r.typeName)===((s=i.enum)===null||s===void 0?void 0:s.typeName)}return!0}return!1}function On(e,t){var n,o,r,s;if(Ge(e)&&Ne in e&&"has"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let a=t,i=e.field();return a.mapKey===i.mapKey&&a.mapKind==i.mapKind&&a.scalar===i.scalar&&((n=a.message)===null||n===void 0?void 0:n.typeName)===((o=i.message)===null||o===void 0?void 0:o.typeName)&&((r=a.enum)===null||r===void 0?void 0:r.typeName)===((s=i.enum)===null||s===void 0?void 0:s.typeName)}return!0}return!1}function Pn(e,t){return Ge(e)&&Ne in e&&"desc"in e&&Ge(e.desc)&&e.desc.kind==="message"&&(t===void 0||e.desc.typeName==t.typeName)}var g0=Symbol.for("@bufbuild/protobuf/text-encoding");function Ln(){if(globalThis[g0]==null){let e=new globalThis.TextEncoder,t=new globalThis.TextDecoder,n;globalThis[g0]={encodeUtf8(o){return e.encode(o)},decodeUtf8(o,r){return r?(n===void 0&&(n=new globalThis.TextDecoder("utf-8",{fatal:!0})),n.decode(o)):t.decode(o)},checkUtf8(o){try{return encodeURIComponent(o),!0}catch{return!1}}}}return globalThis[g0]}var Y;(function(e){e[e.Varint=0]="Varint",e[e.Bit64=1]="Bit64",e[e.LengthDelimited=2]="LengthDelimited",e[e.StartGroup=3]="StartGroup",e[e.EndGroup=4]="EndGroup",e[e.Bit32=5]="Bit32"})(Y||(Y={}));var v0=34028234663852886e22,b0=-34028234663852886e22,y0=4294967295,_0=2147483647,w0=-2147483648,Gn=class{constructor(t=Ln().encodeUtf8){this.encodeUtf8=t,this.stack=[],this.chunks=[],this.buf=[]}finish(){this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]);let t=0;for(let r=0;r<this.chunks.length;r++)t+=this.chunks[r].length;let n=new Uint8Array(t),o=0;for(let r=0;r<this.chunks.length;r++)n.set(this.chunks[r],o),o+=this.chunks[r].length;return this.chunks=[],n}fork(){return this.stack.push({chunks:this.chunks,buf:this.buf}),this.chunks=[],this.buf=[],this}join(){let t=this.finish(),n=this.stack.pop();if(!n)throw new Error("invalid state, fork stack empty");return this.chunks=n.chunks,this.buf=n.buf,this.uint32(t.byteLength),this.raw(t)}tag(t,n){return this.uint32((t<<3|n)>>>0)}raw(t){return this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]),this.chunks.push(t),this}uint32(t){for(hu(t);t>127;)this.buf.push(t&127|128),t=t>>>7;return this.buf.push(t),this}int32(t){return h0(t),Tn(t,this.buf),this}bool(t){return this.buf.push(t?1:0),this}bytes(t){return this.uint32(t.byteLength),this.raw(t)}string(t){let n=this.encodeUtf8(t);return this.uint32(n.byteLength),this.raw(n)}float(t){_p(t);let n=new Uint8Array(4);return new DataView(n.buffer).setFloat32(0,t,!0),this.raw(n)}double(t){let n=new Uint8Array(8);return new DataView(n.buffer).setFloat64(0,t,!0),this.raw(n)}fixed32(t){hu(t);let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,t,!0),this.raw(n)}sfixed32(t){h0(t);let n=new Uint8Array(4);return new DataView(n.buffer).setInt32(0,t,!0),this.raw(n)}sint32(t){return h0(t),t=(t<<1^t>>31)>>>0,Tn(t,this.buf),this}sfixed64(t){let n=new Uint8Array(8),o=new DataView(n.buffer),r=z.enc(t);return o.setInt32(0,r.lo,!0),o.setInt32(4,r.hi,!0),this.raw(n)}fixed64(t){let n=new Uint8Array(8),o=new DataView(n.buffer),r=z.uEnc(t);return o.setInt32(0,r.lo,!0),o.setInt32(4,r.hi,!0),this.raw(n)}int64(t){let n=z.enc(t);return Eo(n.lo,n.hi,this.buf),this}sint64(t){let n=z.enc(t),o=n.hi>>31,r=n.lo<<1^o,s=(n.hi<<1|n.lo>>>31)^o;return Eo(r,s,this.buf),this}uint64(t){let n=z.uEnc(t);return Eo(n.lo,n.hi,this.buf),this}},jt=class{constructor(t,n=Ln().decodeUtf8){this.decodeUtf8=n,this.varint64=Ka,this.uint32=Ha,this.buf=t,this.len=t.length,this.pos=0,this.view=new DataView(t.buffer,t.byteOffset,t.byteLength)}tag(){let t=this.pos,n=this.uint32(),o=this.pos-t;if(o>5||o==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let r=n>>>3,s=n&7;if(r<=0||s>5)throw new Error("illegal tag: field no "+r+" wire type "+s);return[r,s]}skip(t,n,o=100){let r=this.pos;switch(t){case Y.Varint:for(;this.buf[this.pos++]&128;);break;case Y.Bit64:this.pos+=4;case Y.Bit32:this.pos+=4;break;case Y.LengthDelimited:let s=this.uint32();this.pos+=s;break;case Y.StartGroup:if(o<=0)throw new Error("maximum recursion depth reached");for(;;){let[a,i]=this.tag();if(i===Y.EndGroup){if(n!==void 0&&a!==n)throw new Error("invalid end group tag");break}this.skip(i,a,o-1)}break;default:throw new Error("cant skip wire type "+t)}return this.assertBounds(),this.buf.subarray(r,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){return this.uint32()|0}sint32(){let t=this.uint32();return t>>>1^-(t&1)}int64(){return z.dec(...this.varint64())}uint64(){return z.uDec(...this.varint64())}sint64(){let[t,n]=this.varint64(),o=-(t&1);return t=(t>>>1|(n&1)<<31)^o,n=n>>>1^o,z.dec(t,n)}bool(){let[t,n]=this.varint64();return t!==0||n!==0}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return z.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return z.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let t=this.uint32(),n=this.pos;return this.pos+=t,this.assertBounds(),this.buf.subarray(n,n+t)}string(t){return this.decodeUtf8(this.bytes(),t)}};function h0(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid int32: "+typeof e);if(!Number.isInteger(e)||e>_0||e<w0)throw new Error("invalid int32: "+e)}function hu(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid uint32: "+typeof e);if(!Number.isInteger(e)||e>y0||e<0)throw new Error("invalid uint32: "+e)}function _p(e){if(typeof e=="string"){let t=e;if(e=Number(e),Number.isNaN(e)&&t!=="NaN")throw new Error("invalid float32: "+t)}else if(typeof e!="number")throw new Error("invalid float32: "+typeof e);if(Number.isFinite(e)&&(e>v0||e<b0))throw new Error("invalid float32: "+e)}function vu(e,t){let n=e.fieldKind=="list"?Dn(t,e):e.fieldKind=="map"?On(t,e):R0(e,t);if(n===!0)return;let o;switch(e.fieldKind){case"list":o=`expected ${_u(e)}, got ${Po(t)}`;break;case"map":o=`expected ${wu(e)}, got ${Po(t)}`;break;default:o=Oo(e,t,n)}return new Le(e,o)}function S0(e,t,n){let o=R0(e,n);if(o!==!0)return new Le(e,`list item #${t+1}: ${Oo(e,n,o)}`)}function bu(e,t,n){let o=x0(t,e.mapKey);if(o!==!0)return new Le(e,`invalid map key: ${Oo({scalar:e.mapKey},t,o)}`);let r=R0(e,n);if(r!==!0)return new Le(e,`map entry ${Po(t)}: ${Oo(e,n,r)}`)}function R0(e,t){return e.scalar!==void 0?x0(t,e.scalar):e.enum!==void 0?e.enum.open?x0(t,d.INT32):e.enum.values.some(n=>n.number===t):Pn(t,e.message)}function x0(e,t){switch(t){case d.DOUBLE:return typeof e=="number";case d.FLOAT:return typeof e!="number"?!1:Number.isNaN(e)||!Number.isFinite(e)?!0:e>v0||e<b0?`${e.toFixed()} out of range`:!0;case d.INT32:case d.SFIXED32:case d.SINT32:return typeof e!="number"||!Number.isInteger(e)?!1:e>_0||e<w0?`${e.toFixed()} out of range`:!0;case d.FIXED32:case d.UINT32:return typeof e!="number"||!Number.isInteger(e)?!1:e>y0||e<0?`${e.toFixed()} out of range`:!0;case d.BOOL:return typeof e=="boolean";case d.STRING:return typeof e!="string"?!1:Ln().checkUtf8(e)||"invalid UTF8";case d.BYTES:return e instanceof Uint8Array;case d.INT64:case d.SFIXED64:case d.SINT64:if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return z.parse(e),!0}catch{return`${e} out of range`}return!1;case d.FIXED64:case d.UINT64:if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return z.uParse(e),!0}catch{return`${e} out of range`}return!1}}function Oo(e,t,n){return n=typeof n=="string"?`: ${n}`:`, got ${Po(t)}`,e.scalar!==void 0?`expected ${wp(e.scalar)}`+n:e.enum!==void 0?`expected ${e.enum.toString()}`+n:`expected ${yu(e.message)}`+n}function Po(e){switch(typeof e){case"object":return e===null?"null":e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:Dn(e)?_u(e.field()):On(e)?wu(e.field()):Pn(e)?yu(e.desc):An(e)?`message ${e.$typeName}`:"object";case"string":return e.length>30?"string":`"${e.split('"').join('\\"')}"`;case"boolean":return String(e);case"number":return String(e);case"bigint":return String(e)+"n";default:return typeof e}}function yu(e){return`ReflectMessage (${e.typeName})`}function _u(e){switch(e.listKind){case"message":return`ReflectList (${e.message.toString()})`;case"enum":return`ReflectList (${e.enum.toString()})`;case"scalar":return`ReflectList (${d[e.scalar]})`}}function wu(e){switch(e.mapKind){case"message":return`ReflectMap (${d[e.mapKey]}, ${e.message.toString()})`;case"enum":return`ReflectMap (${d[e.mapKey]}, ${e.enum.toString()})`;case"scalar":return`ReflectMap (${d[e.mapKey]}, ${d[e.scalar]})`}}function wp(e){switch(e){case d.STRING:return"string";case d.BOOL:return"boolean";case d.INT64:case d.SINT64:case d.SFIXED64:return"bigint (int64)";case d.UINT64:case d.FIXED64:return"bigint (uint64)";case d.BYTES:return"Uint8Array";case d.DOUBLE:return"number (float64)";case d.FLOAT:return"number (float32)";case d.FIXED32:case d.UINT32:return"number (uint32)";case d.INT32:case d.SFIXED32:case d.SINT32:return"number (int32)"}}function xu(e){return Su(e.$typeName)}function Xt(e){let t=e.fields[0];return Su(e.typeName)&&t!==void 0&&t.fieldKind=="scalar"&&t.name=="value"&&t.number==1}function Su(e){return e.startsWith("google.protobuf.")&&["DoubleValue","FloatValue","Int64Value","UInt64Value","Int32Value","UInt32Value","BoolValue","StringValue","BytesValue"].includes(e.substring(16))}var xp=999,Sp=998,Lo=2;function F(e,t){if(An(t,e))return t;let n=Tp(e);return t!==void 0&&Rp(e,n,t),n}function Rp(e,t,n){for(let o of e.members){let r=n[o.localName];if(r==null)continue;let s;if(o.kind=="oneof"){let a=Mo(n,o);if(!a)continue;s=a,r=ko(n,a)}else s=o;switch(s.fieldKind){case"message":r=M0(s,r);break;case"scalar":r=Mu(s,r);break;case"list":r=Mp(s,r);break;case"map":r=Ep(s,r);break}To(t,s,r)}return t}function Mu(e,t){return e.scalar==d.BYTES?k0(t):t}function Ep(e,t){if(Ge(t)){if(e.scalar==d.BYTES)return Ru(t,k0);if(e.mapKind=="message")return Ru(t,n=>M0(e,n))}return t}function Mp(e,t){if(Array.isArray(t)){if(e.scalar==d.BYTES)return t.map(k0);if(e.listKind=="message")return t.map(n=>M0(e,n))}return t}function M0(e,t){if(e.fieldKind=="message"&&!e.oneof&&Xt(e.message))return Mu(e.message.fields[0],t);if(Ge(t)){if(e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!=="google.protobuf.Value")return t;if(!An(t,e.message))return F(e.message,t)}return t}function k0(e){return Array.isArray(e)?new Uint8Array(e):e}function Ru(e,t){let n={};for(let o of Object.entries(e))n[o[0]]=t(o[1]);return n}var kp=Symbol(),Eu=new WeakMap;function Tp(e){let t;if(Ip(e)){let n=Eu.get(e),o,r;if(n)({prototype:o,members:r}=n);else{o={},r=new Set;for(let s of e.members)s.kind!="oneof"&&(s.fieldKind!="scalar"&&s.fieldKind!="enum"||s.presence!=Lo&&(r.add(s),o[s.localName]=E0(s)));Eu.set(e,{prototype:o,members:r})}t=Object.create(o),t.$typeName=e.typeName;for(let s of e.members)r.has(s)||s.kind=="field"&&(s.fieldKind=="message"||(s.fieldKind=="scalar"||s.fieldKind=="enum")&&s.presence!=Lo)||(t[s.localName]=E0(s))}else{t={$typeName:e.typeName};for(let n of e.members)(n.kind=="oneof"||n.presence==Lo)&&(t[n.localName]=E0(n))}return t}function Ip(e){switch(e.file.edition){case xp:return!1;case Sp:return!0;default:return e.fields.some(t=>t.presence!=Lo&&t.fieldKind!="message"&&!t.oneof)}}function E0(e){if(e.kind=="oneof")return{case:void 0};if(e.fieldKind=="list")return[];if(e.fieldKind=="map")return{};if(e.fieldKind=="message")return kp;let t=e.getDefaultValue();return t!==void 0?e.fieldKind=="scalar"&&e.longAsString?t.toString():t:e.fieldKind=="scalar"?Ie(e.scalar,e.longAsString):e.enum.values[0].number}var Np=0;function Ae(e,t,n=!0){return new qo(e,t,n)}var ku=new WeakMap,qo=class{get sortedFields(){let t=ku.get(this.desc);if(t)return t;let n=this.desc.fields.concat().sort((o,r)=>o.number-r.number);return ku.set(this.desc,n),n}constructor(t,n,o=!0){this.lists=new Map,this.maps=new Map,this.check=o,this.desc=t,this.message=this[Ne]=n??F(t),this.fields=t.fields,this.oneofs=t.oneofs,this.members=t.members}findNumber(t){return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.map(n=>[n.number,n]))),this._fieldsByNumber.get(t)}oneofCase(t){return qn(this.message,t),Mo(this.message,t)}isSet(t){return qn(this.message,t),Za(this.message,t)}clear(t){qn(this.message,t),eu(this.message,t)}get(t){qn(this.message,t);let n=ko(this.message,t);switch(t.fieldKind){case"list":let o=this.lists.get(t);return(!o||o[Ne]!==n)&&this.lists.set(t,o=new N0(t,n,this.check)),o;case"map":let r=this.maps.get(t);return(!r||r[Ne]!==n)&&this.maps.set(t,r=new C0(t,n,this.check)),r;case"message":return D0(t,n,this.check);case"scalar":return n===void 0?Ie(t.scalar,!1):O0(t,n);case"enum":return n??t.enum.values[0].number}}set(t,n){if(qn(this.message,t),this.check){let r=vu(t,n);if(r)throw r}let o;t.fieldKind=="message"?o=A0(t,n):On(n)||Dn(n)?o=n[Ne]:o=P0(t,n),To(this.message,t,o)}getUnknown(){return this.message.$unknown}setUnknown(t){this.message.$unknown=t}};function qn(e,t){if(t.parent.typeName!==e.$typeName)throw new Le(t,`cannot use ${t.toString()} with message ${e.$typeName}`,"ForeignFieldError")}var N0=class{field(){return this._field}get size(){return this._arr.length}constructor(t,n,o){this._field=t,this._arr=this[Ne]=n,this.check=o}get(t){let n=this._arr[t];return n===void 0?void 0:T0(this._field,n,this.check)}set(t,n){if(t<0||t>=this._arr.length)throw new Le(this._field,`list item #${t+1}: out of range`);if(this.check){let o=S0(this._field,t,n);if(o)throw o}this._arr[t]=Tu(this._field,n)}add(t){if(this.check){let n=S0(this._field,this._arr.length,t);if(n)throw n}this._arr.push(Tu(this._field,t))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let t of this._arr)yield T0(this._field,t,this.check)}*entries(){for(let t=0;t<this._arr.length;t++)yield[t,T0(this._field,this._arr[t],this.check)]}};var C0=class{constructor(t,n,o=!0){this.obj=this[Ne]=n??{},this.check=o,this._field=t}field(){return this._field}set(t,n){if(this.check){let o=bu(this._field,t,n);if(o)throw o}return this.obj[Go(t)]=Cp(this._field,n),this}delete(t){let n=Go(t),o=Object.prototype.hasOwnProperty.call(this.obj,n);return o&&delete this.obj[n],o}clear(){for(let t of Object.keys(this.obj))delete this.obj[t]}get(t){let n=this.obj[Go(t)];return n!==void 0&&(n=I0(this._field,n,this.check)),n}has(t){return Object.prototype.hasOwnProperty.call(this.obj,Go(t))}*keys(){for(let t of Object.keys(this.obj))yield Iu(t,this._field.mapKey)}*entries(){for(let t of Object.entries(this.obj))yield[Iu(t[0],this._field.mapKey),I0(this._field,t[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let t of Object.values(this.obj))yield I0(this._field,t,this.check)}forEach(t,n){for(let o of this.entries())t.call(n,o[1],o[0],this)}};function A0(e,t){return Pn(t)?xu(t.message)&&!e.oneof&&e.fieldKind=="message"?t.message.value:t.desc.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"?Cu(t.message):t.message:t}function D0(e,t,n){return t!==void 0&&(Xt(e.message)&&!e.oneof&&e.fieldKind=="message"?t={$typeName:e.message.typeName,value:O0(e.message.fields[0],t)}:e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"&&Ge(t)&&(t=Nu(t))),new qo(e.message,t,n)}function Tu(e,t){return e.listKind=="message"?A0(e,t):P0(e,t)}function T0(e,t,n){return e.listKind=="message"?D0(e,t,n):O0(e,t)}function Cp(e,t){return e.mapKind=="message"?A0(e,t):P0(e,t)}function I0(e,t,n){return e.mapKind=="message"?D0(e,t,n):t}function Go(e){return typeof e=="string"||typeof e=="number"?e:String(e)}function Iu(e,t){switch(t){case d.STRING:return e;case d.INT32:case d.FIXED32:case d.UINT32:case d.SFIXED32:case d.SINT32:{let n=Number.parseInt(e);if(Number.isFinite(n))return n;break}case d.BOOL:switch(e){case"true":return!0;case"false":return!1}break;case d.UINT64:case d.FIXED64:try{return z.uParse(e)}catch{}break;default:try{return z.parse(e)}catch{}break}return e}function O0(e,t){switch(e.scalar){case d.INT64:case d.SFIXED64:case d.SINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=z.parse(t));break;case d.FIXED64:case d.UINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=z.uParse(t));break}return t}function P0(e,t){switch(e.scalar){case d.INT64:case d.SFIXED64:case d.SINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=z.parse(t));break;case d.FIXED64:case d.UINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=z.uParse(t));break}return t}function Nu(e){let t={$typeName:"google.protobuf.Struct",fields:{}};if(Ge(e))for(let[n,o]of Object.entries(e))t.fields[n]=Du(o);return t}function Cu(e){let t={};for(let[n,o]of Object.entries(e.fields))t[n]=Au(o);return t}function Au(e){switch(e.kind.case){case"structValue":return Cu(e.kind.value);case"listValue":return e.kind.value.values.map(Au);case"nullValue":case void 0:return null;default:return e.kind.value}}function Du(e){let t={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof e){case"number":t.kind={case:"numberValue",value:e};break;case"string":t.kind={case:"stringValue",value:e};break;case"boolean":t.kind={case:"boolValue",value:e};break;case"object":if(e===null)t.kind={case:"nullValue",value:Np};else if(Array.isArray(e)){let n={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(e))for(let o of e)n.values.push(Du(o));t.kind={case:"listValue",value:n}}else t.kind={case:"structValue",value:Nu(e)};break}return t}var Ap=3,Ou={writeUnknownFields:!0};function Dp(e){return e?Object.assign(Object.assign({},Ou),e):Ou}function L0(e,t,n){return Uo(new Gn,Dp(n),Ae(e,t)).finish()}function Uo(e,t,n){var o;for(let r of n.sortedFields){if(!n.isSet(r)){if(r.presence==Ap)throw new Error(`cannot encode ${r} to binary: required field not set`);continue}Op(e,t,n,r)}if(t.writeUnknownFields)for(let{no:r,wireType:s,data:a}of(o=n.getUnknown())!==null&&o!==void 0?o:[])e.tag(r,s).raw(a);return e}function Op(e,t,n,o){var r;switch(o.fieldKind){case"scalar":case"enum":Fo(e,n.desc.typeName,o.name,(r=o.scalar)!==null&&r!==void 0?r:d.INT32,o.number,n.get(o));break;case"list":Pp(e,t,o,n.get(o));break;case"message":Pu(e,t,o,n.get(o));break;case"map":for(let[s,a]of n.get(o))Lp(e,t,o,s,a);break}}function Fo(e,t,n,o,r,s){Lu(e.tag(r,Gp(o)),t,n,o,s)}function Pu(e,t,n,o){n.delimitedEncoding?Uo(e.tag(n.number,Y.StartGroup),t,o).tag(n.number,Y.EndGroup):Uo(e.tag(n.number,Y.LengthDelimited).fork(),t,o).join()}function Pp(e,t,n,o){var r;if(n.listKind=="message"){for(let a of o)Pu(e,t,n,a);return}let s=(r=n.scalar)!==null&&r!==void 0?r:d.INT32;if(n.packed){if(!o.size)return;e.tag(n.number,Y.LengthDelimited).fork();for(let a of o)Lu(e,n.parent.typeName,n.name,s,a);e.join();return}for(let a of o)Fo(e,n.parent.typeName,n.name,s,n.number,a)}function Lp(e,t,n,o,r){var s;switch(e.tag(n.number,Y.LengthDelimited).fork(),Fo(e,n.parent.typeName,n.name,n.mapKey,1,o),n.mapKind){case"scalar":case"enum":Fo(e,n.parent.typeName,n.name,(s=n.scalar)!==null&&s!==void 0?s:d.INT32,2,r);break;case"message":Uo(e.tag(2,Y.LengthDelimited).fork(),t,r).join();break}e.join()}function Lu(e,t,n,o,r){try{switch(o){case d.STRING:e.string(r);break;case d.BOOL:e.bool(r);break;case d.DOUBLE:e.double(r);break;case d.FLOAT:e.float(r);break;case d.INT32:e.int32(r);break;case d.INT64:e.int64(r);break;case d.UINT64:e.uint64(r);break;case d.FIXED64:e.fixed64(r);break;case d.BYTES:e.bytes(r);break;case d.FIXED32:e.fixed32(r);break;case d.SFIXED32:e.sfixed32(r);break;case d.SFIXED64:e.sfixed64(r);break;case d.SINT64:e.sint64(r);break;case d.UINT32:e.uint32(r);break;case d.SINT32:e.sint32(r);break}}catch(s){throw s instanceof Error?new Error(`cannot encode field ${t}.${n} to binary: ${s.message}`):s}}function Gp(e){switch(e){case d.BYTES:case d.STRING:return Y.LengthDelimited;case d.DOUBLE:case d.FIXED64:case d.SFIXED64:return Y.Bit64;case d.FIXED32:case d.SFIXED32:case d.FLOAT:return Y.Bit32;default:return Y.Varint}}function J(e,t,...n){return n.reduce((o,r)=>o.nestedMessages[r],e.messages[t])}var qp=mu({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"syntax",number:12,type:9,label:1}]},{name:"DescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,type:9,label:3}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1}]},{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}}],extensionRange:[{start:1e3,end:536870912}]}],enumType:[]});var ni=J(qp,1);var Gu;(function(e){e[e.DECLARATION=0]="DECLARATION",e[e.UNVERIFIED=1]="UNVERIFIED"})(Gu||(Gu={}));var qu;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.GROUP=10]="GROUP",e[e.MESSAGE=11]="MESSAGE",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.ENUM=14]="ENUM",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(qu||(qu={}));var Uu;(function(e){e[e.OPTIONAL=1]="OPTIONAL",e[e.REPEATED=3]="REPEATED",e[e.REQUIRED=2]="REQUIRED"})(Uu||(Uu={}));var Fu;(function(e){e[e.SPEED=1]="SPEED",e[e.CODE_SIZE=2]="CODE_SIZE",e[e.LITE_RUNTIME=3]="LITE_RUNTIME"})(Fu||(Fu={}));var Bu;(function(e){e[e.STRING=0]="STRING",e[e.CORD=1]="CORD",e[e.STRING_PIECE=2]="STRING_PIECE"})(Bu||(Bu={}));var zu;(function(e){e[e.JS_NORMAL=0]="JS_NORMAL",e[e.JS_STRING=1]="JS_STRING",e[e.JS_NUMBER=2]="JS_NUMBER"})(zu||(zu={}));var $u;(function(e){e[e.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",e[e.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",e[e.RETENTION_SOURCE=2]="RETENTION_SOURCE"})($u||($u={}));var Vu;(function(e){e[e.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",e[e.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",e[e.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",e[e.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",e[e.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",e[e.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",e[e.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",e[e.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",e[e.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",e[e.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(Vu||(Vu={}));var Bo;(function(e){e[e.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",e[e.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",e[e.IDEMPOTENT=2]="IDEMPOTENT"})(Bo||(Bo={}));var Ku;(function(e){e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",e[e.EXPORT_ALL=1]="EXPORT_ALL",e[e.EXPORT_TOP_LEVEL=2]="EXPORT_TOP_LEVEL",e[e.LOCAL_ALL=3]="LOCAL_ALL",e[e.STRICT=4]="STRICT"})(Ku||(Ku={}));var Wu;(function(e){e[e.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",e[e.EXPLICIT=1]="EXPLICIT",e[e.IMPLICIT=2]="IMPLICIT",e[e.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})(Wu||(Wu={}));var Ju;(function(e){e[e.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",e[e.OPEN=1]="OPEN",e[e.CLOSED=2]="CLOSED"})(Ju||(Ju={}));var Hu;(function(e){e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",e[e.PACKED=1]="PACKED",e[e.EXPANDED=2]="EXPANDED"})(Hu||(Hu={}));var ju;(function(e){e[e.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",e[e.VERIFY=2]="VERIFY",e[e.NONE=3]="NONE"})(ju||(ju={}));var Xu;(function(e){e[e.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",e[e.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",e[e.DELIMITED=2]="DELIMITED"})(Xu||(Xu={}));var Yu;(function(e){e[e.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",e[e.ALLOW=1]="ALLOW",e[e.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(Yu||(Yu={}));var Qu;(function(e){e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",e[e.STYLE2024=1]="STYLE2024",e[e.STYLE_LEGACY=2]="STYLE_LEGACY"})(Qu||(Qu={}));var Zu;(function(e){e[e.NONE=0]="NONE",e[e.SET=1]="SET",e[e.ALIAS=2]="ALIAS"})(Zu||(Zu={}));var ei;(function(e){e[e.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",e[e.EDITION_LEGACY=900]="EDITION_LEGACY",e[e.EDITION_PROTO2=998]="EDITION_PROTO2",e[e.EDITION_PROTO3=999]="EDITION_PROTO3",e[e.EDITION_2023=1e3]="EDITION_2023",e[e.EDITION_2024=1001]="EDITION_2024",e[e.EDITION_UNSTABLE=9999]="EDITION_UNSTABLE",e[e.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",e[e.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",e[e.EDITION_99997_TEST_ONLY=99997]="EDITION_99997_TEST_ONLY",e[e.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",e[e.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",e[e.EDITION_MAX=2147483647]="EDITION_MAX"})(ei||(ei={}));var ti;(function(e){e[e.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",e[e.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",e[e.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(ti||(ti={}));function G0(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function $e(e,t,n){let o=Ae(e,void 0,!1);return oi(o,new jt(t),G0(n),!1,t.byteLength),o.message}function oi(e,t,n,o,r){var s;if(++n.depth>n.recursionLimit)throw new Error(`cannot decode ${e.desc} from binary: maximum recursion depth of ${n.recursionLimit} reached`);let a=o?t.len:t.pos+r,i,c,l=(s=e.getUnknown())!==null&&s!==void 0?s:[];for(;t.pos<a&&([i,c]=t.tag(),!(o&&c==Y.EndGroup));){let p=e.findNumber(i);if(!p){let g=n.recursionLimit-n.depth,v=t.skip(c,i,g);n.readUnknownFields&&l.push({no:i,wireType:c,data:v});continue}q0(e,t,p,c,n)}if(o&&(c!=Y.EndGroup||i!==r))throw new Error("invalid end group tag");l.length>0&&e.setUnknown(l),n.depth--}function q0(e,t,n,o,r){var s;switch(n.fieldKind){case"scalar":e.set(n,Yt(t,n.scalar,n.utf8Validation));break;case"enum":let a=Yt(t,d.INT32);if(n.enum.open)e.set(n,a);else if(n.enum.values.some(c=>c.number===a))e.set(n,a);else if(r.readUnknownFields){let c=[];Tn(a,c);let l=(s=e.getUnknown())!==null&&s!==void 0?s:[];l.push({no:n.number,wireType:o,data:new Uint8Array(c)}),e.setUnknown(l)}break;case"message":e.set(n,U0(t,r,n,e.get(n)));break;case"list":Fp(t,o,e.get(n),r);break;case"map":Up(t,e.get(n),r);break}}function Up(e,t,n){let o=t.field(),r,s,a=e.uint32(),i=e.pos+a;for(;e.pos<i;){let[c]=e.tag();switch(c){case 1:r=Yt(e,o.mapKey,o.utf8Validation);break;case 2:switch(o.mapKind){case"scalar":s=Yt(e,o.scalar,o.utf8Validation);break;case"enum":s=e.int32();break;case"message":s=U0(e,n,o);break}break}}if(r===void 0&&(r=Ie(o.mapKey,!1)),s===void 0)switch(o.mapKind){case"scalar":s=Ie(o.scalar,!1);break;case"enum":s=o.enum.values[0].number;break;case"message":s=Ae(o.message,void 0,!1);break}t.set(r,s)}function Fp(e,t,n,o){var r;let s=n.field();if(s.listKind==="message"){n.add(U0(e,o,s));return}let a=(r=s.scalar)!==null&&r!==void 0?r:d.INT32;if(!(t==Y.LengthDelimited&&a!=d.STRING&&a!=d.BYTES)){n.add(Yt(e,a,s.utf8Validation));return}let c=e.uint32()+e.pos;for(;e.pos<c;)n.add(Yt(e,a,s.utf8Validation))}function U0(e,t,n,o){let r=n.delimitedEncoding,s=o??Ae(n.message,void 0,!1);return oi(s,e,t,r,r?n.number:e.uint32()),s}function Yt(e,t,n=!1){switch(t){case d.STRING:return e.string(n);case d.BOOL:return e.bool();case d.DOUBLE:return e.double();case d.FLOAT:return e.float();case d.INT32:return e.int32();case d.INT64:return e.int64();case d.UINT64:return e.uint64();case d.FIXED64:return e.fixed64();case d.BYTES:return e.bytes();case d.FIXED32:return e.fixed32();case d.SFIXED32:return e.sfixed32();case d.SFIXED64:return e.sfixed64();case d.SINT64:return e.sint64();case d.UINT32:return e.uint32();case d.SINT32:return e.sint32()}}function I(e,t){var n;let o=$e(ni,Do(e));return o.messageType.forEach(In),o.dependency=(n=t?.map(s=>s.proto.name))!==null&&n!==void 0?n:[],No(o,s=>t?.find(a=>a.proto.name===s)).getFile(o.name)}function ee(e,t,...n){if(n.length>0)throw new Error;return e.services[t]}var ri=I(btoa(`
games/v1/errors.proto\bgames.v1*Ã	
\vErrorReason
ERROR_REASON_UNSPECIFIED\0 
ERROR_REASON_INVALID_REQUEST
ERROR_REASON_UNKNOWN_GAME
ERROR_REASON_UNKNOWN_LEVEL
\x1BERROR_REASON_INVALID_OPTION!
ERROR_REASON_INVALID_POSITION
ERROR_REASON_ILLEGAL_MOVE
ERROR_REASON_UNKNOWN_MATCH\x07\x1B
ERROR_REASON_NOT_SEATED\b
ERROR_REASON_NO_OPEN_SEAT	
ERROR_REASON_MATCH_WAITING

ERROR_REASON_NOT_YOUR_TURN\v
\x1BERROR_REASON_STALE_SEQUENCE\f\x1B
ERROR_REASON_MATCH_OVER\r
ERROR_REASON_NOT_ALLOWED
ERROR_REASON_NO_SAVE
\x1BERROR_REASON_INVALID_RECORD
ERROR_REASON_INVALID_NAME\x1B
ERROR_REASON_NAME_TAKEN
\x1BERROR_REASON_UNKNOWN_PLAYER
ERROR_REASON_INVALID_TOKEN 
ERROR_REASON_INVITE_REQUIRED
\x1BERROR_REASON_LIMIT_EXCEEDED 
ERROR_REASON_SERVER_STOPPING
ERROR_REASON_STORE_FAILED
ERROR_REASON_STORE_DAMAGED
ERROR_REASON_INTERNAL
ERROR_REASON_NOT_CONNECTED\x1B
ERROR_REASON_BANNED
ERROR_REASON_ANALYSIS_OFF 
ERROR_REASON_UNKNOWN_CONTEST
ERROR_REASON_NOT_ORGANISER
\x1BERROR_REASON_CONTEST_CLOSED !
ERROR_REASON_TOO_FEW_ENTRANTS!
ERROR_REASON_MATCH_HIDDEN""
ERROR_REASON_STORE_UNAVAILABLE#
\x1BERROR_REASON_WRONG_PASSWORD$!
ERROR_REASON_INVALID_PASSWORD%bproto3`)),Ve=(_=>(_[_.UNSPECIFIED=0]="UNSPECIFIED",_[_.INVALID_REQUEST=1]="INVALID_REQUEST",_[_.UNKNOWN_GAME=2]="UNKNOWN_GAME",_[_.UNKNOWN_LEVEL=3]="UNKNOWN_LEVEL",_[_.INVALID_OPTION=4]="INVALID_OPTION",_[_.INVALID_POSITION=5]="INVALID_POSITION",_[_.ILLEGAL_MOVE=6]="ILLEGAL_MOVE",_[_.UNKNOWN_MATCH=7]="UNKNOWN_MATCH",_[_.NOT_SEATED=8]="NOT_SEATED",_[_.NO_OPEN_SEAT=9]="NO_OPEN_SEAT",_[_.MATCH_WAITING=10]="MATCH_WAITING",_[_.NOT_YOUR_TURN=11]="NOT_YOUR_TURN",_[_.STALE_SEQUENCE=12]="STALE_SEQUENCE",_[_.MATCH_OVER=13]="MATCH_OVER",_[_.NOT_ALLOWED=14]="NOT_ALLOWED",_[_.NO_SAVE=15]="NO_SAVE",_[_.INVALID_RECORD=16]="INVALID_RECORD",_[_.INVALID_NAME=17]="INVALID_NAME",_[_.NAME_TAKEN=18]="NAME_TAKEN",_[_.UNKNOWN_PLAYER=19]="UNKNOWN_PLAYER",_[_.INVALID_TOKEN=20]="INVALID_TOKEN",_[_.INVITE_REQUIRED=21]="INVITE_REQUIRED",_[_.LIMIT_EXCEEDED=22]="LIMIT_EXCEEDED",_[_.SERVER_STOPPING=23]="SERVER_STOPPING",_[_.STORE_FAILED=24]="STORE_FAILED",_[_.STORE_DAMAGED=25]="STORE_DAMAGED",_[_.INTERNAL=26]="INTERNAL",_[_.NOT_CONNECTED=27]="NOT_CONNECTED",_[_.BANNED=28]="BANNED",_[_.ANALYSIS_OFF=29]="ANALYSIS_OFF",_[_.UNKNOWN_CONTEST=30]="UNKNOWN_CONTEST",_[_.NOT_ORGANISER=31]="NOT_ORGANISER",_[_.CONTEST_CLOSED=32]="CONTEST_CLOSED",_[_.TOO_FEW_ENTRANTS=33]="TOO_FEW_ENTRANTS",_[_.MATCH_HIDDEN=34]="MATCH_HIDDEN",_[_.STORE_UNAVAILABLE=35]="STORE_UNAVAILABLE",_[_.WRONG_PASSWORD=36]="WRONG_PASSWORD",_[_.INVALID_PASSWORD=37]="INVALID_PASSWORD",_))(Ve||{});var T;(function(e){e[e.Canceled=1]="Canceled",e[e.Unknown=2]="Unknown",e[e.InvalidArgument=3]="InvalidArgument",e[e.DeadlineExceeded=4]="DeadlineExceeded",e[e.NotFound=5]="NotFound",e[e.AlreadyExists=6]="AlreadyExists",e[e.PermissionDenied=7]="PermissionDenied",e[e.ResourceExhausted=8]="ResourceExhausted",e[e.FailedPrecondition=9]="FailedPrecondition",e[e.Aborted=10]="Aborted",e[e.OutOfRange=11]="OutOfRange",e[e.Unimplemented=12]="Unimplemented",e[e.Internal=13]="Internal",e[e.Unavailable=14]="Unavailable",e[e.DataLoss=15]="DataLoss",e[e.Unauthenticated=16]="Unauthenticated"})(T||(T={}));var ut=I("Ch9nb29nbGUvcHJvdG9idWYvdGltZXN0YW1wLnByb3RvEg9nb29nbGUucHJvdG9idWYiKwoJVGltZXN0YW1wEg8KB3NlY29uZHMYASABKAMSDQoFbmFub3MYAiABKAVChQEKE2NvbS5nb29nbGUucHJvdG9idWZCDlRpbWVzdGFtcFByb3RvUAFaMmdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3RpbWVzdGFtcHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM");function Qt(e){return Number(e.seconds)*1e3+Math.round(e.nanos/1e6)}var de=I("Ch5nb29nbGUvcHJvdG9idWYvZHVyYXRpb24ucHJvdG8SD2dvb2dsZS5wcm90b2J1ZiIqCghEdXJhdGlvbhIPCgdzZWNvbmRzGAEgASgDEg0KBW5hbm9zGAIgASgFQoMBChNjb20uZ29vZ2xlLnByb3RvYnVmQg1EdXJhdGlvblByb3RvUAFaMWdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2R1cmF0aW9ucGL4AQGiAgNHUEKqAh5Hb29nbGUuUHJvdG9idWYuV2VsbEtub3duVHlwZXNiBnByb3RvMw"),si=J(de,0);function Zt(e){let t=e<0?-1:1,n=Math.abs(e),o=Math.floor(n/1e3),r=(n-o*1e3)*1e6;return F(si,{seconds:z.parse(o*t),nanos:r===0?0:r*t})}function ie(e){return Number(e.seconds)*1e3+Math.round(e.nanos/1e6)}function zp(e,t){if(e.typeUrl==="")return!1;let n=typeof t=="string"?t:t.typeName,o=ai(e.typeUrl);return n===o}function F0(e,t){if(e.typeUrl==="")return;let n=t.kind=="message"?t:t.getMessage(ai(e.typeUrl));if(!(!n||!zp(e,n)))return $e(n,e.value)}function ai(e){let t=e.lastIndexOf("/"),n=t>=0?e.substring(t+1):e;if(!n.length)throw new Error(`invalid type url: ${e}`);return n}function B0(e,t,n){Vp(t,e);let o=$p(e.$unknown,t),[r,s,a]=zo(t),i=G0(n);for(let c of o)q0(r,new jt(c.data),s,c.wireType,i);return a()}function $p(e,t){if(e===void 0)return[];if(t.fieldKind==="enum"||t.fieldKind==="scalar"){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}return e.filter(n=>n.no===t.number)}function zo(e,t){let n=e.typeName,o=Object.assign(Object.assign({},e),{kind:"field",parent:e.extendee,localName:n}),r=Object.assign(Object.assign({},e.extendee),{fields:[o],members:[o],oneofs:[]}),s=F(r,t!==void 0?{[n]:t}:void 0);return[Ae(r,s),o,()=>{let a=s[n];if(a===void 0){let i=e.message;return Xt(i)?Ie(i.fields[0].scalar,i.fields[0].longAsString):F(i)}return a}]}function Vp(e,t){if(e.extendee.typeName!=t.$typeName)throw new Error(`extension ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}function z0(e,t,n,o){return t.$typeName!=e.typeName||n.$typeName!=e.typeName?!1:t===n?!0:$o(Ae(e,t),Ae(e,n),o)}function $o(e,t,n){if(e.desc.typeName==="google.protobuf.Any"&&n?.unpackAny==!0)return Kp(e.message,t.message,n);for(let o of e.fields)if(!ui(o,e,t,n))return!1;return!(n?.unknown==!0&&!Wp(e,t,n.registry)||n?.extensions==!0&&!Jp(e,t,n))}function ui(e,t,n,o){if(!t.isSet(e)&&!n.isSet(e))return!0;if(!t.isSet(e)||!n.isSet(e))return!1;switch(e.fieldKind){case"scalar":return Jt(e.scalar,t.get(e),n.get(e));case"enum":return t.get(e)===n.get(e);case"message":return $o(t.get(e),n.get(e),o);case"map":{let r=t.get(e),s=n.get(e),a=[];for(let i of r.keys()){if(!s.has(i))return!1;a.push(i)}for(let i of s.keys())if(!r.has(i))return!1;for(let i of a){let c=r.get(i),l=s.get(i);if(c!==l)switch(e.mapKind){case"enum":return!1;case"message":if(!$o(c,l,o))return!1;break;case"scalar":if(!Jt(e.scalar,c,l))return!1;break}}break}case"list":{let r=t.get(e),s=n.get(e);if(r.size!=s.size)return!1;for(let a=0;a<r.size;a++){let i=r.get(a),c=s.get(a);if(i!==c)switch(e.listKind){case"enum":return!1;case"message":if(!$o(i,c,o))return!1;break;case"scalar":if(!Jt(e.scalar,i,c))return!1;break}}break}}return!0}function Kp(e,t,n){if(e.typeUrl!==t.typeUrl)return!1;let o=F0(e,n.registry),r=F0(t,n.registry);if(o&&r){let s=n.registry.getMessage(o.$typeName);if(s)return z0(s,o,r,n)}return Jt(d.BYTES,e.value,t.value)}function Wp(e,t,n){function o(a,i){var c;let l=(c=a.getUnknown())!==null&&c!==void 0?c:[];return i?l.filter(p=>!i.getExtensionFor(a.desc,p.no)):l}let r=o(e,n),s=o(t,n);if(r.length!=s.length)return!1;for(let a=0;a<r.length;a++){let i=r[a],c=s[a];if(i.no!=c.no||i.wireType!=c.wireType||!Jt(d.BYTES,i.data,c.data))return!1}return!0}function Jp(e,t,n){function o(a,i){var c;return((c=a.getUnknown())!==null&&c!==void 0?c:[]).map(l=>i.getExtensionFor(a.desc,l.no)).filter(l=>l!=null).filter((l,p,g)=>g.indexOf(l)===p)}let r=o(e,n.registry),s=o(t,n.registry);if(r.length!=s.length||r.some(a=>!s.includes(a)))return!1;for(let a of r){let[i,c]=zo(a,B0(e.message,a)),[l]=zo(a,B0(t.message,a));if(!ui(c,i,l,n))return!1}return!0}var ii;var ci,li;function Un(e){let t=T[e];return typeof t!="string"?e.toString():t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,n=>"_"+n.toLowerCase())}var Vo;function mi(e){if(!Vo){Vo={};for(let t of Object.values(T))typeof t!="string"&&(Vo[Un(t)]=t)}return Vo[e]}var q=class e extends Error{constructor(t,n=T.Unknown,o,r,s){super(Hp(t,n)),this.name="ConnectError",Object.setPrototypeOf(this,new.target.prototype),this.rawMessage=t,this.code=n,this.metadata=new Headers(o??{}),this.details=r??[],this.cause=s}static from(t,n=T.Unknown){return t instanceof e?t:t instanceof Error?t.name=="AbortError"||t.name=="TimeoutError"?new e(t.message,T.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){return t instanceof Error?Object.getPrototypeOf(t)===e.prototype?!0:t.name==="ConnectError"&&"code"in t&&typeof t.code=="number"&&"metadata"in t&&"details"in t&&Array.isArray(t.details)&&"rawMessage"in t&&typeof t.rawMessage=="string"&&"cause"in t:!1}findDetails(t){let n=t.kind==="message"?{getMessage:r=>r===t.typeName?t:void 0}:t,o=[];for(let r of this.details){if("desc"in r){n.getMessage(r.desc.typeName)&&o.push(F(r.desc,r.value));continue}let s=n.getMessage(r.type);if(s)try{o.push($e(s,r.value))}catch{}}return o}};function Hp(e,t){return e.length?`[${Un(t)}] ${e}`:`[${Un(t)}]`}function $0(...e){let t=new Headers;for(let n of e)n.forEach((o,r)=>{t.append(r,o)});return t}function pi(e,t){let n={};for(let o of e.methods){let r=t(o);r!=null&&(n[o.localName]=r)}return n}var Ko=1;function fi(e,t,n=!1){if(t>e){let o=`message size is larger than configured readMaxBytes ${e}`;throw n&&(o=`message size ${t} is larger than configured readMaxBytes ${e}`),new q(o,T.ResourceExhausted)}}function jp(e){return new V0(e)}var V0=class{constructor(t){this.readMaxBytes=t,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.buf=[]}get byteLength(){return this.buf.reduce((t,n)=>t+n.byteLength,0)}decode(t){this.buf.push(t);let n=[];for(;;){let o=this.pop();if(!o)break;n.push(o)}return n}pop(){if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let t=this.env;return this.env=void 0,t}}head(){if(!this.cons(this.header))return;let t=this.headerView.getUint8(0),n=this.headerView.getUint32(1);return fi(this.readMaxBytes,n,!0),{flags:t,data:new Uint8Array(n)}}cons(t){let n=t.byteLength;if(this.byteLength<n)return!1;let o=0;for(;o<n;){let r=this.buf.shift();r.byteLength>n-o?(t.set(r.subarray(0,n-o),o),this.buf.unshift(r.subarray(n-o)),o+=n-o):(t.set(r,o),o+=r.byteLength)}return!0}};function K0(e){let t,n=jp(4294967295);return new ReadableStream({start(){t=e.getReader()},async pull(o){let r=!1;for(;!r;){let s=await t.read();if(s.done)n.byteLength>0&&o.error(new q("protocol error: incomplete envelope",T.InvalidArgument)),o.close();else for(let a of n.decode(s.value))o.enqueue(a),r=!0}}})}function W0(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let o=new DataView(n.buffer,n.byteOffset,n.byteLength);return o.setUint8(0,e),o.setUint32(1,t.length),n}var Xp=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(s){n[s]=e[s]&&function(a){return new Promise(function(i,c){a=e[s](a),r(i,c,a.done,a.value)})}}function r(s,a,i,c){Promise.resolve(c).then(function(l){s({value:l,done:i})},a)}},Fn=function(e){return this instanceof Fn?(this.v=e,this):new Fn(e)},Yp=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(m){return function(h){return Promise.resolve(h).then(m,g)}}function i(m,h){o[m]&&(r[m]=function(b){return new Promise(function(y,w){s.push([m,b,y,w])>1||c(m,b)})},h&&(r[m]=h(r[m])))}function c(m,h){try{l(o[m](h))}catch(b){v(s[0][3],b)}}function l(m){m.value instanceof Fn?Promise.resolve(m.value.v).then(p,g):v(s[0][2],m)}function p(m){c("next",m)}function g(m){c("throw",m)}function v(m,h){m(h),s.shift(),s.length&&c(s[0][0],s[0][1])}},Qp=function(e){var t,n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=function(){return this},t;function o(r,s){t[r]=e[r]?function(a){return(n=!n)?{value:Fn(e[r](a)),done:!1}:s?s(a):a}:s}};function di(e){return Yp(this,arguments,function*(){yield Fn(yield*Qp(Xp(e)))})}var gi=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(s){n[s]=e[s]&&function(a){return new Promise(function(i,c){a=e[s](a),r(i,c,a.done,a.value)})}}function r(s,a,i,c){Promise.resolve(c).then(function(l){s({value:l,done:i})},a)}},en=function(e){return this instanceof en?(this.v=e,this):new en(e)},Zp=function(e){var t,n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=function(){return this},t;function o(r,s){t[r]=e[r]?function(a){return(n=!n)?{value:en(e[r](a)),done:!1}:s?s(a):a}:s}},ef=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(m){return function(h){return Promise.resolve(h).then(m,g)}}function i(m,h){o[m]&&(r[m]=function(b){return new Promise(function(y,w){s.push([m,b,y,w])>1||c(m,b)})},h&&(r[m]=h(r[m])))}function c(m,h){try{l(o[m](h))}catch(b){v(s[0][3],b)}}function l(m){m.value instanceof en?Promise.resolve(m.value.v).then(p,g):v(s[0][2],m)}function p(m){c("next",m)}function g(m){c("throw",m)}function v(m,h){m(h),s.shift(),s.length&&c(s[0][0],s[0][1])}};function we(e,t){return pi(e,n=>{switch(n.methodKind){case"unary":return tf(t,n);case"server_streaming":return nf(t,n);case"client_streaming":return of(t,n);case"bidi_streaming":return rf(t,n);default:return null}})}function tf(e,t){return async(n,o)=>{var r,s;let a=await e.unary(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);return(r=o?.onHeader)===null||r===void 0||r.call(o,a.header),(s=o?.onTrailer)===null||s===void 0||s.call(o,a.trailer),a.message}}function nf(e,t){return(n,o)=>hi(e.stream(t,o?.signal,o?.timeoutMs,o?.headers,di([n]),o?.contextValues),o)}function of(e,t){return async(n,o)=>{var r,s,a,i,c,l;let p=await e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);(c=o?.onHeader)===null||c===void 0||c.call(o,p.header);let g,v=0;try{for(var m=!0,h=gi(p.message),b;b=await h.next(),r=b.done,!r;m=!0)i=b.value,m=!1,g=i,v++}catch(y){s={error:y}}finally{try{!m&&!r&&(a=h.return)&&await a.call(h)}finally{if(s)throw s.error}}if(!g)throw new q("protocol error: missing response message",T.Unimplemented);if(v>1)throw new q("protocol error: received extra messages for client streaming method",T.Unimplemented);return(l=o?.onTrailer)===null||l===void 0||l.call(o,p.trailer),g}}function rf(e,t){return(n,o)=>hi(e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues),o)}function hi(e,t){let n=(function(){return ef(this,arguments,function*(){var o,r;let s=yield en(e);(o=t?.onHeader)===null||o===void 0||o.call(t,s.header),yield en(yield*Zp(gi(s.message))),(r=t?.onTrailer)===null||r===void 0||r.call(t,s.trailer)})})()[Symbol.asyncIterator]();return{[Symbol.asyncIterator]:()=>({next:()=>n.next()})}}function vi(...e){let t=new AbortController,n=e.filter(r=>r!==void 0).concat(t.signal);for(let r of n){if(r.aborted){o.apply(r);break}r.addEventListener("abort",o)}function o(){t.signal.aborted||t.abort(J0(this));for(let r of n)r.removeEventListener("abort",o)}return t}function bi(e){let t=new AbortController,n=()=>{t.abort(new q("the operation timed out",T.DeadlineExceeded))},o;return e!==void 0&&(e<=0?n():o=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(o)}}function J0(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=new Error("This operation was aborted");return t.name="AbortError",t}function Wo(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function Jo(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function H0(e,t){return F(e,t)}function yi(e,t){function n(o){return o.done===!0?o:{done:o.done,value:H0(e,o.value)}}return{[Symbol.asyncIterator](){let o=t[Symbol.asyncIterator](),r={next:()=>o.next().then(n)};return o.throw!==void 0&&(r.throw=s=>o.throw(s).then(n)),o.return!==void 0&&(r.return=s=>o.return(s).then(n)),r}}}function j0(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function Ho(e){var t;let n=Object.assign({},e);return(t=n.ignoreUnknownFields)!==null&&t!==void 0||(n.ignoreUnknownFields=!0),n}function jo(e,t,n,o){let r=t?_i(e.input,o):wi(e.input,n);return{parse:(t?_i(e.output,o):wi(e.output,n)).parse,serialize:r.serialize}}function _i(e,t){return{parse(n){try{return $e(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new q(`parse binary: ${r}`,T.Internal)}},serialize(n){try{return L0(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new q(`serialize binary: ${r}`,T.Internal)}}}}function wi(e,t){var n,o;let r=(n=t?.textEncoder)!==null&&n!==void 0?n:new TextEncoder,s=(o=t?.textDecoder)!==null&&o!==void 0?o:new TextDecoder,a=Ho(t);return{parse(i){try{let c=s.decode(i);return li(e,c,a)}catch(c){throw q.from(c,T.InvalidArgument)}},serialize(i){try{let c=ii(e,i,a);return r.encode(c)}catch(c){throw q.from(c,T.Internal)}}}}var sf=/^application\/(connect\+)?(?:(json)(?:; ?charset=utf-?8)?|(proto))$/i;var xi="application/proto",Si="application/json",Ri="application/connect+proto",Ei="application/connect+json";function Mi(e){let t=e?.match(sf);if(!t)return;let n=!!t[1],o=!!t[3];return{stream:n,binary:o}}function Bn(e,t,n){var o;if(t&&new Headers(t).forEach((i,c)=>n.metadata.append(c,i)),typeof e!="object"||e==null||Array.isArray(e))throw n;let r=n.code;"code"in e&&typeof e.code=="string"&&(r=(o=mi(e.code))!==null&&o!==void 0?o:r);let s=e.message;if(s!=null&&typeof s!="string")throw n;let a=new q(s??"",r,t);if("details"in e&&Array.isArray(e.details))for(let i of e.details){if(i===null||typeof i!="object"||Array.isArray(i)||typeof i.type!="string"||typeof i.value!="string")throw n;try{a.details.push({type:i.type,value:Do(i.value),debug:i.debug})}catch{throw n}}return a}var Xo=2;function X0(e){let t=new q("invalid end stream",T.Unknown),n;try{n=JSON.parse(typeof e=="string"?e:new TextDecoder().decode(e))}catch{throw t}if(typeof n!="object"||n==null||Array.isArray(n))throw t;let o=new Headers;if("metadata"in n){if(typeof n.metadata!="object"||n.metadata==null||Array.isArray(n.metadata))throw t;for(let[s,a]of Object.entries(n.metadata)){if(!Array.isArray(a)||a.some(i=>typeof i!="string"))throw t;for(let i of a)o.append(s,i)}}let r="error"in n&&n.error!=null?Bn(n.error,o,t):void 0;return{metadata:o,error:r}}var Nt="Content-Type",ki="Content-Length",zn="Content-Encoding";var Y0="Accept-Encoding";var Ti="Connect-Timeout-Ms",Yo="Connect-Protocol-Version",Q0="User-Agent";function Ii(e){switch(e){case 400:return T.Internal;case 401:return T.Unauthenticated;case 403:return T.PermissionDenied;case 404:return T.Unimplemented;case 429:return T.Unavailable;case 502:return T.Unavailable;case 503:return T.Unavailable;case 504:return T.Unavailable;default:return T.Unknown}}function Qo(e){let t=new Headers,n=new Headers;return e.forEach((o,r)=>{r.toLowerCase().startsWith("trailer-")?n.append(r.substring(8),o):t.append(r,o)}),[t,n]}var Zo="1";function er(e,t,n,o,r){let s=new Headers(o??{});return n!==void 0&&s.set(Ti,`${n}`),s.set(Nt,e=="unary"?t?xi:Si:t?Ri:Ei),s.set(Yo,Zo),!s.has(Q0)&&r&&s.set(Q0,"connect-es/2.1.2"),s}function tr(e,t,n,o){let r=o.get(Nt),s=Mi(r);if(n!==200){let i=new q(`HTTP ${n}`,Ii(n),o);if(e=="unary"&&s&&!s.binary)return{isUnaryError:!0,unaryError:i};throw i}let a={binary:t,stream:e!=="unary"};if(s?.binary!==a.binary||s.stream!==a.stream)throw new q(`unsupported content type ${r}`,s===void 0?T.Unknown:T.Internal,o);return{isUnaryError:!1}}var Ni="application/";function cf(e,t){return t?d0(e,"url"):encodeURIComponent(new TextDecoder().decode(e))}function Z0(e,t,n){let o=`?connect=v${Zo}`,r="",s=e.header.get(zn);s!==null&&s!=="identity"&&(r="&compression="+encodeURIComponent(s),n=!0),n&&(o+="&base64=1"),o+=r;let a=e.header.get(Nt);a?.indexOf(Ni)===0&&(o+="&encoding="+encodeURIComponent(a.slice(Ni.length))),o+="&message="+cf(t,n);let i=e.url+o,c=new Headers(e.header);for(let l of[Yo,Nt,ki,zn,Y0])c.delete(l);return Object.assign(Object.assign({},e),{requestMethod:"GET",url:i,header:c})}function es(e){let t=j0(e.next,e.interceptors),[n,o,r]=Ci(e),s=Object.assign(Object.assign({},e.req),{message:H0(e.req.method.input,e.req.message),signal:n});return t(s).then(a=>(r(),a),o)}function ts(e){let t=j0(e.next,e.interceptors),[n,o,r]=Ci(e),s=Object.assign(Object.assign({},e.req),{message:yi(e.req.method.input,e.req.message),signal:n}),a=!1;return n.addEventListener("abort",function(){var i,c;let l=e.req.message[Symbol.asyncIterator]();a||(i=l.throw)===null||i===void 0||i.call(l,this.reason).catch(()=>{}),(c=l.return)===null||c===void 0||c.call(l).catch(()=>{})}),t(s).then(i=>Object.assign(Object.assign({},i),{message:{[Symbol.asyncIterator](){let c=i.message[Symbol.asyncIterator]();return{next(){return c.next().then(l=>(l.done==!0&&(a=!0,r()),l),o)}}}}}),o)}function Ci(e){let{signal:t,cleanup:n}=bi(e.timeoutMs),o=vi(e.signal,t);return[o.signal,function(s){let a=o.signal.aborted?q.from(J0(o.signal),T.Canceled):q.from(s);return o.abort(a),n(),Promise.reject(a)},function(){n(),o.abort()}]}function Ai(){try{new Headers}catch{throw new Error("connect-web requires the fetch API. Are you running on an old version of Node.js? Node.js is not supported in Connect for Web - please stay tuned for Connect for Node.")}}var $n=function(e){return this instanceof $n?(this.v=e,this):new $n(e)},lf=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(m){return function(h){return Promise.resolve(h).then(m,g)}}function i(m,h){o[m]&&(r[m]=function(b){return new Promise(function(y,w){s.push([m,b,y,w])>1||c(m,b)})},h&&(r[m]=h(r[m])))}function c(m,h){try{l(o[m](h))}catch(b){v(s[0][3],b)}}function l(m){m.value instanceof $n?Promise.resolve(m.value.v).then(p,g):v(s[0][2],m)}function p(m){c("next",m)}function g(m){c("throw",m)}function v(m,h){m(h),s.shift(),s.length&&c(s[0][0],s[0][1])}},Di={redirect:"error"};function nr(e){var t;Ai();let n=(t=e.useBinaryFormat)!==null&&t!==void 0?t:!1;return{async unary(o,r,s,a,i,c){let{serialize:l,parse:p}=jo(o,n,e.jsonOptions,e.binaryOptions);return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await es({interceptors:e.interceptors,signal:r,timeoutMs:s,req:{stream:!1,service:o.parent,method:o,requestMethod:"POST",url:Jo(e.baseUrl,o),header:er(o.methodKind,n,s,a,!1),contextValues:c??Wo(),message:i},next:async g=>{var v;let m=e.useHttpGet===!0&&o.idempotency===Bo.NO_SIDE_EFFECTS,h=null;m?g=Z0(g,l(g.message),n):h=l(g.message);let y=await((v=e.fetch)!==null&&v!==void 0?v:globalThis.fetch)(g.url,Object.assign(Object.assign({},Di),{method:g.requestMethod,headers:g.header,signal:g.signal,body:h})),{isUnaryError:w,unaryError:S}=tr(o.methodKind,n,y.status,y.headers);if(w)throw Bn(await y.json(),$0(...Qo(y.headers)),S);let[E,M]=Qo(y.headers);return{stream:!1,service:o.parent,method:o,header:E,message:n?p(new Uint8Array(await y.arrayBuffer())):ci(o.output,await y.json(),Ho(e.jsonOptions)),trailer:M}}})},async stream(o,r,s,a,i,c){let{serialize:l,parse:p}=jo(o,n,e.jsonOptions,e.binaryOptions);function g(m,h,b,y){return lf(this,arguments,function*(){let S=K0(m).getReader(),E=!1;for(;;){let M=yield $n(S.read());if(M.done)break;let{flags:G,data:pe}=M.value;if((G&Ko)===Ko)throw new q("protocol error: received unsupported compressed output",T.Internal);if((G&Xo)===Xo){E=!0;let ve=X0(pe);if(ve.error){let Q=ve.error;throw b.forEach((fe,te)=>{Q.metadata.append(te,fe)}),Q}ve.metadata.forEach((Q,fe)=>h.set(fe,Q));continue}yield yield $n(p(pe))}if("throwIfAborted"in y&&y.throwIfAborted(),!E)throw"missing EndStreamResponse"})}async function v(m){if(o.methodKind!="server_streaming")throw"The fetch API does not support streaming request bodies";let h=await m[Symbol.asyncIterator]().next();if(h.done==!0)throw"missing request message";return W0(0,l(h.value))}return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await ts({interceptors:e.interceptors,timeoutMs:s,signal:r,req:{stream:!0,service:o.parent,method:o,requestMethod:"POST",url:Jo(e.baseUrl,o),header:er(o.methodKind,n,s,a,!1),contextValues:c??Wo(),message:i},next:async m=>{var h;let y=await((h=e.fetch)!==null&&h!==void 0?h:globalThis.fetch)(m.url,Object.assign(Object.assign({},Di),{method:m.requestMethod,headers:m.header,signal:m.signal,body:await v(m.message)}));if(tr(o.methodKind,n,y.status,y.headers),y.body===null)throw"missing response body";let w=new Headers;return Object.assign(Object.assign({},m),{header:y.headers,trailer:w,message:g(y.body,w,y.headers,m.signal)})}})}}}var ns=I(btoa(`
games/v1/alak.proto\bgames.v1"C
	AlakBoard\r
slots ('
\bpreviews (\v2.games.v1.AlakPreview"U
\vAlakPreview 
move (\v2.games.v1.AlakMove$
effect (\v2.games.v1.AlakEffect"R
\bAlakMove
	from_slot (H\0
\x07to_slot (HB\f

_from_slotB

\b_to_slot"2

AlakEffect$
\x07removed (\v2.games.v1.AlakPiece"5
	AlakPiece
slot (H\0\f
seat (B\x07
_slotbproto3`)),Oi=J(ns,0);var Pi=I(btoa(`
games/v1/diamantes.proto\bgames.v1"6
DiamantesBoard$
rows (\v2.games.v1.DiamantesRow"/
\fDiamantesRow\r
cells (
\bpreviews (",
\rDiamantesMove\v
row (
column (";
DiamantesEffect(
\x07removed (\v2.games.v1.DiamantesCell";
\rDiamantesCell\v
row (
column (\r
value (bproto3`));var os=I(btoa(`
games/v1/g2048.proto\bgames.v1"}

G2048Board 
rows (\v2.games.v1.G2048Row
target (
\vnext_target ((
\bpreviews (\v2.games.v1.G2048Preview"\\
\fG2048Preview&
	direction (2.games.v1.Direction$
slides (\v2.games.v1.G2048Slide"[

G2048Slide#
source (\v2.games.v1.G2048Tile(
\vdestination (\v2.games.v1.G2048Tile"
\bG2048Row\r
cells ("3
	G2048Move&
	direction (2.games.v1.Direction"Z
\vG2048Effect%
\bappeared (\v2.games.v1.G2048Tile$
slides (\v2.games.v1.G2048Slide"7
	G2048Tile\v
row (
column (\r
value (*u
	Direction
DIRECTION_UNSPECIFIED\0
\fDIRECTION_UP
DIRECTION_DOWN
DIRECTION_LEFT
DIRECTION_RIGHTbproto3`)),Li=J(os,0);var ce=I(btoa(`
games/v1/position.proto\bgames.v1"ê
\bPosition
\bnotation (	%
g2048 (\v2.games.v1.G2048BoardH\0-
	diamantes (\v2.games.v1.DiamantesBoardH\0#
alak (\v2.games.v1.AlakBoardH\0
\fseat_to_move
 (
points\v ("
\x07outcome\f (\v2.games.v1.OutcomeB\x07
board"
Move
\bnotation (	$
g2048 (\v2.games.v1.G2048MoveH\0,
	diamantes (\v2.games.v1.DiamantesMoveH\0"
alak (\v2.games.v1.AlakMoveH\0B\x07
typed"»
Moved\f
seat (
move (\v2.games.v1.Move&
g2048 (\v2.games.v1.G2048EffectH\0.
	diamantes (\v2.games.v1.DiamantesEffectH\0$
alak (\v2.games.v1.AlakEffectH\0B\b
effect"U
\x07Outcome!
\x07results (2.games.v1.Result'
reason (2.games.v1.OutcomeReason"Ä
\vGameOptions
size (H\0
target (H
komi (H/
named (\v2 .games.v1.GameOptions.NamedEntry,

NamedEntry\v
key (	\r
value (:8B\x07
_sizeB	
\x07_targetB\x07
_komi*R
Result
RESULT_UNSPECIFIED\0

RESULT_WIN
\vRESULT_LOSS
\vRESULT_DRAW*º
\rOutcomeReason
OUTCOME_REASON_UNSPECIFIED\0
OUTCOME_REASON_PLAYED_OUT\x1B
OUTCOME_REASON_RESIGNED
OUTCOME_REASON_TIMED_OUT
OUTCOME_REASON_AGREED
OUTCOME_REASON_REPETITION
OUTCOME_REASON_MOVE_LIMIT
OUTCOME_REASON_CANCELLED\x07
OUTCOME_REASON_ABANDONED\b
OUTCOME_REASON_REFUTED	bproto3`),[ns,Pi,os]),it=J(ce,0),ct=J(ce,1);var or=I(btoa(`
games/v1/turn.proto\bgames.v1"<
Turn'
time (\v2.google.protobuf.Duration\v
log (	bproto3`),[de]);var rs=I(btoa(`
games/v1/analysis_service.proto\bgames.v1"ì

Evaluation
move (\v2.games.v1.Move
value (H\0\r
exact (\b!
\x07verdict (2.games.v1.Result\r
plies (
\x07summary (	*
\vconsequence\x07 (\v2.games.v1.Consequence$
\bdrawback\b (\v2.games.v1.DrawbackB\b
_value"Q
\bDrawback$
kind (2.games.v1.DrawbackKind
amount (
\x07summary (	"p
\vConsequence\f
gain (\f
loss (

reply_gain (H\0
\x07summary (	\f
risk (B\r
\v_reply_gain"\b
Unused"\b
Unused"k
AnalyzeRequest\f
game (	
\bposition (	'
time (\v2.google.protobuf.Duration
\bmatch_id (	"<
AnalyzeResponse)
\vevaluations (\v2.games.v1.Evaluation"A
ReviewMatchRequest
\bmatch_id (	
include_positions (\b"ô
ReviewMatchResponse
number (\r
total (\f
seat ($
played (\v2.games.v1.Evaluation"
best (\v2.games.v1.Evaluation"
\x07mistake (2.games.v1.Mistake$
\bposition\x07 (\v2.games.v1.Position
turn\b (\v2.games.v1.Turn"\b
Unused"\b
Unused"¿
\bStanding\r
level (	\f
wins (
losses (\r
draws (!
score (\v2.games.v1.Estimate"
points (\v2.games.v1.Estimate0
\rtime_per_move\x07 (\v2.google.protobuf.Duration"\\
\bEstimate
mean (H\0
low (H
high (HB\x07
_meanB
_lowB\x07
_high*Ê
\fDrawbackKind
DRAWBACK_KIND_UNSPECIFIED\0
DRAWBACK_KIND_RISKS_LOSS
DRAWBACK_KIND_MISSES_WIN
\x1BDRAWBACK_KIND_LEAVES_CORNER"
DRAWBACK_KIND_LEAVES_LESS_ROOM
DRAWBACK_KIND_MISSES_MERGE
DRAWBACK_KIND_MISSES_PAIR
DRAWBACK_KIND_TRAPS_TILE\x07
DRAWBACK_KIND_BREAKS_ORDER\b
DRAWBACK_KIND_FILLS_BOARD	*W
\x07Mistake
MISTAKE_UNSPECIFIED\0
MISTAKE_LOST_VALUE\x1B
MISTAKE_CHANGED_VERDICT2
AnalysisService>
\x07Analyze.games.v1.AnalyzeRequest.games.v1.AnalyzeResponseL
\vReviewMatch.games.v1.ReviewMatchRequest.games.v1.ReviewMatchResponse0bproto3`),[ce,or,de]);var Gi=ee(rs,0);var ge=I(btoa(`
games/v1/match.proto\bgames.v1"\b
Match

id (	\f
game (	
seats (\v2.games.v1.Seat#
state (2.games.v1.MatchState
\fseat_to_move ($
\bposition (\v2.games.v1.Position
\bsequence\x07 ("
\x07outcome\b (\v2.games.v1.Outcome/
\vcreate_time	 (\v2.google.protobuf.Timestamp/
\vupdate_time
 (\v2.google.protobuf.Timestamp#
\vlegal_moves\v (\v2.games.v1.Move

your_seats\f (
	your_turn\r (\b
\x07invited (\b

move_count ("
	last_move (\v2.games.v1.Moved
draw_offer_seat ((
clock (\v2.google.protobuf.Duration,
	time_left (\v2.google.protobuf.Duration
	is_public (\bRpublic&
\x07options (\v2.games.v1.GameOptions
chosen_position (\b
\vchosen_seed (\b 
bank (\v2.games.v1.TimeBank,
	bank_left (\v2.google.protobuf.Duration\r
rated (\b

contest_id\x1B (	

rematch_of (	%
\x07ratings (\v2.games.v1.SeatRating"
puzzle (\v2.games.v1.PuzzleId
\bretry_of (	\f
komi  (%
\x07allowed! (2.games.v1.Permission
declined_draw_seat" (
\bended_by# (
points$ ("'
\bPuzzleId\r
level (	\f
seed ("d
\bTimeBank*
\x07initial (\v2.google.protobuf.Duration,
	increment (\v2.google.protobuf.Duration"Q

SeatRating
rating (
\vprovisional (\b
change (H\0B	
\x07_change"W
Seat
number ( 
kind (2.games.v1.SeatKind
player (	\r
level (	"
Action
move (\v2.games.v1.MoveH\0"
resign (\v2.games.v1.ResignH\0
undo (\v2.games.v1.UndoH\0)

offer_draw (\v2.games.v1.OfferDrawH\0$
\x07abandon (\v2.games.v1.AbandonH\0-
\fdecline_draw (\v2.games.v1.DeclineDrawH\0
expected_sequence
 (B
kind"\b
Resign"
Undo"\v
	OfferDraw"	
\x07Abandon"\r
\vDeclineDraw"þ

MatchEvent
\bsequence ((
time (\v2.google.protobuf.Timestamp$
\x07created (\v2.games.v1.CreatedH\0"
joined (\v2.games.v1.JoinedH\0 
moved (\v2.games.v1.MovedH\0"
undone (\v2.games.v1.UndoneH\0-
\fdraw_offered\x07 (\v2.games.v1.DrawOfferedH\0 
ended\b (\v2.games.v1.EndedH\0/
\rdraw_declined (\v2.games.v1.DrawDeclinedH\0
match (\v2.games.v1.Match$
\bposition	 (\v2.games.v1.Position#
state
 (2.games.v1.MatchState
\fseat_to_move\v (
	your_turn\f (\b#
\vlegal_moves\r (\v2.games.v1.Move

move_count (
draw_offer_seat (,
	time_left (\v2.google.protobuf.Duration
seats (\v2.games.v1.Seat

your_seats (,
	bank_left (\v2.google.protobuf.Duration%
\x07ratings (\v2.games.v1.SeatRatingB
kind"K
\x07Created!
start (\v2.games.v1.Position
seats (\v2.games.v1.Seat"&
Joined
seat (\v2.games.v1.Seat"I
Undone\f
seat (\r
count ("
	last_move (\v2.games.v1.Moved"\x1B
\vDrawOffered\f
seat ("
\fDrawDeclined\f
seat ("+
Ended"
\x07outcome (\v2.games.v1.Outcome*Ö

Permission
PERMISSION_UNSPECIFIED\0
PERMISSION_MOVE
PERMISSION_RESIGN
PERMISSION_UNDO
PERMISSION_OFFER_DRAW
PERMISSION_ABANDON
PERMISSION_JOIN
PERMISSION_SAVE\x07
PERMISSION_HINT\b
PERMISSION_REVIEW	
PERMISSION_RETRY

PERMISSION_REMATCH\v
PERMISSION_CONTINUE\f\x1B
PERMISSION_DECLINE_DRAW\r*q

MatchState\x1B
MATCH_STATE_UNSPECIFIED\0
MATCH_STATE_WAITING
MATCH_STATE_PLAYING
MATCH_STATE_OVER*
\bSeatKind
SEAT_KIND_UNSPECIFIED\0
SEAT_KIND_PLAYER
SEAT_KIND_MACHINE
SEAT_KIND_OPEN
SEAT_KIND_RESERVED
SEAT_KIND_PROGRAMbproto3`),[ce,de,ut]);var qi=J(ge,2);var Ui=I(btoa(`
games/v1/contest.proto\bgames.v1"
\x07Contest

id (	%
state (2.games.v1.ContestState\r
title (	\f
game (	&
\x07options (\v2.games.v1.GameOptions
	organiser (	\r
deals\x07 ((
clock\b (\v2.google.protobuf.Duration 
bank	 (\v2.games.v1.TimeBank
\bparallel
 (
	is_public\v (\bRpublic/
\vcreate_time\f (\v2.google.protobuf.Timestamp
\x07stopped\r (\b
\fyou_organise (\b
\byou_play (\b
\rentrant_count (
\rpairing_count (
\rdecided_count (,
	standings (\v2.games.v1.ContestStanding
judged (\b
unplayed_count (4
last_result_time (\v2.google.protobuf.Timestamp-
your_withdrawal (2.games.v1.Withdrawal0
\ryour_standing (\v2.games.v1.ContestStanding%
arena (\v2.games.v1.ContestArena#

your_pause (2.games.v1.Pause"y
\fContestArena+
\bduration (\v2.google.protobuf.Duration,
	time_left (\v2.google.protobuf.Duration
levels (	"
ContestStanding\f
rank (
player (	\r
level (	
points (\f
wins (\r
draws (
losses\x07 (
\bforfeits\b (
sonneborn_berger	 (!
share
 (\v2.games.v1.Estimate(

withdrawal\v (2.games.v1.Withdrawal,

crosstable\f (\v2.games.v1.CrosstableCell
absent\r (\b

games_left (
unacknowledged_match_id (	
\bmatch_id (	
pause (2.games.v1.Pause
\x07may_win (\b\f
name (	

id (	
\x07program (	\f
note (	
\x07note_es (	
faults ("/
CrosstableCell
points (\r
games ("
\fContestMatch
\bmatch_id (	\f
deal (
seats (\v2.games.v1.Seat"
\x07outcome (\v2.games.v1.Outcome
points (
\x07forfeit (\b*J
Pause
PAUSE_UNSPECIFIED\0
PAUSE_REQUESTED
PAUSE_MISSED_MOVE*x
\fContestState
CONTEST_STATE_UNSPECIFIED\0
CONTEST_STATE_OPEN
CONTEST_STATE_RUNNING
CONTEST_STATE_OVER*¹

Withdrawal
WITHDRAWAL_UNSPECIFIED\0
WITHDRAWAL_LEFT
WITHDRAWAL_REMOVED
WITHDRAWAL_BANNED
WITHDRAWAL_NO_MOVES
WITHDRAWAL_NOT_STARTED
WITHDRAWAL_DELETEDbproto3`),[rs,ge,ce,de,ut]);var Fi=I(btoa(`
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
\bmatch_id\x07 (	bproto3`));var mf=I(btoa(`
games/v1/contest_service.proto\bgames.v1"Õ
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
\x07judging\v (\v2.games.v1.Judging(
arena\f (\v2.google.protobuf.Duration";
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
AcknowledgeResultResponse"'
PauseEntryRequest

contest_id (	"8
PauseEntryResponse"
\x07contest (\v2.games.v1.Contest")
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
\x07contest (\v2.games.v1.Contest"\b
Unused"\b
Unused"e
WatchContestRequest

contest_id (	!
max_crosstable_cells (H\0B
_max_crosstable_cells":
WatchContestResponse"
\x07contest (\v2.games.v1.Contest"j
ListContestsRequest\r
lobby (\b
	page_size (

page_token (	
include_your_standing (\b"T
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
next_page_token (	"\b
Unused"\b
Unused"\b
Unused"\b
Unused"c
ExportContestRequest

contest_id (	%
format (2.games.v1.SheetFormat
\blanguage (	"&
ExportContestResponse\r
sheet (\f*X
\vSheetFormat
SHEET_FORMAT_UNSPECIFIED\0
SHEET_FORMAT_CSV
SHEET_FORMAT_XLSX2ä\x07
ContestServiceP
\rCreateContest.games.v1.CreateContestRequest.games.v1.CreateContestResponseJ
\vJoinContest.games.v1.JoinContestRequest.games.v1.JoinContestResponse\\
AcknowledgeResult".games.v1.AcknowledgeResultRequest#.games.v1.AcknowledgeResultResponseG

PauseEntry\x1B.games.v1.PauseEntryRequest.games.v1.PauseEntryResponseM
\fLeaveContest.games.v1.LeaveContestRequest.games.v1.LeaveContestResponseP
\rRemoveEntrant.games.v1.RemoveEntrantRequest.games.v1.RemoveEntrantResponseM
\fStartContest.games.v1.StartContestRequest.games.v1.StartContestResponseJ
\vStopContest.games.v1.StopContestRequest.games.v1.StopContestResponseO
\fWatchContest.games.v1.WatchContestRequest.games.v1.WatchContestResponse0M
\fListContests.games.v1.ListContestsRequest.games.v1.ListContestsResponse_
ListContestMatches#.games.v1.ListContestMatchesRequest$.games.v1.ListContestMatchesResponseP
\rExportContest.games.v1.ExportContestRequest.games.v1.ExportContestResponsebproto3`),[Ui,Fi,ge,ce,de]);var Bi=ee(mf,0);var pf=I(btoa(`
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
\vfailed_turn (\v2.games.v1.Turn"\b
Unused"\b
Unused"k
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
_seed"K
GetPuzzleResponse 
puzzle (\v2.games.v1.Puzzle
\fsolved_today (\b"~
StartPuzzleRequest\f
game (	\r
level (	
seed (H\0

request_id (	\x1B
include_legal_moves (\bB\x07
_seed"W
StartPuzzleResponse 
puzzle (\v2.games.v1.Puzzle
match (\v2.games.v1.Match2
LearningServiceP
\rListPositions.games.v1.ListPositionsRequest.games.v1.ListPositionsResponseG

RetryMatch\x1B.games.v1.RetryMatchRequest.games.v1.RetryMatchResponseP
\rContinueMatch.games.v1.ContinueMatchRequest.games.v1.ContinueMatchResponseD
	GetPuzzle.games.v1.GetPuzzleRequest\x1B.games.v1.GetPuzzleResponseJ
\vStartPuzzle.games.v1.StartPuzzleRequest.games.v1.StartPuzzleResponsebproto3`),[ge,ce,or]);var zi=ee(pf,0);var ff=I(btoa(`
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
match (\v2.games.v1.Match"\b
Unused"\b
Unused"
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
match (\v2.games.v1.Match"\b
Unused"\b
Unused"\b
Unused"\b
Unused2²
\fMatchServiceJ
\vCreateMatch.games.v1.CreateMatchRequest.games.v1.CreateMatchResponseD
	JoinMatch.games.v1.JoinMatchRequest\x1B.games.v1.JoinMatchResponseJ
\vListMatches.games.v1.ListMatchesRequest.games.v1.ListMatchesResponse2
Act.games.v1.ActRequest.games.v1.ActResponse9
Play.games.v1.PlayRequest.games.v1.PlayResponse(0I

WatchMatch\x1B.games.v1.WatchMatchRequest.games.v1.WatchMatchResponse0D
	SaveMatch.games.v1.SaveMatchRequest\x1B.games.v1.SaveMatchResponseD
	LoadMatch.games.v1.LoadMatchRequest\x1B.games.v1.LoadMatchResponsebproto3`),[ri,ge,ce,de]);var $i=ee(ff,0);var df=I(btoa(`
#games/v1/notification_service.proto\bgames.v1"4
WatchNotificationsRequest
include_changes (\b"f
WatchNotificationsResponse(
kind (2.games.v1.NotificationKind
match (\v2.games.v1.Match*¹
NotificationKind!
NOTIFICATION_KIND_UNSPECIFIED\0\x1B
NOTIFICATION_KIND_READY
NOTIFICATION_KIND_INVITED
NOTIFICATION_KIND_STARTED
\x1BNOTIFICATION_KIND_YOUR_TURN\x1B
NOTIFICATION_KIND_ENDED#
NOTIFICATION_KIND_MATCH_CHANGED%
!NOTIFICATION_KIND_CONTEST_CHANGED\x07
NOTIFICATION_KIND_RENAMED\b2x
NotificationServicea
WatchNotifications#.games.v1.WatchNotificationsRequest$.games.v1.WatchNotificationsResponse0bproto3`),[ge]);var Vi=ee(df,0);var gf=I(btoa(`
games/v1/pairing_service.proto\bgames.v1"
FindMatchRequest\f
game (	(
clock (\v2.google.protobuf.Duration 
bank (\v2.games.v1.TimeBank

request_id (	\x1B
include_legal_moves (\b"3
FindMatchResponse
match (\v2.games.v1.Match"
ListPoolsRequest"°
ListPoolsResponse
pools (\v2.games.v1.PoolF
nearest_levels (\v2..games.v1.ListPoolsResponse.NearestLevelsEntry4
NearestLevelsEntry\v
key (	\r
value (	:8"
Pool\f
game (	(
clock (\v2.google.protobuf.Duration 
bank (\v2.games.v1.TimeBank
\rwaiting_count (
you_waited_longer (\b"g
RematchRequest
\bmatch_id (	

same_start (\b

request_id (	\x1B
include_legal_moves (\b"1
RematchResponse
match (\v2.games.v1.Match2Ü
PairingServiceD
	FindMatch.games.v1.FindMatchRequest\x1B.games.v1.FindMatchResponseD
	ListPools.games.v1.ListPoolsRequest\x1B.games.v1.ListPoolsResponse>
\x07Rematch.games.v1.RematchRequest.games.v1.RematchResponsebproto3`),[ge,de]);var Ki=ee(gf,0);var ss=I(btoa(`
games/v1/player_service.proto\bgames.v1"I
Player\f
name (	1
\rregister_time (\v2.google.protobuf.Timestamp"´
Device

id (	"
kind (2.games.v1.DeviceKind\r
label (	,
\badd_time (\v2.google.protobuf.Timestamp,
\buse_time (\v2.google.protobuf.Timestamp
\x07current (\b"u
Score\f
game (	
role (2.games.v1.Role\f
wins (
losses (\r
draws (
\vbest_points ("Y
RegisterRequest\f
name (	\r
token (	
\vinvite_code (	
\fdevice_label (	"^
RegisterResponse 
player (\v2.games.v1.Player\r
token (	
single_use_invite (\b"\b
Unused"\b
Unused"\b
Unused"\b
Unused"T
AddDeviceRequest\r
token (	\r
label (	"
kind (2.games.v1.DeviceKind"5
AddDeviceResponse 
device (\v2.games.v1.Device"&
GetDeviceRequest

set_cookie (\b"m
GetDeviceResponse 
device (\v2.games.v1.Device 
player (\v2.games.v1.Player
\fhas_password (\b"
ListDevicesRequest"8
ListDevicesResponse!
\x07devices (\v2.games.v1.Device"(
RemoveDeviceRequest
	device_id (	"
RemoveDeviceResponse"+
SetPasswordRequest
\bpassword (	B",
SetPasswordResponse
\rended_devices ("Y
\rSignInRequest\f
name (	
\bpassword (	B\r
token (	
\fdevice_label (	"A
SignInResponse 
player (\v2.games.v1.Player\r
token (	"#
DeletePlayerRequest\f
name (	"
DeletePlayerResponse".
GetScoresRequest\f
name (	\f
game (	"4
GetScoresResponse
scores (\v2.games.v1.Score*

DeviceKind\x1B
DEVICE_KIND_UNSPECIFIED\0
DEVICE_KIND_MAIN
DEVICE_KIND_ORDINARY
DEVICE_KIND_LINK
DEVICE_KIND_SHORT_LINK*L
Role
ROLE_UNSPECIFIED\0\r
	ROLE_SOLO

ROLE_FIRST
\vROLE_SECOND2
\rPlayerServiceA
\bRegister.games.v1.RegisterRequest.games.v1.RegisterResponseD
	AddDevice.games.v1.AddDeviceRequest\x1B.games.v1.AddDeviceResponseD
	GetDevice.games.v1.GetDeviceRequest\x1B.games.v1.GetDeviceResponseJ
\vListDevices.games.v1.ListDevicesRequest.games.v1.ListDevicesResponseM
\fRemoveDevice.games.v1.RemoveDeviceRequest.games.v1.RemoveDeviceResponseJ
\vSetPassword.games.v1.SetPasswordRequest.games.v1.SetPasswordResponse;
SignIn.games.v1.SignInRequest.games.v1.SignInResponseM
\fDeletePlayer.games.v1.DeletePlayerRequest.games.v1.DeletePlayerResponseD
	GetScores.games.v1.GetScoresRequest\x1B.games.v1.GetScoresResponsebproto3`),[ut]);var as=ee(ss,0);var hf=I(btoa(`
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
\x07results (\v2.games.v1.Tally2¤
\rRatingServiceJ
\vListLeaders.games.v1.ListLeadersRequest.games.v1.ListLeadersResponseG

GetProfile\x1B.games.v1.GetProfileRequest.games.v1.GetProfileResponsebproto3`),[ge,ss,ut]);var Wi=ee(hf,0);var vf=I(btoa(`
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
games (\v2.games.v1.Game"\b
Unused"\b
Unused"2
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
	last_move (\v2.games.v1.Moved2ã
\fRulesServiceD
	ListGames.games.v1.ListGamesRequest\x1B.games.v1.ListGamesResponseD
	ListMoves.games.v1.ListMovesRequest\x1B.games.v1.ListMovesResponseG

ApplyMoves\x1B.games.v1.ApplyMovesRequest.games.v1.ApplyMovesResponsebproto3`),[ce]);var Ji=ee(vf,0);var bf=I(btoa(`
games/v1/server_service.proto\bgames.v1"
GetServerRequest"A
GetServerResponse
\vserves_page (\b
invite_required (\b2U
\rServerServiceD
	GetServer.games.v1.GetServerRequest\x1B.games.v1.GetServerResponsebproto3`));var Hi=ee(bf,0);function le(e){if(!(e instanceof q))return 0;let t=e.metadata.get("gamesd-reason");return t===null?27:t in Ve?Ve[t]:0}function Vn(e){return[27,23,35].includes(le(e))}function tn(e){return[20,28].includes(le(e))}var Kn=R(),he=D(()=>Kn.value),K=D(()=>Kn.value?.session??""),ye=D(()=>Kn.value?.name??""),us=R();function nn(e,t){let n=Kn.peek(),o=n?.deviceId===e?.deviceId&&n?.token===e?.token;Mn(()=>{Kn.value=e&&{...e,session:n&&o?n.session:Ke()},us.value=t})}function Ke(){return Array.from(crypto.getRandomValues(new Uint8Array(20)),e=>e.toString(16).padStart(2,"0")).join("")}var yf=e=>async t=>{let[n,o]=[K.peek(),he.peek()?.token];o&&t.header.set("authorization",`Bearer ${o}`),n||t.header.set("gamesd-visitor","1");let r=i=>{throw n&&n===K.peek()&&tn(i)&&nn(void 0,le(i)),i};async function*s(i){try{yield*i}catch(c){r(c)}}let a=await e(t).catch(r);return a.stream?{...a,message:s(a.message)}:a},ji={baseUrl:location.origin,useBinaryFormat:!0},qe=nr({...ji,interceptors:[yf]}),Wn=we(as,nr(ji)),k={analysis:we(Gi,qe),contests:we(Bi,qe),learning:we(zi,qe),matches:we($i,qe),notifications:we(Vi,qe),pairing:we(Ki,qe),players:we(as,qe),ratings:we(Wi,qe),rules:we(Ji,qe),server:we(Hi,qe)};var We=1e4,rr=3e3,xe=R(!1),lt=R(0);function Se(e){return new Promise(t=>setTimeout(t,e))}var Xi;function _f(){return Xi??=wf().finally(()=>Xi=void 0)}async function wf(){[xe.value,lt.value]=[!0,performance.now()];for(let e=200;xe.peek();e=Math.min(2*e,1500))await Se(e),xe.value=await k.server.getServer({},{timeoutMs:We/2}).then(()=>!1,Vn)}async function X(e,t,n=We){for(;;){t?.throwIfAborted();try{return await e({signal:t,timeoutMs:n})}catch(o){if(t?.aborted||!Vn(o))throw o;await _f(),n&&=Math.max(n,We)}}}function Z(e){let t=R(is(n=>n.getItem(e))??"");return addEventListener("storage",n=>{(n.key===e||n.key===null)&&(t.value=n.newValue??"")}),{get value(){return t.value},set value(n){is(o=>n?o.setItem(e,n):o.removeItem(e)),t.value=n}}}function o_(e){for(let t of is(Object.keys)??[])e.includes(t)||(localStorage.removeItem(t),dispatchEvent(new StorageEvent("storage",{key:t})))}function is(e){try{return e(localStorage)}catch{return}}var s_=(e,t,n=`${t}s`)=>`${e} ${e===1?t:n}`;var Yi={en:()=>import("./4AUVXDBV.js"),es:()=>import("./WHF3CLPU.js")},Qi=Z("language"),xf=navigator.languages.map(e=>e.slice(0,2)).find(e=>e in Yi),cs=D(()=>(Qi.value||xf)==="es"?"es":"en"),Zi=async e=>({code:e,words:(await Yi[e]()).dictionary}),sr=R({code:cs.value}),De=D(()=>sr.value.code);De.subscribe(e=>document.documentElement.lang=e);function ec(){return new Promise(e=>cs.subscribe(t=>{Zi(t).then(n=>{t===cs.peek()&&(sr.value=n,e())},()=>{})}))}async function tc(){let e=De.value==="en"?"es":"en",t=await Zi(e).catch(()=>{});t||await k.server.getServer({},{timeoutMs:We}),Qi.value=e,t?sr.value=t:location.reload()}function f(){return sr.value.words}function f_(e,t){return()=>De.value==="es"?t:e}function mt(e){return f().errors.reasons[le(e)]}var B={match:e=>`/m/${e}`,contest:e=>`/c/${e}`,profile:e=>`/p/${encodeURIComponent(e)}`,newMatch:e=>`/new/${e}`,leaders:e=>`/leaders?game=${e}`},me=R(new URL(location.href));function Ct(e){e!==location.pathname+location.search&&history.pushState(null,"",e),me.value=new URL(location.href),scrollTo(0,0)}addEventListener("popstate",()=>me.value=new URL(location.href));addEventListener("click",e=>{let t=e.target instanceof Element?e.target.closest("a[href^='/']:not([target])"):null;!t||e.defaultPrevented||e.metaKey||e.ctrlKey||e.shiftKey||e.altKey||(e.preventDefault(),Ct(t.getAttribute("href")??"/"))});var Sf=Symbol.for("pv"),Rf=0;function u(e,t,n,o,r,s){t||(t={});var a,i,c=t;if("ref"in c&&typeof e!="function")for(i in c={},t)i=="ref"?a=t[i]:c[i]=t[i];var l={type:e,props:c,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Sf,__v:--Rf,__i:-1,__u:0};return(r||s)&&(l.__source=r,l.__self=s),P.vnode&&P.vnode(l),l}var Ef={up:"M12 19V5M6 11l6-6 6 6",down:"M12 5v14M6 13l6 6 6-6",left:"M19 12H5M11 6l-6 6 6 6",right:"M5 12h14M13 6l6 6-6 6",first:"M6 5v14M18 6l-7 6 7 6",previous:"M15 6l-7 6 7 6",next:"M9 6l7 6-7 6",last:"M18 5v14M6 6l7 6-7 6",close:"M6 6l12 12M18 6L6 18",copy:"M9 9h11v11H9zM5 15H4V4h11v1",share:"M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",person:"M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c0-4 3-6 8-6s8 2 8 6",machine:"M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",sun:"M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",moon:"M20 14A8.5 8.5 0 0 1 10 4a8.3 8.3 0 1 0 10 10z",sound:"M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",muted:"M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",hint:"M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",draw:"M5 9h14M5 15h14",flag:"M5 21V4h13l-3 4.5 3 4.5H5",save:"M12 3v12M8 11l4 4 4-4M4 17v3h16v-3",load:"M3 19V5h6l2 3h10v11z",help:"M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 17v.1",expand:"M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5"};function W({name:e}){return u("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":!0,children:u("path",{d:Ef[e]})})}var pt=R(),Mf=0;function Jn(e,t){return pt.peek()?.finish(!1),new Promise(n=>{let o=Mf++,r=s=>{pt.peek()?.id===o&&(pt.value=void 0),n(s)};pt.value={id:o,title:e,finish:r,content:t(()=>r(!0),()=>r(!1))}})}function Je(e,t,n,o){return Jn(e,(r,s)=>(o?.addEventListener("abort",s),u(V,{children:[u("p",{children:t}),u("div",{class:"row",children:[u("button",{onClick:s,children:f().common.cancel}),u("button",{class:"danger",onClick:r,children:n})]})]})))}var nc=location.pathname;me.subscribe(({pathname:e})=>{e!==nc&&pt.peek()?.finish(!1),nc=e});function oc(){return pt.value?u(kf,{...pt.value},pt.value.id):null}function kf({title:e,content:t,finish:n}){let o=A(null);return rt(()=>{let r=document.activeElement,s=o.current;return s?.showModal(),()=>{s?.close(),r instanceof HTMLElement&&r.focus({preventScroll:!0})}},[]),u("dialog",{ref:o,"aria-labelledby":"dialog-title",onClose:()=>n(!1),children:[u("h2",{id:"dialog-title",children:e}),t,u("button",{class:"plain close","aria-label":f().common.close,onClick:()=>n(!1),children:u(W,{name:"close"})})]})}var on=R(""),Tf=7e3,rc;function Oe(e){on.value=e,clearTimeout(rc),rc=setTimeout(()=>on.value="",Tf)}function ft(e){Oe(mt(e))}var sn=Z("pendingToken"),ls=Z("deviceToken"),At=Z("token"),sc=["deviceToken","token"];function ar(e,t,n){let o=e?{authorization:`Bearer ${e.replace(/[^!-~]/g,"?")}`}:void 0;return X(r=>t({...r,headers:o}),n)}async function He(e,t=!1,n){let o=await ar(e,r=>Wn.getDevice({setCookie:t},r),n);return o.device&&{deviceId:o.device.id,name:o.player?.name??"",hasPassword:o.hasPassword,token:e}}function ac(e){if(!tn(e))throw e}var uc=async e=>!!e&&!!await He(e).catch(ac);async function rn(e){let t=await He(e,!0),n=await He("").catch(()=>{}),o=n?.deviceId===t?.deviceId;return ls.value=o?"":e,o&&(At.value=""),sn.value="",o?n:t}function ms(){let e=(...o)=>o.map(r=>r.split("=")).find(([r])=>new RegExp(r).test(navigator.userAgent)),t=e("Edg=Edge","OPR=Opera","Samsung","Firefox|FxiOS=Firefox","Chrome|CriOS=Chrome","Safari","=Web"),n=e("iPhone","iPad","Android","CrOS=ChromeOS","Windows","Mac","Linux");return[t,n].flatMap(o=>o?.at(-1)??[]).join(", ")}async function ic(e){let t=sn.value||=Ke();try{await ar(e,n=>Wn.addDevice({token:t,label:ms()},n))}catch(n){if(le(n)===14)return sn.value="";if(!await uc(t))throw n}return t}async function cc(e){let[t,n,o]=[sn.value,ls.value,At.value];if(await uc(t))return rn(t);if(n)return rn(n);if(!o)return He("",e);let r=await He("",e).catch(()=>{}),s=await He(o).catch(i=>{if(!r)throw i});if(r&&(!s||s.name===r.name))return s&&(At.value=""),r;let a=r?"":await ic(o).catch(()=>"");return a?rn(a):s&&{...s,shared:!0}}async function lc(e,t,n){let o={name:e,inviteCode:t,token:sn.value||=Ke(),deviceLabel:ms()},{singleUseInvite:r}=await ar(o.token,s=>Wn.register(o,s),n);return At.value="",[await rn(o.token),r]}async function mc(e,t,n){let o={name:e,password:t,token:sn.value||=Ke(),deviceLabel:ms()};return await X(r=>k.players.signIn(o,r),n),At.value="",rn(o.token)}async function pc(e,t){let n=await ic(e);if(await ps(t),n)return rn(n);let o=await He(At.value=e);return o&&{...o,shared:!0}}async function ps(e){if(e&&!e.shared){let{token:t,deviceId:n}=e;await ar(t,o=>Wn.removeDevice({deviceId:n},o)).catch(ac)}ls.value=At.value=""}var Ot=Z("invite"),fs=R(0),un=D(()=>fs.value>0),If=1e3,gs=new BroadcastChannel("session"),ds=Promise.resolve();function Dt(e){let t=ds.then(e);return ds=t.catch(()=>{}),t}function hs(e){fs.value++,e.catch(ft).finally(()=>fs.value--)}function vs(e){nn(e),cn.value="",gs.postMessage("")}var cn=Z("dismissedRefusal");async function an(e=!1){try{let t=await cc(e);return t&&(cn.value=""),nn(t)}catch(t){let n=le(t);return n===22?Se(If).then(()=>an(e)):((tn(t)||!he.peek())&&nn(void 0,n),n===20?void 0:t)}}async function dc(){let e=await an();if(e instanceof Error&&cn.value!==String(le(e)))throw e}async function gc(e){he.peek()||await Dt(async()=>{await dc(),vs(he.peek()??await e())})}function hc(e,t,n){return gc(async()=>{let[o,r]=await lc(e,t,n);return Ot.value=r?"":t,o})}async function j_(e,t,n){await gc(()=>mc(e,t,n)),Oe(f().account.signedInAs(ye.peek()))}function Nf(e,t){return Dt(async()=>{let n=(await He(e,!1,t))?.name??"";he.peek()||await dc();let o=he.peek(),{switchTitle:r,loseName:s,keepName:a,switchTo:i,signedInAs:c}=f().account,l=o?.hasPassword?a:s;o&&o.name!==n&&!await Je(r(n),l(o.name),i(n))||(vs(await pc(e,o)),Oe(c(n)))})}function X_(){Cf(ps)}function Cf(e,t){hs(Dt(async()=>{await e(he.peek()),vs(void 0),t?.()}))}function vc(e){return location.origin+e+(Ot.value&&`#${new URLSearchParams({invite:Ot.value})}`)}function fc(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("token"),e.get("invite")];t===null&&n===null||(history.replaceState(null,"",location.pathname+location.search),n&&ds.then(()=>(t||!he.peek())&&(Ot.value=n)),t&&hs(Nf(t)))}async function bc(){await Dt(an),gs.postMessage("")}function yc(){hs(Dt(()=>an(!0))),fc(),addEventListener("hashchange",fc),gs.onmessage=()=>{Dt(an)},addEventListener("storage",({key:e})=>e&&sc.includes(e)&&void Dt(an))}var Af=3,_c=new BroadcastChannel("tabs"),ln={tab:Ke(),time:0},ur=new Set,ir=R(1/0),bs=D(()=>ir.value<Af),Ue=D(()=>ir.value===0);function wc(e){ln.time=e,ur.clear(),ir.value=e?0:1/0,_c.postMessage(ln)}function ys(){!document.hidden&&!Ue.peek()&&wc(Date.now())}_c.onmessage=({data:e})=>{ln.time&&(e.time>ln.time||e.time===ln.time&&e.tab>ln.tab?ur.add(e.tab):ur.delete(e.tab),ir.value=ur.size)};for(let e of["pageshow","visibilitychange","pointerdown","keydown"])addEventListener(e,ys,!0);addEventListener("focus",ys);addEventListener("pagehide",()=>wc(0));ys();var _s=e=>({clock:Zt(e*1e3)}),ws=(e,t)=>({bank:F(qi,{initial:Zt(e*6e4),increment:Zt(t*1e3)})}),xc={default:{},"3+2":ws(3,2),"5+3":ws(5,3),"10+5":ws(10,5),"10s":_s(10),"30s":_s(30),day:_s(86400)};function xs({clock:e,bank:t}){let n=e??t?.initial;return n?ie(n):1/0}function cr(e){let t=xs(e);return Math.min(Math.max(t/10,1e4),t/3)}var Df={"gamesd-heartbeat":"1"},Of=4e3,Pf=2e3,Ss=new Set;function je(){for(let e of[...Ss])e()}bs.subscribe(je);xe.subscribe(e=>e||je());addEventListener("online",je);addEventListener("offline",je);addEventListener("visibilitychange",()=>document.hidden||je());async function lr(e,t,n){let o=()=>{},r=()=>o();Ss.add(r),n.addEventListener("abort",r);let s=({timeoutMs:a})=>{let i=new AbortController;return o=()=>i.abort(),Gf(e,t,i,a)};try{for(let a;(a=await X(s,n,a==="silent"?rr:We))!=="ended";)a==="polled"&&await Promise.race([Se(Pf),new Promise(i=>o=i)])}catch(a){if(!n.aborted)throw a}finally{Ss.delete(r)}}function Lf(e){let t=n=>!n||typeof n=="object"&&"case"in n&&!n.case;return Object.entries(e).every(([n,o])=>n==="$typeName"||t(o))}async function Gf(e,t,n,o){let{signal:r}=n,s=new q("the stream did not open",T.DeadlineExceeded),a=setTimeout(()=>n.abort(s),o);try{for await(let i of e({signal:r,headers:Df}))if(r.throwIfAborted(),clearTimeout(a),a=setTimeout(()=>n.abort("silent"),Of),!Lf(i)){if(t(i))return"ended";if(!bs.peek())return"polled"}return r.throwIfAborted(),"ended"}catch(i){if(!r.aborted)throw i;if(r.reason===s)throw s;return r.reason==="silent"?"silent":"interrupted"}finally{clearTimeout(a),n.abort()}}var Rc={unfinished:[],finished:[]},Xe=R(Rc),se=D(()=>Xe.value.unfinished),Lt=D(()=>Xe.value.finished),Ec=Xe,mn=R(0),Rs=20,qf=1e4,Mc=new BroadcastChannel("notifications");Mc.onmessage=({data:[e,t,n]})=>{e!==ye.peek()||Ue.peek()||(Xe.value=t,n&&mn.value++)};function mr(e,t=!1){Xe.value={...Xe.peek(),...e},t&&mn.value++,Mc.postMessage([ye.peek(),Xe.peek(),t])}function kc(){K.subscribe(()=>Xe.value=Rc),ae(()=>{if(!K.value||!Ue.value)return;let e=new AbortController;return Uf(e.signal),()=>e.abort()})}var Sc=()=>{};async function Uf(e){let t,n=r=>(t=[],k.notifications.watchNotifications({includeChanges:!0},r)),o=({kind:r,match:s})=>(s&&t?t=pr(t,s):s?mr(Ff(s)):r===7?mr({},!0):r===8?je():r===1&&(mr({unfinished:t},!0),t=void 0,bc().catch(Sc),Bf(e).catch(Sc)),!1);for(;!e.aborted;)await lr(n,o,e).catch(()=>Se(qf))}var Pt=({updateTime:e})=>e?Qt(e):0,Tc=(e,t)=>e.filter(({id:n})=>n!==t.id),pr=(e,t)=>[t,...Tc(e,t)];function Ff(e){let{unfinished:t,finished:n}=Xe.peek();return e.state!==3?{unfinished:pr(t,e)}:{unfinished:Tc(t,e),finished:pr(n,e).slice(0,Rs)}}async function Bf(e){let t=se.peek().length+Rs,{matches:n}=await X(s=>k.matches.listMatches({pageSize:t},s),e),o=n.filter(({state:s})=>s===3),r=(s,a)=>Pt(a)-Pt(s);mr({finished:o.reduce(pr,Lt.peek()).toSorted(r).slice(0,Rs)})}var Ic={start:{notes:[523,659,784,1047],vibration:[300,100,300]},lowClock:{notes:[880,880,880],vibration:[100,60,100,60,100]}},Es=.16,Ms=Z("muted"),Hn=D(()=>!Ms.value),ks;function zf(){Hn.peek()&&window.AudioContext&&(ks??=new AudioContext).resume().catch(()=>{})}for(let e of["click","keydown","touchend"])addEventListener(e,zf);function Nc(){Ms.value=Ms.value?"":"1"}var Cc=()=>ks?.state==="running";function Ac(e){let t=ks;Ic[e].notes.forEach((n,o)=>{let r=t.currentTime+o*Es,[s,a]=[new OscillatorNode(t,{type:"triangle",frequency:n}),new GainNode(t)];a.gain.setValueAtTime(.6,r).linearRampToValueAtTime(0,r+Es),s.connect(a).connect(t.destination),s.start(r),s.stop(r+Es)})}var Dc=new BroadcastChannel("sound");Dc.onmessage=({data:e})=>{Cc()&&navigator.locks?.request("sound",{ifAvailable:!0},t=>t&&(Ac(e),Se(2e3)))};function Oc(e){navigator.userActivation?.hasBeenActive&&navigator.vibrate?.(Ic[e].vibration),Hn.peek()&&(Cc()?Ac(e):Dc.postMessage(e))}var Pc=Z("alerts"),$f=200;function Lc(e,t,n){let o=Pc.value.split(" ");o.includes(e)||(Pc.value=[...o,e].slice(-$f).join(" "),Oc(t),document.hidden&&window.Notification?.permission==="granted"&&import("./VOQG4KTI.js").then(({notifyOf:r})=>r(t,n)).catch(()=>{}))}function Vf({state:e,moveCount:t,contestId:n,seats:o,yourSeats:r}){let s=n||o.filter(({player:a})=>a).length>r.length;return e===2&&t<o.length&&!!s}var Gc=new WeakMap,Kf=2**31-1;function Wf(e){let{id:t,moveCount:n,yourTurn:o,timeLeft:r}=e,s=Gc.get(e)??performance.now();Gc.set(e,s);let a=Vf(e)?[setTimeout(()=>Lc(t,"start",e))]:[];if(o&&r&&s>lt.value){let i=Math.min(s+ie(r)-cr(e)-performance.now(),Kf);a.push(setTimeout(()=>Lc(`${t}/${n}`,"lowClock",e),i))}return a}function qc(){ae(()=>{let e=Ue.value?se.value.flatMap(Wf):[];return()=>e.forEach(clearTimeout)}),navigator.serviceWorker?.addEventListener("message",({data:e})=>Ct(e))}function jn(e=ft){let[t,n]=U(!1),o=A(void 0);L(()=>()=>o.current?.abort(),[]);let r=s=>{o.current===s&&(o.current=void 0,n(!1))};return{busy:t,run(s){if(o.current)return;let a=o.current=new AbortController;n(!0),s(a.signal).catch(i=>a.signal.aborted||e(i)).finally(()=>r(a))},cancel(){o.current?.abort(),r(o.current)}}}function H({task:e,class:t,label:n,unavailable:o,children:r}){let{busy:s,run:a}=jn();return u("button",{type:"button",class:t,"aria-label":n,"aria-busy":s,"aria-disabled":o,onClick:()=>o||a(e),children:r})}function Uc(){let[e,t]=[us.value,f().account];if(e===void 0||un.value||cn.value===String(e))return null;let n=()=>cn.value=String(e);return u("div",{class:"notice row spread",children:[u("p",{children:[e===20?t.signedOut:f().errors.reasons[e]," ",e===20&&u("a",{href:"/account",children:t.signIn})]}),e===20&&u("button",{onClick:n,children:f().common.close}),e===28&&u(H,{task:async()=>await Je(t.giveUp,t.giveUpText,t.giveUp)&&n(),children:t.giveUp})]})}var Ts=new WeakMap,Bc=R(0),Fc=new Map;function Is(e){Ts.set(e,performance.now());let t=pn(e);t&&(clearTimeout(Fc.get(e.id)),Fc.set(e.id,setTimeout(()=>Bc.value++,t+50)))}function Ns(e){return(Ts.get(e)??1/0)<lt.value}function pn(e){let t=e.state===2&&e.arena?.timeLeft;if(!t)return 0;Bc.value;let n=Ns(e)?lt.value:performance.now();return Math.max(0,ie(t)-(n-(Ts.get(e)??n)))}function zc(e){return e.state===2&&!!e.arena&&!pn(e)}var Jf=300,Cs=R({session:"",contests:[]}),gt=D(()=>Cs.value.session===K.value?Cs.value.contests:[]);function Fe({contestId:e}){return gt.value.find(({id:t,arena:n})=>n&&t===e)}function As(e){let t=({id:n,arena:o})=>!o&&se.peek().some(({contestId:r})=>r===n);Cs.value={session:K.peek(),contests:e.filter(n=>!t(n))}}function ax(e,t){if(!t)return;let n={...e,yourStanding:t,standings:[]};Is(n),As([n,...gt.peek().filter(({id:o})=>o!==e.id)])}var Vc=R(0);ae(()=>{let[e]=[K.value,mn.value,Vc.value];if(!e)return;let t=new AbortController,n={pageSize:20,includeYourStanding:!0};return Se(Jf).then(()=>X(o=>k.contests.listContests(n,o),t.signal)).then(({contests:o})=>{o.forEach(Is),As(o)},()=>{}),()=>t.abort()});function Hf(e){return!!Fe(e)&&[B.match(e.id),B.contest(e.contestId)].includes(me.value.pathname)}var $c=(e,t)=>e.filter(({id:n})=>!t.some(o=>o.id===n)),dr=[];se.subscribe(e=>{let t=dr;dr=e.filter(({contestId:s})=>s);let[n,o]=[$c(dr,t),$c(t,dr)],r=({contestId:s})=>gt.value.some(({id:a})=>a===s);(!n.every(r)||!o.every(Hf))&&Vc.value++,n.length>0&&As(gt.value)});function gr({game:e,clock:t,bank:n}){return[e,...[t,n?.initial,n?.increment].map(o=>o?ie(o):0)].join("-")}var Ye=R(),Ds=R(!1);function Kc(){Ye.peek()?.abort.abort(),Ye.value=void 0}function jf(e){let{state:t,youPlay:n,yourPause:o,arena:r,yourStanding:s}=e;return t===2&&n&&!o&&!!(r?pn(e):s?.gamesLeft)}var Wc=D(()=>!!Ye.value||gt.value.some(jf));function ht(e){return Os(e)?f().games[e]:{name:Xf(e),howToMove:f().notation.howToMove}}function Xf(e){return e.charAt(0).toUpperCase()+e.slice(1)}function oe(e){return ht(e).name}function vr(e){return f().levels[e]??e}function Yf(e){return f().common.machine(vr(e))}function Qf(e){return e==="(deleted)"}function br(e){return Qf(e)?f().account.deletedPlayer:e}function Zf({player:e,level:t}){return br(e)||Yf(t)}function Me({seats:e},t){let n=e[t-1];return!n||n.kind===3?f().common.openSeat:e.length>1&&e.every(({player:r})=>r&&r===n.player)?f().common.player(t):Zf(n)}function dn(e){let t=e.seats.find(({number:n,kind:o})=>!e.yourSeats.includes(n)&&o!==4);return t?Me(e,t.number):""}function yr(e){let t=f().terms;return[e.rated&&t.rated,e.puzzle&&t.puzzle(vr(e.puzzle.level)),e.retryOf&&t.retry,e.komi&&t.komiOf(e.komi),Ps(e)].filter(Boolean).join(" · ")}var Jc={day:86400,hour:3600,minute:60,second:1},hr=e=>e?ie(e)/1e3:0;function Ps({clock:e,bank:t}){if(t)return`${Pe(hr(t.initial)/60)}+${Pe(hr(t.increment))}`;if(!e)return"";let[n,o]=Object.entries(Jc).find(([,r])=>hr(e)%r===0)??["second",1];return f().terms.perMove((hr(e)/o).toLocaleString(De.value,{style:"unit",unit:n}))}function _r(e){let t=Math.ceil(e/1e3),[n,o,r]=[Math.floor(t/3600),Math.floor(t/60)%60,t%60],s=a=>String(a).padStart(2,"0");return n>=48?`${Math.floor(n/24)} d`:n?`${n}:${s(o)}:${s(r)}`:`${o}:${s(r)}`}function Hc({rating:e,provisional:t}){return`${Math.round(e)}${t?"?":""}`}function Pe(e){return e.toLocaleString(De.value,{maximumFractionDigits:2})}function wx(e){return new Date(e).toLocaleDateString(De.value,{dateStyle:"long"})}function jc(e){let[t,n]=[new Date(e),new Date];return t.toLocaleString(De.value,{hour:"numeric",minute:"2-digit",...t.toDateString()!==n.toDateString()&&{day:"numeric",month:"short"},...t.getFullYear()!==n.getFullYear()&&{year:"numeric"}})}function xx(e){let t=(Date.now()-e)/1e3,[n,o]=Object.entries(Jc).find(([,r])=>t>=r&&r>1)??["second",1/0];return new Intl.RelativeTimeFormat(De.value,{numeric:"auto"}).format(-Math.floor(t/o),n)}function gn(e){return Object.keys(e).filter(t=>e[t]).join(" ")}function Gt(e,t){return F(ct,{typed:{case:"alak",value:{fromSlot:e,toSlot:t}}})}function vt(e){return e?.typed.case==="alak"?{from:e.typed.value.fromSlot??0,to:e.typed.value.toSlot??0}:void 0}function Xn({board:e}){return e.case==="alak"?e.value:F(Oi)}function Ls(e,t){return Xn(e).previews.flatMap(({move:n,effect:o})=>t!==void 0&&n?.fromSlot===t?{from:t,to:n.toSlot??0,removed:o?.removed??[]}:[])}function wr(e,t){let n=e.filter(({seat:o})=>o===t).length;return{captured:e.length-n,lost:n}}function Yn({seat:e}){return u("svg",{class:`piece seat-${e}`,viewBox:"0 0 20 20","aria-hidden":!0,children:[u("circle",{cx:"10",cy:"10",r:"9.3"}),u("path",{d:e===1?"M7 7l6 6M13 7l-6 6":"M6.4 10a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0"})]})}function Xc({position:e}){let{slots:t}=Xn(e);return u("div",{class:"alak-thumbnail",children:t.map(n=>u("span",{children:n>0&&u(Yn,{seat:n})}))})}function Yc({position:e,moveCount:t,lastMove:n,animate:o,pending:r,hint:s,playable:a,onMove:i}){let{slots:c}=Xn(e),l=A(null),[p,g]=U(void 0),[v,m]=U(0),[h,b]=U(void 0),y=A(-1);r&&(y.current=t+1);let w=i&&p?.moveCount===t?p.slot:void 0,S=Ls(e,w),E=C=>i!==void 0&&Ls(e,C).length>0,M=C=>g(E(C)?{slot:C,moveCount:t}:void 0),G=C=>{let N=S.find(({to:Te})=>Te===C);N&&i?.(Gt(N.from,N.to)),M(C)},pe=C=>{let N=[...l.current?.children??[]].findIndex(Te=>C.clientX<Te.getBoundingClientRect().right);h&&S.some(({to:Te})=>Te===N)&&G(N),b(void 0)},ve=C=>{let N={ArrowLeft:v-1,ArrowRight:v+1,Home:0,End:c.length-1}[C.key];if(C.key==="Escape"&&w!==void 0)g(void 0);else{if(N===void 0||C.altKey||C.metaKey)return;l.current?.children[N]?.focus()}C.preventDefault()},[Q,fe,te]=[vt(n?.move),vt(s),vt(r)],ke=o&&n?.effect.case==="alak"?n.effect.value.removed:[],x=te??(o&&y.current!==t?Q:void 0),O=C=>(C===te?.from?0:c[C===te?.to?te.from:C])??0;return u("div",{class:"alak",style:{"--slots":c.length},children:[u("div",{class:"track",children:[u("svg",{class:"arcs",viewBox:`0 0 ${c.length} 1`,preserveAspectRatio:"none","aria-hidden":!0,children:[Q&&!te&&S.length===0&&u(Gs,{...Q,kind:"last"}),S.map(C=>u(Gs,{...C,kind:"option"})),fe&&u(Gs,{...fe,kind:"hint"})]}),u("div",{ref:l,class:"slots",role:"toolbar","aria-label":f().match.board,onKeyDown:ve,onPointerMove:C=>h&&b({...h,by:C.clientX-h.start}),onPointerUp:pe,onPointerCancel:()=>b(void 0),children:c.map((C,N)=>{let Te=S.find(({to:_})=>_===N),{captured:Ee,lost:uo}=wr(Te?.removed??[],e.seatToMove),ca=ke.find(_=>_.slot===N),la=O(N)||(ca?.seat??0),Wr={movable:E(N),destination:Te,threatened:O(N)&&S.some(_=>_.removed.some(ym=>ym.slot===N)),hinted:N===(w===fe?.from?fe?.to:fe?.from),last:N===Q?.from||N===Q?.to,jumps:N===x?.to,removed:ca&&!O(N)};return u("button",{class:gn(Wr),style:{"--jump":x?x.from-N:0,"--drag":`${N===w&&h?.by||0}px`},tabIndex:N===v?0:-1,"aria-label":Te?f().alak.destination(N,Ee,uo):f().alak.slot(N,O(N)),"aria-pressed":Wr.movable?N===w:void 0,onFocus:()=>m(N),onClick:()=>G(N),onPointerDown:_=>{Wr.movable&&(M(N),_.currentTarget.setPointerCapture(_.pointerId),b({start:_.clientX,by:0}))},children:[u("span",{class:"hole",children:[la>0&&u(Yn,{seat:la}),Ee+uo>0&&u("b",{children:[Ee&&`+${Ee}`,uo&&`−${uo}`].filter(Boolean).join(" ")})]}),u("small",{children:N})]},N)})})]}),a&&u("p",{class:"caption",children:i&&(w===void 0?f().alak.choosePiece:f().alak.chooseSlot)})]})}function Gs({from:e,to:t,kind:n}){let o=1-Math.min(1.2,.3+.2*Math.abs(t-e));return u("path",{class:n,d:`M${e+.5} 1C${e+.5} ${o} ${t+.5} ${o} ${t+.5} 1`})}var Qc={Board:Yc,Thumbnail:Xc,SeatMark:Yn,cover:F(it,{board:{case:"alak",value:{slots:[1,1,2,0,2]}}}),lesson:[{position:"xxxx___oooo",move:Gt(0,4)},{position:"_xxoo__oo_x",move:Gt(1,5)},{position:"x_xo_o__xoo",move:Gt(2,4)},{position:"__xxoo__o__",move:Gt(2,6)}],moveTime:450,nameMove:e=>`${vt(e)?.from}→${vt(e)?.to}`,describeMove(e,{seat:t,move:n,effect:o}){let{from:r=0,to:s=0}=vt(n)??{},{captured:a,lost:i}=wr(o.case==="alak"?o.value.removed:[],t);return f().alak.moved(e,r,s,a,i)},describeValue({verdict:e,plies:t,value:n=0}){return e===1?f().alak.wins(t):e===2?f().alak.loses(t):e===3?f().alak.draws:f().alak.estimate(Pe(n))},describeConsequence:({gain:e,loss:t})=>f().alak.consequence(e,t),describeEnd:(e,t)=>f().alak.short(t)};function hn({row:e,column:t}){return F(ct,{typed:{case:"diamantes",value:{row:e,column:t}}})}function bt(e){return e?.typed.case==="diamantes"?e.typed.value:void 0}function Sr({board:e}){return e.case==="diamantes"?e.value.rows:[]}function vn(e,t){return e.row===t?.row&&e.column===t.column}function Rr(e,t){if(!t)return[];let n=e[t.row-1]?.previews[t.column-1]??0;return Array.from({length:9},(r,s)=>({row:t.row+Math.floor(s/3)-1,column:t.column+s%3-1})).filter((r,s)=>n>>s&1)}function Zc(e,t){return t.filter(({column:o})=>o===e.column).map(({row:o})=>o).sort((o,r)=>r-o).reduce((o,r)=>r>=e.row-o?o+1:o,0)}function el(e,{row:t,column:n},o){let r=s=>e[s-1]?.cells[n-1]===0;return r(t)&&!r(t+o.filter(s=>s.column===n).length)}var ed=["0.76 0.14 22","0.8 0.11 245","0.78 0.14 145","0.88 0.14 95","0.76 0.13 305","0.8 0.02 240","0.78 0.14 58","0.86 0.09 350"];function Er({value:e,class:t="",drop:n=0}){let o=ed[e-1]??`${e%2?.76:.86} 0.11 ${e*47}`;return u("span",{class:`gem ${t}`,style:{"--color":o,"--drop":n},children:e})}function tl({position:e}){let t=Sr(e);return u("div",{class:"gems",style:{"--size":t.length},children:t.flatMap(({cells:n})=>n.map(o=>u("div",{class:"cell",children:o>0&&u(Er,{value:o})})))})}var Mr=22,td=24,nl=40;function ol(e,t){let n=A(null),[o,r]=U({width:0,left:0,top:0});rt(()=>{let p=n.current;if(!p)return;let g=()=>r({width:p.offsetWidth,left:p.scrollLeft,top:p.scrollTop}),v=new ResizeObserver(g);return v.observe(p),p.addEventListener("scroll",g),g(),()=>v.disconnect()},[]);let s=(o.width-Mr-6)/e,a=o.width>0&&s<td,i=a?nl:Math.max(s,1);rt(()=>n.current?.scrollTo(0,a?e*nl:0),[a,e]);let c=(p,g)=>{let v=Math.max(1,Math.floor(p/i)-1),m=Math.min(e,Math.ceil((p+o.width)/i)+2),h=Array.from({length:m-v+1},(b,y)=>v+y);return g<v?[g,...h]:g>m?[...h,g]:h},l=({row:p,column:g},v=!1)=>{let m=n.current;if(!m||!a)return;let h=(b,y,w)=>{let[S,E]=[Mr+b*i-w,(b-1)*i];return v?(S+E)/2:Math.min(E,Math.max(S,y))};m.scrollTo(h(g,m.scrollLeft,m.clientWidth),h(p,m.scrollTop,m.clientHeight))};return{ref:n,cellSize:i,scrolls:a,rows:c(o.top,t.row),columns:c(o.left,t.column),reveal:l}}var nd={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1],PageUp:[-10,0],PageDown:[10,0],Home:[0,-1/0],End:[0,1/0]};function rl({position:e,moveCount:t,lastMove:n,animate:o,pending:r,hint:s,playable:a,onMove:i}){let c=Sr(e),l=c.length,p=vo(),[g,v]=U({row:l,column:1,moveCount:t}),m=ol(l,g),h=A(!1),b=({row:x,column:O},C)=>v({row:x,column:O,by:C,moveCount:t}),y=i&&g.by&&(g.by!=="touch"||g.moveCount===t)?g:void 0,w=bt(s),S=Rr(c,bt(r)??y),E=n?.effect.case==="diamantes"?n.effect.value.removed:[],M=bt(n?.move),G=w??(a?void 0:M);L(()=>G&&m.reveal(G,!0),[G?.row,G?.column,m.scrolls]);let pe=x=>Rr(c,x).length>0&&i?.(hn(x)),ve=(x,O)=>{h.current&&!vn(x,y)?b(x,"touch"):(h.current||O.detail<2)&&pe(x)},Q=x=>{let O=nd[x.key],C=N=>Math.min(l,Math.max(1,N));if(!(x.altKey||x.metaKey)){if(O){let N={row:C(g.row+O[0]),column:C(g.column+O[1])};b(N,"keyboard"),m.reveal(N)}else{if(x.key!=="Enter"&&x.key!==" ")return;y?pe(y):b(g,"keyboard")}x.preventDefault()}},fe=(x,{pointerType:O,type:C})=>{O!=="mouse"||g.by==="keyboard"&&C==="pointerenter"||(g.by!=="mouse"||!vn(x,g))&&b(x,"mouse")},te=({row:x,column:O})=>`${p}-${x}-${O}`,ke=x=>{let O=c[x.row-1]?.cells[x.column-1]??0,C=o&&O?Zc(x,E):0,N=el(c,x,E),Te={cursor:vn(x,g),taken:S.some(Ee=>vn(Ee,x)),hinted:vn(x,w),emptied:N};return u("div",{id:te(x),role:"gridcell",class:`cell ${gn(Te)}`,style:{"--column":x.column-1},"data-taken":N?E[0]?.value:void 0,"aria-colindex":x.column,"aria-label":f().diamantes.cell(x.row,x.column,O,Rr(c,x).length),onClick:Ee=>ve(x,Ee),onPointerEnter:Ee=>fe(x,Ee),onPointerMove:Ee=>fe(x,Ee),children:O>0&&u(Er,{value:O,drop:C,class:C?"falls":""},C&&t)},x.column)};return u("div",{class:"diamantes",style:{"--cell":`${m.cellSize}px`,"--size":l,"--margin":`${Mr}px`},children:[u("div",{ref:m.ref,class:m.scrolls?"viewport scrolls":"viewport",children:[u("div",{class:"labels across","aria-hidden":!0,children:m.columns.map(x=>u("span",{class:gn({last:x===M?.column}),style:{"--index":x-1},children:x},x))}),u("div",{class:"labels down","aria-hidden":!0,children:m.rows.map(x=>u("span",{class:gn({last:x===M?.row}),style:{"--index":x-1},children:x},x))}),u("div",{role:"grid",tabIndex:0,class:r?"pending":i?"movable":void 0,"aria-label":f().match.board,"aria-rowcount":l,"aria-colcount":l,"aria-activedescendant":te(g),onKeyDown:Q,onPointerDown:x=>h.current=x.pointerType!=="mouse",onPointerLeave:()=>g.by==="mouse"&&b(g),onKeyUp:x=>x.key==="Tab"&&b(g,"keyboard"),onBlur:()=>b(g),children:[m.rows.map(x=>u("div",{role:"row","aria-rowindex":x,style:{"--row":x-1},children:m.columns.map(O=>ke({row:x,column:O}))},x)),o&&u("div",{"aria-hidden":!0,children:E.map(({row:x,column:O,value:C})=>u("div",{class:"cell removed",style:{"--row":x-1,"--column":O-1},children:u(Er,{value:C})}))},`removed ${t}`)]})]}),a&&u("p",{class:"caption",children:[u("span",{children:y&&S.length>0&&f().diamantes.wouldTake(S.length,y.by==="touch")}),m.scrolls&&M&&u("button",{class:"link",onClick:()=>m.reveal(M,!0),children:f().diamantes.showLastMove})]})]})}var od=[[0,0,3,0,0],[2,0,3,0,1],[4,1,5,2,1],[4,4,2,2,3],[1,4,5,3,5]],sl={Board:rl,Thumbnail:tl,cover:F(it,{board:{case:"diamantes",value:{rows:od.map(e=>({cells:e}))}}}),lesson:[{position:"1,3,4,1/4,1,3,4/3,2,2,1/1,4,2,3",move:hn({row:3,column:2})},{position:"4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3",move:hn({row:2,column:2})},{position:"0,0,0,0/0,0,0,0/0,3,0,0/3,3,3,0:1:5:7",move:hn({row:4,column:2})}],moveTime:450,nameMove:e=>`${bt(e)?.row},${bt(e)?.column}`,describeMove(e,{move:t,effect:n}){let o=n.case==="diamantes"?n.value.removed:[],{row:r=0,column:s=0}=bt(t)??{};return f().diamantes.took(e,o.length,o[0]?.value??0,r,s)},describeValue:({value:e=0,verdict:t})=>f().diamantes.margin(Math.round(e),t!==0),describeConsequence:({gain:e,replyGain:t})=>f().diamantes.consequence(e,t),describeEnd:({points:e},t,n=0)=>f().diamantes.finalScore(Math.max(...e),Math.min(...e),n)};var Qn="button, a, input, select, label";var al=new WeakMap;function kr(e,t=350){clearTimeout(al.get(e)),e.toggleAttribute("data-held",!0),al.set(e,setTimeout(()=>e.removeAttribute("data-held"),t))}function Tr(...e){let t=scrollY;for(let n of e)n?.scrollIntoView({block:"nearest"});scrollY!==t&&kr(document.body)}function rd(e){for(let t of e.flatMap(({addedNodes:n})=>[...n]))if(t instanceof Element)for(let n of t.matches(Qn)?[t]:t.querySelectorAll(Qn))kr(n)}var sd=12,ul=new WeakMap;function il(){return[...document.querySelectorAll(Qn)].filter(e=>{let{x:t,y:n}=e.getBoundingClientRect(),[o,r]=[ul.get(e),n+scrollY];return ul.set(e,{x:t,y:n,pageY:r}),o&&Math.hypot(t-o.x,Math.min(Math.abs(n-o.y),Math.abs(r-o.pageY)))>sd})}var Qe;function ad(){let e=Qe?Qe.time+500-performance.now():0;if(!Qe||e<=0)return;let t=document.elementFromPoint(Qe.x,Qe.y)?.closest(Qn);t&&(t!==Qe.control||t.textContent!==Qe.text)&&kr(t,e)}function ud({target:e,detail:t,clientX:n,clientY:o}){if(!t||!(e instanceof Element))return;let r=e.closest(Qn)??e;Qe={x:n,y:o,time:performance.now(),control:r,text:r.textContent},yt=void 0}function id(e){e.detail>1&&e.target instanceof Node&&Qe?.control.contains(e.target)===!1&&e.preventDefault()}var yt;function cd(e){let[t,n]=[e.key==="Enter"||e.key===" ",performance.now()];yt?.presses===t&&(e.repeat||n-yt.last<500)?yt.last=n:yt={presses:t,start:n,last:n,target:e.target},!(!t||yt.target===e.target)&&(e.preventDefault(),e.stopImmediatePropagation())}function Ir(e){return yt!==void 0&&yt.start<e}function cl(){new MutationObserver(t=>{rd(t);for(let n of il())kr(n);ad()}).observe(document.body,{childList:!0,characterData:!0,subtree:!0}),addEventListener("pointerdown",il,!0),addEventListener("mousedown",id,!0),addEventListener("click",ud,!0),addEventListener("keydown",cd,!0)}function ll(e,t){let n=A(t);n.current=t,rt(()=>{let o=performance.now(),r=0,s=a=>{a.repeat||(r=performance.now());let i=a.target instanceof Element&&a.target.closest("input, select"),c=document.querySelector("dialog[open]")?.contains(e.current)===!1;if(c&&a.key!=="Escape"&&(o=performance.now()),a.defaultPrevented||a.altKey||a.ctrlKey||a.metaKey||i||c)return;(Ir(o)||a.repeat&&r<=o?a.key.startsWith("Arrow"):n.current(a))&&a.preventDefault()};return addEventListener("keydown",s),()=>removeEventListener("keydown",s)},[e])}var Nr=[{direction:3,name:"left",keys:["ARROWLEFT","A","H"]},{direction:1,name:"up",keys:["ARROWUP","W","K"]},{direction:2,name:"down",keys:["ARROWDOWN","S","J"]},{direction:4,name:"right",keys:["ARROWRIGHT","D","L"]}];function md({key:e,code:t}){let n=o=>Nr.find(({keys:r})=>r.some(s=>s===o));return n(e.toUpperCase())??n(t.replace("Key",""))}function qt(e){return F(ct,{typed:{case:"g2048",value:{direction:e}}})}function Zn(e){return e?.typed.case==="g2048"?e.typed.value.direction:0}function Ar(e){return f().g2048.directions[Nr.find(t=>t.direction===e)?.name??"up"]}function eo({board:e}){return e.case==="g2048"?e.value:F(Li)}function qs(e,t){return eo(e).previews.find(({direction:n})=>n===Zn(t))}function ml({position:e,moveCount:t,lastMove:n,animate:o,pending:r,hint:s,playable:a,onMove:i}){let c=A(null),l=A(!1);l.current||=a,ll(c,y=>{let w=md(y);return w&&i?.(qt(w.direction)),l.current&&w!==void 0});let p=dd(y=>i?.(qt(y))),{rows:g}=eo(e),v=o&&n?.effect.case==="g2048"?n.effect.value:void 0,m=qs(e,r),h=m?.slides??v?.slides??[],b=Nr.find(({direction:y})=>y===Zn(s));return u("div",{ref:c,class:l.current?"g2048 played":"g2048",role:"group","aria-label":f().match.board,tabIndex:l.current?0:void 0,...a&&p,children:[u("div",{class:"tiles","aria-hidden":!0,children:[u(fl,{}),h.length>0?u("div",{children:[u(pd,{slides:h}),!m&&v?.appeared&&u(Cr,{...v.appeared,motion:"appears"})]},m?t+1:t):u(dl,{position:e}),b&&u("span",{class:`pointer ${b.name}`,children:u(W,{name:b.name})})]}),u("table",{class:"visually-hidden",children:u("tbody",{children:g.map(({cells:y})=>u("tr",{children:y.map(w=>u("td",{children:w||f().match.emptyCell}))}))})}),a&&u("div",{class:"pad",children:Nr.map(({direction:y,name:w})=>u("button",{"aria-label":f().g2048.push(Ar(y)),onClick:()=>i?.(qt(y)),children:u(W,{name:w})}))})]})}function pl({position:e}){return u("div",{class:"tiles",children:[u(fl,{}),u(dl,{position:e})]})}function fl(){return Array.from({length:16},()=>u("i",{}))}function dl({position:e}){return eo(e).rows.flatMap(({cells:t},n)=>t.map((o,r)=>o>0&&u(Cr,{row:n+1,column:r+1,value:o})))}function pd({slides:e}){let t=new Map;return[...e.map(({source:o,destination:r})=>{if(!o||!r)return null;let s=o.value!==r.value;return s&&t.set(`${r.row},${r.column}`,u(Cr,{...r,motion:"merges"})),u(Cr,{...r,value:o.value,from:o,motion:s?"slides absorbed":"slides"})}),...t.values()]}function Cr({row:e,column:t,value:n,from:o={row:e,column:t},motion:r=""}){return u("div",{class:`tile ${r}`,"data-value":n,"data-digits":String(n).length,style:{"--row":e-1,"--column":t-1,"--from-row":o.row-1,"--from-column":o.column-1},children:n})}var fd=16;function dd(e){let t=A(void 0);return{onPointerDown(n){n.currentTarget.blur();let o=n.target instanceof Element&&n.target.closest("button");t.current=n.isPrimary&&!o?n:void 0},onPointerMove(n){if(t.current?.pointerId!==n.pointerId||!n.buttons)return;let[o,r]=[n.clientX-t.current.clientX,n.clientY-t.current.clientY];Math.hypot(o,r)<fd||(t.current=void 0,Math.abs(o)>Math.abs(r)?e(o>0?4:3):e(r>0?2:1))}}}function gl(e){return F(it,{board:{case:"g2048",value:{rows:e.map(t=>({cells:t}))}}})}function hl({kind:e,amount:t}){let n=f().g2048.drawbacks;return{1:n.risk,2:()=>n.win,3:n.corner,4:n.room,5:n.merge,6:n.pair,7:n.trap,8:n.order}[e]?.(t)??n.fills}var Dr={Board:ml,Thumbnail:pl,cover:gl([[0,0,2,0],[4,0,0,2],[8,16,32,4],[2048,512,128,64]]),lesson:[{position:"0,0,0,0/0,0,2,0/0,0,0,0/0,0,0,4",move:qt(3)},{position:"0,2,0,0/0,0,0,0/0,2,0,4/0,8,0,4",move:qt(2)},{position:"0,0,0,0/0,0,0,2/4,8,2,0/1024,1024,16,4",move:qt(3)}],moveTime:0,allows:(e,t)=>qs(e,t)!==void 0,nameMove:e=>Ar(Zn(e)),describeMove(e,{move:t,effect:n}){let{slides:o=[],appeared:r}=n.case==="g2048"?n.value:{},a=o.filter(({source:c,destination:l})=>c?.value!==l?.value).filter((c,l)=>l%2===0).map(({destination:c})=>c?.value??0),i=f().g2048;return[i.pushed(Ar(Zn(t))),a.length>0&&i.made(a.join(", ")),r&&i.appeared(r.value,r.row,r.column)].filter(Boolean).join(" ")},describeValue:({value:e=0})=>f().g2048.survival(Math.round(e)),describeDrawback:hl,describeConsequence:({gain:e})=>e?f().g2048.scores(e):"",describeEnd:(e,t)=>t?f().g2048.full:f().g2048.reached(eo(e).target)},vl={...Dr,describeDrawback:e=>e.kind===1?f().g2048.drawbacks.noRoom:hl(e),describeEnd:(e,t)=>t?f().g2048.noRoom:Dr.describeEnd(e,t),cover:gl([[256,128,64,32],[0,4,8,16],[0,0,0,2],[0,0,0,2]])};var gd=400;function ue(e,t,n){let[o,r]=U({key:e}),s=A({load:t,reload:()=>{}});s.current.load=t,L(()=>{let i=new AbortController,{signal:c}=i,l=!1,p=!1,g=async m=>{p=!1;try{let h=await s.current.load(m);c.aborted||r({key:e,value:h})}catch(h){if(c.aborted)return;throw r(b=>({key:e,error:h,value:b.key===e&&Vn(h)?b.value:void 0})),h}},v=async()=>{if(p=!0,!l){for(l=!0;p&&!c.aborted;await Se(gd))await X(g,c).catch(()=>{});l=!1}};return s.current.reload=()=>{v()},()=>i.abort()},[e]);let a=K.value;return L(()=>s.current.reload(),[e,n,a]),{...o.key===e?o:{},reload:()=>s.current.reload()}}function Us(e,t,n){let[o,r]=U({key:e,pages:1}),s=o.key===e?o.pages:1,a=async g=>{let[v,m]=await t("",g);for(let h=1;h<s&&m;h++){let[b,y]=await t(m,g);[v,m]=[v.concat(b),y]}return{items:v,next:m}},i=st(()=>[n,s],[n,s]),{value:c,error:l,reload:p}=ue(e,a,i);return{value:c?.items,error:l,reload:p,more:c?.next?()=>r({key:e,pages:s+1}):void 0}}function Ze(){return u("p",{class:"loading",role:"status",children:f().common.loading})}function Ut({error:e,reload:t}){return u("div",{class:"failed",children:[u("p",{class:"error",role:"alert",children:mt(e)}),u("button",{onClick:t,children:f().common.retry})]})}function et({data:e,children:t}){return e.value!==void 0?u(V,{children:t(e.value)}):e.error===void 0?u(Ze,{}):u(Ut,{error:e.error,reload:e.reload})}function Fs({data:e,empty:t,children:n}){return u(et,{data:e,children:o=>u(V,{children:[o.length>0?n(o):u("p",{class:"empty",children:t}),e.more&&u("button",{onClick:e.more,children:f().common.more})]})})}function bl({game:e,position:t,hint:n,playable:o,onMove:r}){let s=A(null),a=i=>{s.current?.focus({preventScroll:!0}),r?.(i)};return u("div",{class:"notation",ref:s,role:"group","aria-label":f().notation.board,tabIndex:o?0:void 0,children:[u("code",{children:t.notation}),o&&u("div",{class:"row",children:r&&u(hd,{game:e,position:t.notation,hint:n,onMove:a})})]})}function hd({game:e,position:t,hint:n,onMove:o}){let r=ue(t,s=>k.rules.listMoves({game:e,position:t},s));return u(et,{data:r,children:({moves:s})=>s.map(a=>u("button",{class:a.notation===n?.notation?"primary":"",onClick:()=>o(a),children:a.notation},a.notation))})}function yl(){return u("svg",{class:"notation-cover",viewBox:"0 0 10 10",children:u("path",{d:"M2 3h6M2 5h6M2 7h3"})})}var _l={Board:bl,Thumbnail:yl,cover:F(it),lesson:[],moveTime:450,nameMove:e=>e.notation,describeMove:(e,{move:t})=>f().notation.moved(e,t?.notation??""),describeValue({verdict:e,value:t=0}){let{wins:n,loses:o,draws:r,worth:s}=f().notation,a={1:n,2:o,3:r};return e===0?s(Pe(t)):a[e]},describeConsequence:()=>"",describeEnd:()=>f().notation.playedOut};var wl={"2048-random":Dr,diamantes:sl,alak:Qc,2048:vl},xl=["2048-random","diamantes","alak","2048"];function Os(e){return Object.hasOwn(wl,e)}function $(e){return Os(e)?wl[e]:_l}var Sl;function Rl({id:e}){return[...xl,e].indexOf(e)}function Or(){return{...ue("games",async t=>{Sl??=(await k.rules.listGames({},t)).games.sort((n,o)=>Rl(n)-Rl(o))}),value:Sl}}function Pr(e){return e.seatToMove?e.yourTurn&&e.yourSeats.length===1?f().match.yourTurn:f().match.turnOf(Me(e,e.seatToMove)):f().result.over}function to({declinedDrawSeat:e,yourSeats:t}){return e>0&&!t.includes(e)}function Ft(e){let t=f().match,{drawOfferSeat:n,declinedDrawSeat:o}=e;return e.yourTurn&&n===e.seatToMove?t.moveToOffer:e.yourSeats.length===1&&e.yourSeats.includes(n)?t.youOffered:n?t.drawOffered(Me(e,n)):to(e)?t.drawDeclined(Me(e,o)):""}function bn(e,t){return t?$(e.game).describeMove(Me(e,t.seat),t):""}function tt(e){let{results:t=[],reason:n=0}=e.outcome??{},o=f().result,r=v=>t.includes(v)?Me(e,t.indexOf(v)+1):"",[s,a]=[r(1),r(2)],i=e.yourSeats.length===1?t[(e.yourSeats[0]??0)-1]:void 0,c=e.seats[e.endedBy-1];if(n===7)return vd(e,c);if(n===8&&e.contestId)return{headline:o.stopped,detail:o.contestStopped};let l=s?o.winner(s):o.over;t.length===0?l=o.abandoned:t.includes(3)?l=o.draw:i&&e.puzzle?l=i===1?o.solved:o.notSolved:i===1?l=o.won:i===2&&s&&(l=o.lost);let p=i===2;if(n===2&&e.contestId&&!c&&e.seats.every(({kind:v})=>v!==5))return p?{headline:o.forfeited,detail:o.you.outOfContest}:{headline:l,detail:o.outOfContest(a)};if(p&&n===2)return{headline:l,detail:o.you.resigned};if(p&&n===3)return{headline:l,detail:o.you.timedOut};let g=n===1&&e.position;return{headline:l,detail:g?$(e.game).describeEnd(g,a,e.komi):o.reasons[n](a)}}function vd({rematchOf:e},t){let n=f().result,o=t?.player===ye.value;return t?.kind===4?{headline:n.declined,detail:o?n.you.declined:n.declinedBy(br(t.player),e!=="")}:{headline:n.cancelled,detail:o?n.you.withdrew:t?n.withdrawnBy(br(t.player)):""}}function Bs(e,t){let n=$(e);return[t.consequence&&n.describeConsequence(t.consequence),n.describeValue(t)].filter(Boolean).join("; ")}function bd({mistake:e}){return{0:"",1:"?",2:"??"}[e]}function DR(e,t){let{played:n,best:o}=t;if(!n?.move||!o?.move)return"";let r=f().replay,{nameMove:s,describeValue:a}=$(e.game),i=`${s(n.move)} ${bd(t)}`.trim(),c=t.mistake?r.better(s(o.move),Bs(e.game,o)):"";return[r.thenPlayed(Me(e,t.seat),i,a(n)),yd(e,t),c].filter(Boolean).join(" ")}function yd(e,{mistake:t,played:n}){return t&&n?.drawback&&$(e.game).describeDrawback?.(n.drawback)||""}function zs({matches:e}){return u("ul",{class:"links matches",children:e.map(t=>{let n=$(t.game),o=t.invited||t.yourSeats.length===0&&t.seats.some(({kind:s})=>s===3),r=t.state!==3&&(t.yourTurn||o);return u("li",{children:u("a",{href:B.match(t.id),children:[u("span",{class:"thumbnail","aria-hidden":!0,children:u(n.Thumbnail,{position:n.cover})}),u("span",{class:"text",children:[u("b",{children:_d(t)}),u("small",{children:$s(oe(t.game),t.contestId&&f().lists.contest,yr(t))}),u("small",{children:wd(t)})]}),u("span",{class:r?"tag accent":"tag",children:xd(t,o)})]})},t.id)})})}var $s=(...e)=>e.filter(Boolean).join(" · ");function _d(e){let[t]=e.seats.length===1?e.points:[],n=e.seats.map(({number:o})=>Me(e,o)).join(" – ");return $s(n,t!==void 0&&f().lists.points(Pe(t)))}function wd({points:e,moveCount:t,outcome:n,puzzle:o,updateTime:r}){let s=e.length>1&&!o&&!!n?.results.length;return $s(s&&e.map(Pe).join("–"),t>0&&f().lists.moves(t),r&&jc(Qt(r)))}function xd(e,t){let n=f().lists;return e.state===3?tt(e).headline:e.state===1?e.invited?n.invited:t?n.join:n.waiting:e.yourTurn?f().match.yourTurn:e.yourSeats.length>0?n.theirTurn:n.watch}function Ml({label:e,submit:t,explainError:n,buttonClass:o="primary",children:r}){let[s,a]=U(void 0),{busy:i,run:c}=jn(a);return u("form",{method:"post",onSubmit:l=>{l.preventDefault();let p=l.currentTarget;a(void 0);for(let v of p.querySelectorAll("input"))v.required&&v.name!=="password"&&!v.value.trim()&&(v.value="");if(!p.reportValidity())return;let g=new FormData(p);c(v=>t(g,v))},children:[r,s!==void 0&&u("p",{role:"alert",class:"error",children:n?.(s)??mt(s)}),u("button",{class:o,"aria-busy":i,children:e})]})}function Vs(e,t){let n=e.get(t);return typeof n=="string"?n.trim():""}function Ks({label:e,help:t,children:n}){return u("label",{class:"field",children:[u("span",{children:e}),n,t&&u("small",{children:t})]})}function kl({legend:e,name:t,options:n,value:o,onChange:r,hideLegend:s}){return u("fieldset",{class:"choice",children:[u("legend",{class:s?"visually-hidden":void 0,children:e}),n.map(([a,i])=>u("label",{children:[u("input",{type:"radio",name:t,value:a,checked:a===o,onChange:()=>r(a)}),u("span",{children:i})]},a))]})}function XR({name:e,label:t,value:n="on",help:o,checked:r,onChange:s}){return u("label",{class:"checkbox",children:[u("input",{type:"checkbox",name:e,value:n,checked:r,onChange:a=>s?.(a.currentTarget.checked)}),u("span",{children:[t,o&&u("small",{children:o})]})]})}var Sd=()=>X(e=>k.server.getServer({},e)).catch(()=>{});function Re(e){let t=R({}),n;return o=>{n??=e().catch(()=>Sd().then(e)).then(a=>t.value={Component:a},a=>t.value={error:a});let{Component:r,error:s}=t.value;return r?u(r,{...o}):s===void 0?u(Ze,{}):u(Ut,{error:s,reload:()=>location.reload()})}}var Ws=Re(async()=>(await import("./6M62S6RE.js")).SignInForms);function Js({label:e,then:t,onSwitch:n}){let[o,r]=U(!1),[s,a]=U(""),i=()=>{r(!o),n?.(!o)};return u("div",{class:"name-form",children:[o?u(Ws,{name:s,then:t}):u(Rd,{label:e,then:t,onName:a}),!K.value&&u("button",{class:"link",onClick:i,children:o?f().account.chooseName:f().account.haveName})]})}function Rd({label:e,then:t,onName:n}){let o=ue("server",s=>k.server.getServer({},s)).value?.inviteRequired;return u(Ml,{label:e,submit:async(s,a)=>{await hc(Vs(s,"name"),Vs(s,"code")||Ot.value,a),await t?.(a)},children:[!K.value&&u(Ks,{label:f().account.name,help:f().account.nameHelp,children:u("input",{name:"name",required:!0,autocomplete:"nickname",autocapitalize:"none",spellcheck:!1,onInput:s=>n?.(s.currentTarget.value)})}),!K.value&&o&&u(Ks,{label:f().account.inviteCode,children:u("input",{name:"code",required:!0,defaultValue:Ot.value,autocomplete:"off",autocapitalize:"none",spellcheck:!1})})]})}async function Tl(){if(K.peek())return!0;let e=R(!1);return Jn(u(()=>u(V,{children:e.value?f().account.signIn:f().account.chooseName}),{}),n=>u(Js,{label:f().common.continue,then:n,onSwitch:o=>e.value=o}))}var Ed=900;function yn(e){let t=A({moveCount:e.moveCount,animate:!1}),[,n]=U({});e.moveCount!==t.current.moveCount&&(t.current={moveCount:e.moveCount,animate:e.moveCount>t.current.moveCount}),L(()=>{let s=t.current,a=setTimeout(()=>{s.animate=!1,n({})},Ed);return()=>clearTimeout(a)},[e.moveCount]);let o=$(e.game),r=Md();return u("div",{class:"board",onKeyDownCapture:o.allows?void 0:r,children:u(o.Board,{...e,animate:t.current.animate})})}function Md(){let e=A(0);return t=>{if(t.key!=="Enter"&&t.key!==" "||!(t.target instanceof Element))return;let n=document.getElementById(t.target.getAttribute("aria-activedescendant")??"")??t.target;(Ir(e.current)||kd(n))&&(t.preventDefault(),t.stopPropagation()),e.current=performance.now()}}function kd(e){let t=e.getBoundingClientRect();e.scrollIntoView({block:"nearest",inline:"nearest"});let{x:n,y:o,width:r,height:s}=e.getBoundingClientRect();return Math.abs(n-t.x)>r/2||Math.abs(o-t.y)>s/2}function Il({game:e,onEnd:t}){return u("div",{class:"lesson",children:[u(et,{data:Or(),children:n=>n.find(({id:o})=>o===e)?.rules.split(`

`).map(o=>u("p",{lang:"en",children:o}))}),u("div",{class:"row",children:u("button",{class:"primary",onClick:t,children:f().lesson.done})})]})}var Hs=Z("learnt");function Lr(e){return Hs.value.split(" ").includes(e)}function Td(e){Lr(e)||(Hs.value=`${Hs.value} ${e}`.trim())}function js(e){return Jn(f().lesson.title(ht(e).name),t=>u(Xs,{game:e,onEnd:t}))}async function Nl(e){return Lr(e)||js(e)}function Xs({game:e,onEnd:t}){let n=()=>{Td(e),t?.()};return $(e).lesson.length>0?u(Id,{game:e,onEnd:n}):u(Il,{game:e,onEnd:n})}function Id({game:e,onEnd:t}){let n=$(e).lesson,o=ue(e,S=>{let E=(M,G)=>k.rules.applyMoves({game:e,position:M,moves:G,seed:1n,includePreviews:!0},S);return Promise.all(n.map(({position:M,move:G})=>Promise.all([E(M,[]),E(M,[G])])))}),[{index:r,stage:s},a]=U({index:0,stage:"ask"}),i=s==="made",c=f().lesson,l=ht(e).lesson??[],[p,g]=l[r]??[],v=n[r]?.move,m=A(null),h=o.value!==void 0;L(()=>{if(r===0&&!i&&!m.current?.closest("dialog"))return;(m.current?.querySelector(i?".primary":"[tabindex='0']")??m.current)?.focus({preventScroll:!0})},[r,i,h]);let b=r===n.length-1,y=b?t:()=>a({index:r+1,stage:"ask"}),w=S=>a({index:r,stage:v&&z0(ct,S,v)?"made":"wrong"});return u("div",{class:"lesson guided","data-game":e,ref:m,tabIndex:-1,children:[u("div",{class:"instruction",children:[u("p",{role:"status",children:i?g:p}),l.flat().map(S=>u("p",{"data-room":S}))]}),u(et,{data:o,children:S=>{let{position:E,lastMove:M}=S[r]?.[+i]??{},G=i?{}:{hint:v,onMove:w};return E&&u(yn,{game:e,position:E,lastMove:M,moveCount:+i,playable:!0,...G},r)}}),u("div",{class:"steps",children:[u("button",{class:"plain",onClick:t,children:c.skip}),u("p",{role:"status",class:"muted small",children:s==="wrong"?u("b",{children:c.wrong}):c.step(r+1,n.length)}),u("button",{class:"primary","aria-disabled":!i,onClick:()=>i&&y(),children:b?c.done:c.next})]})]})}async function Bt(e,t,n){if(!await Tl())return;let o=Ke(),{match:r}=await X(s=>e(o,s),t,n);r&&Ct(B.match(r.id))}async function Gr(e,t,n){await Nl(e)&&await Bt(t,n)}function qr(e,t){return Bt((n,o)=>k.pairing.rematch({matchId:e,requestId:n},o),t)}var Cl=Z("passwordDeclinedBy");function Al(){let[e,t]=[he.value,f().account];return!Lt.value.some(({rated:o,contestId:r,outcome:s})=>(o||r)&&s?.results.length)||!e||e.hasPassword||e.shared||Cl.value===e.name?null:u("div",{class:"notice row spread",children:[u("p",{children:[t.suggestion," ",u("a",{href:"/account",children:t.setPassword})]}),u("button",{onClick:()=>Cl.value=e.name,children:t.noThanks})]})}function Dl({title:e,game:t}){return e||f().contests.untitled(oe(t))}function Cd({entrantCount:e},{rank:t,points:n}){return f().contests.news.place(t,e,Pe(n))}var Ol="?back";function Pl(e,t){let n=f().contests.news,{id:o,state:r,stopped:s,yourWithdrawal:a,arena:i}=e,c=r===3,l=i&&a===1?"":n.out[a];if(e.youPlay&&s&&!e.decidedCount)return{key:`${o} over`,what:n.stopped,next:n.noResult};if(!t)return a===2?{key:`${o} out`,what:l,next:n.noReturn}:void 0;if(r===1)return;let p=Cd(e,t),g=n.finished(p);if(l)return{key:`${o} out`,what:l,next:c?g:i?n.pointsStand:n.forfeits};if(c)return{key:`${o} over`,what:s?n.stopped:n.over,next:g};if(i){if(e.yourPause!==2)return;let m=!zc(e);return{key:`${o} ${t.losses} lost`,what:n.missed,next:m?n.pressToReturn:n.timeUp,mayReturn:m}}let v=t.gamesLeft;return{key:`${o} ${v} left`,what:v?n.left(v):n.allPlayed,next:v?n.starts:n.soFar(p)}}function Ys({lastResultTime:e,createTime:t}){return Qt(e??t)}function Ad(e){let{id:t,state:n,yourStanding:o,yourWithdrawal:r,arena:s}=e,a=n===3&&Date.now()-Ys(e)>12096e5,i=(s||r!==1)&&!a&&Pl(e,o);if(!i)return[];let[c,l,p]=[i.key,`${i.what} ${i.next}`,B.contest(t)];if(i.mayReturn)return{key:c,text:l,path:p+Ol};let g=Dl(e).replace(/^(.{24}).{2,}/u,"$1…");return{key:c,text:`${g}: ${l}`,path:p}}var Ll=D(()=>gt.value.toSorted((e,t)=>Ys(t)-Ys(e)).flatMap(Ad));var ta=e=>me.value.pathname.toLowerCase()===e.split("?")[0];function na({seats:e,yourSeats:t}){return e.some(({number:n,player:o})=>o&&!t.includes(n))}function oa(e){return e.invited||e.yourTurn&&(na(e)||e.timeLeft!==void 0)}function Dd(e){let t=f().notifications,[n,o]=[oe(e.game),dn(e)],r=e.invited?(e.rematchOf?t.rematch:t.invited)(n,o):`${t.yourTurn(n,o,e.timeLeft!==void 0)} ${Ft(e)}`.trim();return{key:`${e.id} ${e.sequence}`,text:r,path:B.match(e.id)}}var Gl=({timeLeft:e})=>e?ie(e):Number.MAX_SAFE_INTEGER,nt=D(()=>se.value.filter(e=>oa(e)&&!ta(B.match(e.id))).sort((e,t)=>Gl(e)-Gl(t)).map(Dd));function Od(e){let t=e.moveCount===0&&(na(e)||e.contestId);if(e.state!==2||e.yourTurn||!(t||to(e)))return[];let n=`${Ft(e)} ${f().notifications.underWay(oe(e.game),dn(e))}`.trim();return{key:`${e.id}/${e.yourSeats.join()} ${e.moveCount}`,text:n,path:B.match(e.id)}}function Pd(e){let t=e.outcome?.reason,n=e.seats[e.endedBy-1];return Date.now()-Pt(e)>12096e5||e.yourSeats.includes(e.endedBy)?!1:e.yourSeats.length===0?n?.kind===1:Fe(e)?!1:e.contestId?t===3||t===2&&n!==void 0:t===3||na(e)&&(n!==void 0||t===8)}function Ld(e){let{headline:t,detail:n}=tt(e),o=f().notifications.ended(e.contestId?f().notifications.contestGame:oe(e.game),dn(e),t,n);return{key:`${e.id}/${e.yourSeats.join()}`,text:o,path:B.match(e.id)}}var Zs=Z("firstSignIn");he.subscribe(e=>{e&&!Zs.value.startsWith(`${e.deviceId} `)&&(Zs.value=`${e.deviceId} ${e.name}`)});function Gd(){let[[e,t],n]=[Zs.value.split(" "),he.value];return!n||n.shared||n.deviceId!==e||n.name===t?[]:[{key:`${e} ${n.name}`,text:f().notifications.renamed(n.name),path:"/account"}]}var ql=Z("read"),qd=200,ea=D(()=>ql.value.split(`
`)),Ul=D(()=>[...Gd(),...se.value.flatMap(Od),...Ll.value,...Lt.value.filter(Pd).map(Ld)].filter(({key:e})=>!ea.value.includes(e))),zt=D(()=>Ul.value.filter(({path:e})=>!ta(e)));function no(e){let t=new Set([...ea.peek(),...e.map(({key:n})=>n)]);t.size>ea.peek().length&&(ql.value=[...t].slice(-qd).join(`
`))}ae(()=>{Ue.value&&no(Ul.value.filter(({path:e})=>ta(e)))});var oo=R(!1);function _t(e,t=!1){let n=t||nt.value.length>0?"● ":"";L(()=>{document.title=`${n}${e} · gamesd`},[n,e])}function Ud({title:e,narrow:t,children:n}){return _t(e),u("div",{class:t?"stack narrow":"stack",children:[u("h1",{dir:"auto",children:e}),n]})}function _e({title:e,class:t="",children:n}){let o=vo();return u("section",{class:`card ${t}`,"aria-labelledby":o,children:[u("h2",{id:o,children:e}),n]})}function Ur({text:e}){return _t(f().errors.notFound),u("div",{class:"stack not-found",children:[u("div",{class:"digits","aria-hidden":!0,children:[u("span",{children:"4"}),u("span",{}),u("span",{children:"4"})]}),u("h1",{children:f().errors.notFound}),u("p",{children:e}),u("a",{class:"button primary",href:"/",children:f().errors.goHome})]})}var Fd=[7,30,19,2];function Fl({title:e,error:t,reload:n}){let o=le(t);return Fd.includes(o)?u(Ur,{text:mt(t)}):o===1||o===17?u(Ur,{text:f().errors.noPage}):u(Ud,{title:e,children:t===void 0?u(Ze,{}):u(Ut,{error:t,reload:n})})}function zl(){let e=f().notifications,t=A(null);return L(()=>{let n=new IntersectionObserver(o=>oo.value=o.at(-1)?.isIntersecting??!1,{rootMargin:"-100px 0px 0px"});return t.current&&n.observe(t.current),()=>{n.disconnect(),oo.value=!1}},[]),u(V,{children:[u("div",{ref:t,class:"stack for-you",hidden:nt.value.length+zt.value.length===0,children:[nt.value.length>0&&u(_e,{title:e.forYou,class:"current",children:u(Bl,{notices:nt.value})}),zt.value.length>0&&u(_e,{title:e.meanwhile,children:[u(Bl,{notices:zt.value}),u("button",{onClick:()=>no(zt.value),children:e.markRead})]})]}),u(Al,{})]})}function Bl({notices:e}){return u("ul",{class:"links",children:e.map(({key:t,text:n,path:o})=>u("li",{children:u("a",{href:o,children:[u("span",{class:"text",children:n}),u(W,{name:"next"})]})},t))})}function wt(e){let[t,n]=U(0);return L(()=>{if(!e)return;let o=setInterval(()=>document.hidden||n(r=>r+1),e);return()=>clearInterval(o)},[e]),t}function $l({games:e}){let t=e.filter(({puzzleLevels:c})=>c.length>0),n=t[0]?.puzzleLevels??[],[o,r]=U(n[0]??""),{value:s,error:a,reload:i}=ue(o,c=>Promise.all(t.map(({id:l})=>k.learning.getPuzzle({game:l,level:o},c))),Lt.value.find(({puzzle:c})=>c)?.id);return u(_e,{title:f().puzzles.title,children:[u(kl,{legend:f().puzzles.level,hideLegend:!0,name:"puzzle-level",options:n.map(c=>[c,vr(c)]),value:o,onChange:r}),u("div",{class:"puzzles",children:!s&&a!==void 0?u(Ut,{error:a,reload:i}):t.map(({id:c},l)=>u(Bd,{game:c,level:o,reply:s?.[l]},c))})]})}function Bd({game:e,level:t,reply:n}){let o=f().puzzles,r=$(e),{seed:s,position:a,depth:i}=n?.puzzle??{},c=l=>Gr(e,(p,g)=>k.learning.startPuzzle({game:e,level:t,seed:s,requestId:p},g),l);return u(H,{class:n?.solvedToday?"puzzle solved":"puzzle",task:c,children:[u("span",{class:"thumbnail","aria-hidden":!0,children:a&&u(r.Thumbnail,{position:a})}),o.solve(oe(e)),u("small",{children:n?.solvedToday?o.solved:i?o.depth(i):f().common.loading})]})}var ra=R(isSecureContext?window.Notification?.permission:void 0);async function zd(){ra.value=await Notification.requestPermission(),await(await import("./VOQG4KTI.js")).confirmPermission(ra.value)}function Fr(){return ra.value==="default"?u(H,{task:zd,children:f().shell.notify}):null}var $d=["3+2","5+3","10+5"],Vd=2500;function Vl({games:e}){let t=f().pairing,n=Ye.value,o=ue("pools",r=>k.pairing.listPools({},r),wt(Vd)).value;return u(_e,{title:t.title,children:[u("div",{class:"pools",children:e.filter(({seatCount:r})=>r>1).flatMap(({id:r})=>$d.map(s=>u(Kd,{pool:{game:r,...xc[s]},listed:o})))}),u("div",{class:"pairing-status small","data-help":t.help,"data-replaced":t.replaced,children:u("div",{class:n?"searching":Ds.value?"notice":"muted",children:[u("p",{role:"status",children:n?t.searching:Ds.value?t.replaced:t.help}),n&&u(Fr,{}),n&&o&&u(n.Offers,{own:n.pool,listed:o})]})})]})}function Kd({pool:e,listed:t}){let n=f().pairing,{busy:o,run:r}=jn(),s=l=>l!==void 0&&gr(l)===gr(e),[a,i]=[s(Ye.value?.pool),t?.pools.find(s)?.waitingCount??0],c=gr(e);return u("button",{"aria-pressed":a,"aria-busy":a||o,"aria-describedby":c,onClick:l=>l.detail<2&&(a?Kc():r(async p=>(await import("./7UP6UWLC.js")).searchIn(e,p))),children:[u("b",{children:Ps(e)})," ",u("small",{children:oe(e.game)}),u("small",{id:c,class:i?"count some":"count","aria-hidden":!0,children:a?n.youWait:t&&n.waiting(i)})]})}var Wd=5e3,Jd=6;function Kl(){let e=f().home;_t(e.title);let t=Or();return u("div",{class:"stack home",children:[u("div",{class:"welcome",children:[u("h1",{children:ye.value?e.greeting(ye.value):e.title}),u("p",{class:"muted",children:e.lead})]}),u(zl,{}),u(et,{data:t,children:n=>u(V,{children:[u("div",{class:"games",children:n.map(o=>u(Hd,{game:o},o.id))}),u("div",{class:"columns",children:[u($l,{games:n}),u(Vl,{games:n})]}),u(jd,{})]})})]})}function Hd({game:{id:e,seatCount:t,summary:n}}){let o=f().home,{name:r,tagline:s}=ht(e),a=$(e),i=l=>p=>Gr(e,(g,v)=>k.matches.createMatch({game:e,opponent:l,requestId:g},v),p),[c]=se.value.filter(l=>t===1&&l.game===e).sort((l,p)=>Pt(p)-Pt(l));return u(_e,{title:r,class:"game",children:[u("div",{class:"thumbnail","aria-hidden":!0,children:u(a.Thumbnail,{position:a.cover})}),u("p",{class:"muted small",children:s??u("span",{lang:"en",children:n})}),u("div",{class:"row",children:[u(H,{class:c?void 0:"primary",task:i(""),children:c?o.newGame:o.play}),t>1?u(H,{task:i("anyone"),children:o.withFriend}):u("a",{class:"button primary continue",href:c&&B.match(c.id),children:f().common.continue})]}),u("a",{class:"small",href:B.newMatch(e),children:o.options})]})}function jd(){let e=f().home,t=s=>async(a,i)=>{if(!s&&!K.value)return[[],""];let c=await k.matches.listMatches({lobby:s,pageSize:Jd,pageToken:a},i);return[c.matches,c.nextPageToken]},n=Us(K.value,t(!1),Ec.value),o=Us("lobby",t(!0),wt(Wd)),r=!n.value&&n.error===void 0;return u("div",{class:"columns",children:[K.value&&u(_e,{title:e.yourMatches,children:u(Fs,{data:n,empty:e.noMatches,children:s=>u(zs,{matches:s})})}),u(_e,{title:e.lobby,children:r?u(Ze,{}):u(Fs,{data:o,empty:e.emptyLobby,children:s=>u(zs,{matches:s})})})]})}var Xd=36e5,Yd=D(()=>se.value.find(({id:e})=>B.match(e)===me.value.pathname)),Wl=D(()=>{let e=Yd.value;return!!e?.timeLeft&&xs(e)<=Xd});var Jl=new Set;function Hl(e){!e||Jl.has(e)||(Jl.add(e),Ct(B.match(e)))}function Qd(e){return se.value.find(t=>e&&t.contestId===e)}function jl(e){let t=Qd(e)?.id;L(()=>Hl(t),[t])}function Zd(e){return!!Fe(e)?.youOrganise&&me.value.pathname===B.contest(e.contestId)&&!!document.fullscreenElement}ae(()=>{let e=se.value.find(Fe);e&&Ue.value&&!Wl.value&&!Zd(e)&&Hl(e.id)});var e1=3,t1=2e3,Br=class{constructor(t){this.id=t}id;latest=R();shown=R();error=R();passed=0;waiting=[];pausing=!1;start(t){this.error.value=void 0,lr(n=>k.matches.watchMatch({matchId:this.id,includeMatch:!0,includePreviews:!0},n),n=>(this.receive(n),this.latest.peek()?.state===3),t).catch(n=>this.error.value=n)}reach(t,n){return new Promise(o=>{let r=setInterval(je,t1),s=()=>{(this.latest.peek()?.sequence??0)<t&&this.error.peek()===void 0&&!n.aborted||(clearInterval(r),n.removeEventListener("abort",s),queueMicrotask(()=>a.forEach(i=>i())),o())};n.addEventListener("abort",s);let a=[this.latest.subscribe(s),this.error.subscribe(s)]})}receive({kind:t}){let n=t.case==="match"?t.value:t.value?.match;n?([this.latest.value,this.passed]=[n,0],this.show(n)):t.case==="event"&&this.showInPassing(t.value)}showInPassing({kind:t,position:n}){let o=this.latest.peek();if(!o||t.case!=="moved")return;let r=o.moveCount+ ++this.passed;if(!n)return;let{seatToMove:s}=n;this.show({...o,position:n,lastMove:t.value,moveCount:r,seatToMove:s,yourTurn:!1,timeLeft:void 0})}show(t){this.waiting=[...this.waiting,{match:t,time:performance.now()}].slice(-e1),this.showNext()}showNext(){let t=this.pausing?void 0:this.waiting.shift();if(!t)return;let n=this.shown.peek()?.match;this.shown.value=t;let o=n&&n.moveCount<t.match.moveCount&&!t.match.yourTurn?$(n.game).moveTime:0;if(!o)return this.showNext();this.pausing=!0,setTimeout(()=>{this.pausing=!1,this.showNext()},o)}};var sa=R([]),n1=0;function Xl(e){e&&(sa.value=[...sa.peek().slice(-3),{id:n1++,text:e}])}function Yl(){return u("div",{role:"log",class:"visually-hidden",children:sa.value.map(({id:e,text:t})=>u("p",{children:t},e))})}function zr(e){L(()=>{if(!e||!navigator.wakeLock)return;let t=Promise.resolve(void 0),n=()=>navigator.wakeLock.request().catch(()=>{}),o=()=>{t=t.then(s=>document.hidden||s?.released===!1?s:n())};o();let r=["visibilitychange","click"];for(let s of r)addEventListener(s,o);return()=>{for(let s of r)removeEventListener(s,o);t.then(s=>s?.release())}},[e])}function Ql({match:e,sender:t,onHint:n}){let{id:o,game:r}=e,s=f().match,a=b=>e.allowed.includes(b),i=a(5),c=e.seats.filter(({kind:b})=>b!==2).length>1,l=async b=>{n();let{evaluations:y}=await X(w=>k.analysis.analyze({matchId:o,time:Zt(300)},w),b,0);y[0]&&n({evaluation:y[0],notation:e.position?.notation})},p=async b=>{await Je(s.saveTitle,s.saveText,s.save,b)&&(await t.enqueue(()=>X(y=>k.matches.saveMatch({matchId:o},y),b)),Oe(s.saved))},g=b=>Bt(async(y,w)=>{let S=await k.matches.loadMatch({game:r,requestId:y},w);return Oe(s.loaded),S},b),v=async b=>await Je(s.offerTitle,s.offerText,s.offerDraw,b)&&t.act("offerDraw"),m=async b=>await Je(s.resignTitle,s.resignText,s.resign,b)&&t.act("resign"),h=async b=>{await Je(s.restartTitle,s.restartText,s.restart,b)&&(await t.act("resign"),await qr(o))};return u("div",{class:"controls",children:[i&&u(H,{task:()=>t.act("undo"),unavailable:!a(3),children:[u(W,{name:"undo"})," ",s.undo]}),i&&a(8)&&u(H,{task:l,unavailable:!e.yourTurn,children:[u(W,{name:"hint"})," ",s.hint]}),c&&u(H,{task:v,unavailable:!a(4)||e.drawOfferSeat>0,children:[u(W,{name:"draw"})," ",s.offerDraw]}),i&&e.seats.length===1&&u(H,{task:h,children:[u(W,{name:"first"})," ",s.restart]}),u(H,{task:m,children:[u(W,{name:"flag"})," ",s.resign]}),a(7)&&u(V,{children:[u(H,{task:p,children:[u(W,{name:"save"})," ",s.save]}),u(H,{task:g,children:[u(W,{name:"load"})," ",s.load]})]})]})}function Zl({contest:e}){let t=pn(e);return wt(t&&250),u("b",{role:"timer",class:"countdown",children:t&&Ns(e)?"–:––":_r(e.state===1?ie(e.arena.duration):t)})}function em({match:e}){let t=e.outcome?void 0:Fe(e),n=t?.yourStanding;return u("a",{class:n&&"arena-link",href:B.contest(e.contestId),children:[u("span",{class:n&&"visually-hidden",children:f().match.toContest}),n&&u(V,{children:[f().contests.arena," ",u(Zl,{contest:t})," ",u("span",{children:f().contests.inBrief(n.rank,n.points)})]})]})}function $r({match:e,table:t,children:n,panelFirst:o}){let r=[u("div",{class:"play-area",children:t},"table"),u("div",{class:"panel",children:n},"panel")];return u("div",{class:o?"match panel-first":"match","data-game":e.game,children:[u("div",{class:"heading",children:[u("h1",{children:oe(e.game)}),u("p",{class:"muted small",children:[u("span",{class:Fe(e)&&"arena-terms",children:yr(e)})," ",e.contestId&&u(em,{match:e})]}),u("button",{class:"plain","aria-label":f().lesson.open,title:f().lesson.open,onClick:()=>{js(e.game)},children:u(W,{name:"help"})})]}),o?r.reverse():r]})}var o1=Re(async()=>(await import("./M7X6CZTU.js")).AfterContestMatch),r1=[1,9];function tm({match:e,onReplay:t}){let{id:n,game:o,puzzle:r}=e,s=f().result,{headline:a,detail:i}=tt(e),c=e.yourSeats.some(E=>e.outcome?.results[E-1]===1),l=e.position?.board,p=e.allowed.includes(12)&&l?.case==="g2048"?l.value.nextTarget:0,g=se.value.find(({invited:E,rematchOf:M})=>E&&M===n),v=e.outcome?.reason===7,m=r1.includes(e.outcome?.reason)&&e.seats.length>1&&!e.yourSeats.includes(e.lastMove?.seat??0),h=E=>Bt((M,G)=>k.learning.continueMatch({matchId:n,requestId:`continue ${n}`},G),E),b=E=>{let M=BigInt(Math.floor(Math.random()*1e6));return Bt((G,pe)=>k.learning.startPuzzle({game:o,level:r?.level,seed:M,requestId:G},pe),E)},y=E=>{let M={kind:{case:"resign",value:{}},expectedSequence:g?.sequence};return X(G=>k.matches.act({matchId:g?.id,action:M},G),E)},w=v?s.inviteAgain:e.seats.length>1?s.rematch:s.playAgain,S=g?s.acceptRematch:r?s.tryAgain:w;return u("div",{class:c?"card result won":"card result",children:[u("h2",{children:a}),u("p",{class:"muted",children:i}),e.points.length===1&&u("b",{children:s.score(e.points[0]??0)}),m&&u("p",{class:"muted",children:bn(e,e.lastMove)}),e.contestId&&u(o1,{match:e}),u("div",{class:"choices",children:[p>0&&u(H,{class:"primary",task:h,children:s.keepGoing(p)}),r&&c&&u(H,{class:"primary",task:b,children:s.nextPuzzle}),e.allowed.includes(11)&&!e.contestId&&!(r&&c)&&u(H,{class:p?void 0:"primary",task:E=>qr(n,E),children:S}),t&&u("button",{onClick:t,children:s.review}),v&&u("a",{class:"button",href:"/",children:f().errors.goHome})]}),g&&u("div",{class:"choices",children:[u("p",{role:"status",children:u("mark",{children:s.rematchOffered(dn(e))})}),u(H,{task:y,children:f().waiting.decline})]})]})}var s1=({kind:e})=>e!==2&&e!==5;function nm({match:e,time:t=0}){let{SeatMark:n}=$(e.game);return u("ul",{class:"seats",children:e.seats.map((o,r)=>{let s=e.seatToMove===o.number,[a,i]=[e.position?.points[r],e.ratings[r]],c=e.state===2?e.bankLeft[r]??e.clock:void 0,l=s?e.timeLeft:void 0;return u("li",{class:s&&e.seats.length>1?"to-move":void 0,"aria-current":s,children:[u("div",{class:"who",children:[n?u(n,{seat:o.number}):u(W,{name:s1(o)?"person":"machine"}),u(a1,{match:e,seat:o})]}),u("div",{class:"details",children:[e.yourSeats.length<e.seats.length&&e.yourSeats.includes(o.number)&&u("span",{class:"tag",children:f().common.you}),i&&u("span",{children:[Hc(i)," ",i.change!==void 0&&u("b",{children:i.change<0?`−${-i.change}`:`+${i.change}`})]}),o.number===2&&e.komi>0&&u("span",{children:f().match.withKomi(e.komi)}),e.position?.board.case==="g2048"&&u("span",{children:f().g2048.target(e.position.board.value.target)}),e.seats.length===1&&e.yourSeats.length===1&&u(u1,{game:e.game,points:a}),c&&u(i1,{left:l??c,since:l&&t,low:cr(e)})]}),a!==void 0&&u("b",{class:"points",children:[a,u("span",{class:"visually-hidden",children:[" ",f().match.points]})]})]})})})}function a1({match:e,seat:t}){let n=Me(e,t.number);return n===t.player&&t.kind!==5?u("a",{href:B.profile(n),dir:"auto",children:n}):u("span",{dir:"auto",children:n})}function u1({game:e,points:t=0}){let n=ue(e,o=>k.players.getScores({game:e},o)).value?.scores[0]?.bestPoints;return n?u("span",{children:f().match.best(Math.max(n,t))}):null}function i1({left:e,since:t,low:n}){if(wt(t===void 0?0:200),t!==void 0&&t<lt.value)return u("span",{role:"timer",class:"clock",children:"–:––"});let o=Math.max(0,ie(e)-(t===void 0?0:performance.now()-t));return u("span",{role:"timer",class:t===void 0?"clock":o<n?"clock running low":"clock running",children:_r(o)})}function om({match:e,sender:t,hint:n}){let{game:o}=e,r=f().match,s=e.allowed.includes(13)&&!xe.value,a=s?r.drawOnOffer:Ft(e),i=n?.move&&r.hintText($(o).nameMove(n.move),Bs(o,n)),c=xe.value&&e.timeLeft?r.clocksUnknown:i||a,l=e.puzzle?r.puzzleTask:e.yourTurn&&ht(o).howToMove;return u("div",{class:e.yourTurn?"card status yours":"card status",children:[u("strong",{children:Pr(e)}),u("div",{class:"details",children:[u("p",{role:"status",children:c&&u("mark",{children:c})}),!c&&u("p",{class:"muted last-move",children:bn(e,e.lastMove)||l}),s&&u("div",{class:"choices",children:[u(H,{task:()=>t.act("offerDraw"),children:r.acceptDraw}),u(H,{task:()=>t.act("declineDraw"),children:f().waiting.decline})]})]})]})}function rm({shown:e,sender:t,missedSeat:n,onReplay:o}){let{match:r}=e,{game:s,position:a,moveCount:i}=r,c=$(s),l=r.state===3,p=r.yourSeats.length>0,g=l?tt(r).headline:Pr(r);_t(`${g} · ${oe(s)}`,oa(r)||r.yourTurn&&r.yourSeats.length<r.seats.length),zr(p&&!l);let h=[bn(r,r.lastMove),l?Object.values(tt(r)).join(". "):r.seats.length>1&&g].filter(Boolean).join(" ");L(()=>Xl(h),[h,i]);let[b,y]=U(void 0),w=!l&&b?.notation===a?.notation?b?.evaluation:void 0,S=t.pending.value?.moveCount===i?t.pending.value.move:void 0,E=!xe.value&&(c.allows?p&&!l:r.yourTurn&&!S),M=A(null);L(()=>{p&&!document.querySelector("dialog[open]")&&M.current?.querySelector("[tabindex='0']")?.focus({preventScroll:!0})},[p]);let G=A(null);L(()=>{!l||!p||document.querySelector("dialog[open]")||(G.current?.focus({preventScroll:!0}),Tr(G.current))},[p,l]),L(()=>w&&Tr(G.current,M.current),[w]);let pe=r.allowed.includes(13);L(()=>{pe&&Tr(G.current)},[pe]);let ve=to(r)&&p?Ft(r):!l&&!p&&n&&f().match.seatTaken;return L(()=>{ve&&(G.current?.getBoundingClientRect().bottom??0)>innerHeight&&Oe(ve)},[ve]),u($r,{match:r,table:u(V,{children:[u(nm,{match:r,time:e.time}),u("div",{ref:M,children:a&&u(yn,{game:s,position:a,moveCount:i,pending:S,lastMove:r.lastMove,hint:S?void 0:w?.move,playable:p&&!l,onMove:E?Q=>t.move(Q):void 0})})]}),children:[u("section",{ref:G,tabIndex:-1,children:[l?u(tm,{match:r,onReplay:i>0?o:void 0}):u(om,{match:r,sender:t,hint:w}),!l&&!p&&u(c1,{game:s,missedSeat:n})]}),!l&&p&&u(Ql,{match:r,sender:t,onHint:y})]})}function c1({game:e,missedSeat:t}){let n=f().match;return u("div",{class:t?"watching notice":"watching small",children:[u("p",{role:"status",children:t?n.seatTaken:n.watching}),u("a",{href:B.newMatch(e),children:n.startYourOwn}),!K.value&&u("a",{href:"/account",children:n.signInToPlay})]})}var l1=/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);function sm({url:e,label:t}){let n=A(null);return u("div",{class:"share",children:[u("div",{class:"row",children:[u("input",{ref:n,readOnly:!0,value:e,"aria-label":t,onFocus:r=>r.currentTarget.select()}),u("button",{class:"primary",onClick:()=>{n.current?.select(),document.execCommand("copy")&&Oe(f().share.copied)},children:[u(W,{name:"copy"}),f().share.copy]}),"share"in navigator&&u("button",{"aria-label":f().share.send,onClick:()=>{navigator.share({url:e}).catch(()=>{})},children:u(W,{name:"share"})})]}),l1&&u("p",{class:"muted small",children:f().share.loopback}),u(m1,{text:e})]})}function m1({text:e}){let{value:t,error:n}=ue(e,async()=>(await import("./VQPFF2FG.js")).drawQr(e));if(n!==void 0)return null;let{size:o,path:r}=t??{size:1,path:""};return u("svg",{class:"qr",viewBox:`0 0 ${o} ${o}`,role:"img","aria-label":f().share.qr,"aria-hidden":!t,"shape-rendering":"crispEdges",children:u("path",{d:r})})}function am({match:e,sender:t}){let{game:n,position:o}=e,r=f().waiting,s=e.yourSeats.length>0,a=e.seats.find(({kind:m})=>m===1)?.player??"",i=e.seats.find(({kind:m})=>m===4)?.player,c=e.allowed.includes(6),l=c?r.invites(a,oe(n)):i?r.forPlayer(i):r.forAnyone;_t(l,e.invited);let p=async m=>{await X(h=>k.matches.joinMatch({matchId:e.id},h),m)},g=$(n),v=c&&!Lr(n)?u(_e,{title:f().lesson.title(oe(n)),children:u(Xs,{game:n})}):o?u(yn,{game:n,position:o,moveCount:e.moveCount,playable:!1}):u("div",{class:"hidden-deal",children:[u("div",{"aria-hidden":!0,children:u(g.Thumbnail,{position:g.cover})}),u("p",{class:"muted",children:r.hiddenDeal})]});return u($r,{match:e,table:v,panelFirst:!0,children:u(_e,{title:l,children:[!s&&(e.chosenPosition||e.chosenSeed)&&u("p",{class:"notice",children:r.chosenStart(a)}),c&&u(Js,{label:r.join,then:p}),!s&&!c&&u("p",{children:i&&!K.value?r.signInToJoin(i):r.reserved}),i&&!K.value&&u(Ws,{}),s&&u("p",{children:i?r.invitationSent(i):r.sendLink}),s&&!(i&&e.rematchOf)&&u(sm,{url:vc(B.match(e.id)),label:r.link}),e.allowed.includes(2)&&u(H,{task:()=>t.act("resign"),children:s?r.cancel:r.decline}),s&&u(Fr,{})]})})}var p1=17,Vr=class{constructor(t,n){this.feed=t;this.signal=n}feed;signal;pending=R();last=Promise.resolve();typedAhead;move(t){if(this.typedAhead)return void this.typedAhead.push(t);let n=[t];this.enqueue(async()=>{for(this.typedAhead===n&&(this.typedAhead=void 0);n.length>0;)await this.sendSome(n)}).catch(o=>this.signal.aborted||le(o)===13||ft(o)),this.typedAhead=n}async act(t){await this.enqueue(async()=>{let n=this.feed.latest.peek(),o=t==="resign"&&n?.state===2;try{await this.send({case:t,value:{}},o?0:n?.sequence??0)}catch(r){if(le(r)!==13)throw r}})}enqueue(t){this.typedAhead=void 0;let n=this.last.then(t);return this.last=n.catch(()=>{}),n}async sendSome(t){let n=this.feed.latest.peek(),o=t.shift();if(!(!n||!o||!f1(n,o))){this.pending.value={move:o,moveCount:n.moveCount};try{await this.send({case:"move",value:o},n.sequence,t.splice(0,p1-1))}finally{this.pending.value=void 0}}}async send(t,n,o=[]){let r={matchId:this.feed.id,action:{kind:t,expectedSequence:n},laterMoves:o},s=this.feed.latest.peek()?.timeLeft?rr:We,{match:a}=await X(i=>k.matches.act(r,i),this.signal,s);await this.feed.reach(a?.sequence??0,this.signal)}};function f1({game:e,position:t,yourTurn:n},o){return n&&t!==void 0&&($(e).allows?.(t,o)??!0)}var d1=Re(async()=>(await import("./PUUSK4P4.js")).Replay);function um({id:e}){let{feed:t,sender:n,leave:o}=st(()=>{let[w,S]=[new Br(e),new AbortController];return{feed:w,sender:new Vr(w,S.signal),leave:()=>S.abort()}},[e]);L(()=>o,[o]);let[r,s]=U(0),a=()=>s(w=>w+1),[i,c]=[K.value,ye.value],l=t.latest.value?.outcome&&t.latest.value.contestId?mn.value:void 0;L(()=>{let w=new AbortController;return t.start(w.signal),()=>w.abort()},[t,i,c,r,l]);let p=t.shown.value,g=p?.match.state===3;jl(p?.match.contestId??"");let v=A(!1),[m,h]=U(!1);v.current||=p!==void 0&&!g;let b=A(!1);b.current||=p?.match.allowed.includes(6)??!1;let y=t.error.value;return!p||y!==void 0?u(Fl,{title:f().match.title,error:y,reload:a}):p.match.state===1?u(am,{match:p.match,sender:n}):g&&p.match.moveCount>0&&(m||!v.current)?u(d1,{match:p.match,focus:m}):u(rm,{shown:p,sender:n,missedSeat:b.current,onReplay:()=>h(!0)})}var im=R([]),Kr=D(()=>{if(xe.value)return{text:f().shell.offline};if(on.value)return{text:on.value,close:()=>on.value=""};if(oo.value)return;let e=nt.value.filter(({key:r})=>!im.value.includes(r)),[t,...n]=[...e,...zt.value];if(!t)return;let o=()=>e.length>0?im.value=nt.value.map(({key:r})=>r):no([t]);return{...t,more:n.length,close:o}});function cm(){let e=Kr.value;return u("aside",{class:"messages","aria-live":"polite","aria-label":f().shell.messages,children:e&&u("div",{class:xe.value?"message offline":"message",children:[e.path?u("a",{href:e.path,children:e.text}):u("p",{children:e.text}),!!e.more&&u("a",{class:"more",href:"/","aria-label":f().notifications.more(e.more??0),children:["+",e.more]}),e.close&&u("button",{class:"plain","aria-label":f().common.close,onClick:e.close,children:u(W,{name:"close"})})]},e.text)})}var aa=matchMedia("(prefers-color-scheme: dark)"),ua=R(aa.matches?"dark":"light");aa.addEventListener("change",()=>ua.value=aa.matches?"dark":"light");var lm=Z("theme"),so=D(()=>lm.value||ua.value);so.subscribe(e=>document.documentElement.dataset.theme=e);function mm(){let e=so.value==="dark"?"light":"dark";lm.value=e===ua.value?"":e}function pm({skipTo:e}){let t=r=>me.value.pathname===r?"page":void 0,n=De.value==="en"?{code:"es",name:"Español"}:{code:"en",name:"English"},o=Ye.value;return u("header",{class:Kr.value?"has-message":o&&"has-message has-search",children:[u("button",{class:"skip",onClick:()=>e.current?.focus(),children:f().shell.skip}),u("nav",{children:[u("a",{href:"/",class:"logo","aria-current":t("/"),children:[u("img",{src:"/assets/icon.svg",alt:"",width:26,height:26}),u("span",{class:"wide-only",children:"gamesd"})]}),u("a",{href:"/contests","aria-current":t("/contests"),children:f().contests.title}),u("a",{href:"/leaders","aria-current":t("/leaders"),children:f().leaders.link})]}),u(cm,{}),o&&!Kr.value&&u(o.Message,{pool:o.pool}),u("button",{class:"plain sound","aria-label":f().shell.sound,"aria-pressed":Hn.value,onClick:Nc,children:u(W,{name:Hn.value?"sound":"muted"})}),u("button",{class:"plain",lang:n.code,onClick:()=>{tc().catch(ft)},children:[u("span",{class:"wide-only",children:n.name}),u("span",{class:"narrow-only","aria-hidden":!0,children:n.code.toUpperCase()})]}),u("button",{class:"plain","aria-label":so.value==="dark"?f().shell.light:f().shell.dark,onClick:mm,children:u(W,{name:so.value==="dark"?"sun":"moon"})}),u("a",{href:"/account",class:"button plain","aria-current":t("/account"),children:[u(W,{name:"person"}),u("bdi",{class:"wide-only",children:ye.value||(un.value?f().common.loading:f().account.signIn)})]})]})}var g1=Re(async()=>(await import("./WL2TSAYP.js")).AccountPage),h1=Re(async()=>(await import("./M7X6CZTU.js")).ContestPage),v1=Re(async()=>(await import("./M7X6CZTU.js")).ContestsPage),b1=Re(async()=>(await import("./Y4RUGQCA.js")).NewMatchPage),y1=Re(async()=>(await import("./JBM5EZHS.js")).LeadersPage),_1=Re(async()=>(await import("./GBDKIJ4I.js")).ProfilePage),w1=[[/^\/$/,()=>u(Kl,{})],[/^\/new\/([^/]+)$/,e=>u(b1,{id:e})],[/^\/m\/([^/]+)$/,e=>u(um,{id:e})],[/^\/contests$/,()=>u(v1,{})],[/^\/c\/([^/]+)$/,e=>u(h1,{id:e})],[/^\/leaders$/,()=>u(y1,{})],[/^\/p\/([^/]+)$/,e=>u(_1,{name:e})],[/^\/account$/,()=>u(g1,{})]];function x1(e){for(let[t,n]of w1){let o=t.exec(e);if(o)return n(new URLSearchParams(`part=${o[1]??""}`).get("part")??"")}return u(Ur,{text:f().errors.noPage})}function fm(){let e=me.value.pathname,t=A(null),n=A(e);return L(()=>{n.current!==e&&t.current?.focus({preventScroll:!0}),n.current=e},[e]),zr(Wc.value),u(V,{children:[u(pm,{skipTo:t}),u("main",{ref:t,tabIndex:-1,children:[u("div",{role:"status",children:u(Uc,{})}),un.value?u(Ze,{}):x1(e)]},e),u("footer",{children:u("a",{href:"/assets/licenses.txt",target:"_blank",children:f().shell.licences})}),u(oc,{}),u(Yl,{})]})}var dm="bdi, code, kbd, pre, a[href^='/p/'], .who [dir=auto], .logo, [role=timer]",ia=new WeakSet,ao=new WeakMap;function vm(e){let t=ao.get(e);ao.delete(e)&&(e.nodeValue=t)}function gm(e,t){ao.has(e)||ao.set(e,t)}function S1(e){let t=new Map;for(let{type:n,target:o,previousSibling:r,addedNodes:s,removedNodes:a}of[...e].reverse()){if(n!=="childList"||o===document.body)continue;let i=t.get(o)??[...o.childNodes];i.splice(r?i.indexOf(r)+1:0,s.length,...a),t.set(o,i)}return t}function hm(e){for(let{target:t,oldValue:n,addedNodes:o}of e){n!==null&&gm(t,n);for(let r of o)r.nodeValue===""&&vm(r)}for(let[t,n]of S1(e)){let o=n.filter(s=>!ia.has(s));for(let s of t.childNodes)o.includes(s)||ia.add(s);let r;for(let s of o)s instanceof Text&&s.parentNode!==t&&(s.replaceWith(s.data),gm(s,s.data),s.data="",t.insertBefore(s,r?r.nextSibling:t.firstChild)),s.parentNode===t&&(r=s)}}function R1(e){for(let{target:t}of e)ao.delete(t);for(let t of new Set(e.map(({target:n})=>n instanceof Text?n.parentNode:n)))for(let n of[...t?.childNodes??[]])ia.has(n)?n.remove():vm(n);for(let{addedNodes:t}of e)for(let n of t)n instanceof HTMLElement&&E1(n)}function E1(e){for(let t of e.matches(dm)?[e]:e.querySelectorAll(dm))t.translate=!1}function bm(e){let t=new MutationObserver(r=>n(hm,r)),n=(r,s=t.takeRecords())=>{r(s),t.takeRecords()},o=r=>{n(hm),r(),n(R1)};t.observe(document.body,{subtree:!0,childList:!0,characterDataOldValue:!0}),P.debounceRendering=r=>queueMicrotask(()=>o(r)),o(e)}ec().then(()=>{document.querySelector(".unloaded")?.remove(),cl(),yc(),bm(()=>Sa(u(fm,{}),document.body)),kc(),qc()});export{V as a,U as b,L as c,rt as d,A as e,st as f,R as g,ae as h,Qt as i,Zt as j,ie as k,le as l,he as m,K as n,ye as o,us as p,nn as q,Ke as r,Wn as s,k as t,Se as u,X as v,Z as w,o_ as x,s_ as y,De as z,f as A,f_ as B,B as C,me as D,Ct as E,u as F,W as G,Jn as H,Je as I,Oe as J,ft as K,ar as L,ps as M,Ot as N,cn as O,j_ as P,Nf as Q,X_ as R,Cf as S,vc as T,bc as U,bs as V,Ue as W,xc as X,lr as Y,mn as Z,Ic as _,Hn as $,Tr as aa,ll as ba,ue as ca,Us as da,Ut as ea,et as fa,Fs as ga,Os as ha,$ as ia,ht as ja,Xf as ka,oe as la,vr as ma,Yf as na,Qf as oa,br as pa,Zf as qa,Me as ra,dn as sa,Ps as ta,Hc as ua,Pe as va,wx as wa,jc as xa,xx as ya,jn as za,H as Aa,Is as Ba,pn as Ca,zc as Da,ax as Ea,gr as Fa,Ye as Ga,Ds as Ha,Kc as Ia,Or as Ja,Pr as Ka,bn as La,tt as Ma,bd as Na,DR as Oa,yd as Pa,zs as Qa,Ml as Ra,Vs as Sa,Ks as Ta,kl as Ua,XR as Va,Js as Wa,Rd as Xa,Tl as Ya,yn as Za,Lr as _a,js as $a,Nl as ab,Xs as bb,Bt as cb,Gr as db,Al as eb,Dl as fb,Cd as gb,Ol as hb,Pl as ib,no as jb,_t as kb,Ud as lb,_e as mb,Ur as nb,Fl as ob,wt as pb,Fr as qb,Yd as rb,Wl as sb,Qd as tb,jl as ub,Br as vb,zr as wb,Zl as xb,$r as yb,nm as zb,l1 as Ab,sm as Bb,m1 as Cb,tm as Db};
