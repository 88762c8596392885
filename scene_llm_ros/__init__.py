"""Ask a robot what it has seen. The public Python names are in `scene_llm_ros.api`."""

# In a colcon install rosidl owns this file, so it holds no API. Extending the path lets a checkout
# find the generated `msg` and `srv`.
from pkgutil import extend_path

__path__ = extend_path(__path__, __name__)
