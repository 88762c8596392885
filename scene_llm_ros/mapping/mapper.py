"""From frames to a memory of named objects."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

import numpy as np

from scene_llm_ros.errors import InputError, UnknownObject
from scene_llm_ros.mapping.clock import Shift
from scene_llm_ros.mapping.corrections import Corrections
from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.reencoding import reencoded
from scene_llm_ros.mapping.rgbd.mapping import RgbdMapping
from scene_llm_ros.mapping.rgbd.observing import Sighting, expected_mask, observe
from scene_llm_ros.mapping.rgbd.relocalising.resuming import Resumption
from scene_llm_ros.mapping.rgbd.relocalising.search import Search
from scene_llm_ros.mapping.scheduler import Scheduler
from scene_llm_ros.mapping.video.mapping import VideoMapping
from scene_llm_ros.mapping.worker import Worker
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.video_frame import AnyFrame, VideoFrame
from scene_llm_ros.settings import MapperSettings, ModelSettings

MIXED = "Mapping is paused: one scene cannot hold both plain video and depth. Start a new scene."

log = logging.getLogger(__name__)


class Mapper:
    """Call its methods from one thread. The snapshots that it returns can go to any.

    A scene's first frame decides whether it is mapped with depth or as plain video.
    """

    def __init__(
        self,
        settings: MapperSettings | None = None,
        models: ModelSettings | None = None,
        *,
        live: bool = False,
        frame_id: str = "map",
    ) -> None:
        """With `live`, `update` never waits for a network, and keyframes wait in a backlog."""
        self.settings = settings or MapperSettings()
        self._networks = Networks(self.settings, models or ModelSettings())
        self._worker = Worker(live)
        self._frame_id = frame_id
        self.backend = self._networks.backend
        self.is_held = False
        """While true, objects are still tracked, but frames do not change the memory."""
        self.reset()

    def reset(self, start: Snapshot | None = None, *, is_checked: bool = False) -> None:
        """Begin a new scene, or carry on with `start`: once the camera has found it, in whatever
        frame, or at once if it `is_checked`. Until then it is the snapshot, and is not changed."""
        start = start or Snapshot(started=False, frame_id=self._frame_id)
        start = reencoded(start, self._networks, self._worker)
        self._worker.abandon()
        self._mapping: RgbdMapping | VideoMapping = (
            VideoMapping(start, self._networks, self.settings)
            if start.is_video
            else RgbdMapping(start, self._networks, self.settings, self._frame_id, is_checked)
        )
        self._scheduler = Scheduler(self._worker, self._mapping)
        self._is_blank, self._is_mixed = not start.entries, False

    def seek(self, scenes: Iterable[Snapshot]) -> None:
        """Just after a reset: carry on with any of these instead, if the camera finds it."""
        if resumption := self._resumption:
            resumption.seek(reencoded(own, self._networks, self._worker) for own in scenes)

    def start_new_scene(self) -> None:
        """While `paused` for a saved scene: make what was seen since the reset the scene. The saved
        one is joined to it if it is found later."""
        if search := self.search:
            search.start_new_scene()

    def stop_seeking(self) -> None:
        if (resumption := self._resumption) and not resumption.waiting:
            resumption.search = None

    @property
    def search(self) -> Search | None:
        """None unless a saved scene is being looked for."""
        return self._resumption.search if self._resumption else None

    @property
    def today_from_saved(self) -> np.ndarray | None:
        """The 4x4 transform by which the saved scene was moved. None until one is found."""
        return self._resumption.today_from_saved if self._resumption else None

    @property
    def _resumption(self) -> Resumption | None:
        return self._mapping.resumption if isinstance(self._mapping, RgbdMapping) else None

    def update(self, frame: AnyFrame) -> dict[int, np.ndarray]:
        """Take in a frame. Returns, by ID, the masks of the objects in it, at a reduced size."""
        is_video = isinstance(frame, VideoFrame)
        if self._is_blank and is_video != self.snapshot().is_video:
            self.reset(replace(self.snapshot(), is_video=is_video))
        self._is_blank = False
        match self._mapping, frame:
            case (RgbdMapping() as mapping, Frame() as posed):
                shown = mapping.watch(posed) if self.is_held else mapping.follow(posed)
                if self._restart():
                    return self.update(frame)
            case (VideoMapping() as video, VideoFrame() as plain):
                shown = {} if self.is_held else video.follow(plain)
            case _:
                if not self._is_mixed:
                    log.warning("%s", MIXED)
                self._is_mixed = True
                return {}
        self._is_mixed = False
        self.poll()
        return shown

    def poll(self, wait: bool = False) -> bool:
        """Collect the networks' results and start their next job. True once no work is left."""
        while self._worker.collect(wait):
            self._restart()
            if self.is_held or not self._scheduler.start_next():
                return True
        return False

    def _restart(self) -> bool:
        """Go over to a saved scene, if today's has turned out to be in a wrong frame."""
        if restart := self._resumption and self._resumption.restart:
            self.reset(restart.scene.seen_in(0), is_checked=restart.is_checked)
        return bool(restart)

    def finish(self, wait: bool = True) -> bool:
        """Do the work that was deferred in case better frames came. True once nothing is left."""
        self._mapping.begin_finishing()
        return self.poll(wait)

    def observe(self, object_id: int, frame: AnyFrame) -> Sighting | None:
        """None if the frame does not show that object. The memory is left as it is."""
        if (entry := self.snapshot().get(object_id)) is None:
            raise UnknownObject(object_id)
        if entry.voxels is None or not isinstance(frame, Frame):
            raise InputError("Observing needs depth, and an object that was mapped with it.")
        reduced = frame.reduced(self.settings.max_depth_m, self.settings.min_depth_m)
        if (expected := expected_mask(entry, reduced)) is None:
            return None
        segmenter = self._networks.perceiver.segmenter
        return self._worker.run(partial(observe, entry, frame, reduced, expected, segmenter))

    def look_for(self, nouns: Iterable[str], is_fresh: bool = True) -> Callable[[], bool]:
        """Prioritise the last frame, if it `is_fresh`, and then the queued keyframes that are
        likeliest to show these nouns. `Snapshot.waiting_views` is 0 once all are done.

        Returns a function that says whether the last frame's objects are in the map yet.
        """
        if not isinstance(mapping := self._mapping, RgbdMapping) or self.is_held or self.paused:
            return lambda: True
        mapping.look_for(nouns, is_fresh)
        if mapping.is_urgent:
            self._worker.interrupt(self._networks.interrupt)
        queue, number = mapping.queue, mapping.queue.asked
        return lambda: self._mapping is not mapping or self.is_held or queue.looked >= number

    @property
    def lag(self) -> tuple[float, int]:
        """The age in seconds of the oldest waiting keyframe, and how many have been dropped."""
        if isinstance(self._mapping, RgbdMapping):
            return self._mapping.queue.lag
        return 0.0, 0

    def set_clock(self, shift: Shift) -> None:
        """Shift stored times after the camera's clock has jumped. Video mapping corrects
        its own."""
        if isinstance(self._mapping, RgbdMapping):
            self._worker.drain()
            self._mapping.set_clock(shift)

    @property
    def corrections(self) -> Corrections:
        return self._mapping.corrections

    @property
    def problem(self) -> str:
        """Why inference is failing. Empty if it is not."""
        return self._worker.problem

    @property
    def failures(self) -> int:
        return self._worker.failures

    @property
    def keyframes(self) -> int:
        """The number of keyframes since the last reset."""
        return self._mapping.keyframes

    @property
    def paused(self) -> str:
        """Why the scene is read-only. Empty if it is not."""
        return MIXED if self._is_mixed else self._mapping.paused

    @property
    def caution(self) -> str:
        """Why most recent frames are not being mapped. Empty if they are."""
        return self._mapping.filter.caution if isinstance(self._mapping, RgbdMapping) else ""

    @property
    def is_turning(self) -> bool:
        """The last frame was not mapped, since the camera turned too fast."""
        mapping = self._mapping
        return isinstance(mapping, RgbdMapping) and mapping.filter.is_turning and not self.is_held

    def snapshot(self) -> Snapshot:
        return self._mapping.snapshot()
