"""The sounds: how they come out, when they play, and the mute."""

from playwright.sync_api import expect

from tests.browser.helpers import address, press
from tests.browser.ordkamp.screen import Screen

IMPORT = (
    """(name) => import(new URL(name, document.querySelector("script[src$='/site.js']").src))"""
)
RENDER = f"""async () => {{
    const {{ SOUNDS, schedule }} = await ({IMPORT})("synth.js");
    const RATE = 48000;
    const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    const changes = (values) => values.slice(1).map((value, at) => value - values[at]);
    const measured = {{}};
    for (const sound of Object.keys(SOUNDS)) {{
        const context = new OfflineAudioContext(1, 3 * RATE, RATE);
        schedule(context, sound, 0);
        const wave = (await context.startRendering()).getChannelData(0);
        measured[sound] = {{
            peak: largest(wave),
            // The fourth difference leaves little of a tone, and three times the height of a step.
            step: largest(changes(changes(changes(changes(wave))))) / 3,
            seconds: wave.findLastIndex((value) => Math.abs(value) > 0.001) / RATE,
        }};
    }}
    return measured;
}}"""
COUNT_TONES = """
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) { tones++; start.call(this, time); };
"""


def test_every_sound_is_short_and_neither_clips_nor_clicks(page, server):
    page.goto(address(server, "/om"))
    measured = page.evaluate(RENDER)
    assert measured.keys() >= {"card", "miss", "hit", "win", "tile", "bingo"}
    for sound, wave in measured.items():
        assert 0.1 < wave["peak"] < 0.33, sound
        assert wave["step"] < 0.005, sound
        assert wave["seconds"] < 2, sound


def test_a_tile_sounds_until_the_device_is_muted_and_the_mute_is_remembered(page, server):
    page.add_init_script(COUNT_TONES)
    screen = Screen.open(page, address(server))
    press(page, "Bland")
    screen.lay(screen.rack().replace("?", "")[0], "H8")
    page.wait_for_function("() => tones > 0")

    press(page, "Menu")
    page.get_by_label("Lyd", exact=True).uncheck()
    screen = Screen.open(page, address(server))
    screen.lay(screen.rack().replace("?", "")[0], "H9")
    press(page, "Menu")
    expect(page.get_by_label("Lyd", exact=True)).not_to_be_checked()
    assert page.evaluate("tones") == 0


def test_the_first_press_of_the_mute_button_starts_the_sound_and_the_next_mutes(page, server):
    page.goto(address(server, "/om"))
    page.evaluate(f"""async () => {{
        const {{ muteButton }} = await ({IMPORT})("sounds.js");
        document.querySelector("main").prepend(muteButton());
    }}""")
    press(page, "Slå lyden til")
    press(page, "Slå lyden fra")
    expect(page.get_by_role("button", name="Slå lyden til")).to_be_visible()
    assert page.evaluate("localStorage['ordspil.muted']") == "true"
