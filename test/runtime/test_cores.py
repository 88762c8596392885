import os
import subprocess
import sys

PROGRAM = """
import os, threading
from scene_llm_ros.runtime.cores import give_way, keep_to_cores
earlier = threading.Thread(target=threading.Event().wait, daemon=True)
earlier.start()
keep_to_cores(1)
give_way(19)
give_way(3)
print(*os.sched_getaffinity(0), *os.sched_getaffinity(earlier.native_id), os.nice(0))
"""


def test_a_limit_binds_threads_that_were_started_before_it():
    last = str(max(os.sched_getaffinity(0)))
    printed = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert printed.stdout.split() == [last, last, "19"]
