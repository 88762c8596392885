# An upright box, turned about z by yaw radians.

geometry_msgs/Point center
geometry_msgs/Vector3 size
float64 yaw
