# Each word means a person in the room when it follows one of its phrases, as in "is anyone here?".
# Elsewhere it means the asker, or nobody in particular: "someone spilt the milk".
anyone: &asking [is, is there, do you see, can you see, find, next to, near, beside, behind, by,
                 closest to, nearest to, in front of]
anybody: *asking
someone: *asking
somebody: *asking
who: ["", tell me]
