"""Where the figures stand in a stat block, and in an actor of Foundry's sr2e."""

import re

from autofire.core.document import Document
from autofire.games.sheets import SEPARATOR, Actor, find, find_all
from autofire.games.sr2.rules import guns

GUNS = [gun.weapon for gun in guns.GUNS]
_USUAL = (
    *("shooter.skill", "shooter.combat_pool", "shooter.reaction", "shooter.initiative_dice"),
    *("defence.body", "defence.ballistic", "defence.impact"),
)
ATTRIBUTES = "B|Q|S|I|W|C|E|R|Body|Bod|Quickness|Qui|Qck|Strength|Str|Charisma|Cha|Reaction"
_FIREARMS = r"firearms(?: ?\([a-z ]{1,30}\)|-)?"
ONCE = ("quickness|qui|qck|(?-i:Q)", "init(?:iative)?", _FIREARMS, "combat pool")

_MODE = "(?:SS|SA|BF|FA)"
_SHAPES = {
    "damage": r"(?<![\w.+/)-])((?-i:\d\d?[LMSD])(?: ?\(f\)| \(?stun\b\)?)?)(?![\w/-])"
    r"|\b(?:damage|dmg)\W{1,3}(\d\d? ?[lmsd](?: stun)?)\b",
    "modes": rf"(?<![\w-])((?-i:{_MODE}(?: ?/ ?{_MODE})*))(?![\w-])",
    "magazine": r"\b(\d+ ?(?:\(\d+\))?\((?:[cmbd]|cyl?|clip|mag\w*|belt|drum|box|break|breech)\))"
    r"|\b(\d+)[ -](?:(?:rounds?|rds?|shots?)\.? (?:clip|mag|belt|drum|cyl)|clip\b)"
    r"|\b(?:ammo|clip|magazine):? (\d+)\b",
    "recoil_compensation": r"\bRC:? (\d)\b",
}
_RACES = {
    "dwarf": {"body": 1, "quickness": -1, "willpower": 1},
    "elf": {"quickness": 1},
    "ork": {"body": 3, "intelligence": -1},
    "troll": {"body": 5, "quickness": -1, "intelligence": -2, "willpower": -1},
}


def find_gun(text: str) -> tuple[int, dict[str, str]]:
    return find_all(_SHAPES, text)


def read_block(text: str, weapons: list[Document]) -> Document:
    def rating(labels: str) -> str | None:
        """5 (7) is 7, with cyberware."""
        return find(rf"\b(?:{labels}){SEPARATOR}(\d\d?)(?: ?\((\d\d?)\))?(?!\w)", text)

    initiative = rf"\binit(?:iative)?{SEPARATOR}(\d\d?)(?: ?\((\d\d?)\))? ?\+ ?"
    dice = r"(\d)(?: ?\((\d)\))? ?d6(?: ?\((?:\d+ ?\+ ?)?(\d)d6\))?"
    worn = r"armou?r|jacket|vest|coat|cloth|suit|leather|duster|/ ?impact"
    pairs = re.findall(
        rf"(?i)(?:(?:{worn})[^\d,;.]{{0,40}}|[a-z] [(\[])(\d\d?) ?/ ?(\d\d?)(?![\w/])",
        re.sub(r"(?i)(?:threat|professional|avail)\D{0,30}[\d/]+", ";", text),
    )
    ballistic, impact = (max((int(pair[at]) for pair in pairs), default=None) for at in (0, 1))
    pool = rating(r"combat pool|pools?\b[\s\S]{0,80}?(?<![a-z] )combat")
    return {
        "shooter.skill": find(rf"\b{_FIREARMS}{SEPARATOR}(\d\d?)\b", text),
        "shooter.combat_pool": pool,
        "shooter.reaction": find(rf"{initiative}\d[^\n(]{{0,4}}\((\d+) ?\+ ?\dd6", text)
        or find(initiative, text)
        or rating(r"reaction|rea|(?-i:Q\W{0,2}\d[^\n]{0,80}?\bR)"),
        "shooter.initiative_dice": find(rf"\binit[^\n]{{0,24}}?{dice}", text),
        "shooter.threat": rating(r"threat(?: rating)?(?: ?/ ?prof\w*\.?)?(?: rating)?|(?-i:TR)"),
        "defence.body": rating(r"body|bod|(?-i:B(?=\W{0,3}\d[^a-zA-Z]{1,10}Q))"),
        "defence.combat_pool": pool,
        "defence.ballistic": ballistic if pairs else rating("ballistic(?: armou?r)?"),
        "defence.impact": impact if pairs else rating("impact(?: armou?r)?"),
        "defence.dermal": bool(find(r"\b(dermal) (?:plating|armou?r|sheath)", text)) or None,
    }


def read_item(item: Actor) -> Document:
    is_heavy = item.get("weaponType") == "heavy" or item.number("choke") > 1
    return {"heavy": True} if is_heavy else {}


def read_actor(actor: Actor, weapons: list[Document]) -> Document:
    """The stored totals are stale, so each is worked out from its parts."""
    fitted = [it for it in actor.items("cyberware") if it.get("installed")]
    worn = [it for it in actor.items("armor") if it.get("equipped")]
    is_npc = actor.get("type") == "npc"
    race = {} if is_npc else _RACES.get(str(actor.get("race")), {})

    def added(name: str) -> int:
        return race.get(name, 0) + sum(it.number(f"attributeMods.{name}") for it in fitted)

    def total(name: str) -> int:
        return actor.number(f"{name}.base") + added(name)

    def armour(name: str) -> int:
        layers = sum(it.number(name) for it in worn if it.get("isLayered"))
        return layers + max((it.number(name) for it in worn if not it.get("isLayered")), default=0)

    wits = total("quickness") + total("intelligence")
    threat, dice = actor.number("threatRating"), actor.number("initiative.dice")
    pool = None if threat else (wits + total("willpower")) // 2 or None
    reaction = (is_npc and actor.number("reaction.base")) or wits // 2
    skills = {it.name: it.number("rating") for it in actor.items("skill")}
    dermal = actor.get("race") == "troll" or any("dermal" in it.name for it in fitted)
    return {
        "shooter.skill": skills.get("firearms"),
        "shooter.combat_pool": pool,
        "shooter.reaction": reaction + added("reaction") or None,
        "shooter.initiative_dice": dice + added("initiativeDice") if dice else None,
        "shooter.threat": threat or None,
        "defence.body": total("body") or None,
        "defence.combat_pool": pool,
        "defence.ballistic": armour("ballistic") if worn else None,
        "defence.impact": armour("impact") if worn else None,
        "defence.dermal": dermal or None,
        "defence.physical": actor.number("conditionMonitor.physical.value") or None,
        "defence.stun": actor.number("conditionMonitor.stun.value") or None,
    }


def list_missing(figures: Document) -> list[str]:
    """A Threat Rating stands in place of a Combat Pool."""
    spared = "shooter.combat_pool" if "shooter.threat" in figures else ""
    return [path for path in _USUAL if path not in figures and path != spared]
