### The built-in campaign. The voyages' names are in title.ftl.
###
### .story is read before setting sail, and each of its lines is a paragraph.
### .twist is advice, which is also shown at the table.
### .harder is the goal for a second star. It is the $goal of campaign-second-star.
### .ending is shown after a win.

voyage-port-meridian =
    .story =
        Your aunt has left you an airship, two hands and a great many debts.
        Alderman Grubb holds the debts. He will tear them up if you can outwork him for one afternoon.
    .twist = You need only 8 points, and Grubb 14. Drop the Crew that the Missions ask for, and attempt one every turn.
    .harder = win by round 3.
    .ending = Grubb tears up the notes, and charges you for the paper. In your aunt's desk is a chart with fifteen worlds on it.

voyage-the-floating-bazaar =
    .story =
        The chart is in a cipher, and the only key is for sale in a market that never lands.
        Lady Marchpane has it. She has everything, and she is delighted to see you.
    .twist = Your hold is full of Tech and you have hardly any Crew. Trade for them: your Ship draws a card for your first trade each turn.
    .harder = win after making at least 3 Open trades.
    .ending = The key is yours. The chart says that the Emperor has been mislaid, in five different places at once.

voyage-the-lantern-reefs =
    .story =
        The lamps are out along the Reefs, and ships are piling up on the clouds.
        Mother Lumen knew your aunt, and owes her a kindness. She means to repay it to you.
    .twist = Your Ship has only three berths, and Mother Lumen is your ally. Call for Aid when you lack a keyword.
    .harder = win with aid on at least 2 Missions.
    .ending = The lamps are lit. Lumen blesses your boiler, and warns you that others are looking for the Emperor too.

voyage-gunmetal-strait =
    .story =
        The Admiralty lets nobody through the Strait who can't shoot straight.
        Commodore Thrale will examine you herself, with live ammunition.
    .twist = These Missions all need a Combat Roll. Equip Tech first, and look at the odds before you attempt one.
    .harder = win without losing a Combat Roll.
    .ending = Thrale signs your papers with a scorched glove. She does not say that she is impressed, but she salutes.

voyage-the-cold-furnace =
    .story =
        A whole world runs off one boiler, and somebody has let it go out.
        Sprocket has calculated that you will fail. It offers to show you the figures.
    .twist = Tech is also fuel. Burn it for the Missions that cost Coal, above all the Furnace itself.
    .harder = win after burning at least 5 cards.
    .ending = The world starts turning again. In the ashes you find a brass footprint, of a regal size.

voyage-the-closing-door =
    .story =
        The way onward is a door in the sky, and it is swinging shut.
        Your hands from the Furnace have stayed on. They have packed sandwiches.
    .twist = The Crew who won the last voyage sail with you. You have five rounds, so make every turn count.
    .harder = win by round 4.
    .ending = You scrape through, and leave some paint behind. Bombast is still on the other side, shouting.

voyage-the-night-office =
    .story =
        Every letter in the Multiverse is steamed open here, including the Emperor's.
        Mister Vesper has been expecting you since before you decided to come.
    .twist = Your Ship scores a point for the first Interrupt that you play in each turn, and you are dealt three. So is Vesper.
    .harder = win after playing at least 5 Interrupts.
    .ending = The Emperor's last letter is a postcard. It says, in five hands, that he is having a lovely time.

voyage-corsairs-rest =
    .story =
        The postcard was stamped at a pirate haven, where theft is a form of greeting.
        Mad Meg Halyard greets you warmly.
    .twist = You begin with nothing worth having. Swap it blind in Pirate Trading, and use your Ship's guns to rob the others.
    .harder = win after at least 3 Pirate trades.
    .ending = Meg gives back most of your spoons. The Emperor left in a hurry, she says, with a doctor.

voyage-the-quiet-hospital =
    .story =
        Nobody has ever complained about Doctor Sallow's hospital, or left it.
        He offers to be your dearest friend. He has a most soothing voice.
    .twist = Doctor Sallow is your ally, for now. Take his help early, and don't need it at the end.
    .harder = win without a failed attempt.
    .ending = Sallow's ledger lists five patients, all of them the same man. They discharged themselves.

voyage-the-green-tide =
    .story =
        The trail leads into a world that was a lawn last Tuesday.
        The Overgrowth is hiring, and some of its staff are very good.
    .twist = The Overgrowth's cards are shuffled in, and you sail one of its Ships. Learn what its Sprouts can do.
    .harder = win by round 6.
    .ending = You prune your way out. One of the hedges has been clipped, recently, into the shape of a crown.

voyage-the-siege-of-upper-nether =
    .story =
        Major-General Bombast has besieged the one town that knows where the Emperors went.
        He has been at it for years, and has forgotten why.
    .twist = Only grand Missions are on offer at first, and nobody can aid you in them. Pick one, and gather its whole Crew.
    .harder = win with 2 grand Missions.
    .ending = The town is so grateful that it tells you everything, at length. The Emperors are gathering, and not as friends.

voyage-the-grand-regatta =
    .story =
        The only way to the capital is to win an invitation, and every captain in the sky wants it.
        Your hands from Upper Nether would not miss it for the worlds.
    .twist = Five Ships race, and your last Crew sail with you. At a crowded table, whoever leads too early gets stopped.
    .harder = win, and stop a rival's winning attempt with an Interrupt.
    .ending = The cup is hideous. The invitation is inside it, addressed to your aunt.

voyage-the-brass-throne =
    .story =
        The first Emperor that you find is made of brass, and is sitting on Sprocket's bridge.
        Sprocket regrets that it is now the government.
    .twist = Sprocket has an Emperor, and only one can be in play. You hold another, and a Doctor who can depose his.
    .harder = win after bringing an Emperor aboard, and losing no attempt.
    .ending = The brass Emperor is switched off and on again, and remembers his manners. Four to go.

voyage-the-will-of-the-people =
    .story =
        The people have made their will known. It is a revolver, and Meg has stolen it.
        Mister Vesper offers you his sincere and lasting friendship.
    .twist = Meg's Thug bears the Will of the People, which low rolls and Emperors draw away. Vesper is your ally, for now.
    .harder = win by round 6, after bearing the Will.
    .ending = The Will settles into your hand as if it had been looking for you. The palace doors are opening.

voyage-the-five-emperors =
    .story =
        They are all here, and each has a captain, and none will sit down until the others admit that he is the real one.
        Your aunt's last note is pinned to the throne. It says: just get them to dinner.
    .twist = Each rival has an Emperor's favour, and your last Crew sail with you. One great Mission would seat them all.
    .harder = win with a grand Mission, and no broken promise.
    .ending = Five Emperors pass one another the salt. The Multiverse is saved until pudding, and your debts are paid.
