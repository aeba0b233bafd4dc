"""What iOS is documented to do, fed to our pages in Chromium."""

from playwright.sync_api import expect

from tools.harness.saved import asks, save_game_at
from tools.harness.scorepad import Scorer

SPEECH = """
const voice = (name, voiceURI) =>
  ({ name, voiceURI, lang: "en-US", localService: true, default: true });
const voices = [
  voice("Bells", "com.apple.speech.synthesis.voice.Bells"),
  voice("Grandpa", "com.apple.eloquence.en-US.Grandpa"),
  voice("Samantha", "com.apple.voice.compact.en-US.Samantha"),
];
let unlocked = false;
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
  getVoices: () => voices,
  cancel() {},
  speak({ text, voice }) {
    unlocked ||= window.event?.type === "click";
    if (unlocked && text) said.push(voice.name);
  },
}) });
"""


def test_the_childrens_voice_speaks_and_is_no_novelty(shared_server, owner_link, new_person):
    table = save_game_at(shared_server.data, asks("place"), "classic", children=True)
    person = new_person()
    person.context.add_init_script(SPEECH)
    person.visit(owner_link).visit(f"{shared_server.url}#/table/{table}").play(moves=2)
    person.page.wait_for_function("said.length")
    assert set(person.page.evaluate("said")) == {"Samantha"}


def test_a_blocked_socket_gets_advice_while_requests_work(shared_server, new_person):
    person = new_person()
    person.page.route_web_socket("**/socket?*", lambda socket: socket.close(code=1011))
    person.visit(shared_server.url).tap("New game")
    person.tap("Start")
    expect(person.page.get_by_text("Private Relay")).to_be_visible()


NOTCH = 59
UNDER_THE_NOTCH = """(notch) => [...document.querySelectorAll("a, button, input, h1, h2, p")]
  .filter((element) => element.checkVisibility() && !element.closest(".unseen, .scroller"))
  .filter((element) => {
    const { left, right, width } = element.getBoundingClientRect();
    return width && (left < notch - 1 || right > innerWidth - notch + 1);
  })
  .map((element) => element.outerHTML.slice(0, 80))"""


def test_held_sideways_every_page_keeps_clear_of_the_notch(shared_server, owner_link, new_person):
    table = save_game_at(shared_server.data, asks("place"), "classic")
    person = new_person("sideways")
    insets = {"left": NOTCH, "right": NOTCH, "bottom": 21}
    control = person.context.new_cdp_session(person.page)
    control.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    person.visit(owner_link).page.locator(".start").wait_for()
    app = f"new better join rules ask tour daily progress about learn table/{table}".split()
    pad = ["", "history", "referee", "tiles"]
    covered = {}
    for path in ["", *(f"#/{name}" for name in app), *(f"scorepad/#/{name}" for name in pad)]:
        person.page.goto("about:blank")
        person.visit(shared_server.url + path)
        covered[path] = person.page.evaluate(UNDER_THE_NOTCH, NOTCH)
    Scorer(person.visit(f"{shared_server.url}scorepad/")).start("Mina", "Joon")
    covered["sheet"] = person.page.evaluate(UNDER_THE_NOTCH, NOTCH)
    assert {path: found for path, found in covered.items() if found} == {}
