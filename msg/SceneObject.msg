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
# present or missing
string state
builtin_interfaces/Time last_seen
# False if the object has no position, and the boxes are zero.
bool has_geometry
OrientedBox oriented_box
# Places to drive to, best first. There may be none.
geometry_msgs/Pose[] approach
# Changes whenever the object does.
uint64 revision
