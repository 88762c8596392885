"""Fetching a pretrained network and running it on ONNX Runtime or PyTorch."""
