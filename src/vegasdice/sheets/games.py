"""From all that a file's tables hold to its games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from itertools import pairwise
from statistics import mean

from .dates import read_dates
from .spelling import name_key
from .tally import LARGEST_NOTE, Book, Item, Seated, When
from .winnings import Entry, LogError, Winnings, usual_tie_break, worth

_RICH_ROUND = 250_000
"""Players who average this much have more likely played a game than a round."""
_RICHEST_ROUND = 900_000


def finish(book: Book, line: int) -> Winnings:
    doubts = book.doubts
    if not any(isinstance(item.fact, Entry | Seated) for item in book.items):
        raise LogError.at(line, "log_empty")
    dates = read_dates(book.dates, doubts)
    parts = _split(book, lambda when: dates[when.date][0])
    games: list[Winnings] = []
    days = set()
    for items in parts:
        games.append(_game(book, items, games[-1].edition if games else "classic", bool(parts[1:])))
        day, games[-1].date = dates[next((item.when.date for item in items if item.when.date), "")]
        days.add(day)
    for text, line in book.dates.items():
        if dates[text][0] not in days:
            doubts.remark(line, "log_other_day", given=text[:40])
    whole = games[0]
    if games[1:]:
        names = list(dict.fromkeys(name for game in games for name in game.players))
        seats = {name: seat for seat, name in enumerate(names)}
        whole = Winnings(whole.edition, whole.tie_break, names, whole_fines=True, games=games)
        for game in games:
            whole.entries += [
                entry._replace(seat=seats[game.players[entry.seat]]) for entry in game.paid()
            ]
        doubts.remark(None, "log_games", count=len(games))
    seated = set(map(name_key, whole.players))
    if absent := [name for name in book.players if name_key(name) not in seated]:
        doubts.remark(None, "log_absent", who=absent)
    if any(game.finished is False for game in games):
        doubts.remark(None, "log_unfinished")
    return whole


def _entries(items: list[Item]) -> list[Entry]:
    return [item.fact for item in items if isinstance(item.fact, Entry)]


def _seats(items: list[Item]) -> set[int]:
    return {item.fact.seat for item in items if isinstance(item.fact, Entry | Seated)}


def _first_round(items: list[Item]) -> int:
    return min(filter(None, (entry.round for entry in _entries(items))), default=1)


def _without_round(item: Item) -> Item:
    fact = item.fact
    return item._replace(fact=fact._replace(round=None)) if isinstance(fact, Entry) else item


def _is_whole(items: list[Item]) -> bool:
    return len(_seats(items)) > 1 and _first_round(items) == 1


def _group(items: list[Item], key: Callable[[When], Hashable]) -> list[list[Item]]:
    """A part that pays nothing, such as a list of the players, belongs to the next."""
    if len({key(when) for when in {item.when for item in items}}) < 2:
        return [items]
    groups = defaultdict(list)
    for item in items:
        groups[key(item.when)].append(item)
    parts: list[list[Item]] = []
    waiting: list[Item] = []
    for group in groups.values():
        if _entries(group):
            parts.append(waiting + group)
            waiting = []
        else:
            waiting += group
    return [*parts[:-1], parts[-1] + waiting] if parts else [items]


def _split(book: Book, day: Callable[[When], str]) -> list[list[Item]]:
    """By the game's name, then by day, by rounds that start again, and by laps."""
    items, doubts = book.items, book.doubts

    def apart(id_: str, parts: list[list[Item]]) -> bool:
        return doubts.choose(id_, parts[1][0].line, f"log_{id_}", ("apart", "one")) == "apart"

    def by_day(items: list[Item]) -> list[list[Item]]:
        if len(parts := _group(items, day)) < 2:
            return parts
        starts = list(map(_first_round, parts))
        if set(starts) == {1} and sum(map(_is_whole, parts)) * 2 >= len(parts):
            return parts
        goes_on = all(a < b for a, b in pairwise(starts))
        return parts if not goes_on and apart("days", parts) else [items]

    def by_restart(items: list[Item]) -> list[list[Item]]:
        if len(parts := _group(items, lambda when: when.restarts)) < 2:
            return parts
        # A sheet sorted by player or casino starts its rounds again too, but repeats no place.
        places = ({entry[:3] for entry in _entries(part)} for part in parts)
        again = [bool(a & b) for a, b in pairwise(places)]
        strangers = any(not _seats(a) & _seats(b) for a, b in pairwise(parts))
        whole = sum(map(_is_whole, parts))
        if whole == len(parts) and all(again):
            return parts
        unsure = (any(again) or strangers) and whole >= max(2 * strangers, len(parts) - 1)
        return parts if unsure and apart("restarts", parts) else [items]

    def by_lap(items: list[Item]) -> list[list[Item]]:
        entries, when = _entries(items), items[-1].when
        rounds = any(entry.round for entry in entries)
        counted = any(map(str.isdigit, when.game.rpartition(" ")[2]))
        if counted or (rounds and not book.numbered) or any(entry.casino for entry in entries):
            return [items]
        parts = _group(items, lambda when: when.lap)
        if len(parts) < 2 or sum(len(_seats(part)) > 1 for part in parts) < 2:
            return [items]
        amounts = [entry.amount for entry in entries]
        dated = bool(when.date) and not rounds
        if mean(amounts) < _RICH_ROUND and not (dated and max(amounts) > LARGEST_NOTE):
            return [items]
        rich = all(sum(map(worth, _entries(part))) > _RICHEST_ROUND for part in parts)
        if not (rich and dated) and not apart("rows", parts):
            return [items]
        return [list(map(_without_round, part)) for part in parts]

    played = {(item.when.game, item.when.date) for item in items if isinstance(item.fact, Entry)}
    # A game that is only planned has a name or a date of its own, and no money.
    kept = []
    for item in items:
        game, date = item.when[:2]
        if (
            played
            and (game or date)
            and (game, date) not in played
            and isinstance(item.fact, Seated)
        ):
            if not date:
                doubts.remark(item.line, "log_unplayed", given=game.strip()[:40])
        else:
            kept.append(item)
    parts = _group(kept, lambda when: when.game)
    for divide in (by_day, by_restart, by_lap):
        parts = [part for some in parts for part in divide(some)]
    order = {when: n for n, when in enumerate(dict.fromkeys(item.when for item in kept))}
    return sorted(parts, key=lambda part: order[part[0].when])


def _game(book: Book, items: list[Item], edition: str, of_several: bool) -> Winnings:
    rules: dict[str, str] = {}
    seats: dict[int, int] = {}
    counts = Counter[int]()
    game = Winnings()
    # Where a game has one amount for each player, an empty one is not a game lost with $0.
    away = of_several and not any(entry.round or entry.casino for entry in _entries(items))
    for _, line, fact in items:
        if isinstance(fact, Entry):
            seat = seats.setdefault(fact.seat, len(seats))
            game.entries.append(fact if seat == fact.seat else fact._replace(seat=seat))
        elif isinstance(fact, Seated):
            if fact.sure or not away:
                seat = seats.setdefault(fact.seat, len(seats))
                game.resigned += [seat] * fact.resigned
                if fact.notes is not None:
                    counts[seat] += fact.notes
        elif rules.setdefault(fact[0], fact[1]) != fact[1]:
            raise LogError.at(line, "log_two_rules", one=rules[fact[0]], other=fact[1])
    order = sorted(seats) if not of_several else list(seats)
    moved = {seats[seat]: place for place, seat in enumerate(order)}
    for n, entry in enumerate(game.entries):
        if entry.seat in counts and entry.kind == "note":
            entry, counts[entry.seat] = entry._replace(notes=counts[entry.seat]), 0
        game.entries[n] = (
            entry if moved[entry.seat] == entry.seat else entry._replace(seat=moved[entry.seat])
        )
    game.players = [book.players[seat] for seat in order]
    game.resigned = [moved[seat] for seat in game.resigned]
    game.edition = rules.get("edition", edition)
    game.tie_break = rules.get("tie_break") or usual_tie_break(game.edition)
    if game.edition == "solo" and not rules.get("tie_break") and game.players[1:]:
        ways, who = (game.tie_break, "together"), game.players[0]
        game.tie_break = book.doubts.choose("solo", items[0].line, "log_solo", ways, who=who)
    game.finished = rules["status"] == "finished" if "status" in rules else None
    game.whole_fines = rules["fine_rule"] == "whole" if "fine_rule" in rules else None
    _check_sums(book, game, items[-1].line)
    if game.whole_fines is None and game.paid() != game.entries:
        line = next(line for _, line, fact in items if getattr(fact, "kind", "") == "fine")
        way = book.doubts.choose("fines", line, "log_fines", ("paid", "whole"))
        game.whole_fines = way == "whole"
    return game


def _check_sums(book: Book, game: Winnings, line: int) -> None:
    """Sums hide two things: whether they run on from round to round, and how many notes."""
    sums = {
        entry.seat
        for entry in game.entries
        if entry.amount > LARGEST_NOTE and entry.notes is None and entry.kind == "note"
    }
    if not (sums or book.sums):
        return
    series: dict[int, list[int]] = defaultdict(list)
    steps = []
    for entry in sorted(game.entries, key=lambda entry: entry.round or 0):
        earlier = series[entry.seat]
        steps.append(entry._replace(amount=worth(entry) - (earlier[-1] if earlier else 0)))
        earlier.append(worth(entry))
    longest = max(map(len, series.values()), default=0)
    rising = longest > 1 and all(step.amount >= 0 for step in steps)
    if rising and not book.checked and not any(entry.casino for entry in game.entries):
        running = Winnings(players=game.players, entries=[step for step in steps if step.amount])
        decides = _leaders(running) != _leaders(game)
        if book.sums or longest > 2 or (decides and not book.takings):
            if book.doubts.choose("rising", line, "log_running", ("takings", "totals")) == "totals":
                game.entries = running.entries
            book.doubts.met["rising"].decides |= book.sums
        elif decides:
            book.doubts.remark(line, "log_rising")
    if (level := _leaders(game))[1:] and sums & set(level):
        raise LogError.at(line, "log_level", who=[game.players[seat] for seat in level[:8]])


def _leaders(game: Winnings) -> list[int]:
    ranked = game.ranked()
    return sorted(standing.seat for standing in ranked if standing.money == ranked[0].money)
