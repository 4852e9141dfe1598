"""The editor saves as it is typed in, and keeps nothing of a mistake."""

import pytest

from tests.support.player import street


@pytest.mark.parametrize("leave", ["close", "show fight", "Done"])
@pytest.mark.parametrize(
    ("path", "keys"),
    [
        ("defence.stun", ["1", "12"]),
        ("name", ["W", "Wi", "Wis", "Wisp"]),
        ("name", ["Razo", "Raz", "Ra", "R", ""]),
    ],
)
def test_nothing_half_typed_is_kept_and_done_stops_at_the_mistake(path, keys, leave):
    player = street().change("Razor", defence__stun="3")
    before = player.state.fight.fighters
    player.play(f"editor open {player.who('Razor')}")
    for typed in keys:
        player.type(f"editor.{path}", typed)
    if leave == "Done":
        *_, done = (it["data-do"] for it in player.page("dialog").elements if "data-do" in it)
        state = player.play(done).state
        assert (state.view.panel, state.cue.focus) == ("editor", f"editor.{path}")
        assert player.type(f"editor.{path}", "4").play(done).state.view.panel == "fight"
    else:
        assert player.play(leave).reopened().state.fight.fighters == before
