"""Fetching a pretrained network and running it on ONNX Runtime or PyTorch."""

import os

# Both libraries report their use by default, and read these when they are first imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
