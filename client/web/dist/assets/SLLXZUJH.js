function M(e){let n=!1,t=[];for(let u=0;u<e.length;u++){let a=e.charAt(u);switch(a){case"_":n=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":t.push(a),n=!1;break;default:n&&(n=!1,a=a.toUpperCase()),t.push(a);break}}return t.join("")}var fn=new Set(["constructor","toString","toJSON","valueOf"]);function L(e){return fn.has(e)?e+"$":e}function He(){let e=0,n=0;for(let u=0;u<28;u+=7){let a=this.buf[this.pos++];if(e|=(a&127)<<u,(a&128)==0)return this.assertBounds(),[e,n]}let t=this.buf[this.pos++];if(e|=(t&15)<<28,n=(t&112)>>4,(t&128)==0)return this.assertBounds(),[e,n];for(let u=3;u<=31;u+=7){let a=this.buf[this.pos++];if(n|=(a&127)<<u,(a&128)==0)return this.assertBounds(),[e,n]}throw new Error("invalid varint")}function H(e,n,t){for(let o=0;o<28;o=o+7){let s=e>>>o,i=!(!(s>>>7)&&n==0),l=(i?s|128:s)&255;if(t.push(l),!i)return}let u=e>>>28&15|(n&7)<<4,a=n>>3!=0;if(t.push((a?u|128:u)&255),!!a){for(let o=3;o<31;o=o+7){let s=n>>>o,i=!!(s>>>7),l=(i?s|128:s)&255;if(t.push(l),!i)return}t.push(n>>>31&1)}}var j=4294967296;function le(e){let n=e[0]==="-";n&&(e=e.slice(1));let t=1e6,u=0,a=0;function o(s,i){let l=Number(e.slice(s,i));a*=t,u=u*t+l,u>=j&&(a=a+(u/j|0),u=u%j)}return o(-24,-18),o(-18,-12),o(-12,-6),o(-6),n?qe(u,a):pe(u,a)}function ze(e,n){let t=pe(e,n),u=t.hi&2147483648;u&&(t=qe(t.lo,t.hi));let a=fe(t.lo,t.hi);return u?"-"+a:a}function fe(e,n){if({lo:e,hi:n}=pn(e,n),n<=2097151)return String(j*n+e);let t=e&16777215,u=(e>>>24|n<<8)&16777215,a=n>>16&65535,o=t+u*6777216+a*6710656,s=u+a*8147497,i=a*2,l=1e7;return o>=l&&(s+=Math.floor(o/l),o%=l),s>=l&&(i+=Math.floor(s/l),s%=l),i.toString()+je(s)+je(o)}function pn(e,n){return{lo:e>>>0,hi:n>>>0}}function pe(e,n){return{lo:e|0,hi:n|0}}function qe(e,n){return n=~n,e?e=~e+1:n+=1,pe(e,n)}var je=e=>{let n=String(e);return"0000000".slice(n.length)+n};function k(e,n){if(e>=0){for(;e>127;)n.push(e&127|128),e=e>>>7;n.push(e)}else{for(let t=0;t<9;t++)n.push(e&127|128),e=e>>7;n.push(1)}}function Ze(){let e=this.buf[this.pos++],n=e&127;if((e&128)==0)return this.assertBounds(),n;if(e=this.buf[this.pos++],n|=(e&127)<<7,(e&128)==0)return this.assertBounds(),n;if(e=this.buf[this.pos++],n|=(e&127)<<14,(e&128)==0)return this.assertBounds(),n;if(e=this.buf[this.pos++],n|=(e&127)<<21,(e&128)==0)return this.assertBounds(),n;e=this.buf[this.pos++],n|=(e&15)<<28;for(let t=5;(e&128)!==0&&t<10;t++)e=this.buf[this.pos++];if((e&128)!=0)throw new Error("invalid varint");return this.assertBounds(),n>>>0}var f=dn();function dn(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof e.getBigInt64=="function"&&typeof e.getBigUint64=="function"&&typeof e.setBigInt64=="function"&&typeof e.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let t=BigInt("-9223372036854775808"),u=BigInt("9223372036854775807"),a=BigInt("0"),o=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(s){let i=typeof s=="bigint"?s:BigInt(s);if(i>u||i<t)throw new Error(`invalid int64: ${s}`);return i},uParse(s){let i=typeof s=="bigint"?s:BigInt(s);if(i>o||i<a)throw new Error(`invalid uint64: ${s}`);return i},enc(s){return e.setBigInt64(0,this.parse(s),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(s){return e.setBigInt64(0,this.uParse(s),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(s,i){return e.setInt32(0,s,!0),e.setInt32(4,i,!0),e.getBigInt64(0,!0)},uDec(s,i){return e.setInt32(0,s,!0),e.setInt32(4,i,!0),e.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(t){return typeof t!="string"&&(t=t.toString()),Je(t),t},uParse(t){return typeof t!="string"&&(t=t.toString()),Qe(t),t},enc(t){return typeof t!="string"&&(t=t.toString()),Je(t),le(t)},uEnc(t){return typeof t!="string"&&(t=t.toString()),Qe(t),le(t)},dec(t,u){return ze(t,u)},uDec(t,u){return fe(t,u)}}}function Je(e){if(!/^-?[0-9]+$/.test(e))throw new Error("invalid int64: "+e)}function Qe(e){if(!/^[0-9]+$/.test(e))throw new Error("invalid uint64: "+e)}var r;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(r||(r={}));function Nt(e,n,t){if(n===t)return!0;if(e==r.BYTES){if(!(n instanceof Uint8Array)||!(t instanceof Uint8Array)||n.length!==t.length)return!1;for(let u=0;u<n.length;u++)if(n[u]!==t[u])return!1;return!0}switch(e){case r.UINT64:case r.FIXED64:case r.INT64:case r.SFIXED64:case r.SINT64:return n==t}return!1}function S(e,n){switch(e){case r.STRING:return"";case r.BOOL:return!1;case r.DOUBLE:case r.FLOAT:return 0;case r.INT64:case r.UINT64:case r.SFIXED64:case r.FIXED64:case r.SINT64:return n?"0":f.zero;case r.BYTES:return new Uint8Array(0);default:return 0}}function e0(e,n){switch(e){case r.BOOL:return n===!1;case r.STRING:return n==="";case r.BYTES:return n instanceof Uint8Array&&!n.byteLength;case r.DOUBLE:case r.FLOAT:return Object.is(n,0);default:return n==0}}var n0=2,_=Symbol.for("reflect unsafe local");function z(e,n){let t=e[n.localName].case;return t===void 0?t:n.fields.find(u=>u.localName===t)}function t0(e,n){let t=n.localName;if(n.oneof)return e[n.oneof.localName].case===t;if(n.presence!=n0)return e[t]!==void 0&&Object.prototype.hasOwnProperty.call(e,t);switch(n.fieldKind){case"list":return e[t].length>0;case"map":return Object.keys(e[t]).length>0;case"scalar":return!e0(n.scalar,e[t]);case"enum":return e[t]!==n.enum.values[0].number}throw new Error("message field with implicit presence")}function D(e,n){return Object.prototype.hasOwnProperty.call(e,n)&&e[n]!==void 0}function q(e,n){if(n.oneof){let t=e[n.oneof.localName];return t.case===n.localName?t.value:void 0}return e[n.localName]}function Z(e,n,t){n.oneof?e[n.oneof.localName]={case:n.localName,value:t}:e[n.localName]=t}function u0(e,n){let t=n.localName;if(n.oneof){let u=n.oneof.localName;e[u].case===t&&(e[u]={case:void 0})}else if(n.presence!=n0)delete e[t];else switch(n.fieldKind){case"map":e[t]={};break;case"list":e[t]=[];break;case"enum":e[t]=n.enum.values[0].number;break;case"scalar":e[t]=S(n.scalar,n.longAsString);break}}function P(e){for(let n of e.field)D(n,"jsonName")||(n.jsonName=M(n.name));e.nestedType.forEach(P)}function a0(e,n){let t=e.values.find(u=>u.name===n);if(!t)throw new Error(`cannot parse ${e} default value: ${n}`);return t.number}function o0(e,n){switch(e){case r.STRING:return n;case r.BYTES:{let t=bn(n);if(t===!1)throw new Error(`cannot parse ${r[e]} default value: ${n}`);return t}case r.INT64:case r.SFIXED64:case r.SINT64:return f.parse(n);case r.UINT64:case r.FIXED64:return f.uParse(n);case r.DOUBLE:case r.FLOAT:switch(n){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(n)}case r.BOOL:return n==="true";case r.INT32:case r.UINT32:case r.SINT32:case r.FIXED32:case r.SFIXED32:return parseInt(n,10)}}function bn(e){let n=[],t={tail:e,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(u){if(this.tail.length>=u){let a=this.tail.substring(0,u);return this.tail=this.tail.substring(u),a}return!1}};for(;t.next();)switch(t.c){case"\\":if(t.next())switch(t.c){case"\\":n.push(t.c.charCodeAt(0));break;case"b":n.push(8);break;case"f":n.push(12);break;case"n":n.push(10);break;case"r":n.push(13);break;case"t":n.push(9);break;case"v":n.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let u=t.c,a=t.take(2);if(a===!1)return!1;let o=parseInt(u+a,8);if(Number.isNaN(o))return!1;n.push(o);break}case"x":{let u=t.c,a=t.take(2);if(a===!1)return!1;let o=parseInt(u+a,16);if(Number.isNaN(o))return!1;n.push(o);break}case"u":{let u=t.c,a=t.take(4);if(a===!1)return!1;let o=parseInt(u+a,16);if(Number.isNaN(o))return!1;let s=new Uint8Array(4);new DataView(s.buffer).setInt32(0,o,!0),n.push(s[0],s[1],s[2],s[3]);break}case"U":{let u=t.c,a=t.take(8);if(a===!1)return!1;let o=f.uEnc(u+a),s=new Uint8Array(8),i=new DataView(s.buffer);i.setInt32(0,o.lo,!0),i.setInt32(4,o.hi,!0),n.push(s[0],s[1],s[2],s[3],s[4],s[5],s[6],s[7]);break}}break;default:n.push(t.c.charCodeAt(0))}return new Uint8Array(n)}function*J(e){switch(e.kind){case"file":for(let n of e.messages)yield n,yield*J(n);yield*e.enums,yield*e.services,yield*e.extensions;break;case"message":for(let n of e.nestedMessages)yield n,yield*J(n);yield*e.nestedEnums,yield*e.nestedExtensions;break}}function Q(...e){let n=gn();if(!e.length)return n;if("$typeName"in e[0]&&e[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let t of e[0].file)m0(t,n);return n}if("$typeName"in e[0]){let o=function(s){let i=[];for(let l of s.dependency){if(n.getFile(l)!=null||a.has(l))continue;let m=u(l);if(!m)throw new Error(`Unable to resolve ${l}, imported by ${s.name}`);"kind"in m?n.addFile(m,!1,!0):(a.add(m.name),i.push(m))}return i.concat(...i.map(o))},t=e[0],u=e[1],a=new Set;for(let s of[t,...o(t)].reverse())m0(s,n)}else for(let t of e)for(let u of t.files)n.addFile(u);return n}function gn(){let e=new Map,n=new Map,t=new Map;return{kind:"registry",types:e,extendees:n,[Symbol.iterator](){return e.values()},get files(){return t.values()},addFile(u,a,o){if(t.set(u.proto.name,u),!a)for(let s of J(u))this.add(s);if(o)for(let s of u.dependencies)this.addFile(s,a,o)},add(u){if(u.kind=="extension"){let a=n.get(u.extendee.typeName);a||n.set(u.extendee.typeName,a=new Map),a.set(u.number,u)}e.set(u.typeName,u)},get(u){return e.get(u)},getFile(u){return t.get(u)},getMessage(u){let a=e.get(u);return a?.kind=="message"?a:void 0},getEnum(u){let a=e.get(u);return a?.kind=="enum"?a:void 0},getExtension(u){let a=e.get(u);return a?.kind=="extension"?a:void 0},getExtensionFor(u,a){var o;return(o=n.get(u.typeName))===null||o===void 0?void 0:o.get(a)},getService(u){let a=e.get(u);return a?.kind=="service"?a:void 0}}}var En=998,Nn=999,_n=9999,hn=9,C=10,U=11,In=12,s0=14,Ne=3,yn=2,r0=1,Tn=0,de=1,i0=2,Sn=3,vn=1,On=2,Rn=1,An=2;var Dn=1001,l0={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2}};function m0(e,n){var t,u;let a={kind:"file",proto:e,deprecated:(u=(t=e.options)===null||t===void 0?void 0:t.deprecated)!==null&&u!==void 0?u:!1,edition:Gn(e),name:e.name.replace(/\.proto$/,""),dependencies:wn(e,n),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},o=new Map,s={get(i){return o.get(i)},add(i){var l;h(((l=i.proto.options)===null||l===void 0?void 0:l.mapEntry)===!0),o.set(i.typeName,i)}};for(let i of e.enumType)f0(i,a,void 0,n);for(let i of e.messageType)p0(i,a,void 0,n,s);for(let i of e.service)xn(i,a,n);be(a,n);for(let i of o.values())ge(i,n,s);for(let i of a.messages)ge(i,n,s),be(i,n);n.addFile(a,!0)}function be(e,n){switch(e.kind){case"file":for(let t of e.proto.extension){let u=Ee(t,e,n);e.extensions.push(u),n.add(u)}break;case"message":for(let t of e.proto.extension){let u=Ee(t,e,n);e.nestedExtensions.push(u),n.add(u)}for(let t of e.nestedMessages)be(t,n);break}}function ge(e,n,t){let u=e.proto.oneofDecl.map(o=>Ln(o,e)),a=new Set;for(let o of e.proto.field){let s=Un(o,u),i=Ee(o,e,n,s,t);e.fields.push(i),e.field[i.localName]=i,s===void 0?e.members.push(i):(s.fields.push(i),a.has(s)||(a.add(s),e.members.push(s)))}for(let o of u.filter(s=>a.has(s)))e.oneofs.push(o);for(let o of e.nestedMessages)ge(o,n,t)}function f0(e,n,t,u){var a,o,s,i,l;let m=kn(e.name,e.value),p={kind:"enum",proto:e,deprecated:(o=(a=e.options)===null||a===void 0?void 0:a.deprecated)!==null&&o!==void 0?o:!1,file:n,parent:t,open:!0,name:e.name,typeName:ee(e,t,n),value:{},values:[],sharedPrefix:m,toString(){return`enum ${this.typeName}`}};p.open=Vn(p),u.add(p);for(let g of e.value){let T=g.name;p.values.push(p.value[g.number]={kind:"enum_value",proto:g,deprecated:(i=(s=g.options)===null||s===void 0?void 0:s.deprecated)!==null&&i!==void 0?i:!1,parent:p,name:T,localName:L(m==null?T:T.substring(m.length)),number:g.number,toString(){return`enum value ${p.typeName}.${T}`}})}((l=t?.nestedEnums)!==null&&l!==void 0?l:n.enums).push(p)}function p0(e,n,t,u,a){var o,s,i,l;let m={kind:"message",proto:e,deprecated:(s=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&s!==void 0?s:!1,file:n,parent:t,name:e.name,typeName:ee(e,t,n),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((i=e.options)===null||i===void 0?void 0:i.mapEntry)===!0?a.add(m):(((l=t?.nestedMessages)!==null&&l!==void 0?l:n.messages).push(m),u.add(m));for(let p of e.enumType)f0(p,n,m,u);for(let p of e.nestedType)p0(p,n,m,u,a)}function xn(e,n,t){var u,a;let o={kind:"service",proto:e,deprecated:(a=(u=e.options)===null||u===void 0?void 0:u.deprecated)!==null&&a!==void 0?a:!1,file:n,name:e.name,typeName:ee(e,void 0,n),methods:[],method:{},toString(){return`service ${this.typeName}`}};n.services.push(o),t.add(o);for(let s of e.method){let i=Mn(s,o,t);o.methods.push(i),o.method[i.localName]=i}}function Mn(e,n,t){var u,a,o,s;let i;e.clientStreaming&&e.serverStreaming?i="bidi_streaming":e.clientStreaming?i="client_streaming":e.serverStreaming?i="server_streaming":i="unary";let l=t.getMessage(v(e.inputType)),m=t.getMessage(v(e.outputType));h(l,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),h(m,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let p=e.name;return{kind:"rpc",proto:e,deprecated:(a=(u=e.options)===null||u===void 0?void 0:u.deprecated)!==null&&a!==void 0?a:!1,parent:n,name:p,localName:L(p.length?L(p[0].toLowerCase()+p.substring(1)):p),methodKind:i,input:l,output:m,idempotency:(s=(o=e.options)===null||o===void 0?void 0:o.idempotencyLevel)!==null&&s!==void 0?s:Tn,toString(){return`rpc ${n.typeName}.${p}`}}}function Ln(e,n){return{kind:"oneof",proto:e,deprecated:!1,parent:n,fields:[],name:e.name,localName:L(M(e.name)),toString(){return`oneof ${n.typeName}.${this.name}`}}}function Ee(e,n,t,u,a){var o,s,i;let l=a===void 0,m={kind:"field",proto:e,deprecated:(s=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&s!==void 0?s:!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:Cn(e,u,l,n),utf8Validation:Yn(e,n),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0};if(l){let E=n.kind=="file"?n:n.file,X=n.kind=="file"?void 0:n,R=ee(e,X,E);m.kind="extension",m.file=E,m.parent=X,m.oneof=void 0,m.typeName=R,m.jsonName=`[${R}]`,m.toString=()=>`extension ${R}`;let Xe=t.getMessage(v(e.extendee));h(Xe,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),m.extendee=Xe}else{let E=n;h(E.kind=="message"),m.parent=E,m.oneof=u,m.localName=u?M(e.name):L(M(e.name)),m.jsonName=e.jsonName,m.toString=()=>`field ${E.typeName}.${e.name}`}let p=e.label,g=e.type,T=(i=e.options)===null||i===void 0?void 0:i.jstype;if(p===Ne){let E=g==U?a?.get(v(e.typeName)):void 0;if(E){m.fieldKind="map";let{key:X,value:R}=Fn(E);return m.mapKey=X.scalar,m.mapKind=R.fieldKind,m.message=R.message,m.delimitedEncoding=!1,m.enum=R.enum,m.scalar=R.scalar,m}switch(m.fieldKind="list",g){case U:case C:m.listKind="message",m.message=t.getMessage(v(e.typeName)),h(m.message),m.delimitedEncoding=c0(e,n);break;case s0:m.listKind="enum",m.enum=t.getEnum(v(e.typeName)),h(m.enum);break;default:m.listKind="scalar",m.scalar=g,m.longAsString=T==r0;break}return m.packed=Bn(e,n),m}switch(g){case U:case C:m.fieldKind="message",m.message=t.getMessage(v(e.typeName)),h(m.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),m.delimitedEncoding=c0(e,n),m.getDefaultValue=()=>{};break;case s0:{let E=t.getEnum(v(e.typeName));h(E!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),m.fieldKind="enum",m.enum=t.getEnum(v(e.typeName)),m.getDefaultValue=()=>D(e,"defaultValue")?a0(E,e.defaultValue):void 0;break}default:{m.fieldKind="scalar",m.scalar=g,m.longAsString=T==r0,m.getDefaultValue=()=>D(e,"defaultValue")?o0(g,e.defaultValue):void 0;break}}return m}function Gn(e){switch(e.syntax){case"":case"proto2":return En;case"proto3":return Nn;case"editions":if(e.edition===_n)return Dn;if(e.edition in l0)return e.edition;throw new Error(`${e.name}: unsupported edition`);default:throw new Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function wn(e,n){return e.dependency.map(t=>{let u=n.getFile(t);if(!u)throw new Error(`Cannot find ${t}, imported by ${e.name}`);return u})}function kn(e,n){let t=Pn(e)+"_";for(let u of n){if(!u.name.toLowerCase().startsWith(t))return;let a=u.name.substring(t.length);if(a.length==0||/^\d/.test(a))return}return t}function Pn(e){return(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,n=>"_"+n)).toLowerCase()}function ee(e,n,t){let u;return n?u=`${n.typeName}.${e.name}`:t.proto.package.length>0?u=`${t.proto.package}.${e.name}`:u=`${e.name}`,u}function v(e){return e.startsWith(".")?e.substring(1):e}function Un(e,n){if(!D(e,"oneofIndex")||e.proto3Optional)return;let t=n[e.oneofIndex];return h(t,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),t}function Cn(e,n,t,u){if(e.label==yn)return Sn;if(e.label==Ne)return i0;if(n||e.proto3Optional||t)return de;let a=x("fieldPresence",{proto:e,parent:u});return a==i0&&(e.type==U||e.type==C)?de:a}function Bn(e,n){if(e.label!=Ne)return!1;switch(e.type){case hn:case In:case C:case U:return!1}let t=e.options;return t&&D(t,"packed")?t.packed:vn==x("repeatedFieldEncoding",{proto:e,parent:n})}function Fn(e){let n=e.fields.find(u=>u.number===1),t=e.fields.find(u=>u.number===2);return h(n&&n.fieldKind=="scalar"&&n.scalar!=r.BYTES&&n.scalar!=r.FLOAT&&n.scalar!=r.DOUBLE&&t&&t.fieldKind!="list"&&t.fieldKind!="map"),{key:n,value:t}}function Vn(e){var n;return Rn==x("enumType",{proto:e.proto,parent:(n=e.parent)!==null&&n!==void 0?n:e.file})}function c0(e,n){return e.type==C?!0:On==x("messageEncoding",{proto:e,parent:n})}function Yn(e,n){return An==x("utf8Validation",{proto:e,parent:n})}function x(e,n){var t,u;let a=(t=n.proto.options)===null||t===void 0?void 0:t.features;if(a){let o=a[e];if(o!=0)return o}if("kind"in n){if(n.kind=="message")return x(e,(u=n.parent)!==null&&u!==void 0?u:n.file);let o=l0[n.edition];if(!o)throw new Error(`feature default for edition ${n.edition} not found`);return o[e]}return x(e,n.parent)}function h(e,n){if(!e)throw new Error(n)}function d0(e){let n=Kn(e);return n.messageType.forEach(P),Q(n,()=>{}).getFile(n.name)}function Kn(e){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(b0),enumType:e.enumType.map(g0)}))}function b0(e){var n,t,u,a,o,s,i,l;return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.DescriptorProto",name:e.name,field:(t=(n=e.field)===null||n===void 0?void 0:n.map($n))!==null&&t!==void 0?t:[],extension:[],nestedType:(a=(u=e.nestedType)===null||u===void 0?void 0:u.map(b0))!==null&&a!==void 0?a:[],enumType:(s=(o=e.enumType)===null||o===void 0?void 0:o.map(g0))!==null&&s!==void 0?s:[],extensionRange:(l=(i=e.extensionRange)===null||i===void 0?void 0:i.map(p=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},p)))!==null&&l!==void 0?l:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function $n(e){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},e),{options:e.options?Wn(e.options):void 0}))}function Wn(e){var n,t,u;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},e),{targets:(n=e.targets)!==null&&n!==void 0?n:[],editionDefaults:(u=(t=e.editionDefaults)===null||t===void 0?void 0:t.map(o=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},o)))!==null&&u!==void 0?u:[],uninterpretedOption:[]}))}function g0(e){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:e.name,reservedName:[],reservedRange:[],value:e.value.map(t=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},t))})}function N0(e){let n=Xn(),t=e.length*3/4;e[e.length-2]=="="?t-=2:e[e.length-1]=="="&&(t-=1);let u=new Uint8Array(t),a=0,o=0,s,i=0;for(let l=0;l<e.length;l++){if(s=n[e.charCodeAt(l)],s===void 0)switch(e[l]){case"=":o=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(o){case 0:i=s,o=1;break;case 1:u[a++]=i<<2|(s&48)>>4,i=s,o=2;break;case 2:u[a++]=(i&15)<<4|(s&60)>>2,i=s,o=3;break;case 3:u[a++]=(i&3)<<6|s,o=0;break}}if(o==1)throw Error("invalid base64 string");return u.subarray(0,a)}function Ct(e,n="std"){let t=_0(n),u=n=="std",a="",o=0,s,i=0;for(let l=0;l<e.length;l++)switch(s=e[l],o){case 0:a+=t[s>>2],i=(s&3)<<4,o=1;break;case 1:a+=t[i|s>>4],i=(s&15)<<2,o=2;break;case 2:a+=t[i|s>>6],a+=t[s&63],o=0;break}return o&&(a+=t[i],u&&(a+="=",o==1&&(a+="="))),a}var ne,E0,G;function _0(e){return ne||(ne="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),E0=ne.slice(0,-2).concat("-","_")),e=="url"?E0:ne}function Xn(){if(!G){G=[];let e=_0("std");for(let n=0;n<e.length;n++)G[e[n].charCodeAt(0)]=n;G[45]=e.indexOf("+"),G[95]=e.indexOf("/")}return G}function B(e,n){return e!==null&&typeof e=="object"&&"$typeName"in e&&typeof e.$typeName=="string"?n===void 0?!0:n.typeName===e.$typeName:!1}var I=class extends Error{constructor(n,t,u="FieldValueInvalidError"){super(t),this.name=u,this.field=()=>n}};function y(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)}function F(e,n){var t,u,a,o;if(y(e)&&_ in e&&"add"in e&&"field"in e&&typeof e.field=="function"){if(n!==void 0){let s=n,i=e.field();return s.listKind==i.listKind&&s.scalar===i.scalar&&((t=s.message)===null||t===void 0?void 0:t.typeName)===((u=i.message)===null||u===void 0?void 0:u.typeName)&&((a=s.enum)===null||a===void 0?void 0:a.typeName)===((o=i.enum)===null||o===void 0?void 0:o.typeName)}return!0}return!1}function V(e,n){var t,u,a,o;if(y(e)&&_ in e&&"has"in e&&"field"in e&&typeof e.field=="function"){if(n!==void 0){let s=n,i=e.field();return s.mapKey===i.mapKey&&s.mapKind==i.mapKind&&s.scalar===i.scalar&&((t=s.message)===null||t===void 0?void 0:t.typeName)===((u=i.message)===null||u===void 0?void 0:u.typeName)&&((a=s.enum)===null||a===void 0?void 0:a.typeName)===((o=i.enum)===null||o===void 0?void 0:o.typeName)}return!0}return!1}function Y(e,n){return y(e)&&_ in e&&"desc"in e&&y(e.desc)&&e.desc.kind==="message"&&(n===void 0||e.desc.typeName==n.typeName)}var _e=Symbol.for("@bufbuild/protobuf/text-encoding");function K(){if(globalThis[_e]==null){let e=new globalThis.TextEncoder,n=new globalThis.TextDecoder,t;globalThis[_e]={encodeUtf8(u){return e.encode(u)},decodeUtf8(u,a){return a?(t===void 0&&(t=new globalThis.TextDecoder("utf-8",{fatal:!0})),t.decode(u)):n.decode(u)},checkUtf8(u){try{return encodeURIComponent(u),!0}catch{return!1}}}}return globalThis[_e]}var N;(function(e){e[e.Varint=0]="Varint",e[e.Bit64=1]="Bit64",e[e.LengthDelimited=2]="LengthDelimited",e[e.StartGroup=3]="StartGroup",e[e.EndGroup=4]="EndGroup",e[e.Bit32=5]="Bit32"})(N||(N={}));var Ie=34028234663852886e22,ye=-34028234663852886e22,Te=4294967295,Se=2147483647,ve=-2147483648,h0=class{constructor(n=K().encodeUtf8){this.encodeUtf8=n,this.stack=[],this.chunks=[],this.buf=[]}finish(){this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]);let n=0;for(let a=0;a<this.chunks.length;a++)n+=this.chunks[a].length;let t=new Uint8Array(n),u=0;for(let a=0;a<this.chunks.length;a++)t.set(this.chunks[a],u),u+=this.chunks[a].length;return this.chunks=[],t}fork(){return this.stack.push({chunks:this.chunks,buf:this.buf}),this.chunks=[],this.buf=[],this}join(){let n=this.finish(),t=this.stack.pop();if(!t)throw new Error("invalid state, fork stack empty");return this.chunks=t.chunks,this.buf=t.buf,this.uint32(n.byteLength),this.raw(n)}tag(n,t){return this.uint32((n<<3|t)>>>0)}raw(n){return this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]),this.chunks.push(n),this}uint32(n){for(I0(n);n>127;)this.buf.push(n&127|128),n=n>>>7;return this.buf.push(n),this}int32(n){return he(n),k(n,this.buf),this}bool(n){return this.buf.push(n?1:0),this}bytes(n){return this.uint32(n.byteLength),this.raw(n)}string(n){let t=this.encodeUtf8(n);return this.uint32(t.byteLength),this.raw(t)}float(n){jn(n);let t=new Uint8Array(4);return new DataView(t.buffer).setFloat32(0,n,!0),this.raw(t)}double(n){let t=new Uint8Array(8);return new DataView(t.buffer).setFloat64(0,n,!0),this.raw(t)}fixed32(n){I0(n);let t=new Uint8Array(4);return new DataView(t.buffer).setUint32(0,n,!0),this.raw(t)}sfixed32(n){he(n);let t=new Uint8Array(4);return new DataView(t.buffer).setInt32(0,n,!0),this.raw(t)}sint32(n){return he(n),n=(n<<1^n>>31)>>>0,k(n,this.buf),this}sfixed64(n){let t=new Uint8Array(8),u=new DataView(t.buffer),a=f.enc(n);return u.setInt32(0,a.lo,!0),u.setInt32(4,a.hi,!0),this.raw(t)}fixed64(n){let t=new Uint8Array(8),u=new DataView(t.buffer),a=f.uEnc(n);return u.setInt32(0,a.lo,!0),u.setInt32(4,a.hi,!0),this.raw(t)}int64(n){let t=f.enc(n);return H(t.lo,t.hi,this.buf),this}sint64(n){let t=f.enc(n),u=t.hi>>31,a=t.lo<<1^u,o=(t.hi<<1|t.lo>>>31)^u;return H(a,o,this.buf),this}uint64(n){let t=f.uEnc(n);return H(t.lo,t.hi,this.buf),this}},te=class{constructor(n,t=K().decodeUtf8){this.decodeUtf8=t,this.varint64=He,this.uint32=Ze,this.buf=n,this.len=n.length,this.pos=0,this.view=new DataView(n.buffer,n.byteOffset,n.byteLength)}tag(){let n=this.pos,t=this.uint32(),u=this.pos-n;if(u>5||u==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let a=t>>>3,o=t&7;if(a<=0||o>5)throw new Error("illegal tag: field no "+a+" wire type "+o);return[a,o]}skip(n,t,u=100){let a=this.pos;switch(n){case N.Varint:for(;this.buf[this.pos++]&128;);break;case N.Bit64:this.pos+=4;case N.Bit32:this.pos+=4;break;case N.LengthDelimited:let o=this.uint32();this.pos+=o;break;case N.StartGroup:if(u<=0)throw new Error("maximum recursion depth reached");for(;;){let[s,i]=this.tag();if(i===N.EndGroup){if(t!==void 0&&s!==t)throw new Error("invalid end group tag");break}this.skip(i,s,u-1)}break;default:throw new Error("cant skip wire type "+n)}return this.assertBounds(),this.buf.subarray(a,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){return this.uint32()|0}sint32(){let n=this.uint32();return n>>>1^-(n&1)}int64(){return f.dec(...this.varint64())}uint64(){return f.uDec(...this.varint64())}sint64(){let[n,t]=this.varint64(),u=-(n&1);return n=(n>>>1|(t&1)<<31)^u,t=t>>>1^u,f.dec(n,t)}bool(){let[n,t]=this.varint64();return n!==0||t!==0}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return f.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return f.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let n=this.uint32(),t=this.pos;return this.pos+=n,this.assertBounds(),this.buf.subarray(t,t+n)}string(n){return this.decodeUtf8(this.bytes(),n)}};function he(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid int32: "+typeof e);if(!Number.isInteger(e)||e>Se||e<ve)throw new Error("invalid int32: "+e)}function I0(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid uint32: "+typeof e);if(!Number.isInteger(e)||e>Te||e<0)throw new Error("invalid uint32: "+e)}function jn(e){if(typeof e=="string"){let n=e;if(e=Number(e),Number.isNaN(e)&&n!=="NaN")throw new Error("invalid float32: "+n)}else if(typeof e!="number")throw new Error("invalid float32: "+typeof e);if(Number.isFinite(e)&&(e>Ie||e<ye))throw new Error("invalid float32: "+e)}function y0(e,n){let t=e.fieldKind=="list"?F(n,e):e.fieldKind=="map"?V(n,e):Ae(e,n);if(t===!0)return;let u;switch(e.fieldKind){case"list":u=`expected ${v0(e)}, got ${ae(n)}`;break;case"map":u=`expected ${O0(e)}, got ${ae(n)}`;break;default:u=ue(e,n,t)}return new I(e,u)}function Re(e,n,t){let u=Ae(e,t);if(u!==!0)return new I(e,`list item #${n+1}: ${ue(e,t,u)}`)}function T0(e,n,t){let u=Oe(n,e.mapKey);if(u!==!0)return new I(e,`invalid map key: ${ue({scalar:e.mapKey},n,u)}`);let a=Ae(e,t);if(a!==!0)return new I(e,`map entry ${ae(n)}: ${ue(e,t,a)}`)}function Ae(e,n){return e.scalar!==void 0?Oe(n,e.scalar):e.enum!==void 0?e.enum.open?Oe(n,r.INT32):e.enum.values.some(t=>t.number===n):Y(n,e.message)}function Oe(e,n){switch(n){case r.DOUBLE:return typeof e=="number";case r.FLOAT:return typeof e!="number"?!1:Number.isNaN(e)||!Number.isFinite(e)?!0:e>Ie||e<ye?`${e.toFixed()} out of range`:!0;case r.INT32:case r.SFIXED32:case r.SINT32:return typeof e!="number"||!Number.isInteger(e)?!1:e>Se||e<ve?`${e.toFixed()} out of range`:!0;case r.FIXED32:case r.UINT32:return typeof e!="number"||!Number.isInteger(e)?!1:e>Te||e<0?`${e.toFixed()} out of range`:!0;case r.BOOL:return typeof e=="boolean";case r.STRING:return typeof e!="string"?!1:K().checkUtf8(e)||"invalid UTF8";case r.BYTES:return e instanceof Uint8Array;case r.INT64:case r.SFIXED64:case r.SINT64:if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return f.parse(e),!0}catch{return`${e} out of range`}return!1;case r.FIXED64:case r.UINT64:if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return f.uParse(e),!0}catch{return`${e} out of range`}return!1}}function ue(e,n,t){return t=typeof t=="string"?`: ${t}`:`, got ${ae(n)}`,e.scalar!==void 0?`expected ${Hn(e.scalar)}`+t:e.enum!==void 0?`expected ${e.enum.toString()}`+t:`expected ${S0(e.message)}`+t}function ae(e){switch(typeof e){case"object":return e===null?"null":e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:F(e)?v0(e.field()):V(e)?O0(e.field()):Y(e)?S0(e.desc):B(e)?`message ${e.$typeName}`:"object";case"string":return e.length>30?"string":`"${e.split('"').join('\\"')}"`;case"boolean":return String(e);case"number":return String(e);case"bigint":return String(e)+"n";default:return typeof e}}function S0(e){return`ReflectMessage (${e.typeName})`}function v0(e){switch(e.listKind){case"message":return`ReflectList (${e.message.toString()})`;case"enum":return`ReflectList (${e.enum.toString()})`;case"scalar":return`ReflectList (${r[e.scalar]})`}}function O0(e){switch(e.mapKind){case"message":return`ReflectMap (${r[e.mapKey]}, ${e.message.toString()})`;case"enum":return`ReflectMap (${r[e.mapKey]}, ${e.enum.toString()})`;case"scalar":return`ReflectMap (${r[e.mapKey]}, ${r[e.scalar]})`}}function Hn(e){switch(e){case r.STRING:return"string";case r.BOOL:return"boolean";case r.INT64:case r.SINT64:case r.SFIXED64:return"bigint (int64)";case r.UINT64:case r.FIXED64:return"bigint (uint64)";case r.BYTES:return"Uint8Array";case r.DOUBLE:return"number (float64)";case r.FLOAT:return"number (float32)";case r.FIXED32:case r.UINT32:return"number (uint32)";case r.INT32:case r.SFIXED32:case r.SINT32:return"number (int32)"}}function R0(e){return A0(e.$typeName)}function oe(e){let n=e.fields[0];return A0(e.typeName)&&n!==void 0&&n.fieldKind=="scalar"&&n.name=="value"&&n.number==1}function A0(e){return e.startsWith("google.protobuf.")&&["DoubleValue","FloatValue","Int64Value","UInt64Value","Int32Value","UInt32Value","BoolValue","StringValue","BytesValue"].includes(e.substring(16))}var zn=999,qn=998,se=2;function xe(e,n){if(B(n,e))return n;let t=nt(e);return n!==void 0&&Zn(e,t,n),t}function Zn(e,n,t){for(let u of e.members){let a=t[u.localName];if(a==null)continue;let o;if(u.kind=="oneof"){let s=z(t,u);if(!s)continue;o=s,a=q(t,s)}else o=u;switch(o.fieldKind){case"message":a=Me(o,a);break;case"scalar":a=M0(o,a);break;case"list":a=Qn(o,a);break;case"map":a=Jn(o,a);break}Z(n,o,a)}return n}function M0(e,n){return e.scalar==r.BYTES?Le(n):n}function Jn(e,n){if(y(n)){if(e.scalar==r.BYTES)return D0(n,Le);if(e.mapKind=="message")return D0(n,t=>Me(e,t))}return n}function Qn(e,n){if(Array.isArray(n)){if(e.scalar==r.BYTES)return n.map(Le);if(e.listKind=="message")return n.map(t=>Me(e,t))}return n}function Me(e,n){if(e.fieldKind=="message"&&!e.oneof&&oe(e.message))return M0(e.message.fields[0],n);if(y(n)){if(e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!=="google.protobuf.Value")return n;if(!B(n,e.message))return xe(e.message,n)}return n}function Le(e){return Array.isArray(e)?new Uint8Array(e):e}function D0(e,n){let t={};for(let u of Object.entries(e))t[u[0]]=n(u[1]);return t}var et=Symbol(),x0=new WeakMap;function nt(e){let n;if(tt(e)){let t=x0.get(e),u,a;if(t)({prototype:u,members:a}=t);else{u={},a=new Set;for(let o of e.members)o.kind!="oneof"&&(o.fieldKind!="scalar"&&o.fieldKind!="enum"||o.presence!=se&&(a.add(o),u[o.localName]=De(o)));x0.set(e,{prototype:u,members:a})}n=Object.create(u),n.$typeName=e.typeName;for(let o of e.members)a.has(o)||o.kind=="field"&&(o.fieldKind=="message"||(o.fieldKind=="scalar"||o.fieldKind=="enum")&&o.presence!=se)||(n[o.localName]=De(o))}else{n={$typeName:e.typeName};for(let t of e.members)(t.kind=="oneof"||t.presence==se)&&(n[t.localName]=De(t))}return n}function tt(e){switch(e.file.edition){case zn:return!1;case qn:return!0;default:return e.fields.some(n=>n.presence!=se&&n.fieldKind!="message"&&!n.oneof)}}function De(e){if(e.kind=="oneof")return{case:void 0};if(e.fieldKind=="list")return[];if(e.fieldKind=="map")return{};if(e.fieldKind=="message")return et;let n=e.getDefaultValue();return n!==void 0?e.fieldKind=="scalar"&&e.longAsString?n.toString():n:e.fieldKind=="scalar"?S(e.scalar,e.longAsString):e.enum.values[0].number}var ut=0;function me(e,n,t=!0){return new ie(e,n,t)}var L0=new WeakMap,ie=class{get sortedFields(){let n=L0.get(this.desc);if(n)return n;let t=this.desc.fields.concat().sort((u,a)=>u.number-a.number);return L0.set(this.desc,t),t}constructor(n,t,u=!0){this.lists=new Map,this.maps=new Map,this.check=u,this.desc=n,this.message=this[_]=t??xe(n),this.fields=n.fields,this.oneofs=n.oneofs,this.members=n.members}findNumber(n){return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.map(t=>[t.number,t]))),this._fieldsByNumber.get(n)}oneofCase(n){return $(this.message,n),z(this.message,n)}isSet(n){return $(this.message,n),t0(this.message,n)}clear(n){$(this.message,n),u0(this.message,n)}get(n){$(this.message,n);let t=q(this.message,n);switch(n.fieldKind){case"list":let u=this.lists.get(n);return(!u||u[_]!==t)&&this.lists.set(n,u=new ke(n,t,this.check)),u;case"map":let a=this.maps.get(n);return(!a||a[_]!==t)&&this.maps.set(n,a=new Pe(n,t,this.check)),a;case"message":return Ce(n,t,this.check);case"scalar":return t===void 0?S(n.scalar,!1):Be(n,t);case"enum":return t??n.enum.values[0].number}}set(n,t){if($(this.message,n),this.check){let a=y0(n,t);if(a)throw a}let u;n.fieldKind=="message"?u=Ue(n,t):V(t)||F(t)?u=t[_]:u=Fe(n,t),Z(this.message,n,u)}getUnknown(){return this.message.$unknown}setUnknown(n){this.message.$unknown=n}};function $(e,n){if(n.parent.typeName!==e.$typeName)throw new I(n,`cannot use ${n.toString()} with message ${e.$typeName}`,"ForeignFieldError")}var ke=class{field(){return this._field}get size(){return this._arr.length}constructor(n,t,u){this._field=n,this._arr=this[_]=t,this.check=u}get(n){let t=this._arr[n];return t===void 0?void 0:Ge(this._field,t,this.check)}set(n,t){if(n<0||n>=this._arr.length)throw new I(this._field,`list item #${n+1}: out of range`);if(this.check){let u=Re(this._field,n,t);if(u)throw u}this._arr[n]=G0(this._field,t)}add(n){if(this.check){let t=Re(this._field,this._arr.length,n);if(t)throw t}this._arr.push(G0(this._field,n))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let n of this._arr)yield Ge(this._field,n,this.check)}*entries(){for(let n=0;n<this._arr.length;n++)yield[n,Ge(this._field,this._arr[n],this.check)]}};var Pe=class{constructor(n,t,u=!0){this.obj=this[_]=t??{},this.check=u,this._field=n}field(){return this._field}set(n,t){if(this.check){let u=T0(this._field,n,t);if(u)throw u}return this.obj[re(n)]=at(this._field,t),this}delete(n){let t=re(n),u=Object.prototype.hasOwnProperty.call(this.obj,t);return u&&delete this.obj[t],u}clear(){for(let n of Object.keys(this.obj))delete this.obj[n]}get(n){let t=this.obj[re(n)];return t!==void 0&&(t=we(this._field,t,this.check)),t}has(n){return Object.prototype.hasOwnProperty.call(this.obj,re(n))}*keys(){for(let n of Object.keys(this.obj))yield w0(n,this._field.mapKey)}*entries(){for(let n of Object.entries(this.obj))yield[w0(n[0],this._field.mapKey),we(this._field,n[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let n of Object.values(this.obj))yield we(this._field,n,this.check)}forEach(n,t){for(let u of this.entries())n.call(t,u[1],u[0],this)}};function Ue(e,n){return Y(n)?R0(n.message)&&!e.oneof&&e.fieldKind=="message"?n.message.value:n.desc.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"?P0(n.message):n.message:n}function Ce(e,n,t){return n!==void 0&&(oe(e.message)&&!e.oneof&&e.fieldKind=="message"?n={$typeName:e.message.typeName,value:Be(e.message.fields[0],n)}:e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"&&y(n)&&(n=k0(n))),new ie(e.message,n,t)}function G0(e,n){return e.listKind=="message"?Ue(e,n):Fe(e,n)}function Ge(e,n,t){return e.listKind=="message"?Ce(e,n,t):Be(e,n)}function at(e,n){return e.mapKind=="message"?Ue(e,n):Fe(e,n)}function we(e,n,t){return e.mapKind=="message"?Ce(e,n,t):n}function re(e){return typeof e=="string"||typeof e=="number"?e:String(e)}function w0(e,n){switch(n){case r.STRING:return e;case r.INT32:case r.FIXED32:case r.UINT32:case r.SFIXED32:case r.SINT32:{let t=Number.parseInt(e);if(Number.isFinite(t))return t;break}case r.BOOL:switch(e){case"true":return!0;case"false":return!1}break;case r.UINT64:case r.FIXED64:try{return f.uParse(e)}catch{}break;default:try{return f.parse(e)}catch{}break}return e}function Be(e,n){switch(e.scalar){case r.INT64:case r.SFIXED64:case r.SINT64:"longAsString"in e&&e.longAsString&&typeof n=="string"&&(n=f.parse(n));break;case r.FIXED64:case r.UINT64:"longAsString"in e&&e.longAsString&&typeof n=="string"&&(n=f.uParse(n));break}return n}function Fe(e,n){switch(e.scalar){case r.INT64:case r.SFIXED64:case r.SINT64:"longAsString"in e&&e.longAsString?n=String(n):(typeof n=="string"||typeof n=="number")&&(n=f.parse(n));break;case r.FIXED64:case r.UINT64:"longAsString"in e&&e.longAsString?n=String(n):(typeof n=="string"||typeof n=="number")&&(n=f.uParse(n));break}return n}function k0(e){let n={$typeName:"google.protobuf.Struct",fields:{}};if(y(e))for(let[t,u]of Object.entries(e))n.fields[t]=C0(u);return n}function P0(e){let n={};for(let[t,u]of Object.entries(e.fields))n[t]=U0(u);return n}function U0(e){switch(e.kind.case){case"structValue":return P0(e.kind.value);case"listValue":return e.kind.value.values.map(U0);case"nullValue":case void 0:return null;default:return e.kind.value}}function C0(e){let n={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof e){case"number":n.kind={case:"numberValue",value:e};break;case"string":n.kind={case:"stringValue",value:e};break;case"boolean":n.kind={case:"boolValue",value:e};break;case"object":if(e===null)n.kind={case:"nullValue",value:ut};else if(Array.isArray(e)){let t={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(e))for(let u of e)t.values.push(C0(u));n.kind={case:"listValue",value:t}}else n.kind={case:"structValue",value:k0(e)};break}return n}function b(e,n,...t){return t.reduce((u,a)=>u.nestedMessages[a],e.messages[n])}var ot=d0({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"syntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,type:9,label:3},{name:"visibility",number:11,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptions",field:[{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protobuf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verification",number:3,type:14,label:1,typeName:".google.protobuf.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reserved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATION",number:0},{name:"UNVERIFIED",number:1}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3},{name:"visibility",number:6,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptions"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:".google.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_files",number:10,type:8,label:1,defaultValue:"false",options:{}},{name:"java_generate_equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"java_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.OptimizeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"java_generic_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true"},{name:"objc_class_prefix",number:36,type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false",options:{deprecated:!0}},{name:"debug_redact",number:16,type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetType"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOptions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],nestedType:[{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"FeatureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"deprecation_warning",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"removal_error",number:5,type:9,label:1}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_PIECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"RETENTION_UNKNOWN",number:0},{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TARGET_TYPE_METHOD",number:9}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"EnumOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,label:3,typeName:".google.protobuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregate_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,label:2},{name:"is_extension",number:2,type:8,label:2}]}]},{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repeated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validation",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_format",number:6,type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFFORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},{value:"STYLE2024",edition:1001}]}},{name:"default_symbol_visibility",number:8,type:14,label:1,typeName:".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility",options:{retention:2,targets:[1],editionDefaults:[{value:"EXPORT_ALL",edition:900},{value:"EXPORT_TOP_LEVEL",edition:1001}]}}],nestedType:[{name:"VisibilityFeature",enumType:[{name:"DefaultSymbolVisibility",value:[{name:"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",number:0},{name:"EXPORT_ALL",number:1},{name:"EXPORT_TOP_LEVEL",number:2},{name:"LOCAL_ALL",number:3},{name:"STRICT",number:4}]}]}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},{name:"ALLOW",number:1},{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",number:1},{name:"STYLE_LEGACY",number:2}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault"},{name:"minimum_edition",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInfo",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comments",number:3,type:9,label:1},{name:"trailing_comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedCodeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_UNSTABLE",number:9999},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},{name:"EDITION_MAX",number:2147483647}]},{name:"SymbolVisibility",value:[{name:"VISIBILITY_UNSET",number:0},{name:"VISIBILITY_LOCAL",number:1},{name:"VISIBILITY_EXPORT",number:2}]}]});var on=b(ot,1);var B0;(function(e){e[e.DECLARATION=0]="DECLARATION",e[e.UNVERIFIED=1]="UNVERIFIED"})(B0||(B0={}));var F0;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.GROUP=10]="GROUP",e[e.MESSAGE=11]="MESSAGE",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.ENUM=14]="ENUM",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(F0||(F0={}));var V0;(function(e){e[e.OPTIONAL=1]="OPTIONAL",e[e.REPEATED=3]="REPEATED",e[e.REQUIRED=2]="REQUIRED"})(V0||(V0={}));var Y0;(function(e){e[e.SPEED=1]="SPEED",e[e.CODE_SIZE=2]="CODE_SIZE",e[e.LITE_RUNTIME=3]="LITE_RUNTIME"})(Y0||(Y0={}));var K0;(function(e){e[e.STRING=0]="STRING",e[e.CORD=1]="CORD",e[e.STRING_PIECE=2]="STRING_PIECE"})(K0||(K0={}));var $0;(function(e){e[e.JS_NORMAL=0]="JS_NORMAL",e[e.JS_STRING=1]="JS_STRING",e[e.JS_NUMBER=2]="JS_NUMBER"})($0||($0={}));var W0;(function(e){e[e.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",e[e.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",e[e.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(W0||(W0={}));var X0;(function(e){e[e.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",e[e.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",e[e.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",e[e.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",e[e.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",e[e.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",e[e.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",e[e.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",e[e.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",e[e.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(X0||(X0={}));var j0;(function(e){e[e.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",e[e.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",e[e.IDEMPOTENT=2]="IDEMPOTENT"})(j0||(j0={}));var H0;(function(e){e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",e[e.EXPORT_ALL=1]="EXPORT_ALL",e[e.EXPORT_TOP_LEVEL=2]="EXPORT_TOP_LEVEL",e[e.LOCAL_ALL=3]="LOCAL_ALL",e[e.STRICT=4]="STRICT"})(H0||(H0={}));var z0;(function(e){e[e.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",e[e.EXPLICIT=1]="EXPLICIT",e[e.IMPLICIT=2]="IMPLICIT",e[e.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})(z0||(z0={}));var q0;(function(e){e[e.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",e[e.OPEN=1]="OPEN",e[e.CLOSED=2]="CLOSED"})(q0||(q0={}));var Z0;(function(e){e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",e[e.PACKED=1]="PACKED",e[e.EXPANDED=2]="EXPANDED"})(Z0||(Z0={}));var J0;(function(e){e[e.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",e[e.VERIFY=2]="VERIFY",e[e.NONE=3]="NONE"})(J0||(J0={}));var Q0;(function(e){e[e.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",e[e.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",e[e.DELIMITED=2]="DELIMITED"})(Q0||(Q0={}));var en;(function(e){e[e.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",e[e.ALLOW=1]="ALLOW",e[e.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(en||(en={}));var nn;(function(e){e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",e[e.STYLE2024=1]="STYLE2024",e[e.STYLE_LEGACY=2]="STYLE_LEGACY"})(nn||(nn={}));var tn;(function(e){e[e.NONE=0]="NONE",e[e.SET=1]="SET",e[e.ALIAS=2]="ALIAS"})(tn||(tn={}));var un;(function(e){e[e.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",e[e.EDITION_LEGACY=900]="EDITION_LEGACY",e[e.EDITION_PROTO2=998]="EDITION_PROTO2",e[e.EDITION_PROTO3=999]="EDITION_PROTO3",e[e.EDITION_2023=1e3]="EDITION_2023",e[e.EDITION_2024=1001]="EDITION_2024",e[e.EDITION_UNSTABLE=9999]="EDITION_UNSTABLE",e[e.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",e[e.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",e[e.EDITION_99997_TEST_ONLY=99997]="EDITION_99997_TEST_ONLY",e[e.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",e[e.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",e[e.EDITION_MAX=2147483647]="EDITION_MAX"})(un||(un={}));var an;(function(e){e[e.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",e[e.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",e[e.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(an||(an={}));function st(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function sn(e,n,t){let u=me(e,void 0,!1);return rn(u,new te(n),st(t),!1,n.byteLength),u.message}function rn(e,n,t,u,a){var o;if(++t.depth>t.recursionLimit)throw new Error(`cannot decode ${e.desc} from binary: maximum recursion depth of ${t.recursionLimit} reached`);let s=u?n.len:n.pos+a,i,l,m=(o=e.getUnknown())!==null&&o!==void 0?o:[];for(;n.pos<s&&([i,l]=n.tag(),!(u&&l==N.EndGroup));){let p=e.findNumber(i);if(!p){let g=t.recursionLimit-t.depth,T=n.skip(l,i,g);t.readUnknownFields&&m.push({no:i,wireType:l,data:T});continue}rt(e,n,p,l,t)}if(u&&(l!=N.EndGroup||i!==a))throw new Error("invalid end group tag");m.length>0&&e.setUnknown(m),t.depth--}function rt(e,n,t,u,a){var o;switch(t.fieldKind){case"scalar":e.set(t,w(n,t.scalar,t.utf8Validation));break;case"enum":let s=w(n,r.INT32);if(t.enum.open)e.set(t,s);else if(t.enum.values.some(l=>l.number===s))e.set(t,s);else if(a.readUnknownFields){let l=[];k(s,l);let m=(o=e.getUnknown())!==null&&o!==void 0?o:[];m.push({no:t.number,wireType:u,data:new Uint8Array(l)}),e.setUnknown(m)}break;case"message":e.set(t,Ve(n,a,t,e.get(t)));break;case"list":mt(n,u,e.get(t),a);break;case"map":it(n,e.get(t),a);break}}function it(e,n,t){let u=n.field(),a,o,s=e.uint32(),i=e.pos+s;for(;e.pos<i;){let[l]=e.tag();switch(l){case 1:a=w(e,u.mapKey,u.utf8Validation);break;case 2:switch(u.mapKind){case"scalar":o=w(e,u.scalar,u.utf8Validation);break;case"enum":o=e.int32();break;case"message":o=Ve(e,t,u);break}break}}if(a===void 0&&(a=S(u.mapKey,!1)),o===void 0)switch(u.mapKind){case"scalar":o=S(u.scalar,!1);break;case"enum":o=u.enum.values[0].number;break;case"message":o=me(u.message,void 0,!1);break}n.set(a,o)}function mt(e,n,t,u){var a;let o=t.field();if(o.listKind==="message"){t.add(Ve(e,u,o));return}let s=(a=o.scalar)!==null&&a!==void 0?a:r.INT32;if(!(n==N.LengthDelimited&&s!=r.STRING&&s!=r.BYTES)){t.add(w(e,s,o.utf8Validation));return}let l=e.uint32()+e.pos;for(;e.pos<l;)t.add(w(e,s,o.utf8Validation))}function Ve(e,n,t,u){let a=t.delimitedEncoding,o=u??me(t.message,void 0,!1);return rn(o,e,n,a,a?t.number:e.uint32()),o}function w(e,n,t=!1){switch(n){case r.STRING:return e.string(t);case r.BOOL:return e.bool();case r.DOUBLE:return e.double();case r.FLOAT:return e.float();case r.INT32:return e.int32();case r.INT64:return e.int64();case r.UINT64:return e.uint64();case r.FIXED64:return e.fixed64();case r.BYTES:return e.bytes();case r.FIXED32:return e.fixed32();case r.SFIXED32:return e.sfixed32();case r.SFIXED64:return e.sfixed64();case r.SINT64:return e.sint64();case r.UINT32:return e.uint32();case r.SINT32:return e.sint32()}}function d(e,n){var t;let u=sn(on,N0(e));return u.messageType.forEach(P),u.dependency=(t=n?.map(o=>o.proto.name))!==null&&t!==void 0?t:[],Q(u,o=>n?.find(s=>s.proto.name===o)).getFile(u.name)}function mn(e,n,...t){if(t.length>0)throw new Error;return e.services[n]}var Ye=d(btoa(`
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
_slotBc
com.gamesd.games.v1B	AlakProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`)),Bu=b(Ye,0);var cn=d(btoa(`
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
value (Bh
com.gamesd.games.v1BDiamantesProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`));var Ke=d(btoa(`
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
DIRECTION_RIGHTBd
com.gamesd.games.v1B
G2048ProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`)),$u=b(Ke,0);var A=d(btoa(`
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
OUTCOME_REASON_REFUTED	Bg
com.gamesd.games.v1B\rPositionProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[Ye,cn,Ke]),qu=b(A,0),Zu=b(A,1);var ce=d("Ch9nb29nbGUvcHJvdG9idWYvdGltZXN0YW1wLnByb3RvEg9nb29nbGUucHJvdG9idWYiKwoJVGltZXN0YW1wEg8KB3NlY29uZHMYASABKAMSDQoFbmFub3MYAiABKAVChQEKE2NvbS5nb29nbGUucHJvdG9idWZCDlRpbWVzdGFtcFByb3RvUAFaMmdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3RpbWVzdGFtcHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM");var O=d("Ch5nb29nbGUvcHJvdG9idWYvZHVyYXRpb24ucHJvdG8SD2dvb2dsZS5wcm90b2J1ZiIqCghEdXJhdGlvbhIPCgdzZWNvbmRzGAEgASgDEg0KBW5hbm9zGAIgASgFQoMBChNjb20uZ29vZ2xlLnByb3RvYnVmQg1EdXJhdGlvblByb3RvUAFaMWdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2R1cmF0aW9ucGL4AQGiAgNHUEKqAh5Hb29nbGUuUHJvdG9idWYuV2VsbEtub3duVHlwZXNiBnByb3RvMw"),ua=b(O,0);var ln=d(btoa(`
games/v1/turn.proto\bgames.v1"<
Turn'
time (\v2.google.protobuf.Duration\v
log (	Bc
com.gamesd.games.v1B	TurnProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[O]);var $e=d(btoa(`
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
\v_reply_gain"^
ChooseMoveRequest\f
game (	
\bposition (	\r
level (	
seed (H\0B\x07
_seed"2
ChooseMoveResponse
move (\v2.games.v1.Move"k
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
turn\b (\v2.games.v1.Turn"
RunArenaRequest\f
game (	
levels (	\r
games (&
\x07options (\v2.games.v1.GameOptions
seed (H\0B\x07
_seed"X
RunArenaResponse
played (\r
total (%
	standings (\v2.games.v1.Standing"¿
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
MISTAKE_CHANGED_VERDICT2Á
AnalysisServiceL

ChooseMove\x1B.games.v1.ChooseMoveRequest.games.v1.ChooseMoveResponse"C
\x07Analyze.games.v1.AnalyzeRequest.games.v1.AnalyzeResponse"Q
\vReviewMatch.games.v1.ReviewMatchRequest.games.v1.ReviewMatchResponse"0H
\bRunArena.games.v1.RunArenaRequest.games.v1.RunArenaResponse"0Bn
com.gamesd.games.v1BAnalysisServiceProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[A,ln,O]);var fa=mn($e,0);var We=d(btoa(`
games/v1/match.proto\bgames.v1"É\x07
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
\x07allowed! (2.games.v1.Permission"'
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
level (	"à
Action
move (\v2.games.v1.MoveH\0"
resign (\v2.games.v1.ResignH\0
undo (\v2.games.v1.UndoH\0)

offer_draw (\v2.games.v1.OfferDrawH\0$
\x07abandon (\v2.games.v1.AbandonH\0
expected_sequence
 (B
kind"\b
Resign"
Undo"\v
	OfferDraw"	
\x07Abandon"Í

MatchEvent
\bsequence ((
time (\v2.google.protobuf.Timestamp$
\x07created (\v2.games.v1.CreatedH\0"
joined (\v2.games.v1.JoinedH\0 
moved (\v2.games.v1.MovedH\0"
undone (\v2.games.v1.UndoneH\0-
\fdraw_offered\x07 (\v2.games.v1.DrawOfferedH\0 
ended\b (\v2.games.v1.EndedH\0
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
seat ("+
Ended"
\x07outcome (\v2.games.v1.Outcome*¹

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
PERMISSION_CONTINUE\f*q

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
SEAT_KIND_PROGRAMBd
com.gamesd.games.v1B
MatchProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[A,O,ce]);var Ea=b(We,2);var Sa=d(btoa(`
games/v1/contest.proto\bgames.v1"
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
judged (\b"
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
absent\r (\b\f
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
WITHDRAWAL_NOT_STARTEDBf
com.gamesd.games.v1B\fContestProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`),[$e,We,A,O,ce]);var Ra=d(btoa(`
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
ERROR_REASON_STORE_UNAVAILABLE#Be
com.gamesd.games.v1B\vErrorsProtoPZ4github.com/gamesd/gamesd/gen/games/v1;gamesv1ª\bGames.V1bproto3`)),ct=(c=>(c[c.UNSPECIFIED=0]="UNSPECIFIED",c[c.INVALID_REQUEST=1]="INVALID_REQUEST",c[c.UNKNOWN_GAME=2]="UNKNOWN_GAME",c[c.UNKNOWN_LEVEL=3]="UNKNOWN_LEVEL",c[c.INVALID_OPTION=4]="INVALID_OPTION",c[c.INVALID_POSITION=5]="INVALID_POSITION",c[c.ILLEGAL_MOVE=6]="ILLEGAL_MOVE",c[c.UNKNOWN_MATCH=7]="UNKNOWN_MATCH",c[c.NOT_SEATED=8]="NOT_SEATED",c[c.NO_OPEN_SEAT=9]="NO_OPEN_SEAT",c[c.MATCH_WAITING=10]="MATCH_WAITING",c[c.NOT_YOUR_TURN=11]="NOT_YOUR_TURN",c[c.STALE_SEQUENCE=12]="STALE_SEQUENCE",c[c.MATCH_OVER=13]="MATCH_OVER",c[c.NOT_ALLOWED=14]="NOT_ALLOWED",c[c.NO_SAVE=15]="NO_SAVE",c[c.INVALID_RECORD=16]="INVALID_RECORD",c[c.INVALID_NAME=17]="INVALID_NAME",c[c.NAME_TAKEN=18]="NAME_TAKEN",c[c.UNKNOWN_PLAYER=19]="UNKNOWN_PLAYER",c[c.INVALID_TOKEN=20]="INVALID_TOKEN",c[c.INVITE_REQUIRED=21]="INVITE_REQUIRED",c[c.LIMIT_EXCEEDED=22]="LIMIT_EXCEEDED",c[c.SERVER_STOPPING=23]="SERVER_STOPPING",c[c.STORE_FAILED=24]="STORE_FAILED",c[c.STORE_DAMAGED=25]="STORE_DAMAGED",c[c.INTERNAL=26]="INTERNAL",c[c.NOT_CONNECTED=27]="NOT_CONNECTED",c[c.BANNED=28]="BANNED",c[c.ANALYSIS_OFF=29]="ANALYSIS_OFF",c[c.UNKNOWN_CONTEST=30]="UNKNOWN_CONTEST",c[c.NOT_ORGANISER=31]="NOT_ORGANISER",c[c.CONTEST_CLOSED=32]="CONTEST_CLOSED",c[c.TOO_FEW_ENTRANTS=33]="TOO_FEW_ENTRANTS",c[c.MATCH_HIDDEN=34]="MATCH_HIDDEN",c[c.STORE_UNAVAILABLE=35]="STORE_UNAVAILABLE",c))(ct||{});export{r as a,f as b,Nt as c,S as d,oe as e,xe as f,N as g,h0 as h,te as i,me as j,N0 as k,Ct as l,j0 as m,st as n,sn as o,rt as p,d as q,ce as r,O as s,ua as t,mn as u,Bu as v,$u as w,A as x,qu as y,Zu as z,ln as A,fa as B,We as C,Ea as D,Sa as E,Ra as F,ct as G};
