"""A video's masks as a COCO data set, run-length encoded."""

from typing import Any

import numpy as np
from pycocotools import mask as rle

from scene_llm_ros.language.answer import ObjectSummary
from scene_llm_ros.memory.snapshot import Snapshot


def data_set(snapshot: Snapshot, objects: dict[int, ObjectSummary]) -> dict[str, Any]:
    labels = sorted({entry.label for entry in objects.values()})
    annotations: list[dict[str, Any]] = []
    for index, (_, masks) in enumerate(snapshot.masks(objects)):
        for key, mask in masks.items():
            runs = rle.encode(np.asfortranarray(mask.view(np.uint8)))
            annotations.append(
                {
                    "id": len(annotations) + 1,
                    "image_id": index,
                    "object_id": key,
                    "category_id": labels.index(objects[key].label) + 1,
                    "score": round(objects[key].score, 4),
                    "segmentation": runs | {"counts": runs["counts"].decode()},
                    "bbox": rle.toBbox(runs).tolist(),
                    "area": int(rle.area(runs)),
                    "iscrowd": 0,
                }
            )
    return {
        "info": {},
        "images": [
            {"id": n, "width": f.size_px[0], "height": f.size_px[1], "time": f.stamp_ns / 1e9}
            for n, f in enumerate(snapshot.footage.frames)
        ],
        "categories": [{"id": n, "name": label} for n, label in enumerate(labels, 1)],
        "annotations": annotations,
    }
