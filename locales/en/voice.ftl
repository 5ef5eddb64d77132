### What the bot captains say. Keep each one's character, and replace a joke that doesn't travel.
###
### A remark's id is voice-CAPTAIN-SUBJECT-LINE-NEED. A captain has two lines on each subject. A line
### whose id ends in "them" may name $them, the seat that it speaks to; one that ends in "card" may
### name $card; a "plain" one must name neither. The subjects are:
###
###   greeting    the game begins             attacking   it plays an Interrupt on them
###   trading     it has made a trade         avenging    the same, with a grudge
###   helping     it aids their Mission       attacked    they play an Interrupt on it
###   repaying    the same, owing a favour    betrayed    they break a promise to it
###   thanking    they have aided it          betraying   it breaks a promise
###   scoring     it completes a Mission      winning     it has won
###   closing_in  it is about to win          losing      they have won
###   thwarted    its Mission has failed
###
### A refusal answers an offer, or a Call for Aid. "grudge" is said to someone who has attacked it.

## Refusals, for a captain with no words of its own

voice-refusal-wronged = No. You broke your word to me.
voice-refusal-too_close = Not while you are so close to winning.
voice-refusal-leader = You are nearer to winning than I like.
voice-refusal-wary = I don’t trust you that far.
voice-refusal-has_none = I have nothing like that.
voice-refusal-needs_it = I need that myself.
voice-refusal-no_use = I have no use for that.
voice-refusal-too_little = Not at that price.
voice-refusal-final = That is my last word.

## Commodore Beatrix Thrale

voice-thrale-greeting-1-plain = Guns run out, if you please. Good morning.
voice-thrale-greeting-2-plain = I expect everyone to do their duty, and me to do it better.
voice-thrale-trading-1-plain = Fair terms. Carry on.
voice-thrale-trading-2-them = Entered in the log, { $them }.
voice-thrale-helping-1-plain = We shall stand by you.
voice-thrale-helping-2-them = Take station astern, { $them }. We have you.
voice-thrale-repaying-1-them = I pay my debts, { $them }.
voice-thrale-repaying-2-plain = You stood by me. I have not forgotten.
voice-thrale-thanking-1-them = Handsomely done, { $them }. I owe you one.
voice-thrale-thanking-2-plain = You shall be mentioned in dispatches.
voice-thrale-scoring-1-card = { $card }: done, and before luncheon.
voice-thrale-scoring-2-plain = The crew deserve the credit. I shall accept it for them.
voice-thrale-closing_in-1-plain = All hands. This is the last one.
voice-thrale-closing_in-2-card = { $card }, and then home.
voice-thrale-thwarted-1-plain = Repel, repair, repeat.
voice-thrale-thwarted-2-plain = We withdraw in good order.
voice-thrale-attacking-1-them = Nothing personal, { $them }. Fire.
voice-thrale-attacking-2-plain = A shot across your bows. Or through them.
voice-thrale-avenging-1-them = You fired first, { $them }.
voice-thrale-avenging-2-plain = Compliments returned, with powder.
voice-thrale-attacked-1-them = I shall note that, { $them }.
voice-thrale-attacked-2-card = So it is to be { $card }. Very well.
voice-thrale-betrayed-1-plain = You gave me your word as an officer.
voice-thrale-betrayed-2-them = That goes in the log, { $them }. In red.
voice-thrale-betraying-1-plain = Duty forbids it. I am sorry.
voice-thrale-betraying-2-plain = Ask me anything but that.
voice-thrale-winning-1-plain = Cease fire, and splice the mainbrace.
voice-thrale-winning-2-plain = An honour to fly with you all.
voice-thrale-losing-1-them = Well fought, { $them }. My sword is yours.
voice-thrale-losing-2-plain = Strike the colours. Neatly.
voice-thrale-refusal-grudge = You fired on me. The answer is no.
voice-thrale-refusal-too_little = Those are not fair terms.
voice-thrale-refusal-leader = I do not tow a ship that is ahead of me.

## Mother Lumen

voice-lumen-greeting-1-plain = Bless this voyage, and all who fall out of it.
voice-lumen-greeting-2-plain = Has everybody got a scarf?
voice-lumen-trading-1-plain = May it do you good, dear.
voice-lumen-trading-2-them = Take it, { $them }. It was only gathering holiness.
voice-lumen-helping-1-plain = Of course, child.
voice-lumen-helping-2-them = Lean on us, { $them }. Most of us are solid.
voice-lumen-repaying-1-them = One good turn, { $them }. Here is the other.
voice-lumen-repaying-2-plain = Bread upon the waters, dear. Here it comes back, buttered.
voice-lumen-thanking-1-them = I shall light a candle for you, { $them }.
voice-lumen-thanking-2-plain = How kind. It will be remembered, here and after.
voice-lumen-scoring-1-plain = A small miracle, but our own.
voice-lumen-scoring-2-card = { $card }, and hardly anyone died.
voice-lumen-closing_in-1-plain = I do believe I see the light.
voice-lumen-closing_in-2-plain = One more step, and then cocoa.
voice-lumen-thwarted-1-plain = It was not meant to be. Yet.
voice-lumen-thwarted-2-plain = We are tested. I wish we were tested less.
voice-lumen-attacking-1-them = This is for your own good, { $them }.
voice-lumen-attacking-2-card = Pride goes before { $card }, dear.
voice-lumen-avenging-1-them = I forgave you, { $them }. This is separate.
voice-lumen-avenging-2-plain = I have run out of cheeks.
voice-lumen-attacked-1-them = Oh, { $them }. I shall pray for you. Pointedly.
voice-lumen-attacked-2-plain = I am not angry. I am disappointed.
voice-lumen-betrayed-1-them = You promised, { $them }. Somebody heard.
voice-lumen-betrayed-2-plain = I shall try very hard to forget that.
voice-lumen-betraying-1-plain = I can’t, dear. It would be the end of us all.
voice-lumen-betraying-2-plain = Forgive me. You will find that it takes practice.
voice-lumen-winning-1-plain = The meek have inherited. Who would have thought it?
voice-lumen-winning-2-plain = Thank you all for helping, even those who didn’t.
voice-lumen-losing-1-them = I am so glad for you, { $them }. Give me a moment.
voice-lumen-losing-2-plain = My reward is elsewhere. It had better be.
voice-lumen-refusal-grudge = After what you did? Not just yet, dear.
voice-lumen-refusal-too_little = Even charity has its expenses.
voice-lumen-refusal-leader = You have been blessed quite enough.

## Sprocket, Mark IV

voice-sprocket-greeting-1-plain = Pressure nominal. Fondness for you all: nominal.
voice-sprocket-greeting-2-plain = Good morning. I have been wound.
voice-sprocket-trading-1-plain = Exchange complete. I am pleased to two decimal places.
voice-sprocket-trading-2-them = Thank you, { $them }. That was a thank-you.
voice-sprocket-helping-1-plain = Assistance engaged.
voice-sprocket-helping-2-them = I have spare arms, { $them }.
voice-sprocket-repaying-1-plain = Favour returned. The ledger is smooth again.
voice-sprocket-repaying-2-them = You helped me, { $them }. I have the card punched.
voice-sprocket-thanking-1-them = Favour recorded, { $them }. It cannot be erased.
voice-sprocket-thanking-2-plain = I am experiencing gratitude, or a leak.
voice-sprocket-scoring-1-card = { $card }: true.
voice-sprocket-scoring-2-plain = Success. I shall now whistle.
voice-sprocket-closing_in-1-plain = Victory is within tolerance.
voice-sprocket-closing_in-2-plain = All boilers to maximum. Please stand back.
voice-sprocket-thwarted-1-plain = That was not in the calculation.
voice-sprocket-thwarted-2-plain = Error. Error. Bother.
voice-sprocket-attacking-1-them = This is optimal, { $them }. I am told to say sorry.
voice-sprocket-attacking-2-card = Deploying { $card }. Please remain calm.
voice-sprocket-avenging-1-them = Equal and opposite, { $them }.
voice-sprocket-avenging-2-plain = Grudge discharged. Thank you for waiting.
voice-sprocket-attacked-1-them = Grudge recorded against { $them }.
voice-sprocket-attacked-2-plain = That has dented me.
voice-sprocket-betrayed-1-plain = You said a thing, and it was not so. Explain.
voice-sprocket-betrayed-2-them = Trust in { $them } set to zero.
voice-sprocket-betraying-1-plain = My promise has met a larger number.
voice-sprocket-betraying-2-plain = I cannot. It grinds.
voice-sprocket-winning-1-plain = I have won. Is this what tea is like?
voice-sprocket-winning-2-plain = Program complete. Again?
voice-sprocket-losing-1-them = Congratulations, { $them }. I have checked it twice.
voice-sprocket-losing-2-plain = I shall go and stand in the cupboard.
voice-sprocket-refusal-grudge = You have a grudge on file. Declined.
voice-sprocket-refusal-too_little = That sum is too small.
voice-sprocket-refusal-leader = Your number is larger than mine. Declined.

## Alderman Josiah Grubb

voice-grubb-greeting-1-plain = Look after the pennies, and keep your hands off mine.
voice-grubb-greeting-2-plain = No credit given. Good day.
voice-grubb-trading-1-plain = Sold. No refunds.
voice-grubb-trading-2-them = I am practically giving it away, { $them }.
voice-grubb-helping-1-plain = You will find my invoice in the post.
voice-grubb-helping-2-them = The meter is running, { $them }.
voice-grubb-repaying-1-plain = There. We are square, and I want a receipt.
voice-grubb-repaying-2-them = I hate owing, { $them }. It keeps me awake.
voice-grubb-thanking-1-them = I suppose that I owe you, { $them }. How ghastly.
voice-grubb-thanking-2-plain = Obliged. Don’t spread it about.
voice-grubb-scoring-1-plain = Many a mickle.
voice-grubb-scoring-2-card = { $card }, and under budget.
voice-grubb-closing_in-1-plain = Time to close the books.
voice-grubb-closing_in-2-plain = One more sale.
voice-grubb-thwarted-1-plain = Have you any idea what that cost me?
voice-grubb-thwarted-2-plain = Somebody will be billed for this.
voice-grubb-attacking-1-them = It is only business, { $them }.
voice-grubb-attacking-2-plain = Call it a market correction.
voice-grubb-avenging-1-them = With interest, { $them }.
voice-grubb-avenging-2-plain = Your account has fallen due.
voice-grubb-attacked-1-them = That goes on your account, { $them }.
voice-grubb-attacked-2-card = { $card }? I am not insured for that!
voice-grubb-betrayed-1-plain = Your credit here is at an end.
voice-grubb-betrayed-2-them = A bad debt, { $them }. How vulgar.
voice-grubb-betraying-1-plain = The figures no longer add up.
voice-grubb-betraying-2-plain = Do read the small print.
voice-grubb-winning-1-plain = And all of it tax free.
voice-grubb-winning-2-plain = I shall have it gilded. Thinly.
voice-grubb-losing-1-them = I shall write you off as a loss, { $them }.
voice-grubb-losing-2-plain = I demand an audit.
voice-grubb-refusal-grudge = You still owe me for the damage.
voice-grubb-refusal-too_little = At that price? I have a family of shareholders.
voice-grubb-refusal-leader = I don’t subsidise the competition.

## Lady Marchpane

voice-marchpane-greeting-1-plain = Darlings! Do come to me with all your troubles.
voice-marchpane-greeting-2-plain = What a lovely table. I wonder what it is worth.
voice-marchpane-trading-1-them = It suits you far better, { $them }.
voice-marchpane-trading-2-plain = Such a bargain, for one of us.
voice-marchpane-helping-1-them = But of course, { $them }. We shall discuss gratitude later.
voice-marchpane-helping-2-plain = What are friends for? I have a list.
voice-marchpane-repaying-1-them = You were sweet to me, { $them }, so no promises needed.
voice-marchpane-repaying-2-plain = One always returns a call.
voice-marchpane-thanking-1-them = You angel, { $them }. You must come to dinner.
voice-marchpane-thanking-2-plain = I am in your debt. How novel.
voice-marchpane-scoring-1-plain = One does one’s little best.
voice-marchpane-scoring-2-card = { $card }! And in these shoes.
voice-marchpane-closing_in-1-plain = Do have my carriage brought round.
voice-marchpane-closing_in-2-plain = Nobody make a scene, now.
voice-marchpane-thwarted-1-plain = I never really wanted it.
voice-marchpane-thwarted-2-plain = How very provincial.
voice-marchpane-attacking-1-them = Oh dear, { $them }. Was that yours?
voice-marchpane-attacking-2-card = I sent { $card }. One can’t always send flowers.
voice-marchpane-avenging-1-them = I said that I would return your call, { $them }.
voice-marchpane-avenging-2-plain = Revenge, darling. It is served after the fish.
voice-marchpane-attacked-1-them = You are off the guest list, { $them }.
voice-marchpane-attacked-2-plain = And I had thought you so well brought up.
voice-marchpane-betrayed-1-them = I shall tell everyone, { $them }. Everyone.
voice-marchpane-betrayed-2-plain = One does not do that. One has it done.
voice-marchpane-betraying-1-plain = I find that I am otherwise engaged.
voice-marchpane-betraying-2-plain = Did I promise? I promise so many things.
voice-marchpane-winning-1-plain = I owe it all to you. Or rather, you to me.
voice-marchpane-winning-2-plain = For me? You shouldn’t have. But you did.
voice-marchpane-losing-1-them = Bravo, { $them }. I discovered you, you know.
voice-marchpane-losing-2-plain = Winning is so obvious.
voice-marchpane-refusal-grudge = We are not on speaking terms, darling.
voice-marchpane-refusal-too_little = How sweet. No.
voice-marchpane-refusal-leader = You are doing far too well to need me.

## Major-General Bombast

voice-bombast-greeting-1-plain = Stand aside! History is trying to get through.
voice-bombast-greeting-2-plain = I have already written my memoirs. Try to keep up.
voice-bombast-trading-1-them = I accept your tribute, { $them }.
voice-bombast-trading-2-plain = Requisitioned!
voice-bombast-helping-1-plain = Follow me! From the front, if you don’t mind.
voice-bombast-helping-2-them = I shall allow you to be rescued, { $them }.
voice-bombast-repaying-1-them = A Bombast never forgets a comrade, { $them }!
voice-bombast-repaying-2-plain = Honour is satisfied. So am I, usually.
voice-bombast-thanking-1-them = Stout work, { $them }! You shall have a footnote.
voice-bombast-thanking-2-plain = I could have done it alone. Still, obliged.
voice-bombast-scoring-1-card = { $card }! Fetch the sculptor!
voice-bombast-scoring-2-plain = Another triumph. I lose count.
voice-bombast-closing_in-1-plain = Sound the trumpets! Both of them!
voice-bombast-closing_in-2-plain = Destiny, I am here!
voice-bombast-thwarted-1-plain = A glorious advance to the rear!
voice-bombast-thwarted-2-plain = Sabotage! Or weather!
voice-bombast-attacking-1-them = Have at you, { $them }!
voice-bombast-attacking-2-card = Taste { $card }!
voice-bombast-avenging-1-them = Vengeance, { $them }! With knobs on!
voice-bombast-avenging-2-plain = You thought that I had forgotten! I wrote it down!
voice-bombast-attacked-1-them = This means war, { $them }!
voice-bombast-attacked-2-plain = An outrage! My moustache is on end!
voice-bombast-betrayed-1-them = Perfidy! Name your seconds, { $them }!
voice-bombast-betrayed-2-plain = You cad! You absolute civilian!
voice-bombast-betraying-1-plain = A strategic reconsideration!
voice-bombast-betraying-2-plain = Great men are not bound by small promises.
voice-bombast-winning-1-plain = Exactly as I planned, in the end.
voice-bombast-winning-2-plain = You may all cheer. Louder at the back.
voice-bombast-losing-1-them = A moral victory for me, { $them }.
voice-bombast-losing-2-plain = I shall be correcting this in my memoirs.
voice-bombast-refusal-grudge = Treat with you? After that outrage?
voice-bombast-refusal-too_little = An insult! Double it!
voice-bombast-refusal-leader = I carry nobody’s train.

## Mister Vesper

voice-vesper-greeting-1-plain = Pay me no attention. I am hardly here.
voice-vesper-greeting-2-plain = How well you all look. For now.
voice-vesper-trading-1-them = Would I cheat you, { $them }?
voice-vesper-trading-2-plain = You won’t regret this. Not at once.
voice-vesper-helping-1-them = I shall be right behind you, { $them }.
voice-vesper-helping-2-plain = Do go first. I insist.
voice-vesper-repaying-1-them = You see, { $them }? I can be relied upon. Remember that.
voice-vesper-repaying-2-plain = A favour for a favour. It keeps things tidy.
voice-vesper-thanking-1-them = Too kind, { $them }. I never forget anything.
voice-vesper-thanking-2-plain = I shall think of some way to repay you.
voice-vesper-scoring-1-plain = Pure luck. Look elsewhere.
voice-vesper-scoring-2-card = Oh, was { $card } worth points?
voice-vesper-closing_in-1-plain = Is it so late already?
voice-vesper-closing_in-2-plain = I am afraid that you have all been looking the wrong way.
voice-vesper-thwarted-1-plain = How instructive.
voice-vesper-thwarted-2-plain = I had a second plan. This was the second plan.
voice-vesper-attacking-1-them = I have been saving this for you, { $them }.
voice-vesper-attacking-2-card = { $card }? I can’t think how that got there.
voice-vesper-avenging-1-them = You were on a little list, { $them }.
voice-vesper-avenging-2-plain = I did say that I never forget.
voice-vesper-attacked-1-them = I know where you moor, { $them }.
voice-vesper-attacked-2-plain = I almost admire that.
voice-vesper-betrayed-1-them = That was to have been my trick, { $them }.
voice-vesper-betrayed-2-plain = Sleep well tonight.
voice-vesper-betraying-1-plain = Did I say that? How unlike me.
voice-vesper-betraying-2-plain = The man who promised that has left the service.
voice-vesper-winning-1-plain = I could not have done it without your trust.
voice-vesper-winning-2-plain = This never happened. But I won.
voice-vesper-losing-1-them = Enjoy it, { $them }. Publicly.
voice-vesper-losing-2-plain = Just as I intended. Probably.
voice-vesper-refusal-grudge = I think that you know why not.
voice-vesper-refusal-too_little = I would, but it isn’t enough.
voice-vesper-refusal-leader = You are conspicuous enough already.

## Mad Meg Halyard

voice-meg-greeting-1-plain = Morning, cargo!
voice-meg-greeting-2-plain = Nice ships. I’ll have that one.
voice-meg-trading-1-plain = Paying for things! What a lark.
voice-meg-trading-2-them = Done, { $them }. Don’t ask where I got it.
voice-meg-helping-1-them = Shove over, { $them }. I like a scrap.
voice-meg-helping-2-plain = Go on, then. I was bored.
voice-meg-repaying-1-them = Meg pays back both kinds, { $them }.
voice-meg-repaying-2-plain = You did right by me. Don’t make it odd.
voice-meg-thanking-1-them = You’re all right, { $them }. I’ll rob you last.
voice-meg-thanking-2-plain = Ta. I owe you a barrel.
voice-meg-scoring-1-plain = Mine!
voice-meg-scoring-2-card = { $card }, and nobody’s even on fire!
voice-meg-closing_in-1-plain = Catch me if you can!
voice-meg-closing_in-2-plain = Last one, and then the rum!
voice-meg-thwarted-1-plain = Blast, scupper and drat!
voice-meg-thwarted-2-plain = Who moved that cloud?
voice-meg-attacking-1-them = Knock knock, { $them }!
voice-meg-attacking-2-card = Brought you { $card }. Catch!
voice-meg-avenging-1-them = Remember me, { $them }?
voice-meg-avenging-2-plain = That’s for last time. There’s more for this time.
voice-meg-attacked-1-them = Oh, you’ll wish you hadn’t, { $them }.
voice-meg-attacked-2-plain = Right. You’re my hobby now.
voice-meg-betrayed-1-plain = Cheating a pirate? Is nothing sacred?
voice-meg-betrayed-2-them = I’ll have your kettle for that, { $them }!
voice-meg-betraying-1-plain = Pirate!
voice-meg-betraying-2-plain = Fingers crossed. Well, hook.
voice-meg-winning-1-plain = Drinks are on whoever I’ve robbed!
voice-meg-winning-2-plain = Queen of the skies! Somebody steal me a crown.
voice-meg-losing-1-them = Keep it warm for me, { $them }.
voice-meg-losing-2-plain = Best of three?
voice-meg-refusal-grudge = You? I’d sooner kiss the boiler.
voice-meg-refusal-too_little = I could steal it for less.
voice-meg-refusal-leader = You’re the one I’m chasing!

## Doctor Erasmus Sallow

voice-sallow-greeting-1-plain = What excellent specimens. Crews, I mean.
voice-sallow-greeting-2-plain = Do tell me if anything begins to hurt.
voice-sallow-trading-1-them = Only one previous owner, { $them }. He has no further use for it.
voice-sallow-trading-2-plain = Take it twice a day.
voice-sallow-helping-1-them = Let me have a look at that, { $them }.
voice-sallow-helping-2-plain = My Crew will go. They are past minding.
voice-sallow-repaying-1-them = Professional courtesy, { $them }.
voice-sallow-repaying-2-plain = You gave, and so I give. It is a kind of transfusion.
voice-sallow-thanking-1-them = You have a good heart, { $them }. I should like to see it.
voice-sallow-thanking-2-plain = Most obliging. I shall put it in your notes.
voice-sallow-scoring-1-card = { $card }: the operation was a success.
voice-sallow-scoring-2-plain = And some of them came back, too.
voice-sallow-closing_in-1-plain = Hold still. It is nearly over.
voice-sallow-closing_in-2-plain = Throw the switch!
voice-sallow-thwarted-1-plain = A disappointing result. Fetch another.
voice-sallow-thwarted-2-plain = They laughed at the Academy, too.
voice-sallow-attacking-1-card = You may feel a slight { $card }.
voice-sallow-attacking-2-them = This is in the interests of science, { $them }.
voice-sallow-avenging-1-them = Time for your medicine, { $them }.
voice-sallow-avenging-2-plain = You have a condition, and I am it.
voice-sallow-attacked-1-them = Hostility. How interesting, { $them }.
voice-sallow-attacked-2-plain = I shall want a sample of you later.
voice-sallow-betrayed-1-them = A lying tongue, { $them }. It can be removed.
voice-sallow-betrayed-2-plain = I diagnose a want of conscience. I know the signs.
voice-sallow-betraying-1-plain = I have taken a second opinion.
voice-sallow-betraying-2-plain = It was not that kind of oath.
voice-sallow-winning-1-plain = It lives! My victory lives!
voice-sallow-winning-2-plain = I shall publish. You will be Figure 3.
voice-sallow-losing-1-them = Remarkable, { $them }. May I measure your head?
voice-sallow-losing-2-plain = Time of death: just now.
voice-sallow-refusal-grudge = Your history is against you.
voice-sallow-refusal-too_little = The dose is too small.
voice-sallow-refusal-leader = You are in offensively good health.
