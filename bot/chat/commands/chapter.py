"""`/chapter`: the whole chapter as one zip, for the teacher alone."""

from discord import Interaction, app_commands

from bot.chat.chapters import Zipped, zipped_chapter
from bot.chat.exchange import exchange_of
from bot.chat.options import PupilCount, TableName
from bot.chat.rendering import Extras
from bot.handouts.worksheets.sheets import USUAL_COUNT, drawn_seed
from bot.presenting.cautions import in_one_line
from bot.presenting.reply import Reply
from bot.tables.dataset import Dataset
from bot.tables.method import choose_method
from bot.wording.errors import Refusal
from bot.wording.words import Words

_MEGABYTE = 2**20  # as Discord counts
_COLUMNS_LISTED = 12  # as in the teacher's guide


@app_commands.command()
@app_commands.guild_only()
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
async def chapter(interaction: Interaction, table: TableName = "poudlard", count: PupilCount = USUAL_COUNT) -> None:
    exchange = exchange_of(interaction)
    exchange.managed_server()  # even if a server opens the command to others, since the zip holds the keys
    words, lane, limit = exchange.words, exchange.services.chapters, interaction.filesize_limit
    with lane.turn(exchange.user):
        await exchange.defer()
        method = await exchange.with_dataset(table, choose_method)
        made = await lane.run(lambda: zipped_chapter(method, count, drawn_seed(), words.language, lane))
        if len(made.content) > limit:
            size, most = (words.number(each / _MEGABYTE, 3) for each in (len(made.content), limit))
            raise Refusal("chapter_too_large", size=size, limit=most)
        files = {f"{words('chapter_path.folder')}.zip": made.content}
        await exchange.send(_reply(made, method.dataset, count, words), Extras(files=files))


def _reply(made: Zipped, dataset: Dataset, count: int, words: Words) -> Reply:
    paths = {part: words(f"chapter_path.{part}") for part in ("guide", "pupils", "teacher")}
    lines = [
        words("chapter_reply.text", **paths),
        words("chapter_command.gives_away", columns=words.list(made.columns, _COLUMNS_LISTED)),
    ]
    return Reply(
        words("chapter_reply.title"),
        "\n".join(lines),
        footer=[words("chapter_reply.footer", table=dataset.name, count=count)],
        cautions=in_one_line(dataset.table.cautions, dataset, words),
    )
