# The index of the mapper's memory.

std_msgs/Header header
# Changes when the mapper starts, loads a scene or is reset.
string scene_id
uint64 revision
# The optical frame of the latest image. Empty before the first.
string camera_frame
SceneObject[] objects
# Floors, walls, ceilings, and parts of objects such as drawers.
SceneObject[] landmarks
