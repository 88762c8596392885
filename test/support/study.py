"""An object list whose relations can be read off its numbers."""

ROWS = [
    {"id": key, "label": label, "center": center, "size": size, "color": color}
    for key, label, center, size, color in [
        (2, "table", [0, 0, 0.375], [1.6, 0.8, 0.75], "light brown"),
        (13, "mug", [0.5, 0.1, 0.8], [0.1, 0.1, 0.1], "red"),
        (14, "mug", [-0.6, 0.1, 0.8], [0.1, 0.1, 0.1], "white"),
        (15, "mug", [3, 2.8, 1.27], [0.1, 0.1, 0.1], "blue"),
        (20, "shelf", [3, 2.8, 1.2], [1.2, 0.3, 0.04], "white"),
        (21, "laptop", [0.2, 0, 0.76], [0.34, 0.24, 0.02], "grey"),
        (22, "cardboard box", [-0.3, 0, 0.15], [0.4, 0.3, 0.3], "brown"),
        (30, "chair", [0, -0.7, 0.45], [0.45, 0.45, 0.9], "black"),
        (31, "office chair", [-3.2, 2, 0.5], [0.6, 0.6, 1.0], "black"),
        (40, "door", [-4, 2, 1], [0.05, 0.9, 2], "white"),
        (50, "couch", [3, -2, 0.4], [2, 0.9, 0.8], "green"),
        (51, "backpack", [3.3, -2, 0.62], [0.35, 0.3, 0.4], "orange"),
        (60, "picture", [-2, 2.97, 1.6], [0.6, 0.03, 0.4], "blue"),
        (70, "oscilloscope", [5, 0, 0.1], [0.35, 0.15, 0.2], "grey"),
        (90, "floor", [0, 0, 0], [12, 6, 0.02], "grey"),
        (91, "wall", [0, 3.05, 1.3], [12, 0.1, 2.6], "white"),
    ]
]
