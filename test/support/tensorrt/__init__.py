"""What testing the TensorRT back end takes on a computer that has neither it nor a GPU."""
