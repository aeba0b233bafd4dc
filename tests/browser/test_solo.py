"""The solo game, and the choice of a pile."""

import json

import pytest
from playwright.sync_api import expect

from tools.harness.saved import next_line, save_game_at
from vegasdice.record.format_1 import with_old_defaults
from vegasdice.rules.engine import Engine
from vegasdice.rules.options import BOX_2018
from vegasdice.rules.view import view_of
from vegasdice.rules.waiting import Choice
from vegasdice.words import money, say, speaking


def sums(game):
    return game.table.totals()[0], [sum(notes) for notes in game.table.rivals.values()]


def against_rivals(session):
    """The move that leaves the player furthest ahead of the rivals' sum."""
    if not isinstance(session.game.waiting, Choice):
        return next_line(session)
    view = view_of(session.game, 0)

    def lead(move):
        return 2 * view.gain(move) - sum(
            sum(stake.note for stake in new.stakes) - sum(stake.note for stake in old.stakes)
            for old, new in view.preview(move)
        )

    return session.choice_line(max(view.moves, key=lead))


def before_the_last_move(server, ending, **options):
    """A table with one move left, and the sums that it leads to."""
    found = []

    def moment(game):
        if not isinstance(game.waiting, Choice) or game.table.hands[0].pieces() > 1:
            return False
        ahead = Engine(game.setup, game.history)
        ahead.choose(ahead.waiting.moves[0])
        found[:] = sums(ahead)
        return ahead.finished and ending(*found)

    table = save_game_at(server.data, moment, "solo", ("Mina",), script=against_rivals, **options)
    return table, *found


def test_more_than_all_the_rivals_together_wins(shared_server, sit_at):
    table, own, rivals = before_the_last_move(shared_server, lambda own, rest: own > sum(rest))
    person = sit_at(table, "small")
    page = person.page
    expect(page.locator(".seat")).to_have_count(5)
    person.tap(page.locator(".group[data-move]"))
    expect(page.locator(".goal.ahead")).to_be_in_viewport(ratio=1)
    shown = [f"${amount // 1000}k" if amount else "$0" for amount in (own, sum(rivals))]
    expect(page.locator(".goal b")).to_have_text(shown)
    assert (person.violations(), person.layout_faults(), person.overflows()) == ([], [], False)
    person.tap(page.locator(".group[data-move]"))
    expect(page.locator(".podium h2")).to_have_text("Mina wins!")
    expect(page.locator(".together b")).to_have_text(money(sum(rivals)))


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_richest_player_loses_and_is_told_why(shared_server, sit_at, language):
    table, own, rivals = before_the_last_move(
        shared_server, lambda own, rest: max(rest) < own < sum(rest)
    )
    person = sit_at(table, "small", locale=language).play()
    page = person.page
    with speaking(language):
        expect(page.locator(".podium h2")).to_have_text(say("solo.lost"))
        expect(page.locator(".solo-why")).to_have_text(
            say("solo.why.richest", own=own, sum=sum(rivals))
        )
    expect(page.locator(".podium li").first).to_contain_text("Mina")
    expect(page.locator(".podium li.won, .confetti")).to_have_count(0)
    assert person.violations() == []


def test_a_game_stored_with_the_old_rules_is_won_by_finishing_first(shared_server, sit_at):
    table, _, _ = before_the_last_move(
        shared_server,
        lambda own, rest: max(rest) < own < sum(rest),
        **with_old_defaults("solo", {"rounds": 1}),
    )
    person = sit_at(table, "small")
    page = person.page
    expect(page.locator(".seat")).to_have_count(6)
    person.tap(say("rules.title"))
    expect(page.locator("dialog")).to_contain_text("against 5 rival colours")
    expect(page.locator("dialog")).not_to_contain_text("rivals together")
    person.tap("Close")
    person.play()
    expect(page.locator(".podium h2")).to_have_text("Mina wins!")
    expect(page.locator(".solo-why, .together")).to_have_count(0)


def started(person):
    """The options that the page asks for."""
    with person.page.expect_request(lambda sent: sent.url.endswith("api/tables")) as sent:
        person.tap("Start")
    person.page.locator(".table").wait_for()
    return json.loads(sent.value.post_data)["options"]


def test_a_remembered_set_up_keeps_what_was_chosen_in_the_official_game(shared_server, new_person):
    chosen = {"level": 2, "rounds": 3, "rainbow": True}
    draft = {"edition": "solo", "seats": [{"name": "Mina", "paint": "blue", "bot": None}]}
    person = new_person().prefer(set_up=draft | {"rules": chosen})
    assert started(person.visit(f"{shared_server.url}#/new")) == chosen
    expect(person.page.locator(".seat")).to_have_count(5)


def test_an_old_mix_shows_as_house_rules_and_can_be_put_back(shared_server, new_person):
    draft = {"edition": "solo", "seats": [{"name": "Mina", "paint": "blue", "bot": None}]}
    person = new_person().prefer(set_up=draft | {"rules": with_old_defaults("solo", {})})
    page = person.visit(f"{shared_server.url}#/new").page
    page.get_by_text(say("rule.title.changed", count=6)).click()
    expect(page.get_by_label(say("rule.beat"))).to_have_value("each")
    page.get_by_role("radio", name="Level 3").check()
    expect(page.get_by_label(say("rule.early_rivals"))).to_have_value("null")
    person.tap(say("rule.reset"))
    assert started(person) == {"level": 3}


def test_the_2018_box_is_chosen_at_set_up(shared_server, new_person):
    person = new_person().visit(f"{shared_server.url}#/new/classic")
    person.page.get_by_text("House rules", exact=True).click()
    person.page.get_by_label(say("rule.pile")).select_option(label=say("rule.pile.2018"))
    assert started(person) == {"pile": list(BOX_2018)}
    person.tap(say("rules.title"))
    expect(person.page.locator("dialog")).to_contain_text("48 notes")


def test_a_new_solo_best_is_announced_and_leads_to_the_levels(own_server, new_person):
    table = save_game_at(own_server.data, lambda game: game.finished, "solo", ("Mina",), level=5)
    person = new_person("small").visit(own_server.owner_link())
    page = person.page
    page.goto(f"{own_server.url}#/table/{table}")
    expect(page.locator(".new-best")).to_contain_text("A new best at level 5")
    person.tap("Levels and best results")
    expect(page.locator(".levels .best")).to_be_in_viewport(ratio=1)
