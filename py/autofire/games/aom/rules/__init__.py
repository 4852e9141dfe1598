"""Age of Magic: semi-automatic, burst and spray fire."""

from autofire.games.aom.rules.action import Action
from autofire.games.aom.rules.notation import NOTATION as NOTATION
from autofire.games.aom.rules.odds import odds_of as odds_of
from autofire.games.aom.rules.resolution import resolve as resolve

RECORD: type = Action
