"""Map a recording and ask about it, without ROS.

python examples/map_recording.py my_recording room.scene "where is the sofa?"
"""

import sys

from scene_llm_ros.api import Mapper, Reasoner, open_recording, save_scene


def main(source: str, output: str, question: str) -> None:
    recording = open_recording(source)
    mapper = Mapper(frame_id=recording.frame_id)
    for frame in recording:
        mapper.update(frame)
    mapper.finish()
    scene = mapper.snapshot()
    save_scene(scene, output)

    answer = Reasoner().answer(scene, question)
    print(answer.answer)
    for found in answer.objects:
        voxels = (entry := scene.get(found.id)) and entry.voxels
        print(found.id, found.label, f"{len(voxels.points) if voxels else 0} voxels")
        for x, y, _, yaw in found.approach:
            print(f"  approach at x {x:.2f}, y {y:.2f}, yaw {yaw:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
