# For the launch file, from dev/write_reference.py. Set values in params.yaml.
camera:
  default: realsense
  description: Whose topics to use, where they are not given. A bag's are found whatever this is.
color_topic:
  default: ''
  description: Colour images, raw or compressed.
depth_topic:
  default: ''
  description: Depth images, raw or compressed, and aligned to colour or not.
camera_info_topic:
  default: ''
  description: The colour camera's calibration. Empty means the camera_info beside its images.
depth_info_topic:
  default: ''
  description: The same for depth. Aligned depth needs none.
video_topic:
  default: ''
  description: Colour images to map as plain video. With it, the topics above are not used.
map_frame:
  default: map
  description: The fixed TF frame that objects are kept in. Its z is up.
odom_frame:
  default: odom
  description: When its pose in the map is corrected, objects follow. TF need not have it.
camera_frame:
  default: ''
  description: The colour camera's TF frame, if its images are not stamped with it.
image_axes:
  default: auto
  description: 'Those of that frame: optical has z ahead, and body has x ahead. auto refuses a body
    frame, except from Gazebo.'
fixed_camera:
  default: false
  description: The camera never moves. If nothing gives its pose, depth says which way is up.
odometry:
  default: auto
  description: 'When to work the camera''s poses out from its pictures. auto: if nothing else seems
    to give them. always: also where TF has frames such as odom. Given poses always win.'
imu_topic:
  default: ''
  description: An IMU, which tells that odometry which way is up. Empty means the camera's, if any.
aligned_depth:
  default: false
  description: Take depth as aligned to colour, whatever its frame and its calibration say.
units_per_metre:
  default: 0.0
  description: Of depth, or of a scan's coordinates. 0 means what is usual for the format.
max_offset_s:
  default: 0.05
  description: How far apart the stamps of colour and depth may be. Raising it smears a moving camera's
    masks.
ignored_volumes:
  default: ''
  description: 'Parts of the robot, with ; between: FRAME RADIUS, FRAME FRAME RADIUS, or FRAME XMIN
    YMIN ZMIN XMAX YMAX ZMAX.'
up:
  default: ''
  description: 'Which way is up in its world: an axis such as +y or -z, three numbers, or auto to find
    the floor. Empty means what is usual for the format. With no poses, it is in the first picture,
    whose top is -y.'
calibration:
  default: ''
  description: A calibration file, to use in place of a folder's own.
fps:
  default: 0.0
  description: The rate of images that have no times. 0 guesses.
quality:
  default: balanced
  description: How large the networks and their pictures are, and how many views they get. best is for
    a GPU.
detector:
  default: facebook/detr-resnet-50
  description: 'DETR model that proposes boxes: a name or a folder.'
open_detector:
  default: google/owlvit-base-patch32
  description: 'OWL-ViT model that proposes boxes for the whole vocabulary: a name or a folder.'
segmenter:
  default: facebook/sam2.1-hiera-tiny
  description: 'SAM 2 model that cuts masks: a name or a folder.'
patch_encoder:
  default: facebook/dinov2-small
  description: 'DINOv2 model for each object''s 2D feature: a name or a folder.'
min_depth_m:
  default: 0.1
  description: What is nearer than this is ignored. Raising it hides a gripper.
max_depth_m:
  default: 5.0
  description: Readings beyond this are ignored. Raising it maps farther, with more noise.
max_turn_deg_s:
  default: 120.0
  description: While the camera turns faster, objects are followed but not changed. Raising it uses
    more frames, with more blur and worse poses.
keyframe_novelty:
  default: 0.25
  description: Share of a view that must be new for the networks to run on it. Raising it is faster
    and misses more.
video_keyframe_s:
  default: 1.0
  description: In plain video, the least mean time between keyframes. It is doubled by quality balanced,
    and tripled by fast. Raising it is faster and misses more.
consensus:
  default: semi_online
  description: In plain video, online decides a keyframe's masks at once. semi_online also hears the
    next keyframe, and so finds more, later.
reidentify:
  default: true
  description: In plain video, give a thing that comes back into view the ID that it had.
detector_threshold:
  default: 0.6
  description: Least score of DETR's boxes. Raising it gives fewer of them.
point_prompts:
  default: 24
  description: Most points tried, per keyframe, on what no box explains. Raising it finds more small
    things, slowly.
backlog_mb:
  default: 128
  description: 'For live keyframes that wait for the networks: about 80 of 640x480. When it is full,
    the one that would add least is dropped. 0 keeps only the newest.'
views_per_object:
  default: 3
  description: Best views that name an object. Raising it steadies names, slowly.
sentence_encoder:
  default: sentence-transformers/all-MiniLM-L6-v2
  description: 'Sentence-Transformers model that matches needs by meaning: a name or a folder.'
auto_uses_tokens:
  default: true
  description: Let auto consult the token model. Without it, auto is quicker and right less often.
checkpoint:
  default: ''
  description: Folder of a trained token model. Empty means the shipped one.
base_model:
  default: ''
  description: Folder that holds the checkpoint's language model. Empty takes the name in it.
point_encoder:
  default: ''
  description: ONNX file that gives each object's 3D feature, from (batch, points, 6) float32 to (batch,
    width). Empty means the shipped one.
vision_model:
  default: HuggingFaceTB/SmolVLM-500M-Instruct
  description: 'SmolVLM model that looks at objects'' views, for questions about looks, text and state:
    a name or a folder. Empty turns that off.'
vqa_model:
  default: Salesforce/blip-vqa-base
  description: BLIP model that is asked before `vision_model`, except about print. Empty skips it.
chat_url:
  default: ''
  description: Base URL of an OpenAI-compatible server, such as http://127.0.0.1:8080/v1. Empty turns
    the chat reasoner off. The key, if any, is read from $SCENE_LLM_CHAT_KEY.
chat_model:
  default: ''
  description: The model to ask that server for. Empty takes its first.
chat_timeout_s:
  default: 10.0
  description: How long the server may take. Raising it suits a slower model.
robot_radius_m:
  default: 0.3
  description: It needs this much room to stand and to pass.
robot_height_m:
  default: 1.4
  description: It passes under what is higher than this.
reach_m:
  default: 1.0
  description: The farthest that its middle may be from the object's nearest part, seen from above.
    Raising it gives poses for more objects.
occupied_from:
  default: 65
  description: The least value of an occupied cell in an occupancy grid. Use 100 for a Nav2 costmap,
    whose obstacles are inflated already.
image_text_encoder:
  default: google/siglip-base-patch16-224
  description: 'SigLIP model that names objects and matches words: a Hugging Face name or a folder.'
vocabulary:
  default: ''
  description: A YAML file of things to add to the vocabulary, or to change in it.
backend:
  default: auto
  description: cpu is ONNX Runtime, cuda is PyTorch, and tensorrt is FP16 engines. auto takes the last
    of these that works.
int8:
  default: true
  description: On the CPU, run the transformers in 8 bits. Without it they are exact, larger and slower.
threads:
  default: 0
  description: How many cores to use, so that the rest are left to navigation. 0 uses all.
cache_dir:
  default: ''
  description: Folder for exported networks, engines and label embeddings. Empty means $SCENE_LLM_CACHE,
    or else ~/.cache/scene_llm_ros.
best_effort:
  default: false
  description: Never ask the camera to send a lost image again, which suits Wi-Fi.
scene_dir:
  default: ~/.ros/scenes
  description: Where scene/save and scene/load keep their files.
scene:
  default: ''
  description: The name in scene_dir that the memory is saved under. Empty means autosave or, in the
    namespace robot1, autosave-robot1.
autosave_s:
  default: 30.0
  description: How often it is saved if it has changed. New objects and corrections are saved sooner,
    and all on exit. 0 never saves.
resume:
  default: true
  description: Carry on with that scene if it fits what the camera sees. Otherwise it is kept, and a
    new one is started.
recover_within_s:
  default: 600.0
  description: If the last mapper was killed less long ago than this, resume its scene in any case.
niceness:
  default: 10
  description: 'As for nice: raising it lets questions and other programs go first.'
max_cloud_points:
  default: 200000
  description: scene/cloud is thinned to this.
base_frame:
  default: base_link
  description: Where the robot is, and the viewpoint of a question that gives none.
look_s:
  default: 10.0
  description: Before it says that a thing is not there, how long it waits for the mapper to look at
    the present view and at those that wait. 0 answers from memory at once.
occupancy_topic:
  default: map
  description: An OccupancyGrid for approach poses, used if it is published. Empty always takes the
    floor that the camera has seen.
autostart:
  default: true
  description: Configure and activate without a lifecycle manager.
input:
  default: ''
  description: The recording to play, or demo for a simulated walk.
realtime:
  default: false
  description: Play at the recorded speed, and not at the mapper's.
loop:
  default: false
  description: Play it again and again, no faster than it was recorded, with time running on.
