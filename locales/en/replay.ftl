### Stepping through a finished game.

## Opening a file

replay-open = Open a game file
replay-about =
    { EDITION() ->
        [web] A game downloaded from its closing screen, here or anywhere else, can be stepped through. Its dice are checked as it opens.
       *[server] A game downloaded from its closing screen, on any server, can be stepped through here. Its dice are checked as it opens.
    }
replay-file = Game file

## The player

replay-title = Replay
replay-mismatch = This game does not match its seed.
replay-position = Step { $step } of { $steps }.
# One step back.
replay-back = Back
replay-next = Next
# As on a video.
replay-play = Play
replay-pause = Pause
# The name of the slider.
replay-step = Step
replay-hand = <who>{ $who }’s</who> hand
    .spoken = { $name }’s hand
