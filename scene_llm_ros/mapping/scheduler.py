"""Which job the networks do next. RGB-D and plain video share this order."""

from typing import Protocol

from scene_llm_ros.mapping.worker import Job, Worker


class JobSource(Protocol):
    """Each method gives None if it has no work."""

    @property
    def is_urgent(self) -> bool:
        """A question is waiting for the next keyframe."""

    def between_jobs(self, naming_failed: bool) -> None:
        """Called while nothing is under way, so that poses can be corrected."""

    def keyframe_job(self) -> Job | None: ...

    def naming_job(self, unnamed: bool) -> Job | None:
        """A job that labels unnamed objects if `unnamed`, or else refines named ones."""

    def idle_job(self) -> Job | None: ...


class Scheduler:
    def __init__(self, worker: Worker, source: JobSource) -> None:
        self._worker, self._source = worker, source
        self._naming_failed = False

    def start_next(self) -> bool:
        """False if there is nothing to do."""
        source = self._source
        source.between_jobs(self._naming_failed)
        # Only a labelled object can be asked for, so first labels come before the next keyframe.
        # After a failure the keyframe goes first, or one bad view would stop the mapping.
        names_first = not (self._naming_failed or source.is_urgent)
        job = (
            (names_first and self._naming_job(unnamed=True))
            or self._keyframe_job()
            or self._naming_job(unnamed=True)
            or self._naming_job(unnamed=False)
            or source.idle_job()
        )
        if job:
            self._worker.start(job)
        return bool(job)

    def _keyframe_job(self) -> Job | None:
        if job := self._source.keyframe_job():
            self._naming_failed = False
        return job

    def _naming_job(self, unnamed: bool) -> Job | None:
        job = self._source.naming_job(unnamed)
        return job and job._replace(on_failed=self._note_naming_failed)

    def _note_naming_failed(self) -> None:
        self._naming_failed = True
