# Questions about the past. Phrases are written as in grammar.yaml. Such a question is an `opening`,
# a `topic` and, in what is left, the things that it is about.

# What may come before the opening.
lead: [",", please, hey, hi, hello, ok, okay, so, and, robot, excuse me, can|could|would|will you,
       do you know|remember|recall, remember, recall, tell|remind me|us, let me|us know, i wonder]

opening:
  what: [what, which, list, show me|us|, find, name, describe, report, summarise|summarize, point out,
         the, all, everything]
  count: [how many, count]
  whether: [is, are, was, were, has, have, did, any, anything, if, whether, check if|whether,
            do you see|notice]
  where: [where, whereabouts, what|which room, in what|which room, how far]
  when: [when, how long ago|, since when, what time, at what time]

topic:
  moved: [moved|shifted|relocated|displaced|rearranged around|about|, changed place|places|position,
          in a different|new place|position|spot, out of place]
  missing: [missing, gone, gone|went|go missing, disappeared, vanished, removed, taken away|, stolen,
            no longer here|there|, not here|there anymore|any_more]
  new: [new, appeared, turned|shown up, added, brought in|, not here|there before|earlier]
  changed: [changed, changes, different, happened to|]
  seen: [last see|seen|saw|spot|spotted|notice|noticed|observe|observed, the| last time,
         last known| location|position|place|sighting of|, see|seen|saw last]
  before: [used|use to be, previously, originally, earlier, before]
  stayed: [still here|there|present|around]
  unmoved: [not moved|shifted, still| in the same place|position|spot, still| where it|they was|were]

# A topic only after "did".
after_did:
  moved: [move|shift|relocate|rearrange around|about|]
  missing: [disappear, vanish, remove, take away|, steal]
  new: [appear, turn|show up, add, bring in|]
  changed: [change, go]
  seen: [see, spot, notice]

# With no topic, these openings are one: "where was the mug?".
implied:
  before: [where|what was|were, was|were there]
  missing: [missing items|things|objects]
  new: [new items|things|objects]
  moved: [moved items|things|objects]
  changed: [recent| changes]
  seen: [when was|were]

# Words that say nothing of which thing is meant.
filler: [is, are, was, were, has, have, had, did, does, do, been, got, get, being, there, that, you, i, we,
         someone, somebody, anyone, anybody, see, saw, seen, notice, noticed, last, time, ago, since, ever,
         at all, recently, lately, today, yesterday, overnight, now, just, yet, still, else, or, any,
         this morning|afternoon|evening|week, around| here, in the room|scene|flat|house,
         since i|we|you left|looked|came|arrived, since|from the|your|my| last time|visit|look|scan,
         since i|we|you was|were last| here, since i|we|you last looked|checked|came,
         while i|we|you was|were away|out|gone]
# "Missing from the table" was on it.
source: [from, off, off of]

# "In the last ten minutes". Each unit is given in seconds, and replies use them too.
within: [in|within|during|over the last|past]
units: {second: 1, minute: 60, hour: 3600, day: 86400, week: 604800}
