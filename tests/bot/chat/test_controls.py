from bot.chat.rendering import menu


def test_a_menu_that_may_stay_empty_is_not_required():
    sent = [menu("Measures", "id", ["x"], [False], fewest).to_component_dict() for fewest in (0, 1)]
    assert [(each["min_values"], each["required"]) for each in sent] == [(0, False), (1, True)]
