// One card. Everything printed comes from `data`; see drawing.py.
#let data = json(bytes(sys.inputs.data))
#let (card-width, card-height) = (63mm, 88mm)
#let (ink, brass, parchment) = (rgb("#2a1c0e"), rgb("#e2b85f"), rgb("#f4e8c9"))
#let paper = if data.save_ink { white } else { parchment }

#let styled(body) = {
  set document(title: data.title)
  set text(font: "Alegreya Sans", lang: data.language, fill: ink, number-type: "lining", top-edge: 0.78em, bottom-edge: -0.22em)
  set par(leading: 0.1em, spacing: 0.45em)
  body
}

#let drawing(svg, ..options) = image(bytes(svg), format: "svg", ..options)
#let icon(name) = if name != none and name in data.icons {
  box(baseline: 0.05em, drawing(data.icons.at(name), height: 1em))
}
#let label((id, name)) = box[#icon(id)#h(0.2em)#name]

// The largest type at which the body fits, so that nothing is ever clipped.
#let fitted(width, height, largest, body) = context {
  let size = largest
  while size > 1pt and measure(block(width: width, text(size: size, body))).height > height {
    size *= 0.94
  }
  block(width: width, height: height, align(center + horizon, text(size: size, body)))
}

#let badge(body, stroke: ink) = box(
  fill: paper, stroke: 0.3mm + stroke, radius: 3mm, inset: (x: 1.3mm, y: 0.8mm),
  text(size: 10pt, weight: "bold", body),
)

#let portrait(card) = block(width: 58mm, height: 36mm, clip: true, {
  drawing(card.picture, width: 58mm, height: 36mm, fit: "cover")
  if card.faction != none {
    let sign = if card.faction in data.icons { icon(card.faction) } else { card.faction_name.first() }
    place(top + left, dx: 1.4mm, dy: 1.4mm, circle(
      radius: 3.4mm, fill: paper, stroke: 1.1mm + rgb(card.logo), inset: 0mm,
      align(center + horizon, text(size: 11pt, sign)),
    ))
  }
  place(top + right, dx: -1mm, dy: 1mm, box(fill: paper, radius: 1mm, inset: 0.6mm, text(size: 5.5pt, card.mark)))
  place(bottom + right, dx: -1mm, dy: -1mm, stack(
    dir: ttb, spacing: 0.8mm,
    ..card.figures.map(((name, figure)) => badge[#icon(name)#h(0.1em)#figure]),
  ))
})

#let rules(card) = fitted(54mm, 35mm, 10pt, {
  par(text(font: "IM FELL English SC", size: 0.85em, card.kind))
  if card.labels.len() > 0 { par(text(weight: "bold", card.labels.map(label).join([ #h(0.3em)]))) }
  if card.text != "" { par(card.text) }
  if card.flavour != "" { par(text(font: "Alegreya", style: "italic", size: 0.78em, card.flavour)) }
})

#let reference(card) = fitted(52mm, 71mm, 13pt, {
  set par(leading: 0.75em)
  align(left, par(card.text))
  let tick = box(width: 0.8em, height: 0.8em, stroke: 0.2mm + ink)
  grid(columns: (1fr, 1fr), row-gutter: 0.5em, align: left, ..card.labels.map(each => text(size: 0.7em)[#tick #label(each)]))
})

#let edge(card) = rgb(card.hue).darken(30%)

#let front(card) = {
  let dark = edge(card)
  let name = text(font: "Alegreya", weight: "bold", fill: if data.save_ink { dark } else { rgb("#fff6dc") }, card.name)
  block(width: card-width, height: card-height, inset: 2.5mm, fill: if not data.save_ink { dark }, {
    place(dy: 10mm, rect(width: 58mm, height: 73mm, radius: (bottom: 2mm), fill: paper))
    place(dx: 1mm, dy: 0.5mm, fitted(56mm, 9mm, 13pt, name))
    if card.picture == none {
      place(dx: 3mm, dy: 11mm, reference(card))
    } else {
      place(dy: 10mm, portrait(card))
      place(dx: 2mm, dy: 47mm, rules(card))
    }
    place(rect(width: 58mm, height: 83mm, radius: 2mm, stroke: 0.3mm + if data.save_ink { dark } else { brass }))
  })
}

#let back(kind) = drawing(data.backs.at(kind).picture, width: card-width, height: card-height)
