# Every parameter, at its default. Each node takes those that it has.
/**:
  ros__parameters:

    ### Camera: mapper, player and scene-llm map
    # Whose topics to use, where they are not given. A bag's are found whatever this is.
    camera: "realsense"
    # Colour images, raw or compressed.
    color_topic: ""
    # Depth images, raw or compressed, and aligned to colour or not.
    depth_topic: ""
    # The colour camera's calibration. Empty means the camera_info beside its images.
    camera_info_topic: ""
    # The same for depth. Aligned depth needs none.
    depth_info_topic: ""
    # Colour images to map as plain video. With it, the topics above are not used.
    video_topic: ""
    # The fixed TF frame that objects are kept in. Its z is up.
    map_frame: "map"
    # When its pose in the map is corrected, objects follow. TF need not have it.
    odom_frame: "odom"
    # The colour camera's TF frame, if its images are not stamped with it.
    camera_frame: ""
    # Those of that frame: optical has z ahead, and body has x ahead. auto refuses a body frame,
    # except from Gazebo.
    image_axes: "auto"
    # The camera never moves. If nothing gives its pose, depth says which way is up.
    fixed_camera: false
    # When to work the camera's poses out from its pictures. auto: if nothing else seems to give
    # them. always: also where TF has frames such as odom. Given poses always win.
    odometry: "auto"
    # An IMU, which tells that odometry which way is up. Empty means the camera's, if any.
    imu_topic: ""
    # Take depth as aligned to colour, whatever its frame and its calibration say.
    aligned_depth: false
    # Of depth, or of a scan's coordinates. 0 means what is usual for the format.
    units_per_metre: 0.0
    # How far apart the stamps of colour and depth may be. Raising it smears a moving camera's
    # masks.
    max_offset_s: 0.05
    # Parts of the robot, with ; between: FRAME RADIUS, FRAME FRAME RADIUS, or FRAME XMIN YMIN ZMIN
    # XMAX YMAX ZMAX.
    ignored_volumes: ""

    ### Recordings: player and scene-llm map
    # Which way is up in its world: an axis such as +y or -z, three numbers, or auto to find the
    # floor. Empty means what is usual for the format. With no poses, it is in the first picture,
    # whose top is -y.
    up: ""
    # A calibration file, to use in place of a folder's own.
    calibration: ""
    # The rate of images that have no times. 0 guesses.
    fps: 0.0

    ### Mapping: mapper and scene-llm map
    # How large the networks and their pictures are, and how many views they get. best is for a GPU.
    quality: "balanced"
    # DETR model that proposes boxes: a name or a folder.
    detector: "facebook/detr-resnet-50"
    # OWL-ViT model that proposes boxes for the whole vocabulary: a name or a folder.
    open_detector: "google/owlvit-base-patch32"
    # SAM 2 model that cuts masks: a name or a folder.
    segmenter: "facebook/sam2.1-hiera-tiny"
    # DINOv2 model for each object's 2D feature: a name or a folder.
    patch_encoder: "facebook/dinov2-small"
    # What is nearer than this is ignored. Raising it hides a gripper.
    min_depth_m: 0.1
    # Readings beyond this are ignored. Raising it maps farther, with more noise.
    max_depth_m: 5.0
    # While the camera turns faster, objects are followed but not changed. Raising it uses more
    # frames, with more blur and worse poses.
    max_turn_deg_s: 120.0
    # Share of a view that must be new for the networks to run on it. Raising it is faster and
    # misses more.
    keyframe_novelty: 0.25
    # In plain video, the least mean time between keyframes. It is doubled by quality balanced, and
    # tripled by fast. Raising it is faster and misses more.
    video_keyframe_s: 1.0
    # In plain video, online decides a keyframe's masks at once. semi_online also hears the next
    # keyframe, and so finds more, later.
    consensus: "semi_online"
    # In plain video, give a thing that comes back into view the ID that it had.
    reidentify: true
    # Least score of DETR's boxes. Raising it gives fewer of them.
    detector_threshold: 0.6
    # Most points tried, per keyframe, on what no box explains. Raising it finds more small things,
    # slowly.
    point_prompts: 24
    # For live keyframes that wait for the networks: about 80 of 640x480. When it is full, the one
    # that would add least is dropped. 0 keeps only the newest.
    backlog_mb: 128
    # Best views that name an object. Raising it steadies names, slowly.
    views_per_object: 3

    ### Answering: reasoner, scene-llm ask and scene-llm show
    # Sentence-Transformers model that matches needs by meaning: a name or a folder.
    sentence_encoder: "sentence-transformers/all-MiniLM-L6-v2"
    # Let auto consult the token model. Without it, auto is quicker and right less often.
    auto_uses_tokens: true
    # Folder of a trained token model. Empty means the shipped one.
    checkpoint: ""
    # Folder that holds the checkpoint's language model. Empty takes the name in it.
    base_model: ""
    # ONNX file that gives each object's 3D feature, from (batch, points, 6) float32 to (batch,
    # width). Empty means the shipped one.
    point_encoder: ""
    # SmolVLM model that looks at objects' views, for questions about looks, text and state: a name
    # or a folder. Empty turns that off.
    vision_model: "HuggingFaceTB/SmolVLM-500M-Instruct"
    # BLIP model that is asked before `vision_model`, except about print. Empty skips it.
    vqa_model: "Salesforce/blip-vqa-base"
    # Base URL of an OpenAI-compatible server, such as http://127.0.0.1:8080/v1. Empty turns the
    # chat reasoner off. The key, if any, is read from $SCENE_LLM_CHAT_KEY.
    chat_url: ""
    # The model to ask that server for. Empty takes its first.
    chat_model: ""
    # How long the server may take. Raising it suits a slower model.
    chat_timeout_s: 10.0

    ### Approach poses: reasoner, scene-llm ask and scene-llm show
    # It needs this much room to stand and to pass.
    robot_radius_m: 0.3
    # It passes under what is higher than this.
    robot_height_m: 1.4
    # The farthest that its middle may be from the object's nearest part, seen from above. Raising
    # it gives poses for more objects.
    reach_m: 1.0
    # The least value of an occupied cell in an occupancy grid. Use 100 for a Nav2 costmap, whose
    # obstacles are inflated already.
    occupied_from: 65

    ### Models: mapper, reasoner and the command line
    # SigLIP model that names objects and matches words: a Hugging Face name or a folder.
    image_text_encoder: "google/siglip-base-patch16-224"
    # A YAML file of things to add to the vocabulary, or to change in it.
    vocabulary: ""
    # cpu is ONNX Runtime, cuda is PyTorch, and tensorrt is FP16 engines. auto takes the last of
    # these that works.
    backend: "auto"
    # On the CPU, run the transformers in 8 bits. Without it they are exact, larger and slower.
    int8: true
    # How many cores to use, so that the rest are left to navigation. 0 uses all.
    threads: 0
    # Folder for exported networks, engines and label embeddings. Empty means $SCENE_LLM_CACHE, or
    # else ~/.cache/scene_llm_ros.
    cache_dir: ""

    ### Mapper node
    # Never ask the camera to send a lost image again, which suits Wi-Fi.
    best_effort: false
    # Where scene/save and scene/load keep their files.
    scene_dir: "~/.ros/scenes"
    # The name in scene_dir that the memory is saved under. Empty means autosave or, in the
    # namespace robot1, autosave-robot1.
    scene: ""
    # How often it is saved if it has changed. New objects and corrections are saved sooner, and all
    # on exit. 0 never saves.
    autosave_s: 30.0
    # Carry on with that scene if it fits what the camera sees. Otherwise it is kept, and a new one
    # is started.
    resume: true
    # If the last mapper was killed less long ago than this, resume its scene in any case.
    recover_within_s: 600.0
    # As for nice: raising it lets questions and other programs go first.
    niceness: 10
    # scene/cloud is thinned to this.
    max_cloud_points: 200000

    ### Reasoner node
    # Where the robot is, and the viewpoint of a question that gives none.
    base_frame: "base_link"
    # Before it says that a thing is not there, how long it waits for the mapper to look at the
    # present view and at those that wait. 0 answers from memory at once.
    look_s: 10.0
    # An OccupancyGrid for approach poses, used if it is published. Empty always takes the floor
    # that the camera has seen.
    occupancy_topic: "map"

    ### Lifecycle: mapper and reasoner
    # Configure and activate without a lifecycle manager.
    autostart: true

    ### Player
    # The recording to play, or demo for a simulated walk.
    input: ""
    # Play at the recorded speed, and not at the mapper's.
    realtime: false
    # Play it again and again, no faster than it was recorded, with time running on.
    loop: false
