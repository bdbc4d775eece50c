"""click's commands, with their help and their errors in the user's language."""

from collections.abc import Callable
from typing import Any

import click

from bot.wording.errors import Refusal
from bot.wording.words import LANGUAGES

Decorator = Callable[[Callable[..., Any]], Any]


def write_help(ctx: click.Context, page: click.HelpFormatter, usage: str, about: str, rows: dict[str, str]) -> None:
    """`about` is a key under `terminal`. `rows` are the commands of the whole program, or the options of one."""
    words = ctx.obj.words
    page.write_usage("sorting-hat", f"{usage} [OPTIONS]", words("terminal.usage") + " ")
    page.write_paragraph()
    page.write_text(words(f"terminal.{about}"))
    page.write(f"\n{words('terminal.options' if ctx.parent else 'terminal.commands')}\n")
    with page.indentation():
        page.write_dl(list(rows.items()))


class Command(click.Command):
    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        ctx.obj.adopt_language()
        rows, usage = {}, [str(self.name)]
        for parameter in self.params:
            if isinstance(parameter, click.Option):
                name = parameter.opts[0].removeprefix("--")
                key = parameter.help or name  # `help` names another sentence, where the usual one does not fit
                rows[f"--{name} {parameter.metavar or ''}"] = ctx.obj.words(f"terminal.option.{key}")
            else:
                usage.append(str(parameter.metavar))
        write_help(ctx, formatter, " ".join(usage), f"command.{self.name}", rows)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.ignore_unknown_options = ctx.allow_extra_args = True  # so that -1,5 is a value
        try:
            left = super().parse_args(ctx, args)
        except click.BadOptionUsage as error:
            raise Refusal("option_value", value=error.option_name, command=self.name) from error
        finally:
            ctx.obj.adopt_language()
        if left:
            raise Refusal("unknown_option", value=left[0], command=self.name)
        return left


def _check_language(ctx: click.Context, _: click.Parameter, language: str | None) -> None:
    if language is not None and language.lower() not in LANGUAGES:
        raise Refusal("unknown_language", value=language)


def _choose_config(ctx: click.Context, _: click.Parameter, file: str | None) -> None:
    ctx.obj.config_chosen = file


def command(name: str) -> Decorator:
    """Declare a command. It takes `--lang` and `--config`, and its function gets the `Invocation` first."""

    def declare(function: Callable[..., int | None]) -> click.Command:
        made = click.command(name, cls=Command)(click.pass_obj(function))
        made.params += [
            click.Option(["--lang"], metavar="fr|en", callback=_check_language, expose_value=False),
            click.Option(["--config"], metavar="FILE", callback=_choose_config, expose_value=False, is_eager=True),
        ]
        return made

    return declare


def arguments(name: str, metavar: str) -> Decorator:
    """All that is not an option. What looks like an option that the command lacks is refused."""

    def check(ctx: click.Context, _: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
        for argument in given:
            if argument.startswith("-") and argument.lstrip("-")[:1].isalpha():
                raise Refusal("unknown_option", value=argument, command=ctx.command.name)
        return given

    return click.argument(name, nargs=-1, metavar=metavar, callback=check)


def option(name: str, metavar: str, read: Callable[[str], object] = str, about: str | None = None) -> Decorator:
    """An option with a value. `read` gives it its type, or raises the Refusal that says what is wrong."""

    def convert(_ctx: click.Context, _parameter: click.Parameter, text: str | None) -> object:
        return None if text is None else read(text)

    return click.option(f"--{name}", metavar=metavar, callback=convert, help=about)


json_option = click.option("--json", "as_json", is_flag=True)
