## The map

campaign-title = Campaign
campaign-voyages = The voyages
# A world on the map, for a screen reader.
campaign-world = { $number }. { $voyage }: { $stars } of 2 stars
campaign-next = Next: { $voyage }
campaign-again = Try again: { $voyage }
campaign-stars = { $stars } of { $most } stars.
campaign-any-order = You may sail the voyages in any order.
# Also shown at the table. $goal is a voyage's .harder, such as "win by round 3."
campaign-second-star = For a second star: { $goal }

## One voyage, before setting sail

campaign-rivals = Rivals
campaign-won = Won.
campaign-first-goal = Win, for a star.
# The line below campaign-first-goal.
campaign-second-goal = For a second: { $goal }
campaign-set-sail = Set sail
