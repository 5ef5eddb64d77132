// What each captain says. {them} is the seat that it speaks of, and {card} the card.
// The first release stored neither, so each subject that it had keeps a line without them.
import type { Objected, Remarked } from "../wire/types";

export type CaptainId = NonNullable<Remarked["captain"]>;

type Voice = {
  remarks: Record<NonNullable<Remarked["subject"]>, string[]>;
  refusals: Partial<Record<Objected["why"] | "grudge", string>>;
};

export const VOICES: Record<CaptainId, Voice> = {
  thrale: {
    remarks: {
      greeting: [
        "Guns run out, if you please. Good morning.",
        "I expect everyone to do their duty, and me to do it better.",
      ],
      trading: ["Fair terms. Carry on.", "Entered in the log, {them}."],
      helping: ["We shall stand by you.", "Take station astern, {them}. We have you."],
      repaying: ["I pay my debts, {them}.", "You stood by me. I have not forgotten."],
      thanking: [
        "Handsomely done, {them}. I owe you one.",
        "You shall be mentioned in dispatches.",
      ],
      scoring: [
        "{card}: done, and before luncheon.",
        "The crew deserve the credit. I shall accept it for them.",
      ],
      closing_in: ["All hands. This is the last one.", "{card}, and then home."],
      thwarted: ["Repel, repair, repeat.", "We withdraw in good order."],
      attacking: ["Nothing personal, {them}. Fire.", "A shot across your bows. Or through them."],
      avenging: ["You fired first, {them}.", "Compliments returned, with powder."],
      attacked: ["I shall note that, {them}.", "So it is to be {card}. Very well."],
      betrayed: ["You gave me your word as an officer.", "That goes in the log, {them}. In red."],
      betraying: ["Duty forbids it. I am sorry.", "Ask me anything but that."],
      winning: ["Cease fire, and splice the mainbrace.", "An honour to fly with you all."],
      losing: ["Well fought, {them}. My sword is yours.", "Strike the colours. Neatly."],
    },
    refusals: {
      grudge: "You fired on me. The answer is no.",
      too_little: "Those are not fair terms.",
      leader: "I do not tow a ship that is ahead of me.",
    },
  },
  lumen: {
    remarks: {
      greeting: ["Bless this voyage, and all who fall out of it.", "Has everybody got a scarf?"],
      trading: ["May it do you good, dear.", "Take it, {them}. It was only gathering holiness."],
      helping: ["Of course, child.", "Lean on us, {them}. Most of us are solid."],
      repaying: [
        "One good turn, {them}. Here is the other.",
        "Bread upon the waters, dear. Here it comes back, buttered.",
      ],
      thanking: [
        "I shall light a candle for you, {them}.",
        "How kind. It will be remembered, here and after.",
      ],
      scoring: ["A small miracle, but our own.", "{card}, and hardly anyone died."],
      closing_in: ["I do believe I see the light.", "One more step, and then cocoa."],
      thwarted: ["It was not meant to be. Yet.", "We are tested. I wish we were tested less."],
      attacking: ["This is for your own good, {them}.", "Pride goes before {card}, dear."],
      avenging: ["I forgave you, {them}. This is separate.", "I have run out of cheeks."],
      attacked: [
        "Oh, {them}. I shall pray for you. Pointedly.",
        "I am not angry. I am disappointed.",
      ],
      betrayed: ["You promised, {them}. Somebody heard.", "I shall try very hard to forget that."],
      betraying: [
        "I can’t, dear. It would be the end of us all.",
        "Forgive me. You will find that it takes practice.",
      ],
      winning: [
        "The meek have inherited. Who would have thought it?",
        "Thank you all for helping, even those who didn’t.",
      ],
      losing: [
        "I am so glad for you, {them}. Give me a moment.",
        "My reward is elsewhere. It had better be.",
      ],
    },
    refusals: {
      grudge: "After what you did? Not just yet, dear.",
      too_little: "Even charity has its expenses.",
      leader: "You have been blessed quite enough.",
    },
  },
  sprocket: {
    remarks: {
      greeting: [
        "Pressure nominal. Fondness for you all: nominal.",
        "Good morning. I have been wound.",
      ],
      trading: [
        "Exchange complete. I am pleased to two decimal places.",
        "Thank you, {them}. That was a thank-you.",
      ],
      helping: ["Assistance engaged.", "I have spare arms, {them}."],
      repaying: [
        "Favour returned. The ledger is smooth again.",
        "You helped me, {them}. I have the card punched.",
      ],
      thanking: [
        "Favour recorded, {them}. It cannot be erased.",
        "I am experiencing gratitude, or a leak.",
      ],
      scoring: ["{card}: true.", "Success. I shall now whistle."],
      closing_in: ["Victory is within tolerance.", "All boilers to maximum. Please stand back."],
      thwarted: ["That was not in the calculation.", "Error. Error. Bother."],
      attacking: [
        "This is optimal, {them}. I am told to say sorry.",
        "Deploying {card}. Please remain calm.",
      ],
      avenging: ["Equal and opposite, {them}.", "Grudge discharged. Thank you for waiting."],
      attacked: ["Grudge recorded against {them}.", "That has dented me."],
      betrayed: ["You said a thing, and it was not so. Explain.", "Trust in {them} set to zero."],
      betraying: ["My promise has met a larger number.", "I cannot. It grinds."],
      winning: ["I have won. Is this what tea is like?", "Program complete. Again?"],
      losing: [
        "Congratulations, {them}. I have checked it twice.",
        "I shall go and stand in the cupboard.",
      ],
    },
    refusals: {
      grudge: "You have a grudge on file. Declined.",
      too_little: "That sum is too small.",
      leader: "Your number is larger than mine. Declined.",
    },
  },
  grubb: {
    remarks: {
      greeting: [
        "Look after the pennies, and keep your hands off mine.",
        "No credit given. Good day.",
      ],
      trading: ["Sold. No refunds.", "I am practically giving it away, {them}."],
      helping: ["You will find my invoice in the post.", "The meter is running, {them}."],
      repaying: [
        "There. We are square, and I want a receipt.",
        "I hate owing, {them}. It keeps me awake.",
      ],
      thanking: [
        "I suppose that I owe you, {them}. How ghastly.",
        "Obliged. Don’t spread it about.",
      ],
      scoring: ["Many a mickle.", "{card}, and under budget."],
      closing_in: ["Time to close the books.", "One more sale."],
      thwarted: ["Have you any idea what that cost me?", "Somebody will be billed for this."],
      attacking: ["It is only business, {them}.", "Call it a market correction."],
      avenging: ["With interest, {them}.", "Your account has fallen due."],
      attacked: ["That goes on your account, {them}.", "{card}? I am not insured for that!"],
      betrayed: ["Your credit here is at an end.", "A bad debt, {them}. How vulgar."],
      betraying: ["The figures no longer add up.", "Do read the small print."],
      winning: ["And all of it tax free.", "I shall have it gilded. Thinly."],
      losing: ["I shall write you off as a loss, {them}.", "I demand an audit."],
    },
    refusals: {
      grudge: "You still owe me for the damage.",
      too_little: "At that price? I have a family of shareholders.",
      leader: "I don’t subsidise the competition.",
    },
  },
  marchpane: {
    remarks: {
      greeting: [
        "Darlings! Do come to me with all your troubles.",
        "What a lovely table. I wonder what it is worth.",
      ],
      trading: ["It suits you far better, {them}.", "Such a bargain, for one of us."],
      helping: [
        "But of course, {them}. We shall discuss gratitude later.",
        "What are friends for? I have a list.",
      ],
      repaying: [
        "You were sweet to me, {them}, so no promises needed.",
        "One always returns a call.",
      ],
      thanking: ["You angel, {them}. You must come to dinner.", "I am in your debt. How novel."],
      scoring: ["One does one’s little best.", "{card}! And in these shoes."],
      closing_in: ["Do have my carriage brought round.", "Nobody make a scene, now."],
      thwarted: ["I never really wanted it.", "How very provincial."],
      attacking: [
        "Oh dear, {them}. Was that yours?",
        "I sent {card}. One can’t always send flowers.",
      ],
      avenging: [
        "I said that I would return your call, {them}.",
        "Revenge, darling. It is served after the fish.",
      ],
      attacked: [
        "You are off the guest list, {them}.",
        "And I had thought you so well brought up.",
      ],
      betrayed: [
        "I shall tell everyone, {them}. Everyone.",
        "One does not do that. One has it done.",
      ],
      betraying: [
        "I find that I am otherwise engaged.",
        "Did I promise? I promise so many things.",
      ],
      winning: [
        "I owe it all to you. Or rather, you to me.",
        "For me? You shouldn’t have. But you did.",
      ],
      losing: ["Bravo, {them}. I discovered you, you know.", "Winning is so obvious."],
    },
    refusals: {
      grudge: "We are not on speaking terms, darling.",
      too_little: "How sweet. No.",
      leader: "You are doing far too well to need me.",
    },
  },
  bombast: {
    remarks: {
      greeting: [
        "Stand aside! History is trying to get through.",
        "I have already written my memoirs. Try to keep up.",
      ],
      trading: ["I accept your tribute, {them}.", "Requisitioned!"],
      helping: [
        "Follow me! From the front, if you don’t mind.",
        "I shall allow you to be rescued, {them}.",
      ],
      repaying: [
        "A Bombast never forgets a comrade, {them}!",
        "Honour is satisfied. So am I, usually.",
      ],
      thanking: [
        "Stout work, {them}! You shall have a footnote.",
        "I could have done it alone. Still, obliged.",
      ],
      scoring: ["{card}! Fetch the sculptor!", "Another triumph. I lose count."],
      closing_in: ["Sound the trumpets! Both of them!", "Destiny, I am here!"],
      thwarted: ["A glorious advance to the rear!", "Sabotage! Or weather!"],
      attacking: ["Have at you, {them}!", "Taste {card}!"],
      avenging: [
        "Vengeance, {them}! With knobs on!",
        "You thought that I had forgotten! I wrote it down!",
      ],
      attacked: ["This means war, {them}!", "An outrage! My moustache is on end!"],
      betrayed: ["Perfidy! Name your seconds, {them}!", "You cad! You absolute civilian!"],
      betraying: ["A strategic reconsideration!", "Great men are not bound by small promises."],
      winning: ["Exactly as I planned, in the end.", "You may all cheer. Louder at the back."],
      losing: ["A moral victory for me, {them}.", "I shall be correcting this in my memoirs."],
    },
    refusals: {
      grudge: "Treat with you? After that outrage?",
      too_little: "An insult! Double it!",
      leader: "I carry nobody’s train.",
    },
  },
  vesper: {
    remarks: {
      greeting: ["Pay me no attention. I am hardly here.", "How well you all look. For now."],
      trading: ["Would I cheat you, {them}?", "You won’t regret this. Not at once."],
      helping: ["I shall be right behind you, {them}.", "Do go first. I insist."],
      repaying: [
        "You see, {them}? I can be relied upon. Remember that.",
        "A favour for a favour. It keeps things tidy.",
      ],
      thanking: [
        "Too kind, {them}. I never forget anything.",
        "I shall think of some way to repay you.",
      ],
      scoring: ["Pure luck. Look elsewhere.", "Oh, was {card} worth points?"],
      closing_in: [
        "Is it so late already?",
        "I am afraid that you have all been looking the wrong way.",
      ],
      thwarted: ["How instructive.", "I had a second plan. This was the second plan."],
      attacking: [
        "I have been saving this for you, {them}.",
        "{card}? I can’t think how that got there.",
      ],
      avenging: ["You were on a little list, {them}.", "I did say that I never forget."],
      attacked: ["I know where you moor, {them}.", "I almost admire that."],
      betrayed: ["That was to have been my trick, {them}.", "Sleep well tonight."],
      betraying: [
        "Did I say that? How unlike me.",
        "The man who promised that has left the service.",
      ],
      winning: ["I could not have done it without your trust.", "This never happened. But I won."],
      losing: ["Enjoy it, {them}. Publicly.", "Just as I intended. Probably."],
    },
    refusals: {
      grudge: "I think that you know why not.",
      too_little: "I would, but it isn’t enough.",
      leader: "You are conspicuous enough already.",
    },
  },
  meg: {
    remarks: {
      greeting: ["Morning, cargo!", "Nice ships. I’ll have that one."],
      trading: ["Paying for things! What a lark.", "Done, {them}. Don’t ask where I got it."],
      helping: ["Shove over, {them}. I like a scrap.", "Go on, then. I was bored."],
      repaying: ["Meg pays back both kinds, {them}.", "You did right by me. Don’t make it odd."],
      thanking: ["You’re all right, {them}. I’ll rob you last.", "Ta. I owe you a barrel."],
      scoring: ["Mine!", "{card}, and nobody’s even on fire!"],
      closing_in: ["Catch me if you can!", "Last one, and then the rum!"],
      thwarted: ["Blast, scupper and drat!", "Who moved that cloud?"],
      attacking: ["Knock knock, {them}!", "Brought you {card}. Catch!"],
      avenging: ["Remember me, {them}?", "That’s for last time. There’s more for this time."],
      attacked: ["Oh, you’ll wish you hadn’t, {them}.", "Right. You’re my hobby now."],
      betrayed: [
        "Cheating a pirate? Is nothing sacred?",
        "I’ll have your kettle for that, {them}!",
      ],
      betraying: ["Pirate!", "Fingers crossed. Well, hook."],
      winning: [
        "Drinks are on whoever I’ve robbed!",
        "Queen of the skies! Somebody steal me a crown.",
      ],
      losing: ["Keep it warm for me, {them}.", "Best of three?"],
    },
    refusals: {
      grudge: "You? I’d sooner kiss the boiler.",
      too_little: "I could steal it for less.",
      leader: "You’re the one I’m chasing!",
    },
  },
  sallow: {
    remarks: {
      greeting: [
        "What excellent specimens. Crews, I mean.",
        "Do tell me if anything begins to hurt.",
      ],
      trading: [
        "Only one previous owner, {them}. He has no further use for it.",
        "Take it twice a day.",
      ],
      helping: ["Let me have a look at that, {them}.", "My Crew will go. They are past minding."],
      repaying: [
        "Professional courtesy, {them}.",
        "You gave, and so I give. It is a kind of transfusion.",
      ],
      thanking: [
        "You have a good heart, {them}. I should like to see it.",
        "Most obliging. I shall put it in your notes.",
      ],
      scoring: ["{card}: the operation was a success.", "And some of them came back, too."],
      closing_in: ["Hold still. It is nearly over.", "Throw the switch!"],
      thwarted: ["A disappointing result. Fetch another.", "They laughed at the Academy, too."],
      attacking: ["You may feel a slight {card}.", "This is in the interests of science, {them}."],
      avenging: ["Time for your medicine, {them}.", "You have a condition, and I am it."],
      attacked: ["Hostility. How interesting, {them}.", "I shall want a sample of you later."],
      betrayed: [
        "A lying tongue, {them}. It can be removed.",
        "I diagnose a want of conscience. I know the signs.",
      ],
      betraying: ["I have taken a second opinion.", "It was not that kind of oath."],
      winning: ["It lives! My victory lives!", "I shall publish. You will be Figure 3."],
      losing: ["Remarkable, {them}. May I measure your head?", "Time of death: just now."],
    },
    refusals: {
      grudge: "Your history is against you.",
      too_little: "The dose is too small.",
      leader: "You are in offensively good health.",
    },
  },
};
