"""A player who knows only the scene that it is sent, as JSON, and does something plausible."""

from random import Random
from typing import Any

Json = dict[str, Any]


def _act(*actions: Json) -> Json:
    return {"type": "Act", "actions": actions}


def _trade(scene: Json, random: Random) -> Json | None:
    view, seat = scene["view"], scene["seat"]
    for offer in scene["offers"]:
        if offer["terms"]["to"] == seat:
            if offer["payment"] and random.random() < 0.5:
                return {"type": "Accept", "offer": offer["id"], "cards": offer["payment"]}
            return {"type": "Dismiss", "offer": offer["id"]}
    if view["hand"] and random.random() < 0.15:
        card = random.choice(view["hand"])
        to = (
            view["attempter"] if seat != view["attempter"] else random.randrange(len(view["seats"]))
        )
        told = random.choice(["any", "any", f"card:{card}"])
        promises = random.choice([[], ["aid"], ["bounty"]])
        return {
            "type": "Propose",
            "to": to,
            "cards": [card],
            "gives": [told],
            "wants": ["any"],
            "promises": promises,
        }
    if scene["private"]["lingering"]:
        return {"type": "Claim", "what": "floor", "on": False}
    return None


def random_intent(scene: Json, random: Random) -> Json | None:
    """An intent, which may yet be refused, or None if this seat has nothing to do."""
    if scene["stage"] != "playing" or scene["private"] is None:
        return None
    if vote := scene["vote"]:
        due = scene["seat"] in vote["voters"] and str(scene["seat"]) not in vote["ballots"]
        return {"type": "Ballot", "vote": vote["id"], "aye": random.random() < 0.7} if due else None
    if scene["market_open"]:
        trade = _trade(scene, random)
        if trade or any(offer["terms"]["by"] == scene["seat"] for offer in scene["offers"]):
            return trade
    prompt, hand = scene["private"]["prompt"], scene["view"]["hand"]
    if prompt is None:
        return None
    if scene["private"]["can_take_back"] and random.random() < 0.01:
        return {"type": "Ask", "motion": {"type": "TakeBack"}}
    topic, choices = prompt["question"]["topic"], prompt["choices"]
    if topic == "mission" and len(choices) > 1:
        prospects = {each["mission"]: each for each in scene["private"]["prospects"]}
        lacks = {
            mission: len(each["lacks"]) + bool(each.get("lacks_coal"))
            for mission, each in prospects.items()
        }
        best = min(choices[1:], key=lambda each: lacks[each["action"]["card"]])
        mission = best["action"]["card"]
        return {
            "type": "Embark",
            "mission": mission,
            "party": best["party"],
            "call": bool(lacks[mission]),
        }
    if topic == "answer_call" and random.random() < 0.7:
        return {
            "type": "Help",
            "crew": prompt["suggested"],
            "coal": prompt.get("most_coal", 0),
            "rolls": prompt.get("may_roll", False),
        }
    if topic == "answer_pirate" and random.random() < 0.5:
        return {"type": "Bid", "cards": hand[: len(prompt["question"]["terms"]["wants"])]}
    if topic == "pirate_trading" and random.random() < 0.2:
        return {"type": "Pirate", "cards": hand[:1], "wants": 1}
    if topic in ("open_trading", "pirate_trading", "answer_call", "answer_pirate"):
        return _act({"kind": "pass"})
    choice = random.choice(choices[1:] if len(choices) > 1 and random.random() < 0.8 else choices)
    actions = [choice["action"]]
    while "then" in choice:
        choice = random.choice(choice["then"])
        actions.append(choice["action"])
    return _act(*actions)
