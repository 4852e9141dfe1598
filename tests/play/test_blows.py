"""What the page says between the steps of a report, a blow and a spell."""

from tests.support.player import Player, street


def test_a_figure_that_was_asked_for_is_no_correction():
    player = street().change("Ganger 1", defence__melee_skill="2").draw("Razor", "Katana")
    player.tap("Razor", "Ganger 1").report(4, 0)
    assert "Strength?" in player.text("console")
    assert "is now" not in player.press("data-primary").text("console")


def test_more_successes_than_dice_earn_a_warning():
    player = street().tap("Razor", "Ganger 1").report(3, 10)
    assert "10 successes need more than 9 dice" in player.text("aim")


def test_a_counterblow_says_what_is_to_be_resisted():
    player = street().change("Ganger 1", shooter__strength="4", defence__melee_skill="3")
    player.draw("Razor", "Katana").tap("Razor", "Ganger 1").report(1, 3).press("data-primary")
    assert "Razor resists 4S" in player.text("console")


def test_drain_is_one_press_from_a_spell_and_falls_on_the_caster_as_stun():
    player = street().change("Ganger 1", defence__willpower="1").draw("Razor", "Mana bolt")
    player.change("Razor", shooter__force="5", defence__willpower="1").tap("Razor", "Ganger 1")
    player.report(4).press("data-primary")
    (drain,) = (it for it in player.having("data-do") if it["data-do"].startswith("do Hazard"))
    player.play(drain["data-do"]).finish()
    assert player.fighter("Ganger 1").defence.physical == 10
    drained = player.fighter("Razor").defence
    assert (drained.stun, drained.physical) == (3, 0)


def test_a_defence_that_was_only_called_lower_is_given_no_total():
    player = Player(faces=[5]).type("game", "cp2020").add("Booster", defence__melee_skill="2")
    player.add("Razor", "player")
    player.draw("Razor", "Sword").change("Razor", shooter__skill="6").tap("Razor", "Booster")
    assert "total 19 against less" in player.press("data-primary").report(18).text("dock")
