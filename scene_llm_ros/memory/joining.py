"""Merging two scenes that were mapped in the same frame, and have no ID in common."""

from dataclasses import replace

from scene_llm_ros.memory.snapshot import Snapshot

SAME_IOU = 0.25


def joined(earlier: Snapshot, later: Snapshot) -> Snapshot:
    """An object in both keeps its earlier ID. Landmarks and the ground come from `earlier`."""
    entries, merged, known = dict(earlier.entries), dict(earlier.merged), list(earlier.present)
    for entry in later.without_people().objects:
        same = max(known, key=lambda own: own.box.iou(entry.box), default=None)
        if same and same.box.iou(entry.box) >= SAME_IOU and not (same.name and entry.name):
            known.remove(same)
            entries[same.id], merged[entry.id] = (
                replace(
                    same,
                    name=same.name or entry.name,
                    given_room=same.given_room or entry.given_room,
                ),
                same.id,
            )
        else:  # its keyframe numbers would be wrong in the next mapper
            entries[entry.id] = replace(entry, voxels=entry.voxels and entry.voxels.seen_in(0))
    lessons = (replace(own, id=merged.get(own.id, own.id)) for own in later.lessons)
    return replace(
        earlier,
        entries=entries,
        merged=merged | {old: merged.get(new, new) for old, new in later.merged.items()},
        next_id=later.next_id,
        revision=earlier.revision + later.revision,
        stamp_ns=max(earlier.stamp_ns, later.stamp_ns),
        lessons=(*earlier.lessons, *lessons),
        forgotten=earlier.forgotten + later.forgotten,
    )
