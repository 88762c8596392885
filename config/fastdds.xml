<?xml version="1.0" encoding="UTF-8"?>
<!-- For large images. A sender's shared memory must hold several whole, and by default it is
     512 KB. Give this to the camera's driver, through FASTRTPS_DEFAULT_PROFILES_FILE.

     It names no network transport: one that it named would be used even where ROS is told to
     stay on this computer. Fast DDS or ROS adds its own, and sends through the first shared memory. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>images_shm</transport_id>
      <type>SHM</type>
      <segment_size>67108864</segment_size>
      <port_queue_capacity>2048</port_queue_capacity>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="images" is_default_profile="true">
    <rtps>
      <userTransports>
        <transport_id>images_shm</transport_id>
      </userTransports>
    </rtps>
  </participant>
</profiles>
