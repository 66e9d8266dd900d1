/* Generated from clients/web. Holds Preact (MIT), Connect and Fluent (Apache-2.0), and protobuf-es (Apache-2.0, BSD-3-Clause). */
var O,pl,cg,Gt,Js,qo,gl,Ho,fl,Hs,Ks,hl,Dn=Symbol.for("pv"),er={},tr=[],ug=/^m(i|n|o|s|text|space)$/,bl=Array.isArray,yl=tr.slice,Ut=Object.assign;function Yt(e){e&&e.parentNode&&e.remove()}function Qo(e,t,n,o,r){var a={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Dn,__v:r||++pl,__i:-1,__u:0};return!r&&O.vnode&&O.vnode(a),a}function N(e){return e.children}function jo(e,t){this.props=e,this.context=t,this.__g=0}function Ot(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Ot(e.__,e.__i+1)}function Ps(e){(8&e.__g||(e.__g|=8,Gt.push(e),qo++))&&Js==O.debounceRendering||((Js=O.debounceRendering)||queueMicrotask)(vl)}function vl(){try{for(var e,t,n,o,r,a,i,c=1;Gt.length;)if(O.__k&&O.__k(),Gt.length>c&&Gt.sort(gl),e=Gt.shift(),c=Gt.length,e&&8&e.__g&&(r=e.__P)&&(o=(t=e.__v).__e,a=[],i=[],(n=Ut({constructor:Dn},t)).__v=t.__v+1,O.vnode&&O.vnode(n),Qs(r,n,t,e.__n,r.namespaceURI,32&t.__u?[o]:null,a,o||Ot(t),32&t.__u,i),n.__v=t.__v,n.__.__k[n.__i]=n,El(a,n,i),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(u){return u&&(n.__e=u.__e)})}finally{(qo=Gt.length)&&(Js||queueMicrotask)(vl)}}function Sl(e,t,n,o,r,a,i,c,u,d,m){var f,g,p,h,b,y,w,_=o.__k||tr;for(bl(t)||(t=[t]),u=dg(n,t,_,u,y=t.length),f=0;f<y;f++)(p=n.__k[f])!=null&&(g=~p.__i&&_[p.__i]||er,p.__i=f,w=Qs(e,p,g,r,a,i,c,u,d,m),h=p.__e,(g.ref!=p.ref||8&g.__u)&&(g.ref&&js(g.ref,null,p,g),p.ref&&m.push(p.ref,p.__c||h,p)),b=b||h,!(4&p.__u)||p.__v&&u&&u==g.__e&&typeof p.type=="function"?typeof p.type=="function"&&w!==void 0?u=w:h&&(u=h.nextSibling):u=wl(p,u,e,!g.__v),g.__&&(g.__=g.__e=null),p.__u&=-21);return n.__e=b,u}function dg(e,t,n,o,r){var a,i,c,u,d,m,f,g,p,h=n.length,b=h,y=0,w=0,_=e.__k=Array(r);for(a=0;a<r;a++)(i=t[a])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=_[a]=Qo(null,i):bl(i)?i=_[a]=Qo(N,{children:i}):i.constructor===Dn&&i.__b?i=_[a]=Qo(i.type,i.props,i.key,i.ref,i.__v):_[a]=i,u=a+y,i.__=e,i.__b=e.__b+1,c=null,~(d=i.__i=mg(i,n,u,b))&&(b--,(c=n[d])&&(c.__u|=2)),c&&c.__v?(i.__u|=16,d==u-1?y--:d==u+1?y++:d!=u&&(d>u?y--:y++,w=1)):(~d||(r>h?y--:r<h&&y++),typeof i.type!="function"&&(i.__u|=4))):_[a]=null;if(w){for(m=[],f=[],a=0;a<r;a++)if((i=_[a])&&16&i.__u){for(y=0,g=m.length;y<g;)m[p=y+g>>1]<i.__i?y=p+1:g=p;m[y]=i.__i,f[a]=y+1}for(y=m.length;a--;)f[a]&&(f[a]==y?y--:_[a].__u|=4)}if(b)for(a=0;a<h;a++)!(c=n[a])||2&c.__u||(c.__e==o&&(o=Ot(c)),zs(c,c));return o}function wl(e,t,n,o){var r,a,i,c,u;if(typeof e.type=="function"){if(e.props.__P)return t;if(r=e.__k)for(a=0;a<r.length;a++)(i=r[a])&&(i.__=e,t=wl(i,t,n,!1));return t}for(t&&!t.parentNode&&(t=Ot(e))&&!t.parentNode&&(t=null),c=e.__e,u=t;u&&u.nodeType==8;)u=u.nextSibling;for(c!=u&&(!o&&n.moveBefore&&c.parentNode?n.moveBefore(c,t):n.insertBefore(c,t||null)),t=c;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function mg(e,t,n,o){var r,a=e.key,i=e.type,c=t[n],u=c&&!(2&c.__u);if(c===null&&a==null||u&&a==c.key&&i==c.type)return n;if(o>(u?1:0)){for(r=n-1;r>=0;r--)if((c=t[r])&&!(2&c.__u)&&a==c.key&&i==c.type)return r;for(r=n+1;r<t.length;r++)if((c=t[r])&&!(2&c.__u)&&a==c.key&&i==c.type)return r}return-1}function ml(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Po(e,t,n,o,r){var a,i;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||ml(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||ml(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(i=Ks[t]||(Ks[t]=pg(t)),(e.__a||(e.__a={}))[t]=Hs,a=t!=(t=t.replace(fl,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,i,a):e.removeEventListener(t,i,a));else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function pg(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Ho]==null)t[Ho]=Hs++;else if(t[Ho]<this.__a[e])return;return n(O.event?O.event(t):t)}}}function Qs(e,t,n,o,r,a,i,c,u,d){var m,f,g,p,h,b,y,w,_,S,A,U,J,Q,se,E,R,$,we=t.type;if(t.constructor!==Dn)return null;128&n.__u&&(u=32&n.__u,m=n.__c.__z)&&(t.__u|=u,f=a=[],m.nodeType==8?c=zo(m,a):a.push(m),c=a[0]||c),(m=O.__b)&&m(t);e:if(typeof we=="function"){g=i.length;try{if(w=t.props,_=(m=we.prototype)&&m.render,S=(m=we.contextType)&&o[m.__c],A=m?S?S.props.value:m.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(_?t.__c=p=new we(w,A):(t.__c=p=new jo(w,A),p.constructor=we,p.render=fg),S&&S.sub(p),p.state||(p.state={}),p.__n=o,p.__g|=8,p.__h=[],p.__k=[]),_&&(p.__s||(p.__s=p.state),we.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=Ut({},p.__s)),Ut(p.__s,we.getDerivedStateFromProps(w,p.__s)))),h=p.props,b=p.state,p.__v=t,n.__c){if(w!==h&&_&&!we.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(w,A),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(w,p.__s,A)===!1){t.__v!=n.__v&&(p.props=w,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(fe){fe&&(fe.__=t)}),tr.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&i.push(p),c=Ot(n);break e}p.componentWillUpdate&&p.componentWillUpdate(w,p.__s,A),_&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(h,b,y)})}else _&&!we.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),_&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=A,p.props=w,p.__P=e,p.__g&=-5,U=O.__r,J=_?1:25;do p.__g&=-9,U&&U(t),m=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--J);_&&(tr.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=Ut({},o,p.getChildContext())),_&&n.__c&&p.getSnapshotBeforeUpdate&&(y=p.getSnapshotBeforeUpdate(h,b)),Q=m&&m.type===N&&m.key==null?m.props.children:m,w.__P&&(m=c,r=(e=w.__P).namespaceURI,u=a=null,n.props&&n.props.__P!=e&&(n.__k.some(function(fe){fe&&zs(fe,fe)}),n.__k=null),c=n.__k&&Ot(n,0)),c=Sl(e,Q,t,n,o,r,a,i,c,u,d),w.__P&&(t.__e=null,c=m),t.__u&=-161,f&&f.some(Yt),p.__h.length&&i.push(p),1&p.__g&&(p.__g&=-4)}catch(fe){if(i.length=g,t.__v=null,u||a)if(fe&&fe.then){if(t.__u|=128|u,a){for(~(R=a.indexOf(c||void 0))||(R=a.length);($=a[R-1])&&$.nodeType==8;)R--;for(;R<a.length;R++)if($=a[R])if(a[R]=null,se){if($==E)break}else{if($.nodeType!=8)break;$.data.startsWith("$s")&&(E=zo(se=$))}}if(!se){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;se=c}(m=zo(se=t.__c.__z||(t.__c.__z=se)))?(t.__e=se,c=m):t.__e=c,c=c&&c.nextSibling}else a&&a.some(Yt);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(Re){Re&&(Re.__=t)}),fe&&fe.then||_l(t),(m=n.__c)&&m.__v!=t&&((t.__c=m).__v=t),O.__e(fe,t,n)}}else c=t.__e=gg(n.__e,t,n,o,r,a,i,u,d,e);return(m=O.diffed)&&m(t),c}function zo(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function _l(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(_l))}function El(e,t,n){for(var o=0;o<n.length;)js(n[o++],n[o++],n[o++]);O.__c&&O.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(a){a.call(r)})}catch(a){O.__e(a,r.__v)}})}function gg(e,t,n,o,r,a,i,c,u,d){var m,f,g,p,h,b,y,w,_=n.props||er,S=t.props,A=t.type;if(A=="svg"?r="http://www.w3.org/2000/svg":A=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),a){for(m=0;m<a.length;m++)if((h=a[m])&&(A?h.localName==A:h.nodeType==3)){e=h,a[m]=null;break}}if(!e){if(w=d.ownerDocument||document,!A)return w.createTextNode(S);e=w.createElementNS(r,A,S.is?S:d),c&&(O.__m&&O.__m(t,a),c=!1),a=null}if(A){if(d=A=="template"&&e.content||e,a=A=="textarea"&&S.defaultValue!=null?null:a&&yl.call(d.childNodes),!c&&a)for(_={},m=0;m<e.attributes.length;m++)_[(h=e.attributes[m]).name]=h.value;for(m in _)h=_[m],m=="dangerouslySetInnerHTML"?g=h:m=="children"||m in S||m=="value"&&"defaultValue"in S||m=="checked"&&"defaultChecked"in S||Po(e,m,null,h,r);for(m in S)h=S[m],m=="children"?p=h:m=="dangerouslySetInnerHTML"?f=h:m=="value"?b=h:m=="checked"?y=h:c&&typeof h!="function"||_[m]===h||Po(e,m,h,_[m],r);f?(c||g&&(f.__html==g.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(g&&(e.textContent=""),(A=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&ug.test(A))&&(r="http://www.w3.org/1999/xhtml"),Sl(d,p,t,n,o,r,a,i,a?a[0]:n.__k&&Ot(n,0),c,u),a&&a.some(Yt)),c&&A!="textarea"||(m="value",A=="progress"&&b==null?e.removeAttribute(m):b==null||b===e[m]&&(A!="progress"||b)||Po(e,m,b,_[m],r),m="checked",y!=null&&y!=e[m]&&Po(e,m,y,_[m],r))}else _===S||c&&e.data==S||(e.data=S);return e}function js(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(r){O.__e(r,n)}}function zs(e,t,n){var o,r,a,i;if(O.unmount&&O.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||js(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(c){O.__e(c,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&zs(o[i],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(r=zo(o,a=[]))&&(o==e.__e&&a.some(Yt),Yt(r),Yt(o)),Yt(e.__e)),e.__e=e.__c=e.__=null}function fg(e,t,n){return this.constructor(e,n)}function Al(e,t){var n,o,r,a;O.__&&O.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=Qo(N,{children:[e]}),r=[],a=[],Qs(t,t.__k,o||er,er,t.namespaceURI,o?null:t.firstChild?yl.call(t.childNodes):null,r,o?o.__e:t.firstChild,n,a),El(r,t.__k,a),t.__k.props.children=null}function Rl(e){function t(n){var o,r;return this.getChildContext||(o=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(a){this.props.value!=a.value&&o.forEach(function(i){i.__g|=4,Ps(i)})},this.sub=function(a){o.add(a);var i=a.componentWillUnmount;a.componentWillUnmount=function(){o.delete(a),i&&i.call(a)}}),n.children}return t.__c="__cC"+hl++,t.__=e,t.Provider=(t.Consumer=function(n,o){return n.children(o)}).contextType=t,t}O={__e:function(e,t,n,o){for(var r,a,i;t=t.__;)if((r=t.__c)&&(t=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((i=(a=r.constructor)&&a.getDerivedStateFromError)&&r.setState(a.getDerivedStateFromError(e)),r.componentDidCatch&&(r.componentDidCatch(e,o||{}),i=1),i&&8&r.__g)return void(r.__g|=2)}catch(c){e=c}}throw qo=0,e}},pl=0,cg=function(e){return e!=null&&e.constructor===Dn},jo.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Ut({},this.state)),typeof e=="function"&&(e=e(Ut({},n),this.props)),e&&(Ut(n,e),this.__v&&(t&&this.__k.push(t),Ps(this)))},jo.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Ps(this))},jo.prototype.render=N,Gt=[],qo=0,gl=function(e,t){return e.__v.__b-t.__v.__b},Ho=Symbol(),fl=/(PointerCapture)$|Capture$/i,Hs=0,Ks={},hl=0;var Ml,Be,kl,qs=Object.is,nr=0,Bl=[],or=[],_e=O,Il=_e.__r,Vl=_e.diffed,xl=_e.__c,Cl=_e.unmount;function Kn(e){var t=Ml++;_e.__h&&_e.__h(Be,t,nr||e),nr=0;var n=Be.__H||(Be.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function k(e){return nr=1,hg(Ll,e)}function hg(e,t,n){var o,r=Kn(2);return r.t=e,r.__c||(r.__=[n?n(t):Ll(void 0,t),function(a){var i=(r.__N||r.__)[0],c=r.t(i,a);qs(i,c)||(r.__N=[c,r.__[1]],r.__c.setState({}))}],r.__c=Be,Be.__f||(Be.__f=!0,Be.shouldComponentUpdate=(o=Be.shouldComponentUpdate,function(a,i,c){var u=this.__H;if(!u)return!0;var d=!1,m=this.props!=a;if(u.__.some(function(g){g.__N&&(d=!0,qs(g.__[0],g.__N[0])||(m=!0))}),o){var f=o.call(this,a,i,c);return d?f||m:f}return!d||m}))),r.__}function F(e,t){var n=Kn(3);!_e.__s&&ta(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Be.__H.__h.push(n))}function _t(e,t){var n=Kn(4);!_e.__s&&ta(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Be.__h.push(n))}function re(e){return nr=5,Ee(function(){return{current:e}},[])}function Ee(e,t){var n=Kn(7);return ta(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Tl(e){var t=Be.context[e.__c],n=Kn(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(Be)),t.props.value):e.__}function Zl(e){for(var t,n=[],o=function(){try{Jn(t)}catch(r){e?_e.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=or.shift();)o();or=n}function bg(){var e;do for(Zl(1);e=Bl.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Jn),t.__h.some(ea),t.__h=[]}catch(n){t.__h=[],_e.__e(n,e.__v)}}while(or.length)}_e.__k=Zl,_e.__r=function(e){Il&&Il(e);var t=e.__c,n=t.__H;n&&(Be==t?t.__h=[]:(n.__h.some(Jn),n.__h.some(ea)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),Be=t,Ml=0},_e.diffed=function(e){Vl&&Vl(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Nl(Bl.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Be=null},_e.__c=function(e,t){t.some(function(n){try{n.__h.some(Jn),n.__h=n.__h.filter(function(o){return!o.__||ea(o)})}catch(o){n.__h=[function(){throw o}]}}),xl&&xl(e,t)},_e.unmount=function(e){Cl&&Cl(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}r.__P=n,Nl(or.push(r))}else Jn(r)}catch(a){t=a}}),o.__H=void 0,t&&_e.__e(t,o.__v))};var Gl=typeof requestAnimationFrame=="function";function yg(e){var t=function(){clearTimeout(n),Gl&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=Gl&&requestAnimationFrame(t)}function Nl(e){e!=1&&kl==_e.requestAnimationFrame||((kl=_e.requestAnimationFrame)||yg)(bg)}function Jn(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function ea(e){e.__c=e.__()}function ta(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!qs(n,e[o])})}function Ll(e,t){return typeof t=="function"?t(e):t}function vn(e){let t=vg(),n=e.length*3/4;e[e.length-2]=="="?n-=2:e[e.length-1]=="="&&(n-=1);let o=new Uint8Array(n),r=0,a=0,i,c=0;for(let u=0;u<e.length;u++){if(i=t[e.charCodeAt(u)],i===void 0)switch(e[u]){case"=":a=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(a){case 0:c=i,a=1;break;case 1:o[r++]=c<<2|(i&48)>>4,c=i,a=2;break;case 2:o[r++]=(c&15)<<4|(i&60)>>2,c=i,a=3;break;case 3:o[r++]=(c&3)<<6|i,a=0;break}}if(a==1)throw Error("invalid base64 string");return o.subarray(0,r)}function Pn(e,t="std"){let n=Fl(t),o=t=="std",r="",a=0,i,c=0;for(let u=0;u<e.length;u++)switch(i=e[u],a){case 0:r+=n[i>>2],c=(i&3)<<4,a=1;break;case 1:r+=n[c|i>>4],c=(i&15)<<2,a=2;break;case 2:r+=n[c|i>>6],r+=n[i&63],a=0;break}return a&&(r+=n[c],o&&(r+="=",a==1&&(r+="="))),r}var rr,Wl,yn;function Fl(e){return rr||(rr="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),Wl=rr.slice(0,-2).concat("-","_")),e=="url"?Wl:rr}function vg(){if(!yn){yn=[];let e=Fl("std");for(let t=0;t<e.length;t++)yn[e[t].charCodeAt(0)]=t;yn[45]=e.indexOf("+"),yn[95]=e.indexOf("/")}return yn}function Et(e){let t=!1,n=[];for(let o=0;o<e.length;o++){let r=e.charAt(o);switch(r){case"_":t=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":n.push(r),t=!1;break;default:t&&(t=!1,r=r.toUpperCase()),n.push(r);break}}return n.join("")}function sr(e){return e.replace(/[A-Z]/g,t=>"_"+t.toLowerCase())}var Sg=new Set(["constructor","toString","toJSON","valueOf"]);function Sn(e){return Sg.has(e)?e+"$":e}function $l(){let e=0,t=0;for(let o=0;o<28;o+=7){let r=this.buf[this.pos++];if(e|=(r&127)<<o,(r&128)==0)return this.assertBounds(),[e,t]}let n=this.buf[this.pos++];if(e|=(n&15)<<28,t=(n&112)>>4,(n&128)==0)return this.assertBounds(),[e,t];for(let o=3;o<=31;o+=7){let r=this.buf[this.pos++];if(t|=(r&127)<<o,(r&128)==0)return this.assertBounds(),[e,t]}throw new Error("invalid varint")}function ir(e,t,n){for(let a=0;a<28;a=a+7){let i=e>>>a,c=!(!(i>>>7)&&t==0),u=(c?i|128:i)&255;if(n.push(u),!c)return}let o=e>>>28&15|(t&7)<<4,r=t>>3!=0;if(n.push((r?o|128:o)&255),!!r){for(let a=3;a<31;a=a+7){let i=t>>>a,c=!!(i>>>7),u=(c?i|128:i)&255;if(n.push(u),!c)return}n.push(t>>>31&1)}}var ar=4294967296;function na(e){let t=e[0]==="-";t&&(e=e.slice(1));let n=1e6,o=0,r=0;function a(i,c){let u=Number(e.slice(i,c));r*=n,o=o*n+u,o>=ar&&(r=r+(o/ar|0),o=o%ar)}return a(-24,-18),a(-18,-12),a(-12,-6),a(-6),t?Ul(o,r):ra(o,r)}function Yl(e,t){let n=ra(e,t),o=n.hi&2147483648;o&&(n=Ul(n.lo,n.hi));let r=oa(n.lo,n.hi);return o?"-"+r:r}function oa(e,t){if({lo:e,hi:t}=wg(e,t),t<=2097151)return String(ar*t+e);let n=e&16777215,o=(e>>>24|t<<8)&16777215,r=t>>16&65535,a=n+o*6777216+r*6710656,i=o+r*8147497,c=r*2,u=1e7;return a>=u&&(i+=Math.floor(a/u),a%=u),i>=u&&(c+=Math.floor(i/u),i%=u),c.toString()+Xl(i)+Xl(a)}function wg(e,t){return{lo:e>>>0,hi:t>>>0}}function ra(e,t){return{lo:e|0,hi:t|0}}function Ul(e,t){return t=~t,e?e=~e+1:t+=1,ra(e,t)}var Xl=e=>{let t=String(e);return"0000000".slice(t.length)+t};function Hn(e,t){if(e>=0){for(;e>127;)t.push(e&127|128),e=e>>>7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e=e>>7;t.push(1)}}function Ol(){let e=this.buf[this.pos++],t=e&127;if((e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<7,(e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<14,(e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<21,(e&128)==0)return this.assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let n=5;(e&128)!==0&&n<10;n++)e=this.buf[this.pos++];if((e&128)!=0)throw new Error("invalid varint");return this.assertBounds(),t>>>0}var K=_g();function _g(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof e.getBigInt64=="function"&&typeof e.getBigUint64=="function"&&typeof e.setBigInt64=="function"&&typeof e.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let n=BigInt("-9223372036854775808"),o=BigInt("9223372036854775807"),r=BigInt("0"),a=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(i){let c=typeof i=="bigint"?i:BigInt(i);if(c>o||c<n)throw new Error(`invalid int64: ${i}`);return c},uParse(i){let c=typeof i=="bigint"?i:BigInt(i);if(c>a||c<r)throw new Error(`invalid uint64: ${i}`);return c},enc(i){return e.setBigInt64(0,this.parse(i),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(i){return e.setBigInt64(0,this.uParse(i),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(i,c){return e.setInt32(0,i,!0),e.setInt32(4,c,!0),e.getBigInt64(0,!0)},uDec(i,c){return e.setInt32(0,i,!0),e.setInt32(4,c,!0),e.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(n){return typeof n!="string"&&(n=n.toString()),Dl(n),n},uParse(n){return typeof n!="string"&&(n=n.toString()),Jl(n),n},enc(n){return typeof n!="string"&&(n=n.toString()),Dl(n),na(n)},uEnc(n){return typeof n!="string"&&(n=n.toString()),Jl(n),na(n)},dec(n,o){return Yl(n,o)},uDec(n,o){return oa(n,o)}}}function Dl(e){if(!/^-?[0-9]+$/.test(e))throw new Error("invalid int64: "+e)}function Jl(e){if(!/^[0-9]+$/.test(e))throw new Error("invalid uint64: "+e)}var v;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(v||(v={}));function tt(e,t){switch(e){case v.STRING:return"";case v.BOOL:return!1;case v.DOUBLE:case v.FLOAT:return 0;case v.INT64:case v.UINT64:case v.SFIXED64:case v.FIXED64:case v.SINT64:return t?"0":K.zero;case v.BYTES:return new Uint8Array(0);default:return 0}}function Kl(e,t){switch(e){case v.BOOL:return t===!1;case v.STRING:return t==="";case v.BYTES:return t instanceof Uint8Array&&!t.byteLength;case v.DOUBLE:case v.FLOAT:return Object.is(t,0);default:return t==0}}var Pl=2,nt=Symbol.for("reflect unsafe local");function lr(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(o=>o.localName===n)}function Hl(e,t){let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=Pl)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case"list":return e[n].length>0;case"map":return Object.keys(e[n]).length>0;case"scalar":return!Kl(t.scalar,e[n]);case"enum":return e[n]!==t.enum.values[0].number}throw new Error("message field with implicit presence")}function Dt(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function cr(e,t){if(t.oneof){let n=e[t.oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function ur(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.localName]=n}function Ql(e,t){let n=t.localName;if(t.oneof){let o=t.oneof.localName;e[o].case===n&&(e[o]={case:void 0})}else if(t.presence!=Pl)delete e[n];else switch(t.fieldKind){case"map":e[n]={};break;case"list":e[n]=[];break;case"enum":e[n]=t.enum.values[0].number;break;case"scalar":e[n]=tt(t.scalar,t.longAsString);break}}function Qn(e){for(let t of e.field)Dt(t,"jsonName")||(t.jsonName=Et(t.name));e.nestedType.forEach(Qn)}function jl(e,t){let n=e.values.find(o=>o.name===t);if(!n)throw new Error(`cannot parse ${e} default value: ${t}`);return n.number}function zl(e,t){switch(e){case v.STRING:return t;case v.BYTES:{let n=Eg(t);if(n===!1)throw new Error(`cannot parse ${v[e]} default value: ${t}`);return n}case v.INT64:case v.SFIXED64:case v.SINT64:return K.parse(t);case v.UINT64:case v.FIXED64:return K.uParse(t);case v.DOUBLE:case v.FLOAT:switch(t){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(t)}case v.BOOL:return t==="true";case v.INT32:case v.UINT32:case v.SINT32:case v.FIXED32:case v.SFIXED32:return parseInt(t,10)}}function Eg(e){let t=[],n={tail:e,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(o){if(this.tail.length>=o){let r=this.tail.substring(0,o);return this.tail=this.tail.substring(o),r}return!1}};for(;n.next();)switch(n.c){case"\\":if(n.next())switch(n.c){case"\\":t.push(n.c.charCodeAt(0));break;case"b":t.push(8);break;case"f":t.push(12);break;case"n":t.push(10);break;case"r":t.push(13);break;case"t":t.push(9);break;case"v":t.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let o=n.c,r=n.take(2);if(r===!1)return!1;let a=parseInt(o+r,8);if(Number.isNaN(a))return!1;t.push(a);break}case"x":{let o=n.c,r=n.take(2);if(r===!1)return!1;let a=parseInt(o+r,16);if(Number.isNaN(a))return!1;t.push(a);break}case"u":{let o=n.c,r=n.take(4);if(r===!1)return!1;let a=parseInt(o+r,16);if(Number.isNaN(a))return!1;let i=new Uint8Array(4);new DataView(i.buffer).setInt32(0,a,!0),t.push(i[0],i[1],i[2],i[3]);break}case"U":{let o=n.c,r=n.take(8);if(r===!1)return!1;let a=K.uEnc(o+r),i=new Uint8Array(8),c=new DataView(i.buffer);c.setInt32(0,a.lo,!0),c.setInt32(4,a.hi,!0),t.push(i[0],i[1],i[2],i[3],i[4],i[5],i[6],i[7]);break}}break;default:t.push(n.c.charCodeAt(0))}return new Uint8Array(t)}function*dr(e){switch(e.kind){case"file":for(let t of e.messages)yield t,yield*dr(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case"message":for(let t of e.nestedMessages)yield t,yield*dr(t);yield*e.nestedEnums,yield*e.nestedExtensions;break}}function mr(...e){let t=Ag();if(!e.length)return t;if("$typeName"in e[0]&&e[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let n of e[0].file)nc(n,t);return t}if("$typeName"in e[0]){let a=function(i){let c=[];for(let u of i.dependency){if(t.getFile(u)!=null||r.has(u))continue;let d=o(u);if(!d)throw new Error(`Unable to resolve ${u}, imported by ${i.name}`);"kind"in d?t.addFile(d,!1,!0):(r.add(d.name),c.push(d))}return c.concat(...c.map(a))},n=e[0],o=e[1],r=new Set;for(let i of[n,...a(n)].reverse())nc(i,t)}else for(let n of e)for(let o of n.files)t.addFile(o);return t}function Ag(){let e=new Map,t=new Map,n=new Map;return{kind:"registry",types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},addFile(o,r,a){if(n.set(o.proto.name,o),!r)for(let i of dr(o))this.add(i);if(a)for(let i of o.dependencies)this.addFile(i,r,a)},add(o){if(o.kind=="extension"){let r=t.get(o.extendee.typeName);r||t.set(o.extendee.typeName,r=new Map),r.set(o.number,o)}e.set(o.typeName,o)},get(o){return e.get(o)},getFile(o){return n.get(o)},getMessage(o){let r=e.get(o);return r?.kind=="message"?r:void 0},getEnum(o){let r=e.get(o);return r?.kind=="enum"?r:void 0},getExtension(o){let r=e.get(o);return r?.kind=="extension"?r:void 0},getExtensionFor(o,r){var a;return(a=t.get(o.typeName))===null||a===void 0?void 0:a.get(r)},getService(o){let r=e.get(o);return r?.kind=="service"?r:void 0}}}var Rg=998,kg=999,Ig=9999,Vg=9,zn=10,jn=11,xg=12,ql=14,ca=3,Cg=2,ec=1,Gg=0,sa=1,tc=2,Ng=3,Mg=1,Bg=2,Tg=1,Zg=2;var Lg=1001,rc={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2}};function nc(e,t){var n,o;let r={kind:"file",proto:e,deprecated:(o=(n=e.options)===null||n===void 0?void 0:n.deprecated)!==null&&o!==void 0?o:!1,edition:$g(e),name:e.name.replace(/\.proto$/,""),dependencies:Yg(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},a=new Map,i={get(c){return a.get(c)},add(c){var u;ot(((u=c.proto.options)===null||u===void 0?void 0:u.mapEntry)===!0),a.set(c.typeName,c)}};for(let c of e.enumType)sc(c,r,void 0,t);for(let c of e.messageType)ac(c,r,void 0,t,i);for(let c of e.service)Wg(c,r,t);aa(r,t);for(let c of a.values())ia(c,t,i);for(let c of r.messages)ia(c,t,i),aa(c,t);t.addFile(r,!0)}function aa(e,t){switch(e.kind){case"file":for(let n of e.proto.extension){let o=la(n,e,t);e.extensions.push(o),t.add(o)}break;case"message":for(let n of e.proto.extension){let o=la(n,e,t);e.nestedExtensions.push(o),t.add(o)}for(let n of e.nestedMessages)aa(n,t);break}}function ia(e,t,n){let o=e.proto.oneofDecl.map(a=>Xg(a,e)),r=new Set;for(let a of e.proto.field){let i=Dg(a,o),c=la(a,e,t,i,n);e.fields.push(c),e.field[c.localName]=c,i===void 0?e.members.push(c):(i.fields.push(c),r.has(i)||(r.add(i),e.members.push(i)))}for(let a of o.filter(i=>r.has(i)))e.oneofs.push(a);for(let a of e.nestedMessages)ia(a,t,n)}function sc(e,t,n,o){var r,a,i,c,u;let d=Ug(e.name,e.value),m={kind:"enum",proto:e,deprecated:(a=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&a!==void 0?a:!1,file:t,parent:n,open:!0,name:e.name,typeName:pr(e,n,t),value:{},values:[],sharedPrefix:d,toString(){return`enum ${this.typeName}`}};m.open=Hg(m),o.add(m);for(let f of e.value){let g=f.name;m.values.push(m.value[f.number]={kind:"enum_value",proto:f,deprecated:(c=(i=f.options)===null||i===void 0?void 0:i.deprecated)!==null&&c!==void 0?c:!1,parent:m,name:g,localName:Sn(d==null?g:g.substring(d.length)),number:f.number,toString(){return`enum value ${m.typeName}.${g}`}})}((u=n?.nestedEnums)!==null&&u!==void 0?u:t.enums).push(m)}function ac(e,t,n,o,r){var a,i,c,u;let d={kind:"message",proto:e,deprecated:(i=(a=e.options)===null||a===void 0?void 0:a.deprecated)!==null&&i!==void 0?i:!1,file:t,parent:n,name:e.name,typeName:pr(e,n,t),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((c=e.options)===null||c===void 0?void 0:c.mapEntry)===!0?r.add(d):(((u=n?.nestedMessages)!==null&&u!==void 0?u:t.messages).push(d),o.add(d));for(let m of e.enumType)sc(m,t,d,o);for(let m of e.nestedType)ac(m,t,d,o,r)}function Wg(e,t,n){var o,r;let a={kind:"service",proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:!1,file:t,name:e.name,typeName:pr(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(a),n.add(a);for(let i of e.method){let c=Fg(i,a,n);a.methods.push(c),a.method[c.localName]=c}}function Fg(e,t,n){var o,r,a,i;let c;e.clientStreaming&&e.serverStreaming?c="bidi_streaming":e.clientStreaming?c="client_streaming":e.serverStreaming?c="server_streaming":c="unary";let u=n.getMessage(At(e.inputType)),d=n.getMessage(At(e.outputType));ot(u,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),ot(d,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let m=e.name;return{kind:"rpc",proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:!1,parent:t,name:m,localName:Sn(m.length?Sn(m[0].toLowerCase()+m.substring(1)):m),methodKind:c,input:u,output:d,idempotency:(i=(a=e.options)===null||a===void 0?void 0:a.idempotencyLevel)!==null&&i!==void 0?i:Gg,toString(){return`rpc ${t.typeName}.${m}`}}}function Xg(e,t){return{kind:"oneof",proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:Sn(Et(e.name)),toString(){return`oneof ${t.typeName}.${this.name}`}}}function la(e,t,n,o,r){var a,i,c;let u=r===void 0,d={kind:"field",proto:e,deprecated:(i=(a=e.options)===null||a===void 0?void 0:a.deprecated)!==null&&i!==void 0?i:!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:Jg(e,o,u,t),utf8Validation:Qg(e,t),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0};if(u){let p=t.kind=="file"?t:t.file,h=t.kind=="file"?void 0:t,b=pr(e,h,p);d.kind="extension",d.file=p,d.parent=h,d.oneof=void 0,d.typeName=b,d.jsonName=`[${b}]`,d.toString=()=>`extension ${b}`;let y=n.getMessage(At(e.extendee));ot(y,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),d.extendee=y}else{let p=t;ot(p.kind=="message"),d.parent=p,d.oneof=o,d.localName=o?Et(e.name):Sn(Et(e.name)),d.jsonName=e.jsonName,d.toString=()=>`field ${p.typeName}.${e.name}`}let m=e.label,f=e.type,g=(c=e.options)===null||c===void 0?void 0:c.jstype;if(m===ca){let p=f==jn?r?.get(At(e.typeName)):void 0;if(p){d.fieldKind="map";let{key:h,value:b}=Pg(p);return d.mapKey=h.scalar,d.mapKind=b.fieldKind,d.message=b.message,d.delimitedEncoding=!1,d.enum=b.enum,d.scalar=b.scalar,d}switch(d.fieldKind="list",f){case jn:case zn:d.listKind="message",d.message=n.getMessage(At(e.typeName)),ot(d.message),d.delimitedEncoding=oc(e,t);break;case ql:d.listKind="enum",d.enum=n.getEnum(At(e.typeName)),ot(d.enum);break;default:d.listKind="scalar",d.scalar=f,d.longAsString=g==ec;break}return d.packed=Kg(e,t),d}switch(f){case jn:case zn:d.fieldKind="message",d.message=n.getMessage(At(e.typeName)),ot(d.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),d.delimitedEncoding=oc(e,t),d.getDefaultValue=()=>{};break;case ql:{let p=n.getEnum(At(e.typeName));ot(p!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),d.fieldKind="enum",d.enum=n.getEnum(At(e.typeName)),d.getDefaultValue=()=>Dt(e,"defaultValue")?jl(p,e.defaultValue):void 0;break}default:{d.fieldKind="scalar",d.scalar=f,d.longAsString=g==ec,d.getDefaultValue=()=>Dt(e,"defaultValue")?zl(f,e.defaultValue):void 0;break}}return d}function $g(e){switch(e.syntax){case"":case"proto2":return Rg;case"proto3":return kg;case"editions":if(e.edition===Ig)return Lg;if(e.edition in rc)return e.edition;throw new Error(`${e.name}: unsupported edition`);default:throw new Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function Yg(e,t){return e.dependency.map(n=>{let o=t.getFile(n);if(!o)throw new Error(`Cannot find ${n}, imported by ${e.name}`);return o})}function Ug(e,t){let n=Og(e)+"_";for(let o of t){if(!o.name.toLowerCase().startsWith(n))return;let r=o.name.substring(n.length);if(r.length==0||/^\d/.test(r))return}return n}function Og(e){return(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,t=>"_"+t)).toLowerCase()}function pr(e,t,n){let o;return t?o=`${t.typeName}.${e.name}`:n.proto.package.length>0?o=`${n.proto.package}.${e.name}`:o=`${e.name}`,o}function At(e){return e.startsWith(".")?e.substring(1):e}function Dg(e,t){if(!Dt(e,"oneofIndex")||e.proto3Optional)return;let n=t[e.oneofIndex];return ot(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),n}function Jg(e,t,n,o){if(e.label==Cg)return Ng;if(e.label==ca)return tc;if(t||e.proto3Optional||n)return sa;let r=Jt("fieldPresence",{proto:e,parent:o});return r==tc&&(e.type==jn||e.type==zn)?sa:r}function Kg(e,t){if(e.label!=ca)return!1;switch(e.type){case Vg:case xg:case zn:case jn:return!1}let n=e.options;return n&&Dt(n,"packed")?n.packed:Mg==Jt("repeatedFieldEncoding",{proto:e,parent:t})}function Pg(e){let t=e.fields.find(o=>o.number===1),n=e.fields.find(o=>o.number===2);return ot(t&&t.fieldKind=="scalar"&&t.scalar!=v.BYTES&&t.scalar!=v.FLOAT&&t.scalar!=v.DOUBLE&&n&&n.fieldKind!="list"&&n.fieldKind!="map"),{key:t,value:n}}function Hg(e){var t;return Tg==Jt("enumType",{proto:e.proto,parent:(t=e.parent)!==null&&t!==void 0?t:e.file})}function oc(e,t){return e.type==zn?!0:Bg==Jt("messageEncoding",{proto:e,parent:t})}function Qg(e,t){return Zg==Jt("utf8Validation",{proto:e,parent:t})}function Jt(e,t){var n,o;let r=(n=t.proto.options)===null||n===void 0?void 0:n.features;if(r){let a=r[e];if(a!=0)return a}if("kind"in t){if(t.kind=="message")return Jt(e,(o=t.parent)!==null&&o!==void 0?o:t.file);let a=rc[t.edition];if(!a)throw new Error(`feature default for edition ${t.edition} not found`);return a[e]}return Jt(e,t.parent)}function ot(e,t){if(!e)throw new Error(t)}function ic(e){let t=jg(e);return t.messageType.forEach(Qn),mr(t,()=>{}).getFile(t.name)}function jg(e){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(lc),enumType:e.enumType.map(cc)}))}function lc(e){var t,n,o,r,a,i,c,u;return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.DescriptorProto",name:e.name,field:(n=(t=e.field)===null||t===void 0?void 0:t.map(zg))!==null&&n!==void 0?n:[],extension:[],nestedType:(r=(o=e.nestedType)===null||o===void 0?void 0:o.map(lc))!==null&&r!==void 0?r:[],enumType:(i=(a=e.enumType)===null||a===void 0?void 0:a.map(cc))!==null&&i!==void 0?i:[],extensionRange:(u=(c=e.extensionRange)===null||c===void 0?void 0:c.map(m=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},m)))!==null&&u!==void 0?u:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function zg(e){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},e),{options:e.options?qg(e.options):void 0}))}function qg(e){var t,n,o;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},e),{targets:(t=e.targets)!==null&&t!==void 0?t:[],editionDefaults:(o=(n=e.editionDefaults)===null||n===void 0?void 0:n.map(a=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},a)))!==null&&o!==void 0?o:[],uninterpretedOption:[]}))}function cc(e){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:e.name,reservedName:[],reservedRange:[],value:e.value.map(n=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},n))})}function Z(e,t,...n){return n.reduce((o,r)=>o.nestedMessages[r],e.messages[t])}var ef=ic({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"syntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,type:9,label:3},{name:"visibility",number:11,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptions",field:[{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protobuf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verification",number:3,type:14,label:1,typeName:".google.protobuf.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reserved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATION",number:0},{name:"UNVERIFIED",number:1}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3},{name:"visibility",number:6,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptions"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:".google.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_files",number:10,type:8,label:1,defaultValue:"false",options:{}},{name:"java_generate_equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"java_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.OptimizeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"java_generic_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true"},{name:"objc_class_prefix",number:36,type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false",options:{deprecated:!0}},{name:"debug_redact",number:16,type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetType"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOptions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],nestedType:[{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"FeatureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"deprecation_warning",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"removal_error",number:5,type:9,label:1}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_PIECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"RETENTION_UNKNOWN",number:0},{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TARGET_TYPE_METHOD",number:9}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"EnumOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,label:3,typeName:".google.protobuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregate_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,label:2},{name:"is_extension",number:2,type:8,label:2}]}]},{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repeated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validation",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_format",number:6,type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFFORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},{value:"STYLE2024",edition:1001}]}},{name:"default_symbol_visibility",number:8,type:14,label:1,typeName:".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility",options:{retention:2,targets:[1],editionDefaults:[{value:"EXPORT_ALL",edition:900},{value:"EXPORT_TOP_LEVEL",edition:1001}]}}],nestedType:[{name:"VisibilityFeature",enumType:[{name:"DefaultSymbolVisibility",value:[{name:"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",number:0},{name:"EXPORT_ALL",number:1},{name:"EXPORT_TOP_LEVEL",number:2},{name:"LOCAL_ALL",number:3},{name:"STRICT",number:4}]}]}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},{name:"ALLOW",number:1},{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",number:1},{name:"STYLE_LEGACY",number:2}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault"},{name:"minimum_edition",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInfo",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comments",number:3,type:9,label:1},{name:"trailing_comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedCodeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_UNSTABLE",number:9999},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},{name:"EDITION_MAX",number:2147483647}]},{name:"SymbolVisibility",value:[{name:"VISIBILITY_UNSET",number:0},{name:"VISIBILITY_LOCAL",number:1},{name:"VISIBILITY_EXPORT",number:2}]}]});var xc=Z(ef,1);var uc;(function(e){e[e.DECLARATION=0]="DECLARATION",e[e.UNVERIFIED=1]="UNVERIFIED"})(uc||(uc={}));var dc;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.GROUP=10]="GROUP",e[e.MESSAGE=11]="MESSAGE",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.ENUM=14]="ENUM",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(dc||(dc={}));var mc;(function(e){e[e.OPTIONAL=1]="OPTIONAL",e[e.REPEATED=3]="REPEATED",e[e.REQUIRED=2]="REQUIRED"})(mc||(mc={}));var pc;(function(e){e[e.SPEED=1]="SPEED",e[e.CODE_SIZE=2]="CODE_SIZE",e[e.LITE_RUNTIME=3]="LITE_RUNTIME"})(pc||(pc={}));var gc;(function(e){e[e.STRING=0]="STRING",e[e.CORD=1]="CORD",e[e.STRING_PIECE=2]="STRING_PIECE"})(gc||(gc={}));var fc;(function(e){e[e.JS_NORMAL=0]="JS_NORMAL",e[e.JS_STRING=1]="JS_STRING",e[e.JS_NUMBER=2]="JS_NUMBER"})(fc||(fc={}));var hc;(function(e){e[e.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",e[e.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",e[e.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(hc||(hc={}));var bc;(function(e){e[e.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",e[e.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",e[e.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",e[e.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",e[e.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",e[e.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",e[e.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",e[e.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",e[e.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",e[e.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(bc||(bc={}));var gr;(function(e){e[e.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",e[e.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",e[e.IDEMPOTENT=2]="IDEMPOTENT"})(gr||(gr={}));var yc;(function(e){e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",e[e.EXPORT_ALL=1]="EXPORT_ALL",e[e.EXPORT_TOP_LEVEL=2]="EXPORT_TOP_LEVEL",e[e.LOCAL_ALL=3]="LOCAL_ALL",e[e.STRICT=4]="STRICT"})(yc||(yc={}));var vc;(function(e){e[e.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",e[e.EXPLICIT=1]="EXPLICIT",e[e.IMPLICIT=2]="IMPLICIT",e[e.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})(vc||(vc={}));var Sc;(function(e){e[e.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",e[e.OPEN=1]="OPEN",e[e.CLOSED=2]="CLOSED"})(Sc||(Sc={}));var wc;(function(e){e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",e[e.PACKED=1]="PACKED",e[e.EXPANDED=2]="EXPANDED"})(wc||(wc={}));var _c;(function(e){e[e.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",e[e.VERIFY=2]="VERIFY",e[e.NONE=3]="NONE"})(_c||(_c={}));var Ec;(function(e){e[e.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",e[e.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",e[e.DELIMITED=2]="DELIMITED"})(Ec||(Ec={}));var Ac;(function(e){e[e.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",e[e.ALLOW=1]="ALLOW",e[e.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(Ac||(Ac={}));var Rc;(function(e){e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",e[e.STYLE2024=1]="STYLE2024",e[e.STYLE_LEGACY=2]="STYLE_LEGACY"})(Rc||(Rc={}));var kc;(function(e){e[e.NONE=0]="NONE",e[e.SET=1]="SET",e[e.ALIAS=2]="ALIAS"})(kc||(kc={}));var Ic;(function(e){e[e.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",e[e.EDITION_LEGACY=900]="EDITION_LEGACY",e[e.EDITION_PROTO2=998]="EDITION_PROTO2",e[e.EDITION_PROTO3=999]="EDITION_PROTO3",e[e.EDITION_2023=1e3]="EDITION_2023",e[e.EDITION_2024=1001]="EDITION_2024",e[e.EDITION_UNSTABLE=9999]="EDITION_UNSTABLE",e[e.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",e[e.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",e[e.EDITION_99997_TEST_ONLY=99997]="EDITION_99997_TEST_ONLY",e[e.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",e[e.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",e[e.EDITION_MAX=2147483647]="EDITION_MAX"})(Ic||(Ic={}));var Vc;(function(e){e[e.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",e[e.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",e[e.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(Vc||(Vc={}));function qn(e,t){return e!==null&&typeof e=="object"&&"$typeName"in e&&typeof e.$typeName=="string"?t===void 0?!0:t.typeName===e.$typeName:!1}var tf=["FieldValueInvalidError","FieldListRangeError","ForeignFieldError"],he=class extends Error{constructor(t,n,o="FieldValueInvalidError"){super(n),this.name=o,this.field=()=>t}};function Cc(e){return e instanceof Error&&tf.includes(e.name)&&"field"in e&&typeof e.field=="function"}function mt(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)}function eo(e,t){var n,o,r,a;if(mt(e)&&nt in e&&"add"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let i=t,c=e.field();return i.listKind==c.listKind&&i.scalar===c.scalar&&((n=i.message)===null||n===void 0?void 0:n.typeName)===((o=c.message)===null||o===void 0?void 0:o.typeName)&&((r=i.enum)===null||r===void 0?void 0:r.typeName)===((a=c.enum)===null||a===void 0?void 0:a.typeName)}return!0}return!1}function to(e,t){var n,o,r,a;if(mt(e)&&nt in e&&"has"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let i=t,c=e.field();return i.mapKey===c.mapKey&&i.mapKind==c.mapKind&&i.scalar===c.scalar&&((n=i.message)===null||n===void 0?void 0:n.typeName)===((o=c.message)===null||o===void 0?void 0:o.typeName)&&((r=i.enum)===null||r===void 0?void 0:r.typeName)===((a=c.enum)===null||a===void 0?void 0:a.typeName)}return!0}return!1}function no(e,t){return mt(e)&&nt in e&&"desc"in e&&mt(e.desc)&&e.desc.kind==="message"&&(t===void 0||e.desc.typeName==t.typeName)}var ua=Symbol.for("@bufbuild/protobuf/text-encoding");function oo(){if(globalThis[ua]==null){let e=new globalThis.TextEncoder,t=new globalThis.TextDecoder,n;globalThis[ua]={encodeUtf8(o){return e.encode(o)},decodeUtf8(o,r){return r?(n===void 0&&(n=new globalThis.TextDecoder("utf-8",{fatal:!0})),n.decode(o)):t.decode(o)},checkUtf8(o){try{return encodeURIComponent(o),!0}catch{return!1}}}}return globalThis[ua]}var z;(function(e){e[e.Varint=0]="Varint",e[e.Bit64=1]="Bit64",e[e.LengthDelimited=2]="LengthDelimited",e[e.StartGroup=3]="StartGroup",e[e.EndGroup=4]="EndGroup",e[e.Bit32=5]="Bit32"})(z||(z={}));var ma=34028234663852886e22,pa=-34028234663852886e22,ga=4294967295,fa=2147483647,ha=-2147483648,Rt=class{constructor(t=oo().encodeUtf8){this.encodeUtf8=t,this.stack=[],this.chunks=[],this.buf=[]}finish(){this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]);let t=0;for(let r=0;r<this.chunks.length;r++)t+=this.chunks[r].length;let n=new Uint8Array(t),o=0;for(let r=0;r<this.chunks.length;r++)n.set(this.chunks[r],o),o+=this.chunks[r].length;return this.chunks=[],n}fork(){return this.stack.push({chunks:this.chunks,buf:this.buf}),this.chunks=[],this.buf=[],this}join(){let t=this.finish(),n=this.stack.pop();if(!n)throw new Error("invalid state, fork stack empty");return this.chunks=n.chunks,this.buf=n.buf,this.uint32(t.byteLength),this.raw(t)}tag(t,n){return this.uint32((t<<3|n)>>>0)}raw(t){return this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]),this.chunks.push(t),this}uint32(t){for(Gc(t);t>127;)this.buf.push(t&127|128),t=t>>>7;return this.buf.push(t),this}int32(t){return da(t),Hn(t,this.buf),this}bool(t){return this.buf.push(t?1:0),this}bytes(t){return this.uint32(t.byteLength),this.raw(t)}string(t){let n=this.encodeUtf8(t);return this.uint32(n.byteLength),this.raw(n)}float(t){nf(t);let n=new Uint8Array(4);return new DataView(n.buffer).setFloat32(0,t,!0),this.raw(n)}double(t){let n=new Uint8Array(8);return new DataView(n.buffer).setFloat64(0,t,!0),this.raw(n)}fixed32(t){Gc(t);let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,t,!0),this.raw(n)}sfixed32(t){da(t);let n=new Uint8Array(4);return new DataView(n.buffer).setInt32(0,t,!0),this.raw(n)}sint32(t){return da(t),t=(t<<1^t>>31)>>>0,Hn(t,this.buf),this}sfixed64(t){let n=new Uint8Array(8),o=new DataView(n.buffer),r=K.enc(t);return o.setInt32(0,r.lo,!0),o.setInt32(4,r.hi,!0),this.raw(n)}fixed64(t){let n=new Uint8Array(8),o=new DataView(n.buffer),r=K.uEnc(t);return o.setInt32(0,r.lo,!0),o.setInt32(4,r.hi,!0),this.raw(n)}int64(t){let n=K.enc(t);return ir(n.lo,n.hi,this.buf),this}sint64(t){let n=K.enc(t),o=n.hi>>31,r=n.lo<<1^o,a=(n.hi<<1|n.lo>>>31)^o;return ir(r,a,this.buf),this}uint64(t){let n=K.uEnc(t);return ir(n.lo,n.hi,this.buf),this}},kt=class{constructor(t,n=oo().decodeUtf8){this.decodeUtf8=n,this.varint64=$l,this.uint32=Ol,this.buf=t,this.len=t.length,this.pos=0,this.view=new DataView(t.buffer,t.byteOffset,t.byteLength)}tag(){let t=this.pos,n=this.uint32(),o=this.pos-t;if(o>5||o==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let r=n>>>3,a=n&7;if(r<=0||a>5)throw new Error("illegal tag: field no "+r+" wire type "+a);return[r,a]}skip(t,n,o=100){let r=this.pos;switch(t){case z.Varint:for(;this.buf[this.pos++]&128;);break;case z.Bit64:this.pos+=4;case z.Bit32:this.pos+=4;break;case z.LengthDelimited:let a=this.uint32();this.pos+=a;break;case z.StartGroup:if(o<=0)throw new Error("maximum recursion depth reached");for(;;){let[i,c]=this.tag();if(c===z.EndGroup){if(n!==void 0&&i!==n)throw new Error("invalid end group tag");break}this.skip(c,i,o-1)}break;default:throw new Error("cant skip wire type "+t)}return this.assertBounds(),this.buf.subarray(r,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){return this.uint32()|0}sint32(){let t=this.uint32();return t>>>1^-(t&1)}int64(){return K.dec(...this.varint64())}uint64(){return K.uDec(...this.varint64())}sint64(){let[t,n]=this.varint64(),o=-(t&1);return t=(t>>>1|(n&1)<<31)^o,n=n>>>1^o,K.dec(t,n)}bool(){let[t,n]=this.varint64();return t!==0||n!==0}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return K.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return K.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let t=this.uint32(),n=this.pos;return this.pos+=t,this.assertBounds(),this.buf.subarray(n,n+t)}string(t){return this.decodeUtf8(this.bytes(),t)}};function da(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid int32: "+typeof e);if(!Number.isInteger(e)||e>fa||e<ha)throw new Error("invalid int32: "+e)}function Gc(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid uint32: "+typeof e);if(!Number.isInteger(e)||e>ga||e<0)throw new Error("invalid uint32: "+e)}function nf(e){if(typeof e=="string"){let t=e;if(e=Number(e),Number.isNaN(e)&&t!=="NaN")throw new Error("invalid float32: "+t)}else if(typeof e!="number")throw new Error("invalid float32: "+typeof e);if(Number.isFinite(e)&&(e>ma||e<pa))throw new Error("invalid float32: "+e)}function It(e,t){let n=e.fieldKind=="list"?eo(t,e):e.fieldKind=="map"?to(t,e):va(e,t);if(n===!0)return;let o;switch(e.fieldKind){case"list":o=`expected ${Bc(e)}, got ${be(t)}`;break;case"map":o=`expected ${Tc(e)}, got ${be(t)}`;break;default:o=fr(e,t,n)}return new he(e,o)}function ya(e,t,n){let o=va(e,n);if(o!==!0)return new he(e,`list item #${t+1}: ${fr(e,n,o)}`)}function Nc(e,t,n){let o=ba(t,e.mapKey);if(o!==!0)return new he(e,`invalid map key: ${fr({scalar:e.mapKey},t,o)}`);let r=va(e,n);if(r!==!0)return new he(e,`map entry ${be(t)}: ${fr(e,n,r)}`)}function va(e,t){return e.scalar!==void 0?ba(t,e.scalar):e.enum!==void 0?e.enum.open?ba(t,v.INT32):e.enum.values.some(n=>n.number===t):no(t,e.message)}function ba(e,t){switch(t){case v.DOUBLE:return typeof e=="number";case v.FLOAT:return typeof e!="number"?!1:Number.isNaN(e)||!Number.isFinite(e)?!0:e>ma||e<pa?`${e.toFixed()} out of range`:!0;case v.INT32:case v.SFIXED32:case v.SINT32:return typeof e!="number"||!Number.isInteger(e)?!1:e>fa||e<ha?`${e.toFixed()} out of range`:!0;case v.FIXED32:case v.UINT32:return typeof e!="number"||!Number.isInteger(e)?!1:e>ga||e<0?`${e.toFixed()} out of range`:!0;case v.BOOL:return typeof e=="boolean";case v.STRING:return typeof e!="string"?!1:oo().checkUtf8(e)||"invalid UTF8";case v.BYTES:return e instanceof Uint8Array;case v.INT64:case v.SFIXED64:case v.SINT64:if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return K.parse(e),!0}catch{return`${e} out of range`}return!1;case v.FIXED64:case v.UINT64:if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return K.uParse(e),!0}catch{return`${e} out of range`}return!1}}function fr(e,t,n){return n=typeof n=="string"?`: ${n}`:`, got ${be(t)}`,e.scalar!==void 0?`expected ${of(e.scalar)}`+n:e.enum!==void 0?`expected ${e.enum.toString()}`+n:`expected ${Mc(e.message)}`+n}function be(e){switch(typeof e){case"object":return e===null?"null":e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:eo(e)?Bc(e.field()):to(e)?Tc(e.field()):no(e)?Mc(e.desc):qn(e)?`message ${e.$typeName}`:"object";case"string":return e.length>30?"string":`"${e.split('"').join('\\"')}"`;case"boolean":return String(e);case"number":return String(e);case"bigint":return String(e)+"n";default:return typeof e}}function Mc(e){return`ReflectMessage (${e.typeName})`}function Bc(e){switch(e.listKind){case"message":return`ReflectList (${e.message.toString()})`;case"enum":return`ReflectList (${e.enum.toString()})`;case"scalar":return`ReflectList (${v[e.scalar]})`}}function Tc(e){switch(e.mapKind){case"message":return`ReflectMap (${v[e.mapKey]}, ${e.message.toString()})`;case"enum":return`ReflectMap (${v[e.mapKey]}, ${e.enum.toString()})`;case"scalar":return`ReflectMap (${v[e.mapKey]}, ${v[e.scalar]})`}}function of(e){switch(e){case v.STRING:return"string";case v.BOOL:return"boolean";case v.INT64:case v.SINT64:case v.SFIXED64:return"bigint (int64)";case v.UINT64:case v.FIXED64:return"bigint (uint64)";case v.BYTES:return"Uint8Array";case v.DOUBLE:return"number (float64)";case v.FLOAT:return"number (float32)";case v.FIXED32:case v.UINT32:return"number (uint32)";case v.INT32:case v.SFIXED32:case v.SINT32:return"number (int32)"}}function Zc(e){return Lc(e.$typeName)}function rt(e){let t=e.fields[0];return Lc(e.typeName)&&t!==void 0&&t.fieldKind=="scalar"&&t.name=="value"&&t.number==1}function hr(e){switch(e.typeName){case"google.protobuf.Any":case"google.protobuf.Timestamp":case"google.protobuf.Duration":case"google.protobuf.FieldMask":case"google.protobuf.Struct":case"google.protobuf.Value":case"google.protobuf.ListValue":return!0;default:return rt(e)}}function Lc(e){return e.startsWith("google.protobuf.")&&["DoubleValue","FloatValue","Int64Value","UInt64Value","Int32Value","UInt32Value","BoolValue","StringValue","BytesValue"].includes(e.substring(16))}var rf=999,sf=998,br=2;function L(e,t){if(qn(t,e))return t;let n=df(e);return t!==void 0&&af(e,n,t),n}function af(e,t,n){for(let o of e.members){let r=n[o.localName];if(r==null)continue;let a;if(o.kind=="oneof"){let i=lr(n,o);if(!i)continue;a=i,r=cr(n,i)}else a=o;switch(a.fieldKind){case"message":r=wa(a,r);break;case"scalar":r=Xc(a,r);break;case"list":r=cf(a,r);break;case"map":r=lf(a,r);break}ur(t,a,r)}return t}function Xc(e,t){return e.scalar==v.BYTES?_a(t):t}function lf(e,t){if(mt(t)){if(e.scalar==v.BYTES)return Wc(t,_a);if(e.mapKind=="message")return Wc(t,n=>wa(e,n))}return t}function cf(e,t){if(Array.isArray(t)){if(e.scalar==v.BYTES)return t.map(_a);if(e.listKind=="message")return t.map(n=>wa(e,n))}return t}function wa(e,t){if(e.fieldKind=="message"&&!e.oneof&&rt(e.message))return Xc(e.message.fields[0],t);if(mt(t)){if(e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!=="google.protobuf.Value")return t;if(!qn(t,e.message))return L(e.message,t)}return t}function _a(e){return Array.isArray(e)?new Uint8Array(e):e}function Wc(e,t){let n={};for(let o of Object.entries(e))n[o[0]]=t(o[1]);return n}var uf=Symbol(),Fc=new WeakMap;function df(e){let t;if(mf(e)){let n=Fc.get(e),o,r;if(n)({prototype:o,members:r}=n);else{o={},r=new Set;for(let a of e.members)a.kind!="oneof"&&(a.fieldKind!="scalar"&&a.fieldKind!="enum"||a.presence!=br&&(r.add(a),o[a.localName]=Sa(a)));Fc.set(e,{prototype:o,members:r})}t=Object.create(o),t.$typeName=e.typeName;for(let a of e.members)r.has(a)||a.kind=="field"&&(a.fieldKind=="message"||(a.fieldKind=="scalar"||a.fieldKind=="enum")&&a.presence!=br)||(t[a.localName]=Sa(a))}else{t={$typeName:e.typeName};for(let n of e.members)(n.kind=="oneof"||n.presence==br)&&(t[n.localName]=Sa(n))}return t}function mf(e){switch(e.file.edition){case rf:return!1;case sf:return!0;default:return e.fields.some(t=>t.presence!=br&&t.fieldKind!="message"&&!t.oneof)}}function Sa(e){if(e.kind=="oneof")return{case:void 0};if(e.fieldKind=="list")return[];if(e.fieldKind=="map")return{};if(e.fieldKind=="message")return uf;let t=e.getDefaultValue();return t!==void 0?e.fieldKind=="scalar"&&e.longAsString?t.toString():t:e.fieldKind=="scalar"?tt(e.scalar,e.longAsString):e.enum.values[0].number}var pf=0;function xe(e,t,n=!0){return new vr(e,t,n)}var $c=new WeakMap,vr=class{get sortedFields(){let t=$c.get(this.desc);if(t)return t;let n=this.desc.fields.concat().sort((o,r)=>o.number-r.number);return $c.set(this.desc,n),n}constructor(t,n,o=!0){this.lists=new Map,this.maps=new Map,this.check=o,this.desc=t,this.message=this[nt]=n??L(t),this.fields=t.fields,this.oneofs=t.oneofs,this.members=t.members}findNumber(t){return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.map(n=>[n.number,n]))),this._fieldsByNumber.get(t)}oneofCase(t){return ro(this.message,t),lr(this.message,t)}isSet(t){return ro(this.message,t),Hl(this.message,t)}clear(t){ro(this.message,t),Ql(this.message,t)}get(t){ro(this.message,t);let n=cr(this.message,t);switch(t.fieldKind){case"list":let o=this.lists.get(t);return(!o||o[nt]!==n)&&this.lists.set(t,o=new Ra(t,n,this.check)),o;case"map":let r=this.maps.get(t);return(!r||r[nt]!==n)&&this.maps.set(t,r=new ka(t,n,this.check)),r;case"message":return Va(t,n,this.check);case"scalar":return n===void 0?tt(t.scalar,!1):xa(t,n);case"enum":return n??t.enum.values[0].number}}set(t,n){if(ro(this.message,t),this.check){let r=It(t,n);if(r)throw r}let o;t.fieldKind=="message"?o=Ia(t,n):to(n)||eo(n)?o=n[nt]:o=Ca(t,n),ur(this.message,t,o)}getUnknown(){return this.message.$unknown}setUnknown(t){this.message.$unknown=t}};function ro(e,t){if(t.parent.typeName!==e.$typeName)throw new he(t,`cannot use ${t.toString()} with message ${e.$typeName}`,"ForeignFieldError")}var Ra=class{field(){return this._field}get size(){return this._arr.length}constructor(t,n,o){this._field=t,this._arr=this[nt]=n,this.check=o}get(t){let n=this._arr[t];return n===void 0?void 0:Ea(this._field,n,this.check)}set(t,n){if(t<0||t>=this._arr.length)throw new he(this._field,`list item #${t+1}: out of range`);if(this.check){let o=ya(this._field,t,n);if(o)throw o}this._arr[t]=Yc(this._field,n)}add(t){if(this.check){let n=ya(this._field,this._arr.length,t);if(n)throw n}this._arr.push(Yc(this._field,t))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let t of this._arr)yield Ea(this._field,t,this.check)}*entries(){for(let t=0;t<this._arr.length;t++)yield[t,Ea(this._field,this._arr[t],this.check)]}};var ka=class{constructor(t,n,o=!0){this.obj=this[nt]=n??{},this.check=o,this._field=t}field(){return this._field}set(t,n){if(this.check){let o=Nc(this._field,t,n);if(o)throw o}return this.obj[yr(t)]=gf(this._field,n),this}delete(t){let n=yr(t),o=Object.prototype.hasOwnProperty.call(this.obj,n);return o&&delete this.obj[n],o}clear(){for(let t of Object.keys(this.obj))delete this.obj[t]}get(t){let n=this.obj[yr(t)];return n!==void 0&&(n=Aa(this._field,n,this.check)),n}has(t){return Object.prototype.hasOwnProperty.call(this.obj,yr(t))}*keys(){for(let t of Object.keys(this.obj))yield Uc(t,this._field.mapKey)}*entries(){for(let t of Object.entries(this.obj))yield[Uc(t[0],this._field.mapKey),Aa(this._field,t[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let t of Object.values(this.obj))yield Aa(this._field,t,this.check)}forEach(t,n){for(let o of this.entries())t.call(n,o[1],o[0],this)}};function Ia(e,t){return no(t)?Zc(t.message)&&!e.oneof&&e.fieldKind=="message"?t.message.value:t.desc.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"?Dc(t.message):t.message:t}function Va(e,t,n){return t!==void 0&&(rt(e.message)&&!e.oneof&&e.fieldKind=="message"?t={$typeName:e.message.typeName,value:xa(e.message.fields[0],t)}:e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"&&mt(t)&&(t=Oc(t))),new vr(e.message,t,n)}function Yc(e,t){return e.listKind=="message"?Ia(e,t):Ca(e,t)}function Ea(e,t,n){return e.listKind=="message"?Va(e,t,n):xa(e,t)}function gf(e,t){return e.mapKind=="message"?Ia(e,t):Ca(e,t)}function Aa(e,t,n){return e.mapKind=="message"?Va(e,t,n):t}function yr(e){return typeof e=="string"||typeof e=="number"?e:String(e)}function Uc(e,t){switch(t){case v.STRING:return e;case v.INT32:case v.FIXED32:case v.UINT32:case v.SFIXED32:case v.SINT32:{let n=Number.parseInt(e);if(Number.isFinite(n))return n;break}case v.BOOL:switch(e){case"true":return!0;case"false":return!1}break;case v.UINT64:case v.FIXED64:try{return K.uParse(e)}catch{}break;default:try{return K.parse(e)}catch{}break}return e}function xa(e,t){switch(e.scalar){case v.INT64:case v.SFIXED64:case v.SINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=K.parse(t));break;case v.FIXED64:case v.UINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=K.uParse(t));break}return t}function Ca(e,t){switch(e.scalar){case v.INT64:case v.SFIXED64:case v.SINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=K.parse(t));break;case v.FIXED64:case v.UINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=K.uParse(t));break}return t}function Oc(e){let t={$typeName:"google.protobuf.Struct",fields:{}};if(mt(e))for(let[n,o]of Object.entries(e))t.fields[n]=Kc(o);return t}function Dc(e){let t={};for(let[n,o]of Object.entries(e.fields))t[n]=Jc(o);return t}function Jc(e){switch(e.kind.case){case"structValue":return Dc(e.kind.value);case"listValue":return e.kind.value.values.map(Jc);case"nullValue":case void 0:return null;default:return e.kind.value}}function Kc(e){let t={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof e){case"number":t.kind={case:"numberValue",value:e};break;case"string":t.kind={case:"stringValue",value:e};break;case"boolean":t.kind={case:"boolValue",value:e};break;case"object":if(e===null)t.kind={case:"nullValue",value:pf};else if(Array.isArray(e)){let n={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(e))for(let o of e)n.values.push(Kc(o));t.kind={case:"listValue",value:n}}else t.kind={case:"structValue",value:Oc(e)};break}return t}function Ga(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function Oe(e,t,n){let o=xe(e,void 0,!1);return Pc(o,new kt(t),Ga(n),!1,t.byteLength),o.message}function Pc(e,t,n,o,r){var a;if(++n.depth>n.recursionLimit)throw new Error(`cannot decode ${e.desc} from binary: maximum recursion depth of ${n.recursionLimit} reached`);let i=o?t.len:t.pos+r,c,u,d=(a=e.getUnknown())!==null&&a!==void 0?a:[];for(;t.pos<i&&([c,u]=t.tag(),!(o&&u==z.EndGroup));){let m=e.findNumber(c);if(!m){let f=n.recursionLimit-n.depth,g=t.skip(u,c,f);n.readUnknownFields&&d.push({no:c,wireType:u,data:g});continue}Na(e,t,m,u,n)}if(o&&(u!=z.EndGroup||c!==r))throw new Error("invalid end group tag");d.length>0&&e.setUnknown(d),n.depth--}function Na(e,t,n,o,r){var a;switch(n.fieldKind){case"scalar":e.set(n,wn(t,n.scalar,n.utf8Validation));break;case"enum":let i=wn(t,v.INT32);if(n.enum.open)e.set(n,i);else if(n.enum.values.some(u=>u.number===i))e.set(n,i);else if(r.readUnknownFields){let u=[];Hn(i,u);let d=(a=e.getUnknown())!==null&&a!==void 0?a:[];d.push({no:n.number,wireType:o,data:new Uint8Array(u)}),e.setUnknown(d)}break;case"message":e.set(n,Ma(t,r,n,e.get(n)));break;case"list":hf(t,o,e.get(n),r);break;case"map":ff(t,e.get(n),r);break}}function ff(e,t,n){let o=t.field(),r,a,i=e.uint32(),c=e.pos+i;for(;e.pos<c;){let[u]=e.tag();switch(u){case 1:r=wn(e,o.mapKey,o.utf8Validation);break;case 2:switch(o.mapKind){case"scalar":a=wn(e,o.scalar,o.utf8Validation);break;case"enum":a=e.int32();break;case"message":a=Ma(e,n,o);break}break}}if(r===void 0&&(r=tt(o.mapKey,!1)),a===void 0)switch(o.mapKind){case"scalar":a=tt(o.scalar,!1);break;case"enum":a=o.enum.values[0].number;break;case"message":a=xe(o.message,void 0,!1);break}t.set(r,a)}function hf(e,t,n,o){var r;let a=n.field();if(a.listKind==="message"){n.add(Ma(e,o,a));return}let i=(r=a.scalar)!==null&&r!==void 0?r:v.INT32;if(!(t==z.LengthDelimited&&i!=v.STRING&&i!=v.BYTES)){n.add(wn(e,i,a.utf8Validation));return}let u=e.uint32()+e.pos;for(;e.pos<u;)n.add(wn(e,i,a.utf8Validation))}function Ma(e,t,n,o){let r=n.delimitedEncoding,a=o??xe(n.message,void 0,!1);return Pc(a,e,t,r,r?n.number:e.uint32()),a}function wn(e,t,n=!1){switch(t){case v.STRING:return e.string(n);case v.BOOL:return e.bool();case v.DOUBLE:return e.double();case v.FLOAT:return e.float();case v.INT32:return e.int32();case v.INT64:return e.int64();case v.UINT64:return e.uint64();case v.FIXED64:return e.fixed64();case v.BYTES:return e.bytes();case v.FIXED32:return e.fixed32();case v.SFIXED32:return e.sfixed32();case v.SFIXED64:return e.sfixed64();case v.SINT64:return e.sint64();case v.UINT32:return e.uint32();case v.SINT32:return e.sint32()}}function M(e,t){var n;let o=Oe(xc,vn(e));return o.messageType.forEach(Qn),o.dependency=(n=t?.map(a=>a.proto.name))!==null&&n!==void 0?n:[],mr(o,a=>t?.find(i=>i.proto.name===a)).getFile(o.name)}var pt=M("Ch9nb29nbGUvcHJvdG9idWYvdGltZXN0YW1wLnByb3RvEg9nb29nbGUucHJvdG9idWYiKwoJVGltZXN0YW1wEg8KB3NlY29uZHMYASABKAMSDQoFbmFub3MYAiABKAVChQEKE2NvbS5nb29nbGUucHJvdG9idWZCDlRpbWVzdGFtcFByb3RvUAFaMmdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3RpbWVzdGFtcHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM");function Nt(e){return Number(e.seconds)*1e3+Math.round(e.nanos/1e6)}var De=M("Ch5nb29nbGUvcHJvdG9idWYvZHVyYXRpb24ucHJvdG8SD2dvb2dsZS5wcm90b2J1ZiIqCghEdXJhdGlvbhIPCgdzZWNvbmRzGAEgASgDEg0KBW5hbm9zGAIgASgFQoMBChNjb20uZ29vZ2xlLnByb3RvYnVmQg1EdXJhdGlvblByb3RvUAFaMWdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2R1cmF0aW9ucGL4AQGiAgNHUEKqAh5Hb29nbGUuUHJvdG9idWYuV2VsbEtub3duVHlwZXNiBnByb3RvMw"),Ba=Z(De,0);function st(e){return Number(e.seconds)*1e3+Math.round(e.nanos/1e6)}var bf=M("Chlnb29nbGUvcHJvdG9idWYvYW55LnByb3RvEg9nb29nbGUucHJvdG9idWYiJgoDQW55EhAKCHR5cGVfdXJsGAEgASgJEg0KBXZhbHVlGAIgASgMQnYKE2NvbS5nb29nbGUucHJvdG9idWZCCEFueVByb3RvUAFaLGdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2FueXBiogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),Hc=Z(bf,0);var yf=3,Qc={writeUnknownFields:!0};function vf(e){return e?Object.assign(Object.assign({},Qc),e):Qc}function Fe(e,t,n){return Sr(new Rt,vf(n),xe(e,t)).finish()}function Sr(e,t,n){var o;for(let r of n.sortedFields){if(!n.isSet(r)){if(r.presence==yf)throw new Error(`cannot encode ${r} to binary: required field not set`);continue}Ta(e,t,n,r)}if(t.writeUnknownFields)for(let{no:r,wireType:a,data:i}of(o=n.getUnknown())!==null&&o!==void 0?o:[])e.tag(r,a).raw(i);return e}function Ta(e,t,n,o){var r;switch(o.fieldKind){case"scalar":case"enum":wr(e,n.desc.typeName,o.name,(r=o.scalar)!==null&&r!==void 0?r:v.INT32,o.number,n.get(o));break;case"list":Sf(e,t,o,n.get(o));break;case"message":jc(e,t,o,n.get(o));break;case"map":for(let[a,i]of n.get(o))wf(e,t,o,a,i);break}}function wr(e,t,n,o,r,a){zc(e.tag(r,_f(o)),t,n,o,a)}function jc(e,t,n,o){n.delimitedEncoding?Sr(e.tag(n.number,z.StartGroup),t,o).tag(n.number,z.EndGroup):Sr(e.tag(n.number,z.LengthDelimited).fork(),t,o).join()}function Sf(e,t,n,o){var r;if(n.listKind=="message"){for(let i of o)jc(e,t,n,i);return}let a=(r=n.scalar)!==null&&r!==void 0?r:v.INT32;if(n.packed){if(!o.size)return;e.tag(n.number,z.LengthDelimited).fork();for(let i of o)zc(e,n.parent.typeName,n.name,a,i);e.join();return}for(let i of o)wr(e,n.parent.typeName,n.name,a,n.number,i)}function wf(e,t,n,o,r){var a;switch(e.tag(n.number,z.LengthDelimited).fork(),wr(e,n.parent.typeName,n.name,n.mapKey,1,o),n.mapKind){case"scalar":case"enum":wr(e,n.parent.typeName,n.name,(a=n.scalar)!==null&&a!==void 0?a:v.INT32,2,r);break;case"message":Sr(e.tag(2,z.LengthDelimited).fork(),t,r).join();break}e.join()}function zc(e,t,n,o,r){try{switch(o){case v.STRING:e.string(r);break;case v.BOOL:e.bool(r);break;case v.DOUBLE:e.double(r);break;case v.FLOAT:e.float(r);break;case v.INT32:e.int32(r);break;case v.INT64:e.int64(r);break;case v.UINT64:e.uint64(r);break;case v.FIXED64:e.fixed64(r);break;case v.BYTES:e.bytes(r);break;case v.FIXED32:e.fixed32(r);break;case v.SFIXED32:e.sfixed32(r);break;case v.SFIXED64:e.sfixed64(r);break;case v.SINT64:e.sint64(r);break;case v.UINT32:e.uint32(r);break;case v.SINT32:e.sint32(r);break}}catch(a){throw a instanceof Error?new Error(`cannot encode field ${t}.${n} to binary: ${a.message}`):a}}function _f(e){switch(e){case v.BYTES:case v.STRING:return z.LengthDelimited;case v.DOUBLE:case v.FIXED64:case v.SFIXED64:return z.Bit64;case v.FIXED32:case v.SFIXED32:case v.FLOAT:return z.Bit32;default:return z.Varint}}function qc(e,t,n){let o=!1;return n||(n=L(Hc),o=!0),n.value=Fe(e,t),n.typeUrl=Rf(t.$typeName),o?n:void 0}function Af(e,t){if(e.typeUrl==="")return!1;let n=typeof t=="string"?t:t.typeName,o=tu(e.typeUrl);return n===o}function eu(e,t){if(e.typeUrl==="")return;let n=t.kind=="message"?t:t.getMessage(tu(e.typeUrl));if(!(!n||!Af(e,n)))return Oe(n,e.value)}function Rf(e){return`type.googleapis.com/${e}`}function tu(e){let t=e.lastIndexOf("/"),n=t>=0?e.substring(t+1):e;if(!n.length)throw new Error(`invalid type url: ${e}`);return n}var ke=M("Chxnb29nbGUvcHJvdG9idWYvc3RydWN0LnByb3RvEg9nb29nbGUucHJvdG9idWYihAEKBlN0cnVjdBIzCgZmaWVsZHMYASADKAsyIy5nb29nbGUucHJvdG9idWYuU3RydWN0LkZpZWxkc0VudHJ5GkUKC0ZpZWxkc0VudHJ5EgsKA2tleRgBIAEoCRIlCgV2YWx1ZRgCIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZToCOAEi6gEKBVZhbHVlEjAKCm51bGxfdmFsdWUYASABKA4yGi5nb29nbGUucHJvdG9idWYuTnVsbFZhbHVlSAASFgoMbnVtYmVyX3ZhbHVlGAIgASgBSAASFgoMc3RyaW5nX3ZhbHVlGAMgASgJSAASFAoKYm9vbF92YWx1ZRgEIAEoCEgAEi8KDHN0cnVjdF92YWx1ZRgFIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3RIABIwCgpsaXN0X3ZhbHVlGAYgASgLMhouZ29vZ2xlLnByb3RvYnVmLkxpc3RWYWx1ZUgAQgYKBGtpbmQiMwoJTGlzdFZhbHVlEiYKBnZhbHVlcxgBIAMoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZSobCglOdWxsVmFsdWUSDgoKTlVMTF9WQUxVRRAAQn8KE2NvbS5nb29nbGUucHJvdG9idWZCC1N0cnVjdFByb3RvUAFaL2dvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3N0cnVjdHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),nu=Z(ke,0),Za=Z(ke,1),ou=Z(ke,2),_r;(function(e){e[e.NULL_VALUE=0]="NULL_VALUE"})(_r||(_r={}));var gt=class{constructor(t){this.value=t}valueOf(){return this.value}},q=class extends gt{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},Xe=class extends gt{constructor(t,n={}){super(t),this.opts=n}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return this.value.toString(10)}},ft=class e extends gt{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof gt)return e.supportsValue(t.valueOf());if("Temporal"in globalThis){let n=globalThis.Temporal;if(t instanceof n.Instant||t instanceof n.PlainDateTime||t instanceof n.PlainDate||t instanceof n.PlainMonthDay||t instanceof n.PlainTime||t instanceof n.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof gt&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var ru=100,kf="⁨",If="⁩";function Vf(e,t,n){if(n===t||n instanceof Xe&&t instanceof Xe&&n.value===t.value)return!0;if(t instanceof Xe&&typeof n=="string"){let o=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(n===o)return!0}return!1}function su(e,t,n){return t[n]?_n(e,t[n].value):(e.reportError(new RangeError("No default")),new q)}function La(e,t){let n=[],o=Object.create(null);for(let r of t)r.type==="narg"?o[r.name]=so(e,r.value):n.push(so(e,r));return{positional:n,named:o}}function so(e,t){switch(t.type){case"str":return t.value;case"num":return new Xe(t.value,{minimumFractionDigits:t.precision});case"var":return xf(e,t);case"mesg":return Cf(e,t);case"term":return Gf(e,t);case"func":return Nf(e,t);case"select":return Mf(e,t);default:return new q}}function xf(e,{name:t}){let n;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new q(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new q(`$${t}`);if(n instanceof gt)return n;switch(typeof n){case"string":return n;case"number":return new Xe(n);case"object":if(ft.supportsValue(n))return new ft(n);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new q(`$${t}`)}}function Cf(e,{name:t,attr:n}){let o=e.bundle._messages.get(t);if(!o)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new q(t);if(n){let r=o.attributes[n];return r?_n(e,r):(e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new q(`${t}.${n}`))}return o.value?_n(e,o.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new q(t))}function Gf(e,{name:t,attr:n,args:o}){let r=`-${t}`,a=e.bundle._terms.get(r);if(!a)return e.reportError(new ReferenceError(`Unknown term: ${r}`)),new q(r);if(n){let c=a.attributes[n];if(c){e.params=La(e,o).named;let u=_n(e,c);return e.params=null,u}return e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new q(`${r}.${n}`)}e.params=La(e,o).named;let i=_n(e,a.value);return e.params=null,i}function Nf(e,{name:t,args:n}){let o=e.bundle._functions[t];if(!o)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new q(`${t}()`);if(typeof o!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new q(`${t}()`);try{let r=La(e,n);return o(r.positional,r.named)}catch(r){return e.reportError(r),new q(`${t}()`)}}function Mf(e,{selector:t,variants:n,star:o}){let r=so(e,t);if(r instanceof q)return su(e,n,o);for(let a of n){let i=so(e,a.key);if(Vf(e,r,i))return _n(e,a.value)}return su(e,n,o)}function Wa(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new q;e.dirty.add(t);let n=[],o=e.bundle._useIsolating&&t.length>1;for(let r of t){if(typeof r=="string"){n.push(e.bundle._transform(r));continue}if(e.placeables++,e.placeables>ru)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${ru}`);o&&n.push(kf),n.push(so(e,r).toString(e)),o&&n.push(If)}return e.dirty.delete(t),n.join("")}function _n(e,t){return typeof t=="string"?e.bundle._transform(t):Wa(e,t)}var Er=class{constructor(t,n,o){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=n,this.args=o}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,n){let o=this.bundle._intls.get(t);o||(o={},this.bundle._intls.set(t,o));let r=JSON.stringify(n);return o[r]||(o[r]=new t(this.bundle.locales,n)),o[r]}};function Fa(e,t){let n=Object.create(null);for(let[o,r]of Object.entries(e))t.includes(o)&&(n[o]=r.valueOf());return n}var au=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function iu(e,t){let n=e[0];if(n instanceof q)return new q(`NUMBER(${n.valueOf()})`);if(n instanceof Xe)return new Xe(n.valueOf(),{...n.opts,...Fa(t,au)});if(n instanceof ft)return new Xe(n.toNumber(),{...Fa(t,au)});throw new TypeError("Invalid argument to NUMBER")}var Bf=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function lu(e,t){let n=e[0];if(n instanceof q)return new q(`DATETIME(${n.valueOf()})`);if(n instanceof ft||n instanceof Xe)return new ft(n,Fa(t,Bf));throw new TypeError("Invalid argument to DATETIME")}var cu=new Map;function uu(e){let t=Array.isArray(e)?e.join(" "):e,n=cu.get(t);return n===void 0&&(n=new Map,cu.set(t,n)),n}var ao=class{constructor(t,{functions:n,useIsolating:o=!0,transform:r=a=>a}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:iu,DATETIME:lu,...n},this._useIsolating=o,this._transform=r,this._intls=uu(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:n=!1}={}){let o=[];for(let r=0;r<t.body.length;r++){let a=t.body[r];if(a.id.startsWith("-")){if(n===!1&&this._terms.has(a.id)){o.push(new Error(`Attempt to override an existing term: "${a.id}"`));continue}this._terms.set(a.id,a)}else{if(n===!1&&this._messages.has(a.id)){o.push(new Error(`Attempt to override an existing message: "${a.id}"`));continue}this._messages.set(a.id,a)}}return o}formatPattern(t,n=null,o=null){if(typeof t=="string")return this._transform(t);let r=new Er(this,o,n);try{return Wa(r,t).toString(r)}catch(a){if(r.errors&&a instanceof Error)return r.errors.push(a),new q().toString(r);throw a}}};var Xa=/^(-?[a-zA-Z][\w-]*) *= */gm,du=/\.([a-zA-Z][\w-]*) *= */y,Tf=/\*?\[/y,$a=/(-?[0-9]+(?:\.([0-9]+))?)/y,Zf=/([a-zA-Z][\w-]*)/y,mu=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,Lf=/^[A-Z][A-Z0-9_-]*$/,Ar=/([^{}\n\r]+)/y,Wf=/([^\\"\n\r]*)/y,pu=/\\([\\"])/y,gu=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,Ff=/^\n+/,fu=/ +$/,Xf=/ *\r?\n/g,$f=/( *)$/,Yf=/{\s*/y,hu=/\s*}/y,Uf=/\[\s*/y,Of=/\s*] */y,Df=/\s*\(\s*/y,Jf=/\s*->\s*/y,Kf=/\s*:\s*/y,Pf=/\s*,?\s*/y,Hf=/\s+/y,io=class{constructor(t){this.body=[],Xa.lastIndex=0;let n=0;for(;;){let E=Xa.exec(t);if(E===null)break;n=Xa.lastIndex;try{this.body.push(u(E[1]))}catch(R){if(R instanceof SyntaxError)continue;throw R}}function o(E){return E.lastIndex=n,E.test(t)}function r(E,R){if(t[n]===E)return n++,!0;if(R)throw new R(`Expected ${E}`);return!1}function a(E,R){if(o(E))return n=E.lastIndex,!0;if(R)throw new R(`Expected ${E.toString()}`);return!1}function i(E){E.lastIndex=n;let R=E.exec(t);if(R===null)throw new SyntaxError(`Expected ${E.toString()}`);return n=E.lastIndex,R}function c(E){return i(E)[1]}function u(E){let R=m(),$=d();if(R===null&&Object.keys($).length===0)throw new SyntaxError("Expected message value or attributes");return{id:E,value:R,attributes:$}}function d(){let E=Object.create(null);for(;o(du);){let R=c(du),$=m();if($===null)throw new SyntaxError("Expected attribute value");E[R]=$}return E}function m(){let E;if(o(Ar)&&(E=c(Ar)),t[n]==="{"||t[n]==="}")return f(E?[E]:[],1/0);let R=J();return R?E?f([E,R],R.length):(R.value=Q(R.value,Ff),f([R],R.length)):E?Q(E,fu):null}function f(E=[],R){for(;;){if(o(Ar)){E.push(c(Ar));continue}if(t[n]==="{"){E.push(g());continue}if(t[n]==="}")throw new SyntaxError("Unbalanced closing brace");let Re=J();if(Re){E.push(Re),R=Math.min(R,Re.length);continue}break}let $=E.length-1,we=E[$];typeof we=="string"&&(E[$]=Q(we,fu));let fe=[];for(let Re of E)Re instanceof Rr&&(Re=Re.value.slice(0,Re.value.length-R)),Re&&fe.push(Re);return fe}function g(){a(Yf,SyntaxError);let E=p();if(a(hu))return E;if(a(Jf)){let R=y();return a(hu,SyntaxError),{type:"select",selector:E,...R}}throw new SyntaxError("Unclosed placeable")}function p(){if(t[n]==="{")return g();if(o(mu)){let[,E,R,$=null]=i(mu);if(E==="$")return{type:"var",name:R};if(a(Df)){let we=h();if(E==="-")return{type:"term",name:R,attr:$,args:we};if(Lf.test(R))return{type:"func",name:R,args:we};throw new SyntaxError("Function names must be all upper-case")}return E==="-"?{type:"term",name:R,attr:$,args:[]}:{type:"mesg",name:R,attr:$}}return _()}function h(){let E=[];for(;;){switch(t[n]){case")":return n++,E;case void 0:throw new SyntaxError("Unclosed argument list")}E.push(b()),a(Pf)}}function b(){let E=p();return E.type!=="mesg"?E:a(Kf)?{type:"narg",name:E.name,value:_()}:E}function y(){let E=[],R=0,$;for(;o(Tf);){r("*")&&($=R);let we=w(),fe=m();if(fe===null)throw new SyntaxError("Expected variant value");E[R++]={key:we,value:fe}}if(R===0)return null;if($===void 0)throw new SyntaxError("Expected default variant");return{variants:E,star:$}}function w(){a(Uf,SyntaxError);let E;return o($a)?E=S():E={type:"str",value:c(Zf)},a(Of,SyntaxError),E}function _(){if(o($a))return S();if(t[n]==='"')return A();throw new SyntaxError("Invalid expression")}function S(){let[,E,R=""]=i($a),$=R.length;return{type:"num",value:parseFloat(E),precision:$}}function A(){r('"',SyntaxError);let E="";for(;;){if(E+=c(Wf),t[n]==="\\"){E+=U();continue}if(r('"'))return{type:"str",value:E};throw new SyntaxError("Unclosed string literal")}}function U(){if(o(pu))return c(pu);if(o(gu)){let[,E,R]=i(gu),$=parseInt(E||R,16);return $<=55295||57344<=$?String.fromCodePoint($):"�"}throw new SyntaxError("Unknown escape sequence")}function J(){let E=n;switch(a(Hf),t[n]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return se(t.slice(E,n))}return t[n-1]===" "?se(t.slice(E,n)):!1}function Q(E,R){return E.replace(R,"")}function se(E){let R=E.replace(Xf,`
`),$=$f.exec(E)[1].length;return new Rr(R,$)}}},Rr=class{constructor(t,n){this.value=t,this.length=n}};var bu=`### The text of the web table in English, in Fluent syntax. Every other catalogue has these messages.

## The language

language-choice = Language
# "ltr", or "rtl" for a script that runs from right to left.
language-direction = ltr

## Controls and errors that all pages share

brand = Croupier
cancel = Cancel
clear = Start afresh
close = Close
connection-lost = The connection is lost. Trying again… If the server is down, no clock is charged.
copied = Copied
copy = Copy
details-in-english = Technical details, in English
edition-of = Edition of { $box }
file-not-text = That file could not be read.
file-too-large = That file is larger than 1 MB.
game-seven-wonders = 7 Wonders
game-splendor = Splendor
game-splendor-marvel = Splendor: Marvel
go-home = Go to the tables
learn = Learn
loading = Loading…
newer = Newer
no-such-page = There is no such page.
of-player = { $who }: { $what }
older = Older
page-failed = This page did not open
player-name = Name
retry = Try again
sentence = { $text }.
standings = Standings
tap-again = Tap again
term-and-meaning = { $term }: { $meaning }
thinking = Thinking…
too-large = That is more than the server takes at once.
unknown-game = This page is older than the server, and cannot show this game. Load it again.
unreachable = The server cannot be reached. Check your connection, and try again.
yes = Yes
you = you

## Bots

bot-choice = Bot: { $strength }
bot-easiest = Bot: { $strength }, easiest
bot-fault-crash = forfeited, as it crashed
bot-fault-disconnect = forfeited, as it was not connected
bot-fault-illegal_move = forfeited by an illegal move
bot-fault-timeout = forfeited, as it ran out of time
bot-kind-anchor = anchor
bot-kind-heuristic = rules of thumb
bot-kind-mcts = search
bot-kind-random = random
bot-level = level { $level }
bot-name = Bot { $number }
bot-strongest = Bot: { $strength }, strongest

## Options of games

option-boards = Each seat's board
option-cards = Your own cards
option-choose_boards = Players choose their boards
option-cities = Your own cities
option-edition = Edition
option-manufactured_price = Price of a manufactured good
option-max_rounds = Most rounds
option-modules = Expansion
option-nobles = Your own nobles or locations
option-raw_price = Price of a neighbour's raw good
option-rules = Rules of trade
option-sides = Side of the boards
option-take_fewer = Allow taking one or two colours
option-target = Points that start the last round

## The home page

home-called-off = Called off
home-finished = Finished
home-my-games = My games
home-no-public-tables = Nobody is playing in public yet.
home-paused = Paused
home-public-tables = Public tables
home-rank = Your rank: { $rank }
home-rematch-waits = A rematch waits for you
home-rematch-short = A rematch, which a player has left
home-review = Review a saved game
home-seat-waits = Your seat waits for you
home-title = Pull up a chair. Play against friends or bots, or watch.
home-unofficial = An unofficial project. The games belong to their publishers.
home-won = You won

## The form for a new game

form-as-the-rules-say = As the rules say
form-clock = Clock
form-create = Deal the cards
form-file = { $label } (CSV or JSON)
form-friend = A friend, by link
form-game = Game
form-hints = Allow hints
form-key = API key, from whoever runs this server. Joining a table needs none.
form-learn = New to it? Read the rules, or play a guided game
form-manners = Allow takebacks and pauses, if all agree
form-more-options = More options
form-name = Your name
form-no-module = None: the base game
form-number-out-of-range = “{ $label }” takes a whole number from { $min } to { $max }.
form-player-range = { $least } to { $most } players
form-players = Players
form-private = Private: only those with the link can find it
form-title = New game

## The pages of rules

rules-advice = Playing well
rules-aim = The aim
rules-back = Back to the table
rules-examples = These are examples. Each table draws its own.
rules-games = Games
rules-guide-intro = The quickest way to learn is to play. In a guided game you meet the easiest bot, each move comes with advice, and each rule is told when it first matters.
rules-guided-game = Play a guided game
rules-no-such-game = There is no such game.
rules-of-this-table = These are in play at this table.
rules-title = Rules
rules-variants = Editions and expansions

## Seats

seats-already-held = This browser already plays as { $who }. Open the other seat's link in another browser.
seats-awaited = not here yet
seats-bad-link = This link is cut short, or the host has replaced it. Open the whole link, or ask for a new one.
seats-bot-to-seat = Bot to seat
seats-close = Close the table
seats-close-question = Close this table for everyone?
seats-conceded = out
seats-free = Free the seat
seats-free-question = Take the seat from { $who }, and open it to anyone?
seats-freed = The host has freed your seat, or given it a new link. You can take an open seat, or watch.
seats-invitation = Link for players and spectators
seats-join = Take a seat
seats-leave = Leave my seat
seats-leave-question = Leave your seat to someone else?
seats-links = Links and seats
seats-lost = This browser no longer holds your seat, so you are watching. The host can give it back.
seats-name = Seat { $number }
seats-open = Open seat
seats-other-device = Move to another device
seats-own-link = Your own link, for another device. Keep it secret: whoever opens it is you.
seats-ready = I am ready
seats-reissue = New link
seats-reissue-question = Make a new link for { $who }, who has lost the seat? The old one stops working.
seats-replace-question = Put a bot in place of { $who }?
seats-seat-bot = Seat a bot
seats-send-link = Send this to { $who } alone
seats-shared-name = { $number }. { $name }
seats-start = Start; bots take open seats
seats-you = You

## A table's terms

terms-bank = { $span } in all
terms-bank-and-increment = { $span }, plus { $extra } a move
terms-bot-moves = When time runs out, a bot makes the move
terms-cards-exposed = Hidden cards may have been seen, as before a takeback
terms-deal-supplied = The host chose this deal, and may know the hidden cards
terms-forfeit = Running out of time loses the game
terms-hints = Hints
terms-no-clock = No clock
terms-no-hints = No hints
terms-pauses = Pauses
terms-per-move = { $span } a move
terms-private = Private
terms-takebacks = Takebacks
terms-title = Terms of this table

## A table

table-advice = { $move }. { $reason }
table-board = Board
table-hint = Hint
table-hinted = Hinted
table-more = More
table-offline = No connection
table-offline-sending = No connection. Your move will be sent
table-over = Game over
table-pause = Pause
table-paused = Paused
table-payment = Way to pay
table-resign = Resign
table-resign-question = Give this game up?
table-seat-open = A seat is open: see “More”.
table-sending = Sending your move…
table-stop-guide = Stop the guide
table-take-back = Take back
table-take-back-question = Undo your last turn, and every move since? Other players must agree.
table-tap-to-learn = Tap anything to learn what it does
table-timed-out = Your time ran out, so a bot chose for you.
table-timed-out-with = Your time ran out. { $moves }.
table-turn-alert = Chime and notify me on my turn
table-waiting-for = Waiting for { $who }
table-waiting-for-players = Waiting for players
table-watching = Waiting for { $who }; you are watching
table-ways =
    { $count ->
        [one] { $count } way ▾
       *[other] { $count } ways ▾
    }
table-withdraw = Change
table-your-turn = Your turn

## Requests that players must agree to

offer-agree = Agree
offer-asked-abort = { $who } asks to end the game with no result; waiting for { $others }
offer-asked-add_time =
    { $seconds ->
        [one] { $who } asks to add { $seconds } second to the clock of { $whose }; waiting for { $others }
       *[other] { $who } asks to add { $seconds } seconds to the clock of { $whose }; waiting for { $others }
    }
offer-asked-own-take_back = { $who } asks to take back their last turn; waiting for { $others }
offer-asked-pause = { $who } asks for a pause; waiting for { $others }
offer-asked-resume = { $who } asks to play on; waiting for { $others }
offer-asked-take_back = { $who } asks to let { $whose } take back a turn; waiting for { $others }
offer-granted-abort = The game was ended with no result
offer-granted-add_time =
    { $seconds ->
        [one] { $whose } got { $seconds } more second
       *[other] { $whose } got { $seconds } more seconds
    }
offer-granted-pause = The game was paused
offer-granted-resume = The game went on
offer-granted-take_back = The last turn of { $whose } was taken back
offer-paused = Clocks and bots stand still.
offer-refuse = Refuse
offer-resume = Play on
offer-withdraw = Never mind

## The log

log-abandoned = The game was closed, as nobody had played for a long time
log-declined = { $who } ended the request
log-ended = The game ended
log-forfeited = { $who } forfeited the game
log-hinted = { $who } took a hint
log-joined = { $who } sat down
log-lapsed = The request of { $who } lapsed unanswered
log-last-moves = Last moves:
log-left = The seat of { $who } is open again
log-outage = The server was down for a while, which cost no clock any time
log-outage-shuffled = The server went back to an earlier state, so the cards not yet dealt were shuffled
log-rematch = A rematch was dealt
log-replaced = { $who } was replaced
log-resigned = { $who } resigned
log-separator = { "; " }
log-stand-in = A bot playing for { $who }
log-started = The game began
log-timedOut = { $who } ran out of time
log-title = What happened
log-tokenReissued = { $who } got a new link from the host
log-withdrew = { $who } took back a choice

## The result

result-all-passed = Everyone passed.
result-called-off = The game was called off
result-decline-rematch = Decline it
result-forfeited = { $who } forfeited.
result-join-rematch = Join it
result-rematch = Rematch
result-rematch-closed = The host closed the rematch's table.
result-rematch-short = A rematch is waiting, but a player has left it.
result-rematch-waiting = A rematch is waiting.
result-resigned = { $who } resigned.
result-round-limit = The limit of rounds was reached.
result-save = Save the record
result-timed_out = { $who } ran out of time.
result-title = Result
result-watch-rematch = Watch it
result-winners =
    { $count ->
        [one] { $who } wins
       *[other] { $who } share the win
    }

## The review

review-against = Against
review-better = Better: { $move } ({ $chance }). { $reason }
review-chances = Chances to win
review-chart = Each seat's chance, move by move
review-fault = { $who }: { $fault }
review-first = First
review-last = Last
review-move = Move
review-move-number = Move { $number }
review-next = Next
review-no-mistakes = None found.
review-play-as = Play in place of
review-play-on = Play on from here
review-played = { $move } ({ $chance })
review-position = After move { $shown } of { $total }
review-previous = Back
review-secret-choice = { $who } chose in secret
review-seen-by = Seen by
review-spectator = A spectator
review-title = Review
review-worst-moves = Worst moves: { $who }

## Columns of standings

column-bot = Bot
column-connected = Connected
column-draws = Draws
column-faults = Faults
column-games = Games
column-interval = 95% interval
column-losses = Losses
column-player = Player
column-points = Points
column-rank = Rank
column-rating = Rating
column-rival = Rival
column-score = Score
column-time = Time
column-version = Version
column-wins = Wins

## Tournaments

tournament-deals-rotated = Each deal was replayed with the seats rotated.
tournament-deals-separate = Every game had a deal of its own.
tournament-finished-after =
    { $played ->
        [one] Finished after { $played } game
       *[other] Finished after { $played } games
    }
tournament-game-number = Game number, from 0
tournament-no-such-game = The games have the numbers 0 to { $last }.
tournament-none = This server has no tournaments.
tournament-not-standings = That file is not a tournament's standings.json.
tournament-open-standings = Open a standings.json file
tournament-progress =
    { $planned ->
        [one] { $played } of { $planned } game
       *[other] { $played } of { $planned } games
    }
tournament-review = Review the game
tournament-status-cancelled = Cancelled
tournament-status-failed = Failed
tournament-status-finished = Finished
tournament-status-running = Running
tournament-test-failed = The test failed (H0): the first entrant leads by { $low } Elo or less, rather than { $high }.
tournament-test-passed = The test passed (H1): the first entrant leads by { $high } Elo or more, rather than { $low }.
tournament-test-undecided = The sequential test is undecided.
tournament-title = Tournaments

## Ladders

ladder-back-to-standings = Back to the standings
ladder-bank = { $bank } s a game
ladder-connected = yes
ladder-deadline = Deadline: { $end }
ladder-final = The final
ladder-flagged-pair =
    { $games ->
        [one] { $name } scored { $score } in { $games } game against { $rival }. Their other results predict { $expected }.
       *[other] { $name } scored { $score } in { $games } games against { $rival }. Their other results predict { $expected }.
    }
ladder-flagged-pairs = Results that do not fit the ratings
ladder-frozen = Frozen
ladder-game = Game { $number }
ladder-games = Games
ladder-games-played = Games played: { $played }
ladder-head-to-head = Head to head, over all versions
ladder-head-to-head-in-final = Head to head in the final
ladder-held-up = The ladder is held up: { $problem }
ladder-history = History
ladder-increment = { $increment } s more for each move
ladder-move-limit = At most { $limit } s a move
ladder-no-games = It has not played yet.
ladder-no-runner = No runner is connected, so no submitted bot plays.
ladder-none = This server has no ladders.
ladder-not-connected = no
ladder-not-played = Has not played
ladder-provisional = provisional
ladder-rank = Rank { $rank }
ladder-ranking = Bots are ranked by the low end of their interval. A provisional rating has too few games for a rank. The bot “anchor” never changes, and has 1,000.
ladder-seats =
    { $seats ->
        [one] { $seats } seat a table
       *[other] { $seats } seats a table
    }
ladder-shared-first = Shared first place
ladder-struck = Its games are struck
ladder-title = Ladders
ladder-won = Won

## Splendor. $box is "marvel" in Splendor: Marvel

splendor-amount-black =
    { $count ->
        [one] { $count } onyx
       *[other] { $count } onyxes
    }
splendor-amount-blue =
    { $count ->
        [one] { $count } sapphire
       *[other] { $count } sapphires
    }
splendor-amount-gold = { $count } gold
splendor-amount-goldCards =
    { $count ->
        [one] { $count } gold card
       *[other] { $count } gold cards
    }
splendor-amount-green =
    { $count ->
        [one] { $count } emerald
       *[other] { $count } emeralds
    }
splendor-amount-orange = { $count } Soul
splendor-amount-purple = { $count } Power
splendor-amount-reality = { $count } Reality
splendor-amount-red =
    { $count ->
        [one] { $count } ruby
       *[other] { $count } rubies
    }
splendor-amount-shield = { $count } S.H.I.E.L.D.
splendor-amount-space = { $count } Space
splendor-amount-time = { $count } Time
splendor-amount-white =
    { $count ->
        [one] { $count } diamond
       *[other] { $count } diamonds
    }
splendor-amount-yellow = { $count } Mind
splendor-bank = Bank
splendor-bonuses = Bonuses: { $count }
splendor-button-buy = Buy for
splendor-button-buy-free = Buy for nothing
splendor-button-buy-with-cards = Buy with cards worth
splendor-button-choose = Choose this one
splendor-button-colour = Make the joker
splendor-button-confirm-decline = Yes, do not buy
splendor-button-confirm-pass = Yes, pass
splendor-button-decline = Do not buy
splendor-button-discard = Pay with this card
splendor-button-evict = Send a stronghold home
splendor-button-free-card = Take for nothing
splendor-button-move-stronghold = Move one here from { $from }
splendor-button-pass = Pass
splendor-button-place-stronghold = Place a stronghold
splendor-button-put-back = Put back { $gem }
splendor-button-reserve = Reserve
splendor-button-reserve-for-gold = Reserve, and get
splendor-button-reserve-noble = Set this noble aside
splendor-button-return = Return
splendor-button-take = Take
splendor-card = level { $level } { $gem } card
splendor-card-id = #{ $id }
splendor-card-of-level = level { $level } card
splendor-card-with-id = { $kind } (#{ $id })
splendor-card-with-name = { $kind } ({ $name }, #{ $id })
splendor-cities-city = city asking for { $demand }
splendor-cities-last-round = This round is the last
splendor-cities-other = { $count } of any one other colour
splendor-cities-round = Round { $round } · playing for a city
splendor-cities-taken = { $who } took a city
splendor-cities-title = Cities
splendor-costs = costs { $cost }
splendor-deck = Level { $level } deck, { $size } left
splendor-gem-black = onyx
splendor-gem-blue = sapphire
splendor-gem-gold = gold
splendor-gem-goldCards = gold card
splendor-gem-green = emerald
splendor-gem-orange = Soul
splendor-gem-purple = Power
splendor-gem-reality = Reality
splendor-gem-red = ruby
splendor-gem-shield = S.H.I.E.L.D.
splendor-gem-space = Space
splendor-gem-time = Time
splendor-gem-white = diamond
splendor-gem-yellow = Mind
splendor-guide-goal = That is the card that your last turn was for.
splendor-guide-last-round = This is your last turn.
splendor-guide-tokens = These tokens go toward the cards on the table.
splendor-help-bank = Bank: { $tokens }
splendor-help-bonus = It takes 1 { $gem } off the cost of its owner's later cards.
splendor-help-bought = Cards: { $cards }.
splendor-help-bought-card = #{ $id } ({ $points })
splendor-help-cost = Before bonuses it costs { $cost }.
splendor-help-cost-in-cards = It costs bought cards whose bonuses come to { $cost }.
splendor-help-counts = Cards: { $cards }, Tokens: { $tokens }.
splendor-help-counts-with-nobles =
    { $box ->
        [marvel] Cards: { $cards }, Locations: { $nobles }, Tokens: { $tokens }.
       *[base] Cards: { $cards }, Nobles: { $nobles }, Tokens: { $tokens }.
    }
splendor-help-guarded = Strongholds guard it, so only { $guard } can buy or reserve it.
splendor-help-has-post = A trading post adds to that. { $rule }
splendor-help-held = { $who }: { $gem }. Tokens: { $tokens }, Bonuses: { $bonuses }
splendor-help-held-tokens = { $who }: { $gem }. Tokens: { $tokens }
splendor-help-hidden = Only its owner knows it, until it is bought.
splendor-help-hidden-title = A card that { $who } reserved unseen
splendor-help-noble-reserved = Only { $name } can receive it.
splendor-help-points = It gives { $points }.
splendor-help-post = trading post asking for { $demand }
splendor-help-tags =
    { $count ->
        [one] It has { $count } Avengers tag.
       *[other] It has { $count } Avengers tags.
    }
splendor-last-round = Last round
splendor-lesson-affordable = A card that glows is one that you can afford.
splendor-lesson-last-round = This is the last round, so only points matter now.
splendor-lesson-own-way = The arrow is only advice. Tap any card to see what it does and what you still lack for it.
splendor-lesson-power = The Orient card in the picture has a power. { $rule }
splendor-lesson-start = You collect tokens, to buy cards, to score. Each turn you do one thing. Tap what has the blue arrow, read its explanation, and confirm with its button.
splendor-log-bought = { $who } bought a { $what } for { $price }
splendor-log-bought-free = { $who } bought a { $what } for nothing
splendor-log-passed = { $who } passed
splendor-log-reached =
    { $box ->
        [marvel] { $who } has the gauntlet: this round is the last
       *[base] { $who } reached the target: this round is the last
    }
splendor-log-reserved = { $who } reserved a { $what }
splendor-log-reserved-unseen = { $who } reserved a { $what } from its deck
splendor-log-returned = { $who } returned { $what }
splendor-log-took = { $who } took { $what }
splendor-log-visited =
    { $box ->
        [marvel] { $who } took a location: { $points }
       *[base] A noble visited { $who }: { $points }
    }
splendor-marvel-called-off = Nobody has the gauntlet any more: play goes on
splendor-marvel-gauntlet = Gauntlet
splendor-marvel-stones = Gauntlet: { $held }
splendor-marvel-tags = Avengers tags: { $count }
splendor-marvel-tile = Avengers tile
splendor-marvel-took-tile = { $who } took the Avengers tile
splendor-move-buy = Buy the { $what } for { $price }
splendor-move-buy-free = Buy the { $what } for nothing
splendor-move-buy-with-cards = Buy the { $what } with cards
splendor-move-choose = Choose the { $noble }
splendor-move-choose-named = Choose { $name }
splendor-move-city = Take the city asking for { $demand }
splendor-move-colour = Make the joker's colour { $gem }
splendor-move-discard = Pay with the { $what }
splendor-move-evict = Send home a stronghold from the { $what }
splendor-move-freeCard = Take the { $what } for nothing
splendor-move-move-stronghold = Move a stronghold from the { $from } to the { $to }
splendor-move-pass = Pass
splendor-move-place-stronghold = Place a stronghold on the { $to }
splendor-move-reserve =
    { $gain ->
        [0] Reserve the { $what }
       *[other] Reserve the { $what }, and get { $gold }
    }
splendor-move-reserve-deck =
    { $gain ->
        [0] Reserve the top card of the level { $level } deck
       *[other] Reserve the top card of the level { $level } deck, and get { $gold }
    }
splendor-move-reserve-orient-deck =
    { $gain ->
        [0] Reserve the top card of the level { $level } Orient deck
       *[other] Reserve the top card of the level { $level } Orient deck, and get { $gold }
    }
splendor-move-return = Return { $tokens }
splendor-move-set-aside = Set aside the { $noble }
splendor-move-set-aside-named = Set aside { $name }
splendor-move-take = Take { $tokens }
splendor-noble =
    { $box ->
        [marvel] location asking for { $demand }
       *[base] noble asking for { $demand }
    }
splendor-nobles =
    { $box ->
        [marvel] Locations
       *[base] Nobles
    }
splendor-nothing = nothing
splendor-orient-bought-with-cards = { $who } bought a { $what }, to be paid with cards
splendor-orient-card = level { $level } Orient card
splendor-orient-coloured = { $who } gave a joker a colour: { $gem }
splendor-orient-costs-cards = costs cards worth { $cost }
splendor-orient-deck = Level { $level } Orient deck, { $size } left
splendor-orient-discarded = { $who } discarded a { $what }
splendor-orient-joker = { $gem } joker
splendor-orient-set-aside = { $who } set a noble aside
splendor-orient-title = The Orient
splendor-orient-took-free = { $who } took a { $what } as a free card
splendor-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
splendor-post-double_gold = Gold pays for two alike
splendor-post-five_prestige = 5 prestige
splendor-post-prestige_per_post = 1 prestige for each post
splendor-post-rule-double_gold = Each of its owner's gold tokens pays for two tokens of one colour.
splendor-post-rule-five_prestige = It is worth 5 prestige.
splendor-post-rule-prestige_per_post = It is worth 1 prestige for each post that its owner has, itself included.
splendor-post-rule-third_token = When its owner takes two tokens of one colour, one of another colour comes too.
splendor-post-rule-token_after_purchase = After each purchase, its owner takes one token other than gold.
splendor-post-third_token = A third token with two alike
splendor-post-token_after_purchase = A token after each purchase
splendor-posts-and-noble = + a noble
splendor-posts-opened = { $who } opened a trading post: { $power }
splendor-posts-title = Trading Posts
splendor-posts-with-noble = { $bonuses } and a noble
splendor-power-double = Two bonuses
splendor-power-free_card = Free card
splendor-power-gold = Two gold, once
splendor-power-joker = Joker
splendor-power-joker_and_free_card = Joker, free card
splendor-power-paid_with_cards = Pay with cards
splendor-power-reserve_noble = Reserve a noble
splendor-power-rule-double = A double card counts as two bonuses, for costs and for nobles.
splendor-power-rule-free_card = Its buyer at once takes a face-up card of the level below, for nothing.
splendor-power-rule-gold = A gold card gives no bonus. In a later purchase you may discard it as two gold, and any unused half is lost.
splendor-power-rule-joker = A joker becomes, for good, one more bonus of a colour that you already own.
splendor-power-rule-joker_and_free_card = { splendor-power-rule-joker } { splendor-power-rule-free_card }
splendor-power-rule-paid_with_cards = You pay by discarding bought cards of the colour shown, and lose their bonuses and prestige. Tokens cannot pay for it.
splendor-power-rule-reserve_noble = Its buyer sets a noble aside, whom nobody else can then receive.
splendor-prestige = { $count } prestige
splendor-prompt-act = Pick tokens, a card or a deck
splendor-prompt-choose_city = Choose a city
splendor-prompt-choose_noble =
    { $box ->
        [marvel] Choose a location
       *[base] Choose the noble who visits
    }
splendor-prompt-discard =
    { $owed ->
        [one] Choose a card to discard: { $owed } bonus is still to pay
       *[other] Choose a card to discard: { $owed } bonuses are still to pay
    }
splendor-prompt-extra_purchase = You may buy the card with your three strongholds
splendor-prompt-extra_token = Pick your extra token
splendor-prompt-free_card = Pick a free card
splendor-prompt-joker_colour = Choose the joker's colour
splendor-prompt-more-tokens = Pick more tokens
splendor-prompt-picked = You picked
splendor-prompt-reserve_noble = Choose a noble to set aside
splendor-prompt-return_tokens = Too many tokens: pick one to return
splendor-prompt-stronghold = Pick a card, to put a stronghold on it or to send a rival's home
splendor-prompt-stuck = You have no move
splendor-reserved = Reserved
splendor-round = Round { $round } · playing to { $target }
splendor-rule-avengers = Some cards bear Avengers tags. The first player with three takes the Avengers tile, worth 3 points, and loses it to anyone who gets more tags.
splendor-rule-bonus = Each card that you buy is a bonus: for good, it takes one token of its colour off the cost of every later card.
splendor-rule-city = A player who ends a turn with all that a city asks for takes it, and that round is the last. Only a player with a city can win. The colours are bonuses, not tokens.
splendor-rule-deck = Its top card can be reserved unseen, and then only you know it. Higher levels cost more and score more.
splendor-rule-extra-purchase = With all three strongholds on one card, you may buy it after your action, as an extra purchase at its usual cost.
splendor-rule-gauntlet = The gauntlet asks for { $target } points, a bonus of each colour and the Time token. Whoever ends a turn with all that starts the last round, and only a player who has it all can win.
splendor-rule-gold = A { $gold } token pays for any colour, and comes only by reserving a card.
splendor-rule-limit = You may end a turn with at most ten tokens; any more go back.
splendor-rule-noble =
    { $box ->
        [marvel] A location comes to the first player who ends a turn with the bonuses that it shows. It costs nothing, and tokens do not count toward it.
       *[base] A noble comes to the first player who ends a turn with the bonuses that it shows. It costs nothing, and tokens do not count toward it.
    }
splendor-rule-post = Every player who ends a turn with the bonuses that a post shows gains its power for good. It costs nothing.
splendor-rule-reserving = A card that you reserve is yours alone to buy later, and brings a { $gold } token if the bank has one. You may hold three.
splendor-rule-strongholds = After each purchase you put one of your three strongholds on a face-up card, move one, or send a rival's home. Only its owner can buy or reserve a guarded card.
splendor-rule-taking = On your turn you may take three tokens of different colours, or two of one colour if the bank has at least four of it.
splendor-rule-target = Once someone has { $target } prestige, the round is played to its end, and the most prestige wins. In a tie, fewer cards win.
splendor-rule-time = Your first level 3 card brings the Time token. It is never spent, and counts toward your ten tokens.
splendor-rules-advice-cheap-cards = A few cheap cards pay for themselves, above all in the colours that the tiles and the dear cards ask for. But a game is short: by its middle, buy what scores.
splendor-rules-advice-marvel = Points alone do not win. Plan early for a level 3 card, and for the colour that you lack.
splendor-rules-advice-plan = Before you take tokens, pick the card that they are for. Tokens without a plan only run into the limit of ten.
splendor-rules-advice-rivals = Look at what your rivals can afford. Reserving the card that one of them is saving for can cost them several turns.
splendor-rules-aim = You collect tokens and spend them on cards. Cards make later cards cheaper, and the dearer ones score. On each turn you do one of three things: take tokens, buy a card, or reserve one.
splendor-rules-buying = A card shows its cost at the bottom, and its score and colour at the top. The last card here costs { $cost }, gives { $points }, and its colour is { $gem }. The tokens that you pay go back to the bank.
splendor-rules-buying-title = Buying a card
splendor-rules-cities-advice = Choose your city early, and prefer cards that bring both its colours and prestige.
splendor-rules-cities-demand = A city shows the prestige that it asks for, and the bonuses. An equals sign asks for that many of any one other colour. If several players have a city, the most prestige among them wins.
splendor-rules-cities-intro = Three cities replace the nobles.
splendor-rules-marvel-intro = This is Splendor with heroes for cards, Infinity Stones for colours, locations for nobles, and a harder way to win.
splendor-rules-marvel-winner = Among players with the gauntlet, the most points win; then the Avengers tile, then fewer cards. If the tile moves and nobody has the gauntlet any more, play goes on.
splendor-rules-one-noble = You receive at most one in a turn.
splendor-rules-orient-advice = Jokers and double cards reach nobles fast. Watch the free cards too: with one, a rival can snatch the card that you were saving for.
splendor-rules-orient-intro = Each level has two more face-up cards, from a deck of their own. You buy and reserve them like any other, and each has a power.
splendor-rules-posts-advice = A post that brings tokens is worth most when it comes early. Those that bring prestige can end a game sooner than your rivals expect.
splendor-rules-reserving-title = Reserving a card
splendor-rules-reserving-unseen = You may also reserve the top card of a deck, unseen by the others.
splendor-rules-second-edition = This edition draws them from { $count }, two more than the first had. Nothing else differs.
splendor-rules-strongholds-advice = Guard the card that you are saving for, and send a stronghold home when a rival has two on a card that they can afford.
splendor-rules-strongholds-return = When the card leaves the table, its strongholds go home.
splendor-rules-take-fewer = At this table you may also take just one or two colours.
splendor-rules-taking-title = Taking tokens
splendor-strongholds-count = Strongholds of { $who }: { $count }
splendor-strongholds-declined = { $who } declined the extra purchase
splendor-strongholds-evicted = { $who } sent home a stronghold of { $owner } from the { $card }
splendor-strongholds-moved = { $who } moved a stronghold from the { $from } to the { $to }
splendor-strongholds-placed = { $who } placed a stronghold on the { $card }
splendor-strongholds-title = Strongholds
splendor-strongholds-went-home = A stronghold went back to { $who }
splendor-terms-city = Playing for a city
splendor-terms-rounds =
    { $count ->
        [one] At most { $count } round
       *[other] At most { $count } rounds
    }
splendor-terms-take-fewer = One or two colours may be taken
splendor-terms-target = Playing to { $target }
splendor-tokens = Tokens: { $count }

## Advice at a real table of Splendor

adviser-ask = Show the best moves for { $who }
adviser-bonus-colour = The colour of the card's bonus
adviser-bonuses = Bonuses: bought cards of each colour
adviser-chance = Chance to win: { $chance }
adviser-clear-question = Clear the whole table?
adviser-deck-empty = No card: the deck has run out
adviser-intro = Enter what lies on the table, with the players in their order of play from the one who began. This is for the base game. The entry stays in this browser, so after each round change only what has moved.
adviser-level = Level { $level }
adviser-market = Cards on the table
adviser-market-missing = First pick each card that is on the table.
adviser-noble = Noble { $place }
adviser-noble-owner = Who has noble { $place }
adviser-nobles-help = Enter all that were dealt, and who has each.
adviser-nobles-missing = First pick each noble that was dealt.
adviser-nobody = Nobody
adviser-own-unseen = Pick the faces of the cards that { $who } reserved, as the advice depends on them.
adviser-place = Level { $level }, card { $place }
adviser-prestige = Prestige, with nobles
adviser-remove = Clear this place
adviser-reserved-card = A card that { $who } reserved
adviser-title = Advice at a real table of Splendor
adviser-to-move = Whose turn it is
adviser-tokens = Tokens
adviser-unseen = An unseen card of level { $level }

## 7 Wonders

wonders-age = Age { $age }
wonders-amount = { $count } { $good }
wonders-built = built
wonders-button-board = Choose this wonder
wonders-button-build =
    { $price ->
        [bank] Build: { $bank } to the bank
        [trade] Build
       *[free] Build: free
    }
wonders-button-confirm-pass = Yes, take nothing
wonders-button-discard = Discard: get { $gain }
wonders-button-free-build = Use the free build
wonders-button-pass = Take nothing
wonders-button-stage =
    { $price ->
        [bank] Wonder stage: { $bank } to the bank
        [trade] Wonder stage
       *[free] Wonder stage: free
    }
wonders-card-of-colour = { $colour } card
wonders-category-civilian = Civilian
wonders-category-commerce = Commerce
wonders-category-guilds = Guilds
wonders-category-military = Military
wonders-category-science = Science
wonders-category-treasury = Treasury
wonders-category-wonder = Wonder
wonders-choice-house = House rules
wonders-choice-official = Official
wonders-choice-random = By chance
wonders-choosing = choosing
wonders-chosen = has chosen
wonders-coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
wonders-colour-blue = blue
wonders-colour-brown = brown
wonders-colour-green = green
wonders-colour-grey = grey
wonders-colour-purple = purple
wonders-colour-red = red
wonders-colour-yellow = yellow
wonders-copies = copies { $guild }
wonders-costs = cost: { $cost }
wonders-defeat-token = defeat token
wonders-discount-manufactured =
    { $side ->
        [left] a manufactured good from the left neighbour costs { $price }
        [right] a manufactured good from the right neighbour costs { $price }
       *[both] a manufactured good from either neighbour costs { $price }
    }
wonders-discount-raw =
    { $side ->
        [left] a raw good from the left neighbour costs { $price }
        [right] a raw good from the right neighbour costs { $price }
       *[both] a raw good from either neighbour costs { $price }
    }
wonders-free = free
wonders-free-build-ready = free build ready
wonders-free-with = free with { $cards }
wonders-good-clay = clay
wonders-good-glass = glass
wonders-good-loom = loom
wonders-good-ore = ore
wonders-good-papyrus = papyrus
wonders-good-stone = stone
wonders-good-wood = wood
wonders-hand = Your hand
wonders-help-card = { $name } ({ $kind })
wonders-help-category = { $category } { $points }
wonders-help-conflicts = Conflicts: { $tokens }.
wonders-help-cost = Cost: { $cost }.
wonders-help-free-with = It is free for a city that has { $before }.
wonders-help-leads-to = It makes { $after } free.
wonders-help-makes = Makes { $goods }.
wonders-help-prices = For a raw good this city pays { $rawLeft } to the left or { $rawRight } to the right, and for a manufactured one { $madeLeft } or { $madeRight }.
wonders-help-stage = { $board }, Stage { $stage } ({ $state })
wonders-help-stage-summary = Stage { $stage } ({ $cost }): { $effects }.
wonders-if-complete = { $points } if your wonder is complete
wonders-leads-to = leads to { $cards }
wonders-left-neighbour = left neighbour
wonders-lesson-cards = A card shows what it gives at the top, and its cost beneath. Those that glow, you can build.
wonders-lesson-start = You build a city, one card a turn, and pass the rest of your hand on. Tap the card with the blue arrow, read its explanation, and confirm with a button.
wonders-log-age = Age { $age } began
wonders-log-board = { $who } chose { $board }
wonders-log-build =
    { $price ->
        [paid] { $who } built { $card }, paying { $payments }
       *[free] { $who } built { $card }
    }
wonders-log-conflict = { $who } won { $points } in a conflict with { $loser }, who took a defeat token
wonders-log-discard = { $who } discarded { $card }
wonders-log-discard-unseen = { $who } discarded a card
wonders-log-earned = { $who } got { $coins } from the bank
wonders-log-free-build = { $who } built { $card } with the wonder's free build
wonders-log-leftovers = The cards left over were discarded
wonders-log-pass = { $who } took nothing from the discard pile
wonders-log-revive = { $who } built { $card } from the discard pile
wonders-log-stage =
    { $price ->
        [paid] { $who } built a wonder stage with { $card }, paying { $payments }
       *[free] { $who } built a wonder stage with { $card }
    }
wonders-log-stage-unseen =
    { $price ->
        [paid] { $who } built a wonder stage, paying { $payments }
       *[free] { $who } built a wonder stage
    }
wonders-makes = makes { $goods }
wonders-move-board = Choose { $board }
wonders-move-build =
    { $price ->
        [paid] Build { $card }, paying { $payments }
       *[free] Build { $card }
    }
wonders-move-discard = Discard { $card }
wonders-move-discard-for = Discard { $card } for { $gain }
wonders-move-freeBuild = Build { $card } with your wonder's free build
wonders-move-pass = Take nothing from the discard pile
wonders-move-revive = Build { $card } from the discard pile
wonders-move-stage =
    { $price ->
        [paid] Build a wonder stage with { $card }, paying { $payments }
       *[free] Build a wonder stage with { $card }
    }
wonders-next-stage = the next stage
wonders-no-board = No wonder yet
wonders-paid-to = { $coins } to { $who }
wonders-paid-to-bank = { $coins } to the bank
wonders-passes-left = Hands pass left
wonders-passes-right = Hands pass right
wonders-per =
    { $where ->
        [own] { $gain } per { $what } in your city
        [neighbours] { $gain } per { $what } in neighbouring cities
       *[all] { $gain } per { $what } in your city and neighbouring cities
    }
wonders-pile = Discard pile
wonders-pile-size = Discard pile: { $count }
wonders-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
wonders-power-copy_guild = copy a neighbour's guild
wonders-power-first_of_age_free = first card of each age free
wonders-power-first_of_colour_free = first card of each colour free
wonders-power-free_build = one free build an age
wonders-power-last_of_age_free = sixth card of each age free
wonders-power-revive = build from the discard pile
wonders-power-rule-copy_guild = At the end, its owner also scores the best guild that a neighbour built.
wonders-power-rule-first_of_age_free = From then on, a card that is built in an age's first turn is free.
wonders-power-rule-first_of_colour_free = From then on, a card is free if the city has none of its colour.
wonders-power-rule-free_build = Once in each age, its owner may build a card from the hand for nothing.
wonders-power-rule-last_of_age_free = From then on, a card that is built in an age's sixth turn is free.
wonders-power-rule-revive = At the end of that turn, its owner looks through the discard pile and may build one card from it for nothing.
wonders-power-rule-seventh_card = Its owner also plays the last card of each age, which the others discard.
wonders-power-seventh_card = play the seventh card
wonders-prompt-choose_board = Choose your wonder
wonders-prompt-choose_card = Pick a card
wonders-prompt-chosen = Your choice: { $move }
wonders-prompt-revive = Build a card from the discard pile
wonders-prompt-seventh_card = Play your seventh card
wonders-right-neighbour = right neighbour
wonders-rule-chains = A card with a chain is free if your city has the card that the chain names.
wonders-rule-coins = Coins pay for some cards and for the neighbours' goods. At the end, every 3 coins are a point.
wonders-rule-discount = The lower price holds from the next turn on.
wonders-rule-goal = After three ages of six turns, the most points win. In a tie, the most coins win.
wonders-rule-goods = Goods are not used up: what a city makes, it has again on every turn.
wonders-rule-guilds = Purple cards are guilds. They come only in age 3, and most score for what your neighbours have built.
wonders-rule-income = The coins come once, when it is built.
wonders-rule-one-of = It makes one of them each turn, whichever is needed.
wonders-rule-pile = Discarded cards, and those left over after an age, lie here face down. Only Halikarnassos may build from them.
wonders-rule-points = The points count at the end.
wonders-rule-science = Each of the three science symbols scores its count times itself, and each full set of three scores 7 more. So 2 gears, 1 tablet and 1 compass make 4 + 1 + 1 + 7 = 13.
wonders-rule-shields = At the end of each age you compare shields with each neighbour. More shields win 1, 3 or 5 points, by the age, and fewer lose 1.
wonders-rule-stages = Stages are built in order, in any age. For each you pay its cost and put any card of your hand face down under the board.
wonders-rule-trade = What you lack, you can buy from your two neighbours, who cannot refuse. They sell what their board and their brown and grey cards make, each once a turn.
wonders-rule-turn = All players pick a card at the same time, and either build it, use it for a stage of their wonder, or discard it for 3 coins. Then each passes the rest of the hand on.
wonders-rules-advice-goods = In age 1, get the goods that your wonder needs and that your neighbours do not sell. Most points come later.
wonders-rules-advice-passing = See what you pass on. A card that would suit your neighbour too well is the one to put under your wonder.
wonders-rules-advice-shields = One shield more than a neighbour wins as much as five more. Science is the opposite: it pays only if you take a lot of it.
wonders-rules-blue = Blue cards simply score what they show.
wonders-rules-blue-title = Blue cards and chains
wonders-rules-cards = A card shows what it gives at the top, and its cost beneath. Brown cards make the four raw goods, and grey cards the three manufactured ones.
wonders-rules-green-title = Green cards: science
wonders-rules-house = Under this table's house rules, a discount takes 1 coin off the price, and the two Trading Posts swap sides.
wonders-rules-passing = Hands pass left in ages 1 and 3, and right in age 2. The seventh card of an age is discarded. A city never has two cards of one name.
wonders-rules-prices = A raw good costs { $raw }, and a manufactured one { $made }. Some yellow cards lower these prices.
wonders-rules-production = Your board makes one good from the start. A slash between goods means one of them, chosen anew each turn. What you gain in a turn, coins or cards, you can use only from the next.
wonders-rules-red-title = Red cards: conflicts
wonders-rules-second-edition = The game is the same, with some new cards and costs, and boards that have a day and a night side. Olympia makes certain cards free, and no longer copies a guild. Tap a stage at the table to read its power.
wonders-rules-second-edition-title = The second edition
wonders-rules-setup = Each player builds a city around a wonder, starts with 3 coins, and is dealt seven cards in each age.
wonders-rules-trade-title = Goods and trade
wonders-rules-wonder-title = Your wonder
wonders-rules-yellow = Yellow cards bring coins, goods or cheaper trade, and in age 3 points. Arrows on a card point at the neighbours that it concerns.
wonders-rules-yellow-title = Yellow and purple cards
wonders-science-any = any science symbol
wonders-science-compass = science: compass
wonders-science-gear = science: gear
wonders-science-tablet = science: tablet
wonders-sheet-player = Player
wonders-sheet-title = Score sheet
wonders-sheet-total = Total
wonders-shields =
    { $count ->
        [one] { $count } shield
       *[other] { $count } shields
    }
wonders-stage = wonder stage
wonders-stage-number = Stage { $stage }
wonders-terms-choose-boards = Players choose their boards
wonders-terms-manufactured = Manufactured goods: { $made }
wonders-terms-raw = Raw goods: { $raw }
wonders-turn = Turn { $turn }
wonders-turn-revive = Building from the discard pile
wonders-turn-seventh-card = The seventh card

## The score calculator of 7 Wonders

calculator-bad-coins = The coins of { $miscounted } must be a whole number, 0 or more.
calculator-cards = Cards built
calculator-clear-question = Clear every city?
calculator-coins = Coins
calculator-fault = { $fault } Look at { $who }.
calculator-intro = Enter the players in their order around the table, and every card that each has built: guilds and yellow cards count the others.
calculator-players = Players
calculator-rank = Rank { $rank }: { $who }
calculator-ranking = { $ranks }. Coins break a tie.
calculator-stages = Stages built
calculator-stray-card = { $card } is not in this edition. Untick it for { $who }, or choose the other edition.
calculator-title = Score a real table of 7 Wonders
calculator-tokens = Conflict tokens of { $points }
calculator-waiting = Waiting for the server to count this entry…

## The reasons for a server's refusal

reason-BAD_REQUEST = The server did not understand that.
reason-INVALID_SETUP = A table cannot be set up like that.
reason-INVALID_RECORD = That file is not the record of a game.
reason-INVALID_NOTATION = That is not a move.
reason-ILLEGAL_MOVE = The rules do not allow that move.
reason-OUT_OF_TURN = It is not your turn.
reason-WRONG_STATUS = That cannot be done now.
reason-SESSION_NOT_FOUND = There is no such table.
reason-QUEUE_NOT_FOUND = There is no such queue.
reason-TOURNAMENT_NOT_FOUND = There is no such tournament.
reason-LADDER_NOT_FOUND = There is no such ladder.
reason-PLAYER_NOT_FOUND = There is no such player.
reason-SEAT_TAKEN = That seat is taken.
reason-NAME_TAKEN = That name is taken.
reason-BOT_REPLACED = That bot has been replaced.
reason-TOKEN_MISSING = That takes a seat at this table.
reason-TOKEN_WRONG = This browser does not hold that seat.
reason-STALE_DECISION = That move came too late.
reason-HISTORY_LOST = The server has lost the latest moves.
reason-HINTS_DISABLED = This table has no hints.
reason-NOT_ALLOWED = That is not allowed here.
reason-CURSOR_EXPIRED = That page of the list is gone.
reason-KEY_MISSING = That takes an API key. Ask whoever runs this server.
reason-KEY_WRONG = That API key does not allow it. Ask whoever runs this server.
reason-RATE_LIMITED = That was too much at once. Wait a moment.
reason-LIMIT_REACHED = The server is full. Try again later.
reason-STORE_UNAVAILABLE = The server cannot reach its games just now.
reason-OVERLOADED = The server is too busy just now.
reason-SHUTTING_DOWN = The server is restarting.
reason-WATCH_TOO_SLOW = The connection is too slow.
reason-SESSION_DAMAGED = This table's stored game is damaged.
reason-INTERNAL = Something went wrong.

## Causes. The reference lists the parameters of each, with their kinds

cause-other = That cannot be done.
cause-unknown_game = This server has no game called { $given }.
cause-wrong_player_count = This game takes { $least } to { $most } players, not { $given }.
cause-unknown_option = This game has no option { $given }.
cause-bad_option = “{ $option }” cannot be { $given }.
cause-bad_seed = The number that the cards were shuffled from is not valid.
cause-unknown_bot = This server has no bot called { $given }.
cause-no_such_seat = This table has no such seat.
cause-no_such_move =
    { $moves ->
        [one] The game has only { $moves } move.
       *[other] The game has only { $moves } moves.
    }
cause-not_a_move = { $given } is not a move.
cause-move_too_long = That is too long to be a move.
cause-no_such_action = There is no such move.
cause-no_such_card = There is no such card.
cause-move_of_another_game = That is a move of another game.
cause-game_over = The game is over.
cause-not_your_turn = It is not your turn.
cause-already_given_up = { $seat } has already given up.
cause-turn_ends_sooner = The turn ends after { $allowed } of those { $moves } moves.
cause-cannot_withdraw = In this game a choice cannot be changed.
cause-nothing_to_take_back = There is no turn to take back yet.
cause-given_up_since = { $seat } has given up since that turn, so it cannot be taken back.
cause-dropped_out = { $above } stayed in the game longer than { $below }, and so ranks higher.
cause-no_such_session = There is no such table. It may have been closed, or the link may be cut short.
cause-seat_token_missing = That takes a seat at this table.
cause-seat_token_wrong = That seat is no longer yours. Ask the host for a new link.
cause-owner_token_missing = Only the host can do that.
cause-owner_token_wrong = Only the host can do that.
cause-key_missing = Making a table here, or analysing an uploaded game, takes an API key. Ask whoever runs this server for one. Joining a table needs none.
cause-key_wrong = This server does not know that API key. Ask whoever runs it for one. Joining a table needs none.
cause-site_key_needed = That API key only makes tables.
cause-key_of_another_site = This table was made with another API key.
cause-rate_limited = That was too much at once. Wait a moment.
cause-too_many_sessions =
    { $most ->
        [one] This server has room for { $most } table, which is in use.
       *[other] This server has room for { $most } tables, and all are in use.
    }
cause-name_too_long = A name has at most { $most } characters.
cause-name_not_one_line = A name is one line, with no tabs or other control characters.
cause-time_out_of_range = That time is too short or too long for a clock.
cause-table_full = Every seat is taken. You can still watch.
cause-seat_taken = { $seat } has just taken that seat.
cause-seat_open = { $seat } is still open. Wait for a player, or seat a bot.
cause-no_player_in_seat = No player holds that seat.
cause-player_not_seated = That player has no seat at this table.
cause-player_already_seated = That player already sits here, as { $seat }.
cause-seen_hidden_cards = You have seen hidden cards, so you can resign but not leave.
cause-seat_is_timed = This game is on the clock, so you can resign but not leave.
cause-seat_is_personal = This seat is yours alone, so you can resign but not leave.
cause-too_many_side_steps = This table allows { $most } changes of seat, and each player as many changes of mind.
cause-not_started = The game has not started.
cause-already_started = The game has already started.
cause-paused = The game is paused.
cause-not_paused = The game is not paused.
cause-aborted = The game was called off.
cause-given_up = { $seat } has given up.
cause-lost_on_time = { $seat } has lost on time.
cause-decision_past = That move came too late: the game has gone on.
cause-decision_ahead = The server has lost the latest moves. Look at the table again.
cause-out_of_time = Time ran out before that move arrived.
cause-too_late_to_withdraw = { $seat } has too little time left to choose again.
cause-hints_disabled = Hints are off at this table.
cause-rematch_too_soon = A rematch waits until this game is over.
cause-record_withheld = This game can be reviewed once the site releases its record.
cause-record_too_soon = A game can be reviewed once it is over, as its record shows the hidden cards.
cause-owner_may_not = This table does not let its host do that.
cause-players_may_not = This table does not let its players do that.
cause-no_clock = This table has no clock.
cause-offer_open = { $seat } has asked for something. Answer that first.
cause-no_such_offer = That request is no longer open.
cause-too_many_proposals = A player may ask at most { $most } times in a game.
cause-modules_of_another_edition = The expansions go with the edition of 2014. Choose that edition, or no expansion.
cause-cities_replace_target = With Cities there are no nobles, and no points to play to. Leave both empty.
cause-cities_need_module = Your own cities need the Cities expansion.
cause-too_few_tiles =
    { $given ->
        [one] “{ $option }” has { $given } tile, and { $players } players need { $least }.
       *[other] “{ $option }” has { $given } tiles, and { $players } players need { $least }.
    }
cause-no_such_deck = There is no such deck.
cause-no_such_noble = There is no such tile.
cause-no_such_city = There is no such city.
cause-not_a_number = { $given } names no card or deck.
cause-tokens_missing = Pick some tokens.
cause-not_a_gem = { $given } is not a token of this game.
cause-colour_missing = Pick one colour.
cause-too_many_named = That is too many tokens of one colour.
cause-empty_place = That place is empty.
cause-gold_only_by_reserving = You get a { $gold } token only by reserving a card.
cause-bad_take = Take three different colours, or two of one colour.
cause-too_few_for_two = To take two { $colour } tokens, the bank must have { $least }. It has { $stock }.
cause-bank_lacks = The bank has no { $colour } token left.
cause-take_more =
    { $count ->
        [one] Take the { $count } colour that is left.
       *[other] Take { $count } different colours.
    }
cause-card_not_face_up = The { $card } is not on the table.
cause-deck_empty = The level { $level } deck is empty.
cause-too_many_reserved = You cannot reserve more than { $most } cards.
cause-card_out_of_reach = You can buy only a card on the table, or one that you reserved.
cause-cannot_afford =
    { $count ->
        [0] You cannot buy it yet: you lack { $missing }.
       *[other] You cannot buy it yet: you lack { $missing }, and have { $count } { $gold } to stand in.
    }
cause-payment_not_held = That pays { $paid } of your { $colour } tokens, and you have { $held }.
cause-payment_not_exact = After your bonuses it costs { $due }, and that pays { $paid }.
cause-must_return_tokens = You hold { $held } tokens. First return some, down to { $most }.
cause-nothing_to_return = Tokens go back only when you hold more than { $most }.
cause-not_a_bank_token = That token cannot be returned.
cause-token_not_held = You have no { $colour } token to return.
cause-must_choose_noble = First choose which tile you receive.
cause-no_noble_to_choose = You choose a tile only when you have earned several at once.
cause-noble_not_on_table = That tile is not on the table.
cause-noble_not_met = For that tile your bonuses lack { $missing }.
cause-cannot_pass = You may pass only when you have no other move.
cause-module_not_asking = That cannot be done at this point of your turn.
cause-must_choose_city = First choose a city.
cause-must_take_extra_token = First take your trading post's extra token.
cause-must_use_stronghold = First place or move a stronghold, or send a rival's home.
cause-must_buy_guarded_card = Now you may buy only the card under your three strongholds.
cause-card_guarded = A stronghold of { $seat } guards this card.
cause-must_colour_joker = First give your joker a colour that you own.
cause-must_take_free_card = First take a free card of the level below.
cause-must_reserve_noble = First set a noble aside.
cause-must_discard_cards = First pay with your cards of that colour, jokers first.
cause-orient_deck_empty = The level { $level } Orient deck is empty.
cause-paid_with_cards = You cannot buy it yet: your bought cards lack { $missing }.
cause-joker_needs_bonus = A joker copies a bonus of yours, and you have none yet.
cause-noble_reserved = { $seat } has set that noble aside.
cause-fewer_cards = { $above } ranks above { $below } on equal points, having bought fewer cards.
cause-met_city = { $above } has a city, and so ranks above { $below }, who has none.
cause-won_gauntlet = { $above } has completed the gauntlet, and so ranks above { $below }, who has not.
cause-holds_avengers_tile = { $above } ranks above { $below } on equal points, by holding the Avengers tile.
cause-hint_tokens_to_buy = With these tokens you can afford the { $card }.
cause-hint_tokens_for_card = These tokens bring you closer to the { $card }.
cause-hint_tokens_for_later = These tokens are for cards that are still to come.
cause-hint_spare_token = You can spare it while you save for the { $card }.
cause-hint_return_token = You hold too many tokens, so one must go.
cause-hint_block_rival = That card would take { $seat } to the target.
cause-hint_block_city = That card would bring { $seat } a city.
cause-hint_gold_to_buy = With the token that this brings, you can afford the { $other }.
cause-hint_deny_card = Otherwise { $seat } could buy it.
cause-hint_keep_card = That keeps it for you and away from the others.
cause-hint_unseen_card = It gives you a card that no rival has seen.
cause-hint_reach_target = It takes you to the target.
cause-hint_reach_city = It brings you a city.
cause-hint_attract_noble = It also earns you a tile worth { $points } prestige.
cause-hint_gold_card = You can later spend it as two gold.
cause-hint_joker_card = It gives a bonus in a colour that you choose from those you have.
cause-hint_bonus = Its { $colour } bonus makes later cards cheaper.
cause-hint_prestige = It gives { $points } prestige, and its bonus is { $colour }.
cause-hint_noble = It brings { $points } prestige now.
cause-hint_only_move = You have no other move.
cause-hint_save_tokens = That saves your tokens.
cause-hint_city = With this city you can win when the round ends.
cause-hint_stronghold = Then no rival can buy or reserve it.
cause-hint_reinforce = That makes { $count } of your strongholds there. Three allow an extra purchase.
cause-hint_move_stronghold = Then no rival can buy or reserve the { $card }.
cause-hint_open_card = That opens the card to everyone again.
cause-hint_evict = That weakens a rival's hold on the card.
cause-hint_joker_for_card = That makes the { $card } cheaper.
cause-hint_joker = That makes later cards cheaper.
cause-hint_reserve_noble = That keeps it for you alone. Bonuses that you still lack: { $missing }.
cause-hint_give_up_card = You lose its bonus, and its { $points } prestige.
cause-unknown_card = There is no card called { $given }. Did you mean { $nearest }?
cause-no_such_board = There is no board called { $given }. Did you mean { $nearest }?
cause-of_another_edition = That belongs to the edition of { $edition }, and this game has the edition of { $played }.
cause-boards_set_twice = Set only one of these: the side of the boards, each seat's board, or that players choose.
cause-wrong_board_count = { $players } players need { $players } boards, not { $given }.
cause-same_board = { $twin } and { $board } are the same board, and the box has only one.
cause-board_missing = { $seat } needs a board.
cause-too_many_stages = { $board } has { $most } stages, not { $given }.
cause-too_many_coins = { $seat } cannot have more than { $most } coins.
cause-card_not_dealt = { $card } is not in a game of { $players } players.
cause-card_in_two_places = { $card } is in two cities, but a game of { $players } players has only one.
cause-card_too_often = { $card } is in too many cities. A game of { $players } players has { $copies }.
cause-too_many_guilds = The cities have { $guilds } guilds, but a game of { $players } players has { $most }.
cause-too_many_conflicts = { $seat } has { $tokens } conflict tokens, after only { $most } conflicts.
cause-too_many_victories = { $seat } cannot have won more than { $most } conflicts in age { $age }.
cause-conflicts_unpaired = Each victory is someone's defeat, but the table's victories come to { $victories } and its defeats to { $defeats }.
cause-takes_no_payment = Only building costs anything.
cause-bad_payment = That is not a payment.
cause-payment_too_large = Nothing costs as much as { $coins } coins.
cause-must_choose_board = First choose a wonder.
cause-board_taken = Another player has that wonder.
cause-boards_settled = The wonders have already been chosen.
cause-must_revive = First build a card from the discard pile, or take nothing.
cause-cannot_revive = Only a stage of Halikarnassos builds from the discard pile.
cause-card_not_in_pile = { $card } is not in the discard pile.
cause-card_not_in_hand = { $card } is not in your hand.
cause-already_built = Your city already has { $card }, and cannot have two.
cause-wonder_complete = Your wonder is complete.
cause-no_free_build = Your wonder gives you no free build.
cause-free_is_build = Just build it: it costs nothing when your wonder makes it free.
cause-free_build_used = You have had this age's free build.
cause-nothing_to_pay = That is free for you, and coins cannot be given away.
cause-goods_out_of_reach = { $building } needs { $goods }: more than you make or can buy next door.
cause-no_such_purchase = The goods for { $building } cannot be bought for that.
cause-too_few_coins = Coins for { $building } come to { $due }, and you have { $held }.
cause-nothing_to_withdraw = Your choice has already been shown.
cause-copies_guild = Copies { $card } from a neighbour.
cause-more_coins = { $above } ranks above { $below } on equal points, having more coins.
cause-hint_stage = That builds stage { $stage }, and keeps the card from the others.
cause-hint_stage_with_last_cards = That builds stage { $stage } of your wonder.
cause-hint_discard = That also keeps the card from the others.
cause-hint_discard_last_cards = Coins pay for goods, and count at the end.
cause-hint_goods = It makes { $goods } each turn, so you will buy less.
cause-hint_choice_of_goods = Each turn it makes the one that you need of these: { $goods }.
cause-hint_discount = It lowers what you pay to a neighbour.
cause-hint_overtake = It brings your shields to { $shields }, past a neighbour's.
cause-hint_shields = It brings your shields to { $shields }.
cause-hint_science = It adds { $points } to your science score.
cause-hint_points = It adds { $points } to your score as things stand.
cause-hint_points_and_coins = It adds { $points } to your score as things stand, and { $coins } to your coins.
cause-hint_coins = It adds { $coins } to your coins.
cause-hint_grows = It gives nothing yet, and counts what is built from now on.
cause-hint_if_complete = It will add { $points } to your score if you complete your wonder.
cause-hint_nothing_to_revive = That leaves the discard pile as it is.
cause-hint_board = It makes { $resource }, and has { $stages } stages.
cause-bad_take_with_third_token = Take three different colours, or two of one colour. Once you have taken two, your trading post lets you pick a third of another colour.
cause-third_token_differs = Your third token must be of another colour than { $colour }.
cause-cannot_afford_with_gold_cards =
    { $cards ->
        [one] You cannot buy it yet: you lack { $missing }. With { $count } gold and { $cards } gold card worth two, you are { $short } short.
       *[other] You cannot buy it yet: you lack { $missing }. With { $count } gold and { $cards } gold cards worth two each, you are { $short } short.
    }
cause-cannot_afford_with_double_gold = You cannot buy it yet: you lack { $missing }. At two of a colour for each gold, that takes { $needed } gold, and you have { $count }.
cause-too_many_tokens = The players hold more { $colour } tokens than the { $most } in this game.
cause-over_token_limit = { $seat } holds { $held } tokens, but a turn ends with at most { $most }.
cause-too_many_bonuses = The box has too few { $colour } cards for the players' bonuses and the table.
cause-prestige_does_not_fit = No cards give { $seat } those bonuses and { $points } prestige. Check both, and who has the nobles.
cause-noble_not_earned = { $seat } has a noble, but lacks { $missing } of the bonuses that it asks for. Check who has the nobles.
cause-goal_before_turn = { $seat } has reached the target, and so gets no further turn. Check the prestige, and whose turn it is.
cause-deck_not_empty = A place of level { $level } is empty, but the players have too few cards for that deck to have run out.
cause-too_many_victories_at_table = The table has { $victories } victory tokens of age { $age }, which has only { $most } conflicts.
cause-conflicts_do_not_fit = No conflicts between neighbours give these tokens. Are the players in their order around the table?
cause-too_many_cards = { $seat } has { $cards } cards, but with those stages there were turns for only { $most }.

## Names of cards, boards and locations

name-A = A
name-Abomination = Abomination
name-Academy = Academy
name-Alexandria = Alexandria
name-Altar = Altar
name-America-Chavez = America Chavez
name-Ant-Man = Ant-Man
name-Apothecary = Apothecary
name-Aqueduct = Aqueduct
name-Archery-Range = Archery Range
name-Arena = Arena
name-Arsenal = Arsenal
name-Asgard = Asgard
name-Atlantis = Atlantis
name-Attilan = Attilan
name-Avengers-Tower = Avengers Tower
name-B = B
name-Babylon = Babylon
name-Baron-Zemo = Baron Zemo
name-Barracks = Barracks
name-Baths = Baths
name-Bazar = Bazar
name-Beta-Ray-Bill = Beta Ray Bill
name-Black-Bolt = Black Bolt
name-Black-Cat = Black Cat
name-Black-Panther = Black Panther
name-Black-Widow = Black Widow
name-Brickyard = Brickyard
name-Builders-Guild = Builders Guild
name-Bullseye = Bullseye
name-Captain-America = Captain America
name-Captain-Marvel = Captain Marvel
name-Caravansery = Caravansery
name-Carnage = Carnage
name-Castrum = Castrum
name-Chamber-of-Commerce = Chamber of Commerce
name-Circus = Circus
name-Clay-Pit = Clay Pit
name-Clay-Pool = Clay Pool
name-Courthouse = Courthouse
name-Craftsmens-Guild = Craftsmens Guild
name-Crossbones = Crossbones
name-Crystal = Crystal
name-Daredevil = Daredevil
name-Decorators-Guild = Decorators Guild
name-Dispensary = Dispensary
name-Doctor-Octopus = Doctor Octopus
name-Doctor-Strange = Doctor Strange
name-Drax = Drax
name-East-Trading-Post = East Trading Post
name-Electro = Electro
name-Elektra = Elektra
name-Ephesos = Ephesos
name-Excavation = Excavation
name-Falcon = Falcon
name-Forest-Cave = Forest Cave
name-Fortifications = Fortifications
name-Forum = Forum
name-Foundry = Foundry
name-Gamora = Gamora
name-Gardens = Gardens
name-Ghost-Rider = Ghost Rider
name-Ghost-Spider = Ghost-Spider
name-Gizah = Gizah
name-Glassworks = Glassworks
name-Gorgon = Gorgon
name-Grandmaster = Grandmaster
name-Green-Goblin = Green Goblin
name-Groot = Groot
name-Guard-Tower = Guard Tower
name-Halikarnassos = Halikarnassos
name-Haven = Haven
name-Hawkeye = Hawkeye
name-Hela = Hela
name-Hell-s-Kitchen = Hell's Kitchen
name-Hulk = Hulk
name-Iron-Fist = Iron Fist
name-Iron-Man = Iron Man
name-Jessica-Jones = Jessica Jones
name-Karnak = Karnak
name-Kate-Bishop = Kate Bishop
name-Kingpin = Kingpin
name-Knowhere = Knowhere
name-Kraven = Kraven
name-Laboratory = Laboratory
name-Library = Library
name-Lighthouse = Lighthouse
name-Lizard = Lizard
name-Lockjaw = Lockjaw
name-Lodge = Lodge
name-Loki = Loki
name-Loom = Loom
name-Ludus = Ludus
name-Luke-Cage = Luke Cage
name-Lumber-Yard = Lumber Yard
name-MODOK = MODOK
name-Magistrates-Guild = Magistrates Guild
name-Maria-Hill = Maria Hill
name-Marketplace = Marketplace
name-Maximus = Maximus
name-Medusa = Medusa
name-Miles-Morales = Miles Morales
name-Mine = Mine
name-Moon-Knight = Moon Knight
name-Ms--Marvel = Ms. Marvel
name-Mysterio = Mysterio
name-Nebula = Nebula
name-Nick-Fury = Nick Fury
name-Nova = Nova
name-Observatory = Observatory
name-Okoye = Okoye
name-Olympia = Olympia
name-Ore-Vein = Ore Vein
name-Palace = Palace
name-Pantheon = Pantheon
name-Pawnshop = Pawnshop
name-Philosophers-Guild = Philosophers Guild
name-Press = Press
name-Prowler = Prowler
name-Punisher = Punisher
name-Quake = Quake
name-Quarry = Quarry
name-Quicksilver = Quicksilver
name-Red-Skull = Red Skull
name-Rhino = Rhino
name-Rhodos = Rhodos
name-Rocket = Rocket
name-Ronan = Ronan
name-Sandman = Sandman
name-Sawmill = Sawmill
name-Scarlet-Spider = Scarlet Spider
name-Scarlet-Witch = Scarlet Witch
name-School = School
name-Scientists-Guild = Scientists Guild
name-Scorpion = Scorpion
name-Scriptorium = Scriptorium
name-Senate = Senate
name-She-Hulk = She-Hulk
name-Shipowners-Guild = Shipowners Guild
name-Shuri = Shuri
name-Siege-Workshop = Siege Workshop
name-Silver-Sable = Silver Sable
name-Spider-Girl = Spider-Girl
name-Spider-Ham = Spider-Ham
name-Spider-Man = Spider-Man
name-Spider-Man-2099 = Spider-Man 2099
name-Spider-Woman = Spider-Woman
name-Spies-Guild = Spies Guild
name-Squirrel-Girl = Squirrel Girl
name-Stables = Stables
name-Star-Lord = Star-Lord
name-Statue = Statue
name-Stockade = Stockade
name-Stone-Pit = Stone Pit
name-Strategists-Guild = Strategists Guild
name-Study = Study
name-Taskmaster = Taskmaster
name-Tavern = Tavern
name-Temple = Temple
name-The-Collector = The Collector
name-Theater = Theater
name-Thor = Thor
name-Timber-Yard = Timber Yard
name-Town-Hall = Town Hall
name-Traders-Guild = Traders Guild
name-Training-Ground = Training Ground
name-Tree-Farm = Tree Farm
name-Triskelion = Triskelion
name-Triton = Triton
name-University = University
name-Valkyrie = Valkyrie
name-Venom = Venom
name-Vineyard = Vineyard
name-Vision = Vision
name-Vulture = Vulture
name-Wakanda = Wakanda
name-Walls = Walls
name-War-Machine = War Machine
name-Wasp = Wasp
name-Well = Well
name-West-Trading-Post = West Trading Post
name-Winter-Soldier = Winter Soldier
name-Wong = Wong
name-Workers-Guild = Workers Guild
name-Workshop = Workshop
name-Yondu = Yondu
name-day = day
name-night = night
`;var yu=`### The text of the web table in Persian.

## The language

language-choice = زبان
language-direction = rtl

## Controls and errors that all pages share

brand = کروپیه
cancel = انصراف
clear = از نو
close = بستن
connection-lost = ارتباط قطع شد. دوباره تلاش می‌کنیم… اگر سرور از کار افتاده باشد، از وقت کسی کم نمی‌شود.
copied = کپی شد
copy = کپی
details-in-english = جزئیات فنی، به انگلیسی
edition-of = نسخهٔ { $box }
file-not-text = این پرونده خوانده نشد. آن را به شکل متن ساده و با رمزگذاری یونیکد ذخیره کنید.
file-too-large = این پرونده از یک مگابایت بزرگ‌تر است.
game-seven-wonders = عجایب هفتگانه
game-splendor = اسپلندور
game-splendor-marvel = اسپلندور: مارول
go-home = رفتن به میزها
learn = آموزش
loading = در حال بارگذاری…
newer = تازه‌تر
no-such-page = چنین صفحه‌ای نیست.
of-player = { $who }: { $what }
older = قدیمی‌تر
page-failed = این صفحه باز نشد
player-name = نام
retry = تلاش دوباره
sentence = { $text }.
standings = جدول رده‌بندی
tap-again = دوباره بزنید
term-and-meaning = { $term }: { $meaning }
thinking = در حال بررسی…
too-large = این از آنچه سرور یک‌جا می‌پذیرد بیشتر است.
unknown-game = این صفحه از سرور قدیمی‌تر است و نمی‌تواند این بازی را نشان دهد. آن را دوباره بارگذاری کنید.
unreachable = به سرور دسترسی نیست. اتصالتان را بررسی کنید و دوباره تلاش کنید.
yes = بله
you = شما

## Bots

bot-choice = ربات: { $strength }
bot-easiest = ربات: { $strength }، آسان‌ترین
bot-fault-crash = باخت فنی، چون از کار افتاد
bot-fault-disconnect = باخت فنی، چون وصل نبود
bot-fault-illegal_move = باخت فنی با حرکت غیرمجاز
bot-fault-timeout = باخت فنی، چون وقتش تمام شد
bot-kind-anchor = معیار
bot-kind-heuristic = سرانگشتی
bot-kind-mcts = جست‌وجوگر
bot-kind-random = تصادفی
bot-level = سطح { $level }
bot-name =
    { $number ->
        [1] ربات اول
        [2] ربات دوم
        [3] ربات سوم
        [4] ربات چهارم
        [5] ربات پنجم
        [6] ربات ششم
       *[7] ربات هفتم
    }
bot-strongest = ربات: { $strength }، قوی‌ترین

## Options of games

option-boards = صفحهٔ هر صندلی
option-cards = کارت‌های خودتان
option-choose_boards = بازیکنان صفحه‌شان را خودشان برگزینند
option-cities = شهرهای خودتان
option-edition = نسخه
option-manufactured_price = بهای کالای ساختهٔ همسایه
option-max_rounds = بیشترین شمار دورها
option-modules = افزونه
option-nobles = اشراف یا مکان‌های خودتان
option-raw_price = بهای مادهٔ خام همسایه
option-rules = قوانین دادوستد
option-sides = روی صفحه‌ها
option-take_fewer = برداشتن یک یا دو رنگ هم آزاد باشد
option-target = امتیازی که دور آخر را آغاز می‌کند

## The home page

home-called-off = لغوشده
home-finished = پایان‌یافته
home-my-games = بازی‌های من
home-no-public-tables = هنوز میز همگانی‌ای نیست.
home-paused = متوقف
home-public-tables = میزهای همگانی
home-rank = رتبهٔ شما: { $rank }
home-rematch-waits = دست بعدی منتظر شماست
home-rematch-short = دست بعدی، که یکی از بازیکنان ترکش کرده
home-review = مرور یک بازی ذخیره‌شده
home-seat-waits = صندلی‌تان منتظر شماست
home-title = بفرمایید سر میز. با دوستان یا ربات‌ها بازی کنید، یا تماشا کنید.
home-unofficial = این پروژه غیررسمی است. بازی‌ها از آنِ ناشرانشان هستند.
home-won = شما بردید

## The form for a new game

form-as-the-rules-say = طبق قوانین
form-clock = ساعت
form-create = پخش کارت‌ها
form-file = { $label } (پروندهٔ جدول)
form-friend = یک دوست، با پیوند
form-game = بازی
form-hints = راهنمایی آزاد باشد
form-key = کلید دسترسی، از گردانندهٔ این سرور. پیوستن به یک میز کلید نمی‌خواهد.
form-learn = تازه‌کارید؟ قوانین را بخوانید یا یک بازی آموزشی کنید
form-manners = پس گرفتن نوبت و توقف، با موافقت همه، آزاد باشد
form-more-options = گزینه‌های بیشتر
form-name = نام شما
form-no-module = هیچ‌کدام: بازی پایه
form-number-out-of-range = «{ $label }» باید عدد صحیحی از { $min } تا { $max } باشد.
form-player-range = { $least } تا { $most } بازیکن
form-players = شمار بازیکنان
form-private = خصوصی: فقط با پیوند پیدا می‌شود
form-title = بازی تازه

## The pages of rules

rules-advice = چگونه خوب بازی کنیم
rules-aim = هدف بازی
rules-back = بازگشت به میز
rules-examples = این‌ها نمونه‌اند. هر میز کاشی‌های خودش را می‌کشد.
rules-games = بازی‌ها
rules-guide-intro = بهترین راه یادگیری بازی کردن است. در بازی آموزشی با آسان‌ترین ربات بازی می‌کنید، برای هر حرکت راهنمایی می‌گیرید و هر قانون را وقتی می‌خوانید که به کارتان می‌آید.
rules-guided-game = آغاز بازی آموزشی
rules-no-such-game = چنین بازی‌ای نیست.
rules-of-this-table = این‌ها سر همین میز در بازی‌اند.
rules-title = قوانین
rules-variants = نسخه‌ها و افزونه‌ها

## Seats

seats-already-held = این مرورگر از پیش با نام { $who } بازی می‌کند. پیوند صندلی دیگر را در مرورگر دیگری باز کنید.
seats-awaited = هنوز نیامده
seats-bad-link = این پیوند ناقص است یا میزبان آن را عوض کرده است. پیوند کامل را باز کنید یا پیوند تازه بخواهید.
seats-bot-to-seat = رباتی که می‌نشیند
seats-close = بستن میز
seats-close-question = این میز برای همه بسته شود؟
seats-conceded = بیرون از بازی
seats-free = خالی کردن صندلی
seats-free-question = صندلی از { $who } گرفته و برای همه آزاد شود؟
seats-freed = میزبان صندلی شما را خالی کرده یا برایش پیوند تازه ساخته است. می‌توانید روی صندلی خالی بنشینید یا تماشا کنید.
seats-invitation = پیوند برای بازیکنان و تماشاگران
seats-join = نشستن سر میز
seats-leave = ترک صندلی
seats-leave-question = صندلی‌تان را به دیگری می‌دهید؟
seats-links = پیوندها و صندلی‌ها
seats-lost = این مرورگر دیگر صندلی شما را ندارد و اکنون تماشاگرید. میزبان می‌تواند آن را بازگرداند.
# Ordinal words, as a number often follows a name, and two numbers in a row would read as one.
seats-name =
    { $number ->
        [1] صندلی اول
        [2] صندلی دوم
        [3] صندلی سوم
        [4] صندلی چهارم
        [5] صندلی پنجم
        [6] صندلی ششم
       *[7] صندلی هفتم
    }
seats-open = صندلی خالی
seats-other-device = رفتن به دستگاه دیگر
seats-own-link = پیوند خودتان برای دستگاه دیگر. آن را پنهان نگه دارید: هر که بازش کند به جای شماست.
seats-ready = آماده‌ام
seats-reissue = پیوند تازه
seats-reissue-question = برای { $who } که صندلی‌اش را گم کرده پیوند تازه ساخته شود؟ پیوند پیشین از کار می‌افتد.
seats-replace-question = ربات به جای { $who } بنشیند؟
seats-seat-bot = نشاندن ربات
seats-send-link = این را تنها برای { $who } بفرستید
seats-shared-name = { $number }. { $name }
seats-start = آغاز؛ ربات‌ها جاهای خالی را می‌گیرند
seats-you = شما

## A table's terms

terms-bank = { $span } برای کل بازی
terms-bank-and-increment = { $span }، به‌علاوهٔ { $extra } با هر حرکت
terms-bot-moves = با پایان وقت، ربات حرکت را انجام می‌دهد
terms-cards-exposed = شاید کارت‌های پنهانی دیده شده باشد، مثلاً پیش از پس گرفتن نوبت
terms-deal-supplied = میزبان این پخش را برگزیده و شاید کارت‌های پنهان را بداند
terms-forfeit = پایان وقت یعنی باخت
terms-hints = با راهنمایی
terms-no-clock = بدون ساعت
terms-no-hints = بدون راهنمایی
terms-pauses = با توقف
terms-per-move = { $span } برای هر حرکت
terms-private = خصوصی
terms-takebacks = با پس گرفتن نوبت
terms-title = شرایط این میز

## A table

table-advice = { $move }. { $reason }
table-board = میز
table-hint = راهنمایی
table-hinted = پیشنهادشده
table-more = بیشتر
table-offline = ارتباط قطع است
table-offline-sending = ارتباط قطع است؛ حرکتتان فرستاده خواهد شد
table-over = پایان بازی
table-pause = توقف
table-paused = بازی متوقف است
table-payment = شیوهٔ پرداخت
table-resign = واگذاری بازی
table-resign-question = این بازی را واگذار می‌کنید؟
table-seat-open = یک صندلی خالی است: «بیشتر» را ببینید.
table-sending = در حال فرستادن حرکت…
table-stop-guide = پایان آموزش
table-take-back = پس گرفتن نوبت
table-take-back-question = آخرین نوبت شما و همهٔ حرکت‌های پس از آن برگردد؟ بازیکنان دیگر باید موافق باشند.
table-tap-to-learn = روی هر چیز بزنید تا ببینید چه می‌کند
table-timed-out = وقتتان تمام شد و ربات به جای شما انتخاب کرد.
table-timed-out-with = وقتتان تمام شد. { $moves }.
table-turn-alert = در نوبت من زنگ بزن و اعلان بده
table-waiting-for = در انتظار { $who }
table-waiting-for-players = در انتظار بازیکنان
table-watching = در انتظار { $who }؛ شما تماشاگرید
table-ways = { $count } راه ▾
table-withdraw = تغییر انتخاب
table-your-turn = نوبت شماست

## Requests that players must agree to

offer-agree = موافقم
offer-asked-abort = { $who } لغو بازی را می‌خواهد؛ در انتظار پاسخ { $others }
offer-asked-add_time = { $who } برای { $whose } { $seconds } ثانیه وقت بیشتر می‌خواهد؛ در انتظار پاسخ { $others }
offer-asked-own-take_back = { $who } می‌خواهد آخرین نوبتش را پس بگیرد؛ در انتظار پاسخ { $others }
offer-asked-pause = { $who } توقف بازی را می‌خواهد؛ در انتظار پاسخ { $others }
offer-asked-resume = { $who } ادامهٔ بازی را می‌خواهد؛ در انتظار پاسخ { $others }
offer-asked-take_back = { $who } می‌خواهد آخرین نوبت { $whose } پس گرفته شود؛ در انتظار پاسخ { $others }
offer-granted-abort = بازی بی‌نتیجه لغو شد
offer-granted-add_time = { $whose } { $seconds } ثانیه وقت بیشتر گرفت
offer-granted-pause = بازی متوقف شد
offer-granted-resume = بازی ادامه یافت
offer-granted-take_back = آخرین نوبت { $whose } پس گرفته شد
offer-paused = ساعت‌ها و ربات‌ها ایستاده‌اند.
offer-refuse = مخالفم
offer-resume = ادامهٔ بازی
offer-withdraw = بی‌خیال

## The log

log-abandoned = بازی بسته شد، چون مدت‌ها کسی بازی نکرده بود
log-declined = { $who } درخواست را نپذیرفت
log-ended = بازی تمام شد
log-forfeited = { $who } بازنده اعلام شد
log-hinted = { $who } راهنمایی گرفت
log-joined = { $who } سر میز نشست
log-lapsed = درخواست { $who } بی‌پاسخ ماند و از میان رفت
log-last-moves = آخرین حرکت‌ها:
log-left = صندلی { $who } دوباره خالی است
log-outage = سرور مدتی در دسترس نبود و از وقت کسی کم نشد
log-outage-shuffled = سرور به وضعیتی پیشین برگشت، پس کارت‌های پخش‌نشده بُر خورد
log-rematch = دست بعدی پخش شد
log-replaced = { $who } جایگزین شد
log-resigned = { $who } بازی را واگذار کرد
log-separator = { "؛ " }
log-stand-in = رباتِ جانشین { $who }
log-started = بازی آغاز شد
log-timedOut = { $who } وقتش تمام شد
log-title = رویدادها
log-tokenReissued = { $who } از میزبان پیوند تازه گرفت
log-withdrew = { $who } انتخابش را پس گرفت

## The result

result-all-passed = همه نوبتشان را رد کردند.
result-called-off = بازی لغو شد
result-decline-rematch = رد کردن آن
result-forfeited = { $who } بازنده اعلام شد.
result-join-rematch = پیوستن به آن
result-rematch = یک دست دیگر
result-rematch-closed = میزبان میز دست بعدی را بست.
result-rematch-short = دست بعدی آماده است، ولی یکی از بازیکنان آن را ترک کرده است.
result-rematch-waiting = دست بعدی آماده است.
result-resigned = { $who } بازی را واگذار کرد.
result-round-limit = دورها به سقف رسید.
result-save = ذخیرهٔ بازی
result-timed_out = { $who } وقتش تمام شد.
result-title = نتیجه
result-watch-rematch = تماشای آن
result-winners =
    { $count ->
        [one] { $who } برنده شد
       *[other] { $who } با هم برنده شدند
    }

## The review

review-against = در برابر
review-better = بهتر: { $move } ({ $chance }). { $reason }
review-chances = شانس برد
review-chart = شانس هر بازیکن، حرکت به حرکت
review-fault = { $who }: { $fault }
review-first = آغاز
review-last = پایان
review-move = حرکت
review-move-number = حرکت { $number }
review-next = بعدی
review-no-mistakes = اشتباهی پیدا نشد.
review-play-as = بازی به جای
review-play-on = ادامهٔ بازی از اینجا
review-played = { $move } ({ $chance })
review-position = پس از حرکت { $shown } از { $total }
review-previous = قبلی
review-secret-choice = { $who } پنهانی انتخاب کرد
review-seen-by = از دید
review-spectator = تماشاگر
review-title = مرور بازی
review-worst-moves = بدترین حرکت‌ها: { $who }

## Columns of standings

column-bot = ربات
column-connected = وصل
column-draws = تساوی‌ها
column-faults = خطاها
column-games = بازی‌ها
column-interval = بازهٔ ۹۵٪
column-losses = باخت‌ها
column-player = بازیکن
column-points = امتیاز
column-rank = رتبه
column-rating = ریتینگ
column-rival = حریف
column-score = درصد
column-time = زمان
column-version = نسخه
column-wins = بردها

## Tournaments

tournament-deals-rotated = هر پخش با چرخاندن صندلی‌ها دوباره بازی شد.
tournament-deals-separate = هر بازی پخش جداگانه داشت.
tournament-finished-after = پایان‌یافته پس از { $played } بازی
tournament-game-number = شمارهٔ بازی، از صفر
tournament-no-such-game = شمارهٔ بازی‌ها از ۰ تا { $last } است.
tournament-none = این سرور مسابقه‌ای ندارد.
tournament-not-standings = این پرونده جدول یک مسابقه نیست.
tournament-open-standings = باز کردن پروندهٔ جدول رده‌بندی
tournament-progress = { $played } از { $planned } بازی
tournament-review = مرور بازی
tournament-status-cancelled = لغوشده
tournament-status-failed = ناکام
tournament-status-finished = پایان‌یافته
tournament-status-running = در جریان
tournament-test-failed = آزمون رد شد: برتری شرکت‌کنندهٔ نخست { $low } واحد ریتینگ یا کمتر است، نه { $high }.
tournament-test-passed = آزمون پذیرفته شد: برتری شرکت‌کنندهٔ نخست { $high } واحد ریتینگ یا بیشتر است، نه { $low }.
tournament-test-undecided = آزمون دنباله‌ای هنوز نتیجه ندارد.
tournament-title = مسابقه‌ها

## Ladders

ladder-back-to-standings = بازگشت به جدول رده‌بندی
ladder-bank = { $bank } ثانیه برای هر بازی
ladder-connected = بله
ladder-deadline = مهلت: { $end }
ladder-final = فینال
ladder-flagged-pair = { $name } در { $games } بازی برابر { $rival }، { $score } امتیاز گرفت. نتیجه‌های دیگرشان { $expected } را پیش‌بینی می‌کند.
ladder-flagged-pairs = نتیجه‌هایی که با ریتینگ‌ها نمی‌خواند
ladder-frozen = بسته‌شده
ladder-game = بازی { $number }
ladder-games = بازی‌ها
ladder-games-played = بازی‌های انجام‌شده: { $played }
ladder-head-to-head = رودررو، با همهٔ نسخه‌ها
ladder-head-to-head-in-final = رودررو در فینال
ladder-held-up = نردبان متوقف شده است: { $problem }
ladder-history = تاریخچه
ladder-increment = { $increment } ثانیهٔ افزوده با هر حرکت
ladder-move-limit = دست‌بالا { $limit } ثانیه برای هر حرکت
ladder-no-games = هنوز بازی نکرده است.
ladder-no-runner = هیچ اجراکننده‌ای وصل نیست، پس ربات‌های فرستاده‌شده بازی نمی‌کنند.
ladder-none = این سرور نردبانی ندارد.
ladder-not-connected = نه
ladder-not-played = هنوز بازی نکرده است
ladder-provisional = موقت
ladder-rank = رتبهٔ { $rank }
ladder-ranking = رتبهٔ هر ربات از کف بازه‌اش می‌آید. ریتینگ موقت هنوز بازی کافی برای رتبه ندارد. ربات معیار هرگز تغییر نمی‌کند و ریتینگش ۱٬۰۰۰ است.
ladder-seats = { $seats } صندلی در هر میز
ladder-shared-first = رتبهٔ یکم مشترک
ladder-struck = بازی‌هایش باطل شده است
ladder-title = نردبان‌ها
ladder-won = برد

## Splendor. $box is "marvel" in Splendor: Marvel

splendor-amount-black = { $count } عقیق سیاه
splendor-amount-blue = { $count } یاقوت کبود
splendor-amount-gold = { $count } طلا
splendor-amount-goldCards = { $count } کارت طلا
splendor-amount-green = { $count } زمرد
splendor-amount-orange = { $count } روح
splendor-amount-purple = { $count } قدرت
splendor-amount-reality = { $count } واقعیت
splendor-amount-red = { $count } یاقوت سرخ
splendor-amount-shield = { $count } شیلد
splendor-amount-space = { $count } فضا
splendor-amount-time = { $count } زمان
splendor-amount-white = { $count } الماس
splendor-amount-yellow = { $count } ذهن
splendor-bank = بانک
splendor-bonuses = تخفیف: { $count }
splendor-button-buy = خرید با
splendor-button-buy-free = خرید رایگان
splendor-button-buy-with-cards = خرید با کارت‌هایی به ارزش
splendor-button-choose = همین را می‌خواهم
splendor-button-colour = رنگ جوکر:
splendor-button-confirm-decline = بله، نمی‌خرم
splendor-button-confirm-pass = بله، نوبت را رد می‌کنم
splendor-button-decline = نمی‌خرم
splendor-button-discard = پرداخت با این کارت
splendor-button-evict = بازگرداندن دژ حریف
splendor-button-free-card = برداشتن رایگان
splendor-button-move-stronghold = آوردن دژ از { $from }
splendor-button-pass = رد کردن نوبت
splendor-button-place-stronghold = گذاشتن دژ
splendor-button-put-back = برگرداندن { $gem }
splendor-button-reserve = رزرو
splendor-button-reserve-for-gold = رزرو و گرفتن
splendor-button-reserve-noble = رزرو این اشراف‌زاده
splendor-button-return = پس دادن
splendor-button-take = برداشتن
splendor-card = کارت { $gem } سطح { $level }
splendor-card-id = شمارهٔ { $id }
splendor-card-of-level = کارت سطح { $level }
splendor-card-with-id = { $kind } (شمارهٔ { $id })
splendor-card-with-name = { $kind } ({ $name }، شمارهٔ { $id })
splendor-cities-city = شهر خواهان { $demand }
splendor-cities-last-round = این دور آخر است
splendor-cities-other = { $count } تا از یک رنگ دیگر
splendor-cities-round = دور { $round }، بازی تا گرفتن یک شهر
splendor-cities-taken = { $who } یک شهر گرفت
splendor-cities-title = شهرها
splendor-costs = به بهای { $cost }
splendor-deck = دستهٔ سطح { $level }، { $size } کارت
splendor-gem-black = عقیق سیاه
splendor-gem-blue = یاقوت کبود
splendor-gem-gold = طلا
splendor-gem-goldCards = کارت طلا
splendor-gem-green = زمرد
splendor-gem-orange = روح
splendor-gem-purple = قدرت
splendor-gem-reality = واقعیت
splendor-gem-red = یاقوت سرخ
splendor-gem-shield = شیلد
splendor-gem-space = فضا
splendor-gem-time = زمان
splendor-gem-white = الماس
splendor-gem-yellow = ذهن
splendor-guide-goal = نوبت پیشین شما برای همین کارت بود.
splendor-guide-last-round = این آخرین نوبت شماست.
splendor-guide-tokens = این ژتون‌ها برای کارت‌های روی میز به کار می‌آید.
splendor-help-bank = بانک: { $tokens }
splendor-help-bonus = از بهای کارت‌های بعدی صاحبش ۱ { $gem } کم می‌کند.
splendor-help-bought = کارت‌ها: { $cards }.
splendor-help-bought-card = شمارهٔ { $id } ({ $points })
splendor-help-cost = بهایش پیش از تخفیف: { $cost }.
splendor-help-cost-in-cards = بهایش کارت‌های خریده‌ای است که تخفیفشان { $cost } باشد.
splendor-help-counts = کارت: { $cards }، ژتون: { $tokens }.
splendor-help-counts-with-nobles =
    { $box ->
        [marvel] کارت: { $cards }، مکان‌ها: { $nobles }، ژتون: { $tokens }.
       *[base] کارت: { $cards }، اشراف: { $nobles }، ژتون: { $tokens }.
    }
splendor-help-guarded = دژ دارد، پس تنها { $guard } می‌تواند آن را بخرد یا رزرو کند.
splendor-help-has-post = یک تجارتخانه چیزی بر این می‌افزاید. { $rule }
splendor-help-held = { $who }: { $gem }. ژتون: { $tokens }، تخفیف: { $bonuses }
splendor-help-held-tokens = { $who }: { $gem }. ژتون: { $tokens }
splendor-help-hidden = تا خریده نشود تنها صاحبش آن را می‌بیند.
splendor-help-hidden-title = کارتی که { $who } ندیده رزرو کرد
splendor-help-noble-reserved = تنها نصیب { $name } می‌تواند بشود.
splendor-help-points = { $points } دارد.
splendor-help-post = تجارتخانهٔ خواهان { $demand }
splendor-help-tags = { $count } نشان انتقام‌جویان دارد.
splendor-last-round = دور آخر
splendor-lesson-affordable = کارتی که می‌درخشد در توان خرید شماست.
splendor-lesson-last-round = این دور آخر است و اکنون تنها امتیاز مهم است.
splendor-lesson-own-way = پیکان تنها یک پیشنهاد است. روی هر کارتی بزنید تا ببینید چه می‌کند و برایش چه کم دارید.
splendor-lesson-power = کارت مشرقی که در تصویر است قدرتی دارد. { $rule }
splendor-lesson-start = ژتون جمع می‌کنید تا کارت بخرید و امتیاز بگیرید. در هر نوبت یک کار می‌کنید. روی آنچه پیکان آبی دارد بزنید، توضیحش را بخوانید و با دکمه‌اش تأیید کنید.
splendor-log-bought = { $who } یک { $what } خرید و پرداخت: { $price }
splendor-log-bought-free = { $who } یک { $what } بی‌پرداخت خرید
splendor-log-passed = { $who } نوبتش را رد کرد
splendor-log-reached =
    { $box ->
        [marvel] { $who } دستکش را کامل کرد: این دور آخر است
       *[base] { $who } به امتیاز هدف رسید: این دور آخر است
    }
splendor-log-reserved = { $who } یک { $what } رزرو کرد
splendor-log-reserved-unseen = { $who } یک { $what } از روی دسته رزرو کرد
splendor-log-returned = { $who } پس داد: { $what }
splendor-log-took = { $who } برداشت: { $what }
splendor-log-visited =
    { $box ->
        [marvel] { $who } یک مکان گرفت: { $points }
       *[base] اشراف‌زاده‌ای به دیدار { $who } آمد: { $points }
    }
splendor-marvel-called-off = دیگر کسی دستکش را ندارد: بازی ادامه دارد
splendor-marvel-gauntlet = دستکش
splendor-marvel-stones = دستکش: { $held }
splendor-marvel-tags = نشان انتقام‌جویان: { $count }
splendor-marvel-tile = کاشی انتقام‌جویان
splendor-marvel-took-tile = { $who } کاشی انتقام‌جویان را گرفت
splendor-move-buy = خرید { $what } با { $price }
splendor-move-buy-free = خرید رایگان { $what }
splendor-move-buy-with-cards = خرید { $what } با کارت
splendor-move-choose = انتخاب { $noble }
splendor-move-choose-named = انتخاب { $name }
splendor-move-city = گرفتن شهر خواهان { $demand }
splendor-move-colour = رنگ جوکر: { $gem }
splendor-move-discard = پرداخت با { $what }
splendor-move-evict = بازگرداندن دژ از { $what }
splendor-move-freeCard = برداشتن رایگان { $what }
splendor-move-move-stronghold = بردن دژ از { $from } به { $to }
splendor-move-pass = گذشتن
splendor-move-place-stronghold = گذاشتن دژ بر { $to }
splendor-move-reserve =
    { $gain ->
        [0] رزرو { $what }
       *[other] رزرو { $what } و گرفتن { $gold }
    }
splendor-move-reserve-deck =
    { $gain ->
        [0] رزرو کارت روی دستهٔ سطح { $level }
       *[other] رزرو کارت روی دستهٔ سطح { $level } و گرفتن { $gold }
    }
splendor-move-reserve-orient-deck =
    { $gain ->
        [0] رزرو کارت روی دستهٔ مشرق سطح { $level }
       *[other] رزرو کارت روی دستهٔ مشرق سطح { $level } و گرفتن { $gold }
    }
splendor-move-return = پس دادن { $tokens }
splendor-move-set-aside = رزرو { $noble }
splendor-move-set-aside-named = رزرو { $name }
splendor-move-take = برداشتن { $tokens }
splendor-noble =
    { $box ->
        [marvel] مکان خواهان { $demand }
       *[base] اشراف‌زادهٔ خواهان { $demand }
    }
splendor-nobles =
    { $box ->
        [marvel] مکان‌ها
       *[base] اشراف
    }
splendor-nothing = هیچ
splendor-orient-bought-with-cards = { $who } یک { $what } خرید که بهایش را با کارت می‌دهد
splendor-orient-card = کارت مشرق سطح { $level }
splendor-orient-coloured = { $who } رنگ جوکر را برگزید: { $gem }
splendor-orient-costs-cards = به بهای کارت‌هایی با { $cost }
splendor-orient-deck = دستهٔ مشرق سطح { $level }، { $size } کارت
splendor-orient-discarded = { $who } یک { $what } دور انداخت
splendor-orient-joker = جوکر { $gem }
splendor-orient-set-aside = { $who } اشراف‌زاده‌ای را رزرو کرد
splendor-orient-title = مشرق‌زمین
splendor-orient-took-free = { $who } یک { $what } رایگان برداشت
splendor-points = { $count } امتیاز
splendor-post-double_gold = هر طلا به جای دو همرنگ
splendor-post-five_prestige = ۵ امتیاز
splendor-post-prestige_per_post = ۱ امتیاز برای هر تجارتخانه
splendor-post-rule-double_gold = هر طلای صاحبش به جای دو ژتون همرنگ خرج می‌شود.
splendor-post-rule-five_prestige = ۵ امتیاز دارد.
splendor-post-rule-prestige_per_post = برای هر تجارتخانهٔ صاحبش، با خودش، ۱ امتیاز دارد.
splendor-post-rule-third_token = صاحبش هرگاه دو ژتون همرنگ بردارد، یک ژتون از رنگی دیگر هم می‌گیرد.
splendor-post-rule-token_after_purchase = صاحبش پس از هر خرید یک ژتون، جز طلا، برمی‌دارد.
splendor-post-third_token = ژتون سوم با دو همرنگ
splendor-post-token_after_purchase = یک ژتون پس از هر خرید
splendor-posts-and-noble = + یک اشراف‌زاده
splendor-posts-opened = { $who } تجارتخانه‌ای گشود: { $power }
splendor-posts-title = تجارتخانه‌ها
splendor-posts-with-noble = { $bonuses } و یک اشراف‌زاده
splendor-power-double = دو گوهر
splendor-power-free_card = کارت رایگان
splendor-power-gold = دو طلا، یک بار
splendor-power-joker = جوکر
splendor-power-joker_and_free_card = جوکر، کارت رایگان
splendor-power-paid_with_cards = پرداخت با کارت
splendor-power-reserve_noble = رزرو اشراف
splendor-power-rule-double = کارت دوتایی، هم در خرید و هم برای اشراف، دو تخفیف به شمار می‌آید.
splendor-power-rule-free_card = خریدارش بی‌درنگ یکی از کارت‌های رو از سطح پایین‌تر را رایگان برمی‌دارد.
splendor-power-rule-gold = کارت طلا تخفیفی ندارد. در یکی از خریدهای بعدی می‌توانید آن را به جای دو طلا دور بیندازید؛ آنچه خرج نشود از دست می‌رود.
splendor-power-rule-joker = جوکر برای همیشه یک تخفیف دیگر از رنگی می‌شود که از پیش دارید.
splendor-power-rule-joker_and_free_card = { splendor-power-rule-joker } { splendor-power-rule-free_card }
splendor-power-rule-paid_with_cards = کارت‌های خریده‌تان از رنگ نشان‌داده‌شده را دور می‌اندازید و تخفیف و امتیازشان را از دست می‌دهید. بهایش را با ژتون نمی‌توان پرداخت.
splendor-power-rule-reserve_noble = خریدارش اشراف‌زاده‌ای را رزرو می‌کند که دیگر نصیب کس دیگری نمی‌شود.
splendor-prestige = { $count } امتیاز
splendor-prompt-act = ژتون، کارت یا دسته‌ای را انتخاب کنید
splendor-prompt-choose_city = یک شهر را انتخاب کنید
splendor-prompt-choose_noble =
    { $box ->
        [marvel] یک مکان را انتخاب کنید
       *[base] یکی از اشراف را انتخاب کنید
    }
splendor-prompt-discard = کارتی را برای دور انداختن انتخاب کنید: { $owed } تخفیف مانده است
splendor-prompt-extra_purchase = می‌توانید کارتی را که سه دژ شما بر آن است بخرید
splendor-prompt-extra_token = ژتون اضافه‌تان را بردارید
splendor-prompt-free_card = یک کارت رایگان بردارید
splendor-prompt-joker_colour = رنگ جوکر را انتخاب کنید
splendor-prompt-more-tokens = ژتون دیگری بردارید
splendor-prompt-picked = ژتون‌های برگزیده
splendor-prompt-reserve_noble = اشراف‌زاده‌ای را برای رزرو انتخاب کنید
splendor-prompt-return_tokens = ژتون‌هایتان زیاد است: یکی را پس بدهید
splendor-prompt-stronghold = کارتی را برای گذاشتن دژ یا بازگرداندن دژ حریف انتخاب کنید
splendor-prompt-stuck = حرکتی ندارید
splendor-reserved = رزرو
splendor-round = دور { $round }، بازی تا { $target } امتیاز
splendor-rule-avengers = برخی کارت‌ها نشان انتقام‌جویان دارند. نخستین کسی که سه نشان داشته باشد کاشی انتقام‌جویان را با ۳ امتیاز می‌گیرد، و هر که نشان بیشتری بیاورد آن را از او می‌ستاند.
splendor-rule-bonus = هر کارتی که می‌خرید یک تخفیف همیشگی است: از بهای همهٔ کارت‌های بعدی یک ژتون همرنگ خود کم می‌کند.
splendor-rule-city = هر که در پایان نوبتش همهٔ خواسته‌های یک شهر را داشته باشد آن را می‌گیرد و آن دور، دور آخر است. تنها کسی که شهر دارد می‌تواند ببرد. رنگ‌ها یعنی کارت، نه ژتون.
splendor-rule-deck = کارت روی آن را می‌توان ندیده رزرو کرد و آنگاه تنها شما آن را می‌بینید. سطح‌های بالاتر گران‌ترند و امتیاز بیشتری دارند.
splendor-rule-extra-purchase = اگر هر سه دژتان بر یک کارت باشد، پس از حرکت اصلی می‌توانید آن را هم به بهای معمولش بخرید.
splendor-rule-gauntlet = دستکش { $target } امتیاز، یک کارت از هر رنگ و ژتون زمان را می‌خواهد. هر که در پایان نوبتش همه را داشته باشد دور آخر را آغاز می‌کند، و تنها کسی که همه را دارد می‌تواند ببرد.
splendor-rule-gold = ژتون { $gold } به جای هر رنگی خرج می‌شود و تنها با رزرو کارت به دست می‌آید.
splendor-rule-limit = در پایان نوبت حداکثر ده ژتون می‌توانید داشته باشید؛ بقیه را پس می‌دهید.
splendor-rule-noble =
    { $box ->
        [marvel] هر مکان نصیب نخستین بازیکنی می‌شود که در پایان نوبتش کارت‌های خواسته‌شده را داشته باشد. هزینه‌ای ندارد و ژتون‌ها برایش شمرده نمی‌شوند.
       *[base] هر اشراف‌زاده نصیب نخستین بازیکنی می‌شود که در پایان نوبتش کارت‌های خواسته‌شده را داشته باشد. هزینه‌ای ندارد و ژتون‌ها برایش شمرده نمی‌شوند.
    }
splendor-rule-post = هر بازیکنی که در پایان نوبتش کارت‌های خواستهٔ یک تجارتخانه را داشته باشد قدرت آن را برای همیشه می‌گیرد. هزینه‌ای ندارد.
splendor-rule-reserving = کارتی که رزرو می‌کنید تنها برای شما می‌ماند تا بعداً بخرید، و اگر بانک داشته باشد یک ژتون { $gold } هم می‌گیرید. تا سه کارت رزرو می‌توانید داشته باشید.
splendor-rule-strongholds = پس از هر خرید یکی از سه دژتان را روی کارتی از میز می‌گذارید، دژی را جابه‌جا می‌کنید یا دژ حریفی را بازمی‌گردانید. کارتی را که دژ دارد تنها صاحب دژ می‌تواند بخرد یا رزرو کند.
splendor-rule-taking = در نوبتتان می‌توانید سه ژتون از سه رنگ گوناگون بردارید، یا دو ژتون همرنگ اگر بانک دست‌کم چهار تا از آن داشته باشد.
splendor-rule-target = وقتی کسی به { $target } امتیاز برسد دور تا آخر بازی می‌شود و بیشترین امتیاز می‌برد. در تساوی، هر که کارت کمتری خریده برنده است.
splendor-rule-time = با نخستین کارت سطح ۳ ژتون زمان را می‌گیرید. این ژتون خرج نمی‌شود و یکی از ده ژتون شما به شمار می‌آید.
splendor-rules-advice-cheap-cards = چند کارت ارزان بهای خود را درمی‌آورند، به‌ویژه در رنگ‌هایی که کاشی‌ها و کارت‌های گران می‌خواهند. ولی بازی کوتاه است: از میانهٔ آن، کارت امتیازدار بخرید.
splendor-rules-advice-marvel = امتیاز به‌تنهایی برنده‌تان نمی‌کند. از آغاز به فکر یک کارت سطح ۳ و رنگی که ندارید باشید.
splendor-rules-advice-plan = پیش از برداشتن ژتون، کارتی را که برایش جمع می‌کنید نشان کنید. ژتونِ بی‌نقشه تنها شما را به سقف ده ژتون می‌رساند.
splendor-rules-advice-rivals = ببینید حریفان چه می‌توانند بخرند. رزرو کارتی که حریف برایش ژتون جمع کرده، چند نوبت او را عقب می‌اندازد.
splendor-rules-aim = ژتون جمع می‌کنید و با آن‌ها کارت می‌خرید. کارت‌ها خریدهای بعدی را ارزان می‌کنند و گران‌ترهایشان امتیاز دارند. در هر نوبت یکی از این سه کار را می‌کنید: برداشتن ژتون، خرید کارت یا رزرو کارت.
splendor-rules-buying = بهای هر کارت در پایین آن است و امتیاز و رنگش در بالا. کارت آخرِ اینجا { $cost } می‌ارزد، { $points } دارد و رنگش { $gem } است. ژتون‌هایی که می‌پردازید به بانک برمی‌گردد.
splendor-rules-buying-title = خرید کارت
splendor-rules-cities-advice = شهرتان را زود نشان کنید و کارت‌هایی بخرید که هم رنگ آن را دارند و هم امتیاز.
splendor-rules-cities-demand = روی هر شهر امتیاز و کارت‌هایی که می‌خواهد آمده است. علامت مساوی یعنی همان تعداد از یک رنگ دلخواه دیگر. اگر چند نفر شهر داشته باشند، بیشترین امتیاز میان آنان می‌برد.
splendor-rules-cities-intro = سه شهر جای اشراف را می‌گیرند.
splendor-rules-marvel-intro = این همان اسپلندور است با قهرمانان به جای کارت‌ها، سنگ‌های ابدیت به جای رنگ‌ها، مکان‌ها به جای اشراف و راهی دشوارتر برای بردن.
splendor-rules-marvel-winner = میان دارندگان دستکش، بیشترین امتیاز می‌برد؛ سپس کاشی انتقام‌جویان و سپس کارت کمتر. اگر کاشی دست‌به‌دست شود و دیگر کسی دستکش را نداشته باشد، بازی ادامه می‌یابد.
splendor-rules-one-noble = در هر نوبت حداکثر یکی می‌گیرید.
splendor-rules-orient-advice = جوکرها و کارت‌های دوتایی شما را زود به اشراف می‌رسانند. حواستان به کارت رایگان هم باشد: حریف با آن می‌تواند کارت دلخواه شما را برباید.
splendor-rules-orient-intro = هر سطح دو کارت روی دیگر از دسته‌ای جداگانه دارد. آن‌ها را مانند بقیه می‌خرید و رزرو می‌کنید، و هر یک قدرتی دارد.
splendor-rules-posts-advice = تجارتخانه‌ای که ژتون می‌دهد هرچه زودتر بیاید سودمندتر است. آن‌هایی که امتیاز می‌دهند می‌توانند بازی را زودتر از انتظار حریفان تمام کنند.
splendor-rules-reserving-title = رزرو کارت
splendor-rules-reserving-unseen = کارت روی یک دسته را هم می‌توانید، پنهان از دیگران، رزرو کنید.
splendor-rules-second-edition = در این نسخه اشراف از میان { $count } نفر می‌آیند، دو نفر بیش از نسخهٔ نخست. تفاوت دیگری ندارد.
splendor-rules-strongholds-advice = از کارتی که برایش ژتون جمع می‌کنید نگهبانی کنید، و وقتی حریفی دو دژ بر کارتی دارد که می‌تواند بخرد، یکی را بازگردانید.
splendor-rules-strongholds-return = وقتی کارت از میز برود، دژهایش به صاحبشان برمی‌گردند.
splendor-rules-take-fewer = سر این میز برداشتن تنها یک یا دو رنگ هم آزاد است.
splendor-rules-taking-title = برداشتن ژتون
splendor-strongholds-count = دژهای { $who }: { $count }
splendor-strongholds-declined = { $who } از خرید اضافه گذشت
splendor-strongholds-evicted = { $who } یک دژِ { $owner } را از { $card } بازگرداند
splendor-strongholds-moved = { $who } یک دژ را از { $from } به { $to } برد
splendor-strongholds-placed = { $who } یک دژ بر { $card } گذاشت
splendor-strongholds-title = دژها
splendor-strongholds-went-home = یک دژ به { $who } بازگشت
splendor-terms-city = بازی تا گرفتن یک شهر
splendor-terms-rounds = حداکثر { $count } دور
splendor-terms-take-fewer = برداشتن یک یا دو رنگ آزاد است
splendor-terms-target = بازی تا { $target } امتیاز
splendor-tokens = ژتون: { $count }

## Advice at a real table of Splendor

adviser-ask = نمایش بهترین حرکت‌های { $who }
adviser-bonus-colour = رنگ تخفیف کارت
adviser-bonuses = تخفیف‌ها: کارت‌های خریده از هر رنگ
adviser-chance = شانس برد: { $chance }
adviser-clear-question = همهٔ میز پاک شود؟
adviser-deck-empty = بدون کارت: دسته تمام شده است
adviser-intro = آنچه روی میز است را وارد کنید، با بازیکنان به ترتیب نوبت از کسی که بازی را آغاز کرد. این صفحه برای بازی پایه است. آنچه وارد می‌کنید در این مرورگر می‌ماند، پس بعد از هر دور تنها تغییرها را وارد کنید.
adviser-level = سطح { $level }
adviser-market = کارت‌های روی میز
adviser-market-missing = نخست همهٔ کارت‌های روی میز را برگزینید.
adviser-noble = اشراف‌زادهٔ { $place }
adviser-noble-owner = دارندهٔ اشراف‌زادهٔ { $place }
adviser-nobles-help = همهٔ اشرافی را که پخش شده‌اند وارد کنید، با دارندهٔ هر یک.
adviser-nobles-missing = نخست همهٔ اشراف پخش‌شده را برگزینید.
adviser-nobody = هیچ‌کس
adviser-own-unseen = روی کارت‌هایی را که { $who } رزرو کرده برگزینید، چون راهنمایی به آن‌ها بستگی دارد.
adviser-place = سطح { $level }، کارت { $place }
adviser-prestige = امتیاز، با اشراف
adviser-remove = خالی کردن این جا
adviser-reserved-card = کارتی که { $who } رزرو کرده است
adviser-title = راهنمایی سر میز واقعی اسپلندور
adviser-to-move = نوبت کیست
adviser-tokens = ژتون‌ها
adviser-unseen = کارتی ندیده از سطح { $level }

## 7 Wonders

wonders-age = دوران { $age }
wonders-amount = { $count } { $good }
wonders-built = ساخته‌شده
wonders-button-board = همین بنا را می‌خواهم
wonders-button-build =
    { $price ->
        [bank] ساختن: { $bank } به بانک
        [trade] ساختن
       *[free] ساختن: رایگان
    }
wonders-button-confirm-pass = بله، چیزی برنمی‌دارم
wonders-button-discard = دور انداختن: گرفتن { $gain }
wonders-button-free-build = ساخت رایگان بنا
wonders-button-pass = هیچ‌کدام
wonders-button-stage =
    { $price ->
        [bank] مرحلهٔ بنا: { $bank } به بانک
        [trade] مرحلهٔ بنا
       *[free] مرحلهٔ بنا: رایگان
    }
wonders-card-of-colour = کارت { $colour }
wonders-category-civilian = شهری
wonders-category-commerce = بازرگانی
wonders-category-guilds = اصناف
wonders-category-military = نظامی
wonders-category-science = دانش
wonders-category-treasury = خزانه
wonders-category-wonder = بنا
wonders-choice-house = قوانین خانگی
wonders-choice-official = رسمی
wonders-choice-random = تصادفی
wonders-choosing = در حال انتخاب
wonders-chosen = انتخاب کرده
wonders-coins = { $count } سکه
wonders-colour-blue = آبی
wonders-colour-brown = قهوه‌ای
wonders-colour-green = سبز
wonders-colour-grey = خاکستری
wonders-colour-purple = بنفش
wonders-colour-red = قرمز
wonders-colour-yellow = زرد
wonders-copies = تقلید از { $guild }
wonders-costs = هزینه: { $cost }
wonders-defeat-token = نشان شکست
wonders-discount-manufactured =
    { $side ->
        [left] هر کالای ساخته از همسایهٔ چپ به بهای { $price }
        [right] هر کالای ساخته از همسایهٔ راست به بهای { $price }
       *[both] هر کالای ساخته از هر دو همسایه به بهای { $price }
    }
wonders-discount-raw =
    { $side ->
        [left] هر مادهٔ خام از همسایهٔ چپ به بهای { $price }
        [right] هر مادهٔ خام از همسایهٔ راست به بهای { $price }
       *[both] هر مادهٔ خام از هر دو همسایه به بهای { $price }
    }
wonders-free = رایگان
wonders-free-build-ready = ساخت رایگان آماده است
wonders-free-with = رایگان با { $cards }
wonders-good-clay = رس
wonders-good-glass = شیشه
wonders-good-loom = پارچه
wonders-good-ore = سنگ معدن
wonders-good-papyrus = پاپیروس
wonders-good-stone = سنگ
wonders-good-wood = چوب
wonders-hand = دست شما
wonders-help-card = { $name } ({ $kind })
wonders-help-category = { $category } { $points }
wonders-help-conflicts = نبردها: { $tokens }.
wonders-help-cost = هزینه: { $cost }.
wonders-help-free-with = برای شهری که { $before } دارد رایگان است.
wonders-help-leads-to = { $after } را رایگان می‌کند.
wonders-help-makes = تولید { $goods }.
wonders-help-prices = این شهر برای هر مادهٔ خام { $rawLeft } سکه به چپ یا { $rawRight } سکه به راست می‌دهد، و برای هر کالای ساخته { $madeLeft } یا { $madeRight } سکه.
wonders-help-stage = { $board }، مرحلهٔ { $stage } ({ $state })
wonders-help-stage-summary = مرحلهٔ { $stage } ({ $cost }): { $effects }.
wonders-if-complete = { $points } اگر بنایتان کامل باشد
wonders-leads-to = راهگشای { $cards }
wonders-left-neighbour = همسایهٔ چپ
wonders-lesson-cards = سود هر کارت در بالای آن است و هزینه‌اش زیر آن. کارت‌های درخشان را می‌توانید بسازید.
wonders-lesson-start = شهری می‌سازید، هر نوبت با یک کارت، و بقیهٔ دستتان را به همسایه می‌دهید. روی کارتی که پیکان آبی دارد بزنید، توضیحش را بخوانید و با دکمه تأیید کنید.
wonders-log-age = دوران { $age } آغاز شد
wonders-log-board = { $who } { $board } را انتخاب کرد
wonders-log-build =
    { $price ->
        [paid] { $who } { $card } را ساخت و پرداخت: { $payments }
       *[free] { $who } { $card } را ساخت
    }
wonders-log-conflict = { $who } در نبرد با { $loser } { $points } گرفت و { $loser } یک نشان شکست
wonders-log-discard = { $who } { $card } را دور انداخت
wonders-log-discard-unseen = { $who } کارتی را دور انداخت
wonders-log-earned = { $who } { $coins } از بانک گرفت
wonders-log-free-build = { $who } { $card } را با ساخت رایگان بنایش ساخت
wonders-log-leftovers = کارت‌های باقی‌مانده دور انداخته شد
wonders-log-pass = { $who } از دورریخته‌ها چیزی برنداشت
wonders-log-revive = { $who } { $card } را از دورریخته‌ها ساخت
wonders-log-stage =
    { $price ->
        [paid] { $who } با { $card } مرحله‌ای از بنایش را ساخت و پرداخت: { $payments }
       *[free] { $who } با { $card } مرحله‌ای از بنایش را ساخت
    }
wonders-log-stage-unseen =
    { $price ->
        [paid] { $who } مرحله‌ای از بنایش را ساخت و پرداخت: { $payments }
       *[free] { $who } مرحله‌ای از بنایش را ساخت
    }
wonders-makes = تولید { $goods }
wonders-move-board = انتخاب { $board }
wonders-move-build =
    { $price ->
        [paid] ساختن { $card } با پرداخت { $payments }
       *[free] ساختن { $card }
    }
wonders-move-discard = دور انداختن { $card }
wonders-move-discard-for = دور انداختن { $card } و گرفتن { $gain }
wonders-move-freeBuild = ساختن { $card } با ساخت رایگان بنا
wonders-move-pass = برنداشتن از دورریخته‌ها
wonders-move-revive = ساختن { $card } از دورریخته‌ها
wonders-move-stage =
    { $price ->
        [paid] ساخت مرحلهٔ بنا با { $card } با پرداخت { $payments }
       *[free] ساخت مرحلهٔ بنا با { $card }
    }
wonders-next-stage = مرحلهٔ بعدی بنا
wonders-no-board = هنوز بنایی ندارد
wonders-paid-to = { $coins } به { $who }
wonders-paid-to-bank = { $coins } به بانک
wonders-passes-left = دست‌ها به چپ می‌روند
wonders-passes-right = دست‌ها به راست می‌روند
wonders-per =
    { $where ->
        [own] { $gain } برای هر { $what } در شهر خود
        [neighbours] { $gain } برای هر { $what } در شهرهای همسایه
       *[all] { $gain } برای هر { $what } در شهر خود و شهرهای همسایه
    }
wonders-pile = دورریخته‌ها
wonders-pile-size = دورریخته‌ها: { $count }
wonders-points = { $count } امتیاز
wonders-power-copy_guild = تقلید از صنف همسایه
wonders-power-first_of_age_free = نخستین کارت هر دوران رایگان
wonders-power-first_of_colour_free = نخستین کارت هر رنگ رایگان
wonders-power-free_build = یک ساخت رایگان در هر دوران
wonders-power-last_of_age_free = کارت ششم هر دوران رایگان
wonders-power-revive = ساخت از دورریخته‌ها
wonders-power-rule-copy_guild = در پایان، صاحبش امتیاز بهترین صنف همسایه‌ها را هم می‌گیرد.
wonders-power-rule-first_of_age_free = از آن پس، کارتی که در نوبت نخست هر دوران ساخته شود رایگان است.
wonders-power-rule-first_of_colour_free = از آن پس، کارتی که شهر از رنگش هیچ ندارد رایگان است.
wonders-power-rule-free_build = صاحبش در هر دوران یک بار می‌تواند کارتی از دستش را رایگان بسازد.
wonders-power-rule-last_of_age_free = از آن پس، کارتی که در نوبت ششم هر دوران ساخته شود رایگان است.
wonders-power-rule-revive = در پایان همان نوبت، صاحبش دورریخته‌ها را می‌بیند و می‌تواند یکی را رایگان بسازد.
wonders-power-rule-seventh_card = صاحبش آخرین کارت هر دوران را هم، که دیگران دور می‌اندازند، بازی می‌کند.
wonders-power-seventh_card = بازی با کارت هفتم
wonders-prompt-choose_board = بنای خود را انتخاب کنید
wonders-prompt-choose_card = کارتی را انتخاب کنید
wonders-prompt-chosen = انتخاب شما: { $move }
wonders-prompt-revive = کارتی از دورریخته‌ها بسازید
wonders-prompt-seventh_card = کارت هفتم را بازی کنید
wonders-right-neighbour = همسایهٔ راست
wonders-rule-chains = کارتی که زنجیر دارد رایگان است اگر کارتِ نام‌برده در زنجیر را ساخته باشید.
wonders-rule-coins = با سکه برخی کارت‌ها و کالاهای همسایه‌ها را می‌خرید. در پایان هر ۳ سکه یک امتیاز است.
wonders-rule-discount = بهای کمتر از نوبت بعد برقرار است.
wonders-rule-goal = پس از سه دورانِ شش‌نوبتی بیشترین امتیاز می‌برد. در تساوی، هر که سکهٔ بیشتری دارد برنده است.
wonders-rule-goods = کالاها مصرف نمی‌شوند: هرچه شهر تولید می‌کند در هر نوبت دوباره در دسترس است.
wonders-rule-guilds = کارت‌های بنفش صنف‌اند. تنها در دوران ۳ می‌آیند و بیشترشان برای ساخته‌های همسایه‌ها امتیاز می‌دهند.
wonders-rule-income = سکه‌ها یک بار، هنگام ساختن، می‌رسد.
wonders-rule-one-of = در هر نوبت یکی از آن‌ها را، هر کدام که لازم باشد، تولید می‌کند.
wonders-rule-pile = کارت‌های دورانداخته و باقی‌ماندهٔ هر دوران به پشت اینجا می‌مانند. تنها هالیکارناسوس می‌تواند از آن‌ها بسازد.
wonders-rule-points = امتیازش در پایان شمرده می‌شود.
wonders-rule-science = امتیاز هر یک از سه نماد دانش برابر است با تعداد آن ضرب در خودش، و هر دستهٔ کاملِ سه‌تایی ۷ امتیاز دیگر دارد. پس دو چرخ‌دنده (۴)، یک لوح (۱) و یک پرگار (۱) با یک دستهٔ کامل (۷) می‌شود ۱۳.
wonders-rule-shields = در پایان هر دوران سپرهایتان با هر همسایه سنجیده می‌شود. سپر بیشتر، بسته به دوران، ۱، ۳ یا ۵ امتیاز می‌آورد و سپر کمتر ۱ امتیاز کم می‌کند.
wonders-rule-stages = مرحله‌ها به ترتیب و در هر دورانی ساخته می‌شوند. برای هر مرحله هزینه‌اش را می‌پردازید و کارتی دلخواه از دستتان را به پشت زیر صفحه می‌گذارید.
wonders-rule-trade = آنچه کم دارید را می‌توانید از دو همسایه‌تان بخرید و آن‌ها نمی‌توانند نه بگویند. هرچه صفحه و کارت‌های قهوه‌ای و خاکستری‌شان تولید کند، در هر نوبت یک بار، فروختنی است.
wonders-rule-turn = همه هم‌زمان یک کارت برمی‌گزینند و آن را می‌سازند، یا برای یک مرحله از بنایشان به کار می‌برند، یا دور می‌اندازند و ۳ سکه می‌گیرند. سپس هر کس بقیهٔ دستش را به همسایه می‌دهد.
wonders-rules-advice-goods = در دوران ۱ کالاهایی را بگیرید که بنایتان می‌خواهد و همسایه‌ها نمی‌فروشند. بیشتر امتیازها بعداً می‌آید.
wonders-rules-advice-passing = ببینید چه چیزی را رد می‌کنید. کارتی که زیادی به کار همسایه می‌آید همانی است که باید زیر بنایتان برود.
wonders-rules-advice-shields = یک سپر بیشتر از همسایه همان‌قدر می‌برد که پنج سپر بیشتر. دانش وارونهٔ این است: تنها وقتی می‌ارزد که بسیار از آن بگیرید.
wonders-rules-blue = کارت‌های آبی همان امتیازی را دارند که رویشان آمده است.
wonders-rules-blue-title = کارت‌های آبی و زنجیرها
wonders-rules-cards = سود هر کارت در بالای آن است و هزینه‌اش زیر آن. کارت‌های قهوه‌ای چهار مادهٔ خام را تولید می‌کنند و کارت‌های خاکستری سه کالای ساخته را.
wonders-rules-green-title = کارت‌های سبز: دانش
wonders-rules-house = در قوانین خانگی این میز، هر تخفیف ۱ سکه از بها کم می‌کند و سمت دو تجارتخانه جابه‌جا می‌شود.
wonders-rules-passing = دست‌ها در دوران ۱ و ۳ به چپ و در دوران ۲ به راست می‌روند. کارت هفتم هر دوران دور انداخته می‌شود. هیچ شهری دو کارت هم‌نام ندارد.
wonders-rules-prices = هر مادهٔ خام { $raw } و هر کالای ساخته { $made } است. برخی کارت‌های زرد این بها را کم می‌کنند.
wonders-rules-production = صفحهٔ شما از آغاز یک کالا تولید می‌کند. خط کج میان کالاها یعنی یکی از آن‌ها، به انتخاب شما در هر نوبت. سکه یا کارتی را که در یک نوبت به دست می‌آورید تنها از نوبت بعد می‌توانید به کار ببرید.
wonders-rules-red-title = کارت‌های قرمز: نبرد
wonders-rules-second-edition = بازی همان است، با چند کارت و هزینهٔ تازه و صفحه‌هایی که روی روز و شب دارند. المپیا برخی کارت‌ها را رایگان می‌کند و دیگر از صنف همسایه تقلید نمی‌کند. سر میز روی هر مرحله بزنید تا قدرتش را بخوانید.
wonders-rules-second-edition-title = نسخهٔ دوم
wonders-rules-setup = هر بازیکن شهری گرد یک بنای شگفت می‌سازد، با ۳ سکه آغاز می‌کند و در هر دوران هفت کارت می‌گیرد.
wonders-rules-trade-title = کالا و دادوستد
wonders-rules-wonder-title = بنای شما
wonders-rules-yellow = کارت‌های زرد سکه، کالا یا دادوستد ارزان‌تر می‌آورند و در دوران ۳ امتیاز. پیکان‌های روی کارت همسایه‌هایی را نشان می‌دهند که کارت به آن‌ها مربوط است.
wonders-rules-yellow-title = کارت‌های زرد و بنفش
wonders-science-any = نماد دانش دلخواه
wonders-science-compass = دانش: پرگار
wonders-science-gear = دانش: چرخ‌دنده
wonders-science-tablet = دانش: لوح
wonders-sheet-player = بازیکن
wonders-sheet-title = برگهٔ امتیاز
wonders-sheet-total = جمع
wonders-shields = { $count } سپر
wonders-stage = مرحلهٔ بنا
wonders-stage-number = مرحلهٔ { $stage }
wonders-terms-choose-boards = بازیکنان صفحه‌شان را برمی‌گزینند
wonders-terms-manufactured = کالای ساخته: { $made }
wonders-terms-raw = مادهٔ خام: { $raw }
wonders-turn = نوبت { $turn }
wonders-turn-revive = ساخت از دورریخته‌ها
wonders-turn-seventh-card = کارت هفتم

## The score calculator of 7 Wonders

calculator-bad-coins = سکه‌های { $miscounted } باید عدد صحیح و صفر یا بیشتر باشد.
calculator-cards = کارت‌های ساخته‌شده
calculator-clear-question = همهٔ شهرها پاک شود؟
calculator-coins = سکه‌ها
calculator-fault = { $fault } { $who } را بررسی کنید.
calculator-intro = بازیکنان را به ترتیب نشستن دور میز وارد کنید، با همهٔ کارت‌هایی که هر یک ساخته است: صنف‌ها و کارت‌های زرد بقیه را می‌شمارند.
calculator-players = بازیکنان
calculator-rank = رتبهٔ { $rank }: { $who }
calculator-ranking = { $ranks }. در تساوی، سکهٔ بیشتر می‌برد.
calculator-stages = مرحله‌های ساخته‌شده
calculator-stray-card = { $card } در این نسخه نیست. آن را از { $who } بردارید یا نسخهٔ دیگر را برگزینید.
calculator-title = امتیازشمار میز واقعی عجایب هفتگانه
calculator-tokens = نشان‌های نبرد { $points }
calculator-waiting = در انتظار سرور برای شمردن امتیازها…

## The reasons for a server's refusal

reason-BAD_REQUEST = سرور این درخواست را نفهمید.
reason-INVALID_SETUP = میز را نمی‌توان این‌گونه چید. تنظیم‌ها و پرونده‌هایتان را بررسی کنید.
reason-INVALID_RECORD = این پرونده یک بازی ذخیره‌شدهٔ درست نیست.
reason-INVALID_NOTATION = این یک حرکت نیست.
reason-ILLEGAL_MOVE = قوانین این حرکت را اجازه نمی‌دهد.
reason-OUT_OF_TURN = نوبت شما نیست.
reason-WRONG_STATUS = اکنون این کار شدنی نیست.
reason-SESSION_NOT_FOUND = چنین میزی نیست.
reason-QUEUE_NOT_FOUND = چنین صفی نیست.
reason-TOURNAMENT_NOT_FOUND = چنین مسابقه‌ای نیست.
reason-LADDER_NOT_FOUND = چنین نردبانی نیست.
reason-PLAYER_NOT_FOUND = چنین بازیکنی نیست.
reason-SEAT_TAKEN = این صندلی پر است.
reason-NAME_TAKEN = این نام گرفته شده است.
reason-BOT_REPLACED = این ربات جایگزین شده است.
reason-TOKEN_MISSING = این کار صندلی‌ای سر این میز می‌خواهد.
reason-TOKEN_WRONG = این مرورگر آن صندلی را ندارد.
reason-STALE_DECISION = این حرکت دیر رسید.
reason-HISTORY_LOST = سرور آخرین حرکت‌ها را از دست داده است.
reason-HINTS_DISABLED = این میز راهنمایی ندارد.
reason-NOT_ALLOWED = این کار اینجا مجاز نیست.
reason-CURSOR_EXPIRED = آن صفحه از فهرست دیگر نیست.
reason-KEY_MISSING = این کار کلید دسترسی می‌خواهد. آن را از گردانندهٔ این سرور بخواهید.
reason-KEY_WRONG = این کلید دسترسی چنین اجازه‌ای ندارد. از گردانندهٔ این سرور بپرسید.
reason-RATE_LIMITED = درخواست‌ها زیاد بود. کمی صبر کنید.
reason-LIMIT_REACHED = ظرفیت سرور پر است. بعداً دوباره تلاش کنید.
reason-STORE_UNAVAILABLE = سرور اکنون به بازی‌هایش دسترسی ندارد.
reason-OVERLOADED = سرور اکنون بسیار شلوغ است.
reason-SHUTTING_DOWN = سرور در حال راه‌اندازی دوباره است.
reason-WATCH_TOO_SLOW = اتصال بسیار کند است.
reason-SESSION_DAMAGED = بازی ذخیره‌شدهٔ این میز آسیب دیده است.
reason-INTERNAL = خطایی پیش آمد.

## Causes. The reference lists the parameters of each, with their kinds

cause-other = این کار شدنی نیست.
cause-unknown_game = این سرور بازی‌ای به نام { $given } ندارد.
cause-wrong_player_count = این بازی { $least } تا { $most } بازیکن دارد، نه { $given }.
cause-unknown_option = این بازی گزینهٔ { $given } را ندارد.
cause-bad_option = «{ $option }» نمی‌تواند { $given } باشد.
cause-bad_seed = عددی که کارت‌ها با آن بُر خورده‌اند درست نیست.
cause-unknown_bot = این سرور رباتی به نام { $given } ندارد.
cause-no_such_seat = این میز چنین صندلی‌ای ندارد.
cause-no_such_move = این بازی تنها { $moves } حرکت دارد.
cause-not_a_move = { $given } یک حرکت نیست.
cause-move_too_long = این برای یک حرکت بسیار بلند است.
cause-no_such_action = چنین حرکتی نیست.
cause-no_such_card = چنین کارتی نیست.
cause-move_of_another_game = این حرکت از بازی دیگری است.
cause-game_over = بازی تمام شده است.
cause-not_your_turn = نوبت شما نیست.
cause-already_given_up = { $seat } پیش‌تر بازی را واگذار کرده است.
cause-turn_ends_sooner = نوبت پس از { $allowed } حرکت از آن { $moves } حرکت تمام می‌شود.
cause-cannot_withdraw = در این بازی انتخاب را نمی‌توان تغییر داد.
cause-nothing_to_take_back = هنوز نوبتی برای پس گرفتن نیست.
cause-given_up_since = { $seat } پس از آن نوبت بازی را واگذار کرده است، پس نمی‌توان آن را پس گرفت.
cause-dropped_out = { $above } بیش از { $below } در بازی ماند، پس بالاتر است.
cause-no_such_session = چنین میزی نیست. شاید بسته شده یا پیوند ناقص باشد.
cause-seat_token_missing = این کار صندلی‌ای سر این میز می‌خواهد.
cause-seat_token_wrong = آن صندلی دیگر از آنِ شما نیست. از میزبان پیوند تازه بخواهید.
cause-owner_token_missing = تنها میزبان می‌تواند این کار را بکند.
cause-owner_token_wrong = تنها میزبان می‌تواند این کار را بکند.
cause-key_missing = ساختن میز یا بررسی بازی بارگذاری‌شده در اینجا کلید دسترسی می‌خواهد. آن را از گردانندهٔ این سرور بخواهید. پیوستن به یک میز کلید نمی‌خواهد.
cause-key_wrong = سرور این کلید دسترسی را نمی‌شناسد. کلید را از گردانندهٔ سرور بخواهید. پیوستن به یک میز کلید نمی‌خواهد.
cause-site_key_needed = این کلید دسترسی فقط برای ساختن میز است.
cause-key_of_another_site = این میز با کلید دسترسی دیگری ساخته شده است.
cause-rate_limited = درخواست‌ها زیاد بود. کمی صبر کنید.
cause-too_many_sessions = این سرور جای { $most } میز دارد و همه پرند.
cause-name_too_long = نام حداکثر { $most } نویسه دارد.
cause-name_not_one_line = نام باید یک سطر و بدون نویسه‌های کنترلی باشد.
cause-time_out_of_range = این زمان برای ساعت بسیار کوتاه یا بسیار بلند است.
cause-table_full = همهٔ صندلی‌ها پر است. همچنان می‌توانید تماشا کنید.
cause-seat_taken = { $seat } همین حالا روی آن صندلی نشست.
cause-seat_open = { $seat } هنوز خالی است. منتظر بازیکن بمانید یا رباتی بنشانید.
cause-no_player_in_seat = بازیکنی روی آن صندلی نیست.
cause-player_not_seated = آن بازیکن سر این میز صندلی ندارد.
cause-player_already_seated = آن بازیکن از پیش با نام { $seat } سر میز است.
cause-seen_hidden_cards = شما کارت‌های پنهان را دیده‌اید، پس می‌توانید بازی را واگذار کنید ولی نمی‌توانید میز را ترک کنید.
cause-seat_is_timed = این بازی زمان‌دار است، پس می‌توانید بازی را واگذار کنید ولی نمی‌توانید میز را ترک کنید.
cause-seat_is_personal = این صندلی ویژهٔ شماست، پس می‌توانید بازی را واگذار کنید ولی نمی‌توانید میز را ترک کنید.
cause-too_many_side_steps = این میز { $most } بار تغییر صندلی را می‌پذیرد، و از هر بازیکن همین تعداد تغییر انتخاب را.
cause-not_started = بازی هنوز آغاز نشده است.
cause-already_started = بازی آغاز شده است.
cause-paused = بازی متوقف است.
cause-not_paused = بازی متوقف نیست.
cause-aborted = بازی لغو شد.
cause-given_up = { $seat } بازی را واگذار کرده است.
cause-lost_on_time = { $seat } با پایان وقت باخته است.
cause-decision_past = این حرکت دیر رسید: بازی جلو رفته است.
cause-decision_ahead = سرور آخرین حرکت‌ها را از دست داده است. دوباره به میز نگاه کنید.
cause-out_of_time = پیش از رسیدن این حرکت وقت تمام شد.
cause-too_late_to_withdraw = وقت { $seat } برای انتخاب دوباره کافی نیست.
cause-hints_disabled = راهنمایی در این میز خاموش است.
cause-rematch_too_soon = دست بعدی پس از پایان این بازی است.
cause-record_withheld = این بازی را وقتی می‌توان مرور کرد که سایت اجازهٔ دیدن آن را بدهد.
cause-record_too_soon = بازی را تنها پس از پایانش می‌توان مرور کرد، چون کارت‌های پنهان در آن پیداست.
cause-owner_may_not = این میز چنین اجازه‌ای به میزبان نمی‌دهد.
cause-players_may_not = این میز چنین اجازه‌ای به بازیکنان نمی‌دهد.
cause-no_clock = این میز ساعت ندارد.
cause-offer_open = { $seat } درخواستی دارد. نخست به آن پاسخ دهید.
cause-no_such_offer = آن درخواست دیگر باز نیست.
cause-too_many_proposals = هر بازیکن در یک بازی حداکثر { $most } درخواست دارد.
cause-modules_of_another_edition = افزونه‌ها برای نسخهٔ ۲۰۱۴ هستند. آن نسخه را برگزینید یا بی‌افزونه بازی کنید.
cause-cities_replace_target = در افزونهٔ شهرها نه اشرافی هست و نه امتیاز هدف. هر دو را خالی بگذارید.
cause-cities_need_module = شهرهای خودتان افزونهٔ شهرها را می‌خواهد.
cause-too_few_tiles = «{ $option }» { $given } کاشی دارد، ولی { $players } بازیکن { $least } کاشی می‌خواهند.
cause-no_such_deck = چنین دسته‌ای نیست.
cause-no_such_noble = چنین کاشی‌ای نیست.
cause-no_such_city = چنین شهری نیست.
cause-not_a_number = { $given } نام هیچ کارت یا دسته‌ای نیست.
cause-tokens_missing = چند ژتون انتخاب کنید.
cause-not_a_gem = { $given } از ژتون‌های این بازی نیست.
cause-colour_missing = یک رنگ انتخاب کنید.
cause-too_many_named = این تعداد ژتون از یک رنگ زیاد است.
cause-empty_place = آن جا خالی است.
cause-gold_only_by_reserving = ژتون { $gold } تنها با رزرو کارت به دست می‌آید.
cause-bad_take = سه رنگ گوناگون یا دو ژتون همرنگ بردارید.
cause-too_few_for_two = برای برداشتن دو ژتون { $colour } بانک باید { $least } تا داشته باشد، ولی { $stock } تا دارد.
cause-bank_lacks = در بانک ژتون { $colour } نمانده است.
cause-take_more = { $count } رنگ گوناگون بردارید.
cause-card_not_face_up = { $card } روی میز نیست.
cause-deck_empty = دستهٔ سطح { $level } خالی است.
cause-too_many_reserved = بیش از { $most } کارت نمی‌توانید رزرو کنید.
cause-card_out_of_reach = تنها کارت روی میز یا کارتی را که خودتان رزرو کرده‌اید می‌توانید بخرید.
cause-cannot_afford =
    { $count ->
        [0] هنوز نمی‌توانید آن را بخرید: { $missing } کم دارید.
       *[other] هنوز نمی‌توانید آن را بخرید: { $missing } کم دارید (ژتون { $gold } شما: { $count }).
    }
cause-payment_not_held = این پرداخت { $paid } { $colour } می‌خواهد و شما { $held } تا دارید.
cause-payment_not_exact = پس از تخفیف‌هایتان بهای آن { $due } است، ولی این پرداخت { $paid } است.
cause-must_return_tokens = شما { $held } ژتون دارید. نخست تا رسیدن به { $most } ژتون پس بدهید.
cause-nothing_to_return = ژتون را تنها وقتی پس می‌دهید که بیش از { $most } تا داشته باشید.
cause-not_a_bank_token = این ژتون را نمی‌توان پس داد.
cause-token_not_held = ژتون { $colour } ندارید که پس بدهید.
cause-must_choose_noble = نخست کاشی‌ای را که می‌گیرید انتخاب کنید.
cause-no_noble_to_choose = تنها وقتی کاشی انتخاب می‌کنید که شرط چند کاشی را با هم داشته باشید.
cause-noble_not_on_table = آن کاشی روی میز نیست.
cause-noble_not_met = برای آن کاشی در کارت‌هایتان { $missing } کم دارید.
cause-cannot_pass = تنها وقتی می‌توانید نوبت را رد کنید که حرکت دیگری نداشته باشید.
cause-module_not_asking = این کار در این بخش از نوبتتان شدنی نیست.
cause-must_choose_city = نخست یک شهر انتخاب کنید.
cause-must_take_extra_token = نخست ژتون اضافهٔ تجارتخانه‌تان را بردارید.
cause-must_use_stronghold = نخست دژی بگذارید یا جابه‌جا کنید، یا دژ حریفی را بازگردانید.
cause-must_buy_guarded_card = اکنون تنها کارتی را می‌توانید بخرید که سه دژ شما بر آن است.
cause-card_guarded = دژِ { $seat } از این کارت نگهبانی می‌کند.
cause-must_colour_joker = نخست یکی از رنگ‌هایی را که دارید به جوکرتان بدهید.
cause-must_take_free_card = نخست یک کارت رایگان از سطح پایین‌تر بردارید.
cause-must_reserve_noble = نخست اشراف‌زاده‌ای را رزرو کنید.
cause-must_discard_cards = نخست با کارت‌های همان رنگ بپردازید؛ جوکرها اول می‌روند.
cause-orient_deck_empty = دستهٔ مشرق سطح { $level } خالی است.
cause-paid_with_cards = هنوز نمی‌توانید آن را بخرید: در کارت‌های خریده‌تان { $missing } کم دارید.
cause-joker_needs_bonus = جوکر رنگ یکی از کارت‌های شما را می‌گیرد و هنوز کارتی ندارید.
cause-noble_reserved = { $seat } آن اشراف‌زاده را رزرو کرده است.
cause-fewer_cards = { $above } با امتیاز برابر بالاتر از { $below } است، چون کارت کمتری خریده است.
cause-met_city = { $above } شهری دارد، پس بالاتر از { $below } است که شهری ندارد.
cause-won_gauntlet = { $above } دستکش را کامل کرده، پس بالاتر از { $below } است که آن را کامل نکرده است.
cause-holds_avengers_tile = { $above } با امتیاز برابر بالاتر از { $below } است، چون کاشی انتقام‌جویان را دارد.
cause-hint_tokens_to_buy = با این ژتون‌ها می‌توانید { $card } را بخرید.
cause-hint_tokens_for_card = این ژتون‌ها شما را به { $card } نزدیک‌تر می‌کند.
cause-hint_tokens_for_later = این ژتون‌ها برای کارت‌هایی است که بعداً می‌آیند.
cause-hint_spare_token = برای خرید { $card } به این ژتون نیازی ندارید.
cause-hint_return_token = ژتون‌هایتان زیاد است و یکی باید برود.
cause-hint_block_rival = آن کارت { $seat } را به امتیاز هدف می‌رساند.
cause-hint_block_city = آن کارت برای { $seat } یک شهر می‌آورد.
cause-hint_gold_to_buy = با ژتونی که از این رزرو می‌گیرید می‌توانید { $other } را بخرید.
cause-hint_deny_card = وگرنه { $seat } می‌تواند آن را بخرد.
cause-hint_keep_card = این‌گونه کارت برای شما می‌ماند و به دیگران نمی‌رسد.
cause-hint_unseen_card = کارتی می‌گیرید که هیچ حریفی آن را ندیده است.
cause-hint_reach_target = این کارت شما را به امتیاز هدف می‌رساند.
cause-hint_reach_city = این کارت برایتان یک شهر می‌آورد.
cause-hint_attract_noble = با آن یک کاشی { $points } امتیازی هم می‌گیرید.
cause-hint_gold_card = بعداً می‌توانید آن را به جای دو طلا خرج کنید.
cause-hint_joker_card = در یکی از رنگ‌هایی که دارید، به انتخاب خودتان، تخفیف می‌دهد.
cause-hint_bonus = تخفیف { $colour } آن کارت‌های بعدی را ارزان‌تر می‌کند.
cause-hint_prestige = { $points } امتیاز و تخفیف { $colour } می‌دهد.
cause-hint_noble = همین حالا { $points } امتیاز می‌آورد.
cause-hint_only_move = حرکت دیگری ندارید.
cause-hint_save_tokens = این‌گونه ژتون‌هایتان می‌ماند.
cause-hint_city = با این شهر می‌توانید در پایان دور برنده شوید.
cause-hint_stronghold = آنگاه هیچ حریفی نمی‌تواند آن را بخرد یا رزرو کند.
cause-hint_reinforce = با این کار { $count } دژ در آنجا دارید. سه دژ یک خرید اضافه می‌دهد.
cause-hint_move_stronghold = آنگاه هیچ حریفی نمی‌تواند { $card } را بخرد یا رزرو کند.
cause-hint_open_card = با این کار کارت دوباره برای همه آزاد می‌شود.
cause-hint_evict = این کار دست حریف را از آن کارت کوتاه‌تر می‌کند.
cause-hint_joker_for_card = این رنگ { $card } را ارزان‌تر می‌کند.
cause-hint_joker = این رنگ کارت‌های بعدی را ارزان‌تر می‌کند.
cause-hint_reserve_noble = این‌گونه تنها برای شما می‌ماند. برای گرفتنش { $missing } کارت دیگر کم دارید.
cause-hint_give_up_card = تخفیف آن و { $points } امتیازش را از دست می‌دهید.
cause-unknown_card = کارتی به نام { $given } نیست. منظورتان { $nearest } بود؟
cause-no_such_board = صفحه‌ای به نام { $given } نیست. منظورتان { $nearest } بود؟
cause-of_another_edition = این از نسخهٔ { $edition } است، ولی این بازی با نسخهٔ { $played } است.
cause-boards_set_twice = تنها یکی از این‌ها را تعیین کنید: روی صفحه‌ها، صفحهٔ هر صندلی، یا انتخاب به دست بازیکنان.
cause-wrong_board_count = { $players } بازیکن { $players } صفحه می‌خواهند، نه { $given }.
cause-same_board = { $twin } و { $board } یک صفحه‌اند و در جعبه تنها یکی از آن هست.
cause-board_missing = { $seat } یک صفحه می‌خواهد.
cause-too_many_stages = { $board } { $most } مرحله دارد، نه { $given }.
cause-too_many_coins = { $seat } نمی‌تواند بیش از { $most } سکه داشته باشد.
cause-card_not_dealt = { $card } در بازی { $players } نفره نیست.
cause-card_in_two_places = { $card } در دو شهر است، ولی بازی { $players } نفره تنها یکی از آن دارد.
cause-card_too_often = { $card } در شهرهای زیادی است. بازی { $players } نفره { $copies } تا از آن دارد.
cause-too_many_guilds = شهرها { $guilds } صنف دارند، ولی بازی { $players } نفره { $most } صنف دارد.
cause-too_many_conflicts = { $seat } { $tokens } نشان نبرد دارد، ولی تنها { $most } نبرد بوده است.
cause-too_many_victories = { $seat } نمی‌تواند در دوران { $age } بیش از { $most } نبرد برده باشد.
cause-conflicts_unpaired = هر پیروزی شکستِ کسی است، ولی این میز { $victories } پیروزی و { $defeats } شکست دارد.
cause-takes_no_payment = تنها ساختن هزینه دارد.
cause-bad_payment = این یک پرداخت نیست.
cause-payment_too_large = هیچ چیز { $coins } سکه نمی‌ارزد.
cause-must_choose_board = نخست بنایی انتخاب کنید.
cause-board_taken = بازیکن دیگری آن بنا را دارد.
cause-boards_settled = بناها پیش‌تر انتخاب شده‌اند.
cause-must_revive = نخست کارتی از دورریخته‌ها بسازید یا از آن بگذرید.
cause-cannot_revive = تنها با مرحله‌های هالیکارناسوس می‌توان از دورریخته‌ها ساخت.
cause-card_not_in_pile = { $card } در دورریخته‌ها نیست.
cause-card_not_in_hand = { $card } در دست شما نیست.
cause-already_built = شهر شما { $card } را دارد و نمی‌تواند دو تا داشته باشد.
cause-wonder_complete = بنای شما کامل است.
cause-no_free_build = بنای شما ساخت رایگان نمی‌دهد.
cause-free_is_build = آن را بسازید: اگر بنایتان رایگانش کند هزینه‌ای ندارد.
cause-free_build_used = ساخت رایگان این دوران را به کار برده‌اید.
cause-nothing_to_pay = این برای شما رایگان است و سکه را نمی‌توان بخشید.
cause-goods_out_of_reach = { $building } به { $goods } نیاز دارد: بیش از آنچه تولید می‌کنید یا از همسایه‌ها می‌توانید بخرید.
cause-no_such_purchase = کالاهای { $building } را با این پرداخت نمی‌توان خرید.
cause-too_few_coins = { $building } { $due } سکه می‌خواهد و شما { $held } سکه دارید.
cause-nothing_to_withdraw = انتخاب شما رو شده است.
cause-copies_guild = { $card } را از همسایه تقلید می‌کند.
cause-more_coins = { $above } با امتیاز برابر بالاتر از { $below } است، چون سکهٔ بیشتری دارد.
cause-hint_stage = مرحلهٔ { $stage } ساخته می‌شود و این کارت به دیگران نمی‌رسد.
cause-hint_stage_with_last_cards = مرحلهٔ { $stage } بنایتان ساخته می‌شود.
cause-hint_discard = این‌گونه کارت به دیگران هم نمی‌رسد.
cause-hint_discard_last_cards = سکه برای خرید کالا به کار می‌آید و در پایان امتیاز دارد.
cause-hint_goods = هر نوبت { $goods } تولید می‌کند، پس کمتر می‌خرید.
cause-hint_choice_of_goods = هر نوبت یکی از این‌ها را به دلخواه شما تولید می‌کند: { $goods }.
cause-hint_discount = پرداخت شما به همسایه را کم می‌کند.
cause-hint_overtake = سپرهایتان به { $shields } می‌رسد و از یک همسایه پیش می‌افتید.
cause-hint_shields = سپرهایتان به { $shields } می‌رسد.
cause-hint_science = { $points } امتیاز به دانش شما می‌افزاید.
cause-hint_points = در وضع کنونی { $points } امتیاز به شما می‌افزاید.
cause-hint_points_and_coins = در وضع کنونی { $points } امتیاز به شما می‌افزاید و { $coins } سکه هم می‌دهد.
cause-hint_coins = { $coins } سکه به شما می‌دهد.
cause-hint_grows = هنوز چیزی نمی‌دهد، ولی آنچه از این پس ساخته شود را می‌شمارد.
cause-hint_if_complete = اگر بنایتان را کامل کنید { $points } امتیاز می‌دهد.
cause-hint_nothing_to_revive = دورریخته‌ها دست‌نخورده می‌ماند.
cause-hint_board = { $resource } تولید می‌کند و { $stages } مرحله دارد.
cause-bad_take_with_third_token = سه رنگ گوناگون یا دو ژتون همرنگ بردارید. پس از برداشتن دو همرنگ، تجارتخانه‌تان می‌گذارد ژتون سومی از رنگ دیگر بردارید.
cause-third_token_differs = ژتون سومتان باید از رنگی جز { $colour } باشد.
cause-cannot_afford_with_gold_cards = هنوز نمی‌توانید آن را بخرید: { $missing } کم دارید. با { $count } طلا و { $cards } کارت طلا که هر یک دو تا می‌ارزد، هنوز { $short } تا کم است.
cause-cannot_afford_with_double_gold = هنوز نمی‌توانید آن را بخرید: { $missing } کم دارید. با هر طلا به جای دو همرنگ، { $needed } طلا لازم است و شما { $count } تا دارید.
cause-too_many_tokens = بازیکنان بیش از { $most } ژتون { $colour } این بازی در دست دارند.
cause-over_token_limit = { $seat } { $held } ژتون دارد، ولی در پایان نوبت حداکثر { $most } ژتون می‌ماند.
cause-too_many_bonuses = کارت‌های { $colour } جعبه برای تخفیف‌های بازیکنان و میز کافی نیست.
cause-prestige_does_not_fit = هیچ دسته‌کارتی به { $seat } آن تخفیف‌ها و { $points } امتیاز را نمی‌دهد. هر دو را بررسی کنید، و اینکه اشراف نزد کیست.
cause-noble_not_earned = { $seat } اشراف‌زاده‌ای دارد، ولی از تخفیف‌های خواستهٔ او { $missing } کم دارد. بررسی کنید اشراف نزد کیست.
cause-goal_before_turn = { $seat } به امتیاز هدف رسیده و نوبت دیگری ندارد. امتیاز را بررسی کنید، و اینکه نوبت کیست.
cause-deck_not_empty = جایی از سطح { $level } خالی است، ولی کارت‌های بازیکنان برای تمام شدن آن دسته کافی نیست.
cause-too_many_victories_at_table = این میز { $victories } نشان پیروزی از دوران { $age } دارد، ولی آن دوران تنها { $most } نبرد دارد.
cause-conflicts_do_not_fit = هیچ نبردی میان همسایه‌ها این نشان‌ها را نمی‌دهد. بازیکنان به ترتیب نشستن دور میز وارد شده‌اند؟
cause-too_many_cards = { $seat } { $cards } کارت دارد، ولی با آن مرحله‌ها تنها برای { $most } کارت نوبت بوده است.

## Names of cards, boards and locations

name-A = الف
name-Abomination = ابامینیشن
name-Academy = آکادمی
name-Alexandria = اسکندریه
name-Altar = قربانگاه
name-America-Chavez = امریکا چاوز
name-Ant-Man = مرد مورچه‌ای
name-Apothecary = عطاری
name-Aqueduct = آباره
name-Archery-Range = میدان تیراندازی
name-Arena = آوردگاه
name-Arsenal = زرادخانه
name-Asgard = آزگارد
name-Atlantis = آتلانتیس
name-Attilan = آتیلان
name-Avengers-Tower = برج انتقام‌جویان
name-B = ب
name-Babylon = بابل
name-Baron-Zemo = بارون زیمو
name-Barracks = سربازخانه
name-Baths = گرمابه
name-Bazar = بازار
name-Beta-Ray-Bill = بتا ری بیل
name-Black-Bolt = بلک بولت
name-Black-Cat = گربهٔ سیاه
name-Black-Panther = پلنگ سیاه
name-Black-Widow = بیوهٔ سیاه
name-Brickyard = آجرپزی
name-Builders-Guild = صنف معماران
name-Bullseye = بولزآی
name-Captain-America = کاپیتان آمریکا
name-Captain-Marvel = کاپیتان مارول
name-Caravansery = کاروان‌سرا
name-Carnage = کارنیج
name-Castrum = اردوگاه
name-Chamber-of-Commerce = اتاق بازرگانی
name-Circus = میدان ارابه‌رانی
name-Clay-Pit = گودال رس
name-Clay-Pool = حوضچهٔ رس
name-Courthouse = دادگاه
name-Craftsmens-Guild = صنف پیشه‌وران
name-Crossbones = کراس‌بونز
name-Crystal = کریستال
name-Daredevil = دردویل
name-Decorators-Guild = صنف آذین‌گران
name-Dispensary = درمانگاه
name-Doctor-Octopus = دکتر اختاپوس
name-Doctor-Strange = دکتر استرنج
name-Drax = درکس
name-East-Trading-Post = تجارتخانهٔ شرقی
name-Electro = الکترو
name-Elektra = الکترا
name-Ephesos = افسوس
name-Excavation = حفاری
name-Falcon = فالکون
name-Forest-Cave = غار جنگلی
name-Fortifications = استحکامات
name-Forum = میدان شهر
name-Foundry = ریخته‌گری
name-Gamora = گامورا
name-Gardens = باغ‌ها
name-Ghost-Rider = روح‌سوار
name-Ghost-Spider = روح عنکبوتی
name-Gizah = جیزه
name-Glassworks = شیشه‌گری
name-Gorgon = گورگون
name-Grandmaster = گرندمستر
name-Green-Goblin = گابلین سبز
name-Groot = گروت
name-Guard-Tower = برج نگهبانی
name-Halikarnassos = هالیکارناسوس
name-Haven = بندرگاه
name-Hawkeye = هاکای
name-Hela = هلا
name-Hell-s-Kitchen = هلز کیچن
name-Hulk = هالک
name-Iron-Fist = مشت آهنین
name-Iron-Man = مرد آهنی
name-Jessica-Jones = جسیکا جونز
name-Karnak = کارناک
name-Kate-Bishop = کیت بیشاپ
name-Kingpin = کینگ‌پین
name-Knowhere = ناکجا
name-Kraven = کریون
name-Laboratory = آزمایشگاه
name-Library = کتابخانه
name-Lighthouse = فانوس دریایی
name-Lizard = مارمولک
name-Lockjaw = لاک‌جا
name-Lodge = انجمن
name-Loki = لوکی
name-Loom = بافندگی
name-Ludus = مدرسهٔ گلادیاتورها
name-Luke-Cage = لوک کیج
name-Lumber-Yard = انبار الوار
name-MODOK = موداک
name-Magistrates-Guild = صنف قاضیان
name-Maria-Hill = ماریا هیل
name-Marketplace = بازارچه
name-Maximus = ماکسیموس
name-Medusa = مدوسا
name-Miles-Morales = مایلز مورالز
name-Mine = معدن
name-Moon-Knight = شوالیهٔ ماه
name-Ms--Marvel = خانم مارول
name-Mysterio = میستریو
name-Nebula = نبیولا
name-Nick-Fury = نیک فیوری
name-Nova = نووا
name-Observatory = رصدخانه
name-Okoye = اوکویه
name-Olympia = المپیا
name-Ore-Vein = رگهٔ معدن
name-Palace = کاخ
name-Pantheon = پانتئون
name-Pawnshop = بنگاه رهنی
name-Philosophers-Guild = صنف فیلسوفان
name-Press = کاغذسازی
name-Prowler = پراولر
name-Punisher = پانیشر
name-Quake = کوئیک
name-Quarry = معدن سنگ
name-Quicksilver = کوئیک‌سیلور
name-Red-Skull = جمجمهٔ سرخ
name-Rhino = راینو
name-Rhodos = رودس
name-Rocket = راکت
name-Ronan = رونان
name-Sandman = مرد شنی
name-Sawmill = چوب‌بری
name-Scarlet-Spider = عنکبوت سرخ
name-Scarlet-Witch = جادوگر سرخ
name-School = مدرسه
name-Scientists-Guild = صنف دانشمندان
name-Scorpion = عقرب
name-Scriptorium = دبیرخانه
name-Senate = سنا
name-She-Hulk = شی‌هالک
name-Shipowners-Guild = صنف کشتی‌داران
name-Shuri = شوری
name-Siege-Workshop = کارگاه منجنیق
name-Silver-Sable = سیلور سیبل
name-Spider-Girl = دختر عنکبوتی
name-Spider-Ham = خوک عنکبوتی
name-Spider-Man = مرد عنکبوتی
name-Spider-Man-2099 = مرد عنکبوتی ۲۰۹۹
name-Spider-Woman = زن عنکبوتی
name-Spies-Guild = صنف جاسوسان
name-Squirrel-Girl = دختر سنجابی
name-Stables = اصطبل
name-Star-Lord = استارلرد
name-Statue = تندیس
name-Stockade = حصار چوبی
name-Stone-Pit = گودال سنگ
name-Strategists-Guild = صنف سرداران
name-Study = اتاق مطالعه
name-Taskmaster = تسک‌مستر
name-Tavern = میخانه
name-Temple = معبد
name-The-Collector = کالکتور
name-Theater = تماشاخانه
name-Thor = ثور
name-Timber-Yard = انبار مصالح
name-Town-Hall = تالار شهر
name-Traders-Guild = صنف بازرگانان
name-Training-Ground = میدان مشق
name-Tree-Farm = درختستان
name-Triskelion = تریسکلیون
name-Triton = تریتون
name-University = دانشگاه
name-Valkyrie = والکری
name-Venom = ونوم
name-Vineyard = تاکستان
name-Vision = ویژن
name-Vulture = کرکس
name-Wakanda = واکاندا
name-Walls = باروها
name-War-Machine = ماشین جنگی
name-Wasp = واسپ
name-Well = چاه
name-West-Trading-Post = تجارتخانهٔ غربی
name-Winter-Soldier = سرباز زمستان
name-Wong = وانگ
name-Workers-Guild = صنف کارگران
name-Workshop = کارگاه
name-Yondu = یاندو
name-day = روز
name-night = شب
`;var Ya={en:bu,fa:yu};var vu="croupier.language",Oa=Object.keys(Ya),zf=[localStorage.getItem(vu)??"",...navigator.languages],Ce=zf.flatMap(e=>[e,e.split("-")[0]]).find(e=>Oa.includes(e))??"en";function Su(e){localStorage.setItem(vu,e),location.reload()}var Ua=new ao(Ce,{useIsolating:!1});Ua.addResource(new io(Ya[Ce]));function Je(e,t){let n=Ua.getMessage(e)?.value;return n?Ua.formatPattern(n,t,[]):void 0}var l=(e,...t)=>Je(e,...t)??e,En=l("language-direction")==="rtl"?"rtl":"ltr",ye=e=>Je(`name-${e.replace(/[^A-Za-z0-9]/g,"-")}`)??e,ae=(e,t)=>e[t]?.toLowerCase(),qf=new Intl.NumberFormat(Ce);function V(e,t){return t?e.toLocaleString(Ce,t):qf.format(e)}var eh=["۰۱۲۳۴۵۶۷۸۹","٠١٢٣٤٥٦٧٨٩",[...Array(10).keys()].map(e=>V(e)).join("")];function Mt(e){let t=e.trim().replace(/\p{Nd}/gu,n=>{let o=eh.find(r=>r.includes(n));return o?String([...o].indexOf(n)):n});return/^\d+$/.test(t)?Number(t):NaN}var ht=e=>V(e,{style:"percent"}),An=e=>V(e,{signDisplay:"always"}),th=new Intl.DateTimeFormat(Ce,{dateStyle:"medium",timeStyle:"short"}),Kt=e=>th.format(Nt(e)),Te=e=>V(Number(e),{useGrouping:!1});function Da(e){let t=new Intl.ListFormat(Ce,e);return n=>t.format(B(n))}var ee=Da({type:"unit",style:"short"}),Ge=Da({type:"conjunction"}),Rn=Da({type:"disjunction"}),x=(e="")=>`⁨${e}⁩`,Vt=e=>e.charAt(0).toLocaleUpperCase(Ce)+e.slice(1),B=e=>e.filter(t=>!!t);var wu=400,_u=1200,nh="[data-move], [data-action^=really]",oh=16;function Ja(e){e.dataset.ignored=l("tap-again"),setTimeout(()=>delete e.dataset.ignored,_u)}function Eu(e){let[t,n]=k();return F(()=>{let o=setTimeout(()=>n(e),wu);return()=>clearTimeout(o)},[e]),t===e}function Au(){let e,t=r=>{let a=r.target.closest("button, a, summary");!a||a.matches("[data-repeats]")||(r.preventDefault(),r.stopPropagation())},n=r=>{if(r.detail===0)return;let a=r.target.closest(nh),i=a!==null,c=e&&r.timeStamp-e.timeStamp<(i?_u:wu),u=e&&Math.hypot(r.clientX-e.clientX,r.clientY-e.clientY)<oh;if(!(r.detail===2?u||i:u&&c))return void(e=r);t(r),a&&Ja(a)},o=r=>{r.repeat&&["Enter"," "].includes(r.key)&&t(r)};addEventListener("click",n,!0),addEventListener("keydown",o,!0)}var I;(function(e){e[e.Canceled=1]="Canceled",e[e.Unknown=2]="Unknown",e[e.InvalidArgument=3]="InvalidArgument",e[e.DeadlineExceeded=4]="DeadlineExceeded",e[e.NotFound=5]="NotFound",e[e.AlreadyExists=6]="AlreadyExists",e[e.PermissionDenied=7]="PermissionDenied",e[e.ResourceExhausted=8]="ResourceExhausted",e[e.FailedPrecondition=9]="FailedPrecondition",e[e.Aborted=10]="Aborted",e[e.OutOfRange=11]="OutOfRange",e[e.Unimplemented=12]="Unimplemented",e[e.Internal=13]="Internal",e[e.Unavailable=14]="Unavailable",e[e.DataLoss=15]="DataLoss",e[e.Unauthenticated=16]="Unauthenticated"})(I||(I={}));function Ru(e,t,n){Iu(t,e);let o=rh(e.$unknown,t),[r,a,i]=kn(t),c=Ga(n);for(let u of o)Na(r,new kt(u.data),a,u.wireType,c);return i()}function ku(e,t,n){var o;Iu(t,e);let r=((o=e.$unknown)!==null&&o!==void 0?o:[]).filter(d=>d.no!==t.number),[a,i]=kn(t,n),c=new Rt;Ta(c,{writeUnknownFields:!0},a,i);let u=new kt(c.finish());for(;u.pos<u.len;){let[d,m]=u.tag(),f=u.skip(m,d);r.push({no:d,wireType:m,data:f})}e.$unknown=r}function rh(e,t){if(e===void 0)return[];if(t.fieldKind==="enum"||t.fieldKind==="scalar"){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}return e.filter(n=>n.no===t.number)}function kn(e,t){let n=e.typeName,o=Object.assign(Object.assign({},e),{kind:"field",parent:e.extendee,localName:n}),r=Object.assign(Object.assign({},e.extendee),{fields:[o],members:[o],oneofs:[]}),a=L(r,t!==void 0?{[n]:t}:void 0);return[xe(r,a),o,()=>{let i=a[n];if(i===void 0){let c=e.message;return rt(c)?tt(c.fields[0].scalar,c.fields[0].longAsString):L(c)}return i}]}function Iu(e,t){if(e.extendee.typeName!=t.$typeName)throw new Error(`extension ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}var sh=3,ah=2,Vu={alwaysEmitImplicit:!1,enumAsInteger:!1,useProtoFieldName:!1};function ih(e){return e?Object.assign(Object.assign({},Vu),e):Vu}function lh(e,t,n){return lo(xe(e,t),ih(n))}function Cu(e,t,n){var o;let r=lh(e,t,n);return JSON.stringify(r,null,(o=n?.prettySpaces)!==null&&o!==void 0?o:0)}function lo(e,t){var n;let o=Gu(e,t);if(o!==void 0)return o;let r={};for(let a of e.sortedFields){if(!e.isSet(a)){if(a.presence==sh)throw new Error(`cannot encode ${a} to JSON: required field not set`);if(!t.alwaysEmitImplicit||a.presence!==ah)continue}let i=xu(a,e.get(a),t);i!==void 0&&(r[dh(a,t)]=i)}if(t.registry){let a=new Set;for(let{no:i}of(n=e.getUnknown())!==null&&n!==void 0?n:[])if(!a.has(i)){a.add(i);let c=t.registry.getExtensionFor(e.desc,i);if(!c)continue;let u=Ru(e.message,c),[d,m]=kn(c,u),f=xu(m,d.get(m),t);f!==void 0&&(r[c.jsonName]=f)}}return r}function xu(e,t,n){switch(e.fieldKind){case"scalar":return kr(e,t);case"message":return lo(t,n);case"enum":return Ka(e.enum,t,n.enumAsInteger);case"list":return uh(t,n);case"map":return ch(t,n)}}function ch(e,t){let n=e.field(),o={};switch(n.mapKind){case"scalar":for(let[r,a]of e)o[r]=kr(n,a);break;case"message":for(let[r,a]of e)o[r]=lo(a,t);break;case"enum":for(let[r,a]of e)o[r]=Ka(n.enum,a,t.enumAsInteger);break}return t.alwaysEmitImplicit||e.size>0?o:void 0}function uh(e,t){let n=e.field(),o=[];switch(n.listKind){case"scalar":for(let r of e)o.push(kr(n,r));break;case"enum":for(let r of e)o.push(Ka(n.enum,r,t.enumAsInteger));break;case"message":for(let r of e)o.push(lo(r,t));break}return t.alwaysEmitImplicit||o.length>0?o:void 0}function Ka(e,t,n){var o;if(typeof t!="number")throw new Error(`cannot encode ${e} to JSON: expected number, got ${be(t)}`);if(e.typeName=="google.protobuf.NullValue")return null;if(n)return t;let r=e.value[t];return(o=r?.name)!==null&&o!==void 0?o:t}function kr(e,t){var n,o,r,a,i,c;switch(e.scalar){case v.INT32:case v.SFIXED32:case v.SINT32:case v.FIXED32:case v.UINT32:if(typeof t!="number")throw new Error(`cannot encode ${e} to JSON: ${(n=It(e,t))===null||n===void 0?void 0:n.message}`);return t;case v.FLOAT:case v.DOUBLE:if(typeof t!="number")throw new Error(`cannot encode ${e} to JSON: ${(o=It(e,t))===null||o===void 0?void 0:o.message}`);return Number.isNaN(t)?"NaN":t===Number.POSITIVE_INFINITY?"Infinity":t===Number.NEGATIVE_INFINITY?"-Infinity":t;case v.STRING:if(typeof t!="string")throw new Error(`cannot encode ${e} to JSON: ${(r=It(e,t))===null||r===void 0?void 0:r.message}`);return t;case v.BOOL:if(typeof t!="boolean")throw new Error(`cannot encode ${e} to JSON: ${(a=It(e,t))===null||a===void 0?void 0:a.message}`);return t;case v.UINT64:case v.FIXED64:case v.INT64:case v.SFIXED64:case v.SINT64:if(typeof t=="bigint"||typeof t=="string"||typeof t=="number"&&Number.isInteger(t))return t.toString();throw new Error(`cannot encode ${e} to JSON: ${(i=It(e,t))===null||i===void 0?void 0:i.message}`);case v.BYTES:if(t instanceof Uint8Array)return Pn(t);throw new Error(`cannot encode ${e} to JSON: ${(c=It(e,t))===null||c===void 0?void 0:c.message}`)}}function dh(e,t){return t.useProtoFieldName?e.name:e.jsonName}function Gu(e,t){if(e.desc.typeName.startsWith("google.protobuf."))switch(e.desc.typeName){case"google.protobuf.Any":return mh(e.message,t);case"google.protobuf.Timestamp":return fh(e.message);case"google.protobuf.Duration":return ph(e.message);case"google.protobuf.FieldMask":return gh(e.message);case"google.protobuf.Struct":return Nu(e.message);case"google.protobuf.Value":return Pa(e.message);case"google.protobuf.ListValue":return Mu(e.message);default:if(rt(e.desc)){let n=e.desc.fields[0];return kr(n,e.get(n))}return}}function mh(e,t){if(e.typeUrl==="")return{};let{registry:n}=t,o,r;if(n&&(o=eu(e,n),o&&(r=n.getMessage(o.$typeName))),!r||!o)throw new Error(`cannot encode message ${e.$typeName} to JSON: "${e.typeUrl}" is not in the type registry`);let a=xe(r,o),i=hr(r)?{value:Gu(a,t)}:lo(a,t);return i["@type"]=e.typeUrl,i}function ph(e){let t=Number(e.seconds),n=e.nanos;if(t>315576e6||t<-315576e6)throw new Error(`cannot encode message ${e.$typeName} to JSON: value out of range`);if(t>0&&n<0||t<0&&n>0)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos sign must match seconds sign`);let o=e.seconds.toString();if(n!==0){let r=Math.abs(n).toString();r="0".repeat(9-r.length)+r,r.substring(3)==="000000"?r=r.substring(0,3):r.substring(6)==="000"&&(r=r.substring(0,6)),o+="."+r,n<0&&t==0&&(o="-"+o)}return o+"s"}function gh(e){return e.paths.map(t=>{if(sr(Et(t))!==t)throw new Error(`cannot encode message ${e.$typeName} to JSON: lowerCamelCase of path name "${t}" is irreversible`);return Et(t)}).join(",")}function Nu(e){let t={};for(let[n,o]of Object.entries(e.fields))t[n]=Pa(o);return t}function Pa(e){switch(e.kind.case){case"nullValue":return null;case"numberValue":if(!Number.isFinite(e.kind.value))throw new Error(`${e.$typeName} cannot be NaN or Infinity`);return e.kind.value;case"boolValue":return e.kind.value;case"stringValue":return e.kind.value;case"structValue":return Nu(e.kind.value);case"listValue":return Mu(e.kind.value);default:throw new Error(`${e.$typeName} must have a value`)}}function Mu(e){return e.values.map(Pa)}function fh(e){let t=Number(e.seconds)*1e3;if(t<Date.parse("0001-01-01T00:00:00Z")||t>Date.parse("9999-12-31T23:59:59Z"))throw new Error(`cannot encode message ${e.$typeName} to JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);if(e.nanos<0)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be negative`);if(e.nanos>999999999)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be greater than 99999999`);let n="Z";if(e.nanos>0){let o=(e.nanos+1e9).toString().substring(1);o.substring(3)==="000000"?n="."+o.substring(0,3)+"Z":o.substring(6)==="000"?n="."+o.substring(0,6)+"Z":n="."+o+"Z"}return new Date(t).toISOString().replace(".000Z",n)}function hh(e){return Object.assign(Object.assign({ignoreUnknownFields:!1,recursionLimit:100},e),{depth:0})}function Vr(e,t,n){return Qa(e,Ah(t,e.typeName),n)}function Qa(e,t,n){let o=xe(e);try{co(o,t,hh(n))}catch(r){throw Cc(r)?new Error(`cannot decode ${r.field()} from JSON: ${r.message}`,{cause:r}):r}return o.message}var Ha=new WeakMap;function bh(e,t){var n;if(!Ha.has(e)){let o=new Map;for(let r of e.fields)o.set(r.name,r).set(r.jsonName,r);Ha.set(e,o)}return(n=Ha.get(e))===null||n===void 0?void 0:n.get(t)}function co(e,t,n){var o;if(++n.depth>n.recursionLimit)throw new Error(`cannot decode ${e.desc} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);if(kh(e,t,n)){n.depth--;return}if(t==null||Array.isArray(t)||typeof t!="object")throw new Error(`cannot decode ${e.desc} from JSON: ${be(t)}`);let r=new Map,a=new Set;for(let[i,c]of Object.entries(t)){let u=bh(e.desc,i);if(u){if(a.has(u))throw new he(u,"set multiple times");if(a.add(u),u.oneof&&c===null&&u.fieldKind=="scalar")continue;if(u.oneof){let d=r.get(u.oneof);if(d!==void 0)throw new he(u.oneof,`oneof set multiple times by ${d.name} and ${u.name}`);r.set(u.oneof,u)}Bu(e,u,c,n)}else{let d;if(i.startsWith("[")&&i.endsWith("]")&&(d=(o=n.registry)===null||o===void 0?void 0:o.getExtension(i.substring(1,i.length-1)))&&d.extendee.typeName===e.desc.typeName){let[m,f,g]=kn(d);Bu(m,f,c,n),ku(e.message,d,g())}if(!d&&!n.ignoreUnknownFields)throw new Error(`cannot decode ${e.desc} from JSON: key "${i}" is unknown`)}}n.depth--}function Bu(e,t,n,o){switch(t.fieldKind){case"scalar":_h(e,t,n);break;case"enum":wh(e,t,n,o);break;case"message":Sh(e,t,n,o);break;case"list":vh(e.get(t),n,o);break;case"map":yh(e.get(t),n,o);break}}function Tu(e,t,n){if(e.scalar&&t!==null)return ja(e,t);if(e.message&&!Ir(e,t)){let o=xe(e.message);return co(o,t,n),o}if(e.enum&&!Ir(e,t))return Zu(e.enum,t,n.ignoreUnknownFields);throw new he(e,`${e.fieldKind==="list"?"list item":"map value"} must not be null`)}function yh(e,t,n){if(t===null)return;let o=e.field();if(typeof t!="object"||Array.isArray(t))throw new he(o,"expected object, got "+be(t));let r=new Set;for(let[a,i]of Object.entries(t)){let c=Eh(o.mapKey,a);if(r.has(c))throw new he(o,`duplicate map key "${a}"`);r.add(c);let u=Tu(o,i,n);u!==xr&&e.set(c,u)}}function vh(e,t,n){if(t===null)return;let o=e.field();if(!Array.isArray(t))throw new he(o,"expected Array, got "+be(t));for(let r of t){let a=Tu(o,r,n);a!==xr&&e.add(a)}}function Sh(e,t,n,o){if(Ir(t,n)){e.clear(t);return}let r=e.isSet(t)?e.get(t):xe(t.message);co(r,n,o),e.set(t,r)}function wh(e,t,n,o){if(Ir(t,n)){e.clear(t);return}let r=Zu(t.enum,n,o.ignoreUnknownFields);r!==xr&&e.set(t,r)}function _h(e,t,n){n===null?e.clear(t):e.set(t,ja(t,n))}function Ir(e,t){var n,o;return t===null&&((n=e.message)===null||n===void 0?void 0:n.typeName)!="google.protobuf.Value"&&((o=e.enum)===null||o===void 0?void 0:o.typeName)!="google.protobuf.NullValue"}var xr=Symbol();function Zu(e,t,n){if(t===null)return e.values[0].number;switch(typeof t){case"number":if(Number.isInteger(t))return t;break;case"string":let o=e.values.find(r=>r.name===t);if(o!==void 0)return o.number;if(n)return xr;break}throw new Error(`cannot decode ${e} from JSON: ${be(t)}`)}function ja(e,t){switch(e.scalar){case v.DOUBLE:case v.FLOAT:if(t==="NaN")return NaN;if(t==="Infinity")return Number.POSITIVE_INFINITY;if(t==="-Infinity")return Number.NEGATIVE_INFINITY;if(typeof t=="number"){if(Number.isNaN(t))throw new he(e,"unexpected NaN number");if(!Number.isFinite(t))throw new he(e,"unexpected infinite number");break}if(typeof t=="string"){if(t===""||t.trim().length!==t.length)break;let n=Number(t);if(!Number.isFinite(n))break;return n}break;case v.INT32:case v.FIXED32:case v.SFIXED32:case v.SINT32:case v.UINT32:return Lu(t);case v.BYTES:if(typeof t=="string"){if(t==="")return new Uint8Array(0);try{return vn(t)}catch(n){let o=n instanceof Error?n.message:String(n);throw new he(e,o)}}break}return t}function Eh(e,t){switch(e){case v.BOOL:switch(t){case"true":return!0;case"false":return!1}return t;case v.INT32:case v.FIXED32:case v.UINT32:case v.SFIXED32:case v.SINT32:return Lu(t);case v.INT64:case v.SINT64:case v.SFIXED64:case v.UINT64:case v.FIXED64:return/^-?0+$/.test(t)?"0":t.replace(/^(-?)0+(?=\d)/,"$1");default:return t}}function Lu(e){if(typeof e=="string"){if(e===""||e.trim().length!==e.length)return e;let t=Number(e);return Number.isNaN(t)?e:t}return e}function Ah(e,t){let n;try{n=JSON.parse(e)}catch(o){let r=o instanceof Error?o.message:String(o);throw new Error(`cannot decode message ${t} from JSON: ${r}`,{cause:o})}return Rh(e,t),n}function Rh(e,t){let n=[],o=!1,r=0;for(;r<e.length;)switch(e[r]){case"{":n.push(new Set),o=!0,r++;break;case"[":n.push(null),o=!1,r++;break;case"}":case"]":n.pop(),o=!1,r++;break;case",":o=n[n.length-1]!=null,r++;break;case":":o=!1,r++;break;case'"':{let a=r++,i=!1;for(;r<e.length;){if(e[r]=="\\"){i=!0,r+=2;continue}if(e[r]=='"')break;r++}let c=r++,u=n[n.length-1];if(o&&u){let d=i?JSON.parse(e.substring(a,c+1)):e.substring(a+1,c);if(u.has(d))throw new Error(`cannot decode message ${t} from JSON: duplicate object key "${d}"`);u.add(d)}o=!1;break}default:r++;break}}function kh(e,t,n){if(!e.desc.typeName.startsWith("google.protobuf."))return!1;switch(e.desc.typeName){case"google.protobuf.Any":return Ih(e.message,t,n),!0;case"google.protobuf.Timestamp":return Vh(e.message,t),!0;case"google.protobuf.Duration":return xh(e.message,t),!0;case"google.protobuf.FieldMask":return Ch(e.message,t),!0;case"google.protobuf.Struct":return Wu(e.message,t,n),!0;case"google.protobuf.Value":return za(e.message,t,n),!0;case"google.protobuf.ListValue":return Fu(e.message,t,n),!0;default:if(rt(e.desc)){let o=e.desc.fields[0];return t===null?e.clear(o):e.set(o,ja(o,t)),!0}return!1}}function Ih(e,t,n){var o;if(t===null||Array.isArray(t)||typeof t!="object")throw new Error(`cannot decode message ${e.$typeName} from JSON: expected object but got ${be(t)}`);if(Object.keys(t).length==0)return;let r=t["@type"];if(typeof r!="string"||r=="")throw new Error(`cannot decode message ${e.$typeName} from JSON: "@type" is empty`);let a=r.includes("/")?r.substring(r.lastIndexOf("/")+1):r;if(!a.length)throw new Error(`cannot decode message ${e.$typeName} from JSON: "@type" is invalid`);let i=(o=n.registry)===null||o===void 0?void 0:o.getMessage(a);if(!i)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${r} is not in the type registry`);let c=xe(i);if(hr(i)&&Object.prototype.hasOwnProperty.call(t,"value")){let u=t.value;co(c,u,n)}else{let u=Object.assign({},t);delete u["@type"],co(c,u,n)}qc(c.desc,c.message,e)}function Vh(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${be(t)}`);let n=t.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.([0-9]{1,9}))?(?:Z|([+-][0-9][0-9]:[0-9][0-9]))$/);if(!n)throw new Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);let o=Date.parse(n[1]+"-"+n[2]+"-"+n[3]+"T"+n[4]+":"+n[5]+":"+n[6]+(n[8]?n[8]:"Z"));if(Number.isNaN(o))throw new Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);if(o<Date.parse("0001-01-01T00:00:00Z")||o>Date.parse("9999-12-31T23:59:59Z"))throw new Error(`cannot decode message ${e.$typeName} from JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);e.seconds=K.parse(o/1e3),e.nanos=0,n[7]&&(e.nanos=parseInt("1"+n[7]+"0".repeat(9-n[7].length))-1e9)}function xh(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${be(t)}`);let n=t.match(/^(-?[0-9]+)(?:\.([0-9]+))?s/);if(n===null)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${be(t)}`);let o=Number(n[1]);if(o>315576e6||o<-315576e6)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${be(t)}`);if(e.seconds=K.parse(o),typeof n[2]!="string")return;let r=n[2]+"0".repeat(9-n[2].length);e.nanos=parseInt(r),(o<0||Object.is(o,-0))&&(e.nanos=-e.nanos)}function Ch(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${be(t)}`);t!==""&&(e.paths=t.split(",").map(n=>{if(n.includes("_"))throw new Error(`cannot decode message ${e.$typeName} from JSON: path names must be lowerCamelCase`);return sr(n)}))}function Wu(e,t,n){if(typeof t!="object"||t==null||Array.isArray(t))throw new Error(`cannot decode message ${e.$typeName} from JSON ${be(t)}`);for(let[o,r]of Object.entries(t)){let a=L(Za);za(a,r,n),e.fields[o]=a}}function za(e,t,n){if(++n.depth>n.recursionLimit)throw new Error(`cannot decode ${e.$typeName} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);switch(typeof t){case"number":e.kind={case:"numberValue",value:t};break;case"string":e.kind={case:"stringValue",value:t};break;case"boolean":e.kind={case:"boolValue",value:t};break;case"object":if(t===null)e.kind={case:"nullValue",value:_r.NULL_VALUE};else if(Array.isArray(t)){let o=L(ou);Fu(o,t,n),e.kind={case:"listValue",value:o}}else{let o=L(nu);Wu(o,t,n),e.kind={case:"structValue",value:o}}break;default:throw new Error(`cannot decode message ${e.$typeName} from JSON ${be(t)}`)}return n.depth--,e}function Fu(e,t,n){if(!Array.isArray(t))throw new Error(`cannot decode message ${e.$typeName} from JSON ${be(t)}`);for(let o of t){let r=L(Za);za(r,o,n),e.values.push(r)}}function uo(e){let t=I[e];return typeof t!="string"?e.toString():t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,n=>"_"+n.toLowerCase())}var Cr;function Xu(e){if(!Cr){Cr={};for(let t of Object.values(I))typeof t!="string"&&(Cr[uo(t)]=t)}return Cr[e]}var G=class e extends Error{constructor(t,n=I.Unknown,o,r,a){super(Gh(t,n)),this.name="ConnectError",Object.setPrototypeOf(this,new.target.prototype),this.rawMessage=t,this.code=n,this.metadata=new Headers(o??{}),this.details=r??[],this.cause=a}static from(t,n=I.Unknown){return t instanceof e?t:t instanceof Error?t.name=="AbortError"||t.name=="TimeoutError"?new e(t.message,I.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){return t instanceof Error?Object.getPrototypeOf(t)===e.prototype?!0:t.name==="ConnectError"&&"code"in t&&typeof t.code=="number"&&"metadata"in t&&"details"in t&&Array.isArray(t.details)&&"rawMessage"in t&&typeof t.rawMessage=="string"&&"cause"in t:!1}findDetails(t){let n=t.kind==="message"?{getMessage:r=>r===t.typeName?t:void 0}:t,o=[];for(let r of this.details){if("desc"in r){n.getMessage(r.desc.typeName)&&o.push(L(r.desc,r.value));continue}let a=n.getMessage(r.type);if(a)try{o.push(Oe(a,r.value))}catch{}}return o}};function Gh(e,t){return e.length?`[${uo(t)}] ${e}`:`[${uo(t)}]`}function qa(...e){let t=new Headers;for(let n of e)n.forEach((o,r)=>{t.append(r,o)});return t}function $u(e,t){let n={};for(let o of e.methods){let r=t(o);r!=null&&(n[o.localName]=r)}return n}var Gr=1;function Yu(e,t,n=!1){if(t>e){let o=`message size is larger than configured readMaxBytes ${e}`;throw n&&(o=`message size ${t} is larger than configured readMaxBytes ${e}`),new G(o,I.ResourceExhausted)}}function Nh(e){return new ei(e)}var ei=class{constructor(t){this.readMaxBytes=t,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.buf=[]}get byteLength(){return this.buf.reduce((t,n)=>t+n.byteLength,0)}decode(t){this.buf.push(t);let n=[];for(;;){let o=this.pop();if(!o)break;n.push(o)}return n}pop(){if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let t=this.env;return this.env=void 0,t}}head(){if(!this.cons(this.header))return;let t=this.headerView.getUint8(0),n=this.headerView.getUint32(1);return Yu(this.readMaxBytes,n,!0),{flags:t,data:new Uint8Array(n)}}cons(t){let n=t.byteLength;if(this.byteLength<n)return!1;let o=0;for(;o<n;){let r=this.buf.shift();r.byteLength>n-o?(t.set(r.subarray(0,n-o),o),this.buf.unshift(r.subarray(n-o)),o+=n-o):(t.set(r,o),o+=r.byteLength)}return!0}};function ti(e){let t,n=Nh(4294967295);return new ReadableStream({start(){t=e.getReader()},async pull(o){let r=!1;for(;!r;){let a=await t.read();if(a.done)n.byteLength>0&&o.error(new G("protocol error: incomplete envelope",I.InvalidArgument)),o.close();else for(let i of n.decode(a.value))o.enqueue(i),r=!0}}})}function ni(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let o=new DataView(n.buffer,n.byteOffset,n.byteLength);return o.setUint8(0,e),o.setUint32(1,t.length),n}var Mh=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(a){n[a]=e[a]&&function(i){return new Promise(function(c,u){i=e[a](i),r(c,u,i.done,i.value)})}}function r(a,i,c,u){Promise.resolve(u).then(function(d){a({value:d,done:c})},i)}},mo=function(e){return this instanceof mo?(this.v=e,this):new mo(e)},Bh=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,a=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),c("next"),c("throw"),c("return",i),r[Symbol.asyncIterator]=function(){return this},r;function i(p){return function(h){return Promise.resolve(h).then(p,f)}}function c(p,h){o[p]&&(r[p]=function(b){return new Promise(function(y,w){a.push([p,b,y,w])>1||u(p,b)})},h&&(r[p]=h(r[p])))}function u(p,h){try{d(o[p](h))}catch(b){g(a[0][3],b)}}function d(p){p.value instanceof mo?Promise.resolve(p.value.v).then(m,f):g(a[0][2],p)}function m(p){u("next",p)}function f(p){u("throw",p)}function g(p,h){p(h),a.shift(),a.length&&u(a[0][0],a[0][1])}},Th=function(e){var t,n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=function(){return this},t;function o(r,a){t[r]=e[r]?function(i){return(n=!n)?{value:mo(e[r](i)),done:!1}:a?a(i):i}:a}};function Uu(e){return Bh(this,arguments,function*(){yield mo(yield*Th(Mh(e)))})}var Ou=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(a){n[a]=e[a]&&function(i){return new Promise(function(c,u){i=e[a](i),r(c,u,i.done,i.value)})}}function r(a,i,c,u){Promise.resolve(u).then(function(d){a({value:d,done:c})},i)}},In=function(e){return this instanceof In?(this.v=e,this):new In(e)},Zh=function(e){var t,n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=function(){return this},t;function o(r,a){t[r]=e[r]?function(i){return(n=!n)?{value:In(e[r](i)),done:!1}:a?a(i):i}:a}},Lh=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,a=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),c("next"),c("throw"),c("return",i),r[Symbol.asyncIterator]=function(){return this},r;function i(p){return function(h){return Promise.resolve(h).then(p,f)}}function c(p,h){o[p]&&(r[p]=function(b){return new Promise(function(y,w){a.push([p,b,y,w])>1||u(p,b)})},h&&(r[p]=h(r[p])))}function u(p,h){try{d(o[p](h))}catch(b){g(a[0][3],b)}}function d(p){p.value instanceof In?Promise.resolve(p.value.v).then(m,f):g(a[0][2],p)}function m(p){u("next",p)}function f(p){u("throw",p)}function g(p,h){p(h),a.shift(),a.length&&u(a[0][0],a[0][1])}};function xt(e,t){return $u(e,n=>{switch(n.methodKind){case"unary":return Wh(t,n);case"server_streaming":return Fh(t,n);case"client_streaming":return Xh(t,n);case"bidi_streaming":return $h(t,n);default:return null}})}function Wh(e,t){return async(n,o)=>{var r,a;let i=await e.unary(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);return(r=o?.onHeader)===null||r===void 0||r.call(o,i.header),(a=o?.onTrailer)===null||a===void 0||a.call(o,i.trailer),i.message}}function Fh(e,t){return(n,o)=>Du(e.stream(t,o?.signal,o?.timeoutMs,o?.headers,Uu([n]),o?.contextValues),o)}function Xh(e,t){return async(n,o)=>{var r,a,i,c,u,d;let m=await e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);(u=o?.onHeader)===null||u===void 0||u.call(o,m.header);let f,g=0;try{for(var p=!0,h=Ou(m.message),b;b=await h.next(),r=b.done,!r;p=!0)c=b.value,p=!1,f=c,g++}catch(y){a={error:y}}finally{try{!p&&!r&&(i=h.return)&&await i.call(h)}finally{if(a)throw a.error}}if(!f)throw new G("protocol error: missing response message",I.Unimplemented);if(g>1)throw new G("protocol error: received extra messages for client streaming method",I.Unimplemented);return(d=o?.onTrailer)===null||d===void 0||d.call(o,m.trailer),f}}function $h(e,t){return(n,o)=>Du(e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues),o)}function Du(e,t){let n=(function(){return Lh(this,arguments,function*(){var o,r;let a=yield In(e);(o=t?.onHeader)===null||o===void 0||o.call(t,a.header),yield In(yield*Zh(Ou(a.message))),(r=t?.onTrailer)===null||r===void 0||r.call(t,a.trailer)})})()[Symbol.asyncIterator]();return{[Symbol.asyncIterator]:()=>({next:()=>n.next()})}}function Ju(...e){let t=new AbortController,n=e.filter(r=>r!==void 0).concat(t.signal);for(let r of n){if(r.aborted){o.apply(r);break}r.addEventListener("abort",o)}function o(){t.signal.aborted||t.abort(oi(this));for(let r of n)r.removeEventListener("abort",o)}return t}function Ku(e){let t=new AbortController,n=()=>{t.abort(new G("the operation timed out",I.DeadlineExceeded))},o;return e!==void 0&&(e<=0?n():o=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(o)}}function oi(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=new Error("This operation was aborted");return t.name="AbortError",t}function Nr(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function at(e,t,...n){if(n.length>0)throw new Error;return e.services[t]}function Mr(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function ri(e,t){return L(e,t)}function Pu(e,t){function n(o){return o.done===!0?o:{done:o.done,value:ri(e,o.value)}}return{[Symbol.asyncIterator](){let o=t[Symbol.asyncIterator](),r={next:()=>o.next().then(n)};return o.throw!==void 0&&(r.throw=a=>o.throw(a).then(n)),o.return!==void 0&&(r.return=a=>o.return(a).then(n)),r}}}function si(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function Br(e){var t;let n=Object.assign({},e);return(t=n.ignoreUnknownFields)!==null&&t!==void 0||(n.ignoreUnknownFields=!0),n}function Tr(e,t,n,o){let r=t?Hu(e.input,o):Qu(e.input,n);return{parse:(t?Hu(e.output,o):Qu(e.output,n)).parse,serialize:r.serialize}}function Hu(e,t){return{parse(n){try{return Oe(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new G(`parse binary: ${r}`,I.Internal)}},serialize(n){try{return Fe(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new G(`serialize binary: ${r}`,I.Internal)}}}}function Qu(e,t){var n,o;let r=(n=t?.textEncoder)!==null&&n!==void 0?n:new TextEncoder,a=(o=t?.textDecoder)!==null&&o!==void 0?o:new TextDecoder,i=Br(t);return{parse(c){try{let u=a.decode(c);return Vr(e,u,i)}catch(u){throw G.from(u,I.InvalidArgument)}},serialize(c){try{let u=Cu(e,c,i);return r.encode(u)}catch(u){throw G.from(u,I.Internal)}}}}var Yh=/^application\/(connect\+)?(?:(json)(?:; ?charset=utf-?8)?|(proto))$/i;var ju="application/proto",zu="application/json",qu="application/connect+proto",ed="application/connect+json";function td(e){let t=e?.match(Yh);if(!t)return;let n=!!t[1],o=!!t[3];return{stream:n,binary:o}}function po(e,t,n){var o;if(t&&new Headers(t).forEach((c,u)=>n.metadata.append(u,c)),typeof e!="object"||e==null||Array.isArray(e))throw n;let r=n.code;"code"in e&&typeof e.code=="string"&&(r=(o=Xu(e.code))!==null&&o!==void 0?o:r);let a=e.message;if(a!=null&&typeof a!="string")throw n;let i=new G(a??"",r,t);if("details"in e&&Array.isArray(e.details))for(let c of e.details){if(c===null||typeof c!="object"||Array.isArray(c)||typeof c.type!="string"||typeof c.value!="string")throw n;try{i.details.push({type:c.type,value:vn(c.value),debug:c.debug})}catch{throw n}}return i}var Zr=2;function ai(e){let t=new G("invalid end stream",I.Unknown),n;try{n=JSON.parse(typeof e=="string"?e:new TextDecoder().decode(e))}catch{throw t}if(typeof n!="object"||n==null||Array.isArray(n))throw t;let o=new Headers;if("metadata"in n){if(typeof n.metadata!="object"||n.metadata==null||Array.isArray(n.metadata))throw t;for(let[a,i]of Object.entries(n.metadata)){if(!Array.isArray(i)||i.some(c=>typeof c!="string"))throw t;for(let c of i)o.append(a,c)}}let r="error"in n&&n.error!=null?po(n.error,o,t):void 0;return{metadata:o,error:r}}var Pt="Content-Type",nd="Content-Length",go="Content-Encoding";var ii="Accept-Encoding";var od="Connect-Timeout-Ms",Lr="Connect-Protocol-Version",li="User-Agent";function rd(e){switch(e){case 400:return I.Internal;case 401:return I.Unauthenticated;case 403:return I.PermissionDenied;case 404:return I.Unimplemented;case 429:return I.Unavailable;case 502:return I.Unavailable;case 503:return I.Unavailable;case 504:return I.Unavailable;default:return I.Unknown}}function Wr(e){let t=new Headers,n=new Headers;return e.forEach((o,r)=>{r.toLowerCase().startsWith("trailer-")?n.append(r.substring(8),o):t.append(r,o)}),[t,n]}var Fr="1";function Xr(e,t,n,o,r){let a=new Headers(o??{});return n!==void 0&&a.set(od,`${n}`),a.set(Pt,e=="unary"?t?ju:zu:t?qu:ed),a.set(Lr,Fr),!a.has(li)&&r&&a.set(li,"connect-es/2.1.2"),a}function $r(e,t,n,o){let r=o.get(Pt),a=td(r);if(n!==200){let c=new G(`HTTP ${n}`,rd(n),o);if(e=="unary"&&a&&!a.binary)return{isUnaryError:!0,unaryError:c};throw c}let i={binary:t,stream:e!=="unary"};if(a?.binary!==i.binary||a.stream!==i.stream)throw new G(`unsupported content type ${r}`,a===void 0?I.Unknown:I.Internal,o);return{isUnaryError:!1}}var sd="application/";function Dh(e,t){return t?Pn(e,"url"):encodeURIComponent(new TextDecoder().decode(e))}function ci(e,t,n){let o=`?connect=v${Fr}`,r="",a=e.header.get(go);a!==null&&a!=="identity"&&(r="&compression="+encodeURIComponent(a),n=!0),n&&(o+="&base64=1"),o+=r;let i=e.header.get(Pt);i?.indexOf(sd)===0&&(o+="&encoding="+encodeURIComponent(i.slice(sd.length))),o+="&message="+Dh(t,n);let c=e.url+o,u=new Headers(e.header);for(let d of[Lr,Pt,nd,go,ii])u.delete(d);return Object.assign(Object.assign({},e),{requestMethod:"GET",url:c,header:u})}function ui(e){let t=si(e.next,e.interceptors),[n,o,r]=ad(e),a=Object.assign(Object.assign({},e.req),{message:ri(e.req.method.input,e.req.message),signal:n});return t(a).then(i=>(r(),i),o)}function di(e){let t=si(e.next,e.interceptors),[n,o,r]=ad(e),a=Object.assign(Object.assign({},e.req),{message:Pu(e.req.method.input,e.req.message),signal:n}),i=!1;return n.addEventListener("abort",function(){var c,u;let d=e.req.message[Symbol.asyncIterator]();i||(c=d.throw)===null||c===void 0||c.call(d,this.reason).catch(()=>{}),(u=d.return)===null||u===void 0||u.call(d).catch(()=>{})}),t(a).then(c=>Object.assign(Object.assign({},c),{message:{[Symbol.asyncIterator](){let u=c.message[Symbol.asyncIterator]();return{next(){return u.next().then(d=>(d.done==!0&&(i=!0,r()),d),o)}}}}}),o)}function ad(e){let{signal:t,cleanup:n}=Ku(e.timeoutMs),o=Ju(e.signal,t);return[o.signal,function(a){let i=o.signal.aborted?G.from(oi(o.signal),I.Canceled):G.from(a);return o.abort(i),n(),Promise.reject(i)},function(){n(),o.abort()}]}function id(){try{new Headers}catch{throw new Error("connect-web requires the fetch API. Are you running on an old version of Node.js? Node.js is not supported in Connect for Web - please stay tuned for Connect for Node.")}}var fo=function(e){return this instanceof fo?(this.v=e,this):new fo(e)},Jh=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,a=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),c("next"),c("throw"),c("return",i),r[Symbol.asyncIterator]=function(){return this},r;function i(p){return function(h){return Promise.resolve(h).then(p,f)}}function c(p,h){o[p]&&(r[p]=function(b){return new Promise(function(y,w){a.push([p,b,y,w])>1||u(p,b)})},h&&(r[p]=h(r[p])))}function u(p,h){try{d(o[p](h))}catch(b){g(a[0][3],b)}}function d(p){p.value instanceof fo?Promise.resolve(p.value.v).then(m,f):g(a[0][2],p)}function m(p){u("next",p)}function f(p){u("throw",p)}function g(p,h){p(h),a.shift(),a.length&&u(a[0][0],a[0][1])}},ld={redirect:"error"};function mi(e){var t;id();let n=(t=e.useBinaryFormat)!==null&&t!==void 0?t:!1;return{async unary(o,r,a,i,c,u){let{serialize:d,parse:m}=Tr(o,n,e.jsonOptions,e.binaryOptions);return a=a===void 0?e.defaultTimeoutMs:a<=0?void 0:a,await ui({interceptors:e.interceptors,signal:r,timeoutMs:a,req:{stream:!1,service:o.parent,method:o,requestMethod:"POST",url:Mr(e.baseUrl,o),header:Xr(o.methodKind,n,a,i,!1),contextValues:u??Nr(),message:c},next:async f=>{var g;let p=e.useHttpGet===!0&&o.idempotency===gr.NO_SIDE_EFFECTS,h=null;p?f=ci(f,d(f.message),n):h=d(f.message);let y=await((g=e.fetch)!==null&&g!==void 0?g:globalThis.fetch)(f.url,Object.assign(Object.assign({},ld),{method:f.requestMethod,headers:f.header,signal:f.signal,body:h})),{isUnaryError:w,unaryError:_}=$r(o.methodKind,n,y.status,y.headers);if(w)throw po(await y.json(),qa(...Wr(y.headers)),_);let[S,A]=Wr(y.headers);return{stream:!1,service:o.parent,method:o,header:S,message:n?m(new Uint8Array(await y.arrayBuffer())):Qa(o.output,await y.json(),Br(e.jsonOptions)),trailer:A}}})},async stream(o,r,a,i,c,u){let{serialize:d,parse:m}=Tr(o,n,e.jsonOptions,e.binaryOptions);function f(p,h,b,y){return Jh(this,arguments,function*(){let _=ti(p).getReader(),S=!1;for(;;){let A=yield fo(_.read());if(A.done)break;let{flags:U,data:J}=A.value;if((U&Gr)===Gr)throw new G("protocol error: received unsupported compressed output",I.Internal);if((U&Zr)===Zr){S=!0;let Q=ai(J);if(Q.error){let se=Q.error;throw b.forEach((E,R)=>{se.metadata.append(R,E)}),se}Q.metadata.forEach((se,E)=>h.set(E,se));continue}yield yield fo(m(J))}if("throwIfAborted"in y&&y.throwIfAborted(),!S)throw"missing EndStreamResponse"})}async function g(p){if(o.methodKind!="server_streaming")throw"The fetch API does not support streaming request bodies";let h=await p[Symbol.asyncIterator]().next();if(h.done==!0)throw"missing request message";return ni(0,d(h.value))}return a=a===void 0?e.defaultTimeoutMs:a<=0?void 0:a,await di({interceptors:e.interceptors,timeoutMs:a,signal:r,req:{stream:!0,service:o.parent,method:o,requestMethod:"POST",url:Mr(e.baseUrl,o),header:Xr(o.methodKind,n,a,i,!1),contextValues:u??Nr(),message:c},next:async p=>{var h;let y=await((h=e.fetch)!==null&&h!==void 0?h:globalThis.fetch)(p.url,Object.assign(Object.assign({},ld),{method:p.requestMethod,headers:p.header,signal:p.signal,body:await g(p.message)}));if($r(o.methodKind,n,y.status,y.headers),y.body===null)throw"missing response body";let w=new Headers;return Object.assign(Object.assign({},p),{header:y.headers,trailer:w,message:f(y.body,w,y.headers,p.signal)})}})}}}async function*Yr(e,t){let n=new AbortController,o=()=>n.abort();t?.addEventListener("abort",o);let r=setTimeout(o,16e3);try{for await(let a of e(n.signal))clearTimeout(r),yield a,r=setTimeout(o,16e3)}finally{clearTimeout(r),t?.removeEventListener("abort",o),o()}}async function*cd(e,t,{after:n,kinds:o,labels:r,signal:a}){let i=c=>e.watchChanges({after:n,kinds:o,labels:r},{signal:c});for(;!a?.aborted;)for await(let c of t.run(()=>Yr(i,a),a))yield*c.changes,n=c.cursor||(c.changes.at(-1)?.cursor??n)}var Ur=M("Ch9jcm91cGllci92MS9zZXZlbl93b25kZXJzLnByb3RvEgtjcm91cGllci52MSJxCglSZXNvdXJjZXMSDAoEd29vZBgBIAEoDRINCgVzdG9uZRgCIAEoDRIMCgRjbGF5GAMgASgNEgsKA29yZRgEIAEoDRINCgVnbGFzcxgFIAEoDRIPCgdwYXB5cnVzGAYgASgNEgwKBGxvb20YByABKA0iugUKElNldmVuV29uZGVyc0VmZmVjdBIMCgR0ZXh0GAEgASgJEicKBW1ha2VzGAIgASgLMhYuY3JvdXBpZXIudjEuUmVzb3VyY2VzSAASLgoMbWFrZXNfb25lX29mGAMgASgLMhYuY3JvdXBpZXIudjEuUmVzb3VyY2VzSAASPAoIZGlzY291bnQYBCABKAsyKC5jcm91cGllci52MS5TZXZlbldvbmRlcnNFZmZlY3QuRGlzY291bnRIABIPCgVjb2lucxgFIAEoDUgAEhAKBnBvaW50cxgGIAEoDUgAEhEKB3NoaWVsZHMYByABKA1IABItCgdzY2llbmNlGAggASgOMhouY3JvdXBpZXIudjEuU2NpZW5jZVN5bWJvbEgAEjoKCWNvaW5zX3BlchgJIAEoCzIlLmNyb3VwaWVyLnYxLlNldmVuV29uZGVyc0VmZmVjdC5UYWxseUgAEjsKCnBvaW50c19wZXIYCiABKAsyJS5jcm91cGllci52MS5TZXZlbldvbmRlcnNFZmZlY3QuVGFsbHlIABIpCgVwb3dlchgLIAEoDjIYLmNyb3VwaWVyLnYxLldvbmRlclBvd2VySAASHAoScG9pbnRzX2lmX2NvbXBsZXRlGAwgASgNSAAaTAoIRGlzY291bnQSFAoMbWFudWZhY3R1cmVkGAEgASgIEgwKBGxlZnQYAiABKAgSDQoFcmlnaHQYAyABKAgSDQoFcHJpY2UYBCABKA0agQEKBVRhbGx5EgwKBGVhY2gYASABKA0SKAoHY29sb3VycxgCIAMoDjIXLmNyb3VwaWVyLnYxLkNhcmRDb2xvdXISDgoGc3RhZ2VzGAMgASgIEg8KB2RlZmVhdHMYBCABKAgSCwoDb3duGAUgASgIEhIKCm5laWdoYm91cnMYBiABKAhCBgoEa2luZCLTAQoQU2V2ZW5Xb25kZXJzQ2FyZBIKCgJpZBgBIAEoDRIMCgRuYW1lGAIgASgJEicKBmNvbG91chgDIAEoDjIXLmNyb3VwaWVyLnYxLkNhcmRDb2xvdXISJAoEY29zdBgEIAEoCzIWLmNyb3VwaWVyLnYxLlJlc291cmNlcxIRCgljb2luX2Nvc3QYBSABKA0SEQoJZnJlZV93aXRoGAYgAygNEjAKB2VmZmVjdHMYByADKAsyHy5jcm91cGllci52MS5TZXZlbldvbmRlcnNFZmZlY3Qi3wEKEVNldmVuV29uZGVyc0JvYXJkEgwKBG5hbWUYASABKAkSJQoFbWFrZXMYAiABKAsyFi5jcm91cGllci52MS5SZXNvdXJjZXMSNAoGc3RhZ2VzGAMgAygLMiQuY3JvdXBpZXIudjEuU2V2ZW5Xb25kZXJzQm9hcmQuU3RhZ2UaXwoFU3RhZ2USJAoEY29zdBgBIAEoCzIWLmNyb3VwaWVyLnYxLlJlc291cmNlcxIwCgdlZmZlY3RzGAIgAygLMh8uY3JvdXBpZXIudjEuU2V2ZW5Xb25kZXJzRWZmZWN0IuYBChVTZXZlbldvbmRlcnNDYXRhbG9ndWUSLAoFY2FyZHMYASADKAsyHS5jcm91cGllci52MS5TZXZlbldvbmRlcnNDYXJkEjcKBmNvcGllcxgCIAMoCzInLmNyb3VwaWVyLnYxLlNldmVuV29uZGVyc0NhdGFsb2d1ZS5Db3B5Ei4KBmJvYXJkcxgDIAMoCzIeLmNyb3VwaWVyLnYxLlNldmVuV29uZGVyc0JvYXJkGjYKBENvcHkSDAoEY2FyZBgBIAEoDRILCgNhZ2UYAiABKA0SEwoLbWluX3BsYXllcnMYAyABKA0iiQEKE1NldmVuV29uZGVyc1BheW1lbnQSDAoEbGVmdBgBIAEoDRINCgVyaWdodBgCIAEoDRIpCglmcm9tX2xlZnQYAyABKAsyFi5jcm91cGllci52MS5SZXNvdXJjZXMSKgoKZnJvbV9yaWdodBgEIAEoCzIWLmNyb3VwaWVyLnYxLlJlc291cmNlcyLaAgoQU2V2ZW5Xb25kZXJzTW92ZRIzCgVidWlsZBgBIAEoCzIiLmNyb3VwaWVyLnYxLlNldmVuV29uZGVyc01vdmUuUGFpZEgAEjMKBXN0YWdlGAIgASgLMiIuY3JvdXBpZXIudjEuU2V2ZW5Xb25kZXJzTW92ZS5QYWlkSAASEQoHZGlzY2FyZBgDIAEoDUgAEhQKCmZyZWVfYnVpbGQYBCABKA1IABIQCgZyZXZpdmUYBSABKA1IABI3CglwYXNzX3R1cm4YBiABKAsyIi5jcm91cGllci52MS5TZXZlbldvbmRlcnNNb3ZlLlBhc3NIABIPCgVib2FyZBgHIAEoCUgAGkcKBFBhaWQSDAoEY2FyZBgBIAEoDRIxCgdwYXltZW50GAIgASgLMiAuY3JvdXBpZXIudjEuU2V2ZW5Xb25kZXJzUGF5bWVudBoGCgRQYXNzQgYKBGtpbmQijwkKEFNldmVuV29uZGVyc1ZpZXcSLQoFcGhhc2UYASABKA4yHi5jcm91cGllci52MS5TZXZlbldvbmRlcnNQaGFzZRILCgNhZ2UYAiABKA0SDAoEdHVybhgDIAEoDRITCgtwYXNzZXNfbGVmdBgEIAEoCBIyCgZjaXRpZXMYBSADKAsyIi5jcm91cGllci52MS5TZXZlbldvbmRlcnNWaWV3LkNpdHkSKwoEaGFuZBgGIAMoCzIdLmNyb3VwaWVyLnYxLlNldmVuV29uZGVyc0NhcmQSLQoGY2hvaWNlGAcgASgLMh0uY3JvdXBpZXIudjEuU2V2ZW5Xb25kZXJzTW92ZRIRCglwaWxlX3NpemUYCCABKA0SMQoFdHVybnMYCSADKAsyIi5jcm91cGllci52MS5TZXZlbldvbmRlcnNWaWV3LlR1cm4SMQoFbG9va3MYCiADKAsyIi5jcm91cGllci52MS5TZXZlbldvbmRlcnNWaWV3Lkxvb2sSGAoLcmV2aXZhbF9kdWUYCyABKA1IAIgBARITCgtob3VzZV9ydWxlcxgMIAEoCBIPCgdlZGl0aW9uGA0gASgNGpsBCgpTY29yZVNoZWV0EhAKCG1pbGl0YXJ5GAEgASgFEhAKCHRyZWFzdXJ5GAIgASgFEg4KBndvbmRlchgDIAEoBRIQCghjaXZpbGlhbhgEIAEoBRIQCghjb21tZXJjZRgFIAEoBRIOCgZndWlsZHMYBiABKAUSDwoHc2NpZW5jZRgHIAEoBRIUCgxjb3BpZWRfZ3VpbGQYCCABKA0aZAoGUHJpY2VzEhAKCHJhd19sZWZ0GAEgASgNEhEKCXJhd19yaWdodBgCIAEoDRIZChFtYW51ZmFjdHVyZWRfbGVmdBgDIAEoDRIaChJtYW51ZmFjdHVyZWRfcmlnaHQYBCABKA0aiAIKBENpdHkSDQoFYm9hcmQYASABKAkSDgoGc3RhZ2VzGAIgASgNEg0KBWNvaW5zGAMgASgNEg0KBWNhcmRzGAQgAygNEg8KB3NoaWVsZHMYBSABKA0SFwoPY29uZmxpY3RfdG9rZW5zGAYgAygREjcKBXNjb3JlGAcgASgLMiguY3JvdXBpZXIudjEuU2V2ZW5Xb25kZXJzVmlldy5TY29yZVNoZWV0EjQKBnByaWNlcxgIIAEoCzIkLmNyb3VwaWVyLnYxLlNldmVuV29uZGVyc1ZpZXcuUHJpY2VzEhYKDm1heV9idWlsZF9mcmVlGAkgASgIEhIKCmhhc19jaG9zZW4YCiABKAgaZAoEVHVybhILCgNhZ2UYASABKA0SDAoEdHVybhgCIAEoDRIMCgRoYW5kGAMgAygNEiQKBWZhdGVzGAQgAygOMhUuY3JvdXBpZXIudjEuQ2FyZEZhdGUSDQoFY2FyZHMYBSADKA0aTgoETG9vaxIMCgRzZWF0GAEgASgNEgsKA2FnZRgCIAEoDRIMCgR0dXJuGAMgASgNEgwKBHBpbGUYBCADKA0SDwoHcmV2aXZlZBgFIAEoDUIOCgxfcmV2aXZhbF9kdWUi5gQKEVNldmVuV29uZGVyc0V2ZW50EjsKCHJldmVhbGVkGAEgASgLMicuY3JvdXBpZXIudjEuU2V2ZW5Xb25kZXJzRXZlbnQuUmV2ZWFsZWRIABI3CgZlYXJuZWQYAiABKAsyJS5jcm91cGllci52MS5TZXZlbldvbmRlcnNFdmVudC5FYXJuZWRIABJCCgxoYW5kc19wYXNzZWQYAyABKAsyKi5jcm91cGllci52MS5TZXZlbldvbmRlcnNFdmVudC5IYW5kc1Bhc3NlZEgAElAKE2xlZnRvdmVyc19kaXNjYXJkZWQYBCABKAsyMS5jcm91cGllci52MS5TZXZlbldvbmRlcnNFdmVudC5MZWZ0b3ZlcnNEaXNjYXJkZWRIABI7Cghjb25mbGljdBgFIAEoCzInLmNyb3VwaWVyLnYxLlNldmVuV29uZGVyc0V2ZW50LkNvbmZsaWN0SAASEwoJYWdlX2JlZ2FuGAYgASgNSAAaVgoIUmV2ZWFsZWQSDAoEc2VhdBgBIAEoDRIrCgRtb3ZlGAIgASgLMh0uY3JvdXBpZXIudjEuU2V2ZW5Xb25kZXJzTW92ZRIPCgd0b19iYW5rGAMgASgNGiUKBkVhcm5lZBIMCgRzZWF0GAEgASgNEg0KBWNvaW5zGAIgASgNGhsKC0hhbmRzUGFzc2VkEgwKBGxlZnQYASABKAgaFAoSTGVmdG92ZXJzRGlzY2FyZGVkGjkKCENvbmZsaWN0Eg4KBndpbm5lchgBIAEoDRINCgVsb3NlchgCIAEoDRIOCgZwb2ludHMYAyABKA1CBgoEa2luZCrIAQoKQ2FyZENvbG91chIbChdDQVJEX0NPTE9VUl9VTlNQRUNJRklFRBAAEhUKEUNBUkRfQ09MT1VSX0JST1dOEAESFAoQQ0FSRF9DT0xPVVJfR1JFWRACEhYKEkNBUkRfQ09MT1VSX1lFTExPVxADEhQKEENBUkRfQ09MT1VSX0JMVUUQBBITCg9DQVJEX0NPTE9VUl9SRUQQBRIVChFDQVJEX0NPTE9VUl9HUkVFThAGEhYKEkNBUkRfQ09MT1VSX1BVUlBMRRAHKpcBCg1TY2llbmNlU3ltYm9sEh4KGlNDSUVOQ0VfU1lNQk9MX1VOU1BFQ0lGSUVEEAASGQoVU0NJRU5DRV9TWU1CT0xfVEFCTEVUEAESFwoTU0NJRU5DRV9TWU1CT0xfR0VBUhACEhoKFlNDSUVOQ0VfU1lNQk9MX0NPTVBBU1MQAxIWChJTQ0lFTkNFX1NZTUJPTF9BTlkQBCqLAgoLV29uZGVyUG93ZXISHAoYV09OREVSX1BPV0VSX1VOU1BFQ0lGSUVEEAASGwoXV09OREVSX1BPV0VSX0ZSRUVfQlVJTEQQARIbChdXT05ERVJfUE9XRVJfQ09QWV9HVUlMRBACEhcKE1dPTkRFUl9QT1dFUl9SRVZJVkUQAxIdChlXT05ERVJfUE9XRVJfU0VWRU5USF9DQVJEEAQSJQohV09OREVSX1BPV0VSX0ZJUlNUX09GX0NPTE9VUl9GUkVFEAUSIgoeV09OREVSX1BPV0VSX0ZJUlNUX09GX0FHRV9GUkVFEAYSIQodV09OREVSX1BPV0VSX0xBU1RfT0ZfQUdFX0ZSRUUQByrJAQoRU2V2ZW5Xb25kZXJzUGhhc2USIwofU0VWRU5fV09OREVSU19QSEFTRV9VTlNQRUNJRklFRBAAEiQKIFNFVkVOX1dPTkRFUlNfUEhBU0VfQ0hPT1NFX0JPQVJEEAESIwofU0VWRU5fV09OREVSU19QSEFTRV9DSE9PU0VfQ0FSRBACEiQKIFNFVkVOX1dPTkRFUlNfUEhBU0VfU0VWRU5USF9DQVJEEAMSHgoaU0VWRU5fV09OREVSU19QSEFTRV9SRVZJVkUQBCppCghDYXJkRmF0ZRIZChVDQVJEX0ZBVEVfVU5TUEVDSUZJRUQQABITCg9DQVJEX0ZBVEVfQlVJTFQQARIUChBDQVJEX0ZBVEVfU1RBR0VEEAISFwoTQ0FSRF9GQVRFX0RJU0NBUkRFRBADQj4KC2Nyb3VwaWVyLnYxQgxTZXZlbldvbmRlcnNaE2Nyb3VwaWVyL2Nyb3VwaWVydjGqAgtDcm91cGllci5WMWIGcHJvdG8z");var pi=(u=>(u[u.UNSPECIFIED=0]="UNSPECIFIED",u[u.BROWN=1]="BROWN",u[u.GREY=2]="GREY",u[u.YELLOW=3]="YELLOW",u[u.BLUE=4]="BLUE",u[u.RED=5]="RED",u[u.GREEN=6]="GREEN",u[u.PURPLE=7]="PURPLE",u))(pi||{});var gi=(a=>(a[a.UNSPECIFIED=0]="UNSPECIFIED",a[a.TABLET=1]="TABLET",a[a.GEAR=2]="GEAR",a[a.COMPASS=3]="COMPASS",a[a.ANY=4]="ANY",a))(gi||{});var ho=(u=>(u[u.UNSPECIFIED=0]="UNSPECIFIED",u[u.FREE_BUILD=1]="FREE_BUILD",u[u.COPY_GUILD=2]="COPY_GUILD",u[u.REVIVE=3]="REVIVE",u[u.SEVENTH_CARD=4]="SEVENTH_CARD",u[u.FIRST_OF_COLOUR_FREE=5]="FIRST_OF_COLOUR_FREE",u[u.FIRST_OF_AGE_FREE=6]="FIRST_OF_AGE_FREE",u[u.LAST_OF_AGE_FREE=7]="LAST_OF_AGE_FREE",u))(ho||{});var Or=(a=>(a[a.UNSPECIFIED=0]="UNSPECIFIED",a[a.CHOOSE_BOARD=1]="CHOOSE_BOARD",a[a.CHOOSE_CARD=2]="CHOOSE_CARD",a[a.SEVENTH_CARD=3]="SEVENTH_CARD",a[a.REVIVE=4]="REVIVE",a))(Or||{});var bo=M("Chpjcm91cGllci92MS9zcGxlbmRvci5wcm90bxILY3JvdXBpZXIudjEirgEKBEdlbXMSDQoFd2hpdGUYASABKA0SDAoEYmx1ZRgCIAEoDRINCgVncmVlbhgDIAEoDRILCgNyZWQYBCABKA0SDQoFYmxhY2sYBSABKA0SDAoEZ29sZBgGIAEoDRISCgpnb2xkX2NhcmRzGAcgASgNEgwKBHRpbWUYCCABKA0SDgoGeWVsbG93GAkgASgNEg4KBm9yYW5nZRgKIAEoDRIOCgZwdXJwbGUYCyABKA0i2QEKDFNwbGVuZG9yQ2FyZBIKCgJpZBgBIAEoDRINCgVsZXZlbBgCIAEoDRIfCgVib251cxgDIAEoDjIQLmNyb3VwaWVyLnYxLkdlbRIOCgZwb2ludHMYBCABKA0SHwoEY29zdBgFIAEoCzIRLmNyb3VwaWVyLnYxLkdlbXMSDAoEbmFtZRgGIAEoCRIOCgZvcmllbnQYByABKAgSJwoFcG93ZXIYCCABKA4yGC5jcm91cGllci52MS5PcmllbnRQb3dlchIVCg1hdmVuZ2Vyc190YWdzGAkgASgNImoKDVNwbGVuZG9yTm9ibGUSCgoCaWQYASABKA0SDgoGcG9pbnRzGAIgASgNEiEKBmRlbWFuZBgDIAEoCzIRLmNyb3VwaWVyLnYxLkdlbXMSDAoEbmFtZRgEIAEoCRIMCgR0aWxlGAUgASgNIncKDFNwbGVuZG9yQ2l0eRIKCgJpZBgBIAEoDRIQCghwcmVzdGlnZRgCIAEoDRIhCgZkZW1hbmQYAyABKAsyES5jcm91cGllci52MS5HZW1zEhgKEGFueV9vdGhlcl9jb2xvdXIYBCABKA0SDAoEdGlsZRgFIAEoDSJ1CgtUcmFkaW5nUG9zdBIsCgVwb3dlchgBIAEoDjIdLmNyb3VwaWVyLnYxLlRyYWRpbmdQb3N0UG93ZXISIQoGZGVtYW5kGAIgASgLMhEuY3JvdXBpZXIudjEuR2VtcxIVCg1uZWVkc19hX25vYmxlGAMgASgIIuABChFTcGxlbmRvckNhdGFsb2d1ZRIoCgVjYXJkcxgBIAMoCzIZLmNyb3VwaWVyLnYxLlNwbGVuZG9yQ2FyZBIqCgZub2JsZXMYAiADKAsyGi5jcm91cGllci52MS5TcGxlbmRvck5vYmxlEiEKB2NvbG91cnMYAyADKA4yEC5jcm91cGllci52MS5HZW0SKQoGY2l0aWVzGAQgAygLMhkuY3JvdXBpZXIudjEuU3BsZW5kb3JDaXR5EicKBXBvc3RzGAUgAygLMhguY3JvdXBpZXIudjEuVHJhZGluZ1Bvc3Qi2wQKDFNwbGVuZG9yTW92ZRIhCgR0YWtlGAEgASgLMhEuY3JvdXBpZXIudjEuR2Vtc0gAEhYKDHJlc2VydmVfY2FyZBgCIAEoDUgAEhYKDHJlc2VydmVfZGVjaxgDIAEoDUgAEiwKA2J1eRgEIAEoCzIdLmNyb3VwaWVyLnYxLlNwbGVuZG9yTW92ZS5CdXlIABIoCgxyZXR1cm5fdG9rZW4YBSABKA4yEC5jcm91cGllci52MS5HZW1IABIPCgVub2JsZRgGIAEoDUgAEjMKCXBhc3NfdHVybhgHIAEoCzIeLmNyb3VwaWVyLnYxLlNwbGVuZG9yTW92ZS5QYXNzSAASDgoEY2l0eRgIIAEoDUgAEjoKCnN0cm9uZ2hvbGQYCSABKAsyJC5jcm91cGllci52MS5TcGxlbmRvck1vdmUuU3Ryb25naG9sZEgAEg8KBWV2aWN0GAogASgNSAASHQoTcmVzZXJ2ZV9vcmllbnRfZGVjaxgLIAEoDUgAEiIKBmNvbG91chgMIAEoDjIQLmNyb3VwaWVyLnYxLkdlbUgAEhMKCWZyZWVfY2FyZBgNIAEoDUgAEhcKDXJlc2VydmVfbm9ibGUYDiABKA1IABIRCgdkaXNjYXJkGA8gASgNSAAaNwoDQnV5EgwKBGNhcmQYASABKA0SIgoHcGF5bWVudBgCIAEoCzIRLmNyb3VwaWVyLnYxLkdlbXMaMAoKU3Ryb25naG9sZBIPCgd0b19jYXJkGAEgASgNEhEKCWZyb21fY2FyZBgCIAEoDRoGCgRQYXNzQgYKBGtpbmQitwwKDFNwbGVuZG9yVmlldxIfCgRiYW5rGAEgASgLMhEuY3JvdXBpZXIudjEuR2VtcxIrCgRyb3dzGAIgAygLMh0uY3JvdXBpZXIudjEuU3BsZW5kb3JWaWV3LlJvdxI2CgZub2JsZXMYAyADKAsyJi5jcm91cGllci52MS5TcGxlbmRvclZpZXcuV2FpdGluZ05vYmxlEjEKB3BsYXllcnMYBCADKAsyIC5jcm91cGllci52MS5TcGxlbmRvclZpZXcuUGxheWVyEikKBXBoYXNlGAUgASgOMhouY3JvdXBpZXIudjEuU3BsZW5kb3JQaGFzZRINCgVyb3VuZBgGIAEoDRISCgpsYXN0X3JvdW5kGAcgASgIEg4KBnRhcmdldBgIIAEoDRISCgptYXhfcm91bmRzGAkgASgNEhcKD3Bhc3Nlc19pbl9hX3JvdxgKIAEoDRIOCgZtb2R1bGUYCyABKAkSLgoGY2l0aWVzGAwgAygLMh4uY3JvdXBpZXIudjEuU3BsZW5kb3JWaWV3LkNpdHkSEQoJZGlzY2FyZGVkGA0gAygNEhQKDGJvbnVzZXNfb3dlZBgOIAEoDRIlCgtjb2xvdXJfb3dlZBgPIAEoDjIQLmNyb3VwaWVyLnYxLkdlbRIXCg9mcmVlX2NhcmRfbGV2ZWwYECABKA0SKQoPY29sb3Vyc19vZmZlcmVkGBEgAygOMhAuY3JvdXBpZXIudjEuR2VtEhIKCnRha2VfZmV3ZXIYEiABKAgSEQoJbmV4dF9zZWF0GBMgASgNEg8KB2VkaXRpb24YFCABKA0aaAoDUm93Eg0KBWxldmVsGAEgASgNEhEKCWRlY2tfc2l6ZRgCIAEoDRIvCgZvZmZlcnMYAyADKAsyHy5jcm91cGllci52MS5TcGxlbmRvclZpZXcuT2ZmZXISDgoGb3JpZW50GAQgASgIGm0KBU9mZmVyEg0KBXBsYWNlGAEgASgNEicKBGNhcmQYAiABKAsyGS5jcm91cGllci52MS5TcGxlbmRvckNhcmQSEwoLc3Ryb25naG9sZHMYAyABKA0SFwoPc3Ryb25naG9sZF9zZWF0GAQgASgNGk0KBENpdHkSJwoEY2l0eRgBIAEoCzIZLmNyb3VwaWVyLnYxLlNwbGVuZG9yQ2l0eRISCgVvd25lchgCIAEoDUgAiAEBQggKBl9vd25lcho3CgVKb2tlchIMCgRjYXJkGAEgASgNEiAKBmNvbG91chgCIAEoDjIQLmNyb3VwaWVyLnYxLkdlbRpyCgxXYWl0aW5nTm9ibGUSDQoFcGxhY2UYASABKA0SKQoFbm9ibGUYAiABKAsyGi5jcm91cGllci52MS5TcGxlbmRvck5vYmxlEhgKC3Jlc2VydmVkX2J5GAMgASgNSACIAQFCDgoMX3Jlc2VydmVkX2J5GkIKCFJlc2VydmVkEicKBGNhcmQYASABKAsyGS5jcm91cGllci52MS5TcGxlbmRvckNhcmQSDQoFYmxpbmQYAiABKAgavQMKBlBsYXllchIhCgZ0b2tlbnMYASABKAsyES5jcm91cGllci52MS5HZW1zEiIKB2JvbnVzZXMYAiABKAsyES5jcm91cGllci52MS5HZW1zEhAKCHByZXN0aWdlGAMgASgNEg0KBWNhcmRzGAQgAygNEjQKCHJlc2VydmVkGAUgAygLMiIuY3JvdXBpZXIudjEuU3BsZW5kb3JWaWV3LlJlc2VydmVkEioKBm5vYmxlcxgGIAMoCzIaLmNyb3VwaWVyLnYxLlNwbGVuZG9yTm9ibGUSLAoFcG9zdHMYByADKA4yHS5jcm91cGllci52MS5UcmFkaW5nUG9zdFBvd2VyEhMKC3N0cm9uZ2hvbGRzGAggASgNEhIKCmdvbGRfY2FyZHMYCSABKA0SLwoGam9rZXJzGAogAygLMh8uY3JvdXBpZXIudjEuU3BsZW5kb3JWaWV3Lkpva2VyEhUKDWF2ZW5nZXJzX3RhZ3MYCyABKA0SFQoNYXZlbmdlcnNfdGlsZRgMIAEoCBIUCgxub2JsZV9wbGFjZXMYDSADKA0SHQoVcmVzZXJ2ZWRfbm9ibGVfcGxhY2VzGA4gAygNIqMLCg1TcGxlbmRvckV2ZW50EjEKBHRvb2sYASABKAsyIS5jcm91cGllci52MS5TcGxlbmRvckV2ZW50LlRva2Vuc0gAEjUKCHJldHVybmVkGAIgASgLMiEuY3JvdXBpZXIudjEuU3BsZW5kb3JFdmVudC5Ub2tlbnNIABI3CghyZXNlcnZlZBgDIAEoCzIjLmNyb3VwaWVyLnYxLlNwbGVuZG9yRXZlbnQuUmVzZXJ2ZWRIABIzCgZib3VnaHQYBCABKAsyIS5jcm91cGllci52MS5TcGxlbmRvckV2ZW50LkJvdWdodEgAEjAKBWRlYWx0GAUgASgLMh8uY3JvdXBpZXIudjEuU3BsZW5kb3JWaWV3Lk9mZmVySAASNQoHdmlzaXRlZBgGIAEoCzIiLmNyb3VwaWVyLnYxLlNwbGVuZG9yRXZlbnQuVmlzaXRlZEgAEhQKCmxhc3Rfcm91bmQYByABKA1IABI4CgpjaXR5X3Rha2VuGAggASgLMiIuY3JvdXBpZXIudjEuU3BsZW5kb3JFdmVudC5Ib2xkaW5nSAASPAoLcG9zdF9vcGVuZWQYCSABKAsyJS5jcm91cGllci52MS5TcGxlbmRvckV2ZW50LlBvc3RPcGVuZWRIABJGChBzdHJvbmdob2xkX21vdmVkGAogASgLMiouY3JvdXBpZXIudjEuU3BsZW5kb3JFdmVudC5TdHJvbmdob2xkTW92ZWRIABI3Cghjb2xvdXJlZBgLIAEoCzIjLmNyb3VwaWVyLnYxLlNwbGVuZG9yRXZlbnQuQ29sb3VyZWRIABI8Cg5ub2JsZV9yZXNlcnZlZBgMIAEoCzIiLmNyb3VwaWVyLnYxLlNwbGVuZG9yRXZlbnQuSG9sZGluZ0gAEjcKCWRpc2NhcmRlZBgNIAEoCzIiLmNyb3VwaWVyLnYxLlNwbGVuZG9yRXZlbnQuSG9sZGluZ0gAEhgKDmF2ZW5nZXJzX3Rha2VuGA4gASgNSAASHwoVbGFzdF9yb3VuZF9jYWxsZWRfb2ZmGA8gASgISAAaOQoGVG9rZW5zEgwKBHNlYXQYASABKA0SIQoGdG9rZW5zGAIgASgLMhEuY3JvdXBpZXIudjEuR2VtcxpfCghSZXNlcnZlZBIMCgRzZWF0GAEgASgNEicKBGNhcmQYAiABKAsyGS5jcm91cGllci52MS5TcGxlbmRvckNhcmQSEgoFcGxhY2UYAyABKA1IAIgBAUIICgZfcGxhY2UagQEKBkJvdWdodBIMCgRzZWF0GAEgASgNEicKBGNhcmQYAiABKAsyGS5jcm91cGllci52MS5TcGxlbmRvckNhcmQSEgoFcGxhY2UYAyABKA1IAIgBARIiCgdwYXltZW50GAQgASgLMhEuY3JvdXBpZXIudjEuR2Vtc0IICgZfcGxhY2UaQgoHVmlzaXRlZBIMCgRzZWF0GAEgASgNEikKBW5vYmxlGAIgASgLMhouY3JvdXBpZXIudjEuU3BsZW5kb3JOb2JsZRojCgdIb2xkaW5nEgwKBHNlYXQYASABKA0SCgoCaWQYAiABKA0aSAoKUG9zdE9wZW5lZBIMCgRzZWF0GAEgASgNEiwKBXBvd2VyGAIgASgOMh0uY3JvdXBpZXIudjEuVHJhZGluZ1Bvc3RQb3dlchprCg9TdHJvbmdob2xkTW92ZWQSDAoEc2VhdBgBIAEoDRIXCgpmcm9tX3BsYWNlGAIgASgNSACIAQESFQoIdG9fcGxhY2UYAyABKA1IAYgBAUINCgtfZnJvbV9wbGFjZUILCglfdG9fcGxhY2UaSAoIQ29sb3VyZWQSDAoEc2VhdBgBIAEoDRIuCgVqb2tlchgCIAEoCzIfLmNyb3VwaWVyLnYxLlNwbGVuZG9yVmlldy5Kb2tlckIGCgRraW5kKqABCgNHZW0SEwoPR0VNX1VOU1BFQ0lGSUVEEAASDQoJR0VNX1dISVRFEAESDAoIR0VNX0JMVUUQAhINCglHRU1fR1JFRU4QAxILCgdHRU1fUkVEEAQSDQoJR0VNX0JMQUNLEAUSDAoIR0VNX0dPTEQQBhIOCgpHRU1fWUVMTE9XEAcSDgoKR0VNX09SQU5HRRAIEg4KCkdFTV9QVVJQTEUQCSr3AQoLT3JpZW50UG93ZXISHAoYT1JJRU5UX1BPV0VSX1VOU1BFQ0lGSUVEEAASFQoRT1JJRU5UX1BPV0VSX0dPTEQQARIWChJPUklFTlRfUE9XRVJfSk9LRVIQAhIXChNPUklFTlRfUE9XRVJfRE9VQkxFEAMSHgoaT1JJRU5UX1BPV0VSX1JFU0VSVkVfTk9CTEUQBBIaChZPUklFTlRfUE9XRVJfRlJFRV9DQVJEEAUSJAogT1JJRU5UX1BPV0VSX0pPS0VSX0FORF9GUkVFX0NBUkQQBhIgChxPUklFTlRfUE9XRVJfUEFJRF9XSVRIX0NBUkRTEAcq+wEKEFRyYWRpbmdQb3N0UG93ZXISIgoeVFJBRElOR19QT1NUX1BPV0VSX1VOU1BFQ0lGSUVEEAASKwonVFJBRElOR19QT1NUX1BPV0VSX1RPS0VOX0FGVEVSX1BVUkNIQVNFEAESIgoeVFJBRElOR19QT1NUX1BPV0VSX1RISVJEX1RPS0VOEAISIgoeVFJBRElOR19QT1NUX1BPV0VSX0RPVUJMRV9HT0xEEAMSJAogVFJBRElOR19QT1NUX1BPV0VSX0ZJVkVfUFJFU1RJR0UQBBIoCiRUUkFESU5HX1BPU1RfUE9XRVJfUFJFU1RJR0VfUEVSX1BPU1QQBSqJAwoNU3BsZW5kb3JQaGFzZRIeChpTUExFTkRPUl9QSEFTRV9VTlNQRUNJRklFRBAAEhYKElNQTEVORE9SX1BIQVNFX0FDVBABEiAKHFNQTEVORE9SX1BIQVNFX1JFVFVSTl9UT0tFTlMQAhIfChtTUExFTkRPUl9QSEFTRV9DSE9PU0VfTk9CTEUQAxIeChpTUExFTkRPUl9QSEFTRV9DSE9PU0VfQ0lUWRAEEh4KGlNQTEVORE9SX1BIQVNFX0VYVFJBX1RPS0VOEAUSHQoZU1BMRU5ET1JfUEhBU0VfU1RST05HSE9MRBAGEiEKHVNQTEVORE9SX1BIQVNFX0VYVFJBX1BVUkNIQVNFEAcSHwobU1BMRU5ET1JfUEhBU0VfSk9LRVJfQ09MT1VSEAgSHAoYU1BMRU5ET1JfUEhBU0VfRlJFRV9DQVJEEAkSIAocU1BMRU5ET1JfUEhBU0VfUkVTRVJWRV9OT0JMRRAKEhoKFlNQTEVORE9SX1BIQVNFX0RJU0NBUkQQC0I6Cgtjcm91cGllci52MUIIU3BsZW5kb3JaE2Nyb3VwaWVyL2Nyb3VwaWVydjGqAgtDcm91cGllci5WMWIGcHJvdG8z");var ud=Z(bo,5);var Qt=(u=>(u[u.UNSPECIFIED=0]="UNSPECIFIED",u[u.GOLD=1]="GOLD",u[u.JOKER=2]="JOKER",u[u.DOUBLE=3]="DOUBLE",u[u.RESERVE_NOBLE=4]="RESERVE_NOBLE",u[u.FREE_CARD=5]="FREE_CARD",u[u.JOKER_AND_FREE_CARD=6]="JOKER_AND_FREE_CARD",u[u.PAID_WITH_CARDS=7]="PAID_WITH_CARDS",u))(Qt||{});var Dr=(i=>(i[i.UNSPECIFIED=0]="UNSPECIFIED",i[i.TOKEN_AFTER_PURCHASE=1]="TOKEN_AFTER_PURCHASE",i[i.THIRD_TOKEN=2]="THIRD_TOKEN",i[i.DOUBLE_GOLD=3]="DOUBLE_GOLD",i[i.FIVE_PRESTIGE=4]="FIVE_PRESTIGE",i[i.PRESTIGE_PER_POST=5]="PRESTIGE_PER_POST",i))(Dr||{});var fi=(g=>(g[g.UNSPECIFIED=0]="UNSPECIFIED",g[g.ACT=1]="ACT",g[g.RETURN_TOKENS=2]="RETURN_TOKENS",g[g.CHOOSE_NOBLE=3]="CHOOSE_NOBLE",g[g.CHOOSE_CITY=4]="CHOOSE_CITY",g[g.EXTRA_TOKEN=5]="EXTRA_TOKEN",g[g.STRONGHOLD=6]="STRONGHOLD",g[g.EXTRA_PURCHASE=7]="EXTRA_PURCHASE",g[g.JOKER_COLOUR=8]="JOKER_COLOUR",g[g.FREE_CARD=9]="FREE_CARD",g[g.RESERVE_NOBLE=10]="RESERVE_NOBLE",g[g.DISCARD=11]="DISCARD",g))(fi||{});var Ne=M("ChZjcm91cGllci92MS9nYW1lLnByb3RvEgtjcm91cGllci52MSLEAQoIR2FtZUluZm8SDAoEbmFtZRgBIAEoCRINCgV0aXRsZRgCIAEoCRITCgttaW5fcGxheWVycxgDIAEoDRITCgttYXhfcGxheWVycxgEIAEoDRIoCgdvcHRpb25zGAUgAygLMhcuY3JvdXBpZXIudjEuT3B0aW9uSW5mbxIpCgljYXRhbG9ndWUYBiABKAsyFi5jcm91cGllci52MS5DYXRhbG9ndWUSDAoEYm90cxgHIAMoCRIOCgZsZXZlbHMYCCADKAkitAMKCk9wdGlvbkluZm8SDAoEbmFtZRgBIAEoCRITCgtkZXNjcmlwdGlvbhgCIAEoCRIsCgRmbGFnGAMgASgLMhwuY3JvdXBpZXIudjEuT3B0aW9uSW5mby5GbGFnSAASMAoGbnVtYmVyGAQgASgLMh4uY3JvdXBpZXIudjEuT3B0aW9uSW5mby5OdW1iZXJIABIvCgZjaG9pY2UYBSABKAsyHS5jcm91cGllci52MS5PcHRpb25JbmZvLk5hbWVzSAASLQoEbGlzdBgGIAEoCzIdLmNyb3VwaWVyLnYxLk9wdGlvbkluZm8uTmFtZXNIABIuCgV0YWJsZRgHIAEoCzIdLmNyb3VwaWVyLnYxLk9wdGlvbkluZm8uVGFibGVIABoGCgRGbGFnGlAKBk51bWJlchILCgNtaW4YASABKA0SCwoDbWF4GAIgASgNEhoKDWRlZmF1bHRfdmFsdWUYAyABKA1IAIgBAUIQCg5fZGVmYXVsdF92YWx1ZRoHCgVUYWJsZRooCgVOYW1lcxINCgVuYW1lcxgBIAMoCRIQCghwZXJfc2VhdBgCIAEoCEIGCgRraW5kIoQBCglDYXRhbG9ndWUSMgoIc3BsZW5kb3IYASABKAsyHi5jcm91cGllci52MS5TcGxlbmRvckNhdGFsb2d1ZUgAEjsKDXNldmVuX3dvbmRlcnMYAiABKAsyIi5jcm91cGllci52MS5TZXZlbldvbmRlcnNDYXRhbG9ndWVIAEIGCgRnYW1lInUKBE1vdmUSLQoIc3BsZW5kb3IYASABKAsyGS5jcm91cGllci52MS5TcGxlbmRvck1vdmVIABI2Cg1zZXZlbl93b25kZXJzGAIgASgLMh0uY3JvdXBpZXIudjEuU2V2ZW5Xb25kZXJzTW92ZUgAQgYKBGdhbWUirAEKCUxlZ2FsTW92ZRIMCgR0ZXh0GAEgASgJEhEKCWFjdGlvbl9pZBgCIAEoDRIfCgRtb3ZlGAMgASgLMhEuY3JvdXBpZXIudjEuTW92ZRIuCg5vdGhlcl9wYXltZW50cxgEIAMoCzIWLmNyb3VwaWVyLnYxLkxlZ2FsTW92ZRIfCgRjb3N0GAUgASgLMhEuY3JvdXBpZXIudjEuQ29zdBIMCgRnYWluGAYgASgNIlgKBENvc3QSKQoHYW1vdW50cxgBIAMoCzIYLmNyb3VwaWVyLnYxLkNvc3QuQW1vdW50GiUKBkFtb3VudBIMCgR1bml0GAEgASgJEg0KBWNvdW50GAIgASgNIo4BCgVDYXVzZRIMCgRjb2RlGAEgASgJEjYKCnBhcmFtZXRlcnMYAiADKAsyIi5jcm91cGllci52MS5DYXVzZS5QYXJhbWV0ZXJzRW50cnkSDAoEdGV4dBgDIAEoCRoxCg9QYXJhbWV0ZXJzRW50cnkSCwoDa2V5GAEgASgJEg0KBXZhbHVlGAIgASgJOgI4ASJfCgtCbG9ja2VkTW92ZRIMCgR0ZXh0GAEgASgJEh8KBG1vdmUYAiABKAsyES5jcm91cGllci52MS5Nb3ZlEiEKBWNhdXNlGAMgASgLMhIuY3JvdXBpZXIudjEuQ2F1c2Ui4wEKBlJlc3VsdBIjCgZlbmRpbmcYASABKA4yEy5jcm91cGllci52MS5FbmRpbmcSDgoGc2NvcmVzGAIgAygFEg0KBXJhbmtzGAMgAygNEjMKC3ByZWNlZGVuY2VzGAQgAygLMh4uY3JvdXBpZXIudjEuUmVzdWx0LlByZWNlZGVuY2USEQoJZm9yZmVpdGVkGAUgAygNGk0KClByZWNlZGVuY2USDQoFYWJvdmUYASABKA0SDQoFYmVsb3cYAiABKA0SIQoFY2F1c2UYAyABKAsyEi5jcm91cGllci52MS5DYXVzZSLmAgoEVmlldxIMCgRnYW1lGAEgASgJEhEKBHNlYXQYAiABKA1IAYgBARIPCgd0b19tb3ZlGAMgAygNEhIKCm1vdmVfY291bnQYBCABKA0SEAoIZGVjaXNpb24YBSABKA0SDgoGc2NvcmVzGAYgAygFEiMKBnJlc3VsdBgHIAEoCzITLmNyb3VwaWVyLnYxLlJlc3VsdBIQCghjb25jZWRlZBgIIAMoDRIVCg1kZWFsX3N1cHBsaWVkGAkgASgIEhQKDGNhbl93aXRoZHJhdxgKIAEoCBIZChFjb25jZWRlZF90b2dldGhlchgLIAMoDRItCghzcGxlbmRvchgQIAEoCzIZLmNyb3VwaWVyLnYxLlNwbGVuZG9yVmlld0gAEjYKDXNldmVuX3dvbmRlcnMYESABKAsyHS5jcm91cGllci52MS5TZXZlbldvbmRlcnNWaWV3SABCBwoFdGFibGVCBwoFX3NlYXQiXwoESGludBIkCgRtb3ZlGAEgASgLMhYuY3JvdXBpZXIudjEuTGVnYWxNb3ZlEg4KBnJlYXNvbhgCIAEoCRIhCgVjYXVzZRgDIAEoCzISLmNyb3VwaWVyLnYxLkNhdXNlIkUKC09ic2VydmF0aW9uEg8KB3ZlcnNpb24YASABKA0SEAoIZmVhdHVyZXMYAiABKAwSEwoLYWN0aW9uX21hc2sYAyABKAwixgEKCVNlYXRTY29yZRIMCgRuYW1lGAEgASgJEjMKCmNhdGVnb3JpZXMYAiADKAsyHy5jcm91cGllci52MS5TZWF0U2NvcmUuQ2F0ZWdvcnkSDQoFdG90YWwYAyABKAUSDAoEcmFuaxgEIAEoDRIMCgRub3RlGAUgASgJEiEKBWNhdXNlGAYgASgLMhIuY3JvdXBpZXIudjEuQ2F1c2UaKAoIQ2F0ZWdvcnkSDAoEbmFtZRgBIAEoCRIOCgZwb2ludHMYAiABKAUiMwoKU2NvcmVTaGVldBIlCgVzZWF0cxgBIAMoCzIWLmNyb3VwaWVyLnYxLlNlYXRTY29yZSp6CgZFbmRpbmcSFgoSRU5ESU5HX1VOU1BFQ0lGSUVEEAASFAoQRU5ESU5HX0NPTVBMRVRFRBABEhUKEUVORElOR19BTExfUEFTU0VEEAISFgoSRU5ESU5HX1JPVU5EX0xJTUlUEAMSEwoPRU5ESU5HX0NPTkNFREVEEARCNgoLY3JvdXBpZXIudjFCBEdhbWVaE2Nyb3VwaWVyL2Nyb3VwaWVydjGqAgtDcm91cGllci5WMWIGcHJvdG8z",[Ur,bo]);var Jr=Z(Ne,3);var dd=Z(Ne,6);var md=M("Chpjcm91cGllci92MS9hbmFseXNpcy5wcm90bxILY3JvdXBpZXIudjEihQEKCUNhbmRpZGF0ZRIkCgRtb3ZlGAEgASgLMhYuY3JvdXBpZXIudjEuTGVnYWxNb3ZlEg4KBnZpc2l0cxgCIAEoDRINCgV2YWx1ZRgDIAEoARIPCgdjaGFuY2VzGAQgAygBEiIKBnJlYXNvbhgFIAEoCzISLmNyb3VwaWVyLnYxLkNhdXNlIoYBCgpNb3ZlUmV2aWV3Eg4KBm51bWJlchgBIAEoDRIMCgRzZWF0GAIgASgNEiYKBnBsYXllZBgDIAEoCzIWLmNyb3VwaWVyLnYxLkNhbmRpZGF0ZRIkCgRiZXN0GAQgASgLMhYuY3JvdXBpZXIudjEuQ2FuZGlkYXRlEgwKBGxvc3MYBSABKAEibwoWQW5hbHlzZVBvc2l0aW9uUmVxdWVzdBIQCghwb3NpdGlvbhgBIAEoCRIRCgRzZWF0GAIgASgNSACIAQESCwoDYm90GAMgASgJEhEKBHNlZWQYBCABKARIAYgBAUIHCgVfc2VhdEIHCgVfc2VlZCJTChdBbmFseXNlUG9zaXRpb25SZXNwb25zZRIMCgRzZWF0GAEgASgNEioKCmNhbmRpZGF0ZXMYAiADKAsyFi5jcm91cGllci52MS5DYW5kaWRhdGUiuwEKFEFuYWx5c2VSZWNvcmRSZXF1ZXN0Eg4KBnJlY29yZBgBIAEoCRILCgNib3QYAiABKAkSEQoEc2VlZBgDIAEoBEgAiAEBEhIKCnNlc3Npb25faWQYBCABKAkSFQoNdG91cm5hbWVudF9pZBgFIAEoCRIXCg90b3VybmFtZW50X2dhbWUYBiABKA0SEQoJbGFkZGVyX2lkGAcgASgJEhMKC2xhZGRlcl9nYW1lGAggASgEQgcKBV9zZWVkIj8KFUFuYWx5c2VSZWNvcmRSZXNwb25zZRImCgVtb3ZlcxgBIAMoCzIXLmNyb3VwaWVyLnYxLk1vdmVSZXZpZXdCOgoLY3JvdXBpZXIudjFCCEFuYWx5c2lzWhNjcm91cGllci9jcm91cGllcnYxqgILQ3JvdXBpZXIuVjFiBnByb3RvMw",[Ne]);var Kr=M("Chljcm91cGllci92MS9tYW5uZXJzLnByb3RvEgtjcm91cGllci52MSJ0CghQcm9wb3NhbBIjCgZtYW5uZXIYASABKA4yEy5jcm91cGllci52MS5NYW5uZXISEQoEc2VhdBgCIAEoDUgAiAEBEicKBHRpbWUYAyABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CBwoFX3NlYXQiYQoFT2ZmZXISJwoIcHJvcG9zYWwYASABKAsyFS5jcm91cGllci52MS5Qcm9wb3NhbBIOCgZudW1iZXIYAiABKA0SCgoCYnkYAyABKA0SEwoLd2FpdGluZ19mb3IYBCADKA0qggEKBk1hbm5lchIWChJNQU5ORVJfVU5TUEVDSUZJRUQQABIQCgxNQU5ORVJfQUJPUlQQARIQCgxNQU5ORVJfUEFVU0UQAhIRCg1NQU5ORVJfUkVTVU1FEAMSEwoPTUFOTkVSX0FERF9USU1FEAQSFAoQTUFOTkVSX1RBS0VfQkFDSxAFQjkKC2Nyb3VwaWVyLnYxQgdNYW5uZXJzWhNjcm91cGllci9jcm91cGllcnYxqgILQ3JvdXBpZXIuVjFiBnByb3RvMw",[De]);var yo=(i=>(i[i.UNSPECIFIED=0]="UNSPECIFIED",i[i.ABORT=1]="ABORT",i[i.PAUSE=2]="PAUSE",i[i.RESUME=3]="RESUME",i[i.ADD_TIME=4]="ADD_TIME",i[i.TAKE_BACK=5]="TAKE_BACK",i))(yo||{});var Ze=M("Chljcm91cGllci92MS9zZXNzaW9uLnByb3RvEgtjcm91cGllci52MSLAAQoFQ2xvY2sSLQoIcGVyX21vdmUYASABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25IABIpCgRiYW5rGAIgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uSAASLAoJaW5jcmVtZW50GAMgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEiYKCW9uX2V4cGlyeRgEIAEoDjITLmNyb3VwaWVyLnYxLkV4cGlyeUIHCgVsaW1pdCJ0CglTZWF0Q2xvY2sSLAoJcmVtYWluaW5nGAEgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEg8KB3J1bm5pbmcYAiABKAgSKAoFZGVsYXkYAyABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24iUwoIU2VhdEluZm8SDAoEc2VhdBgBIAEoDRINCgV0YWtlbhgCIAEoCBIMCgRuYW1lGAMgASgJEgsKA2JvdBgEIAEoCRIPCgdhd2FpdGVkGAUgASgIIpMBCgpTZWF0UmVzdWx0EgwKBHNlYXQYASABKA0SDAoEcmFuaxgCIAEoDRINCgVzY29yZRgDIAEoBRIpCglkZXBhcnR1cmUYBCABKA4yFi5jcm91cGllci52MS5EZXBhcnR1cmUSDQoFbW92ZXMYBSABKA0SEQoJYm90X21vdmVzGAYgASgNEg0KBWhpbnRzGAcgASgNIq4ICgdTZXNzaW9uEgoKAmlkGAEgASgJEgwKBGdhbWUYAiABKAkSKAoHb3B0aW9ucxgDIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3QSJAoFc2VhdHMYBCADKAsyFS5jcm91cGllci52MS5TZWF0SW5mbxIqCgZzdGF0dXMYBSABKA4yGi5jcm91cGllci52MS5TZXNzaW9uU3RhdHVzEhAKCHNlcXVlbmNlGAYgASgNEi8KC2NyZWF0ZV90aW1lGAcgASgLMhouZ29vZ2xlLnByb3RvYnVmLlRpbWVzdGFtcBIvCgt1cGRhdGVfdGltZRgIIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5UaW1lc3RhbXASFQoNZGVhbF9zdXBwbGllZBgJIAEoCBIjCgZyZXN1bHQYCiABKAsyEy5jcm91cGllci52MS5SZXN1bHQSDwoHcHJpdmF0ZRgLIAEoCBIlCgVzdGFydBgMIAEoDjIWLmNyb3VwaWVyLnYxLlN0YXJ0TW9kZRIhCgVjbG9jaxgNIAEoCzISLmNyb3VwaWVyLnYxLkNsb2NrEhYKDmhpbnRzX2Rpc2FibGVkGA4gASgIEhcKD3NlZWRfY29tbWl0bWVudBgPIAEoCRIMCgRzZWVkGBAgASgJEhIKCnJlbWF0Y2hfaWQYESABKAkSDwoHdG9fbW92ZRgSIAMoDRIsCghkZWFkbGluZRgTIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5UaW1lc3RhbXASKgoJc3RhbmRpbmdzGBQgAygLMhcuY3JvdXBpZXIudjEuU2VhdFJlc3VsdBIPCgdhYm9ydGVkGBUgASgIEg4KBnBhdXNlZBgWIAEoCBIhCgVvZmZlchgXIAEoCzISLmNyb3VwaWVyLnYxLk9mZmVyEiYKCW93bmVyX21heRgYIAMoDjITLmNyb3VwaWVyLnYxLk1hbm5lchIoCgtwbGF5ZXJzX21heRgZIAMoDjITLmNyb3VwaWVyLnYxLk1hbm5lchIVCg1jYXJkc19leHBvc2VkGBogASgIEjcKCnBsYXllcl9pZHMYGyADKAsyIy5jcm91cGllci52MS5TZXNzaW9uLlBsYXllcklkc0VudHJ5EjAKBmxhYmVscxgcIAMoCzIgLmNyb3VwaWVyLnYxLlNlc3Npb24uTGFiZWxzRW50cnkSEQoJYWJhbmRvbmVkGB0gASgIEg0KBXF1ZXVlGB4gASgJEhAKCG5vX3Nob3dzGB8gAygNEhcKD3JlY29yZF93aXRoaGVsZBggIAEoCBowCg5QbGF5ZXJJZHNFbnRyeRILCgNrZXkYASABKA0SDQoFdmFsdWUYAiABKAk6AjgBGi0KC0xhYmVsc0VudHJ5EgsKA2tleRgBIAEoCRINCgV2YWx1ZRgCIAEoCToCOAEixAYKBUV2ZW50EikKBW1vdmVkGAEgASgLMhguY3JvdXBpZXIudjEuRXZlbnQuTW92ZWRIABISCgh3aXRoZHJldxgCIAEoDUgAEhIKCHJlc2lnbmVkGAMgASgNSAASEwoJZm9yZmVpdGVkGAQgASgNSAASJAoFZW5kZWQYBSABKAsyEy5jcm91cGllci52MS5SZXN1bHRIABInCgZqb2luZWQYBiABKAsyFS5jcm91cGllci52MS5TZWF0SW5mb0gAEg4KBGxlZnQYByABKA1IABIYCg50b2tlbl9yZWlzc3VlZBgIIAEoDUgAEi0KB3N0YXJ0ZWQYCSABKAsyGi5jcm91cGllci52MS5FdmVudC5TdGFydGVkSAASEwoJdGltZWRfb3V0GAogASgNSAASJQoHb2ZmZXJlZBgLIAEoCzISLmNyb3VwaWVyLnYxLk9mZmVySAASEgoIZGVjbGluZWQYDCABKA1IABIoCgdncmFudGVkGA0gASgLMhUuY3JvdXBpZXIudjEuUHJvcG9zYWxIABIRCgdyZW1hdGNoGA4gASgJSAASFQoLdG9rZW5fYWRkZWQYDyABKA1IABIuCghzcGxlbmRvchgQIAEoCzIaLmNyb3VwaWVyLnYxLlNwbGVuZG9yRXZlbnRIABI3Cg1zZXZlbl93b25kZXJzGBEgASgLMh4uY3JvdXBpZXIudjEuU2V2ZW5Xb25kZXJzRXZlbnRIABIkCgZsYXBzZWQYICABKAsyEi5jcm91cGllci52MS5PZmZlckgAEisKBm91dGFnZRghIAEoCzIZLmNyb3VwaWVyLnYxLkV2ZW50Lk91dGFnZUgAEhAKBmhpbnRlZBgiIAEoDUgAEjEKCWFiYW5kb25lZBgjIAEoCzIcLmNyb3VwaWVyLnYxLkV2ZW50LkFiYW5kb25lZEgAGkQKBU1vdmVkEgwKBHNlYXQYASABKA0SDAoEdGV4dBgCIAEoCRIfCgRtb3ZlGAMgASgLMhEuY3JvdXBpZXIudjEuTW92ZRoJCgdTdGFydGVkGiAKBk91dGFnZRIWCg5jYXJkc19zaHVmZmxlZBgBIAEoCBoLCglBYmFuZG9uZWRCBgoEa2luZCKmAwoGVXBkYXRlEhAKCHNlcXVlbmNlGAEgASgNEiIKBmV2ZW50cxgCIAMoCzISLmNyb3VwaWVyLnYxLkV2ZW50Eh8KBHZpZXcYAyABKAsyES5jcm91cGllci52MS5WaWV3EisKC2xlZ2FsX21vdmVzGAQgAygLMhYuY3JvdXBpZXIudjEuTGVnYWxNb3ZlEiUKB3Nlc3Npb24YBSABKAsyFC5jcm91cGllci52MS5TZXNzaW9uEiYKBmNsb2NrcxgGIAMoCzIWLmNyb3VwaWVyLnYxLlNlYXRDbG9jaxIuCgpjbG9ja190aW1lGAcgASgLMhouZ29vZ2xlLnByb3RvYnVmLlRpbWVzdGFtcBItCgtvYnNlcnZhdGlvbhgIIAEoCzIYLmNyb3VwaWVyLnYxLk9ic2VydmF0aW9uEhIKCmFjdGlvbl9pZHMYCSADKA0SEAoIZGVjaXNpb24YCiABKA0SEQoEc2VhdBgLIAEoDUgAiAEBEigKBHRpbWUYDCABKAsyGi5nb29nbGUucHJvdG9idWYuVGltZXN0YW1wQgcKBV9zZWF0KoIBCg1TZXNzaW9uU3RhdHVzEh4KGlNFU1NJT05fU1RBVFVTX1VOU1BFQ0lGSUVEEAASGAoUU0VTU0lPTl9TVEFUVVNfTE9CQlkQARIaChZTRVNTSU9OX1NUQVRVU19QTEFZSU5HEAISGwoXU0VTU0lPTl9TVEFUVVNfRklOSVNIRUQQAypyCglTdGFydE1vZGUSGgoWU1RBUlRfTU9ERV9VTlNQRUNJRklFRBAAEhYKElNUQVJUX01PREVfQVRfT05DRRABEhgKFFNUQVJUX01PREVfV0hFTl9GVUxMEAISFwoTU1RBUlRfTU9ERV9CWV9PV05FUhADKkoKBkV4cGlyeRIWChJFWFBJUllfVU5TUEVDSUZJRUQQABIUChBFWFBJUllfQk9UX01PVkVTEAESEgoORVhQSVJZX0ZPUkZFSVQQAipwCglEZXBhcnR1cmUSGQoVREVQQVJUVVJFX1VOU1BFQ0lGSUVEEAASFgoSREVQQVJUVVJFX1JFU0lHTkVEEAESFwoTREVQQVJUVVJFX0ZPUkZFSVRFRBACEhcKE0RFUEFSVFVSRV9USU1FRF9PVVQQA0JDCgtjcm91cGllci52MUIRU2Vzc2lvbk91dGVyQ2xhc3NaE2Nyb3VwaWVyL2Nyb3VwaWVydjGqAgtDcm91cGllci5WMWIGcHJvdG8z",[Ne,Kr,Ur,bo,De,ke,pt]),pd=Z(Ze,0);var hi=(r=>(r[r.UNSPECIFIED=0]="UNSPECIFIED",r[r.RESIGNED=1]="RESIGNED",r[r.FORFEITED=2]="FORFEITED",r[r.TIMED_OUT=3]="TIMED_OUT",r))(hi||{});var vo=M("Chtjcm91cGllci92MS9tdWx0aXBsZXgucHJvdG8SC2Nyb3VwaWVyLnYxIjkKBE9taXQSDAoEdmlldxgBIAEoCBITCgtsZWdhbF9tb3ZlcxgCIAEoCBIOCgZldmVudHMYAyABKAgiiwEKB1JlZnVzYWwSDAoEY29kZRgBIAEoBRIOCgZyZWFzb24YAiABKAkSDwoHbWVzc2FnZRgDIAEoCRIuCgtyZXRyeV9kZWxheRgEIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIhCgVjYXVzZRgFIAEoCzISLmNyb3VwaWVyLnYxLkNhdXNlIoYBCgpNb3ZlUmVzdWx0EiUKBnVwZGF0ZRgBIAEoCzITLmNyb3VwaWVyLnYxLlVwZGF0ZUgAEicKB3JlZnVzYWwYAiABKAsyFC5jcm91cGllci52MS5SZWZ1c2FsSAASDgoGbnVtYmVyGAMgASgEEg0KBXN0YW1wGAQgASgGQgkKB291dGNvbWUi3QEKBkZvbGxvdxIKCgJpZBgBIAEoBBISCgpzZXNzaW9uX2lkGAIgASgJEg0KBXRva2VuGAMgASgJEhsKDmFmdGVyX3NlcXVlbmNlGAQgASgNSACIAQESEgoKdHVybnNfb25seRgFIAEoCBIfCgRvbWl0GAYgASgLMhEuY3JvdXBpZXIudjEuT21pdBIYChB3aXRoX29ic2VydmF0aW9uGAcgASgIEg4KBnN0YW1wcxgIIAMoBhIVCg11bnRpbF9yZW1hdGNoGAkgASgIQhEKD19hZnRlcl9zZXF1ZW5jZSJVCgxGb2xsb3dVcGRhdGUSIwoGdXBkYXRlGAEgASgLMhMuY3JvdXBpZXIudjEuVXBkYXRlEhEKCWZvbGxvd19pZBgCIAEoBBINCgVzdGFtcBgDIAEoBiJFCglGb2xsb3dFbmQSEQoJZm9sbG93X2lkGAEgASgEEiUKB3JlZnVzYWwYAiABKAsyFC5jcm91cGllci52MS5SZWZ1c2FsQjsKC2Nyb3VwaWVyLnYxQglNdWx0aXBsZXhaE2Nyb3VwaWVyL2Nyb3VwaWVydjGqAgtDcm91cGllci5WMWIGcHJvdG8z",[Ne,Ze,De]);var gd=Z(vo,1);var fd=M("Chtjcm91cGllci92MS9wb3NpdGlvbnMucHJvdG8SC2Nyb3VwaWVyLnYxIswBChpCYXRjaExpc3RMZWdhbE1vdmVzUmVxdWVzdBI7CgVpdGVtcxgBIAMoCzIsLmNyb3VwaWVyLnYxLkJhdGNoTGlzdExlZ2FsTW92ZXNSZXF1ZXN0Lkl0ZW0SHwoEb21pdBgCIAEoCzIRLmNyb3VwaWVyLnYxLk9taXQaUAoESXRlbRIQCghwb3NpdGlvbhgBIAEoCRIRCgRzZWF0GAIgASgNSACIAQESEQoEc2VlZBgDIAEoBEgBiAEBQgcKBV9zZWF0QgcKBV9zZWVkIsQBChtCYXRjaExpc3RMZWdhbE1vdmVzUmVzcG9uc2USQAoHYW5zd2VycxgBIAMoCzIvLmNyb3VwaWVyLnYxLkJhdGNoTGlzdExlZ2FsTW92ZXNSZXNwb25zZS5BbnN3ZXIaYwoGQW5zd2VyEiUKBnVwZGF0ZRgBIAEoCzITLmNyb3VwaWVyLnYxLlVwZGF0ZUgAEicKB3JlZnVzYWwYAiABKAsyFC5jcm91cGllci52MS5SZWZ1c2FsSABCCQoHb3V0Y29tZSK5AgoVQmF0Y2hQbGF5TW92ZXNSZXF1ZXN0EjYKBWl0ZW1zGAEgAygLMicuY3JvdXBpZXIudjEuQmF0Y2hQbGF5TW92ZXNSZXF1ZXN0Lkl0ZW0adgoIU2VhdE1vdmUSEQoEc2VhdBgBIAEoDUgBiAEBEg4KBHRleHQYAiABKAlIABITCglhY3Rpb25faWQYAyABKA1IABIhCgRtb3ZlGAQgASgLMhEuY3JvdXBpZXIudjEuTW92ZUgAQgYKBGZvcm1CBwoFX3NlYXQacAoESXRlbRIQCghwb3NpdGlvbhgBIAEoCRI6CgVtb3ZlcxgCIAMoCzIrLmNyb3VwaWVyLnYxLkJhdGNoUGxheU1vdmVzUmVxdWVzdC5TZWF0TW92ZRIRCgRzZWVkGAMgASgESACIAQFCBwoFX3NlZWQitgIKFkJhdGNoUGxheU1vdmVzUmVzcG9uc2USOwoHYW5zd2VycxgBIAMoCzIqLmNyb3VwaWVyLnYxLkJhdGNoUGxheU1vdmVzUmVzcG9uc2UuQW5zd2VyGmEKB1JlYWNoZWQSEAoIcG9zaXRpb24YASABKAkSDwoHdG9fbW92ZRgCIAMoDRIOCgZzY29yZXMYAyADKAUSIwoGcmVzdWx0GAQgASgLMhMuY3JvdXBpZXIudjEuUmVzdWx0GnwKBkFuc3dlchI+CgdyZWFjaGVkGAEgASgLMisuY3JvdXBpZXIudjEuQmF0Y2hQbGF5TW92ZXNSZXNwb25zZS5SZWFjaGVkSAASJwoHcmVmdXNhbBgCIAEoCzIULmNyb3VwaWVyLnYxLlJlZnVzYWxIAEIJCgdvdXRjb21lIucBChJCYXRjaFNhbXBsZVJlcXVlc3QSMwoFaXRlbXMYASADKAsyJC5jcm91cGllci52MS5CYXRjaFNhbXBsZVJlcXVlc3QuSXRlbRqbAQoESXRlbRIhCgR2aWV3GAEgASgLMhEuY3JvdXBpZXIudjEuVmlld0gAEhIKCHBvc2l0aW9uGAIgASgJSAASKAoHb3B0aW9ucxgDIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3QSDQoFY291bnQYBCABKA0SEQoEc2VlZBgFIAEoBEgBiAEBQgcKBWtub3duQgcKBV9zZWVkIugBChNCYXRjaFNhbXBsZVJlc3BvbnNlEjgKB2Fuc3dlcnMYASADKAsyJy5jcm91cGllci52MS5CYXRjaFNhbXBsZVJlc3BvbnNlLkFuc3dlchocCgdTYW1wbGVzEhEKCXBvc2l0aW9ucxgBIAMoCRp5CgZBbnN3ZXISOwoHc2FtcGxlcxgBIAEoCzIoLmNyb3VwaWVyLnYxLkJhdGNoU2FtcGxlUmVzcG9uc2UuU2FtcGxlc0gAEicKB3JlZnVzYWwYAiABKAsyFC5jcm91cGllci52MS5SZWZ1c2FsSABCCQoHb3V0Y29tZSImChFCYXRjaFNjb3JlUmVxdWVzdBIRCglwb3NpdGlvbnMYASADKAkitQEKEkJhdGNoU2NvcmVSZXNwb25zZRI3CgdhbnN3ZXJzGAEgAygLMiYuY3JvdXBpZXIudjEuQmF0Y2hTY29yZVJlc3BvbnNlLkFuc3dlchpmCgZBbnN3ZXISKAoFc2hlZXQYASABKAsyFy5jcm91cGllci52MS5TY29yZVNoZWV0SAASJwoHcmVmdXNhbBgCIAEoCzIULmNyb3VwaWVyLnYxLlJlZnVzYWxIAEIJCgdvdXRjb21lQjsKC2Nyb3VwaWVyLnYxQglQb3NpdGlvbnNaE2Nyb3VwaWVyL2Nyb3VwaWVydjGqAgtDcm91cGllci5WMWIGcHJvdG8z",[Ne,vo,Ze,ke]);var Kh=M("Ch5jcm91cGllci92MS9nYW1lX3NlcnZpY2UucHJvdG8SC2Nyb3VwaWVyLnYxIhYKFEdldFNlcnZlckluZm9SZXF1ZXN0Il0KFUdldFNlcnZlckluZm9SZXNwb25zZRIPCgd2ZXJzaW9uGAEgASgJEhgKEG5lZWRzX2NyZWF0ZV9rZXkYAiABKAgSGQoRaG9zdHNfdG91cm5hbWVudHMYAyABKAgiEgoQTGlzdEdhbWVzUmVxdWVzdCI5ChFMaXN0R2FtZXNSZXNwb25zZRIkCgVnYW1lcxgBIAMoCzIVLmNyb3VwaWVyLnYxLkdhbWVJbmZvIiQKEURlY29kZUZpbGVSZXF1ZXN0Eg8KB2NvbnRlbnQYASABKAwiIgoSRGVjb2RlRmlsZVJlc3BvbnNlEgwKBHRleHQYASABKAkiaQoTUmVwbGF5UmVjb3JkUmVxdWVzdBIOCgZyZWNvcmQYASABKAkSFwoKbW92ZV9jb3VudBgCIAEoDUgAiAEBEhEKBHNlYXQYAyABKA1IAYgBAUINCgtfbW92ZV9jb3VudEIHCgVfc2VhdCJ7ChRSZXBsYXlSZWNvcmRSZXNwb25zZRIjCgZ1cGRhdGUYASABKAsyEy5jcm91cGllci52MS5VcGRhdGUSEwoLdG90YWxfbW92ZXMYAiABKA0SKQoJY2F0YWxvZ3VlGAMgASgLMhYuY3JvdXBpZXIudjEuQ2F0YWxvZ3VlMvEGCgtHYW1lU2VydmljZRJWCg1HZXRTZXJ2ZXJJbmZvEiEuY3JvdXBpZXIudjEuR2V0U2VydmVySW5mb1JlcXVlc3QaIi5jcm91cGllci52MS5HZXRTZXJ2ZXJJbmZvUmVzcG9uc2USSgoJTGlzdEdhbWVzEh0uY3JvdXBpZXIudjEuTGlzdEdhbWVzUmVxdWVzdBoeLmNyb3VwaWVyLnYxLkxpc3RHYW1lc1Jlc3BvbnNlEk0KCkRlY29kZUZpbGUSHi5jcm91cGllci52MS5EZWNvZGVGaWxlUmVxdWVzdBofLmNyb3VwaWVyLnYxLkRlY29kZUZpbGVSZXNwb25zZRJTCgxSZXBsYXlSZWNvcmQSIC5jcm91cGllci52MS5SZXBsYXlSZWNvcmRSZXF1ZXN0GiEuY3JvdXBpZXIudjEuUmVwbGF5UmVjb3JkUmVzcG9uc2USXAoPQW5hbHlzZVBvc2l0aW9uEiMuY3JvdXBpZXIudjEuQW5hbHlzZVBvc2l0aW9uUmVxdWVzdBokLmNyb3VwaWVyLnYxLkFuYWx5c2VQb3NpdGlvblJlc3BvbnNlElYKDUFuYWx5c2VSZWNvcmQSIS5jcm91cGllci52MS5BbmFseXNlUmVjb3JkUmVxdWVzdBoiLmNyb3VwaWVyLnYxLkFuYWx5c2VSZWNvcmRSZXNwb25zZRJoChNCYXRjaExpc3RMZWdhbE1vdmVzEicuY3JvdXBpZXIudjEuQmF0Y2hMaXN0TGVnYWxNb3Zlc1JlcXVlc3QaKC5jcm91cGllci52MS5CYXRjaExpc3RMZWdhbE1vdmVzUmVzcG9uc2USWQoOQmF0Y2hQbGF5TW92ZXMSIi5jcm91cGllci52MS5CYXRjaFBsYXlNb3Zlc1JlcXVlc3QaIy5jcm91cGllci52MS5CYXRjaFBsYXlNb3Zlc1Jlc3BvbnNlElAKC0JhdGNoU2FtcGxlEh8uY3JvdXBpZXIudjEuQmF0Y2hTYW1wbGVSZXF1ZXN0GiAuY3JvdXBpZXIudjEuQmF0Y2hTYW1wbGVSZXNwb25zZRJNCgpCYXRjaFNjb3JlEh4uY3JvdXBpZXIudjEuQmF0Y2hTY29yZVJlcXVlc3QaHy5jcm91cGllci52MS5CYXRjaFNjb3JlUmVzcG9uc2VCRwoLY3JvdXBpZXIudjFCFUdhbWVTZXJ2aWNlT3V0ZXJDbGFzc1oTY3JvdXBpZXIvY3JvdXBpZXJ2MaoCC0Nyb3VwaWVyLlYxYgZwcm90bzM",[md,Ne,fd,Ze]);var Pr=at(Kh,0);var hd=M("Chxjcm91cGllci92MS9zdWJtaXNzaW9uLnByb3RvEgtjcm91cGllci52MSInCglGaWxlUGllY2USDAoEcGF0aBgBIAEoCRIMCgRkYXRhGAIgASgMIs0BCgpTdWJtaXNzaW9uEg8KB3ZlcnNpb24YASABKAkSLwoLY3JlYXRlX3RpbWUYAiABKAsyGi5nb29nbGUucHJvdG9idWYuVGltZXN0YW1wEi0KBnN0YXR1cxgDIAEoDjIdLmNyb3VwaWVyLnYxLlN1Ym1pc3Npb25TdGF0dXMSDwoHcHJvYmxlbRgEIAEoCRIUCgxidWlsZF9vdXRwdXQYBSABKAkSFAoMdHJpYWxfcmVjb3JkGAYgASgJEhEKCXRyaWFsX2xvZxgHIAEoCSqSAQoQU3VibWlzc2lvblN0YXR1cxIhCh1TVUJNSVNTSU9OX1NUQVRVU19VTlNQRUNJRklFRBAAEh0KGVNVQk1JU1NJT05fU1RBVFVTX1dBSVRJTkcQARIeChpTVUJNSVNTSU9OX1NUQVRVU19BQ0NFUFRFRBACEhwKGFNVQk1JU1NJT05fU1RBVFVTX0ZBSUxFRBADQkYKC2Nyb3VwaWVyLnYxQhRTdWJtaXNzaW9uT3V0ZXJDbGFzc1oTY3JvdXBpZXIvY3JvdXBpZXJ2MaoCC0Nyb3VwaWVyLlYxYgZwcm90bzM",[pt]);var bd=M("Ch1jcm91cGllci92MS9ib3Rfc2VydmljZS5wcm90bxILY3JvdXBpZXIudjEidAoLUGxheVJlcXVlc3QSIwoFaGVsbG8YASABKAsyEi5jcm91cGllci52MS5IZWxsb0gAEicKB2Fuc3dlcnMYAiABKAsyFC5jcm91cGllci52MS5BbnN3ZXJzSAASDwoFbGVhdmUYAyABKAhIAEIGCgRraW5kImMKDFBsYXlSZXNwb25zZRIpCglkZWNpc2lvbnMYASABKAsyFi5jcm91cGllci52MS5EZWNpc2lvbnMSKAoHcmVzdWx0cxgCIAMoCzIXLmNyb3VwaWVyLnYxLkdhbWVSZXN1bHQibwoKR2FtZVJlc3VsdBIPCgdnYW1lX2lkGAEgASgGEgwKBHNlYXQYAiABKA0SDgoGc2NvcmVzGAMgAygFEg0KBXJhbmtzGAQgAygNEg0KBWZhdWx0GAUgASgJEhQKDGZhdWx0X2RldGFpbBgGIAEoCSLcAQoFSGVsbG8SDQoFdG9rZW4YASABKAkSEQoJbWF4X2JhdGNoGAIgASgNEhIKCm9taXRfdmlld3MYAyABKAgSGAoQb21pdF9sZWdhbF9tb3ZlcxgEIAEoCBIZChF3aXRoX29ic2VydmF0aW9ucxgFIAEoCBIWCg53aXRoX3Bvc2l0aW9ucxgGIAEoCBITCgt3aXRoX2V2ZW50cxgHIAEoCBIUCgx3aXRoX3Jlc3VsdHMYCCABKAgSDwoHdmVyc2lvbhgJIAEoCRIUCgxpc19yZXR1cm5pbmcYCiABKAgi7gMKCURlY2lzaW9ucxINCgViYXRjaBgBIAEoDRIQCghnYW1lX2lkcxgCIAMoBhINCgVzZWF0cxgDIAMoDRIVCg1hY3Rpb25fY291bnRzGAQgAygNEhIKCmFjdGlvbl9pZHMYBSADKA0SIAoFdmlld3MYBiADKAsyES5jcm91cGllci52MS5WaWV3EjYKC2xlZ2FsX21vdmVzGAcgAygLMiEuY3JvdXBpZXIudjEuRGVjaXNpb25zLkxlZ2FsTW92ZXMSLgoMb2JzZXJ2YXRpb25zGAggASgLMhguY3JvdXBpZXIudjEuT2JzZXJ2YXRpb24SEQoJcG9zaXRpb25zGAkgAygJEigKB29wdGlvbnMYCiABKAsyFy5nb29nbGUucHJvdG9idWYuU3RydWN0Ei0KBmV2ZW50cxgLIAMoCzIdLmNyb3VwaWVyLnYxLkRlY2lzaW9ucy5FdmVudHMSFAoMc2Vjb25kc19sZWZ0GAwgAygBEhcKD3RpbWVvdXRfc2Vjb25kcxgNIAEoARozCgpMZWdhbE1vdmVzEiUKBW1vdmVzGAEgAygLMhYuY3JvdXBpZXIudjEuTGVnYWxNb3ZlGiwKBkV2ZW50cxIiCgZldmVudHMYASADKAsyEi5jcm91cGllci52MS5FdmVudCLiAgoHQW5zd2VycxINCgViYXRjaBgBIAEoDRISCgphY3Rpb25faWRzGAIgAygNEi4KBXRleHRzGAMgAygLMh8uY3JvdXBpZXIudjEuQW5zd2Vycy5UZXh0c0VudHJ5Ei4KBW1vdmVzGAQgAygLMh8uY3JvdXBpZXIudjEuQW5zd2Vycy5Nb3Zlc0VudHJ5EjQKCGZhaWx1cmVzGAUgAygLMiIuY3JvdXBpZXIudjEuQW5zd2Vycy5GYWlsdXJlc0VudHJ5GiwKClRleHRzRW50cnkSCwoDa2V5GAEgASgNEg0KBXZhbHVlGAIgASgJOgI4ARo/CgpNb3Zlc0VudHJ5EgsKA2tleRgBIAEoDRIgCgV2YWx1ZRgCIAEoCzIRLmNyb3VwaWVyLnYxLk1vdmU6AjgBGi8KDUZhaWx1cmVzRW50cnkSCwoDa2V5GAEgASgNEg0KBXZhbHVlGAIgASgJOgI4ASJgChNMaXN0Qm90R2FtZXNSZXF1ZXN0Eg0KBXRva2VuGAEgASgJEhMKC2ZhdWx0c19vbmx5GAIgASgIEhEKCXBhZ2Vfc2l6ZRgDIAEoDRISCgpwYWdlX3Rva2VuGAQgASgJIlQKFExpc3RCb3RHYW1lc1Jlc3BvbnNlEiMKBWdhbWVzGAEgAygLMhQuY3JvdXBpZXIudjEuQm90R2FtZRIXCg9uZXh0X3BhZ2VfdG9rZW4YAiABKAkiggEKB0JvdEdhbWUSDAoEZ2FtZRgBIAEoBBINCgVuYW1lcxgCIAMoCRInCgZyZXN1bHQYAyABKAsyFy5jcm91cGllci52MS5HYW1lUmVzdWx0EhQKB3NlY29uZHMYBCABKAFIAIgBARIPCgd2ZXJzaW9uGAUgASgJQgoKCF9zZWNvbmRzIjAKEUdldEJvdEdhbWVSZXF1ZXN0Eg0KBXRva2VuGAEgASgJEgwKBGdhbWUYAiABKAQiMQoSR2V0Qm90R2FtZVJlc3BvbnNlEg4KBnJlY29yZBgBIAEoCRILCgNsb2cYAiABKAkiWgoQU3VibWl0Qm90UmVxdWVzdBINCgV0b2tlbhgBIAEoCRImCgZwaWVjZXMYAiADKAsyFi5jcm91cGllci52MS5GaWxlUGllY2USDwoHaXNfbGFzdBgDIAEoCCJAChFTdWJtaXRCb3RSZXNwb25zZRIrCgpzdWJtaXNzaW9uGAEgASgLMhcuY3JvdXBpZXIudjEuU3VibWlzc2lvbiI2ChRHZXRTdWJtaXNzaW9uUmVxdWVzdBINCgV0b2tlbhgBIAEoCRIPCgd2ZXJzaW9uGAIgASgJIkQKFUdldFN1Ym1pc3Npb25SZXNwb25zZRIrCgpzdWJtaXNzaW9uGAEgASgLMhcuY3JvdXBpZXIudjEuU3VibWlzc2lvbjKXAwoKQm90U2VydmljZRI/CgRQbGF5EhguY3JvdXBpZXIudjEuUGxheVJlcXVlc3QaGS5jcm91cGllci52MS5QbGF5UmVzcG9uc2UoATABElMKDExpc3RCb3RHYW1lcxIgLmNyb3VwaWVyLnYxLkxpc3RCb3RHYW1lc1JlcXVlc3QaIS5jcm91cGllci52MS5MaXN0Qm90R2FtZXNSZXNwb25zZRJNCgpHZXRCb3RHYW1lEh4uY3JvdXBpZXIudjEuR2V0Qm90R2FtZVJlcXVlc3QaHy5jcm91cGllci52MS5HZXRCb3RHYW1lUmVzcG9uc2USTAoJU3VibWl0Qm90Eh0uY3JvdXBpZXIudjEuU3VibWl0Qm90UmVxdWVzdBoeLmNyb3VwaWVyLnYxLlN1Ym1pdEJvdFJlc3BvbnNlKAESVgoNR2V0U3VibWlzc2lvbhIhLmNyb3VwaWVyLnYxLkdldFN1Ym1pc3Npb25SZXF1ZXN0GiIuY3JvdXBpZXIudjEuR2V0U3VibWlzc2lvblJlc3BvbnNlQkYKC2Nyb3VwaWVyLnYxQhRCb3RTZXJ2aWNlT3V0ZXJDbGFzc1oTY3JvdXBpZXIvY3JvdXBpZXJ2MaoCC0Nyb3VwaWVyLlYxYgZwcm90bzM",[Ne,Ze,hd,ke]);var So=M("Chxjcm91cGllci92MS90b3VybmFtZW50LnByb3RvEgtjcm91cGllci52MSIkCgdFbnRyYW50EgwKBG5hbWUYASABKAkSCwoDYm90GAIgASgJIkMKCFNwcnRQbGFuEgwKBGVsbzAYASABKAESDAoEZWxvMRgCIAEoARINCgVhbHBoYRgDIAEoARIMCgRiZXRhGAQgASgBIocECg5Ub3VybmFtZW50UGxhbhIMCgRnYW1lGAEgASgJEg8KB3BsYXllcnMYAiABKA0SKAoHb3B0aW9ucxgDIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3QSJgoIZW50cmFudHMYBCADKAsyFC5jcm91cGllci52MS5FbnRyYW50Ei0KBmZvcm1hdBgFIAEoDjIdLmNyb3VwaWVyLnYxLlRvdXJuYW1lbnRGb3JtYXQSDQoFZ2FtZXMYBiABKA0SDgoGcm91bmRzGAcgASgNEiMKBHNwcnQYCCABKAsyFS5jcm91cGllci52MS5TcHJ0UGxhbhIMCgRzZWVkGAkgASgJEhQKDHRydXN0X3JlbW90ZRgKIAEoCBIZChFpbmRlcGVuZGVudF9kZWFscxgLIAEoCBIvCgxtb3ZlX3RpbWVvdXQYDCABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SMgoPY29ubmVjdF90aW1lb3V0GA0gASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEiwKCXRpbWVfYmFuaxgOIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIxCg50aW1lX2luY3JlbWVudBgPIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIMCgRuYW1lGBAgASgJIrMCCghTdGFuZGluZxIMCgRuYW1lGAEgASgJEg0KBWdhbWVzGAIgASgNEgwKBHdpbnMYAyABKA0SDQoFc2NvcmUYBCABKAESEwoLbWVhbl9wb2ludHMYBSABKAESEQoJbWVhbl9yYW5rGAYgASgBEg4KBnJhdGluZxgHIAEoARISCgpyYXRpbmdfbG93GAggASgBEhMKC3JhdGluZ19oaWdoGAkgASgBEjEKBmZhdWx0cxgKIAMoCzIhLmNyb3VwaWVyLnYxLlN0YW5kaW5nLkZhdWx0c0VudHJ5EhkKDG1lYW5fc2Vjb25kcxgLIAEoAUgAiAEBGi0KC0ZhdWx0c0VudHJ5EgsKA2tleRgBIAEoCRINCgV2YWx1ZRgCIAEoDToCOAFCDwoNX21lYW5fc2Vjb25kcyJWCgpIZWFkVG9IZWFkEgwKBG5hbWUYASABKAkSDQoFcml2YWwYAiABKAkSDAoEd2lucxgDIAEoDRINCgVkcmF3cxgEIAEoDRIOCgZsb3NzZXMYBSABKA0iUwoNU2VhdEFkdmFudGFnZRIMCgRzZWF0GAEgASgNEg0KBXNjb3JlGAIgASgBEhEKCXNjb3JlX2xvdxgDIAEoARISCgpzY29yZV9oaWdoGAQgASgBIm0KClNwcnRSZXN1bHQSDwoHdmVyZGljdBgBIAEoCRILCgNsbHIYAiABKAESDQoFbG93ZXIYAyABKAESDQoFdXBwZXIYBCABKAESIwoEcGxhbhgFIAEoCzIVLmNyb3VwaWVyLnYxLlNwcnRQbGFuIqMDChBUb3VybmFtZW50UmVwb3J0Eg4KBmZvcm1hdBgBIAEoDRIMCgRnYW1lGAIgASgJEg8KB3BsYXllcnMYAyABKA0SKAoHb3B0aW9ucxgEIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3QSDwoHcGFpcmluZxgFIAEoCRINCgVkZWFscxgGIAEoCRIOCgZzZWVkZWQYByABKAgSFgoOa2V5X2NvbW1pdG1lbnQYCCABKAkSCwoDa2V5GAkgASgJEg0KBWdhbWVzGAogASgNEhUKDXBsYW5uZWRfZ2FtZXMYCyABKA0SEAoIZmluaXNoZWQYDCABKAgSKAoJc3RhbmRpbmdzGA0gAygLMhUuY3JvdXBpZXIudjEuU3RhbmRpbmcSLQoMaGVhZF90b19oZWFkGA4gAygLMhcuY3JvdXBpZXIudjEuSGVhZFRvSGVhZBIpCgVzZWF0cxgPIAMoCzIaLmNyb3VwaWVyLnYxLlNlYXRBZHZhbnRhZ2USJQoEc3BydBgQIAEoCzIXLmNyb3VwaWVyLnYxLlNwcnRSZXN1bHQi0QEKClRvdXJuYW1lbnQSCgoCaWQYASABKAkSLQoGc3RhdHVzGAIgASgOMh0uY3JvdXBpZXIudjEuVG91cm5hbWVudFN0YXR1cxIvCgtjcmVhdGVfdGltZRgDIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5UaW1lc3RhbXASLQoGcmVwb3J0GAQgASgLMh0uY3JvdXBpZXIudjEuVG91cm5hbWVudFJlcG9ydBIaChJoZWFkX3RvX2hlYWRfY291bnQYBSABKA0SDAoEbmFtZRgGIAEoCSqVAQoQVG91cm5hbWVudEZvcm1hdBIhCh1UT1VSTkFNRU5UX0ZPUk1BVF9VTlNQRUNJRklFRBAAEiEKHVRPVVJOQU1FTlRfRk9STUFUX1JPVU5EX1JPQklOEAESHgoaVE9VUk5BTUVOVF9GT1JNQVRfR0FVTlRMRVQQAhIbChdUT1VSTkFNRU5UX0ZPUk1BVF9TV0lTUxADKrMBChBUb3VybmFtZW50U3RhdHVzEiEKHVRPVVJOQU1FTlRfU1RBVFVTX1VOU1BFQ0lGSUVEEAASHQoZVE9VUk5BTUVOVF9TVEFUVVNfUlVOTklORxABEh4KGlRPVVJOQU1FTlRfU1RBVFVTX0ZJTklTSEVEEAISHwobVE9VUk5BTUVOVF9TVEFUVVNfQ0FOQ0VMTEVEEAMSHAoYVE9VUk5BTUVOVF9TVEFUVVNfRkFJTEVEEARCRgoLY3JvdXBpZXIudjFCFFRvdXJuYW1lbnRPdXRlckNsYXNzWhNjcm91cGllci9jcm91cGllcnYxqgILQ3JvdXBpZXIuVjFiBnByb3RvMw",[De,ke,pt]);var yd=Z(So,7);var bi=(a=>(a[a.UNSPECIFIED=0]="UNSPECIFIED",a[a.RUNNING=1]="RUNNING",a[a.FINISHED=2]="FINISHED",a[a.CANCELLED=3]="CANCELLED",a[a.FAILED=4]="FAILED",a))(bi||{});var Ph=M("CiBjcm91cGllci92MS9sYWRkZXJfc2VydmljZS5wcm90bxILY3JvdXBpZXIudjEiuwIKCkxhZGRlclBsYW4SDAoEZ2FtZRgBIAEoCRIPCgdwbGF5ZXJzGAIgASgNEigKB29wdGlvbnMYAyABKAsyFy5nb29nbGUucHJvdG9idWYuU3RydWN0Ei8KDG1vdmVfdGltZW91dBgEIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIsCgl0aW1lX2JhbmsYBSABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SMQoOdGltZV9pbmNyZW1lbnQYBiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SFgoOZ2FtZXNfcGVyX2hvdXIYByABKA0SEgoKa2VlcF9nYW1lcxgIIAEoDRITCgtzdWJtaXNzaW9ucxgJIAEoCBIRCgltZW1vcnlfbWIYCiABKA0ikQEKDExhZGRlclJhdGluZxIPCgd2ZXJzaW9uGAEgASgJEg0KBWdhbWVzGAIgASgEEg4KBnJhdGluZxgDIAEoARISCgpyYXRpbmdfbG93GAQgASgBEhMKC3JhdGluZ19oaWdoGAUgASgBEigKBHRpbWUYBiABKAsyGi5nb29nbGUucHJvdG9idWYuVGltZXN0YW1wIqQCCg5MYWRkZXJTdGFuZGluZxIMCgRuYW1lGAEgASgJEgsKA2JvdBgCIAEoCRIRCgljb25uZWN0ZWQYAyABKAgSKQoGcmF0aW5nGAQgASgLMhkuY3JvdXBpZXIudjEuTGFkZGVyUmF0aW5nEjcKBmZhdWx0cxgFIAMoCzInLmNyb3VwaWVyLnYxLkxhZGRlclN0YW5kaW5nLkZhdWx0c0VudHJ5EhQKDG1lYW5fc2Vjb25kcxgGIAEoARITCgtwcm92aXNpb25hbBgHIAEoCBIOCgZzdHJ1Y2sYCCABKAgSFgoOZmFpbHNfdG9fYnVpbGQYCSABKAgaLQoLRmF1bHRzRW50cnkSCwoDa2V5GAEgASgJEg0KBXZhbHVlGAIgASgNOgI4ASJgCgtGbGFnZ2VkUGFpchIMCgRuYW1lGAEgASgJEg0KBXJpdmFsGAIgASgJEg0KBWdhbWVzGAMgASgEEg0KBXNjb3JlGAQgASgBEhYKDmV4cGVjdGVkX3Njb3JlGAUgASgBIhkKCEJvdEdyb3VwEg0KBW5hbWVzGAEgAygJIoABCgtMYWRkZXJGaW5hbBIOCgZudW1iZXIYASABKA0SDQoFZ2FtZXMYAiABKAQSEgoKZ2FtZXNfbGVmdBgDIAEoBBIuCglzdGFuZGluZ3MYBCADKAsyGy5jcm91cGllci52MS5MYWRkZXJTdGFuZGluZxIOCgZhYnNlbnQYBSADKAki5QIKBkxhZGRlchIKCgJpZBgBIAEoCRIlCgRwbGFuGAIgASgLMhcuY3JvdXBpZXIudjEuTGFkZGVyUGxhbhINCgVnYW1lcxgDIAEoBBIuCglzdGFuZGluZ3MYBCADKAsyGy5jcm91cGllci52MS5MYWRkZXJTdGFuZGluZxIPCgdwcm9ibGVtGAUgASgJEiwKCGRlYWRsaW5lGAYgASgLMhouZ29vZ2xlLnByb3RvYnVmLlRpbWVzdGFtcBIOCgZmcm96ZW4YByABKAgSJwoFZmluYWwYCCABKAsyGC5jcm91cGllci52MS5MYWRkZXJGaW5hbBIvCg1mbGFnZ2VkX3BhaXJzGAkgAygLMhguY3JvdXBpZXIudjEuRmxhZ2dlZFBhaXISKQoKa2VwdF9hcGFydBgKIAMoCzIVLmNyb3VwaWVyLnYxLkJvdEdyb3VwEhUKDXJ1bm5lcl90YWJsZXMYCyABKA0iYwoTQ3JlYXRlTGFkZGVyUmVxdWVzdBIRCglsYWRkZXJfaWQYASABKAkSJQoEcGxhbhgCIAEoCzIXLmNyb3VwaWVyLnYxLkxhZGRlclBsYW4SEgoKcmVxdWVzdF9pZBgDIAEoCSJQChRDcmVhdGVMYWRkZXJSZXNwb25zZRIjCgZsYWRkZXIYASABKAsyEy5jcm91cGllci52MS5MYWRkZXISEwoLb3duZXJfdG9rZW4YAiABKAkiJQoQR2V0TGFkZGVyUmVxdWVzdBIRCglsYWRkZXJfaWQYASABKAkiOAoRR2V0TGFkZGVyUmVzcG9uc2USIwoGbGFkZGVyGAEgASgLMhMuY3JvdXBpZXIudjEuTGFkZGVyIhQKEkxpc3RMYWRkZXJzUmVxdWVzdCI7ChNMaXN0TGFkZGVyc1Jlc3BvbnNlEiQKB2xhZGRlcnMYASADKAsyEy5jcm91cGllci52MS5MYWRkZXIinwEKFEFkZExhZGRlckJvdHNSZXF1ZXN0EhEKCWxhZGRlcl9pZBgBIAEoCRITCgtvd25lcl90b2tlbhgCIAEoCRImCghlbnRyYW50cxgDIAMoCzIULmNyb3VwaWVyLnYxLkVudHJhbnQSDwoHcmVwbGFjZRgEIAEoCBISCgppbnZpdGF0aW9uGAUgASgJEhIKCnJlcXVlc3RfaWQYBiABKAkinAEKFUFkZExhZGRlckJvdHNSZXNwb25zZRJNCg5lbnRyYW50X3Rva2VucxgBIAMoCzI1LmNyb3VwaWVyLnYxLkFkZExhZGRlckJvdHNSZXNwb25zZS5FbnRyYW50VG9rZW5zRW50cnkaNAoSRW50cmFudFRva2Vuc0VudHJ5EgsKA2tleRgBIAEoCRINCgV2YWx1ZRgCIAEoCToCOAEiTgoWUmVtb3ZlTGFkZGVyQm90UmVxdWVzdBIRCglsYWRkZXJfaWQYASABKAkSEwoLb3duZXJfdG9rZW4YAiABKAkSDAoEbmFtZRgDIAEoCSIZChdSZW1vdmVMYWRkZXJCb3RSZXNwb25zZSI6ChdHZXRSYXRpbmdIaXN0b3J5UmVxdWVzdBIRCglsYWRkZXJfaWQYASABKAkSDAoEbmFtZRgCIAEoCSKqAQoYR2V0UmF0aW5nSGlzdG9yeVJlc3BvbnNlEioKB3JhdGluZ3MYASADKAsyGS5jcm91cGllci52MS5MYWRkZXJSYXRpbmcSLQoMaGVhZF90b19oZWFkGAIgAygLMhcuY3JvdXBpZXIudjEuSGVhZFRvSGVhZBIzChJmaW5hbF9oZWFkX3RvX2hlYWQYAyADKAsyFy5jcm91cGllci52MS5IZWFkVG9IZWFkIqUCChNVcGRhdGVMYWRkZXJSZXF1ZXN0EhEKCWxhZGRlcl9pZBgBIAEoCRITCgtvd25lcl90b2tlbhgCIAEoCRIuCghkZWFkbGluZRgDIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5UaW1lc3RhbXBIABIQCgZmcm96ZW4YBCABKAhIABIVCgtmaW5hbF9nYW1lcxgFIAEoDUgAEisKCmtlZXBfYXBhcnQYBiABKAsyFS5jcm91cGllci52MS5Cb3RHcm91cEgAEi8KDmFsbG93X3RvZ2V0aGVyGAcgASgLMhUuY3JvdXBpZXIudjEuQm90R3JvdXBIABIQCgZzdHJpa2UYCCABKAlIABITCglyZWluc3RhdGUYCSABKAlIAEIICgZjaGFuZ2UiOwoUVXBkYXRlTGFkZGVyUmVzcG9uc2USIwoGbGFkZGVyGAEgASgLMhMuY3JvdXBpZXIudjEuTGFkZGVyImsKGENyZWF0ZUxhZGRlckNvZGVzUmVxdWVzdBIRCglsYWRkZXJfaWQYASABKAkSEwoLb3duZXJfdG9rZW4YAiABKAkSEwoLZm9yX3J1bm5lcnMYAyABKAgSEgoKc2luZ2xlX3VzZRgEIAEoDSIqChlDcmVhdGVMYWRkZXJDb2Rlc1Jlc3BvbnNlEg0KBWNvZGVzGAEgAygJImAKFkxpc3RMYWRkZXJHYW1lc1JlcXVlc3QSEQoJbGFkZGVyX2lkGAEgASgJEgwKBG5hbWUYAiABKAkSEQoJcGFnZV9zaXplGAMgASgNEhIKCnBhZ2VfdG9rZW4YBCABKAkiVwoXTGlzdExhZGRlckdhbWVzUmVzcG9uc2USIwoFZ2FtZXMYASADKAsyFC5jcm91cGllci52MS5Cb3RHYW1lEhcKD25leHRfcGFnZV90b2tlbhgCIAEoCSI3ChRHZXRMYWRkZXJHYW1lUmVxdWVzdBIRCglsYWRkZXJfaWQYASABKAkSDAoEZ2FtZRgCIAEoBCInChVHZXRMYWRkZXJHYW1lUmVzcG9uc2USDgoGcmVjb3JkGAEgASgJIkIKGEV4cG9ydExhZGRlckdhbWVzUmVxdWVzdBIRCglsYWRkZXJfaWQYASABKAkSEwoLb3duZXJfdG9rZW4YAiABKAkiLAoZRXhwb3J0TGFkZGVyR2FtZXNSZXNwb25zZRIPCgdwYXJxdWV0GAEgASgMIj0KE0RlbGV0ZUxhZGRlclJlcXVlc3QSEQoJbGFkZGVyX2lkGAEgASgJEhMKC293bmVyX3Rva2VuGAIgASgJIhYKFERlbGV0ZUxhZGRlclJlc3BvbnNlMsMICg1MYWRkZXJTZXJ2aWNlElMKDENyZWF0ZUxhZGRlchIgLmNyb3VwaWVyLnYxLkNyZWF0ZUxhZGRlclJlcXVlc3QaIS5jcm91cGllci52MS5DcmVhdGVMYWRkZXJSZXNwb25zZRJKCglHZXRMYWRkZXISHS5jcm91cGllci52MS5HZXRMYWRkZXJSZXF1ZXN0Gh4uY3JvdXBpZXIudjEuR2V0TGFkZGVyUmVzcG9uc2USUAoLTGlzdExhZGRlcnMSHy5jcm91cGllci52MS5MaXN0TGFkZGVyc1JlcXVlc3QaIC5jcm91cGllci52MS5MaXN0TGFkZGVyc1Jlc3BvbnNlElYKDUFkZExhZGRlckJvdHMSIS5jcm91cGllci52MS5BZGRMYWRkZXJCb3RzUmVxdWVzdBoiLmNyb3VwaWVyLnYxLkFkZExhZGRlckJvdHNSZXNwb25zZRJcCg9SZW1vdmVMYWRkZXJCb3QSIy5jcm91cGllci52MS5SZW1vdmVMYWRkZXJCb3RSZXF1ZXN0GiQuY3JvdXBpZXIudjEuUmVtb3ZlTGFkZGVyQm90UmVzcG9uc2USUwoMVXBkYXRlTGFkZGVyEiAuY3JvdXBpZXIudjEuVXBkYXRlTGFkZGVyUmVxdWVzdBohLmNyb3VwaWVyLnYxLlVwZGF0ZUxhZGRlclJlc3BvbnNlEmIKEUNyZWF0ZUxhZGRlckNvZGVzEiUuY3JvdXBpZXIudjEuQ3JlYXRlTGFkZGVyQ29kZXNSZXF1ZXN0GiYuY3JvdXBpZXIudjEuQ3JlYXRlTGFkZGVyQ29kZXNSZXNwb25zZRJcCg9MaXN0TGFkZGVyR2FtZXMSIy5jcm91cGllci52MS5MaXN0TGFkZGVyR2FtZXNSZXF1ZXN0GiQuY3JvdXBpZXIudjEuTGlzdExhZGRlckdhbWVzUmVzcG9uc2USVgoNR2V0TGFkZGVyR2FtZRIhLmNyb3VwaWVyLnYxLkdldExhZGRlckdhbWVSZXF1ZXN0GiIuY3JvdXBpZXIudjEuR2V0TGFkZGVyR2FtZVJlc3BvbnNlEmQKEUV4cG9ydExhZGRlckdhbWVzEiUuY3JvdXBpZXIudjEuRXhwb3J0TGFkZGVyR2FtZXNSZXF1ZXN0GiYuY3JvdXBpZXIudjEuRXhwb3J0TGFkZGVyR2FtZXNSZXNwb25zZTABEl8KEEdldFJhdGluZ0hpc3RvcnkSJC5jcm91cGllci52MS5HZXRSYXRpbmdIaXN0b3J5UmVxdWVzdBolLmNyb3VwaWVyLnYxLkdldFJhdGluZ0hpc3RvcnlSZXNwb25zZRJTCgxEZWxldGVMYWRkZXISIC5jcm91cGllci52MS5EZWxldGVMYWRkZXJSZXF1ZXN0GiEuY3JvdXBpZXIudjEuRGVsZXRlTGFkZGVyUmVzcG9uc2VCSQoLY3JvdXBpZXIudjFCF0xhZGRlclNlcnZpY2VPdXRlckNsYXNzWhNjcm91cGllci9jcm91cGllcnYxqgILQ3JvdXBpZXIuVjFiBnByb3RvMw",[bd,So,De,ke,pt]);var vd=at(Ph,0);var jt=M("CiFjcm91cGllci92MS9zZXNzaW9uX3NlcnZpY2UucHJvdG8SC2Nyb3VwaWVyLnYxIoUJChRDcmVhdGVTZXNzaW9uUmVxdWVzdBIMCgRnYW1lGAEgASgJEg8KB3BsYXllcnMYAiABKA0SKAoHb3B0aW9ucxgDIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3QSDgoEc2VlZBgEIAEoCUgAEicKBGRlYWwYBSABKAsyFy5nb29nbGUucHJvdG9idWYuU3RydWN0SAASEgoIcG9zaXRpb24YDCABKAlIABJFCgtmcm9tX3JlY29yZBgNIAEoCzIuLmNyb3VwaWVyLnYxLkNyZWF0ZVNlc3Npb25SZXF1ZXN0LlJlY29yZE1vbWVudEgAEjkKBGJvdHMYBiADKAsyKy5jcm91cGllci52MS5DcmVhdGVTZXNzaW9uUmVxdWVzdC5Cb3RzRW50cnkSDwoHcHJpdmF0ZRgHIAEoCBIlCgVzdGFydBgIIAEoDjIWLmNyb3VwaWVyLnYxLlN0YXJ0TW9kZRIhCgVjbG9jaxgJIAEoCzISLmNyb3VwaWVyLnYxLkNsb2NrEhYKDmhpbnRzX2Rpc2FibGVkGAogASgIEhIKCnJlcXVlc3RfaWQYCyABKAkSRAoKcGxheWVyX2lkcxgOIAMoCzIwLmNyb3VwaWVyLnYxLkNyZWF0ZVNlc3Npb25SZXF1ZXN0LlBsYXllcklkc0VudHJ5EkgKDHJlc2VydmVkX2ZvchgPIAMoCzIyLmNyb3VwaWVyLnYxLkNyZWF0ZVNlc3Npb25SZXF1ZXN0LlJlc2VydmVkRm9yRW50cnkSOwoFbmFtZXMYECADKAsyLC5jcm91cGllci52MS5DcmVhdGVTZXNzaW9uUmVxdWVzdC5OYW1lc0VudHJ5Ej0KBmxhYmVscxgRIAMoCzItLmNyb3VwaWVyLnYxLkNyZWF0ZVNlc3Npb25SZXF1ZXN0LkxhYmVsc0VudHJ5EiYKCW93bmVyX21heRgSIAMoDjITLmNyb3VwaWVyLnYxLk1hbm5lchIoCgtwbGF5ZXJzX21heRgTIAMoDjITLmNyb3VwaWVyLnYxLk1hbm5lchIVCg1oaW50c19lbmFibGVkGBQgASgIEhcKD3dpdGhob2xkX3JlY29yZBgVIAEoCBpGCgxSZWNvcmRNb21lbnQSDgoGcmVjb3JkGAEgASgJEhcKCm1vdmVfY291bnQYAiABKA1IAIgBAUINCgtfbW92ZV9jb3VudBorCglCb3RzRW50cnkSCwoDa2V5GAEgASgNEg0KBXZhbHVlGAIgASgJOgI4ARowCg5QbGF5ZXJJZHNFbnRyeRILCgNrZXkYASABKA0SDQoFdmFsdWUYAiABKAk6AjgBGjIKEFJlc2VydmVkRm9yRW50cnkSCwoDa2V5GAEgASgNEg0KBXZhbHVlGAIgASgJOgI4ARosCgpOYW1lc0VudHJ5EgsKA2tleRgBIAEoDRINCgV2YWx1ZRgCIAEoCToCOAEaLQoLTGFiZWxzRW50cnkSCwoDa2V5GAEgASgJEg0KBXZhbHVlGAIgASgJOgI4AUIICgZjaGFuY2UizwEKFUNyZWF0ZVNlc3Npb25SZXNwb25zZRIlCgdzZXNzaW9uGAEgASgLMhQuY3JvdXBpZXIudjEuU2Vzc2lvbhITCgtvd25lcl90b2tlbhgCIAEoCRJHCgtzZWF0X3Rva2VucxgDIAMoCzIyLmNyb3VwaWVyLnYxLkNyZWF0ZVNlc3Npb25SZXNwb25zZS5TZWF0VG9rZW5zRW50cnkaMQoPU2VhdFRva2Vuc0VudHJ5EgsKA2tleRgBIAEoDRINCgV2YWx1ZRgCIAEoCToCOAEiPAoRR2V0U2Vzc2lvblJlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRITCgtvd25lcl90b2tlbhgCIAEoCSJmChJHZXRTZXNzaW9uUmVzcG9uc2USJQoHc2Vzc2lvbhgBIAEoCzIULmNyb3VwaWVyLnYxLlNlc3Npb24SKQoJY2F0YWxvZ3VlGAIgASgLMhYuY3JvdXBpZXIudjEuQ2F0YWxvZ3VlIsECChNMaXN0U2Vzc2lvbnNSZXF1ZXN0EhEKCXBhZ2Vfc2l6ZRgBIAEoDRISCgpwYWdlX3Rva2VuGAIgASgJEgwKBGdhbWUYAyABKAkSKgoGc3RhdHVzGAQgASgOMhouY3JvdXBpZXIudjEuU2Vzc2lvblN0YXR1cxILCgNvd24YBSABKAgSFgoJcGxheWVyX2lkGAYgASgJSACIAQESDwoHdG9fbW92ZRgHIAEoCBI8CgZsYWJlbHMYCCADKAsyLC5jcm91cGllci52MS5MaXN0U2Vzc2lvbnNSZXF1ZXN0LkxhYmVsc0VudHJ5EhgKEGJ5X2xhdGVzdF9jaGFuZ2UYCSABKAgaLQoLTGFiZWxzRW50cnkSCwoDa2V5GAEgASgJEg0KBXZhbHVlGAIgASgJOgI4AUIMCgpfcGxheWVyX2lkIlcKFExpc3RTZXNzaW9uc1Jlc3BvbnNlEiYKCHNlc3Npb25zGAEgAygLMhQuY3JvdXBpZXIudjEuU2Vzc2lvbhIXCg9uZXh0X3BhZ2VfdG9rZW4YAiABKAkiPwoURGVsZXRlU2Vzc2lvblJlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRITCgtvd25lcl90b2tlbhgCIAEoCSIXChVEZWxldGVTZXNzaW9uUmVzcG9uc2UimwEKEkpvaW5TZXNzaW9uUmVxdWVzdBISCgpzZXNzaW9uX2lkGAEgASgJEhEKBHNlYXQYAiABKA1IAIgBARIMCgRuYW1lGAMgASgJEhIKCnJlcXVlc3RfaWQYBCABKAkSDQoFdG9rZW4YBSABKAkSFgoJcGxheWVyX2lkGAYgASgJSAGIAQFCBwoFX3NlYXRCDAoKX3BsYXllcl9pZCJXChNKb2luU2Vzc2lvblJlc3BvbnNlEgwKBHNlYXQYASABKA0SDQoFdG9rZW4YAiABKAkSIwoGdXBkYXRlGAMgASgLMhMuY3JvdXBpZXIudjEuVXBkYXRlIkwKE0xlYXZlU2Vzc2lvblJlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRINCgV0b2tlbhgCIAEoCRISCgpyZXF1ZXN0X2lkGAMgASgJIhYKFExlYXZlU2Vzc2lvblJlc3BvbnNlIl8KE1N0YXJ0U2Vzc2lvblJlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRITCgtvd25lcl90b2tlbhgCIAEoCRILCgNib3QYAyABKAkSEgoKcmVxdWVzdF9pZBgEIAEoCSI9ChRTdGFydFNlc3Npb25SZXNwb25zZRIlCgdzZXNzaW9uGAEgASgLMhQuY3JvdXBpZXIudjEuU2Vzc2lvbiJ/Cg9GcmVlU2VhdFJlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRITCgtvd25lcl90b2tlbhgCIAEoCRIMCgRzZWF0GAMgASgNEgsKA2JvdBgEIAEoCRISCgpyZXF1ZXN0X2lkGAUgASgJEhQKDG9ubHlfaWZfb3BlbhgGIAEoCCI5ChBGcmVlU2VhdFJlc3BvbnNlEiUKB3Nlc3Npb24YASABKAsyFC5jcm91cGllci52MS5TZXNzaW9uImAKE1JlaXNzdWVUb2tlblJlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRITCgtvd25lcl90b2tlbhgCIAEoCRIMCgRzZWF0GAMgASgNEhIKCnJlcXVlc3RfaWQYBCABKAkiJQoUUmVpc3N1ZVRva2VuUmVzcG9uc2USDQoFdG9rZW4YASABKAkiMwoOUmVtYXRjaFJlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRINCgV0b2tlbhgCIAEoCSI4Cg9SZW1hdGNoUmVzcG9uc2USJQoHc2Vzc2lvbhgBIAEoCzIULmNyb3VwaWVyLnYxLlNlc3Npb24icAoOUHJvcG9zZVJlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRINCgV0b2tlbhgCIAEoCRInCghwcm9wb3NhbBgDIAEoCzIVLmNyb3VwaWVyLnYxLlByb3Bvc2FsEhIKCnJlcXVlc3RfaWQYBCABKAkiOAoPUHJvcG9zZVJlc3BvbnNlEiUKB3Nlc3Npb24YASABKAsyFC5jcm91cGllci52MS5TZXNzaW9uImoKEkFuc3dlck9mZmVyUmVxdWVzdBISCgpzZXNzaW9uX2lkGAEgASgJEg0KBXRva2VuGAIgASgJEg4KBm51bWJlchgDIAEoDRINCgVhZ3JlZRgEIAEoCBISCgpyZXF1ZXN0X2lkGAUgASgJIjwKE0Fuc3dlck9mZmVyUmVzcG9uc2USJQoHc2Vzc2lvbhgBIAEoCzIULmNyb3VwaWVyLnYxLlNlc3Npb24idQoOR2V0Vmlld1JlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRINCgV0b2tlbhgCIAEoCRIXCgptb3ZlX2NvdW50GAMgASgNSACIAQESGAoQd2l0aF9vYnNlcnZhdGlvbhgEIAEoCEINCgtfbW92ZV9jb3VudCJSCg9HZXRWaWV3UmVzcG9uc2USIwoGdXBkYXRlGAEgASgLMhMuY3JvdXBpZXIudjEuVXBkYXRlEhEKBHNlYXQYAiABKA1IAIgBAUIHCgVfc2VhdCJQChVMaXN0TGVnYWxNb3Zlc1JlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRINCgV0b2tlbhgCIAEoCRIUCgx3aXRoX2Jsb2NrZWQYAyABKAgiggEKFkxpc3RMZWdhbE1vdmVzUmVzcG9uc2USKwoLbGVnYWxfbW92ZXMYASADKAsyFi5jcm91cGllci52MS5MZWdhbE1vdmUSEAoIZGVjaXNpb24YAiABKA0SKQoHYmxvY2tlZBgDIAMoCzIYLmNyb3VwaWVyLnYxLkJsb2NrZWRNb3ZlIjMKDkdldEhpbnRSZXF1ZXN0EhIKCnNlc3Npb25faWQYASABKAkSDQoFdG9rZW4YAiABKAkiMgoPR2V0SGludFJlc3BvbnNlEh8KBGhpbnQYASABKAsyES5jcm91cGllci52MS5IaW50IoUBChBDaGVja01vdmVSZXF1ZXN0EhIKCnNlc3Npb25faWQYASABKAkSDQoFdG9rZW4YAiABKAkSIQoEbW92ZRgDIAEoCzIRLmNyb3VwaWVyLnYxLk1vdmVIABITCglhY3Rpb25faWQYBCABKA1IABIOCgR0ZXh0GAUgASgJSABCBgoEZm9ybSJgChFDaGVja01vdmVSZXNwb25zZRIlCgdyZWZ1c2FsGAEgASgLMhQuY3JvdXBpZXIudjEuUmVmdXNhbBIkCgRtb3ZlGAIgASgLMhYuY3JvdXBpZXIudjEuTGVnYWxNb3ZlItYBCg9NYWtlTW92ZVJlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRINCgV0b2tlbhgCIAEoCRIhCgRtb3ZlGAMgASgLMhEuY3JvdXBpZXIudjEuTW92ZUgAEhMKCWFjdGlvbl9pZBgEIAEoDUgAEg4KBHRleHQYBSABKAlIABIVCghkZWNpc2lvbhgGIAEoDUgBiAEBEhIKCnJlcXVlc3RfaWQYByABKAkSGAoQd2l0aF9vYnNlcnZhdGlvbhgIIAEoCEIGCgRmb3JtQgsKCV9kZWNpc2lvbiI3ChBNYWtlTW92ZVJlc3BvbnNlEiMKBnVwZGF0ZRgBIAEoCzITLmNyb3VwaWVyLnYxLlVwZGF0ZSJlChVCYXRjaE1ha2VNb3Zlc1JlcXVlc3QSKwoFbW92ZXMYASADKAsyHC5jcm91cGllci52MS5NYWtlTW92ZVJlcXVlc3QSHwoEb21pdBgCIAEoCzIRLmNyb3VwaWVyLnYxLk9taXQiQgoWQmF0Y2hNYWtlTW92ZXNSZXNwb25zZRIoCgdyZXN1bHRzGAEgAygLMhcuY3JvdXBpZXIudjEuTW92ZVJlc3VsdCKZAQoQTXVsdGlwbGV4UmVxdWVzdBIrCgVtb3ZlcxgBIAMoCzIcLmNyb3VwaWVyLnYxLk1ha2VNb3ZlUmVxdWVzdBIfCgRvbWl0GAIgASgLMhEuY3JvdXBpZXIudjEuT21pdBIkCgdmb2xsb3dzGAMgAygLMhMuY3JvdXBpZXIudjEuRm9sbG93EhEKCXVuZm9sbG93cxgEIAMoBCKPAQoRTXVsdGlwbGV4UmVzcG9uc2USKAoHcmVzdWx0cxgBIAMoCzIXLmNyb3VwaWVyLnYxLk1vdmVSZXN1bHQSKgoHdXBkYXRlcxgCIAMoCzIZLmNyb3VwaWVyLnYxLkZvbGxvd1VwZGF0ZRIkCgRlbmRzGAMgAygLMhYuY3JvdXBpZXIudjEuRm9sbG93RW5kIqkBChNXYXRjaFNlc3Npb25SZXF1ZXN0EhIKCnNlc3Npb25faWQYASABKAkSDQoFdG9rZW4YAiABKAkSGwoOYWZ0ZXJfc2VxdWVuY2UYAyABKA1IAIgBARIYChB3aXRoX29ic2VydmF0aW9uGAQgASgIEg4KBnN0YW1wcxgFIAMoBhIVCg11bnRpbF9yZW1hdGNoGAYgASgIQhEKD19hZnRlcl9zZXF1ZW5jZSJKChRXYXRjaFNlc3Npb25SZXNwb25zZRIjCgZ1cGRhdGUYASABKAsyEy5jcm91cGllci52MS5VcGRhdGUSDQoFc3RhbXAYAiABKAYiOgoQR2V0UmVjb3JkUmVxdWVzdBISCgpzZXNzaW9uX2lkGAEgASgJEhIKCndpdGhfbm90ZXMYAiABKAgiIwoRR2V0UmVjb3JkUmVzcG9uc2USDgoGcmVjb3JkGAEgASgJMqYNCg5TZXNzaW9uU2VydmljZRJWCg1DcmVhdGVTZXNzaW9uEiEuY3JvdXBpZXIudjEuQ3JlYXRlU2Vzc2lvblJlcXVlc3QaIi5jcm91cGllci52MS5DcmVhdGVTZXNzaW9uUmVzcG9uc2USTQoKR2V0U2Vzc2lvbhIeLmNyb3VwaWVyLnYxLkdldFNlc3Npb25SZXF1ZXN0Gh8uY3JvdXBpZXIudjEuR2V0U2Vzc2lvblJlc3BvbnNlElMKDExpc3RTZXNzaW9ucxIgLmNyb3VwaWVyLnYxLkxpc3RTZXNzaW9uc1JlcXVlc3QaIS5jcm91cGllci52MS5MaXN0U2Vzc2lvbnNSZXNwb25zZRJWCg1EZWxldGVTZXNzaW9uEiEuY3JvdXBpZXIudjEuRGVsZXRlU2Vzc2lvblJlcXVlc3QaIi5jcm91cGllci52MS5EZWxldGVTZXNzaW9uUmVzcG9uc2USUAoLSm9pblNlc3Npb24SHy5jcm91cGllci52MS5Kb2luU2Vzc2lvblJlcXVlc3QaIC5jcm91cGllci52MS5Kb2luU2Vzc2lvblJlc3BvbnNlElMKDExlYXZlU2Vzc2lvbhIgLmNyb3VwaWVyLnYxLkxlYXZlU2Vzc2lvblJlcXVlc3QaIS5jcm91cGllci52MS5MZWF2ZVNlc3Npb25SZXNwb25zZRJTCgxTdGFydFNlc3Npb24SIC5jcm91cGllci52MS5TdGFydFNlc3Npb25SZXF1ZXN0GiEuY3JvdXBpZXIudjEuU3RhcnRTZXNzaW9uUmVzcG9uc2USRwoIRnJlZVNlYXQSHC5jcm91cGllci52MS5GcmVlU2VhdFJlcXVlc3QaHS5jcm91cGllci52MS5GcmVlU2VhdFJlc3BvbnNlElMKDFJlaXNzdWVUb2tlbhIgLmNyb3VwaWVyLnYxLlJlaXNzdWVUb2tlblJlcXVlc3QaIS5jcm91cGllci52MS5SZWlzc3VlVG9rZW5SZXNwb25zZRJECgdSZW1hdGNoEhsuY3JvdXBpZXIudjEuUmVtYXRjaFJlcXVlc3QaHC5jcm91cGllci52MS5SZW1hdGNoUmVzcG9uc2USRAoHUHJvcG9zZRIbLmNyb3VwaWVyLnYxLlByb3Bvc2VSZXF1ZXN0GhwuY3JvdXBpZXIudjEuUHJvcG9zZVJlc3BvbnNlElAKC0Fuc3dlck9mZmVyEh8uY3JvdXBpZXIudjEuQW5zd2VyT2ZmZXJSZXF1ZXN0GiAuY3JvdXBpZXIudjEuQW5zd2VyT2ZmZXJSZXNwb25zZRJECgdHZXRWaWV3EhsuY3JvdXBpZXIudjEuR2V0Vmlld1JlcXVlc3QaHC5jcm91cGllci52MS5HZXRWaWV3UmVzcG9uc2USWQoOTGlzdExlZ2FsTW92ZXMSIi5jcm91cGllci52MS5MaXN0TGVnYWxNb3Zlc1JlcXVlc3QaIy5jcm91cGllci52MS5MaXN0TGVnYWxNb3Zlc1Jlc3BvbnNlEkQKB0dldEhpbnQSGy5jcm91cGllci52MS5HZXRIaW50UmVxdWVzdBocLmNyb3VwaWVyLnYxLkdldEhpbnRSZXNwb25zZRJKCglDaGVja01vdmUSHS5jcm91cGllci52MS5DaGVja01vdmVSZXF1ZXN0Gh4uY3JvdXBpZXIudjEuQ2hlY2tNb3ZlUmVzcG9uc2USRwoITWFrZU1vdmUSHC5jcm91cGllci52MS5NYWtlTW92ZVJlcXVlc3QaHS5jcm91cGllci52MS5NYWtlTW92ZVJlc3BvbnNlElkKDkJhdGNoTWFrZU1vdmVzEiIuY3JvdXBpZXIudjEuQmF0Y2hNYWtlTW92ZXNSZXF1ZXN0GiMuY3JvdXBpZXIudjEuQmF0Y2hNYWtlTW92ZXNSZXNwb25zZRJOCglNdWx0aXBsZXgSHS5jcm91cGllci52MS5NdWx0aXBsZXhSZXF1ZXN0Gh4uY3JvdXBpZXIudjEuTXVsdGlwbGV4UmVzcG9uc2UoATABElUKDFdhdGNoU2Vzc2lvbhIgLmNyb3VwaWVyLnYxLldhdGNoU2Vzc2lvblJlcXVlc3QaIS5jcm91cGllci52MS5XYXRjaFNlc3Npb25SZXNwb25zZTABEkoKCUdldFJlY29yZBIdLmNyb3VwaWVyLnYxLkdldFJlY29yZFJlcXVlc3QaHi5jcm91cGllci52MS5HZXRSZWNvcmRSZXNwb25zZUJKCgtjcm91cGllci52MUIYU2Vzc2lvblNlcnZpY2VPdXRlckNsYXNzWhNjcm91cGllci9jcm91cGllcnYxqgILQ3JvdXBpZXIuVjFiBnByb3RvMw",[Ne,Kr,vo,Ze,ke]);var yi=Z(jt,32),Sd=Z(jt,33);var vi=Z(jt,36),wd=Z(jt,37),Si=Z(jt,38),wi=Z(jt,39);var wo=at(jt,0);var _d=M("Chhjcm91cGllci92MS9xdWV1ZXMucHJvdG8SC2Nyb3VwaWVyLnYxIs0BCgVRdWV1ZRIMCgRuYW1lGAEgASgJEgwKBGdhbWUYAiABKAkSDwoHcGxheWVycxgDIAEoDRIoCgdvcHRpb25zGAQgASgLMhcuZ29vZ2xlLnByb3RvYnVmLlN0cnVjdBIhCgVjbG9jaxgFIAEoCzISLmNyb3VwaWVyLnYxLkNsb2NrEgsKA2JvdBgGIAEoCRIsCglib3RfYWZ0ZXIYByABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SDwoHd2FpdGluZxgIIAEoDSKkAQoMUGxheWVyUmF0aW5nEg0KBXF1ZXVlGAEgASgJEhEKCXBsYXllcl9pZBgCIAEoCRIOCgZyYXRpbmcYAyABKAESEQoJZGV2aWF0aW9uGAQgASgBEhMKC3Byb3Zpc2lvbmFsGAUgASgIEg0KBWdhbWVzGAYgASgNEgwKBHdpbnMYByABKA0SDQoFZHJhd3MYCCABKA0SDgoGbG9zc2VzGAkgASgNIngKClBsYXllclNlZWsSDQoFcXVldWUYASABKAkSDAoEbmFtZRgCIAEoCRIoCgR0aW1lGAMgASgLMhouZ29vZ2xlLnByb3RvYnVmLlRpbWVzdGFtcBIPCgd3YWl0aW5nGAQgASgIEhIKCnNlc3Npb25faWQYBSABKAlCOAoLY3JvdXBpZXIudjFCBlF1ZXVlc1oTY3JvdXBpZXIvY3JvdXBpZXJ2MaoCC0Nyb3VwaWVyLlYxYgZwcm90bzM",[Ze,De,ke,pt]);var Hh=M("Ch5jcm91cGllci92MS9zaXRlX3NlcnZpY2UucHJvdG8SC2Nyb3VwaWVyLnYxIjwKE0dldFNlYXRUb2tlblJlcXVlc3QSEgoKc2Vzc2lvbl9pZBgBIAEoCRIRCglwbGF5ZXJfaWQYAiABKAkiMwoUR2V0U2VhdFRva2VuUmVzcG9uc2USDAoEc2VhdBgBIAEoDRINCgV0b2tlbhgCIAEoCSJ+Cg1TZXNzaW9uQ2hhbmdlEg4KBmN1cnNvchgBIAEoCRIlCgdzZXNzaW9uGAIgASgLMhQuY3JvdXBpZXIudjEuU2Vzc2lvbhImCgVraW5kcxgDIAMoDjIXLmNyb3VwaWVyLnYxLkNoYW5nZUtpbmQSDgoGY2FsbGVkGAQgAygNIsoBChJMaXN0Q2hhbmdlc1JlcXVlc3QSDQoFYWZ0ZXIYASABKAkSEQoJcGFnZV9zaXplGAIgASgNEiYKBWtpbmRzGAMgAygOMhcuY3JvdXBpZXIudjEuQ2hhbmdlS2luZBI7CgZsYWJlbHMYBCADKAsyKy5jcm91cGllci52MS5MaXN0Q2hhbmdlc1JlcXVlc3QuTGFiZWxzRW50cnkaLQoLTGFiZWxzRW50cnkSCwoDa2V5GAEgASgJEg0KBXZhbHVlGAIgASgJOgI4ASJSChNMaXN0Q2hhbmdlc1Jlc3BvbnNlEisKB2NoYW5nZXMYASADKAsyGi5jcm91cGllci52MS5TZXNzaW9uQ2hhbmdlEg4KBmN1cnNvchgCIAEoCSK5AQoTV2F0Y2hDaGFuZ2VzUmVxdWVzdBINCgVhZnRlchgBIAEoCRImCgVraW5kcxgCIAMoDjIXLmNyb3VwaWVyLnYxLkNoYW5nZUtpbmQSPAoGbGFiZWxzGAMgAygLMiwuY3JvdXBpZXIudjEuV2F0Y2hDaGFuZ2VzUmVxdWVzdC5MYWJlbHNFbnRyeRotCgtMYWJlbHNFbnRyeRILCgNrZXkYASABKAkSDQoFdmFsdWUYAiABKAk6AjgBIlMKFFdhdGNoQ2hhbmdlc1Jlc3BvbnNlEisKB2NoYW5nZXMYASADKAsyGi5jcm91cGllci52MS5TZXNzaW9uQ2hhbmdlEg4KBmN1cnNvchgCIAEoCSIqChRSZWxlYXNlUmVjb3JkUmVxdWVzdBISCgpzZXNzaW9uX2lkGAEgASgJIhcKFVJlbGVhc2VSZWNvcmRSZXNwb25zZSI3ChJDcmVhdGVRdWV1ZVJlcXVlc3QSIQoFcXVldWUYASABKAsyEi5jcm91cGllci52MS5RdWV1ZSI4ChNDcmVhdGVRdWV1ZVJlc3BvbnNlEiEKBXF1ZXVlGAEgASgLMhIuY3JvdXBpZXIudjEuUXVldWUiEwoRTGlzdFF1ZXVlc1JlcXVlc3QiOAoSTGlzdFF1ZXVlc1Jlc3BvbnNlEiIKBnF1ZXVlcxgBIAMoCzISLmNyb3VwaWVyLnYxLlF1ZXVlIiMKEkRlbGV0ZVF1ZXVlUmVxdWVzdBINCgVxdWV1ZRgBIAEoCSIVChNEZWxldGVRdWV1ZVJlc3BvbnNlIlEKC1NlZWtSZXF1ZXN0Eg0KBXF1ZXVlGAEgASgJEhEKCXBsYXllcl9pZBgCIAEoCRIMCgRuYW1lGAMgASgJEhIKCnJlcXVlc3RfaWQYBCABKAkiIgoMU2Vla1Jlc3BvbnNlEhIKCnNlc3Npb25faWQYASABKAkiNQoRQ2FuY2VsU2Vla1JlcXVlc3QSDQoFcXVldWUYASABKAkSEQoJcGxheWVyX2lkGAIgASgJIigKEkNhbmNlbFNlZWtSZXNwb25zZRISCgpzZXNzaW9uX2lkGAEgASgJIjQKEEdldFJhdGluZ1JlcXVlc3QSDQoFcXVldWUYASABKAkSEQoJcGxheWVyX2lkGAIgASgJIj4KEUdldFJhdGluZ1Jlc3BvbnNlEikKBnJhdGluZxgBIAEoCzIZLmNyb3VwaWVyLnYxLlBsYXllclJhdGluZyJKChJMaXN0UmF0aW5nc1JlcXVlc3QSDQoFcXVldWUYASABKAkSEQoJcGFnZV9zaXplGAIgASgNEhIKCnBhZ2VfdG9rZW4YAyABKAkiWgoTTGlzdFJhdGluZ3NSZXNwb25zZRIqCgdyYXRpbmdzGAEgAygLMhkuY3JvdXBpZXIudjEuUGxheWVyUmF0aW5nEhcKD25leHRfcGFnZV90b2tlbhgCIAEoCSIoChNFeHBvcnRQbGF5ZXJSZXF1ZXN0EhEKCXBsYXllcl9pZBgBIAEoCSLEAgoURXhwb3J0UGxheWVyUmVzcG9uc2USEQoJcGxheWVyX2lkGAEgASgJEioKB3JhdGluZ3MYAiADKAsyGS5jcm91cGllci52MS5QbGF5ZXJSYXRpbmcSJgoFc2Vla3MYAyADKAsyFy5jcm91cGllci52MS5QbGF5ZXJTZWVrEkEKCHNlc3Npb25zGAQgAygLMi8uY3JvdXBpZXIudjEuRXhwb3J0UGxheWVyUmVzcG9uc2UuUGxheWVkU2Vzc2lvbhIrCgdjaGFuZ2VzGAUgAygLMhouY3JvdXBpZXIudjEuU2Vzc2lvbkNoYW5nZRpVCg1QbGF5ZWRTZXNzaW9uEiUKB3Nlc3Npb24YASABKAsyFC5jcm91cGllci52MS5TZXNzaW9uEg0KBW5hbWVzGAIgAygJEg4KBnJlY29yZBgDIAEoCSInChJFcmFzZVBsYXllclJlcXVlc3QSEQoJcGxheWVyX2lkGAEgASgJIhUKE0VyYXNlUGxheWVyUmVzcG9uc2Uq1AEKCkNoYW5nZUtpbmQSGwoXQ0hBTkdFX0tJTkRfVU5TUEVDSUZJRUQQABIXChNDSEFOR0VfS0lORF9DUkVBVEVEEAESFwoTQ0hBTkdFX0tJTkRfU1RBUlRFRBACEhQKEENIQU5HRV9LSU5EX1RVUk4QAxIYChRDSEFOR0VfS0lORF9ERUFETElORRAEEhUKEUNIQU5HRV9LSU5EX0VOREVEEAUSFwoTQ0hBTkdFX0tJTkRfREVMRVRFRBAGEhcKE0NIQU5HRV9LSU5EX0RFVEFJTFMQBzKpCAoLU2l0ZVNlcnZpY2USUwoMR2V0U2VhdFRva2VuEiAuY3JvdXBpZXIudjEuR2V0U2VhdFRva2VuUmVxdWVzdBohLmNyb3VwaWVyLnYxLkdldFNlYXRUb2tlblJlc3BvbnNlElAKC0xpc3RDaGFuZ2VzEh8uY3JvdXBpZXIudjEuTGlzdENoYW5nZXNSZXF1ZXN0GiAuY3JvdXBpZXIudjEuTGlzdENoYW5nZXNSZXNwb25zZRJVCgxXYXRjaENoYW5nZXMSIC5jcm91cGllci52MS5XYXRjaENoYW5nZXNSZXF1ZXN0GiEuY3JvdXBpZXIudjEuV2F0Y2hDaGFuZ2VzUmVzcG9uc2UwARJWCg1SZWxlYXNlUmVjb3JkEiEuY3JvdXBpZXIudjEuUmVsZWFzZVJlY29yZFJlcXVlc3QaIi5jcm91cGllci52MS5SZWxlYXNlUmVjb3JkUmVzcG9uc2USUAoLQ3JlYXRlUXVldWUSHy5jcm91cGllci52MS5DcmVhdGVRdWV1ZVJlcXVlc3QaIC5jcm91cGllci52MS5DcmVhdGVRdWV1ZVJlc3BvbnNlEk0KCkxpc3RRdWV1ZXMSHi5jcm91cGllci52MS5MaXN0UXVldWVzUmVxdWVzdBofLmNyb3VwaWVyLnYxLkxpc3RRdWV1ZXNSZXNwb25zZRJQCgtEZWxldGVRdWV1ZRIfLmNyb3VwaWVyLnYxLkRlbGV0ZVF1ZXVlUmVxdWVzdBogLmNyb3VwaWVyLnYxLkRlbGV0ZVF1ZXVlUmVzcG9uc2USOwoEU2VlaxIYLmNyb3VwaWVyLnYxLlNlZWtSZXF1ZXN0GhkuY3JvdXBpZXIudjEuU2Vla1Jlc3BvbnNlEk0KCkNhbmNlbFNlZWsSHi5jcm91cGllci52MS5DYW5jZWxTZWVrUmVxdWVzdBofLmNyb3VwaWVyLnYxLkNhbmNlbFNlZWtSZXNwb25zZRJKCglHZXRSYXRpbmcSHS5jcm91cGllci52MS5HZXRSYXRpbmdSZXF1ZXN0Gh4uY3JvdXBpZXIudjEuR2V0UmF0aW5nUmVzcG9uc2USUAoLTGlzdFJhdGluZ3MSHy5jcm91cGllci52MS5MaXN0UmF0aW5nc1JlcXVlc3QaIC5jcm91cGllci52MS5MaXN0UmF0aW5nc1Jlc3BvbnNlElUKDEV4cG9ydFBsYXllchIgLmNyb3VwaWVyLnYxLkV4cG9ydFBsYXllclJlcXVlc3QaIS5jcm91cGllci52MS5FeHBvcnRQbGF5ZXJSZXNwb25zZTABElAKC0VyYXNlUGxheWVyEh8uY3JvdXBpZXIudjEuRXJhc2VQbGF5ZXJSZXF1ZXN0GiAuY3JvdXBpZXIudjEuRXJhc2VQbGF5ZXJSZXNwb25zZUJHCgtjcm91cGllci52MUIVU2l0ZVNlcnZpY2VPdXRlckNsYXNzWhNjcm91cGllci9jcm91cGllcnYxqgILQ3JvdXBpZXIuVjFiBnByb3RvMw",[_d,Ze]);var Ed=at(Hh,0);var Ad=M("CiRjcm91cGllci92MS90b3VybmFtZW50X3NlcnZpY2UucHJvdG8SC2Nyb3VwaWVyLnYxIlgKF0NyZWF0ZVRvdXJuYW1lbnRSZXF1ZXN0EikKBHBsYW4YASABKAsyGy5jcm91cGllci52MS5Ub3VybmFtZW50UGxhbhISCgpyZXF1ZXN0X2lkGAIgASgJIuQBChhDcmVhdGVUb3VybmFtZW50UmVzcG9uc2USKwoKdG91cm5hbWVudBgBIAEoCzIXLmNyb3VwaWVyLnYxLlRvdXJuYW1lbnQSEwoLb3duZXJfdG9rZW4YAiABKAkSUAoOZW50cmFudF90b2tlbnMYAyADKAsyOC5jcm91cGllci52MS5DcmVhdGVUb3VybmFtZW50UmVzcG9uc2UuRW50cmFudFRva2Vuc0VudHJ5GjQKEkVudHJhbnRUb2tlbnNFbnRyeRILCgNrZXkYASABKAkSDQoFdmFsdWUYAiABKAk6AjgBIi0KFEdldFRvdXJuYW1lbnRSZXF1ZXN0EhUKDXRvdXJuYW1lbnRfaWQYASABKAkiRAoVR2V0VG91cm5hbWVudFJlc3BvbnNlEisKCnRvdXJuYW1lbnQYASABKAsyFy5jcm91cGllci52MS5Ub3VybmFtZW50Ij8KFkxpc3RUb3VybmFtZW50c1JlcXVlc3QSEQoJcGFnZV9zaXplGAEgASgNEhIKCnBhZ2VfdG9rZW4YAiABKAkiYAoXTGlzdFRvdXJuYW1lbnRzUmVzcG9uc2USLAoLdG91cm5hbWVudHMYASADKAsyFy5jcm91cGllci52MS5Ub3VybmFtZW50EhcKD25leHRfcGFnZV90b2tlbhgCIAEoCSIvChZXYXRjaFRvdXJuYW1lbnRSZXF1ZXN0EhUKDXRvdXJuYW1lbnRfaWQYASABKAkiRgoXV2F0Y2hUb3VybmFtZW50UmVzcG9uc2USKwoKdG91cm5hbWVudBgBIAEoCzIXLmNyb3VwaWVyLnYxLlRvdXJuYW1lbnQiRQoXQ2FuY2VsVG91cm5hbWVudFJlcXVlc3QSFQoNdG91cm5hbWVudF9pZBgBIAEoCRITCgtvd25lcl90b2tlbhgCIAEoCSJHChhDYW5jZWxUb3VybmFtZW50UmVzcG9uc2USKwoKdG91cm5hbWVudBgBIAEoCzIXLmNyb3VwaWVyLnYxLlRvdXJuYW1lbnQiTgoYR2V0VG91cm5hbWVudEdhbWVSZXF1ZXN0EhUKDXRvdXJuYW1lbnRfaWQYASABKAkSDAoEZ2FtZRgCIAEoDRINCgV0b2tlbhgDIAEoCSIrChlHZXRUb3VybmFtZW50R2FtZVJlc3BvbnNlEg4KBnJlY29yZBgBIAEoCSJjChVMaXN0SGVhZFRvSGVhZFJlcXVlc3QSFQoNdG91cm5hbWVudF9pZBgBIAEoCRIMCgRuYW1lGAIgASgJEhEKCXBhZ2Vfc2l6ZRgDIAEoDRISCgpwYWdlX3Rva2VuGAQgASgJImAKFkxpc3RIZWFkVG9IZWFkUmVzcG9uc2USLQoMaGVhZF90b19oZWFkGAEgAygLMhcuY3JvdXBpZXIudjEuSGVhZFRvSGVhZBIXCg9uZXh0X3BhZ2VfdG9rZW4YAiABKAkiRQoXRGVsZXRlVG91cm5hbWVudFJlcXVlc3QSFQoNdG91cm5hbWVudF9pZBgBIAEoCRITCgtvd25lcl90b2tlbhgCIAEoCSIaChhEZWxldGVUb3VybmFtZW50UmVzcG9uc2UyiwYKEVRvdXJuYW1lbnRTZXJ2aWNlEl8KEENyZWF0ZVRvdXJuYW1lbnQSJC5jcm91cGllci52MS5DcmVhdGVUb3VybmFtZW50UmVxdWVzdBolLmNyb3VwaWVyLnYxLkNyZWF0ZVRvdXJuYW1lbnRSZXNwb25zZRJWCg1HZXRUb3VybmFtZW50EiEuY3JvdXBpZXIudjEuR2V0VG91cm5hbWVudFJlcXVlc3QaIi5jcm91cGllci52MS5HZXRUb3VybmFtZW50UmVzcG9uc2USXAoPTGlzdFRvdXJuYW1lbnRzEiMuY3JvdXBpZXIudjEuTGlzdFRvdXJuYW1lbnRzUmVxdWVzdBokLmNyb3VwaWVyLnYxLkxpc3RUb3VybmFtZW50c1Jlc3BvbnNlEl4KD1dhdGNoVG91cm5hbWVudBIjLmNyb3VwaWVyLnYxLldhdGNoVG91cm5hbWVudFJlcXVlc3QaJC5jcm91cGllci52MS5XYXRjaFRvdXJuYW1lbnRSZXNwb25zZTABEl8KEENhbmNlbFRvdXJuYW1lbnQSJC5jcm91cGllci52MS5DYW5jZWxUb3VybmFtZW50UmVxdWVzdBolLmNyb3VwaWVyLnYxLkNhbmNlbFRvdXJuYW1lbnRSZXNwb25zZRJiChFHZXRUb3VybmFtZW50R2FtZRIlLmNyb3VwaWVyLnYxLkdldFRvdXJuYW1lbnRHYW1lUmVxdWVzdBomLmNyb3VwaWVyLnYxLkdldFRvdXJuYW1lbnRHYW1lUmVzcG9uc2USWQoOTGlzdEhlYWRUb0hlYWQSIi5jcm91cGllci52MS5MaXN0SGVhZFRvSGVhZFJlcXVlc3QaIy5jcm91cGllci52MS5MaXN0SGVhZFRvSGVhZFJlc3BvbnNlEl8KEERlbGV0ZVRvdXJuYW1lbnQSJC5jcm91cGllci52MS5EZWxldGVUb3VybmFtZW50UmVxdWVzdBolLmNyb3VwaWVyLnYxLkRlbGV0ZVRvdXJuYW1lbnRSZXNwb25zZUJNCgtjcm91cGllci52MUIbVG91cm5hbWVudFNlcnZpY2VPdXRlckNsYXNzWhNjcm91cGllci9jcm91cGllcnYxqgILQ3JvdXBpZXIuVjFiBnByb3RvMw",[So]);var Rd=Z(Ad,5);var kd=at(Ad,0);var[Id,Qh,Vd,xd,Cd,Gd]=[1,2,3,1,2,1];function te(e){return _i(Ei(e,"ErrorInfo"),Id)}function _o(e){let n=Ai(Ei(e,"ErrorInfo"),Vd).map(i=>[_i(i,xd),_i(i,Cd)]),{cause:o="other",...r}=Object.fromEntries(n),a=G.from(e).rawMessage;return o==="other"&&(r.detail=a),L(dd,{code:o,parameters:r,text:a})}function Nd(e){let[t=new Uint8Array]=Ai(Ei(e,"RetryInfo"),Gd),{seconds:n,nanos:o}=Oe(Ba,t);return Number(n)*1e3+o/1e6}function Hr({code:e,reason:t,message:n,cause:o,retryDelay:r}){let a=(u,d)=>u.tag(d,z.LengthDelimited),i=new Rt;a(i,Id).string(t),a(i,Qh).string("croupier");for(let[u,d]of Object.entries({...o?.parameters,cause:o?.code??"other"}))a(a(a(i,Vd).fork(),xd).string(u),Cd).string(d).join();let c=new G(n,e);if(c.details=[{type:"google.rpc.ErrorInfo",value:i.finish()}],r){let u=a(new Rt,Gd).bytes(Fe(Ba,r));c.details.push({type:"google.rpc.RetryInfo",value:u.finish()})}return c}function Ei(e,t){for(let n of G.from(e).details)if("type"in n&&n.type===`google.rpc.${t}`)return n.value;return new Uint8Array}function _i(e,t){return new TextDecoder().decode(Ai(e,t)[0])}function Ai(e,t){let n=[];for(let o=new kt(e);o.pos<o.len;){let[r,a]=o.tag();r===t&&a===z.LengthDelimited?n.push(o.bytes()):o.skip(a)}return n}var jh=[I.Unknown,I.Internal,I.DataLoss,I.Canceled,I.Aborted];function Eo(e){let{code:t,rawMessage:n}=G.from(e),o=te(e);return t===I.Unavailable||t===I.DeadlineExceeded?!0:o?o==="RATE_LIMITED":jh.includes(t)||n.startsWith("protocol error")}var zh=15e3,qh=3e3,eb=500,tb=2e3,nb=e=>new Promise(t=>setTimeout(t,e)),Qr=class{constructor(t,n,o=qh){this.retryMs=t;this.onConnection=n;this.firstContactMs=o}retryMs;onConnection;firstContactMs;hasAnswered=!1;isConnected=!0;recoveries=0;async*run(t,n){let o;for(;!n?.aborted;){let{recoveries:r}=this;try{for await(let a of t())[o,this.hasAnswered]=[void 0,!0],this.noteConnection(!0),yield a;return}catch(a){if(n?.aborted)return;r===this.recoveries&&this.noteConnection(!Eo(a)||te(a)==="RATE_LIMITED");let i=performance.now();o??=i,await nb(this.pauseAfter(a,i-o))}}}pauseAfter(t,n){let[o,r]=[te(t),Nd(t)];this.hasAnswered||=o!=="";let a=this.hasAnswered?this.retryMs:Math.min(this.retryMs,this.firstContactMs);if(!(Eo(t)||o==="HISTORY_LOST")||n+r>=a)throw t;let u=o==="RATE_LIMITED"||o==="OVERLOADED"?tb:eb,d=Math.min(100+n/2,u)*(.5+Math.random()/2);return Math.max(d,Math.ceil(r)+1)}noteConnection(t){t!==this.isConnected&&(this.isConnected=t,this.recoveries+=Number(t),this.onConnection?.(t))}};function Md(e,t,n){let o=r=>{let a=new Headers(r);return n&&a.set("authorization",`Bearer ${n}`),a};return{async unary(r,a,i,c,u,d){let m={...L(r.input,u)};"requestId"in m&&(m.requestId||=rb());let[f,g]=[o(c),i??zh];async function*p(){try{yield await e.unary(r,a,g,f,m,d)}catch(h){throw ob(r.input,m),h}}for await(let h of t.run(p,a))return h;throw G.from(a?.reason,I.Canceled)},stream:(r,a,i,c,u,d)=>e.stream(r,a,i,o(c),u,d)}}function ob(e,t){try{Fe(e,t)}catch(n){let{rawMessage:o}=G.from(n);throw new G(`not a valid ${e.name}: ${o}`,I.InvalidArgument)}}function rb(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var sb=6e3,Bd={decision:-1,sequence:-1,at:0},ab=["OUT_OF_TURN","STALE_DECISION"],Bt=class{constructor(t,n,o,r){this.client=t;this.sessionId=n;this.number=o;this.token=r}client;sessionId;number;token;turn;reached=Bd;hasLostSteps=!1;async play(t,n=this.turn?.view.decision){let{sessionId:o,token:r}=this,a={sessionId:o,token:r,decision:n,form:Zd(t)},i=this.turn?.view.decision===n?this.turn:void 0,c;try{({update:c}=await this.client.sessions.makeMove(a))}catch(m){if(!i||!await this.wasOvertaken(m,i))throw m;({update:c}=await this.client.sessions.getView({sessionId:o,token:r}));let f=c?.view?.toMove.includes(this.number)??!1;this.hasLostSteps=(c?.view?.decision??0)<i.view.decision+Number(f)}this.turn===i&&(this.turn=void 0);let[u,d]=[c?.view?.decision??-1,c?.sequence??-1];return this.reached={decision:u,sequence:d,at:performance.now()},c}async wasOvertaken(t,n){let o=te(t);if(o!=="ILLEGAL_MOVE")return ab.includes(o)||_o(t).code==="not_started";let{sessionId:r,token:a}=this,{legalMoves:i}=await this.client.sessions.listLegalMoves({sessionId:r,token:a});return Td(i)!==Td(n.legalMoves)}check(t){let{sessionId:n,token:o}=this;return this.client.sessions.checkMove({sessionId:n,token:o,form:Zd(t)})}async propose(t){let{sessionId:n,token:o}=this;return(await this.client.sessions.propose({sessionId:n,token:o,proposal:t})).session}async answer({number:t},n=!0){let{sessionId:o,token:r}=this;return(await this.client.sessions.answerOffer({sessionId:o,token:r,number:t,agree:n})).session}watch(t={}){return this.client.watch(this.sessionId,{...t,token:this.token})}async*turns(t){let n=-1,o={decision:-1,sequence:-1},r=()=>{[n,this.reached,this.hasLostSteps]=[-1,Bd,!1]},a={signal:t,onRestart:r,isStale:()=>(o.decision<this.reached.decision||o.sequence<this.reached.sequence)&&performance.now()-this.reached.at>sb};e:for(;;){for await(let{view:i,legalMoves:c,sequence:u}of this.watch(a)){o={decision:i?.decision??-1,sequence:u};let d=o.decision>n&&o.decision>=this.reached.decision;if(i&&d&&c.length>0&&!i.conceded.includes(this.number)&&(n=i.decision,this.turn={view:i,legalMoves:[...c]},this.hasLostSteps=!1,yield{view:i,legalMoves:c}),this.hasLostSteps){r();continue e}}t?.aborted||(this.turn=void 0);return}}},Td=e=>e.map(({text:t})=>t).join(";");function Zd(e){if(typeof e=="string")return{case:"text",value:e};if(typeof e=="number")return{case:"actionId",value:e};if(!e)throw new TypeError(`give a move, not ${String(e)}; is it the seat's turn?`);return"text"in e?{case:"text",value:e.text}:{case:"move",value:e}}var ib=3e3,lb=4e3,Ld=4e3,cb=!!globalThis.process?.versions?.node,Ao=class e{constructor(t){this.socket=t;t.binaryType="arraybuffer",t.onmessage=({data:n})=>{try{this.receive(Oe(wd,new Uint8Array(n)))}catch(o){this.close(G.from(o,I.Unavailable))}},t.onclose=n=>this.close(Ri(n)),this.expectHeartbeat(),this.closeIfUnused()}socket;isOpen=!0;moves=new Map;follows=new Map;moveCount=0n;followCount=0n;heartbeatAt=performance.now();silence;static async open(t){try{let n=cb?await ub():WebSocket,o=new n(t);return await new Promise(r=>{let a=setTimeout(()=>(r(void 0),o.close()),ib);o.onerror=()=>(clearTimeout(a),r(void 0)),o.onopen=()=>(clearTimeout(a),r(new e(o)))})}catch{return}}async move(t,n,o){n?.throwIfAborted(),this.send({moves:[t]});let r=this.moveCount++,a=d=>this.moves.get(r)?.reject(d),i=()=>a(G.from(n?.reason,I.Canceled)),u=o?setTimeout(()=>a(new G("the move timed out",I.DeadlineExceeded)),o):void 0;n?.addEventListener("abort",i);try{return await new Promise((d,m)=>this.moves.set(r,{resolve:d,reject:m}))}finally{clearTimeout(u),n?.removeEventListener("abort",i),this.moves.delete(r),this.closeIfUnused()}}async*follow(t,n){n?.throwIfAborted();let{sessionId:o,token:r,afterSequence:a,withObservation:i,stamps:c,untilRematch:u}=t,[d,m]=[this.followCount++,{responses:[]}];this.send({follows:[{id:d,sessionId:o,token:r,afterSequence:a,withObservation:i,stamps:c,untilRematch:u}]}),this.follows.set(d,m);let f=()=>{this.follows.has(d)&&this.send({unfollows:[d]}),this.end(d,G.from(n?.reason,I.Canceled)),m.responses=[]};n?.addEventListener("abort",f);try{for(;;){let g=m.responses.shift();if(g)yield g;else{if(m.end)throw m.end;if(m.end===null)return;await new Promise(p=>m.wake=p)}}}finally{n?.removeEventListener("abort",f),f()}}send(t){if(!this.isOpen)throw Ri({code:0,reason:""});this.socket.send(Fe(vi,L(vi,t)))}receive({results:t,updates:n,ends:o}){this.expectHeartbeat();for(let{number:r,outcome:a}of t){let i=this.moves.get(r);a.case==="refusal"?i?.reject(Hr(a.value)):i?.resolve(L(Sd,{update:a.value}))}for(let{followId:r,update:a,stamp:i}of n)Wd(this.follows.get(r),L(wi,{update:a,stamp:i}));for(let{followId:r,refusal:a}of o)this.end(r,a?Hr(a):null);if(!(performance.now()-this.heartbeatAt<lb)){this.heartbeatAt=performance.now();for(let r of this.follows.values())r.responses.length===0&&Wd(r,L(wi))}}end(t,n){let o=this.follows.get(t);o&&(this.follows.delete(t),o.end=n,o.wake?.(),this.closeIfUnused())}expectHeartbeat(){clearTimeout(this.silence);let t=()=>this.close(new G("the server went silent",I.Unavailable));this.silence=setTimeout(t,16e3)}closeIfUnused(){let t=()=>this.isOpen&&this.follows.size+this.moves.size===0;t()&&setTimeout(()=>t()&&this.close(Ri({code:0,reason:""})),0)}close(t){if(this.isOpen){this.isOpen=!1,clearTimeout(this.silence),this.socket.onmessage=null,this.socket.close(),this.socket.terminate?.();for(let n of this.moves.values())n.reject(t);for(let n of this.follows.keys())this.end(n,t)}}};async function ub(){return(await import("ws")).default}function Wd(e,t){e?.responses.push(t),e?.wake?.()}function Ri({code:e,reason:t}){let[,n,o]=/^([A-Z_]+): (.*)$/s.exec(t)??[];return!n||!(e-Ld in I)?new G("the WebSocket was closed",I.Unavailable):Hr(L(gd,{code:e-Ld,reason:n,message:o}))}var db=6e4,mb=15e3,Fd=65536,pb="was refused, so each watch takes a connection. Over HTTP/1.1, six watches in one browser hold up all other calls. A proxy must pass on the headers Upgrade and Host.";function Yd(e,t){let n,o,r=-1/0;async function a(u){let d=t.replace(/\/?$/,"/ws"),m=new URL(d,globalThis.location?.href).href.replace(/^http/,"ws");if((n=await Ao.open(m))||(await xt(Pr,e).getServerInfo({},{headers:u,timeoutMs:mb}).catch(f=>{if(Eo(f))throw f}),n=await Ao.open(m)))return n;r<0&&"document"in globalThis&&console.warn(`${m} ${pb}`),r=performance.now()}async function i(u){if(n?.isOpen)return n;if(!(performance.now()-r<db))return o??=a(u).finally(()=>o=void 0)}let c=()=>({header:new Headers,trailer:new Headers});return{async unary(u,d,m,f,g,p){if(Xd(u,wo.method.makeMove)&&n?.isOpen&&$d(f)){let h=L(yi,g);if(Fe(yi,h).length<Fd&&h.decision!==void 0){let y=await n.move(h,d,m);return{stream:!1,service:u.parent,method:u,message:y,...c()}}}return e.unary(u,d,m,f,g,p)},async stream(u,d,m,f,g,p){if(!Xd(u,wo.method.watchSession)||m||!$d(f))return e.stream(u,d,m,f,g,p);async function*h(){for await(let y of g){let w=L(Si,y),S=Fe(Si,w).length<Fd?await gb(i(f),d):void 0;S?yield*S.follow(w,d):yield*(await e.stream(u,d,0,f,fb(y),p)).message}}let b=h();return{stream:!0,service:u.parent,method:u,message:b,...c()}}}}var Xd=(e,t)=>e===t;function $d(e){let t=!1;return new Headers(e).forEach((n,o)=>t||=o!=="authorization"),!t}function gb(e,t){return new Promise((n,o)=>{let r=()=>o(G.from(t?.reason,I.Canceled));t?.addEventListener("abort",r),e.then(n,o).finally(()=>t?.removeEventListener("abort",r))})}async function*fb(e){yield await Promise.resolve(e)}async function*Ud(e,t,n,{token:o,after:r,untilRematch:a,signal:i,onConnection:c,onRestart:u,isStale:d}){let m=!0,f=[],g=()=>{[r,f]=[void 0,[]],u?.()},p=b=>{b!==m&&!i?.aborted&&c?.(b),m=b};async function*h(){let b={sessionId:n,token:o,afterSequence:r,stamps:f,untilRematch:a};try{yield*Yr(y=>e.watchSession(b,{signal:y}),i)}catch(y){throw p(!1),te(y)==="HISTORY_LOST"&&g(),y}}e:for(;;){for await(let{update:b,stamp:y}of t.run(h,i))if(p(!0),b)[r,f]=[b.sequence,[y]],yield b;else if(d?.()){g();continue e}return}}var hb=(e,t)=>fetch(e,{...t,redirect:"manual"}),Ro=class{games;ladders;sessions;sites;tournaments;retries;constructor(t,n={}){let{apiKey:o,retrySeconds:r=60,onConnection:a}=n,i=typeof t=="string"?Yd(mi({baseUrl:t,useBinaryFormat:!0,fetch:hb}),t):t;this.retries=new Qr(r*1e3,a);let c=Md(i,this.retries,o);this.games=xt(Pr,c),this.ladders=xt(vd,c),this.sessions=xt(wo,c),this.sites=xt(Ed,c),this.tournaments=xt(kd,c)}async join(t,n={}){let{seat:o,token:r}=await this.sessions.joinSession({sessionId:t,...n});return new Bt(this,t,o,r)}async resume(t,n){let{seat:o}=await this.sessions.getView({sessionId:t,token:n});if(o===void 0)throw new Error("resuming a seat takes its token");return new Bt(this,t,o,n)}feed(t={}){if(typeof t!="object")throw new TypeError("give the cursor as { after }");return cd(this.sites,this.retries,t)}watch(t,n={}){return Ud(this.sessions,this.retries,t,n)}};var ki="croupier:connection",Ii=!0,C=new Ro(new URL(".",location.href).href,{retrySeconds:3600,onConnection:e=>{Ii=e,dispatchEvent(new Event(ki))}});function jr(){let[e,t]=k(Ii);return F(()=>{let n=()=>t(Ii);return addEventListener(ki,n),n(),()=>removeEventListener(ki,n)},[]),e}async function Od(){let[e,{games:t}]=await Promise.all([C.games.getServerInfo({}),C.games.listGames({})]);return{info:e,games:t}}async function zr(e,t){try{return await e}catch(n){if(n instanceof G&&n.code===I.Unimplemented)return t;throw n}}var it=(e,t)=>e.games.find(({name:n})=>n===t),ie=(e,t)=>Je(`game-${t}`)??it(e,t)?.title??t;async function bt(e,t,n={}){let o=JSON.stringify({format:1,game:e,players:t,options:n,seed:1}),{update:r,catalogue:a}=await C.games.replayRecord({record:o});return r?.view&&a&&{view:r.view,catalogue:a}}var bb=Symbol.for("pv"),yb=0;function s(e,t,n,o,r,a){t||(t={});var i,c,u=t;if("ref"in u&&typeof e!="function")for(c in u={},t)c=="ref"?i=t[c]:u[c]=t[c];var d={type:e,props:u,key:n,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:bb,__v:--yb,__i:-1,__u:0};return(r||a)&&(d.__source=r,d.__self=a),O.vnode&&O.vnode(d),d}var vb=l("cancel");function T({action:e,move:t,disabled:n,onClick:o,...r}){let a=Eu(`${e} ${t}`)&&!n;return s("button",{type:o?"button":"submit",class:`button ${r.class??""} ${n?"off":""}`,"data-action":e,"data-move":t,"aria-disabled":!a,onClick:i=>{if(a)return o?.();i.preventDefault(),n||Ja(i.currentTarget)},children:r.children})}function $e({action:e,label:t,question:n,onClick:o}){let[r,a]=k(!1),i=re(null);F(()=>i.current?.scrollIntoView({block:"nearest"}),[r]);let c=()=>{a(!1),o()};return s(N,{children:[s(T,{action:e,onClick:()=>a(!r),children:r?vb:t}),r&&s("div",{ref:i,class:"question",children:[s("p",{role:"alert",children:n}),s(T,{action:`really-${e}`,class:"primary",onClick:c,children:l("yes")})]})]})}function H({label:e,children:t}){return s("label",{class:"field",children:[s("span",{children:e}),t]})}function zt({label:e,name:t,on:n}){return s("label",{class:"check",children:[s("input",{type:"checkbox",name:t,defaultChecked:n})," ",e]})}function qt({newer:e,older:t}){return!e&&!t?null:s("div",{class:"actions",children:[s(T,{action:"newer",disabled:!e,onClick:()=>e?.(),children:l("newer")}),s(T,{action:"older",disabled:!t,onClick:()=>t?.(),children:l("older")})]})}function ko({name:e,label:t,link:n}){let o=re(null),[r,a]=k("");return s("div",{class:"inline",children:[s(H,{label:t,children:s("input",{ref:o,name:e,dir:"ltr",readOnly:!0,value:n})}),s("button",{type:"button",class:"button",onClick:()=>{o.current?.select(),navigator.clipboard?.writeText(n).then(()=>a(n),()=>a(""))},children:r===n?l("copied"):l("copy")})]})}function Vn(){let e=n=>new Intl.DisplayNames(n,{type:"language"}).of(n),t=n=>C.games.getServerInfo({}).finally(()=>Su(n));return s("label",{class:"button language",children:[s("svg",{class:"globe",viewBox:"0 0 20 20","aria-hidden":"true",children:s("path",{d:"M10 1a9 9 0 1 0 .01 0M1 10h18M10 1q-8 9 0 18 8-9 0-18"})}),s("select",{name:"language","aria-label":l("language-choice"),value:Ce,onChange:n=>{t(n.currentTarget.value)},children:Oa.map(n=>s("option",{value:n,lang:n,children:e(n)}))})]})}function qr({value:e,set:t}){return s(H,{label:l("player-name"),children:s("input",{name:"name",dir:"auto",maxLength:64,value:e,onInput:n=>t(n.currentTarget.value)})})}var Le=(e,t)=>Array.from({length:t-e+1},(n,o)=>e+o);function Qe({name:e,label:t,values:n,value:o,set:r}){return s(H,{label:t,children:s("select",{name:e,value:o,onChange:a=>r(Number(a.currentTarget.value)),children:n.map(a=>s("option",{value:a,children:V(a)},a))})})}function le(e,t){let[n,o]=k({});return F(()=>{let r=!0;return e().then(a=>r&&o({value:a}),a=>r&&o({error:a})),()=>{r=!1}},t),n}function lt(e,t,n,o=()=>!1){let[r,a]=k({});return F(()=>{let i=!0,c,u=async()=>{try{let d=await e();if(i&&a({value:d}),o(d))return}catch(d){i&&a(m=>({...m,error:d}))}i&&(c=setTimeout(u,t))};return u(),()=>{i=!1,clearTimeout(c)}},n),r}function en(e){let[t,n]=k([]),o=t.at(-1)??"",{value:r,error:a}=lt(async()=>({token:o,page:await e(o)}),5e3,[o]),i=r?.token===o&&r.page.nextPageToken;return{page:r?.page,error:a,newer:t.length?()=>n(t.slice(0,-1)):void 0,older:i?()=>n([...t,i]):void 0}}function Me(){let[e,t]=k({busy:!1}),n=re(void 0);return{...e,run:r=>{let a=n.current=r(),i=c=>n.current===a&&t({busy:!1,error:c});t({busy:!0}),a.then(()=>i(),i)},clear:()=>t({busy:e.busy})}}function Dd(e,t){let[n,o]=k(!1);return F(()=>{if(!e)return o(!1);let r=setTimeout(()=>o(!0),t);return()=>clearTimeout(r)},[e]),e&&n}function Jd(e){let[,t]=k(0);F(()=>{let n=setInterval(()=>t(o=>o+1),e);return()=>clearInterval(n)},[e])}var Io=l("brand");function de(...e){let t=[...e.filter(Boolean),Io].join(" · ");F(()=>{document.title=t},[t])}function tn(e){return s("div",{class:"scrolls",role:"region",tabIndex:0,"aria-label":e.label,children:s("table",{class:"figures","data-standings":!0,children:[s("thead",{children:s("tr",{children:e.columns.map(t=>s("th",{scope:"col",children:l(`column-${t}`)}))})}),s("tbody",{children:e.children})]})})}function xn(e){let t=Math.min(...e.map(o=>o.ratingLow)),n=Math.max(...e.map(o=>o.ratingHigh))-t||1;return o=>4+152*(o-t)/n}function Cn({rating:e,scale:t}){let n=o=>V(Math.round(o));return s(N,{children:[s("td",{children:s("bdi",{children:[n(e.rating)," ±",n((e.ratingHigh-e.ratingLow)/2)]})}),s("td",{children:s("svg",{class:"interval",viewBox:"0 0 160 12",role:"img","aria-label":`${n(e.ratingLow)} – ${n(e.ratingHigh)}`,children:[s("path",{d:`M${t(e.ratingLow)} 6H${t(e.ratingHigh)}`}),s("circle",{cx:t(e.rating),cy:"6",r:"3"})]})})]})}var Ke=e=>l("seats-name",{number:e+1});function Gn(e){let t=/^mcts:level=(\d+)$/.exec(e)?.[1];return t?l("bot-level",{level:Number(t)}):Je(`bot-kind-${e.split(":")[0]}`)}var es=e=>l("bot-name",{number:e+1});function nn(e){let t=n=>e.indexOf(n)!==e.lastIndexOf(n);return e.map((n,o)=>t(n)?l("seats-shared-name",{number:o+1,name:n}):n)}var Ie=({seats:e})=>nn(e.map(({seat:t,name:n,bot:o})=>o?es(t):n||Ke(t))),ts=(e,t)=>e.map(x).map((n,o)=>t(o)?l("log-stand-in",{who:n}):n),ns=e=>Je(`bot-fault-${e}`)??e,Tt=(e,t=e)=>Je(`option-${e}`)??t;var Vo="croupier.session.",Kd="croupier:kept";function me(e){return JSON.parse(localStorage.getItem(Vo+e)??"{}")}function pe(e,t){let n={since:Date.now(),...me(e),...t};n.seat||n.owner?localStorage.setItem(Vo+e,JSON.stringify(n)):localStorage.removeItem(Vo+e),dispatchEvent(new Event(Kd))}function Zt(e,t){me(e).seat===t&&pe(e,{seat:void 0})}function yt(e){let[,t]=k({});return F(()=>{let n=new AbortController;for(let o of["storage",Kd])addEventListener(o,()=>t({}),{signal:n.signal});return t({}),()=>n.abort()},[]),me(e)}function Nn(){return Object.keys(localStorage).filter(e=>e.startsWith(Vo)).map(e=>e.slice(Vo.length)).map(e=>({id:e,since:me(e).since??0})).sort((e,t)=>t.since-e.since).map(({id:e})=>e)}var xo=(e,t)=>({get:()=>e.getItem(`croupier.${t}`)??"",set:n=>e.setItem(`croupier.${t}`,n)}),on=xo(localStorage,"name"),os=xo(sessionStorage,"key"),rs=xo(sessionStorage,"record"),Co=xo(localStorage,"alerts");function ss(e,t){let n=xo(localStorage,e),o=()=>JSON.parse(n.get()||"null")??t,[r,a]=k(o);return F(()=>{let c=()=>a(o());return addEventListener("storage",c),()=>removeEventListener("storage",c)},[]),[r,c=>{n.set(JSON.stringify(c)),a(c)}]}var P=class extends Error{constructor(n,o=""){super(n);this.detail=o}detail};var Sb=1e6,wb=l("file-too-large"),_b=l("file-not-text");function as(e){let t=Me();return s(N,{children:[s("label",{class:"button file",children:[e.label,s("input",{class:"unseen",type:"file",accept:".json,application/json",onChange:({currentTarget:n})=>{let o=n.files?.[0];o&&t.run(()=>e.onFile(o)),n.value=""}})]}),s(X,{error:t.error})]})}async function is(e){if(e.size>Sb)throw new P(wb);let t=new Uint8Array(await e.arrayBuffer());try{return(await C.games.decodeFile({content:t})).text}catch(n){throw te(n)!=="BAD_REQUEST"?n:new P(_b,G.from(n).rawMessage)}}function Pd(e,t){let n=URL.createObjectURL(new Blob([t],{type:"application/json"}));Object.assign(document.createElement("a"),{href:n,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4)}var Hd="random",Vi=(e,t,n)=>e==="edition"?Te(t):n&&oe(n).choice(e,t,n);function Qd({option:e,players:t,catalogue:n}){let[o,r]=[Tt(e.name,e.description),`option.${e.name}`],a=c=>c.flatMap(u=>{let d=Vi(e.name,u,n);return d?[s("option",{value:u,children:d},u)]:[]}),{kind:i}=e;switch(i.case){case"flag":return s(zt,{label:o,name:r});case"number":{let{defaultValue:c}=i.value,u=c===void 0?l("form-as-the-rules-say"):V(c);return s(H,{label:o,children:s("input",{inputMode:"numeric",name:r,placeholder:u})})}case"choice":return s(H,{label:o,children:s("select",{name:r,children:a(i.value.names)})});case"list":return i.value.perSeat?s("fieldset",{class:"field",children:[s("legend",{children:o}),Array.from({length:t},(c,u)=>s("select",{name:r,"aria-label":Ke(u),children:a([...new Set([Hd,...i.value.names])])}))]}):s(H,{label:o,children:s("select",{name:r,children:[s("option",{value:"",children:l("form-no-module")}),a(i.value.names)]})});case"table":return s(H,{label:l("form-file",{label:o}),children:s("input",{type:"file",name:r,accept:".csv,.tsv,.txt,.json"})});default:return null}}function ls(e){let t=e.game?.options.find(({name:o})=>o==="edition")?.kind,n=t?.case==="choice"?t.value.names:[];return s(H,{label:Tt("edition"),children:s("select",{name:"edition",value:e.value??n[0],onChange:o=>e.set(o.currentTarget.value),children:n.map(o=>s("option",{value:o,children:Te(o)}))})})}async function jd(e,t){let n=new FormData(t),o={};for(let{name:r,kind:a}of e){let i=n.get(`option.${r}`);if(i instanceof File){i.name&&(o[r]=await is(i));continue}let c=n.getAll(`option.${r}`).map(d=>String(d).trim()),[u]=c;u&&(a.case==="flag"&&(o[r]=!0),a.case==="number"&&(o[r]=Eb(r,u,a.value)),a.case==="choice"&&u!==a.value.names[0]&&(o[r]=u),a.case==="list"&&c.some(d=>d!==Hd)&&(o[r]=c))}return o}function Eb(e,t,{min:n,max:o}){let[r,a]=[Mt(t),Tt(e)];if(r>=n&&r<=o)return r;throw new P(l("form-number-out-of-range",{label:a,min:n,max:o}))}var rn=["white","blue","green","red","black","gold","yellow","orange","purple","goldCards","time"],ne=e=>rn[e-1]??"gold";function Ye(e){return rn.flatMap(t=>e?.[t]?[[t,e[t]]]:[])}var sn=e=>Ye(e).reduce((t,[,n])=>t+n,0);function ct(e){return Object.fromEntries(e.map(t=>[t,e.filter(n=>n===t).length]))}var cs=(e,t)=>Array.from({length:e},(n,o)=>{let r=2*Math.PI*o/e;return[t(o)*Math.sin(r),-t(o)*Math.cos(r)]}),Ab={white:[[-6,-9],[6,-9],[11,-3],[0,11],[-11,-3]],blue:cs(12,()=>10.5),green:[[-5,-11],[5,-11],[7.5,-8.5],[7.5,8.5],[5,11],[-5,11],[-7.5,8.5],[-7.5,-8.5]],red:[[0,-11],[11,7],[9.5,9],[-9.5,9],[-11,7]],black:[[0,-11.5],[10.5,0],[0,11.5],[-10.5,0]],gold:cs(10,e=>e%2?6:11.5),yellow:cs(6,()=>11.5),orange:[[0,-11.5],[7,-1],[8,5],[4,11],[-4,11],[-8,5],[-7,-1]],purple:[[-9,-9],[9,-9],[9,9],[-9,9]],time:[[-9,-10.5],[9,-10.5],[2.5,0],[9,10.5],[-9,10.5],[-2.5,0]],goldCards:[[-8,-11],[8,-11],[8,11],[-8,11]],joker:cs(16,e=>e%2?8:11.5)},xi=([e,t])=>[e*.52,t*.52];function We({colour:e}){return Ee(()=>Rb(e),[e])}function Rb(e){let t=Ab[e];return s("svg",{class:`sp-gem sp-${e}`,viewBox:"-12 -12 24 24","aria-hidden":"true",children:[s("polygon",{class:"sp-stone",points:t.join(" ")}),t.map((n,o)=>{let r=t[(o+1)%t.length]??n,a=-(n[0]+r[0]+1.6*(n[1]+r[1]))/70,i=[n,r,xi(r),xi(n)].join(" ");return s("polygon",{points:i,fill:a>0?"#fff":"#000",opacity:Math.abs(a)})}),s("polygon",{points:t.map(xi).join(" "),fill:"#ffffff24",stroke:"#fff8","stroke-width":"0.5"})]})}function an(e,t){return e.components.cities.length?l("splendor-rule-city"):l(e.isMarvel?"splendor-rule-gauntlet":"splendor-rule-target",{target:t})}var Mn=e=>e?l(`splendor-power-${ae(Qt,e)}`):"",Lt=e=>e?l(`splendor-power-rule-${ae(Qt,e)}`):"",us=e=>l(`splendor-post-${ae(Dr,e)}`),Go=e=>l(`splendor-post-rule-${ae(Dr,e)}`);function ds({demand:e,needsANoble:t},n){let o=n.gemsInWords(e);return t?l("splendor-posts-with-noble",{bonuses:o}):o}var zd={blue:"space",red:"reality",gold:"shield"},Ve=class{components;colours;isMarvel;box;constructor(t){let n=t?.game;this.components=n?.case==="splendor"?n.value:L(ud),this.colours=this.components.colours.map(ne),this.isMarvel=this.components.colours.includes(9),this.box=this.isMarvel?"marvel":"base"}card(t){return this.components.cards.find(n=>n.id===t)}noble(t){return this.components.nobles.find(n=>n.id===t)}nameOf({name:t}){return this.isMarvel?ye(t):t}gemId(t){return this.isMarvel&&t in zd?zd[t]:t}gem(t){return l(`splendor-gem-${this.gemId(t)}`)}amount(t,n){return l(`splendor-amount-${this.gemId(t)}`,{count:n})}gemsInWords(t){return ee(Ye(t).map(([n,o])=>this.amount(n,o)))||l("splendor-nothing")}prestige(t){return l(this.isMarvel?"splendor-points":"splendor-prestige",{count:t})}get nobles(){return l("splendor-nobles",{box:this.box})}cityDemand({prestige:t,demand:n,anyOtherColour:o}){return ee([this.prestige(t),...Ye(n).map(([r,a])=>this.amount(r,a)),o&&l("splendor-cities-other",{count:o})])}cardName(t){let n=t?.level??0,o=t?.bonus?l("splendor-card",{gem:this.gem(ne(t.bonus)),level:n}):l(t?.orient?"splendor-orient-card":"splendor-card-of-level",{level:n});return t?.id?t.name?l("splendor-card-with-name",{kind:o,name:x(this.nameOf(t)),id:t.id}):l("splendor-card-with-id",{kind:o,id:t.id}):o}cardInWords(t){if(!t.id)return this.cardName(t);let n=t.power===7;return ee([this.cardName(t),this.prestige(t.points),l(n?"splendor-orient-costs-cards":"splendor-costs",{cost:this.gemsInWords(t.cost)}),Mn(t.power),t.avengersTags&&l("splendor-marvel-tags",{count:t.avengersTags})])}nobleKind(t){return l("splendor-noble",{box:this.box,demand:this.gemsInWords(t?.demand)})}nobleInWords(t){return ee([t.name&&x(this.nameOf(t)),this.nobleKind(t),this.prestige(t.points)])}},ln=Rl(new Ve),Y=()=>Tl(ln);function qd(e){let[t="",n]=e.split("?");return{parts:t.split("/").slice(1),query:new URLSearchParams(n)}}function Ae(e,t={}){let n=Object.entries(t).flatMap(([o,r])=>r===void 0?[]:[[o,String(r)]]);return`#/${e.join("/")}${n.length?`?${new URLSearchParams(n)}`:""}`}var ut=e=>Ae(["session",e]),ms=e=>history.replaceState(null,"",e),ps=e=>new URL(e,location.href).href;var Bn=[2,5];function gs(){return s(H,{label:l("form-name"),children:s("input",{name:"name",dir:"auto",maxLength:64,defaultValue:on.get()})})}function vt({server:e,error:t}){let n=re(e.info.needsCreateKey);return n.current||=te(t).startsWith("KEY_"),n.current?s(H,{label:l("form-key"),children:s("input",{name:"key",type:"password",defaultValue:os.get(),onInput:o=>os.set(o.currentTarget.value.trim())})}):null}function No(){let e=os.get().replace(/[^ -~]/g,"?");return e?{authorization:`Bearer ${e}`}:{}}var Tn=({levels:e,bots:t})=>e[2]??t[0]??"";function Zn({game:{levels:e,bots:t}}){let n=o=>{let r=Gn(o)??o;return o===e[0]?l("bot-easiest",{strength:r}):l(o===e.at(-1)?"bot-strongest":"bot-choice",{strength:r})};return s(N,{children:[...e,...t].map(o=>s("option",{value:o,children:n(o)}))})}async function Ln(e,{seat:t,name:n=on.get(),lessons:o}){let r=No(),a={...e,start:2},{session:i,ownerToken:c}=await C.sessions.createSession(a,{headers:r});if(!i)return;let u=i.id;pe(u,{owner:c,lessons:o});try{t!==void 0&&pe(u,{seat:(await C.join(u,{seat:t,name:n})).token})}catch(d){throw await C.sessions.deleteSession({sessionId:u,ownerToken:c}),pe(u,{owner:void 0}),d}location.hash=ut(u)}var fs=(e,t,n)=>Object.fromEntries([...Array(t).keys()].flatMap(o=>o===e?[]:[[o,n]]));var Wt=e=>e.move?.game.case==="splendor"?{...e.move.game.value.kind,legal:e}:void 0,em=e=>e.flatMap(t=>[t,...t.otherPayments]).flatMap(t=>Wt(t)??[]);function Ft(e){switch(e.case){case"buy":return`card ${e.value.card}`;case"stronghold":return`card ${e.value.toCard}`;case"reserveCard":case"evict":case"freeCard":case"discard":return`card ${e.value}`;case"reserveDeck":return`deck ${e.value}`;case"reserveOrientDeck":return`orient ${e.value}`;case"noble":case"reserveNoble":return`noble ${e.value}`;case"city":return`city ${e.value}`;case"returnToken":return`return ${ne(e.value)}`;case"colour":return`colour ${ne(e.value)}`;case"passTurn":return"pass"}}var Mo=(e,t)=>rn.every(n=>e[n]>=(ct(t)[n]??0)),Ci=(e,t)=>rn.every(n=>e[n]===(ct(t)[n]??0));function hs(e,t){let n=Wt(e),o=a=>t.cardName(t.card(a)),r={gain:e.gain,gold:t.amount("gold",e.gain)};switch(n?.case){case"take":return l("splendor-move-take",{tokens:t.gemsInWords(n.value)});case"buy":{let[a,{payment:i}]=[o(n.value.card),n.value];return Bo(n.value.card,t)?l("splendor-move-buy-with-cards",{what:a}):Ye(i).length?l("splendor-move-buy",{what:a,price:t.gemsInWords(i)}):l("splendor-move-buy-free",{what:a})}case"reserveCard":return l("splendor-move-reserve",{what:o(n.value),...r});case"reserveDeck":return l("splendor-move-reserve-deck",{level:n.value,...r});case"reserveOrientDeck":return l("splendor-move-reserve-orient-deck",{level:n.value,...r});case"returnToken":return l("splendor-move-return",{tokens:t.amount(ne(n.value),1)});case"noble":case"reserveNoble":{let a=t.noble(n.value),i=n.case==="noble"?"choose":"set-aside";return a?.name?l(`splendor-move-${i}-named`,{name:x(t.nameOf(a))}):l(`splendor-move-${i}`,{noble:t.nobleKind(a)})}case"city":{let a=t.components.cities.find(({id:i})=>i===n.value);return l("splendor-move-city",{demand:a?t.cityDemand(a):""})}case"stronghold":{let[a,i]=[o(n.value.fromCard),o(n.value.toCard)];return n.value.fromCard?l("splendor-move-move-stronghold",{from:a,to:i}):l("splendor-move-place-stronghold",{to:i})}case"evict":case"freeCard":case"discard":return l(`splendor-move-${n.case}`,{what:o(n.value)});case"colour":return l("splendor-move-colour",{gem:t.gem(ne(n.value))});default:return l("splendor-move-pass")}}var Bo=(e,t)=>t.card(e)?.power===7;var Gi=["M0 140V70H14V56H28V76H42V48H56V68H70V58H86V74H100V140Z","M0 140V96H18V84H32V104H48V78L56 62 64 78V100H78V88H100V140Z"];function Ni({count:e}){return e?s("span",{class:"sp-tags",role:"img","aria-label":l("splendor-marvel-tags",{count:e}),children:Array.from({length:e},()=>s("svg",{viewBox:"0 0 20 22",children:[s("path",{d:"M10 1 19 4V12Q18 18 10 21Q2 18 1 12V4Z",fill:"#1f1a12",stroke:"#fff"}),s("path",{d:"M11 4 5 12H9L8 18 15 9H11Z",fill:"#f0c75e"})]}))}):null}function tm({player:e,target:t}){let n=Y(),o=i=>!!(i==="time"?e.tokens:e.bonuses)?.[i],r=[...n.colours,"time"],a=ee(r.filter(o).map(i=>n.gem(i)))||l("splendor-nothing");return s("span",{class:"sp-extras",children:[s("span",{class:"sp-gauntlet",role:"img","aria-label":l("splendor-marvel-stones",{held:a}),children:r.map(i=>s("span",{class:o(i)?"":"empty",children:s(We,{colour:i})}))}),s("b",{dir:"ltr",children:[V(e.prestige),"/",V(t)]}),s(Ni,{count:Math.min(e.avengersTags,1)}),e.avengersTags>0&&V(e.avengersTags),e.avengersTile&&s("span",{class:"seat-tag bright",children:l("splendor-marvel-tile")})]})}function nm({power:e,bonus:t}){if(e===1)return["gold","gold"];let n=t?ne(t):"joker";return e===3?[n,n]:[n]}function om({card:e}){return e.power?s("span",{class:"sp-caption sp-power",children:Mn(e.power)}):null}function rm({player:e}){let t=Y();return s("span",{class:"sp-extras",children:[e.goldCards>0&&s("span",{class:"sp-count",children:[s(We,{colour:"goldCards"})," ",t.amount("goldCards",e.goldCards)]}),e.jokers.map(({colour:n})=>s("span",{class:"sp-count",children:[s(We,{colour:ne(n)})," ",l("splendor-orient-joker",{gem:t.gem(ne(n))})]}))]})}function St({gems:e,children:t}){return s("span",{class:"sp-counts",role:"img","aria-label":Y().gemsInWords(e),children:[Ye(e).map(([n,o])=>s("span",{class:"sp-count",children:[s(We,{colour:n}),V(o)]})),t]})}function cn({seat:e,names:t}){return s("bdi",{class:`sp-owner sp-seat-${e}`,children:t[e]})}function im({name:e}){let t=Y();return e?s("span",{class:"sp-caption sp-card-name",children:s("bdi",{children:t.nameOf({name:e})})}):null}function je({colour:e,count:t}){let n=Y();return Ee(()=>kb(e,n,t),[e,n,t])}function kb(e,t,n){let o=n===void 0?t.gem(e):t.amount(e,n);return s("span",{class:`sp-chip sp-${e} ${n===0?"empty":""}`,role:"img","aria-label":o,children:[s(We,{colour:e}),n!==void 0&&s("b",{children:V(n)})]})}var Ib=[["M0 78 18 52 30 66 56 38 78 64 88 54 100 68V140H0Z","M0 104 26 88 48 70 70 66 100 84V140H86V104H90V99H56V104H60V140H0ZM64 122H82L80 131H66Z"],["M0 100Q12 94 25 100T50 100T75 100T100 100V140H0ZM0 98 12 82 30 98Z","M34 94H94L84 108H44ZM62 40H64V94H62ZM66 46Q92 66 88 90H66ZM60 52Q42 70 40 90H60ZM64 40 76 43 64 46ZM0 116Q12 108 25 116T50 116T75 116T100 116V140H0Z"],["M0 84H10V70H22V80H34V66L40 58 46 66V80H100V140H0Z","M0 112H22V58L26 46 30 58V90H40V78Q30 60 56 48V40H58V48Q84 60 74 78V90H84V58L88 46 92 58V112H100V140H66V110Q57 94 48 110V140H0Z"]];function ve({card:e,fresh:t}){let n=Y();return Ee(()=>Vb(e,n,t),[e.id,e.level,e.orient,t])}function Vb(e,t,n){let o=t.cardInWords(e);if(!e.id)return s(Xt,{level:e.level,orient:e.orient,label:o});let r=nm(e),[a,i]=t.isMarvel?Gi:Ib[e.level-1]??[];return s("span",{class:`sp-card sp-${r[0]} ${e.orient?"sp-orient":""} ${n?"fresh":""}`,role:"img","aria-label":o,children:[s("svg",{class:"sp-art",viewBox:"0 0 100 140",preserveAspectRatio:"xMidYMid slice",children:[s("circle",{cx:14+e.id*29%70,cy:"52",r:"9",fill:"#fff9"}),s("path",{d:a,opacity:"0.35"}),s("path",{d:i,opacity:"0.8"})]}),s("span",{class:"sp-head",children:[s("b",{children:e.points?V(e.points):""}),s("span",{class:"sp-stones",children:r.map(c=>s(We,{colour:c}))})]}),s(im,{name:e.name}),s(om,{card:e}),s("span",{class:"sp-foot",children:[s(St,{gems:e.cost}),s(Ni,{count:e.avengersTags})]}),s("span",{class:"sp-id",children:["#",V(e.id)]})]})}function Xt({level:e,orient:t,label:n,count:o}){return s("span",{class:`sp-card sp-back sp-level-${e} ${t?"sp-orient":""}`,role:"img","aria-label":n,children:[s("span",{children:"◆".repeat(e)}),o!==void 0&&s("b",{children:V(o)})]})}var sm=["#7b2440","#27498a","#1f6650","#5d3585","#8a4a17"],am=["M19 24 17 10 24 16 30 7 36 16 43 10 41 24Z","M16 25Q12 9 30 9T44 25Q30 19 16 25ZM29 10Q30 0 38 2Q33 5 32 10Z","M12 24Q16 12 34 13T46 22Q30 27 12 24Z"];function xb({noble:e}){return s("svg",{class:"sp-art",viewBox:"0 0 60 70",children:[s("path",{d:"M4 70Q6 46 30 45T56 70Z",fill:sm[e.id%sm.length]}),s("path",{d:"M18 24Q14 42 21 45H39Q46 42 42 24Z",fill:"#3b2616"}),s("path",{d:"M18 47 30 58 42 47 30 42Z",fill:"#fff6e0"}),s("ellipse",{cx:"30",cy:"31",rx:"10",ry:"13",fill:e.id%2?"#e3b48a":"#b98255"}),s("path",{d:"M24 30h3m6 0h3m-9 7q3 2 6 0",fill:"none",stroke:"#3b2616"}),s("path",{d:am[e.id%am.length],fill:"#dba92c",stroke:"#6b4a0c"})]})}function ze({noble:e}){let t=Y();return Ee(()=>Cb(e,t),[e.id,t])}function Cb(e,t){return s("span",{class:"sp-noble",role:"img","aria-label":t.nobleInWords(e),children:[t.isMarvel?s("svg",{class:"sp-art",viewBox:"0 40 100 100",children:Gi.map(n=>s("path",{d:n,opacity:"0.55"}))}):s(xb,{noble:e}),s("b",{children:V(e.points)}),s(im,{name:e.name}),s(St,{gems:e.demand})]})}var bs="splendor",To=[3,2,1],Mi=4,Bi=(e,t)=>({players:e,toMove:0,market:To.map(()=>Array(Mi).fill(null)),nobles:Array(t+1).fill(null),seats:Array.from({length:t},()=>({name:"",prestige:0,tokens:{},bonuses:{},reserved:[]}))}),cm=(e,t)=>({...e,toMove:Math.min(e.toMove,e.players-1),nobles:e.nobles.slice(0,t),seats:e.seats.slice(0,e.players)}),Gb={white:"W",blue:"U",green:"G",red:"R",black:"K",gold:"Y"},lm=e=>Object.entries(Gb).map(([t,n])=>n.repeat(e[t]??0)).join("");function um({edition:e,toMove:t,market:n,nobles:o,seats:r}){return JSON.stringify({game:bs,options:{edition:e},to_move:t,market:n,nobles:o.map(a=>a?.id??null),seats:r.map(({tokens:a,bonuses:i,prestige:c,reserved:u},d)=>({tokens:lm(a),bonuses:lm(i),prestige:c,reserved:u,nobles:o.flatMap(m=>m?.owner===d?[m.id]:[])}))})}var Nb="mcts:iterations=20000",Mb=3,Bb=.01;function Tb({market:e,nobles:t,seats:n,toMove:o},r){if(e.flat().includes(null))return l("adviser-market-missing");if(t.includes(null))return l("adviser-nobles-missing");if(n[o]?.reserved.some(a=>typeof a!="number"))return l("adviser-own-unseen",{who:x(r[o])})}function dm(e){let{server:t,table:n,context:o}=e,r=Y(),a=Me(),i=um(n),[c,u]=k(),d=re(null);F(a.clear,[i]),F(()=>{c&&d.current?.scrollIntoView({block:"nearest"})},[c]);let m=async()=>{let p=Tb(n,o.names);if(p)throw new P(p);let h={position:i,bot:Nb,seed:0n},{candidates:b}=await C.games.analysePosition(h,{headers:No()});u({position:i,candidates:b})},f=c?.position===i?c.candidates:[],g=f.filter(({visits:p})=>p>=Bb*(f[0]?.visits??0)).slice(0,Mb);return s("section",{ref:d,class:"panel stack","data-advice":!0,children:[s(vt,{server:t,error:a.error}),s(X,{error:a.error,setting:o}),s(T,{action:"advise",class:"primary",disabled:a.busy,onClick:()=>a.run(m),children:a.busy?l("thinking"):l("adviser-ask",{who:x(o.names[n.toMove])})}),s("ol",{class:"rows","aria-live":"polite",children:g.map(({move:p,value:h,reason:b})=>{let y=p&&Wt(p),[w,_]=(y&&Ft(y))?.split(" ")??[],S=w==="card"&&r.card(Number(_));return p&&s("li",{class:"sp-candidate","data-candidate":p.text,children:[S&&s(ve,{card:S}),y?.case==="take"&&s(St,{gems:y.value}),s("div",{children:[s("b",{children:hs(p,r)}),s("p",{children:l("adviser-chance",{chance:ht(h)})}),s("p",{class:"muted",children:qe(b,o)})]})]})})})]})}function mm(e){let t=re(null);return _t(()=>t.current?.showModal(),[]),s("dialog",{ref:t,"aria-label":e.title,onClose:e.close,children:[s("div",{class:"dialog-head",children:[s("h2",{children:e.title}),s("button",{class:"button","data-action":"close",onClick:()=>t.current?.close(),children:l("close")})]}),s("div",{class:"dialog-body stack",children:e.children})]})}function Ti({title:e,level:t,used:n,pick:o,close:r}){let a=Y(),[i,c]=k(1),[u,d]=k(a.colours[0]),m=t??i,f=a.components.cards.filter(g=>g.level===m&&ne(g.bonus)===u&&!n.includes(g.id)).sort((g,p)=>g.points-p.points||sn(g.cost)-sn(p.cost));return s(mm,{title:e,close:r,children:[!t&&s("div",{class:"actions",children:To.toReversed().map(g=>s("button",{class:"button","data-level":g,"aria-pressed":g===m,onClick:()=>c(g),children:l("adviser-level",{level:g})}))}),s("div",{class:"actions",role:"group","aria-label":l("adviser-bonus-colour"),children:a.colours.map(g=>s("button",{class:"button","data-colour":g,"aria-label":Vt(a.gem(g)),"aria-pressed":g===u,onClick:()=>d(g),children:s(We,{colour:g})}))}),s("div",{class:"sp-faces",children:f.map(g=>s("button",{class:"piece","data-card":g.id,onClick:()=>o(g.id),children:s(ve,{card:g})},g.id))}),s("div",{class:"actions",children:[s("button",{class:"button","data-action":"no-face",onClick:()=>o(t?"empty":{deck:m}),children:t?l("adviser-deck-empty"):l("adviser-unseen",{level:m})}),s("button",{class:"button","data-action":"remove",onClick:()=>o(null),children:l("adviser-remove")})]})]})}function pm({title:e,used:t,pick:n,close:o}){let{nobles:r}=Y().components;return s(mm,{title:e,close:o,children:s("div",{class:"sp-faces",children:r.filter(({id:a})=>!t.includes(a)).map(a=>s("button",{class:"piece","data-noble":a.id,onClick:()=>n(a.id),children:s(ze,{noble:a})},a.id))})})}var[Zb,Lb,Wb,Fb]=[7,12,25,3],gm=({seats:e,players:t})=>e.slice(0,t).flatMap(({reserved:n})=>n);function fm(e){let{name:t,card:n,label:o,open:r}=e,a=Y(),i=typeof n=="number"&&a.card(n),c=typeof n=="object"&&n?.deck;return s("button",{class:"piece","data-slot":t,onClick:r,children:i?s(ve,{card:i}):c?s(Xt,{level:c,orient:!1,label:l("adviser-unseen",{level:c})}):s("span",{class:"sp-slot",role:"img","aria-label":n?l("adviser-deck-empty"):o,children:n?"–":"+"})})}function hm({table:e,change:t}){let[n,o]=k(),r=(i,c)=>l("adviser-place",{level:i,place:c+1}),a=i=>{if(!n)return;let c=e.market[n.level-1]?.with(n.place,i)??[];t({market:e.market.with(n.level-1,c)});let u=i?c.indexOf(null):-1;o(u<0?void 0:{...n,place:u})};return s("section",{class:"panel stack",children:[s("h2",{children:l("adviser-market")}),To.map(i=>s("div",{class:"sp-entered",role:"group","aria-label":l("adviser-level",{level:i}),children:[s(Xt,{level:i,orient:!1,label:l("adviser-level",{level:i})}),Le(0,Mi-1).map(c=>s(fm,{name:`${i} ${c}`,card:e.market[i-1]?.[c],label:r(i,c),open:()=>o({level:i,place:c})}))]})),n&&s(Ti,{title:r(n.level,n.place),level:n.level,used:[...e.market.flat(),...gm(e)],pick:a,close:()=>o(void 0)})]})}function bm({table:e,names:t,change:n,count:o}){let r=Y(),[a,i]=k(),c=m=>l("adviser-noble",{place:m+1}),u=e.nobles.slice(0,o),d=m=>{if(a===void 0)return;let f=e.nobles.map(p=>p?.id===m?null:p).with(a,{...u[a],id:m});n({nobles:f});let g=f.slice(0,o).indexOf(null);i(g<0?void 0:g)};return s("section",{class:"panel stack",children:[s("h2",{children:r.nobles}),s("p",{class:"muted small",children:l("adviser-nobles-help")}),s("div",{class:"sp-faces",children:u.map((m,f)=>{let g=m&&r.noble(m.id);return s("div",{class:"field",children:[s("button",{class:"piece","data-slot":`noble ${f}`,onClick:()=>i(f),children:g?s(ze,{noble:g}):s("span",{class:"sp-slot",role:"img","aria-label":c(f),children:"+"})}),g&&s("select",{name:`owner ${f}`,"aria-label":l("adviser-noble-owner",{place:f+1}),value:(m.owner??1/0)<t.length?m.owner:"",onChange:({currentTarget:{value:p}})=>n({nobles:e.nobles.with(f,{id:g.id,owner:p?Number(p):void 0})}),children:[s("option",{value:"",children:l("adviser-nobody")}),t.map((p,h)=>s("option",{value:h,children:p}))]})]})})}),a!==void 0&&s(pm,{title:c(a),used:u.toSpliced(a,1).map(m=>m?.id),pick:d,close:()=>i(void 0)})]})}function ym({table:e,names:t,change:n,seat:o}){let r=Y(),[a,i]=k(),c=e.seats[o];if(!c)return null;let u=g=>n({seats:e.seats.with(o,{...c,...g})}),d=(g,p,h)=>s("fieldset",{class:"field",children:[s("legend",{children:l(`adviser-${g}`)}),s("div",{class:"sp-gem-fields",children:p.map(b=>s(Qe,{name:`${g} ${b}`,label:s(N,{children:[s(We,{colour:b}),s("span",{class:"unseen",children:Vt(r.gem(b))})]}),values:Le(0,h),value:c[g][b]??0,set:y=>u({[g]:{...c[g],[b]:y}})}))})]}),m=l("adviser-reserved-card",{who:x(t[o])}),f=g=>{let p=c.reserved.toSpliced(a??0,1,...g?[g]:[]),h=e.market.map(b=>b.map(y=>y===g?null:y));n({market:h,seats:e.seats.with(o,{...c,reserved:p})}),i(void 0)};return s("section",{class:"panel stack","data-seat":o,children:[s("h2",{children:s("bdi",{children:t[o]})}),s("div",{class:"fields",children:[s(qr,{value:c.name,set:g=>u({name:g})}),s(Qe,{name:"prestige",label:l("adviser-prestige"),values:Le(0,Wb),value:c.prestige,set:g=>u({prestige:g})})]}),d("bonuses",r.colours,Lb),d("tokens",[...r.colours,"gold"],Zb),s("fieldset",{class:"field",children:[s("legend",{children:l("splendor-reserved")}),s("div",{class:"sp-faces",children:Le(0,Math.min(c.reserved.length,Fb-1)).map(g=>s(fm,{name:`reserved ${g}`,card:c.reserved[g],label:m,open:()=>i(g)}))})]}),a!==void 0&&s(Ti,{title:m,used:gm(e),pick:f,close:()=>i(void 0)})]})}function vm({server:e}){let t=it(e,bs),{minPlayers:n=2,maxPlayers:o=4}=t??{},[r,a]=ss("advised",Bi(n,o)),{edition:i,players:c}=r;de(l("adviser-title"));let{value:u,error:d}=le(()=>bt(bs,c,i?{edition:i}:{}),[i,c]),m=Ee(()=>new Ve(u?.catalogue),[u]);if(u?.view.table.case!=="splendor")return s(ge,{error:d});let f=r.nobles.map(w=>w&&m.noble(w.id)?w:null),g={...r,nobles:f},p=cm(g,u.view.table.value.nobles.length),h=nn(p.seats.map(({name:w},_)=>w.trim()||Ke(_))),b=w=>a({...r,...w}),y={table:g,names:h,change:b};return s(ln.Provider,{value:m,children:s("div",{class:"narrow stack sp-adviser",children:[s("section",{class:"panel stack",children:[s("h1",{children:l("adviser-title")}),s("p",{children:l("adviser-intro")}),s("div",{class:"fields",children:[s(ls,{game:t,value:i,set:w=>b({edition:w})}),s(Qe,{name:"players",label:l("form-players"),values:Le(n,o),value:c,set:w=>b({players:w})})]})]}),s(hm,{...y}),s(bm,{...y,count:p.nobles.length}),h.map((w,_)=>s(ym,{...y,seat:_},_)),s(H,{label:l("adviser-to-move"),children:s("select",{name:"to-move",value:p.toMove,onChange:w=>b({toMove:Number(w.currentTarget.value)}),children:h.map((w,_)=>s("option",{value:_,children:w}))})}),s(dm,{server:e,table:p,context:{catalogue:u.catalogue,names:h}}),s("div",{class:"actions",children:s($e,{action:"clear",label:l("clear"),question:l("adviser-clear-question"),onClick:()=>a({...Bi(c,o),edition:i})})})]})})}var Xb=550,$b=60;function Sm(e,t){for(let n of t.map(o=>e.querySelector(o))){if(!n)continue;let{x:o,y:r,width:a,height:i}=n.getBoundingClientRect(),c={x:o+a/2,y:r+i/2};if(n.contains(document.elementFromPoint(c.x,c.y)))return c}}function wm(e){if(!e)return;let t=e.cloneNode(!0);return t.classList.remove("fresh"),Object.assign(t.style,{width:`${e.offsetWidth}px`,height:`${e.offsetHeight}px`}),t}function _m(e,t,n){let o=re(null),r=re(t),a=e.current,c=(a&&t>r.current&&!matchMedia("(prefers-reduced-motion: reduce)").matches?n():[]).map(u=>({...u,start:a&&Sm(a,u.from),copy:a&&wm(a.querySelector(u.piece))}));return _t(()=>{r.current=t,c.forEach(({piece:u,to:d,start:m,copy:f},g)=>{if(!a||!m)return;let[p,h]=[Sm(a,d),f??wm(a.querySelector(u))];if(!p||!h)return;let b=({x:w,y:_})=>`calc(${w}px - 50%) calc(${_}px - 50%)`;o.current?.append(h);let y=h.animate([{translate:b(m)},{opacity:1,offset:.8},{translate:b(p),scale:.6,opacity:0}],{duration:Xb,delay:g*$b,easing:"ease-in-out",fill:"both"});y.onfinish=()=>h.remove()})},[t]),o}function ys(e){let t=[e.view.seat,e.view.decision,e.hintsAsked].join(),[n,o]=k({moment:t});return[n.moment===t?n.picked:void 0,r=>o({moment:t,picked:r})]}var wt=e=>`[data-pick="${e}"]`;function vs({board:e,picked:t,asksForPiece:n,cancel:o,...r}){let a=re(null),i=f=>a.current?.querySelector(f),c=document.activeElement,u=a.current?.contains(c);_t(()=>{u&&!c?.isConnected&&a.current?.focus({preventScroll:!0})});let d=_m(a,e.view.moveCount,r.movements);_t(()=>{let f=t?["[aria-pressed=true]"]:B([n&&".piece.legal",".mentioned",".piece.hinted"]),g=new ResizeObserver(()=>f.forEach(h=>i(h)?.scrollIntoView({block:"nearest"}))),p=i(".tray");return p&&g.observe(p),()=>g.disconnect()},[t,n&&e.view.decision,e.hint?.move.text,e.hintsAsked]);let m=f=>{f.key==="Escape"&&(i("[aria-pressed=true]")?.focus(),o())};return s("div",{ref:a,class:`surface ${r.class}`,tabIndex:-1,onKeyDown:m,children:[r.children,s("div",{ref:d,class:"moving","aria-hidden":"true"})]})}function Zo({id:e,bright:t,hinted:n,pressed:o,pick:r,...a}){return s("button",{type:"button",class:B(["piece",a.class,n?"hinted":t&&"legal"]).join(" "),"data-pick":e,"aria-pressed":o,onClick:r,children:[a.children,n&&s(Ss,{})]})}function Ss(){return s("svg",{class:"hint-mark",viewBox:"0 0 20 22",role:"img","aria-label":l("table-hinted"),children:s("path",{d:"M6 1h8v9h5l-9 11-9-11h5Z"})})}var Zi=["reserveCard","reserveDeck","reserveOrientDeck","passTurn"];function Se({id:e,choosing:t,...n}){let{board:o,offers:r,picked:a,pick:i}=t,c=r.filter(m=>Ft(m)===e),{card:u,other:d=u}=o.hint?.cause?.parameters??{};return s(Zo,{id:e,class:e===`card ${d}`?"mentioned":n.class,bright:c.some(m=>!Zi.includes(m.case??"")),hinted:c.some(m=>m.legal.text===o.hint?.move.text),pressed:a.piece===e,pick:()=>i(a.piece===e?void 0:{piece:e}),children:n.children})}function Em({bank:e,choosing:t}){let{board:n,offers:o,picked:r,pick:a}=t,{colours:i}=Y(),c=r.tokens??[],u=o.filter(f=>f.case==="take"),d=u.find(f=>f.legal.text===n.hint?.move.text),m=f=>{let[g,p]=[[...c,f],`token ${f}`],h=u.some(y=>Mo(y.value,g)),b=()=>{h?a({tokens:g}):c.includes(f)?a({tokens:c.filter(y=>y!==f)}):a({tokens:c,piece:r.piece===p?void 0:p})};return s(Zo,{id:f,class:"round",bright:h,hinted:d!==void 0&&Mo(d.value,g),pressed:c.includes(f)||r.piece===p,pick:b,children:s(je,{colour:f,count:(e?.[f]??0)-(ct(c)[f]??0)})})};return s("div",{class:"sp-bank",role:"group","aria-label":l("splendor-bank"),children:[...i,"gold"].map(m)})}var Yb="M0 70V48H10V36L16 28 22 36V50H34V40H44V26Q38 16 52 9V2H54V9Q68 16 62 26V44H72V22L77 10 82 22V46H92V38H100V70Z";function Lo({city:e}){let t=Y().cityDemand(e);return s("span",{class:"sp-city",role:"img","aria-label":l("splendor-cities-city",{demand:t}),children:[s("svg",{class:"sp-art",viewBox:"0 0 100 70",preserveAspectRatio:"xMidYMax slice",children:s("path",{d:Yb})}),s("b",{children:V(e.prestige)}),s(St,{gems:e.demand,children:e.anyOtherColour>0&&s("span",{class:"sp-count",children:["= ",V(e.anyOtherColour)]})})]})}function Am({table:e,choosing:t}){return e.cities.length?s("div",{class:"sp-nobles sp-cities",role:"group","aria-label":l("splendor-cities-title"),children:e.cities.map(({city:n,owner:o})=>n&&s(Se,{id:`city ${n.id}`,choosing:t,children:[s(Lo,{city:n}),o!==void 0&&s(cn,{seat:o,names:t.board.names})]},n.id))}):null}function Wn(e){let{count:t,seat:n,names:o}=e;if(!t)return null;let r=l("splendor-strongholds-count",{count:t,who:x(o[n])});return s("span",{class:`sp-towers sp-seat-${n}`,role:"img","aria-label":r,children:Array.from({length:t},()=>s("svg",{viewBox:"0 0 20 24",children:s("path",{d:"M2 1h4v3h2V1h4v3h2V1h4v7l-2 2v9l3 4H1l3-4v-9L2 8Z"})}))})}function Wo({post:e,children:t}){return s("span",{class:"sp-post",children:[s("span",{children:[s(St,{gems:e.demand})," ",e.needsANoble&&l("splendor-posts-and-noble")]}),us(e.power),t]})}function Rm({table:e,choosing:t}){let{components:n}=Y();return n.posts.length?s("div",{class:"sp-posts",role:"group","aria-label":l("splendor-posts-title"),children:n.posts.map(o=>s(Se,{id:`post ${o.power}`,choosing:t,children:s(Wo,{post:o,children:e.players.map((r,a)=>r.posts.includes(o.power)&&s(cn,{seat:a,names:t.board.names}))})}))}):null}var Im=e=>[`[data-seat="${e}"]`,`[data-score="${e}"]`];function km(e,t,n){return Ye(e).map(([o])=>{let[r,a]=[[wt(o)],[wt(`held ${t} ${o}`),...Im(t)]],[i,c]=n?[r,a]:[a,r];return{piece:`${wt(o)} .sp-chip`,from:i,to:c}})}var Li=(e,t)=>({piece:`${wt(e)} > span`,from:[wt(e)],to:Im(t)});function Vm(e){if(e.kind.case!=="splendor")return[];let{kind:t}=e.kind.value;switch(t.case){case"took":case"returned":return km(t.value.tokens,t.value.seat,t.case==="took");case"bought":{let{card:n,payment:o,seat:r}=t.value;return[...km(o,r,!1),Li(`card ${n?.id}`,r)]}case"reserved":{let{card:n,place:o,seat:r}=t.value,a=`${n?.orient?"orient":"deck"} ${n?.level}`;return[Li(o===void 0?a:`card ${n?.id}`,r)]}case"visited":return[Li(`noble ${t.value.noble?.id}`,t.value.seat)];default:return[]}}function Wi({table:e,seat:t,choosing:n}){let o=Y(),{colours:r,isMarvel:a}=o,i=e.players[t];if(!i)return null;let{view:c,names:u}=n.board,d=[...r,"gold",...a?["time"]:[]],m=B(["panel seat-panel sp-player",t===c.seat&&"own",c.toMove.includes(t)&&"to-move",c.conceded.includes(t)&&"conceded"]),f=g=>{let p=i.bonuses?.[g]??0;return s(Se,{id:`held ${t} ${g}`,class:"sp-held",choosing:n,children:[r.includes(g)&&s("span",{class:`sp-bonus sp-${g} ${p?"":"empty"}`,role:"img","aria-label":l("splendor-bonuses",{count:p}),children:[s(We,{colour:g}),V(p)]}),s(je,{colour:g,count:i.tokens?.[g]??0})]})};return s("div",{class:m.join(" "),"data-seat":t,children:[s("div",{class:"sp-name",children:[s("h2",{children:s("bdi",{children:u[t]})}),t===c.seat&&s("span",{class:"seat-tag",children:l("you")}),s("small",{children:l("splendor-tokens",{count:sn(i.tokens)})}),s(Se,{id:`score ${t}`,choosing:n,children:s("b",{class:"sp-prestige",role:"img","aria-label":o.prestige(i.prestige),children:V(i.prestige)})})]}),s("div",{class:"sp-holdings",children:d.map(f)}),s("div",{class:"sp-kept",role:"group","aria-label":l("splendor-reserved"),children:i.reserved.map(({card:g},p)=>g&&s(Se,{id:g.id?`card ${g.id}`:`hidden ${t} ${p}`,choosing:n,children:s(ve,{card:g})}))}),s("div",{class:"sp-others",children:[i.nobles.map(g=>s(Se,{id:`noble ${g.id}`,class:"sp-guest",choosing:n,children:s(ze,{noble:g})})),a&&s(Se,{id:`gauntlet ${t}`,choosing:n,children:s(tm,{player:i,target:e.target})}),i.goldCards+i.jokers.length>0&&s(Se,{id:`powers ${t}`,choosing:n,children:s(rm,{player:i})}),i.strongholds>0&&s(Se,{id:`towers ${t}`,choosing:n,children:s(Wn,{count:i.strongholds,seat:t,names:u})})]})]})}function ws({board:e,prompt:t,about:n,refused:o=[],opened:r,cancel:a,...i}){let c=re(null);_t(()=>{r!==void 0&&c.current?.querySelector("[data-move]")?.focus({preventScroll:!0})},[r]);let u=Ub(e,o),d=Vt(n?.title??t),{hint:m,notice:f,lesson:g}=e;return s("div",{ref:c,class:e.legalMoves.length?"tray mine":"tray",children:[s("div",{class:"tray-words",role:"status","aria-busy":!u,tabIndex:0,children:[s("b",{children:d}),!a&&f&&s("p",{"data-notice":!0,children:f}),u?.map(p=>s("p",{class:"why-not",children:p})),m&&s("p",{class:"advice","data-hint":m.move.text,children:[s(Ss,{})," ",m.advice]}),n&&s("p",{"data-about":!0,children:B(n.lines).map(Vt).join(" ")}),!n&&g&&s("p",{"data-lesson":g.topic,children:g.text})]},d),s("div",{class:"tray-controls",children:[!a&&g?.picture&&s("div",{class:"lesson-picture",children:g.picture}),s("div",{class:"tray-moves",children:i.children}),s("div",{class:"tray-options",children:i.options})]}),a&&s("button",{type:"button",class:"button tray-close","data-action":"close","aria-label":l("close"),onClick:a,children:"✕"})]})}function Ub({view:e,whyNot:t},n){let o=JSON.stringify([e.decision,n]),{value:r,error:a}=le(async()=>{let i=t?await Promise.all(n.map(t)):[];return{asked:o,reasons:[...new Set(B(i))]}},[o]);return a||!n.length?[]:r?.asked===o?r.reasons:void 0}function _s({board:e,ways:t,isPrimary:n}){let[o,r]=k(),a=t.find(({text:c})=>c===e.hint?.move.text),i=t.find(({text:c})=>c===o)??a??t[0];return i?s("span",{class:"move",children:[s(T,{class:B([n&&"primary",i===a&&"hinted"]).join(" "),move:i.text,onClick:()=>e.play?.(i.text),children:[i.label,i===a&&s(Ss,{})]}),t.length>1&&s("span",{class:"button other-ways",children:[s("span",{"aria-hidden":"true",children:l("table-ways",{count:t.length})}),s("select",{name:"payment","aria-label":l("table-payment"),value:i.text,onChange:c=>r(c.currentTarget.value),children:t.map(({text:c,payment:u})=>s("option",{value:c,children:u}))})]})]}):null}function Es(e,t){let n=new Map;for(let o of e){let r=n.get(t(o));r?r.push(o):n.set(t(o),[o])}return[...n.values()]}function xm(e,t,n,o,r){let[a,i="",c=""]=e.split(" "),u=Number(i),{box:d}=n,[m,f]=[x(o[u]),t.players[u]],g=(h,b)=>t.players[h??-1]?.posts.includes(b)&&l("splendor-help-has-post",{rule:Go(b)}),p=(h,b)=>h==="gold"&&[l("splendor-rule-gold",{gold:n.gem("gold")}),g(b,3)]||h==="time"&&[l("splendor-rule-time")];switch(a){case"card":{let h=n.card(u);return h&&Ob(h,t,n,o)}case"hidden":return{title:l("splendor-help-hidden-title",{who:m}),lines:[l("splendor-help-hidden")]};case"deck":case"orient":{let h=t.rows.find(y=>y.level===u&&y.orient===(a==="orient"));return{title:l(h?.orient?"splendor-orient-deck":"splendor-deck",{level:u,size:h?.deckSize??0}),lines:[l("splendor-rule-deck")]}}case"noble":{let h=n.noble(u),b=t.nobles.find(w=>w.noble?.id===u)?.reservedBy,y=[l("splendor-rule-noble",{box:d}),b!==void 0&&l("splendor-help-noble-reserved",{name:x(o[b])})];return h&&{title:n.nobleInWords(h),lines:y}}case"city":{let h=n.components.cities.find(b=>b.id===u);return h&&{title:l("splendor-cities-city",{demand:n.cityDemand(h)}),lines:[l("splendor-rule-city")]}}case"post":{let h=n.components.posts.find(({power:b})=>b===u);return h&&{title:l("splendor-help-post",{demand:ds(h,n)}),lines:[Go(h.power),l("splendor-rule-post")]}}case"token":{let h=i,b=[l("splendor-rule-taking"),g(r,2)];return{title:l("splendor-help-bank",{tokens:n.amount(h,t.bank?.[h]??0)}),lines:[...p(h,r)||b,l("splendor-rule-limit")]}}case"held":{let h=c,b=p(h,u),y={who:m,gem:n.gem(h),tokens:f?.tokens?.[h]??0};if(b)return{title:l("splendor-help-held-tokens",y),lines:b};let w=(f?.cards??[]).filter(S=>{let A=f?.jokers.find(U=>U.card===S)?.colour??n.card(S)?.bonus;return A&&ne(A)===h}),_=S=>l("splendor-help-bought-card",{id:S,points:n.prestige(n.card(S)?.points??0)});return{title:l("splendor-help-held",{...y,bonuses:f?.bonuses?.[h]??0}),lines:[w.length&&l("splendor-help-bought",{cards:Ge(w.map(_))}),l("splendor-rule-bonus")]}}case"score":{let h={cards:f?.cards.length??0,tokens:sn(f?.tokens)};return{title:l("of-player",{who:m,what:n.prestige(f?.prestige??0)}),lines:[t.cities.length?l("splendor-help-counts",h):l("splendor-help-counts-with-nobles",{...h,box:d,nobles:f?.nobles.length??0}),an(n,t.target)]}}case"gauntlet":return{title:l("of-player",{who:m,what:l("splendor-marvel-gauntlet")}),lines:[an(n,t.target),l("splendor-rule-time"),l("splendor-rule-avengers")]};case"towers":return{title:l("splendor-strongholds-count",{count:f?.strongholds??0,who:m}),lines:[l("splendor-rule-strongholds"),l("splendor-rule-extra-purchase")]};case"powers":return{title:l("of-player",{who:m,what:l("splendor-orient-title")}),lines:[f?.goldCards&&Lt(1),f?.jokers.length&&Lt(2)]}}}function Ob(e,t,n,o){let r=t.rows.flatMap(c=>c.offers).find(c=>c.card?.id===e.id),a=n.gemsInWords(e.cost),i=e.bonus&&e.power!==3;return{title:n.cardName(e),lines:[l(e.power===7?"splendor-help-cost-in-cards":"splendor-help-cost",{cost:a}),Lt(e.power),e.points&&l("splendor-help-points",{points:n.prestige(e.points)}),i&&l("splendor-help-bonus",{gem:n.gem(ne(e.bonus))}),e.avengersTags&&l("splendor-help-tags",{count:e.avengersTags}),e.avengersTags&&l("splendor-rule-avengers"),n.isMarvel&&e.level===3&&l("splendor-rule-time"),r?.strongholds&&l("splendor-help-guarded",{guard:x(o[r.strongholdSeat])})]}}function Db(e,{offers:t},{box:n}){if(e.phase===1&&t[0]?.case==="passTurn")return l("splendor-prompt-stuck");let o={box:n,owed:e.bonusesOwed};return l(`splendor-prompt-${ae(fi,e.phase)}`,o)}function Jb(e,t,n){let{gain:o}=e.legal;switch(e.case){case"take":return{text:l("splendor-button-take"),gems:e.value};case"buy":{let{card:r,payment:a}=e.value;return Bo(r,n)?{text:l("splendor-button-buy-with-cards"),gems:n.card(r)?.cost}:Ye(a).length?{text:l("splendor-button-buy"),gems:a}:{text:l("splendor-button-buy-free")}}case"returnToken":return{text:l("splendor-button-return"),gems:ct([ne(e.value)])};case"noble":case"city":return{text:l("splendor-button-choose")};case"reserveNoble":return{text:l("splendor-button-reserve-noble")};case"passTurn":return t.phase===7?{text:l("splendor-button-confirm-decline")}:{text:l("splendor-button-confirm-pass")};case"stronghold":{let r=l("splendor-card-id",{id:e.value.fromCard});return e.value.fromCard?{text:l("splendor-button-move-stronghold",{from:r})}:{text:l("splendor-button-place-stronghold")}}case"evict":return{text:l("splendor-button-evict")};case"colour":return{text:l("splendor-button-colour"),gems:ct([ne(e.value)])};case"freeCard":return{text:l("splendor-button-free-card")};case"discard":return{text:l("splendor-button-discard")};default:return o?{text:l("splendor-button-reserve-for-gold"),gems:{gold:o}}:{text:l("splendor-button-reserve")}}}function Kb({offer:e,table:t,choosing:n}){let o=Y(),r={id:Ft(e)??"",choosing:n},a=e.case==="discard"&&o.card(e.value);return a?s(Se,{...r,children:s(ve,{card:a})}):e.case==="returnToken"||e.case==="colour"?s(Se,{...r,class:"round",children:s(je,{colour:ne(e.value)})}):e.case==="passTurn"?s(Se,{...r,class:"plain",children:t.phase===7?l("splendor-button-decline"):l("splendor-button-pass")}):null}function Pb(e,{board:t,offers:n,picked:o}){let[r,a]=o.piece?.split(" ")??[],i=Number(a),c=n.filter(g=>Ft(g)===o.piece);if(c.length>0&&e.phase!==1)return[];let u=r==="card"&&e.rows.some(g=>g.offers.some(({card:p})=>p?.id===i)),d=e.players[t.view.seat??-1]?.reserved,m=r==="card"&&d?.some(({card:g})=>g?.id===i),f=ct([...o.tokens??[],a]);return B([(u||m)&&{case:"buy",value:{card:i}},u&&{case:"reserveCard",value:i},r==="deck"&&{case:"reserveDeck",value:i},r==="orient"&&{case:"reserveOrientDeck",value:i},r==="token"&&{case:"take",value:f}]).filter(g=>!c.some(p=>p.case===g.case)).map(g=>L(Jr,{game:{case:"splendor",value:{kind:g}}}))}function Cm({table:e,choosing:t}){let n=Y(),{board:o,offers:r,picked:a,pick:i}=t,{tokens:c=[],piece:u}=a,d=c.length===1?[c,[...c,...c]]:[c],m=r.filter(b=>b.case==="take"?d.some(y=>Ci(b.value,y)):u!==void 0&&Ft(b)===u).sort((b,y)=>+(y.case==="buy")-+(b.case==="buy")),g=r.filter(b=>b.case==="take").some(({value:b})=>Mo(b,c)&&!Ci(b,c)),p=l(g?"splendor-prompt-more-tokens":"splendor-prompt-picked"),h=r.length?Db(e,t,n):l("table-tap-to-learn");return s(ws,{board:o,prompt:c.length?p:h,about:u?xm(u,e,n,o.names,o.view.seat):void 0,refused:u&&r.length?Pb(e,t):[],opened:c.length&&!g?c.join():c.length?void 0:u,cancel:u||c.length?()=>i():void 0,options:r.map(b=>s(Kb,{offer:b,table:e,choosing:t},b.legal.text)),children:[c.map((b,y)=>s("button",{type:"button",class:"piece round","aria-label":l("splendor-button-put-back",{gem:n.gem(b)}),onClick:()=>i({tokens:c.toSpliced(y,1)}),children:s(je,{colour:b})},y)),Es(m,b=>b.case==="buy"?"buy":b.legal.text).map((b,y)=>s(_s,{board:o,isPrimary:y===0&&!(c.length&&g)&&!Zi.includes(b[0].case??""),ways:b.map(w=>{let{text:_,gems:S}=Jb(w,e,n),A=s(N,{children:[_," ",S&&s(St,{gems:S})]});return{text:w.legal.text,label:A,payment:n.gemsInWords(S)}})},b[0].legal.text))]})}var[Hb,Qb]=[[0,1,2,3],[0,1]];function jb({row:e,choosing:t}){let{level:n,deckSize:o,offers:r}=e,a=e.orient?Qb:Hb,i=l(e.orient?"splendor-orient-deck":"splendor-deck",{level:n,size:o}),c=t.board.events.map(({kind:u})=>u.case==="splendor"&&u.value.kind.case==="dealt"?u.value.kind.value.place:-1);return s("div",{class:"sp-row",children:[s(Se,{id:`${e.orient?"orient":"deck"} ${n}`,choosing:t,children:s(Xt,{level:n,count:o,orient:e.orient,label:i})}),a.map(u=>{let d=r.find(({place:m})=>m%a.length===u);return d?.card?s(Se,{id:`card ${d.card.id}`,choosing:t,children:[s(ve,{card:d.card,fresh:c.includes(d.place)}),s(Wn,{count:d.strongholds,seat:d.strongholdSeat,names:t.board.names}),d.strongholds>0&&s(cn,{seat:d.strongholdSeat,names:t.board.names})]},d.card.id):s("span",{class:"sp-gap"},`gap ${u}`)})]})}function Gm(e){let{view:t,names:n}=e,[o={},r]=ys(e),a=Ee(()=>new Ve(e.catalogue),[e.catalogue]);if(t.table.case!=="splendor")return null;let i=t.table.value,c=em(e.legalMoves),d=e.play&&!c.length&&t.toMove.includes(t.seat??-1)?{}:o,m={board:e,offers:c,picked:d,pick:r},f=[...i.players.keys()],g=t.seat===void 0?f:[...f.slice(t.seat+1),...f.slice(0,t.seat)],p=b=>i.rows.filter(y=>y.orient===b).toReversed().map(y=>s(jb,{row:y,choosing:m})),h=p(!0);return s(ln.Provider,{value:a,children:s(vs,{class:a.isMarvel?"sp-board sp-marvel":"sp-board",board:e,picked:d.piece,asksForPiece:c.length>0&&i.phase!==1,movements:()=>e.events.flatMap(Vm),cancel:()=>r(),children:[s("p",{class:"sp-round",children:[i.lastRound&&!t.result?s("b",{class:"seat-tag bright",children:l("splendor-last-round")}):s("span",{children:l(i.target?"splendor-round":"splendor-cities-round",{round:i.round,target:i.target})}),g.map(b=>s("span",{class:"seat-tag","data-score":b,children:[s("bdi",{children:n[b]}),": ",V(t.scores[b]??0)]}))]}),s(Em,{bank:i.bank,choosing:m}),t.seat!==void 0&&s(Wi,{table:i,seat:t.seat,choosing:m}),s("div",{class:"sp-scroll",children:[s("div",{class:"sp-table",children:[s(Am,{table:i,choosing:m}),i.nobles.length>0&&s("div",{class:"sp-nobles",role:"group","aria-label":a.nobles,children:i.nobles.map(({noble:b,reservedBy:y})=>b&&s(Se,{id:`noble ${b.id}`,choosing:m,children:[s(ze,{noble:b}),y!==void 0&&s(cn,{seat:y,names:n})]},b.id))}),s("div",{class:"sp-market",children:[s("div",{class:"sp-rows",children:p(!1)}),h.length>0&&s("div",{class:"sp-rows sp-orient",role:"group","aria-label":l("splendor-orient-title"),children:h})]}),s(Rm,{table:i,choosing:m})]}),s("div",{class:"sp-rivals",children:g.map(b=>s(Wi,{table:i,seat:b,choosing:m}))})]}),s(Cm,{table:i,choosing:m})]})})}function Nm({game:e}){let t=(n,o,r,a)=>s("g",{transform:`translate(${n} ${o}) scale(${r})`,children:[s("path",{d:"M-10-12h20l8 10L0 20-18-2z",fill:a}),s("path",{d:"M-10-12h20l8 10h-36z",fill:"#fff",opacity:".35"}),s("path",{d:"M-7-2h14L0 20zM-7-2l7-10 7 10z",fill:"#fff",opacity:".25"})]});return s("svg",{viewBox:"0 0 160 70","aria-hidden":"true",children:[s("rect",{width:"160",height:"70",fill:e.name==="splendor"?"#1d2350":"#3a1650"}),t(32,36,1,"#2f7de1"),t(128,36,1,"#1fa463"),t(80,30,1.6,e.name==="splendor"?"#d8323c":"#f08a24")]})}var D=(e,t,n,o)=>({topic:e,fits:!!t,text:n,picture:o});function Bm(e,t,n){if(e.table.case!=="splendor")return[];let o=e.table.value,r=new Ve(n),[{box:a,components:i},c,u]=[r,r.gem("gold"),Wt(t)],d=u?.case==="buy"?r.card(u.value.card):void 0,m=!!o.players[e.seat??0]?.cards.length,f=B(o.rows.flatMap(h=>h.offers.map(({card:b})=>b?.orient&&b))),g=(h=f[0])=>D(`power ${h?.power}`,h?.power,l("splendor-lesson-power",{rule:Lt(h?.power??0)}),h&&s(ve,{card:h}));return[D("start",!0,l("splendor-lesson-start")),D("limit",o.phase===2,l("splendor-rule-limit")),D("strongholds",o.phase===6,l("splendor-rule-strongholds")),D("extra",o.phase===7,l("splendor-rule-extra-purchase")),D("last",o.lastRound,l("splendor-lesson-last-round")),D("buy",d,`${l("splendor-lesson-affordable")} ${l("splendor-rule-bonus")}`),...d?.power?[g(d)]:[],D("reserve",t.gain,`${l("splendor-rule-reserving",{gold:c})} ${l("splendor-rule-gold",{gold:c})}`),D("take",u?.case==="take",l("splendor-rule-taking")),D("goal",!0,an(r,o.target),o.cities.length>0&&o.cities.map(({city:h})=>h&&s(Lo,{city:h}))),D("orient",f.length,l("splendor-rules-orient-intro"),f.slice(0,4).map(h=>s(ve,{card:h}))),D("nobles",m&&o.nobles.length,l("splendor-rule-noble",{box:a}),o.nobles.map(({noble:h})=>h&&s(ze,{noble:h}))),D("posts",m&&i.posts.length,l("splendor-rule-post"),i.posts.slice(0,3).map(h=>s(Wo,{post:h}))),D("time",m&&r.isMarvel,l("splendor-rule-time")),D("avengers",m&&r.isMarvel,l("splendor-rule-avengers")),...f.map(g),D("own way",m,l("splendor-lesson-own-way"))].filter(({picture:h})=>!h||o.phase===1)}var zb={hint_tokens_to_buy:"card",hint_gold_to_buy:"other"},Mm={hint_tokens_for_card:"splendor-guide-tokens",hint_spare_token:"cause-hint_return_token",hint_joker_for_card:"cause-hint_joker"},qb=["hint_reach_target","hint_reach_city"];function Tm(e,t,n,o){let{code:r="",parameters:a={}}=e.cause??{},i=n.find(m=>{let f=Wt(m);return f?.case==="buy"&&f.value.card===o});if(i&&!qb.includes(r))return i.text===e.move.text?e:{move:i,reason:l("splendor-guide-goal")};let c=t.table.case==="splendor"?t.table.value:void 0,u=a[zb[r]??""];if(u&&c?.lastRound)return{move:e.move,reason:l("splendor-guide-last-round")};if(u)return{...e,goal:Number(u)};let d=c?.phase===1?void 0:o;return r in Mm?{move:e.move,reason:l(Mm[r]),goal:d}:{...e,goal:d}}var Zm=({events:e})=>e.map(({kind:t})=>t).find(t=>t.case==="moved")?.value;function Lm(e,t){let n=ey(e,t);return n?{text:n,seat:Zm(t)?.seat}:void 0}function ey(e,t){let n=new Ve(t.catalogue),{box:o}=n,r=Zm(t),a=r?.move?.game.case==="splendor"?r.move.game.value.kind:void 0,i=t.actors[r?.seat??0]??"",c=m=>x(t.names[m]),u=m=>n.cardName(n.card(m));if(e.kind.case==="moved"&&a?.case==="passTurn"){let m=t.before?.table.case==="splendor"&&t.before.table.value.phase;return l(m===7?"splendor-strongholds-declined":"splendor-log-passed",{who:i})}if(e.kind.case!=="splendor")return;let{kind:d}=e.kind.value;switch(d.case){case"took":case"returned":return l(`splendor-log-${d.case}`,{who:i,what:n.gemsInWords(d.value.tokens)});case"reserved":{let m=n.cardName(d.value.card);return l(d.value.place===void 0?"splendor-log-reserved-unseen":"splendor-log-reserved",{who:i,what:m})}case"bought":{let[m,{payment:f}]=[n.cardName(d.value.card),d.value];return a?.case==="freeCard"?l("splendor-orient-took-free",{who:i,what:m}):Bo(d.value.card?.id??0,n)?l("splendor-orient-bought-with-cards",{who:i,what:m}):Ye(f).length?l("splendor-log-bought",{who:i,what:m,price:n.gemsInWords(f)}):l("splendor-log-bought-free",{who:i,what:m})}case"visited":{let m=n.prestige(d.value.noble?.points??0);return l("splendor-log-visited",{box:o,who:c(d.value.seat),points:m})}case"lastRound":return n.components.cities.length?l("splendor-cities-last-round"):l("splendor-log-reached",{box:o,who:c(d.value)});case"cityTaken":return l("splendor-cities-taken",{who:c(d.value.seat)});case"postOpened":return l("splendor-posts-opened",{who:c(d.value.seat),power:us(d.value.power)});case"strongholdMoved":{if(a?.case==="evict")return l("splendor-strongholds-evicted",{who:i,owner:c(d.value.seat),card:u(a.value)});if(a?.case!=="stronghold")return l("splendor-strongholds-went-home",{who:c(d.value.seat)});let{fromCard:m,toCard:f}=a.value;return m?l("splendor-strongholds-moved",{who:i,from:u(m),to:u(f)}):l("splendor-strongholds-placed",{who:i,card:u(f)})}case"coloured":{let{joker:m}=d.value;return m&&l("splendor-orient-coloured",{who:i,gem:n.gem(ne(m.colour))})}case"nobleReserved":return l("splendor-orient-set-aside",{who:i});case"discarded":return l("splendor-orient-discarded",{who:i,what:u(d.value.id)});case"avengersTaken":return l("splendor-marvel-took-tile",{who:c(d.value)});case"lastRoundCalledOff":return l("splendor-marvel-called-off")}}function ce({title:e,paragraphs:t,children:n,caption:o}){return s("section",{class:"panel stack",children:[s("h2",{children:e}),n&&s("div",{class:"exhibit",children:n}),o&&s("p",{class:"muted small",children:o}),B(t).map(r=>s("p",{children:r}))]})}function Wm({table:e,isInPlay:t}){let n=Y(),{components:o}=n;if(n.isMarvel){let r=o.cards.find(a=>a.avengersTags&&a.level===3);return s(ce,{title:l("splendor-marvel-gauntlet"),paragraphs:[l("splendor-rules-marvel-intro"),l("splendor-rule-time"),l("splendor-rule-avengers"),l("splendor-rules-marvel-winner")],children:[r&&s(ve,{card:r}),s(je,{colour:"time"})]})}switch(e.module){case"cities":return s(ce,{title:l("splendor-cities-title"),caption:l(t?"rules-of-this-table":"rules-examples"),paragraphs:[`${l("splendor-rules-cities-intro")} ${l("splendor-rule-city")}`,l("splendor-rules-cities-demand"),l("splendor-rules-cities-advice")],children:e.cities.map(({city:r})=>r&&s(Lo,{city:r}))});case"trading_posts":return s(ce,{title:l("splendor-posts-title"),paragraphs:[l("splendor-rule-post"),...o.posts.map(r=>l("term-and-meaning",{term:ds(r,n),meaning:Go(r.power)})),l("splendor-rules-posts-advice")],children:o.posts.map(r=>s(Wo,{post:r}))});case"strongholds":return s(ce,{title:l("splendor-strongholds-title"),paragraphs:[`${l("splendor-rule-strongholds")} ${l("splendor-rules-strongholds-return")}`,l("splendor-rule-extra-purchase"),l("splendor-rules-strongholds-advice")],children:s(Wn,{count:3,seat:0,names:[l("you")]})});case"orient":{let{GOLD:r,JOKER:a,DOUBLE:i,RESERVE_NOBLE:c,FREE_CARD:u,PAID_WITH_CARDS:d}=Qt,m=[r,a,i,c,u,d];return s(ce,{title:l("splendor-orient-title"),paragraphs:[l("splendor-rules-orient-intro"),...m.map(f=>l("term-and-meaning",{term:Mn(f),meaning:Lt(f)})),l("splendor-rules-orient-advice")],children:B(m.map(f=>o.cards.find(g=>g.power===f))).map(f=>s(ve,{card:f}))})}default:return null}}function Fm({view:e,catalogue:t,table:n}){if(e.table.case!=="splendor")return null;let o=n?.table.case==="splendor"?n.table.value:void 0,{cities:r,nobles:a}=o??e.table.value,i={table:{...e.table.value,cities:r,nobles:a},isInPlay:o!==void 0},c=new Ve(t);return s(ln.Provider,{value:c,children:s("div",{class:c.isMarvel?"stack sp-marvel":"stack",children:[s(Wm,{...i}),s(ty,{...i})]})})}function ty({table:e,isInPlay:t}){let n=Y(),{box:o,colours:r,isMarvel:a,components:i}=n,c=n.gem("gold"),u=B(e.rows.filter(p=>!p.orient).map(p=>p.offers[0]?.card)),d=u.at(-1),[m,f]=[n.gemsInWords(d?.cost),n.gem(ne(d?.bonus??1))],g=n.prestige(d?.points??0);return s(N,{children:[s(ce,{title:l("rules-aim"),paragraphs:[l("splendor-rules-aim"),!e.cities.length&&an(n,e.target)]}),s(ce,{title:l("splendor-rules-taking-title"),paragraphs:[l("splendor-rule-taking"),e.takeFewer&&l("splendor-rules-take-fewer"),l("splendor-rule-limit")],children:r.map(p=>s("figure",{children:[s(je,{colour:p}),s("figcaption",{children:n.gem(p)})]}))}),s(ce,{title:l("splendor-rules-buying-title"),paragraphs:[l("splendor-rules-buying",{cost:m,points:g,gem:f}),l("splendor-rule-bonus")],children:u.map(p=>s(ve,{card:p}))}),s(ce,{title:l("splendor-rules-reserving-title"),paragraphs:[`${l("splendor-rule-reserving",{gold:c})} ${l("splendor-rules-reserving-unseen")}`,l("splendor-rule-gold",{gold:c})],children:[s(Xt,{level:2,orient:!1,label:l("splendor-card-of-level",{level:2})}),s(je,{colour:"gold"})]}),e.cities.length===0&&s(ce,{title:n.nobles,caption:l(t?"rules-of-this-table":"rules-examples"),paragraphs:[`${l("splendor-rule-noble",{box:o})} ${l("splendor-rules-one-noble")}`,e.edition&&l("splendor-rules-second-edition",{count:i.nobles.length})],children:e.nobles.map(({noble:p})=>p&&s(ze,{noble:p}))}),s(ce,{title:l("rules-advice"),paragraphs:[l("splendor-rules-advice-plan"),l("splendor-rules-advice-cheap-cards"),l("splendor-rules-advice-rivals"),a&&l("splendor-rules-advice-marvel")]})]})}var Xm={cities:l("splendor-cities-title"),trading_posts:l("splendor-posts-title"),strongholds:l("splendor-strongholds-title"),orient:l("splendor-orient-title")},ny=2014,oy={"gold card":"goldCards",grey:"gold"};function ry(e,t,n){let o=new Ve(n),r=B(t.split(",").map(a=>oy[a]??rn.find(i=>i===a)));switch(e){case"card":return o.cardName(o.card(Number(t)));case"gem":return r[0]&&o.gem(r[0]);case"gems":return o.gemsInWords(ct(r))}}function sy({view:e,catalogue:t}){if(e.table.case!=="splendor")return[];let{module:n,target:o,takeFewer:r,maxRounds:a,edition:i}=e.table.value,c=Te(i||ny);return B([!new Ve(t).isMarvel&&l("edition-of",{box:c}),Xm[n],o?l("splendor-terms-target",{target:o}):l("splendor-terms-city"),r&&l("splendor-terms-take-fewer"),l("splendor-terms-rounds",{count:a})])}var $m={Board:Gm,Rules:Fm,Emblem:Nm,companion:{path:"advice",title:l("adviser-title"),Page:vm},narrate:Lm,describe:(e,{catalogue:t})=>hs(e,new Ve(t)),parameter:ry,terms:sy,lessons:Bm,guide:Tm,choice:(e,t)=>Xm[t]??t};var Ue=e=>e.split(" ").map(ye).join(" "),Fn=(...e)=>l("wonders-card-of-colour",{colour:Rn(e.map(t=>l(`wonders-colour-${ae(pi,t)}`)))});function As({phase:e,turn:t}){return e===4?l("wonders-turn-revive"):e===3?l("wonders-turn-seventh-card"):l("wonders-turn",{turn:t})}var ue=e=>l("wonders-coins",{count:e}),un=e=>l("wonders-points",{count:e}),Ym=["military","treasury","wonder","civilian","commerce","guilds","science"];var Fi="M12 1.5a10.5 10.5 0 1 0 .01 0Z",ay={wood:["M3 14 16 3Q22 3 22 9L9 21Q2 22 3 14Z","#d19a55","M3 14Q10 13 9 21M10 12l7-6M12 15l6-6"],stone:["M2 8 12 3 22 8V17L12 22 2 17Z","#c3c6c9","M2 8l10 5 10-5M12 13v9"],clay:["M6 5H18V12H23V19H1V12H6Z","#e2703a","M6 12h12M12 12v7"],ore:["M2 20 5 10 12 3 19 8 22 20Z","#8d98b0","M5 10l6 3 1-10M11 13l3 7M11 13l8-5"],glass:["M9 2H15V9Q22 13 20 19T12 22 4 19 9 9Z","#62d0ee","M8 2h8M5 15h14"],papyrus:["M6 2H21V7H18V22H3V17H6Z","#f5e2a8","M9 8h6M9 11h6M9 14h6M6 17h8v5"],loom:["M3 4Q8 1 12 4T21 4V20Q16 23 12 20T3 20Z","#e673b8","M8 3v16M16 5v16M3 9h18M3 15h18"],coin:[Fi,"#f6c945",""],points:["M1 2H23V23L12 19.5 1 23Z","#cfe6ff",""],shield:["M12 1 22 4Q22 18 12 23 2 18 2 4Z","#ff9d8c",""],defeat:[Fi,"#ff9d8c","M7 12h10"],tablet:["M4 22V8Q4 2 12 2T20 8V22Z","#e0c592","M8 9h8M8 13h8M8 17h8"],gear:["M10 1h4l1 4 3-2 3 3-2 3 4 1v4l-4 1 2 3-3 3-3-2-1 4h-4l-1-4-3 2-3-3 2-3-4-1v-4l4-1-2-3 3-3 3 2Z","#d9a05b","M12 8.5a3.5 3.5 0 1 0 .01 0"],compass:["M10 1H14V5L22 23 12 10 2 23 10 5Z","#f0dc6e","M4 14q8 5 16 0"],stage:["M1 22V16H5V10H9V3H15V10H19V16H23V22Z","#f0c75e","M5 16h14M9 10h6"],left:["M19 4V20L4 12Z","#f7f1e1",""],right:["M5 4V20L20 12Z","#f7f1e1",""],own:["M4 6H20L12 20Z","#f7f1e1",""],cards:["M5 2H19V22H5Z","#d8cdb4","M8 8l8 8M16 8l-8 8"],chain:["M7 7H17a5 5 0 0 1 0 10H7A5 5 0 0 1 7 7Z","#d8cdb4","M7 12h10"],power:["M12 1l3 8 8 3-8 3-3 8-3-8-8-3 8-3Z","#fff3b0",""],built:[Fi,"#8fe3a5","M7 12l4 4 6-8"]};function W({name:e,count:t}){let[n,o,r]=ay[e];return s("svg",{class:"sw-icon",viewBox:"0 0 24 24","aria-hidden":"true",children:[s("path",{d:n,fill:o}),s("path",{d:r,fill:"none"}),t!==void 0&&s("text",{x:"12",y:"16",children:V(t)})]})}var iy=["M1 3H11V9H1Z","M6 0 12 6 6 12 0 6Z","M6 1a5 5 0 1 0 .01 0Z","M1 1H11V3H9V9H11V11H1V9H3V3H1Z","M2 0 6 4 10 0 12 2 8 6 12 10 10 12 6 8 2 12 0 10 4 6 0 2Z","M6 0 12 11H0Z","M6 0 7.7 4 12 4.4 8.7 7.3 9.7 11.5 6 9.3 2.3 11.5 3.3 7.3 0 4.4 4.3 4Z"];function dn({colour:e}){return s("svg",{class:"sw-emblem",viewBox:"0 0 12 12","aria-hidden":"true",children:s("path",{d:iy[e-1]})})}var Xi=(e,t,n,o)=>Array.from({length:t},(r,a)=>`M${e+a*9} ${n}h4v${o}h-4Z`).join(""),ly={Alexandria:"M28 60V54H38L41 30H44L45 16H47V10L50 2 53 10V16H55L56 30H59L62 54H72V60ZM56 9 90 2V14ZM44 9 10 2V14Z",Babylon:"M8 60V46H14a6 6 0 1 1 8-2V32H28a6 6 0 1 1 8-2V18H44a8 8 0 1 1 12 0H64V30a6 6 0 1 1 8 2H78V44a6 6 0 1 1 8 2H92V60H56V48Q50 38 44 48V60Z",Ephesos:`M10 24 50 6 90 24V28H10ZM8 54H92V60H8Z${Xi(16.5,8,28,26)}`,Gizah:"M18 60 54 6 90 60ZM0 60 18 34 25 44 14 60ZM86 48 90 42 100 60H94Z",Halikarnassos:`M22 60V42H78V60ZM26 26 44 10H47V2H53V10H56L74 26Z${Xi(30,5,26,16)}`,Olympia:"M28 60V54H33V24H41Q42 19 47 18a6 6 0 1 1 6 0Q58 19 60 24H72V4H74V54H78V60H60V54H64V28H59V38L61 54H52V44H48V54H38V60ZM33 30H22V20H26V26H33Z",Rhodos:"M22 60V54H36L45 34V22L38 32 35 30 43 17H47a5 5 0 1 1 6 0H56L62 8 60 5 64 0 68 5 65 9 56 23V34L64 54H78V60H58L50 40 42 60Z"};function Um({board:e}){return s("svg",{class:"sw-silhouette",viewBox:"0 0 100 60","aria-hidden":"true",children:[s("circle",{cx:"78",cy:"20",r:"12",fill:"#ffe9b080"}),s("path",{d:ly[e.split(" ")[0]??""]})]})}var cy=["M0 40 20 14 34 28 52 6 74 30V26H70L78 10 86 26H82V34L100 28V40Z","M8 40V24L26 14V24L44 14V24H54V4H62V24Q84 10 92 40Z","M10 22 18 10H82L90 22H84V40H80V30H20V40H16V22ZM20 22V26H80V22Z",`M22 14 50 2 78 14ZM18 36H82V40H18Z${Xi(25.5,6,15,21)}`,"M12 40V8H18V12H22V8H28V22H36V18H42V22H58V18H64V22H72V8H78V12H82V8H88V40H56Q50 20 44 40Z","M24 40V26H30Q32 8 54 10L68 1 71 5 61 12Q69 17 70 26H76V40Z","M16 40V22L28 12 40 22V12L50 0 60 12V22L72 12 84 22V40H55V28H45V40Z"];function Om({colour:e}){return s("svg",{class:"sw-scene",viewBox:"0 0 100 40",preserveAspectRatio:"xMidYMax","aria-hidden":"true",children:s("path",{d:cy[e-1]})})}var Rs=["wood","stone","clay","ore"],ks=["glass","papyrus","loom"],Dm=["tablet","gear","compass"],Is=e=>[...Rs,...ks].filter(t=>e?.[t]),Pe=e=>ee(Is(e).map(t=>l("wonders-amount",{count:e?.[t]??0,good:l(`wonders-good-${t}`)})));function mn({goods:e}){return s(N,{children:Is(e).map(t=>Array.from({length:e?.[t]??0},()=>s(W,{name:t})))})}function Jm(e,t){let n=t.stages?l("wonders-stage"):l("wonders-defeat-token"),o=t.colours.length?Fn(...t.colours):n,r=t.own&&t.neighbours?"all":t.own?"own":"neighbours";return l("wonders-per",{gain:e,what:o,where:r})}function Pm({kind:e,text:t}){switch(e.case){case"makes":return l("wonders-makes",{goods:Pe(e.value)});case"makesOneOf":return l("wonders-makes",{goods:Rn(Is(e.value).map(n=>l(`wonders-good-${n}`)))});case"discount":{let{manufactured:n,left:o,right:r,price:a}=e.value;return l(`wonders-discount-${n?"manufactured":"raw"}`,{side:o&&r?"both":o?"left":"right",price:ue(a)})}case"coins":case"points":case"shields":return l(`wonders-${e.case}`,{count:e.value});case"science":return l(`wonders-science-${ae(gi,e.value)}`);case"coinsPer":return Jm(ue(e.value.each),e.value);case"pointsPer":return Jm(un(e.value.each),e.value);case"pointsIfComplete":return l("wonders-if-complete",{points:un(e.value)});case"power":return l(`wonders-power-${ae(ho,e.value)}`);default:return t}}var Xn=e=>ee(e.map(Pm));function uy({gain:e,tally:t}){return s(N,{children:[s(W,{name:e,count:t.each}),s("i",{children:"×"}),t.colours.map(n=>s("span",{class:`sw-swatch sw-colour-${n}`,children:s(dn,{colour:n})})),t.stages&&s(W,{name:"stage"}),t.defeats&&s(W,{name:"defeat"}),t.neighbours&&s("span",{class:"sw-where",children:[s(W,{name:"left"}),t.own&&s(W,{name:"own"}),s(W,{name:"right"})]})]})}function Km({names:e}){return s(N,{children:e.map((t,n)=>s(N,{children:[n>0&&s("i",{children:"/"}),s(W,{name:t})]}))})}function dy({effect:e}){let{kind:t}=e;switch(t.case){case"makes":return s(mn,{goods:t.value});case"makesOneOf":return s(Km,{names:Is(t.value)});case"discount":return s(N,{children:[t.value.left&&s(W,{name:"left"}),(t.value.manufactured?ks:Rs).map(n=>s(W,{name:n})),t.value.right&&s(W,{name:"right"}),s(W,{name:"coin",count:t.value.price})]});case"coins":return s(W,{name:"coin",count:t.value});case"points":return s(W,{name:"points",count:t.value});case"shields":return s(N,{children:Array.from({length:t.value},()=>s(W,{name:"shield"}))});case"science":{let n=Dm[t.value-1];return s(Km,{names:n?[n]:Dm})}case"pointsIfComplete":return s(N,{children:[s(W,{name:"points",count:t.value}),s(W,{name:"stage"}),s(W,{name:"built"})]});case"coinsPer":case"pointsPer":return s(uy,{gain:t.case==="coinsPer"?"coin":"points",tally:t.value});default:return s(N,{children:[s(W,{name:"power"}),s("small",{dir:"auto",children:Pm(e)})]})}}function Vs({effects:e}){return s("span",{class:"sw-effects",children:e.map(t=>s("span",{class:`sw-effect sw-${t.kind.case}`,dir:"ltr",children:s(dy,{effect:t})}))})}var et=(e,t)=>t.flatMap(n=>e.cards.find(o=>o.id===n)??[]),$n=e=>e.map(t=>ye(t.name)),$i=({coinCost:e,cost:t})=>ee([e&&ue(e),Pe(t)])||l("wonders-free"),xs=({card:e,box:t})=>({before:Rn($n(et(t,e.freeWith))),after:Ge($n(t.cards.filter(n=>n.freeWith.includes(e.id))))});function Hm({card:e,box:t}){let{before:n,after:o}=xs({card:e,box:t});return ee([ye(e.name),Fn(e.colour),Xn(e.effects),l("wonders-costs",{cost:$i(e)}),n&&l("wonders-free-with",{cards:n}),o&&l("wonders-leads-to",{cards:o})])}function Fo({card:e,box:t}){return Ee(()=>my({card:e,box:t}),[e.id,t])}function my({card:e,box:t}){let n=Hm({card:e,box:t});return s("span",{class:`sw-card sw-colour-${e.colour}`,role:"img","aria-label":n,children:[s("span",{class:"sw-band",children:s(Vs,{effects:e.effects})}),s("span",{class:"sw-cost",children:[e.coinCost>0&&s(W,{name:"coin",count:e.coinCost}),s(mn,{goods:e.cost}),e.freeWith.length>0&&s("small",{class:"sw-chain",children:[s(W,{name:"chain"})," ",s("span",{children:xs({card:e,box:t}).before})]})]}),s(Om,{colour:e.colour}),s("span",{class:"sw-title",children:[s(dn,{colour:e.colour}),ye(e.name)]})]})}function Cs({card:e,box:t,fresh:n}){return Ee(()=>py({card:e,box:t},n),[e.id,t,n])}function py({card:e,box:t},n){let o=Hm({card:e,box:t});return s("span",{class:`sw-building sw-colour-${e.colour} ${n?"fresh":""}`,role:"img","aria-label":o,children:[s(Vs,{effects:e.effects}),s("small",{children:[s(dn,{colour:e.colour})," ",s("span",{children:ye(e.name)})]})]})}function Yn({board:e,built:t,wrap:n=o=>o}){return s("span",{class:`sw-wonder sw-${e.name.split(" ")[0]?.toLowerCase()}`,children:[n(s("span",{class:"sw-vista",children:[s("span",{class:"sw-makes-mark",role:"img","aria-label":l("wonders-makes",{goods:Pe(e.makes)}),children:s(mn,{goods:e.makes})}),s("b",{children:Ue(e.name)}),s(Um,{board:e.name})]})),s("span",{class:"sw-stages",children:e.stages.map(({cost:o,effects:r},a)=>{let i=a<t?l("wonders-built"):l("wonders-costs",{cost:Pe(o)}),c=ee([l("wonders-stage-number",{stage:a+1}),Xn(r),i]);return n(s("span",{class:`sw-stage-slot ${a<t?"built":""}`,role:"img","aria-label":c,children:[s(Vs,{effects:r}),s("span",{class:"sw-cost",children:a<t?s(W,{name:"built"}):s(mn,{goods:o})})]}),a)})})]})}var Ct=e=>e?.game.case==="sevenWonders"?e.game.value:void 0,Xo=e=>e.move?.game.case==="sevenWonders"?{...e.move.game.value.kind,legal:e}:void 0;function $t(e){return e?.case==="build"||e?.case==="stage"?e.value.card:typeof e?.value=="number"?e.value:0}function Yi(e,t){let n=Ct(t);return(n&&$n(et(n,[$t(e)]))[0])??""}var pn=e=>e?.case==="build"||e?.case==="stage"?e.value.payment:void 0,$o=({cost:e})=>e?.amounts.find(({unit:t})=>t==="bank")?.count??0,gn=(e,t,n)=>(e+(t==="left"?1:n-1))%n;function Yo(e,t,n,o){let r=pn(e),a=i=>r?.[i]&&l("wonders-paid-to",{coins:ue(r[i]),who:x(o[gn(n,i,o.length)])});return ee([t&&l("wonders-paid-to-bank",{coins:ue(t)}),a("left"),a("right")])}function Ui(e,{catalogue:t,names:n},o,r){let a=Yi(e,t),i=Yo(e,r?$o(r):0,o,n);switch(e?.case){case"build":case"stage":return l(`wonders-move-${e.case}`,{card:a,payments:i,price:i?"paid":"free"});case"discard":return r?l("wonders-move-discard-for",{card:a,gain:ue(r.gain)}):l("wonders-move-discard",{card:a});case"freeBuild":case"revive":return l(`wonders-move-${e.case}`,{card:a});case"board":return l("wonders-move-board",{board:Ue(e.value)});default:return l("wonders-move-pass")}}var Qm=(e,t,n)=>Ui(Xo(e),t,n,e);function Oi(e,{offers:t}){let[n,o]=e?.split(" ")??[];return t.filter(r=>r.case==="passTurn"?e==="pass":r.case==="board"?e===`board ${r.value}`:n===(r.case==="revive"?"pile":"card")&&$t(r)===Number(o))}function He({id:e,choosing:t,...n}){let{board:o,picked:r,pick:a}=t,i=Oi(e,t);return s(Zo,{id:e,class:n.class,bright:i.some(c=>["build","freeBuild","revive"].includes(c.case??"")),hinted:i.some(c=>c.legal.text===o.hint?.move.text),pressed:r===e,pick:()=>a(r===e?void 0:e),children:n.children})}function jm(e,t){if(e.kind.case!=="sevenWonders"||e.kind.value.kind.case!=="revealed")return[];let{seat:n,move:o}=e.kind.value.kind.value,[r,a]=[$t(o?.kind),pn(o?.kind)],i=h=>wt(`coins ${h}`),c=["left","right"].filter(h=>a?.[h]).map(h=>({piece:`${i(n)} > span`,from:[i(n)],to:[i(gn(n,h,t.scores.length))]})),[u,d]=[wt(`built ${r} ${n}`),`[data-pick^="card ${r} "]`],m=o?.kind.case,f=m==="stage"?wt(`wonder ${n}`):m==="discard"?i(n):u,g=n===t.seat?d:`[data-seat="${n}"] h2`;return[{piece:`${n===t.seat?d:u} > span`,from:[g],to:[f,`[data-seat="${n}"]`]},...c]}function Di({choosing:e,seat:t,side:n}){let{board:o,table:r,box:a}=e,i=r.cities[t];if(!i)return null;let{view:c,names:u}=o,d=a.boards.find(({name:y})=>y===i.board),m=c.toMove.includes(t)&&!i.hasChosen,f=r.turns.findLast(y=>y.fates[t])?.cards[t],g=i.conflictTokens.map(An),[p]=$n(et(a,[i.score?.copiedGuild??0])),h=B(["panel seat-panel sw-city",m&&"to-move",c.conceded.includes(t)&&"conceded",t===c.seat&&"own",n]),b=(y,w,_)=>s(He,{id:`${y} ${t}`,choosing:e,children:s("span",{class:"sw-figure",role:"img","aria-label":l(`wonders-${y}`,{count:_}),children:s(W,{name:w,count:_})})});return s("div",{class:h.join(" "),"data-seat":t,children:[s("div",{class:"sw-line",children:[s("h2",{children:[n&&s("span",{role:"img","aria-label":l(`wonders-${n}-neighbour`),children:[s(W,{name:n})," "]}),s("bdi",{children:u[t]})]}),t===c.seat&&s("span",{class:"seat-tag",children:l("you")}),i.hasChosen&&s("span",{role:"img","aria-label":l("wonders-chosen"),children:s(W,{name:"built"})}),m&&t!==c.seat&&s("span",{class:"seat-tag bright",children:l("wonders-choosing")}),i.mayBuildFree&&s("span",{class:"seat-tag",children:l("wonders-free-build-ready")}),p&&s("span",{class:"seat-tag",children:l("wonders-copies",{guild:p})}),g.length>0&&s(He,{id:`shields ${t} tokens`,choosing:e,children:s("span",{class:"sw-conflicts",role:"img","aria-label":l("wonders-help-conflicts",{tokens:ee(g)}),children:g.map(y=>s("b",{dir:"ltr",children:y}))})}),s("span",{class:"sw-figures",children:[b("coins","coin",i.coins),b("shields","shield",i.shields),b("points","points",c.scores[t]??0)]})]}),d?s(Yn,{board:d,built:i.stages,wrap:(y,w)=>s(He,{id:w===void 0?`wonder ${t}`:`stage ${t} ${w}`,choosing:e,children:y})}):s("span",{class:"muted",children:l("wonders-no-board")}),s("div",{class:"sw-buildings",children:et(a,i.cards).sort((y,w)=>y.colour-w.colour).map(y=>s(He,{id:`built ${y.id} ${t}`,choosing:e,children:s(Cs,{card:y,box:a,fresh:y.id===f})},y.id))})]})}function zm({choosing:e}){let{seat:t}=e.board.view,n=[...e.table.cities.keys()],o=(i,c)=>s(Di,{choosing:e,seat:i,side:c});if(t===void 0)return s("div",{class:"sw-cities",children:n.map(i=>o(i))});let r=En==="ltr"?["left","right"]:["right","left"],a=[...n.slice(t+1),...n.slice(0,t)].slice(1,-1);return s("div",{class:"sw-cities",children:[r.map(i=>o(gn(t,i,n.length),i)),a.map(i=>o(i))]})}var Gs=e=>s("span",{class:`sw-swatch sw-colour-${e}`,children:s(dn,{colour:e})});function Uo({rows:e}){let t=[["military",s(W,{name:"shield"})],["treasury",s(W,{name:"coin"})],["wonder",s(W,{name:"stage"})],["civilian",Gs(4)],["commerce",Gs(3)],["guilds",Gs(7)],["science",Gs(6)]];return s("table",{class:"sw-sheet",children:[s("caption",{children:l("wonders-sheet-title")}),s("thead",{children:s("tr",{children:[s("th",{scope:"col",children:l("wonders-sheet-player")}),t.map(([n,o])=>s("th",{scope:"col",children:[s("small",{children:l(`wonders-category-${n}`)}),o]})),s("th",{scope:"col",children:l("wonders-sheet-total")})]})}),s("tbody",{children:e.map(({name:n,points:o,total:r,hasWon:a})=>s("tr",{class:a?"won":"",children:[s("th",{scope:"row",children:s("bdi",{children:n})}),t.map(([i])=>s("td",{dir:"ltr",children:V(o?.[i]??0)})),s("td",{dir:"ltr",children:s("b",{children:V(r)})})]}))})]})}function Ji({kind:e}){switch(e.case){case"makes":return l("wonders-rule-goods");case"makesOneOf":return l("wonders-rule-one-of");case"coins":case"coinsPer":return l("wonders-rule-income");case"discount":case"shields":case"science":return l(`wonders-rule-${e.case}`);case"power":return l(`wonders-power-rule-${ae(ho,e.value)}`);default:return l("wonders-rule-points")}}var qm=e=>[l("sentence",{text:Xn(e)}),...new Set(e.map(Ji))];function ep(e,{board:t,table:n,box:o}){let[r,a="",i=""]=e.split(" "),c=Number(a),[u,d]=[x(t.names[c]),n.cities[c]],m=o.boards.find(({name:f})=>f===(d?.board??`${a} ${i}`));switch(r){case"card":case"pile":case"built":{let[f]=et(o,[c]);if(!f)return;let{before:g,after:p}=xs({card:f,box:o}),[h,...b]=qm(f.effects);return{title:l("wonders-help-card",{name:ye(f.name),kind:Fn(f.colour)}),lines:[h,l("wonders-help-cost",{cost:$i(f)}),g&&l("wonders-help-free-with",{before:g}),p&&l("wonders-help-leads-to",{after:p}),...b]}}case"stage":{let f=Number(i),g=m?.stages[f];if(!m||!g)return;let p=f<(d?.stages??0)?l("wonders-built"):l("wonders-costs",{cost:Pe(g.cost)});return{title:l("wonders-help-stage",{board:Ue(m.name),stage:f+1,state:p}),lines:[...qm(g.effects),l("wonders-rule-stages")]}}case"wonder":case"board":return m&&gy(m);case"coins":return{title:l("of-player",{who:u,what:ue(d?.coins??0)}),lines:[d?.prices&&fy(d.prices),l("wonders-rule-coins"),l("wonders-rule-trade")]};case"shields":{let f=d?.conflictTokens.map(g=>x(An(g)));return{title:l("of-player",{who:u,what:l("wonders-shields",{count:d?.shields??0})}),lines:[f?.length&&l("wonders-help-conflicts",{tokens:ee(f)}),l("wonders-rule-shields")]}}case"points":{let f=Ym.map(g=>l("wonders-help-category",{category:l(`wonders-category-${g}`),points:x(V(d?.score?.[g]??0))}));return{title:l("of-player",{who:u,what:un(t.view.scores[c]??0)}),lines:[l("sentence",{text:ee(f)}),l("wonders-rule-goal"),l("wonders-rule-science")]}}case"age":return{title:ee([l("wonders-age",{age:n.age}),As(n)]),lines:[l("wonders-rule-turn"),l("wonders-rule-goal")]};case"discards":return{title:l("wonders-pile-size",{count:n.pileSize}),lines:[l("wonders-rule-pile")]}}}function gy({name:e,makes:t,stages:n}){let o=n.flatMap(({effects:r})=>r).filter(({kind:r})=>r.case==="power");return{title:Ue(e),lines:[l("wonders-help-makes",{goods:Pe(t)}),...n.map(({cost:r,effects:a},i)=>l("wonders-help-stage-summary",{stage:i+1,cost:Pe(r),effects:Xn(a)})),...new Set(o.map(Ji))]}}function fy(e){let[t,n]=[V(e.rawLeft),V(e.rawRight)],[o,r]=[V(e.manufacturedLeft),V(e.manufacturedRight)];return l("wonders-help-prices",{rawLeft:t,rawRight:n,madeLeft:o,madeRight:r})}var hy=["build","stage","freeBuild","discard"],tp=({legal:e})=>e.cost?.amounts.reduce((t,{count:n})=>t+n,0)??0;function np({offer:e,side:t,choosing:{board:n}}){let o=pn(e),r=t==="left"?o?.fromLeft:o?.fromRight,[a,i]=[o?.[t]??0,Pe(r)];if(!a&&!i)return null;let c=x(n.names[gn(n.view.seat??0,t,n.names.length)]);return s("span",{class:"sw-trade","data-side":t,children:[s(W,{name:t}),s("span",{dir:En,children:[l("wonders-paid-to",{coins:ue(a),who:c})," ",s("span",{role:"img","aria-label":ee([l(`wonders-${t}-neighbour`),i]),children:s(mn,{goods:r})})]})]})}function by(e){let{legal:t}=e,n=ue($o(t)),o=$o(t)?"bank":t.cost?.amounts.length?"trade":"free";switch(e.case){case"build":case"revive":return l("wonders-button-build",{price:o,bank:n});case"stage":return l("wonders-button-stage",{price:o,bank:n});case"freeBuild":return l("wonders-button-free-build");case"discard":return l("wonders-button-discard",{gain:ue(t.gain)});case"board":return l("wonders-button-board");default:return l("wonders-button-confirm-pass")}}function yy({table:e,picked:t,offers:n},o){let[r,a]=t?.split(" ")??[],i=Number(a);if(!n.length||r==="card"&&e.phase===4)return[];let c=["build","stage"].map(d=>({case:d,value:{card:i}}));return(r==="card"?c:r==="pile"?[{case:"revive",value:i}]:[]).filter(d=>!o.some(m=>m.case===d.case)).map(d=>L(Jr,{game:{case:"sevenWonders",value:{kind:d}}}))}function op({choosing:e}){let{board:t,table:n,offers:o,picked:r,pick:a}=e,i=t.view.seat??0,c=p=>hy.indexOf(p.case??""),u=Oi(r,e).sort((p,h)=>c(p)-c(h)||tp(p)-tp(h)),d=u.find(p=>p.case!=="discard"&&p.case!=="stage"),m=n.choice?.kind,f=m?l("wonders-prompt-chosen",{move:Ui(m,t,i)}):l("table-tap-to-learn"),g=p=>({text:p.legal.text,payment:Yo(p,$o(p.legal),i,t.names)||l("wonders-free"),label:s("span",{class:"sw-deal",dir:"ltr",children:[s(np,{offer:p,side:"left",choosing:e}),s("span",{dir:"auto","data-deed":!0,children:by(p)}),s(np,{offer:p,side:"right",choosing:e})]})});return s(ws,{board:t,prompt:o.length?l(`wonders-prompt-${ae(Or,n.phase)}`):f,about:r?ep(r,e):void 0,refused:yy(e,u),opened:r,cancel:r?()=>a():void 0,options:o.some(p=>p.case==="passTurn")&&s(He,{id:"pass",class:"plain",choosing:e,children:l("wonders-button-pass")}),children:Es(u,p=>p.case).map(p=>s(_s,{board:t,ways:p.map(g),isPrimary:p[0]===d},p[0].legal.text))})}function rp(e){let{view:t,names:n}=e,[o,r]=ys(e),a=Ct(e.catalogue);if(t.table.case!=="sevenWonders"||!a)return null;let i=t.table.value,c=e.legalMoves.flatMap(p=>Xo(p)??[]),u={board:e,table:i,box:a,offers:c,picked:o,pick:r},d=c.length>0&&i.phase===4,m=i.cities.map(({score:p},h)=>({name:n[h]??"",points:p,total:t.scores[h]??0,hasWon:t.result?.ranks[h]===1})),f=t.result?"over":c[0]?.case==="board"?"boards":"play",g=t.seat!==void 0&&s(Di,{choosing:u,seat:t.seat});return s(vs,{class:"sw-board",board:e,picked:o,movements:()=>e.events.flatMap(p=>jm(p,t)),cancel:()=>r(),children:[s("div",{class:"sw-half",children:[d&&s(wy,{choosing:u}),!d&&!t.result&&i.hand.length>0&&s(_y,{choosing:u}),s("div",{class:"sw-scroll",children:[t.result?s(Uo,{rows:m}):s(vy,{choosing:u}),t.result&&g,s(Sy,{choosing:u}),s(zm,{choosing:u}),!t.result&&s(Uo,{rows:m})]},f)]}),s("div",{class:"sw-half",children:[!t.result&&g,s(op,{choosing:u})]})]})}function vy({choosing:e}){let{age:t,phase:n,passesLeft:o,pileSize:r}=e.table;return s("div",{class:"sw-progress",children:[s(He,{id:"age",choosing:e,children:[s("b",{children:l("wonders-age",{age:t})})," ",As(e.table)," ",n===2&&s(N,{children:[s(W,{name:o?"left":"right"})," ",l(o?"wonders-passes-left":"wonders-passes-right")]})]}),s(He,{id:"discards",choosing:e,children:[s(W,{name:"cards"})," ",l("wonders-pile-size",{count:r})]})]})}function Sy({choosing:e}){let t=e.box.boards.filter(({name:n})=>e.offers.some(({value:o})=>o===n));return t.length?s("div",{class:"sw-boards",role:"group","aria-label":l("wonders-prompt-choose_board"),children:t.map(n=>s(He,{id:`board ${n.name}`,choosing:e,children:s(Yn,{board:n,built:0})},n.name))}):null}function wy({choosing:e}){let{table:t,box:n,offers:o}=e,r=new Set([...t.looks.at(-1)?.pile??[],...o.map($t)]);return s("div",{class:"sw-hand sw-pile",role:"group","aria-label":l("wonders-pile"),children:et(n,[...r]).map(a=>s(He,{id:`pile ${a.id}`,choosing:e,children:s(Fo,{card:a,box:n})},a.id))})}function _y({choosing:e}){let{table:t,box:n}=e,o=t.hand.findIndex(({id:r})=>r===$t(t.choice?.kind));return s("div",{class:"sw-hand",role:"group","aria-label":l("wonders-hand"),children:t.hand.map((r,a)=>s(He,{id:`card ${r.id} ${a}`,class:a===o?"chosen":void 0,choosing:e,children:s(Fo,{card:r,box:n})},`${r.id} ${a}`))})}var Oo="seven-wonders",sp=e=>({name:"",board:2*e,stages:0,coins:"",tokens:[],cards:[]}),Ns=(e,t)=>t.boards[e.board]?.stages.length??0,Ms=(e,t)=>e.cards.filter(n=>!t.cards.some(o=>o.name===n));var Ey=[1,3,5,-1],Ay=6;function ap({city:e,box:t,change:n}){let o=c=>n({...e,...c}),r=c=>o({cards:e.cards.includes(c)?e.cards.filter(u=>u!==c):[...e.cards,c]}),a=t.cards.toSorted((c,u)=>c.colour-u.colour||ye(c.name).localeCompare(ye(u.name))),i=Ns(e,t);return s("section",{class:"panel stack",children:[s("div",{class:"fields",children:[s(qr,{value:e.name,set:c=>o({name:c})}),s(H,{label:l("calculator-coins"),children:s("input",{name:"coins",inputMode:"numeric",maxLength:4,placeholder:V(0),value:e.coins,onInput:c=>o({coins:c.currentTarget.value})})}),s(H,{label:l("wonders-category-wonder"),children:s("select",{name:"board",value:e.board,onChange:c=>o({board:Number(c.currentTarget.value)}),children:t.boards.map(({name:c},u)=>s("option",{value:u,children:Ue(c)}))})}),s(Qe,{name:"stages",label:l("calculator-stages"),values:Le(0,i),value:Math.min(e.stages,i),set:c=>o({stages:c})}),Ey.map(c=>s(Qe,{name:`tokens ${c}`,label:l("calculator-tokens",{points:x(An(c))}),values:Le(0,Ay),value:e.tokens.filter(u=>u===c).length,set:u=>o({tokens:[...e.tokens.filter(d=>d!==c),...Array(u).fill(c)]})}))]}),s("div",{class:"sw-buildings",role:"group","aria-label":l("calculator-cards"),children:[Ms(e,t).map(c=>s("label",{class:"sw-tick problem",children:[s("input",{type:"checkbox",value:c,checked:!0,onChange:()=>r(c)}),ye(c)]},c)),a.map(c=>s("label",{class:"sw-tick",children:[s("input",{type:"checkbox",value:c.name,checked:e.cards.includes(c.name),onChange:()=>r(c.name)}),s(Cs,{card:c,box:t})]},c.name))]})]})}var Ry=400,ky=["conflicts_unpaired","conflicts_do_not_fit","too_many_victories_at_table"];function Iy(e,t,n,o){let r=t[n];if(!r)return!1;let a=[-1,0,1].map(u=>t.at((n+u)%t.length)),{code:i=""}=e??{},c=u=>o.cards.some(d=>d.name===u&&d.colour===7);return Ki(e,"card").some(u=>r.cards.includes(u))||Ki(e,"board").includes(o.boards[r.board]?.name??"")||i==="too_many_guilds"&&r.cards.some(c)||ky.includes(i)&&a.some(u=>u?.tokens.length)}function ip({cities:e,edition:t,box:n,catalogue:o,names:r}){let a=e.map(S=>({board:n.boards[S.board]?.name,stages:Math.min(S.stages,Ns(S,n)),coins:Mt(S.coins.trim()||"0"),conflict_tokens:S.tokens,cards:S.cards})),i=JSON.stringify({game:Oo,options:{edition:t},seats:a}),{value:c,error:u}=le(async()=>({position:i,...await C.games.batchScore({positions:[i]})}),[i]),d=Dd(c?.position!==i,Ry),m=c?.answers[0]?.outcome,f={names:r,catalogue:o},g=S=>Ge(e.map((A,U)=>S(A,U)?x(r[U]):"")),p=S=>s("p",{class:"problem",role:"status","data-scores":!0,children:S}),h=g((S,A)=>Number.isNaN(a[A]?.coins));if(h)return p(l("calculator-bad-coins",{miscounted:h}));let[b]=e.flatMap(S=>Ms(S,n));if(b)return p(l("calculator-stray-card",{card:ye(b),who:g(S=>S.cards.includes(b))}));if(u)return s(X,{error:u});if(d)return p(l("calculator-waiting"));if(m?.case==="refusal"){let{cause:S}=m.value,[A,U]=[qe(S,f),g((J,Q)=>Iy(S,e,Q,n))];return p(U?l("calculator-fault",{fault:A,who:U}):A)}if(!m?.value)return null;let y=m.value.seats,w=y.map(({categories:S,total:A,rank:U},J)=>({name:r[J]??"",points:Object.fromEntries(S.map(({name:Q,points:se})=>[Q,se])),total:A,hasWon:U===1})),_=y.map(({rank:S},A)=>({rank:S,who:x(r[A])})).sort((S,A)=>S.rank-A.rank);return s("div",{class:"stack","data-scores":!0,children:[s(Uo,{rows:w}),s("p",{children:l("calculator-ranking",{ranks:ee(_.map(S=>l("calculator-rank",S)))})}),y.map(({cause:S},A)=>S&&s("p",{children:l("of-player",{who:x(r[A]),what:qe(S,f)})}))]})}function lp({server:e}){let t=it(e,Oo),{minPlayers:n=3,maxPlayers:o=7}=t??{},r={players:n,cities:Le(0,o-1).map(sp)},[a,i]=ss("scored",r),[c,u]=k(0);de(l("calculator-title"));let{edition:d,players:m}=a,f=a.cities.slice(0,m),{value:g,error:p}=le(async()=>({edition:d,sample:await bt(Oo,n,d?{edition:d}:{})}),[d]),h=g?.sample?.catalogue,b=Ct(h);if(!h||!b)return s(ge,{error:p});let y=Math.min(c,f.length-1),w=nn(f.map(({name:_},S)=>_.trim()||Ke(S)));return s("div",{class:"narrow stack sw-calculator",children:[s("section",{class:"panel stack",children:[s("h1",{children:l("calculator-title")}),s("p",{children:l("calculator-intro")}),s("div",{class:"fields",children:[s(ls,{game:t,value:d,set:_=>i({...a,edition:_})}),s(Qe,{name:"players",label:l("form-players"),values:Le(n,o),value:f.length,set:_=>i({...a,players:_})})]})]}),s("div",{class:"actions",role:"group","aria-label":l("calculator-players"),children:w.map((_,S)=>s("button",{class:"button","data-city":S,"aria-pressed":S===y,onClick:()=>u(S),children:s("bdi",{children:_})}))}),f[y]&&s(ap,{city:f[y],box:b,change:_=>i({...a,cities:a.cities.with(y,_)})},y),s(ip,{cities:f,edition:g?.edition,box:b,catalogue:h,names:w}),s("div",{class:"actions",children:s($e,{action:"clear",label:l("clear"),question:l("calculator-clear-question"),onClick:()=>i({...r,edition:d})})})]})}function cp(){return s("svg",{viewBox:"0 0 160 70","aria-hidden":"true",children:[s("rect",{width:"160",height:"70",fill:"#7a3b2e"}),s("circle",{cx:"112",cy:"30",r:"17",fill:"#f0c75e"}),s("path",{d:"M8 62 52 14l44 48z",fill:"#e2b877"}),s("path",{d:"M52 14l44 48H66z",fill:"#b3854a"}),s("path",{d:"M98 42l26-11 26 11zM100 44h5v18h-5zm14 0h5v18h-5zm14 0h5v18h-5zm14 0h5v18h-5z",fill:"#f7f1e1"}),s("rect",{y:"62",width:"160",height:"8",fill:"#3d2018"})]})}function up(e,t){if(e.table.case!=="sevenWonders")return[];let{hand:n,turn:o,cities:r}=e.table.value,a=Xo(t),i=pn(a),c=r[e.seat??0]?.cards??[],u=d=>n.some(m=>m.colour===d);return[D("start",!0,l("wonders-lesson-start")),D("trade",i?.left||i?.right,l("wonders-rule-trade")),D("stages",a?.case==="stage",l("wonders-rule-stages")),D("coins",a?.case==="discard",l("wonders-rule-coins")),D("chains",n.some(d=>d.freeWith.some(m=>c.includes(m))),l("wonders-rule-chains")),D("goods",!0,`${l("wonders-lesson-cards")} ${l("wonders-rule-goods")}`),D("shields",u(5)||o>4,l("wonders-rule-shields")),D("science",u(6),l("wonders-rule-science")),D("guilds",u(7),l("wonders-rule-guilds")),D("goal",!0,l("wonders-rule-goal")),D("stages",!0,l("wonders-rule-stages")),D("trade",!0,l("wonders-rule-trade")),D("coins",!0,l("wonders-rule-coins"))]}function Vy({seat:e,move:t,toBank:n},{names:o,actors:r,catalogue:a}){let[i,c]=[Yi(t?.kind,a),Yo(t?.kind,n,e,o)],u={who:r[e]??"",card:i,payments:c,price:c?"paid":"free"};switch(t?.kind.case){case"build":return l("wonders-log-build",u);case"freeBuild":return l("wonders-log-free-build",u);case"stage":return l(i?"wonders-log-stage":"wonders-log-stage-unseen",u);case"discard":return l(i?"wonders-log-discard":"wonders-log-discard-unseen",u);case"revive":return l("wonders-log-revive",u)}}function dp(e,t){let n=r=>x(t.names[r]);if(e.kind.case==="moved"){let{seat:r,move:a}=e.kind.value,i=t.actors[r]??"",c=a?.game.case==="sevenWonders"?a.game.value.kind:void 0;if(c?.case==="board")return{seat:r,text:l("wonders-log-board",{who:i,board:Ue(c.value)})};if(c?.case==="passTurn")return{seat:r,text:l("wonders-log-pass",{who:i})}}if(e.kind.case!=="sevenWonders")return;let{kind:o}=e.kind.value;switch(o.case){case"revealed":{let r=Vy(o.value,t);return r?{seat:o.value.seat,text:r}:void 0}case"earned":{let{seat:r,coins:a}=o.value;return{seat:r,text:l("wonders-log-earned",{who:n(r),coins:ue(a)})}}case"leftoversDiscarded":return{text:l("wonders-log-leftovers")};case"conflict":{let{winner:r,loser:a,points:i}=o.value;return{text:l("wonders-log-conflict",{who:n(r),loser:n(a),points:un(i)})}}case"ageBegan":return{text:l("wonders-log-age",{age:o.value})}}}function mp({view:e,catalogue:t}){let n=Ct(t);if(e.table.case!=="sevenWonders"||!n)return null;let{edition:o,houseRules:r,cities:a}=e.table.value,i=b=>B(b).map(y=>s(Fo,{card:y,box:n})),c=(b,y=1)=>n.cards.filter(w=>w.colour===b).slice(0,y),u=(...b)=>b.map(y=>n.cards.find(w=>w.name===y)),d=n.cards.find(b=>b.colour===4&&b.freeWith.length),m=n.boards.find(({name:b})=>b.startsWith("Rhodos")),{rawLeft:f=0,manufacturedLeft:g=0}=a[0]?.prices??{},[p,h]=[ue(f),ue(g)];return s(N,{children:[o>0&&s(ce,{title:l("wonders-rules-second-edition-title"),paragraphs:[l("wonders-rules-second-edition")],children:i(u("Well","Castrum","Ludus","Decorators Guild"))}),s(ce,{title:l("rules-aim"),paragraphs:[`${l("wonders-rules-setup")} ${l("wonders-rule-turn")}`,l("wonders-rules-passing"),l("wonders-rule-goal")]}),s(ce,{title:l("wonders-rules-trade-title"),paragraphs:[`${l("wonders-rules-cards")} ${l("wonders-rule-goods")}`,`${l("wonders-rule-trade")} ${l("wonders-rules-prices",{raw:p,made:h})}`,r&&l("wonders-rules-house"),l("wonders-rules-production"),l("wonders-rule-coins")],children:[...Rs,...ks].map(b=>s("figure",{children:[s(W,{name:b}),s("figcaption",{children:l(`wonders-good-${b}`)})]}))}),s(ce,{title:l("wonders-rules-blue-title"),paragraphs:[`${l("wonders-rules-blue")} ${l("wonders-rule-chains")}`],children:i([...et(n,d?.freeWith??[]),d])}),s(ce,{title:l("wonders-rules-wonder-title"),paragraphs:[l("wonders-rule-stages")],children:m&&s(Yn,{board:m,built:1})}),s(ce,{title:l("wonders-rules-red-title"),paragraphs:[l("wonders-rule-shields")],children:i(u("Stockade","Walls","Arsenal"))}),s(ce,{title:l("wonders-rules-green-title"),paragraphs:[l("wonders-rule-science")],children:i(u("Workshop","Scriptorium","Apothecary"))}),s(ce,{title:l("wonders-rules-yellow-title"),paragraphs:[l("wonders-rules-yellow"),l("wonders-rule-guilds")],children:i([...u("Tavern","Marketplace"),...c(7)])}),s(ce,{title:l("rules-advice"),paragraphs:[l("wonders-rules-advice-goods"),l("wonders-rules-advice-shields"),l("wonders-rules-advice-passing")]})]})}var xy=2010,pp={official:l("wonders-choice-official"),house:l("wonders-choice-house"),random:l("wonders-choice-random")};function Cy(e,t){let n=t.split(",");switch(e){case"building":return t==="stage"?l("wonders-next-stage"):ye(t);case"card":return ye(t);case"board":return Ue(t);case"resource":return Je(`wonders-good-${t}`);case"resources":return Pe(Object.fromEntries(n.map(o=>[o,n.filter(r=>r===o).length])))}}function Gy({view:e}){if(e.table.case!=="sevenWonders")return[];let{edition:t,houseRules:n,cities:o}=e.table.value,r=Te(t||xy),{rawLeft:a=0,manufacturedLeft:i=0}=o[0]?.prices??{},[c,u]=[ue(a),ue(i)];return B([l("edition-of",{box:r}),n&&pp.house,l("wonders-terms-raw",{raw:c}),l("wonders-terms-manufactured",{made:u}),!o[0]?.board&&l("wonders-terms-choose-boards")])}function Ny(e,t,n){let o=Ct(n)?.boards.some(r=>` ${r.name}`.endsWith(` ${t}`));return pp[t]??(o?Ue(t):void 0)}var gp={Board:rp,Rules:mp,Emblem:cp,companion:{path:"score",title:l("calculator-title"),Page:lp},narrate:dp,describe:Qm,parameter:Cy,terms:Gy,lessons:up,choice:Ny};var Do={splendor:$m,sevenWonders:gp},fp=e=>e?.game.case!==void 0;function oe({game:e}){if(!e.case)throw new P(l("unknown-game"));return Do[e.case]}var hp={no_such_session:{session:"input"},seat_token_missing:{},seat_token_wrong:{},owner_token_missing:{},owner_token_wrong:{},key_missing:{},key_wrong:{},key_of_another_site:{},site_key_needed:{},rate_limited:{most:"number"},too_many_sessions:{most:"number"},name_too_long:{given:"number",most:"number"},name_not_one_line:{},time_out_of_range:{field:"names",least:"number"},table_full:{},seat_taken:{seat:"seat"},seat_open:{seat:"seat"},no_player_in_seat:{seat:"seat"},player_not_seated:{},player_already_seated:{seat:"seat"},seen_hidden_cards:{},seat_is_personal:{},seat_is_timed:{},too_many_side_steps:{most:"number"},not_started:{},already_started:{},paused:{},not_paused:{},aborted:{},given_up:{seat:"seat"},lost_on_time:{seat:"seat"},decision_past:{decision:"number",given:"number",seat:"seat"},decision_ahead:{decision:"number",given:"number",seat:"seat"},out_of_time:{seat:"seat"},too_late_to_withdraw:{seat:"seat"},hints_disabled:{},rematch_too_soon:{},record_too_soon:{},record_withheld:{},owner_may_not:{manner:"english"},players_may_not:{manner:"english"},no_clock:{},offer_open:{seat:"seat"},no_such_offer:{number:"number"},too_many_proposals:{most:"number"},other:{detail:"english"},unknown_game:{games:"names",given:"input"},wrong_player_count:{game:"names",given:"number",least:"number",most:"number"},unknown_option:{given:"input",options:"names"},bad_option:{expected:"english",given:"input",option:"option"},bad_seed:{},unknown_bot:{bots:"names",given:"input"},no_such_seat:{last:"number",seat:"input"},no_such_move:{given:"number",moves:"number"},not_a_move:{examples:"moves",given:"input"},move_too_long:{given:"number",most:"number"},no_such_action:{action:"input",last:"number"},no_such_card:{given:"input"},move_of_another_game:{game:"english"},game_over:{},not_your_turn:{seat:"seat",to_move:"seats"},already_given_up:{seat:"seat"},turn_ends_sooner:{allowed:"number",moves:"number"},cannot_withdraw:{game:"english"},nothing_to_take_back:{seat:"seat"},given_up_since:{seat:"seat"},dropped_out:{above:"seat",below:"seat"},modules_of_another_edition:{},cities_replace_target:{},cities_need_module:{},too_few_tiles:{given:"number",least:"number",option:"option",players:"number"},too_many_tokens:{colour:"gem",most:"number"},over_token_limit:{held:"number",most:"number",seat:"seat"},too_many_bonuses:{colour:"gem"},prestige_does_not_fit:{points:"number",seat:"seat"},noble_not_earned:{missing:"gems",seat:"seat"},goal_before_turn:{seat:"seat"},deck_not_empty:{level:"number"},no_such_deck:{level:"input",most:"number"},no_such_noble:{noble:"input"},no_such_city:{city:"input"},not_a_number:{given:"input"},tokens_missing:{legend:"english"},not_a_gem:{given:"input",legend:"english"},colour_missing:{},too_many_named:{colour:"gem",given:"number",most:"number"},empty_place:{action:"number"},gold_only_by_reserving:{gold:"gem"},bad_take:{},bad_take_with_third_token:{},too_few_for_two:{colour:"gem",least:"number",stock:"number"},bank_lacks:{colour:"gem"},take_more:{colours:"number",count:"number"},card_not_face_up:{card:"card"},deck_empty:{level:"number"},too_many_reserved:{most:"number"},card_out_of_reach:{card:"card"},cannot_afford:{card:"card",count:"number",gold:"gem",missing:"gems"},cannot_afford_with_gold_cards:{card:"card",cards:"number",count:"number",missing:"gems",short:"number"},cannot_afford_with_double_gold:{card:"card",count:"number",missing:"gems",needed:"number"},payment_not_held:{colour:"gem",held:"number",paid:"number"},payment_not_exact:{card:"card",due:"gems",paid:"gems"},must_return_tokens:{held:"number",most:"number"},nothing_to_return:{held:"number",most:"number"},not_a_bank_token:{},token_not_held:{colour:"gem"},must_choose_noble:{},no_noble_to_choose:{},noble_not_on_table:{noble:"noble"},noble_not_met:{missing:"gems",noble:"noble"},cannot_pass:{},module_not_asking:{given:"moves"},must_choose_city:{examples:"moves"},must_take_extra_token:{examples:"moves"},third_token_differs:{colour:"gem"},must_use_stronghold:{examples:"moves"},must_buy_guarded_card:{examples:"moves"},card_guarded:{card:"card",seat:"seat"},must_colour_joker:{examples:"moves"},must_take_free_card:{examples:"moves"},must_reserve_noble:{examples:"moves"},must_discard_cards:{examples:"moves"},orient_deck_empty:{level:"number"},paid_with_cards:{card:"card",due:"gems",missing:"gems"},joker_needs_bonus:{},noble_reserved:{noble:"noble",seat:"seat"},fewer_cards:{above:"seat",below:"seat"},met_city:{above:"seat",below:"seat"},won_gauntlet:{above:"seat",below:"seat"},holds_avengers_tile:{above:"seat",below:"seat"},hint_tokens_to_buy:{card:"card"},hint_tokens_for_card:{card:"card"},hint_tokens_for_later:{},hint_spare_token:{card:"card",colour:"gem"},hint_return_token:{colour:"gem"},hint_block_rival:{card:"card",seat:"seat"},hint_block_city:{card:"card",seat:"seat"},hint_gold_to_buy:{card:"card",other:"card"},hint_deny_card:{card:"card",seat:"seat"},hint_keep_card:{card:"card"},hint_unseen_card:{},hint_reach_target:{card:"card"},hint_reach_city:{card:"card"},hint_attract_noble:{card:"card",points:"number"},hint_gold_card:{card:"card"},hint_joker_card:{card:"card"},hint_bonus:{card:"card",colour:"gem"},hint_prestige:{card:"card",colour:"gem",points:"number"},hint_noble:{points:"number"},hint_only_move:{},hint_save_tokens:{},hint_city:{city:"city"},hint_stronghold:{card:"card"},hint_reinforce:{card:"card",count:"number"},hint_move_stronghold:{card:"card",other:"card"},hint_open_card:{card:"card"},hint_evict:{card:"card"},hint_joker_for_card:{card:"card",colour:"gem"},hint_joker:{colour:"gem"},hint_reserve_noble:{missing:"number",noble:"noble"},hint_give_up_card:{card:"card",points:"number"},unknown_card:{given:"input",nearest:"names"},no_such_board:{given:"input",nearest:"names"},of_another_edition:{edition:"year",name:"names",played:"year"},boards_set_twice:{},wrong_board_count:{given:"number",players:"number"},same_board:{board:"board",twin:"board"},board_missing:{seat:"seat"},too_many_stages:{board:"board",given:"number",most:"number"},too_many_coins:{coins:"number",most:"number",seat:"seat"},card_not_dealt:{card:"card",place:"english",players:"number"},card_in_two_places:{card:"card",place:"english",players:"number"},card_too_often:{card:"card",copies:"number",place:"english",players:"number"},too_many_guilds:{guilds:"number",most:"number",players:"number"},too_many_conflicts:{most:"number",seat:"seat",tokens:"number"},too_many_victories:{age:"number",most:"number",seat:"seat"},conflicts_unpaired:{defeats:"number",victories:"number"},too_many_victories_at_table:{age:"number",most:"number",victories:"number"},conflicts_do_not_fit:{},too_many_cards:{cards:"number",most:"number",seat:"seat"},takes_no_payment:{},bad_payment:{},payment_too_large:{coins:"number"},must_choose_board:{},board_taken:{board:"board"},boards_settled:{},must_revive:{},cannot_revive:{},card_not_in_pile:{card:"card"},card_not_in_hand:{card:"card"},already_built:{card:"card"},wonder_complete:{},no_free_build:{},free_is_build:{card:"card"},free_build_used:{},nothing_to_pay:{},goods_out_of_reach:{building:"building",goods:"resources"},no_such_purchase:{building:"building",cheapest:"payment",paid:"payment"},too_few_coins:{building:"building",due:"number",held:"number"},nothing_to_withdraw:{},copies_guild:{card:"card"},more_coins:{above:"seat",below:"seat"},hint_stage:{card:"card",stage:"number"},hint_stage_with_last_cards:{stage:"number"},hint_discard:{card:"card",coins:"number"},hint_discard_last_cards:{coins:"number"},hint_goods:{card:"card",goods:"resources"},hint_choice_of_goods:{card:"card",goods:"resources"},hint_discount:{card:"card"},hint_overtake:{card:"card",shields:"number"},hint_shields:{card:"card",shields:"number"},hint_science:{card:"card",points:"number"},hint_points:{card:"card",points:"number"},hint_points_and_coins:{card:"card",coins:"number",points:"number"},hint_coins:{card:"card",coins:"number"},hint_grows:{card:"card"},hint_if_complete:{card:"card",points:"number"},hint_nothing_to_revive:{},hint_board:{board:"board",resource:"resource",stages:"number"}};var bp=hp,Ki=(e,t)=>Object.entries(e?.parameters??{}).flatMap(([n,o])=>bp[e?.code??""]?.[n]===t?[o]:[]);function Pi({code:e,parameters:t},n={}){let o=Object.entries(bp[e]??{}).map(([a,i])=>[a,By(i,t[a]??"",n)]),r=Je(`cause-${e}`,Object.fromEntries(o));return r&&Vt(r)}var qe=(e,t)=>e?Pi(e,t)??e.text:"",Hi=e=>Je(`reason-${e}`)??l("reason-INTERNAL");function By(e,t,{catalogue:n,names:o}){switch(e){case"number":return Number(t);case"year":return Te(t);case"seat":case"seats":return Ge(t.split(",").map(r=>x(o?.[+r]??Ke(+r))));case"option":return Tt(t);default:return(n&&oe(n).parameter(e,t,n))??x(t)}}var Ty=[I.Unknown,I.Unavailable,I.DeadlineExceeded],Zy=l("unreachable"),Ly=l("too-large");function Wy(e,t){if(e instanceof P)return e;if(!(e instanceof G))return new P(Hi(""),String(e));let[n,o]=[te(e),_o(e)];if(!n&&e.code===I.ResourceExhausted)return new P(Ly);if(!n&&Ty.includes(e.code))return new P(Zy);let r=o.code!=="other"&&Pi(o,t);return r?new P(r):new P(Hi(n),o.text)}function X({error:e,setting:t}){if(!e)return null;let{message:n,detail:o}=Wy(e,t),r=s("bdi",{lang:"en",children:o});return s("div",{class:"problem",role:"alert",children:[n," ",o&&Ce==="en"&&r,o&&Ce!=="en"&&s("details",{children:[s("summary",{children:l("details-in-english")}),r]})]})}function ge({error:e}){return e?s("section",{class:"panel stack lobby","data-failure":!0,children:[s("h1",{children:l("page-failed")}),s(X,{error:e}),s("div",{class:"actions",children:[s("a",{class:"button primary",href:"#/",children:l("go-home")}),s(T,{action:"retry",onClick:()=>location.reload(),children:l("retry")})]})]}):s("p",{class:"muted",children:l("loading")})}var fn=l("ladder-title"),Fy=new Intl.DateTimeFormat(Ce,{dateStyle:"medium",timeStyle:"long"}),hn=(e,t)=>Ae(["ladders",e],{bot:t});function Bs({plan:e,games:t,deadline:n,frozen:o}){if(!e)return[];let r=g=>g&&st(g)>0&&V(st(g)/1e3),[a,i,c]=[e.moveTimeout,e.timeBank,e.timeIncrement].map(r),u=i&&e.moveTimeout?.seconds===86400n,[d,m]=[e.players,Number(t)],f=n&&Fy.format(Nt(n));return B([l("ladder-seats",{seats:d}),i&&l("ladder-bank",{bank:i}),c&&l("ladder-increment",{increment:c}),!u&&a&&l("ladder-move-limit",{limit:a}),l("ladder-games-played",{played:m}),f&&l("ladder-deadline",{end:f}),o&&l("ladder-frozen")])}var Xy=10,$y=["rival","wins","draws","losses","score"],Yy=["version","rating","interval","games","time"];function vp({id:e,name:t}){de(t,e);let{value:n,error:o}=lt(()=>C.ladders.getRatingHistory({ladderId:e,name:t}),5e3,[]);return n?s("div",{class:"narrow stack",children:[s("h1",{class:"names",children:s("bdi",{children:t})}),s("a",{href:hn(e),children:l("ladder-back-to-standings")}),s(Oy,{id:e,name:t}),s(yp,{id:e,title:l("ladder-head-to-head-in-final"),results:n.finalHeadToHead}),s(yp,{id:e,title:l("ladder-head-to-head"),results:n.headToHead}),n.ratings.length>0&&s(Dy,{ratings:n.ratings})]}):s(ge,{error:o})}function Uy({result:e}){if(e?.fault)return ns(e.fault);let t=e?.ranks[e.seat]??0;return t>1?l("ladder-rank",{rank:t}):e?.ranks.some((o,r)=>o===1&&r!==e.seat)?l("ladder-shared-first"):l("ladder-won")}function Oy({id:e,name:t}){let{page:n,error:o,newer:r,older:a}=en(i=>C.ladders.listLadderGames({ladderId:e,name:t,pageToken:i,pageSize:Xy}));return s("section",{class:"panel stack","data-games":!0,children:[s("h2",{children:l("ladder-games")}),s(X,{error:o}),n?.games.length===0&&s("p",{class:"muted",children:l("ladder-no-games")}),s("ul",{class:"rows",children:n?.games.map(i=>{let c=Te(i.game);return s("li",{children:[s("a",{href:Ae(["ladders",e,String(i.game)]),children:l("ladder-game",{number:c})}),s("span",{class:"tag",children:Uy(i)}),s("span",{class:"muted names",children:i.names.map((u,d)=>s("span",{children:[s("bdi",{children:u}),": ",V(i.result?.scores[d]??0)]}))})]},i.game)})}),s(qt,{newer:r,older:a})]})}function yp({id:e,title:t,results:n}){return n.length?s("section",{class:"panel stack","data-rivals":!0,children:[s("h2",{children:t}),s(tn,{label:t,columns:$y,children:n.map(({rival:o,wins:r,draws:a,losses:i})=>s("tr",{children:[s("th",{scope:"row",children:s("a",{href:hn(e,o),children:s("bdi",{children:o})})}),[r,a,i].map(c=>s("td",{children:V(c)})),s("td",{children:ht((r+a/2)/(r+a+i))})]},o))})]}):null}function Dy({ratings:e}){let[t,n]=[l("ladder-history"),xn(e)];return s("section",{class:"panel stack","data-history":!0,children:[s("h2",{children:t}),s(tn,{label:t,columns:Yy,children:[...e].reverse().map(o=>s("tr",{children:[s("th",{scope:"row",children:s("bdi",{children:o.version})}),s(Cn,{rating:o,scale:n}),s("td",{children:V(Number(o.games))}),s("td",{children:o.time&&Kt(o.time)})]}))})]})}function Sp({server:e}){de(fn);let{value:t,error:n}=lt(()=>zr(C.ladders.listLadders({}).then(({ladders:o})=>o),[]),5e3,[]);return s("section",{class:"narrow panel stack",children:[s("h1",{children:fn}),s(X,{error:n}),t?.length===0&&s("p",{class:"muted",children:l("ladder-none")}),s("ul",{class:"rows",children:t?.map(o=>s("li",{children:[s("a",{href:hn(o.id),children:s("bdi",{children:o.id})}),o.plan&&s("span",{class:"tag",children:ie(e,o.plan.game)}),s("span",{class:"muted names",children:Bs(o).map(r=>s("span",{children:r}))})]},o.id))})]})}var Jy=["rank","bot","rating","interval","games","version","faults","connected"],wp=l("standings");function _p({server:e,id:t}){de(t,fn);let{value:n,error:o}=lt(async()=>(await C.ladders.getLadder({ladderId:t})).ladder,2e3,[]);return n?s("div",{class:"narrow stack",children:[s("h1",{children:s("bdi",{children:t})}),s("p",{class:"muted names","data-terms":!0,children:[ie(e,n.plan?.game??""),...Bs(n)].map(r=>s("span",{children:r}))}),s(X,{error:o}),s(Ky,{ladder:n}),n.final&&s(Py,{id:t,final:n.final}),s("section",{class:"panel stack","data-ladder":!0,children:[s("h2",{children:wp}),s("p",{class:"muted",children:l("ladder-ranking")}),s(Ep,{id:t,label:wp,standings:n.standings})]}),n.flaggedPairs.length>0&&s(Hy,{pairs:n.flaggedPairs})]}):s(ge,{error:o})}function Ky({ladder:{problem:e,plan:t,runnerTables:n}}){return e?s("p",{class:"problem",role:"alert",children:l("ladder-held-up",{problem:x(e)})}):!t?.submissions||n?null:s("p",{role:"status",children:l("ladder-no-runner")})}function Py({id:e,final:t}){let n=l("ladder-final"),[o,r]=[t.games,t.games+t.gamesLeft].map(Number);return s("section",{class:"panel stack","data-final":!0,children:[s("h2",{children:n}),s("p",{class:"muted","data-progress":!0,children:t.gamesLeft?l("tournament-progress",{played:o,planned:r}):l("tournament-finished-after",{played:o})}),s(Ep,{id:e,label:n,standings:t.standings})]})}function Ep(e){let{id:t,label:n,standings:o}=e,r=xn(o.flatMap(({rating:a})=>a??[]));return s(tn,{label:n,columns:Jy,children:o.map(({name:a,rating:i,provisional:c,struck:u,faults:d,connected:m},f)=>s("tr",{children:[s("td",{children:i&&(c?l("ladder-provisional"):V(f+1))}),s("th",{scope:"row",children:s("a",{href:hn(t,a),children:s("bdi",{children:a})})}),i?s(N,{children:[s(Cn,{rating:i,scale:r}),s("td",{children:V(Number(i.games))}),s("td",{children:s("bdi",{children:i.version})}),s("td",{children:V(Object.values(d).reduce((g,p)=>g+p,0))})]}):s("td",{class:"muted",colSpan:5,children:u?l("ladder-struck"):l("ladder-not-played")}),s("td",{children:m?l("ladder-connected"):l("ladder-not-connected")})]},a))})}function Hy({pairs:e}){let t=n=>{let[o,r]=[x(n.name),x(n.rival)],[a,i]=[ht(n.score),ht(n.expectedScore)],c=Number(n.games);return l("ladder-flagged-pair",{name:o,score:a,games:c,rival:r,expected:i})};return s("section",{class:"panel stack","data-flags":!0,children:[s("h2",{children:l("ladder-flagged-pairs")}),e.map(n=>s("p",{children:t(n)}))]})}var Qi=10;function Un({id:e,status:t,rematchId:n}){let{seat:o,owner:r,isOver:a=!1,passedOnTo:i}=me(e);if(!o&&!r||(a!==(t===3)&&pe(e,{isOver:!a}),!n||i===n))return;let c=me(n);pe(n,{seat:c.seat??o,owner:c.owner??r}),pe(e,{passedOnTo:n})}var Ap=e=>Nn().some(t=>me(t).passedOnTo===e);async function Ts(e){let t=me(e).seat;try{let{update:n,seat:o}=await C.sessions.getView({sessionId:e,token:t});return n?.session&&Un(n.session),n?.session&&{session:n.session,seat:o}}catch(n){let o=te(n);o==="TOKEN_WRONG"&&Zt(e,t),o==="SESSION_NOT_FOUND"&&pe(e,{seat:void 0,owner:void 0})}}async function jy(e){let t=new Set;for(;!Nn().includes(e);){let o=Nn().slice(0,Qi).filter(r=>!t.has(r));if(!o.length)return;o.forEach(r=>t.add(r)),await Promise.all(o.map(Ts))}}var Zs=(e,t)=>ps(Ae(["session",e],{seat:t.seat,owner:t.owner}));async function Rp(e,t){await jy(e);try{await qy(e,t.get("seat")),await zy(e,t.get("owner"))}catch(n){throw te(n)==="TOKEN_WRONG"?new P(l("seats-bad-link")):n}}async function zy(e,t){!t||t===me(e).owner||(await C.sessions.getSession({sessionId:e,ownerToken:t}),pe(e,{owner:t}))}async function qy(e,t){if(!t||t===me(e).seat)return;let{seat:n}=await C.sessions.getView({sessionId:e,token:t}),o=me(e).seat?await Ts(e):void 0;if(o?.seat!==void 0&&o.seat!==n){let r=x(Ie(o.session)[o.seat]);throw new P(l("seats-already-held",{who:r}))}pe(e,{seat:t})}var kp=10,ji=({session:e,seat:t})=>t!==void 0&&e.toMove.includes(t),Ip=({session:e,seat:t})=>e.status!==3&&!!e.seats[t??-1]?.awaited,zi=e=>ji(e)||Ip(e);function ev(e){let{session:t,seat:n}=e;if(Ip(e)&&!ji(e))return Ap(t.id)?l(t.seats.every(({taken:r})=>r)?"home-rematch-waits":"home-rematch-short"):l("home-seat-waits");if(t.status===1)return l("table-waiting-for-players");if(t.aborted)return l("home-called-off");if(t.result){let r=t.result.ranks[n??-1];return r===void 0?l("home-finished"):r===1?l("home-won"):l("home-rank",{rank:r})}if(t.paused)return l("home-paused");if(ji(e))return l("table-your-turn");let o=Ge(t.toMove.map(r=>x(Ie(t)[r])));return l("table-waiting-for",{who:o})}function Vp({server:e,tables:t}){return s("ul",{class:"rows",children:t.map(n=>s("li",{children:[s("a",{href:ut(n.session.id),children:ie(e,n.session.game)}),s("span",{class:zi(n)?"tag open":"tag",children:ev(n)}),s("span",{class:"muted names",children:[n.session.createTime&&s("time",{children:Kt(n.session.createTime)}),Ie(n.session).map(o=>s("bdi",{children:o}))]})]},n.session.id))})}async function tv(e){let t=new Map,n=d=>t.get(d)??t.set(d,Ts(d)).get(d),o=async d=>B(await Promise.all(d.map(n))),r=d=>Nn().filter(m=>!me(m).isOver!==d);await o([...r(!1),...r(!0).slice(0,Qi)]);let a=await o(r(!1));a.sort((d,m)=>Number(zi(m))-Number(zi(d)));let i=[...new Set([...a.map(({session:d})=>d.id),...r(!0)])],c=e+kp;return{tables:await o(i.slice(e,c)),nextPageToken:c<i.length?String(c):""}}function xp({server:e}){let{page:t,newer:n,older:o}=en(r=>tv(Number(r)));return!t?.tables.length&&!n?null:s("section",{class:"panel stack mine","data-my-games":!0,children:[s("h2",{children:l("home-my-games")}),s(Vp,{server:e,tables:t?.tables??[]}),s(qt,{newer:n,older:o})]})}function Cp({server:e}){let{page:t,error:n,newer:o,older:r}=en(a=>C.sessions.listSessions({pageSize:kp,pageToken:a}));return s("section",{class:"panel stack","data-tables":!0,children:[s("h2",{children:l("home-public-tables")}),s(X,{error:n}),t?.sessions.length===0&&s("p",{class:"muted",children:l("home-no-public-tables")}),s(Vp,{server:e,tables:t?.sessions.map(a=>({session:a}))??[]}),s(qt,{newer:o,older:r})]})}var nv=["cards","nobles","cities"];function Ls({id:e,game:t,seats:n,options:o}){return le(()=>bt(t,n.length,o),[e]).value}function Gp(e){let t=e?st(e)/1e3:0,n=Object.entries({day:86400,hour:3600,minute:60}),[o,r]=n.find(([,a])=>t%a===0)??["second",1];return V(t/r,{style:"unit",unit:o,unitDisplay:"long"})}function qi({limit:e,increment:t}){let[n,o]=[Gp(e.value),Gp(t)];return e.case==="perMove"?l("terms-per-move",{span:n}):!t||!st(t)?l("terms-bank",{span:n}):l("terms-bank-and-increment",{span:n,extra:o})}function Ws({session:e,sample:t}){let{clock:n,options:o={},playersMay:r}=e,a=B([...t?oe(t.catalogue).terms(t):[],...nv.map(i=>i in o&&Tt(i)),n?qi(n):l("terms-no-clock"),n&&(n.onExpiry===2?l("terms-forfeit"):l("terms-bot-moves")),e.hintsDisabled?l("terms-no-hints"):l("terms-hints"),r.includes(5)&&l("terms-takebacks"),r.includes(2)&&l("terms-pauses"),e.private&&l("terms-private"),e.dealSupplied&&l("terms-deal-supplied"),e.cardsExposed&&l("terms-cards-exposed")]);return s("ul",{class:"terms","aria-label":l("terms-title"),children:a.map(i=>s("li",{children:i}))})}var Fs=(e,t,n=0n)=>L(pd,{limit:{case:e,value:{seconds:t}},increment:{seconds:n}}),el=[Fs("perMove",30n),Fs("perMove",120n),Fs("bank",300n,5n),Fs("bank",900n,10n)],ov=["edition","modules"],[Xs,Np]=["me","friend"];function Mp({server:e}){let[t,n]=k(e.games[0]),[o,r]=k(0),[a,i]=k(),[c,u]=k(!1),d=re(null),m=Me(),{value:f}=le(async()=>({game:t,edition:a,sample:t&&a?await bt(t.name,t.minPlayers,{edition:a}):void 0}),[t,a]);if(!t)return null;let g=f?.game===t&&f.sample?.catalogue||t.catalogue,{minPlayers:p,maxPlayers:h}=t,b=Math.min(Math.max(o,p),h),y=S=>t.options.filter(({name:A})=>ov.includes(A)===S).map(A=>s(Qd,{option:A,players:b,catalogue:g},`${t.name}.${A.name}`)),w=async S=>{try{await av(t,S)}catch(A){throw["","INVALID_SETUP"].includes(te(A))&&d.current&&(d.current.open=!0),A}},_=S=>{n(S),i(void 0),m.clear()};return s("form",{class:"panel stack",noValidate:!0,onChange:({target:S})=>{let{name:A,value:U}=S;A==="option.edition"&&i(U),A==="clock"&&u(Number(U)in el)},onSubmit:S=>{S.preventDefault();let A=S.currentTarget;m.run(()=>w(A))},children:[s("h2",{children:l("form-title")}),s("div",{class:"boxes",role:"radiogroup","aria-label":l("form-game"),children:e.games.map(S=>s("label",{class:"box","data-game":S.name,children:[s("input",{class:"unseen",type:"radio",name:"game",checked:S===t,onChange:()=>_(S)}),s(rv,{game:S}),s("strong",{children:ie(e,S.name)}),s("span",{class:"muted small",children:l("form-player-range",{least:S.minPlayers,most:S.maxPlayers})})]},S.name))}),s("a",{"data-action":"learn",href:Ae(["rules",t.name]),children:l("form-learn")}),s("div",{class:"fields",children:y(!0)}),s("div",{class:"fields",children:[s(gs,{}),s(Qe,{name:"players",label:l("form-players"),values:Le(p,h),value:b,set:r}),Array.from({length:b},(S,A)=>s(sv,{seat:A,game:t},A))]}),s(vt,{server:e,error:m.error}),s("details",{ref:d,children:[s("summary",{children:l("form-more-options")}),s("div",{class:"stack",children:[s(H,{label:l("form-clock"),children:s("select",{name:"clock",children:[s("option",{value:"-1",children:l("terms-no-clock")}),el.map((S,A)=>s("option",{value:A,children:qi(S)}))]})}),c&&s(zt,{label:l("terms-forfeit"),name:"forfeit"}),s(zt,{label:l("form-private"),name:"private"}),s(zt,{label:l("form-hints"),name:"hints",on:!0}),s(zt,{label:l("form-manners"),name:"manners",on:!0}),y(!1)]})]}),s(X,{error:m.error,setting:{catalogue:g}}),s(T,{action:"create",class:"primary",disabled:m.busy,children:l("form-create")})]})}function rv({game:e}){let t=e.catalogue&&oe(e.catalogue).Emblem;return t&&s(t,{game:e})}function sv({seat:e,game:t}){let[n,o]=k(e===0?Xs:Tn(t));return s(H,{label:Ke(e),children:s("select",{name:"seat",value:n,onChange:r=>o(r.currentTarget.value),children:[e===0&&s("option",{value:Xs,children:l("seats-you")}),s("option",{value:Np,children:l("form-friend")}),s(Zn,{game:t})]})})}async function av(e,t){let n=new FormData(t),o=n.getAll("seat").map(String),r=[...o.entries()].filter(([,d])=>d!==Xs&&d!==Np),a=el[Number(n.get("clock"))],i=n.has("forfeit")?2:1,c=String(n.get("name")).trim(),u={game:e.name,players:o.length,options:await jd(e.options,t),bots:Object.fromEntries(r),private:n.has("private"),hintsDisabled:!n.has("hints"),playersMay:n.has("manners")?Bn:[],clock:a&&{...a,onExpiry:i}};await Ln(u,{seat:o[0]===Xs?0:void 0,name:c}),on.set(c)}function Bp({server:e}){de();let t=async n=>{rs.set(await is(n)),location.hash="#/review"};return s("div",{class:"home",children:[s("h1",{children:l("home-title")}),s(xp,{server:e}),s(Mp,{server:e}),s("div",{class:"stack others",children:[s(Cp,{server:e}),s(as,{label:l("home-review"),onFile:t}),s("a",{class:"button",href:"#/ladders",children:fn}),Object.values(Do).map(({companion:n})=>n&&s("a",{class:"button",href:`#/${n.path}`,children:n.title}))]}),s("p",{class:"muted small",children:l("home-unofficial")})]})}var tl=l("rules-title");function iv({options:e,catalogue:t}){let n=a=>{let i=e.find(({name:c})=>c===a)?.kind;return i?.case==="choice"||i?.case==="list"?i.value.names:[]},o=n("edition").map((a,i)=>({name:a,label:l("edition-of",{box:Te(a)}),options:i?{edition:a}:{}})),r=n("modules").map(a=>({name:a,label:Vi("modules",a,t)??a,options:{modules:[a]}}));return[...o,...r]}function Tp(e){let{server:t,name:n,variant:o}=e,r=n?it(t,n):t.games[0];return r?s(lv,{server:t,game:r,variant:o}):s(ge,{error:new P(l("rules-no-such-game"))})}function lv({server:e,game:t,variant:n}){let o=iv(t),r=o.find(({name:b})=>b===n)??o[0],{name:a,minPlayers:i,levels:c}=t,u=r?.options??{},{value:d,error:m}=le(()=>bt(a,i,u),[]),[f,g]=[ie(e,a),Me()];de(tl,f);let p=()=>{let b=fs(0,i,c[0]??"random");return Ln({game:a,players:i,options:u,bots:b,private:!0,playersMay:Bn},{seat:0,lessons:{}})},h=(b,y,w)=>s("a",{class:"button",href:Ae(["rules",...b]),"aria-current":w&&"page",children:y});return s("div",{class:"narrow stack",children:[s("nav",{class:"actions","aria-label":l("rules-games"),children:e.games.map(b=>h([b.name],ie(e,b.name),b===t))}),o.length>0&&s("nav",{class:"actions small","aria-label":l("rules-variants"),children:o.map(b=>h([a,b.name],b.label,b===r))}),s("section",{class:"panel stack",children:[s("h1",{children:f}),s("p",{children:l("rules-guide-intro")}),s(vt,{server:e,error:g.error}),s(X,{error:g.error}),s(T,{action:"guided",class:"primary",disabled:g.busy,onClick:()=>g.run(p),children:l("rules-guided-game")})]}),d?s(Zp,{sample:d}):s(ge,{error:m})]})}function Zp({sample:e,table:t}){let{Rules:n}=oe(e.catalogue);return s("div",{class:"stack rules","data-rules":!0,children:s(n,{...e,table:t})})}function $s(e){let{title:t,sample:n,table:o}=e,r=re(null),[a,i]=k(!1);return s(N,{children:[s(T,{action:"rules",disabled:!n,onClick:()=>{i(!0),r.current?.showModal()},children:tl}),s("dialog",{ref:r,"aria-label":tl,onClose:()=>i(!1),children:[s("div",{class:"dialog-head",children:[s("h2",{children:t}),s("button",{class:"button primary","data-action":"close-rules",onClick:()=>r.current?.close(),children:l("rules-back")})]}),s("div",{class:"dialog-body",role:"region",tabIndex:0,"aria-label":t,children:a&&n&&s(Zp,{sample:n,table:o})})]})]})}var cv=["rank","bot","rating","interval","games","wins","score","faults"];function nl({games:e,plannedGames:t,finished:n}){let[o,r]=[e,t];return n?l("tournament-finished-after",{played:o}):l("tournament-progress",{played:o,planned:r})}function uv({sprt:e}){let[t="",n=""]=[e?.plan?.elo0??0,e?.plan?.elo1??0].map(o=>x(V(o)));switch(e?.verdict){case"H1":return l("tournament-test-passed",{high:n,low:t});case"H0":return l("tournament-test-failed",{low:t,high:n});default:return l("tournament-test-undecided")}}function ol({server:e,report:t}){let{standings:n}=t,o=xn(n);return s("section",{class:"panel stack",children:[s("h2",{children:ie(e,t.game)}),s("p",{class:"muted names","data-progress":!0,children:[s("span",{children:nl(t)}),s("span",{children:l(t.deals==="rotated"?"tournament-deals-rotated":"tournament-deals-separate")})]}),t.sprt&&s("p",{"data-verdict":!0,children:uv(t)}),s(tn,{label:l("standings"),columns:cv,children:n.map((r,a)=>s("tr",{children:[s("td",{children:V(a+1)}),s("th",{scope:"row",children:s("bdi",{children:r.name})}),s(Cn,{rating:r,scale:o}),s("td",{children:V(r.games)}),s("td",{children:V(r.wins)}),s("td",{children:V(r.score,{style:"percent",maximumFractionDigits:1})}),s("td",{children:V(Object.values(r.faults).reduce((i,c)=>i+c,0))})]},r.name))})]})}var Lp=l("tournament-title"),Wp=e=>e?l(`tournament-status-${ae(bi,e)}`):"";function Fp({server:e,id:t}){return de(Lp),t?s(pv,{server:e,tournamentId:t}):s(dv,{server:e})}function dv({server:e}){let[t,n]=k(),{page:o,error:r,newer:a,older:i}=en(c=>zr(C.tournaments.listTournaments({pageToken:c}),L(Rd)));return s("div",{class:"narrow stack",children:[s("section",{class:"panel stack",children:[s("h1",{children:Lp}),s(X,{error:r}),o?.tournaments.length===0&&s("p",{class:"muted",children:l("tournament-none")}),s("ul",{class:"rows",children:o?.tournaments.map(({id:c,name:u,createTime:d,status:m,report:f})=>f&&s("li",{children:[s("a",{href:Ae(["tournaments",c]),children:s("bdi",{children:u||ie(e,f.game)||c})}),s("span",{class:"tag",children:Wp(m)}),s("span",{class:"muted names",children:[d&&s("time",{children:Kt(d)}),u&&s("span",{children:ie(e,f.game)}),s("span",{children:nl(f)}),f.standings.slice(0,3).map(({name:g})=>s("bdi",{children:g}))]})]},c))}),s(qt,{newer:a,older:i}),s(as,{label:l("tournament-open-standings"),onFile:async c=>n(mv(await c.text()))})]}),t&&s(ol,{server:e,report:t})]})}function mv(e){try{let t=Vr(yd,e,{ignoreUnknownFields:!0});if(t.standings.length>0)return t}catch{}throw new P(l("tournament-not-standings"))}function pv({server:e,tournamentId:t}){let{value:n,error:o}=lt(async()=>(await C.tournaments.getTournament({tournamentId:t})).tournament,2e3,[],r=>r?.status!==1);return n?.report?s("div",{class:"narrow stack",children:[s("h1",{class:"names",children:s("bdi",{children:n.name||ie(e,n.report.game)})}),s("p",{class:"muted names",children:[s("span",{class:"tag",children:Wp(n.status)}),n.createTime&&s("time",{children:Kt(n.createTime)})]}),s(ol,{server:e,report:n.report}),n.status!==1&&n.report.games>0&&s(gv,{tournamentId:t,games:n.report.games})]}):s(ge,{error:o})}function gv({tournamentId:e,games:t}){let[n,o]=k(V(0)),[r,a]=k();return s("form",{class:"panel stack",onSubmit:c=>{c.preventDefault();let u=Mt(n);u<t?location.hash=Ae(["review",e,String(u)]):a(new P(l("tournament-no-such-game",{last:Te(t-1)})))},children:[s(H,{label:l("tournament-game-number"),children:s("input",{inputMode:"numeric",value:n,onInput:c=>o(c.currentTarget.value)})}),s(X,{error:r}),s(T,{action:"review",children:l("tournament-review")})]})}function Ys({title:e,isMine:t,calls:n,bar:o,side:r,children:a}){let[i,c]=k(!1);return F(()=>c(!1),[n]),s("div",{class:i?"table shows-side":"table",children:[s("div",{class:t?"panel bar mine":"panel bar",children:[s("a",{class:"brand",href:"#/","aria-label":Io,children:s("img",{src:"icon.svg",alt:"",width:30,height:30})}),s("h1",{children:e}),o,s("button",{type:"button",class:"button side-switch","data-action":"more","aria-expanded":i,onClick:()=>c(!i),children:i?l("table-board"):l("table-more")})]}),s("div",{class:"play",children:a}),s("aside",{class:"side stack",children:r})]})}var Xp=l("log-title");function $p({entries:e}){let t=Ee(()=>e.map(({lines:n,isUndone:o},r)=>s("li",{children:n.map(({text:a})=>o?s("del",{children:a}):s("p",{children:a}))},r)).reverse(),[e,e.length]);return s("section",{class:"panel stack history",children:[s("h2",{children:Xp}),s("ol",{class:"log",tabIndex:0,"aria-label":Xp,children:t})]})}var rl=e=>e.join(l("log-separator")),fv=3;function Yp({entries:e,seat:t}){let n=a=>+(t!==void 0&&a.seat===t),o=[];for(let a of e.slice(-12).filter(({isUndone:i})=>!i)){let i=o.at(-1),u=i?.move&&i.move.seat===a.move?.seat&&i.move.count+1===a.move.count&&o.pop()?.lines||[],m=a.lines.some(g=>g.seat!==void 0&&g.seat!==t)?a.lines.toSorted((g,p)=>n(g)-n(p)):a.lines,f=[...u,...m];o.push({...a,lines:f})}let r=o.slice(-fv).reverse();return s(sl,{turns:r.map(({lines:a})=>a.map(({text:i})=>i))},e.length)}function sl({turns:e}){let[t,n]=k(!1);return s("button",{class:"last-moves","aria-expanded":t,onClick:()=>n(!t),children:[s("span",{class:"unseen",children:l("log-last-moves")}),s("span",{class:"turns",children:e.map(o=>s("span",{children:rl(o)}))})]})}var hv={2:l("result-all-passed"),3:l("result-round-limit")};function al({result:e,departures:t,context:n}){let{names:o}=n,r=e.ranks.map((c,u)=>({rank:c,seat:u})).sort((c,u)=>c.rank-u.rank),a=B([hv[e.ending],...t.map((c,u)=>c&&l(`result-${ae(hi,c)}`,{who:x(o[u])})),...e.precedences.map(({cause:c})=>qe(c,n))]),i=[l("column-rank"),l("column-player"),l("column-points")];return s("div",{class:"outcome",role:"region",tabIndex:0,"aria-label":l("result-title"),children:[a.length>0&&s("ul",{class:"reasons",children:a.map(c=>s("li",{children:c}))}),s("table",{class:"figures",children:[s("thead",{children:s("tr",{children:i.map(c=>s("th",{scope:"col",children:c}))})}),s("tbody",{children:r.map(({rank:c,seat:u})=>s("tr",{class:c===1?"winner":void 0,children:[s("td",{children:V(c)}),s("th",{scope:"row",children:s("bdi",{children:o[u]})}),s("td",{children:V(e.scores[u]??0)})]}))})]})]})}function bv(e,t){if(!e)return l("result-called-off");let n=t.filter((o,r)=>e.ranks[r]===1);return l("result-winners",{who:Ge(n.map(x)),count:n.length})}async function yv(e){let{session:t}=await C.sessions.getSession({sessionId:e});if(!t?.rematchId)return;Un(t);let n=t.rematchId;try{return{id:n,session:(await C.sessions.getSession({sessionId:n})).session}}catch(o){if(te(o)!=="SESSION_NOT_FOUND")throw o;return{id:n}}}function Up({live:e,context:t}){let{id:n,result:o,standings:r,rematchId:a}=e.session,{value:i}=lt(async()=>a?yv(n):void 0,3e3,[a],_=>!_||_.session!==void 0&&_.session.status!==1),c=i!==void 0&&!i.session,u=i?.session?.seats.some(({taken:_})=>!_),d=c?"":i?.id??a,m=Me(),f=yt(n),g=f.seat??f.owner,p=async()=>{let{session:_}=await C.sessions.rematch({sessionId:n,token:g});if(!_)return;Un({...e.session,rematchId:_.id});let{seat:S}=me(_.id);S&&await C.join(_.id,{token:S}).catch(()=>{}),location.hash=ut(_.id)},h=yt(d).seat,b=async()=>{await C.sessions.leaveSession({sessionId:d,token:h}),Zt(d,h)},y=async()=>{let{record:_}=await C.sessions.getRecord({sessionId:n,withNotes:!0});Pd(`${n}.json`,_)},w=r.map(({departure:_})=>_);return s("section",{class:"panel game-over","data-result":!0,children:[s("h2",{children:bv(o,t.names)}),o&&s(al,{result:o,departures:w,context:t}),(d||c)&&s("p",{class:"advice",role:"status","data-rematch":!0,children:l(`result-rematch-${c?"closed":u?"short":"waiting"}`)}),s("div",{class:"actions",children:[g?s(T,{action:"rematch",class:"primary",onClick:()=>m.run(p),children:d?l("result-join-rematch"):l("result-rematch")}):d&&s("a",{class:"button",href:ut(d),children:l("result-watch-rematch")}),h&&i?.session?.status===1&&s(T,{action:"decline-rematch",onClick:()=>m.run(b),children:l("result-decline-rematch")}),s("a",{class:"button","data-action":"review",href:Ae(["review",n],{seat:e.seat}),children:l("review-title")}),s(T,{action:"download",onClick:()=>m.run(y),children:l("result-save")})]}),s(X,{error:m.error,setting:t})]})}var Op=({seat:e=0,time:t},n)=>({whose:x(n[e]),seconds:t?st(t)/1e3:0});function il({proposal:e,by:t,waitingFor:n},o){if(!e)return"";let r=Ge(n.map(c=>x(o[c]))),a={...Op(e,o),who:x(o[t]),others:r},i=e.manner===5&&(e.seat??0)===t;return l(`offer-asked-${i?"own-take_back":ae(yo,e.manner)}`,a)}var Dp=(e,t)=>l(`offer-granted-${ae(yo,e.manner)}`,Op(e,t));function Jp({session:e,names:t,player:n,action:o}){let{offer:r,paused:a,playersMay:i}=e;if(r){let u=m=>()=>o.run(async()=>n?.answer(r,m)),d=n&&r.waitingFor.includes(n.number);return s("section",{class:"notice","data-offer":!0,children:[s("p",{role:"alert",children:il(r,t)}),d&&s(T,{action:"agree",class:"primary",onClick:u(!0),children:l("offer-agree")}),n&&s(T,{action:"decline",onClick:u(!1),children:d?l("offer-refuse"):l("offer-withdraw")})]},r.number)}if(!a||!n||!i.includes(2))return null;let c=()=>o.run(()=>n.propose({manner:3}));return s("section",{class:"notice",children:[s("p",{children:l("offer-paused")}),s(T,{action:"resume",class:"primary",onClick:c,children:l("offer-resume")})]})}var Us=class{constructor(t){this.catalogue=t}catalogue;entries=[];session;timeOuts=new Map;last;lastMover;standIns=new Set;append(t){let{events:n,view:o}=t,[r,a]=[this.session,t.session??this.session],i=n.map(({kind:b})=>b),c=i.find(b=>b.case==="moved")?.value.seat;c!==void 0&&this.noteMover(c,t,a);let u=i.some(b=>b.case==="left")&&r||a,d=u?Ie(u):[],m=ts(d,b=>this.standIns.has(b)),{catalogue:f}=this,g=ll({events:n,before:this.last?.view,names:d,actors:m,catalogue:f});for(let b of g)this.timeOuts.get(b.seat??-1)?.push(b.text);for(let b of i){let y=b.case==="joined"&&r?.seats[b.value.seat];!r||!y||!y.taken||y.awaited||g.unshift({text:l("log-replaced",{who:x(Ie(r)[y.seat])})})}let p=o?.moveCount??0;i.some(b=>b.case==="granted"&&b.value.manner===5)&&(this.timeOuts.clear(),this.entries=this.entries.map(b=>b.move&&b.move.count>p?{...b,isUndone:!0}:b));let h=c===void 0?void 0:{seat:c,count:p};g.length&&this.entries.push({lines:g,move:h}),[this.last,this.session]=[t,a]}noteMover(t,{events:n},o){let r=n.some(({kind:i})=>i.case==="timedOut"&&i.value===t),a=this.last?.view?.conceded.includes(t)&&!o?.seats[t]?.bot;r||a?this.standIns.add(t):this.standIns.delete(t),r?(this.lastMover!==t||!this.timeOuts.has(t))&&this.timeOuts.set(t,[]):this.timeOuts.delete(t),this.lastMover=t}},ll=e=>B(e.events.map(t=>{let n=vv(t,e.names);return n?{text:n}:oe(e.catalogue).narrate(t,e)}));function vv({kind:e},t){let n=o=>({who:x(t[o])});switch(e.case){case"joined":return l("log-joined",n(e.value.seat));case"left":case"resigned":case"forfeited":case"timedOut":case"withdrew":case"tokenReissued":case"declined":case"hinted":return l(`log-${e.case}`,n(e.value));case"lapsed":return l("log-lapsed",n(e.value.by));case"outage":return l(e.value.cardsShuffled?"log-outage-shuffled":"log-outage");case"offered":return il(e.value,t);case"granted":return Dp(e.value,t);case"abandoned":case"started":case"ended":case"rematch":return l(`log-${e.case}`)}}var Sv=3,wv=.03,_v=6e5,[Jo,Ko]=[260,100];function Kp(e){let[t,n]=k(0),{value:o,error:r}=le(async()=>{let a={...e.source.stored??{record:e.source.record},seed:0n},i={timeoutMs:_v,headers:No()};return(await C.games.analyseRecord(a,i)).moves},[t]);return o?.length===0?null:s("section",{class:"panel stack","data-analysis":o&&"done",children:[s("h2",{children:l("review-chances")}),s(X,{error:r}),te(r).startsWith("KEY_")&&s(N,{children:[s(vt,{server:e.server,error:r}),s(T,{action:"analyse",onClick:()=>n(t+1),children:l("retry")})]}),!o&&!r&&s("p",{class:"muted",children:l("thinking")}),o&&s(Ev,{...e,moves:o}),o&&e.context.names.map((a,i)=>s(Av,{...e,moves:o,seat:i}))]})}function Ev({moves:e,total:t,shown:n,result:o,context:r}){let a=d=>Jo*d/Math.max(t,1),i=e.findLast(({number:d})=>d<=n)?.played??e[0]?.best,c=o?.ranks.filter(d=>d===1).length??0,u=o?.ranks.map(d=>+(d===1)/c)??i?.chances;return s(N,{children:[s("svg",{class:"chances",viewBox:`0 -2 ${Jo} ${Ko+4}`,role:"img","aria-label":l("review-chart"),children:[s("path",{class:"grid",d:`M0 0H${Jo}M0 ${Ko/2}H${Jo}M0 ${Ko}H${Jo}`}),r.names.map((d,m)=>s("polyline",{class:`line seat-${m}`,points:e.map(({number:f,played:g})=>[a(f),Ko*(1-(g?.chances[m]??0))]).join(" ")})),s("path",{class:"now",d:`M${a(n)} 0V${Ko}`})]}),s("ul",{class:"legend",children:r.names.map((d,m)=>s("li",{children:[s("svg",{viewBox:"0 0 24 6","aria-hidden":"true",children:s("path",{class:`line seat-${m}`,d:"M0 3H24"})}),s("bdi",{children:d})," ",s("b",{children:ht(u?.[m]??0)})]}))})]})}function Av({moves:e,seat:t,context:n,isByStandIn:o,goTo:r}){let a=e.filter(c=>c.seat===t&&c.loss>=wv&&!o(c.number)).sort((c,u)=>u.loss-c.loss).slice(0,Sv),i=c=>({move:c?.move?oe(n.catalogue).describe(c.move,n,t):"",chance:ht(c?.value??0),reason:qe(c?.reason,n)});return s("div",{class:"stack mistakes","data-mistakes":t,children:[s("h3",{children:l("review-worst-moves",{who:x(n.names[t])})}),a.length===0&&s("p",{class:"muted",children:l("review-no-mistakes")}),a.map(({number:c,played:u,best:d})=>s("button",{class:"mistake","data-mistake":c,onClick:()=>r(c-1,t),children:[s("b",{children:l("review-move-number",{number:c})}),s("span",{children:l("review-played",i(u))}),s("span",{class:"advice",children:l("review-better",i(d))})]}))]})}function Pp({server:e,record:t,moveCount:n,view:o,names:r}){let a=it(e,o.game),[i,c]=k(a?Tn(a):""),[u,d]=k(),m=Me();if(!a||o.result)return null;let f=[...r.keys()].filter(h=>!o.conceded.includes(h)),g=[u,o.seat,...o.toMove,...f].find(h=>f.includes(h??-1))??0,p=()=>Ln({chance:{case:"fromRecord",value:{record:t,moveCount:n}},bots:fs(g,r.length,i),private:!0,playersMay:Bn},{seat:g});return s("section",{class:"panel stack",children:[s("div",{class:"fields",children:[s(H,{label:l("review-play-as"),children:s("select",{name:"as",value:g,onChange:h=>d(Number(h.currentTarget.value)),children:f.map(h=>s("option",{value:h,children:r[h]}))})}),s(H,{label:l("review-against"),children:s("select",{name:"bot",value:i,onChange:h=>c(h.currentTarget.value),children:s(Zn,{game:a})})})]}),s(vt,{server:e,error:m.error}),s(X,{error:m.error}),s(T,{action:"play-on",disabled:m.busy,onClick:()=>m.run(p),children:l("review-play-on")})]})}async function Hp(e,t){let[n,o,r]=t.parts;if(!o)return{record:rs.get()};let a=u=>e.info.hostsTournaments?u:void 0;if(r&&n==="ladders"){let{record:u}=await C.ladders.getLadderGame({ladderId:o,game:BigInt(r)});return{record:u,stored:a({ladderId:o,ladderGame:BigInt(r)})}}if(r){let u={tournamentId:o,game:Number(r)},{record:d}=await C.tournaments.getTournamentGame(u);return{record:d,stored:a({tournamentId:o,tournamentGame:u.game})}}let{session:i}=await C.sessions.getSession({sessionId:o}),{record:c}=await C.sessions.getRecord({sessionId:o,withNotes:!0});return{record:c,names:i&&Ie(i),stored:{sessionId:o}}}var cl=e=>Array.isArray(e)?e:[],Rv=e=>typeof e?.seat=="number"&&typeof e.cause=="string";function Qp({record:e,names:t},n){let o=JSON.parse(e.trim()),r=cl(o.moves),a=m=>{let f=cl(o.names)[m];return typeof f!="string"||!f?Ke(m):Gn(f)&&r.some(p=>p?.seat===m&&p.by==="bot")?es(m):f},i=r.filter(m=>String(m?.move).startsWith("forfeit")&&m?.by==="clock"),c=t??nn(Array.from({length:n},(m,f)=>a(f))),u=new Set,d=r.map(m=>{let f=c[Number(m?.seat)]===es(Number(m?.seat)),g=m?.by==="clock"||m?.by==="bot"||u.has(m?.seat);return/^(resign|forfeit)/.test(String(m?.move))&&u.add(m?.seat),g&&!f});return{names:c,isByStandIn:m=>d[m-1]??!1,latestMove:(m,f)=>r.slice(0,f).findLastIndex(g=>g?.seat===m)+1,faults:cl(o.faults).filter(Rv),departuresIn:({scores:m,conceded:f,result:g})=>m.map((p,h)=>f.includes(h)?i.some(b=>b?.seat===h)?3:g?.forfeited.includes(h)?2:1:0)}}function jp({server:e,route:t}){let{value:n,error:o}=le(async()=>{let r=await Hp(e,t),{totalMoves:a,update:i,catalogue:c}=await C.games.replayRecord({record:r.record});return c&&oe(c),{source:r,total:a,players:i?.view?.scores.length??0}},[]);return n?s(kv,{server:e,route:t,...n}):s(ge,{error:o})}function kv({server:e,route:t,source:n,total:o,players:r}){let{record:a}=n,i=Ee(()=>Qp(n,r),[]),c=j=>Mt(t.query.get(j)??""),[u,d]=k(Math.min(c("move")||0,o)),[m,f]=k(c("seat")<r?c("seat"):void 0),[g,p]=k(0);F(()=>{let j=setTimeout(()=>ms(Ae(t.parts,{move:u,seat:m})),100);return()=>clearTimeout(j)},[u,m]);let{value:h,error:b}=le(async()=>{let j=lg=>C.games.replayRecord({record:a,moveCount:lg,seat:m}),[dt,On]=await Promise.all([j(u),j(Math.max(u-1,0))]);return{...dt,...dt.update,before:On.update?.view,shown:u}},[u,m]),y=ie(e,h?.view?.game??"");if(de(l("review-title"),y),!h?.view||!h.catalogue)return s(ge,{error:b});let{view:w,events:_=[],catalogue:S,before:A,shown:U}=h,{names:J}=i,Q={catalogue:S,names:J},{Board:se}=oe(S),E=(j,dt)=>s("button",{class:"button","data-action":j,"data-repeats":!0,onClick:()=>d(Math.min(Math.max(dt,0),o)),children:l(`review-${j}`)}),R=(j,dt)=>{d(j),f(dt),p(g+1)},$=s("span",{class:"status",role:"status","data-move-count":w.moveCount,children:l("review-position",{shown:U,total:o})}),we=s(N,{children:[s("div",{class:"inline",children:[s(H,{label:l("review-seen-by"),children:s("select",{name:"seen-by",value:m??"",onChange:({currentTarget:{value:j}})=>f(j?Number(j):void 0),children:[s("option",{value:"",children:l("review-spectator")}),J.map((j,dt)=>s("option",{value:dt,children:j}))]})}),s(Vn,{})]}),w.result&&s("div",{class:"panel stack",children:s(al,{result:w.result,departures:i.departuresIn(w),context:Q})}),i.faults.map(({seat:j,cause:dt,detail:On})=>s("details",{class:"panel","data-fault":!0,children:[s("summary",{children:l("review-fault",{who:x(J[j]),fault:ns(dt)})}),typeof On=="string"&&On&&s("pre",{dir:"ltr",children:On})]})),s(Pp,{server:e,record:a,moveCount:U,view:w,names:J}),s(Kp,{server:e,source:n,total:o,shown:U,result:w.result,context:Q,isByStandIn:i.isByStandIn,goTo:R},"analysis")]}),fe=ts(J,j=>i.isByStandIn(i.latestMove(j,U))),Re=ll({...Q,actors:fe,events:_,before:A}).map(({text:j})=>j),dl=_.map(({kind:j})=>j).find(j=>j.case==="moved")?.value.seat;return!Re.length&&dl!==void 0&&Re.push(l("review-secret-choice",{who:fe[dl]??""})),s(Ys,{title:y,calls:String(g),bar:$,side:we,children:[s("div",{class:"stepper",children:[E("first",0),E("previous",u-1),s("input",{type:"range","aria-label":l("review-move"),min:0,max:o,value:u,onInput:j=>d(j.currentTarget.valueAsNumber)}),E("next",u+1),E("last",o)]}),s(sl,{turns:[Re]}),s(X,{error:b}),s(se,{...Q,view:w,legalMoves:[],events:_})]})}function qp(e,t,n){let[o,r]=k({});return F(()=>{let a=new AbortController,i=c=>a.signal.aborted||r({live:c});return Iv(e,t,a.signal,i).catch(c=>{a.signal.aborted||(te(c)==="TOKEN_WRONG"?n():r({error:c}))}).finally(()=>a.abort()),()=>a.abort()},[e,t]),o}var zp=({clockTime:e})=>e?Date.now()-Nt(e):0;async function Iv(e,t,n,o){let{catalogue:r}=await C.sessions.getSession({sessionId:e},{signal:n});for(r&&oe(r);r&&!n.aborted;){let{update:a,seat:i}=await C.sessions.getView({sessionId:e,token:t},{signal:n});if(!a?.session)return;let c=new Us(r),[u,d,m]=[a.session,zp(a),!1],f=h=>o({session:u,catalogue:r,update:h,seat:i,token:t,log:c.entries,timeOut:c.timeOuts.get(i??-1),skew:d});f(a);let p={token:t,after:0,untilRematch:!0,onRestart:()=>m=!0,signal:n};for await(let h of C.watch(e,p)){if(m)break;c.append(h),!(h.sequence<a.sequence)&&([u,d]=[h.session??u,Math.min(d,zp(h))],f(h))}if(!m)return}}function Os({live:e,seat:t}){let{session:n,update:o,skew:r}=e,a=o.clocks[t];if(!a?.remaining||!o.clockTime||n.seats[t]?.bot||n.status===3||o.view?.conceded.includes(t))return null;let i=a.delay?st(a.delay):0,c=a.running?Nt(o.clockTime)+r+i:void 0;return s(Vv,{leftMs:st(a.remaining),since:c})}function Vv({leftMs:e,since:t}){Jd(250);let n=t===void 0?0:Math.max(Date.now()-t,0),o=Math.max(Math.ceil((e-n)/1e3),0),[r,a]=[Math.floor(o/3600),Math.floor(o/60)%60],i=[...r?[r]:[],a,o%60],c=t===void 0?"":o<=10?"running short":"running";return s("span",{class:`clock ${c}`,role:"timer",dir:"ltr",children:i.map((u,d)=>V(u,{minimumIntegerDigits:d?2:1})).join(":")})}function eg(e){let{server:t,live:n,ownerToken:o,action:r}=e,{id:a,game:i,seats:c,status:u}=n.session,d=it(t,i),[m,f]=k(d?Tn(d):"");if(!d)return null;let g=()=>C.sessions.startSession({sessionId:a,ownerToken:o,bot:m}),p=async()=>{await C.sessions.deleteSession({sessionId:a,ownerToken:o}),pe(a,{seat:void 0,owner:void 0}),location.hash="#/"};return s("div",{class:"stack",children:[s(H,{label:l("seats-bot-to-seat"),children:s("select",{name:"bot",value:m,onChange:h=>f(h.currentTarget.value),children:s(Zn,{game:d})})}),c.filter(({seat:h})=>h!==n.seat).map(h=>s(xv,{...e,info:h,bot:m},[h.seat,h.taken,h.name,h.bot].join())),u===1&&s("div",{class:"actions",children:[s(T,{action:"start",class:"primary",onClick:()=>r.run(g),children:l("seats-start")}),s($e,{action:"close-table",label:l("seats-close"),question:l("seats-close-question"),onClick:()=>r.run(p)})]})]})}function xv(e){let{live:t,ownerToken:n,action:o,info:r,bot:a}=e,{seat:i,taken:c}=r,u={sessionId:t.session.id,ownerToken:n,seat:i},d=x(Ie(t.session)[i]),[m,f]=k(""),g=b=>()=>o.run(()=>C.sessions.freeSeat({...u,bot:b,onlyIfOpen:!c})),p=async()=>{let{token:b}=await C.sessions.reissueToken(u);f(Zs(u.sessionId,{seat:b}))},h=l("seats-seat-bot");return s("div",{class:"actions hosted","data-seat":i,children:[s("b",{children:d}),!c&&s(T,{action:"seat-bot",onClick:g(a),children:h}),c&&!r.bot&&s(N,{children:[s($e,{action:"reissue",label:l("seats-reissue"),question:l("seats-reissue-question",{who:d}),onClick:()=>o.run(p)}),s($e,{action:"replace",label:h,question:l("seats-replace-question",{who:d}),onClick:g(a)})]}),c&&s($e,{action:"free",label:l("seats-free"),question:l("seats-free-question",{who:d}),onClick:g("")}),m&&s(ko,{name:"seat-link",label:l("seats-send-link",{who:d}),link:m})]})}function Ds({server:e,live:t}){let{session:n,seat:o,update:r}=t,a=n.id,i=yt(a),c=n.status===1,u=n.status===3,d=!u&&n.seats.some(({taken:y})=>!y),m=Ie(n),f=Me(),g=async y=>{if(me(a).seat)return;let w=String(y.get("name")).trim(),{token:_}=await C.join(a,{name:w});on.set(w),pe(a,{seat:_})},p=async()=>{let{token:y}=t;Zt(a,y);try{await C.sessions.leaveSession({sessionId:a,token:y})}catch(w){throw pe(a,{seat:y}),w}},h=s(ko,{name:"invitation",label:l("seats-invitation"),link:ps(ut(a))}),b=i.owner&&!u&&s(eg,{server:e,live:t,ownerToken:i.owner,action:f});return s("section",{class:"panel stack",children:[s("ol",{class:"seats",children:n.seats.map(({seat:y,taken:w,bot:_,awaited:S})=>s("li",{class:r.view?.toMove.includes(y)?"to-move":void 0,children:[s("span",{class:w?"name":"name muted",children:s("bdi",{children:w?m[y]:l("seats-open")})}),B([y===o&&l("seats-you"),Gn(_),S&&!u&&l("seats-awaited"),r.view?.conceded.includes(y)&&l("seats-conceded")]).map(A=>s("span",{class:"tag",children:A})),s(Os,{live:t,seat:y})]},y))}),s(X,{error:f.error,setting:{names:m}}),d&&!i.seat&&s("form",{class:"inline",onSubmit:y=>{y.preventDefault();let w=new FormData(y.currentTarget);f.run(()=>g(w))},children:[s(gs,{}),s(T,{action:"join",class:"primary",disabled:f.busy,children:l("seats-join")})]}),o!==void 0&&!u&&n.seats[o]?.awaited&&s(T,{action:"ready",class:"primary",onClick:()=>f.run(()=>C.join(a,{token:t.token})),children:l("seats-ready")}),c&&h,c&&b,c&&o!==void 0&&s("div",{class:"actions",children:s($e,{action:"leave",label:l("seats-leave"),question:l("seats-leave-question"),onClick:()=>f.run(p)})}),!u&&(!c||i.seat||i.owner)&&s("details",{"data-seating":!0,children:[s("summary",{children:c?l("seats-other-device"):l("seats-links")}),s("div",{class:"stack",children:[!c&&h,(i.seat||i.owner)&&s(ko,{name:"own-link",label:l("seats-own-link"),link:Zs(a,i)}),!c&&b]})]})]})}function tg(e,t,n){let{session:o,update:r,seat:a,token:i}=e,{decision:c}=t,d=a!==void 0&&!t.result&&!o.aborted&&i&&!t.conceded.includes(a)?new Bt(C,o.id,a,i):void 0,m=Me(),[f,g]=k(),[p,h]=k(0),[b,y]=k();F(()=>y(J=>J===c?J:void 0),[c]);let w=b===c,_=d&&!w?r.legalMoves:[],S=_.length>0&&f?.decision===c?f.given:void 0,A=oe(n.catalogue),U=async()=>{let J=await C.sessions.getHint({sessionId:o.id,token:i});if(!J.hint?.move)return;let Q={move:J.hint.move,cause:J.hint.cause},{lessons:se,goals:E}=me(o.id);if(se&&A.guide){let R=E?.[c-1];Q=A.guide(Q,t,r.legalMoves,R),pe(o.id,{goals:{[c-1]:R,[c]:Q.goal}})}g({decision:c,given:Q})};return{player:d,action:m,isSending:w,legalMoves:_,hint:S&&{...S,advice:l("table-advice",{move:A.describe(S.move,n,a??0),reason:S.reason??qe(S.cause,n)})},hintsAsked:p,loadHint:U,askHint:()=>{h(p+1),S||m.run(U)},play:J=>{y(c),m.run(async()=>{try{await d?.play(J,c)}catch(Q){throw y(void 0),Q}})},whyNot:async J=>qe((await d?.check(J))?.refusal?.cause,n)}}function ng(e,t,n,o){let{lessons:r}=yt(e),{decision:a}=t,i=r!==void 0&&o.legalMoves.length>0;F(()=>{i&&o.loadHint().catch(()=>{})},[i,a]);let c=r&&o.hint&&oe(n).lessons(t,o.hint.move,n),u=c?.find(({topic:d})=>r?.[d]===a)??c?.find(({topic:d,fits:m})=>m&&r?.[d]===void 0);return F(()=>{u&&pe(e,{lessons:{...r,[u.topic]:a}})},[u?.topic]),u}function og({sessionId:e}){return yt(e).lessons?s(T,{action:"unguide",onClick:()=>pe(e,{lessons:void 0}),children:l("table-stop-guide")}):null}var Cv=[660,880],Gv=.16,bn,ul=()=>Co.get()&&void(bn??=new AudioContext).resume();function rg(){if(ul(),!(bn?.state!=="running"&&!navigator.userActivation?.hasBeenActive))for(let[e,t]of Cv.entries()){if(!bn)return;let n=bn.currentTime+e*Gv,[o,r]=[new OscillatorNode(bn,{frequency:t}),new GainNode(bn)];r.gain.setValueAtTime(.25,n).exponentialRampToValueAtTime(.001,n+.4),o.connect(r).connect(bn.destination),o.start(n),o.stop(n+.4)}}function Nv(e,t){if(!(document.hasFocus()||globalThis.Notification?.permission!=="granted"))try{let n=new Notification(l("table-your-turn"),{body:t,tag:e});return n.onclick=()=>window.focus(),n}catch{}}function sg({sessionId:e,title:t,decision:n}){let[,o]=k({}),r=re(void 0);F(()=>(addEventListener("click",ul),()=>removeEventListener("click",ul)),[]),F(()=>{if(n===void 0||n===r.current||!Co.get())return;r.current=n,rg();let i=Nv(e,t);return()=>i?.close()},[n]);let a=i=>{Co.set(i?"on":""),o({}),i&&(rg(),globalThis.Notification?.requestPermission())};return s("label",{class:"check",children:[s("input",{type:"checkbox",name:"turn-alert",checked:!!Co.get(),onChange:i=>a(i.currentTarget.checked)}),l("table-turn-alert")]})}function ag({server:e,live:t,view:n,trouble:o}){let{session:r,catalogue:a,update:i}=t,c={catalogue:a,names:Ie(r)},u=tg(t,n,c),{player:d,action:m,legalMoves:f}=u,[g,p]=[ie(e,r.game),Ls(r)],h=f.length>0,b=n.result!==void 0||r.aborted,y=Mv(t,n,u,jr());de(h?`● ${y}`:y,g);let w=ng(r.id,n,a,u),_=i.events.some(({kind:R})=>R.case==="moved"&&R.value.seat===t.seat),S=h&&i.events.length>0&&!_,A=n.toMove.find(R=>i.clocks[R]?.running),U=h?t.seat:A??t.seat,{Board:J}=oe(a),Q=s(N,{children:[s("span",{class:"status",role:"status","data-move-count":n.moveCount,children:y}),U!==void 0&&s(Os,{live:t,seat:U}),d&&n.canWithdraw&&!r.paused&&!u.isSending&&s(T,{action:"withdraw",onClick:()=>u.play("withdraw"),children:l("table-withdraw")}),d&&!r.hintsDisabled&&(h||!n.canWithdraw)&&s(T,{action:"hint",disabled:!h,onClick:u.askHint,children:l("table-hint")})]}),se=s(N,{children:[s("div",{class:"actions",children:[s($s,{title:g,sample:p,table:n}),s(Vn,{}),d&&s(og,{sessionId:r.id}),d&&s(Tv,{session:r,player:d,action:m})]}),d&&s(sg,{sessionId:r.id,title:g,decision:S?n.decision:void 0}),s(Ds,{server:e,live:t}),s(Ws,{session:r,sample:p}),s($p,{entries:t.log})]}),E=[b,r.offer?.number,r.paused,n.decision,!m.error];return s(Ys,{title:g,isMine:h,calls:E.join(),bar:Q,side:se,children:[b?s(Up,{live:t,context:c}):s(Yp,{entries:t.log,seat:t.seat}),!b&&s(Jp,{session:r,names:c.names,player:d,action:m}),!b&&t.seat===void 0&&r.seats.some(({taken:R})=>!R)&&s("p",{class:"notice phone-only",children:l("table-seat-open")}),s(X,{error:m.error??o,setting:c}),s(J,{...c,view:n,legalMoves:f,events:i.events,hint:u.hint,hintsAsked:u.hintsAsked,lesson:w,notice:d&&t.timeOut&&Bv(t.timeOut),play:d&&u.play,whyNot:h?u.whyNot:void 0})]})}function Mv({session:e,seat:t},n,o,r){if(n.result||e.aborted)return l("table-over");if(!r&&o.isSending)return l("table-offline-sending");if(!r)return l("table-offline");if(o.isSending)return l("table-sending");if(e.paused)return l("table-paused");if(o.legalMoves.length>0)return l("table-your-turn");let a=Ie(e),i=Ge(n.toMove.map(c=>x(a[c])));return l(t===void 0?"table-watching":"table-waiting-for",{who:i})}var Bv=e=>e.length?l("table-timed-out-with",{moves:rl(e)}):l("table-timed-out");function Tv({session:e,player:t,action:n}){let o=a=>()=>n.run(()=>t.propose({manner:a})),r=a=>!e.offer&&e.playersMay.includes(a);return s(N,{children:[r(2)&&!e.paused&&s(T,{action:"pause",onClick:o(2),children:l("table-pause")}),r(5)&&s($e,{action:"take-back",label:l("table-take-back"),question:l("table-take-back-question"),onClick:o(5)}),s($e,{action:"resign",label:l("table-resign"),question:l("table-resign-question"),onClick:()=>n.run(()=>t.play("resign"))})]})}function ig(e){let{server:t,id:n,query:o}=e,{value:r,error:a}=le(async()=>(await Rp(n,o).finally(()=>o.toString()&&ms(ut(n))),!0),[]);return!r&&!a?s(ge,{error:void 0}):s(Zv,{server:t,id:n,linkError:a})}function Zv({server:e,id:t,linkError:n}){let o=yt(t).seat,[r,a]=k(!1),{live:i,error:c}=qp(t,o,()=>{a(me(t).seat===o),Zt(t,o)});if(F(()=>i&&Un(i.session),[i?.session]),!i)return s(ge,{error:c});let{view:u}=i.update,d=i.session.seats.some(({taken:g})=>!g),m=new P(l(d?"seats-freed":"seats-lost")),f=r&&i.seat===void 0?m:n;return u?s(ag,{server:e,live:i,view:u,trouble:f}):s(Lv,{server:e,live:i,trouble:f})}function Lv({server:e,live:t,trouble:n}){let{session:o}=t,[r,a]=[ie(e,o.game),Ls(o)],i=o.status===3?l("result-called-off"):l("table-waiting-for-players");return de(i,r),s("div",{class:"lobby stack","data-lobby":!0,children:[s("h1",{children:r}),s("p",{role:"status",children:i}),s(X,{error:n}),s(Ws,{session:o,sample:a}),s(Ds,{server:e,live:t}),s($s,{title:r,sample:a})]})}function Wv(){let[e,t]=k({hash:location.hash,count:0});F(()=>{addEventListener("hashchange",()=>{t(({count:r})=>({hash:location.hash,count:r+1})),scrollTo(0,0)})},[]);let{value:n,error:o}=le(async()=>{let{info:r,games:a}=await Od();return{info:r,games:a.filter(({catalogue:i})=>fp(i))}},[]);return s(N,{children:[!jr()&&s("p",{class:"problem banner",role:"alert","data-disconnected":!0,children:l("connection-lost")}),s("header",{class:"masthead",children:[s("a",{class:"brand",href:"#/",children:[s("img",{src:"icon.svg",alt:"",width:32,height:32})," ",Io]}),s("nav",{children:[s("a",{href:"#/rules",children:l("learn")}),s("a",{href:"#/tournaments",children:l("tournament-title")}),s(Vn,{})]})]}),s("main",{children:n?s(Fv,{route:qd(e.hash),server:n},e.count):s(ge,{error:o})})]})}function Fv({route:e,server:t}){let[n,o,r]=e.parts;if(!n)return s(Bp,{server:t});if(n==="session"&&o)return s(ig,{server:t,id:o,query:e.query});if(n==="review"||n==="ladders"&&r)return s(jp,{server:t,route:e});if(n==="rules")return s(Tp,{server:t,name:o,variant:r});let a=Object.values(Do).find(i=>i.companion?.path===n)?.companion;if(a)return s(a.Page,{server:t});if(n==="ladders"){let i=e.query.get("bot");return o?i?s(vp,{id:o,name:i}):s(_p,{server:t,id:o}):s(Sp,{server:t})}return n==="tournaments"?s(Fp,{server:t,id:o}):s(ge,{error:new P(l("no-such-page"))})}document.documentElement.lang=Ce;document.documentElement.dir=En;Au();Al(s(Wv,{}),document.getElementById("app")??document.body);
