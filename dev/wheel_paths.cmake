# Include folders that CMake refuses when ROS comes from wheels in a virtual environment. Include
# this after rosidl_generate_interfaces. With a stock ROS it changes nothing.

# The wheels export folders of the container that built them.
get_directory_property(targets IMPORTED_TARGETS)
foreach(target ${targets})
  get_property(folders TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
  list(FILTER folders EXCLUDE REGEX "^/opt/python/cp")
  set_property(TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${folders}")
endforeach()

# NumPy's headers in .venv lie inside the source tree, which an installed target may not name.
set(target ${PROJECT_NAME}__rosidl_generator_py)
if(TARGET ${target})
  get_property(folders TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
  list(TRANSFORM folders REPLACE "^(/.*/\\.venv[^/]*/.*)$" "$<BUILD_INTERFACE:\\1>")
  set_property(TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${folders}")
endif()
