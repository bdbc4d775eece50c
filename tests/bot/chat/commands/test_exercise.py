import json
import math
import re
from collections import Counter

from bot.tables.store import FILE_NAME


def solved(text):
    """What a pupil would work out from the message alone: each row's distance, the k nearest, and the class."""
    point = json.loads(re.search(r"★ Newcomer \((.*)\)", text)[1].join("[]"))
    rows = {
        name: (json.loads(f"[{values}]"), label)
        for name, values, label in re.findall(r"(?m)^(\w) \((.*)\) · (\w+)", text)
    }
    distances = {name: math.dist(point, values) for name, (values, _) in rows.items()}
    nearest = sorted(rows, key=distances.get)[: int(re.search(r"k = (\d)", text)[1])]
    return distances, nearest, Counter(rows[name][1] for name in nearest).most_common(1)[0][0]


async def answer(discord, step, typed):
    return await discord.submit(await discord.press(step, "Answer"), typed)


async def test_three_right_answers_in_one_private_message_through_a_restart(discord, home):
    stored = (home / FILE_NAME).read_bytes()
    first = await discord.slash("exercise")
    question, (distances, nearest, label) = await discord.picture(first), solved(first.text)
    assert "√((x − x★)² + (y − y★)²)" in first.text
    assert first.ephemeral and "✓" not in first.text
    await discord.restart()
    step = await answer(discord, first, f"root of {round(distances[re.search(r'★ and (.)', first.text)[1]] ** 2)}")
    assert "✓" in step.text and "Step 2 of 3" in step.text and await discord.picture(step) == question
    step = await discord.pick(step, 0, *nearest)
    assert "✓" in step.text and "Step 3 of 3" in step.text and step.files
    step = await discord.press(step, label)
    assert "Well sorted" in step.text and f"1) {nearest[0]}" in step.text and await discord.picture(step) != question
    fresh = await discord.press(step, "Another")
    assert fresh.messages.keys() == first.messages.keys() and "Step 1 of 3" in fresh.text and fresh.text != first.text
    assert (home / FILE_NAME).read_bytes() == stored


async def test_a_slip_gets_its_cause_and_another_try_before_the_working(discord):
    step = await discord.slash("exercise", {"k": 3})
    distances, nearest, label = solved(step.text)
    square = str(round(distances[re.search(r"★ and (.)", step.text)[1]] ** 2))
    step = await answer(discord, step, "no idea")
    assert "cannot read" in step.text
    step = await answer(discord, step, square)
    assert "square root is missing. Try again" in step.text and f"√{square}" not in step.text
    step = await answer(discord, step, square)
    assert "Let me show you" in step.text and f"= √{square} " in step.text
    step = await discord.pick(step, 0, *sorted(distances, key=distances.get)[:4])
    assert "too many neighbours" in step.text and "Step 2 of 3" in step.text
    step = await discord.pick(step, 0, *nearest)
    wrong = next(each.label for each in step.buttons if each.label != label)
    step = await discord.press(await discord.press(step, wrong), wrong)
    assert f"The vote gives {label}" in step.text


async def test_a_table_gives_its_own_rows_or_the_reason_why_it_cannot(discord):
    hat = await discord.slash("exercise", {"table": "poudlard"}, locale="fr")
    assert "Sagesse" in hat.text and "distance de Manhattan" in hat.text and await discord.picture(hat)
    assert "needs 8 rows" in (await discord.slash("exercise", {"table": "points"})).text
    await discord.upload("t", "x,y,c\n" + "".join(f"{at}.5,{at * at % 11},{'ab'[at % 2]}\n" for at in range(20)))
    old = await discord.slash("exercise", {"table": "t"})
    await discord.upload("t", "x,y,c\n" + "".join(f"{at}.5,{at * at % 13}.5,{'ab'[at % 2]}\n" for at in range(20)))
    assert "table has changed" in (await answer(discord, old, "2")).text
