"""Cyberpunk 2020, with the additional rules for recoil, automatic fire and grace under fire."""

from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.notation import NOTATION as NOTATION
from autofire.games.cp2020.rules.odds import odds_of as odds_of
from autofire.games.cp2020.rules.resolution import resolve as resolve

RECORD: type = Action
