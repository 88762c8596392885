"""Each fault is reported and survived by the same two processes, and no saved object is lost."""

import resource
from collections import Counter
from pathlib import Path

import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from scene_llm_ros.msg import SceneObjectArray
from scene_llm_ros.srv import Ask, NamedScene, NameObject, Observe

from scene_llm_ros.api import load_scene
from scene_llm_ros.nodes.call_queue import MAX_WAITING
from scene_llm_ros.nodes.wiring import CALLS
from scene_llm_ros.sensors.images import stamp_ns

OK, WARN, ERROR = DiagnosticStatus.OK, DiagnosticStatus.WARN, DiagnosticStatus.ERROR
HOUR_NS = 3600 * 10**9


@pytest.fixture(autouse=True)
def nothing_is_lost(live):
    path = live.folder / "scenes/day.scene"
    live.wait_for(lambda: path.exists() and load_scene(path).get(live.book.id))
    before = load_scene(path)
    yield
    assert live.call(NamedScene, "scene/save", name="after").success
    for after in map(load_scene, (path, path.with_name("after.scene"))):
        assert all(after.get(entry.id) for entry in before.objects)
    assert live.book.id in [own.id for own in live.ask("where is the book?").answer.objects]
    for part in ("mapper: camera", "mapper: mapping", "mapper: saving", "reasoner: answering"):
        live.health(part, OK)


def test_diagnostics_give_rates_drops_the_back_end_and_memory(live):
    camera, mapping = (live.health(f"mapper: {part}", OK) for part in ("camera", "mapping"))
    answering = live.health("reasoner: answering", OK)
    assert 0 <= int(camera["dropped_images"]) < int(camera["images"])
    assert float(camera["images_per_s"]) > 0 and float(mapping["frames_per_s"]) > 0
    assert mapping["backend"] == answering["backend"] and mapping["backend"] in live.log("mapper")
    assert int(mapping["keyframes"]) >= 1 and int(answering["questions"]) >= 1
    for name, values in (("mapper", mapping), ("reasoner", answering)):
        lines = Path(f"/proc/{live.processes[name].pid}/status").read_text().splitlines()
        (kib,) = (int(line.split()[1]) for line in lines if line.startswith("VmRSS"))
        assert int(values["memory_mb"]) == pytest.approx(kib * 1024 / 1e6, rel=0.25)


def test_a_full_disk(live):
    """A limit on the size of files fails a write midway, as a full disk does, and needs no root."""
    pid, folder = live.processes["mapper"].pid, live.folder / "scenes"
    limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (40_000, limits[1]))
    named = live.call(NameObject, "scene/name_object", id=live.book.id, name="Joke book")
    assert named.success and "is not being saved" in named.message
    live.health("mapper: saving", ERROR, "is not being saved. Cannot write .*day.scene")
    refused = live.call(NamedScene, "scene/save", name="day")
    assert not refused.success and "Cannot write" in refused.message
    assert load_scene(folder / "day.scene").get(live.book.id).name == ""
    assert live.wait_for(lambda: "Joke book" in live.ask("the book").answer.answer)

    resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)
    live.health("mapper: saving", OK)
    assert load_scene(folder / "day.scene").get(live.book.id).name == "Joke book"


def test_a_camera_that_stops_and_returns(live):
    live.camera.is_on = False
    live.health("mapper: camera", ERROR, "has a publisher, but no colour arrives")
    assert live.call(Observe, "scene/observe", id=live.book.id).status == "no_image"
    assert live.ask("the book").answer.objects[0].id == live.book.id
    live.camera.is_on = True
    assert live.call(Observe, "scene/observe", id=live.book.id).status == "visible"


@pytest.mark.parametrize(("jump_ns", "way"), [(-HOUR_NS, "back"), (24 * HOUR_NS, "ahead")])
def test_a_clock_jump(live, jump_ns, way):
    live.camera.clock_offset_ns += jump_ns
    live.health("mapper: camera", WARN, f"clock jumped {way}")

    def on_the_new_clock(index):
        stamps_ns = [10**9 * entry.last_seen.sec for entry in index.objects] + [stamp_ns(index)]
        return all(0 <= live.camera.now_ns - own < HOUR_NS / 2 for own in stamps_ns)

    index = live.receive(SceneObjectArray, "scene/objects", on_the_new_clock)
    assert {entry.state for entry in index.objects} == {"present"}
    assert "hour" not in live.answered("when did you last see the book?").answer.answer


def test_a_flood_of_questions(live):
    client = live.node.create_client(Ask, "ask", qos_profile=CALLS)
    live.wait_for(client.service_is_ready)
    slow = Ask.Request(question="the book that is nearest to the left", reasoner="tokens")
    replies = [client.call_async(slow) for _ in range(3 * MAX_WAITING)]
    assert int(live.health("reasoner: answering", WARN, "faster than")["refused"]) > 0
    live.wait_for(lambda: all(reply.done() for reply in replies), 120)
    answers = [reply.result().answer for reply in replies]
    assert {answer.status for answer in answers} == {"answered", "not_ready"}
    assert Counter("Too many" in answer.answer for answer in answers)[True] >= MAX_WAITING
    live.node.destroy_client(client)


def test_a_failed_inference(live):
    def kits():
        return int(live.ask("how many first aid kits are there?").answer.short_answer)

    before = kits()
    live.fault.touch()
    live.camera.offset_m = (3, 0, 0)  # a second tote, which must be mapped in the end
    live.health("mapper: mapping", ERROR, "Inference fails.*out of memory")
    failed = live.ask("something to mend a torn page with").answer
    assert (failed.status, "out of memory" in failed.answer) == ("failed", True)
    live.health("reasoner: answering", ERROR, "out of memory")
    live.fault.unlink()
    live.wait_for(lambda: kits() > before, 180)
    assert live.log("mapper").count("Traceback") == 1
