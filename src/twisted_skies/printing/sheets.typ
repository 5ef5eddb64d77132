// Nine cards to a page.
#import "card.typ": *
#show: styled
#set page(paper: data.paper, margin: 0mm)

#let crop-marks = {
  let (gap, length) = (1mm, 3.5mm)
  for step in range(4) {
    for y in (-gap - length, 3 * card-height + gap) {
      place(top + left, dx: step * card-width, dy: y, line(angle: 90deg, length: length, stroke: 0.15mm))
    }
    for x in (-gap - length, 3 * card-width + gap) {
      place(top + left, dx: x, dy: step * card-height, line(length: length, stroke: 0.15mm))
    }
  }
}

// The grid is centred, so a page of backs with its rows mirrored lines up behind its fronts.
#let sheet(cards, mirrored: false) = page({
  place(center + horizon, block(width: 3 * card-width, height: 3 * card-height, {
    for (index, card) in cards.enumerate() {
      let column = if mirrored { 2 - calc.rem(index, 3) } else { calc.rem(index, 3) }
      place(top + left, dx: column * card-width, dy: calc.quo(index, 3) * card-height, card)
    }
    crop-marks
    if not mirrored {
      place(top + left, dx: 3mm, dy: 3 * card-height + 1.2mm, text(size: 5pt, data.footer))
    }
  }))
})

#let fronts = data.faces.map(front)
#for nine in data.order.chunks(9) {
  sheet(nine.map(index => fronts.at(index)))
  if data.with_backs {
    sheet(nine.map(index => back(data.faces.at(index).back)), mirrored: true)
  }
}
