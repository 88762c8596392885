# One object, without its points or features. Lengths are metres in the header's frame.

uint32 id
string label
# In an answer, how well it fits the question. Elsewhere, how sure its label is. From 0 to 1.
float64 score
# The box along the frame's axes.
geometry_msgs/Point center
geometry_msgs/Vector3 size
string color
# Given by a user. Empty if there is none, as is room.
string name
string room
# 1 is the lowest, and 0 is not known.
uint32 storey
# present or missing
string state
builtin_interfaces/Time last_seen
# These times are zero if it has not gone missing, or has not moved.
builtin_interfaces/Time missing_since
builtin_interfaces/Time moved_at
# Its centre before its last move. Empty if it has not moved.
geometry_msgs/Point[<=1] moved_from
# In plain video, when it was in view.
TimeSpan[] seen
# False if the object has no position, and the boxes are zero.
bool has_geometry
OrientedBox oriented_box
# In an answer, goals to drive to, best first. There may be none.
geometry_msgs/PoseStamped[] approach
# Changes whenever the object does.
uint64 revision
