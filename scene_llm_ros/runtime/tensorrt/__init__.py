"""The TensorRT back end: from a graph's ONNX export to a verified, cached engine."""
