"""Rendering one piece of furniture, alone in a room, from where a robot might see it."""

import numpy as np
from scipy.spatial.transform import Rotation

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sim.catalogue import Piece
from scene_llm_ros.sim.flat import Flat, Item, Rect, Room
from scene_llm_ros.sim.render import Renderer

CAMERA = Camera(224, 224, 240.0, 240.0, 111.5, 111.5)
DISTANCE_RADII = 2.5  # at this distance a sphere of the piece's radius just fits in the image
MAX_EYE_HEIGHT_M = 1.8
FRONT_ARC_DEG = 60  # to each side; most furniture has its back to a wall
TILT_DEG = (12, 45)
FLAT_TILT_DEG = (35, 65)  # for a rug or a plate, which shows little from the side
FLAT_RATIO = 0.25  # a piece is flat if its height is under this share of its shorter side
ITEM_ID = 1


def shots(
    piece: Piece, front: int, around: int, random: np.random.Generator
) -> list[tuple[Frame, np.ndarray]]:
    """Frames with the piece's mask: some spread over its front, and then some from all round."""
    distance_m = DISTANCE_RADII * float(np.linalg.norm(piece.size)) / 2
    room = Room("studio", Rect(0, 0, 0, 0).grown(distance_m + 0.5))
    item = Item(piece.label, piece, piece.size, (0, 0, 0.002), id=ITEM_ID)
    renderer = Renderer(Flat(int(random.integers(2**31)), (room,), (), (item,)), CAMERA)
    bearings_deg = [
        *FRONT_ARC_DEG * (2 * (np.arange(front) + random.uniform(size=front)) / front - 1),
        *360 * (np.arange(around) + random.uniform(size=around)) / around,
    ]
    taken = []
    for bearing_deg in bearings_deg:
        map_from_camera = _pose(piece, bearing_deg, distance_m, random)
        rgb, depth_m, owners = renderer.render(map_from_camera)
        mask = owners == ITEM_ID
        frame = Frame(0, _repainted(rgb, mask, random), depth_m, CAMERA, map_from_camera)
        taken.append((frame, mask))
    return taken


def _pose(
    piece: Piece, bearing_deg: float, distance_m: float, random: np.random.Generator
) -> np.ndarray:
    width, depth, height = piece.size
    tilts_deg = FLAT_TILT_DEG if height < FLAT_RATIO * min(width, depth) else TILT_DEG
    steepest = np.arcsin(min((MAX_EYE_HEIGHT_M - height / 2) / distance_m, 1))
    tilt_deg = min(random.uniform(*tilts_deg), np.degrees(steepest))
    pose = np.eye(4)
    turn = Rotation.from_euler("xz", [-90 - tilt_deg, bearing_deg], degrees=True)
    pose[:3, :3] = turn.as_matrix()
    pose[:3, 3] = (0, 0, height / 2) - distance_m * pose[:3, 2]
    return pose


def _repainted(rgb: np.ndarray, mask: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Fades the room towards a dull colour, so that features do not depend on the background."""
    paint = random.uniform(70, 210) + random.uniform(-25, 25, 3)
    share = random.uniform(0.4, 0.9)
    return np.where(mask[..., None], rgb, share * paint + (1 - share) * rgb).astype(np.uint8)
