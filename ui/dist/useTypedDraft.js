import{Hn as e,cn as t,ln as u,on as r,zn as f}from"./index.js";import{a,c,l,n,o,s,t as d}from"./yaml.js";import{i}from"./useDraft.js";var p=e(f(),1),m=`kind: template
name: letter
description: A short letter.
schema:
  type: object
  required: [to, message]
  properties:
    to: { type: string }
    message: { type: string }
sample:
  to: Sample Logistics
  message: Your order has left our warehouse.
footer: { text: "Page {{ $page }} of {{ $pages }}", align: right }
body:
  - "# Letter"
  - Dear **{{ $data.to }}**,
  - "{{ $data.message }}"
`;function h(e){let t=n(e);return o(t,(e,t)=>{if(!s(t))return;let u=t.items.map(e=>c(e)?e.value:e);t.flow=u.every(e=>l(e)&&!String(e.value).includes(`
`))&&u.join().length<40}),t.toString({lineWidth:0,flowCollectionPadding:!1})}var g=/^-?(0|[1-9]\d*)(\.\d+)?$/;function _(e){let f=a(e,{merge:!0});o(f,{Scalar(e,t){e!==`key`&&typeof t.value==`number`&&g.test(t.source??``)&&(t.value=new r(t.source??``))}});try{let e=u(JSON.stringify(f));return!f.errors.length&&t(e)?e:void 0}catch{}}function v(e,t,u,r){let f=p.useMemo(()=>t??_(u),[t,u]),a=p.useMemo(()=>t?h(t.definition):u,[t,u]),c=i(e,f),[l,n]=p.useState(),o=l?.generation===c.generation&&(c.dirty||l.version===t?.version)?l.text:a;return{draft:c,text:o,commented:p.useMemo(()=>d(o),[o]),onChange:c.readOnly?void 0:e=>{n({text:e,generation:c.generation,version:t?.version});let u=_(e),f=u&&t&&u.name!==t.name;c.flag(`YAML`,u?f?`the name must stay ${t.name}; for another, make a copy`:void 0:r),c.edit(()=>f?void 0:u)}}}export{m as n,h as r,v as t};