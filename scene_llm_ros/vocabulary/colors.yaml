# The basic colours, each with other words for it and the colours that it is easily taken for.
black: {also: [charcoal], like: [grey]}
white: {also: [ivory], like: [grey, beige]}
grey: {also: [gray, silver, metallic], like: [white, black]}
beige: {also: [cream, tan], like: [brown, white, yellow]}
brown: {also: [bronze], like: [beige, orange]}
red: {also: [maroon, crimson, burgundy], like: [pink, orange]}
orange: {also: [amber], like: [red, yellow, brown]}
yellow: {also: [gold, golden], like: [orange, beige]}
green: {also: [olive, lime], like: []}
blue: {also: [navy, teal, turquoise, cyan], like: [purple]}
purple: {also: [violet, lilac], like: [pink, blue]}
pink: {also: [magenta], like: [red, purple]}
