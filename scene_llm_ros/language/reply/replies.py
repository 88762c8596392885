"""Choosing the kind of reply that a query needs, and adding its warnings."""

from collections.abc import Iterator
from dataclasses import replace

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.reply.history import recall, with_what_is_gone
from scene_llm_ros.language.reply.objects import object_reply
from scene_llm_ros.language.reply.rooms import room_reply
from scene_llm_ros.language.reply.video_limits import cautions
from scene_llm_ros.language.search.finding import Found
from scene_llm_ros.language.text.wording import query_text


def reply(found: Found) -> Answer:
    query, now, then = found.query, found.now, found.then
    if query.past and then:
        answer, searched = recall(query, query.past, now, then), then
    else:
        answer = room_reply(query, now) if query.of_rooms else object_reply(found)
        answer, searched = with_what_is_gone(answer, query, now, then) if then else answer, now
    warnings = tuple(dict.fromkeys([*searched.warnings, *_warnings(found)]))
    return replace(answer, explanation=f"Read as: {query_text(query)}.", warnings=warnings)


def _warnings(found: Found) -> Iterator[str]:
    query, known = found.query, found.now.room_index
    places = (target.place for target in query.targets)
    room = next((place.room for place in places if place and place.room and not place.hint), "")
    if room and len(known.rooms) == 1 and not query.of_rooms and not known.called(room):
        yield f"I know of one room only, and take it for the {room}."
    if found.now.snapshot.is_video:
        yield from cautions(query)
    if query.ignored:
        yield f"Words left out: {' '.join(query.ignored)}."
