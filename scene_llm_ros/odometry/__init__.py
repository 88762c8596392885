"""The camera's poses from colour and depth alone, where nothing else gives them."""
