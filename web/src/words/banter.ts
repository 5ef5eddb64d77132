// What bots of each temperament say.
import type { Objected, Remarked } from "../wire/types";

const LINES: Record<Remarked["temper"], Record<Remarked["occasion"], string[]>> = {
  honest: {
    trading: ["A fair exchange. Thank you.", "I hope it serves you well.", "Done, and gladly."],
    helping: ["Happy to lend a hand.", "My crew are at your disposal.", "All aboard, then."],
    scoring: ["The crew deserve the credit.", "Duty done.", "Tea all round, I think."],
    thwarted: ["Well played. Ouch, but well played.", "I should have done the same."],
    betrayed: ["You gave me your word.", "I shall remember that, I’m afraid."],
    betraying: ["Forgive me. I can’t, not this time.", "Ask me anything but that."],
    winning: ["An honour to fly with you all.", "A close thing. Again?"],
  },
  greedy: {
    trading: [
      "Sold. No refunds.",
      "I am practically giving it away.",
      "A pleasure, at that price.",
    ],
    helping: ["You will find my invoice in the post.", "Charity begins at a price.", "Cash first."],
    scoring: ["Mine, and the Bounty too.", "Count it twice, purser.", "A tolerable return."],
    thwarted: ["Have you any idea what that cost me?", "Somebody will be billed for this."],
    betrayed: ["Your credit here is at an end.", "A bad debt. How vulgar."],
    betraying: ["The figures no longer add up.", "Do read the small print."],
    winning: ["I shall have it gilded.", "And all of it tax free."],
  },
  treacherous: {
    trading: ["Would I cheat you?", "You won’t regret this. Not at once.", "Dearest of friends!"],
    helping: ["Do go first. I insist.", "What are friends for?", "I shall be right behind you."],
    scoring: ["Pure luck. Pay me no attention.", "Oh, was that worth points?", "Who, me?"],
    thwarted: ["Such treachery! I almost admire it.", "I have a little list, you know."],
    betrayed: ["That was to have been my trick.", "Sleep well tonight."],
    betraying: ["Did I say that? How unlike me.", "My fingers were crossed."],
    winning: ["I could not have done it without you.", "No hard feelings, I trust."],
  },
};

export function remark({ temper, occasion, turn }: Remarked): string {
  const lines = LINES[temper][occasion];
  return lines[(turn + Math.floor(turn / 3)) % lines.length]!;
}

export const OBJECTIONS: Record<Objected["why"], string> = {
  wronged: "No. You broke your word to me.",
  too_close: "Not while you are so close to winning.",
  leader: "You are nearer to winning than I like.",
  wary: "I don’t trust you that far.",
  has_none: "I have nothing like that.",
  needs_it: "I need that myself.",
  no_use: "I have no use for that.",
  too_little: "Not at that price.",
  final: "That is my last word.",
};
