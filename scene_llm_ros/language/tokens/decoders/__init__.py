"""The pretrained language model under the token model, on ONNX Runtime or on PyTorch."""
