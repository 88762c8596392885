from scene_llm_ros.language.dialogue.context import Context
from scene_llm_ros.nodes.conversations import IDLE_S, MAX_CONVERSATIONS, Conversations


def test_the_one_that_was_used_longest_ago_makes_room():
    kept = Conversations()
    keys = [kept.keep("", Context(focus=(number,))) for number in range(MAX_CONVERSATIONS)]
    kept.keep(keys[0], Context(focus=(7,)))
    kept.keep("", Context())
    assert len(kept) == MAX_CONVERSATIONS and kept.get(keys[1]) is None
    assert [kept.get(keys[place]).focus for place in (0, 2)] == [(7,), (2,)]


def test_one_expires_when_it_has_been_idle():
    now = 0.0
    kept = Conversations(lambda: now)
    idle, busy = kept.keep("", Context()), kept.keep("", Context())
    now = IDLE_S - 1
    kept.keep(busy, Context())
    now = IDLE_S + 1
    assert kept.get(idle) is None and kept.get(busy) is not None and len(kept) == 1
