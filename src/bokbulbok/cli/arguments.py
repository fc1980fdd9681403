"""The commands and their options."""

from argparse import SUPPRESS, Namespace
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from bokbulbok import __version__
from bokbulbok.bridge import parse_length
from bokbulbok.cli import values
from bokbulbok.cli.parser import Parser, translate_argparse
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Language, word
from bokbulbok.messages.cli import HelpText

AddCommand = Callable[..., Parser]


def chosen_language(argv: Sequence[str], environment: Mapping[str, str]) -> Language:
    """Return the last `--lang`, or else the environment's. Help and usage errors need it early."""
    code = environment.get("BOKBULBOK_LANG", "")[:2].lower()
    for before, argument in pairwise(["", *argv]):
        if before == "--lang" or argument.startswith("--lang="):
            code = argument.removeprefix("--lang=")
    return Language.ENGLISH if code == Language.ENGLISH else Language.KOREAN


def parse_arguments(argv: Sequence[str], language: Language, has_screen: bool = False) -> Namespace:
    """Return the options, with the command's name as `run`. No command means play, or help."""
    translate_argparse(language)
    examples, version = ["play", "bridge", "lotto --lang en"], f"bokbulbok {__version__}"
    program = Parser(language, HelpText.PROGRAM, examples, prog="bokbulbok")
    program.option("--version", HelpText.VERSION, action="version", version=version)
    program.set_defaults(run=None)
    command = program.commands(required=False)
    _add_games(command)
    _add_check(command)
    _add_wallet(command)
    _add_draws(command)
    _add_chances(command)

    arguments, extra = program.parse_known_args(argv)
    # argparse takes only one run of tickets, and would refuse "check a.csv --json b.csv".
    if "tickets" in arguments and not any(each.startswith("-") and each != "-" for each in extra):
        arguments.tickets += extra
    elif extra:
        program.parse_args(argv)
    if arguments.run is None:
        if not has_screen:
            program.print_help()
            program.exit()
        return program.parse_args(["play"])
    try:
        values.combine(arguments)
    except IllegalArgumentError as error:
        arguments.parser.error(word(error.reason, language))
    return arguments


def _add_games(command: AddCommand) -> None:
    play = command("play", HelpText.PLAY, "play", "play bridge --length 12")
    pages = ["bridge", "lotto", "check", "wallet"]
    play.option("page", HelpText.PAGE, nargs="?", choices=pages, metavar="SCREEN")
    play.option("--seed", HelpText.SEED, metavar="TEXT")
    play.option("--length", HelpText.LENGTH, parse_length, metavar="N")
    play.option("--offline", HelpText.OFFLINE, action="store_true")
    play.set_defaults(run="cli.play")

    bridge = command("bridge", HelpText.BRIDGE, "bridge --seed 2026")
    bridge.option("--seed", HelpText.SEED, metavar="TEXT")
    bridge.option("--randoms", HelpText.RANDOMS, values.randoms, metavar="1,0,1")
    bridge.set_defaults(run="console.bridge.command")

    lotto = command("lotto", HelpText.LOTTO, "lotto --tickets tickets.csv")
    lotto.option("--seed", HelpText.SEED, metavar="TEXT")
    lotto.option("--tickets", HelpText.PICKED, metavar="FILE", dest="picked")
    lotto.set_defaults(run="console.lotto.command")


def _add_check(command: AddCommand) -> None:
    examples = (
        "check 2 13 18 22 32 38 --round 1238",
        "check slips.jpg --split 5",
        "check pool.xlsx --only latest --split pool.xlsx --brief",
        "check pool.xlsx --round all",
    )
    check = command("check", HelpText.CHECK, *examples)
    check.option("tickets", HelpText.TICKETS, nargs="*", metavar="TICKET")
    check.option("--round", HelpText.ROUNDS, values.rounds, metavar="N|A-B|latest|all")
    check.option("--only", HelpText.ONLY, values.rounds, metavar="N|A-B|latest")
    check.option("--winning", HelpText.WINNING, metavar="1,2,3,4,5,6")
    check.option("--bonus", HelpText.BONUS, metavar="7")
    check.option("--split", HelpText.SPLIT, metavar="5|DUES")
    check.option("--offline", HelpText.OFFLINE, action="store_true")
    check.option("--brief", HelpText.BRIEF, action="store_true")
    check.option("--json", HelpText.JSON, action="store_true")
    check.epilog = f"{check.epilog}\n\n{word(HelpText.DUES_SHEET, check.language)}"
    check.set_defaults(run="console.check.check", draw=None)


def _add_wallet(command: AddCommand) -> None:
    wallet = command("wallet", HelpText.WALLET, "wallet add slips.jpg", "wallet", "wallet --new")
    wallet.option("--new", HelpText.NEW, action="store_true")
    wallet.option("--notify", HelpText.NOTIFY, action="store_true")
    wallet.option("--offline", HelpText.OFFLINE, action="store_true")
    wallet.option("--json", HelpText.JSON, action="store_true")
    wallet.set_defaults(run="console.wallet.wallet")
    command = wallet.commands(required=False)

    examples = "wallet add slips.jpg", "wallet add 3,9,12,20,33,45 --round 1260-1269"
    add = command("add", HelpText.ADD, *examples)
    add.option("tickets", HelpText.TICKETS, nargs="*", metavar="TICKET")
    add.option("--round", HelpText.BOUGHT_FOR, values.rounds, metavar="N|A-B")
    add.option("--again", HelpText.AGAIN, action="store_true")
    add.set_defaults(run="console.wallet.add")

    list_ = command("list", HelpText.LIST, "wallet list --json")
    list_.option("--json", HelpText.JSON, action="store_true", default=SUPPRESS)
    list_.set_defaults(run="console.wallet.list_slips")

    claim = command("claim", HelpText.CLAIM, "wallet claim 3")
    claim.option("ids", HelpText.IDS, values.slip_id, nargs="+", metavar="ID")
    claim.option("--undo", HelpText.UNDO, action="store_true")
    claim.set_defaults(run="console.wallet.claim_slips")

    remove = command("remove", HelpText.REMOVE, "wallet remove 3 4")
    remove.option("ids", HelpText.IDS, values.slip_id, nargs="+", metavar="ID")
    remove.set_defaults(run="console.wallet.remove_slips")


def _add_chances(command: AddCommand) -> None:
    odds = command("odds", HelpText.ODDS, "odds", "odds 1,2,3,4,5,6 1,2,3,4,5,7")
    odds.option("tickets", HelpText.TICKETS, nargs="*", metavar="TICKET")
    odds.option("--json", HelpText.JSON, action="store_true")
    odds.set_defaults(run="console.chances.odds")

    spread = command("spread", HelpText.SPREAD, "spread 10", "spread 5 --seed 2026")
    spread.option("count", HelpText.COUNT, values.spread_count, metavar="COUNT")
    spread.option("--seed", HelpText.SEED, metavar="TEXT")
    spread.option("--json", HelpText.JSON, action="store_true")
    spread.set_defaults(run="console.chances.spread_tickets")

    simulate = command("simulate", HelpText.SIMULATE, "simulate --weekly 10,000 --years 20")
    simulate.option("--weekly", HelpText.WEEKLY, values.weekly, metavar="WON", default=5_000)
    simulate.option("--years", HelpText.YEARS, values.years, metavar="N", default=30)
    simulate.option("--lives", HelpText.LIVES, values.lives, metavar="N", default=100_000)
    simulate.option("--seed", HelpText.SEED, metavar="TEXT")
    simulate.option("--json", HelpText.JSON, action="store_true")
    simulate.set_defaults(run="console.chances.simulate_lives")


def _add_draws(command: AddCommand) -> None:
    draws = command("draws", HelpText.DRAWS, "draws update", "draws show 1238")
    command = draws.commands(required=True)

    update = command("update", HelpText.UPDATE, "draws update")
    update.option("--offline", HelpText.OFFLINE, action="store_true")
    update.set_defaults(run="console.draws.update")

    examples = "draws import history.xlsx", 'draws import "Round 1256 N N N N N N + N"'
    import_ = command("import", HelpText.IMPORT, *examples)
    import_.option("files", HelpText.HISTORIES, nargs="+", metavar="FILE")
    import_.option("--replace", HelpText.REPLACE, action="store_true")
    import_.set_defaults(run="console.draws.import_files")

    show = command("show", HelpText.SHOW, "draws show 1230-1238")
    show.option("rounds", HelpText.SHOWN, values.rounds, nargs="?", metavar="N|A-B")
    show.option("--json", HelpText.JSON, action="store_true")
    show.set_defaults(run="console.draws.show_rounds")

    remove = command("remove", HelpText.REMOVE_DRAWS, "draws remove 1256", "draws remove 1252-1256")
    remove.option("rounds", HelpText.DRAWS_TO_REMOVE, values.rounds, metavar="N|A-B")
    remove.set_defaults(run="console.draws.remove")
