"""The rules, as a state machine made of plain data. Start reading at `game`, then `runner`."""
