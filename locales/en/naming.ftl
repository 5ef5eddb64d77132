### Names that the server gives to what a player makes. They are stored, and the player can change them.

naming-new-set = New set
# A player's own copy of the set called $name.
naming-copy = My { $name }
# A player who has given no name, at a table for trying a card. At most 24 characters.
naming-designer = Designer
