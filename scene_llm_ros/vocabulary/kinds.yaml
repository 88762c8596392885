# Wider words that are not things themselves, with their own synonyms and kinds.
fruit: {kind: [food]}
vegetable: {kind: [food]}
