# Things that have a name of their own when empty, and are a part of what they hold when not.
flower pot: [plant, flowers]
vase: [plant, flowers]
mattress: [bed]
duvet: [bed]
bed sheet: [bed]
