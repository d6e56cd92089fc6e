// Stands in for the Typst functions that pandoc would drop or change.
// «...» is LaTeX that is carried through as it is, and ‹...› a colour or a length to be written for TeX.

#let ssbold(body) = $«\symbf{»#body «}»$
#let ssupright(body) = $«\symup{»#body «}»$
#let ssitalic(body) = $«\symit{»#body «}»$
#let ssscr(body) = $«\symscr{»#body «}»$
#let sscancel(body) = $«\cancel{»#body «}»$
#let sshide(body) = [«\phantom{»#body;«}»]
#let ssdisplay(body) = $«{\displaystyle »#body «}»$
#let ssinline(body) = $«{\textstyle »#body «}»$
#let ssscript(body) = $«{\scriptstyle »#body «}»$
#let sssscript(body) = $«{\scriptscriptstyle »#body «}»$
#let sslr(..arguments) = $«\sslr{»#arguments.pos().join($,$) «}»$
#let ssmid(body) = body
#let ssstretch(body, size: none) = math.limits(body)
#let ssclass(class, body) = {
  let kinds = (relation: $«\mathrel{»$, binary: $«\mathbin{»$, large: $«\mathop{»$, punctuation: $«\mathpunct{»$)
  $#kinds.at(class, default: $«{»$) #body «}»$
}
#let ssdif = $«\mathop{}\!\symup{d}»$
#let ssDif = $«\mathop{}\!\symup{D}»$

#let ssh(amount, weak: false) = [«\hspace{»‹#repr(amount)›«}»]
#let ssv(amount, weak: false) = [«\par\vspace{»‹#repr(amount)›«}»]
#let sspad(..arguments) = quote(block: true, arguments.pos().last())
#let ssalign(..arguments) = {
  let side = repr(arguments.pos().first())
  let command = if "center" in side or "Center" in side [«\centering »] else if "ight" in side [«\raggedleft »]
  [«\par{»#command;#arguments.pos().last();«\par}»]
}
#let ssbox(..arguments) = {
  let body = arguments.pos().last()
  let named = arguments.named()
  if "fill" in named { body = [«\ssfill{»‹#repr(named.fill)›«}{»#body;«}»] }
  if named.at("stroke", default: none) != none { [«\ssframe{»#body;«}»] } else { body }
}
#let sstext(..arguments) = {
  let body = arguments.pos().last()
  let named = arguments.named()
  for value in arguments.pos().slice(0, -1) + named.values() {
    if type(value) == color { body = [«\sscolor{»‹#repr(value)›«}{»#body;«}»] }
    else if type(value) == length { body = [«\sssize{»‹#repr(value)›«}{»#body;«}»] }
    else if value in ("bold", "semibold", "extrabold", "black", 600, 700, 800, 900) { body = [«\ssstrong{»#body;«}»] }
    else if value in ("italic", "oblique") { body = [«\ssslanted{»#body;«}»] }
  }
  body
}
