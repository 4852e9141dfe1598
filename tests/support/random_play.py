"""Presses and types at random, on whatever the page offers."""

TEXTS = ("", "0", "1", "3", "5", "12", "99", "x", "6 6 4")


def act(player, chance):
    page = player.page("dialog").elements or player.page().elements  # a dialog covers the rest
    fields = [
        it for it in page if it["tag"] in ("input", "select") and it.get("name", "game") != "game"
    ]
    moves = {it.get("data-do") or it.get("data-drop") for it in page} - {None}
    moves = sorted(moves | {f"sweep {it['data-sweep']}" for it in page if "data-sweep" in it})
    if player.state.errors and chance.random() < 0.7:
        player.type(player.state.errors[0].path, "1")
    elif not fields or chance.random() < 0.7:
        kind = chance.choice(sorted({move.split()[0] for move in moves}))
        player.play(chance.choice([move for move in moves if move.split()[0] == kind]))
    else:
        field = chance.choice(fields)
        player.type(field["name"], value_for(field, page[page.index(field) + 1 :], chance))


def value_for(field, following, chance):
    if field["tag"] == "select":
        end = next((at for at, it in enumerate(following) if it["tag"] != "option"), None)
        return chance.choice(following[:end])["value"]
    if field["type"] == "checkbox":
        return "checked" not in field
    return field["value"] if field["type"] == "radio" else chance.choice(TEXTS)
