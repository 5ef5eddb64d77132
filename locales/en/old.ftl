old-who =
    { PERSON($who) ->
        [you] <who>You</who>
       *[other] { $who }
    }
old-whose =
    { PERSON($who) ->
        [you] <who>Your</who>
       *[other] <who>{ $who }’s</who>
    }
