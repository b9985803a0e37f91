"""Sound, measured: when it comes, from which side, how dull and how loud."""

import subprocess
import sys
import wave

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hulldown
from exporters.sound.loops import LOOPS, loop
from exporters.sound.mixer import CEILING, LIMITER_REACH, TICK, Mixer, limited, surrounding
from exporters.sound.signals import RATE, write_wave
from exporters.sound.voices import VOICES, voice

GUN = "events: [{time: 1, fire: a, target: [0, 900, 800]}]\n"


def scene(folder, more, camera="{at: [0, -20], look_at: [0, 0]}", keys=""):
    text = (
        f"map: proving-ground\nduration: 9\nactors: {{a: {{vehicle: t-34-85, keys: [{keys}]}}}}\ncamera: [{camera}]\n"
    )
    (folder / "scene.yaml").write_text(text + more)
    return hulldown.load_scene(folder / "scene.yaml")


def heard(*arguments, **named):
    return scene(*arguments, **named).sound() / 32767


def during(sound, start, end):
    return sound[round(start * RATE) : round(end * RATE)]


def onset(sound):
    level = np.abs(sound).max(axis=1)
    return (level > 0.55 * level.max()).argmax() / RATE


def brightness(sound):
    """The share of its power that is above 1.5 kHz."""
    power = np.abs(np.fft.rfft(sound.reshape(len(sound), -1).sum(axis=1))) ** 2
    return power[np.fft.rfftfreq(len(sound), 1 / RATE) > 1500].sum() / power.sum()


def pitch(sound):
    power = np.abs(np.fft.rfft(sound.reshape(len(sound), -1).sum(axis=1))) ** 2
    return np.exp(np.average(np.log(np.fft.rfftfreq(len(sound), 1 / RATE)[1:]), weights=power[1:]))


@pytest.mark.parametrize("kind", VOICES)
def test_a_voice_starts_at_once_and_dies_away_at_any_size(kind):
    for size in (0.01, 1, 50):
        signal = voice(kind, size, 3)
        peak = np.abs(signal).max()
        assert np.abs(signal[: RATE // 8]).max() > 0.3 * peak > 0 and np.abs(signal[-200:]).max() < 0.002 * peak
        assert abs(signal.mean()) < 0.002 * peak


def test_a_larger_gun_is_lower_longer_and_louder():
    guns = [voice("muzzle", size) for size in (0.1, 0.3, 1.0)]
    for measure in (lambda gun: -pitch(gun), len, np.max):
        assert measure(guns[0]) < measure(guns[1]) < measure(guns[2])


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_seam(name):
    assert abs(loop(name)[0] - loop(name)[-1]) < np.quantile(np.abs(np.diff(loop(name))), 0.999)


def test_the_voices_need_neither_a_window_nor_a_scene():
    code = "import sys, exporters.sound.voices, exporters.sound.loops, exporters.sound.space; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"PySide6", "OpenGL", "vispy", "numba", "scipy", "timelines"}.isdisjoint(modules)


@settings(max_examples=30, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 2**32), st.floats(0.1, 1000))
def test_the_limiter_holds_any_peak_and_leaves_the_rest(seed, peak):
    rng = np.random.default_rng(seed)
    sound = rng.uniform(-0.1, 0.1, (2, 20 * TICK))
    sound[rng.integers(2, size=9), rng.integers(5 * TICK, 7 * TICK, 9)] = rng.uniform(-peak, peak, 9)
    result = limited(sound)
    assert np.abs(result).max() <= CEILING + 1e-3
    assert np.array_equal(result[:, -TICK:], sound[:, -TICK - LIMITER_REACH : -LIMITER_REACH])


def test_a_far_shot_is_later_fainter_and_duller(tmp_path):
    near, far = (heard(tmp_path, GUN, f"{{at: [{x}, 2], look_at: [0, 2]}}") for x in (35, 343))
    assert onset(near) == pytest.approx(1.1, abs=0.02) and onset(far) == pytest.approx(2.0, abs=0.02)
    assert during(far, 2, 2.3).std() < 0.4 * during(near, 1.1, 1.4).std()
    assert brightness(during(far, 1.99, 2.3)) < 0.4 * brightness(during(near, 1.09, 1.4))
    assert during(near, 2, 3).std() > 1.5 * during(near, 7.5, 8.5).std()  # it rolls on


def test_sound_comes_from_its_side_and_follows_a_cut(tmp_path):
    camera = "{at: [0, -30], look_at: [30, 0]}, {time: 3, cut: true, at: [0, -30], look_at: [-30, 0]}"
    sound = heard(tmp_path, GUN.replace("}]", "}, {time: 5, fire: a}]"), camera)
    (left, right), (later_left, later_right) = (during(sound, time, time + 0.3).std(axis=0) for time in (1.1, 5.1))
    assert left > 2.5 * right and later_right > 2.5 * later_left


def test_slow_motion_lowers_a_shot_and_keeps_it_with_its_flash(tmp_path):
    usual, slow = heard(tmp_path, GUN), heard(tmp_path, GUN + "speed: [{time: 0.9, rate: 0.05}]")
    assert onset(slow) == pytest.approx(2.9 + onset(usual) - 1, abs=0.02)
    assert pitch(during(slow, 2.95, 3.95)) < 0.7 * pitch(during(usual, 1.05, 1.55))


def test_driving_is_louder_than_idling_and_rain_hisses(tmp_path):
    idle, driving = heard(tmp_path, ""), heard(tmp_path, "", keys="{time: 1, at: [0, 0]}, {time: 7, at: [30, 0]}")
    assert during(driving, 2, 4).std() > 1.5 * during(idle, 2, 4).std() > 0.01
    assert brightness(heard(tmp_path, "sky: {weather: rain}")) > 5 * brightness(idle)


def test_the_loudest_scene_does_not_clip_and_any_stretch_is_the_same_alone(tmp_path):
    shots = ", ".join(f"{{time: {3 + index / 8}, fire: a, target: [0, 30]}}" for index in range(12))
    text = f"events: [{shots}]\nsound: {{gain: 20}}"
    whole = scene(tmp_path, text, "{at: [2, 4], look_at: a}").sound()
    assert whole.shape == (9 * RATE, 2) and 0.95 < np.abs(whole / 32767).max() / CEILING < 1.001
    again = hulldown.load_scene(tmp_path / "scene.yaml")
    assert np.array_equal(again.sound(7.9, 8.5), during(whole, 7.9, 8.5))
    again.write_film(tmp_path / "a.wav", fps=29.97, frames=(100, 129))
    with wave.open(str(tmp_path / "a.wav")) as file:
        assert file.readframes(10**6) == whole[160_160 : 160_160 + 48_048].tobytes()


@pytest.mark.parametrize("seconds", [3, 20])
def test_music_is_placed_faded_and_cut_or_padded_to_the_film(tmp_path, seconds):
    note = (16_000 * np.sin(np.arange(seconds * RATE) * 0.05)).astype(np.int16)
    write_wave(tmp_path / "-my song.wav", [np.column_stack([note, note])])
    sound = heard(tmp_path, "sound: {mute: true}\nmusic: {file: -my song.wav, start: 2, skip: 0.5, gain: -6, fade: 2}")
    assert len(sound) == 9 * RATE and not during(sound, 0, 2).any()
    np.testing.assert_allclose(during(sound, 2.1, 4.4)[:, 0], during(note, 0.6, 2.9) / 32767 * 0.5012, atol=2e-4)
    assert np.abs(during(sound, 8, 9)).max() == pytest.approx(0.061 * (seconds > 9), abs=0.002)


def test_music_that_cannot_be_played_is_reported_before_drawing(tmp_path):
    (tmp_path / "song.mp3").write_text("not music")
    with pytest.raises(hulldown.InputError, match=r"scene\.yaml:5:.*cannot play 'song\.mp3'"):
        scene(tmp_path, "music: {file: song.mp3}").write_film(tmp_path / "a.mp4", progress=pytest.fail)
    assert {path.name for path in tmp_path.iterdir()} == {"song.mp3", "scene.yaml"}


def test_a_machine_gun_fires_ten_rounds_a_second(tmp_path):
    sound = heard(tmp_path, "events: [{time: 1, effect: machine-gun, at: a, target: [0, 900, 300], seconds: 2}]")
    envelope = np.abs(during(sound, 1.05, 3.05)[:, 0])
    assert np.abs(np.fft.rfft(envelope))[8:80].argmax() + 8 == 20


@pytest.mark.parametrize("looped", [False, True])
def test_the_mixer_reads_between_samples_and_wraps_only_a_loop(looped):
    dice, mixer = np.random.default_rng(5), Mixer(6)
    signal, gains = dice.uniform(-1, 1, 3000).astype(np.float32), dice.uniform(0.2, 1, 6)
    signal[[0, -1]] *= looped
    places = np.cumsum(dice.uniform(0.5, 1.5, 6) * TICK) - 2 * TICK
    mixer.add(signal, places, surrounding(1, gains), first=1, looped=looped)
    along, gain = (np.interp(np.arange(5 * TICK) / TICK, range(6), curve) for curve in (places, gains))
    played = gain * np.interp(along, np.arange(3000), signal, period=3000 if looped else None)
    left, right = mixer.mixed()[:, : 6 * TICK]
    assert not left.any()
    np.testing.assert_allclose(right, np.append(np.zeros(TICK), played), atol=1e-3)
