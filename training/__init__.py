"""What is not shipped. It imports the package, and the package never imports it.

Each module here is a command. `data` makes data, `learning` trains, `scoring` scores against our
own truth and `benchmarks` against published sets. What timing needs is in `scene_llm_ros.bench`.
"""
