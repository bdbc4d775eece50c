import pytest

from tests.bot.handouts.chapter.chapters import chapter_of


@pytest.fixture(params=["hat", "iris", "hostile"])
def chapter(request):
    return chapter_of(request.param)
