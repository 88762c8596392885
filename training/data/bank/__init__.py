"""The feature bank: each furniture model rendered and encoded once, to compose scenes from."""
