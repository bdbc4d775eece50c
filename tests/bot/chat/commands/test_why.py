import re

from tests.bot.conftest import HERMIONE

HELD_PICTURES = """
import pathlib, time, bot.pictures.ranking as ranking
draw = ranking.working_sketch
def held(*arguments):
    while pathlib.Path("hold").exists():
        time.sleep(0.02)
    return draw(*arguments)
ranking.working_sketch = held
"""


async def why(discord, scores=HERMIONE):
    return await discord.press(await discord.slash("sorting_hat", scores), "Why?")


async def test_the_first_page_has_the_picture_the_neighbours_the_vote_and_the_contenders(discord):
    page = await why(discord, dict.fromkeys(HERMIONE, 5))
    await discord.picture(page)
    assert "1) Sibylle Trelawney (row 43) · Ravenclaw\n`|5−4| + |5−6| + |5−5| + |5−5| = 2`" in page.text
    assert "2\xa0for Ravenclaw" in page.text and "could answer: Gryffindor, Hufflepuff, Slytherin" in page.text
    details = await discord.press(page, "Ties, other k")
    assert details.messages.keys() == page.messages.keys() and not details.files
    assert all(text in details.text for text in ("have no seat", "Ravenclaw: k = 1 to 25", "The smallest change"))
    assert await discord.picture(await discord.press(details, "◀ Back"))


async def test_the_menu_changes_k_in_place_and_the_pages_hold_every_neighbour_once(discord):
    first = await why(discord)
    assert "7) Harry Potter" in first.text and len(first.menus[0]["options"]) == 25
    await discord.restart()
    page = await discord.pick(first, 0, first.menus[0]["options"][24]["label"])
    assert page.messages.keys() == first.messages.keys() and "k = 25 · Manhattan" in page.text
    text = page.text
    while further := [each for each in page.buttons if each.label.startswith("Neighbour")]:
        page = await discord.click(page, further[0].custom_id)
        text += "\n" + page.text
    assert re.findall(r"(?m)^(\d+)\) ", text) == [str(rank) for rank in range(1, 26)]


async def test_the_text_does_not_wait_and_a_late_picture_does_not_turn_the_page_back(school, write):
    assert await school.start(prelude=HELD_PICTURES)
    hold = write("hold", "")
    page = await why(school)
    assert "|8−9|" in page.text and not page.files
    await school.press(page, "Ties, other k")
    hold.unlink()
    await school.picture(await why(school))  # drawn after the first
    assert "The smallest change" in school.now_showing(page).text and not school.now_showing(page).files
