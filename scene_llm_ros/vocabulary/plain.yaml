# A question is not paraphrased if it opens with one of these, and the grammar is sure of each word.
openers: [what, where, which, how, is, are, find, show, bring, fetch, go, describe, the, a]
# These never mislead it.
harmless: [",", there, please, can you, could you]
