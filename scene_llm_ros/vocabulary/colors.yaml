# The basic colours. Each has other words for it, the colours that it is easily taken for, and a
# typical shade.
black: {also: [charcoal], like: [grey], rgb: [25, 25, 25]}
white: {also: [ivory, whitish], like: [grey, beige], rgb: [230, 230, 230]}
grey: {also: [gray, silver, metallic, greyish, grayish], like: [white, black],
       rgb: [128, 128, 128]}
beige: {also: [cream, tan, khaki], like: [brown, white, yellow], rgb: [200, 180, 145]}
brown: {also: [bronze, brownish], like: [beige, orange], rgb: [115, 78, 45]}
red: {also: [maroon, crimson, burgundy, reddish], like: [pink, orange], rgb: [170, 40, 40]}
orange: {also: [amber], like: [red, yellow, brown], rgb: [225, 125, 40]}
yellow: {also: [gold, golden, yellowish], like: [orange, beige], rgb: [220, 195, 60]}
green: {also: [olive, lime, greenish], like: [], rgb: [70, 130, 65]}
blue: {also: [navy, teal, turquoise, cyan, bluish], like: [purple], rgb: [50, 85, 155]}
purple: {also: [violet, lilac, lavender], like: [pink, blue], rgb: [115, 65, 145]}
pink: {also: [magenta, pinkish], like: [red, purple], rgb: [225, 145, 170]}
