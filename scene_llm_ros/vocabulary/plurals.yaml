# Plurals that dropping an "s" gets wrong.
shelves: shelf
bookshelves: bookshelf
knives: knife
loaves: loaf
mice: mouse
people: person
men: man
women: woman
tomatoes: tomato
potatoes: potato
thermoses: thermos
cookies: cookie
thermos: thermos
clothes: clothes
scissors: scissors
pliers: pliers
stairs: stairs
