// One card to a page, with its edge colour carried on into the bleed.
#import "card.typ": *
#show: styled
#let bleed = data.bleed * 1mm
#set page(width: card-width + 2 * bleed, height: card-height + 2 * bleed, margin: 0mm)

#let alone(colour, body) = page(fill: colour, place(dx: bleed, dy: bleed, body))

#for card in data.faces { alone(edge(card), front(card)) }
#for kind in data.kinds { alone(rgb(data.backs.at(kind).colour), back(kind)) }
