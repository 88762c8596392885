"""What each benchmark asks, and what one answer to it earns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache

from scene_llm_ros.api import Answer, Snapshot, Status
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.memory.scenes import Scenes
from scene_llm_ros.rooms.kinds import UNNAMED
from training.benchmarks import readers
from training.benchmarks.derived import absent_pairs, with_uniqueness
from training.benchmarks.metrics import IOUS, box_accuracy, box_f1, exact_match, text_scores
from training.benchmarks.records import Paths
from training.benchmarks.rows import Row, in_scenes, sample
from training.benchmarks.scannet import ScanNet
from training.benchmarks.wording import normal_answer, without_ids


class Benchmark(str, Enum):
    SCANREFER = "scanrefer"
    NR3D = "nr3d"
    SR3D = "sr3d"
    MULTI3DREFER = "multi3drefer"
    SCANQA = "scanqa"
    SQA3D = "sqa3d"
    SCAN2CAP = "scan2cap"
    ABSENT = "absent"
    REVERIE = "reverie"


def is_refusal(answer: Answer) -> bool:
    return answer.status not in (Status.ANSWERED, Status.AMBIGUOUS)


@lru_cache(1)  # the reasoner keeps its tables for as long as it is given the same scene
def _as_one_room(snapshot: Snapshot) -> Snapshot:
    entries = {key: replace(e, room=UNNAMED, storey=1) for key, e in snapshot.entries.items()}
    return replace(snapshot, entries=entries)


@dataclass(frozen=True)
class Examiner:
    benchmark: Benchmark
    scannet: ScanNet
    proposals: Scenes | None = None
    """What the reasoner sees in place of the true objects."""
    raw_references: bool = False
    """Normalise only the reasoner's short answers, as Chat-Scene's ScanQA scorer does."""
    rooms: bool = True
    """If not, the reasoner is told that the whole scene is one room."""

    @property
    def seen(self) -> Scenes:
        return self.proposals or self.scannet.scenes

    def shown(self, scene: str) -> Snapshot:
        """What the reasoner is given."""
        snapshot = self.seen.get(scene)
        return snapshot if self.rooms else _as_one_room(snapshot)

    def rows(self, paths: Paths, scenes: str = "all", limit: int | None = None) -> list[Row]:
        rows = in_scenes(self._read(paths), scenes)
        if self.benchmark is Benchmark.ABSENT:
            return [row for pair in sample(absent_pairs(rows, self.scannet), limit) for row in pair]
        if self.benchmark is Benchmark.SCANREFER:
            rows = with_uniqueness(rows, self.scannet)
        rows = sample(rows, limit)
        if self.benchmark is Benchmark.SCAN2CAP:
            return [replace(row, text=f"Describe {id_token(self._match(row)[0])}.") for row in rows]
        return rows

    def marks(self, row: Row, answer: Answer) -> dict[str, float]:
        """An answer is a failure unless the first mark is 1."""
        found = () if is_refusal(answer) else answer.objects
        boxes = [Box(entry.center, entry.size) for entry in found]
        targets = [self.scannet.target(row.scene, key).box for key in row.targets]
        match self.benchmark:
            case Benchmark.SCANQA | Benchmark.SQA3D:
                return exact_match(normal_answer(answer.short_answer), self._references(row))
            case Benchmark.MULTI3DREFER:
                understood = not is_refusal(answer) or answer.status is Status.NOT_FOUND
                return {name: f1 * understood for name, f1 in box_f1(boxes, targets).items()}
            case Benchmark.SCAN2CAP:
                iou = 0.0 if is_refusal(answer) else self._match(row)[1]
                return {f"Described@{least}": float(iou >= least) for least in IOUS}
            case Benchmark.ABSENT:
                right = not is_refusal(answer) if targets else answer.status is Status.NOT_FOUND
                return {"Right": float(right)}
        by_id = {"Acc": float(bool(found) and found[0].id == row.targets[0])}
        if self.benchmark is Benchmark.REVERIE:  # its objects are points
            return by_id
        return ({} if self.proposals else by_id) | box_accuracy(boxes, targets[0])

    def corpus_scores(
        self, rows: Sequence[Row], answers: Sequence[Answer], meteor: bool = False
    ) -> dict[str, float]:
        """The scores that are not a mean of marks."""
        pairs = list(zip(rows, answers, strict=True))
        scores = {}
        if self.benchmark is Benchmark.SCANQA:
            texts = [normal_answer(answer.short_answer) for answer in answers]
            scores = text_scores(texts, [self._references(row) for row in rows], meteor)
        elif self.benchmark is Benchmark.SCAN2CAP:
            references = [[f"sos {text} eos" for text in row.answers] for row in rows]
            captions = [
                (without_ids(answer.answer), self.marks(row, answer)) for row, answer in pairs
            ]
            for least in IOUS:
                key = f"Described@{least}"
                texts = [f"sos {text if marks[key] else ''} eos" for text, marks in captions]
                for name, score in text_scores(texts, references, meteor).items():
                    scores[f"{name}@{least}"] = score
        elif self.benchmark is Benchmark.ABSENT:
            absent = [answer.status is Status.NOT_FOUND for row, answer in pairs if not row.targets]
            present = [is_refusal(answer) for row, answer in pairs if row.targets]
            scores["Absent refused"] = sum(absent) / len(absent)
            scores["Present refused"] = sum(present) / len(present)
        return scores

    def _read(self, paths: Paths) -> list[Row]:
        if self.benchmark is Benchmark.SQA3D:
            return readers.read_sqa3d(paths, self.scannet.viewpoint)
        return {
            Benchmark.SCANREFER: readers.read_scanrefer,
            Benchmark.NR3D: readers.read_nr3d,
            Benchmark.SR3D: readers.read_sr3d,
            Benchmark.MULTI3DREFER: readers.read_multi3drefer,
            Benchmark.SCANQA: readers.read_scanqa,
            Benchmark.SCAN2CAP: readers.read_scan2cap,
            Benchmark.ABSENT: readers.read_scanrefer,
            Benchmark.REVERIE: readers.read_reverie,
        }[self.benchmark](paths)

    def _references(self, row: Row) -> Sequence[str]:
        return row.answers if self.raw_references else list(map(normal_answer, row.answers))

    def _match(self, row: Row) -> tuple[int, float]:
        """The ID by which the reasoner knows the row's target, and that object's IoU with it."""
        target = self.scannet.target(row.scene, row.targets[0])
        if not self.proposals:
            return target.id, 1.0
        entries = self.proposals.get(row.scene).entries.values()
        ious = [(entry.id, entry.box.iou(target.box)) for entry in entries]
        return max(ious, key=lambda pair: pair[1], default=(0, 0.0))
