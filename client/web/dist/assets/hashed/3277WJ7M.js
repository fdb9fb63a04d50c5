var O,js,zr,tt,Fr,io,Hs,ao,Js,$r,Br,Il,pn=Symbol.for("pv"),co={},lo=[],Al=/^m(i|n|o|s|text|space)$/,Xs=Array.isArray,Vr=lo.slice,vt=Object.assign;function ht(e){e&&e.parentNode&&e.remove()}function Ys(e,t,n){var o,r,s,a={},i=arguments.length;for(s in t)s=="key"?o=t[s]:s=="ref"&&typeof e!="function"?r=t[s]:a[s]=t[s];return i>2&&(a.children=i>3?Vr.call(arguments,2):n),mn(e,a,o,r,null)}function mn(e,t,n,o,r){var s={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:pn,__v:r||++js,__i:-1,__u:0};return!r&&O.vnode&&O.vnode(s),s}function j(e){return e.children}function Ot(e,t){this.props=e,this.context=t,this.__g=0}function bt(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&bt(e.__,e.__i+1)}function Ks(e){(8&e.__g||(e.__g|=8,tt.push(e),io++))&&Fr==O.debounceRendering||((Fr=O.debounceRendering)||queueMicrotask)(Zs)}function Zs(){try{for(var e,t,n,o,r,s,a,i=1;tt.length;)if(O.__k&&O.__k(),tt.length>i&&tt.sort(Hs),e=tt.shift(),i=tt.length,e&&8&e.__g&&(r=e.__P)&&(o=(t=e.__v).__e,s=[],a=[],(n=vt({constructor:pn},t)).__v=t.__v+1,O.vnode&&O.vnode(n),Kr(r,n,t,e.__n,r.namespaceURI,32&t.__u?[o]:null,s,o||bt(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,na(s,n,a),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(io=tt.length)&&(Fr||queueMicrotask)(Zs)}}function Qs(e,t,n,o,r,s,a,i,c,m,p){var d,v,l,h,b,y,_,S=o.__k||lo;for(Xs(t)||(t=[t]),c=Cl(n,t,S,c,y=t.length),d=0;d<y;d++)(l=n.__k[d])!=null&&(v=~l.__i&&S[l.__i]||co,l.__i=d,_=Kr(e,l,v,r,s,a,i,c,m,p),h=l.__e,(v.ref!=l.ref||8&v.__u)&&(v.ref&&Wr(v.ref,null,l,v),l.ref&&p.push(l.ref,l.__c||h,l)),b=b||h,!(4&l.__u)||l.__v&&c&&c==v.__e&&typeof l.type=="function"?typeof l.type=="function"&&_!==void 0?c=_:h&&(c=h.nextSibling):c=ea(l,c,e,!v.__v),v.__&&(v.__=v.__e=null),l.__u&=-21);return n.__e=b,c}function Cl(e,t,n,o,r){var s,a,i,c,m,p,d,v,l,h=n.length,b=h,y=0,_=0,S=e.__k=Array(r);for(s=0;s<r;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=S[s]=mn(null,a):Xs(a)?a=S[s]=mn(j,{children:a}):a.constructor===pn&&a.__b?a=S[s]=mn(a.type,a.props,a.key,a.ref,a.__v):S[s]=a,c=s+y,a.__=e,a.__b=e.__b+1,i=null,~(m=a.__i=Dl(a,n,c,b))&&(b--,(i=n[m])&&(i.__u|=2)),i&&i.__v?(a.__u|=16,m==c-1?y--:m==c+1?y++:m!=c&&(m>c?y--:y++,_=1)):(~m||(r>h?y--:r<h&&y++),typeof a.type!="function"&&(a.__u|=4))):S[s]=null;if(_){for(p=[],d=[],s=0;s<r;s++)if((a=S[s])&&16&a.__u){for(y=0,v=p.length;y<v;)p[l=y+v>>1]<a.__i?y=l+1:v=l;p[y]=a.__i,d[s]=y+1}for(y=p.length;s--;)d[s]&&(d[s]==y?y--:S[s].__u|=4)}if(b)for(s=0;s<h;s++)!(i=n[s])||2&i.__u||(i.__e==o&&(o=bt(i)),jr(i,i));return o}function ea(e,t,n,o){var r,s,a,i,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(r=e.__k)for(s=0;s<r.length;s++)(a=r[s])&&(a.__=e,t=ea(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=bt(e))&&!t.parentNode&&(t=null),i=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(i!=c&&(!o&&n.moveBefore&&i.parentNode?n.moveBefore(i,t):n.insertBefore(i,t||null)),t=i;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Dl(e,t,n,o){var r,s=e.key,a=e.type,i=t[n],c=i&&!(2&i.__u);if(i===null&&s==null||c&&s==i.key&&a==i.type)return n;if(o>(c?1:0)){for(r=n-1;r>=0;r--)if((i=t[r])&&!(2&i.__u)&&s==i.key&&a==i.type)return r;for(r=n+1;r<t.length;r++)if((i=t[r])&&!(2&i.__u)&&s==i.key&&a==i.type)return r}return-1}function Ws(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function so(e,t,n,o,r){var s,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||Ws(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||Ws(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(a=Br[t]||(Br[t]=Ol(t)),(e.__a||(e.__a={}))[t]=$r,s=t!=(t=t.replace(Js,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,s):e.removeEventListener(t,a,s));else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Ol(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[ao]==null)t[ao]=$r++;else if(t[ao]<this.__a[e])return;return n(O.event?O.event(t):t)}}}function Kr(e,t,n,o,r,s,a,i,c,m){var p,d,v,l,h,b,y,_,S,R,E,P,ue,pe,Z,ie,te,Se,w=t.type;if(t.constructor!==pn)return null;128&n.__u&&(c=32&n.__u,p=n.__c.__z)&&(t.__u|=c,d=s=[],p.nodeType==8?i=uo(p,s):s.push(p),i=s[0]||i),(p=O.__b)&&p(t);e:if(typeof w=="function"){v=a.length;try{if(_=t.props,S=(p=w.prototype)&&p.render,R=(p=w.contextType)&&o[p.__c],E=p?R?R.props.value:p.__:o,(l=n.__c)?(t.__c=l,2&l.__g&&(l.__g|=1)):(S?t.__c=l=new w(_,E):(t.__c=l=new Ot(_,E),l.constructor=w,l.render=Ll),R&&R.sub(l),l.state||(l.state={}),l.__n=o,l.__g|=8,l.__h=[],l.__k=[]),S&&(l.__s||(l.__s=l.state),w.getDerivedStateFromProps&&(l.__s==l.state&&(l.__s=vt({},l.__s)),vt(l.__s,w.getDerivedStateFromProps(_,l.__s)))),h=l.props,b=l.state,l.__v=t,n.__c){if(_!==h&&S&&!w.getDerivedStateFromProps&&l.componentWillReceiveProps&&l.componentWillReceiveProps(_,E),t.__v==n.__v&&!(8&l.__g)||!(4&l.__g)&&l.shouldComponentUpdate&&l.shouldComponentUpdate(_,l.__s,E)===!1){t.__v!=n.__v&&(l.props=_,l.state=l.__s,l.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(D){D&&(D.__=t)}),lo.push.apply(l.__h,l.__k),l.__k=[],l.__h.length&&a.push(l),i=bt(n);break e}l.componentWillUpdate&&l.componentWillUpdate(_,l.__s,E),S&&l.componentDidUpdate&&l.__h.push(function(){l.componentDidUpdate(h,b,y)})}else S&&!w.getDerivedStateFromProps&&l.componentWillMount&&l.componentWillMount(),S&&l.componentDidMount&&l.__h.push(l.componentDidMount);l.context=E,l.props=_,l.__P=e,l.__g&=-5,P=O.__r,ue=S?1:25;do l.__g&=-9,P&&P(t),p=l.render(l.props,l.state=l.__s,l.context);while(8&l.__g&&--ue);S&&(lo.push.apply(l.__h,l.__k),l.__k=[]),l.state=l.__s,l.getChildContext&&(o=vt({},o,l.getChildContext())),S&&n.__c&&l.getSnapshotBeforeUpdate&&(y=l.getSnapshotBeforeUpdate(h,b)),pe=p&&p.type===j&&p.key==null?p.props.children:p,_.__P&&(p=i,r=(e=_.__P).namespaceURI,c=s=null,n.props&&n.props.__P!=e&&(n.__k.some(function(D){D&&jr(D,D)}),n.__k=null),i=n.__k&&bt(n,0)),i=Qs(e,pe,t,n,o,r,s,a,i,c,m),_.__P&&(t.__e=null,i=p),t.__u&=-161,d&&d.some(ht),l.__h.length&&a.push(l),1&l.__g&&(l.__g&=-4)}catch(D){if(a.length=v,t.__v=null,c||s)if(D&&D.then){if(t.__u|=128|c,s){for(~(te=s.indexOf(i||void 0))||(te=s.length);(Se=s[te-1])&&Se.nodeType==8;)te--;for(;te<s.length;te++)if(Se=s[te])if(s[te]=null,Z){if(Se==ie)break}else{if(Se.nodeType!=8)break;Se.data.startsWith("$s")&&(ie=uo(Z=Se))}}if(!Z){for(;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;Z=i}(p=uo(Z=t.__c.__z||(t.__c.__z=Z)))?(t.__e=Z,i=p):t.__e=i,i=i&&i.nextSibling}else s&&s.some(ht);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(A){A&&(A.__=t)}),D&&D.then||ta(t),(p=n.__c)&&p.__v!=t&&((t.__c=p).__v=t),O.__e(D,t,n)}}else i=t.__e=Pl(n.__e,t,n,o,r,s,a,c,m,e);return(p=O.diffed)&&p(t),i}function uo(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function ta(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(ta))}function na(e,t,n){for(var o=0;o<n.length;)Wr(n[o++],n[o++],n[o++]);O.__c&&O.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){O.__e(s,r.__v)}})}function Pl(e,t,n,o,r,s,a,i,c,m){var p,d,v,l,h,b,y,_,S=n.props||co,R=t.props,E=t.type;if(E=="svg"?r="http://www.w3.org/2000/svg":E=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),s){for(p=0;p<s.length;p++)if((h=s[p])&&(E?h.localName==E:h.nodeType==3)){e=h,s[p]=null;break}}if(!e){if(_=m.ownerDocument||document,!E)return _.createTextNode(R);e=_.createElementNS(r,E,R.is?R:m),i&&(O.__m&&O.__m(t,s),i=!1),s=null}if(E){if(m=E=="template"&&e.content||e,s=E=="textarea"&&R.defaultValue!=null?null:s&&Vr.call(m.childNodes),!i&&s)for(S={},p=0;p<e.attributes.length;p++)S[(h=e.attributes[p]).name]=h.value;for(p in S)h=S[p],p=="dangerouslySetInnerHTML"?v=h:p=="children"||p in R||p=="value"&&"defaultValue"in R||p=="checked"&&"defaultChecked"in R||so(e,p,null,h,r);for(p in R)h=R[p],p=="children"?l=h:p=="dangerouslySetInnerHTML"?d=h:p=="value"?b=h:p=="checked"?y=h:i&&typeof h!="function"||S[p]===h||so(e,p,h,S[p],r);d?(i||v&&(d.__html==v.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(v&&(e.textContent=""),(E=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&Al.test(E))&&(r="http://www.w3.org/1999/xhtml"),Qs(m,l,t,n,o,r,s,a,s?s[0]:n.__k&&bt(n,0),i,c),s&&s.some(ht)),i&&E!="textarea"||(p="value",E=="progress"&&b==null?e.removeAttribute(p):b==null||b===e[p]&&(E!="progress"||b)||so(e,p,b,S[p],r),p="checked",y!=null&&y!=e[p]&&so(e,p,y,S[p],r))}else S===R||i&&e.data==R||(e.data=R);return e}function Wr(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(r){O.__e(r,n)}}function jr(e,t,n){var o,r,s,a;if(O.unmount&&O.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||Wr(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(i){O.__e(i,t)}o.__P=o.__n=null}if(o=e.__k)for(a=0;a<o.length;a++)o[a]&&jr(o[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(r=uo(o,s=[]))&&(o==e.__e&&s.some(ht),ht(r),ht(o)),ht(e.__e)),e.__e=e.__c=e.__=null}function Ll(e,t,n){return this.constructor(e,n)}function oa(e,t){var n,o,r,s;O.__&&O.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=mn(j,{children:[e]}),r=[],s=[],Kr(t,t.__k,o||co,co,t.namespaceURI,o?null:t.firstChild?Vr.call(t.childNodes):null,r,o?o.__e:t.firstChild,n,s),na(r,t.__k,s),t.__k.props.children=null}O={__e:function(e,t,n,o){for(var r,s,a;t=t.__;)if((r=t.__c)&&(t=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((a=(s=r.constructor)&&s.getDerivedStateFromError)&&r.setState(s.getDerivedStateFromError(e)),r.componentDidCatch&&(r.componentDidCatch(e,o||{}),a=1),a&&8&r.__g)return void(r.__g|=2)}catch(i){e=i}}throw io=0,e}},js=0,zr=function(e){return e!=null&&e.constructor===pn},Ot.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=vt({},this.state)),typeof e=="function"&&(e=e(vt({},n),this.props)),e&&(vt(n,e),this.__v&&(t&&this.__k.push(t),Ks(this)))},Ot.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Ks(this))},Ot.prototype.render=j,tt=[],io=0,Hs=function(e,t){return e.__v.__b-t.__v.__b},ao=Symbol(),Js=/(PointerCapture)$|Capture$/i,$r=0,Br={},Il=0;var ma,fe,ra,Hr=Object.is,mo=0,pa=[],po=[],oe=O,sa=oe.__r,aa=oe.diffed,ua=oe.__c,ia=oe.unmount;function dn(e){var t=ma++;oe.__h&&oe.__h(fe,t,mo||e),mo=0;var n=fe.__H||(fe.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function q(e){return mo=1,Gl(da,e)}function Gl(e,t,n){var o,r=dn(2);return r.t=e,r.__c||(r.__=[n?n(t):da(void 0,t),function(s){var a=(r.__N||r.__)[0],i=r.t(a,s);Hr(a,i)||(r.__N=[i,r.__[1]],r.__c.setState({}))}],r.__c=fe,fe.__f||(fe.__f=!0,fe.shouldComponentUpdate=(o=fe.shouldComponentUpdate,function(s,a,i){var c=this.__H;if(!c)return!0;var m=!1,p=this.props!=s;if(c.__.some(function(v){v.__N&&(m=!0,Hr(v.__[0],v.__N[0])||(p=!0))}),o){var d=o.call(this,s,a,i);return m?d||p:d}return!m||p}))),r.__}function G(e,t){var n=dn(3);!oe.__s&&Xr(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,fe.__H.__h.push(n))}function nt(e,t){var n=dn(4);!oe.__s&&Xr(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,fe.__h.push(n))}function C(e){return mo=5,ot(function(){return{current:e}},[])}function ot(e,t){var n=dn(7);return Xr(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function fo(){for(var e=dn(11),t=fe.__v;!e.__;){var n=t.__c||t,o=n.__m||!t.__&&(n.__m=["P0",0]);o&&(e.__=o[0]+"-"+o[1]++),t=t.__}return e.__}function fa(e){for(var t,n=[],o=function(){try{fn(t)}catch(r){e?oe.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=po.shift();)o();po=n}function ql(){var e;do for(fa(1);e=pa.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(fn),t.__h.some(Jr),t.__h=[]}catch(n){t.__h=[],oe.__e(n,e.__v)}}while(po.length)}oe.__k=fa,oe.__r=function(e){sa&&sa(e);var t=e.__c,n=t.__H;n&&(fe==t?t.__h=[]:(n.__h.some(fn),n.__h.some(Jr)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),fe=t,ma=0},oe.diffed=function(e){aa&&aa(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&la(pa.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),fe=null},oe.__c=function(e,t){t.some(function(n){try{n.__h.some(fn),n.__h=n.__h.filter(function(o){return!o.__||Jr(o)})}catch(o){n.__h=[function(){throw o}]}}),ua&&ua(e,t)},oe.unmount=function(e){ia&&ia(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}r.__P=n,la(po.push(r))}else fn(r)}catch(s){t=s}}),o.__H=void 0,t&&oe.__e(t,o.__v))};var ca=typeof requestAnimationFrame=="function";function Ul(e){var t=function(){clearTimeout(n),ca&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=ca&&requestAnimationFrame(t)}function la(e){e!=1&&ra==oe.requestAnimationFrame||((ra=oe.requestAnimationFrame)||Ul)(ql)}function fn(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Jr(e){e.__c=e.__()}function Xr(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!Hr(n,e[o])})}function da(e,t){return typeof t=="function"?t(e):t}var Fl=Symbol.for("preact-signals");function bo(){if(Be>1)Be--;else{var e,t=!1;for((function(){var r=ho;for(ho=void 0;r!==void 0;){var s=r.S;if(s.v===r.v)for(var a=s.t;a!==void 0;a=a.x)a.i===r.i&&(a.i=s.i);r=r.o}})();hn!==void 0;){var n=hn;for(hn=void 0,go++;n!==void 0;){var o=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&ha(n))try{n.c()}catch(r){t||(e=r,t=!0)}n=o}}if(go=0,Be--,t)throw e}}function vn(e){if(Be>0)return e();Yr=++Bl,Be++;try{return e()}finally{bo()}}var gn,H=void 0;function yt(e){var t=H,n=gn;H=void 0,gn=void 0;try{return e()}finally{H=t,gn=n}}var hn=void 0,Be=0,go=0,Bl=0,Yr=0,ho=void 0,vo=0;function ga(e){if(H!==void 0){var t=e.n;if(t===void 0||t.t!==H)return t={i:0,S:e,p:H.s,n:void 0,t:H,e:void 0,x:void 0,r:t},H.s!==void 0&&(H.s.n=t),H.s=t,e.n=t,32&H.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=H.s,t.n=void 0,H.s.n=t,H.s=t),t}}function ne(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}ne.prototype.brand=Fl;ne.prototype.h=function(){return!0};ne.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n!==void 0?n.e=e:yt(function(){var o;(o=t.W)==null||o.call(t)}))};ne.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,o=e.x;n!==void 0&&(n.x=o,e.e=void 0),o!==void 0&&(o.e=n,e.x=void 0),e===this.t&&(this.t=o,o===void 0&&yt(function(){var r;(r=t.Z)==null||r.call(t)}))}};ne.prototype.subscribe=function(e){var t=this;return he(function(){var n=t.value;yt(function(){return e(n)})},{name:"sub"})};ne.prototype.valueOf=function(){return this.value};ne.prototype.toString=function(){return this.value+""};ne.prototype.toJSON=function(){return this.value};ne.prototype.peek=function(){var e=this;return yt(function(){return e.value})};Object.defineProperty(ne.prototype,"value",{get:function(){var e=ga(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(go>100)throw new Error("Cycle detected");(function(n){Be!==0&&go===0&&n.l!==Yr&&(n.l=Yr,ho={S:n,v:n.v,i:n.i,o:ho})})(this),this.v=e,this.i++,vo++,Be++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{bo()}}}});function M(e,t){return new ne(e,t)}function ha(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function va(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function ba(e){for(var t=e.s,n=void 0;t!==void 0;){var o=t.p;t.i===-1?(t.S.U(t),o!==void 0&&(o.n=t.n),t.n!==void 0&&(t.n.p=o)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=o}e.s=n}function _t(e,t){ne.call(this,void 0,t),this.x=e,this.s=void 0,this.g=vo-1,this.f=4}_t.prototype=new ne;_t.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===vo))return!0;if(this.g=vo,this.f|=1,this.i>0&&!ha(this))return this.f&=-2,!0;var e=H;try{va(this),H=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return H=e,ba(this),this.f&=-2,!0};_t.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}ne.prototype.S.call(this,e)};_t.prototype.U=function(e){if(this.t!==void 0&&(ne.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}};_t.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}};Object.defineProperty(_t.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var e=ga(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function U(e,t){return new _t(e,t)}function ya(e){var t=e.j;if(e.j=void 0,typeof t=="function"){Be++;var n=H;H=void 0;try{t()}catch(o){throw e.x=void 0,e.f&=-2,e.f|=8,Zr(e),o}finally{H=n,bo()}}}function Zr(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,ya(e)}function zl(e){if(H!==this)throw new Error("Out-of-order effect");ba(this),H=e,this.f&=-2;try{8&this.f&&Zr(this)}finally{bo()}}function Pt(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,gn&&gn.push(this)}Pt.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t=="function"&&(this.j=t)}finally{e()}};Pt.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,ya(this),va(this),Be++;var e=H;return H=this,zl.bind(this,e)};Pt.prototype.N=function(){2&this.f||(this.f|=2,this.u=hn,hn=this)};Pt.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||Zr(this)};Pt.prototype.dispose=function(){this.d()};function he(e,t){var n=new Pt(e,t);try{n.c()}catch(r){throw n.d(),r}var o=n.d.bind(n);return o[Symbol.dispose]=o,o}var _a,_o,yo,Vl=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var xa=[];he(function(){_a=this.N})();function xt(e,t){O[e]=t.bind(null,O[e]||function(){})}function bn(e){if(yo){var t=yo;yo=void 0,t()}yo=e&&e.S()}function wa(e){var t=this,n=e.data,o=Wl(n);o.name="ReactiveDom",o.value=n;var r=ot(function(){for(var i=t,c=t.__v;c=c.__;)if(c.__c){c.__c.__$f|=4;break}var m=U(function(){var l=o.value.value;return l===0?0:l===!0?"":l||""}),p=U(function(){return!Array.isArray(m.value)&&!zr(m.value)}),d=he(function(){if(this.N=Sa,p.value){var l=m.value;i.__v&&i.__v.__e&&i.__v.__e.nodeType===3&&(i.__v.__e.data=l)}}),v=t.__$u.d;return t.__$u.d=function(){d(),v.call(this)},[p,m]},[]),s=r[0],a=r[1];return s.value?a.peek():a.value}wa.displayName="ReactiveTextNode";Object.defineProperties(ne.prototype,{constructor:{configurable:!0,value:Ys(j,null).constructor},type:{configurable:!0,value:wa},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}});xt("__b",function(e,t){if(bn(),_o=void 0,typeof t.type=="string"){var n,o=t.props;for(var r in o)if(r!=="children"){var s=o[r];s instanceof ne&&(n||(t.__np=n={}),n[r]=s,o[r]=s.peek())}}e(t)});xt("__r",function(e,t){if(e(t),t.type!==j){bn();var n,o=t.__c;o&&(o.__$f&=-2,(n=o.__$u)===void 0&&(o.__$u=n=(function(r,s){var a;return he(function(){a=this},{name:s}),a.c=r,a})((function(r){return function(){var s;Vl&&((s=this.y)==null||s.call(this)),r.__$f|=1,r.setState({})}})(o),typeof t.type=="function"?t.type.displayName||t.type.name:""))),_o=o,bn(n)}});xt("__e",function(e,t,n,o){bn(),_o=void 0,e(t,n,o)});xt("diffed",function(e,t){bn(),_o=void 0;var n;if(typeof t.type=="string"&&(n=t.__e)){var o=t.__np,r=t.props,s=n.U;if(s)for(var a in s){var i=s[a];i===void 0||o&&a in o||(i.d(),s[a]=void 0)}if(o){s||(s={},n.U=s);for(var c in o){var m=s[c],p=o[c];m===void 0?(m=Kl(n,c,p,r),s[c]=m):m.o(p,r)}}}e(t)});function Kl(e,t,n,o){var r=t in e&&e.ownerSVGElement===void 0,s=M(n);return{o:function(a,i){s.value=a,o=i},d:he(function(){this.N=Sa;var a=s.value.value;o[t]!==a&&(o[t]=a,r?e[t]=a:a!=null&&(a!==!1||t[4]==="-")?e.setAttribute(t,a):e.removeAttribute(t))})}}xt("unmount",function(e,t){if(typeof t.type=="string"){var n=t.__e;if(n){var o=n.U;if(o){n.U=void 0;for(var r in o){var s=o[r];s&&s.d()}}}var a=t.__np;if(a){var i=t.props;for(var c in a)i[c]=a[c]}t.__np=void 0}else{var m=t.__c;if(m){m.__$f|=8;var p=m.__$u;p&&(m.__$u=void 0,p.d());var d=m.__$m;if(d){m.__$m=void 0;for(var v;v=d.pop();)v[Symbol.dispose]&&v[Symbol.dispose]()}}}e(t)});xt("__k",function(e){return yt(e)});xt("__h",function(e,t,n,o){o<3&&(t.__$f|=2),e(t,n,o)});Ot.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,o=n&&n.s!==void 0;for(var r in t)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var s=2&this.__$f;if(!(o||s||4&this.__$f)||1&this.__$f)return!0}else if(!(o||4&this.__$f)||3&this.__$f)return!0;for(var a in e)if(a!=="__source"&&e[a]!==this.props[a])return!0;for(var i in this.props)if(!(i in e))return!0;return!1};function Wl(e,t){return ot(function(){return M(e,t)},[])}var jl=function(e){queueMicrotask(function(){queueMicrotask(e)})};function Hl(){vn(function(){for(var e;e=xa.shift();)_a.call(e)})}function Sa(){xa.push(this)===1&&(O.requestAnimationFrame||jl)(Hl)}function Lt(e){let t=!1,n=[];for(let o=0;o<e.length;o++){let r=e.charAt(o);switch(r){case"_":t=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":n.push(r),t=!1;break;default:t&&(t=!1,r=r.toUpperCase()),n.push(r);break}}return n.join("")}var Jl=new Set(["constructor","toString","toJSON","valueOf"]);function Gt(e){return Jl.has(e)?e+"$":e}function Ea(){let e=0,t=0;for(let o=0;o<28;o+=7){let r=this.buf[this.pos++];if(e|=(r&127)<<o,(r&128)==0)return this.assertBounds(),[e,t]}let n=this.buf[this.pos++];if(e|=(n&15)<<28,t=(n&112)>>4,(n&128)==0)return this.assertBounds(),[e,t];for(let o=3;o<=31;o+=7){let r=this.buf[this.pos++];if(t|=(r&127)<<o,(r&128)==0)return this.assertBounds(),[e,t]}throw new Error("invalid varint")}function wo(e,t,n){for(let s=0;s<28;s=s+7){let a=e>>>s,i=!(!(a>>>7)&&t==0),c=(i?a|128:a)&255;if(n.push(c),!i)return}let o=e>>>28&15|(t&7)<<4,r=t>>3!=0;if(n.push((r?o|128:o)&255),!!r){for(let s=3;s<31;s=s+7){let a=t>>>s,i=!!(a>>>7),c=(i?a|128:a)&255;if(n.push(c),!i)return}n.push(t>>>31&1)}}var xo=4294967296;function Qr(e){let t=e[0]==="-";t&&(e=e.slice(1));let n=1e6,o=0,r=0;function s(a,i){let c=Number(e.slice(a,i));r*=n,o=o*n+c,o>=xo&&(r=r+(o/xo|0),o=o%xo)}return s(-24,-18),s(-18,-12),s(-12,-6),s(-6),t?ka(o,r):t0(o,r)}function Ma(e,t){let n=t0(e,t),o=n.hi&2147483648;o&&(n=ka(n.lo,n.hi));let r=e0(n.lo,n.hi);return o?"-"+r:r}function e0(e,t){if({lo:e,hi:t}=Xl(e,t),t<=2097151)return String(xo*t+e);let n=e&16777215,o=(e>>>24|t<<8)&16777215,r=t>>16&65535,s=n+o*6777216+r*6710656,a=o+r*8147497,i=r*2,c=1e7;return s>=c&&(a+=Math.floor(s/c),s%=c),a>=c&&(i+=Math.floor(a/c),a%=c),i.toString()+Ra(a)+Ra(s)}function Xl(e,t){return{lo:e>>>0,hi:t>>>0}}function t0(e,t){return{lo:e|0,hi:t|0}}function ka(e,t){return t=~t,e?e=~e+1:t+=1,t0(e,t)}var Ra=e=>{let t=String(e);return"0000000".slice(t.length)+t};function yn(e,t){if(e>=0){for(;e>127;)t.push(e&127|128),e=e>>>7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e=e>>7;t.push(1)}}function Ta(){let e=this.buf[this.pos++],t=e&127;if((e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<7,(e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<14,(e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<21,(e&128)==0)return this.assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let n=5;(e&128)!==0&&n<10;n++)e=this.buf[this.pos++];if((e&128)!=0)throw new Error("invalid varint");return this.assertBounds(),t>>>0}var B=Yl();function Yl(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof e.getBigInt64=="function"&&typeof e.getBigUint64=="function"&&typeof e.setBigInt64=="function"&&typeof e.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let n=BigInt("-9223372036854775808"),o=BigInt("9223372036854775807"),r=BigInt("0"),s=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(a){let i=typeof a=="bigint"?a:BigInt(a);if(i>o||i<n)throw new Error(`invalid int64: ${a}`);return i},uParse(a){let i=typeof a=="bigint"?a:BigInt(a);if(i>s||i<r)throw new Error(`invalid uint64: ${a}`);return i},enc(a){return e.setBigInt64(0,this.parse(a),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(a){return e.setBigInt64(0,this.uParse(a),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(a,i){return e.setInt32(0,a,!0),e.setInt32(4,i,!0),e.getBigInt64(0,!0)},uDec(a,i){return e.setInt32(0,a,!0),e.setInt32(4,i,!0),e.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(n){return typeof n!="string"&&(n=n.toString()),Na(n),n},uParse(n){return typeof n!="string"&&(n=n.toString()),Ia(n),n},enc(n){return typeof n!="string"&&(n=n.toString()),Na(n),Qr(n)},uEnc(n){return typeof n!="string"&&(n=n.toString()),Ia(n),Qr(n)},dec(n,o){return Ma(n,o)},uDec(n,o){return e0(n,o)}}}function Na(e){if(!/^-?[0-9]+$/.test(e))throw new Error("invalid int64: "+e)}function Ia(e){if(!/^[0-9]+$/.test(e))throw new Error("invalid uint64: "+e)}var g;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(g||(g={}));function qt(e,t,n){if(t===n)return!0;if(e==g.BYTES){if(!(t instanceof Uint8Array)||!(n instanceof Uint8Array)||t.length!==n.length)return!1;for(let o=0;o<t.length;o++)if(t[o]!==n[o])return!1;return!0}switch(e){case g.UINT64:case g.FIXED64:case g.INT64:case g.SFIXED64:case g.SINT64:return t==n}return!1}function Ee(e,t){switch(e){case g.STRING:return"";case g.BOOL:return!1;case g.DOUBLE:case g.FLOAT:return 0;case g.INT64:case g.UINT64:case g.SFIXED64:case g.FIXED64:case g.SINT64:return t?"0":B.zero;case g.BYTES:return new Uint8Array(0);default:return 0}}function Aa(e,t){switch(e){case g.BOOL:return t===!1;case g.STRING:return t==="";case g.BYTES:return t instanceof Uint8Array&&!t.byteLength;case g.DOUBLE:case g.FLOAT:return Object.is(t,0);default:return t==0}}var Ca=2,Me=Symbol.for("reflect unsafe local");function So(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(o=>o.localName===n)}function Da(e,t){let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=Ca)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case"list":return e[n].length>0;case"map":return Object.keys(e[n]).length>0;case"scalar":return!Aa(t.scalar,e[n]);case"enum":return e[n]!==t.enum.values[0].number}throw new Error("message field with implicit presence")}function wt(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function Ro(e,t){if(t.oneof){let n=e[t.oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function Eo(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.localName]=n}function Oa(e,t){let n=t.localName;if(t.oneof){let o=t.oneof.localName;e[o].case===n&&(e[o]={case:void 0})}else if(t.presence!=Ca)delete e[n];else switch(t.fieldKind){case"map":e[n]={};break;case"list":e[n]=[];break;case"enum":e[n]=t.enum.values[0].number;break;case"scalar":e[n]=Ee(t.scalar,t.longAsString);break}}function _n(e){for(let t of e.field)wt(t,"jsonName")||(t.jsonName=Lt(t.name));e.nestedType.forEach(_n)}function Pa(e,t){let n=e.values.find(o=>o.name===t);if(!n)throw new Error(`cannot parse ${e} default value: ${t}`);return n.number}function La(e,t){switch(e){case g.STRING:return t;case g.BYTES:{let n=Zl(t);if(n===!1)throw new Error(`cannot parse ${g[e]} default value: ${t}`);return n}case g.INT64:case g.SFIXED64:case g.SINT64:return B.parse(t);case g.UINT64:case g.FIXED64:return B.uParse(t);case g.DOUBLE:case g.FLOAT:switch(t){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(t)}case g.BOOL:return t==="true";case g.INT32:case g.UINT32:case g.SINT32:case g.FIXED32:case g.SFIXED32:return parseInt(t,10)}}function Zl(e){let t=[],n={tail:e,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(o){if(this.tail.length>=o){let r=this.tail.substring(0,o);return this.tail=this.tail.substring(o),r}return!1}};for(;n.next();)switch(n.c){case"\\":if(n.next())switch(n.c){case"\\":t.push(n.c.charCodeAt(0));break;case"b":t.push(8);break;case"f":t.push(12);break;case"n":t.push(10);break;case"r":t.push(13);break;case"t":t.push(9);break;case"v":t.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let o=n.c,r=n.take(2);if(r===!1)return!1;let s=parseInt(o+r,8);if(Number.isNaN(s))return!1;t.push(s);break}case"x":{let o=n.c,r=n.take(2);if(r===!1)return!1;let s=parseInt(o+r,16);if(Number.isNaN(s))return!1;t.push(s);break}case"u":{let o=n.c,r=n.take(4);if(r===!1)return!1;let s=parseInt(o+r,16);if(Number.isNaN(s))return!1;let a=new Uint8Array(4);new DataView(a.buffer).setInt32(0,s,!0),t.push(a[0],a[1],a[2],a[3]);break}case"U":{let o=n.c,r=n.take(8);if(r===!1)return!1;let s=B.uEnc(o+r),a=new Uint8Array(8),i=new DataView(a.buffer);i.setInt32(0,s.lo,!0),i.setInt32(4,s.hi,!0),t.push(a[0],a[1],a[2],a[3],a[4],a[5],a[6],a[7]);break}}break;default:t.push(n.c.charCodeAt(0))}return new Uint8Array(t)}function*Mo(e){switch(e.kind){case"file":for(let t of e.messages)yield t,yield*Mo(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case"message":for(let t of e.nestedMessages)yield t,yield*Mo(t);yield*e.nestedEnums,yield*e.nestedExtensions;break}}function ko(...e){let t=Ql();if(!e.length)return t;if("$typeName"in e[0]&&e[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let n of e[0].file)Fa(n,t);return t}if("$typeName"in e[0]){let s=function(a){let i=[];for(let c of a.dependency){if(t.getFile(c)!=null||r.has(c))continue;let m=o(c);if(!m)throw new Error(`Unable to resolve ${c}, imported by ${a.name}`);"kind"in m?t.addFile(m,!1,!0):(r.add(m.name),i.push(m))}return i.concat(...i.map(s))},n=e[0],o=e[1],r=new Set;for(let a of[n,...s(n)].reverse())Fa(a,t)}else for(let n of e)for(let o of n.files)t.addFile(o);return t}function Ql(){let e=new Map,t=new Map,n=new Map;return{kind:"registry",types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},addFile(o,r,s){if(n.set(o.proto.name,o),!r)for(let a of Mo(o))this.add(a);if(s)for(let a of o.dependencies)this.addFile(a,r,s)},add(o){if(o.kind=="extension"){let r=t.get(o.extendee.typeName);r||t.set(o.extendee.typeName,r=new Map),r.set(o.number,o)}e.set(o.typeName,o)},get(o){return e.get(o)},getFile(o){return n.get(o)},getMessage(o){let r=e.get(o);return r?.kind=="message"?r:void 0},getEnum(o){let r=e.get(o);return r?.kind=="enum"?r:void 0},getExtension(o){let r=e.get(o);return r?.kind=="extension"?r:void 0},getExtensionFor(o,r){var s;return(s=t.get(o.typeName))===null||s===void 0?void 0:s.get(r)},getService(o){let r=e.get(o);return r?.kind=="service"?r:void 0}}}var em=998,tm=999,nm=9999,om=9,wn=10,xn=11,rm=12,Ga=14,a0=3,sm=2,qa=1,am=0,n0=1,Ua=2,um=3,im=1,cm=2,lm=1,mm=2;var pm=1001,za={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2}};function Fa(e,t){var n,o;let r={kind:"file",proto:e,deprecated:(o=(n=e.options)===null||n===void 0?void 0:n.deprecated)!==null&&o!==void 0?o:!1,edition:hm(e),name:e.name.replace(/\.proto$/,""),dependencies:vm(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},s=new Map,a={get(i){return s.get(i)},add(i){var c;ke(((c=i.proto.options)===null||c===void 0?void 0:c.mapEntry)===!0),s.set(i.typeName,i)}};for(let i of e.enumType)$a(i,r,void 0,t);for(let i of e.messageType)Va(i,r,void 0,t,a);for(let i of e.service)fm(i,r,t);o0(r,t);for(let i of s.values())r0(i,t,a);for(let i of r.messages)r0(i,t,a),o0(i,t);t.addFile(r,!0)}function o0(e,t){switch(e.kind){case"file":for(let n of e.proto.extension){let o=s0(n,e,t);e.extensions.push(o),t.add(o)}break;case"message":for(let n of e.proto.extension){let o=s0(n,e,t);e.nestedExtensions.push(o),t.add(o)}for(let n of e.nestedMessages)o0(n,t);break}}function r0(e,t,n){let o=e.proto.oneofDecl.map(s=>gm(s,e)),r=new Set;for(let s of e.proto.field){let a=_m(s,o),i=s0(s,e,t,a,n);e.fields.push(i),e.field[i.localName]=i,a===void 0?e.members.push(i):(a.fields.push(i),r.has(a)||(r.add(a),e.members.push(a)))}for(let s of o.filter(a=>r.has(a)))e.oneofs.push(s);for(let s of e.nestedMessages)r0(s,t,n)}function $a(e,t,n,o){var r,s,a,i,c;let m=bm(e.name,e.value),p={kind:"enum",proto:e,deprecated:(s=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&s!==void 0?s:!1,file:t,parent:n,open:!0,name:e.name,typeName:To(e,n,t),value:{},values:[],sharedPrefix:m,toString(){return`enum ${this.typeName}`}};p.open=Rm(p),o.add(p);for(let d of e.value){let v=d.name;p.values.push(p.value[d.number]={kind:"enum_value",proto:d,deprecated:(i=(a=d.options)===null||a===void 0?void 0:a.deprecated)!==null&&i!==void 0?i:!1,parent:p,name:v,localName:Gt(m==null?v:v.substring(m.length)),number:d.number,toString(){return`enum value ${p.typeName}.${v}`}})}((c=n?.nestedEnums)!==null&&c!==void 0?c:t.enums).push(p)}function Va(e,t,n,o,r){var s,a,i,c;let m={kind:"message",proto:e,deprecated:(a=(s=e.options)===null||s===void 0?void 0:s.deprecated)!==null&&a!==void 0?a:!1,file:t,parent:n,name:e.name,typeName:To(e,n,t),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((i=e.options)===null||i===void 0?void 0:i.mapEntry)===!0?r.add(m):(((c=n?.nestedMessages)!==null&&c!==void 0?c:t.messages).push(m),o.add(m));for(let p of e.enumType)$a(p,t,m,o);for(let p of e.nestedType)Va(p,t,m,o,r)}function fm(e,t,n){var o,r;let s={kind:"service",proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:!1,file:t,name:e.name,typeName:To(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(s),n.add(s);for(let a of e.method){let i=dm(a,s,n);s.methods.push(i),s.method[i.localName]=i}}function dm(e,t,n){var o,r,s,a;let i;e.clientStreaming&&e.serverStreaming?i="bidi_streaming":e.clientStreaming?i="client_streaming":e.serverStreaming?i="server_streaming":i="unary";let c=n.getMessage(ze(e.inputType)),m=n.getMessage(ze(e.outputType));ke(c,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),ke(m,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let p=e.name;return{kind:"rpc",proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:!1,parent:t,name:p,localName:Gt(p.length?Gt(p[0].toLowerCase()+p.substring(1)):p),methodKind:i,input:c,output:m,idempotency:(a=(s=e.options)===null||s===void 0?void 0:s.idempotencyLevel)!==null&&a!==void 0?a:am,toString(){return`rpc ${t.typeName}.${p}`}}}function gm(e,t){return{kind:"oneof",proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:Gt(Lt(e.name)),toString(){return`oneof ${t.typeName}.${this.name}`}}}function s0(e,t,n,o,r){var s,a,i;let c=r===void 0,m={kind:"field",proto:e,deprecated:(a=(s=e.options)===null||s===void 0?void 0:s.deprecated)!==null&&a!==void 0?a:!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:xm(e,o,c,t),utf8Validation:Em(e,t),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0};if(c){let l=t.kind=="file"?t:t.file,h=t.kind=="file"?void 0:t,b=To(e,h,l);m.kind="extension",m.file=l,m.parent=h,m.oneof=void 0,m.typeName=b,m.jsonName=`[${b}]`,m.toString=()=>`extension ${b}`;let y=n.getMessage(ze(e.extendee));ke(y,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),m.extendee=y}else{let l=t;ke(l.kind=="message"),m.parent=l,m.oneof=o,m.localName=o?Lt(e.name):Gt(Lt(e.name)),m.jsonName=e.jsonName,m.toString=()=>`field ${l.typeName}.${e.name}`}let p=e.label,d=e.type,v=(i=e.options)===null||i===void 0?void 0:i.jstype;if(p===a0){let l=d==xn?r?.get(ze(e.typeName)):void 0;if(l){m.fieldKind="map";let{key:h,value:b}=Sm(l);return m.mapKey=h.scalar,m.mapKind=b.fieldKind,m.message=b.message,m.delimitedEncoding=!1,m.enum=b.enum,m.scalar=b.scalar,m}switch(m.fieldKind="list",d){case xn:case wn:m.listKind="message",m.message=n.getMessage(ze(e.typeName)),ke(m.message),m.delimitedEncoding=Ba(e,t);break;case Ga:m.listKind="enum",m.enum=n.getEnum(ze(e.typeName)),ke(m.enum);break;default:m.listKind="scalar",m.scalar=d,m.longAsString=v==qa;break}return m.packed=wm(e,t),m}switch(d){case xn:case wn:m.fieldKind="message",m.message=n.getMessage(ze(e.typeName)),ke(m.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),m.delimitedEncoding=Ba(e,t),m.getDefaultValue=()=>{};break;case Ga:{let l=n.getEnum(ze(e.typeName));ke(l!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),m.fieldKind="enum",m.enum=n.getEnum(ze(e.typeName)),m.getDefaultValue=()=>wt(e,"defaultValue")?Pa(l,e.defaultValue):void 0;break}default:{m.fieldKind="scalar",m.scalar=d,m.longAsString=v==qa,m.getDefaultValue=()=>wt(e,"defaultValue")?La(d,e.defaultValue):void 0;break}}return m}function hm(e){switch(e.syntax){case"":case"proto2":return em;case"proto3":return tm;case"editions":if(e.edition===nm)return pm;if(e.edition in za)return e.edition;throw new Error(`${e.name}: unsupported edition`);default:throw new Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function vm(e,t){return e.dependency.map(n=>{let o=t.getFile(n);if(!o)throw new Error(`Cannot find ${n}, imported by ${e.name}`);return o})}function bm(e,t){let n=ym(e)+"_";for(let o of t){if(!o.name.toLowerCase().startsWith(n))return;let r=o.name.substring(n.length);if(r.length==0||/^\d/.test(r))return}return n}function ym(e){return(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,t=>"_"+t)).toLowerCase()}function To(e,t,n){let o;return t?o=`${t.typeName}.${e.name}`:n.proto.package.length>0?o=`${n.proto.package}.${e.name}`:o=`${e.name}`,o}function ze(e){return e.startsWith(".")?e.substring(1):e}function _m(e,t){if(!wt(e,"oneofIndex")||e.proto3Optional)return;let n=t[e.oneofIndex];return ke(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),n}function xm(e,t,n,o){if(e.label==sm)return um;if(e.label==a0)return Ua;if(t||e.proto3Optional||n)return n0;let r=St("fieldPresence",{proto:e,parent:o});return r==Ua&&(e.type==xn||e.type==wn)?n0:r}function wm(e,t){if(e.label!=a0)return!1;switch(e.type){case om:case rm:case wn:case xn:return!1}let n=e.options;return n&&wt(n,"packed")?n.packed:im==St("repeatedFieldEncoding",{proto:e,parent:t})}function Sm(e){let t=e.fields.find(o=>o.number===1),n=e.fields.find(o=>o.number===2);return ke(t&&t.fieldKind=="scalar"&&t.scalar!=g.BYTES&&t.scalar!=g.FLOAT&&t.scalar!=g.DOUBLE&&n&&n.fieldKind!="list"&&n.fieldKind!="map"),{key:t,value:n}}function Rm(e){var t;return lm==St("enumType",{proto:e.proto,parent:(t=e.parent)!==null&&t!==void 0?t:e.file})}function Ba(e,t){return e.type==wn?!0:cm==St("messageEncoding",{proto:e,parent:t})}function Em(e,t){return mm==St("utf8Validation",{proto:e,parent:t})}function St(e,t){var n,o;let r=(n=t.proto.options)===null||n===void 0?void 0:n.features;if(r){let s=r[e];if(s!=0)return s}if("kind"in t){if(t.kind=="message")return St(e,(o=t.parent)!==null&&o!==void 0?o:t.file);let s=za[t.edition];if(!s)throw new Error(`feature default for edition ${t.edition} not found`);return s[e]}return St(e,t.parent)}function ke(e,t){if(!e)throw new Error(t)}function Ka(e){let t=Mm(e);return t.messageType.forEach(_n),ko(t,()=>{}).getFile(t.name)}function Mm(e){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(Wa),enumType:e.enumType.map(ja)}))}function Wa(e){var t,n,o,r,s,a,i,c;return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.DescriptorProto",name:e.name,field:(n=(t=e.field)===null||t===void 0?void 0:t.map(km))!==null&&n!==void 0?n:[],extension:[],nestedType:(r=(o=e.nestedType)===null||o===void 0?void 0:o.map(Wa))!==null&&r!==void 0?r:[],enumType:(a=(s=e.enumType)===null||s===void 0?void 0:s.map(ja))!==null&&a!==void 0?a:[],extensionRange:(c=(i=e.extensionRange)===null||i===void 0?void 0:i.map(p=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},p)))!==null&&c!==void 0?c:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function km(e){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},e),{options:e.options?Tm(e.options):void 0}))}function Tm(e){var t,n,o;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},e),{targets:(t=e.targets)!==null&&t!==void 0?t:[],editionDefaults:(o=(n=e.editionDefaults)===null||n===void 0?void 0:n.map(s=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},s)))!==null&&o!==void 0?o:[],uninterpretedOption:[]}))}function ja(e){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:e.name,reservedName:[],reservedRange:[],value:e.value.map(n=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},n))})}function Io(e){let t=Nm(),n=e.length*3/4;e[e.length-2]=="="?n-=2:e[e.length-1]=="="&&(n-=1);let o=new Uint8Array(n),r=0,s=0,a,i=0;for(let c=0;c<e.length;c++){if(a=t[e.charCodeAt(c)],a===void 0)switch(e[c]){case"=":s=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(s){case 0:i=a,s=1;break;case 1:o[r++]=i<<2|(a&48)>>4,i=a,s=2;break;case 2:o[r++]=(i&15)<<4|(a&60)>>2,i=a,s=3;break;case 3:o[r++]=(i&3)<<6|a,s=0;break}}if(s==1)throw Error("invalid base64 string");return o.subarray(0,r)}function u0(e,t="std"){let n=Ja(t),o=t=="std",r="",s=0,a,i=0;for(let c=0;c<e.length;c++)switch(a=e[c],s){case 0:r+=n[a>>2],i=(a&3)<<4,s=1;break;case 1:r+=n[i|a>>4],i=(a&15)<<2,s=2;break;case 2:r+=n[i|a>>6],r+=n[a&63],s=0;break}return s&&(r+=n[i],o&&(r+="=",s==1&&(r+="="))),r}var No,Ha,Ut;function Ja(e){return No||(No="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),Ha=No.slice(0,-2).concat("-","_")),e=="url"?Ha:No}function Nm(){if(!Ut){Ut=[];let e=Ja("std");for(let t=0;t<e.length;t++)Ut[e[t].charCodeAt(0)]=t;Ut[45]=e.indexOf("+"),Ut[95]=e.indexOf("/")}return Ut}function Sn(e,t){return e!==null&&typeof e=="object"&&"$typeName"in e&&typeof e.$typeName=="string"?t===void 0?!0:t.typeName===e.$typeName:!1}var Ce=class extends Error{constructor(t,n,o="FieldValueInvalidError"){super(n),this.name=o,this.field=()=>t}};function De(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)}function Rn(e,t){var n,o,r,s;if(De(e)&&Me in e&&"add"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let a=t,i=e.field();return a.listKind==i.listKind&&a.scalar===i.scalar&&((n=a.message)===null||n===void 0?void 0:n.typeName)===((o=i.message)===null||o===void 0?void 0:o.typeName)&&((r=a.enum)===null||r===void 0?void 0:r.typeName)===((s=i.enum)===null||s===void 0?void 0:s.typeName)}return!0}return!1}function En(e,t){var n,o,r,s;if(De(e)&&Me in e&&"has"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let a=t,i=e.field();return a.mapKey===i.mapKey&&a.mapKind==i.mapKind&&a.scalar===i.scalar&&((n=a.message)===null||n===void 0?void 0:n.typeName)===((o=i.message)===null||o===void 0?void 0:o.typeName)&&((r=a.enum)===null||r===void 0?void 0:r.typeName)===((s=i.enum)===null||s===void 0?void 0:s.typeName)}return!0}return!1}function Mn(e,t){return De(e)&&Me in e&&"desc"in e&&De(e.desc)&&e.desc.kind==="message"&&(t===void 0||e.desc.typeName==t.typeName)}var i0=Symbol.for("@bufbuild/protobuf/text-encoding");function kn(){if(globalThis[i0]==null){let e=new globalThis.TextEncoder,t=new globalThis.TextDecoder,n;globalThis[i0]={encodeUtf8(o){return e.encode(o)},decodeUtf8(o,r){return r?(n===void 0&&(n=new globalThis.TextDecoder("utf-8",{fatal:!0})),n.decode(o)):t.decode(o)},checkUtf8(o){try{return encodeURIComponent(o),!0}catch{return!1}}}}return globalThis[i0]}var X;(function(e){e[e.Varint=0]="Varint",e[e.Bit64=1]="Bit64",e[e.LengthDelimited=2]="LengthDelimited",e[e.StartGroup=3]="StartGroup",e[e.EndGroup=4]="EndGroup",e[e.Bit32=5]="Bit32"})(X||(X={}));var l0=34028234663852886e22,m0=-34028234663852886e22,p0=4294967295,f0=2147483647,d0=-2147483648,Tn=class{constructor(t=kn().encodeUtf8){this.encodeUtf8=t,this.stack=[],this.chunks=[],this.buf=[]}finish(){this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]);let t=0;for(let r=0;r<this.chunks.length;r++)t+=this.chunks[r].length;let n=new Uint8Array(t),o=0;for(let r=0;r<this.chunks.length;r++)n.set(this.chunks[r],o),o+=this.chunks[r].length;return this.chunks=[],n}fork(){return this.stack.push({chunks:this.chunks,buf:this.buf}),this.chunks=[],this.buf=[],this}join(){let t=this.finish(),n=this.stack.pop();if(!n)throw new Error("invalid state, fork stack empty");return this.chunks=n.chunks,this.buf=n.buf,this.uint32(t.byteLength),this.raw(t)}tag(t,n){return this.uint32((t<<3|n)>>>0)}raw(t){return this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]),this.chunks.push(t),this}uint32(t){for(Xa(t);t>127;)this.buf.push(t&127|128),t=t>>>7;return this.buf.push(t),this}int32(t){return c0(t),yn(t,this.buf),this}bool(t){return this.buf.push(t?1:0),this}bytes(t){return this.uint32(t.byteLength),this.raw(t)}string(t){let n=this.encodeUtf8(t);return this.uint32(n.byteLength),this.raw(n)}float(t){Im(t);let n=new Uint8Array(4);return new DataView(n.buffer).setFloat32(0,t,!0),this.raw(n)}double(t){let n=new Uint8Array(8);return new DataView(n.buffer).setFloat64(0,t,!0),this.raw(n)}fixed32(t){Xa(t);let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,t,!0),this.raw(n)}sfixed32(t){c0(t);let n=new Uint8Array(4);return new DataView(n.buffer).setInt32(0,t,!0),this.raw(n)}sint32(t){return c0(t),t=(t<<1^t>>31)>>>0,yn(t,this.buf),this}sfixed64(t){let n=new Uint8Array(8),o=new DataView(n.buffer),r=B.enc(t);return o.setInt32(0,r.lo,!0),o.setInt32(4,r.hi,!0),this.raw(n)}fixed64(t){let n=new Uint8Array(8),o=new DataView(n.buffer),r=B.uEnc(t);return o.setInt32(0,r.lo,!0),o.setInt32(4,r.hi,!0),this.raw(n)}int64(t){let n=B.enc(t);return wo(n.lo,n.hi,this.buf),this}sint64(t){let n=B.enc(t),o=n.hi>>31,r=n.lo<<1^o,s=(n.hi<<1|n.lo>>>31)^o;return wo(r,s,this.buf),this}uint64(t){let n=B.uEnc(t);return wo(n.lo,n.hi,this.buf),this}},Ft=class{constructor(t,n=kn().decodeUtf8){this.decodeUtf8=n,this.varint64=Ea,this.uint32=Ta,this.buf=t,this.len=t.length,this.pos=0,this.view=new DataView(t.buffer,t.byteOffset,t.byteLength)}tag(){let t=this.pos,n=this.uint32(),o=this.pos-t;if(o>5||o==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let r=n>>>3,s=n&7;if(r<=0||s>5)throw new Error("illegal tag: field no "+r+" wire type "+s);return[r,s]}skip(t,n,o=100){let r=this.pos;switch(t){case X.Varint:for(;this.buf[this.pos++]&128;);break;case X.Bit64:this.pos+=4;case X.Bit32:this.pos+=4;break;case X.LengthDelimited:let s=this.uint32();this.pos+=s;break;case X.StartGroup:if(o<=0)throw new Error("maximum recursion depth reached");for(;;){let[a,i]=this.tag();if(i===X.EndGroup){if(n!==void 0&&a!==n)throw new Error("invalid end group tag");break}this.skip(i,a,o-1)}break;default:throw new Error("cant skip wire type "+t)}return this.assertBounds(),this.buf.subarray(r,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){return this.uint32()|0}sint32(){let t=this.uint32();return t>>>1^-(t&1)}int64(){return B.dec(...this.varint64())}uint64(){return B.uDec(...this.varint64())}sint64(){let[t,n]=this.varint64(),o=-(t&1);return t=(t>>>1|(n&1)<<31)^o,n=n>>>1^o,B.dec(t,n)}bool(){let[t,n]=this.varint64();return t!==0||n!==0}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return B.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return B.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let t=this.uint32(),n=this.pos;return this.pos+=t,this.assertBounds(),this.buf.subarray(n,n+t)}string(t){return this.decodeUtf8(this.bytes(),t)}};function c0(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid int32: "+typeof e);if(!Number.isInteger(e)||e>f0||e<d0)throw new Error("invalid int32: "+e)}function Xa(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid uint32: "+typeof e);if(!Number.isInteger(e)||e>p0||e<0)throw new Error("invalid uint32: "+e)}function Im(e){if(typeof e=="string"){let t=e;if(e=Number(e),Number.isNaN(e)&&t!=="NaN")throw new Error("invalid float32: "+t)}else if(typeof e!="number")throw new Error("invalid float32: "+typeof e);if(Number.isFinite(e)&&(e>l0||e<m0))throw new Error("invalid float32: "+e)}function Ya(e,t){let n=e.fieldKind=="list"?Rn(t,e):e.fieldKind=="map"?En(t,e):v0(e,t);if(n===!0)return;let o;switch(e.fieldKind){case"list":o=`expected ${eu(e)}, got ${Co(t)}`;break;case"map":o=`expected ${tu(e)}, got ${Co(t)}`;break;default:o=Ao(e,t,n)}return new Ce(e,o)}function h0(e,t,n){let o=v0(e,n);if(o!==!0)return new Ce(e,`list item #${t+1}: ${Ao(e,n,o)}`)}function Za(e,t,n){let o=g0(t,e.mapKey);if(o!==!0)return new Ce(e,`invalid map key: ${Ao({scalar:e.mapKey},t,o)}`);let r=v0(e,n);if(r!==!0)return new Ce(e,`map entry ${Co(t)}: ${Ao(e,n,r)}`)}function v0(e,t){return e.scalar!==void 0?g0(t,e.scalar):e.enum!==void 0?e.enum.open?g0(t,g.INT32):e.enum.values.some(n=>n.number===t):Mn(t,e.message)}function g0(e,t){switch(t){case g.DOUBLE:return typeof e=="number";case g.FLOAT:return typeof e!="number"?!1:Number.isNaN(e)||!Number.isFinite(e)?!0:e>l0||e<m0?`${e.toFixed()} out of range`:!0;case g.INT32:case g.SFIXED32:case g.SINT32:return typeof e!="number"||!Number.isInteger(e)?!1:e>f0||e<d0?`${e.toFixed()} out of range`:!0;case g.FIXED32:case g.UINT32:return typeof e!="number"||!Number.isInteger(e)?!1:e>p0||e<0?`${e.toFixed()} out of range`:!0;case g.BOOL:return typeof e=="boolean";case g.STRING:return typeof e!="string"?!1:kn().checkUtf8(e)||"invalid UTF8";case g.BYTES:return e instanceof Uint8Array;case g.INT64:case g.SFIXED64:case g.SINT64:if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return B.parse(e),!0}catch{return`${e} out of range`}return!1;case g.FIXED64:case g.UINT64:if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return B.uParse(e),!0}catch{return`${e} out of range`}return!1}}function Ao(e,t,n){return n=typeof n=="string"?`: ${n}`:`, got ${Co(t)}`,e.scalar!==void 0?`expected ${Am(e.scalar)}`+n:e.enum!==void 0?`expected ${e.enum.toString()}`+n:`expected ${Qa(e.message)}`+n}function Co(e){switch(typeof e){case"object":return e===null?"null":e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:Rn(e)?eu(e.field()):En(e)?tu(e.field()):Mn(e)?Qa(e.desc):Sn(e)?`message ${e.$typeName}`:"object";case"string":return e.length>30?"string":`"${e.split('"').join('\\"')}"`;case"boolean":return String(e);case"number":return String(e);case"bigint":return String(e)+"n";default:return typeof e}}function Qa(e){return`ReflectMessage (${e.typeName})`}function eu(e){switch(e.listKind){case"message":return`ReflectList (${e.message.toString()})`;case"enum":return`ReflectList (${e.enum.toString()})`;case"scalar":return`ReflectList (${g[e.scalar]})`}}function tu(e){switch(e.mapKind){case"message":return`ReflectMap (${g[e.mapKey]}, ${e.message.toString()})`;case"enum":return`ReflectMap (${g[e.mapKey]}, ${e.enum.toString()})`;case"scalar":return`ReflectMap (${g[e.mapKey]}, ${g[e.scalar]})`}}function Am(e){switch(e){case g.STRING:return"string";case g.BOOL:return"boolean";case g.INT64:case g.SINT64:case g.SFIXED64:return"bigint (int64)";case g.UINT64:case g.FIXED64:return"bigint (uint64)";case g.BYTES:return"Uint8Array";case g.DOUBLE:return"number (float64)";case g.FLOAT:return"number (float32)";case g.FIXED32:case g.UINT32:return"number (uint32)";case g.INT32:case g.SFIXED32:case g.SINT32:return"number (int32)"}}function nu(e){return ou(e.$typeName)}function Bt(e){let t=e.fields[0];return ou(e.typeName)&&t!==void 0&&t.fieldKind=="scalar"&&t.name=="value"&&t.number==1}function ou(e){return e.startsWith("google.protobuf.")&&["DoubleValue","FloatValue","Int64Value","UInt64Value","Int32Value","UInt32Value","BoolValue","StringValue","BytesValue"].includes(e.substring(16))}var Cm=999,Dm=998,Do=2;function F(e,t){if(Sn(t,e))return t;let n=qm(e);return t!==void 0&&Om(e,n,t),n}function Om(e,t,n){for(let o of e.members){let r=n[o.localName];if(r==null)continue;let s;if(o.kind=="oneof"){let a=So(n,o);if(!a)continue;s=a,r=Ro(n,a)}else s=o;switch(s.fieldKind){case"message":r=y0(s,r);break;case"scalar":r=au(s,r);break;case"list":r=Lm(s,r);break;case"map":r=Pm(s,r);break}Eo(t,s,r)}return t}function au(e,t){return e.scalar==g.BYTES?_0(t):t}function Pm(e,t){if(De(t)){if(e.scalar==g.BYTES)return ru(t,_0);if(e.mapKind=="message")return ru(t,n=>y0(e,n))}return t}function Lm(e,t){if(Array.isArray(t)){if(e.scalar==g.BYTES)return t.map(_0);if(e.listKind=="message")return t.map(n=>y0(e,n))}return t}function y0(e,t){if(e.fieldKind=="message"&&!e.oneof&&Bt(e.message))return au(e.message.fields[0],t);if(De(t)){if(e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!=="google.protobuf.Value")return t;if(!Sn(t,e.message))return F(e.message,t)}return t}function _0(e){return Array.isArray(e)?new Uint8Array(e):e}function ru(e,t){let n={};for(let o of Object.entries(e))n[o[0]]=t(o[1]);return n}var Gm=Symbol(),su=new WeakMap;function qm(e){let t;if(Um(e)){let n=su.get(e),o,r;if(n)({prototype:o,members:r}=n);else{o={},r=new Set;for(let s of e.members)s.kind!="oneof"&&(s.fieldKind!="scalar"&&s.fieldKind!="enum"||s.presence!=Do&&(r.add(s),o[s.localName]=b0(s)));su.set(e,{prototype:o,members:r})}t=Object.create(o),t.$typeName=e.typeName;for(let s of e.members)r.has(s)||s.kind=="field"&&(s.fieldKind=="message"||(s.fieldKind=="scalar"||s.fieldKind=="enum")&&s.presence!=Do)||(t[s.localName]=b0(s))}else{t={$typeName:e.typeName};for(let n of e.members)(n.kind=="oneof"||n.presence==Do)&&(t[n.localName]=b0(n))}return t}function Um(e){switch(e.file.edition){case Cm:return!1;case Dm:return!0;default:return e.fields.some(t=>t.presence!=Do&&t.fieldKind!="message"&&!t.oneof)}}function b0(e){if(e.kind=="oneof")return{case:void 0};if(e.fieldKind=="list")return[];if(e.fieldKind=="map")return{};if(e.fieldKind=="message")return Gm;let t=e.getDefaultValue();return t!==void 0?e.fieldKind=="scalar"&&e.longAsString?t.toString():t:e.fieldKind=="scalar"?Ee(e.scalar,e.longAsString):e.enum.values[0].number}var Fm=0;function Te(e,t,n=!0){return new Po(e,t,n)}var uu=new WeakMap,Po=class{get sortedFields(){let t=uu.get(this.desc);if(t)return t;let n=this.desc.fields.concat().sort((o,r)=>o.number-r.number);return uu.set(this.desc,n),n}constructor(t,n,o=!0){this.lists=new Map,this.maps=new Map,this.check=o,this.desc=t,this.message=this[Me]=n??F(t),this.fields=t.fields,this.oneofs=t.oneofs,this.members=t.members}findNumber(t){return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.map(n=>[n.number,n]))),this._fieldsByNumber.get(t)}oneofCase(t){return Nn(this.message,t),So(this.message,t)}isSet(t){return Nn(this.message,t),Da(this.message,t)}clear(t){Nn(this.message,t),Oa(this.message,t)}get(t){Nn(this.message,t);let n=Ro(this.message,t);switch(t.fieldKind){case"list":let o=this.lists.get(t);return(!o||o[Me]!==n)&&this.lists.set(t,o=new S0(t,n,this.check)),o;case"map":let r=this.maps.get(t);return(!r||r[Me]!==n)&&this.maps.set(t,r=new R0(t,n,this.check)),r;case"message":return M0(t,n,this.check);case"scalar":return n===void 0?Ee(t.scalar,!1):k0(t,n);case"enum":return n??t.enum.values[0].number}}set(t,n){if(Nn(this.message,t),this.check){let r=Ya(t,n);if(r)throw r}let o;t.fieldKind=="message"?o=E0(t,n):En(n)||Rn(n)?o=n[Me]:o=T0(t,n),Eo(this.message,t,o)}getUnknown(){return this.message.$unknown}setUnknown(t){this.message.$unknown=t}};function Nn(e,t){if(t.parent.typeName!==e.$typeName)throw new Ce(t,`cannot use ${t.toString()} with message ${e.$typeName}`,"ForeignFieldError")}var S0=class{field(){return this._field}get size(){return this._arr.length}constructor(t,n,o){this._field=t,this._arr=this[Me]=n,this.check=o}get(t){let n=this._arr[t];return n===void 0?void 0:x0(this._field,n,this.check)}set(t,n){if(t<0||t>=this._arr.length)throw new Ce(this._field,`list item #${t+1}: out of range`);if(this.check){let o=h0(this._field,t,n);if(o)throw o}this._arr[t]=iu(this._field,n)}add(t){if(this.check){let n=h0(this._field,this._arr.length,t);if(n)throw n}this._arr.push(iu(this._field,t))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let t of this._arr)yield x0(this._field,t,this.check)}*entries(){for(let t=0;t<this._arr.length;t++)yield[t,x0(this._field,this._arr[t],this.check)]}};var R0=class{constructor(t,n,o=!0){this.obj=this[Me]=n??{},this.check=o,this._field=t}field(){return this._field}set(t,n){if(this.check){let o=Za(this._field,t,n);if(o)throw o}return this.obj[Oo(t)]=Bm(this._field,n),this}delete(t){let n=Oo(t),o=Object.prototype.hasOwnProperty.call(this.obj,n);return o&&delete this.obj[n],o}clear(){for(let t of Object.keys(this.obj))delete this.obj[t]}get(t){let n=this.obj[Oo(t)];return n!==void 0&&(n=w0(this._field,n,this.check)),n}has(t){return Object.prototype.hasOwnProperty.call(this.obj,Oo(t))}*keys(){for(let t of Object.keys(this.obj))yield cu(t,this._field.mapKey)}*entries(){for(let t of Object.entries(this.obj))yield[cu(t[0],this._field.mapKey),w0(this._field,t[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let t of Object.values(this.obj))yield w0(this._field,t,this.check)}forEach(t,n){for(let o of this.entries())t.call(n,o[1],o[0],this)}};function E0(e,t){return Mn(t)?nu(t.message)&&!e.oneof&&e.fieldKind=="message"?t.message.value:t.desc.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"?mu(t.message):t.message:t}function M0(e,t,n){return t!==void 0&&(Bt(e.message)&&!e.oneof&&e.fieldKind=="message"?t={$typeName:e.message.typeName,value:k0(e.message.fields[0],t)}:e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"&&De(t)&&(t=lu(t))),new Po(e.message,t,n)}function iu(e,t){return e.listKind=="message"?E0(e,t):T0(e,t)}function x0(e,t,n){return e.listKind=="message"?M0(e,t,n):k0(e,t)}function Bm(e,t){return e.mapKind=="message"?E0(e,t):T0(e,t)}function w0(e,t,n){return e.mapKind=="message"?M0(e,t,n):t}function Oo(e){return typeof e=="string"||typeof e=="number"?e:String(e)}function cu(e,t){switch(t){case g.STRING:return e;case g.INT32:case g.FIXED32:case g.UINT32:case g.SFIXED32:case g.SINT32:{let n=Number.parseInt(e);if(Number.isFinite(n))return n;break}case g.BOOL:switch(e){case"true":return!0;case"false":return!1}break;case g.UINT64:case g.FIXED64:try{return B.uParse(e)}catch{}break;default:try{return B.parse(e)}catch{}break}return e}function k0(e,t){switch(e.scalar){case g.INT64:case g.SFIXED64:case g.SINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=B.parse(t));break;case g.FIXED64:case g.UINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=B.uParse(t));break}return t}function T0(e,t){switch(e.scalar){case g.INT64:case g.SFIXED64:case g.SINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=B.parse(t));break;case g.FIXED64:case g.UINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=B.uParse(t));break}return t}function lu(e){let t={$typeName:"google.protobuf.Struct",fields:{}};if(De(e))for(let[n,o]of Object.entries(e))t.fields[n]=fu(o);return t}function mu(e){let t={};for(let[n,o]of Object.entries(e.fields))t[n]=pu(o);return t}function pu(e){switch(e.kind.case){case"structValue":return mu(e.kind.value);case"listValue":return e.kind.value.values.map(pu);case"nullValue":case void 0:return null;default:return e.kind.value}}function fu(e){let t={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof e){case"number":t.kind={case:"numberValue",value:e};break;case"string":t.kind={case:"stringValue",value:e};break;case"boolean":t.kind={case:"boolValue",value:e};break;case"object":if(e===null)t.kind={case:"nullValue",value:Fm};else if(Array.isArray(e)){let n={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(e))for(let o of e)n.values.push(fu(o));t.kind={case:"listValue",value:n}}else t.kind={case:"structValue",value:lu(e)};break}return t}var zm=3,du={writeUnknownFields:!0};function $m(e){return e?Object.assign(Object.assign({},du),e):du}function N0(e,t,n){return Lo(new Tn,$m(n),Te(e,t)).finish()}function Lo(e,t,n){var o;for(let r of n.sortedFields){if(!n.isSet(r)){if(r.presence==zm)throw new Error(`cannot encode ${r} to binary: required field not set`);continue}Vm(e,t,n,r)}if(t.writeUnknownFields)for(let{no:r,wireType:s,data:a}of(o=n.getUnknown())!==null&&o!==void 0?o:[])e.tag(r,s).raw(a);return e}function Vm(e,t,n,o){var r;switch(o.fieldKind){case"scalar":case"enum":Go(e,n.desc.typeName,o.name,(r=o.scalar)!==null&&r!==void 0?r:g.INT32,o.number,n.get(o));break;case"list":Km(e,t,o,n.get(o));break;case"message":gu(e,t,o,n.get(o));break;case"map":for(let[s,a]of n.get(o))Wm(e,t,o,s,a);break}}function Go(e,t,n,o,r,s){hu(e.tag(r,jm(o)),t,n,o,s)}function gu(e,t,n,o){n.delimitedEncoding?Lo(e.tag(n.number,X.StartGroup),t,o).tag(n.number,X.EndGroup):Lo(e.tag(n.number,X.LengthDelimited).fork(),t,o).join()}function Km(e,t,n,o){var r;if(n.listKind=="message"){for(let a of o)gu(e,t,n,a);return}let s=(r=n.scalar)!==null&&r!==void 0?r:g.INT32;if(n.packed){if(!o.size)return;e.tag(n.number,X.LengthDelimited).fork();for(let a of o)hu(e,n.parent.typeName,n.name,s,a);e.join();return}for(let a of o)Go(e,n.parent.typeName,n.name,s,n.number,a)}function Wm(e,t,n,o,r){var s;switch(e.tag(n.number,X.LengthDelimited).fork(),Go(e,n.parent.typeName,n.name,n.mapKey,1,o),n.mapKind){case"scalar":case"enum":Go(e,n.parent.typeName,n.name,(s=n.scalar)!==null&&s!==void 0?s:g.INT32,2,r);break;case"message":Lo(e.tag(2,X.LengthDelimited).fork(),t,r).join();break}e.join()}function hu(e,t,n,o,r){try{switch(o){case g.STRING:e.string(r);break;case g.BOOL:e.bool(r);break;case g.DOUBLE:e.double(r);break;case g.FLOAT:e.float(r);break;case g.INT32:e.int32(r);break;case g.INT64:e.int64(r);break;case g.UINT64:e.uint64(r);break;case g.FIXED64:e.fixed64(r);break;case g.BYTES:e.bytes(r);break;case g.FIXED32:e.fixed32(r);break;case g.SFIXED32:e.sfixed32(r);break;case g.SFIXED64:e.sfixed64(r);break;case g.SINT64:e.sint64(r);break;case g.UINT32:e.uint32(r);break;case g.SINT32:e.sint32(r);break}}catch(s){throw s instanceof Error?new Error(`cannot encode field ${t}.${n} to binary: ${s.message}`):s}}function jm(e){switch(e){case g.BYTES:case g.STRING:return X.LengthDelimited;case g.DOUBLE:case g.FIXED64:case g.SFIXED64:return X.Bit64;case g.FIXED32:case g.SFIXED32:case g.FLOAT:return X.Bit32;default:return X.Varint}}function $(e,t,...n){return n.reduce((o,r)=>o.nestedMessages[r],e.messages[t])}var Hm=Ka({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"syntax",number:12,type:9,label:1}]},{name:"DescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,type:9,label:3}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1}]},{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}}],extensionRange:[{start:1e3,end:536870912}]}],enumType:[]});var Lu=$(Hm,1);var vu;(function(e){e[e.DECLARATION=0]="DECLARATION",e[e.UNVERIFIED=1]="UNVERIFIED"})(vu||(vu={}));var bu;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.GROUP=10]="GROUP",e[e.MESSAGE=11]="MESSAGE",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.ENUM=14]="ENUM",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(bu||(bu={}));var yu;(function(e){e[e.OPTIONAL=1]="OPTIONAL",e[e.REPEATED=3]="REPEATED",e[e.REQUIRED=2]="REQUIRED"})(yu||(yu={}));var _u;(function(e){e[e.SPEED=1]="SPEED",e[e.CODE_SIZE=2]="CODE_SIZE",e[e.LITE_RUNTIME=3]="LITE_RUNTIME"})(_u||(_u={}));var xu;(function(e){e[e.STRING=0]="STRING",e[e.CORD=1]="CORD",e[e.STRING_PIECE=2]="STRING_PIECE"})(xu||(xu={}));var wu;(function(e){e[e.JS_NORMAL=0]="JS_NORMAL",e[e.JS_STRING=1]="JS_STRING",e[e.JS_NUMBER=2]="JS_NUMBER"})(wu||(wu={}));var Su;(function(e){e[e.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",e[e.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",e[e.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(Su||(Su={}));var Ru;(function(e){e[e.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",e[e.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",e[e.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",e[e.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",e[e.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",e[e.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",e[e.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",e[e.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",e[e.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",e[e.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(Ru||(Ru={}));var qo;(function(e){e[e.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",e[e.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",e[e.IDEMPOTENT=2]="IDEMPOTENT"})(qo||(qo={}));var Eu;(function(e){e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",e[e.EXPORT_ALL=1]="EXPORT_ALL",e[e.EXPORT_TOP_LEVEL=2]="EXPORT_TOP_LEVEL",e[e.LOCAL_ALL=3]="LOCAL_ALL",e[e.STRICT=4]="STRICT"})(Eu||(Eu={}));var Mu;(function(e){e[e.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",e[e.EXPLICIT=1]="EXPLICIT",e[e.IMPLICIT=2]="IMPLICIT",e[e.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})(Mu||(Mu={}));var ku;(function(e){e[e.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",e[e.OPEN=1]="OPEN",e[e.CLOSED=2]="CLOSED"})(ku||(ku={}));var Tu;(function(e){e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",e[e.PACKED=1]="PACKED",e[e.EXPANDED=2]="EXPANDED"})(Tu||(Tu={}));var Nu;(function(e){e[e.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",e[e.VERIFY=2]="VERIFY",e[e.NONE=3]="NONE"})(Nu||(Nu={}));var Iu;(function(e){e[e.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",e[e.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",e[e.DELIMITED=2]="DELIMITED"})(Iu||(Iu={}));var Au;(function(e){e[e.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",e[e.ALLOW=1]="ALLOW",e[e.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(Au||(Au={}));var Cu;(function(e){e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",e[e.STYLE2024=1]="STYLE2024",e[e.STYLE_LEGACY=2]="STYLE_LEGACY"})(Cu||(Cu={}));var Du;(function(e){e[e.NONE=0]="NONE",e[e.SET=1]="SET",e[e.ALIAS=2]="ALIAS"})(Du||(Du={}));var Ou;(function(e){e[e.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",e[e.EDITION_LEGACY=900]="EDITION_LEGACY",e[e.EDITION_PROTO2=998]="EDITION_PROTO2",e[e.EDITION_PROTO3=999]="EDITION_PROTO3",e[e.EDITION_2023=1e3]="EDITION_2023",e[e.EDITION_2024=1001]="EDITION_2024",e[e.EDITION_UNSTABLE=9999]="EDITION_UNSTABLE",e[e.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",e[e.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",e[e.EDITION_99997_TEST_ONLY=99997]="EDITION_99997_TEST_ONLY",e[e.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",e[e.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",e[e.EDITION_MAX=2147483647]="EDITION_MAX"})(Ou||(Ou={}));var Pu;(function(e){e[e.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",e[e.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",e[e.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(Pu||(Pu={}));function I0(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function $e(e,t,n){let o=Te(e,void 0,!1);return Gu(o,new Ft(t),I0(n),!1,t.byteLength),o.message}function Gu(e,t,n,o,r){var s;if(++n.depth>n.recursionLimit)throw new Error(`cannot decode ${e.desc} from binary: maximum recursion depth of ${n.recursionLimit} reached`);let a=o?t.len:t.pos+r,i,c,m=(s=e.getUnknown())!==null&&s!==void 0?s:[];for(;t.pos<a&&([i,c]=t.tag(),!(o&&c==X.EndGroup));){let p=e.findNumber(i);if(!p){let d=n.recursionLimit-n.depth,v=t.skip(c,i,d);n.readUnknownFields&&m.push({no:i,wireType:c,data:v});continue}A0(e,t,p,c,n)}if(o&&(c!=X.EndGroup||i!==r))throw new Error("invalid end group tag");m.length>0&&e.setUnknown(m),n.depth--}function A0(e,t,n,o,r){var s;switch(n.fieldKind){case"scalar":e.set(n,zt(t,n.scalar,n.utf8Validation));break;case"enum":let a=zt(t,g.INT32);if(n.enum.open)e.set(n,a);else if(n.enum.values.some(c=>c.number===a))e.set(n,a);else if(r.readUnknownFields){let c=[];yn(a,c);let m=(s=e.getUnknown())!==null&&s!==void 0?s:[];m.push({no:n.number,wireType:o,data:new Uint8Array(c)}),e.setUnknown(m)}break;case"message":e.set(n,C0(t,r,n,e.get(n)));break;case"list":Xm(t,o,e.get(n),r);break;case"map":Jm(t,e.get(n),r);break}}function Jm(e,t,n){let o=t.field(),r,s,a=e.uint32(),i=e.pos+a;for(;e.pos<i;){let[c]=e.tag();switch(c){case 1:r=zt(e,o.mapKey,o.utf8Validation);break;case 2:switch(o.mapKind){case"scalar":s=zt(e,o.scalar,o.utf8Validation);break;case"enum":s=e.int32();break;case"message":s=C0(e,n,o);break}break}}if(r===void 0&&(r=Ee(o.mapKey,!1)),s===void 0)switch(o.mapKind){case"scalar":s=Ee(o.scalar,!1);break;case"enum":s=o.enum.values[0].number;break;case"message":s=Te(o.message,void 0,!1);break}t.set(r,s)}function Xm(e,t,n,o){var r;let s=n.field();if(s.listKind==="message"){n.add(C0(e,o,s));return}let a=(r=s.scalar)!==null&&r!==void 0?r:g.INT32;if(!(t==X.LengthDelimited&&a!=g.STRING&&a!=g.BYTES)){n.add(zt(e,a,s.utf8Validation));return}let c=e.uint32()+e.pos;for(;e.pos<c;)n.add(zt(e,a,s.utf8Validation))}function C0(e,t,n,o){let r=n.delimitedEncoding,s=o??Te(n.message,void 0,!1);return Gu(s,e,t,r,r?n.number:e.uint32()),s}function zt(e,t,n=!1){switch(t){case g.STRING:return e.string(n);case g.BOOL:return e.bool();case g.DOUBLE:return e.double();case g.FLOAT:return e.float();case g.INT32:return e.int32();case g.INT64:return e.int64();case g.UINT64:return e.uint64();case g.FIXED64:return e.fixed64();case g.BYTES:return e.bytes();case g.FIXED32:return e.fixed32();case g.SFIXED32:return e.sfixed32();case g.SFIXED64:return e.sfixed64();case g.SINT64:return e.sint64();case g.UINT32:return e.uint32();case g.SINT32:return e.sint32()}}function N(e,t){var n;let o=$e(Lu,Io(e));return o.messageType.forEach(_n),o.dependency=(n=t?.map(s=>s.proto.name))!==null&&n!==void 0?n:[],ko(o,s=>t?.find(a=>a.proto.name===s)).getFile(o.name)}function Q(e,t,...n){if(n.length>0)throw new Error;return e.services[t]}var qu=N(btoa(`
games/v1/errors.proto\bgames.v1*ÿ\b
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
ERROR_REASON_STORE_UNAVAILABLE#bproto3`)),Oe=(x=>(x[x.UNSPECIFIED=0]="UNSPECIFIED",x[x.INVALID_REQUEST=1]="INVALID_REQUEST",x[x.UNKNOWN_GAME=2]="UNKNOWN_GAME",x[x.UNKNOWN_LEVEL=3]="UNKNOWN_LEVEL",x[x.INVALID_OPTION=4]="INVALID_OPTION",x[x.INVALID_POSITION=5]="INVALID_POSITION",x[x.ILLEGAL_MOVE=6]="ILLEGAL_MOVE",x[x.UNKNOWN_MATCH=7]="UNKNOWN_MATCH",x[x.NOT_SEATED=8]="NOT_SEATED",x[x.NO_OPEN_SEAT=9]="NO_OPEN_SEAT",x[x.MATCH_WAITING=10]="MATCH_WAITING",x[x.NOT_YOUR_TURN=11]="NOT_YOUR_TURN",x[x.STALE_SEQUENCE=12]="STALE_SEQUENCE",x[x.MATCH_OVER=13]="MATCH_OVER",x[x.NOT_ALLOWED=14]="NOT_ALLOWED",x[x.NO_SAVE=15]="NO_SAVE",x[x.INVALID_RECORD=16]="INVALID_RECORD",x[x.INVALID_NAME=17]="INVALID_NAME",x[x.NAME_TAKEN=18]="NAME_TAKEN",x[x.UNKNOWN_PLAYER=19]="UNKNOWN_PLAYER",x[x.INVALID_TOKEN=20]="INVALID_TOKEN",x[x.INVITE_REQUIRED=21]="INVITE_REQUIRED",x[x.LIMIT_EXCEEDED=22]="LIMIT_EXCEEDED",x[x.SERVER_STOPPING=23]="SERVER_STOPPING",x[x.STORE_FAILED=24]="STORE_FAILED",x[x.STORE_DAMAGED=25]="STORE_DAMAGED",x[x.INTERNAL=26]="INTERNAL",x[x.NOT_CONNECTED=27]="NOT_CONNECTED",x[x.BANNED=28]="BANNED",x[x.ANALYSIS_OFF=29]="ANALYSIS_OFF",x[x.UNKNOWN_CONTEST=30]="UNKNOWN_CONTEST",x[x.NOT_ORGANISER=31]="NOT_ORGANISER",x[x.CONTEST_CLOSED=32]="CONTEST_CLOSED",x[x.TOO_FEW_ENTRANTS=33]="TOO_FEW_ENTRANTS",x[x.MATCH_HIDDEN=34]="MATCH_HIDDEN",x[x.STORE_UNAVAILABLE=35]="STORE_UNAVAILABLE",x))(Oe||{});var k;(function(e){e[e.Canceled=1]="Canceled",e[e.Unknown=2]="Unknown",e[e.InvalidArgument=3]="InvalidArgument",e[e.DeadlineExceeded=4]="DeadlineExceeded",e[e.NotFound=5]="NotFound",e[e.AlreadyExists=6]="AlreadyExists",e[e.PermissionDenied=7]="PermissionDenied",e[e.ResourceExhausted=8]="ResourceExhausted",e[e.FailedPrecondition=9]="FailedPrecondition",e[e.Aborted=10]="Aborted",e[e.OutOfRange=11]="OutOfRange",e[e.Unimplemented=12]="Unimplemented",e[e.Internal=13]="Internal",e[e.Unavailable=14]="Unavailable",e[e.DataLoss=15]="DataLoss",e[e.Unauthenticated=16]="Unauthenticated"})(k||(k={}));var st=N("Ch9nb29nbGUvcHJvdG9idWYvdGltZXN0YW1wLnByb3RvEg9nb29nbGUucHJvdG9idWYiKwoJVGltZXN0YW1wEg8KB3NlY29uZHMYASABKAMSDQoFbmFub3MYAiABKAVChQEKE2NvbS5nb29nbGUucHJvdG9idWZCDlRpbWVzdGFtcFByb3RvUAFaMmdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3RpbWVzdGFtcHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM");function $t(e){return Number(e.seconds)*1e3+Math.round(e.nanos/1e6)}var ce=N("Ch5nb29nbGUvcHJvdG9idWYvZHVyYXRpb24ucHJvdG8SD2dvb2dsZS5wcm90b2J1ZiIqCghEdXJhdGlvbhIPCgdzZWNvbmRzGAEgASgDEg0KBW5hbm9zGAIgASgFQoMBChNjb20uZ29vZ2xlLnByb3RvYnVmQg1EdXJhdGlvblByb3RvUAFaMWdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2R1cmF0aW9ucGL4AQGiAgNHUEKqAh5Hb29nbGUuUHJvdG9idWYuV2VsbEtub3duVHlwZXNiBnByb3RvMw"),Uu=$(ce,0);function Vt(e){let t=e<0?-1:1,n=Math.abs(e),o=Math.floor(n/1e3),r=(n-o*1e3)*1e6;return F(Uu,{seconds:B.parse(o*t),nanos:r===0?0:r*t})}function Kt(e){return Number(e.seconds)*1e3+Math.round(e.nanos/1e6)}function Zm(e,t){if(e.typeUrl==="")return!1;let n=typeof t=="string"?t:t.typeName,o=Fu(e.typeUrl);return n===o}function D0(e,t){if(e.typeUrl==="")return;let n=t.kind=="message"?t:t.getMessage(Fu(e.typeUrl));if(!(!n||!Zm(e,n)))return $e(n,e.value)}function Fu(e){let t=e.lastIndexOf("/"),n=t>=0?e.substring(t+1):e;if(!n.length)throw new Error(`invalid type url: ${e}`);return n}function O0(e,t,n){ep(t,e);let o=Qm(e.$unknown,t),[r,s,a]=Uo(t),i=I0(n);for(let c of o)A0(r,new Ft(c.data),s,c.wireType,i);return a()}function Qm(e,t){if(e===void 0)return[];if(t.fieldKind==="enum"||t.fieldKind==="scalar"){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}return e.filter(n=>n.no===t.number)}function Uo(e,t){let n=e.typeName,o=Object.assign(Object.assign({},e),{kind:"field",parent:e.extendee,localName:n}),r=Object.assign(Object.assign({},e.extendee),{fields:[o],members:[o],oneofs:[]}),s=F(r,t!==void 0?{[n]:t}:void 0);return[Te(r,s),o,()=>{let a=s[n];if(a===void 0){let i=e.message;return Bt(i)?Ee(i.fields[0].scalar,i.fields[0].longAsString):F(i)}return a}]}function ep(e,t){if(e.extendee.typeName!=t.$typeName)throw new Error(`extension ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}function P0(e,t,n,o){return t.$typeName!=e.typeName||n.$typeName!=e.typeName?!1:t===n?!0:Fo(Te(e,t),Te(e,n),o)}function Fo(e,t,n){if(e.desc.typeName==="google.protobuf.Any"&&n?.unpackAny==!0)return tp(e.message,t.message,n);for(let o of e.fields)if(!Bu(o,e,t,n))return!1;return!(n?.unknown==!0&&!np(e,t,n.registry)||n?.extensions==!0&&!op(e,t,n))}function Bu(e,t,n,o){if(!t.isSet(e)&&!n.isSet(e))return!0;if(!t.isSet(e)||!n.isSet(e))return!1;switch(e.fieldKind){case"scalar":return qt(e.scalar,t.get(e),n.get(e));case"enum":return t.get(e)===n.get(e);case"message":return Fo(t.get(e),n.get(e),o);case"map":{let r=t.get(e),s=n.get(e),a=[];for(let i of r.keys()){if(!s.has(i))return!1;a.push(i)}for(let i of s.keys())if(!r.has(i))return!1;for(let i of a){let c=r.get(i),m=s.get(i);if(c!==m)switch(e.mapKind){case"enum":return!1;case"message":if(!Fo(c,m,o))return!1;break;case"scalar":if(!qt(e.scalar,c,m))return!1;break}}break}case"list":{let r=t.get(e),s=n.get(e);if(r.size!=s.size)return!1;for(let a=0;a<r.size;a++){let i=r.get(a),c=s.get(a);if(i!==c)switch(e.listKind){case"enum":return!1;case"message":if(!Fo(i,c,o))return!1;break;case"scalar":if(!qt(e.scalar,i,c))return!1;break}}break}}return!0}function tp(e,t,n){if(e.typeUrl!==t.typeUrl)return!1;let o=D0(e,n.registry),r=D0(t,n.registry);if(o&&r){let s=n.registry.getMessage(o.$typeName);if(s)return P0(s,o,r,n)}return qt(g.BYTES,e.value,t.value)}function np(e,t,n){function o(a,i){var c;let m=(c=a.getUnknown())!==null&&c!==void 0?c:[];return i?m.filter(p=>!i.getExtensionFor(a.desc,p.no)):m}let r=o(e,n),s=o(t,n);if(r.length!=s.length)return!1;for(let a=0;a<r.length;a++){let i=r[a],c=s[a];if(i.no!=c.no||i.wireType!=c.wireType||!qt(g.BYTES,i.data,c.data))return!1}return!0}function op(e,t,n){function o(a,i){var c;return((c=a.getUnknown())!==null&&c!==void 0?c:[]).map(m=>i.getExtensionFor(a.desc,m.no)).filter(m=>m!=null).filter((m,p,d)=>d.indexOf(m)===p)}let r=o(e,n.registry),s=o(t,n.registry);if(r.length!=s.length||r.some(a=>!s.includes(a)))return!1;for(let a of r){let[i,c]=Uo(a,O0(e.message,a)),[m]=Uo(a,O0(t.message,a));if(!Bu(c,i,m,n))return!1}return!0}var zu;var $u,Vu;function In(e){let t=k[e];return typeof t!="string"?e.toString():t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,n=>"_"+n.toLowerCase())}var Bo;function Ku(e){if(!Bo){Bo={};for(let t of Object.values(k))typeof t!="string"&&(Bo[In(t)]=t)}return Bo[e]}var L=class e extends Error{constructor(t,n=k.Unknown,o,r,s){super(rp(t,n)),this.name="ConnectError",Object.setPrototypeOf(this,new.target.prototype),this.rawMessage=t,this.code=n,this.metadata=new Headers(o??{}),this.details=r??[],this.cause=s}static from(t,n=k.Unknown){return t instanceof e?t:t instanceof Error?t.name=="AbortError"||t.name=="TimeoutError"?new e(t.message,k.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){return t instanceof Error?Object.getPrototypeOf(t)===e.prototype?!0:t.name==="ConnectError"&&"code"in t&&typeof t.code=="number"&&"metadata"in t&&"details"in t&&Array.isArray(t.details)&&"rawMessage"in t&&typeof t.rawMessage=="string"&&"cause"in t:!1}findDetails(t){let n=t.kind==="message"?{getMessage:r=>r===t.typeName?t:void 0}:t,o=[];for(let r of this.details){if("desc"in r){n.getMessage(r.desc.typeName)&&o.push(F(r.desc,r.value));continue}let s=n.getMessage(r.type);if(s)try{o.push($e(s,r.value))}catch{}}return o}};function rp(e,t){return e.length?`[${In(t)}] ${e}`:`[${In(t)}]`}function L0(...e){let t=new Headers;for(let n of e)n.forEach((o,r)=>{t.append(r,o)});return t}function Wu(e,t){let n={};for(let o of e.methods){let r=t(o);r!=null&&(n[o.localName]=r)}return n}var zo=1;function ju(e,t,n=!1){if(t>e){let o=`message size is larger than configured readMaxBytes ${e}`;throw n&&(o=`message size ${t} is larger than configured readMaxBytes ${e}`),new L(o,k.ResourceExhausted)}}function sp(e){return new G0(e)}var G0=class{constructor(t){this.readMaxBytes=t,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.buf=[]}get byteLength(){return this.buf.reduce((t,n)=>t+n.byteLength,0)}decode(t){this.buf.push(t);let n=[];for(;;){let o=this.pop();if(!o)break;n.push(o)}return n}pop(){if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let t=this.env;return this.env=void 0,t}}head(){if(!this.cons(this.header))return;let t=this.headerView.getUint8(0),n=this.headerView.getUint32(1);return ju(this.readMaxBytes,n,!0),{flags:t,data:new Uint8Array(n)}}cons(t){let n=t.byteLength;if(this.byteLength<n)return!1;let o=0;for(;o<n;){let r=this.buf.shift();r.byteLength>n-o?(t.set(r.subarray(0,n-o),o),this.buf.unshift(r.subarray(n-o)),o+=n-o):(t.set(r,o),o+=r.byteLength)}return!0}};function q0(e){let t,n=sp(4294967295);return new ReadableStream({start(){t=e.getReader()},async pull(o){let r=!1;for(;!r;){let s=await t.read();if(s.done)n.byteLength>0&&o.error(new L("protocol error: incomplete envelope",k.InvalidArgument)),o.close();else for(let a of n.decode(s.value))o.enqueue(a),r=!0}}})}function U0(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let o=new DataView(n.buffer,n.byteOffset,n.byteLength);return o.setUint8(0,e),o.setUint32(1,t.length),n}var ap=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(s){n[s]=e[s]&&function(a){return new Promise(function(i,c){a=e[s](a),r(i,c,a.done,a.value)})}}function r(s,a,i,c){Promise.resolve(c).then(function(m){s({value:m,done:i})},a)}},An=function(e){return this instanceof An?(this.v=e,this):new An(e)},up=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(l){return function(h){return Promise.resolve(h).then(l,d)}}function i(l,h){o[l]&&(r[l]=function(b){return new Promise(function(y,_){s.push([l,b,y,_])>1||c(l,b)})},h&&(r[l]=h(r[l])))}function c(l,h){try{m(o[l](h))}catch(b){v(s[0][3],b)}}function m(l){l.value instanceof An?Promise.resolve(l.value.v).then(p,d):v(s[0][2],l)}function p(l){c("next",l)}function d(l){c("throw",l)}function v(l,h){l(h),s.shift(),s.length&&c(s[0][0],s[0][1])}},ip=function(e){var t,n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=function(){return this},t;function o(r,s){t[r]=e[r]?function(a){return(n=!n)?{value:An(e[r](a)),done:!1}:s?s(a):a}:s}};function Hu(e){return up(this,arguments,function*(){yield An(yield*ip(ap(e)))})}var Ju=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(s){n[s]=e[s]&&function(a){return new Promise(function(i,c){a=e[s](a),r(i,c,a.done,a.value)})}}function r(s,a,i,c){Promise.resolve(c).then(function(m){s({value:m,done:i})},a)}},Wt=function(e){return this instanceof Wt?(this.v=e,this):new Wt(e)},cp=function(e){var t,n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=function(){return this},t;function o(r,s){t[r]=e[r]?function(a){return(n=!n)?{value:Wt(e[r](a)),done:!1}:s?s(a):a}:s}},lp=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(l){return function(h){return Promise.resolve(h).then(l,d)}}function i(l,h){o[l]&&(r[l]=function(b){return new Promise(function(y,_){s.push([l,b,y,_])>1||c(l,b)})},h&&(r[l]=h(r[l])))}function c(l,h){try{m(o[l](h))}catch(b){v(s[0][3],b)}}function m(l){l.value instanceof Wt?Promise.resolve(l.value.v).then(p,d):v(s[0][2],l)}function p(l){c("next",l)}function d(l){c("throw",l)}function v(l,h){l(h),s.shift(),s.length&&c(s[0][0],s[0][1])}};function ve(e,t){return Wu(e,n=>{switch(n.methodKind){case"unary":return mp(t,n);case"server_streaming":return pp(t,n);case"client_streaming":return fp(t,n);case"bidi_streaming":return dp(t,n);default:return null}})}function mp(e,t){return async(n,o)=>{var r,s;let a=await e.unary(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);return(r=o?.onHeader)===null||r===void 0||r.call(o,a.header),(s=o?.onTrailer)===null||s===void 0||s.call(o,a.trailer),a.message}}function pp(e,t){return(n,o)=>Xu(e.stream(t,o?.signal,o?.timeoutMs,o?.headers,Hu([n]),o?.contextValues),o)}function fp(e,t){return async(n,o)=>{var r,s,a,i,c,m;let p=await e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);(c=o?.onHeader)===null||c===void 0||c.call(o,p.header);let d,v=0;try{for(var l=!0,h=Ju(p.message),b;b=await h.next(),r=b.done,!r;l=!0)i=b.value,l=!1,d=i,v++}catch(y){s={error:y}}finally{try{!l&&!r&&(a=h.return)&&await a.call(h)}finally{if(s)throw s.error}}if(!d)throw new L("protocol error: missing response message",k.Unimplemented);if(v>1)throw new L("protocol error: received extra messages for client streaming method",k.Unimplemented);return(m=o?.onTrailer)===null||m===void 0||m.call(o,p.trailer),d}}function dp(e,t){return(n,o)=>Xu(e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues),o)}function Xu(e,t){let n=(function(){return lp(this,arguments,function*(){var o,r;let s=yield Wt(e);(o=t?.onHeader)===null||o===void 0||o.call(t,s.header),yield Wt(yield*cp(Ju(s.message))),(r=t?.onTrailer)===null||r===void 0||r.call(t,s.trailer)})})()[Symbol.asyncIterator]();return{[Symbol.asyncIterator]:()=>({next:()=>n.next()})}}function Yu(...e){let t=new AbortController,n=e.filter(r=>r!==void 0).concat(t.signal);for(let r of n){if(r.aborted){o.apply(r);break}r.addEventListener("abort",o)}function o(){t.signal.aborted||t.abort(F0(this));for(let r of n)r.removeEventListener("abort",o)}return t}function Zu(e){let t=new AbortController,n=()=>{t.abort(new L("the operation timed out",k.DeadlineExceeded))},o;return e!==void 0&&(e<=0?n():o=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(o)}}function F0(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=new Error("This operation was aborted");return t.name="AbortError",t}function $o(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function Vo(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function B0(e,t){return F(e,t)}function Qu(e,t){function n(o){return o.done===!0?o:{done:o.done,value:B0(e,o.value)}}return{[Symbol.asyncIterator](){let o=t[Symbol.asyncIterator](),r={next:()=>o.next().then(n)};return o.throw!==void 0&&(r.throw=s=>o.throw(s).then(n)),o.return!==void 0&&(r.return=s=>o.return(s).then(n)),r}}}function z0(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function Ko(e){var t;let n=Object.assign({},e);return(t=n.ignoreUnknownFields)!==null&&t!==void 0||(n.ignoreUnknownFields=!0),n}function Wo(e,t,n,o){let r=t?ei(e.input,o):ti(e.input,n);return{parse:(t?ei(e.output,o):ti(e.output,n)).parse,serialize:r.serialize}}function ei(e,t){return{parse(n){try{return $e(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new L(`parse binary: ${r}`,k.Internal)}},serialize(n){try{return N0(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new L(`serialize binary: ${r}`,k.Internal)}}}}function ti(e,t){var n,o;let r=(n=t?.textEncoder)!==null&&n!==void 0?n:new TextEncoder,s=(o=t?.textDecoder)!==null&&o!==void 0?o:new TextDecoder,a=Ko(t);return{parse(i){try{let c=s.decode(i);return Vu(e,c,a)}catch(c){throw L.from(c,k.InvalidArgument)}},serialize(i){try{let c=zu(e,i,a);return r.encode(c)}catch(c){throw L.from(c,k.Internal)}}}}var gp=/^application\/(connect\+)?(?:(json)(?:; ?charset=utf-?8)?|(proto))$/i;var ni="application/proto",oi="application/json",ri="application/connect+proto",si="application/connect+json";function ai(e){let t=e?.match(gp);if(!t)return;let n=!!t[1],o=!!t[3];return{stream:n,binary:o}}function Cn(e,t,n){var o;if(t&&new Headers(t).forEach((i,c)=>n.metadata.append(c,i)),typeof e!="object"||e==null||Array.isArray(e))throw n;let r=n.code;"code"in e&&typeof e.code=="string"&&(r=(o=Ku(e.code))!==null&&o!==void 0?o:r);let s=e.message;if(s!=null&&typeof s!="string")throw n;let a=new L(s??"",r,t);if("details"in e&&Array.isArray(e.details))for(let i of e.details){if(i===null||typeof i!="object"||Array.isArray(i)||typeof i.type!="string"||typeof i.value!="string")throw n;try{a.details.push({type:i.type,value:Io(i.value),debug:i.debug})}catch{throw n}}return a}var jo=2;function $0(e){let t=new L("invalid end stream",k.Unknown),n;try{n=JSON.parse(typeof e=="string"?e:new TextDecoder().decode(e))}catch{throw t}if(typeof n!="object"||n==null||Array.isArray(n))throw t;let o=new Headers;if("metadata"in n){if(typeof n.metadata!="object"||n.metadata==null||Array.isArray(n.metadata))throw t;for(let[s,a]of Object.entries(n.metadata)){if(!Array.isArray(a)||a.some(i=>typeof i!="string"))throw t;for(let i of a)o.append(s,i)}}let r="error"in n&&n.error!=null?Cn(n.error,o,t):void 0;return{metadata:o,error:r}}var Rt="Content-Type",ui="Content-Length",Dn="Content-Encoding";var V0="Accept-Encoding";var ii="Connect-Timeout-Ms",Ho="Connect-Protocol-Version",K0="User-Agent";function ci(e){switch(e){case 400:return k.Internal;case 401:return k.Unauthenticated;case 403:return k.PermissionDenied;case 404:return k.Unimplemented;case 429:return k.Unavailable;case 502:return k.Unavailable;case 503:return k.Unavailable;case 504:return k.Unavailable;default:return k.Unknown}}function Jo(e){let t=new Headers,n=new Headers;return e.forEach((o,r)=>{r.toLowerCase().startsWith("trailer-")?n.append(r.substring(8),o):t.append(r,o)}),[t,n]}var Xo="1";function Yo(e,t,n,o,r){let s=new Headers(o??{});return n!==void 0&&s.set(ii,`${n}`),s.set(Rt,e=="unary"?t?ni:oi:t?ri:si),s.set(Ho,Xo),!s.has(K0)&&r&&s.set(K0,"connect-es/2.1.2"),s}function Zo(e,t,n,o){let r=o.get(Rt),s=ai(r);if(n!==200){let i=new L(`HTTP ${n}`,ci(n),o);if(e=="unary"&&s&&!s.binary)return{isUnaryError:!0,unaryError:i};throw i}let a={binary:t,stream:e!=="unary"};if(s?.binary!==a.binary||s.stream!==a.stream)throw new L(`unsupported content type ${r}`,s===void 0?k.Unknown:k.Internal,o);return{isUnaryError:!1}}var li="application/";function bp(e,t){return t?u0(e,"url"):encodeURIComponent(new TextDecoder().decode(e))}function W0(e,t,n){let o=`?connect=v${Xo}`,r="",s=e.header.get(Dn);s!==null&&s!=="identity"&&(r="&compression="+encodeURIComponent(s),n=!0),n&&(o+="&base64=1"),o+=r;let a=e.header.get(Rt);a?.indexOf(li)===0&&(o+="&encoding="+encodeURIComponent(a.slice(li.length))),o+="&message="+bp(t,n);let i=e.url+o,c=new Headers(e.header);for(let m of[Ho,Rt,ui,Dn,V0])c.delete(m);return Object.assign(Object.assign({},e),{requestMethod:"GET",url:i,header:c})}function j0(e){let t=z0(e.next,e.interceptors),[n,o,r]=mi(e),s=Object.assign(Object.assign({},e.req),{message:B0(e.req.method.input,e.req.message),signal:n});return t(s).then(a=>(r(),a),o)}function H0(e){let t=z0(e.next,e.interceptors),[n,o,r]=mi(e),s=Object.assign(Object.assign({},e.req),{message:Qu(e.req.method.input,e.req.message),signal:n}),a=!1;return n.addEventListener("abort",function(){var i,c;let m=e.req.message[Symbol.asyncIterator]();a||(i=m.throw)===null||i===void 0||i.call(m,this.reason).catch(()=>{}),(c=m.return)===null||c===void 0||c.call(m).catch(()=>{})}),t(s).then(i=>Object.assign(Object.assign({},i),{message:{[Symbol.asyncIterator](){let c=i.message[Symbol.asyncIterator]();return{next(){return c.next().then(m=>(m.done==!0&&(a=!0,r()),m),o)}}}}}),o)}function mi(e){let{signal:t,cleanup:n}=Zu(e.timeoutMs),o=Yu(e.signal,t);return[o.signal,function(s){let a=o.signal.aborted?L.from(F0(o.signal),k.Canceled):L.from(s);return o.abort(a),n(),Promise.reject(a)},function(){n(),o.abort()}]}function pi(){try{new Headers}catch{throw new Error("connect-web requires the fetch API. Are you running on an old version of Node.js? Node.js is not supported in Connect for Web - please stay tuned for Connect for Node.")}}var On=function(e){return this instanceof On?(this.v=e,this):new On(e)},yp=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(l){return function(h){return Promise.resolve(h).then(l,d)}}function i(l,h){o[l]&&(r[l]=function(b){return new Promise(function(y,_){s.push([l,b,y,_])>1||c(l,b)})},h&&(r[l]=h(r[l])))}function c(l,h){try{m(o[l](h))}catch(b){v(s[0][3],b)}}function m(l){l.value instanceof On?Promise.resolve(l.value.v).then(p,d):v(s[0][2],l)}function p(l){c("next",l)}function d(l){c("throw",l)}function v(l,h){l(h),s.shift(),s.length&&c(s[0][0],s[0][1])}},fi={redirect:"error"};function Qo(e){var t;pi();let n=(t=e.useBinaryFormat)!==null&&t!==void 0?t:!1;return{async unary(o,r,s,a,i,c){let{serialize:m,parse:p}=Wo(o,n,e.jsonOptions,e.binaryOptions);return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await j0({interceptors:e.interceptors,signal:r,timeoutMs:s,req:{stream:!1,service:o.parent,method:o,requestMethod:"POST",url:Vo(e.baseUrl,o),header:Yo(o.methodKind,n,s,a,!1),contextValues:c??$o(),message:i},next:async d=>{var v;let l=e.useHttpGet===!0&&o.idempotency===qo.NO_SIDE_EFFECTS,h=null;l?d=W0(d,m(d.message),n):h=m(d.message);let y=await((v=e.fetch)!==null&&v!==void 0?v:globalThis.fetch)(d.url,Object.assign(Object.assign({},fi),{method:d.requestMethod,headers:d.header,signal:d.signal,body:h})),{isUnaryError:_,unaryError:S}=Zo(o.methodKind,n,y.status,y.headers);if(_)throw Cn(await y.json(),L0(...Jo(y.headers)),S);let[R,E]=Jo(y.headers);return{stream:!1,service:o.parent,method:o,header:R,message:n?p(new Uint8Array(await y.arrayBuffer())):$u(o.output,await y.json(),Ko(e.jsonOptions)),trailer:E}}})},async stream(o,r,s,a,i,c){let{serialize:m,parse:p}=Wo(o,n,e.jsonOptions,e.binaryOptions);function d(l,h,b,y){return yp(this,arguments,function*(){let S=q0(l).getReader(),R=!1;for(;;){let E=yield On(S.read());if(E.done)break;let{flags:P,data:ue}=E.value;if((P&zo)===zo)throw new L("protocol error: received unsupported compressed output",k.Internal);if((P&jo)===jo){R=!0;let pe=$0(ue);if(pe.error){let Z=pe.error;throw b.forEach((ie,te)=>{Z.metadata.append(te,ie)}),Z}pe.metadata.forEach((Z,ie)=>h.set(ie,Z));continue}yield yield On(p(ue))}if("throwIfAborted"in y&&y.throwIfAborted(),!R)throw"missing EndStreamResponse"})}async function v(l){if(o.methodKind!="server_streaming")throw"The fetch API does not support streaming request bodies";let h=await l[Symbol.asyncIterator]().next();if(h.done==!0)throw"missing request message";return U0(0,m(h.value))}return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await H0({interceptors:e.interceptors,timeoutMs:s,signal:r,req:{stream:!0,service:o.parent,method:o,requestMethod:"POST",url:Vo(e.baseUrl,o),header:Yo(o.methodKind,n,s,a,!1),contextValues:c??$o(),message:i},next:async l=>{var h;let y=await((h=e.fetch)!==null&&h!==void 0?h:globalThis.fetch)(l.url,Object.assign(Object.assign({},fi),{method:l.requestMethod,headers:l.header,signal:l.signal,body:await v(l.message)}));if(Zo(o.methodKind,n,y.status,y.headers),y.body===null)throw"missing response body";let _=new Headers;return Object.assign(Object.assign({},l),{header:y.headers,trailer:_,message:d(y.body,_,y.headers,l.signal)})}})}}}var J0=N(btoa(`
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
_slotbproto3`)),di=$(J0,0);var gi=N(btoa(`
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
value (bproto3`));var X0=N(btoa(`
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
DIRECTION_RIGHTbproto3`)),hi=$(X0,0);var se=N(btoa(`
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
OUTCOME_REASON_REFUTED	bproto3`),[J0,gi,X0]),at=$(se,0),ut=$(se,1);var er=N(btoa(`
games/v1/turn.proto\bgames.v1"<
Turn'
time (\v2.google.protobuf.Duration\v
log (	bproto3`),[ce]);var Y0=N(btoa(`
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
\vReviewMatch.games.v1.ReviewMatchRequest.games.v1.ReviewMatchResponse0bproto3`),[se,er,ce]);var vi=Q(Y0,0);var le=N(btoa(`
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
SEAT_KIND_PROGRAMbproto3`),[se,ce,st]);var bi=$(le,2);var yi=N(btoa(`
games/v1/contest.proto\bgames.v1"¸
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
\ryour_standing (\v2.games.v1.ContestStanding"Á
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
unacknowledged_match_id (	\f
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
\x07forfeit (\b*x
\fContestState
CONTEST_STATE_UNSPECIFIED\0
CONTEST_STATE_OPEN
CONTEST_STATE_RUNNING
CONTEST_STATE_OVER*¡

Withdrawal
WITHDRAWAL_UNSPECIFIED\0
WITHDRAWAL_LEFT
WITHDRAWAL_REMOVED
WITHDRAWAL_BANNED
WITHDRAWAL_NO_MOVES
WITHDRAWAL_NOT_STARTEDbproto3`),[Y0,le,se,ce,st]);var _i=N(btoa(`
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
\bmatch_id\x07 (	bproto3`));var _p=N(btoa(`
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
SHEET_FORMAT_XLSX2\x07
ContestServiceP
\rCreateContest.games.v1.CreateContestRequest.games.v1.CreateContestResponseJ
\vJoinContest.games.v1.JoinContestRequest.games.v1.JoinContestResponse\\
AcknowledgeResult".games.v1.AcknowledgeResultRequest#.games.v1.AcknowledgeResultResponseM
\fLeaveContest.games.v1.LeaveContestRequest.games.v1.LeaveContestResponseP
\rRemoveEntrant.games.v1.RemoveEntrantRequest.games.v1.RemoveEntrantResponseM
\fStartContest.games.v1.StartContestRequest.games.v1.StartContestResponseJ
\vStopContest.games.v1.StopContestRequest.games.v1.StopContestResponseO
\fWatchContest.games.v1.WatchContestRequest.games.v1.WatchContestResponse0M
\fListContests.games.v1.ListContestsRequest.games.v1.ListContestsResponse_
ListContestMatches#.games.v1.ListContestMatchesRequest$.games.v1.ListContestMatchesResponseP
\rExportContest.games.v1.ExportContestRequest.games.v1.ExportContestResponsebproto3`),[yi,_i,le,se,ce]);var xi=Q(_p,0);var xp=N(btoa(`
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
\vStartPuzzle.games.v1.StartPuzzleRequest.games.v1.StartPuzzleResponsebproto3`),[le,se,er]);var wi=Q(xp,0);var wp=N(btoa(`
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
	LoadMatch.games.v1.LoadMatchRequest\x1B.games.v1.LoadMatchResponsebproto3`),[qu,le,se,ce]);var Si=Q(wp,0);var Sp=N(btoa(`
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
WatchNotifications#.games.v1.WatchNotificationsRequest$.games.v1.WatchNotificationsResponse0bproto3`),[le]);var Ri=Q(Sp,0);var Rp=N(btoa(`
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
\x07Rematch.games.v1.RematchRequest.games.v1.RematchResponsebproto3`),[le,ce]);var Ei=Q(Rp,0);var Z0=N(btoa(`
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

set_cookie (\b"W
GetDeviceResponse 
device (\v2.games.v1.Device 
player (\v2.games.v1.Player"
ListDevicesRequest"8
ListDevicesResponse!
\x07devices (\v2.games.v1.Device"(
RemoveDeviceRequest
	device_id (	"
RemoveDeviceResponse".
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
\vROLE_SECOND2¿
\rPlayerServiceA
\bRegister.games.v1.RegisterRequest.games.v1.RegisterResponseD
	AddDevice.games.v1.AddDeviceRequest\x1B.games.v1.AddDeviceResponseD
	GetDevice.games.v1.GetDeviceRequest\x1B.games.v1.GetDeviceResponseJ
\vListDevices.games.v1.ListDevicesRequest.games.v1.ListDevicesResponseM
\fRemoveDevice.games.v1.RemoveDeviceRequest.games.v1.RemoveDeviceResponseD
	GetScores.games.v1.GetScoresRequest\x1B.games.v1.GetScoresResponsebproto3`),[st]);var Q0=Q(Z0,0);var Ep=N(btoa(`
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

GetProfile\x1B.games.v1.GetProfileRequest.games.v1.GetProfileResponsebproto3`),[le,Z0,st]);var Mi=Q(Ep,0);var Mp=N(btoa(`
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

ApplyMoves\x1B.games.v1.ApplyMovesRequest.games.v1.ApplyMovesResponsebproto3`),[se]);var ki=Q(Mp,0);var kp=N(btoa(`
games/v1/server_service.proto\bgames.v1"
GetServerRequest"A
GetServerResponse
\vserves_page (\b
invite_required (\b2U
\rServerServiceD
	GetServer.games.v1.GetServerRequest\x1B.games.v1.GetServerResponsebproto3`));var Ti=Q(kp,0);function re(e){if(!(e instanceof L))return 0;let t=e.metadata.get("gamesd-reason");return t===null?27:t in Oe?Oe[t]:0}function Pn(e){return[27,23,35].includes(re(e))}function jt(e){return[20,28].includes(re(e))}var Ln=M(),de=U(()=>Ln.value),K=U(()=>Ln.value?.session??""),_e=U(()=>Ln.value?.name??""),es=M();function Ht(e,t){let n=Ln.peek(),o=n?.deviceId===e?.deviceId&&n?.token===e?.token;vn(()=>{Ln.value=e&&{...e,session:n&&o?n.session:it()},es.value=t})}function it(){return Array.from(crypto.getRandomValues(new Uint8Array(20)),e=>e.toString(16).padStart(2,"0")).join("")}var Tp=e=>async t=>{let[n,o]=[K.peek(),de.peek()?.token];o&&t.header.set("authorization",`Bearer ${o}`),n||t.header.set("gamesd-visitor","1");let r=i=>{throw n&&n===K.peek()&&jt(i)&&Ht(void 0,re(i)),i};async function*s(i){try{yield*i}catch(c){r(c)}}let a=await e(t).catch(r);return a.stream?{...a,message:s(a.message)}:a},Ni={baseUrl:location.origin,useBinaryFormat:!0},Pe=Qo({...Ni,interceptors:[Tp]}),Gn=ve(Q0,Qo(Ni)),T={analysis:ve(vi,Pe),contests:ve(xi,Pe),learning:ve(wi,Pe),matches:ve(Si,Pe),notifications:ve(Ri,Pe),pairing:ve(Ei,Pe),players:ve(Q0,Pe),ratings:ve(Mi,Pe),rules:ve(ki,Pe),server:ve(Ti,Pe)};var Ve=1e4,tr=3e3,be=M(!1),ts=M(0);function Ne(e){return new Promise(t=>setTimeout(t,e))}var Ii;function Np(){return Ii??=Ip().finally(()=>Ii=void 0)}async function Ip(){[be.value,ts.value]=[!0,performance.now()];for(let e=200;be.peek();e=Math.min(2*e,1500))await Ne(e),be.value=await T.server.getServer({},{timeoutMs:Ve/2}).then(()=>!1,Pn)}async function Y(e,t,n=Ve){for(;;){t?.throwIfAborted();try{return await e({signal:t,timeoutMs:n})}catch(o){if(t?.aborted||!Pn(o))throw o;await Np(),n&&=Math.max(n,Ve)}}}function ae(e){let t=M(Ai(n=>n.getItem(e))??"");return addEventListener("storage",n=>{(n.key===e||n.key===null)&&(t.value=n.newValue??"")}),{get value(){return t.value},set value(n){Ai(o=>n?o.setItem(e,n):o.removeItem(e)),t.value=n}}}function Ai(e){try{return e(localStorage)}catch{return}}var Zy=(e,t,n=`${t}s`)=>`${e} ${e===1?t:n}`;var Ci={en:()=>import("./6GPR636K.js"),es:()=>import("./BABEEUYO.js")},Di=ae("language"),Ap=navigator.languages.map(e=>e.slice(0,2)).find(e=>e in Ci),ns=U(()=>(Di.value||Ap)==="es"?"es":"en"),Oi=async e=>({code:e,words:(await Ci[e]()).dictionary}),nr=M({code:ns.value}),Le=U(()=>nr.value.code);Le.subscribe(e=>document.documentElement.lang=e);function Pi(){return new Promise(e=>ns.subscribe(t=>{Oi(t).then(n=>{t===ns.peek()&&(nr.value=n,e())},()=>{})}))}async function Li(){let e=Le.value==="en"?"es":"en",t=await Oi(e).catch(()=>{});t||await T.server.getServer({},{timeoutMs:Ve}),Di.value=e,t?nr.value=t:location.reload()}function f(){return nr.value.words}function ct(e){return f().errors.reasons[re(e)]}var J={match:e=>`/m/${e}`,contest:e=>`/c/${e}`,profile:e=>`/p/${encodeURIComponent(e)}`,newMatch:e=>`/new/${e}`,leaders:e=>`/leaders?game=${e}`},Ge=M(new URL(location.href));function qn(e){e!==location.pathname+location.search&&history.pushState(null,"",e),Ge.value=new URL(location.href),scrollTo(0,0)}addEventListener("popstate",()=>Ge.value=new URL(location.href));addEventListener("click",e=>{let t=e.target instanceof Element?e.target.closest("a[href^='/']:not([target])"):null;!t||e.defaultPrevented||e.metaKey||e.ctrlKey||e.shiftKey||e.altKey||(e.preventDefault(),qn(t.getAttribute("href")??"/"))});var Cp=Symbol.for("pv"),Dp=0;function u(e,t,n,o,r,s){t||(t={});var a,i,c=t;if("ref"in c&&typeof e!="function")for(i in c={},t)i=="ref"?a=t[i]:c[i]=t[i];var m={type:e,props:c,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Cp,__v:--Dp,__i:-1,__u:0};return(r||s)&&(m.__source=r,m.__self=s),O.vnode&&O.vnode(m),m}var Op={up:"M12 19V5M6 11l6-6 6 6",down:"M12 5v14M6 13l6 6 6-6",left:"M19 12H5M11 6l-6 6 6 6",right:"M5 12h14M13 6l6 6-6 6",first:"M6 5v14M18 6l-7 6 7 6",previous:"M15 6l-7 6 7 6",next:"M9 6l7 6-7 6",last:"M18 5v14M6 6l7 6-7 6",close:"M6 6l12 12M18 6L6 18",copy:"M9 9h11v11H9zM5 15H4V4h11v1",share:"M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",person:"M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c0-4 3-6 8-6s8 2 8 6",machine:"M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",sun:"M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",moon:"M20 14A8.5 8.5 0 0 1 10 4a8.3 8.3 0 1 0 10 10z",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",hint:"M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",draw:"M5 9h14M5 15h14",flag:"M5 21V4h13l-3 4.5 3 4.5H5",save:"M12 3v12M8 11l4 4 4-4M4 17v3h16v-3",load:"M3 19V5h6l2 3h10v11z",help:"M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 17v.1",expand:"M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5"};function V({name:e}){return u("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":!0,children:u("path",{d:Op[e]})})}var lt=M(),Pp=0;function Un(e,t){return lt.peek()?.finish(!1),new Promise(n=>{let o=Pp++,r=s=>{lt.peek()?.id===o&&(lt.value=void 0),n(s)};lt.value={id:o,title:e,finish:r,content:t(()=>r(!0),()=>r(!1))}})}function Ke(e,t,n,o){return Un(e,(r,s)=>(o?.addEventListener("abort",s),u(j,{children:[u("p",{children:t}),u("div",{class:"row",children:[u("button",{onClick:s,children:f().common.cancel}),u("button",{class:"danger",onClick:r,children:n})]})]})))}var Gi=location.pathname;Ge.subscribe(({pathname:e})=>{e!==Gi&&lt.peek()?.finish(!1),Gi=e});function qi(){return lt.value?u(Lp,{...lt.value},lt.value.id):null}function Lp({title:e,content:t,finish:n}){let o=C(null);return nt(()=>{let r=document.activeElement,s=o.current;return s?.showModal(),()=>{s?.close(),r instanceof HTMLElement&&r.focus({preventScroll:!0})}},[]),u("dialog",{ref:o,"aria-labelledby":"dialog-title",onClose:()=>n(!1),children:[u("h2",{id:"dialog-title",children:e}),t,u("button",{class:"plain close","aria-label":f().common.close,onClick:()=>n(!1),children:u(V,{name:"close"})})]})}var Jt=M(""),Gp=7e3,Ui;function qe(e){Jt.value=e,clearTimeout(Ui),Ui=setTimeout(()=>Jt.value="",Gp)}function Ue(e){qe(ct(e))}var Bn=ae("pendingToken"),os=ae("deviceToken"),Xt=ae("token"),Fi=["deviceToken","token"];function or(e,t,n){let o=e?{authorization:`Bearer ${e.replace(/[^!-~]/g,"?")}`}:void 0;return Y(r=>t({...r,headers:o}),n)}async function We(e,t=!1,n){let o=await or(e,r=>Gn.getDevice({setCookie:t},r),n);return o.device&&{deviceId:o.device.id,name:o.player?.name??"",token:e}}function Bi(e){if(!jt(e))throw e}var zi=async e=>!!e&&!!await We(e).catch(Bi);async function Fn(e){let t=await We(e,!0),n=await We("").catch(()=>{}),o=n?.deviceId===t?.deviceId;return os.value=o?"":e,o&&(Xt.value=""),Bn.value="",o?n:t}function $i(){let e=(...o)=>o.map(r=>r.split("=")).find(([r])=>new RegExp(r).test(navigator.userAgent)),t=e("Edg=Edge","OPR=Opera","Samsung","Firefox|FxiOS=Firefox","Chrome|CriOS=Chrome","Safari","=Web"),n=e("iPhone","iPad","Android","CrOS=ChromeOS","Windows","Mac","Linux");return[t,n].flatMap(o=>o?.at(-1)??[]).join(", ")}async function Vi(e){let t=Bn.value||=it();try{await or(e,n=>Gn.addDevice({token:t,label:$i()},n))}catch(n){if(re(n)===14)return Bn.value="";if(!await zi(t))throw n}return t}async function Ki(e){let[t,n,o]=[Bn.value,os.value,Xt.value];if(await zi(t))return Fn(t);if(n)return Fn(n);if(!o)return We("",e);let r=await We("",e).catch(()=>{}),s=await We(o).catch(i=>{if(!r)throw i});if(r&&(!s||s.name===r.name))return s&&(Xt.value=""),r;let a=r?"":await Vi(o).catch(()=>"");return a?Fn(a):s&&{...s,shared:!0}}async function Wi(e,t,n){let o={name:e,inviteCode:t,token:Bn.value||=it(),deviceLabel:$i()},{singleUseInvite:r}=await or(o.token,s=>Gn.register(o,s),n);return Xt.value="",[await Fn(o.token),r]}async function ji(e,t){let n=await Vi(e);if(await rs(t),n)return Fn(n);let o=await We(Xt.value=e);return o&&{...o,shared:!0}}async function rs(e){if(e&&!e.shared){let{token:t,deviceId:n}=e;await or(t,o=>Gn.removeDevice({deviceId:n},o)).catch(Bi)}os.value=Xt.value=""}var Mt=ae("invite"),ss=M(0),Zt=U(()=>ss.value>0),qp=1e3,us=new BroadcastChannel("session"),as=Promise.resolve();function Et(e){let t=as.then(e);return as=t.catch(()=>{}),t}function is(e){ss.value++,e.catch(Ue).finally(()=>ss.value--)}function rr(e){Ht(e),Qt.value="",us.postMessage("")}var Qt=ae("dismissedRefusal");async function Yt(e=!1){try{let t=await Ki(e);return t&&(Qt.value=""),Ht(t)}catch(t){let n=re(t);return n===22?Ne(qp).then(()=>Yt(e)):((jt(t)||!de.peek())&&Ht(void 0,n),n===20?void 0:t)}}async function Ji(){let e=await Yt();if(e instanceof Error&&Qt.value!==String(re(e)))throw e}async function Xi(e,t,n){de.peek()||await Et(async()=>{if(await Ji(),de.peek())return rr(de.peek());let[o,r]=await Wi(e,t,n);Mt.value=r?"":t,rr(o)})}function cs(e,t){return Et(async()=>{let n=(await We(e,!1,t))?.name??"";de.peek()||await Ji();let o=de.peek(),{switchTitle:r,loseName:s,switchTo:a,signedInAs:i}=f().account;o&&o.name!==n&&!await Ke(r(n),s(o.name),a(n))||(rr(await ji(e,o)),qe(i(n)))})}function B_(){is(Et(async()=>{await rs(de.peek()),rr(void 0)}))}function Yi(e){return location.origin+e+(Mt.value&&`#${new URLSearchParams({invite:Mt.value})}`)}function Hi(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("token"),e.get("invite")];t===null&&n===null||(history.replaceState(null,"",location.pathname+location.search),n&&as.then(()=>(t||!de.peek())&&(Mt.value=n)),t&&is(cs(t)))}async function Zi(){await Et(Yt),us.postMessage("")}function Qi(){is(Et(()=>Yt(!0))),Hi(),addEventListener("hashchange",Hi),us.onmessage=()=>{Et(Yt)},addEventListener("storage",({key:e})=>e&&Fi.includes(e)&&void Et(Yt))}function zn(e=Ue){let[t,n]=q(!1),o=C(void 0);G(()=>()=>o.current?.abort(),[]);let r=s=>{o.current===s&&(o.current=void 0,n(!1))};return{busy:t,run(s){if(o.current)return;let a=o.current=new AbortController;n(!0),s(a.signal).catch(i=>a.signal.aborted||e(i)).finally(()=>r(a))},cancel(){o.current?.abort(),r(o.current)}}}function W({task:e,class:t,label:n,unavailable:o,children:r}){let{busy:s,run:a}=zn();return u("button",{type:"button",class:t,"aria-label":n,"aria-busy":s,"aria-disabled":o,onClick:()=>o||a(e),children:r})}function ec(){let[e,t]=[es.value,f().account];if(e===void 0||Zt.value||Qt.value===String(e))return null;let n=()=>Qt.value=String(e);return u("div",{class:"notice row spread",children:[u("p",{children:[e===20?t.signedOut:f().errors.reasons[e]," ",e===20&&u("a",{href:"/account",children:t.signIn})]}),e===20&&u("button",{onClick:n,children:f().common.close}),e===28&&u(W,{task:async()=>await Ke(t.giveUp,t.giveUpText,t.giveUp)&&n(),children:t.giveUp})]})}function mt(e){return ms(e)?f().games[e]:{name:ls(e),howToMove:f().notation.howToMove}}function ls(e){return e.charAt(0).toUpperCase()+e.slice(1)}function ee(e){return mt(e).name}function ar(e){return f().levels[e]??e}function Up(e){return f().common.machine(ar(e))}function Fp({player:e,level:t}){return e||Up(t)}function xe({seats:e},t){let n=e[t-1];return!n||n.kind===3?f().common.openSeat:e.length>1&&e.every(({player:r})=>r&&r===n.player)?f().common.player(t):Fp(n)}function tn(e){let t=e.seats.find(({number:n,kind:o})=>!e.yourSeats.includes(n)&&o!==4);return t?xe(e,t.number):""}function ur(e){let t=f().terms;return[e.rated&&t.rated,e.puzzle&&t.puzzle(ar(e.puzzle.level)),e.retryOf&&t.retry,e.komi&&t.komiOf(e.komi),$n(e)].filter(Boolean).join(" · ")}var tc={day:86400,hour:3600,minute:60,second:1},sr=e=>e?Kt(e)/1e3:0;function $n({clock:e,bank:t}){if(t)return`${Ie(sr(t.initial)/60)}+${Ie(sr(t.increment))}`;if(!e)return"";let[n,o]=Object.entries(tc).find(([,r])=>sr(e)%r===0)??["second",1];return f().terms.perMove((sr(e)/o).toLocaleString(Le.value,{style:"unit",unit:n}))}function nc(e){let t=Math.ceil(e/1e3),[n,o,r]=[Math.floor(t/3600),Math.floor(t/60)%60,t%60],s=a=>String(a).padStart(2,"0");return n>=48?`${Math.floor(n/24)} d`:n?`${n}:${s(o)}:${s(r)}`:`${o}:${s(r)}`}function oc({rating:e,provisional:t}){return`${Math.round(e)}${t?"?":""}`}function Ie(e){return e.toLocaleString(Le.value,{maximumFractionDigits:2})}function s2(e){return new Date(e).toLocaleDateString(Le.value,{dateStyle:"long"})}function rc(e){let[t,n]=[new Date(e),new Date];return t.toLocaleString(Le.value,{hour:"numeric",minute:"2-digit",...t.toDateString()!==n.toDateString()&&{day:"numeric",month:"short"},...t.getFullYear()!==n.getFullYear()&&{year:"numeric"}})}function a2(e){let t=(Date.now()-e)/1e3,[n,o]=Object.entries(tc).find(([,r])=>t>=r&&r>1)??["second",1/0];return new Intl.RelativeTimeFormat(Le.value,{numeric:"auto"}).format(-Math.floor(t/o),n)}function nn(e){return Object.keys(e).filter(t=>e[t]).join(" ")}function kt(e,t){return F(ut,{typed:{case:"alak",value:{fromSlot:e,toSlot:t}}})}function pt(e){return e?.typed.case==="alak"?{from:e.typed.value.fromSlot??0,to:e.typed.value.toSlot??0}:void 0}function Vn({board:e}){return e.case==="alak"?e.value:F(di)}function ps(e,t){return Vn(e).previews.flatMap(({move:n,effect:o})=>t!==void 0&&n?.fromSlot===t?{from:t,to:n.toSlot??0,removed:o?.removed??[]}:[])}function ir(e,t){let n=e.filter(({seat:o})=>o===t).length;return{captured:e.length-n,lost:n}}function Kn({seat:e}){return u("svg",{class:`piece seat-${e}`,viewBox:"0 0 20 20","aria-hidden":!0,children:[u("circle",{cx:"10",cy:"10",r:"9.3"}),u("path",{d:e===1?"M7 7l6 6M13 7l-6 6":"M6.4 10a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0"})]})}function sc({position:e}){let{slots:t}=Vn(e);return u("div",{class:"alak-thumbnail",children:t.map(n=>u("span",{children:n>0&&u(Kn,{seat:n})}))})}function ac({position:e,moveCount:t,lastMove:n,animate:o,pending:r,hint:s,playable:a,onMove:i}){let{slots:c}=Vn(e),m=C(null),[p,d]=q(void 0),[v,l]=q(0),[h,b]=q(void 0),y=C(-1);r&&(y.current=t+1);let _=i&&p?.moveCount===t?p.slot:void 0,S=ps(e,_),R=A=>i!==void 0&&ps(e,A).length>0,E=A=>d(R(A)?{slot:A,moveCount:t}:void 0),P=A=>{let I=S.find(({to:Re})=>Re===A);I&&i?.(kt(I.from,I.to)),E(A)},ue=A=>{let I=[...m.current?.children??[]].findIndex(Re=>A.clientX<Re.getBoundingClientRect().right);h&&S.some(({to:Re})=>Re===I)&&P(I),b(void 0)},pe=A=>{let I={ArrowLeft:v-1,ArrowRight:v+1,Home:0,End:c.length-1}[A.key];if(A.key==="Escape"&&_!==void 0)d(void 0);else{if(I===void 0||A.altKey||A.metaKey)return;m.current?.children[I]?.focus()}A.preventDefault()},[Z,ie,te]=[pt(n?.move),pt(s),pt(r)],Se=o&&n?.effect.case==="alak"?n.effect.value.removed:[],w=te??(o&&y.current!==t?Z:void 0),D=A=>(A===te?.from?0:c[A===te?.to?te.from:A])??0;return u("div",{class:"alak",style:{"--slots":c.length},children:[u("div",{class:"track",children:[u("svg",{class:"arcs",viewBox:`0 0 ${c.length} 1`,preserveAspectRatio:"none","aria-hidden":!0,children:[Z&&!te&&S.length===0&&u(fs,{...Z,kind:"last"}),S.map(A=>u(fs,{...A,kind:"option"})),ie&&u(fs,{...ie,kind:"hint"})]}),u("div",{ref:m,class:"slots",role:"toolbar","aria-label":f().match.board,onKeyDown:pe,onPointerMove:A=>h&&b({...h,by:A.clientX-h.start}),onPointerUp:ue,onPointerCancel:()=>b(void 0),children:c.map((A,I)=>{let Re=S.find(({to:Fe})=>Fe===I),{captured:ye,lost:ro}=ir(Re?.removed??[],e.seatToMove),Vs=Se.find(Fe=>Fe.slot===I),x=D(I)||(Vs?.seat??0),Ur={movable:R(I),destination:Re,threatened:D(I)&&S.some(Fe=>Fe.removed.some(Nl=>Nl.slot===I)),hinted:I===(_===ie?.from?ie?.to:ie?.from),last:I===Z?.from||I===Z?.to,jumps:I===w?.to,removed:Vs&&!D(I)};return u("button",{class:nn(Ur),style:{"--jump":w?w.from-I:0,"--drag":`${I===_&&h?.by||0}px`},tabIndex:I===v?0:-1,"aria-label":Re?f().alak.destination(I,ye,ro):f().alak.slot(I,D(I)),"aria-pressed":Ur.movable?I===_:void 0,onFocus:()=>l(I),onClick:()=>P(I),onPointerDown:Fe=>{Ur.movable&&(E(I),Fe.currentTarget.setPointerCapture(Fe.pointerId),b({start:Fe.clientX,by:0}))},children:[u("span",{class:"hole",children:[x>0&&u(Kn,{seat:x}),ye+ro>0&&u("b",{children:[ye&&`+${ye}`,ro&&`−${ro}`].filter(Boolean).join(" ")})]}),u("small",{children:I})]},I)})})]}),a&&u("p",{class:"caption",children:i&&(_===void 0?f().alak.choosePiece:f().alak.chooseSlot)})]})}function fs({from:e,to:t,kind:n}){let o=1-Math.min(1.2,.3+.2*Math.abs(t-e));return u("path",{class:n,d:`M${e+.5} 1C${e+.5} ${o} ${t+.5} ${o} ${t+.5} 1`})}var uc={Board:ac,Thumbnail:sc,SeatMark:Kn,cover:F(at,{board:{case:"alak",value:{slots:[1,1,2,0,2]}}}),lesson:[{position:"xxxx___oooo",move:kt(0,4)},{position:"_xxoo__oo_x",move:kt(1,5)},{position:"x_xo_o__xoo",move:kt(2,4)},{position:"__xxoo__o__",move:kt(2,6)}],moveTime:450,nameMove:e=>`${pt(e)?.from}→${pt(e)?.to}`,describeMove(e,{seat:t,move:n,effect:o}){let{from:r=0,to:s=0}=pt(n)??{},{captured:a,lost:i}=ir(o.case==="alak"?o.value.removed:[],t);return f().alak.moved(e,r,s,a,i)},describeValue({verdict:e,plies:t,value:n=0}){return e===1?f().alak.wins(t):e===2?f().alak.loses(t):e===3?f().alak.draws:f().alak.estimate(Ie(n))},describeConsequence:({gain:e,loss:t})=>f().alak.consequence(e,t),describeEnd:(e,t)=>f().alak.short(t)};function on({row:e,column:t}){return F(ut,{typed:{case:"diamantes",value:{row:e,column:t}}})}function ft(e){return e?.typed.case==="diamantes"?e.typed.value:void 0}function lr({board:e}){return e.case==="diamantes"?e.value.rows:[]}function rn(e,t){return e.row===t?.row&&e.column===t.column}function mr(e,t){if(!t)return[];let n=e[t.row-1]?.previews[t.column-1]??0;return Array.from({length:9},(r,s)=>({row:t.row+Math.floor(s/3)-1,column:t.column+s%3-1})).filter((r,s)=>n>>s&1)}function ic(e,t){return t.filter(({column:o})=>o===e.column).map(({row:o})=>o).sort((o,r)=>r-o).reduce((o,r)=>r>=e.row-o?o+1:o,0)}function cc(e,{row:t,column:n},o){let r=s=>e[s-1]?.cells[n-1]===0;return r(t)&&!r(t+o.filter(s=>s.column===n).length)}var Bp=["0.76 0.14 22","0.8 0.11 245","0.78 0.14 145","0.88 0.14 95","0.76 0.13 305","0.8 0.02 240","0.78 0.14 58","0.86 0.09 350"];function pr({value:e,class:t="",drop:n=0}){let o=Bp[e-1]??`${e%2?.76:.86} 0.11 ${e*47}`;return u("span",{class:`gem ${t}`,style:{"--color":o,"--drop":n},children:e})}function lc({position:e}){let t=lr(e);return u("div",{class:"gems",style:{"--size":t.length},children:t.flatMap(({cells:n})=>n.map(o=>u("div",{class:"cell",children:o>0&&u(pr,{value:o})})))})}var fr=22,zp=24,mc=40;function pc(e,t){let n=C(null),[o,r]=q({width:0,left:0,top:0});nt(()=>{let p=n.current;if(!p)return;let d=()=>r({width:p.offsetWidth,left:p.scrollLeft,top:p.scrollTop}),v=new ResizeObserver(d);return v.observe(p),p.addEventListener("scroll",d),d(),()=>v.disconnect()},[]);let s=(o.width-fr-6)/e,a=o.width>0&&s<zp,i=a?mc:Math.max(s,1);nt(()=>n.current?.scrollTo(0,a?e*mc:0),[a,e]);let c=(p,d)=>{let v=Math.max(1,Math.floor(p/i)-1),l=Math.min(e,Math.ceil((p+o.width)/i)+2),h=Array.from({length:l-v+1},(b,y)=>v+y);return d<v?[d,...h]:d>l?[...h,d]:h},m=({row:p,column:d},v=!1)=>{let l=n.current;if(!l||!a)return;let h=(b,y,_)=>{let[S,R]=[fr+b*i-_,(b-1)*i];return v?(S+R)/2:Math.min(R,Math.max(S,y))};l.scrollTo(h(d,l.scrollLeft,l.clientWidth),h(p,l.scrollTop,l.clientHeight))};return{ref:n,cellSize:i,scrolls:a,rows:c(o.top,t.row),columns:c(o.left,t.column),reveal:m}}var $p={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1],PageUp:[-10,0],PageDown:[10,0],Home:[0,-1/0],End:[0,1/0]};function fc({position:e,moveCount:t,lastMove:n,animate:o,pending:r,hint:s,playable:a,onMove:i}){let c=lr(e),m=c.length,p=fo(),[d,v]=q({row:m,column:1,moveCount:t}),l=pc(m,d),h=C(!1),b=({row:w,column:D},A)=>v({row:w,column:D,by:A,moveCount:t}),y=i&&d.by&&(d.by!=="touch"||d.moveCount===t)?d:void 0,_=ft(s),S=mr(c,ft(r)??y),R=n?.effect.case==="diamantes"?n.effect.value.removed:[],E=ft(n?.move),P=_??(a?void 0:E);G(()=>P&&l.reveal(P,!0),[P?.row,P?.column,l.scrolls]);let ue=w=>mr(c,w).length>0&&i?.(on(w)),pe=(w,D)=>{h.current&&!rn(w,y)?b(w,"touch"):(h.current||D.detail<2)&&ue(w)},Z=w=>{let D=$p[w.key],A=I=>Math.min(m,Math.max(1,I));if(!(w.altKey||w.metaKey)){if(D){let I={row:A(d.row+D[0]),column:A(d.column+D[1])};b(I,"keyboard"),l.reveal(I)}else{if(w.key!=="Enter"&&w.key!==" ")return;y?ue(y):b(d,"keyboard")}w.preventDefault()}},ie=(w,{pointerType:D,type:A})=>{D!=="mouse"||d.by==="keyboard"&&A==="pointerenter"||(d.by!=="mouse"||!rn(w,d))&&b(w,"mouse")},te=({row:w,column:D})=>`${p}-${w}-${D}`,Se=w=>{let D=c[w.row-1]?.cells[w.column-1]??0,A=o&&D?ic(w,R):0,I=cc(c,w,R),Re={cursor:rn(w,d),taken:S.some(ye=>rn(ye,w)),hinted:rn(w,_),emptied:I};return u("div",{id:te(w),role:"gridcell",class:`cell ${nn(Re)}`,style:{"--column":w.column-1},"data-taken":I?R[0]?.value:void 0,"aria-colindex":w.column,"aria-label":f().diamantes.cell(w.row,w.column,D,mr(c,w).length),onClick:ye=>pe(w,ye),onPointerEnter:ye=>ie(w,ye),onPointerMove:ye=>ie(w,ye),children:D>0&&u(pr,{value:D,drop:A,class:A?"falls":""},A&&t)},w.column)};return u("div",{class:"diamantes",style:{"--cell":`${l.cellSize}px`,"--size":m,"--margin":`${fr}px`},children:[u("div",{ref:l.ref,class:l.scrolls?"viewport scrolls":"viewport",children:[u("div",{class:"labels across","aria-hidden":!0,children:l.columns.map(w=>u("span",{class:nn({last:w===E?.column}),style:{"--index":w-1},children:w},w))}),u("div",{class:"labels down","aria-hidden":!0,children:l.rows.map(w=>u("span",{class:nn({last:w===E?.row}),style:{"--index":w-1},children:w},w))}),u("div",{role:"grid",tabIndex:0,class:r?"pending":i?"movable":void 0,"aria-label":f().match.board,"aria-rowcount":m,"aria-colcount":m,"aria-activedescendant":te(d),onKeyDown:Z,onPointerDown:w=>h.current=w.pointerType!=="mouse",onPointerLeave:()=>d.by==="mouse"&&b(d),onKeyUp:w=>w.key==="Tab"&&b(d,"keyboard"),onBlur:()=>b(d),children:[l.rows.map(w=>u("div",{role:"row","aria-rowindex":w,style:{"--row":w-1},children:l.columns.map(D=>Se({row:w,column:D}))},w)),o&&u("div",{"aria-hidden":!0,children:R.map(({row:w,column:D,value:A})=>u("div",{class:"cell removed",style:{"--row":w-1,"--column":D-1},children:u(pr,{value:A})}))},`removed ${t}`)]})]}),a&&u("p",{class:"caption",children:[u("span",{children:y&&S.length>0&&f().diamantes.wouldTake(S.length,y.by==="touch")}),l.scrolls&&E&&u("button",{class:"link",onClick:()=>l.reveal(E,!0),children:f().diamantes.showLastMove})]})]})}var Vp=[[0,0,3,0,0],[2,0,3,0,1],[4,1,5,2,1],[4,4,2,2,3],[1,4,5,3,5]],dc={Board:fc,Thumbnail:lc,cover:F(at,{board:{case:"diamantes",value:{rows:Vp.map(e=>({cells:e}))}}}),lesson:[{position:"1,3,4,1/4,1,3,4/3,2,2,1/1,4,2,3",move:on({row:3,column:2})},{position:"4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3",move:on({row:2,column:2})},{position:"0,0,0,0/0,0,0,0/0,3,0,0/3,3,3,0:1:5:7",move:on({row:4,column:2})}],moveTime:450,nameMove:e=>`${ft(e)?.row},${ft(e)?.column}`,describeMove(e,{move:t,effect:n}){let o=n.case==="diamantes"?n.value.removed:[],{row:r=0,column:s=0}=ft(t)??{};return f().diamantes.took(e,o.length,o[0]?.value??0,r,s)},describeValue:({value:e=0,verdict:t})=>f().diamantes.margin(Math.round(e),t!==0),describeConsequence:({gain:e,replyGain:t})=>f().diamantes.consequence(e,t),describeEnd:({points:e},t,n=0)=>f().diamantes.finalScore(Math.max(...e),Math.min(...e),n)};var Wn="button, a, input, select, label";var gc=new WeakMap;function dr(e,t=350){clearTimeout(gc.get(e)),e.toggleAttribute("data-held",!0),gc.set(e,setTimeout(()=>e.removeAttribute("data-held"),t))}function gr(...e){let t=scrollY;for(let n of e)n?.scrollIntoView({block:"nearest"});scrollY!==t&&dr(document.body)}function Kp(e){for(let t of e.flatMap(({addedNodes:n})=>[...n]))if(t instanceof Element)for(let n of t.matches(Wn)?[t]:t.querySelectorAll(Wn))dr(n)}var Wp=12,hc=new WeakMap;function vc(){return[...document.querySelectorAll(Wn)].filter(e=>{let{x:t,y:n}=e.getBoundingClientRect(),[o,r]=[hc.get(e),n+scrollY];return hc.set(e,{x:t,y:n,pageY:r}),o&&Math.hypot(t-o.x,Math.min(Math.abs(n-o.y),Math.abs(r-o.pageY)))>Wp})}var je;function jp(){let e=je?je.time+500-performance.now():0;if(!je||e<=0)return;let t=document.elementFromPoint(je.x,je.y)?.closest(Wn);t&&(t!==je.control||t.textContent!==je.text)&&dr(t,e)}function Hp({target:e,detail:t,clientX:n,clientY:o}){if(!t||!(e instanceof Element))return;let r=e.closest(Wn)??e;je={x:n,y:o,time:performance.now(),control:r,text:r.textContent},dt=void 0}function Jp(e){e.detail>1&&e.target instanceof Node&&je?.control.contains(e.target)===!1&&e.preventDefault()}var dt;function Xp(e){let[t,n]=[e.key==="Enter"||e.key===" ",performance.now()];dt?.presses===t&&(e.repeat||n-dt.last<500)?dt.last=n:dt={presses:t,start:n,last:n,target:e.target},!(!t||dt.target===e.target)&&(e.preventDefault(),e.stopImmediatePropagation())}function hr(e){return dt!==void 0&&dt.start<e}function bc(){new MutationObserver(t=>{Kp(t);for(let n of vc())dr(n);jp()}).observe(document.body,{childList:!0,characterData:!0,subtree:!0}),addEventListener("pointerdown",vc,!0),addEventListener("mousedown",Jp,!0),addEventListener("click",Hp,!0),addEventListener("keydown",Xp,!0)}function yc(e,t){let n=C(t);n.current=t,nt(()=>{let o=performance.now(),r=0,s=a=>{a.repeat||(r=performance.now());let i=a.target instanceof Element&&a.target.closest("input, select"),c=document.querySelector("dialog[open]")?.contains(e.current)===!1;if(c&&a.key!=="Escape"&&(o=performance.now()),a.defaultPrevented||a.altKey||a.ctrlKey||a.metaKey||i||c)return;(hr(o)||a.repeat&&r<=o?a.key.startsWith("Arrow"):n.current(a))&&a.preventDefault()};return addEventListener("keydown",s),()=>removeEventListener("keydown",s)},[e])}var vr=[{direction:3,name:"left",keys:["ARROWLEFT","A","H"]},{direction:1,name:"up",keys:["ARROWUP","W","K"]},{direction:2,name:"down",keys:["ARROWDOWN","S","J"]},{direction:4,name:"right",keys:["ARROWRIGHT","D","L"]}];function Zp({key:e,code:t}){let n=o=>vr.find(({keys:r})=>r.some(s=>s===o));return n(e.toUpperCase())??n(t.replace("Key",""))}function Tt(e){return F(ut,{typed:{case:"g2048",value:{direction:e}}})}function jn(e){return e?.typed.case==="g2048"?e.typed.value.direction:0}function yr(e){return f().g2048.directions[vr.find(t=>t.direction===e)?.name??"up"]}function Hn({board:e}){return e.case==="g2048"?e.value:F(hi)}function ds(e,t){return Hn(e).previews.find(({direction:n})=>n===jn(t))}function _c({position:e,moveCount:t,lastMove:n,animate:o,pending:r,hint:s,playable:a,onMove:i}){let c=C(null),m=C(!1);m.current||=a,yc(c,y=>{let _=Zp(y);return _&&i?.(Tt(_.direction)),m.current&&_!==void 0});let p=tf(y=>i?.(Tt(y))),{rows:d}=Hn(e),v=o&&n?.effect.case==="g2048"?n.effect.value:void 0,l=ds(e,r),h=l?.slides??v?.slides??[],b=vr.find(({direction:y})=>y===jn(s));return u("div",{ref:c,class:m.current?"g2048 played":"g2048",role:"group","aria-label":f().match.board,tabIndex:m.current?0:void 0,...a&&p,children:[u("div",{class:"tiles","aria-hidden":!0,children:[u(wc,{}),h.length>0?u("div",{children:[u(Qp,{slides:h}),!l&&v?.appeared&&u(br,{...v.appeared,motion:"appears"})]},l?t+1:t):u(Sc,{position:e}),b&&u("span",{class:`pointer ${b.name}`,children:u(V,{name:b.name})})]}),u("table",{class:"visually-hidden",children:u("tbody",{children:d.map(({cells:y})=>u("tr",{children:y.map(_=>u("td",{children:_||f().match.emptyCell}))}))})}),a&&u("div",{class:"pad",children:vr.map(({direction:y,name:_})=>u("button",{"aria-label":f().g2048.push(yr(y)),onClick:()=>i?.(Tt(y)),children:u(V,{name:_})}))})]})}function xc({position:e}){return u("div",{class:"tiles",children:[u(wc,{}),u(Sc,{position:e})]})}function wc(){return Array.from({length:16},()=>u("i",{}))}function Sc({position:e}){return Hn(e).rows.flatMap(({cells:t},n)=>t.map((o,r)=>o>0&&u(br,{row:n+1,column:r+1,value:o})))}function Qp({slides:e}){let t=new Map;return[...e.map(({source:o,destination:r})=>{if(!o||!r)return null;let s=o.value!==r.value;return s&&t.set(`${r.row},${r.column}`,u(br,{...r,motion:"merges"})),u(br,{...r,value:o.value,from:o,motion:s?"slides absorbed":"slides"})}),...t.values()]}function br({row:e,column:t,value:n,from:o={row:e,column:t},motion:r=""}){return u("div",{class:`tile ${r}`,"data-value":n,"data-digits":String(n).length,style:{"--row":e-1,"--column":t-1,"--from-row":o.row-1,"--from-column":o.column-1},children:n})}var ef=16;function tf(e){let t=C(void 0);return{onPointerDown(n){n.currentTarget.blur();let o=n.target instanceof Element&&n.target.closest("button");t.current=n.isPrimary&&!o?n:void 0},onPointerMove(n){if(t.current?.pointerId!==n.pointerId||!n.buttons)return;let[o,r]=[n.clientX-t.current.clientX,n.clientY-t.current.clientY];Math.hypot(o,r)<ef||(t.current=void 0,Math.abs(o)>Math.abs(r)?e(o>0?4:3):e(r>0?2:1))}}}function Rc(e){return F(at,{board:{case:"g2048",value:{rows:e.map(t=>({cells:t}))}}})}function Ec({kind:e,amount:t}){let n=f().g2048.drawbacks;return{1:n.risk,2:()=>n.win,3:n.corner,4:n.room,5:n.merge,6:n.pair,7:n.trap,8:n.order}[e]?.(t)??n.fills}var _r={Board:_c,Thumbnail:xc,cover:Rc([[0,0,2,0],[4,0,0,2],[8,16,32,4],[2048,512,128,64]]),lesson:[{position:"0,0,0,0/0,0,2,0/0,0,0,0/0,0,0,4",move:Tt(3)},{position:"0,2,0,0/0,0,0,0/0,2,0,4/0,8,0,4",move:Tt(2)},{position:"0,0,0,0/0,0,0,2/4,8,2,0/1024,1024,16,4",move:Tt(3)}],moveTime:0,allows:(e,t)=>ds(e,t)!==void 0,nameMove:e=>yr(jn(e)),describeMove(e,{move:t,effect:n}){let{slides:o=[],appeared:r}=n.case==="g2048"?n.value:{},a=o.filter(({source:c,destination:m})=>c?.value!==m?.value).filter((c,m)=>m%2===0).map(({destination:c})=>c?.value??0),i=f().g2048;return[i.pushed(yr(jn(t))),a.length>0&&i.made(a.join(", ")),r&&i.appeared(r.value,r.row,r.column)].filter(Boolean).join(" ")},describeValue:({value:e=0})=>f().g2048.survival(Math.round(e)),describeDrawback:Ec,describeConsequence:({gain:e})=>e?f().g2048.scores(e):"",describeEnd:(e,t)=>t?f().g2048.full:f().g2048.reached(Hn(e).target)},Mc={..._r,describeDrawback:e=>e.kind===1?f().g2048.drawbacks.noRoom:Ec(e),describeEnd:(e,t)=>t?f().g2048.noRoom:_r.describeEnd(e,t),cover:Rc([[256,128,64,32],[0,4,8,16],[0,0,0,2],[0,0,0,2]])};var nf=400;function me(e,t,n){let[o,r]=q({key:e}),s=C({load:t,reload:()=>{}});s.current.load=t,G(()=>{let i=new AbortController,{signal:c}=i,m=!1,p=!1,d=async l=>{p=!1;try{let h=await s.current.load(l);c.aborted||r({key:e,value:h})}catch(h){if(c.aborted)return;throw r(b=>({key:e,error:h,value:b.key===e&&Pn(h)?b.value:void 0})),h}},v=async()=>{if(p=!0,!m){for(m=!0;p&&!c.aborted;await Ne(nf))await Y(d,c).catch(()=>{});m=!1}};return s.current.reload=()=>{v()},()=>i.abort()},[e]);let a=K.value;return G(()=>s.current.reload(),[e,n,a]),{...o.key===e?o:{},reload:()=>s.current.reload()}}function gs(e,t,n){let[o,r]=q({key:e,pages:1}),s=o.key===e?o.pages:1,a=async d=>{let[v,l]=await t("",d);for(let h=1;h<s&&l;h++){let[b,y]=await t(l,d);[v,l]=[v.concat(b),y]}return{items:v,next:l}},i=ot(()=>[n,s],[n,s]),{value:c,error:m,reload:p}=me(e,a,i);return{value:c?.items,error:m,reload:p,more:c?.next?()=>r({key:e,pages:s+1}):void 0}}function He(){return u("p",{class:"loading",role:"status",children:f().common.loading})}function Nt({error:e,reload:t}){return u("div",{class:"failed",children:[u("p",{class:"error",role:"alert",children:ct(e)}),u("button",{onClick:t,children:f().common.retry})]})}function Je({data:e,children:t}){return e.value!==void 0?u(j,{children:t(e.value)}):e.error===void 0?u(He,{}):u(Nt,{error:e.error,reload:e.reload})}function hs({data:e,empty:t,children:n}){return u(Je,{data:e,children:o=>u(j,{children:[o.length>0?n(o):u("p",{class:"empty",children:t}),e.more&&u("button",{onClick:e.more,children:f().common.more})]})})}function kc({game:e,position:t,hint:n,playable:o,onMove:r}){let s=C(null),a=i=>{s.current?.focus({preventScroll:!0}),r?.(i)};return u("div",{class:"notation",ref:s,role:"group","aria-label":f().notation.board,tabIndex:o?0:void 0,children:[u("code",{children:t.notation}),o&&u("div",{class:"row",children:r&&u(of,{game:e,position:t.notation,hint:n,onMove:a})})]})}function of({game:e,position:t,hint:n,onMove:o}){let r=me(t,s=>T.rules.listMoves({game:e,position:t},s));return u(Je,{data:r,children:({moves:s})=>s.map(a=>u("button",{class:a.notation===n?.notation?"primary":"",onClick:()=>o(a),children:a.notation},a.notation))})}function Tc(){return u("svg",{class:"notation-cover",viewBox:"0 0 10 10",children:u("path",{d:"M2 3h6M2 5h6M2 7h3"})})}var Nc={Board:kc,Thumbnail:Tc,cover:F(at),lesson:[],moveTime:450,nameMove:e=>e.notation,describeMove:(e,{move:t})=>f().notation.moved(e,t?.notation??""),describeValue({verdict:e,value:t=0}){let{wins:n,loses:o,draws:r,worth:s}=f().notation,a={1:n,2:o,3:r};return e===0?s(Ie(t)):a[e]},describeConsequence:()=>"",describeEnd:()=>f().notation.playedOut};var Ic={"2048-random":_r,diamantes:dc,alak:uc,2048:Mc},Ac=["2048-random","diamantes","alak","2048"];function ms(e){return Object.hasOwn(Ic,e)}function z(e){return ms(e)?Ic[e]:Nc}var Cc;function Dc({id:e}){return[...Ac,e].indexOf(e)}function xr(){return{...me("games",async t=>{Cc??=(await T.rules.listGames({},t)).games.sort((n,o)=>Dc(n)-Dc(o))}),value:Cc}}function wr(e){return e.seatToMove?e.yourTurn&&e.yourSeats.length===1?f().match.yourTurn:f().match.turnOf(xe(e,e.seatToMove)):f().result.over}function Jn({declinedDrawSeat:e,yourSeats:t}){return e>0&&!t.includes(e)}function It(e){let t=f().match,{drawOfferSeat:n,declinedDrawSeat:o}=e;return e.yourTurn&&n===e.seatToMove?t.moveToOffer:e.yourSeats.length===1&&e.yourSeats.includes(n)?t.youOffered:n?t.drawOffered(xe(e,n)):Jn(e)?t.drawDeclined(xe(e,o)):""}function sn(e,t){return t?z(e.game).describeMove(xe(e,t.seat),t):""}function Xe(e){let{results:t=[],reason:n=0}=e.outcome??{},o=f().result,r=v=>t.includes(v)?xe(e,t.indexOf(v)+1):"",[s,a]=[r(1),r(2)],i=e.yourSeats.length===1?t[(e.yourSeats[0]??0)-1]:void 0,c=e.seats[e.endedBy-1];if(n===7)return rf(e,c);if(n===8&&e.contestId)return{headline:o.stopped,detail:o.contestStopped};let m=s?o.winner(s):o.over;t.length===0?m=o.abandoned:t.includes(3)?m=o.draw:i&&e.puzzle?m=i===1?o.solved:o.notSolved:i===1?m=o.won:i===2&&s&&(m=o.lost);let p=i===2;if(n===2&&e.contestId&&!c&&e.seats.every(({kind:v})=>v!==5))return p?{headline:o.forfeited,detail:o.you.outOfContest}:{headline:m,detail:o.outOfContest(a)};if(p&&n===2)return{headline:m,detail:o.you.resigned};if(p&&n===3)return{headline:m,detail:o.you.timedOut};let d=n===1&&e.position;return{headline:m,detail:d?z(e.game).describeEnd(d,a,e.komi):o.reasons[n](a)}}function rf({rematchOf:e},t){let n=f().result,o=t?.player===_e.value;return t?.kind===4?{headline:n.declined,detail:o?n.you.declined:n.declinedBy(t.player,e!=="")}:{headline:n.cancelled,detail:o?n.you.withdrew:t?n.withdrawnBy(t.player):""}}function vs(e,t){let n=z(e);return[t.consequence&&n.describeConsequence(t.consequence),n.describeValue(t)].filter(Boolean).join("; ")}function sf({mistake:e}){return{0:"",1:"?",2:"??"}[e]}function vw(e,t){let{played:n,best:o}=t;if(!n?.move||!o?.move)return"";let r=f().replay,{nameMove:s,describeValue:a}=z(e.game),i=`${s(n.move)} ${sf(t)}`.trim(),c=t.mistake?r.better(s(o.move),vs(e.game,o)):"";return[r.thenPlayed(xe(e,t.seat),i,a(n)),af(e,t),c].filter(Boolean).join(" ")}function af(e,{mistake:t,played:n}){return t&&n?.drawback&&z(e.game).describeDrawback?.(n.drawback)||""}function bs({matches:e}){return u("ul",{class:"links matches",children:e.map(t=>{let n=z(t.game),o=t.invited||t.yourSeats.length===0&&t.seats.some(({kind:s})=>s===3),r=t.state!==3&&(t.yourTurn||o);return u("li",{children:u("a",{href:J.match(t.id),children:[u("span",{class:"thumbnail","aria-hidden":!0,children:u(n.Thumbnail,{position:n.cover})}),u("span",{class:"text",children:[u("b",{children:uf(t)}),u("small",{children:ys(ee(t.game),t.contestId&&f().lists.contest,ur(t))}),u("small",{children:cf(t)})]}),u("span",{class:r?"tag accent":"tag",children:lf(t,o)})]})},t.id)})})}var ys=(...e)=>e.filter(Boolean).join(" · ");function uf(e){let[t]=e.seats.length===1?e.points:[],n=e.seats.map(({number:o})=>xe(e,o)).join(" – ");return ys(n,t!==void 0&&f().lists.points(Ie(t)))}function cf({points:e,moveCount:t,outcome:n,puzzle:o,updateTime:r}){let s=e.length>1&&!o&&!!n?.results.length;return ys(s&&e.map(Ie).join("–"),t>0&&f().lists.moves(t),r&&rc($t(r)))}function lf(e,t){let n=f().lists;return e.state===3?Xe(e).headline:e.state===1?e.invited?n.invited:t?n.join:n.waiting:e.yourTurn?f().match.yourTurn:e.yourSeats.length>0?n.theirTurn:n.watch}function Sr({label:e,submit:t,explainError:n,children:o}){let[r,s]=q(void 0),{busy:a,run:i}=zn(s);return u("form",{onSubmit:c=>{c.preventDefault();let m=c.currentTarget;s(void 0);for(let d of m.querySelectorAll("input"))d.required&&!d.value.trim()&&(d.value="");if(!m.reportValidity())return;let p=new FormData(m);i(d=>t(p,d))},children:[o,r!==void 0&&u("p",{role:"alert",class:"error",children:n?.(r)??ct(r)}),u("button",{class:"primary","aria-busy":a,children:e})]})}function Xn(e,t){let n=e.get(t);return typeof n=="string"?n.trim():""}function Yn({label:e,help:t,children:n}){return u("label",{class:"field",children:[u("span",{children:e}),n,t&&u("small",{children:t})]})}function Pc({legend:e,name:t,options:n,value:o,onChange:r,hideLegend:s}){return u("fieldset",{class:"choice",children:[u("legend",{class:s?"visually-hidden":void 0,children:e}),n.map(([a,i])=>u("label",{children:[u("input",{type:"radio",name:t,value:a,checked:a===o,onChange:()=>r(a)}),u("span",{children:i})]},a))]})}function Ow({name:e,label:t,value:n="on",help:o,checked:r,onChange:s}){return u("label",{class:"checkbox",children:[u("input",{type:"checkbox",name:e,value:n,checked:r,onChange:a=>s?.(a.currentTarget.checked)}),u("span",{children:[t,o&&u("small",{children:o})]})]})}function _s({label:e,then:t}){let n=me("server",r=>T.server.getServer({},r)).value?.inviteRequired;return u(Sr,{label:e,submit:async(r,s)=>{await Xi(Xn(r,"name"),Xn(r,"code")||Mt.value,s),await t?.(s)},children:[!K.value&&u(Yn,{label:f().account.name,help:f().account.nameHelp,children:u("input",{name:"name",required:!0,autocomplete:"nickname",autocapitalize:"none",spellcheck:!1})}),!K.value&&n&&u(Yn,{label:f().account.inviteCode,children:u("input",{name:"code",required:!0,defaultValue:Mt.value,autocomplete:"off",autocapitalize:"none",spellcheck:!1})})]})}async function Rr(){return K.peek()?!0:Un(f().account.chooseName,e=>u(j,{children:[u(_s,{label:f().common.continue,then:e}),u("p",{class:"muted small",children:u("a",{href:"/account",children:f().account.haveName})})]}))}var mf=900;function an(e){let t=C({moveCount:e.moveCount,animate:!1}),[,n]=q({});e.moveCount!==t.current.moveCount&&(t.current={moveCount:e.moveCount,animate:e.moveCount>t.current.moveCount}),G(()=>{let s=t.current,a=setTimeout(()=>{s.animate=!1,n({})},mf);return()=>clearTimeout(a)},[e.moveCount]);let o=z(e.game),r=pf();return u("div",{class:"board",onKeyDownCapture:o.allows?void 0:r,children:u(o.Board,{...e,animate:t.current.animate})})}function pf(){let e=C(0);return t=>{if(t.key!=="Enter"&&t.key!==" "||!(t.target instanceof Element))return;let n=document.getElementById(t.target.getAttribute("aria-activedescendant")??"")??t.target;(hr(e.current)||ff(n))&&(t.preventDefault(),t.stopPropagation()),e.current=performance.now()}}function ff(e){let t=e.getBoundingClientRect();e.scrollIntoView({block:"nearest",inline:"nearest"});let{x:n,y:o,width:r,height:s}=e.getBoundingClientRect();return Math.abs(n-t.x)>r/2||Math.abs(o-t.y)>s/2}function Lc({game:e,onEnd:t}){return u("div",{class:"lesson",children:[u(Je,{data:xr(),children:n=>n.find(({id:o})=>o===e)?.rules.split(`

`).map(o=>u("p",{lang:"en",children:o}))}),u("div",{class:"row",children:u("button",{class:"primary",onClick:t,children:f().lesson.done})})]})}var xs=ae("learnt");function Er(e){return xs.value.split(" ").includes(e)}function df(e){Er(e)||(xs.value=`${xs.value} ${e}`.trim())}function ws(e){return Un(f().lesson.title(mt(e).name),t=>u(Ss,{game:e,onEnd:t}))}async function Mr(e){return Er(e)||ws(e)}function Ss({game:e,onEnd:t}){let n=()=>{df(e),t?.()};return z(e).lesson.length>0?u(gf,{game:e,onEnd:n}):u(Lc,{game:e,onEnd:n})}function gf({game:e,onEnd:t}){let n=z(e).lesson,o=me(e,S=>{let R=(E,P)=>T.rules.applyMoves({game:e,position:E,moves:P,seed:1n,includePreviews:!0},S);return Promise.all(n.map(({position:E,move:P})=>Promise.all([R(E,[]),R(E,[P])])))}),[{index:r,stage:s},a]=q({index:0,stage:"ask"}),i=s==="made",c=f().lesson,m=mt(e).lesson??[],[p,d]=m[r]??[],v=n[r]?.move,l=C(null),h=o.value!==void 0;G(()=>{if(r===0&&!i&&!l.current?.closest("dialog"))return;(l.current?.querySelector(i?".primary":"[tabindex='0']")??l.current)?.focus({preventScroll:!0})},[r,i,h]);let b=r===n.length-1,y=b?t:()=>a({index:r+1,stage:"ask"}),_=S=>a({index:r,stage:v&&P0(ut,S,v)?"made":"wrong"});return u("div",{class:"lesson guided","data-game":e,ref:l,tabIndex:-1,children:[u("div",{class:"instruction",children:[u("p",{role:"status",children:i?d:p}),m.flat().map(S=>u("p",{"data-room":S}))]}),u(Je,{data:o,children:S=>{let{position:R,lastMove:E}=S[r]?.[+i]??{},P=i?{}:{hint:v,onMove:_};return R&&u(an,{game:e,position:R,lastMove:E,moveCount:+i,playable:!0,...P},r)}}),u("div",{class:"steps",children:[u("button",{class:"plain",onClick:t,children:c.skip}),u("p",{role:"status",class:"muted small",children:s==="wrong"?u("b",{children:c.wrong}):c.step(r+1,n.length)}),u("button",{class:"primary","aria-disabled":!i,onClick:()=>i&&y(),children:b?c.done:c.next})]})]})}async function Ye(e,t,n){if(!await Rr())return;let o=it(),{match:r}=await Y(s=>e(o,s),t,n);r&&qn(J.match(r.id))}async function kr(e,t,n){await Mr(e)&&await Ye(t,n)}function Tr(e,t){return Ye((n,o)=>T.pairing.rematch({matchId:e,requestId:n},o),t)}var hf=3,Gc=new BroadcastChannel("tabs"),un={tab:it(),time:0},Nr=new Set,Ir=M(1/0),Rs=U(()=>Ir.value<hf),cn=U(()=>Ir.value===0);function qc(e){un.time=e,Nr.clear(),Ir.value=e?0:1/0,Gc.postMessage(un)}function Es(){!document.hidden&&!cn.peek()&&qc(Date.now())}Gc.onmessage=({data:e})=>{un.time&&(e.time>un.time||e.time===un.time&&e.tab>un.tab?Nr.add(e.tab):Nr.delete(e.tab),Ir.value=Nr.size)};for(let e of["pageshow","visibilitychange","pointerdown","keydown"])addEventListener(e,Es,!0);addEventListener("focus",Es);addEventListener("pagehide",()=>qc(0));Es();var vf={"gamesd-heartbeat":"1"},bf=4e3,yf=2e3,Ms=new Set;function Ze(){for(let e of[...Ms])e()}Rs.subscribe(Ze);be.subscribe(e=>e||Ze());addEventListener("online",Ze);addEventListener("offline",Ze);addEventListener("visibilitychange",()=>document.hidden||Ze());async function Ar(e,t,n){let o=()=>{},r=()=>o();Ms.add(r),n.addEventListener("abort",r);let s=({timeoutMs:a})=>{let i=new AbortController;return o=()=>i.abort(),xf(e,t,i,a)};try{for(let a;(a=await Y(s,n,a==="silent"?tr:Ve))!=="ended";)a==="polled"&&await Promise.race([Ne(yf),new Promise(i=>o=i)])}catch(a){if(!n.aborted)throw a}finally{Ms.delete(r)}}function _f(e){let t=n=>!n||typeof n=="object"&&"case"in n&&!n.case;return Object.entries(e).every(([n,o])=>n==="$typeName"||t(o))}async function xf(e,t,n,o){let{signal:r}=n,s=new L("the stream did not open",k.DeadlineExceeded),a=setTimeout(()=>n.abort(s),o);try{for await(let i of e({signal:r,headers:vf}))if(r.throwIfAborted(),clearTimeout(a),a=setTimeout(()=>n.abort("silent"),bf),!_f(i)){if(t(i))return"ended";if(!Rs.peek())return"polled"}return r.throwIfAborted(),"ended"}catch(i){if(!r.aborted)throw i;if(r.reason===s)throw s;return r.reason==="silent"?"silent":"interrupted"}finally{clearTimeout(a),n.abort()}}var Fc={unfinished:[],finished:[]},Qe=M(Fc),we=U(()=>Qe.value.unfinished),Zn=U(()=>Qe.value.finished),Bc=Qe,ln=M(0),ks=20,wf=1e4,zc=new BroadcastChannel("notifications");zc.onmessage=({data:[e,t,n]})=>{e!==_e.peek()||cn.peek()||(Qe.value=t,n&&ln.value++)};function Cr(e,t=!1){Qe.value={...Qe.peek(),...e},t&&ln.value++,zc.postMessage([_e.peek(),Qe.peek(),t])}function $c(){K.subscribe(()=>Qe.value=Fc),he(()=>{if(!K.value||!cn.value)return;let e=new AbortController;return Sf(e.signal),()=>e.abort()})}var Uc=()=>{};async function Sf(e){let t,n=r=>(t=[],T.notifications.watchNotifications({includeChanges:!0},r)),o=({kind:r,match:s})=>(s&&t?t=Dr(t,s):s?Cr(Rf(s)):r===7?Cr({},!0):r===8?Ze():r===1&&(Cr({unfinished:t},!0),t=void 0,Zi().catch(Uc),Ef(e).catch(Uc)),!1);for(;!e.aborted;)await Ar(n,o,e).catch(()=>Ne(wf))}var Ct=({updateTime:e})=>e?$t(e):0,Vc=(e,t)=>e.filter(({id:n})=>n!==t.id),Dr=(e,t)=>[t,...Vc(e,t)];function Rf(e){let{unfinished:t,finished:n}=Qe.peek();return e.state!==3?{unfinished:Dr(t,e)}:{unfinished:Vc(t,e),finished:Dr(n,e).slice(0,ks)}}async function Ef(e){let t=we.peek().length+ks,{matches:n}=await Y(s=>T.matches.listMatches({pageSize:t},s),e),o=n.filter(({state:s})=>s===3),r=(s,a)=>Ct(a)-Ct(s);Cr({finished:o.reduce(Dr,Zn.peek()).toSorted(r).slice(0,ks)})}function Wc({title:e,game:t}){return e||f().contests.untitled(ee(t))}function XS({state:e,stopped:t}){let{states:n}=f().contests;return e===3?t?n.stopped:n.over:e===1?n.open:n.running}function YS(e){let t=f().contests,n=e.options?.size,o=ee(e.game)+(n?` ${n}×${n}`:""),r=e.options?.komi;return[o,r&&f().terms.komiOf(r),...Object.entries(e.options?.named??{}).map(([s,a])=>`${ls(s)} ${a}`).sort(),t.dealCount(e.deals),$n(e),t.by(e.organiser)].filter(Boolean).join(" · ")}function jc(e,t){let n=f().contests.news,{id:o,state:r,stopped:s,yourWithdrawal:a}=e,i=r===3,c=n.out[a];if(e.youPlay&&s&&!e.decidedCount)return{key:`${o} over`,what:n.stopped,next:n.noResult};if(!t)return a===2?{key:`${o} out`,what:c,next:n.noReturn}:void 0;if(r===1)return;let m=n.place(t.rank,e.entrantCount,Ie(t.points)),p=n.finished(m);if(c)return{key:`${o} out`,what:c,next:i?p:n.forfeits};if(i)return{key:`${o} over`,what:s?n.stopped:n.over,next:p};let d=t.gamesLeft;return{key:`${o} ${d} left`,what:d?n.left(d):n.allPlayed,next:d?n.starts:n.soFar(m)}}var kf=300,Tf=U(()=>we.value.map(({contestId:e})=>e).sort().join("")),Hc,Ts=M(void 0,{watched:()=>Hc=he(Nf),unwatched:()=>Hc()});function Nf(){let[e,t]=[K.value,Tf.value,ln.value];if(!e)return;let n=new AbortController,o={pageSize:20,includeYourStanding:!0};return Ne(kf).then(()=>Y(r=>T.contests.listContests(o,r),n.signal)).then(({contests:r})=>Ts.value={session:e,contests:r.filter(({id:s})=>!t.includes(s))},()=>{}),()=>n.abort()}function Ns({lastResultTime:e,createTime:t}){return $t(e??t)}function If(e){let{id:t,state:n,yourStanding:o,yourWithdrawal:r}=e,s=n===3&&Date.now()-Ns(e)>12096e5,a=r!==1&&!s&&jc(e,o),i=Wc(e).replace(/^(.{24}).{2,}/u,"$1…");return a?{key:a.key,text:`${i}: ${a.what} ${a.next}`,path:J.contest(t)}:[]}var Jc=U(()=>Ts.value?.session===K.value?[...Ts.value.contests].sort((e,t)=>Ns(t)-Ns(e)).flatMap(If):[]);var Ds=e=>Ge.value.pathname.toLowerCase()===e;function Os({seats:e,yourSeats:t}){return e.some(({number:n,player:o})=>o&&!t.includes(n))}function Ps(e){return e.invited||e.yourTurn&&(Os(e)||e.timeLeft!==void 0)}function Af(e){let t=f().notifications,[n,o]=[ee(e.game),tn(e)],r=e.invited?(e.rematchOf?t.rematch:t.invited)(n,o):`${t.yourTurn(n,o,e.timeLeft!==void 0)} ${It(e)}`.trim();return{key:`${e.id} ${e.sequence}`,text:r,path:J.match(e.id)}}var Xc=({timeLeft:e})=>e?Kt(e):Number.MAX_SAFE_INTEGER,et=U(()=>we.value.filter(e=>Ps(e)&&!Ds(J.match(e.id))).sort((e,t)=>Xc(e)-Xc(t)).map(Af));function Cf(e){let t=e.moveCount===0&&(Os(e)||e.contestId);if(e.state!==2||e.yourTurn||!(t||Jn(e)))return[];let n=`${It(e)} ${f().notifications.underWay(ee(e.game),tn(e))}`.trim();return{key:`${e.id}/${e.yourSeats.join()} ${e.moveCount}`,text:n,path:J.match(e.id)}}function Df(e){let t=e.outcome?.reason,n=e.seats[e.endedBy-1];return Date.now()-Ct(e)>12096e5||e.yourSeats.includes(e.endedBy)?!1:e.yourSeats.length===0?n?.kind===1:e.contestId?t===3||t===2&&n!==void 0:t===3||Os(e)&&(n!==void 0||t===8)}function Of(e){let{headline:t,detail:n}=Xe(e),o=f().notifications.ended(e.contestId?f().notifications.contestGame:ee(e.game),tn(e),t,n);return{key:`${e.id}/${e.yourSeats.join()}`,text:o,path:J.match(e.id)}}var As=ae("firstSignIn");de.subscribe(e=>{e&&!As.value.startsWith(`${e.deviceId} `)&&(As.value=`${e.deviceId} ${e.name}`)});function Pf(){let[[e,t],n]=[As.value.split(" "),de.value];return!n||n.shared||n.deviceId!==e||n.name===t?[]:[{key:`${e} ${n.name}`,text:f().notifications.renamed(n.name),path:"/account"}]}var Yc=ae("read"),Lf=200,Cs=U(()=>Yc.value.split(`
`)),Zc=U(()=>[...Pf(),...we.value.flatMap(Cf),...Jc.value,...Zn.value.filter(Df).map(Of)].filter(({key:e})=>!Cs.value.includes(e))),Dt=U(()=>Zc.value.filter(({path:e})=>!Ds(e)));function Qn(e){let t=new Set([...Cs.peek(),...e.map(({key:n})=>n)]);t.size>Cs.peek().length&&(Yc.value=[...t].slice(-Lf).join(`
`))}he(()=>{cn.value&&Qn(Zc.value.filter(({path:e})=>Ds(e)))});var eo=M(!1);function gt(e,t=!1){let n=t||et.value.length>0?"● ":"";G(()=>{document.title=`${n}${e} · gamesd`},[n,e])}function Gf({title:e,narrow:t,children:n}){return gt(e),u("div",{class:t?"stack narrow":"stack",children:[u("h1",{dir:"auto",children:e}),n]})}function ge({title:e,class:t="",children:n}){let o=fo();return u("section",{class:`card ${t}`,"aria-labelledby":o,children:[u("h2",{id:o,children:e}),n]})}function Or({text:e}){return gt(f().errors.notFound),u("div",{class:"stack not-found",children:[u("div",{class:"digits","aria-hidden":!0,children:[u("span",{children:"4"}),u("span",{}),u("span",{children:"4"})]}),u("h1",{children:f().errors.notFound}),u("p",{children:e}),u("a",{class:"button primary",href:"/",children:f().errors.goHome})]})}var qf=[7,30,19,2];function Qc({title:e,error:t,reload:n}){let o=re(t);return qf.includes(o)?u(Or,{text:ct(t)}):o===1||o===17?u(Or,{text:f().errors.noPage}):u(Gf,{title:e,children:t===void 0?u(He,{}):u(Nt,{error:t,reload:n})})}function tl(){let e=f().notifications,t=C(null);return G(()=>{let n=new IntersectionObserver(o=>eo.value=o.at(-1)?.isIntersecting??!1,{rootMargin:"-100px 0px 0px"});return t.current&&n.observe(t.current),()=>{n.disconnect(),eo.value=!1}},[]),u("div",{ref:t,class:"stack for-you",hidden:et.value.length+Dt.value.length===0,children:[et.value.length>0&&u(ge,{title:e.forYou,class:"current",children:u(el,{notices:et.value})}),Dt.value.length>0&&u(ge,{title:e.meanwhile,children:[u(el,{notices:Dt.value}),u("button",{onClick:()=>Qn(Dt.value),children:e.markRead})]})]})}function el({notices:e}){return u("ul",{class:"links",children:e.map(({key:t,text:n,path:o})=>u("li",{children:u("a",{href:o,children:[u("span",{class:"text",children:n}),u(V,{name:"next"})]})},t))})}function Pr(e){let[t,n]=q(0);return G(()=>{if(!e)return;let o=setInterval(()=>document.hidden||n(r=>r+1),e);return()=>clearInterval(o)},[e]),t}function nl({games:e}){let t=e.filter(({puzzleLevels:c})=>c.length>0),n=t[0]?.puzzleLevels??[],[o,r]=q(n[0]??""),{value:s,error:a,reload:i}=me(o,c=>Promise.all(t.map(({id:m})=>T.learning.getPuzzle({game:m,level:o},c))),Zn.value.find(({puzzle:c})=>c)?.id);return u(ge,{title:f().puzzles.title,children:[u(Pc,{legend:f().puzzles.level,hideLegend:!0,name:"puzzle-level",options:n.map(c=>[c,ar(c)]),value:o,onChange:r}),u("div",{class:"puzzles",children:!s&&a!==void 0?u(Nt,{error:a,reload:i}):t.map(({id:c},m)=>u(Uf,{game:c,level:o,reply:s?.[m]},c))})]})}function Uf({game:e,level:t,reply:n}){let o=f().puzzles,r=z(e),{seed:s,position:a,depth:i}=n?.puzzle??{},c=m=>kr(e,(p,d)=>T.learning.startPuzzle({game:e,level:t,seed:s,requestId:p},d),m);return u(W,{class:n?.solvedToday?"puzzle solved":"puzzle",task:c,children:[u("span",{class:"thumbnail","aria-hidden":!0,children:a&&u(r.Thumbnail,{position:a})}),o.solve(ee(e)),u("small",{children:n?.solvedToday?o.solved:i?o.depth(i):f().common.loading})]})}var Ls=e=>({clock:Vt(e*1e3)}),Gs=(e,t)=>({bank:F(bi,{initial:Vt(e*6e4),increment:Vt(t*1e3)})}),qs={default:{},"3+2":Gs(3,2),"5+3":Gs(5,3),"10+5":Gs(10,5),"10s":Ls(10),"30s":Ls(30),day:Ls(86400)};var Ff=["3+2","5+3","10+5"];function ol({games:e}){let t=f().pairing,[n,o]=q(!1),{busy:r,run:s,cancel:a}=zn(d=>re(d)===14?o(!0):Ue(d)),[i,c]=q(""),m=r?i:"",p=(d,v)=>{let l=m===d+v;a(),c(""),o(!1),!l&&s(async h=>{!await Mr(d)||!await Rr()||(c(d+v),await Ye((b,y)=>T.pairing.findMatch({game:d,...qs[v],requestId:b},y),h,0))})};return u(ge,{title:t.title,children:[u("div",{class:"pools",children:e.filter(({seatCount:d})=>d>1).flatMap(({id:d})=>Ff.map(v=>u("button",{"aria-pressed":m===d+v,"aria-busy":m===d+v,onClick:l=>l.detail<2&&p(d,v),children:[u("b",{children:$n(qs[v])})," ",u("small",{children:ee(d)})]})))}),u("div",{class:"pairing-status small","data-help":t.help,"data-replaced":t.replaced,children:u("p",{role:"status",class:m?"searching":n?"notice":"muted",children:m?t.searching:n?t.replaced:t.help})})]})}var Bf=5e3,zf=6;function rl(){let e=f().home;gt(e.title);let t=xr();return u("div",{class:"stack home",children:[u("div",{class:"welcome",children:[u("h1",{children:_e.value?e.greeting(_e.value):e.title}),u("p",{class:"muted",children:e.lead})]}),u(tl,{}),u(Je,{data:t,children:n=>u(j,{children:[u("div",{class:"games",children:n.map(o=>u($f,{game:o},o.id))}),u("div",{class:"columns",children:[u(nl,{games:n}),u(ol,{games:n})]}),u(Vf,{})]})})]})}function $f({game:{id:e,seatCount:t,summary:n}}){let o=f().home,{name:r,tagline:s}=mt(e),a=z(e),i=m=>p=>kr(e,(d,v)=>T.matches.createMatch({game:e,opponent:m,requestId:d},v),p),[c]=we.value.filter(m=>t===1&&m.game===e).sort((m,p)=>Ct(p)-Ct(m));return u(ge,{title:r,class:"game",children:[u("div",{class:"thumbnail","aria-hidden":!0,children:u(a.Thumbnail,{position:a.cover})}),u("p",{class:"muted small",children:s??u("span",{lang:"en",children:n})}),u("div",{class:"row",children:[u(W,{class:c?void 0:"primary",task:i(""),children:c?o.newGame:o.play}),t>1?u(W,{task:i("anyone"),children:o.withFriend}):u("a",{class:"button primary continue",href:c&&J.match(c.id),children:f().common.continue})]}),u("a",{class:"small",href:J.newMatch(e),children:o.options})]})}function Vf(){let e=f().home,t=s=>async(a,i)=>{if(!s&&!K.value)return[[],""];let c=await T.matches.listMatches({lobby:s,pageSize:zf,pageToken:a},i);return[c.matches,c.nextPageToken]},n=gs(K.value,t(!1),Bc.value),o=gs("lobby",t(!0),Pr(Bf)),r=!n.value&&n.error===void 0;return u("div",{class:"columns",children:[K.value&&u(ge,{title:e.yourMatches,children:u(hs,{data:n,empty:e.noMatches,children:s=>u(bs,{matches:s})})}),u(ge,{title:e.lobby,children:r?u(He,{}):u(hs,{data:o,empty:e.emptyLobby,children:s=>u(bs,{matches:s})})})]})}var sl=new Set;function Kf(e){return we.value.find(t=>e&&t.contestId===e)}function al(e){let t=Kf(e)?.id;G(()=>{!t||sl.has(t)||(sl.add(t),qn(J.match(t)))},[t])}var Wf=()=>Y(e=>T.server.getServer({},e)).catch(()=>{});function Ae(e){let t=M({}),n;return o=>{n??=e().catch(()=>Wf().then(e)).then(a=>t.value={Component:a},a=>t.value={error:a});let{Component:r,error:s}=t.value;return r?u(r,{...o}):s===void 0?u(He,{}):u(Nt,{error:s,reload:()=>location.reload()})}}var jf=3,Hf=2e3,Lr=class{constructor(t){this.id=t}id;latest=M();shown=M();error=M();passed=0;waiting=[];pausing=!1;start(t){this.error.value=void 0,Ar(n=>T.matches.watchMatch({matchId:this.id,includeMatch:!0,includePreviews:!0},n),n=>(this.receive(n),this.latest.peek()?.state===3),t).catch(n=>this.error.value=n)}reach(t,n){return new Promise(o=>{let r=setInterval(Ze,Hf),s=()=>{(this.latest.peek()?.sequence??0)<t&&this.error.peek()===void 0&&!n.aborted||(clearInterval(r),n.removeEventListener("abort",s),queueMicrotask(()=>a.forEach(i=>i())),o())};n.addEventListener("abort",s);let a=[this.latest.subscribe(s),this.error.subscribe(s)]})}receive({kind:t}){let n=t.case==="match"?t.value:t.value?.match;n?([this.latest.value,this.passed]=[n,0],this.show(n)):t.case==="event"&&this.showInPassing(t.value)}showInPassing({kind:t,position:n}){let o=this.latest.peek();if(!o||t.case!=="moved")return;let r=o.moveCount+ ++this.passed;if(!n)return;let{seatToMove:s}=n;this.show({...o,position:n,lastMove:t.value,moveCount:r,seatToMove:s,yourTurn:!1,timeLeft:void 0})}show(t){this.waiting=[...this.waiting,{match:t,time:performance.now()}].slice(-jf),this.showNext()}showNext(){let t=this.pausing?void 0:this.waiting.shift();if(!t)return;let n=this.shown.peek()?.match;this.shown.value=t;let o=n&&n.moveCount<t.match.moveCount&&!t.match.yourTurn?z(n.game).moveTime:0;if(!o)return this.showNext();this.pausing=!0,setTimeout(()=>{this.pausing=!1,this.showNext()},o)}};var Us=M([]),Jf=0;function ul(e){e&&(Us.value=[...Us.peek().slice(-3),{id:Jf++,text:e}])}function il(){return u("div",{role:"log",class:"visually-hidden",children:Us.value.map(({id:e,text:t})=>u("p",{children:t},e))})}function cl({match:e,sender:t,onHint:n}){let{id:o,game:r}=e,s=f().match,a=b=>e.allowed.includes(b),i=a(5),c=e.seats.filter(({kind:b})=>b!==2).length>1,m=async b=>{n();let{evaluations:y}=await Y(_=>T.analysis.analyze({matchId:o,time:Vt(300)},_),b,0);y[0]&&n({evaluation:y[0],notation:e.position?.notation})},p=async b=>{await Ke(s.saveTitle,s.saveText,s.save,b)&&(await t.enqueue(()=>Y(y=>T.matches.saveMatch({matchId:o},y),b)),qe(s.saved))},d=b=>Ye(async(y,_)=>{let S=await T.matches.loadMatch({game:r,requestId:y},_);return qe(s.loaded),S},b),v=async b=>await Ke(s.offerTitle,s.offerText,s.offerDraw,b)&&t.act("offerDraw"),l=async b=>await Ke(s.resignTitle,s.resignText,s.resign,b)&&t.act("resign"),h=async b=>{await Ke(s.restartTitle,s.restartText,s.restart,b)&&(await t.act("resign"),await Tr(o))};return u("div",{class:"controls",children:[i&&u(W,{task:()=>t.act("undo"),unavailable:!a(3),children:[u(V,{name:"undo"})," ",s.undo]}),i&&a(8)&&u(W,{task:m,unavailable:!e.yourTurn,children:[u(V,{name:"hint"})," ",s.hint]}),c&&u(W,{task:v,unavailable:!a(4)||e.drawOfferSeat>0,children:[u(V,{name:"draw"})," ",s.offerDraw]}),i&&e.seats.length===1&&u(W,{task:h,children:[u(V,{name:"first"})," ",s.restart]}),u(W,{task:l,children:[u(V,{name:"flag"})," ",s.resign]}),a(7)&&u(j,{children:[u(W,{task:p,children:[u(V,{name:"save"})," ",s.save]}),u(W,{task:d,children:[u(V,{name:"load"})," ",s.load]})]})]})}function Gr({match:e,table:t,children:n,panelFirst:o}){let r=[u("div",{class:"play-area",children:t},"table"),u("div",{class:"panel",children:n},"panel")];return u("div",{class:o?"match panel-first":"match","data-game":e.game,children:[u("div",{class:"heading",children:[u("h1",{children:ee(e.game)}),u("p",{class:"muted small",children:[ur(e)," ",e.contestId&&u("a",{href:J.contest(e.contestId),children:f().match.toContest})]}),u("button",{class:"plain","aria-label":f().lesson.open,title:f().lesson.open,onClick:()=>{ws(e.game)},children:u(V,{name:"help"})})]}),o?r.reverse():r]})}var Xf=Ae(async()=>(await import("./JQP6EWAE.js")).AfterContestMatch),Yf=[1,9];function ll({match:e,onReplay:t}){let{id:n,game:o,puzzle:r}=e,s=f().result,{headline:a,detail:i}=Xe(e),c=e.yourSeats.some(R=>e.outcome?.results[R-1]===1),m=e.position?.board,p=e.allowed.includes(12)&&m?.case==="g2048"?m.value.nextTarget:0,d=we.value.find(({invited:R,rematchOf:E})=>R&&E===n),v=e.outcome?.reason===7,l=Yf.includes(e.outcome?.reason)&&e.seats.length>1&&!e.yourSeats.includes(e.lastMove?.seat??0),h=R=>Ye((E,P)=>T.learning.continueMatch({matchId:n,requestId:`continue ${n}`},P),R),b=R=>{let E=BigInt(Math.floor(Math.random()*1e6));return Ye((P,ue)=>T.learning.startPuzzle({game:o,level:r?.level,seed:E,requestId:P},ue),R)},y=R=>{let E={kind:{case:"resign",value:{}},expectedSequence:d?.sequence};return Y(P=>T.matches.act({matchId:d?.id,action:E},P),R)},_=v?s.inviteAgain:e.seats.length>1?s.rematch:s.playAgain,S=d?s.acceptRematch:r?s.tryAgain:_;return u("div",{class:c?"card result won":"card result",children:[u("h2",{children:a}),u("p",{class:"muted",children:i}),e.points.length===1&&u("b",{children:s.score(e.points[0]??0)}),l&&u("p",{class:"muted",children:sn(e,e.lastMove)}),e.contestId&&u(Xf,{match:e}),u("div",{class:"choices",children:[p>0&&u(W,{class:"primary",task:h,children:s.keepGoing(p)}),r&&c&&u(W,{class:"primary",task:b,children:s.nextPuzzle}),e.allowed.includes(11)&&!e.contestId&&!(r&&c)&&u(W,{class:p?void 0:"primary",task:R=>Tr(n,R),children:S}),t&&u("button",{onClick:t,children:s.review}),v&&u("a",{class:"button",href:"/",children:f().errors.goHome})]}),d&&u("div",{class:"choices",children:[u("p",{role:"status",children:u("mark",{children:s.rematchOffered(tn(e))})}),u(W,{task:y,children:f().waiting.decline})]})]})}var Zf=({kind:e})=>e!==2&&e!==5;function ml({match:e,time:t=0}){let{SeatMark:n}=z(e.game);return u("ul",{class:"seats",children:e.seats.map((o,r)=>{let s=e.seatToMove===o.number,[a,i]=[e.position?.points[r],e.ratings[r]],c=e.state===2?e.bankLeft[r]??e.clock:void 0,m=s?e.timeLeft:void 0;return u("li",{class:s&&e.seats.length>1?"to-move":void 0,"aria-current":s,children:[u("div",{class:"who",children:[n?u(n,{seat:o.number}):u(V,{name:Zf(o)?"person":"machine"}),u(Qf,{match:e,seat:o})]}),u("div",{class:"details",children:[e.yourSeats.length<e.seats.length&&e.yourSeats.includes(o.number)&&u("span",{class:"tag",children:f().common.you}),i&&u("span",{children:[oc(i)," ",i.change!==void 0&&u("b",{children:i.change<0?`−${-i.change}`:`+${i.change}`})]}),o.number===2&&e.komi>0&&u("span",{children:f().match.withKomi(e.komi)}),e.position?.board.case==="g2048"&&u("span",{children:f().g2048.target(e.position.board.value.target)}),e.seats.length===1&&e.yourSeats.length===1&&u(ed,{game:e.game,points:a}),c&&u(nd,{left:m??c,since:m&&t})]}),a!==void 0&&u("b",{class:"points",children:[a,u("span",{class:"visually-hidden",children:[" ",f().match.points]})]})]})})})}function Qf({match:e,seat:t}){let n=xe(e,t.number);return n===t.player&&t.kind!==5?u("a",{href:J.profile(n),dir:"auto",children:n}):u("span",{dir:"auto",children:n})}function ed({game:e,points:t=0}){let n=me(e,o=>T.players.getScores({game:e},o)).value?.scores[0]?.bestPoints;return n?u("span",{children:f().match.best(Math.max(n,t))}):null}var td=1e4;function nd({left:e,since:t}){if(Pr(t===void 0?0:200),t!==void 0&&t<ts.value)return u("span",{role:"timer",class:"clock",children:"–:––"});let n=Math.max(0,Kt(e)-(t===void 0?0:performance.now()-t));return u("span",{role:"timer",class:t===void 0?"clock":n<td?"clock running low":"clock running",children:nc(n)})}function pl({match:e,sender:t,hint:n}){let{game:o}=e,r=f().match,s=e.allowed.includes(13)&&!be.value,a=s?r.drawOnOffer:It(e),i=n?.move&&r.hintText(z(o).nameMove(n.move),vs(o,n)),c=be.value&&e.timeLeft?r.clocksUnknown:i||a,m=e.puzzle?r.puzzleTask:e.yourTurn&&mt(o).howToMove;return u("div",{class:e.yourTurn?"card status yours":"card status",children:[u("strong",{children:wr(e)}),u("div",{class:"details",children:[u("p",{role:"status",children:c&&u("mark",{children:c})}),!c&&u("p",{class:"muted last-move",children:sn(e,e.lastMove)||m}),s&&u("div",{class:"choices",children:[u(W,{task:()=>t.act("offerDraw"),children:r.acceptDraw}),u(W,{task:()=>t.act("declineDraw"),children:f().waiting.decline})]})]})]})}function fl({shown:e,sender:t,missedSeat:n,onReplay:o}){let{match:r}=e,{game:s,position:a,moveCount:i}=r,c=z(s),m=r.state===3,p=r.yourSeats.length>0,d=m?Xe(r).headline:wr(r);gt(`${d} · ${ee(s)}`,Ps(r)||r.yourTurn&&r.yourSeats.length<r.seats.length);let h=[sn(r,r.lastMove),m?Object.values(Xe(r)).join(". "):r.seats.length>1&&d].filter(Boolean).join(" ");G(()=>ul(h),[h,i]);let[b,y]=q(void 0),_=!m&&b?.notation===a?.notation?b?.evaluation:void 0,S=t.pending.value?.moveCount===i?t.pending.value.move:void 0,R=!be.value&&(c.allows?p&&!m:r.yourTurn&&!S),E=C(null);G(()=>{p&&!document.querySelector("dialog[open]")&&E.current?.querySelector("[tabindex='0']")?.focus({preventScroll:!0})},[p]);let P=C(null);G(()=>{!m||!p||document.querySelector("dialog[open]")||(P.current?.focus({preventScroll:!0}),gr(P.current))},[p,m]),G(()=>_&&gr(P.current,E.current),[_]);let ue=r.allowed.includes(13);G(()=>{ue&&gr(P.current)},[ue]);let pe=Jn(r)&&p?It(r):!m&&!p&&n&&f().match.seatTaken;return G(()=>{pe&&(P.current?.getBoundingClientRect().bottom??0)>innerHeight&&qe(pe)},[pe]),u(Gr,{match:r,table:u(j,{children:[u(ml,{match:r,time:e.time}),u("div",{ref:E,children:a&&u(an,{game:s,position:a,moveCount:i,pending:S,lastMove:r.lastMove,hint:S?void 0:_?.move,playable:p&&!m,onMove:R?Z=>t.move(Z):void 0})})]}),children:[u("section",{ref:P,tabIndex:-1,children:[m?u(ll,{match:r,onReplay:i>0?o:void 0}):u(pl,{match:r,sender:t,hint:_}),!m&&!p&&u(od,{game:s,missedSeat:n})]}),!m&&p&&u(cl,{match:r,sender:t,onHint:y})]})}function od({game:e,missedSeat:t}){let n=f().match;return u("div",{class:t?"watching notice":"watching small",children:[u("p",{role:"status",children:t?n.seatTaken:n.watching}),u("a",{href:J.newMatch(e),children:n.startYourOwn}),!K.value&&u("a",{href:"/account",children:n.signInToPlay})]})}function dl(){let e=(t,n)=>{let o=Xn(t,"token");return cs(new URLSearchParams(o.split("#")[1]).get("token")||o||"?",n)};return u(Sr,{label:f().account.signIn,submit:e,children:u(Yn,{label:f().account.linkOrToken,help:f().account.linkOrTokenHelp,children:u("input",{name:"token",type:"password",required:!0,autocomplete:"off"})})})}var rd=/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);function gl({url:e,label:t}){let n=C(null);return u("div",{class:"share",children:[u("div",{class:"row",children:[u("input",{ref:n,readOnly:!0,value:e,"aria-label":t,onFocus:r=>r.currentTarget.select()}),u("button",{class:"primary",onClick:()=>{n.current?.select(),document.execCommand("copy")&&qe(f().share.copied)},children:[u(V,{name:"copy"}),f().share.copy]}),"share"in navigator&&u("button",{"aria-label":f().share.send,onClick:()=>{navigator.share({url:e}).catch(()=>{})},children:u(V,{name:"share"})})]}),rd&&u("p",{class:"muted small",children:f().share.loopback}),u(sd,{text:e})]})}function sd({text:e}){let{value:t,error:n}=me(e,async()=>(await import("./7ELRYHML.js")).drawQr(e));if(n!==void 0)return null;let{size:o,path:r}=t??{size:1,path:""};return u("svg",{class:"qr",viewBox:`0 0 ${o} ${o}`,role:"img","aria-label":f().share.qr,"aria-hidden":!t,"shape-rendering":"crispEdges",children:u("path",{d:r})})}function hl({match:e,sender:t}){let{game:n,position:o}=e,r=f().waiting,s=e.yourSeats.length>0,a=e.seats.find(({kind:l})=>l===1)?.player??"",i=e.seats.find(({kind:l})=>l===4)?.player,c=e.allowed.includes(6),m=c?r.invites(a,ee(n)):i?r.forPlayer(i):r.forAnyone;gt(m,e.invited);let p=async l=>{await Y(h=>T.matches.joinMatch({matchId:e.id},h),l)},d=z(n),v=c&&!Er(n)?u(ge,{title:f().lesson.title(ee(n)),children:u(Ss,{game:n})}):o?u(an,{game:n,position:o,moveCount:e.moveCount,playable:!1}):u("div",{class:"hidden-deal",children:[u("div",{"aria-hidden":!0,children:u(d.Thumbnail,{position:d.cover})}),u("p",{class:"muted",children:r.hiddenDeal})]});return u(Gr,{match:e,table:v,panelFirst:!0,children:u(ge,{title:m,children:[!s&&(e.chosenPosition||e.chosenSeed)&&u("p",{class:"notice",children:r.chosenStart(a)}),c&&u(_s,{label:r.join,then:p}),!s&&!c&&u("p",{children:i&&!K.value?r.signInToJoin(i):r.reserved}),i&&!K.value&&u(dl,{}),s&&u("p",{children:i?r.invitationSent(i):r.sendLink}),s&&!(i&&e.rematchOf)&&u(gl,{url:Yi(J.match(e.id)),label:r.link}),e.allowed.includes(2)&&u(W,{task:()=>t.act("resign"),children:s?r.cancel:r.decline})]})})}var ad=17,qr=class{constructor(t,n){this.feed=t;this.signal=n}feed;signal;pending=M();last=Promise.resolve();typedAhead;move(t){if(this.typedAhead)return void this.typedAhead.push(t);let n=[t];this.enqueue(async()=>{for(this.typedAhead===n&&(this.typedAhead=void 0);n.length>0;)await this.sendSome(n)}).catch(o=>this.signal.aborted||re(o)===13||Ue(o)),this.typedAhead=n}async act(t){await this.enqueue(async()=>{let n=this.feed.latest.peek(),o=t==="resign"&&n?.state===2;try{await this.send({case:t,value:{}},o?0:n?.sequence??0)}catch(r){if(re(r)!==13)throw r}})}enqueue(t){this.typedAhead=void 0;let n=this.last.then(t);return this.last=n.catch(()=>{}),n}async sendSome(t){let n=this.feed.latest.peek(),o=t.shift();if(!(!n||!o||!ud(n,o))){this.pending.value={move:o,moveCount:n.moveCount};try{await this.send({case:"move",value:o},n.sequence,t.splice(0,ad-1))}finally{this.pending.value=void 0}}}async send(t,n,o=[]){let r={matchId:this.feed.id,action:{kind:t,expectedSequence:n},laterMoves:o},s=this.feed.latest.peek()?.timeLeft?tr:Ve,{match:a}=await Y(i=>T.matches.act(r,i),this.signal,s);await this.feed.reach(a?.sequence??0,this.signal)}};function ud({game:e,position:t,yourTurn:n},o){return n&&t!==void 0&&(z(e).allows?.(t,o)??!0)}var id=Ae(async()=>(await import("./SMLZZX3S.js")).Replay);function vl({id:e}){let{feed:t,sender:n,leave:o}=ot(()=>{let[_,S]=[new Lr(e),new AbortController];return{feed:_,sender:new qr(_,S.signal),leave:()=>S.abort()}},[e]);G(()=>o,[o]);let[r,s]=q(0),a=()=>s(_=>_+1),[i,c]=[K.value,_e.value],m=t.latest.value?.contestId&&t.latest.value.outcome&&ln.value;G(()=>{let _=new AbortController;return t.start(_.signal),()=>_.abort()},[t,i,c,r,m]);let p=t.shown.value,d=p?.match.state===3;al(p?.match.contestId??"");let v=C(!1),[l,h]=q(!1);v.current||=p!==void 0&&!d;let b=C(!1);b.current||=p?.match.allowed.includes(6)??!1;let y=t.error.value;return!p||y!==void 0?u(Qc,{title:f().match.title,error:y,reload:a}):p.match.state===1?u(hl,{match:p.match,sender:n}):d&&p.match.moveCount>0&&(l||!v.current)?u(id,{match:p.match,focus:l}):u(fl,{shown:p,sender:n,missedSeat:b.current,onReplay:()=>h(!0)})}var bl=M([]),Fs=U(()=>{if(be.value)return{text:f().shell.offline};if(Jt.value)return{text:Jt.value,close:()=>Jt.value=""};if(eo.value)return;let e=et.value.filter(({key:r})=>!bl.value.includes(r)),[t,...n]=[...e,...Dt.value];if(!t)return;let o=()=>e.length>0?bl.value=et.value.map(({key:r})=>r):Qn([t]);return{...t,more:n.length,close:o}});function yl(){let e=Fs.value;return u("aside",{class:"messages","aria-live":"polite","aria-label":f().shell.messages,children:e&&u("div",{class:be.value?"message offline":"message",children:[e.path?u("a",{href:e.path,children:e.text}):u("p",{children:e.text}),!!e.more&&u("a",{class:"more",href:"/","aria-label":f().notifications.more(e.more??0),children:["+",e.more]}),e.close&&u("button",{class:"plain","aria-label":f().common.close,onClick:e.close,children:u(V,{name:"close"})})]},e.text)})}var Bs=matchMedia("(prefers-color-scheme: dark)"),zs=M(Bs.matches?"dark":"light");Bs.addEventListener("change",()=>zs.value=Bs.matches?"dark":"light");var _l=ae("theme"),no=U(()=>_l.value||zs.value);no.subscribe(e=>document.documentElement.dataset.theme=e);function xl(){let e=no.value==="dark"?"light":"dark";_l.value=e===zs.value?"":e}function wl({skipTo:e}){let t=o=>Ge.value.pathname===o?"page":void 0,n=Le.value==="en"?{code:"es",name:"Español"}:{code:"en",name:"English"};return u("header",{class:Fs.value?"has-message":void 0,children:[u("button",{class:"skip",onClick:()=>e.current?.focus(),children:f().shell.skip}),u("nav",{children:[u("a",{href:"/",class:"logo","aria-current":t("/"),children:[u("img",{src:"/assets/icon.svg",alt:"",width:26,height:26}),u("span",{class:"wide-only",children:"gamesd"})]}),u("a",{href:"/contests","aria-current":t("/contests"),children:f().contests.title}),u("a",{href:"/leaders","aria-current":t("/leaders"),children:f().leaders.link})]}),u(yl,{}),u("button",{class:"plain",lang:n.code,onClick:()=>{Li().catch(Ue)},children:[u("span",{class:"wide-only",children:n.name}),u("span",{class:"narrow-only","aria-hidden":!0,children:n.code.toUpperCase()})]}),u("button",{class:"plain","aria-label":no.value==="dark"?f().shell.light:f().shell.dark,onClick:xl,children:u(V,{name:no.value==="dark"?"sun":"moon"})}),u("a",{href:"/account",class:"button plain","aria-current":t("/account"),children:[u(V,{name:"person"}),u("bdi",{class:"wide-only",children:_e.value||(Zt.value?f().common.loading:f().account.signIn)})]})]})}var cd=Ae(async()=>(await import("./ZJ2DFADD.js")).AccountPage),ld=Ae(async()=>(await import("./JQP6EWAE.js")).ContestPage),md=Ae(async()=>(await import("./JQP6EWAE.js")).ContestsPage),pd=Ae(async()=>(await import("./D4IS3IPH.js")).NewMatchPage),fd=Ae(async()=>(await import("./LRPW4ZKC.js")).LeadersPage),dd=Ae(async()=>(await import("./GJ342P33.js")).ProfilePage),gd=[[/^\/$/,()=>u(rl,{})],[/^\/new\/([^/]+)$/,e=>u(pd,{id:e})],[/^\/m\/([^/]+)$/,e=>u(vl,{id:e})],[/^\/contests$/,()=>u(md,{})],[/^\/c\/([^/]+)$/,e=>u(ld,{id:e})],[/^\/leaders$/,()=>u(fd,{})],[/^\/p\/([^/]+)$/,e=>u(dd,{name:e})],[/^\/account$/,()=>u(cd,{})]];function hd(e){for(let[t,n]of gd){let o=t.exec(e);if(o)return n(new URLSearchParams(`part=${o[1]??""}`).get("part")??"")}return u(Or,{text:f().errors.noPage})}function Sl(){let e=Ge.value.pathname,t=C(null),n=C(e);return G(()=>{n.current!==e&&t.current?.focus({preventScroll:!0}),n.current=e},[e]),u(j,{children:[u(wl,{skipTo:t}),u("main",{ref:t,tabIndex:-1,children:[u("div",{role:"status",children:u(ec,{})}),Zt.value?u(He,{}):hd(e)]},e),u("footer",{children:u("a",{href:"/assets/licenses.txt",target:"_blank",children:f().shell.licences})}),u(qi,{}),u(il,{})]})}var Rl="bdi, code, kbd, pre, a[href^='/p/'], .who [dir=auto], .logo, [role=timer]",$s=new WeakSet,oo=new WeakMap;function kl(e){let t=oo.get(e);oo.delete(e)&&(e.nodeValue=t)}function El(e,t){oo.has(e)||oo.set(e,t)}function vd(e){let t=new Map;for(let{type:n,target:o,previousSibling:r,addedNodes:s,removedNodes:a}of[...e].reverse()){if(n!=="childList"||o===document.body)continue;let i=t.get(o)??[...o.childNodes];i.splice(r?i.indexOf(r)+1:0,s.length,...a),t.set(o,i)}return t}function Ml(e){for(let{target:t,oldValue:n,addedNodes:o}of e){n!==null&&El(t,n);for(let r of o)r.nodeValue===""&&kl(r)}for(let[t,n]of vd(e)){let o=n.filter(s=>!$s.has(s));for(let s of t.childNodes)o.includes(s)||$s.add(s);let r;for(let s of o)s instanceof Text&&s.parentNode!==t&&(s.replaceWith(s.data),El(s,s.data),s.data="",t.insertBefore(s,r?r.nextSibling:t.firstChild)),s.parentNode===t&&(r=s)}}function bd(e){for(let{target:t}of e)oo.delete(t);for(let t of new Set(e.map(({target:n})=>n instanceof Text?n.parentNode:n)))for(let n of[...t?.childNodes??[]])$s.has(n)?n.remove():kl(n);for(let{addedNodes:t}of e)for(let n of t)n instanceof HTMLElement&&yd(n)}function yd(e){for(let t of e.matches(Rl)?[e]:e.querySelectorAll(Rl))t.translate=!1}function Tl(e){let t=new MutationObserver(r=>n(Ml,r)),n=(r,s=t.takeRecords())=>{r(s),t.takeRecords()},o=r=>{n(Ml),r(),n(bd)};t.observe(document.body,{subtree:!0,childList:!0,characterDataOldValue:!0}),O.debounceRendering=r=>queueMicrotask(()=>o(r)),o(e)}Pi().then(()=>{document.querySelector(".unloaded")?.remove(),bc(),Qi(),Tl(()=>oa(u(Sl,{}),document.body)),$c()});export{j as a,q as b,G as c,nt as d,C as e,ot as f,$t as g,re as h,jt as i,de as j,K as k,_e as l,it as m,T as n,Y as o,Zy as p,Le as q,f as r,J as s,Ge as t,qn as u,u as v,V as w,Ke as x,qe as y,We as z,Mt as A,B_ as B,Yi as C,W as D,mt as E,ls as F,ee as G,ar as H,Up as I,Fp as J,xe as K,$n as L,oc as M,Ie as N,s2 as O,rc as P,a2 as Q,gr as R,yc as S,me as T,gs as U,Nt as V,Je as W,hs as X,ms as Y,z as Z,xr as _,sn as $,Xe as aa,sf as ba,vw as ca,af as da,bs as ea,Sr as fa,Xn as ga,Yn as ha,Pc as ia,Ow as ja,_s as ka,Rr as la,an as ma,Er as na,ws as oa,Ss as pa,Ye as qa,kr as ra,Rs as sa,cn as ta,Ar as ua,ln as va,Wc as wa,XS as xa,YS as ya,jc as za,Qn as Aa,gt as Ba,Gf as Ca,ge as Da,Or as Ea,Qc as Fa,Pr as Ga,qs as Ha,Kf as Ia,al as Ja,Gr as Ka,gl as La,ll as Ma,ml as Na,dl as Oa};
