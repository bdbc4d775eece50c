from bot.presenting.phone import fitted, height_of
from bot.presenting.reply import Reply, Section


def size(reply):
    return len(reply.as_text())


def test_a_reply_that_fits_is_left_as_it_is():
    reply = Reply("Title", "Text", [Section("Few", ["one", "two", "three"])], ["foot"], tallest=850)
    assert fitted(reply, 350, size) == reply


def test_a_tall_reply_loses_the_end_of_its_longest_section_and_never_its_values():
    values, short = Section("", [f"m{at}: {at}" for at in range(20)], "values"), Section("Short", list("abc"))
    reply = Reply("Title", "", [values, Section("Long", [f"line {at}" for at in range(10_000)]), short], tallest=850)
    cut = fitted(reply, 350, size)
    assert 480 < height_of(cut) <= 500 and cut.sections[::2] == [values, short]
    assert cut.sections[1].lines[0] == "line 0" and cut.sections[1].lines[-1] == "…"
